//! Each of our parsers as a function of bytes, for `scripts/fuzz`. It panics only if something is wrong.

use super::{saves, Memory};
use crate::settings::site_address_in;
use crate::store::{DroppedFile, Store};
use engine::bot::protocol::{BotAim, Session};
use engine::formats::challenge::ChallengeLink;
use engine::formats::packed_link::fragment_of;
use engine::formats::{fumen, replay_file, text};
use engine::game::rule_book::RuleBook;

use engine::game::Game;
use engine::import::ForeignFile;
use engine::replay::ghost::Ghost;
use engine::replay::run::Run;
use engine::replay::summary::summary;
use engine::replay::Replay;

use engine::room::{Client, Profile, RelayAddress, RoomLink};
use std::rc::Rc;

/// Longer games find no more bugs, and slow the fuzzer down.
const LONGEST_PLAY_MS: u32 = 60_000;
const SAVED_FILES: [&str; 10] = [
    "settings.json",
    "records.json",
    "current.json",
    "current-pairs.json",
    "learning.json",
    "practice.json",
    "history.json",
    "today.json",
    "presets.json",
    "journal/file.txt",
];

/// Feeds the bytes to the parser of this name.
pub fn feed(parser: &str, bytes: &[u8]) {
    match parser {
        "replay" => replay(bytes),
        "message" => message(&text::decode(bytes)),
        "packed" => packed_link(bytes),
        "fumen" => drop(fumen::decode(&text::decode(bytes))),
        "saved" => saved_file(bytes),
        "export" => export(&text::decode(bytes)),
        "foreign" => foreign(&text::decode(bytes)),
        "protocol" => protocol(bytes),
        "room" => room(&text::decode(bytes)),
        #[cfg(feature = "serve")]
        "relay" => drop(relay::read_request(&text::decode(bytes))),
        _ => panic!("no parser is called {parser}"),
    }
}

/// Checks that a round from another stacker, if it is accepted, gives a replay that can be saved and comes to the
/// same well.
fn foreign(text: &str) {
    let file = match ForeignFile::read(text) {
        Some(Ok(file)) => file,
        Some(Err(cause)) => return assert_eq!(cause.to_string().lines().count(), 1, "{cause}"),
        None => return,
    };
    let round = file.follow_round(0);
    if let Ok(replay) = round.replay(0) {
        let saved = Replay::parse(replay.to_packed_file().as_bytes()).unwrap();
        assert_eq!(
            saved.verify().unwrap().board(),
            round.games[0].ending.board()
        );
    }
}

/// Checks that an accepted replay plays, and is unchanged after being written and read back.
fn replay(bytes: &[u8]) {
    let mut replay = match replay_file::from_bytes(bytes) {
        Ok(parsed) => parsed.replay,
        Err(cause) => return assert_eq!(cause.to_string().lines().count(), 1, "{cause}"),
    };
    assert_eq!(
        Replay::parse(replay.to_packed_file().as_bytes()).as_ref(),
        Ok(&replay)
    );
    replay.end_ms = replay.end_ms.min(LONGEST_PLAY_MS);
    summary(&replay.play());
}

/// Reads the text as a paste, which may hold any kind of link.
fn message(text: &str) {
    challenge(text);
    site_address_in(text);
    RoomLink::find(text);
    drop(DroppedFile::read(text));
}

/// Packs the bytes into a link first. Fuzzing the link's text would never get past its checksum.
fn packed_link(bytes: &[u8]) {
    challenge(&fragment_of("challenge", bytes));
    replay(fragment_of("game", bytes).as_bytes());
}

fn challenge(text: &str) {
    let Ok(Some(link)) = ChallengeLink::find(text) else {
        return;
    };
    if link.result.time_ms > 10 * LONGEST_PLAY_MS {
        return;
    }
    let Ok(run) = Run::from_link(link.clone()) else {
        return;
    };
    assert_eq!(run.to_link().as_ref(), Ok(&link));
    Game::from_setup(&run.setup).advance_to(LONGEST_PLAY_MS);
    let mut ghost = Ghost::new(Rc::new(run));
    ghost.advance_to(u32::MAX, &mut |_, _| {});
    assert_eq!(ghost.game().pieces(), link.result.pieces);
}

/// The first byte is a digit that says which of `SAVED_FILES` the rest is.
fn saved_file(input: &[u8]) {
    let Some((digit, bytes)) = input.split_first() else {
        return;
    };
    let memory = Memory::default();
    memory.put(
        SAVED_FILES[usize::from(digit.wrapping_sub(b'0')) % SAVED_FILES.len()],
        bytes,
    );
    let mut store = Store::open(Box::new(memory.clone()));
    store.tidy();
    saves::export(&mut store);
    assert_opens_unchanged(&memory);
}

fn export(text: &str) {
    let memory = Memory::default();
    let mut store = Store::open(Box::new(memory.clone()));
    if saves::import(&mut store, text).is_ok() {
        assert_opens_unchanged(&memory);
    }
}

/// Checks that the files which the game has saved need no repair.
fn assert_opens_unchanged(memory: &Memory) {
    let before = memory.files.borrow().clone();
    Store::open(Box::new(memory.clone()));
    assert!(
        *memory.files.borrow() == before,
        "opening it again changed a file"
    );
}

fn protocol(bytes: &[u8]) {
    let mut session = Session::new(BotAim::Attack, RuleBook::Standard);
    for line in bytes.split(|&byte| byte == b'\n').take(8) {
        drop(session.respond(line));
        session.think(50);
    }
}

/// Reads the text as what a relay sends, and checks that any replay which comes of it verifies.
fn room(text: &str) {
    let relay = RelayAddress::read("relay.invalid").expect("it is an address");
    let mut client = Client::new(relay, None, Profile::default());
    client.advance(0);
    for (now_ms, line) in (0..).step_by(50).zip(text.lines()) {
        client.socket_text(1, now_ms, line);
        client.advance(now_ms);
    }
    client.leave();
    for replay in client.take_replays() {
        let saved = Replay::parse(replay.to_packed_file().as_bytes()).unwrap();
        saved.verify().unwrap();
    }
}
