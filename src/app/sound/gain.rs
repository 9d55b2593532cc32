//! Fixes each sound's gain as it starts, from the room that the others leave. So the mix can't clip,
//! and needs no limiter to distort it.

use super::score::Sound;
use super::synth::{self, Clip};

/// The sum of all sounds stays below this.
pub(super) const CEILING: f32 = 0.95;
/// No sound takes more of the free room than this, so the next can still be heard.
const ROOM_SHARE: f32 = 0.6;
/// A sound that would get no more gain than this is left out.
const INAUDIBLE_GAIN: f32 = 0.02;
/// The same sound again this soon would only be louder, as when a piece crosses the well in one frame.
const SHORTEST_REPEAT_MS: f64 = 24.0;
/// How much later than it was asked for a sound may have started.
const START_SLACK_MS: f64 = 40.0;

struct PlannedVoice {
    clip_index: usize,
    started_ms: f64,
    gain: f32,
}

impl PlannedVoice {
    /// The highest level that it may still reach.
    fn level(&self, clips: &[(Sound, Clip)], now_ms: f64) -> f32 {
        let (_, clip) = &clips[self.clip_index];
        clip.peak_after(now_ms - self.started_ms - START_SLACK_MS) * self.gain
    }
}

#[derive(Default)]
pub(super) struct GainPlanner {
    /// Every sound that has been made so far.
    clips: Vec<(Sound, Clip)>,
    playing: Vec<PlannedVoice>,
}

impl GainPlanner {
    /// The clip to play now and its gain, or `None` if the sound should be left out.
    pub fn start(&mut self, sound: Sound, now_ms: f64) -> Option<(&Clip, f32)> {
        let clip_index = self.find_or_make_clip(sound.in_range());
        let level = |playing: &PlannedVoice| playing.level(&self.clips, now_ms);
        self.playing.retain(|playing| level(playing) > 0.0);

        let is_repeat = self.playing.iter().any(|playing| {
            playing.clip_index == clip_index && now_ms - playing.started_ms < SHORTEST_REPEAT_MS
        });
        if is_repeat {
            return None;
        }

        let (_, clip) = &self.clips[clip_index];
        let taken: f32 = self.playing.iter().map(level).sum();
        let room = (CEILING - taken) * ROOM_SHARE;
        let gain = (room / clip.peak_after(0.0)).min(1.0);
        if gain <= INAUDIBLE_GAIN {
            return None;
        }
        self.playing.push(PlannedVoice {
            clip_index,
            started_ms: now_ms,
            gain,
        });
        Some((clip, gain))
    }

    fn find_or_make_clip(&mut self, sound: Sound) -> usize {
        if let Some(index) = self.clips.iter().position(|(made, _)| *made == sound) {
            return index;
        }
        self.clips.push((sound, synth::render(&sound.notes())));
        self.clips.len() - 1
    }
}
