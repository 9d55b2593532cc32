//! Rooms of bots on a made-up network.

mod hostile;
mod links;
mod lobby;
mod matches;

use super::*;
use crate::bot::Pilot;
use crate::dev::network::{Arrival, Network, CODE};
use crate::replay::Replay;

const FRAME_MS: u64 = 50;

struct Party {
    network: Network,
    clients: Vec<Client>,
    levels: Vec<u8>,
    replays: Vec<Vec<Replay>>,
}

fn relay() -> RelayAddress {
    RelayAddress::read("relay.test").unwrap()
}

impl Party {
    fn new(seed: u64) -> Party {
        Party {
            network: Network::new(seed),
            clients: Vec::new(),
            levels: Vec::new(),
            replays: Vec::new(),
        }
    }

    fn of(levels: &[u8]) -> Party {
        let mut party = Party::new(1);
        for &level in levels {
            party.join(level, 40);
            party.wait(300);
        }
        party
    }

    fn join(&mut self, level: u8, longest_delay_ms: u32) -> usize {
        let profile = Profile {
            name: format!("P{}", self.clients.len()),
            handling: Pilot::HANDLING,
        };
        let mut client = Client::new(relay(), RoomCode::read(CODE), profile);
        client.hand_to_bot(level);
        self.clients.push(client);
        self.levels.push(level);
        self.replays.push(Vec::new());
        self.network.add_path(longest_delay_ms)
    }

    /// Replaces a client with one that has only its ticket.
    fn reload(&mut self, index: usize, after_ms: u64) {
        let ticket = self.clients[index].ticket().unwrap();
        self.network.cut(index, after_ms);
        self.network.next_arrival(index);
        self.clients[index] = Client::resume(relay(), ticket);
        self.clients[index].hand_to_bot(self.levels[index]);
    }

    fn frame(&mut self) {
        self.network.advance_to(self.network.now_ms + FRAME_MS);
        for (index, client) in self.clients.iter_mut().enumerate() {
            // No two clients' clocks read the same.
            let now_ms = self.network.now_ms + 7777 * index as u64;
            while let Some(arrival) = self.network.next_arrival(index) {
                match arrival {
                    Arrival::Text(id, text) => client.socket_text(id, now_ms, &text),
                    Arrival::Closed(id) => client.socket_closed(id, now_ms),
                }
            }
            client.advance(now_ms);
            for order in client.take_orders() {
                self.network.obey(index, order);
            }
            self.replays[index].extend(client.take_replays());
        }
    }

    fn wait(&mut self, ms: u64) {
        for _ in 0..ms / FRAME_MS {
            self.frame();
        }
    }

    fn say(&mut self, index: usize, message: Message) {
        self.clients[index].say(message);
        self.wait(300);
    }

    fn start(&mut self, first_to: u32) {
        let options = RoomOptions {
            first_to,
            ..self.clients[0].room().options
        };
        self.clients[0].say(Message::Options(options));
        self.wait(1000);
        for client in &mut self.clients {
            client.say(Message::Ready(true));
        }
        self.wait(1000);
    }

    fn contest(&self, index: usize) -> &Contest {
        self.clients[index].room().contest.as_ref().unwrap()
    }

    fn play_out(&mut self, index: usize) {
        while !self.contest(index).is_over {
            self.frame();
            assert!(self.network.now_ms < 4_000_000, "the match never ends");
        }
        self.wait(1000);
    }
}
