//! Plays the bot's levels in real rounds of Versus, with buttons and gravity.

use crate::bot::{Bot, Pilot};
use crate::game::controller::Controller;
use crate::game::mode::Mode;
use crate::game::setup::{Opponent, Setup};
use crate::game::versus::Match;

const FRAME_MS: u32 = 16;

/// How one round went. A level that plays alone is the first player.
pub struct RoundResult {
    /// The player that won, or `None` for a draw or if time ran out.
    pub winner: Option<usize>,
    /// The round's length.
    pub time_ms: u32,
    /// The first player's attack, before cancelling.
    pub attack: u32,
    /// The first player's pieces.
    pub pieces: u32,
}

/// Plays two levels, or one alone, for at most `limit_ms`. Each bot may search `nodes` in each frame of 16 ms.
pub fn level_round(levels: &[u8], seed: u64, nodes: u32, limit_ms: u32) -> RoundResult {
    let opponent = levels.get(1).map(|&level| Opponent {
        bot_level: Some(level),
        bot_speed: Opponent::USUAL_SPEED,
        handling: Pilot::HANDLING,
        first_to: 1,
    });
    let mut versus = Match::new(&Setup {
        handling: Pilot::HANDLING,
        opponent,
        ..Setup::new(Mode::Versus, seed)
    });
    let mut bots = Vec::new();
    for (player, &level) in levels.iter().enumerate() {
        bots.push(Bot::new(level, player as u8).with_nodes_per_slice(nodes));
    }
    while versus.round_ended_ms().is_none() && versus.now_ms() < limit_ms {
        play_frame(&mut versus, &mut bots);
    }
    let totals = versus.totals(0);
    RoundResult {
        winner: versus.round_winner(),
        time_ms: totals.time_ms,
        attack: totals.attack,
        pieces: totals.pieces,
    }
}

fn play_frame(versus: &mut Match, bots: &mut [Bot]) {
    for bot in bots.iter_mut() {
        bot.think(versus);
    }
    // One millisecond at a time, so that the bots' presses come in order.
    let end_ms = versus.now_ms() + FRAME_MS;
    for ms in versus.now_ms() + 1..=end_ms {
        for bot in bots.iter_mut() {
            while let Some(input) = bot.next_input(versus, ms) {
                versus.apply(input, &mut |_, _, _| {});
            }
        }
    }
    versus.advance_to(end_ms, &mut |_, _, _| {});
}
