//! One member's side of a room: the connection, the room as the log tells it, and the wells that are played here.

use super::address::{RelayAddress, RoomCode};
use super::channel::{Channel, Failure, SocketOrder, Ticket};
use super::contest::Player;
use super::message::{Message, Profile};
use super::own_well::OwnWell;
use super::round::Round;
use super::state::{Member, Room};
use super::well::Well;
use super::wire::Entry;
use crate::game::button::Button;
use crate::replay::Replay;

const BATCH_EVERY_MS: u64 = 100;
/// While this many messages are on their way, play is saved up for one larger batch.
const MOST_UNCONFIRMED: usize = 20;
const LONGEST_QUIET_MS: u64 = 2000;
const NODES_PER_SLICE: u32 = 500;
/// A new ping is told to the room only if it differs by this much, so that an idle room's log stays short.
const PING_CHANGE_MS: u32 = 15;

/// Every `now_ms` is the caller's own clock, which may start anywhere but must never go back.
pub struct Client {
    channel: Channel,
    room: Room,
    /// The level of the bot that plays in place of a person, if one does.
    stand_in: Option<u8>,
    own_wells: Vec<OwnWell>,
    /// The serial of the round that `own_wells` are from.
    own_round: Option<u32>,
    /// Whether the log has gone another way than `own_wells`. They are taken from it again once it has had all that
    /// was sent.
    has_diverged: bool,
    /// This goes up whenever a well that is played here is replaced by the log's copy.
    rebuilds: u32,
    batched_at_ms: u64,
    entry_read_at_ms: u64,
    told_ping_ms: Option<u32>,
    has_been_member: bool,
    replays: Vec<Replay>,
}

impl Client {
    /// Joins the room with this code, or with none opens a new room.
    pub fn new(relay: RelayAddress, code: Option<RoomCode>, profile: Profile) -> Client {
        let mut client = Client::with_channel(Channel::new(relay, code, None));
        client.say(Message::Profile(profile));
        client
    }

    /// Comes back to a seat, as after a reload.
    pub fn resume(relay: RelayAddress, ticket: Ticket) -> Client {
        Client::with_channel(Channel::new(relay, Some(ticket.code), Some(ticket.token)))
    }

    fn with_channel(channel: Channel) -> Client {
        Client {
            channel,
            room: Room::default(),
            stand_in: None,
            own_wells: Vec::new(),
            own_round: None,
            has_diverged: false,
            rebuilds: 0,
            batched_at_ms: 0,
            entry_read_at_ms: 0,
            told_ping_ms: None,
            has_been_member: false,
            replays: Vec::new(),
        }
    }

    /// Has the bot play this seat. The seat's profile must have `Pilot::HANDLING`.
    pub fn hand_to_bot(&mut self, level: u8) {
        self.stand_in = Some(level);
    }

    /// Whether the log has everything that was said here.
    pub fn is_settled(&self) -> bool {
        self.channel.unconfirmed_count() == 0
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn relay(&self) -> &RelayAddress {
        &self.channel.relay
    }

    pub fn ticket(&self) -> Option<Ticket> {
        self.channel.ticket()
    }

    pub fn failure(&self) -> Option<Failure> {
        self.channel.failure()
    }

    /// Whether it is connected, and the room is up to date.
    pub fn is_connected(&self) -> bool {
        self.channel.is_caught_up()
    }

    /// This client's own place in the room. It is `None` until the log has been read for the first time.
    pub fn me(&self) -> Option<&Member> {
        if !self.has_been_member {
            return None;
        }
        self.room.member(Player::Person(self.channel.seat?))
    }

    pub fn is_host(&self) -> bool {
        self.has_been_member && self.room.host() == self.channel.seat
    }

    pub fn relay_time_ms(&self, now_ms: u64) -> u64 {
        self.channel.relay_time_ms(now_ms)
    }

    pub fn rebuilds(&self) -> u32 {
        self.rebuilds
    }

    /// This member's well in a round, if they play in it.
    pub fn own_index(&self, round: &Round) -> Option<usize> {
        round.well_of(Player::Person(self.channel.seat?))
    }

    /// The most recent state of a well: the copy that is played here, or else the log's.
    pub fn latest<'a>(&'a self, round: &'a Round, index: usize) -> &'a Well {
        let mut own_wells = self.own_wells.iter().map(|own| &own.well);
        let own = own_wells.find(|well| well.index == index);
        match own {
            Some(well) if self.own_round == Some(round.serial) => well,
            _ => &round.wells[index],
        }
    }

    pub fn take_orders(&mut self) -> Vec<SocketOrder> {
        std::mem::take(&mut self.channel.orders)
    }

    /// The rounds that this member has played, as they end or are cut off.
    pub fn take_replays(&mut self) -> Vec<Replay> {
        std::mem::take(&mut self.replays)
    }

    pub fn say(&mut self, message: Message) {
        self.channel.say(message.write());
    }

    /// Gives up the seat. A round that is under way is forfeited.
    pub fn leave(&mut self) {
        if self.failure().is_none() {
            self.send_batches();
            self.channel.end(Failure::Closed);
            self.keep_cut_round();
        }
    }

    pub fn socket_closed(&mut self, socket_id: u32, now_ms: u64) {
        self.channel.closed(socket_id, now_ms);
        self.keep_cut_round();
    }

    pub fn socket_text(&mut self, socket_id: u32, now_ms: u64, text: &str) {
        for line in text.lines() {
            if !self.channel.is_current(socket_id) {
                break;
            }
            if let Some(entry) = self.channel.read(now_ms, line) {
                self.read_entry(now_ms, entry);
            }
        }
        self.keep_cut_round();
    }

    fn read_entry(&mut self, now_ms: u64, entry: Entry) {
        let was_in_lobby = self.room.running_contest().is_none();
        self.room.read(entry);
        self.entry_read_at_ms = now_ms;
        if was_in_lobby && self.room.running_contest().is_some() && self.has_been_member {
            self.channel.set_clock(now_ms, entry.ms);
        }
        let is_from_here = Some(entry.seat) == self.channel.seat;
        for (batch, is_played) in &self.room.latest_batches {
            let mut own_wells = self.own_wells.iter();
            let is_own_well = self.own_round == Some(batch.round)
                && own_wells.any(|own| own.well.index == batch.well as usize);
            // Either a batch from here was ignored, or someone else has moved a well that is played here.
            self.has_diverged |= is_own_well && *is_played != is_from_here;
        }
        for round in std::mem::take(&mut self.room.ended_rounds) {
            if let Some(index) = self.own_index(&round) {
                self.keep_replay(round.replay(&round.wells[index]));
            }
        }
        if self.channel.is_caught_up() {
            self.has_been_member = true;
            if self.me().is_none() {
                self.channel.end(Failure::Removed);
            }
        }
    }

    fn keep_replay(&mut self, replay: Replay) {
        let has_pieces = replay.result.is_some_and(|result| result.pieces > 0);
        if has_pieces || !replay.inputs.is_empty() {
            self.replays.push(replay);
        }
    }

    /// Once the room is lost, keeps what was played of its last round.
    fn keep_cut_round(&mut self) {
        let Some(failure) = self.failure() else {
            return;
        };
        let round = self.room.running_contest().map(|contest| &contest.round);
        // The window that took the seat over plays on, and will keep the whole round.
        let round = round
            .filter(|round| self.own_round == Some(round.serial) && failure != Failure::Replaced);
        if let Some((round, index)) = round.and_then(|round| Some((round, self.own_index(round)?)))
        {
            self.keep_replay(round.replay(self.latest(round, index)));
        }
        self.own_round = None;
        self.own_wells.clear();
    }

    /// Presses or releases a button in this member's well. Outside a round it does nothing.
    pub fn press(&mut self, now_ms: u64, button: Button, pressed: bool) {
        self.run_wells(now_ms);
        let Some(round) = self.room.running_contest().map(|contest| &contest.round) else {
            return;
        };
        let index = self.own_index(round);
        let own = self
            .own_wells
            .iter_mut()
            .find(|own| Some(own.well.index) == index);
        if let (Some(own), Some(ms)) = (own, round.clock_at(self.channel.relay_time_ms(now_ms))) {
            own.press(round, ms, button, pressed);
        }
    }

    /// Gives each bot that is run here a slice of thought. Returns whether any has more to think about.
    pub fn think(&mut self) -> bool {
        let mut has_more = false;
        for own in &mut self.own_wells {
            if let Some(pilot) = &mut own.pilot {
                has_more |= pilot.think(&own.well.game, NODES_PER_SLICE);
            }
        }
        has_more
    }

    /// Runs the connection and the wells that are played here, and sends a batch when one is due.
    pub fn advance(&mut self, now_ms: u64) {
        self.channel.advance(now_ms);
        self.keep_cut_round();
        self.run_wells(now_ms);
        if !self.is_connected() || self.channel.unconfirmed_count() >= MOST_UNCONFIRMED {
            return;
        }
        if now_ms >= self.batched_at_ms + BATCH_EVERY_MS {
            self.batched_at_ms = now_ms;
            self.send_batches();
        }
        self.tell_ping();
        self.move_log_on(now_ms);
    }

    /// Only an entry moves the log's time on. If every well that is left has gone silent, someone else must speak, or
    /// their forfeits would never come.
    fn move_log_on(&mut self, now_ms: u64) {
        let is_quiet = now_ms > self.entry_read_at_ms + LONGEST_QUIET_MS;
        if is_quiet && self.room.running_contest().is_some() {
            self.entry_read_at_ms = now_ms;
            self.say(Message::Ping(self.channel.round_trip_ms.unwrap_or(0)));
        }
    }

    fn run_wells(&mut self, now_ms: u64) {
        self.choose_own_wells();
        let Some(contest) = self.room.running_contest() else {
            return;
        };
        if let Some(ms) = contest.round.clock_at(self.channel.relay_time_ms(now_ms)) {
            for own in &mut self.own_wells {
                own.run_to(&contest.round, ms);
            }
        }
    }

    /// Drops the wells that are no longer played here, and takes over those that should be.
    fn choose_own_wells(&mut self) {
        let round = self.room.running_contest().map(|contest| &contest.round);
        let serial = round.map(|round| round.serial);
        if self.own_round != serial || self.has_diverged {
            self.rebuilds += u32::from(!self.own_wells.is_empty());
            self.own_wells.clear();
            self.has_diverged &= self.own_round == serial && self.channel.unconfirmed_count() > 0;
        }
        let (Some(round), true) = (round, self.channel.is_caught_up()) else {
            return;
        };
        self.own_round = serial;
        for (index, contestant) in round.players.iter().enumerate() {
            let is_owned = self.room.owner_of(contestant.player) == self.channel.seat;
            let is_wanted = is_owned && !round.wells[index].has_forfeited;
            let is_held = self.own_wells.iter().any(|own| own.well.index == index);
            if is_held && !is_wanted {
                self.own_wells.retain(|own| own.well.index != index);
                self.rebuilds += 1;
            } else if is_wanted && !is_held && !self.has_diverged {
                let level = contestant.bot_level.or(self.stand_in);
                self.own_wells.push(OwnWell::new(round, index, level));
            }
        }
    }

    fn send_batches(&mut self) {
        let Some(contest) = self.room.running_contest() else {
            return;
        };
        let own_wells = self.own_wells.iter_mut();
        let batches: Vec<_> = own_wells
            .filter_map(|own| own.cut_batch(&contest.round))
            .collect();
        if !batches.is_empty() && self.own_round == Some(contest.round.serial) {
            self.say(Message::Play(batches));
        }
    }

    fn tell_ping(&mut self) {
        let (Some(ms), None) = (self.channel.round_trip_ms, self.room.running_contest()) else {
            return;
        };
        if self
            .told_ping_ms
            .is_none_or(|told| told.abs_diff(ms) >= PING_CHANGE_MS)
        {
            self.told_ping_ms = Some(ms);
            self.say(Message::Ping(ms));
        }
    }
}
