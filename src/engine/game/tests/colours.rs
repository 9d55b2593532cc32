//! Tests of the colour modes' timing, turning and garbage.

use super::*;
use crate::colour::grid::Grid;
use crate::colour::notation::read_queue;
use crate::colour::well::ColourStart;
use crate::game::button::Input;
use crate::game::setup::ScriptedGarbage;
use crate::game::versus::Match;

fn colours(mode: Mode, queue: &str, board: &[&str]) -> Setup {
    let set = mode.row().rules.colour.unwrap();
    let start = ColourStart {
        grid: Grid::from_text(set, board).unwrap(),
        queue: read_queue(set, queue).unwrap(),
    };
    Setup {
        colour_start: Some(Box::new(start)),
        handling: BRISK,
        ..Setup::new(mode, 0)
    }
}

fn board(game: &Game) -> Vec<String> {
    game.colour_well().unwrap().grid().to_text()
}

fn garbage_blocks(game: &Game) -> usize {
    board(game).concat().matches('#').count()
}

const TWO_CHAIN: [&str; 3] = ["12....", "12....", "12...."];

#[test]
fn a_chain_pops_link_by_link_and_holds_the_next_piece_back() {
    let mut game = play(
        &colours(Mode::Pairs, "12", &TWO_CHAIN),
        "left left hard_drop",
    );
    let dropped = game.score();
    run(&mut game, "399");
    assert_eq!(game.score(), dropped);
    run(&mut game, "400");
    assert_eq!((game.score() - dropped, game.lines()), (40, 4));
    run(&mut game, "1000");
    assert!(game.in_play().is_none());
    run(&mut game, "1500");
    assert_eq!(
        (game.score() - dropped, game.stats().best_chain),
        (40 + 320, 2)
    );
    assert!(game.in_play().is_some() && board(&game).is_empty());
}

#[test]
fn a_turn_pressed_during_a_chain_turns_the_next_piece() {
    let game = play(
        &colours(Mode::Pairs, "12 34", &TWO_CHAIN),
        "left left hard_drop 100 cw 1500",
    );
    assert_eq!(game.active_colours().unwrap().facing, 1);
}

#[test]
fn a_pair_falls_apart_and_a_capsule_does_not() {
    let pair = play(
        &colours(Mode::Pairs, "12", &["..3...", "..4..."]),
        "cw hard_drop 900",
    );
    assert_eq!(board(&pair), ["..1...", "..3...", "..42.."]);
    let capsule = play(
        &colours(Mode::Capsules, "12", &["...c....", "........"]),
        "hard_drop 900",
    );
    assert_eq!(board(&capsule), ["...12...", "...c....", "........"]);
}

#[test]
fn a_half_falls_once_its_other_half_pops() {
    let game = play(
        &colours(Mode::Capsules, "12", &["...a....", "...a....", "...a...."]),
        "hard_drop 2000",
    );
    assert_eq!(board(&game), ["....2..."]);
}

#[test]
fn a_turn_cycles_jewels_downwards() {
    let after = |script| {
        board(&play(&colours(Mode::Jewels, "123", &[]), script))
            .concat()
            .replace('.', "")
    };
    assert_eq!(
        [
            after("hard_drop"),
            after("cw hard_drop"),
            after("ccw hard_drop")
        ],
        ["321", "132", "213"]
    );
}

#[test]
fn a_pair_is_pushed_off_a_wall_and_flips_in_a_shaft() {
    let at_wall = play(&colours(Mode::Pairs, "12", &[]), "left left ccw hard_drop");
    assert_eq!(board(&at_wall), ["21...."]);
    let in_shaft = play(
        &colours(Mode::Pairs, "12", &[".#.#..", ".#.#..", ".#.#.."]),
        "+soft_drop cw hard_drop",
    );
    assert_eq!(board(&in_shaft), [".#.#..", ".#1#..", ".#2#.."]);
}

#[test]
fn pairs_ends_when_the_third_column_is_full_and_no_other() {
    let column = |row: &'static str| play(&colours(Mode::Pairs, "", &[row; 12]), "").outcome();
    assert_eq!(
        [column("..#..."), column("##.###")],
        [Outcome::ToppedOut, Outcome::Playing]
    );
}

#[test]
fn at_most_30_garbage_blocks_fall_after_a_lock() {
    let mut setup = colours(Mode::Pairs, "12 34", &[]);
    setup.garbage.push(ScriptedGarbage {
        ms: 0,
        rows: 6,
        hole: None,
    });
    let mut game = play(&setup, "500 left left hard_drop 2000");
    assert_eq!((garbage_blocks(&game), game.pending_rows()), (30, 6));
    run(&mut game, "hard_drop 4000");
    assert_eq!((garbage_blocks(&game), game.pending_rows()), (36, 0));
}

#[test]
fn each_70_points_of_a_chain_cancels_or_sends_a_block() {
    let mut match_state = Match::new(&two_wells(colours(Mode::PairsDuel, "12", &TWO_CHAIN), 1));
    let mut chain = |player, ms| {
        for button in [Button::Left, Button::Left, Button::HardDrop] {
            for pressed in [true, false] {
                match_state.apply(
                    Input {
                        ms,
                        player,
                        button,
                        pressed,
                    },
                    &mut |_, _, _| {},
                );
            }
        }
        match_state.advance_to(ms + 2000, &mut |_, _, _| {});
        [0, 1].map(|well| match_state.games()[well].pending_rows())
    };
    // The chain scores 360 points, which sends five blocks.
    assert_eq!(chain(0, 0), [0, 5]);
    assert_eq!(chain(1, 2000), [0, 0]);
}

#[test]
fn clearing_the_targets_deals_the_next_levels() {
    let games = (0..20).map(|seed| crate::dev::bot_game(Mode::Capsules, seed, 120_000));
    let mut levels_cleared = 0;
    for replay in games {
        let mut cursor = crate::replay::playback::Cursor::new(&replay);
        cursor.advance_to(&replay, replay.end_ms, &mut |_, game, event| {
            if let crate::game::event::Event::LevelUp(level) = event {
                let grid = game.colour_well().unwrap().grid();
                assert_eq!((game.level(), grid.targets()), (level, 4 * (level + 1)));
                assert!(grid.blocks().count() as u32 <= grid.targets() + 2);
                levels_cleared += 1;
            }
        });
        if levels_cleared > 0 {
            return;
        }
    }
    panic!("no game cleared a level");
}
