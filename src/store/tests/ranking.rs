//! Which table a game is in, and its place there.

use super::*;
use engine::game::custom::CustomRules;
use engine::game::Outcome;
use engine::replay::Standing;

const TEN_LINES: CustomRules = CustomRules {
    goal_lines: 10,
    ..CustomRules::DEFAULT
};

fn custom_setup(seed: u64, level: u32) -> Setup {
    Setup {
        level,
        ..Setup::new(Mode::Custom, seed).with_custom(TEN_LINES)
    }
}

fn add_result(store: &mut Store, setup: Setup, lines: u32, score: u64) -> Entry {
    let has_finished = setup.goal.lines.is_some_and(|goal| lines >= goal);
    let standing = Standing {
        outcome: if has_finished {
            Outcome::Finished
        } else {
            Outcome::ToppedOut
        },
        time_ms: 1000,
        score,
        lines,
        pieces: 30,
        wins: None,
    };
    let mut replay = Replay::new(setup);
    replay.result = Some(standing);
    store.add_game(&replay, standing, None)
}

fn scores_in(store: &Store, setup: &Setup) -> Vec<u64> {
    let top = store.records().top(RecordTable::of(setup));
    top.map(|(_, entry)| entry.standing.score).collect()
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
fn a_game_that_reached_its_line_goal_beats_any_that_failed() {
    let mut marathon = Setup::new(Mode::Marathon, 0);
    marathon.goal.lines = Some(10);
    for setup in [custom_setup(0, 1), marathon] {
        let memory = Memory::default();
        let mut store = open(&memory);
        add_result(&mut store, setup.clone(), 9, 9000);
        add_result(&mut store, setup.clone(), 10, 100);
        add_result(&mut store, setup.clone(), 11, 200);
        assert_eq!(scores_in(&open(&memory), &setup), [200, 100, 9000]);
    }
}

#[test]
fn old_custom_records_move_to_their_levels_table_if_they_have_a_replay() {
    let memory = Memory::default();
    let mut store = open(&memory);
    add_result(&mut store, custom_setup(1, 15), 4, 9000);
    add_result(&mut store, custom_setup(2, 3), 10, 500);
    let pruned = add_result(&mut store, custom_setup(3, 3), 10, 400);
    memory
        .remove(&format!("replays/{}", pruned.file_name()))
        .unwrap();
    let mut file = as_old_records(&mut store);
    remove_journal(&memory);
    for game in file["games"].as_array_mut().unwrap() {
        game["level"].take();
        game["custom"].take();
    }
    file["games"][2]["replay"].take();
    memory.put(RECORDS, file.to_string());

    for date in [7, 8] {
        let mut store = open(&memory);
        assert_eq!(scores_in(&store, &custom_setup(0, 15)), [9000]);
        assert_eq!(scores_in(&store, &custom_setup(0, 3)), [500]);
        assert_eq!(scores_in(&store, &custom_setup(0, 1)), [400]);
        assert_eq!(
            store.records().find(&pruned).unwrap().rules,
            Some(TEN_LINES)
        );
        add(&mut store, date, 1);
    }
}

#[test]
fn a_game_that_was_finished_twice_ranks_once() {
    let mut store = open(&Memory::default());
    for score in [300, 500, 400] {
        add_result(&mut store, Setup::new(Mode::Marathon, 7), 1, score);
    }
    add_result(&mut store, Setup::new(Mode::Marathon, 8), 1, 100);
    assert_eq!(scores(&store), [500, 100]);
}
