//! Compares a game as it was played here with the result that its file records.

use super::file::{EventKind, Snapshot};
use super::Record;
use crate::game::Game;
use crate::import::error::GameError;

pub(super) fn against_file(game: &Game, record: &Record) -> Result<(), GameError> {
    let recorded = record.stats.as_ref().ok_or(GameError::NoResult)?;
    let played = game.stats();
    let mut figures = vec![
        ("pieces", recorded.piecesplaced, played.pieces),
        ("lines", recorded.lines, played.lines),
    ];
    if record.has_outlasted.is_some() {
        figures.extend([
            ("attack", recorded.garbage.attack, played.attack),
            ("sent", recorded.garbage.sent, played.sent),
            (
                "garbage cleared",
                recorded.garbage.cleared,
                played.garbage_cleared,
            ),
        ]);
    }
    for (figure, recorded, played) in figures {
        if recorded != played {
            return Err(GameError::FigureDiffers {
                figure,
                recorded,
                played,
            });
        }
    }
    // Only a ranked game has its last board.
    let end = record
        .events
        .iter()
        .find(|event| event.kind == EventKind::End);
    match end.and_then(|event| event.data.game.as_ref()) {
        Some(last) if rows_of(last) != game.board().to_text() => Err(GameError::BoardDiffers),
        _ => Ok(()),
    }
}

/// The board as `Board::to_text` writes it.
fn rows_of(snapshot: &Snapshot) -> Vec<String> {
    let letter = |cell: &Option<String>| match cell.as_deref() {
        None => ".".to_string(),
        Some("gb") => "G".to_string(),
        Some(piece) => piece.to_uppercase(),
    };
    let from_top_of_stack = snapshot
        .board
        .iter()
        .skip_while(|row| row.iter().all(Option::is_none));
    from_top_of_stack
        .map(|row| row.iter().map(letter).collect())
        .collect()
}
