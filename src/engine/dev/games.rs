//! Whole games played by the bot.

use crate::bot::{bot_for, Pilot};
use crate::game::custom::CustomRules;
use crate::game::mode::Mode;
use crate::game::mode_columns::Choice;
use crate::game::setup::Setup;
use crate::replay::recording::Recording;
use crate::replay::Replay;

const BOT_LEVEL: u8 = 6;
const FRAME_MS: u32 = 16;
const SLICES_PER_FRAME: usize = 4;
/// The date that the games are given, in seconds since 1970.
const DATE: u64 = 1_790_000_000;

/// A solo game played by the bot until it ends or reaches `until_ms`. `Mode::Custom` gives a game that never speeds up
/// or ends.
pub fn bot_game(mode: Mode, seed: u64, until_ms: u32) -> Replay {
    let mut setup = Setup {
        handling: Pilot::HANDLING,
        ..Setup::new(mode, seed)
    };
    if mode.offers(Choice::Rules) {
        setup = setup.with_custom(CustomRules {
            lines_per_level: 0,
            ..CustomRules::DEFAULT
        });
    }
    let mut recording = Recording::new(setup);
    let mut bot = bot_for(&recording.replay().setup, BOT_LEVEL, 0);
    while !recording.is_over() && recording.replay().end_ms < until_ms {
        let now_ms = until_ms.min(recording.replay().end_ms + FRAME_MS);
        for _ in 0..SLICES_PER_FRAME {
            bot.think(recording.match_state());
        }
        while let Some(input) = bot.next_input(recording.match_state(), now_ms) {
            recording.apply(input, &mut |_, _, _| {});
        }
        recording.advance_to(now_ms, &mut |_, _, _| {});
    }
    recording.finished(DATE)
}
