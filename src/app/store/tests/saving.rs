//! Saving, ranking, pruning and exporting, with storage that holds only what we wrote.

use super::*;
use crate::app::settings::Options;
use crate::app::store::replays::REPLAY_ROOM;
use crate::game::Outcome;
use crate::replay::Standing;

#[test]
fn old_replays_are_pruned_but_never_a_best_or_a_kept_one() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let best = add(&mut store, 1, 19);
    let second = add(&mut store, 2, 18);
    let kept = add(&mut store, 3, 0);
    store.set_kept(&game(3, 0), &kept, true);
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
        let expected = if changes < 2 { vec![5] } else { vec![9, 5] };
        assert_eq!(scores(&reopened), expected);
        for entry in reopened.records().entries() {
            assert!(reopened.replay_of(entry).is_ok());
        }

        memory.changes_left.set(None);
        add(&mut store, 3, 1);
        assert_eq!(scores(&open(&memory)), [9, 5, 1]);
    }
}

#[test]
fn versus_ranks_by_the_bot_then_the_match_length_then_the_time() {
    let merit = |bot_level, wins, time_ms| {
        let standing = Standing {
            outcome: Outcome::Finished,
            time_ms,
            score: 0,
            lines: 0,
            pieces: 0,
            wins: Some([wins, 0]),
        };
        let mut entry = Entry::new(&new_game(Mode::Versus, 0), standing);
        entry.bot_level = Some(bot_level);
        entry.merit().unwrap()
    };
    assert!(merit(3, 1, 900) < merit(3, 1, 800));
    assert!(merit(3, 1, 800) < merit(3, 5, 9000));
    assert!(merit(3, 5, 9000) < merit(4, 1, 9000));
}

#[test]
fn one_file_carries_everything_and_importing_twice_adds_nothing() {
    let mut from = open(&Memory::default());
    let entry = add(&mut from, 1, 5);
    from.change_settings(&mut |settings| settings.options.patterns = true);
    from.shelve(&new_game(Mode::Dig, 9));
    let mut to = open(&Memory::default());
    add(&mut to, 2, 8);

    for _ in 0..2 {
        let imported = import(&mut to, &from.export());
        assert_eq!(imported.games, 1);
        assert_eq!(imported.left_out, []);
    }
    assert_eq!(scores(&to), [8, 5]);
    assert_eq!(to.settings(), from.settings());
    assert_eq!(to.unfinished(), from.unfinished());
    assert_eq!(to.replay_of(&entry), Ok(game(1, 5)));
}

#[test]
fn a_dropped_replay_is_not_taken_for_an_export() {
    let replay = game(1, 5);
    let with_records = r#"{"mode": "dig", "records": {}}"#.to_string();
    for text in [replay.to_packed_file(), replay.to_fragment(), with_records] {
        let dropped = DroppedFile::read(&text);
        assert!(matches!(dropped, Ok(DroppedFile::Replay(_))), "{text}");
    }
    let fumen = DroppedFile::read("v115@vhAAgH");
    assert!(matches!(fumen, Ok(DroppedFile::Other)));
}
