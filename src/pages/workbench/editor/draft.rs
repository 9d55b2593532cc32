//! The position being edited, with undo and redo.

use engine::game::setup::Start;
use engine::rules::board::{Board, GARBAGE};
use engine::rules::piece::Piece;

const MOST_UNDOS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Brush {
    Piece(Piece),
    Garbage,
    Eraser,
}

impl Brush {
    /// In the palette's order.
    pub const ALL: [Brush; 9] = [
        Brush::Piece(Piece::I),
        Brush::Piece(Piece::O),
        Brush::Piece(Piece::T),
        Brush::Piece(Piece::S),
        Brush::Piece(Piece::Z),
        Brush::Piece(Piece::J),
        Brush::Piece(Piece::L),
        Brush::Garbage,
        Brush::Eraser,
    ];

    /// The kind of block that it leaves.
    pub fn kind(self) -> Option<usize> {
        match self {
            Brush::Piece(piece) => Some(piece.kind()),
            Brush::Garbage => Some(GARBAGE),
            Brush::Eraser => None,
        }
    }
}

/// A column, and a row counted from the floor.
pub(super) type Cell = (usize, usize);

pub(super) struct Draft {
    pub position: Start,
    /// The position before each change, the latest last.
    history: Vec<Start>,
    /// The position before each undo, the latest last. A new change forgets them.
    undone: Vec<Start>,
    /// The stroke under way has changed something, and so has its place in the history.
    has_stroke_begun: bool,
}

impl Draft {
    pub fn new(position: Start) -> Draft {
        Draft {
            position,
            history: Vec::new(),
            undone: Vec::new(),
            has_stroke_begun: false,
        }
    }

    /// The position without its full rows, because no game can start with one.
    pub fn playable(&self) -> Start {
        let mut start = self.position.clone();
        start.board.remove_rows(start.board.full_rows());
        start
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.history.pop() {
            let later = std::mem::replace(&mut self.position, earlier);
            self.undone.push(later);
        }
        self.has_stroke_begun = false;
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.undone.pop() {
            let earlier = std::mem::replace(&mut self.position, later);
            self.history.push(earlier);
        }
        self.has_stroke_begun = false;
    }

    /// Makes a change that one undo takes back.
    pub fn change(&mut self, change: &dyn Fn(&mut Start)) {
        let before = self.position.clone();
        change(&mut self.position);
        if self.position != before {
            self.remember(before);
        }
        self.has_stroke_begun = false;
    }

    /// Returns what the stroke paints with: one that starts on its own colour erases.
    pub fn begin_stroke(&mut self, cell: Cell, brush: Brush) -> Brush {
        self.has_stroke_begun = false;
        let is_own_colour = self.position.board.kind_at(cell.0, cell.1) == brush.kind();
        let brush = if is_own_colour { Brush::Eraser } else { brush };
        self.paint(cell, brush);
        brush
    }

    /// Paints every cell on the way, because a quick finger skips some between two events.
    pub fn paint_line(&mut self, from: Cell, to: Cell, brush: Brush) {
        let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1));
        for step in 1..=steps {
            let between = |from, to| (from * (steps - step) + to * step + steps / 2) / steps;
            self.paint((between(from.0, to.0), between(from.1, to.1)), brush);
        }
    }

    fn paint(&mut self, cell: Cell, brush: Brush) {
        let board = &self.position.board;
        if board.kind_at(cell.0, cell.1) == brush.kind() {
            return;
        }
        let painted = Board::painted(&|x, y| {
            if (x, y) == cell {
                brush.kind()
            } else {
                board.kind_at(x, y)
            }
        });
        if !self.has_stroke_begun {
            self.has_stroke_begun = true;
            self.remember(self.position.clone());
        }
        self.position.board = painted;
    }

    fn remember(&mut self, position: Start) {
        if self.history.len() == MOST_UNDOS {
            self.history.remove(0);
        }
        self.history.push(position);
        self.undone.clear();
    }
}
