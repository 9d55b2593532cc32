//! Reading a fumen's pages, and deciding where they end.
//!
//! Nothing marks the end of a fumen. White space may be a wrapped line inside it, or the gap before the next word of
//! the message.

use super::action::PageAction;
use super::diagram::Diagram;
use super::digits::{is_digit, DigitReader, ACTION_DIGITS, BREAKS, REPEAT_DIGITS, RUN_DIGITS};
use super::error::{FumenError, PageDamage};
use super::field::{EditorField, GREY, UNCHANGED};
use super::quiz::Quiz;
use crate::formats::chat::{is_ordinary_word, WHITE_SPACE};
use crate::rules::board::WIDTH;
use crate::rules::piece::Location;

/// A few characters can repeat a page many times, so the limit is on the decoded pages. It also bounds the memory for
/// comments, because each holds at most 4095 bytes.
const MAX_PAGES: usize = 10_000;
/// A run of digits this long is taken for data. Few words are this long, and few wrapped lines are shorter.
const SHORTEST_LINE: usize = 20;

/// Reads the pages at the start of `text`. Returns them, and the part of the text that they came from.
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
        pages.push(page);
    }
    let data = reader.digits.read_so_far();
    if let Some(word) = word_at_end(data) {
        let word = word.to_string();
        return Err(FumenError::EndsInAWord { word });
    }
    Ok((pages, data))
}

/// The last part of the data, if it looks like a word. The next word of a message may happen to complete a fumen that
/// was cut short.
fn word_at_end(data: &str) -> Option<&str> {
    let (before, end) = data.split_at(data.rfind(WHITE_SPACE)? + 1);
    let is_word = if before.ends_with(' ') {
        end.len() > 1 && is_ordinary_word(end)
    } else {
        // Wrapping can leave a short piece of real data on a line of its own, such as "gl" or "Agl", so this test is
        // stricter.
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

/// The state that carries over from one page to the next.
#[derive(Clone)]
struct DiagramReader<'a> {
    digits: DigitReader<'a>,
    field: EditorField,
    /// How many of the coming pages reuse the field without storing one.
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
        let after_next = letters.as_str();
        if leading_digits(rest) == "/" {
            // A lone slash may be the end of a URL, or the first digit of a page just before a break.
            return self.starts_with_a_page(rest);
        }
        let is_wrapped = BREAKS.contains(&next) && is_line_of_data(after_next);
        if is_digit(next) || is_wrapped {
            return true;
        }
        // A question mark may be the editor's own break, so it stays in. Any other character belongs to the message and
        // is skipped.
        self.starts_with_a_page(if next == '?' { rest } else { after_next })
    }

    /// Whether `text` starts with a page. Ordinary words sometimes decode as a page by chance, so text made only of
    /// words doesn't count.
    fn starts_with_a_page(&self, text: &str) -> bool {
        let mut trial = DiagramReader {
            digits: DigitReader::new(text),
            ..self.clone()
        };
        if trial.change_field().is_err() {
            return false;
        }
        // A page that is cut short in the middle of its action still counts, so that the damage is reported.
        let has_action = trial.digits.number(ACTION_DIGITS).is_ok();
        let end_of_word = leading_digits(trial.digits.rest());
        let length = trial.digits.read_so_far().len() + end_of_word.len();
        let (words, after_words) = text.split_at(length);

        // With no white space around it, a question mark is either the editor's break or the start of a URL's query
        // string.
        let is_editors_break = words.starts_with(['?', '/'])
            && !words.contains(WHITE_SPACE)
            && !after_words.starts_with(['=', '_', '-', '&']);
        let words = words.trim_start_matches('/');
        (has_action && is_editors_break) || !words.split(BREAKS).all(is_ordinary_word)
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
            locks: action.locks,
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

    /// Locks the page's piece, which gives the field and the comment that the next page starts from.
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
