//! The room that the player is in. It runs in every frame, whatever is on screen, since nothing pauses a round.

use crate::platform::{SocketError, SocketNews};
use engine::replay::Replay;
use engine::room::{Client, Message, Profile, RelayAddress, RoomCode, Ticket};

pub(crate) struct Session {
    pub client: Client,
    /// Why the last socket could not be opened, if that is known.
    pub socket_error: Option<SocketError>,
    /// The rounds that the player has played in the latest match.
    pub rounds: Vec<Replay>,
    /// The profile that the room was last told.
    told_profile: Option<Profile>,
    /// The latest round that the screen has been called to.
    called_round: Option<u32>,
    /// The seat as the browser's tab was last told to keep it.
    pub kept_seat: Option<String>,
}

/// The relay that `STACKWELL_RELAY` named at build time.
pub(crate) fn built_in_relay() -> Option<RelayAddress> {
    RelayAddress::read(option_env!("STACKWELL_RELAY")?)
}

impl Session {
    /// Joins the room with this code, or with none opens a new room.
    pub fn enter(relay: RelayAddress, code: Option<RoomCode>, profile: Profile) -> Session {
        Session {
            told_profile: Some(profile.clone()),
            ..Session::of(Client::new(relay, code, profile))
        }
    }

    /// Comes back to a seat that `Session::seat` has written.
    pub fn resume(seat: &str) -> Option<Session> {
        let mut words = seat.split(' ');
        let relay = RelayAddress::read(words.next()?)?;
        let ticket = Ticket {
            code: RoomCode::read(words.next()?)?,
            token: words.next()?.to_string(),
        };
        Some(Session {
            // It differs from any seat and from none, so the tab is told again how things stand.
            kept_seat: Some(String::new()),
            ..Session::of(Client::resume(relay, ticket))
        })
    }

    fn of(client: Client) -> Session {
        Session {
            client,
            socket_error: None,
            rounds: Vec::new(),
            told_profile: None,
            called_round: None,
            kept_seat: None,
        }
    }

    /// What a reload needs to come back, or `None` if there is no seat to come back to.
    pub fn seat(&self) -> Option<String> {
        if self.client.failure().is_some() {
            return None;
        }
        let ticket = self.client.ticket()?;
        Some(format!(
            "{} {} {}",
            self.client.relay(),
            ticket.code,
            ticket.token
        ))
    }

    pub fn hear(&mut self, socket_id: u32, news: SocketNews, at_ms: f64) {
        match news {
            SocketNews::Text(text) => self.client.socket_text(socket_id, at_ms as u64, &text),
            SocketNews::Quiet => {}
            SocketNews::Closed(cause) => {
                self.socket_error = self.socket_error.or(cause);
                self.client.socket_closed(socket_id, at_ms as u64);
            }
        }
    }

    /// Tells the room of a new name or handling.
    pub fn tell_profile(&mut self, profile: Profile) {
        if self.told_profile.as_ref() != Some(&profile) {
            self.told_profile = Some(profile.clone());
            self.client.say(Message::Profile(profile));
        }
    }

    /// Whether a round with the player in it has been set since the last call, so that the screen must go to it.
    pub fn take_call_to_play(&mut self) -> bool {
        let Some(contest) = self.client.room().running_contest() else {
            return false;
        };
        let is_new = self.called_round.replace(contest.round.serial) != Some(contest.round.serial);
        is_new && self.client.own_index(&contest.round).is_some()
    }
}
