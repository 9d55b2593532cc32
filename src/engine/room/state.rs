//! A room as its log tells it. Whatever an entry says, every client makes the same of it, if only by ignoring it.

use super::contest::{Contest, Contestant, Player};
use super::message::{Batch, Message, Profile, RoomOptions, HANDICAPS};
use super::round::Round;
use super::wire::{Entry, News, Seat};
use crate::bot::Pilot;
use crate::formats::text::{tidy_name, LONGEST_NAME};
use crate::game::mode::Mode;

pub const MOST_PLAYERS: usize = 8;
/// Past this many, the members who have been away longest are forgotten.
const MOST_MEMBERS: usize = 64;
const NO_HANDICAP: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub player: Player,
    pub profile: Profile,
    pub bot_level: Option<u8>,
    pub is_present: bool,
    /// Whether they have chosen only to watch.
    pub watches: bool,
    pub is_ready: bool,
    pub ping_ms: Option<u32>,
    /// The share of each attack that they take, in percent.
    pub handicap: u32,
}

impl Member {
    fn new(player: Player) -> Member {
        Member {
            player,
            profile: Profile::default(),
            bot_level: None,
            is_present: true,
            watches: false,
            is_ready: false,
            ping_ms: None,
            handicap: NO_HANDICAP,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Room {
    pub options: RoomOptions,
    /// The people and the bots, in order of arrival. Those who have left or been removed are gone from it.
    pub members: Vec<Member>,
    /// The match that is on, or else the last one.
    pub contest: Option<Contest>,
    /// The rounds that have ended, until the reader takes them.
    pub(super) ended_rounds: Vec<Round>,
    /// The batches of the latest entry, each with whether it was played.
    pub(super) latest_batches: Vec<(Batch, bool)>,
    /// The seats that have come so far. A lower one that is no member has left or been removed.
    seats_given: Seat,
    bots_added: u32,
}

impl Room {
    pub fn member(&self, player: Player) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    /// The host is whoever has been here longest, among those who are connected.
    pub fn host(&self) -> Option<Seat> {
        self.members.iter().find_map(|member| match member.player {
            Player::Person(seat) if member.is_present => Some(seat),
            _ => None,
        })
    }

    /// Who would play if a match began now. Anyone else who is present watches.
    pub fn players(&self) -> impl Iterator<Item = &Member> {
        let members = self.members.iter();
        let willing = members.filter(|member| member.is_present && !member.watches);
        willing.take(MOST_PLAYERS)
    }

    pub fn running_contest(&self) -> Option<&Contest> {
        self.contest.as_ref().filter(|contest| !contest.is_over)
    }

    /// The seat whose batches move this player's well.
    pub(super) fn owner_of(&self, player: Player) -> Option<Seat> {
        match player {
            Player::Person(seat) => Some(seat),
            Player::Bot(_) => self.host(),
        }
    }

    pub fn read(&mut self, entry: Entry) {
        self.latest_batches.clear();
        if let Some(contest) = self.running_contest_mut() {
            contest.round.forfeit_laggards(entry.ms);
        }
        let sender = Player::Person(entry.seat);
        match entry.news {
            News::Came => self.welcome(entry.seat),
            News::Went => self.change(sender, &|member| member.is_present = false),
            News::Left => self.remove(sender, entry.ms),
            News::Said(text) => {
                if let (Some(message), Some(_)) = (Message::read(text), self.member(sender)) {
                    self.hear(entry.seat, message, entry.ms);
                }
            }
        }
        if let Some(ended) = self
            .running_contest_mut()
            .and_then(|contest| contest.go_on(entry.ms))
        {
            self.ended_rounds.push(ended);
        }
    }

    fn running_contest_mut(&mut self) -> Option<&mut Contest> {
        self.contest.as_mut().filter(|contest| !contest.is_over)
    }

    fn change(&mut self, player: Player, change: &dyn Fn(&mut Member)) {
        if let Some(member) = self
            .members
            .iter_mut()
            .find(|member| member.player == player)
        {
            change(member);
        }
    }

    fn welcome(&mut self, seat: Seat) {
        if seat < self.seats_given {
            return self.change(Player::Person(seat), &|member| member.is_present = true);
        }
        self.seats_given = seat.saturating_add(1);
        if self.members.len() >= MOST_MEMBERS {
            let Some(absent) = self.members.iter().position(|member| !member.is_present) else {
                return;
            };
            self.members.remove(absent);
        }
        self.members.push(Member::new(Player::Person(seat)));
    }

    fn hear(&mut self, seat: Seat, message: Message, relay_ms: u64) {
        let sender = Player::Person(seat);
        let is_in_lobby = self.running_contest().is_none();
        match message {
            Message::Play(batches) => {
                for batch in batches {
                    let is_played = self.play(seat, &batch, relay_ms);
                    self.latest_batches.push((batch, is_played));
                }
            }
            Message::Profile(mut profile) => {
                profile.name = self.unused_name(&profile.name, sender);
                self.change(sender, &|member| member.profile = profile.clone());
            }
            Message::Ping(ms) => self.change(sender, &|member| member.ping_ms = Some(ms)),
            Message::Watch(watches) => {
                self.change(sender, &|member| member.watches = watches);
                self.start_if_ready(relay_ms);
            }
            Message::Ready(is_ready) if is_in_lobby => {
                self.change(sender, &|member| member.is_ready = is_ready);
                self.start_if_ready(relay_ms);
            }
            _ if self.host() != Some(seat) => {}
            Message::Remove(player) if player != sender => self.remove(player, relay_ms),
            Message::Options(options) if is_in_lobby && options.is_sound() => {
                self.options = options;
                self.ask_again();
            }
            Message::Handicap(player, percent) if is_in_lobby && HANDICAPS.contains(&percent) => {
                self.change(player, &|member| member.handicap = percent);
                self.ask_again();
            }
            Message::AddBot(level, name) if is_in_lobby => {
                self.add_bot(level, &name);
                self.start_if_ready(relay_ms);
            }
            _ => {}
        }
    }

    /// A name that another member has is given a number, as in "Sprout 2". An empty one stays empty.
    fn unused_name(&self, wanted: &str, player: Player) -> String {
        let is_taken = |name: &str| {
            let mut others = self.members.iter().filter(|member| member.player != player);
            !name.is_empty() && others.any(|member| member.profile.name == name)
        };
        let mut name = tidy_name(wanted);
        let stem: String = name.chars().take(LONGEST_NAME - " 99".len()).collect();
        let mut number = 1;
        while is_taken(&name) {
            number += 1;
            name = format!("{stem} {number}");
        }
        name
    }

    /// After a change of terms, every person must say again that they are ready.
    fn ask_again(&mut self) {
        for member in &mut self.members {
            member.is_ready = member.bot_level.is_some();
        }
    }

    fn add_bot(&mut self, level: u8, name: &str) {
        let has_room = self.players().count() < MOST_PLAYERS && self.members.len() < MOST_MEMBERS;
        if !has_room || !Mode::Versus.bot_levels().contains(&level.into()) {
            return;
        }
        let mut bot = Member::new(Player::Bot(self.bots_added));
        bot.profile.name = self.unused_name(name, bot.player);
        bot.profile.handling = Pilot::HANDLING;
        bot.bot_level = Some(level);
        bot.is_ready = true;
        self.members.push(bot);
        self.bots_added += 1;
    }

    fn remove(&mut self, player: Player, relay_ms: u64) {
        self.members.retain(|member| member.player != player);
        match self.running_contest_mut() {
            Some(contest) => contest.withdraw(player),
            None => self.start_if_ready(relay_ms),
        }
    }

    /// A match starts when all the players are ready. Bots always are, so a person must be too, if only a watcher.
    fn start_if_ready(&mut self, relay_ms: u64) {
        let is_ready_person = |member: &Member| member.is_ready && member.bot_level.is_none();
        let is_due = self.running_contest().is_none()
            && self.players().count() >= 2
            && self.players().all(|member| member.is_ready)
            && self.members.iter().any(is_ready_person);
        if !is_due {
            return;
        }
        let contestants = self.players().map(|member| Contestant {
            player: member.player,
            profile: member.profile.clone(),
            bot_level: member.bot_level,
            handicap: member.handicap,
            wins: 0,
            has_left: false,
        });
        let serial = self
            .contest
            .as_ref()
            .map_or(0, |last| last.round.serial + 1);
        self.contest = Some(Contest::new(
            self.options,
            contestants.collect(),
            serial,
            relay_ms,
        ));
        self.ask_again();
    }

    fn play(&mut self, seat: Seat, batch: &Batch, relay_ms: u64) -> bool {
        let round = self.running_contest().map(|contest| &contest.round);
        let round = round.filter(|round| round.serial == batch.round);
        let player = round.and_then(|round| round.players.get(batch.well as usize));
        if player.and_then(|player| self.owner_of(player.player)) != Some(seat) {
            return false;
        }
        let contest = self.running_contest_mut();
        contest.is_some_and(|contest| contest.round.play(batch, relay_ms))
    }
}
