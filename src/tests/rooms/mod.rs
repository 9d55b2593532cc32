//! Rooms as players use them, on a relay and a network in memory.

mod failures;
mod matches;

use super::*;
use crate::platform::SocketNews;
use engine::bot::Pilot;
use engine::dev::network::{Arrival, Network, CODE};
use engine::room::{Client, Message, Profile, RelayAddress, RoomCode};

const FRAME_MS: u64 = 32;
pub(super) const RELAY: &str = "192.168.1.20:8787";

/// People at the app, and bots that join as `stackwell join` does.
pub(super) struct Party {
    pub network: Network,
    pub rigs: Vec<Rig>,
    rig_paths: Vec<usize>,
    bots: Vec<(Client, usize)>,
}

impl Party {
    pub fn new() -> Party {
        Party {
            network: Network::new(1),
            rigs: Vec::new(),
            rig_paths: Vec::new(),
            bots: Vec::new(),
        }
    }

    /// The first person opens a room.
    pub fn hosted_by(mut rig: Rig) -> Party {
        rig.app
            .context
            .store
            .change_settings(&mut |settings| settings.sharing.relay_address = RELAY.into());
        rig.choose(&[Text::Online]);
        let mut party = Party::new();
        party.add(rig);
        party.choose(0, Text::OpenRoom);
        party
    }

    pub fn add(&mut self, rig: Rig) -> usize {
        self.rigs.push(rig);
        self.rig_paths.push(self.network.add_path(60));
        self.rigs.len() - 1
    }

    pub fn add_by_link(&mut self, mut rig: Rig) -> usize {
        rig.send(RawInput::Link(format!("http://{RELAY}/#room={CODE}")));
        rig.frame(0.0);
        let index = self.add(rig);
        self.choose(index, Text::JoinRoom);
        index
    }

    pub fn add_ready_bot(&mut self, name: &str, level: u8) {
        let profile = Profile {
            name: name.into(),
            handling: Pilot::HANDLING,
        };
        let mut client = Client::new(
            RelayAddress::read(RELAY).unwrap(),
            RoomCode::read(CODE),
            profile,
        );
        client.hand_to_bot(level);
        client.say(Message::Ready(true));
        self.bots.push((client, self.network.add_path(100)));
        self.wait(400);
    }

    pub fn frame(&mut self) {
        self.network.advance_to(self.network.now_ms + FRAME_MS);
        let now_ms = self.network.now_ms;
        for (rig, &path) in self.rigs.iter_mut().zip(&self.rig_paths) {
            while let Some(arrival) = self.network.next_arrival(path) {
                rig.send(match arrival {
                    Arrival::Text(id, text) => RawInput::Socket(id, SocketNews::Text(text)),
                    Arrival::Closed(id) => RawInput::Socket(id, SocketNews::Closed(None)),
                });
            }
            rig.frame(FRAME_MS as f64);
            for order in rig.socket_orders.drain(..) {
                self.network.obey(path, order);
            }
        }
        for (client, path) in &mut self.bots {
            while let Some(Arrival::Text(id, text)) = self.network.next_arrival(*path) {
                client.socket_text(id, now_ms, &text);
            }
            client.advance(now_ms);
            for order in client.take_orders() {
                self.network.obey(*path, order);
            }
        }
    }

    pub fn wait(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(FRAME_MS) {
            self.frame();
        }
    }

    /// Clicks on these words. Unlike `Rig::choose`, it lets no time pass for one rig alone.
    #[track_caller]
    pub fn choose(&mut self, index: usize, text: Text) {
        self.wait(600);
        let rig = &mut self.rigs[index];
        let place = rig.scroll_to(text);
        rig.click(place.center());
        self.wait(600);
    }

    #[track_caller]
    pub fn wait_for(&mut self, index: usize, words: &str) {
        for _ in 0..3000 {
            if self.rigs[index].shows(words) {
                return;
            }
            self.frame();
        }
        panic!("no {words:?} in {:?}", self.rigs[index].texts());
    }

    /// Hard-drops until the round is lost.
    pub fn lose_round(&mut self, index: usize) {
        for _ in 0..200 {
            if self.rigs[index].shows("Round lost") {
                return;
            }
            self.rigs[index].key(K::Space, true);
            self.rigs[index].key(K::Space, false);
            self.wait(120);
        }
        panic!("the round goes on: {:?}", self.rigs[index].texts());
    }

    pub fn client(&self, index: usize) -> &Client {
        &self.rigs[index].app.context.room.as_ref().unwrap().client
    }

    /// How many pieces a well has locked, as one person's log has it.
    pub fn pieces(&self, index: usize, well: usize) -> u32 {
        let contest = self.client(index).room().contest.as_ref().unwrap();
        contest.round.wells[well].game.pieces()
    }
}

pub(super) fn named(name: &str, memory: &Memory) -> Rig {
    let mut rig = Rig::new(memory.clone(), 7);
    crate::pages::online::save_name(&mut rig.app.context, name);
    rig
}

/// Ada and Bo, just after the start of their first round.
fn duel(memories: &[Memory; 2]) -> Party {
    let mut party = Party::hosted_by(named("Ada", &memories[0]));
    party.add_by_link(named("Bo", &memories[1]));
    party.choose(0, Text::Ready);
    party.choose(1, Text::Ready);
    party.wait(2500);
    party
}
