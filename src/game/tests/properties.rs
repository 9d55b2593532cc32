use super::*;
use crate::game::event::Event;
use crate::game::versus::Match;
use crate::game::Outcome;

const SEEDS: u64 = 330;

fn blocks(board: &Board) -> u32 {
    board.rows().iter().map(|row| row.count_ones()).sum()
}

#[test]
fn no_piece_overlaps_the_stack_and_blocks_are_conserved() {
    let mut lines = 0;
    for seed in 0..SEEDS {
        let mut game = Game::from_setup(&random_setup(seed));
        let mut expected = blocks(game.board());
        for input in random_inputs(seed, 800, 1) {
            game.input(input.ms, input.button, input.pressed);
            for event in game.events() {
                match event {
                    Event::Locked(lock) => {
                        expected = expected + lock.location.cells().count() as u32 - 10 * lock.lines
                    }
                    Event::GarbageRose { rows } => expected += 9 * rows,
                    _ => {}
                }
            }
            assert!(
                game.active().is_none_or(|at| game.board().fits(at)),
                "seed {seed}"
            );
            assert_eq!(game.board().full_rows(), 0, "seed {seed}");
            assert!(
                game.outcome() != Outcome::Playing || blocks(game.board()) == expected,
                "seed {seed}"
            );
        }
        lines += game.lines();
    }
    assert!(
        lines > 100,
        "the games must clear lines to show anything: {lines}"
    );
}

#[test]
fn the_size_of_time_steps_changes_nothing() {
    for seed in 0..SEEDS {
        let setup = random_setup(seed);
        let inputs = random_inputs(seed, 400, 1 + usize::from(setup.opponent.is_some()));
        let endings = [1, 7, 33, u32::MAX].map(|step: u32| {
            let (mut played, mut events) = (Match::new(&setup), [Vec::new(), Vec::new()]);
            let listener = &mut |player: usize, _: &Game, event| events[player].push(event);
            for &input in &inputs {
                while played.now_ms().saturating_add(step) < input.ms {
                    played.advance_to(played.now_ms() + step, listener);
                }
                played.apply(input, listener);
            }
            (crate::replay::summary::summary(&played), events)
        });
        assert!(
            endings.iter().all(|ending| *ending == endings[0]),
            "seed {seed}"
        );
    }
}
