//! Seeded damage: to the bytes of a text, or to the values of a JSON document so that it still parses.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::{json, Value};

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
    !0,
];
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
        samples.iter().for_each(|sample| mutator.learn(sample));
        mutator
    }

    fn learn(&mut self, value: &Value) {
        for (key, member) in value.as_object().into_iter().flatten() {
            self.members.push((key.clone(), member.clone()));
            self.learn(member);
        }
        value
            .as_array()
            .into_iter()
            .flatten()
            .for_each(|item| self.learn(item));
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
        (0..=self.roll(4)).for_each(|_| self.change(&mut value));
        match self.roll(10) {
            0 => self.bytes(value.to_string().as_bytes()),
            _ => value.to_string().into_bytes(),
        }
    }

    pub fn bytes(&mut self, sample: &[u8]) -> Vec<u8> {
        let mut bytes = sample.to_vec();
        for _ in 0..=self.roll(4) {
            let [at, from] = [(); 2].map(|()| self.roll(bytes.len() + 1));
            let mut span = |start: usize, longest: usize| {
                start..bytes.len().min(start + self.roll(longest + 1))
            };
            let (one, some, elsewhere) = (span(at, 1), span(at, 30), span(from, 60));
            let (place, added) = match self.roll(16) {
                0 => (at..bytes.len(), Vec::new()),
                1 => (some, Vec::new()),
                2 => (one, vec![self.roll(256) as u8]),
                3 => (one, self.pick(&SNIPPETS).as_bytes().to_vec()),
                4..7 => (one, bytes[elsewhere].repeat(1 + self.roll(3))),
                _ => (
                    at..bytes.len().min(at + 1),
                    vec![b'+' + self.roll(80) as u8],
                ),
            };
            bytes.splice(place, added);
        }
        bytes
    }

    fn change(&mut self, value: &mut Value) {
        let roll = self.roll(20);
        match value {
            _ if roll == 0 => *value = self.odd_value(),
            Value::Object(members) if !members.is_empty() => {
                let key = members
                    .keys()
                    .nth(self.roll(members.len()))
                    .unwrap()
                    .clone();
                match roll {
                    1 => drop(members.remove(&key)),
                    2..5 => members.extend(self.member(|_| true)),
                    5..9 => members.extend(self.member(|other| other == key)),
                    _ => self.change(&mut members[&key]),
                }
            }
            Value::Array(items) if !items.is_empty() => {
                let at = self.roll(items.len());
                match roll {
                    1..4 => drop(items.remove(at)),
                    4..6 => items.truncate(at),
                    6..9 => drop(items.splice(at..at, vec![items[at].clone(); 1 + self.roll(20)])),
                    _ => self.change(&mut items[at]),
                }
            }
            Value::Number(_) if roll < 8 => *value = self.roll(12).into(),
            Value::Number(_) => *value = (*self.pick(&NUMBERS)).into(),
            Value::Bool(switch) => *switch ^= true,
            Value::String(text) => {
                *text = String::from_utf8_lossy(&self.bytes(text.as_bytes())).into()
            }
            _ => *value = self.odd_value(),
        }
    }

    fn member(&mut self, is_wanted: impl Fn(&str) -> bool) -> Option<(String, Value)> {
        let (after, before) = (self.roll(self.members.len()), self.members.len());
        self.members
            .iter()
            .cycle()
            .skip(after)
            .take(before)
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
