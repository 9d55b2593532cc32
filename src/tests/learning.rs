//! Lessons, puzzles and the player's own mistakes, as a player goes through them.

use super::*;
use crate::content::{course, LESSONS};
use crate::input::bindings::{Command, KeySet};
use crate::input::keys::Key;
use crate::input::InputDevice;
use crate::navigation::{GameSource, Step};
use crate::pages::train::TrainPage;
use crate::platform::PadButton;
use crate::settings::TouchScheme;
use crate::view::layout::{Layout, LayoutNeeds};
use engine::bot::shape::Placement;
use engine::game::button::Button;
use engine::learn::demonstration::{next_press, Press, Shifting};
use engine::learn::learning::Learning;
use engine::learn::Exercise;

/// The last look at the well, and the time for which the card ignores input.
pub(super) const UNTIL_CARD_MS: f64 = 1500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Hands {
    Keyboard,
    Pad,
    Gestures,
    Buttons,
}

pub(super) fn on_learn_page(memory: &Memory) -> Rig {
    let mut rig = Rig::new(memory.clone(), 7);
    rig.follow(Step::push(TrainPage::new(&rig.app.context)));
    rig.frame(0.0);
    rig
}

pub(super) fn holding(hands: Hands) -> Rig {
    let mut rig = on_learn_page(&Memory::default());
    rig.set(|options| {
        options.touch_offered = true;
        options.touch_scheme = if hands == Hands::Buttons {
            TouchScheme::Buttons
        } else {
            TouchScheme::Gestures
        };
    });
    rig.app.context.devices.last_used = match hands {
        Hands::Keyboard => InputDevice::Keyboard,
        Hands::Pad => InputDevice::Pad,
        Hands::Gestures | Hands::Buttons => {
            rig.screen = screen(390, 844, 1.0);
            InputDevice::Touch
        }
    };
    rig.frame(0.0);
    rig
}

impl Rig {
    pub(super) fn start_exercise(&mut self, exercise: Exercise) {
        self.follow(Step::next_side_trip(GameSource::Exercise(exercise)));
        self.frame(0.0);
    }

    pub(super) fn learning(&self) -> &Learning {
        self.app.context.store.learning()
    }

    /// Plays these placements with real keys or touches, and waits for the result.
    pub(super) fn solve(&mut self, hands: Hands, solution: &[Placement], shifting: Shifting) {
        for &target in solution {
            for presses in 0.. {
                assert!(presses < 20, "{hands:?} can't reach {target:?}");
                let press = next_press(self.game(), target, shifting).expect("a way there");
                self.make(hands, press);
                self.frame(120.0);
                if press == Press::HardDrop {
                    break;
                }
            }
        }
        self.frame(UNTIL_CARD_MS);
    }

    fn make(&mut self, hands: Hands, press: Press) {
        let button = press.button();
        let down_ms = if press.is_held() { 1200.0 } else { 30.0 };
        let needs = LayoutNeeds {
            wells: 1,
            tools: true,
            touch_buttons: hands == Hands::Buttons,
            ..LayoutNeeds::default()
        };
        let layout = Layout::new(self.screen, needs);
        if hands == Hands::Gestures {
            return self.gesture(press, &layout);
        }
        for (down, phase) in [(true, PointerPhase::Down), (false, PointerPhase::Up)] {
            match self
                .app
                .context
                .key_for(KeySet::Solo, Command::Button(button))
            {
                Some(Key::Board(code)) => self.key(code, down),
                Some(Key::Pad(button)) => self.send(RawInput::Pad {
                    pad: 0,
                    button,
                    down,
                }),
                _ => {
                    let buttons = layout.touch_buttons.unwrap();
                    let (_, area) = buttons
                        .into_iter()
                        .find(|&(other, _)| other == button)
                        .unwrap();
                    self.finger(1, phase, area.center());
                }
            }
            self.frame(0.0);
            self.wait(if down { down_ms } else { 0.0 });
        }
    }

    fn gesture(&mut self, press: Press, layout: &Layout) {
        let field = layout.fields[0];
        let (middle, y) = field.well.center();
        let far = if press.is_held() { 5.0 } else { 1.2 };
        // Where it starts, how far it goes in cells, how long that takes, and how long it then stays.
        let (x, (across, down), travel_ms, rest_ms) = match press.button() {
            Button::Left => (middle, (-far, 0.0), 120.0, 0.0),
            Button::Right => (middle, (far, 0.0), 120.0, 0.0),
            Button::Cw => (middle + 60.0, (0.0, 0.0), 40.0, 0.0),
            Button::Ccw => (middle - 60.0, (0.0, 0.0), 40.0, 0.0),
            Button::SoftDrop => (middle, (0.0, 2.0), 300.0, 1200.0),
            Button::HardDrop => (middle, (0.0, 5.0), 50.0, 0.0),
            Button::Hold => (middle, (0.0, -3.0), 100.0, 0.0),
            Button::HalfTurn => panic!("no gesture makes a half turn"),
        };
        let at = |share: f32| {
            (
                x + share * across * field.cell,
                y + share * down * field.cell,
            )
        };
        self.finger(1, PointerPhase::Down, at(0.0));
        for step in 1..=4 {
            self.frame(travel_ms / 4.0);
            self.finger(1, PointerPhase::Move, at(step as f32 / 4.0));
        }
        self.frame(0.0);
        self.wait(rest_ms);
        self.finger(1, PointerPhase::Up, at(1.0));
    }

    pub(super) fn drop_until_card(&mut self) {
        while self.showing() != "Not yet" && self.game().outcome() == engine::game::Outcome::Playing
        {
            self.tap(&[K::Space]);
            self.frame(120.0);
        }
        self.frame(UNTIL_CARD_MS);
    }

    /// The card's main button.
    fn go_on(&mut self, hands: Hands, text: Text) {
        match hands {
            Hands::Keyboard => self.tap(&[K::Enter]),
            Hands::Pad => self.tap_pad(PadButton::South),
            Hands::Gestures | Hands::Buttons => self.choose(&[text]),
        }
        self.take_in_screen();
    }
}

#[test]
fn each_colour_lesson_is_done_on_every_device_and_leads_into_its_mode() {
    for hands in [Hands::Keyboard, Hands::Pad, Hands::Gestures, Hands::Buttons] {
        for (index, lesson) in LESSONS.iter().enumerate().skip(course().len()) {
            let mut rig = holding(hands);
            rig.start_exercise(Exercise::Lesson(index));
            rig.drop_until_card();
            assert_eq!(rig.showing(), "Not yet", "{}", lesson.id);
            let mut rig = holding(hands);
            rig.start_exercise(Exercise::Lesson(index));
            for (problem, way_on) in [
                (&lesson.guided, Text::Continue),
                (&lesson.alone, Text::Play),
            ] {
                for _ in 0..100 {
                    if let Some(press) = problem.next_press(rig.game(), Shifting::Taps) {
                        rig.make(hands, press);
                    }
                    rig.frame(120.0);
                }
                assert_eq!(
                    rig.showing(),
                    "Solved!",
                    "{} {hands:?}: {:?}",
                    lesson.id,
                    rig.texts()
                );
                rig.go_on(hands, way_on);
            }
            assert!(rig.learning().has_done(lesson));
            assert_eq!(Some(rig.match_state().setup().mode), lesson.colour_mode());
            assert_eq!(rig.game().goal().chain, None);
        }
    }
}

fn do_every_lesson(hands: Hands) {
    let mut rig = holding(hands);
    rig.go_on(hands, Text::FirstLesson);
    for (index, lesson) in course().iter().enumerate() {
        rig.solve(hands, &lesson.guided.solution, lesson.shifting);
        assert_eq!(rig.showing(), "Solved!", "{}: {:?}", lesson.id, rig.texts());
        assert!(!rig.learning().has_done(lesson));
        rig.go_on(hands, Text::Continue);
        rig.solve(hands, &lesson.alone.solution, lesson.shifting);
        assert!(
            rig.learning().has_done(lesson),
            "{}: {:?}",
            lesson.id,
            rig.texts()
        );
        let is_last = index + 1 == course().len();
        rig.go_on(
            hands,
            if is_last {
                Text::Puzzles
            } else {
                Text::NextLesson
            },
        );
    }
    assert_eq!(rig.showing(), "Puzzle");
    rig.go_back();
    assert_eq!(rig.showing(), "Train");
}

#[test]
fn every_lesson_can_be_done_by_keyboard() {
    do_every_lesson(Hands::Keyboard);
}

#[test]
fn every_lesson_can_be_done_by_pad() {
    do_every_lesson(Hands::Pad);
}

#[test]
fn every_lesson_can_be_done_by_gestures() {
    do_every_lesson(Hands::Gestures);
}

#[test]
fn every_lesson_can_be_done_by_buttons() {
    do_every_lesson(Hands::Buttons);
}

#[test]
fn a_guide_names_the_next_press_and_a_slip_leads_back_to_the_start() {
    let mut rig = holding(Hands::Keyboard);
    rig.start_exercise(Exercise::Lesson(0));
    rig.assert_shows("Right arrow");
    rig.tap(&[K::Right, K::Right, K::Right]);
    rig.assert_shows("Space");
    rig.tap(&[K::Left]);
    // The second press was meant for the game, and doesn't answer the card.
    rig.tap(&[K::Space, K::Space]);
    rig.frame(UNTIL_CARD_MS);
    assert_eq!(rig.showing(), "Not yet");
    rig.go_on(Hands::Keyboard, Text::Retry);
    assert_eq!((rig.showing(), rig.game().pieces()), ("Lesson", 0));
}

#[test]
fn show_me_plays_the_solution_ignores_keys_and_hands_back() {
    let mut rig = holding(Hands::Keyboard);
    rig.start_exercise(Exercise::LessonAlone(11));
    // The list of controls names the rotations too.
    let rotations = |rig: &Rig| {
        rig.texts()
            .iter()
            .filter(|text| text.starts_with("Rotate"))
            .count()
    };
    let unprompted = rotations(&rig);
    for _showing in 0..2 {
        rig.tap(&[K::H, K::Space]);
        rig.assert_shows("Watch");
        assert_eq!(rig.game().pieces(), 0);
        assert_eq!(rotations(&rig), unprompted + 1);
        for _ in 0..100 {
            rig.frame(100.0);
            if rig.game().pieces() > 0 {
                break;
            }
        }
        assert_eq!(rig.game().stats().spin_clears, 1);
        rig.assert_shows("Your turn");
        rig.frame(UNTIL_CARD_MS);
        rig.take_in_screen();
        assert_eq!((rig.showing(), rig.game().pieces()), ("Lesson", 0));
    }
    assert!(rig.learning().lessons.is_empty());
}

#[test]
fn tapping_to_the_wall_fails_the_finesse_lesson() {
    let index = LESSONS
        .iter()
        .position(|lesson| lesson.shifting == Shifting::Finesse)
        .unwrap();
    let mut rig = holding(Hands::Keyboard);
    rig.start_exercise(Exercise::LessonAlone(index));
    rig.solve(
        Hands::Keyboard,
        &LESSONS[index].alone.solution,
        Shifting::Taps,
    );
    rig.assert_shows("That took extra presses");
}

#[test]
fn a_reviewed_blunder_becomes_a_puzzle_until_it_is_solved_on_two_days() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.top_out();
    for _review in 0..2 {
        rig.choose(&[Text::Review]);
        rig.wait_for("Review");
        rig.go_back();
    }
    let open = rig.learning().open_mistakes().count();
    assert!((1..=3).contains(&open), "{open}");

    let (id, mistake) = rig.learning().open_mistakes().next().unwrap();
    let (id, problem) = (id.clone(), mistake.problem().unwrap());
    let exercise = Exercise::Mistake(id.clone(), Box::new(mistake.clone()));
    rig.start_exercise(Exercise::OwnMistakes);
    rig.tap(&[K::Space]);
    rig.frame(UNTIL_CARD_MS);
    rig.assert_shows("That is the move you made");
    for (days_later, solves) in [(0.0, 0), (1.0, 1), (1.0, 1), (3.0, 2)] {
        rig.frame(days_later * 86_400_000.0);
        rig.start_exercise(exercise.clone());
        rig.solve(Hands::Keyboard, &problem.solution, Shifting::Taps);
        assert_eq!(
            (rig.showing(), rig.learning().mistakes[&id].solves),
            ("Solved!", solves)
        );
    }
    assert_eq!(rig.learning().open_mistakes().count(), open - 1);
}

#[test]
fn two_windows_and_an_export_keep_all_that_was_learnt() {
    let memory = Memory::default();
    let mut windows = [on_learn_page(&memory), on_learn_page(&memory)];
    for (index, rig) in windows.iter_mut().enumerate() {
        rig.start_exercise(Exercise::LessonAlone(index));
        rig.solve(
            Hands::Keyboard,
            &LESSONS[index].alone.solution,
            Shifting::Taps,
        );
    }
    let mut reopened = on_learn_page(&memory);
    assert_eq!(reopened.learning().next_lesson(course()), Some(2));

    let export = saves::export(&mut reopened.app.context.store);
    let mut elsewhere = on_learn_page(&Memory::default());
    for is_new in [true, false] {
        let store = &mut elsewhere.app.context.store;
        assert_eq!(
            saves::checked_import(store, &export)
                .unwrap()
                .preview
                .adds_progress,
            is_new
        );
        saves::import(store, &export).unwrap();
        assert_eq!(elsewhere.learning(), reopened.learning());
    }
}

#[test]
fn a_damaged_file_loses_only_what_is_wrong() {
    let memory = Memory::default();
    let good_try = r#"{"order": 0, "solved": true, "rating": 900}"#;
    let broken = r#"{"mode": "sprint", "board": ["GG"], "queue": "T", "hold": "", "played": "", "better": "T 9"}"#;
    let file = format!(
        r#"{{"version": 1, "lessons": ["move"], "solved": 7, "first_tries": {{"a": 1, "b": {good_try}}}, "mistakes": {{"a": {broken}}}}}"#
    );
    memory.put("learning.json", file);
    let mut rig = on_learn_page(&memory);
    assert_eq!(rig.learning().next_lesson(course()), Some(1));
    assert_eq!(rig.learning().first_tries.len(), 1);
    rig.start_exercise(Exercise::OwnMistakes);
    rig.assert_shows("Puzzle, rated");
}

#[test]
fn a_miss_is_explained_by_what_went_wrong() {
    let misses: [(&str, &[K], &str); 4] = [
        (
            "t-spin-mini",
            &[K::Z, K::Right, K::Right, K::Right, K::Right, K::Right],
            "Right place, but",
        ),
        ("hold", &[], "Hold this piece first"),
        ("flat", &[K::Up, K::Up], "That left a hole"),
        ("move", &[], "That missed the goal"),
    ];
    let mut rig = holding(Hands::Keyboard);
    for (id, keys, explanation) in misses {
        let index = LESSONS.iter().position(|lesson| lesson.id == id).unwrap();
        rig.start_exercise(Exercise::LessonAlone(index));
        rig.tap(keys);
        rig.tap(&[K::Space]);
        rig.frame(UNTIL_CARD_MS);
        rig.assert_shows(explanation);
    }
}

#[test]
fn the_last_lesson_leads_to_a_real_game() {
    let mut rig = holding(Hands::Keyboard);
    let last = course().len() - 1;
    rig.start_exercise(Exercise::LessonAlone(last));
    rig.solve(
        Hands::Keyboard,
        &LESSONS[last].alone.solution,
        Shifting::Taps,
    );
    rig.choose(&[Text::Play]);
    assert_eq!(
        (rig.showing(), rig.match_state().setup().mode),
        ("Playing", Mode::Marathon)
    );
}
