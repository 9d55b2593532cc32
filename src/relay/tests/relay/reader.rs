//! The reader of a client's frames, on chosen and on mutated input.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use stackwell_relay::{read_request, Join, Refusal, Request};

const VALID: [&str; 6] = [
    "open 1 0.1.0",
    "join 1 abcdefghijklmnopqrstuvwxyzäöü012 BCDFGH 0",
    "join 1 0.1.0 BCDFGH 12 0123456789abcdef0123456789abcdef",
    "say 18446744073709551615  two  words ",
    "ping 0",
    "leave",
];

fn write(request: Request) -> String {
    match request {
        Request::Open { tag } => format!("open 1 {tag}"),
        Request::Join(Join {
            tag,
            code,
            from,
            token,
        }) => {
            let token = token.map_or(String::new(), |token| format!(" {token}"));
            format!("join 1 {tag} {code} {from}{token}")
        }
        Request::Say { number, payload } => format!("say {number} {payload}"),
        Request::Ping(number) => format!("ping {number}"),
        Request::Leave => "leave".to_owned(),
    }
}

#[test]
fn valid_lines_are_read_whole() {
    for line in VALID {
        assert_eq!(read_request(line).map(write).as_deref(), Ok(line));
    }
}

#[test]
fn near_misses_are_malformed() {
    for line in [
        "open",
        "open 1",
        "open 1 ",
        "open one v1",
        "open 1 v1 more",
        "open 1 abcdefghijklmnopqrstuvwxyz0123456",
        "join 1 v1 BCDFGH",
        "join 1 v1  BCDFGH 0",
        "join 1 v1 BCDFGH 0 ",
        "join 1 v1 BCDFGH -1",
        "join 1 v1 BCDFGH 0 token more",
        "say 1",
        "say 1 ",
        "say +1 x",
        "say 18446744073709551616 x",
        "say 1 tab\t",
        "say 1 next line\u{85}",
        "ping 1.5",
        "ping 1\n",
        "leave ",
        "LEAVE",
    ] {
        assert_eq!(read_request(line), Err(Refusal::Malformed), "{line:?}");
    }
}

fn mutate(line: &str, random: &mut StdRng) -> String {
    let alphabet = [
        ' ', ' ', '0', '1', '9', '+', '-', 'x', '\n', '\0', 'é', '🎲',
    ];
    let mut characters: Vec<char> = line.chars().collect();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..=characters.len());
        let end = (start + random.random_range(0..4)).min(characters.len());
        let inserted = match random.random_range(0..8) {
            0 => VALID.choose(random).unwrap().chars().collect(),
            1 | 2 => Vec::new(),
            _ => vec![*alphabet.choose(random).unwrap()],
        };
        characters.splice(start..end, inserted);
    }
    characters.into_iter().collect()
}

/// A number may have leading zeros, which are not written back.
fn without_leading_zeros(line: &str) -> Vec<&str> {
    line.split(' ')
        .map(|word| word.trim_start_matches('0'))
        .collect()
}

#[test]
fn a_mutated_line_is_refused_or_read_whole() {
    let mut random = StdRng::seed_from_u64(1);
    let mut accepted = 0;
    for line in VALID.iter().cycle().take(100_000) {
        let line = mutate(line, &mut random);
        match read_request(&line) {
            Ok(request) => {
                accepted += 1;
                assert!(!line.contains(char::is_control), "{line:?}");
                assert_eq!(
                    without_leading_zeros(&write(request)),
                    without_leading_zeros(&line)
                );
            }
            Err(refusal) => assert!(matches!(refusal, Refusal::Malformed | Refusal::Version)),
        }
    }
    assert!((5_000..95_000).contains(&accepted), "{accepted}");
}
