//! Saving and deleting, with storage that holds only what we wrote.

use super::*;
use crate::settings::Options;

#[test]
fn every_game_stays_and_the_journal_stays_a_few_files() {
    let memory = Memory::default();
    let mut windows = [open(&memory), open(&memory)];
    for date in 1..=300 {
        add(&mut windows[date as usize % 2], date, date as u32 % 3);
    }
    let store = open(&memory);
    assert_eq!(store.records().entries().len(), 300);
    for entry in store.records().entries() {
        let expected = game(entry.date, entry.date as u32 % 3);
        assert_eq!(store.replay_of(entry), Ok(expected));
    }
    assert!(memory.names("journal/").len() < 70);
}

#[test]
fn full_storage_costs_no_game_until_the_player_deletes_old_replays_and_then_their_results_stay() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for date in 1..=30 {
        add(&mut store, date, u32::from(date <= 10));
    }
    let kept = store.records().entries()[10].clone();
    store.set_kept(&game(11, 0), &kept, true).unwrap();
    memory.capacity.set(Some(memory.bytes_used()));
    add(&mut store, 31, 0);
    assert!(store.is_full() && store.has_unsaved());
    assert_eq!(memory.names("replays/").len(), 30);

    let old: Vec<Entry> = store.records().old_replays().into_iter().cloned().collect();
    store.delete_old_replays(&old).unwrap();
    assert!(!store.has_unsaved());
    let reopened = open(&memory);
    let games = reopened.records().entries();
    let without_replay = games.iter().filter(|game| game.replay.is_none());
    assert!(without_replay.map(|game| game.date).eq(12..=21));
    assert_eq!(reopened.history().games().len(), 31);
}

#[test]
fn two_games_that_would_get_one_file_name_keep_a_replay_each() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let mut games = [game(1, 5), game(1, 5)];
    games[1].result.as_mut().unwrap().pieces += 1;
    for replay in &games {
        store.add_game(replay, replay.result.unwrap(), None);
    }
    remove_journal(&memory);
    let store = open(&memory);
    for (entry, replay) in store.records().entries().iter().zip(&games) {
        assert_eq!(store.replay_of(entry).as_ref(), Ok(replay));
        assert!(store.is_own_game(replay));
    }
    assert_eq!(store.records().entries().len(), 2);
}

#[test]
fn a_setting_that_met_a_full_disk_does_not_undo_what_another_window_set_meanwhile() {
    let memory = Memory::default();
    let mut first = open(&memory);
    memory.changes_left.set(Some(0));
    first.change_settings(&mut |settings| settings.options.handling.das_ms = 90);
    memory.changes_left.set(None);
    open(&memory).change_settings(&mut |settings| settings.options.handling.arr_ms = 0);
    first.save_pending();
    let handling = open(&memory).settings().options.handling;
    assert_eq!((handling.das_ms, handling.arr_ms), (90, 0));
}

#[test]
fn two_windows_lose_no_record_and_no_setting() {
    let memory = Memory::default();
    let mut first = open(&memory);
    let mut second = open(&memory);
    add(&mut first, 1, 5);
    add(&mut second, 2, 7);
    add(&mut first, 3, 6);
    first.change_settings(&mut |settings| settings.options.volume = 10);
    second.change_settings(&mut |settings| settings.options.grid = false);

    let store = open(&memory);
    let both_changes = Options {
        volume: 10,
        grid: false,
        ..Options::DEFAULT
    };
    assert_eq!(scores(&store), [7, 6, 5]);
    assert_eq!(store.settings().options, both_changes);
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
        let expected = if changes < 1 { vec![5] } else { vec![9, 5] };
        assert_eq!(scores(&reopened), expected);
        for entry in reopened.records().entries() {
            assert!(reopened.replay_of(entry).is_ok());
        }

        memory.changes_left.set(None);
        add(&mut store, 3, 1);
        assert_eq!(scores(&open(&memory)), [9, 5, 1]);
        assert_eq!(memory.names("replays/").len(), 3);
    }
}

#[test]
fn all_that_met_a_full_disk_is_written_once_there_is_room_and_a_second_filling_is_told() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let marked = add(&mut store, 1, 5);
    store.set_kept(&game(1, 5), &marked, true).unwrap();
    memory.changes_left.set(Some(0));
    add(&mut store, 2, 9);
    add(&mut store, 3, 0);
    store.change_settings(&mut |settings| settings.options.volume = 10);
    store.save_pending();
    assert_eq!(problems(&mut store).len(), 2, "each game is news");
    assert!(store.set_kept(&game(1, 5), &marked, false).is_err());

    memory.changes_left.set(None);
    store.save_pending();
    let reopened = open(&memory);
    assert_eq!(scores(&reopened), [9, 5]);
    assert_eq!(reopened.settings().options.volume, 10);
    assert_eq!(memory.names("replays/").len(), 3);
    assert!(!reopened.is_kept(&marked));

    memory.changes_left.set(Some(0));
    add(&mut store, 4, 1);
    assert_eq!(problems(&mut store).len(), 1);
}

#[test]
fn a_deleted_game_stays_deleted_whatever_a_second_window_does() {
    let memory = Memory::default();
    let mut first = open(&memory);
    let doomed = add(&mut first, 1, 9);
    let mut second = open(&memory);
    memory.changes_left.set(Some(0));
    add(&mut second, 2, 5);
    memory.changes_left.set(None);

    first.delete_game(&doomed).unwrap();
    second.set_kept(&game(1, 9), &doomed, true).unwrap();
    add(&mut second, 3, 6);
    assert_eq!(scores(&second), [6, 5]);
    assert_eq!(open(&memory).records().find(&doomed), None);
    assert_eq!(memory.names("replays/").len(), 2);
}
