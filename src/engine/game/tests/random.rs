//! Random setups and inputs for the property tests.

use super::two_wells;
use crate::colour::grid::{Block, Grid};
use crate::colour::set::Set;
use crate::colour::well::ColourStart;
use crate::game::button::{Button, Input};
use crate::game::custom::CustomRules;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::game::ruleset::Gravity;
use crate::game::setup::{ScriptedGarbage, Setup};
use crate::game::version::RulesVersion;
use crate::rules::board::Board;
use crate::rules::randomizer::{Dice, Randomizer};
use crate::rules::rotation::Rotation;
use std::ops::RangeInclusive;

/// A setup with a random mode, version, level, handling and board.
pub fn random_setup(seed: u64) -> Setup {
    let modes: Vec<Mode> = Mode::all().collect();
    let mode = modes[seed as usize % modes.len()];
    let mut dice = Dice::new(seed);
    let mut setup = Setup::new(mode, seed);
    if (seed as usize / modes.len()) % 3 == 2 {
        setup.version = RulesVersion::First;
    }
    setup.level += dice.roll(mode.start_levels().count() as u32);
    setup.handling = random_handling(&mut dice);
    if mode == Mode::Custom {
        setup = setup.with_custom(random_rules(&mut dice));
    }
    match setup.ruleset().colour {
        // Leave out the starting position, so that Capsules deals its own targets.
        Some(_) if dice.roll(3) == 0 => {}
        Some(set) => setup.colour_start = Some(Box::new(random_colours(&mut dice, set))),
        None => setup.start.board = random_board(&mut dice, mode),
    }
    if mode.offers(Choice::Length) {
        setup.set_length(dice.pick(mode.row().lengths));
    }
    if mode.offers(Choice::GarbageRate) {
        setup.garbage_per_minute = Some(dice.pick(&[5, 30, 137, 200]));
    }
    for index in 0..dice.roll(4) {
        setup.garbage.push(ScriptedGarbage {
            ms: index * 1500,
            rows: 1 + dice.roll(3),
            hole: None,
        });
    }
    if mode.offers(Choice::Opponent) {
        setup = two_wells(setup, 2);
    }
    setup
}

pub fn random_inputs(seed: u64, count: usize, players: usize) -> Vec<Input> {
    let mut dice = Dice::new(!seed);
    let mut inputs = Vec::new();
    let mut ms = 0;
    for _ in 0..count {
        // Half of the inputs share their time with the one before.
        ms += dice.roll(2) * dice.roll(90);
        let button = dice.pick(&Button::ALL);
        let player = dice.roll(players as u32) as u8;
        let pressed = dice.roll(5) < 2;
        inputs.push(Input {
            ms,
            player,
            button,
            pressed,
        });
    }
    inputs
}

fn random_handling(dice: &mut Dice) -> Handling {
    let usual = Handling::DEFAULT;
    Handling {
        das_ms: edge_or_usual(dice, usual.das_ms, Handling::DAS_MS_RANGE),
        arr_ms: edge_or_usual(dice, usual.arr_ms, Handling::ARR_MS_RANGE),
        dcd_ms: edge_or_usual(dice, usual.dcd_ms, Handling::DCD_MS_RANGE),
        soft_drop_factor: edge_or_usual(
            dice,
            usual.soft_drop_factor,
            Handling::SOFT_DROP_FACTOR_RANGE,
        ),
        drop_guard_ms: edge_or_usual(dice, usual.drop_guard_ms, Handling::DROP_GUARD_MS_RANGE),
    }
}

/// Picks 0, 1, the usual value, or a random value in the lower half of the range.
fn edge_or_usual(dice: &mut Dice, usual: u32, range: RangeInclusive<u32>) -> u32 {
    let any = dice.roll(range.end() / 2);
    dice.pick(&[0, 1, usual, any])
}

fn random_rules(dice: &mut Dice) -> CustomRules {
    let gravities = [
        Gravity::Standard,
        Gravity::Quick,
        Gravity::Classic,
        Gravity::Off,
    ];
    let rotations = [Rotation::SRS, Rotation::NUDGE, Rotation::CLASSIC];
    let randomizers = [Randomizer::Bag, Randomizer::Classic, Randomizer::Uniform];
    CustomRules {
        previews: zero_or_any(dice, CustomRules::PREVIEWS_RANGE),
        lock_delay_ms: zero_or_any(dice, CustomRules::LOCK_DELAY_MS_RANGE),
        clear_delay_ms: zero_or_any(dice, CustomRules::CLEAR_DELAY_MS_RANGE),
        lines_per_level: zero_or_any(dice, CustomRules::LINES_PER_LEVEL_RANGE),
        goal_lines: zero_or_any(dice, CustomRules::GOAL_LINES_RANGE),
        goal_seconds: zero_or_any(dice, CustomRules::GOAL_SECONDS_RANGE),
        garbage_per_minute: zero_or_any(dice, CustomRules::GARBAGE_PER_MINUTE_RANGE),
        hold: dice.pick(&[false, true]),
        ghost: dice.pick(&[false, true]),
        pentominoes: dice.pick(&[false, true]),
        cascade: dice.pick(&[false, true]),
        gravity: dice.pick(&gravities),
        rotation: dice.pick(&rotations),
        randomizer: dice.pick(&randomizers),
    }
}

/// Picks zero at least half of the time, because zero turns a rule off.
fn zero_or_any(dice: &mut Dice, range: RangeInclusive<u32>) -> u32 {
    dice.roll(2) * dice.roll(range.end() + 1)
}

/// A stack with a narrow gap under the spawn position, so that random presses clear lines.
fn random_board(dice: &mut Dice, mode: Mode) -> Board {
    let choices = ["GGGG..GGGG", "GGG...GGGG", "LLLL..JJJJ", "GGGG.GGGGG"];
    let mut rows: Vec<&str> = (0..10).map(|_| dice.pick(&choices)).collect();
    if mode == Mode::Dig {
        // Dig adds ten rows of its own.
        rows.truncate(2);
    }
    Board::from_text(&rows).unwrap()
}

/// A position with few colours in the stack and the queue, so that random presses make chains.
fn random_colours(dice: &mut Dice, set: &'static Set) -> ColourStart {
    let blocks = [
        Block::Loose(0),
        Block::Loose(1),
        Block::Loose(2),
        Block::Garbage,
    ];
    let mut grid = Grid::new(set);
    for cell in grid.cells().filter(|&(_, y)| y < 4) {
        grid.put(cell, dice.pick(&blocks));
    }
    let queue = (0..20 * set.blocks_a_piece())
        .map(|_| dice.roll(2) as u8)
        .collect();
    ColourStart { grid, queue }
}
