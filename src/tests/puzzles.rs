//! The puzzle rating and Rush, as a player meets them.

use super::learning::{holding, on_learn_page, Hands, UNTIL_CARD_MS};
use super::*;
use crate::content::{LESSONS, PUZZLES};
use engine::learn::demonstration::Shifting;
use engine::learn::puzzles::{Puzzle, Theme};
use engine::learn::Exercise;

#[test]
fn a_first_try_moves_the_rating_and_neither_restart_nor_show_me_dodges_it() {
    let mut rig = holding(Hands::Keyboard);
    let index = rig.learning().next_puzzle(&PUZZLES, None, None);
    let at_first = rig.learning().rating();
    rig.choose(&[Text::Puzzles]);
    rig.take_in_screen();
    rig.tap(&[K::R]);
    rig.take_in_screen();
    rig.solve(
        Hands::Keyboard,
        &PUZZLES[index].problem().solution,
        Shifting::Taps,
    );
    let mut rating = rig.learning().rating();
    assert!(rating.value > at_first.value);
    rig.assert_shows(&format!("Your rating: {rating} (+"));

    let ways_out = [
        (&[K::Space, K::R][..], "Restarting counts as a miss"),
        (&[K::Space, K::Escape], "Leaving a try counts as a miss"),
        (&[K::H], "Seeing the solution counts as a miss"),
    ];
    for (keys, reason) in ways_out {
        rig.start_exercise(Exercise::Rated);
        rig.tap(keys);
        let told = format!("{reason}. Your rating: {} (-", rig.learning().rating());
        assert!(rig.notice().starts_with(&told), "{}", rig.notice());
        assert!(rig.learning().rating().value < rating.value, "{keys:?}");
        rating = rig.learning().rating();
    }
    rig.start_exercise(Exercise::Rated);
    rig.tap(&[K::Left, K::Escape]);
    rig.start_exercise(Exercise::Puzzle(index));
    rig.drop_until_card();
    assert_eq!(
        (rig.showing(), rig.learning().rating()),
        ("Not yet", rating)
    );
}

#[test]
fn a_wrong_drop_stays_the_first_try_however_the_puzzle_is_left() {
    let escape = RawInput::Key {
        code: K::Escape,
        down: true,
        ctrl: false,
        shift: false,
    };
    // With no event, the process is killed.
    for way_out in [Some(escape), Some(RawInput::Close), None] {
        let memory = Memory::default();
        let mut rig = on_learn_page(&memory);
        let index = rig.learning().next_puzzle(&PUZZLES, None, None);
        let at_first = rig.learning().rating();
        rig.start_exercise(Exercise::Puzzle(index));
        rig.key(K::Space, true);
        if let Some(event) = way_out {
            rig.send(event);
        }
        rig.frame(16.0);

        let mut reopened = on_learn_page(&memory);
        let after_miss = reopened.learning().rating();
        assert!(after_miss.value < at_first.value);
        reopened.start_exercise(Exercise::Puzzle(index));
        let solution = &PUZZLES[index].problem().solution;
        reopened.solve(Hands::Keyboard, solution, Shifting::Taps);
        reopened.assert_shows("Solved!");
        assert_eq!(reopened.learning().rating(), after_miss);
    }
}

#[test]
fn a_first_try_is_solved_though_another_window_saw_it_half_done() {
    let memory = Memory::default();
    let mut rig = on_learn_page(&memory);
    let index = rig.learning().next_puzzle(&PUZZLES, None, None);
    let at_first = rig.learning().rating();
    let (first_move, rest) = PUZZLES[index].problem().solution.split_at(1);
    rig.start_exercise(Exercise::Puzzle(index));
    rig.solve(Hands::Keyboard, first_move, Shifting::Taps);
    let mut other = on_learn_page(&memory);
    rig.solve(Hands::Keyboard, rest, Shifting::Taps);
    other.start_exercise(Exercise::LessonAlone(0));
    other.solve(Hands::Keyboard, &LESSONS[0].alone.solution, Shifting::Taps);
    assert!(on_learn_page(&memory).learning().rating().value > at_first.value);
}

#[test]
fn the_hardest_puzzle_of_each_theme_is_solved_by_keys_and_by_touch_with_no_key_list() {
    for hands in [Hands::Keyboard, Hands::Buttons] {
        let mut rig = holding(hands);
        for theme in Theme::ALL {
            let of_theme = (0..PUZZLES.len()).filter(|&index| PUZZLES[index].theme == theme);
            let index = of_theme.max_by_key(|&index| PUZZLES[index].rating).unwrap();
            rig.start_exercise(Exercise::Puzzle(index));
            rig.take_in_screen();
            assert!(!rig.shows("Soft drop") || hands == Hands::Buttons);
            rig.solve(hands, &PUZZLES[index].problem().solution, Shifting::Taps);
            assert_eq!(rig.showing(), "Solved!", "{theme:?} by {hands:?}");
        }
    }
}

fn puzzle_on_screen(rig: &Rig) -> &'static Puzzle {
    let id =
        engine::learn::problem::Problem::new(rig.match_state().setup().clone(), Vec::new()).id();
    let puzzle = PUZZLES.iter().find(|puzzle| puzzle.id == id);
    puzzle.unwrap()
}

pub(super) fn solve_in_rush(rig: &mut Rig, hands: Hands) -> u32 {
    let puzzle = puzzle_on_screen(rig);
    rig.solve(hands, &puzzle.problem().solution, Shifting::Taps);
    rig.take_in_screen();
    puzzle.rating
}

#[test]
fn rush_gets_harder_ends_at_three_misses_and_keeps_its_best_but_not_the_rating() {
    for hands in [Hands::Keyboard, Hands::Gestures] {
        let mut rig = holding(hands);
        rig.choose(&[Text::Rush]);
        rig.take_in_screen();
        let ratings: Vec<u32> = (0..8).map(|_| solve_in_rush(&mut rig, hands)).collect();
        assert!(ratings[7] > ratings[0] + 250, "{ratings:?}");
        for misses in 0..3 {
            let standing = format!("Solved 8 · Missed {misses}");
            assert!(rig.texts().iter().any(|text| text.ends_with(&standing)));
            rig.tap(&[K::H, K::R]);
            rig.frame(UNTIL_CARD_MS);
            rig.take_in_screen();
        }
        rig.assert_shows("Three misses");
        rig.assert_shows("You solved 8. Your best is 8.");
        assert!(rig.learning().first_tries.is_empty());

        rig.choose(&[Text::PlayAgain]);
        rig.assert_shows("3:00 · Solved 0 · Missed 0");
        rig.take_in_screen();
        solve_in_rush(&mut rig, hands);
        for _ in 0..181 {
            rig.frame(1000.0);
        }
        rig.assert_shows("You solved 1. Your best is 8.");
        rig.choose(&[Text::Leave]);
        rig.assert_shows("Best 8");
    }
}

#[test]
fn skipping_the_basics_offers_the_first_advanced_lesson_even_after_a_restart() {
    let memory = Memory::default();
    on_learn_page(&memory).choose(&[Text::SkipBasics]);
    let mut rig = on_learn_page(&memory);
    assert!(!rig.shows("Skip the basics"));
    rig.choose(&[Text::NextLesson]);
    rig.assert_shows("21. Skimming");
    assert!(!rig.learning().has_done(&LESSONS[0]));
}
