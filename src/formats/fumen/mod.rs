//! Fumen, the community's text format for sharing boards.
//!
//! A page is the run-length coded change from the last page's field, an action that holds a piece and some flags,
//! and perhaps a comment. All are numbers in base 64, lowest digit first.

mod action;
mod digits;
mod error;
mod escapes;
mod field;
mod pasted;
mod quiz;

pub(crate) use error::{FumenError, PageDamage};

use crate::game::setup::Start;
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::Location;
use action::PageAction;
use digits::{push_comment, push_number, DigitReader};
use field::{EditorField, GREY};
use quiz::Quiz;
use serde::Serialize;

/// A few characters can repeat a page and its comment many times, so the limits are on what comes out.
const MAX_PAGES: usize = 10_000;
const MAX_COMMENTS_MIB: usize = 4;
/// A cell's change of colour is stored plus this, so that it is never negative.
const UNCHANGED: usize = 8;

const RUN_DIGITS: u32 = 2;
const REPEAT_DIGITS: u32 = 1;
const ACTION_DIGITS: u32 = 3;

/// One page of a fumen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Diagram {
    /// Without the page's piece and the garbage row under the floor. It may have full rows.
    pub board: Board,
    /// The piece that the page shows, if it lies inside the field.
    pub piece: Option<Location>,
    /// As the editor shows it: carried on from earlier pages, with a quiz's played pieces taken out.
    pub comment: String,
}

impl Diagram {
    /// The position to play from: full rows cleared, and hold and queue from a `#Q=` comment.
    pub fn start(&self) -> Start {
        let mut start = Start {
            board: self.board.clone(),
            ..Start::default()
        };
        start.board.remove_rows(self.board.full_rows());
        if let Some(quiz) = Quiz::parse(&self.comment) {
            start.hold = quiz.hold;
            start.queue = quiz.queue;
        }
        start
    }
}

/// Reads a fumen as people paste it. There is always at least one page.
pub(crate) fn decode(text: &str) -> Result<Vec<Diagram>, FumenError> {
    let found = pasted::find_fumen(text)?;
    let mut reader = DiagramReader {
        digits: found.digits,
        field: EditorField::new(found.field_rows),
        repeats: 0,
        comment: String::new(),
    };
    let mut pages = Vec::new();
    let mut comment_bytes = 0;
    while pages.is_empty() || !reader.digits.is_empty() {
        let page = reader
            .next_page()
            .map_err(|damage| FumenError::DamagedPage {
                page: pages.len() + 1,
                damage,
            })?;
        if pages.len() == MAX_PAGES {
            return Err(FumenError::TooManyPages { limit: MAX_PAGES });
        }
        comment_bytes += page.comment.len();
        if comment_bytes > MAX_COMMENTS_MIB << 20 {
            return Err(FumenError::CommentsTooLong {
                limit_mib: MAX_COMMENTS_MIB,
            });
        }
        pages.push(page);
    }
    Ok(pages)
}

/// Writes a one-page fumen, with hold and queue as a `#Q=` comment. Pentomino blocks turn grey.
pub(crate) fn encode(start: &Start) -> Result<String, FumenError> {
    let field = EditorField::from_board(&start.board)?;
    let comment = Quiz::comment_for(start.hold, &start.queue)?;
    let cells = field.cells();

    let mut text = String::from("v115@");
    for run in cells.chunk_by(|a, b| a == b) {
        let change = usize::from(run[0]) + UNCHANGED;
        push_number(&mut text, change * cells.len() + run.len() - 1, RUN_DIGITS);
    }
    if start.board.height() == 0 {
        // An unchanged field is followed by the number of further pages that share it.
        push_number(&mut text, 0, REPEAT_DIGITS);
    }
    let has_comment = !comment.is_empty();
    let action = PageAction::number_without_piece(has_comment, cells.len());
    push_number(&mut text, action, ACTION_DIGITS);
    if has_comment {
        push_comment(&mut text, &comment);
    }
    Ok(text)
}

#[derive(Serialize)]
struct PrintedFumen<'a> {
    pages: Vec<PrintedDiagram<'a>>,
}

#[derive(Serialize)]
struct PrintedDiagram<'a> {
    board: Vec<String>,
    comment: &'a str,
}

/// What `stackwell fumen` prints.
pub(crate) fn to_json(pages: &[Diagram]) -> String {
    let pages = pages
        .iter()
        .map(|page| PrintedDiagram {
            board: page.board.to_text(),
            comment: &page.comment,
        })
        .collect();
    serde_json::to_string(&PrintedFumen { pages }).expect("lists of strings are valid JSON")
}

/// What one page hands on to the next.
struct DiagramReader {
    digits: DigitReader,
    field: EditorField,
    /// Pages to come that store no field.
    repeats: usize,
    comment: String,
}

impl DiagramReader {
    fn next_page(&mut self) -> Result<Diagram, PageDamage> {
        if self.repeats > 0 {
            self.repeats -= 1;
        } else {
            self.change_field()?;
        }
        let number = self.digits.number(ACTION_DIGITS)?;
        let action = PageAction::from_number(number, self.field.cells().len());
        if action.has_comment {
            self.comment = self.digits.comment()?;
        }
        let piece = self.field.locate(&action);
        let page = Diagram {
            board: self.field.to_board(),
            piece: piece.filter(is_within_walls_and_floor),
            comment: self.comment.clone(),
        };
        // The editor raises and mirrors only on a page that locks.
        if action.locks {
            self.lock(piece, &action);
        }
        Ok(page)
    }

    fn change_field(&mut self) -> Result<(), PageDamage> {
        let cells = self.field.cells_mut();
        let size = cells.len();
        let mut done = 0;
        while done < size {
            let run = self.digits.number(RUN_DIGITS)?;
            let change = run / size;
            let length = run % size + 1;
            let run_cells = cells
                .get_mut(done..done + length)
                .ok_or(PageDamage::TooManyCells)?;
            for cell in run_cells {
                *cell = changed_colour(*cell, change)?;
            }
            done += length;
            if change == UNCHANGED && length == size {
                self.repeats = self.digits.number(REPEAT_DIGITS)?;
            }
        }
        Ok(())
    }

    /// Makes the field and the comment that the next page starts from.
    fn lock(&mut self, piece: Option<Location>, action: &PageAction) {
        if let Some(location) = piece {
            self.field.place(location);
        }
        self.field.clear_full_rows();
        if action.rises {
            self.field.raise();
        }
        if action.mirrors {
            self.field.mirror();
        }
        if let Some(quiz) = Quiz::parse(&self.comment) {
            self.comment = quiz.comment_after(piece.map(|location| location.piece));
        }
    }
}

fn changed_colour(colour: u8, change: usize) -> Result<u8, PageDamage> {
    match (usize::from(colour) + change).checked_sub(UNCHANGED) {
        Some(changed) if changed <= GREY.into() => Ok(changed as u8),
        _ => Err(PageDamage::UnknownBlock),
    }
}

fn is_within_walls_and_floor(location: &Location) -> bool {
    location
        .cells()
        .all(|(x, y)| (0..WIDTH as i8).contains(&x) && y >= 0)
}

#[cfg(test)]
mod tests;
