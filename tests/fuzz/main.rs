//! Damaged input for every parser. What is accepted is also played and drawn.
//!
//! `FUZZ_SECONDS=600 cargo test --test fuzz -- --nocapture` runs for longer, on a new seed. A failing input is left in
//! `target/tmp/`.

mod mutation;

use mutation::Mutator;
use serde_json::{json, Value};
use stackwell::app::platform::{self, KeyCode as K, RawInput};
use stackwell::dev::{Memory, Rig};
use stackwell::Replay;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs, panic};

const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved/v1");

fn saved(name: &str) -> Vec<u8> {
    fs::read(Path::new(SAVED).join(name)).unwrap()
}

fn saved_json(name: &str) -> Value {
    serde_json::from_slice(&saved(name)).unwrap()
}

fn replay_names() -> Vec<String> {
    let files = fs::read_dir(Path::new(SAVED).join("replays")).unwrap();
    let mut names: Vec<_> = files
        .map(|file| format!("replays/{}", file.unwrap().file_name().display()))
        .collect();
    names.sort();
    names
}

/// `feed` returns whether the input was accepted. Unless some are and some aren't, the damage tests little.
fn fuzz(
    name: &str,
    quick_rounds: u32,
    samples: &[Value],
    damage: impl Fn(&mut Mutator) -> Vec<u8>,
    mut feed: impl FnMut(&[u8], &mut Mutator) -> bool,
) {
    let seconds: Option<u64> = env::var("FUZZ_SECONDS")
        .ok()
        .map(|seconds| seconds.parse().unwrap());
    let mut mutator = Mutator::new(seconds.map_or(0, |_| platform::entropy()), samples);
    let keep = |kind: &str, input: &[u8]| {
        let path = format!("{}/fuzz-{name}-{kind}", env!("CARGO_TARGET_TMPDIR"));
        fs::write(&path, input).unwrap();
        path
    };
    let (started, mut rounds, mut accepted, mut slowest) = (Instant::now(), 0, 0, (0, Vec::new()));
    while seconds.map_or(rounds < quick_rounds, |seconds| {
        started.elapsed().as_secs() < seconds
    }) {
        let (input, fed) = (damage(&mut mutator), Instant::now());
        let outcome = panic::catch_unwind(panic::AssertUnwindSafe(|| feed(&input, &mut mutator)));
        accepted += u32::from(
            outcome.unwrap_or_else(|_| panic!("it failed on {}", keep("failure", &input))),
        );
        slowest = slowest.max((fed.elapsed().as_millis(), input));
        rounds += 1;
    }
    println!(
        "{name}: {accepted} of {rounds} accepted; {} took {} ms",
        keep("slowest", &slowest.1),
        slowest.0
    );
    assert!(
        0 < accepted && accepted < rounds,
        "{accepted} of {rounds} accepted"
    );
}

/// In the viewer these seek, step, review and take over; in a game they play.
fn press_keys(rig: &mut Rig, mutator: &mut Mutator) {
    let keys = [
        K::Left,
        K::Right,
        K::Right,
        K::Up,
        K::Down,
        K::Enter,
        K::Space,
        K::Period,
        K::Comma,
        K::Equal,
        K::H,
    ];
    for _ in 0..16 {
        rig.tap(&[*mutator.pick(&keys)]);
        rig.frame(250.0);
    }
}

/// Drops a file on the title, and returns whether it opened.
fn open(input: &[u8], mutator: &mut Mutator) -> bool {
    let mut rig = Rig::new(Memory::default(), 1);
    rig.send(RawInput::File(input.to_vec()));
    rig.frame(16.0);
    let has_opened = rig.showing() != "Stackwell";
    if has_opened {
        press_keys(&mut rig, mutator);
    }
    has_opened
}

fn feed_replay(input: &[u8], mutator: &mut Mutator) -> bool {
    let parsed = Replay::parse(input);
    match &parsed {
        Ok(_) => assert!(open(input, mutator), "the viewer refused it"),
        Err(cause) => assert_eq!(cause.to_string().lines().count(), 1, "{cause}"),
    }
    parsed.is_ok()
}

#[test]
fn replays() {
    let mut samples: Vec<_> = replay_names().iter().map(|name| saved_json(name)).collect();
    samples.push(saved_json("current.json")["game"].take());
    samples.push(json!({
        "mode": "marathon",
        "finish_lines": 2,
        "start": {"board": vec!["GGGG.GGGGG"; 18], "queue": "ITOSZ", "hold": "L"},
        "garbage": [{"ms": 10, "rows": 2, "hole": 3}],
        "handling_changes": [{"ms": 40, "handling": {"das_ms": 0, "arr_ms": 0}}],
        "inputs": [[0, "+ccw"], [30, "+hard_drop"], [50, "+left"], [900, "+hold"]],
        "end_ms": 9000,
    }));
    let damage = |mutator: &mut Mutator| {
        let sample = mutator.pick(&samples);
        mutator.document(sample)
    };
    fuzz("replay", 150, &samples, damage, feed_replay);
}

#[test]
fn links() {
    let link = saved("link.txt");
    fuzz(
        "link",
        200,
        &[],
        |mutator| mutator.bytes(&link),
        feed_replay,
    );
}

#[test]
fn fumens() {
    let samples = [
        "v115@9gA8IeB8HeD8DeG8CeB8JeAgH",
        "v115@vhCRQJUmBKpB",
        "v115@vhBAgWaAFLDmClcJSAVDEHBEooRBJoAVBM3jFD0/AAAAAA",
        "https://example.org/?v110@7eEA4GAAAAAAAAAAAA",
    ];
    let damage = |mutator: &mut Mutator| {
        let sample = mutator.pick(&samples);
        mutator.bytes(sample.as_bytes())
    };
    fuzz("fumen", 150, &[], damage, open);
}

/// Draws Records or Replays and what they lead to, then continues or starts a game.
fn use_saved_data(rig: &mut Rig, mutator: &mut Mutator) {
    rig.tap(&[K::Down, K::Down, K::Down]);
    rig.tap(&[*mutator.pick(&[K::Left, K::Right]), K::Enter]);
    press_keys(rig, mutator);
}

#[test]
fn saved_files() {
    let names = ["settings.json", "records.json", "current.json"];
    let samples = names.map(saved_json);
    let whole: Vec<_> = replay_names()
        .into_iter()
        .chain(names.map(String::from))
        .map(|n| (saved(&n), n))
        .collect();
    // The first byte says which file it is.
    let damage = |mutator: &mut Mutator| {
        let file = mutator.roll(names.len());
        [vec![b'0' + file as u8], mutator.document(&samples[file])].concat()
    };
    fuzz("saved", 60, &samples, damage, |input, mutator| {
        let (name, bytes, memory) = (
            names[usize::from(input[0] - b'0')],
            &input[1..],
            Memory::default(),
        );
        whole
            .iter()
            .for_each(|(bytes, name)| memory.put(name, bytes.clone()));
        memory.put(name, bytes);
        let mut browsing = Rig::new(memory.clone(), 1);
        let opened = memory.files.borrow().clone();
        let copy = memory.text(&name.replace(".json", ".damaged-1.json"));
        let is_untouched = opened.get(name).is_some_and(|kept| kept == bytes);
        assert!(
            is_untouched || copy == String::from_utf8_lossy(bytes) || !bytes.is_ascii(),
            "{name} was lost"
        );

        let mut playing = Rig::new(memory.clone(), 2);
        assert!(
            *memory.files.borrow() == opened,
            "{name} needed mending twice"
        );
        playing.tap(&[K::Enter]);
        press_keys(&mut playing, mutator);
        use_saved_data(&mut browsing, mutator);
        is_untouched
    });
}

#[test]
fn exported_data() {
    let samples = [saved_json("export.json")];
    let feed = |input: &[u8], mutator: &mut Mutator| {
        let memory = Memory::default();
        let mut rig = Rig::new(memory.clone(), 1);
        rig.send(RawInput::File(input.to_vec()));
        use_saved_data(&mut rig, mutator);
        Rig::new(memory.clone(), 2);
        let files = memory.files.borrow();
        assert!(
            !files.keys().any(|name| name.contains("damaged")),
            "the import saved what it can't read"
        );
        files.contains_key("records.json")
    };
    fuzz(
        "export",
        40,
        &samples,
        |mutator| mutator.document(&samples[0]),
        feed,
    );
}

#[test]
fn bot_messages() {
    let row = json!(["G", "G", "G", "G", null, null, "G", "G", "G", "G"]);
    let start = |rows: usize| {
        let (board, bag) = (
            vec![&row; rows],
            json!({"type": "seven_bag", "bag_state": ["J", "L"]}),
        );
        json!({"type": "start", "board": board, "queue": ["O", "T", "I", "S"], "hold": "Z", "combo": 1,
            "back_to_back": true, "randomizer": bag})
    };
    let play = |piece: &str, facing: &str, y: u32| {
        let location = json!({"type": piece, "orientation": facing, "x": 4, "y": y});
        json!({"type": "play", "move": {"location": location, "spin": "none"}})
    };
    let samples = [
        json!([start(2), play("O", "north", 0), {"type": "new_piece", "piece": "L"}, play("T", "east", 1)]),
        json!([start(19), play("Z", "west", 38), play("T", "south", 20), {"type": "new_piece", "piece": "I"}]),
        json!([{"type": "stop"}, start(40), play("O", "north", 38)]),
    ];
    let damage = |mutator: &mut Mutator| {
        let mut lines = Vec::new();
        for message in mutator.pick(&samples).as_array().unwrap() {
            lines.extend(if mutator.roll(2) == 0 {
                mutator.document(message)
            } else {
                message.to_string().into()
            });
            lines.push(b'\n');
        }
        lines
    };

    let mut command = Command::new(env!("CARGO_BIN_EXE_stackwell"));
    let mut bot = command
        .arg("bot")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let (mut questions, mut answers) = (
        bot.stdin.take().unwrap(),
        BufReader::new(bot.stdout.take().unwrap()).lines(),
    );
    fuzz("protocol", 200, &samples, damage, move |input, _| {
        questions
            .write_all(&[input, b"{\"type\": \"suggest\"}\n"].concat())
            .unwrap();
        let mut messages = answers
            .by_ref()
            .map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        messages
            .find(|message| message["type"] == "suggestion")
            .expect("the bot has died")["moves"]
            != json!([])
    });
    assert!(bot.wait().unwrap().success());
}
