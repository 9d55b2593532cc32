//! Which music suits what is on screen: the piece, its layers, and whether it is muffled or stopped.

use super::sound_cues::is_in_danger;
use crate::context::Context;
use crate::sound::music::{CALM_PIECE, LAYERS, PIECES_FOR_PLAY};
use crate::sound::{Mix, MusicState};
use engine::game::ruleset::Levels;
use engine::game::versus::Match;
use engine::game::Game;

/// A new game keeps the last one's piece until it has had this much play, so quick restarts don't chop it up.
const PLAY_BEFORE_NEXT_PIECE_MS: u32 = 60_000;
/// The levels that bring in the second, third and fourth layer.
const LAYER_LEVELS: [u32; LAYERS as usize - 1] = [3, 6, 9];
/// In a game with neither levels nor a goal, another layer comes in after this long.
const MS_A_LAYER: u32 = 30_000;

/// The live match that the music follows.
pub(crate) struct LiveMatch<'a> {
    /// The wells of the people who are listening. There is at least one.
    pub wells: &'a [Game],
    pub clock_ms: u32,
    pub is_between_rounds: bool,
}

impl LiveMatch<'_> {
    /// A game with a coach is for thinking and keeps the calm piece, so it gives `None`.
    pub fn of(match_state: &Match) -> Option<LiveMatch<'_>> {
        let setup = match_state.setup();
        let people = if setup.has_two_people() { 2 } else { 1 };
        (!setup.mode.row().has_coach).then(|| LiveMatch {
            wells: &match_state.games()[..people],
            clock_ms: match_state.now_ms(),
            is_between_rounds: match_state.round_ended_ms().is_some(),
        })
    }
}

pub(crate) struct Soundtrack {
    /// Which of the pieces of music for play is in use, counted from 0.
    piece_for_play: u8,
    piece_played_ms: u32,
    /// The match clock in the last frame, if that had a game.
    last_match_ms: Option<u32>,
    mix: Mix,
}

impl Soundtrack {
    pub fn new(context: &Context) -> Soundtrack {
        Soundtrack {
            piece_for_play: (context.system.entropy % u64::from(PIECES_FOR_PLAY)) as u8,
            piece_played_ms: 0,
            last_match_ms: None,
            mix: Mix::default(),
        }
    }

    pub fn follow(&mut self, context: &Context, game: Option<LiveMatch>, is_paused: bool) -> Mix {
        match game {
            Some(game) => self.follow_game(&game, is_paused),
            None => {
                self.last_match_ms = None;
                self.mix.piece = CALM_PIECE;
                self.mix.state = MusicState::Playing;
                self.mix.layers = 1;
                self.mix.is_in_danger = false;
            }
        }
        self.mix.effects_volume = context.options().volume as u8;
        self.mix.music_volume = context.options().music_volume as u8;
        if !context.is_in_front {
            self.mix.state = MusicState::Stopped;
        }
        self.mix
    }

    fn follow_game(&mut self, live: &LiveMatch, is_paused: bool) {
        let match_ms = live.clock_ms;
        match self.last_match_ms.replace(match_ms) {
            Some(last_ms) if last_ms <= match_ms => self.piece_played_ms += match_ms - last_ms,
            _ => self.start_game(),
        }
        let is_between_rounds = live.is_between_rounds;
        self.mix.piece = CALM_PIECE + 1 + self.piece_for_play;
        self.mix.state = if is_paused || is_between_rounds {
            MusicState::Muffled
        } else {
            MusicState::Playing
        };
        self.mix.layers = layers(&live.wells[0]);

        let mut wells = live.wells.iter();
        let was_in_danger = self.mix.is_in_danger;
        self.mix.is_in_danger =
            !is_between_rounds && wells.any(|game| is_in_danger(game, was_in_danger));
    }

    fn start_game(&mut self) {
        if self.piece_played_ms >= PLAY_BEFORE_NEXT_PIECE_MS {
            self.piece_for_play = (self.piece_for_play + 1) % PIECES_FOR_PLAY;
            self.piece_played_ms = 0;
        }
    }
}

/// How many layers of the music play. It follows the level or the progress to the goal, whichever gives more.
fn layers(game: &Game) -> u8 {
    let levels_passed = LAYER_LEVELS.iter().filter(|&&level| game.level() >= level);
    let by_level = levels_passed.count() as u32;
    let by_progress = match (share_of_goal(game), game.rules().levels) {
        (Some(share), _) => (share * f32::from(LAYERS)) as u32,
        (None, Levels::Fixed) => game.time_ms() / MS_A_LAYER,
        // A duel starts with its drums.
        (None, Levels::Timed) => 1 + game.time_ms() / MS_A_LAYER,
        (None, Levels::EveryLines(_) | Levels::Classic | Levels::ByTargets) => 0,
    };
    (1 + by_level.max(by_progress)).min(LAYERS.into()) as u8
}

/// The progress to the goal, from 0 to 1, or `None` in a game with no goal.
fn share_of_goal(game: &Game) -> Option<f32> {
    let goal = game.goal();
    let share = |done: u32, whole: Option<u32>| Some(done as f32 / whole? as f32);
    let shares = [
        share(game.lines(), goal.lines),
        share(game.rows_dug(), goal.rows_to_dig),
        share(game.time_ms() / 1000, goal.seconds),
    ];
    shares.into_iter().flatten().reduce(f32::max)
}
