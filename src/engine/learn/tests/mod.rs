use super::daily::LocalTime;
use super::demonstration::{demonstration, Pace, Shifting};
use super::learning::Learning;
use super::lessons::{self, Lesson};
use super::mistakes::Mistake;
use super::problem::{placements_in, read_move, write_move, Problem};
use super::puzzles::{self, Puzzle};
use super::rating::FIRST_RATING;
use crate::formats::json;
use crate::game::button::Button;
use crate::game::mode::Mode;
use crate::game::{Game, Outcome};
use crate::replay::Replay;
use crate::review::verdict::Grade;
use crate::review::{finesse, Review};
use crate::rules::piece::Piece;
use std::collections::HashSet;
use std::sync::LazyLock;

mod collection;
mod courses;

static LESSONS: LazyLock<Vec<Lesson>> =
    LazyLock::new(|| lessons::read(include_str!("../../../../assets/lessons.json")).unwrap());
static PUZZLES: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| puzzles::read(include_str!("../../../../assets/puzzles.jsonl")).unwrap());

const HOUR: u64 = 3600;
const DAY: u64 = 24 * HOUR;
const PACE: Pace = Pace {
    tap_ms: 50,
    rest_ms: 100,
};

/// The outcome when every piece is dropped where it spawns.
fn outcome_with_no_solution(problem: &Problem) -> Outcome {
    let mut game = Game::from_setup(&problem.setup);
    for piece in 1..20 {
        game.press(piece * 1000, Button::HardDrop);
        game.release(piece * 1000, Button::HardDrop);
    }
    game.outcome()
}

#[test]
fn every_lesson_is_finished_by_its_solution_and_failed_without() {
    assert_eq!(
        LESSONS
            .iter()
            .map(|lesson| &lesson.id)
            .collect::<HashSet<_>>()
            .len(),
        29
    );
    for lesson in LESSONS.iter() {
        for problem in [&lesson.guided, &lesson.alone] {
            let replay = demonstration(problem, lesson.shifting, PACE).expect(&lesson.id);
            assert_eq!(replay.play().outcome(), Outcome::Finished, "{}", lesson.id);
            assert_eq!(placements_in(&replay), problem.solution, "{}", lesson.id);
            assert_eq!(
                outcome_with_no_solution(problem),
                Outcome::Failed,
                "{}",
                lesson.id
            );
            if lesson.shifting == Shifting::Finesse {
                assert_eq!(finesse::faults(&replay), Some(0));
            }
        }
    }
}

fn play(file: &str) -> Game {
    Replay::parse(file.as_bytes()).unwrap().verify().unwrap()
}

#[test]
fn a_puzzle_deals_only_its_own_pieces_and_the_held_one_last() {
    let with_inputs = |inputs: &str| {
        play(&format!(
            r#"{{"mode": "puzzle", "goal": {{"kind": "quads"}}, "start": {{"queue": "OI"}}, "inputs": [{inputs}]}}"#
        ))
    };
    let falling = |game: &Game| game.active_piece().map(|(piece, _)| piece);
    assert_eq!(
        with_inputs("").next_pieces().collect::<Vec<_>>(),
        [Piece::I]
    );

    let held_first = with_inputs(r#"[0, "+hold"], [0, "+hard_drop"]"#);
    assert_eq!(
        (falling(&held_first), held_first.held_piece()),
        (Some(Piece::O), None)
    );

    let nothing_to_swap = with_inputs(r#"[0, "+hard_drop"], [0, "+hold"]"#);
    assert_eq!(
        (falling(&nothing_to_swap), nothing_to_swap.held_piece()),
        (Some(Piece::I), None)
    );

    let all_played = with_inputs(r#"[0, "+hard_drop"], [0, "-hard_drop"], [100, "+hard_drop"]"#);
    assert_eq!(
        (all_played.outcome(), all_played.time_ms()),
        (Outcome::Failed, 100)
    );
}

#[test]
fn a_goal_survives_a_link_and_a_wrong_one_is_named() {
    let replay = demonstration(&LESSONS[0].guided, Shifting::Taps, PACE).unwrap();
    assert_eq!(Replay::parse(replay.to_file().as_bytes()).unwrap(), replay);
    let link = format!("https://example.org/#{}", replay.to_fragment());
    assert_eq!(Replay::parse(link.as_bytes()).unwrap(), replay);
    for (file, named) in [
        (
            r#"{"mode": "sprint", "goal": {"kind": "lines"}}"#,
            "goal: needs the mode \"puzzle\"",
        ),
        (
            r#"{"mode": "puzzle", "goal": {"kind": "win"}}"#,
            "goal.kind",
        ),
        (
            r#"{"mode": "puzzle", "goal": {"kind": "lines", "count": 0}}"#,
            "goal.count",
        ),
    ] {
        let message = Replay::parse(file.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(named), "{message}");
    }
}

#[test]
fn a_move_reads_back_and_a_wrong_one_is_refused() {
    let placement = read_move("T 2 3 0 full").unwrap();
    assert_eq!(read_move(&write_move(placement)), Some(placement));
    for text in ["", "T", "Q 0 0 0", "T 4 0 0", "T 0 200 0", "T 0 0 0 twist"] {
        assert_eq!(read_move(text), None, "{text}");
    }
}

#[test]
fn only_a_first_try_moves_the_rating_and_two_copies_merge_alike() {
    let mut ours = Learning::default();
    assert_eq!(ours.rating().value, FIRST_RATING);
    ours.note_puzzle(&PUZZLES[0], false);
    let after_a_miss = ours.rating();
    assert!(after_a_miss.value < FIRST_RATING);
    ours.note_puzzle(&PUZZLES[0], true);
    assert_eq!(ours.rating(), after_a_miss);
    assert!(ours.has_solved(&PUZZLES[0]));

    let mut theirs = Learning::default();
    theirs.note_puzzle(&PUZZLES[1], true);
    theirs.note_puzzle(&PUZZLES[0], true);
    let mut merged = ours.clone();
    take_in(&mut merged, theirs.clone());
    take_in(&mut theirs, ours.clone());
    assert_eq!(merged, theirs);
    take_in(&mut merged, ours);
    assert_eq!(merged, theirs);
    assert!(merged.rating().value > after_a_miss.value);
}

#[test]
fn a_try_that_was_begun_is_a_miss_until_its_own_result_comes_in_any_merge() {
    let puzzle = &PUZZLES[0];
    let mut begun = Learning::default();
    assert!(begun.begin_try(puzzle));
    assert!(begun.rating().value < FIRST_RATING);

    let mut second_try = begun.clone();
    assert!(!second_try.begin_try(puzzle));
    second_try.note_puzzle(puzzle, true);
    assert_eq!(second_try.rating(), begun.rating());

    let mut finished = begun.clone();
    finished.finish_first_try(puzzle, true);
    assert!(finished.rating().value > FIRST_RATING);
    assert_eq!(merged(&begun, &finished), finished);
}

/// Merges item by item, as the store does.
fn take_in(ours: &mut Learning, theirs: Learning) {
    ours.solved.extend(theirs.solved);
    for (id, first_try) in theirs.first_tries {
        ours.first_tries
            .entry(id)
            .or_insert(first_try)
            .merge(&first_try);
    }
    for (id, mistake) in theirs.mistakes {
        ours.mistakes
            .entry(id)
            .or_insert(mistake.clone())
            .merge(&mistake);
    }
}

/// Merges two copies, and checks that neither the order nor a second merge changes the result.
fn merged(one: &Learning, other: &Learning) -> Learning {
    let mut forwards = one.clone();
    take_in(&mut forwards, other.clone());
    let mut backwards = other.clone();
    take_in(&mut backwards, one.clone());
    assert_eq!(forwards, backwards);
    take_in(&mut backwards, other.clone());
    assert_eq!(forwards, backwards);
    forwards
}

fn reviewed(file: &str) -> Review {
    let mut review = Review::new(&Replay::parse(file.as_bytes()).unwrap()).unwrap();
    while review.work(u32::MAX) {}
    review
}

fn covered_hole() -> Mistake {
    let file = r#"{"mode": "sprint", "start": {"board": ["GGGGG....."], "queue": "OOIJLOI"}, "inputs": [[0, "+hard_drop"]]}"#;
    let mut mistakes = Mistake::worst_in(&reviewed(file));
    assert_eq!(mistakes.len(), 1);
    mistakes.remove(0).1
}

/// The local time at this hour of a day, in a zone this many hours east of UTC.
fn local(day: u64, hour: u64, zone: i32) -> LocalTime {
    let utc_offset = zone * HOUR as i32;
    LocalTime {
        date: (day * DAY + hour * HOUR).saturating_add_signed((-utc_offset).into()),
        utc_offset,
    }
}

#[test]
fn a_blunder_comes_back_at_growing_intervals_until_solved_twice() {
    let mut learning = Learning::default();
    assert!(learning.add_mistake(&covered_hole()));
    assert!(!learning.add_mistake(&covered_hole()));

    let mistake = learning.mistakes.values_mut().next().unwrap();
    let mut today = 20_000;
    let mut waits = Vec::new();
    for solved in [false, true, false] {
        mistake.note_try(solved, local(today, 0, 0));
        // A try that isn't due is only practice.
        mistake.note_try(true, local(today, 1, 0));
        let wait = (0..30)
            .find(|wait| mistake.is_due(local(today + wait, 23, 0)))
            .unwrap();
        waits.push(wait);
        today += wait;
    }
    assert_eq!(waits, [1, 3, 7]);
    mistake.note_try(true, local(today, 0, 0));
    assert!(mistake.is_learnt());
    assert!(!learning.add_mistake(&covered_hole()));
    assert_eq!(learning.open_mistakes().count(), 0);
}

#[test]
fn a_wait_of_one_day_ends_at_the_next_local_midnight() {
    for zone in [-10, 0, 13] {
        for hour in [0, 7, 23] {
            let mut mistake = covered_hole();
            mistake.note_try(true, local(20_000, hour, zone));
            assert!(!mistake.is_due(local(20_000, 23, zone)));
            assert!(mistake.is_due(local(20_001, 0, zone)));
            // The clocks have gone back an hour, or the player has flown west into the day before.
            assert!(!mistake.is_due(local(20_000, 23, zone - 1)));
            assert!(!mistake.is_due(local(19_999, 23, -11)));
            assert!(mistake.is_due(local(19_000, 0, zone)));
        }
    }
}

#[test]
fn a_mistake_that_was_saved_without_its_day_waits_by_its_date() {
    let mut saved = serde_json::json!(covered_hole());
    saved["tries"] = 1.into();
    saved["last_tried"] = local(20_000, 7, 9).date.into();
    assert_eq!(saved.get("last_day"), None);
    let text = saved.to_string();
    let file = json::parse(&text).unwrap();
    let mistake: Mistake = json::salvage(file, &mut json::Losses::default()).unwrap();
    assert!(!mistake.is_due(local(20_000, 23, 9)));
    assert!(mistake.is_due(local(20_001, 0, 9)));
}

#[test]
fn one_position_from_two_games_merges_alike_in_either_order() {
    let [from_sprint, from_ultra] = [Mode::Sprint, Mode::Ultra].map(|mode| {
        let mut mistake = covered_hole();
        mistake.mode = mode;
        let mut learning = Learning::default();
        learning.add_mistake(&mistake);
        learning
    });
    assert_eq!(merged(&from_sprint, &from_ultra).mistakes.len(), 1);
}

#[test]
fn a_games_blunders_are_kept_before_its_earlier_mistakes() {
    let mut games_with_late_blunders = 0;
    for seed in 0..4 {
        let presses = (0..11).flat_map(|drop| {
            let ms = 500 * drop;
            [(ms, "+hard_drop"), (ms + 20, "-hard_drop")]
        });
        let inputs: Vec<(u32, &str)> = presses.collect();
        let file = serde_json::json!({"mode": "sprint", "seed": seed, "inputs": inputs});
        let review = reviewed(&file.to_string());
        let mut faults: Vec<Grade> = review.moves().map(|graded| graded.verdict.grade).collect();
        faults.retain(|&grade| grade >= Grade::Mistake);
        let first_three = faults[..3].to_vec();
        faults.sort_unstable_by(|one, other| other.cmp(one));
        let kept = Mistake::worst_in(&review);
        let kept_grades: Vec<Grade> = kept.iter().map(|&(grade, _)| grade).collect();
        assert_eq!(kept_grades, faults[..3], "{seed}");
        let blunders = |grades: &[Grade]| {
            grades
                .iter()
                .filter(|&&grade| grade == Grade::Blunder)
                .count()
        };
        if blunders(&first_three) < blunders(&kept_grades) {
            games_with_late_blunders += 1;
        }
    }
    assert!(games_with_late_blunders > 0);
}

#[test]
fn a_league_games_mistake_is_played_under_league() {
    let file = r#"{"mode": "sprint", "rules": "league", "start": {"board": ["GGGGG....."], "queue": "OOIJLOI"}, "inputs": [[0, "+hard_drop"]]}"#;
    let (_, mistake) = Mistake::worst_in(&reviewed(file)).remove(0);
    let rules_of = |mistake: Mistake| mistake.problem().unwrap().setup.rule_book.id();
    assert_eq!(rules_of(mistake), "league");
    assert_eq!(rules_of(covered_hole()), "standard");
}
