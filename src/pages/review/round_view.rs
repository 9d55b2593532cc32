//! One moment of a round, with both wells as they stood.

use engine::game::versus::Match;
use engine::replay::playback::Playback;
use engine::replay::Replay;
use engine::review::round_log::LoggedRound;
use engine::review::story::Story;
use engine::review::Review;

pub(super) struct RoundView {
    playback: Playback,
    /// Whether the player has chosen the moment. Until then it follows the story.
    is_chosen: bool,
    /// The rounds whose end the player has played again and survived.
    pub survived: Vec<usize>,
}

impl RoundView {
    pub fn new(replay: &Replay) -> RoundView {
        RoundView {
            playback: Playback::new(replay.clone()),
            is_chosen: false,
            survived: Vec::new(),
        }
    }

    pub fn match_state(&self) -> &Match {
        self.playback.match_state()
    }

    /// The moment on show, since its round began.
    pub fn ms_in(&self, round: &LoggedRound) -> u32 {
        self.playback.now_ms().saturating_sub(round.started_ms)
    }

    pub fn open_round(&mut self, review: &Review, round: usize) {
        self.is_chosen = false;
        self.follow_story(review, round);
    }

    /// Goes to the round's turning point, or to its end if it has none.
    pub fn follow_story(&mut self, review: &Review, round: usize) {
        let logged = &review.rounds()[round];
        let ms = match review.story_of(round as u32).and_then(Story::move_index) {
            Some(index) => review.times_of(index).start,
            None => logged.started_ms + logged.length_ms,
        };
        if !self.is_chosen && self.playback.now_ms() != ms.min(self.playback.replay().end_ms) {
            self.playback.seek(ms);
        }
    }

    /// Goes to this share of the round's length.
    pub fn pick(&mut self, round: &LoggedRound, share: f32) {
        self.go_to(round.started_ms + (share * round.length_ms as f32) as u32);
    }

    /// Goes to the player's next lock, or to the one before.
    pub fn step(&mut self, review: &Review, round: &LoggedRound, is_forward: bool) {
        let now_ms = self.playback.now_ms();
        let mut locks = round.moves.clone().map(|index| review.times_of(index).end);
        self.go_to(if is_forward {
            locks.find(|&ms| ms > now_ms).unwrap_or(now_ms)
        } else {
            locks.rfind(|&ms| ms < now_ms).unwrap_or(round.started_ms)
        });
    }

    fn go_to(&mut self, ms: u32) {
        self.is_chosen = true;
        self.playback.seek(ms);
    }
}
