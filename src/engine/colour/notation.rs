//! Colour boards and queues as text: `1`-`6` for colours, `a`-`c` for targets and `#` for garbage.

use super::grid::{Block, Grid};
use super::set::Set;
use crate::rules::notation::NotationError;

impl Grid {
    /// Reads rows from the top down to the floor.
    pub fn from_text<S: AsRef<str>>(
        set: &'static Set,
        rows_from_top: &[S],
    ) -> Result<Grid, NotationError> {
        let is_blank = |text: &&S| text.as_ref().chars().all(is_empty_cell);
        let blank_rows = rows_from_top.iter().take_while(is_blank).count();
        let rows = rows_from_top.len() - blank_rows;
        let limit = set.all_rows();
        if rows > limit {
            return Err(NotationError::TooManyRows { rows, limit });
        }
        let mut grid = Grid::new(set);
        for (y, text) in rows_from_top.iter().rev().take(rows).enumerate() {
            grid.read_row(y as i8, text.as_ref(), rows_from_top.len() - y)?;
        }
        Ok(grid)
    }

    /// Fills row `y` from its text. `row` is the row number to report in an error.
    fn read_row(&mut self, y: i8, text: &str, row: usize) -> Result<(), NotationError> {
        let width = text.chars().count();
        let expected = self.set.width;
        if width != expected {
            return Err(NotationError::WrongWidth {
                row,
                width,
                expected,
            });
        }
        for (x, letter) in text.chars().enumerate() {
            if is_empty_cell(letter) {
                continue;
            }
            let colours = self.set.colours;
            let unknown = NotationError::UnknownColourCell {
                row,
                letter,
                colours,
            };
            self.put((x as i8, y), block_of(self.set, letter).ok_or(unknown)?);
        }
        Ok(())
    }

    /// The rows from the highest block down to the floor.
    pub fn to_text(self) -> Vec<String> {
        let row_text = |y| {
            let columns = 0..self.set.width as i8;
            columns.map(|x| letter_of(self.at((x, y)))).collect()
        };
        (0..self.height()).rev().map(row_text).collect()
    }
}

fn is_empty_cell(letter: char) -> bool {
    matches!(letter, '.' | '_')
}

impl Block {
    pub fn from_letter(letter: char) -> Option<Block> {
        match letter.to_ascii_lowercase() {
            '#' | 'g' | 'x' => Some(Block::Garbage),
            target @ 'a'..='c' => Some(Block::Target(target as u8 - b'a')),
            digit @ '1'..='6' => Some(Block::Loose(digit as u8 - b'1')),
            _ => None,
        }
    }
}

/// The block that a letter stands for, or `None` if this game has no such block.
fn block_of(set: &Set, letter: char) -> Option<Block> {
    Block::from_letter(letter).filter(|&block| match block {
        Block::Loose(colour) => colour < set.colours,
        Block::Target(_) => set.has_targets,
        Block::Half(..) | Block::Garbage => true,
    })
}

fn letter_of(block: Option<Block>) -> char {
    match block {
        None => '.',
        Some(Block::Garbage) => '#',
        Some(Block::Target(colour)) => char::from(b'a' + colour),
        Some(Block::Loose(colour) | Block::Half(colour, _)) => char::from(b'1' + colour),
    }
}

/// Parses a queue of colours, ignoring white space and commas. The colours must make up whole pieces.
pub fn read_queue(set: &Set, digits: &str) -> Result<Vec<u8>, NotationError> {
    let mut queue = Vec::new();
    for letter in digits.chars() {
        if letter == ',' || letter.is_whitespace() {
            continue;
        }
        let Some(Block::Loose(colour)) = block_of(set, letter) else {
            let colours = set.colours;
            return Err(NotationError::UnknownColour { letter, colours });
        };
        queue.push(colour);
    }
    let blocks = set.blocks_a_piece();
    if queue.len() % blocks != 0 {
        return Err(NotationError::PartOfAPiece { blocks });
    }
    Ok(queue)
}

pub fn digits(colours: &[u8]) -> String {
    let blocks = colours.iter().map(|&colour| Block::Loose(colour));
    blocks.map(Some).map(letter_of).collect()
}
