//! What a player is told and offered when storage has no room, or answers late.

use super::*;
use crate::store::Store;

/// With 30 old games, none of which set a record.
pub(super) fn with_old_games() -> Memory {
    let memory = Memory::default();
    let mut store = Store::open(Box::new(memory.clone()));
    let mut game = bot_game(Mode::Sprint, 1, 2000);
    for date in 1..=30 {
        game.date = Some(date);
        store.add_game(&game, game.result.unwrap(), None);
    }
    memory
}

pub(super) fn finish_on_full_storage(memory: &Memory) -> Rig {
    let mut rig = playing(Mode::Marathon, memory);
    rig.tap(&[K::Space]);
    rig.wait(3000.0);
    memory.capacity.set(Some(memory.bytes_used()));
    rig.top_out();
    rig
}

#[test]
fn a_game_that_finds_no_room_brings_an_offer_to_export_or_to_delete_old_replays() {
    let memory = with_old_games();
    let mut rig = finish_on_full_storage(&memory);
    assert_eq!(rig.showing(), "Not saved");
    assert_eq!(memory.names("replays/").len(), 30);
    assert_eq!(memory.names("current").len(), 1);

    rig.choose(&[Text::ExportEverything]);
    while rig.requests.is_empty() {
        rig.frame(16.0);
    }
    let Some(Request::Export { text, .. }) = rig.requests.pop() else {
        panic!("no export");
    };
    let mut elsewhere = Store::open(Box::new(Memory::default()));
    assert_eq!(saves::import(&mut elsewhere, &text).unwrap().new_games, 31);

    rig.choose(&[Text::DeleteOldReplays]);
    rig.assert_shows("Old replays that will be gone for good: 15");
    rig.choose(&[Text::DeleteGame]);
    assert_eq!(
        (rig.showing(), rig.notice()),
        ("Results", "Everything is saved now.")
    );
    assert_eq!(memory.names("replays/").len(), 16);
    assert_eq!(memory.names("current"), [""; 0]);
    assert_eq!(Store::open(Box::new(memory)).history().games().len(), 31);
}

#[test]
fn quitting_with_an_unsaved_game_asks_first() {
    let ways_out: [fn(&mut Rig); 2] = [
        |rig| rig.send(RawInput::Close),
        |rig| rig.choose(&[Text::Quit]),
    ];
    let ways_to_insist: [fn(&mut Rig); 2] = [
        |rig| rig.choose(&[Text::QuitAnyway]),
        |rig| {
            rig.send(RawInput::Close);
            rig.frame(16.0);
        },
    ];
    for (leave, insist) in ways_out.into_iter().zip(ways_to_insist) {
        let memory = Memory::default();
        let mut rig = finish_on_full_storage(&memory);
        rig.choose(&[Text::NotNow]);
        rig.go_back();
        leave(&mut rig);
        rig.frame(16.0);
        assert_eq!(rig.showing(), "Not saved");
        assert!(!rig.requests.contains(&Request::Quit));
        insist(&mut rig);
        assert!(rig.requests.contains(&Request::Quit));
        Rig::new(memory, 2).assert_shows("Continue");
    }
}

#[test]
fn a_replay_that_storage_has_to_fetch_opens_when_it_comes() {
    let memory = with_old_games();
    memory.answers_late.set(true);
    let mut rig = Rig::new(memory, 1);
    rig.choose(&[Text::MyGames]);
    rig.open_newest_game();
    rig.frame(16.0);
    rig.assert_shows("Watch");
    assert_eq!(rig.notice(), "");
}

#[test]
fn a_file_that_is_cut_short_is_refused_in_plain_words() {
    let export = saves::export(&mut Store::open(Box::new(with_old_games())));
    for file in [export, bot_game(Mode::Sprint, 1, 2000).to_file()] {
        let mut rig = Rig::new(Memory::default(), 1);
        rig.send(RawInput::File(file[..file.len() / 2].into()));
        rig.frame(16.0);
        assert_eq!(
            rig.notice(),
            "Can't open that: the file is cut short; copy or export it again"
        );
    }
}
