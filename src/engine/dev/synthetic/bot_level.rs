//! Games played by each level of the bot, whose order of strength is known.

use crate::bot::Pilot;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::recording::Recording;
use crate::replay::Replay;

/// How far the clock moves when the bot has nothing to press.
const STEP_MS: u32 = 20;

/// The bot at one of its levels, alone in a Versus well.
pub fn at_level(level: u8, seed: u64, pieces: u32) -> Replay {
    played_by_bot(Setup::new(Mode::Versus, seed), level, pieces)
}

pub fn played_by_bot(setup: Setup, level: u8, pieces: u32) -> Replay {
    let mut recording = Recording::new(Setup {
        handling: Pilot::HANDLING,
        ..setup
    });
    let mut pilot = Pilot::new(level);
    while recording.match_state().game().pieces() < pieces && !recording.is_over() {
        let game = recording.match_state().game();
        while pilot.think(game, u32::MAX) {}
        let until_ms = game.time_ms() + STEP_MS;
        match pilot.next_input(game, until_ms) {
            Some((ms, button, pressed)) => {
                recording.input(ms, 0, button, pressed, &mut |_, _, _| {});
            }
            None => recording.advance_to(until_ms, &mut |_, _, _| {}),
        }
    }
    recording.replay().clone()
}
