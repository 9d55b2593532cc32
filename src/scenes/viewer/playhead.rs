//! A replay's playhead: its place, its speed, and whether it runs.

use crate::context::Context;
use crate::scenes::sound_cues::SoundCues;
use crate::view::match_view::MatchView;
use engine::game::button::Button;
use engine::game::versus::Match;
use engine::replay::playback::{Milestone, Playback};
use engine::replay::Replay;

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const TRUE_SPEED: usize = 2;
/// Above this speed the sounds would be only noise, so they are muted.
const FASTEST_WITH_SOUND: f64 = 2.0;
/// After a longer frame the replay goes on from where it was, and doesn't catch up.
const LONGEST_STEP_MS: f64 = 250.0;
/// The replay runs on this long after its end, so that the last effects can finish.
const AFTERMATH_MS: f64 = 1000.0;
/// A key stays lit this long, or a quick tap would fall between two frames.
const KEY_GLOW_MS: u32 = 90;
/// A file may hold any number of inputs at one time, and a frame looks at only this many.
const MOST_RECENT_INPUTS: usize = 64;

pub(super) struct Playhead {
    playback: Playback,
    pub view: MatchView,
    sounds: SoundCues,
    /// The position in the replay, which runs a little past the end.
    position_ms: f64,
    /// An index into `SPEEDS`.
    speed_index: usize,
    pub is_running: bool,
    /// When the playhead last advanced, or `None` if it didn't in the previous frame.
    last_frame_ms: Option<f64>,
}

impl Playhead {
    pub fn new(replay: Replay, best: String) -> Playhead {
        Playhead {
            sounds: SoundCues::new(&replay.setup, 0),
            playback: Playback::new(replay),
            view: MatchView::new(best),
            position_ms: 0.0,
            speed_index: TRUE_SPEED,
            is_running: true,
            last_frame_ms: None,
        }
    }

    pub fn replay(&self) -> &Replay {
        self.playback.replay()
    }

    pub fn match_state(&self) -> &Match {
        self.playback.match_state()
    }

    pub fn locks(&self) -> &[Milestone] {
        self.playback.milestones()
    }

    pub fn now_ms(&self) -> u32 {
        self.playback.now_ms()
    }

    pub fn end_ms(&self) -> u32 {
        self.replay().end_ms
    }

    /// How far it has run past the end.
    pub fn overtime_ms(&self) -> u32 {
        (self.position_ms as u32).saturating_sub(self.end_ms())
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed_index]
    }

    pub fn slow_down(&mut self) {
        self.speed_index = self.speed_index.saturating_sub(1);
    }

    pub fn speed_up(&mut self) {
        self.speed_index = (self.speed_index + 1).min(SPEEDS.len() - 1);
    }

    /// Steps to the next speed, wrapping from the fastest to the slowest.
    pub fn cycle_speed(&mut self) {
        self.speed_index = (self.speed_index + 1) % SPEEDS.len();
    }

    /// At the end, playing starts again from the beginning.
    pub fn play_or_pause(&mut self) {
        if !self.is_running && self.now_ms() == self.end_ms() {
            self.seek(0);
        }
        self.is_running = !self.is_running;
    }

    pub fn seek(&mut self, ms: u32) {
        self.playback.seek(ms);
        self.position_ms = self.now_ms().into();
        self.view.clear_effects();
        self.sounds = SoundCues::new(&self.replay().setup, self.view.own_well);
    }

    pub fn stop_at_next_lock(&mut self) {
        let mut lock_times = self.playback.milestones().iter().map(|lock| lock.ms);
        let next = lock_times.find(|&ms| ms > self.now_ms());
        self.seek(next.unwrap_or(self.end_ms()));
        self.is_running = false;
    }

    pub fn stop_at_previous_lock(&mut self) {
        let mut lock_times = self.playback.milestones().iter().map(|lock| lock.ms);
        let previous = lock_times.rfind(|&ms| ms < self.now_ms());
        self.seek(previous.unwrap_or(0));
        self.is_running = false;
    }

    /// Makes the playhead ignore the time that passes until the next `advance`.
    pub fn suspend(&mut self) {
        self.last_frame_ms = None;
    }

    pub fn advance(&mut self, context: &mut Context) {
        if !self.is_running {
            self.suspend();
            return;
        }
        if let Some(last_frame_ms) = self.last_frame_ms {
            let passed_ms = (context.now_ms - last_frame_ms).min(LONGEST_STEP_MS);
            self.position_ms += passed_ms * self.speed();
        }
        self.last_frame_ms = Some(context.now_ms);
        let has_sound = self.speed() <= FASTEST_WITH_SOUND;
        self.playback
            .advance_to(self.position_ms as u32, &mut |player, game, event| {
                self.view.on_event(player, game, event);
                if has_sound {
                    self.sounds.on_event(context, player, game, event);
                }
            });
        self.is_running = self.position_ms < f64::from(self.end_ms()) + AFTERMATH_MS;
        context.needs_another_frame = true;
    }

    /// Whether the first player holds this button, or has just pressed it.
    pub fn is_lit(&self, button: Button) -> bool {
        if self.match_state().held(0).has(button) {
            return true;
        }
        let now_ms = self.now_ms();
        let inputs = &self.replay().inputs;
        let past = &inputs[..inputs.partition_point(|input| input.ms <= now_ms)];
        past.iter()
            .rev()
            .take(MOST_RECENT_INPUTS)
            .take_while(|input| input.ms + KEY_GLOW_MS > now_ms)
            .any(|input| input.player == 0 && input.button == button && input.pressed)
    }
}
