//! What can be wrong with a board or a queue that is written in letters.

/// An error in a board or a queue. Rows are numbered from 1 at the top, in the order that they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("the board has {rows} rows, and the limit is {limit}")]
    TooManyRows { rows: usize, limit: usize },
    #[error("row {row} is {width} cells wide, and must be {expected}")]
    WrongWidth {
        row: usize,
        width: usize,
        expected: usize,
    },
    #[error(
        "row {row} has the unknown cell '{}'; use . G I O T S Z J L or P",
        letter.escape_default()
    )]
    UnknownCell { row: usize, letter: char },
    #[error("row {row} is already full")]
    FullRow { row: usize },
    #[error("'{}' is not one of the pieces I O T S Z J L", letter.escape_default())]
    UnknownPiece { letter: char },
    #[error("row {row} has the unknown cell '{}'; use . # or 1 to {colours}, and in capsules a to c", letter.escape_default())]
    UnknownColourCell {
        row: usize,
        letter: char,
        colours: u8,
    },
    #[error("'{}' is not one of the colours 1 to {colours}", letter.escape_default())]
    UnknownColour { letter: char, colours: u8 },
    #[error("each piece needs {blocks} colours")]
    PartOfAPiece { blocks: usize },
}
