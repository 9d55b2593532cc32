//! `join`: the bot plays one match in a room, with no window.

use crate::cli::commands::transfer::open_store;
use crate::cli::commands::{print, CommandError};
use crate::online::Session;
use crate::platform::{now_ms, IoCause, RelaySocket, SocketError, SocketNews};
use crate::store::Store;
use crate::view::rivals::Rival;
use engine::bot::Pilot;
use engine::room::{
    Client, Contest, Failure, Message, Player, Profile, RelayAddress, RoomCode, RoomLink,
    RoomOptions,
};
use serde_json::{json, Value};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// The bot thinks at most this long between two looks at the socket, and then rests until something comes.
const THINKING_MS: f64 = 2.0;
const LONGEST_REST: Duration = Duration::from_millis(8);

pub(super) struct JoinRequest {
    pub relay: RelayAddress,
    /// With no code, a new room is opened.
    pub code: Option<RoomCode>,
    pub level: u8,
    /// These two apply only to a new room.
    pub start_at: usize,
    pub options: RoomOptions,
}

#[derive(Debug, thiserror::Error)]
pub(super) enum JoinError {
    #[error("{host}: {cause}")]
    Room { host: String, cause: Failure },
    #[error("{host}: {cause}")]
    Socket { host: String, cause: SocketError },
    #[error("the replay could not be saved: {0}")]
    NotSaved(IoCause),
    #[error(transparent)]
    Command(#[from] CommandError),
}

struct Guest {
    session: Session,
    socket: RelaySocket,
    arrivals: Receiver<(u32, SocketNews)>,
    store: Store,
}

pub(super) fn run(request: JoinRequest, data_dir: Option<&Path>) -> Result<(), JoinError> {
    let profile = Profile {
        name: Rival::at_level(request.level.into()).name.to_string(),
        handling: Pilot::HANDLING,
    };
    let mut session = Session::enter(request.relay.clone(), request.code.clone(), profile);
    session.client.hand_to_bot(request.level);
    let (deliver, arrivals) = mpsc::channel();
    let mut guest = Guest {
        session,
        socket: RelaySocket::new(move |id, news| _ = deliver.send((id, news))),
        arrivals,
        store: open_store(data_dir)?,
    };
    let outcome = guest.play_one_match(&request);
    guest.session.client.leave();
    guest.serve();
    guest.socket.finish();
    print(outcome?)?;
    match guest.store.refusal() {
        Some(cause) => Err(JoinError::NotSaved(cause.clone())),
        None => Ok(()),
    }
}

impl Guest {
    fn play_one_match(&mut self, request: &JoinRequest) -> Result<Value, JoinError> {
        while self.session.client.me().is_none() {
            self.take_turn()?;
        }
        let mut start_at = 2;
        if let (None, Some(ticket)) = (&request.code, self.session.client.ticket()) {
            print(RoomLink::write(
                &request.relay,
                &request.relay,
                &ticket.code,
            ))?;
            self.session.client.say(Message::Options(request.options));
            start_at = request.start_at;
        }
        loop {
            let client = &mut self.session.client;
            if let Some(result) = own_result(client) {
                return Ok(result);
            }
            // A change of the terms takes everyone's readiness back, so it may have to be said again.
            let is_due = client.room().running_contest().is_none()
                && client.room().players().count() >= start_at;
            if is_due && client.is_settled() && client.me().is_some_and(|me| !me.is_ready) {
                client.say(Message::Ready(true));
            }
            self.take_turn()?;
        }
    }

    fn take_turn(&mut self) -> Result<(), JoinError> {
        let first = self.arrivals.recv_timeout(LONGEST_REST).ok();
        for (id, news) in first.into_iter().chain(self.arrivals.try_iter()) {
            self.session.hear(id, news, now_ms());
        }
        let deadline_ms = now_ms() + THINKING_MS;
        while self.session.client.think() && now_ms() < deadline_ms {}
        self.session.client.advance(now_ms() as u64);
        self.serve();

        let host = self.session.client.relay().host().to_string();
        match (self.session.client.failure(), self.session.socket_error) {
            (None, _) => Ok(()),
            (Some(_), Some(cause)) => Err(JoinError::Socket { host, cause }),
            (Some(cause), None) => Err(JoinError::Room { host, cause }),
        }
    }

    fn serve(&mut self) {
        for order in self.session.client.take_orders() {
            self.socket.obey(order);
        }
        for replay in self.session.client.take_replays() {
            self.store.add_imported_game(&replay);
        }
    }
}

/// The result of a finished match that this client has played in. Seats count from 0, in the match's order of wells.
fn own_result(client: &Client) -> Option<Value> {
    let contest: &Contest = client.room().contest.as_ref()?;
    let place_of = |player: Player| {
        contest
            .contestants
            .iter()
            .position(|each| each.player == player)
    };
    let seat = place_of(client.me()?.player)?;
    let wins: Vec<u32> = contest.contestants.iter().map(|each| each.wins).collect();
    contest
        .is_over
        .then(|| json!({"seat": seat, "winner": contest.winner.and_then(place_of), "wins": wins}))
}
