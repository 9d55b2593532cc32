//! Fumen, the community's text format for sharing boards.
//!
//! A page is the run-length coded change from the last page's field, an action that holds a piece and some flags,
//! and perhaps a comment. All are numbers in base 64, lowest digit first.

mod action;
mod diagram;
mod digits;
mod error;
mod field;
mod pasted;
mod quiz;
mod reader;

pub use diagram::Diagram;
pub use error::{FumenError, PageDamage};
pub use pasted::decode;

use super::text::is_unprintable;
use crate::game::setup::Start;
use action::PageAction;
use digits::{push_comment, push_number, ACTION_DIGITS, REPEAT_DIGITS, RUN_DIGITS};
use field::{EditorField, UNCHANGED};
use quiz::Quiz;
use serde::Serialize;

/// Writes a one-page fumen, with hold and queue as a `#Q=` comment. Pentomino blocks turn grey.
pub fn encode(start: &Start) -> Result<String, FumenError> {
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
pub fn to_json(pages: &[Diagram]) -> String {
    let pages = pages
        .iter()
        .map(|page| PrintedDiagram {
            board: page.board.to_text(),
            comment: &page.comment,
        })
        .collect();
    let json = serde_json::to_string(&PrintedFumen { pages });
    escape_unprintable(&json.expect("lists of strings are valid JSON"))
}

/// Escapes the characters that a terminal would obey or hide. serde_json escapes only those that JSON forbids.
fn escape_unprintable(json: &str) -> String {
    let mut escaped = String::with_capacity(json.len());
    for letter in json.chars() {
        if is_unprintable(letter) {
            escaped += &format!("\\u{:04x}", u32::from(letter));
        } else {
            escaped.push(letter);
        }
    }
    escaped
}

#[cfg(test)]
mod tests;
