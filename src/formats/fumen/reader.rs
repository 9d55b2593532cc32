//! Reading a fumen's pages, and telling where they end.
//!
//! Nothing marks the end. White space may be a wrapped line, or the gap before the message's next word.

use super::action::PageAction;
use super::diagram::Diagram;
use super::digits::{is_digit, DigitReader, ACTION_DIGITS, BREAKS, REPEAT_DIGITS, RUN_DIGITS};
use super::error::{FumenError, PageDamage};
use super::field::{EditorField, GREY, UNCHANGED};
use super::quiz::Quiz;
use crate::formats::chat::{is_ordinary_word, GAPS};
use crate::rules::board::WIDTH;
use crate::rules::piece::Location;

/// A few characters can repeat a page and its comment many times, so the limits are on what comes out.
const MAX_PAGES: usize = 10_000;
const MAX_COMMENTS_MIB: usize = 4;
/// Few words are this long, and few wrapped lines are shorter.
const SHORTEST_LINE: usize = 20;

/// Reads the pages that `text` starts with. Returns them, and the part of the text that spelt them.
pub(super) fn read_pages(
    text: &str,
    field_rows: usize,
) -> Result<(Vec<Diagram>, &str), FumenError> {
    let mut reader = DiagramReader {
        digits: DigitReader::new(text),
        field: EditorField::new(field_rows),
        repeats: 0,
        comment: String::new(),
    };
    let mut pages = Vec::new();
    let mut comment_bytes = 0;
    while pages.is_empty() || reader.has_another_page() {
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
    let data = reader.digits.read_so_far();
    if let Some(word) = word_at_end(data) {
        let word = word.to_string();
        return Err(FumenError::EndsInAWord { word });
    }
    Ok((pages, data))
}

/// The message's next word may happen to complete a fumen that was cut short.
fn word_at_end(data: &str) -> Option<&str> {
    let (before, end) = data.split_at(data.rfind(GAPS)? + 1);
    let is_word = if before.ends_with(' ') {
        end.len() > 1 && is_ordinary_word(end)
    } else {
        // Wrapping leaves any short end on a line of its own, such as "gl" or "Agl".
        end.len() > 2 && end.bytes().all(|letter| letter.is_ascii_lowercase())
    };
    is_word.then_some(end)
}

fn leading_digits(text: &str) -> &str {
    let end = text.find(|letter| !is_digit(letter));
    &text[..end.unwrap_or(text.len())]
}

/// Whether the text starts with a long run of capitals and small letters, mixed.
fn is_line_of_data(text: &str) -> bool {
    let line = leading_digits(text.trim_start_matches(BREAKS));
    line.len() >= SHORTEST_LINE
        && line[1..].contains(char::is_uppercase)
        && line.contains(char::is_lowercase)
}

/// What one page hands on to the next.
#[derive(Clone)]
struct DiagramReader<'a> {
    digits: DigitReader<'a>,
    field: EditorField,
    /// Pages to come that store no field.
    repeats: usize,
    comment: String,
}

impl DiagramReader<'_> {
    /// Whether what follows a page is more of the fumen, and not the rest of the message.
    fn has_another_page(&self) -> bool {
        if self.repeats > 0 {
            return true;
        }
        let rest = self.digits.rest();
        let mut letters = rest.chars();
        let Some(next) = letters.next() else {
            return false;
        };
        if is_digit(next) {
            // A link may end in a slash.
            return leading_digits(rest) != "/";
        }
        let after_gap = letters.as_str();
        let is_wrapped = BREAKS.contains(&next) && is_line_of_data(after_gap);
        is_wrapped || self.could_go_on_with(after_gap)
    }

    /// Words spell a field now and then, but a real page doesn't read as words.
    fn could_go_on_with(&self, text: &str) -> bool {
        let mut trial = DiagramReader {
            digits: DigitReader::new(text),
            ..self.clone()
        };
        if trial.change_field().is_err() {
            return false;
        }
        // A page that is cut short in its action is still a page.
        let _ = trial.digits.number(ACTION_DIGITS);
        let page = trial.digits.read_so_far();
        !page.split(BREAKS).all(is_ordinary_word)
    }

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
