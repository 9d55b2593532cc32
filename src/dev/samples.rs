//! Replays in the forms that benchmarks and the demo recording need.

use crate::app::platform::KeyCode;
use crate::replay::playback::Playback;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::review::Review;

pub fn as_file(replay: &Replay) -> String {
    replay.to_file()
}

/// What follows the `#`.
pub fn as_link(replay: &Replay) -> String {
    replay.to_fragment()
}

/// The default keys that play it: the time, the key and whether it goes down.
pub fn as_keys(replay: &Replay) -> Vec<(u32, KeyCode, bool)> {
    use KeyCode::*;
    let keys = [Left, Right, Down, Space, X, Z, Q, C];
    replay
        .inputs
        .iter()
        .map(|input| (input.ms, keys[input.button as usize], input.pressed))
        .collect()
}

/// The game as it stood at `end_ms`.
pub fn cut_at(replay: &Replay, end_ms: u32) -> Replay {
    Recording::resume(Replay {
        end_ms,
        ..replay.clone()
    })
    .finished(replay.date.unwrap_or(0))
}

/// The game up to the lock of this many pieces.
pub fn cut_after(replay: &Replay, pieces: usize) -> Option<Replay> {
    Some(cut_at(
        replay,
        Playback::new(replay.clone())
            .milestones()
            .get(pieces.checked_sub(1)?)?
            .ms,
    ))
}

/// Seeks as the viewer does, and returns the pieces locked by then.
pub fn seeker(replay: Replay) -> impl FnMut(u32) -> u32 {
    let mut playback = Playback::new(replay);
    move |ms| {
        playback.seek(ms);
        playback.match_state().game().pieces()
    }
}

/// Reviews a whole game, and returns how many moves were graded.
pub fn review(replay: &Replay) -> usize {
    Review::new(replay).map_or(0, |mut review| {
        while review.work(1000) {}
        review.progress().0
    })
}
