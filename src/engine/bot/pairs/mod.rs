//! The bot for the Pairs colour mode.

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
    /// The time from a piece's spawn to the first press.
    think_ms: u32,
    step_ms: u32,
    /// The length of chain that the bot builds before it fires.
    links: u32,
}

/// The three levels. Counting the waits between pieces, they play at the pace of the first three levels in Versus.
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

/// The bot's plan for the falling piece.
struct PiecePlan {
    /// Identifies the piece, by the round and the number of pieces locked in that round.
    turn: (u32, u32),
    target: Option<ColourPiece>,
    /// The time of the next press on the match clock.
    next_press_ms: u32,
    presses: u8,
}

pub struct PairsBot {
    level: PairsLevel,
    player: u8,
    plan: Option<PiecePlan>,
}

impl PairsBot {
    /// Creates a bot of `level`, which is clamped to 1-3.
    pub fn new(level: u8, player: u8) -> PairsBot {
        PairsBot {
            level: LEVELS[usize::from(level).clamp(1, LEVELS.len()) - 1],
            player,
            plan: None,
        }
    }

    /// The plan for the falling piece, which is made the first time that it is asked for.
    fn plan(
        &mut self,
        match_state: &Match,
        game: &Game,
        piece: ColourPiece,
    ) -> Option<&mut PiecePlan> {
        let turn = (match_state.round(), game.pieces());
        if self.plan.as_ref().is_none_or(|plan| plan.turn != turn) {
            let grid = game.colour_well()?.grid();
            self.plan = Some(PiecePlan {
                turn,
                target: plan::choose(grid, piece, self.level.links, game.pending_rows()),
                next_press_ms: match_state.now_ms() + self.level.think_ms.min(time_to_think(game)),
                presses: 0,
            });
        }
        self.plan.as_mut()
    }
}

/// The longest that the bot may think, which is the time that a piece takes to fall three rows.
fn time_to_think(game: &Game) -> u32 {
    (3 * game.rules().gravity.row_time(game.level()) / 1000) as u32
}

/// The next key that brings a colour piece towards the target's facing and column. Returns `None` once the piece is
/// above the target.
pub fn step_towards(piece: ColourPiece, target: ColourPiece) -> Option<RouteStep> {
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
        // Every press is a tap, so release any button that is down.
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
        let plan = self.plan(match_state, game, piece)?;
        let ms = plan.next_press_ms.max(now_ms);
        if ms > until_ms {
            return None;
        }
        plan.next_press_ms = ms + step_ms;
        plan.presses = plan.presses.saturating_add(1);
        let button = match plan.target {
            Some(target) if plan.presses <= MOST_PRESSES => {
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
