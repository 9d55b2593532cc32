//! Games in progress, in one window and in two.

use super::*;

fn modes_by_recency(store: &Store) -> Vec<Mode> {
    let games = store.unfinished_games();
    games.map(|game| game.setup.mode).collect()
}

fn zen(taps_ms: &[u32]) -> Unfinished {
    Unfinished::Game(played(Mode::Zen, 1, taps_ms))
}

fn all_work(memory: &Memory) -> Vec<Unfinished> {
    open(memory).all_unfinished().cloned().collect()
}

#[test]
fn every_mode_keeps_a_game_and_the_one_played_last_comes_first() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for mode in Mode::all() {
        store.autosave(Unfinished::Game(new_game(mode, 5)), None);
    }
    let dig = shelve(&mut store, &played(Mode::Dig, 5, &[100]));

    let mut store = open(&memory);
    assert_eq!(modes_by_recency(&store).len(), Mode::all().count());
    assert_eq!(store.unfinished(), dig.game());

    store.give_up(&dig);
    store.give_up(&Unfinished::Game(new_game(Mode::Sprint, 5)));
    let store = open(&memory);
    assert_eq!(store.unfinished(), Some(&new_game(Mode::Capsules, 5)));
    assert_eq!(store.unfinished_in(Mode::Sprint), None);
    assert_eq!(modes_by_recency(&store).len(), Mode::all().count() - 2);
}

#[test]
fn an_autosave_writes_only_its_own_game_and_a_kill_in_it_leaves_one_game() {
    for (changes, expected) in [
        (0, zen(&[100])),
        (1, zen(&[100, 200])),
        (2, zen(&[100, 200])),
    ] {
        let memory = Memory::default();
        let mut store = open(&memory);
        let dig = shelve(&mut store, &new_game(Mode::Dig, 1));
        store.autosave(zen(&[100]), None);
        memory.changes_left.set(Some(changes));
        store.autosave(zen(&[100, 200]), Some(&zen(&[100])));
        memory.changes_left.set(None);
        assert_eq!(all_work(&memory), [expected, dig]);
        assert_eq!(memory.names("").len(), 2);
    }
}

#[test]
fn an_undo_in_practice_replaces_the_longer_save() {
    let memory = Memory::default();
    let mut store = open(&memory);
    store.autosave(zen(&[100, 200]), None);
    store.autosave(zen(&[100]), Some(&zen(&[100, 200])));
    assert_eq!(all_work(&memory), [zen(&[100])]);
}

#[test]
fn an_earlier_releases_game_outlasts_others_and_is_played_on() {
    for name in [CURRENT, "current-dig.json"] {
        let memory = Memory::default();
        memory.put(
            name,
            r#"{"version": 1, "game": {"mode": "dig", "seed": 3}}"#,
        );
        let mut store = open(&memory);
        let old = store.all_unfinished().next().unwrap().clone();
        shelve(&mut store, &new_game(Mode::Sprint, 1));
        assert_eq!(modes_by_recency(&open(&memory)), [Mode::Sprint, Mode::Dig]);

        let mut played_on = old.game().unwrap().clone();
        played_on.end_ms = 900;
        let played_on = Unfinished::Game(played_on);
        store.shelve(played_on.clone(), Some(&old));
        assert_eq!(open(&memory).unfinished(), played_on.game());

        store.give_up(&played_on);
        assert_eq!(modes_by_recency(&open(&memory)), [Mode::Sprint]);
    }
}

#[test]
fn two_windows_that_play_one_mode_at_once_keep_both_games() {
    let memory = Memory::default();
    let mut windows = [open(&memory), open(&memory)];
    for taps_ms in [&[100][..], &[100, 200]] {
        for (seed, window) in (1..).zip(&mut windows) {
            window.autosave(Unfinished::Game(played(Mode::Dig, seed, taps_ms)), None);
        }
    }
    assert_eq!(modes_by_recency(&open(&memory)), [Mode::Dig, Mode::Dig]);

    windows[0].give_up(&Unfinished::Game(played(Mode::Dig, 1, &[100, 200])));
    assert_eq!(
        unfinished(&open(&memory)),
        [played(Mode::Dig, 2, &[100, 200])]
    );
}

#[test]
fn a_window_that_has_fallen_behind_never_writes_over_the_longer_game() {
    let memory = Memory::default();
    let paused = zen(&[100]);
    let longer = zen(&[100, 200, 300]);
    let mut first = open(&memory);
    first.shelve(paused.clone(), None);
    open(&memory).shelve(longer.clone(), Some(&paused));

    first.shelve(paused.clone(), Some(&paused));
    first.give_up(&paused);
    assert_eq!(all_work(&memory), std::slice::from_ref(&longer));
    let fate = first.fate_elsewhere(&paused);
    assert!(matches!(fate, Some(Elsewhere::PlayedOn(game)) if Some(&*game) == longer.game()));

    let played_otherwise = zen(&[100, 150]);
    first.autosave(played_otherwise.clone(), Some(&paused));
    assert_eq!(all_work(&memory), [played_otherwise, longer]);
}

#[test]
fn a_second_window_follows_the_game_that_the_first_plays_on_and_gives_up() {
    let memory = Memory::default();
    let mut first = open(&memory);
    let mut second = open(&memory);
    second.shelve(zen(&[100]), None);

    first.shelve(zen(&[100, 200]), None);
    second.refresh();
    assert_eq!(second.unfinished(), zen(&[100, 200]).game());

    first.give_up(&zen(&[100, 200]));
    second.refresh();
    assert_eq!(second.unfinished(), None);
    assert_eq!(open(&memory).unfinished(), None);
}

#[test]
fn an_autosave_stays_until_the_finished_replay_is_stored() {
    let memory = Memory::default();
    let mut store = open(&memory);
    store.shelve(zen(&[100]), None);
    memory.capacity.set(Some(memory.bytes_used()));
    let ending = Recording::resume(played(Mode::Zen, 1, &[100, 200])).finished(7);
    store.add_game(&ending, ending.result.unwrap(), Some(&zen(&[100])));
    store.refresh();
    assert_eq!(store.unfinished(), None);
    assert_eq!(all_work(&memory), [zen(&[100])]);

    memory.capacity.set(None);
    store.save_pending();
    assert_eq!(memory.names("current"), [""; 0]);
    assert!(open(&memory).is_own_game(&ending));
}

#[test]
fn another_game_with_the_same_seed_does_not_end_the_saved_one() {
    let memory = Memory::default();
    let mut store = open(&memory);
    store.shelve(zen(&[100]), None);
    let other = Recording::resume(played(Mode::Zen, 1, &[50, 200])).finished(7);
    store.add_game(&other, other.result.unwrap(), None);
    assert_eq!(all_work(&memory), [zen(&[100])]);
}

#[test]
fn games_saved_and_given_up_on_a_full_disk_are_put_right_once_there_is_room() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let dig = shelve(&mut store, &new_game(Mode::Dig, 1));
    memory.changes_left.set(Some(0));
    store.give_up(&dig);
    shelve(&mut store, &new_game(Mode::Sprint, 2));
    store.refresh();
    assert_eq!(modes_by_recency(&store), [Mode::Sprint]);

    memory.changes_left.set(None);
    store.save_pending();
    assert_eq!(modes_by_recency(&open(&memory)), [Mode::Sprint]);
}
