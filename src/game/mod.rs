//! One well in time: inputs and time go in, events come out.

mod auto_shift;
pub(crate) mod button;
mod clock;
pub(crate) mod controller;
pub(crate) mod custom;
pub(crate) mod event;
pub(crate) mod goal;
pub(crate) mod handling;
mod locking;
pub(crate) mod mode;
pub(crate) mod mode_columns;
mod movement;
mod phase;
pub(crate) mod ruleset;
pub(crate) mod setup;
pub(crate) mod stats;
pub(crate) mod versus;

pub use phase::Outcome;

use crate::rules::board::Board;
use crate::rules::garbage::Incoming;
use crate::rules::piece::{Location, Piece};
use crate::rules::randomizer::Queue;
use auto_shift::AutoShift;
use button::{Button, Held};
use event::{Event, Lock};
use goal::Goal;
use handling::Handling;
use mode::Mode;
use phase::{KeptPresses, Phase};
use ruleset::{Locking, Micros, Ruleset, MS};
use setup::Setup;
use stats::Stats;

const GARBAGE_DELAY: Micros = 500 * MS;

/// One player's game: plain data that buttons and time move forward.
///
/// Times are milliseconds since the first piece appeared. The clock never goes back: an earlier time counts as now.
/// The same seed and timed buttons give the same game on every platform, however time is stepped between them.
#[derive(Clone, Debug)]
pub struct Game {
    rules: Ruleset,
    goal: Goal,
    piece_limit: Option<u32>,
    handling: Handling,
    start_level: u32,
    now: Micros,
    phase: Phase,
    board: Board,
    queue: Queue,
    hold: Option<Piece>,
    hold_used: bool,
    held: Held,
    /// Differs from the button being down where each piece needs a fresh press.
    soft_dropping: bool,
    auto_shift: AutoShift,
    incoming: Incoming,
    dig_rows_dealt: u32,
    score: u64,
    /// Clearing pieces in a row, up to the last lock.
    clear_streak: u32,
    last_clear_was_difficult: bool,
    last_lock: Option<Lock>,
    board_before_clear: Board,
    stats: Stats,
    events: Vec<Event>,
}

impl Game {
    /// Starts a game at the mode's first level, with the default handling.
    pub fn new(mode: Mode, seed: u64) -> Game {
        Game::from_setup(&Setup::new(mode, seed))
    }

    /// Advances to `ms`, then presses a button. Pressing one that is down does nothing.
    pub fn press(&mut self, ms: u32, button: Button) {
        self.input(ms, button, true);
    }

    /// Advances to `ms`, then releases a button. Releasing one that is up does nothing.
    pub fn release(&mut self, ms: u32, button: Button) {
        self.input(ms, button, false);
    }

    /// Runs gravity, auto-shift and the other timers up to and including `ms`.
    pub fn advance_to(&mut self, ms: u32) {
        self.events.clear();
        self.run_timers(Micros::from(ms) * MS);
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn outcome(&self) -> Outcome {
        match self.phase {
            Phase::Ended(outcome) => outcome,
            _ => Outcome::Playing,
        }
    }

    /// The clock, rounded down. It stops when the game ends.
    pub fn time_ms(&self) -> u32 {
        (self.now / MS) as u32
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The lines cleared so far.
    pub fn lines(&self) -> u32 {
        self.stats.lines
    }

    /// The level, which sets gravity and multiplies points.
    pub fn level(&self) -> u32 {
        self.rules
            .levels
            .level(self.start_level, self.stats.lines, self.now)
    }

    /// The number of pieces that have locked.
    pub fn pieces(&self) -> u32 {
        self.stats.pieces
    }

    /// Whether a locked block or a wall is at column `x` and row `y`, counted from the lower left corner.
    pub fn is_solid(&self, x: i8, y: i8) -> bool {
        self.board.is_solid(x, y)
    }

    /// The falling piece and its `(x, y)` cells, sorted. `None` during a delay and after the end.
    pub fn active_piece(&self) -> Option<(Piece, Vec<(i8, i8)>)> {
        self.active()
            .map(|location| (location.piece, location.sorted_cells()))
    }

    /// The piece in hold.
    pub fn held_piece(&self) -> Option<Piece> {
        self.hold
    }

    /// The previews, soonest first.
    pub fn next_pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        self.queue.peek(self.rules.previews)
    }
}

/// The crate's own view, which is no part of the public promise.
impl Game {
    pub(crate) fn from_setup(setup: &Setup) -> Game {
        let rules = setup.ruleset();
        let mut game = Game {
            rules,
            goal: setup.goal,
            piece_limit: setup.piece_limit,
            handling: setup.handling,
            start_level: setup.level,
            now: 0,
            phase: Phase::Delay {
                until: 0,
                kept: KeptPresses::default(),
            },
            board: setup.start.board.clone(),
            queue: Queue::new(
                rules.randomizer,
                rules.pentominoes,
                setup.seed,
                &setup.start.queue,
            ),
            hold: setup.start.hold,
            hold_used: false,
            held: Held::default(),
            soft_dropping: false,
            auto_shift: AutoShift::default(),
            incoming: Incoming::new(setup.seed),
            dig_rows_dealt: 0,
            score: 0,
            clear_streak: 0,
            last_clear_was_difficult: false,
            last_lock: None,
            board_before_clear: Board::default(),
            stats: Stats::default(),
            events: Vec::with_capacity(64),
        };
        game.set_handling(setup.handling);
        for garbage in &setup.garbage {
            let at = Micros::from(garbage.ms) * MS;
            game.incoming
                .add([at, at, at + GARBAGE_DELAY], garbage.rows, garbage.hole);
        }
        if let (_, true) = game.top_up_dig_rows() {
            game.end(Outcome::ToppedOut);
        }
        game.run_timers(0);
        game
    }

    pub(crate) fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
        self.auto_shift
            .set_timing(&handling, self.rules.console_timing);
    }

    /// What the latest input or advance caused.
    pub(crate) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn rules(&self) -> &Ruleset {
        &self.rules
    }

    pub(crate) fn goal(&self) -> &Goal {
        &self.goal
    }

    pub(crate) fn handling(&self) -> &Handling {
        &self.handling
    }

    pub(crate) fn now(&self) -> Micros {
        self.now
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The board at the latest clear, with its full rows still in.
    pub(crate) fn board_before_clear(&self) -> &Board {
        &self.board_before_clear
    }

    pub(crate) fn active(&self) -> Option<Location> {
        match self.phase {
            Phase::Falling(falling) => Some(falling.location),
            _ => None,
        }
    }

    pub(crate) fn can_hold(&self) -> bool {
        self.rules.hold && !self.hold_used
    }

    pub(crate) fn held_buttons(&self) -> Held {
        self.held
    }

    /// The held direction that auto-shift follows.
    pub(crate) fn winning_direction(&self) -> Option<Button> {
        [Some(Button::Left), None, Some(Button::Right)][(self.auto_shift.direction() + 1) as usize]
    }

    pub(crate) fn stats(&self) -> &Stats {
        &self.stats
    }

    pub(crate) fn last_lock(&self) -> Option<&Lock> {
        self.last_lock.as_ref()
    }

    /// The combo that the next clear would have.
    pub(crate) fn next_combo(&self) -> u32 {
        self.clear_streak
    }

    /// Whether a difficult clear would now be back-to-back.
    pub(crate) fn back_to_back_ready(&self) -> bool {
        self.last_clear_was_difficult
    }

    /// The tetrominoes that can come first after the previews, as bits by `Piece::kind`.
    pub(crate) fn left_in_bag(&self) -> u8 {
        self.queue.left_in_bag(self.rules.previews)
    }

    /// Each pending attack's rows and the time it is ready to rise, oldest first.
    pub(crate) fn pending_attacks(&self) -> impl Iterator<Item = (u32, Micros)> + '_ {
        self.incoming.pending(self.now)
    }

    pub(crate) fn pending_rows(&self) -> u32 {
        self.pending_attacks().map(|(rows, _)| rows).sum()
    }

    pub(crate) fn rows_dug(&self) -> u32 {
        self.dig_rows_dealt - self.board.rows_to_dig()
    }

    /// What is left of a running lock timer, and its whole length.
    pub(crate) fn lock_timer(&self) -> Option<(Micros, Micros)> {
        match (self.phase, self.rules.locking) {
            (Phase::Falling(falling), Locking::Delay(delay)) => {
                Some((falling.lock_at? - self.now, delay))
            }
            _ => None,
        }
    }

    /// When the delay before the next piece ends.
    pub(crate) fn delay_ends_at(&self) -> Option<Micros> {
        match self.phase {
            Phase::Delay { until, .. } => Some(until),
            _ => None,
        }
    }

    /// Takes an attack made at `sent_at`. It can be cancelled only after that instant, so that two attacks made
    /// together both land.
    pub(crate) fn receive(&mut self, rows: u32, sent_at: Micros) {
        self.incoming
            .add([sent_at, sent_at + 1, sent_at + GARBAGE_DELAY], rows, None);
    }

    fn end(&mut self, outcome: Outcome) {
        self.phase = Phase::Ended(outcome);
        self.events.push(Event::Ended(outcome));
    }
}

#[cfg(test)]
pub(crate) mod tests;
