//! Entering and leaving a room, choosing its relay, and running it in each frame.

use crate::context::{Context, Request};
use crate::online::{built_in_relay, Session};
use engine::room::{Profile, RelayAddress, RoomCode, RoomLink};

/// The share of a frame's thinking time that the host's bots get together.
const SHARE_OF_THINKING: f64 = 1.5;

impl Context {
    /// The relay for a new room or a typed code. A page has its own origin for one, and elsewhere the player can choose.
    pub fn usual_relay(&self) -> Option<RelayAddress> {
        match &self.system.page_url {
            Some(page) => built_in_relay().or_else(|| RelayAddress::read(page)),
            None => {
                let chosen = RelayAddress::read(&self.store.settings().sharing.relay_address);
                chosen.or_else(built_in_relay)
            }
        }
    }

    /// A page's security policy lets it reach only its own origin, and the relay that was named at build time.
    pub fn can_reach(&self, relay: &RelayAddress) -> bool {
        let Some(page) = &self.system.page_url else {
            return true;
        };
        let allowed = [RelayAddress::read(page), built_in_relay()];
        allowed
            .iter()
            .flatten()
            .any(|allowed| allowed.host() == relay.host())
    }

    /// The link that brings a friend into the player's room.
    pub fn room_link(&self) -> Option<String> {
        let client = &self.room.as_ref()?.client;
        let relay = client.relay();
        // Any other relay can be reached only from the site that it serves itself.
        let site = match built_in_relay() {
            Some(built_in) if built_in == *relay => {
                self.site_address().and_then(RelayAddress::read)
            }
            _ => None,
        };
        Some(RoomLink::write(
            site.as_ref().unwrap_or(relay),
            relay,
            &client.ticket()?.code,
        ))
    }

    fn profile(&self) -> Profile {
        Profile {
            name: self.store.settings().sharing.player_name.clone(),
            handling: self.options().handling,
        }
    }

    /// Joins the room with this code, or with none opens a new room.
    pub fn enter_room(&mut self, relay: RelayAddress, code: Option<RoomCode>) {
        self.leave_room();
        self.room = Some(Session::enter(relay, code, self.profile()));
    }

    pub fn leave_room(&mut self) {
        if let Some(mut session) = self.room.take() {
            session.client.leave();
            self.serve_room(&mut session);
        }
    }

    pub fn advance_room(&mut self) {
        let Some(mut session) = self.room.take() else {
            return;
        };
        session.tell_profile(self.profile());
        let client = &mut session.client;
        self.work(SHARE_OF_THINKING, || client.think());
        client.advance(self.now_ms as u64);
        let is_busy = !client.is_connected() || client.room().running_contest().is_some();
        self.needs_another_frame |= is_busy && client.failure().is_none();
        self.serve_room(&mut session);
        self.room = Some(session);
    }

    /// Passes on what the room has asked for, and saves the rounds that have ended.
    fn serve_room(&mut self, session: &mut Session) {
        for order in session.client.take_orders() {
            self.request(Request::Socket(order));
        }
        let seat = session.seat();
        if seat != session.kept_seat {
            session.kept_seat.clone_from(&seat);
            self.request(Request::KeepSeat(seat));
        }
        for mut replay in session.client.take_replays() {
            replay.device = Some(self.device());
            self.store.add_imported_game(&replay);
            let origin = replay.setup.script.as_ref().map(|script| script.origin);
            if origin.is_some_and(|origin| origin.round == 1) {
                session.rounds.clear();
            }
            session.rounds.push(replay);
        }
    }
}
