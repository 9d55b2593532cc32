//! Plays on from a position of a lost round, as a person could have, against the garbage that really came.
//!
//! It sees only what the player saw, looks one or two pieces ahead, builds no spins, and locks each piece when the player
//! locked theirs.

use crate::bot::position::Position;
use crate::bot::routes::Pose;
use crate::bot::search::{Limits, Search};
use crate::bot::shape::Placement;
use crate::bot::weights::{Rewards, Terms, Weights};
use crate::game::in_play::InPlay;
use crate::game::mode::Mode;
use crate::game::placement::LockChoice;
use crate::game::ruleset::MS;
use crate::game::setup::Setup;
use crate::game::{Game, Outcome};
use crate::review::analyser::moves_from;
use crate::review::knowledge::{PlayerKnowledge, SteeringRules};
use crate::review::line::LineStep;
use crate::review::log_writer::REACTION_MS;
use crate::review::median;
use crate::review::move_log::{LoggedMove, MoveLog};
use crate::review::route::Route;
use crate::rules::board::Board;
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

/// How many pieces the search plans for, the falling one included. The simplest line is tried first.
pub(super) const LEAST_DEPTH: usize = 2;
pub(super) const MOST_DEPTH: usize = 3;
const WIDTH: usize = 16;
/// It plays to get down and to cancel, and prefers a plain drop to a tuck.
const REWARDS: Rewards = Rewards {
    attack: 40,
    plain_clear: [0, 10, 20, 30, 40],
    tuck: -40,
    pending: -60,
    haste: 8,
    ..Rewards::NONE
};
/// A line must bring the stack down to this height, within this many pieces after the round's real end.
const SAFE_HEIGHT: usize = 14;
const PIECES_TO_GET_DOWN: usize = 10;

/// A line that survives.
#[derive(Clone, Debug)]
pub struct Rescue {
    /// The position, with all the garbage that came after it.
    pub setup: Setup,
    /// When the player topped out, on that game's clock.
    pub lost_at_ms: u32,
    pub moves: Vec<RescueMove>,
}

#[derive(Clone, Debug)]
pub struct RescueMove {
    /// When it locks.
    pub ms: u32,
    pub step: LineStep,
    pub cancelled: u32,
    pub garbage_after: u32,
    board: Board,
    steering: SteeringRules,
}

impl Rescue {
    /// Whether a game from `setup` has outlasted the real one, and has dealt with all its garbage.
    pub fn is_survived_in(&self, game: &Game) -> bool {
        let has_next_piece = game.outcome() == Outcome::Playing && game.active().is_some();
        let rows_that_came: u32 = self.setup.garbage.iter().map(|attack| attack.rows).sum();
        let rows_spent = game.stats().garbage_risen + game.stats().garbage_cancelled;
        let has_locked_since = game
            .last_lock()
            .is_some_and(|lock| lock.at / MS >= u64::from(self.lost_at_ms));
        has_next_piece && has_locked_since && rows_spent >= rows_that_came
    }

    /// The keys of each move, up to the first that has none.
    pub fn routes(&self) -> Vec<Route> {
        let moves = self.moves.iter();
        moves
            .map_while(|each| each.steering.route(&each.board, each.step))
            .collect()
    }
}

pub(super) enum Progress {
    GoesOn,
    Survived(Box<Rescue>),
    Failed,
}

pub(super) struct RescueSearch {
    /// The move that it starts from, and how many pieces it plans for.
    pub index: usize,
    pub depth: usize,
    rescue: Rescue,
    game: Game,
    search: Search,
    /// What the player knew at the first move. Its gravity limits every move of the line.
    knowledge: PlayerKnowledge,
    /// When each piece is to lock.
    lock_times_ms: Vec<u32>,
    /// Whether the player showed in this round that they can spin pieces other than T.
    spins_any_piece: bool,
}

impl RescueSearch {
    /// The cost of `play_a_piece`, with the search for the moves in reach.
    pub const NODES_PER_PIECE: u32 = 2000;

    /// `reviewed` is the setup of the game that the log is of.
    pub fn new(log: &MoveLog, reviewed: &Setup, index: usize, depth: usize) -> RescueSearch {
        let round = log.round_of(index);
        let started_ms = log.moves[index].appeared_ms;
        let later_garbage = log.garbage_spent_before(index)..u32::MAX;
        let setup = Setup {
            garbage: round.garbage_from(started_ms - round.started_ms, later_garbage),
            ..log.setup_before(index, Mode::Versus, reviewed)
        };
        let round_moves = &log.moves[round.moves.clone()];
        let is_other_spin = |logged: &LoggedMove| {
            let Placement { piece, spin, .. } = logged.player_move;
            piece != Piece::T && spin != Spin::None && logged.clear.lines > 0
        };
        let limits = Limits {
            width: WIDTH,
            depth,
            guesses: 0,
        };
        RescueSearch {
            index,
            depth,
            game: Game::by_placements(&setup),
            search: Search::new(Weights::new(REWARDS, Terms::TIDY), limits),
            knowledge: log.moves[index].knowledge,
            lock_times_ms: lock_times_ms(round_moves, index - round.moves.start),
            spins_any_piece: round_moves.iter().any(is_other_spin),
            rescue: Rescue {
                setup,
                lost_at_ms: (round.started_ms + round.length_ms).saturating_sub(started_ms),
                moves: Vec::new(),
            },
        }
    }

    pub fn play_a_piece(&mut self) -> Progress {
        let Some(&lock_ms) = self.lock_times_ms.get(self.rescue.moves.len()) else {
            return Progress::Failed;
        };
        self.game.advance_to(lock_ms.saturating_sub(REACTION_MS));
        let Some(placement) = self.choose() else {
            return Progress::Failed;
        };
        self.game.advance_to(lock_ms);
        self.play(placement);
        if let Some(next_piece_at) = self.game.delay_ends_at() {
            self.game.advance_to(next_piece_at.div_ceil(MS) as u32);
        }
        if self.rescue.is_survived_in(&self.game) && self.game.board().height() <= SAFE_HEIGHT {
            return Progress::Survived(Box::new(self.rescue.clone()));
        }
        Progress::GoesOn
    }

    /// Returns `None` if the game has ended, or the piece has nowhere to go.
    fn choose(&mut self) -> Option<Placement> {
        let position = Position::of(&self.game)?;
        let pose = Pose::new(self.game.active()?);
        let mut moves = moves_from(pose, &self.knowledge, self.game.board(), &position);
        if !self.spins_any_piece {
            moves.retain(|each| each.spin == Spin::None || each.piece == Piece::T);
        }
        self.search.start(&position, Some(&moves));
        self.search.think(u32::MAX);
        Some(self.search.best_line()?.placements[0])
    }

    fn play(&mut self, placement: Placement) {
        let game = &mut self.game;
        let location = placement.location();
        let holds = game
            .active()
            .is_some_and(|falling| falling.piece != location.piece);
        let board = game.board().clone();
        let steering = SteeringRules {
            row_time: self.knowledge.row_time(),
            ..SteeringRules::in_game(game)
        };
        let before = *game.stats();
        let ms = game.time_ms();
        let choice = LockChoice {
            holds,
            piece: InPlay::Standard(location),
            spin: placement.spin,
        };
        game.place(choice, 0);
        let clear = game.last_lock().map(|lock| lock.clear).unwrap_or_default();
        self.rescue.moves.push(RescueMove {
            ms,
            step: LineStep {
                location,
                holds,
                clear,
            },
            cancelled: game.stats().garbage_cancelled - before.garbage_cancelled,
            garbage_after: game.stats().garbage_risen - before.garbage_risen,
            board,
            steering,
        });
    }
}

/// The times of the player's own locks from `moves[first]` on, counted from that piece's appearance. More follow at
/// the player's usual pace.
fn lock_times_ms(moves: &[LoggedMove], first: usize) -> Vec<u32> {
    let started_ms = moves[first].appeared_ms;
    let own_locks = moves[first..].iter();
    let mut times: Vec<u32> = own_locks
        .map(|logged| logged.locked_ms.saturating_sub(started_ms))
        .collect();
    let gaps = moves
        .windows(2)
        .map(|pair| pair[1].locked_ms - pair[0].locked_ms);
    let usual_ms = median(gaps.collect()).max(1);
    for _ in 0..PIECES_TO_GET_DOWN {
        times.push(times[times.len() - 1] + usual_ms);
    }
    times
}
