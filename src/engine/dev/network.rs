//! A relay and a network in memory, on a made-up clock, so that tests can play whole matches in rooms.

use crate::room::SocketOrder;
use crate::rules::randomizer::Dice;
use std::collections::VecDeque;

pub const CODE: &str = "BCDFGH";
/// The relay's time when the made-up clock reads 0.
const EPOCH_MS: u64 = 1_790_000_000_000;
const LONGEST_SILENCE_MS: u64 = 2000;

/// What a client's socket brings, with that socket's id.
pub enum Arrival {
    Text(u32, String),
    Closed(u32),
}

/// One client's way to the relay.
#[derive(Default)]
pub struct Path {
    /// Each message takes up to this long, each way.
    pub longest_delay_ms: u32,
    /// Nothing gets through before this time, but nothing is lost.
    pub stalled_until_ms: u64,
    /// Every socket fails before this time.
    pub down_until_ms: u64,
    socket_id: u32,
    /// The id of the socket that the relay has welcomed, and its seat.
    welcomed: Option<(u32, usize)>,
    sent_at_ms: u64,
    upward: VecDeque<(u64, u32, Option<String>)>,
    downward: VecDeque<(u64, Arrival)>,
}

/// A relay with one room.
pub struct Network {
    pub now_ms: u64,
    pub paths: Vec<Path>,
    pub log: Vec<String>,
    /// How many messages each seat has in the log.
    said: Vec<u64>,
    dice: Dice,
}

impl Network {
    pub fn new(seed: u64) -> Network {
        Network {
            now_ms: 0,
            paths: Vec::new(),
            log: Vec::new(),
            said: Vec::new(),
            dice: Dice::new(seed),
        }
    }

    pub fn add_path(&mut self, longest_delay_ms: u32) -> usize {
        self.paths.push(Path {
            longest_delay_ms,
            ..Path::default()
        });
        self.paths.len() - 1
    }

    pub fn obey(&mut self, path: usize, order: SocketOrder) {
        let line = match order {
            SocketOrder::Open { id, greeting, .. } => {
                self.paths[path].socket_id = id;
                Some(greeting)
            }
            SocketOrder::Send(line) => Some(line),
            SocketOrder::Close => None,
        };
        let due_ms = self.due_ms(path);
        let socket_id = self.paths[path].socket_id;
        self.paths[path].upward.push_back((due_ms, socket_id, line));
    }

    /// Breaks a client's socket, with whatever was on its way, and keeps it from connecting for a while.
    pub fn cut(&mut self, path: usize, for_ms: u64) {
        self.hang_up(path);
        let path = &mut self.paths[path];
        path.down_until_ms = self.now_ms + for_ms;
        path.upward.clear();
        path.downward.clear();
        path.downward
            .push_back((self.now_ms, Arrival::Closed(path.socket_id)));
    }

    pub fn advance_to(&mut self, now_ms: u64) {
        self.now_ms = now_ms;
        for index in 0..self.paths.len() {
            while now_ms >= self.paths[index].stalled_until_ms {
                let upward = &mut self.paths[index].upward;
                match upward.pop_front_if(|(due_ms, ..)| *due_ms <= now_ms) {
                    Some((_, socket_id, Some(line))) => self.hear(index, socket_id, &line),
                    Some((_, _, None)) => self.hang_up(index),
                    None => break,
                }
            }
            if now_ms > self.paths[index].sent_at_ms + LONGEST_SILENCE_MS {
                self.send(index, format!("time {}", EPOCH_MS + now_ms));
            }
        }
    }

    pub fn next_arrival(&mut self, path: usize) -> Option<Arrival> {
        let path = &mut self.paths[path];
        let is_open = self.now_ms >= path.stalled_until_ms;
        let due = path
            .downward
            .pop_front_if(|(due_ms, _)| is_open && *due_ms <= self.now_ms);
        due.map(|(_, arrival)| arrival)
    }

    /// Adds an entry to the log, as if this seat had sent it.
    pub fn append(&mut self, seat: usize, news: &str) {
        let line = format!(
            "entry {} {} {seat} {news}",
            self.log.len(),
            EPOCH_MS + self.now_ms
        );
        for path in 0..self.paths.len() {
            self.send(path, line.clone());
        }
        self.log.push(line);
    }

    fn due_ms(&mut self, path: usize) -> u64 {
        let longest = self.paths[path].longest_delay_ms;
        self.now_ms + u64::from(longest / 2 + self.dice.roll(longest / 2 + 1))
    }

    fn send(&mut self, path: usize, line: String) {
        let due_ms = self.due_ms(path);
        let path = &mut self.paths[path];
        if let Some((socket_id, _)) = path.welcomed {
            path.sent_at_ms = self.now_ms;
            path.downward
                .push_back((due_ms, Arrival::Text(socket_id, line)));
        }
    }

    fn hang_up(&mut self, path: usize) {
        if let Some((_, seat)) = self.paths[path].welcomed.take() {
            self.append(seat, "went");
        }
    }

    fn hear(&mut self, path: usize, socket_id: u32, line: &str) {
        if self.now_ms < self.paths[path].down_until_ms {
            let closed = (self.now_ms, Arrival::Closed(socket_id));
            return self.paths[path].downward.push_back(closed);
        }
        let words: Vec<&str> = line.splitn(3, ' ').collect();
        let seat = self.paths[path].welcomed.map(|(_, seat)| seat);
        match (&words[..], seat) {
            (["open" | "join", ..], _) => self.welcome(path, socket_id, line),
            (["ping", number], _) => self.send(path, format!("pong {number}")),
            (["say", number, payload], Some(seat)) => {
                self.said[seat] += 1;
                assert_eq!(
                    *number,
                    self.said[seat].to_string(),
                    "a message is out of order"
                );
                self.append(seat, &format!("said {payload}"));
            }
            (["leave"], Some(seat)) => {
                self.paths[path].welcomed = None;
                self.append(seat, "left");
            }
            _ => {}
        }
    }

    /// A seat's token is its number.
    fn welcome(&mut self, path: usize, socket_id: u32, greeting: &str) {
        let mut numbers = greeting
            .split(' ')
            .skip(4)
            .map(|word| word.parse().expect("a number"));
        let from = numbers.next().unwrap_or(0);
        let seat = numbers.next().unwrap_or(self.said.len());
        self.said.resize(self.said.len().max(seat + 1), 0);
        self.paths[path].welcomed = Some((socket_id, seat));
        let length = self.log.len() + 1;
        let now = EPOCH_MS + self.now_ms;
        let welcome = format!(
            "welcome {CODE} {seat} {seat} {} {length} {now}",
            self.said[seat]
        );
        let lines = [&[welcome], &self.log[from..]].concat();
        self.send(path, lines.join("\n"));
        self.append(seat, "came");
    }
}
