//! The levels in real rounds of Versus, buttons and gravity included.

use crate::bot::Pilot;
use crate::game::button::Input;
use crate::game::mode::Mode;
use crate::game::setup::{Opponent, Setup};
use crate::game::versus::Match;

const FRAME_MS: u32 = 16;

/// How one round went.
pub struct Round {
    /// The seat that won. `None` for a draw, and when time ran out.
    pub winner: Option<usize>,
    /// The round's length.
    pub time_ms: u32,
    /// Each seat's attack, before cancelling.
    pub attack: [u32; 2],
    /// Each seat's pieces.
    pub pieces: [u32; 2],
}

/// Plays two levels, or one alone, for at most `limit_ms`. Each pilot may search `nodes` in each frame of 16 ms.
pub fn level_round(levels: &[u8], seed: u64, nodes: u32, limit_ms: u32) -> Round {
    let opponent = levels.get(1).map(|&level| Opponent {
        bot_level: Some(level),
        handling: Pilot::HANDLING,
        first_to: 1,
    });
    let mut versus = Match::new(&Setup {
        handling: Pilot::HANDLING,
        opponent,
        ..Setup::new(Mode::Versus, seed)
    });
    let mut pilots: Vec<_> = levels.iter().copied().map(Pilot::new).collect();
    while versus.round_ended_ms().is_none() && versus.now_ms() < limit_ms {
        for (pilot, game) in pilots.iter_mut().zip(versus.games()) {
            pilot.think(game, nodes);
        }
        let frame_start = versus.now_ms();
        for until in frame_start + 1..=frame_start + FRAME_MS {
            for (player, pilot) in pilots.iter_mut().enumerate() {
                while let Some((ms, button, pressed)) =
                    pilot.next_input(&versus.games()[player], until)
                {
                    versus.apply(
                        Input {
                            ms,
                            player: player as u8,
                            button,
                            pressed,
                        },
                        &mut |_, _, _| {},
                    );
                }
            }
        }
        versus.advance_to(frame_start + FRAME_MS, &mut |_, _, _| {});
    }
    let totals = [0, 1].map(|player| {
        if player < levels.len() {
            versus.totals(player)
        } else {
            Default::default()
        }
    });
    Round {
        winner: versus.round_winner(),
        time_ms: totals[0].time_ms,
        attack: totals.map(|totals| totals.attack),
        pieces: totals.map(|totals| totals.pieces),
    }
}
