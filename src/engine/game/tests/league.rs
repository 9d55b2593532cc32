//! What League rules change: kicks, spins, attack, cancelling and the top of the well.

use super::*;
use crate::game::button::Input;
use crate::game::rule_book::RuleBook;
use crate::game::setup::ScriptedGarbage;
use crate::game::versus::Match;
use crate::rules::piece::Location;
use crate::rules::rotation::{Rotation, Turn};
use crate::rules::scoring::Spin;

fn league(queue: &str, board: &[&str]) -> Setup {
    Setup {
        rule_book: RuleBook::League,
        ..setup(Mode::Practice, queue, board)
    }
}

fn with_garbage(mut setup: Setup, rows: u32) -> Setup {
    setup.garbage.push(ScriptedGarbage {
        ms: 0,
        rows,
        hole: Some(9),
    });
    setup
}

#[test]
fn the_i_kicks_alike_on_both_sides() {
    let mut dice = crate::rules::randomizer::Dice::new(1);
    let mut kicked = 0;
    for _ in 0..500 {
        let mut board = Board::default();
        for _ in 0..14 {
            board.paint(dice.roll(10) as usize, dice.roll(6) as usize, 0);
        }
        let x = dice.roll(7) as i8;
        let flat = Location {
            piece: Piece::I,
            facing: 0,
            x,
            y: 0,
        };
        let cells = |board: &Board, from, turn| {
            Rotation::LEAGUE
                .turn(board, from, turn)
                .map(|(to, _)| to.sorted_cells())
        };
        let right = cells(&board, flat, Turn::Clockwise);
        let left = cells(
            &board.mirrored(),
            Location { x: 6 - x, ..flat },
            Turn::Counter,
        );
        let mirrored_left =
            left.map(|cells| Vec::from_iter(cells.into_iter().map(|(x, y)| (9 - x, y))));
        assert_eq!(right, mirrored_left);
        kicked += usize::from(right.is_some_and(|cells| cells[0].0 != x + 2));
    }
    assert!(kicked > 50);
}

#[test]
fn any_piece_that_cannot_move_after_its_turn_is_a_mini() {
    let board = ["GGGG..GGGG", "GGG..GGGGG"];
    let script = "cw left soft_drop cw hard_drop";
    let clear = |setup: &Setup| play(setup, script).last_lock().unwrap().clear;
    assert_eq!(
        (
            clear(&league("S", &board)).lines,
            clear(&league("S", &board)).spin
        ),
        (2, Spin::Mini)
    );
    assert_eq!(clear(&setup(Mode::Practice, "S", &board)).spin, Spin::None);
}

#[test]
fn quads_charge_a_surge_that_a_single_sends_as_three_attacks() {
    let mut game = Game::from_setup(&league("IIII", &[".LLLLLLLLL"; 13]));
    game.difficult_streak = 2;
    let mut attacks = Vec::new();
    for _ in 0..3 {
        run(&mut game, QUAD);
        attacks.push((game.last_lock().unwrap().attack, game.charged_surge()));
    }
    assert_eq!(attacks, [(5, 0), (6, 0), (7, 4)]);

    game.board = Board::from_text(&["L.........", "LLL....LLL"]).unwrap();
    game.clear_streak = 0;
    run(&mut game, "hard_drop");
    let lock = game.last_lock().unwrap();
    assert_eq!((lock.surge, game.charged_surge()), (4, 0));
    assert_eq!(Vec::from_iter(lock.sent_attacks.attacks()), [1, 1, 2]);
}

#[test]
fn a_perfect_clear_reaches_the_opponent_as_an_attack_of_its_own() {
    let mut duel = Match::new(&two_wells(league("I", &[QUAD_ROW; 4]), 1));
    for (ms, id) in (0..).zip(QUAD.split(' ')) {
        for pressed in [true, false] {
            let input = Input {
                ms,
                player: 0,
                button: button(id),
                pressed,
            };
            duel.apply(input, &mut |_, _, _| {});
        }
    }
    duel.advance_to(100, &mut |_, _, _| {});
    // The quad sends one more for clearing garbage.
    let pending = duel.games()[1].pending_attacks();
    assert_eq!(Vec::from_iter(pending), [(5, 338 * MS), (5, 338 * MS)]);
}

#[test]
fn an_early_attack_cancels_twice_its_size() {
    let board = [".LLLLLLLLL"; 5];
    let early = play(&with_garbage(league("I", &board), 9), QUAD);
    assert_eq!((early.pending_rows(), early.stats().sent), (1, 0));

    let mut late = Game::from_setup(&with_garbage(league("I", &board), 9));
    late.stats.pieces = 14;
    run(&mut late, QUAD);
    assert_eq!(late.pending_rows(), 5);
}

#[test]
fn locking_above_the_well_is_no_top_out() {
    let mut tall = league("OO", &["LLLLL....."; 20]);
    let script = "left left left left hard_drop";
    assert_eq!(play(&tall, script).outcome(), Outcome::Playing);
    tall.rule_book = RuleBook::Standard;
    assert_eq!(play(&tall, script).outcome(), Outcome::ToppedOut);
}

#[test]
fn after_a_clear_a_piece_is_lifted_out_of_the_stack() {
    let board = [
        ["...L......"; 3].as_slice(),
        &["LLLL..LLL."; 19],
        &["LLLL..LLLL"],
    ]
    .concat();
    let mut tall = league("OT", &board);
    let game = play(&tall, "hard_drop");
    assert_eq!((game.lines(), corner(&game)), (1, (3, 22)));
    tall.rule_book = RuleBook::Standard;
    assert_eq!(play(&tall, "hard_drop").outcome(), Outcome::ToppedOut);
}
