//! For tests, benchmarks and the tools in `scripts/tools`. A player's build leaves it out.

pub mod bot;
mod memory;
mod rig;
pub mod samples;
pub mod synthetic;

pub use memory::Memory;
pub use rig::Rig;

use crate::bot::Pilot;
use crate::game::custom::CustomRules;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::recording::Recording;
use crate::replay::Replay;

/// A solo game by the bot, until its end or `until_ms`. Custom stands for a game that never speeds up or ends.
pub fn bot_game(mode: Mode, seed: u64, until_ms: u32) -> Replay {
    let custom = if mode == Mode::Custom {
        CustomRules {
            lines_per_level: 0,
            ..CustomRules::DEFAULT
        }
    } else {
        CustomRules::DEFAULT
    };
    let mut recording = Recording::new(Setup {
        custom,
        handling: Pilot::HANDLING,
        ..Setup::new(mode, seed)
    });
    let mut pilot = Pilot::new(6);
    while !recording.is_over() && recording.replay().end_ms < until_ms {
        let now = until_ms.min(recording.replay().end_ms + 16);
        pilot.think(recording.match_state().game(), 2000);
        while let Some((ms, button, pressed)) =
            pilot.next_input(recording.match_state().game(), now)
        {
            recording.input(ms, 0, button, pressed, &mut |_, _, _| {});
        }
        recording.advance_to(now, &mut |_, _, _| {});
    }
    recording.finished(1_790_000_000)
}
