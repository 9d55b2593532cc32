//! A running game: timed button presses go in, and events come out. This module also has the table of modes, and
//! matches between two wells.

mod auto_shift;
pub mod barrage;
pub mod button;
pub mod chain;
mod clock;
mod collision;
mod colour_locking;
pub mod controller;
pub mod custom;
mod entry;
pub mod event;
pub mod goal;
pub mod grade;
pub mod handling;
pub mod in_play;
mod locking;
pub mod mode;
pub mod mode_columns;
mod mode_table;
mod movement;
mod phase;
pub mod placement;
mod queries;
pub mod rule_book;
pub mod ruleset;
pub mod script;
mod scripted;
pub mod setup;
pub mod stats;
pub mod task;
pub mod version;
pub mod versus;

pub use phase::Outcome;

use crate::colour::well::ColourWell;
use crate::rules::board::Board;
use crate::rules::garbage::{AttackTimes, Incoming};
use crate::rules::piece::Piece;
use crate::rules::randomizer::Queue;
use auto_shift::AutoShift;
use barrage::Barrage;
use button::{Button, Held};
use chain::ColourState;
use event::{Event, Lock};
use goal::Goal;
use handling::Handling;
use mode::Mode;
use phase::Phase;
use ruleset::{micros, Micros, Ruleset, MS};
use script::Site;
use scripted::Scripted;
use setup::{Carried, Setup};
use stats::Stats;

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
    carried: Carried,
    now: Micros,
    phase: Phase,
    /// The board of a standard well. It stays empty in a colour mode.
    board: Board,
    colours: Option<Box<ColourState>>,
    queue: Queue,
    hold: Option<Piece>,
    hold_used: bool,
    /// Whether a piece with no room to spawn waits in `Phase::Blocked` for a hold or a turn, instead of topping out.
    may_be_saved: bool,
    /// Whether the game is driven by `place` instead of by buttons.
    awaits_placements: bool,
    script: Option<Scripted>,
    /// The buttons that are down.
    held: Held,
    /// Whether soft drop is in effect. Under rules that need a fresh press for each piece, this can be false while the
    /// button is down.
    soft_dropping: bool,
    auto_shift: AutoShift,
    incoming: Incoming,
    barrage: Option<Barrage>,
    dig_rows_dealt: u32,
    messiness: u32,
    /// How much of a puzzle's task is done.
    task_count: u32,
    score: u64,
    /// How many pieces in a row have cleared lines, up to the latest lock.
    clear_streak: u32,
    /// How many quads and T-spin clears there have been since the last clear of any other kind.
    difficult_streak: u32,
    /// The time of the latest lock, in either kind of well.
    locked_at: Option<Micros>,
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
        self.advance_to_micros(micros(ms));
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

    /// The lines cleared so far. In a colour mode, the coloured blocks popped.
    pub fn lines(&self) -> u32 {
        self.stats.lines
    }

    /// The level, which sets gravity and multiplies points.
    pub fn level(&self) -> u32 {
        let start = self.start_level + self.colour_well().map_or(0, ColourWell::levels_cleared);
        self.rules.levels.level(start, self.stats.lines, self.now)
    }

    /// The number of pieces that have locked.
    pub fn pieces(&self) -> u32 {
        self.stats.pieces
    }

    /// Whether a locked block or a wall is at column `x` and row `y`, counted from the lower left corner.
    pub fn is_solid(&self, x: i8, y: i8) -> bool {
        match self.colour_well() {
            Some(well) => !well.grid().is_free((x, y)),
            None => self.board.is_solid(x, y),
        }
    }

    /// The falling piece and its `(x, y)` cells, sorted. `None` during a delay, after the end, and in a colour mode.
    pub fn active_piece(&self) -> Option<(Piece, Vec<(i8, i8)>)> {
        let location = self.active()?;
        Some((location.piece, location.sorted_cells()))
    }

    /// The piece in hold.
    pub fn held_piece(&self) -> Option<Piece> {
        self.hold
    }

    /// The previews, soonest first. A colour mode has none of these pieces.
    pub fn next_pieces(&self) -> impl Iterator<Item = Piece> + '_ {
        self.queue
            .peek(self.rules.previews.min(self.pieces_in_queue()))
    }
}

impl Game {
    pub fn from_setup(setup: &Setup) -> Game {
        Game::with_rules(setup, setup.ruleset())
    }

    fn with_rules(setup: &Setup, rules: Ruleset) -> Game {
        let mut game = Game::before_first_piece(setup, rules);
        game.set_handling(setup.handling);
        for garbage in &setup.garbage {
            let amount = garbage.rows * game.garbage_a_row();
            game.schedule_garbage(micros(garbage.ms), amount, garbage.hole);
        }
        game.settle_starting_colours();
        let (_, overflowed) = game.top_up_dig_rows();
        if overflowed {
            game.end(Outcome::ToppedOut);
        }
        // Running the timers at time 0 spawns the first piece.
        game.run_timers(0);
        game
    }

    fn before_first_piece(setup: &Setup, rules: Ruleset) -> Game {
        let script = setup.script.as_deref();
        let queue = match script {
            Some(script) if script.origin.site != Site::Room => {
                Queue::after_bags(setup.seed, &script.wells[0].queue)
            }
            _ => Queue::new(
                rules.randomizer,
                rules.pentominoes,
                setup.seed,
                &setup.start.queue,
            ),
        };
        let colours = rules.colour.map(|set| {
            let well = ColourWell::new(set, setup.seed, setup.level, setup.colour_start.as_deref());
            Box::new(ColourState::new(well))
        });
        Game {
            rules,
            goal: setup.goal,
            colours,
            locked_at: None,
            barrage: setup
                .garbage_per_minute
                .map(|rate| Barrage::new(rate, setup.seed)),
            piece_limit: setup.piece_limit,
            handling: setup.handling,
            start_level: setup.level,
            carried: setup.carried,
            now: 0,
            phase: Phase::delay_until(0),
            board: setup.start.board.clone(),
            queue,
            hold: setup.start.hold,
            hold_used: false,
            may_be_saved: false,
            awaits_placements: false,
            script: script
                .map(|script| Scripted::new(script.origin.site, script.wells[0].moves.clone())),
            held: Held::default(),
            soft_dropping: false,
            auto_shift: AutoShift::new(&rules),
            incoming: Incoming::new(setup.seed),
            messiness: setup.messiness,
            dig_rows_dealt: 0,
            task_count: 0,
            score: 0,
            clear_streak: setup.carried.combo,
            difficult_streak: setup.carried.difficult_streak,
            last_lock: None,
            board_before_clear: Board::default(),
            stats: Stats::default(),
            // Reserve enough space that nothing is allocated during a frame.
            events: Vec::with_capacity(64),
        }
    }

    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
        self.auto_shift
            .set_timing(&handling, self.rules.console_timing);
    }

    /// Receives an opponent's attack. It can be cancelled only after `sent_at`, so that two simultaneous attacks both
    /// land.
    pub fn receive(&mut self, rows: u32, sent_at: Micros) {
        let times = AttackTimes {
            arrives_at: sent_at,
            cancellable_at: sent_at + 1,
            ready_at: sent_at + self.rules.garbage_delay,
        };
        self.incoming.schedule(times, rows, None);
    }

    pub(crate) fn schedule_garbage(&mut self, at: Micros, rows: u32, hole: Option<u8>) {
        let times = AttackTimes {
            arrives_at: at,
            cancellable_at: at,
            ready_at: at + self.rules.garbage_delay,
        };
        self.incoming.schedule(times, rows, hole);
    }

    fn take_timed_attack(&mut self) {
        if let Some(rows) = self.barrage.as_mut().map(Barrage::take) {
            self.schedule_garbage(self.now, rows, None);
        }
    }

    fn end(&mut self, outcome: Outcome) {
        self.phase = Phase::Ended(outcome);
        self.events.push(Event::Ended(outcome));
    }
}

#[cfg(test)]
pub mod tests;
