//! Properties that must hold in any game, checked on random games.

use super::*;
use crate::colour::grid::Grid;
use crate::game::button::Input;
use crate::game::event::{ColourEvent, Event};
use crate::game::in_play::InPlay;
use crate::game::stats::Stats;
use crate::game::versus::{Match, Totals};
use crate::rules::board::WIDTH;

use std::collections::HashMap;

const SEEDS: u64 = 540;

fn blocks(game: &Game) -> u32 {
    match game.colour_well() {
        Some(well) => well.grid().blocks().count() as u32,
        None => game.board().rows().iter().map(|row| row.count_ones()).sum(),
    }
}

fn blocks_after(event: &Event, before: u32) -> u32 {
    let width = WIDTH as u32;
    match event {
        Event::Locked(lock) => before + lock.location.cells().count() as u32 - width * lock.lines,
        Event::GarbageRose { rows } => before + (width - 1) * rows,
        Event::WellEmptied => 0,
        Event::Colour(ColourEvent::Locked { piece, .. }) => before + piece.cells().count() as u32,
        Event::Colour(ColourEvent::Popped { blocks, .. }) => before - blocks,
        Event::Colour(ColourEvent::GarbageFell { blocks }) => before + blocks,
        _ => before,
    }
}

#[test]
fn no_piece_overlaps_the_stack_and_blocks_are_conserved() {
    let mut lines = HashMap::new();
    for seed in 0..SEEDS {
        let mut game = Game::from_setup(&random_setup(seed));
        let mut expected = blocks(&game);
        for input in random_inputs(seed, 800, 1) {
            game.input(input.ms, input.button, input.pressed);
            for event in game.events() {
                expected = blocks_after(event, expected);
            }
            if let Some(piece) = game.in_play() {
                assert!(game.fits(piece), "seed {seed}");
            }
            assert_eq!(game.board().full_rows(), 0, "seed {seed}");
            // Blocks that a top-out pushes over the top vanish.
            if game.outcome() == Outcome::Playing {
                assert_eq!(blocks(&game), expected, "seed {seed}");
            }
        }
        *lines.entry(random_setup(seed).mode).or_insert(0) += game.lines();
    }
    for mode in Mode::all() {
        assert!(
            lines[&mode] > 0,
            "{mode:?} must clear something to show anything"
        );
    }
}

/// The events and the final state of one well, for comparing two runs.
#[derive(PartialEq)]
struct WellHistory {
    events: Vec<Event>,
    match_outcome: Outcome,
    totals: Totals,
    stats: Stats,
    score: u64,
    level: u32,
    pending_rows: u32,
    board: Board,
    colours: Option<Grid>,
    active: Option<InPlay>,
    hold: Option<Piece>,
    next: Vec<Piece>,
}

fn play_in_steps(setup: &Setup, inputs: &[Input], step_ms: u32) -> Vec<WellHistory> {
    let mut match_state = Match::new(setup);
    let mut events = vec![Vec::new(); match_state.games().len()];
    let listener = &mut |player: usize, _: &Game, event| events[player].push(event);
    for &input in inputs {
        while match_state.now_ms().saturating_add(step_ms) < input.ms {
            match_state.advance_to(match_state.now_ms() + step_ms, listener);
        }
        match_state.apply(input, listener);
    }

    let mut histories = Vec::new();
    for (player, events) in events.into_iter().enumerate() {
        let game = match_state.final_game(player);
        histories.push(WellHistory {
            events,
            match_outcome: match_state.outcome(),
            totals: match_state.totals(player),
            stats: *game.stats(),
            score: game.score(),
            level: game.level(),
            pending_rows: game.pending_rows(),
            board: game.board().clone(),
            colours: game.colour_well().map(|well| *well.grid()),
            active: game.in_play(),
            hold: game.held_piece(),
            next: game.next_pieces().collect(),
        });
    }
    histories
}

#[test]
fn the_size_of_time_steps_changes_nothing() {
    for seed in 0..SEEDS {
        let setup = random_setup(seed);
        let players = if setup.opponent.is_some() { 2 } else { 1 };
        let inputs = random_inputs(seed, 400, players);
        let expected = play_in_steps(&setup, &inputs, 1);
        for step_ms in [7, 33, u32::MAX] {
            let histories = play_in_steps(&setup, &inputs, step_ms);
            assert!(histories == expected, "seed {seed}, steps of {step_ms} ms");
        }
    }
}
