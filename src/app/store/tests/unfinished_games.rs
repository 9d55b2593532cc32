//! One unfinished game for each mode.

use super::*;

fn modes_by_recency(store: &Store) -> Vec<Mode> {
    store.all_unfinished().map(|game| game.setup.mode).collect()
}

#[test]
fn every_mode_keeps_a_game_and_the_one_played_last_comes_first() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for mode in Mode::all() {
        store.save_unfinished(&new_game(mode, 5));
    }
    store.shelve(&new_game(Mode::Dig, 6));

    let mut store = open(&memory);
    assert_eq!(modes_by_recency(&store).len(), Mode::all().count());
    assert_eq!(store.unfinished(), Some(&new_game(Mode::Dig, 6)));

    store.forget_game(&Setup::new(Mode::Dig, 6));
    store.forget_game(&Setup::new(Mode::Sprint, 5));
    let store = open(&memory);
    assert_eq!(store.unfinished(), Some(&new_game(Mode::Capsules, 5)));
    assert_eq!(store.unfinished_in(Mode::Sprint), None);
    assert_eq!(modes_by_recency(&store).len(), Mode::all().count() - 2);
}

#[test]
fn an_autosave_makes_one_write() {
    let memory = Memory::default();
    let mut store = open(&memory);
    store.shelve(&new_game(Mode::Dig, 1));
    memory.changes_left.set(Some(5));
    store.save_unfinished(&new_game(Mode::Sprint, 2));
    assert_eq!(memory.changes_left.get(), Some(4));
    assert!(!memory.text("current-sprint.json").contains("dig"));
}

#[test]
fn the_first_releases_game_outlasts_others_and_is_played_on_where_it_lies() {
    let memory = Memory::default();
    memory.put(
        CURRENT,
        r#"{"version": 1, "game": {"mode": "dig", "seed": 3}}"#,
    );
    let mut store = open(&memory);
    store.shelve(&new_game(Mode::Sprint, 1));
    assert_eq!(modes_by_recency(&open(&memory)), [Mode::Sprint, Mode::Dig]);

    let mut played_on = new_game(Mode::Dig, 3);
    played_on.end_ms = 900;
    store.shelve(&played_on);
    assert_eq!(open(&memory).unfinished(), Some(&played_on));

    store.forget_game(&played_on.setup);
    assert_eq!(modes_by_recency(&open(&memory)), [Mode::Sprint]);
}

#[test]
fn two_windows_that_play_at_once_keep_both_games() {
    let memory = Memory::default();
    let mut first = open(&memory);
    let mut second = open(&memory);
    for _ in 0..2 {
        first.save_unfinished(&new_game(Mode::Dig, 1));
        second.save_unfinished(&new_game(Mode::Sprint, 2));
    }
    assert_eq!(modes_by_recency(&open(&memory)).len(), 2);

    second.save_unfinished(&new_game(Mode::Dig, 3));
    first.forget_game(&Setup::new(Mode::Dig, 1));
    assert_eq!(open(&memory).unfinished(), Some(&new_game(Mode::Dig, 3)));
}

#[test]
fn a_second_window_follows_the_game_that_the_first_plays_on_and_gives_up() {
    let memory = Memory::default();
    let mut game = new_game(Mode::Marathon, 4);
    let mut first = open(&memory);
    let mut second = open(&memory);
    second.shelve(&game);

    game.end_ms = 5000;
    first.shelve(&game);
    second.refresh();
    assert_eq!(second.unfinished(), Some(&game));

    first.forget_game(&game.setup);
    second.refresh();
    second.save_pending();
    assert_eq!(second.unfinished(), None);
    assert_eq!(open(&memory).unfinished(), None);
}

#[test]
fn games_saved_and_given_up_on_a_full_disk_are_put_right_once_there_is_room() {
    let memory = Memory::default();
    let mut store = open(&memory);
    store.shelve(&new_game(Mode::Dig, 1));
    memory.changes_left.set(Some(0));
    store.forget_game(&Setup::new(Mode::Dig, 1));
    store.shelve(&new_game(Mode::Sprint, 2));
    store.refresh();
    assert_eq!(modes_by_recency(&store), [Mode::Sprint]);

    memory.changes_left.set(None);
    store.save_pending();
    assert_eq!(modes_by_recency(&open(&memory)), [Mode::Sprint]);
}
