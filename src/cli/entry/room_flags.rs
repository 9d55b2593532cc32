//! The flags of `serve` and `join`.

use super::arguments::{any_text, flag_text, read_bot_rules};
use super::join::JoinRequest;
use super::usage_error::UsageError;
use clap::Args;
use engine::game::mode::Mode;
use engine::room::{RelayAddress, RoomLink, RoomOptions, MOST_PLAYERS};
use std::ops::RangeInclusive;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct ServeFlags {
    /// Where to listen. Port 0 takes any free one
    #[arg(long, value_name = "HOST:PORT", default_value = "127.0.0.1:8787")]
    pub listen: String,
    /// The built site, to serve beside the rooms
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Keep the rooms in Redis, so that several relays can share them
    #[arg(long, value_name = "URL")]
    pub redis: Option<String>,
}

#[derive(Args)]
pub(super) struct JoinFlags {
    /// A room's link, or a relay's address to open a new room
    #[arg(value_parser = any_text())]
    pub link: String,
    /// The bot's level, 1-8
    #[arg(long, value_name = "LEVEL", allow_negative_numbers = true)]
    pub bot: String,
    /// In a new room, start once this many players are in, 2-8
    #[arg(
        long,
        value_name = "N",
        default_value = "2",
        allow_negative_numbers = true
    )]
    pub start_at: String,
    /// In a new room, the rounds to win, 1-9
    #[arg(
        long,
        value_name = "N",
        default_value = "1",
        allow_negative_numbers = true
    )]
    pub first_to: String,
    /// In a new room, the rules. The default is standard
    #[arg(long, value_name = "standard|league", value_parser = flag_text())]
    pub rules: Option<String>,
    /// Where the replay is kept
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

impl JoinFlags {
    pub fn checked(self) -> Result<JoinRequest, UsageError> {
        let (relay, code) = match RoomLink::find(&self.link) {
            Some(RoomLink {
                relay,
                code: Some(code),
            }) => (relay, Some(code)),
            Some(_) => (None, None),
            None => (RelayAddress::read(&self.link), None),
        };
        Ok(JoinRequest {
            relay: relay.ok_or(UsageError::NotALink(self.link))?,
            code,
            level: read_number("--bot", self.bot, Mode::Versus.bot_levels())? as u8,
            start_at: read_number("--start-at", self.start_at, 2..=MOST_PLAYERS as u32)? as usize,
            options: RoomOptions {
                rules: read_bot_rules(self.rules)?,
                first_to: read_number("--first-to", self.first_to, RoomOptions::FIRST_TO_RANGE)?,
            },
        })
    }
}

fn read_number(
    flag: &'static str,
    value: String,
    range: RangeInclusive<u32>,
) -> Result<u32, UsageError> {
    match value.trim().parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(UsageError::OutOfRange { flag, value, range }),
    }
}
