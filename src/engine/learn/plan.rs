//! The shapes that a drill asks for: an opener of the book, a fumen or a painted board.

use super::problem::id_of;
use crate::formats::fumen::Diagram;
use crate::game::setup::Start;
use crate::review::openers::Opener;
use crate::rules::board::{Board, GARBAGE, WIDTH};
use crate::rules::piece::TETROMINOES;

const BAG: usize = TETROMINOES.len();
const CELLS_PER_PIECE: usize = 4;
/// A longer plan stops at the last stage that fits in this many pieces.
pub(super) const MOST_PIECES: usize = 4 * BAG;
/// A fumen's later pages are left out once they have given this many plans.
const MOST_PLANS: usize = 20;
const MOST_ROWS: usize = 16;

/// One way to build a setup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// There is at least one. Each starts from the goal of the last, without its full rows.
    pub(super) stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub start: Board,
    /// The board with this stage's pieces in it, and no row cleared. Any piece may fill a grey cell.
    pub goal: Board,
}

impl Plan {
    /// Each of the opener's shapes, followed by a second bag's shape if the book has any.
    pub fn of_opener(opener: Opener) -> Vec<Plan> {
        let (first_bags, second_bags): (Vec<_>, Vec<_>) = opener
            .shapes()
            .into_iter()
            .partition(|shape| shape.piece_count() <= BAG);
        let mut plans = Vec::new();
        for first in first_bags {
            let first = Stage {
                start: Board::default(),
                goal: first.board.clone(),
            };
            if second_bags.is_empty() {
                let stages = vec![first.clone()];
                plans.push(Plan { stages });
            }
            for second in &second_bags {
                if let Some(second) = first.followed_by(&second.board) {
                    let stages = vec![first.clone(), second];
                    plans.push(Plan { stages });
                }
            }
        }
        plans
    }

    /// A page that adds pieces to the one before it is a further stage. Any other page starts another plan.
    pub fn of_pages(pages: &[Diagram]) -> Vec<Plan> {
        let mut plans: Vec<Plan> = Vec::new();
        for page in pages {
            let mut board = page.board.clone();
            if let Some(piece) = page.piece.filter(|&piece| board.fits(piece)) {
                board.place(piece);
            }
            if plans.last_mut().is_some_and(|plan| plan.go_on_to(&board)) {
                continue;
            }
            if plans.len() == MOST_PLANS {
                break;
            }
            plans.extend(Plan::of_board(&board));
        }
        plans
    }

    /// The coloured blocks are to be built on the grey ones. A board that is all grey is built from nothing, with any
    /// pieces. Returns `None` if the blocks to build aren't a whole number of pieces, or are too many.
    pub fn of_board(board: &Board) -> Option<Plan> {
        let grey = blocks_where(board, |x, y| board.kind_at(x, y) == Some(GARBAGE));
        let is_all_grey = grey.rows() == board.rows();
        let stage = Stage {
            start: if is_all_grey { Board::default() } else { grey },
            goal: board.clone(),
        };
        stage.can_be_drilled().then(|| Plan {
            stages: vec![stage],
        })
    }

    /// What its best streak is saved under. It follows from the first shape, wherever that was pasted or painted.
    pub fn id(&self) -> String {
        let shape = Start {
            board: self.stages[0].goal.clone(),
            ..Start::default()
        };
        format!("setup {}", id_of(&shape))
    }

    pub fn start(&self) -> &Board {
        &self.stages[0].start
    }

    pub fn pieces(&self) -> usize {
        self.stages.iter().map(Stage::pieces).sum()
    }

    /// Adds `board` to the plan if it follows from it, and returns whether it does.
    fn go_on_to(&mut self, board: &Board) -> bool {
        let pieces_so_far = self.pieces();
        let Some(last) = self.stages.last_mut() else {
            return false;
        };
        if board.rows() == last.goal.rows() || board.rows() == last.result().rows() {
            return true;
        }
        let Some(next) = last.followed_by(board) else {
            return false;
        };
        if pieces_so_far + next.pieces() > MOST_PIECES {
            return true;
        }
        // Pages that each add a piece make one stage of up to a bag, so that its pieces may come in any order.
        if last.goal.full_rows() == 0 && last.pieces() + next.pieces() <= BAG {
            last.goal = next.goal;
        } else {
            self.stages.push(next);
        }
        true
    }
}

impl Stage {
    pub fn pieces(&self) -> usize {
        self.new_blocks().count() / CELLS_PER_PIECE
    }

    /// The kind of each block that this stage adds.
    pub fn new_blocks(&self) -> impl Iterator<Item = usize> + '_ {
        cells_of(&self.goal)
            .filter(|&(x, y)| self.start.kind_at(x, y).is_none())
            .filter_map(|(x, y)| self.goal.kind_at(x, y))
    }

    fn can_be_drilled(&self) -> bool {
        let blocks = self.new_blocks().count();
        // There are too many ways to fill a large grey shape to look through them all.
        let grey_blocks = self.new_blocks().filter(|&kind| kind == GARBAGE).count();
        blocks.is_multiple_of(CELLS_PER_PIECE)
            && (1..=MOST_PIECES).contains(&self.pieces())
            && grey_blocks <= BAG * CELLS_PER_PIECE
            && self.start.full_rows() == 0
            && self.goal.height() <= MOST_ROWS
    }

    fn result(&self) -> Board {
        let mut board = self.goal.clone();
        board.remove_rows(board.full_rows());
        board
    }

    /// The stage that leads from this one to `board`. Old blocks keep their colours, since authors often turn them grey.
    fn followed_by(&self, board: &Board) -> Option<Stage> {
        let start = self.result();
        let mut goal = board.clone();
        for (x, y) in cells_of(&start) {
            if let Some(kind) = start.kind_at(x, y) {
                let new_kind = goal.kind_at(x, y)?;
                if new_kind != kind && new_kind != GARBAGE {
                    return None;
                }
                goal.paint(x, y, kind);
            }
        }
        let stage = Stage { start, goal };
        stage.can_be_drilled().then_some(stage)
    }
}

fn cells_of(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    (0..board.height()).flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
}

fn blocks_where(board: &Board, is_wanted: impl Fn(usize, usize) -> bool) -> Board {
    let mut blocks = Board::default();
    for (x, y) in cells_of(board).filter(|&(x, y)| is_wanted(x, y)) {
        blocks.paint(x, y, GARBAGE);
    }
    blocks
}
