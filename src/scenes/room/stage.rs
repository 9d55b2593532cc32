//! The round that is on screen: each well at an even pace, with its effects and sounds.

use crate::context::Context;
use crate::language::{Language, Text};
use crate::scenes::sound_cues::SoundCues;
use crate::sound::Sound;
use crate::ui::theme::{self, Color};
use crate::view::effects::Effects;
use crate::view::field::FieldPhase;
use crate::view::match_view::{COUNTDOWN_FROM, COUNT_MS};
use crate::view::names;
use crate::view::room::{RoomFrame, ShownWell};
use engine::game::event::Event;
use engine::game::{Game, Outcome};
use engine::room::{Client, Contest, Follower, Round};

/// How long the end of a match stays on screen before the lobby comes back.
const LAST_LOOK_MS: u64 = 3000;
/// Another's well is shown about this far behind what has come of it, so that it never waits for the next batch.
const USUAL_LAG_MS: u32 = 200;
/// A well that is further behind than this skips ahead, with no effects or sounds.
const LONGEST_LAG_MS: u32 = 2000;
/// How long a player who is out sees their own well, before the others fill the screen.
const KNOCKED_OUT_LOOK_MS: f64 = 2500.0;

pub(super) struct Stage {
    /// These tell its round from any other.
    starts_at_ms: u64,
    own: Option<usize>,
    /// The player is out, and watches the rest of the round.
    is_onlooker: bool,
    wells: Vec<StagedWell>,
    sounds: SoundCues,
    /// The client's count of rebuilds, as of the last frame.
    rebuilds: u32,
    /// The countdown's number, or 0 once the round has begun.
    count: Option<u32>,
    pub has_ended: bool,
    ran_at_ms: f64,
}

struct StagedWell {
    follower: Follower,
    effects: Effects,
    /// When it came to its end, by `Context::now_ms`.
    stopped_at_ms: Option<f64>,
}

/// What the player's own well did in a call of `Stage::run`.
#[derive(Default)]
pub(super) struct OwnNews {
    pub has_locked: bool,
    /// It has begun, or has been taken from the log again. Either way it holds no keys.
    pub has_started: bool,
}

/// The match and the round to show now, or `None` for the lobby.
pub(super) fn shown_round(client: &Client, now_ms: f64) -> Option<(&Contest, &Round)> {
    if client.me().is_none() || client.failure().is_some() {
        return None;
    }
    let contest = client.room().contest.as_ref()?;
    let relay_ms = client.relay_time_ms(now_ms as u64);
    if let Some(ended_at_ms) = contest.round.ended_at_ms {
        return (relay_ms < ended_at_ms + LAST_LOOK_MS).then_some((contest, &contest.round));
    }
    let is_in_break = relay_ms + u64::from(COUNTDOWN_FROM * COUNT_MS) < contest.round.starts_at_ms;
    match &contest.previous_round {
        Some(previous) if is_in_break => Some((contest, previous)),
        _ => Some((contest, &contest.round)),
    }
}

impl Stage {
    pub fn new(context: &Context, client: &Client, round: &Round) -> Stage {
        let wells = (0..round.wells.len()).map(|index| StagedWell {
            follower: Follower::new(round, index),
            effects: Effects::default(),
            stopped_at_ms: None,
        });
        Stage {
            starts_at_ms: round.starts_at_ms,
            own: client.own_index(round),
            is_onlooker: false,
            wells: wells.collect(),
            sounds: SoundCues::in_room(),
            rebuilds: client.rebuilds(),
            count: None,
            has_ended: false,
            ran_at_ms: context.now_ms,
        }
    }

    pub fn is_of(&self, round: &Round) -> bool {
        self.starts_at_ms == round.starts_at_ms && self.wells.len() == round.wells.len()
    }

    pub fn well_count(&self) -> usize {
        self.wells.len()
    }

    /// The player's own well, for as long as it is shown large.
    pub fn main_well(&self) -> Option<usize> {
        if self.is_onlooker {
            return None;
        }
        self.own
    }

    pub fn own_game(&self) -> Option<&Game> {
        Some(&self.wells[self.own?].follower.game)
    }

    pub fn run(&mut self, context: &mut Context, client: &Client, round: &Round) -> OwnNews {
        let mut news = OwnNews {
            has_started: self.count_down(context, client, round),
            has_locked: false,
        };
        let passed_ms = (context.now_ms - self.ran_at_ms) as u32;
        self.ran_at_ms += f64::from(passed_ms);
        let is_rebuilt =
            std::mem::replace(&mut self.rebuilds, client.rebuilds()) != client.rebuilds();
        for index in 0..self.wells.len() {
            let is_own = self.own == Some(index);
            // The player's own well is shown as it is played here, and every other as the log has it.
            let well = if is_own {
                client.latest(round, index)
            } else {
                &round.wells[index]
            };
            let staged = &mut self.wells[index];
            if is_own && is_rebuilt && (round.ended_at_ms.is_none() || well.has_forfeited) {
                staged.follower = Follower::new(round, index);
                staged.follower.follow(well, well.clock_ms, &mut |_, _| {});
                news.has_started = true;
            }
            let lag_ms = well.clock_ms.saturating_sub(staged.follower.clock_ms);
            let is_skipping = lag_ms > LONGEST_LAG_MS;
            let step_ms = match lag_ms {
                _ if is_own || is_skipping => lag_ms,
                0..=USUAL_LAG_MS => passed_ms,
                _ => passed_ms + passed_ms / 2,
            };
            let attacks_player = Some(well.target) == self.own;
            let until_ms = staged.follower.clock_ms.saturating_add(step_ms);
            staged.follower.follow(well, until_ms, &mut |game, event| {
                let is_lock = matches!(event, Event::Locked(_));
                if is_skipping {
                    return;
                }
                staged.effects.on_event(game, event);
                news.has_locked |= is_own && is_lock;
                if is_own || (attacks_player && is_lock) {
                    self.sounds
                        .on_event(context, usize::from(!is_own), game, event);
                }
            });
            let is_played_out = round.ended_at_ms.is_some() && until_ms >= well.clock_ms;
            if is_played_out || staged.follower.game.outcome() != Outcome::Playing {
                staged.stopped_at_ms.get_or_insert(context.now_ms);
            } else {
                staged.stopped_at_ms = None;
            }
        }
        if round.ended_at_ms.is_none() {
            let stopped_at_ms = self.own.and_then(|own| self.wells[own].stopped_at_ms);
            let has_looked = |at_ms| context.now_ms - at_ms > KNOCKED_OUT_LOOK_MS;
            self.is_onlooker = self.wells.len() > 2 && stopped_at_ms.is_some_and(has_looked);
        }
        if round.ended_at_ms.is_some()
            && !std::mem::replace(&mut self.has_ended, true)
            && round.winner == self.own
        {
            context.play(Sound::RoundWon);
        }
        news
    }

    /// Beeps for each number, and returns whether the round has just begun.
    fn count_down(&mut self, context: &mut Context, client: &Client, round: &Round) -> bool {
        let left_ms = round
            .starts_at_ms
            .saturating_sub(client.relay_time_ms(context.now_ms as u64));
        let count = left_ms.div_ceil(COUNT_MS.into()).min(u32::MAX.into()) as u32;
        let before = self.count.replace(count);
        if before.is_some_and(|before| before != count) && count <= COUNTDOWN_FROM {
            context.play(if count == 0 { Sound::Go } else { Sound::Count });
        }
        count == 0 && before != Some(0)
    }

    pub fn frame<'a>(
        &'a self,
        context: &Context,
        client: &Client,
        contest: &Contest,
        round: &Round,
    ) -> RoomFrame<'a> {
        let language = context.language();
        let wells = self.wells.iter().zip(&round.players).enumerate();
        let wells = wells.map(|(index, (staged, player))| ShownWell {
            game: &staged.follower.game,
            effects: &staged.effects,
            name: names::in_room(player.player, &player.profile, language),
            wins: contest
                .contestant(player.player)
                .map_or(0, |each| each.wins),
            target: client.latest(round, index).target,
            overtime_ms: staged
                .stopped_at_ms
                .map_or(0, |at_ms| 1 + (context.now_ms - at_ms) as u32),
            banner: self.banner(contest, round, index, language),
        });
        RoomFrame {
            wells: wells.collect(),
            own: self.main_well(),
            first_to: contest.options.first_to,
            phase: match self.count {
                Some(0) => FieldPhase::Started,
                _ => FieldPhase::BeforeStart,
            },
            clock_ms: context.now_ms as u32,
        }
    }

    fn banner(
        &self,
        contest: &Contest,
        round: &Round,
        index: usize,
        language: Language,
    ) -> Option<(String, String, Color)> {
        let say = |text| language.say(text).to_string();
        let is_main = self.own.is_none_or(|own| own == index);
        if let Some(count @ 1..) = self.count {
            let round_words = language.fill(Text::RoundNumber, &[&round.number]);
            return is_main.then(|| match count {
                0..=COUNTDOWN_FROM => (count.to_string(), round_words, theme::WHITE),
                _ => (round_words, String::new(), theme::WHITE),
            });
        }
        self.wells[index].stopped_at_ms?;
        let player = round.players[index].player;
        let winner = round.winner.map(|well| &round.players[well]);
        let winner_words = winner.map(|winner| {
            language.fill(
                Text::RivalWins,
                &[&names::in_room(winner.player, &winner.profile, language)],
            )
        });
        Some(if round.winner == Some(index) {
            let has_won_match = contest.winner == Some(player);
            let word = if has_won_match {
                Text::MatchWon
            } else {
                Text::RoundWon
            };
            (say(word), String::new(), theme::GOLD)
        } else if round.wells[index].has_forfeited {
            let has_left = contest.contestant(player).is_some_and(|each| each.has_left);
            let why = if has_left {
                Text::HasLeftRoom
            } else {
                Text::WhyForfeit
            };
            (say(Text::Forfeit), say(why), theme::WARNING)
        } else if round.ended_at_ms.is_some() && winner.is_none() {
            (say(Text::Draw), String::new(), theme::BRIGHT)
        } else if is_main {
            (
                say(Text::RoundLost),
                winner_words.unwrap_or_else(|| say(Text::OthersPlayOn)),
                theme::QUIET,
            )
        } else {
            return None;
        })
    }
}
