//! Practice's perfect-clear light, which says whether a perfect clear is still possible. It searches first with the
//! visible pieces, and then with those that the game will deal later.

use crate::context::Context;
use engine::bot::position::Position;
use engine::bot::solver::Solver;
use engine::game::Game;

/// The tallest clear that the solver tries when it is asked for no height.
pub(super) const MOST_ROWS: usize = 6;
/// Six rows take 15 pieces, and one more can stay in hold.
const MOST_PIECES: usize = 16;
const MEMO_BYTES: usize = 256 * 1024;
const NODES_PER_SLICE: u32 = 5000;
/// The search of one position gives up after this many slices, because ruling out six rows can take minutes.
const MOST_SLICES: u32 = 400;
const SHARE_OF_THINKING: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Thinking,
    /// A perfect clear is possible. This and the next variant hold the number of pieces that it takes.
    InSight(usize),
    WithUnseenPieces(usize),
    No,
    GaveUp,
}

pub(super) struct ClearLight {
    pub answer: Answer,
    solver: Solver,
    /// The position being searched, with only the visible pieces in its queue.
    in_sight: Option<Position>,
    /// The pieces locked, whether hold is free, and the previews shown. A new search starts only when these change.
    turn: Option<(u32, bool, usize)>,
    counts_on_unseen: bool,
    slices_left: u32,
}

impl ClearLight {
    pub fn new() -> ClearLight {
        ClearLight {
            answer: Answer::Thinking,
            solver: Solver::new(MEMO_BYTES),
            in_sight: None,
            turn: None,
            counts_on_unseen: false,
            slices_left: 0,
        }
    }

    /// Forces a new search. After an undo or a redo, the same turn may have a different position.
    pub fn look_again(&mut self) {
        self.turn = None;
    }

    pub fn think(&mut self, context: &Context, game: &Game) {
        let previews = context.options().previews as usize;
        let turn = Some((game.pieces(), game.can_hold(), previews));
        if self.turn != turn {
            self.turn = turn;
            self.start(game, previews);
        }
        context.work(SHARE_OF_THINKING, || {
            if self.answer == Answer::Thinking {
                self.answer = self.search_a_slice(game);
            }
            self.answer == Answer::Thinking
        });
    }

    fn start(&mut self, game: &Game, previews: usize) {
        self.in_sight = Position::of(game);
        let Some(position) = &mut self.in_sight else {
            self.answer = Answer::No;
            return;
        };
        position.queue.truncate(1 + previews);
        self.solver.start(position, None);
        self.answer = Answer::Thinking;
        self.counts_on_unseen = false;
        self.slices_left = MOST_SLICES;
    }

    fn search_a_slice(&mut self, game: &Game) -> Answer {
        if self.slices_left == 0 {
            return Answer::GaveUp;
        }
        self.slices_left -= 1;
        if self.solver.think(NODES_PER_SLICE) {
            return Answer::Thinking;
        }
        match self.solver.solution() {
            Some(moves) if self.counts_on_unseen => return Answer::WithUnseenPieces(moves.len()),
            Some(moves) => return Answer::InSight(moves.len()),
            None => {}
        }
        let Some(mut position) = self.in_sight.take() else {
            return Answer::No;
        };
        position.queue.truncate(1);
        position.queue.extend(game.pieces_to_come(MOST_PIECES));
        self.solver.start(&position, None);
        self.counts_on_unseen = true;
        Answer::Thinking
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use engine::game::mode::Mode;

    fn answer_within(slices: u32) -> Answer {
        let game = Game::new(Mode::Practice, 1);
        let mut light = ClearLight::new();
        light.start(&game, 5);
        light.slices_left = slices;
        while light.answer == Answer::Thinking {
            light.answer = light.search_a_slice(&game);
        }
        light.answer
    }

    #[test]
    fn a_search_that_runs_out_of_nodes_never_says_no() {
        assert_eq!(answer_within(MOST_SLICES), Answer::WithUnseenPieces(10));
        assert_eq!(answer_within(1), Answer::GaveUp);
    }
}
