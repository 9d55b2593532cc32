use super::rubble;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::bot::Pilot;
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::ruleset::{Micros, MS};
use crate::game::setup::{Setup, Start};
use crate::game::Game;
use crate::rules::board::Board;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::randomizer::Dice;
use crate::rules::rotation::Rotation;
use crate::rules::scoring::Spin;

/// Taps the keys, one every `step_ms`, then hard drops. Returns where the piece locked.
fn follow_route(mut game: Game, keys: &[RouteStep], step_ms: u32) -> Placement {
    let mut buttons: Vec<Button> = keys.iter().map(|key| key.button()).collect();
    buttons.push(Button::HardDrop);
    let mut ms = 0;
    for button in buttons {
        ms += step_ms;
        game.press(ms, button);
        game.release(ms + 5, button);
    }
    assert_eq!(game.pieces(), 1, "{keys:?}");
    let lock = game.last_lock().unwrap();
    Placement::at(lock.location, lock.clear.spin)
}

#[test]
fn every_route_works_in_the_real_game_at_its_gravity() {
    let mut dice = Dice::new(3);
    let mut spins = 0;
    for round in 0..280 {
        let piece = if round % 2 == 0 {
            Piece::T
        } else {
            TETROMINOES[round % 7]
        };
        let start = Start {
            board: rubble(&mut dice, 16),
            queue: vec![piece],
            hold: None,
        };
        let level = 1 + dice.roll(20);
        let step_ms = 10 + dice.roll(140);
        let game = Game::from_setup(&Setup {
            start,
            level,
            handling: Pilot::HANDLING,
            ..Setup::new(Mode::Marathon, 0)
        });
        let dexterity = Dexterity::in_game(&game, RouteStep::TAPS, Micros::from(step_ms) * MS);
        let appeared = Pose::new(game.active().unwrap());
        let pose = appeared.after(game.board(), dexterity.press_time, dexterity.row_time);
        let routes = Routes::explore(game.board(), pose, dexterity);
        for target in routes.placements() {
            let keys = routes.keys_to(target.location(), target.spin).unwrap();
            let locked = follow_route(game.clone(), &keys, step_ms);
            assert_eq!(locked, target, "{level} {keys:?}");
            if target.spin != Spin::None {
                spins += 1;
            }
        }
    }
    assert!(spins > 50, "{spins}");
}

/// The route that shifts an O by `dx` in an empty well.
fn route_for_shift(keys: &'static [RouteStep], dx: i8) -> Vec<RouteStep> {
    let board = Board::default();
    let start = Pose::appearing(&board, Rotation::SRS, Piece::O).unwrap();
    let target = board.landing(start.location.moved(dx, 0));
    let routes = Routes::explore(&board, start, Dexterity::unhurried(keys));
    routes.keys_to(target, Spin::None).unwrap()
}

#[test]
fn routes_are_as_short_as_the_keys_allow() {
    use RouteStep::{FarLeft, FarRight, Left, Right};
    let with_auto_shift = &[Left, Right, FarLeft, FarRight];
    assert_eq!(route_for_shift(with_auto_shift, 0), []);
    assert_eq!(route_for_shift(with_auto_shift, -3), [FarLeft, Right]);
    assert_eq!(route_for_shift(RouteStep::TAPS, -3), [Left; 3]);
}
