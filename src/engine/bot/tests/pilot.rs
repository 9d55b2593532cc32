use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::bot::Pilot;
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::rule_book::RuleBook;
use crate::game::setup::{ScriptedGarbage, Setup};
use crate::game::{Game, Outcome};
use crate::rules::piece::Piece;

const FRAME_MS: u32 = 16;

/// Plays frames until `pieces` have locked, and checks each against the placement that was chosen.
fn play(pilot: &mut Pilot, game: &mut Game, pieces: u32, nodes_a_frame: u32) {
    let mut chosen = None;
    while game.pieces() < pieces {
        let board = game.board();
        assert_eq!(game.outcome(), Outcome::Playing, "{:#?}", board.to_text());
        let until_ms = game.time_ms() + FRAME_MS;
        pilot.think(game, nodes_a_frame);
        while let Some((ms, button, pressed)) = pilot.next_input(game, until_ms) {
            if chosen.is_none() {
                chosen = pilot.target();
            }
            game.input(ms, button, pressed);
            if button == Button::HardDrop && pressed {
                let lock = game.last_lock().unwrap();
                let locked = Placement::at(lock.location, lock.clear.spin);
                assert_eq!(Some(locked), chosen.take());
            }
        }
        game.advance_to(until_ms);
    }
}

fn game_with_garbage(mode: Mode, seed: u64, gravity_level: u32) -> Game {
    Game::from_setup(&setup_with_garbage(mode, seed, gravity_level))
}

fn setup_with_garbage(mode: Mode, seed: u64, gravity_level: u32) -> Setup {
    let mut garbage = Vec::new();
    for attack in 1..6 {
        garbage.push(ScriptedGarbage {
            ms: attack * 7_000,
            rows: 1 + attack % 2,
            hole: None,
        });
    }
    Setup {
        level: gravity_level,
        garbage,
        handling: Pilot::HANDLING,
        ..Setup::new(mode, seed)
    }
}

#[test]
fn every_level_locks_what_it_chose_and_survives() {
    for level in 1..=8 {
        let mut game = game_with_garbage(Mode::Versus, level.into(), 1);
        play(&mut Pilot::new(level), &mut game, 60, 300);
    }
}

#[test]
fn under_league_it_spins_other_pieces_spends_a_surge_and_foresees_each_attack() {
    let mut game = Game::from_setup(&Setup {
        rule_book: RuleBook::League,
        ..setup_with_garbage(Mode::Versus, 1, 1)
    });
    let mut pilot = Pilot::new(7);
    let mut spins_of_other_pieces = 0;
    let mut surges = 0;
    for pieces in 1..=200 {
        while game.active().is_none() {
            game.advance_to(game.time_ms() + 1);
        }
        let before = Position::of(&game).unwrap().stack;
        play(&mut pilot, &mut game, pieces, 300);

        let lock = game.last_lock().unwrap();
        let mut after = before;
        let clear = after.play(Placement::at(lock.location, lock.clear.spin));
        assert_eq!(clear, lock.clear);
        assert_eq!(before.attack_on_the_way_to(&after, clear), lock.attack);
        if lock.location.piece != Piece::T && clear.lines < 4 && clear.is_difficult() {
            spins_of_other_pieces += 1;
        }
        surges += u32::from(lock.surge > 0);
    }
    assert!(spins_of_other_pieces > 0);
    assert!(surges > 0);
}

#[test]
fn it_plays_at_high_gravity() {
    for (level, gravity_level) in [(8, 20), (6, 12), (5, 15)] {
        let mut game = game_with_garbage(Mode::Ultra, 5, gravity_level);
        play(&mut Pilot::new(level), &mut game, 60, 500);
    }
}

#[test]
fn it_plays_with_no_time_to_think() {
    let mut game = game_with_garbage(Mode::Ultra, 5, 1);
    play(&mut Pilot::new(8), &mut game, 60, 0);
}

#[test]
fn it_copes_with_a_takeover_a_stopped_game_and_a_new_round() {
    let mut pilot = Pilot::new(5);
    let mut first_round = game_with_garbage(Mode::Versus, 1, 1);
    first_round.press(100, Button::Cw);
    first_round.press(2_500, Button::Left);
    play(&mut pilot, &mut first_round, 10, 300);

    // The game no longer takes inputs, as when the other player has topped out.
    let mut inputs = 0;
    for _ in 0..10 {
        if pilot.next_input(&first_round, u32::MAX).is_some() {
            inputs += 1;
        }
    }
    assert!(inputs <= 1);

    let mut second_round = game_with_garbage(Mode::Versus, 2, 1);
    play(&mut pilot, &mut second_round, 10, 300);
}
