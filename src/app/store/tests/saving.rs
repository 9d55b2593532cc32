//! Saving, pruning and deleting, with storage that holds only what we wrote.

use super::*;
use crate::app::settings::Options;
use crate::app::store::replays::REPLAY_ROOM;

#[test]
fn old_replays_are_pruned_but_never_a_best_or_a_kept_one() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let best = add(&mut store, 1, 19);
    let second = add(&mut store, 2, 18);
    let kept = add(&mut store, 3, 0);
    store.set_kept(&game(3, 0), &kept, true).unwrap();
    for date in 4..220 {
        add(&mut store, date, date as u32 % 3);
    }

    let store = open(&memory);
    assert!(store.replay_of(&best).is_ok());
    assert!(store.replay_of(&kept).is_ok());
    assert!(store.replay_of(&second).is_err());
    assert_eq!(scores(&store), [19, 18, 2, 2, 2, 2, 2, 2, 2, 2]);
    assert_eq!(memory.list(REPLAYS).len(), REPLAY_ROOM.replays + 2);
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
        assert_eq!(memory.list(REPLAYS).len(), 3);
    }
}

#[test]
fn new_games_outlast_replays_that_are_dated_in_the_future() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for number in 0..=REPLAY_ROOM.replays as u64 {
        add(&mut store, 4_000_000_000 + number, 1);
    }
    let first = add(&mut open(&memory), 10, 0);
    let second = add(&mut open(&memory), 11, 0);

    let store = open(&memory);
    assert_eq!(store.replay_of(&first), Ok(game(10, 0)));
    assert_eq!(store.records().entries().last(), Some(&second));
    assert_eq!(memory.list(REPLAYS).len(), REPLAY_ROOM.replays + 1);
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
    assert_eq!(problems(&mut store).len(), 1);
    assert!(store.set_kept(&game(1, 5), &marked, false).is_err());

    memory.changes_left.set(None);
    store.save_pending();
    let reopened = open(&memory);
    assert_eq!(scores(&reopened), [9, 5]);
    assert_eq!(reopened.settings().options.volume, 10);
    assert_eq!(memory.list(REPLAYS).len(), 3);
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
    assert_eq!(memory.list(REPLAYS).len(), 2);
}
