//! Seeded damage: to the bytes of a text, or to the values of a JSON document so that it still parses.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::{json, Map, Value};
use std::ops::Range;

/// The edges of the formats' ranges and of the integer types.
const NUMBERS: [u64; 18] = [
    0,
    1,
    2,
    8,
    9,
    15,
    19,
    39,
    99,
    255,
    500,
    1000,
    10_000,
    86_400_000,
    (1 << 32) - 1,
    253_402_000_000,
    1 << 63,
    u64::MAX,
];
/// Text that means something to a parser or a decoder.
const SNIPPETS: [&str; 14] = [
    "\0", "\r\n", "\u{feff}", "é", "😀", "%", "%u", "#", "\\ud800", "1e999", "-", "[[[[", "\"",
    "////",
];

pub struct Mutator {
    random: Xoshiro256PlusPlus,
    /// Every member of the samples. Grafting them elsewhere makes rules meet that no sample has together.
    members: Vec<(String, Value)>,
}

impl Mutator {
    pub fn new(seed: u64, samples: &[Value]) -> Mutator {
        let mut mutator = Mutator {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            members: Vec::new(),
        };
        for sample in samples {
            mutator.learn(sample);
        }
        mutator
    }

    fn learn(&mut self, value: &Value) {
        if let Value::Object(members) = value {
            for (key, member) in members {
                self.members.push((key.clone(), member.clone()));
                self.learn(member);
            }
        } else if let Value::Array(items) = value {
            for item in items {
                self.learn(item);
            }
        }
    }

    pub fn roll(&mut self, sides: usize) -> usize {
        (self.random.next_u64() % sides as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> &'a T {
        &choices[self.roll(choices.len())]
    }

    /// A few changes, mostly to values, since broken syntax never gets past the JSON parser.
    pub fn document(&mut self, sample: &Value) -> Vec<u8> {
        let mut value = sample.clone();
        for _ in 0..=self.roll(4) {
            self.change(&mut value);
        }
        let bytes = value.to_string().into_bytes();
        if self.roll(10) == 0 {
            return self.bytes(&bytes);
        }
        bytes
    }

    pub fn bytes(&mut self, sample: &[u8]) -> Vec<u8> {
        let mut bytes = sample.to_vec();
        for _ in 0..=self.roll(4) {
            self.change_bytes(&mut bytes);
        }
        bytes
    }

    /// Cuts the end off, removes a stretch, puts in something odd, copies a stretch, or most often changes a letter.
    fn change_bytes(&mut self, bytes: &mut Vec<u8>) {
        let length = bytes.len();
        let at = self.roll(length + 1);
        let copy_from = self.roll(length + 1);
        let one_or_none = self.span(at, 1, length);
        let stretch = self.span(at, 30, length);
        let to_copy = self.span(copy_from, 60, length);
        let (replaced, added) = match self.roll(16) {
            0 => (at..length, Vec::new()),
            1 => (stretch, Vec::new()),
            2 => (one_or_none, vec![self.roll(256) as u8]),
            3 => (one_or_none, self.pick(&SNIPPETS).as_bytes().to_vec()),
            4..7 => (one_or_none, bytes[to_copy].repeat(1 + self.roll(3))),
            _ => (at..length.min(at + 1), vec![self.letter()]),
        };
        bytes.splice(replaced, added);
    }

    /// Up to `longest` places from `start`, and none past `end`.
    fn span(&mut self, start: usize, longest: usize, end: usize) -> Range<usize> {
        start..end.min(start + self.roll(longest + 1))
    }

    /// From `+` to `z`, which covers base64's digits.
    fn letter(&mut self) -> u8 {
        b'+' + self.roll(80) as u8
    }

    /// One roll of twenty picks the change, whatever the kind of value.
    fn change(&mut self, value: &mut Value) {
        let roll = self.roll(20);
        if roll == 0 {
            *value = self.odd_value();
            return;
        }
        match value {
            Value::Object(members) if !members.is_empty() => self.change_object(members, roll),
            Value::Array(items) if !items.is_empty() => self.change_array(items, roll),
            Value::Number(_) if roll < 8 => *value = json!(self.roll(12)),
            Value::Number(_) => *value = json!(self.pick(&NUMBERS)),
            Value::Bool(switch) => *switch = !*switch,
            Value::String(text) => {
                let damaged = self.bytes(text.as_bytes());
                *text = String::from_utf8_lossy(&damaged).into_owned();
            }
            _ => *value = self.odd_value(),
        }
    }

    fn change_object(&mut self, members: &mut Map<String, Value>, roll: usize) {
        let index = self.roll(members.len());
        let key = members.keys().nth(index).unwrap().clone();
        match roll {
            1 => {
                members.remove(&key);
            }
            2..5 => members.extend(self.sample_member(|_| true)),
            5..9 => members.extend(self.sample_member(|other| other == key)),
            _ => self.change(&mut members[&key]),
        }
    }

    fn change_array(&mut self, items: &mut Vec<Value>, roll: usize) {
        let at = self.roll(items.len());
        match roll {
            1..4 => {
                items.remove(at);
            }
            4..6 => items.truncate(at),
            6..9 => {
                let copies = vec![items[at].clone(); 1 + self.roll(20)];
                items.splice(at..at, copies);
            }
            _ => self.change(&mut items[at]),
        }
    }

    /// The first member with a wanted key, looking round the list from a random place.
    fn sample_member(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<(String, Value)> {
        let start = self.roll(self.members.len());
        let (before, after) = self.members.split_at(start);
        after
            .iter()
            .chain(before)
            .find(|(key, _)| is_wanted(key))
            .cloned()
    }

    fn odd_value(&mut self) -> Value {
        let odd = [
            json!(null),
            json!(-1),
            json!(0.5),
            json!(1e300),
            json!(""),
            json!("G"),
            json!([]),
            json!({}),
        ];
        self.pick(&odd).clone()
    }
}
