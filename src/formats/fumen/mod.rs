//! Fumen, the community's text format for sharing boards.
//!
//! A page is the run-length coded change from the last page's field, an action that holds a piece and some flags,
//! and perhaps a comment. All are numbers in base 64, lowest digit first.

mod field;
mod quiz;
mod text;

use crate::game::setup::Start;
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::Location;
use field::Field;
use quiz::Quiz;
use serde_json::{json, Value};
use text::{push_number, Digits};

/// A few characters can repeat a page and its comment many times, so the limits are on what comes out.
const MAX_PAGES: usize = 10_000;
const MAX_COMMENT_BYTES: usize = 4 << 20;
/// A cell's change is stored plus this.
const UNCHANGED: usize = 8;

const RISE: usize = 1;
const MIRROR: usize = 2;
const STANDARD_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const UNLOCKED: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Page {
    /// Without the page's piece and the garbage row under the floor. It may have full rows.
    pub board: Board,
    /// The piece that the page shows, if it lies inside the field.
    pub piece: Option<Location>,
    /// As the editor shows it: carried on from earlier pages, with a quiz's played pieces taken out.
    pub comment: String,
}

impl Page {
    /// The position to play from: full rows cleared, and hold and queue from a `#Q=` comment.
    pub fn start(&self) -> Start {
        let mut board = self.board.clone();
        board.remove_rows(board.full_rows());
        let (hold, queue) = Quiz::parse(&self.comment)
            .map(|quiz| (quiz.hold, quiz.queue))
            .unwrap_or_default();
        Start { board, queue, hold }
    }
}

/// Reads a fumen as people paste it. There is always at least one page.
pub(crate) fn decode(pasted: &str) -> Result<Vec<Page>, String> {
    let (rows, digits) = text::extract(pasted)?;
    let mut reader = Reader {
        digits,
        field: Field::new(rows),
        repeats: 0,
        comment: String::new(),
    };
    let (mut pages, mut comment_bytes) = (Vec::new(), 0);
    while pages.is_empty() || !reader.digits.is_empty() {
        let page = reader
            .page()
            .map_err(|cause| format!("page {} of the fumen {cause}", pages.len() + 1))?;
        comment_bytes += page.comment.len();
        if pages.len() == MAX_PAGES || comment_bytes > MAX_COMMENT_BYTES {
            return Err(format!(
                "the fumen is past the limit of {MAX_PAGES} pages or 4 MiB of comments"
            ));
        }
        pages.push(page);
    }
    Ok(pages)
}

/// Writes a one-page fumen, with hold and queue as a `#Q=` comment. Pentomino blocks turn grey.
pub(crate) fn encode(start: &Start) -> Result<String, String> {
    let field = Field::of(&start.board)?;
    let cells = field.cells();
    let mut data = String::new();
    for run in cells.chunk_by(|a, b| a == b) {
        push_number(
            &mut data,
            (usize::from(run[0]) + UNCHANGED) * cells.len() + run.len() - 1,
            2,
        );
    }
    if start.board.height() == 0 {
        // An unchanged field is followed by the number of further pages that share it.
        push_number(&mut data, 0, 1);
    }
    let comment = Quiz::comment_for(start.hold, &start.queue)?;
    let flags = STANDARD_COLOURS | if comment.is_empty() { 0 } else { HAS_COMMENT };
    push_number(&mut data, flags * cells.len() * 32, 3);
    if !comment.is_empty() {
        text::push_comment(&mut data, &comment);
    }
    Ok(format!("v115@{data}"))
}

/// What `stackwell fumen` prints.
pub(crate) fn to_json(pages: &[Page]) -> Value {
    let page = |page: &Page| json!({"board": page.board.to_text(), "comment": page.comment});
    json!({"pages": pages.iter().map(page).collect::<Value>()})
}

/// What one page hands on to the next.
struct Reader {
    digits: Digits,
    field: Field,
    /// Pages to come that store no field.
    repeats: usize,
    comment: String,
}

impl Reader {
    fn page(&mut self) -> Result<Page, &'static str> {
        match self.repeats.checked_sub(1) {
            Some(left) => self.repeats = left,
            None => self.change_field()?,
        }
        let (action, size) = (self.digits.number(3)?, self.field.cells().len());
        let (kind, turn, position, flags) = (
            action % 8,
            action / 8 % 4,
            action / 32 % size,
            action / 32 / size,
        );
        if flags & HAS_COMMENT != 0 {
            self.comment = self.digits.comment()?;
        }
        let piece = self.field.locate(kind, turn, position);
        let shown = piece.filter(|piece| {
            piece
                .cells()
                .all(|(x, y)| (0..WIDTH as i8).contains(&x) && y >= 0)
        });
        let page = Page {
            board: self.field.board(),
            piece: shown,
            comment: self.comment.clone(),
        };

        // The editor raises and mirrors only on a page that locks.
        if flags & UNLOCKED == 0 {
            self.field
                .lock(piece, flags & RISE != 0, flags & MIRROR != 0);
            if let Some(quiz) = Quiz::parse(&self.comment) {
                self.comment = quiz.comment_after(piece.map(|at| at.piece));
            }
        }
        Ok(page)
    }

    fn change_field(&mut self) -> Result<(), &'static str> {
        let cells = self.field.cells_mut();
        let (size, mut at) = (cells.len(), 0);
        while at < size {
            let run = self.digits.number(2)?;
            let (change, length) = (run / size, run % size + 1);
            for cell in cells
                .get_mut(at..at + length)
                .ok_or("has more cells than a board holds")?
            {
                let changed = (usize::from(*cell) + change).wrapping_sub(UNCHANGED);
                *cell = (changed <= field::GREY.into())
                    .then_some(changed as u8)
                    .ok_or("has an unknown block")?;
            }
            at += length;
            if (change, length) == (UNCHANGED, size) {
                self.repeats = self.digits.number(1)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
