//! Working out the presses that play a solution, one at a time for a guided try or all together for a demonstration.

use super::problem::Problem;
use crate::bot::pairs::step_towards;
use crate::bot::routes::{Dexterity, Pose, RouteStep, Routes};
use crate::bot::shape::Placement;
use crate::game::button::{Button, Input};
use crate::game::Game;
use crate::replay::recording::Recording;
use crate::replay::Replay;

/// While a key is held, check this often whether the piece has stopped.
const CHECK_INTERVAL_MS: u32 = 50;
/// A key is held for at most this long, which is enough for any piece to reach a wall or the floor.
const LONGEST_HOLD_MS: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Hold,
    Steer(RouteStep),
    HardDrop,
}

impl Press {
    pub fn button(self) -> Button {
        match self {
            Press::Hold => Button::Hold,
            Press::Steer(key) => key.button(),
            Press::HardDrop => Button::HardDrop,
        }
    }

    /// Whether the key stays down until the piece stops.
    pub fn is_held(self) -> bool {
        matches!(
            self,
            Press::Steer(RouteStep::FarLeft | RouteStep::FarRight | RouteStep::ToFloor)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shifting {
    /// A tap for each column, which is the simplest to follow.
    Taps,
    /// A held shift wherever it saves a press.
    Finesse,
}

#[derive(Clone, Copy)]
pub struct Pace {
    /// How long a tapped key is down. It must be shorter than the auto-shift delay.
    pub tap_ms: u32,
    pub rest_ms: u32,
}

/// The first press on the way to `target`, or `None` if the piece can no longer get there.
///
/// It never uses a half turn or a partial soft drop, so that a player on any device can follow it.
pub fn next_press(game: &Game, target: Placement, shifting: Shifting) -> Option<Press> {
    let location = game.active()?;
    if location.piece != target.piece {
        let other = game.held_piece().or(game.next_pieces().next());
        return (game.can_hold() && other == Some(target.piece)).then_some(Press::Hold);
    }
    let start = Pose {
        spin: game.spin(),
        ..Pose::new(location)
    };
    let without_soft_drop = match shifting {
        Shifting::Taps => RouteStep::DROP_TAPS,
        Shifting::Finesse => RouteStep::FINESSE,
    };
    for keys in [without_soft_drop, RouteStep::TAPS] {
        let dexterity = Dexterity::unhurried(keys).under(game.rules().rotation);
        let routes = Routes::explore(game.board(), start, dexterity);
        if let Some(route) = routes.keys_to(target.location(), target.spin) {
            return Some(
                route
                    .first()
                    .map_or(Press::HardDrop, |&key| Press::Steer(key)),
            );
        }
    }
    None
}

impl Problem {
    /// The first press on the way to the solution's place for the falling piece.
    pub fn next_press(&self, game: &Game, shifting: Shifting) -> Option<Press> {
        let played = game.pieces() as usize;
        match game.active_colours() {
            Some(piece) => {
                let step = step_towards(piece, *self.colour_solution.get(played)?);
                Some(step.map_or(Press::HardDrop, Press::Steer))
            }
            None => next_press(game, *self.solution.get(played)?, shifting),
        }
    }
}

/// A game that plays the whole solution, under the handling of the problem's setup.
pub fn demonstration(problem: &Problem, shifting: Shifting, pace: Pace) -> Option<Replay> {
    let mut player = Demonstrator {
        recording: problem.begin(problem.setup.handling),
        pace,
    };
    let moves = problem.solution.len() + problem.colour_solution.len();
    loop {
        player.wait(pace.rest_ms);
        let game = player.game();
        // A colour well keeps its next piece back until all has settled.
        if game.delay_ends_at().is_some() {
            continue;
        }
        if game.pieces() as usize == moves {
            break;
        }
        player.play(problem.next_press(game, shifting)?);
    }
    Some(player.recording.replay().clone())
}

struct Demonstrator {
    recording: Recording,
    pace: Pace,
}

impl Demonstrator {
    fn game(&self) -> &Game {
        self.recording.match_state().game()
    }

    fn play(&mut self, press: Press) {
        self.set(press.button(), true);
        self.wait(self.pace.tap_ms);
        for _ in 0..LONGEST_HOLD_MS / CHECK_INTERVAL_MS {
            if !press.is_held() || self.has_stopped(press.button()) {
                break;
            }
            self.wait(CHECK_INTERVAL_MS);
        }
        self.set(press.button(), false);
    }

    fn has_stopped(&self, button: Button) -> bool {
        let Some(location) = self.game().active() else {
            return true;
        };
        let further = match button {
            Button::Left => location.moved(-1, 0),
            Button::Right => location.moved(1, 0),
            _ => location.moved(0, -1),
        };
        !self.game().board().fits(further)
    }

    fn set(&mut self, button: Button, pressed: bool) {
        let input = Input {
            ms: self.recording.replay().end_ms,
            player: 0,
            button,
            pressed,
        };
        self.recording.apply(input, &mut |_, _, _| {});
    }

    fn wait(&mut self, ms: u32) {
        let until_ms = self.recording.replay().end_ms + ms;
        self.recording.advance_to(until_ms, &mut |_, _, _| {});
    }
}
