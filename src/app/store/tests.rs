use super::records::RecordTable;
use super::*;
use crate::app::settings::Options;
use crate::dev::Memory;
use crate::formats::json;
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::replay::recording::Recording;

const MARATHON: RecordTable = RecordTable {
    mode: Mode::Marathon,
    variant: 0,
};

fn open(memory: &Memory) -> Store {
    Store::open(Box::new(memory.clone()))
}

/// Adds a game that scores its number of soft-dropped rows.
fn add(store: &mut Store, date: u64, score: u32) -> (Replay, Entry) {
    let mut recording = Recording::new(Setup::new(Mode::Marathon, date));
    (0..2 * score)
        .for_each(|edge| recording.input(0, 0, Button::SoftDrop, edge % 2 == 0, &mut |_, _, _| {}));
    let replay = recording.finished(date);
    let entry = store.add_game(&replay, replay.result.unwrap());
    (replay, entry)
}

fn scores(store: &Store) -> Vec<u64> {
    store
        .records()
        .top(MARATHON)
        .map(|(_, entry)| entry.standing.score)
        .collect()
}

fn problems(store: &mut Store) -> Vec<Problem> {
    std::iter::from_fn(|| store.take_problem()).collect()
}

#[test]
fn old_replays_are_pruned_but_never_a_best_or_a_kept_one() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let (_, best) = add(&mut store, 1, 19);
    let (_, second) = add(&mut store, 2, 18);
    let (replay, kept) = add(&mut store, 3, 0);
    store.set_kept(&replay, &kept, true);
    (4..220).for_each(|date| drop(add(&mut store, date, date as u32 % 3)));
    let store = open(&memory);
    assert_eq!(
        [&best, &kept, &second].map(|entry| store.load_replay(entry).is_ok()),
        [true, true, false]
    );
    assert_eq!(scores(&store), [19, 18, 2, 2, 2, 2, 2, 2, 2, 2]);
    assert_eq!(memory.list(REPLAYS).len(), REPLAY_ROOM.0 + 2);
}

#[test]
fn two_windows_lose_no_record_and_no_setting() {
    let memory = Memory::default();
    let (mut first, mut second) = (open(&memory), open(&memory));
    add(&mut first, 1, 5);
    add(&mut second, 2, 7);
    add(&mut first, 3, 6);
    first.change_settings(&mut |settings| settings.options.volume = 10);
    second.change_settings(&mut |settings| settings.options.grid = false);
    let store = open(&memory);
    assert_eq!(
        (scores(&store), store.settings().options),
        (
            vec![7, 6, 5],
            Options {
                volume: 10,
                grid: false,
                ..Options::DEFAULT
            }
        )
    );
}

#[test]
fn a_stop_after_any_write_loses_no_record_and_a_freed_disk_gets_the_rest() {
    for changes in 0..4 {
        let memory = Memory::default();
        let mut store = open(&memory);
        add(&mut store, 1, 5);
        memory.changes_left.set(Some(changes));
        add(&mut store, 2, 9);
        let reopened = open(&memory);
        assert_eq!(
            scores(&reopened),
            if changes < 2 { vec![5] } else { vec![9, 5] }
        );
        assert!(reopened
            .records()
            .0
            .iter()
            .all(|entry| reopened.load_replay(entry).is_ok()));
        memory.changes_left.set(None);
        add(&mut store, 3, 1);
        assert_eq!(scores(&open(&memory)), [9, 5, 1]);
    }
}

#[test]
fn one_wrong_value_loses_only_that_value() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let [_, (_, pruned), _] = [5, 6, 7].map(|score| add(&mut store, score.into(), score));
    memory
        .remove(&replay_path(&pruned.replay.unwrap()))
        .unwrap();
    let damaged = memory
        .text(RECORDS)
        .replace("\"score\":6", "\"score\":\"6\"")
        .replace("\"score\":7", "\"score\":[]");
    memory.put(RECORDS, damaged.clone());
    memory.put(SETTINGS, r#"{"volume": "loud", "grid": false, "handling": {"das_ms": -1, "arr_ms": 5}, "keys": {"solo": {"hold": ["J", 3]}}}"#);

    let mut store = open(&memory);
    assert_eq!(
        (scores(&store), store.records().0[1].date),
        (vec![7, 5], 6),
        "a replay gives its score back"
    );
    let Options {
        volume,
        grid,
        handling,
        ..
    } = store.settings().options;
    assert_eq!(
        (volume, grid, handling.das_ms, handling.arr_ms),
        (70, false, 167, 5)
    );
    assert!(memory.text(SETTINGS).contains(r#""hold":["J"]"#));
    assert_eq!(
        (
            problems(&mut store).len(),
            memory.text("records.damaged-1.json")
        ),
        (2, damaged)
    );
    assert_eq!(problems(&mut open(&memory)), []);
}

#[test]
fn a_damaged_file_is_set_aside_and_never_overwritten() {
    let memory = Memory::default();
    for (name, number) in [SETTINGS, RECORDS, CURRENT]
        .into_iter()
        .flat_map(|name| [(name, 1), (name, 2)])
    {
        memory.put(name, format!("{{\"cut short {number}"));
        let copy = name.replace(".json", &format!(".damaged-{number}.json"));
        assert_eq!(
            problems(&mut open(&memory)),
            [Problem::SetAside {
                name: name.into(),
                copy: copy.clone()
            }]
        );
        assert_eq!(memory.text(&copy), format!("{{\"cut short {number}"));
    }
}

#[test]
fn records_that_are_damaged_or_gone_come_back_from_the_replays() {
    let memory = Memory::default();
    let mut store = open(&memory);
    [5, 9]
        .into_iter()
        .for_each(|score| drop(add(&mut store, score.into(), score)));
    let whole = memory.text(RECORDS);
    let damaged = [
        &whole[..60],
        r#"{"games": 5}"#,
        &whole.replace(r#""mode":"marathon""#, r#""mode":"maraton""#),
    ];
    for text in damaged.map(Some).into_iter().chain([None]) {
        text.map_or_else(
            || memory.remove(RECORDS).unwrap(),
            |text| memory.put(RECORDS, text),
        );
        assert_eq!(
            [open(&memory), open(&memory)].map(|again| again.records() == store.records()),
            [true; 2],
            "{text:?}"
        );
    }
}

#[test]
fn an_old_kept_replay_outlives_the_loss_of_the_records() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let (replay, kept) = add(&mut store, 1, 0);
    store.set_kept(&replay, &kept, true);
    (2..210).for_each(|date| drop(add(&mut store, date, 1)));
    memory.put(RECORDS, "{");
    let mut store = open(&memory);
    add(&mut store, 300, 1);
    assert_eq!(store.load_replay(&kept), Ok(replay));
}

#[test]
fn a_second_window_follows_the_game_that_the_first_plays_on_and_ends() {
    let (memory, game) = (
        Memory::default(),
        Replay::new(Setup::new(Mode::Marathon, 4)),
    );
    open(&memory).shelve(&game);
    let (mut first, mut second) = (open(&memory), open(&memory));
    first.shelve(&Replay {
        end_ms: 5000,
        ..game
    });
    second.refresh();
    assert_eq!(second.unfinished().map(|game| game.end_ms), Some(5000));
    add(&mut first, 4, 1);
    first.forget_unfinished(4);
    second.refresh();
    assert_eq!(second.unfinished(), None);
}

#[test]
fn versus_ranks_by_the_bot_then_the_match_length_then_the_time() {
    let merit = |bot_level, wins, time_ms| {
        let standing = Standing {
            outcome: crate::Outcome::Finished,
            time_ms,
            score: 0,
            lines: 0,
            pieces: 0,
            wins: Some([wins, 0]),
        };
        Entry {
            bot_level: Some(bot_level),
            ..Entry::new(&Replay::new(Setup::new(Mode::Versus, 0)), standing)
        }
        .merit()
    };
    let rising = [
        merit(3, 1, 900),
        merit(3, 1, 800),
        merit(3, 5, 9000),
        merit(4, 1, 9000),
    ];
    assert!(rising[0].is_some() && rising.is_sorted_by(|lower, higher| lower < higher));
}

#[test]
fn a_shelved_game_outlasts_another_that_is_played_to_its_end() {
    let memory = Memory::default();
    let (mut store, [first, second]) = (
        open(&memory),
        [1, 2].map(|seed| Replay::new(Setup::new(Mode::Dig, seed))),
    );
    store.shelve(&first);
    store.save_unfinished(&second);
    store.forget_unfinished(2);
    assert_eq!(open(&memory).unfinished(), Some(&first));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let (memory, newer) = (
        Memory::default(),
        r#"{"version": 2, "volume": {"music": 3}}"#,
    );
    [SETTINGS, RECORDS, CURRENT]
        .into_iter()
        .for_each(|name| memory.put(name, newer));
    let mut store = open(&memory);
    store.change_settings(&mut |settings| settings.options.volume = 20);
    let (replay, _) = add(&mut store, 1, 5);
    store.shelve(&replay);
    store.forget_unfinished(1);
    assert_eq!(
        [SETTINGS, RECORDS, CURRENT].map(|name| memory.text(name)),
        [newer; 3]
    );
    assert_eq!(
        (
            problems(&mut store).len(),
            scores(&store),
            store.settings().options.volume
        ),
        (3, vec![5], 20)
    );
}

#[test]
fn a_replay_name_cannot_lead_out_of_its_folder() {
    let memory = Memory::default();
    memory.put(
        RECORDS,
        r#"{"games": [{"mode": "marathon", "score": 4, "replay": "../settings.json"}]}"#,
    );
    let store = open(&memory);
    assert_eq!(
        (scores(&store), &store.records().0[0].replay),
        (vec![4], &None)
    );
}

#[test]
fn one_file_carries_everything_and_importing_twice_adds_nothing() {
    let (mut from, mut to) = (open(&Memory::default()), open(&Memory::default()));
    let (replay, entry) = add(&mut from, 1, 5);
    from.change_settings(&mut |settings| settings.options.patterns = true);
    from.shelve(&Replay::new(Setup::new(Mode::Dig, 9)));
    add(&mut to, 2, 8);
    let file = json::parse(&from.export()).unwrap();
    assert!(is_bundle(&file) && !is_bundle(&replay.to_packed()));
    assert_eq!(
        [to.import(&file), to.import(&file)],
        [Ok((1, vec![])), Ok((1, vec![]))]
    );
    assert_eq!(
        (scores(&to), to.settings(), to.unfinished()),
        (vec![8, 5], from.settings(), from.unfinished())
    );
    assert_eq!(to.load_replay(&entry), Ok(replay));
}

/// Each released format version has a folder of files as that release wrote them.
#[test]
fn saved_files_of_every_version_open_whole_however_an_editor_resaves_them() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saved/v1");
    let text = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
    let resaves: [fn(String) -> Vec<u8>; 4] = [
        String::into_bytes,
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
        |text| {
            text.replace("\"mode\"", "\"Mode\"")
                .replace(":\"sprint\"", ":\"SPRINT\"")
                .replace("\"Space\"", "\"space\"")
                .into()
        },
    ];
    for resave in resaves {
        let memory = Memory::default();
        let replays = std::fs::read_dir(folder.join(REPLAYS))
            .unwrap()
            .map(|file| replay_path(file.unwrap().file_name().to_str().unwrap()));
        replays
            .chain([SETTINGS, RECORDS, CURRENT].map(String::from))
            .for_each(|name| memory.put(&name, resave(text(&name))));
        let mut store = open(&memory);
        assert_eq!(problems(&mut store), []);
        for (name, members) in [
            (SETTINGS, store.settings().members()),
            (RECORDS, store.records().members()),
        ] {
            let (saved, read) = (json::parse(&text(name)).unwrap(), object(members));
            assert!(
                saved
                    .as_object()
                    .unwrap()
                    .iter()
                    .all(|(key, value)| key == "version" || read[key] == *value),
                "{name}"
            );
        }
        for entry in &store.records().0 {
            let replay = store.load_replay(entry).unwrap();
            assert_eq!(
                (replay.verify().err(), replay.result),
                (None, Some(entry.standing)),
                "{:?}",
                entry.replay
            );
            assert_eq!(
                RecordTable::of(&replay.setup),
                entry.table,
                "{:?} would be in another table today",
                entry.replay
            );
        }
        assert!(Mode::all().all(|mode| store
            .records()
            .0
            .iter()
            .any(|entry| entry.table.mode == mode)));
        assert!(store
            .unfinished()
            .is_some_and(|game| game.play().game().pieces() > 0));

        let mut fresh = open(&Memory::default());
        assert_eq!(
            fresh
                .import(&json::parse(&json::decode(&resave(text("export.json")))).unwrap())
                .unwrap()
                .1,
            [""; 0]
        );
        assert_eq!(
            (fresh.settings(), fresh.records()),
            (store.settings(), store.records())
        );
    }
    assert!(
        Replay::parse(text("link.txt").as_bytes())
            .unwrap()
            .verify()
            .unwrap()
            .pieces()
            > 0
    );
}

#[test]
fn custom_rules_keep_the_table_ids_that_saved_records_carry() {
    for line in include_str!("../../../tests/golden/custom_tables.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let file = serde_json::json!({"mode": "custom", "custom": case["custom"]});
        let replay = Replay::parse(file.to_string().as_bytes()).unwrap();
        let table = records::RecordTable::of(&replay.setup);
        assert_eq!(case["id"], table.variant, "{line}");
    }
}
