//! Importing, deleting, start levels and full storage, as a player meets them.

use super::*;
use crate::store::Store;
use engine::game::setup::Setup;
use engine::replay::Replay;

const FIRST_RELEASES_EXPORT: &str = include_str!("../../tests/saved/v1/export.json");
const NOT_OURS: &str = "Can't open that: it is not a replay, a replay link or a fumen";

fn drop_file(rig: &mut Rig, bytes: impl Into<Vec<u8>>) {
    rig.send(RawInput::File(bytes.into()));
    rig.frame(16.0);
    rig.take_in_screen();
}

fn let_notices_pass(rig: &mut Rig) {
    while !rig.notice().is_empty() {
        rig.take_in_screen();
    }
}

fn reopened(memory: &Memory) -> Store {
    Store::open(Box::new(memory.clone()))
}

fn add_game(memory: &Memory, replay: &Replay) {
    reopened(memory).add_game(replay, replay.result.unwrap(), None);
}

#[test]
fn an_export_is_previewed_from_every_way_in_and_its_first_choice_leaves_the_settings() {
    let ways_in: [&[Text]; 3] = [
        &[],
        &[Text::Settings, Text::ImportData],
        &[Text::MyGames, Text::OpenFile],
    ];
    for way_in in ways_in {
        let memory = Memory::default();
        let mut rig = Rig::new(memory.clone(), 1);
        rig.choose(way_in);
        let came_from = rig.showing();
        drop_file(&mut rig, FIRST_RELEASES_EXPORT);
        for words in [
            "New games",
            "12",
            "Games to continue",
            "Handling",
            "Different",
        ] {
            rig.assert_shows(words);
        }
        rig.tap(&[K::Escape]);
        assert!(memory.files.borrow().is_empty());

        drop_file(&mut rig, FIRST_RELEASES_EXPORT);
        rig.tap(&[K::Enter]);
        assert_eq!(rig.showing(), came_from);
        assert_eq!(rig.notice(), "Imported. Games added: 13");
        assert_eq!(reopened(&memory).records().entries().len(), 12);

        // With no game left to add, the first choice takes nothing.
        drop_file(&mut rig, FIRST_RELEASES_EXPORT);
        rig.tap(&[K::Enter]);
        assert_eq!(rig.options(), &Options::DEFAULT);

        let_notices_pass(&mut rig);
        drop_file(&mut rig, FIRST_RELEASES_EXPORT);
        rig.choose(&[Text::TakeSettings]);
        assert_eq!(reopened(&memory).settings().options.handling.das_ms, 110);
    }
}

#[test]
fn what_is_not_ours_is_refused_in_plain_words_and_changes_nothing() {
    let files: [&[u8]; 8] = [
        br#"{"records":[{"a":1}],"settings":{"theme":"dark"}}"#,
        br#"{"version":1,"records":{"games":[{"a":1}]},"settings":{"volume":3}}"#,
        br#"{"version":3,"records":[],"settings":{}}"#,
        br#"{"name":"a package","mode":"dark"}"#,
        b"{}",
        b"[1, 2]",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR v115@ \0\0",
        include_bytes!("../../tests/saved/v1/settings.json"),
    ];
    for file in files {
        let memory = Memory::default();
        let mut rig = Rig::new(memory.clone(), 1);
        let title = rig.showing();
        drop_file(&mut rig, file);
        assert_eq!(rig.notice(), NOT_OURS, "{}", String::from_utf8_lossy(file));
        assert_eq!(rig.showing(), title);
        assert!(memory.files.borrow().is_empty());
    }
}

#[test]
fn a_paste_cannot_offer_an_import() {
    let mut rig = Rig::new(Memory::default(), 1);
    rig.paste(FIRST_RELEASES_EXPORT);
    assert_eq!(
        rig.notice(),
        "Can't open that: an export is imported only from its file"
    );
}

#[test]
fn a_second_import_does_not_bring_back_the_game_that_was_continued_to_its_end() {
    let mut rig = Rig::new(Memory::default(), 1);
    drop_file(&mut rig, FIRST_RELEASES_EXPORT);
    rig.choose(&[Text::AddGamesOnly]);
    let_notices_pass(&mut rig);
    rig.choose(&[Text::Continue]);
    rig.wait(COUNTDOWN_MS);
    rig.top_out();

    drop_file(&mut rig, FIRST_RELEASES_EXPORT);
    assert!(!rig.shows("Games to continue"));
    rig.choose(&[Text::TakeSettings]);
    assert_eq!(rig.app.context.store.unfinished(), None);
}

#[test]
fn an_import_that_storage_refuses_says_so_each_time_and_is_saved_once_there_is_room() {
    let memory = Memory::default();
    memory.changes_left.set(Some(0));
    let mut rig = Rig::new(memory.clone(), 1);
    for _ in 0..2 {
        drop_file(&mut rig, FIRST_RELEASES_EXPORT);
        rig.choose(&[Text::AddGamesOnly]);
        assert!(
            rig.notice().starts_with("Not saved: storage is full"),
            "{}",
            rig.notice()
        );
        let_notices_pass(&mut rig);
        rig.choose(&[Text::NotNow]);
    }

    memory.changes_left.set(None);
    rig.send(RawInput::FocusGained);
    rig.frame(16.0);
    assert_eq!(Rig::new(memory.clone(), 2).saved_replays().len(), 12);
    assert!(reopened(&memory).unfinished().is_some());
}

#[test]
fn save_and_leave_says_each_time_that_the_game_was_not_stored() {
    let memory = Memory::default();
    memory.changes_left.set(Some(0));
    let mut rig = playing(Mode::Marathon, &memory);
    for _ in 0..2 {
        rig.tap(&[K::Space, K::Escape]);
        let_notices_pass(&mut rig);
        rig.choose(&[Text::SaveAndLeave]);
        assert!(
            rig.notice().starts_with("Not saved: storage is full"),
            "{}",
            rig.notice()
        );
        let_notices_pass(&mut rig);
        rig.choose(&[Text::Continue]);
        rig.wait(COUNTDOWN_MS);
        rig.take_in_screen();
    }

    memory.changes_left.set(None);
    rig.tap(&[K::Space, K::Escape]);
    rig.choose(&[Text::SaveAndLeave]);
    assert_eq!(rig.notice(), "");
    assert_eq!(
        reopened(&memory)
            .unfinished()
            .unwrap()
            .play()
            .game()
            .pieces(),
        3
    );
}

#[test]
fn a_best_that_met_a_full_disk_is_written_on_closing() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Marathon, &memory);
    memory.changes_left.set(Some(0));
    rig.top_out();
    memory.changes_left.set(None);
    rig.send(RawInput::Close);
    rig.frame(16.0);
    assert_eq!(Rig::new(memory, 1).saved_replays().len(), 1);
}

#[test]
fn keep_says_each_time_that_it_was_not_stored_and_a_friends_game_is_marked() {
    let memory = Memory::default();
    add_game(
        &memory,
        &Replay {
            assisted: true,
            ..bot_game(Mode::Dig, 1, 2000)
        },
    );
    memory.changes_left.set(Some(0));
    let mut rig = Rig::new(memory.clone(), 1);
    rig.paste(&bot_game(Mode::Sprint, 1, 2000).to_fragment());
    rig.take_in_screen();
    rig.open_viewer_menu();
    for _ in 0..3 {
        rig.choose(&[Text::Keep]);
        assert!(
            rig.notice().starts_with("Not saved: storage is full"),
            "{}",
            rig.notice()
        );
        let_notices_pass(&mut rig);
    }
    memory.changes_left.set(None);
    rig.app.context.store.save_pending();

    // The second time, the marks come from the replays alone.
    for _ in 0..2 {
        let mut rig = Rig::new(memory.clone(), 2);
        rig.choose(&[Text::MyGames]);
        rig.assert_shows("Assisted");
        rig.choose(&[Text::Sprint]);
        rig.assert_shows("A friend's");
        let mut files = memory.files.borrow_mut();
        files.retain(|name, _| name.starts_with("replays/"));
    }
}

#[test]
fn delete_asks_first_and_says_when_a_record_goes_too() {
    let memory = Memory::default();
    add_game(&memory, &bot_game(Mode::Marathon, 1, 3000));
    add_game(&memory, &bot_game(Mode::Sprint, 2, 3000));
    let mut rig = Rig::new(memory.clone(), 1);
    rig.choose(&[Text::MyGames, Text::Marathon]);
    rig.open_newest_game();
    rig.choose(&[Text::DeleteGame]);
    rig.assert_shows("This replay and its record, #1,");
    rig.take_in_screen();
    rig.tap(&[K::Enter]);
    assert_eq!(rig.saved_replays().len(), 2);

    memory.changes_left.set(Some(0));
    rig.choose(&[Text::DeleteGame, Text::DeleteGame]);
    assert_eq!(rig.notice(), "Not deleted: storage is full");
    let_notices_pass(&mut rig);
    memory.changes_left.set(None);
    rig.choose(&[Text::DeleteGame, Text::DeleteGame]);
    assert_eq!(rig.showing(), "My games");
    assert_eq!(reopened(&memory).records().entries().len(), 1);

    let mut second_window = Rig::new(memory.clone(), 2);
    second_window.choose(&[Text::MyGames]);
    second_window.open_newest_game();
    rig.choose(&[Text::Sprint]);
    rig.open_newest_game();
    rig.choose(&[Text::DeleteGame]);
    rig.assert_shows("This replay will be gone");
    rig.choose(&[Text::DeleteGame]);
    second_window.send(RawInput::FocusGained);
    second_window.frame(16.0);
    assert_eq!(second_window.showing(), "My games");
    assert_eq!(reopened(&memory).records().entries(), []);
}

#[test]
fn each_mode_has_its_own_start_level_beginning_from_the_shared_one() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"level": 6, "classic_level": 18}"#);
    let mut rig = Rig::new(memory.clone(), 1);
    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Quick);
    rig.choose(&[Text::StartLevel]);
    rig.go_back();
    rig.open_options(Text::Classic);
    rig.choose(&[Text::StartLevel, Text::StartLevel]);
    rig.go_back();
    rig.open_options(Text::Custom);
    rig.choose(&[Text::ResetAll]);

    let expected = [
        (Mode::Marathon, 6),
        (Mode::Quick, 7),
        (Mode::Classic, 0),
        (Mode::Custom, 1),
        (Mode::Sprint, 1),
    ];
    for (mode, level) in expected {
        assert_eq!(playing(mode, &memory).game().level(), level, "{mode:?}");
    }
}

#[test]
fn best_games_list_every_custom_table_with_its_rules() {
    let memory = Memory::default();
    for (seed, level) in [(1, 3), (2, 15)] {
        let mut replay = bot_game(Mode::Custom, seed, 3000);
        let mut rules = Options::DEFAULT.custom;
        rules.goal_lines = 40;
        replay.setup = Setup {
            level,
            ..replay.setup
        }
        .with_custom(rules);
        add_game(&memory, &replay);
    }
    let mut rig = Rig::new(memory, 1);
    rig.choose(&[Text::MyGames, Text::BestGames]);
    rig.tap(&[K::Down]);
    for level in [3, 15] {
        rig.tap(&[K::Right]);
        rig.assert_shows(&format!("Start level: {level}  ·  Line goal: 40"));
        let dates = rig
            .texts()
            .into_iter()
            .filter(|text| text.ends_with("2026"));
        assert_eq!(dates.count(), 1);
    }
    rig.assert_shows("Rules 1 of 2");
}
