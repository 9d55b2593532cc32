//! Made-up games, on which the tests and the `grading` example measure the review. No part of the public promise.

use crate::bot::columns::Columns;
use crate::bot::position::Position;
use crate::bot::routes::{reachable, Dexterity, Pose, RouteStep, Routes};
use crate::bot::search::{Limits, Search};
use crate::bot::shape::Placement;
use crate::bot::weights::{Rewards, Terms, Weights};
use crate::bot::{read_move, write_start, Pilot};
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::game::{Game, Outcome};
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::review::Review;
use crate::rules::board::WIDTH;
use crate::rules::randomizer::Dice;
use serde_json::Value;

/// Longer than a clear delay and the drop guard.
const PIECE_MS: u32 = 250;
const DROP_KEYS: &[RouteStep] = &[
    RouteStep::Cw,
    RouteStep::Ccw,
    RouteStep::Left,
    RouteStep::Right,
];

/// A recorded game that is played a placement at a time.
pub struct Table(Recording);

impl Table {
    /// A game with one well.
    pub fn new(mode: Mode, seed: u64) -> Table {
        Table::with(Setup::new(mode, seed))
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        self.0.match_state().game()
    }

    /// The bot protocol's `start` message for the present position.
    pub fn start_message(&self) -> Option<Value> {
        Position::of(self.game()).as_ref().map(write_start)
    }

    /// Plays a move of the bot protocol.
    pub fn play_move(&mut self, chosen: &Value) -> Result<(), String> {
        self.place(read_move(chosen)?)
            .ok_or_else(|| format!("{chosen} is out of reach"))
    }

    /// The recording.
    pub fn replay(&self) -> Replay {
        self.0.replay().clone()
    }

    pub(crate) fn with(setup: Setup) -> Table {
        Table(Recording::new(setup))
    }

    pub(crate) fn place(&mut self, target: Placement) -> Option<()> {
        if self.game().active()?.piece != target.piece {
            self.tap(Button::Hold);
        }
        let (board, start) = (self.game().board(), Pose::new(self.game().active()?));
        let route = |keys| {
            Routes::explore(board, start, Dexterity::unhurried(keys))
                .keys_to(target.location(), target.spin)
        };
        for key in route(DROP_KEYS).or_else(|| route(RouteStep::SINGLE_STEPS))? {
            let at = self.game().active()?;
            let taps = if key == RouteStep::ToFloor {
                at.y - self.game().board().landing(at).y
            } else {
                1
            };
            (0..taps).for_each(|_| self.tap(key.button()));
        }
        self.tap(Button::HardDrop);
        self.0
            .advance_to(self.0.match_state().now_ms() + PIECE_MS, &mut |_, _, _| {});
        Some(())
    }

    fn tap(&mut self, button: Button) {
        for pressed in [true, false] {
            self.0.input(0, 0, button, pressed, &mut |_, _, _| {});
        }
    }

    /// Each hard-drop placement, with the number of empty cells that it covers.
    fn drops(&self, position: &Position) -> Vec<(Placement, usize)> {
        let Some(start) = self.game().active().map(Pose::new) else {
            return Vec::new();
        };
        let all = reachable(
            self.game().board(),
            start,
            position.swap(),
            Dexterity::unhurried(DROP_KEYS),
        );
        let covered = |columns: &Columns| -> usize {
            (0..WIDTH)
                .map(|x| columns.height(x) - columns.0[x].count_ones() as usize)
                .sum()
        };
        let with_covered = |placement| {
            let mut after = position.stack.columns;
            after.lock(placement);
            (
                placement,
                covered(&after).saturating_sub(covered(&position.stack.columns)),
            )
        };
        all.into_iter().map(with_covered).collect()
    }
}

/// The finished review, as the command prints it. `pause` is called between slices of about `nodes`.
pub fn review(replay: &Replay, nodes: u32, pause: &mut dyn FnMut()) -> Result<Value, String> {
    let mut review = Review::new(replay).map_err(|why| format!("no review: {why:?}"))?;
    while review.work(nodes) {
        pause();
    }
    serde_json::from_str(&review.to_json(&|reason| format!("{reason:?}")))
        .map_err(|error| error.to_string())
}

/// A bot's game, and the moves at which it was made to cover a hole though it had a clean placement.
/// Each is a random hard drop that covers from one to `most_cells` cells.
/// In Versus the bot builds for attack, and elsewhere it stacks flat.
pub fn with_planted_holes(
    mode: Mode,
    seed: u64,
    pieces: usize,
    most_cells: usize,
) -> (Replay, Vec<usize>) {
    let weights = if mode == Mode::Versus {
        Weights::versus()
    } else {
        Weights::new(Rewards::NONE, Terms::TIDY)
    };
    let mut search = Search::new(
        weights,
        Limits {
            width: 16,
            depth: 4,
            guesses: 0,
        },
    );
    let (mut table, mut dice, mut planted) = (Table::new(mode, seed), Dice::new(!seed), Vec::new());
    for index in 0..pieces {
        let Some(position) = Position::of(table.game()) else {
            break;
        };
        search.start(&position, None);
        search.think(u32::MAX);
        let Some(mut choice) = search.best_line().map(|line| line.placements[0]) else {
            break;
        };
        if index % 10 == 7 {
            let mut drops = table.drops(&position);
            let has_clean = drops.iter().any(|&(_, covered)| covered == 0);
            drops.retain(|(_, covered)| (1..=most_cells).contains(covered));
            if has_clean && !drops.is_empty() {
                choice = drops[dice.roll(drops.len() as u32) as usize].0;
                planted.push(index);
            }
        }
        if table.place(choice).is_none() {
            planted.retain(|&at| at != index);
            break;
        }
    }
    (table.replay(), planted)
}

/// A finished Sprint with no hole, no stack over eight rows, no T-spin and no quad, or `None` if it came to a dead end.
/// It picks at random among the lowest `choices` such placements, and backs out of those that lead nowhere.
pub fn clean_sprint(seed: u64, choices: usize) -> Option<Replay> {
    let (mut table, mut dice) = (Table::new(Mode::Sprint, seed), Dice::new(!seed));
    let options = |table: &Table| {
        let Some(position) = Position::of(table.game()) else {
            return Vec::new();
        };
        let is_plain = |&(placement, covered): &(Placement, usize)| {
            let mut stack = position.stack;
            let clear = stack.play(placement);
            covered == 0 && !clear.is_difficult() && stack.columns.used_rows() >> 8 == 0
        };
        table
            .drops(&position)
            .into_iter()
            .filter(is_plain)
            .map(|(placement, _)| placement)
            .collect()
    };
    // Earlier tables with the placements still untried there, to back out of a dead end.
    let mut trail: Vec<(Table, Vec<Placement>)> = Vec::new();
    for _ in 0..1500 {
        if table.game().outcome() == Outcome::Finished {
            return Some(table.replay());
        }
        let mut untried: Vec<Placement> = options(&table);
        untried.sort_by_key(|placement| placement.location().cells().map(|(_, y)| y).sum::<i8>());
        untried.truncate(choices);
        dice.shuffle(&mut untried);
        trail.push((table, untried));
        while trail.last()?.1.is_empty() {
            trail.pop();
        }
        let (earlier, untried) = trail.last_mut()?;
        table = Table(earlier.0.clone());
        table.place(untried.pop()?)?;
    }
    None
}

/// The bot at one of its levels, alone in a Versus well.
pub fn at_level(level: u8, seed: u64, pieces: u32) -> Replay {
    let mut table = Table::with(Setup {
        handling: Pilot::HANDLING,
        ..Setup::new(Mode::Versus, seed)
    });
    let mut pilot = Pilot::new(level);
    while table.game().pieces() < pieces && !table.0.is_over() {
        while pilot.think(table.game(), u32::MAX) {}
        let until = table.game().time_ms() + 20;
        match pilot.next_input(table.game(), until) {
            Some((ms, button, pressed)) => table.0.input(ms, 0, button, pressed, &mut |_, _, _| {}),
            None => table.0.advance_to(until, &mut |_, _, _| {}),
        }
    }
    table.replay()
}

/// A replay's file.
pub fn file_of(replay: &Replay) -> String {
    replay.to_file()
}
