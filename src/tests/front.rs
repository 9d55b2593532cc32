//! From the title through the modes to the results and the viewer.

use super::*;
use crate::input::InputDevice;
use crate::platform::PadButton;
use crate::sound::Sound;
use crate::store::{Store, Unfinished};
use engine::bot::Pilot;
use engine::game::button::{Button, Input};
use engine::game::setup::{ScriptedGarbage, Setup};
use engine::replay::Replay;

/// Continues a saved game from the title, to the end of its countdown.
pub(super) fn continued(memory: &Memory, game: &Replay) -> Rig {
    Store::open(Box::new(memory.clone())).shelve(Unfinished::Game(game.clone()), None);
    let mut rig = Rig::new(memory.clone(), 7);
    rig.tap(&[K::Enter]);
    rig.wait(COUNTDOWN_MS);
    rig
}

/// The game as it stood just before its last hard drop.
pub(super) fn before_last_drop(game: &Replay) -> Replay {
    let is_drop = |input: &Input| input.button == Button::HardDrop && input.pressed;
    let last_drop = game.inputs.iter().rposition(is_drop).unwrap();
    Replay {
        inputs: game.inputs[..last_drop].to_vec(),
        end_ms: game.inputs[last_drop].ms,
        result: None,
        ..game.clone()
    }
}

/// One round under more garbage than anyone could dig. Whoever locks pieces tops out, so waiting wins it.
pub(super) fn match_against(memory: &Memory, bot_level: u32) -> Rig {
    let options = Options {
        bot_level,
        first_to: 1,
        ..Options::DEFAULT
    };
    let setup = Setup {
        garbage: vec![ScriptedGarbage {
            ms: 3000,
            rows: 200,
            hole: None,
        }],
        ..options.setup(Mode::Versus, 11, Pilot::HANDLING)
    };
    let game = Replay {
        end_ms: 1,
        ..Replay::new(setup)
    };
    continued(memory, &game)
}

pub(super) fn wait_for_the_end(rig: &mut Rig) {
    while rig.showing() != "Results" {
        rig.frame(84.0);
    }
    rig.take_in_screen();
}

pub(super) fn finish_thinking(rig: &mut Rig) {
    rig.app.context.system.thinking_ms = f64::INFINITY;
    rig.frame(0.0);
    rig.frame(0.0);
    rig.app.context.system.thinking_ms = 0.0;
}

/// Drops pieces until the results come up. Returns whether they came with a fanfare.
fn ends_with_fanfare(rig: &mut Rig) -> bool {
    while rig.scene.match_state().is_some() {
        rig.tap(&[K::Space]);
    }
    while rig.showing() != "Results" {
        rig.frame(100.0);
    }
    rig.requests.contains(&Request::Sound(Sound::Best.into()))
}

/// A Marathon in which the first drop clears a line.
fn marathon_with_a_line(memory: &Memory) -> Rig {
    let game = r#"{"mode": "marathon", "seed": 5, "end_ms": 1, "start": {"queue": "I", "board": ["GGG....GGG"]}}"#;
    memory.put(
        "current.json",
        format!(r#"{{"version": 1, "game": {game}}}"#),
    );
    let mut rig = Rig::new(memory.clone(), 7);
    rig.tap(&[K::Enter]);
    rig.wait(COUNTDOWN_MS);
    rig
}

#[test]
fn a_card_starts_its_mode_and_the_button_on_it_opens_the_options() {
    for size in [screen(1280, 720, 1.0), screen(320, 568, 1.0)] {
        let mut rig = Rig::new(Memory::default(), 7);
        rig.screen = size;
        rig.choose(&[Text::Modes]);
        rig.open_options(Text::Quick);
        assert_eq!(rig.showing(), "Quick");
        rig.choose(&[Text::StartLevel]);
        rig.go_back();
        rig.assert_shows("Level 2");
        rig.choose(&[Text::Quick]);
        assert_eq!(rig.match_state().setup().mode, Mode::Quick);
        assert_eq!(rig.game().level(), 2);
    }
}

#[test]
fn a_pad_crosses_the_cards_in_two_dimensions() {
    use PadButton::{Down, Right, South};
    let routes: [(&[PadButton], Mode); 3] = [
        (&[Down], Mode::Ultra),
        (&[Right, Right, Down], Mode::Dig),
        (&[Down, Down, Down, Right], Mode::Pairs),
    ];
    for (route, mode) in routes {
        let mut rig = Rig::new(Memory::default(), 7);
        rig.choose(&[Text::Modes]);
        for &button in route {
            rig.tap_pad(button);
        }
        rig.tap_pad(South);
        assert_eq!(rig.match_state().setup().mode, mode);
    }
}

#[test]
fn eight_modes_lead_and_each_other_one_is_behind_more() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::Modes]);
    let leading = rig.mode_names().join(" ");
    assert_eq!(
        leading,
        "Marathon Sprint Ultra Dig Versus Classic Zen Pairs"
    );
    rig.choose(&[Text::MoreModes]);
    let others = rig.mode_names();
    assert_eq!(others.len() + 8, Mode::all().count());
    assert!(others.iter().all(|name| !leading.contains(name)));
    rig.go_back();
    assert_eq!(rig.showing(), "Modes");
}

#[test]
fn a_mode_from_behind_more_comes_first_while_it_is_the_last_chosen() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::Modes, Text::MoreModes, Text::Jewels]);
    rig.go_back();
    rig.choose(&[Text::SaveAndLeave, Text::Modes]);
    assert_eq!(rig.mode_names()[0], "Jewels");
    rig.take_in_screen();
    rig.tap(&[K::Enter]);
    assert_eq!(rig.match_state().setup().mode, Mode::Jewels);

    rig.go_back();
    rig.choose(&[Text::SaveAndLeave, Text::Modes, Text::Sprint]);
    rig.go_back();
    rig.choose(&[Text::SaveAndLeave, Text::Modes]);
    assert_eq!(rig.mode_names().len(), 8);
}

#[test]
fn the_workbench_and_the_drills_are_two_presses_from_the_title() {
    let screens = [(1280, 720), (390, 844), (320, 568), (844, 390), (568, 320)];
    for (width, height) in screens {
        for (name, screen_name) in [
            (Text::Workbench, "Workbench"),
            (Text::DrillFinesse, "Playing"),
            (Text::DrillClears, "Playing"),
            (Text::TrainOpeners, "Openers and setups"),
            (Text::Practice, "Playing"),
        ] {
            let mut rig = Rig::new(Memory::default(), 7);
            rig.screen = screen(width, height, 1.0);
            rig.choose(&[Text::Train, name]);
            assert_eq!(rig.showing(), screen_name, "{name:?} at {width}x{height}");
        }
    }
}

#[test]
fn a_double_tap_on_a_cards_options_opens_them_and_changes_nothing() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.screen = screen(390, 844, 1.0);
    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.choose(&[Text::Modes]);
    let before = *rig.options();
    let button = rig.scroll_to(Text::Rivals).center();
    rig.take_in_screen();
    rig.click(button);
    rig.click(button);
    assert_eq!(rig.showing(), "Versus");
    assert_eq!(*rig.options(), before);
}

#[test]
fn a_rival_is_chosen_by_name() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::Modes, Text::Rivals]);
    rig.take_in_screen();
    assert!(!rig.shows("Beaten"));
    rig.click(rig.place_of("Mako").unwrap().center());
    rig.assert_shows("Mako plays 1.5 pieces a second");
    rig.choose(&[Text::Play]);
    let opponent = rig.match_state().setup().opponent.unwrap();
    assert_eq!(opponent.bot_level, Some(6));
}

#[test]
fn a_win_marks_that_rival_alone_and_offers_the_next() {
    let memory = Memory::default();
    let mut rig = match_against(&memory, 4);
    wait_for_the_end(&mut rig);
    rig.assert_shows("You beat Rook");
    rig.assert_shows("Rematch");
    rig.tap(&[K::Enter, K::Enter]);
    let opponent = rig.match_state().setup().opponent.unwrap();
    assert_eq!((opponent.bot_level, opponent.first_to), (Some(5), 1));
    assert_eq!(rig.options().bot_level, 5);

    rig.top_out();
    rig.assert_shows("Volt wins");
    assert!(!rig.shows("Next rival"));
    rig.go_back();
    rig.choose(&[Text::Modes, Text::Rivals]);
    let stars = rig.texts().into_iter().filter(|&text| text == "Beaten");
    assert_eq!(stars.count(), 1);
}

#[test]
fn the_last_rival_offers_only_a_rematch() {
    let mut rig = match_against(&Memory::default(), 8);
    wait_for_the_end(&mut rig);
    rig.assert_shows("You beat Zenith");
    rig.tap(&[K::Enter]);
    let opponent = rig.match_state().setup().opponent.unwrap();
    assert_eq!(opponent.bot_level, Some(8));
}

#[test]
fn games_with_no_lines_get_a_tip_and_a_better_one_with_a_line_gets_the_fanfare() {
    let memory = Memory::default();
    let mut rig = playing(Mode::Marathon, &memory);
    for _ in 0..2 {
        assert!(!ends_with_fanfare(&mut rig));
        rig.assert_shows("Fill a row");
        assert!(!rig.shows("New best") && !rig.shows("Extra presses"));
        rig.choose(&[Text::PlayAgain]);
    }
    let mut rig = marathon_with_a_line(&memory);
    assert!(ends_with_fanfare(&mut rig));
    rig.assert_shows("New best!");
    assert!(rig.texts().concat().contains("more than your old best"));
}

#[test]
fn the_results_find_the_reviews_accuracy_and_then_rest_and_the_review_opens_at_once() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    rig.top_out();
    rig.assert_shows("Reviewing");
    finish_thinking(&mut rig);
    assert!(!rig.app.is_moving());
    let review = rig.texts().into_iter().find(|text| text.ends_with('%'));
    let accuracy = review.unwrap().to_string();
    for _ in 0..2 {
        rig.choose(&[Text::Review]);
        assert_eq!(rig.showing(), "Review");
        rig.choose(&[Text::AllMoves]);
        rig.assert_shows(&accuracy);
        rig.go_back();
    }
    rig.choose(&[Text::GameDetails]);
    rig.assert_shows("Extra presses");
}

#[test]
fn a_mode_with_no_review_offers_none() {
    let mut rig = playing(Mode::Pento, &Memory::default());
    rig.top_out();
    rig.assert_shows("Play again");
    assert!(!rig.shows("Accuracy") && !rig.shows("Review"));
    assert!(!rig.app.is_moving());
}

#[test]
fn the_viewer_names_the_marks_that_its_game_has_and_explains_a_mistake() {
    let mut rig = marathon_with_a_line(&Memory::default());
    rig.top_out();
    rig.choose(&[Text::Replay]);
    rig.tap(&[K::Comma]);
    rig.assert_shows("Perfect clear");
    assert!(!rig.shows("Mistake") && !rig.shows("Quad"));
    finish_thinking(&mut rig);
    rig.assert_shows("Mistake");
    assert!(!rig.app.is_moving());
    rig.tap(&[K::Period; 7]);
    assert!(!rig.shows("Mistake"));
    assert!(rig.texts().iter().any(|text| text.ends_with('.')));
}

#[test]
fn the_first_games_controls_leave_the_clock_and_the_lines_left_in_view_alone_or_in_a_race() {
    let link = super::challenges::challenge_link(Mode::Sprint, "Ana");
    let sizes = [
        (1920, 1080),
        (1280, 720),
        (800, 600),
        (390, 844),
        (844, 390),
        (320, 568),
        (568, 320),
    ];
    for (width, height) in sizes {
        for device in [InputDevice::Keyboard, InputDevice::Touch] {
            let mut racing = Rig::new(Memory::default(), 7);
            racing.paste(&link);
            racing.choose(&[Text::StartRace]);
            for mut rig in [racing, playing(Mode::Sprint, &Memory::default())] {
                rig.screen = screen(width, height, 1.0);
                rig.set(|options| options.touch_offered = true);
                rig.app.context.devices.last_used = device;
                let mut unseen = vec!["Hard drop", "Rotate left", "Hold"];
                for _ in 0..12 {
                    rig.frame(900.0);
                    unseen.retain(|action| !rig.shows(action));
                    for words in ["Lines left", "40", "Time", "0:"] {
                        assert!(rig.shows(words), "{words} at {width}x{height}");
                    }
                    let flaws = super::text_fits::flaws_in_view(&rig);
                    assert!(flaws.is_empty(), "{width}x{height}: {flaws:?}");
                }
                assert_eq!(unseen, [""; 0], "{width}x{height}");
            }
        }
    }
}
