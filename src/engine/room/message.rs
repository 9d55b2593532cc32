//! What a member can say to the room. In the log each message is one line of JSON.

use super::contest::Player;
use crate::formats::game_options::HandlingFields;
use crate::formats::json::{self, by_name};
use crate::game::button::Button;
use crate::game::handling::Handling;
use crate::game::rule_book::RuleBook;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// How much of each attack a seat can be made to take, in percent.
pub const HANDICAPS: [u32; 7] = [25, 50, 75, 100, 125, 150, 200];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    Profile(Profile),
    /// Whether the sender only watches.
    Watch(bool),
    Ready(bool),
    /// The sender's round trip to the relay, in milliseconds.
    Ping(u32),
    Play(Vec<Batch>),
    // Only the host can say the rest.
    Options(RoomOptions),
    Handicap(Player, u32),
    /// The bot's level and its name.
    AddBot(u8, String),
    Remove(Player),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    #[serde(with = "HandlingFields")]
    pub handling: Handling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomOptions {
    #[serde(with = "by_name")]
    pub rules: RuleBook,
    pub first_to: u32,
}

impl RoomOptions {
    pub const FIRST_TO_RANGE: RangeInclusive<u32> = 1..=9;

    pub(super) fn is_sound(self) -> bool {
        RuleBook::OFFERED.contains(&self.rules) && Self::FIRST_TO_RANGE.contains(&self.first_to)
    }
}

impl Default for RoomOptions {
    fn default() -> RoomOptions {
        RoomOptions {
            rules: RuleBook::Standard,
            first_to: 2,
        }
    }
}

/// What happened in one well over a span of its round's clock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batch {
    /// The round's number in the room, counted over all its matches.
    pub round: u32,
    pub well: u32,
    /// It must be the `until_ms` of the well's last batch.
    pub since_ms: u32,
    pub until_ms: u32,
    pub steps: Vec<(u32, Step)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A button, and whether it goes down.
    Key(Button, bool),
    /// The well takes in the next attack that this other well has made on it.
    Take(u8),
    /// The well's attacks go to this other well from now on.
    Aim(u8),
}

// A step is written as a number: its kind times eight, plus its button or its well.
const RELEASE: u32 = 0;
const PRESS: u32 = 1;
const TAKE: u32 = 2;
const AIM: u32 = 3;

impl Step {
    fn code(self) -> u32 {
        let (kind, subject) = match self {
            Step::Key(button, false) => (RELEASE, button as u8),
            Step::Key(button, true) => (PRESS, button as u8),
            Step::Take(well) => (TAKE, well),
            Step::Aim(well) => (AIM, well),
        };
        8 * kind + u32::from(subject)
    }

    fn from_code(code: u32) -> Option<Step> {
        let subject = (code % 8) as u8;
        let button = Button::ALL[usize::from(subject)];
        match code / 8 {
            RELEASE => Some(Step::Key(button, false)),
            PRESS => Some(Step::Key(button, true)),
            TAKE => Some(Step::Take(subject)),
            AIM => Some(Step::Aim(subject)),
            _ => None,
        }
    }
}

impl Batch {
    /// Batches are nearly all of a log, so they are written as bare numbers: the four fields, and two for each step.
    fn to_numbers(&self) -> Vec<u32> {
        let mut numbers = vec![self.round, self.well, self.since_ms, self.until_ms];
        for &(ms, step) in &self.steps {
            numbers.extend([ms - self.since_ms, step.code()]);
        }
        numbers
    }

    fn from_numbers(numbers: &[u32]) -> Option<Batch> {
        let (&[round, well, since_ms, until_ms], rest) = numbers.split_first_chunk()?;
        let mut steps = Vec::new();
        for pair in rest.chunks(2) {
            let &[after_ms, code] = pair else {
                return None;
            };
            steps.push((since_ms.checked_add(after_ms)?, Step::from_code(code)?));
        }
        Some(Batch {
            round,
            well,
            since_ms,
            until_ms,
            steps,
        })
    }
}

/// A message as it is written. It has only the keys of its own kind.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<Profile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    watch: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ready: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ping: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    play: Option<Vec<Vec<u32>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    options: Option<RoomOptions>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<Vec<u32>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    add_bot: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remove: Option<u32>,
}

impl Message {
    pub fn write(&self) -> String {
        let mut written = Written::default();
        match self {
            Message::Profile(profile) => written.profile = Some(profile.clone()),
            Message::Watch(watches) => written.watch = Some(*watches),
            Message::Ready(is_ready) => written.ready = Some(*is_ready),
            Message::Ping(ms) => written.ping = Some(*ms),
            Message::Play(batches) => {
                written.play = Some(batches.iter().map(Batch::to_numbers).collect());
            }
            Message::Options(options) => written.options = Some(*options),
            Message::Handicap(player, percent) => {
                written.handicap = Some(vec![player.number(), *percent]);
            }
            Message::AddBot(level, name) => {
                written.add_bot = Some(*level);
                written.name = Some(name.clone());
            }
            Message::Remove(player) => written.remove = Some(player.number()),
        }
        json::to_compact(&written)
    }

    /// Returns `None` for anything that is not a message.
    pub fn read(text: &str) -> Option<Message> {
        let (written, _unknown_keys): (Written, _) = json::read(json::parse(text).ok()?).ok()?;
        if let Some(batches) = written.play {
            let batches = batches.iter().map(|numbers| Batch::from_numbers(numbers));
            return Some(Message::Play(batches.collect::<Option<_>>()?));
        }
        if let Some(&[player, percent]) = written.handicap.as_deref() {
            return Some(Message::Handicap(Player::from_number(player), percent));
        }
        if let (Some(level), Some(name)) = (written.add_bot, written.name) {
            return Some(Message::AddBot(level, name));
        }
        let removed = written.remove.map(Player::from_number);
        let profile = written.profile.map(Message::Profile);
        profile
            .or(written.watch.map(Message::Watch))
            .or(written.ready.map(Message::Ready))
            .or(written.ping.map(Message::Ping))
            .or(written.options.map(Message::Options))
            .or(removed.map(Message::Remove))
    }
}
