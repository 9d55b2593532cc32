//! The opponent in Pairs, as the controller of one well.

mod plan;
#[cfg(test)]
mod tests;

use super::routes::RouteStep;
use crate::colour::piece::ColourPiece;
use crate::game::button::{Button, Input};
use crate::game::controller::Controller;
use crate::game::versus::Match;
use crate::game::Game;

/// A piece that has taken this many presses is dropped where it is.
const MOST_PRESSES: u8 = 8;

#[derive(Clone, Copy)]
struct PairsLevel {
    /// From a piece's appearing to the first press.
    think_ms: u32,
    step_ms: u32,
    /// The chain that it waits for.
    links: u32,
}

/// With the waits between pieces, their paces are those of the first three bots of Versus.
const LEVELS: [PairsLevel; 3] = [
    PairsLevel {
        think_ms: 1100,
        step_ms: 300,
        links: 2,
    },
    PairsLevel {
        think_ms: 860,
        step_ms: 200,
        links: 3,
    },
    PairsLevel {
        think_ms: 780,
        step_ms: 160,
        links: 4,
    },
];

/// What it is doing with the piece in play.
struct Course {
    /// The round, and the pieces locked in it so far.
    turn: (u32, u32),
    target: Option<ColourPiece>,
    /// On the match clock.
    next_press_ms: u32,
    presses: u8,
}

pub(crate) struct PairsBot {
    level: PairsLevel,
    player: u8,
    course: Option<Course>,
}

impl PairsBot {
    /// A number outside 1-3 counts as the nearest level.
    pub fn new(level: u8, player: u8) -> PairsBot {
        PairsBot {
            level: LEVELS[usize::from(level).clamp(1, LEVELS.len()) - 1],
            player,
            course: None,
        }
    }

    /// Plans once for each piece.
    fn course(
        &mut self,
        match_state: &Match,
        game: &Game,
        piece: ColourPiece,
    ) -> Option<&mut Course> {
        let turn = (match_state.round(), game.pieces());
        if self
            .course
            .as_ref()
            .is_none_or(|course| course.turn != turn)
        {
            let grid = game.colour_well()?.grid();
            self.course = Some(Course {
                turn,
                target: plan::choose(grid, piece, self.level.links, game.pending_rows()),
                next_press_ms: match_state.now_ms() + self.level.think_ms.min(time_to_think(game)),
                presses: 0,
            });
        }
        self.course.as_mut()
    }
}

/// As pieces fall faster, it starts before one has fallen three rows.
fn time_to_think(game: &Game) -> u32 {
    (3 * game.rules().gravity.row_time(game.level()) / 1000) as u32
}

/// The next key on the way to a target's facing and column, for any set. `None` once the piece is over it.
pub(crate) fn step_towards(piece: ColourPiece, target: ColourPiece) -> Option<RouteStep> {
    let facings = piece.set.facings.len() as u8;
    match (target.facing + facings - piece.facing) % facings {
        0 if target.x < piece.x => Some(RouteStep::Left),
        0 if target.x > piece.x => Some(RouteStep::Right),
        0 => None,
        turns if turns == facings - 1 => Some(RouteStep::Ccw),
        _ => Some(RouteStep::Cw),
    }
}

impl Controller for PairsBot {
    fn next_input(&mut self, match_state: &Match, until_ms: u32) -> Option<Input> {
        if match_state.end_ms().is_some() {
            return None;
        }
        let player = self.player;
        let now_ms = match_state.now_ms();
        // Each press is a tap.
        if let Some(button) = match_state.held(player.into()).buttons().next() {
            return Some(Input {
                ms: now_ms,
                player,
                button,
                pressed: false,
            });
        }
        if match_state.round_ended_ms().is_some() {
            return None;
        }

        let game = &match_state.games()[usize::from(player)];
        let piece = game.active_colours()?;
        let step_ms = self.level.step_ms;
        let course = self.course(match_state, game, piece)?;
        let ms = course.next_press_ms.max(now_ms);
        if ms > until_ms {
            return None;
        }
        course.next_press_ms = ms + step_ms;
        course.presses = course.presses.saturating_add(1);
        let button = match course.target {
            Some(target) if course.presses <= MOST_PRESSES => {
                step_towards(piece, target).map_or(Button::HardDrop, RouteStep::button)
            }
            _ => Button::HardDrop,
        };
        Some(Input {
            ms,
            player,
            button,
            pressed: true,
        })
    }
}
