//! What a game and its pause say: the figures, the opponent and the controls.

use super::*;
use crate::input::InputDevice;
use crate::language::Language;
use crate::platform::PadButton;
use crate::settings::TouchScheme;
use crate::view::layout::Layout;
use crate::view::rivals::Rival;
use engine::bot::{Bot, Pilot};
use engine::game::controller::Controller;
use engine::game::setup::Setup;
use engine::game::versus::Match;

const CAPTIONS: [&str; 18] = [
    "Sent",
    "Grade",
    "Blocks",
    "Targets",
    "Score",
    "Level",
    "Lines",
    "Lines left",
    "Rows left",
    "Time",
    "Time left",
    "Pieces",
    "Pieces/s",
    "Attack",
    "Attack/min",
    "Rounds",
    "Lines sent",
    "Quad rate",
];

fn captions(rig: &Rig) -> Vec<&str> {
    rig.texts()
        .into_iter()
        .filter(|text| CAPTIONS.contains(text))
        .collect()
}

fn veteran_in(mode: Mode) -> Rig {
    let mut rig = playing(mode, &Memory::default());
    rig.set(|options| options.has_seen_controls = true);
    rig
}

#[test]
fn sprint_leads_with_the_lines_left_and_has_no_level() {
    let rig = veteran_in(Mode::Sprint);
    assert_eq!(captions(&rig), ["Lines left", "Time", "Pieces/s"]);
    let largest = rig
        .app
        .canvas
        .texts
        .iter()
        .max_by_key(|line| line.size as u32);
    assert_eq!(largest.unwrap().text, "40");
}

#[test]
fn a_phone_shows_three_figures_at_most() {
    for mode in Mode::all() {
        let mut rig = veteran_in(mode);
        for phone in [
            screen(390, 844, 3.0),
            screen(320, 568, 2.0),
            screen(568, 320, 2.0),
        ] {
            rig.screen = phone;
            rig.frame(16.0);
            assert!(
                (2..=3).contains(&captions(&rig).len()),
                "{mode:?}: {:?}",
                captions(&rig)
            );
        }
    }
}

#[test]
fn the_first_games_controls_stay_off_the_well_and_all_get_their_turn() {
    let sizes = [
        (1280, 720),
        (800, 600),
        (390, 844),
        (844, 390),
        (320, 568),
        (568, 320),
    ];
    for (width, height) in sizes {
        for mode in [Mode::Marathon, Mode::Versus] {
            let mut rig = playing(mode, &Memory::default());
            rig.screen = screen(width, height, 1.0);
            let needs = rig.app.context.layout_needs(rig.match_state().setup());
            let well = Layout::new(rig.screen, needs).fields[0].well;
            let mut unseen = vec!["Move left", "Hard drop", "Rotate 180", "Pause"];
            for _ in 0..18 {
                rig.frame(500.0);
                unseen.retain(|action| !rig.shows(action));
                for line in &rig.app.canvas.texts {
                    assert_eq!(
                        line.ink.overlap(well),
                        None,
                        "{width}x{height}: {}",
                        line.text
                    );
                }
            }
            assert_eq!(unseen, [""; 0], "{width}x{height}");
        }
    }
}

#[test]
fn the_pause_shows_the_mode_the_score_and_the_controls_of_the_device_in_use() {
    let mut rig = veteran_in(Mode::Marathon);
    rig.tap(&[K::Space, K::Escape]);
    let score = rig.game().score().to_string();
    for words in ["Marathon", &score, "Hard drop", "Space"] {
        rig.assert_shows(words);
    }
    rig.take_in_screen();
    rig.tap_pad(PadButton::Down);
    rig.assert_shows("Start");
    assert!(!rig.shows("Space"));

    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.frame(16.0);
    rig.assert_shows("Flick down");
    rig.set(|options| options.touch_scheme = TouchScheme::Buttons);
    rig.assert_shows("Rotate 180");
    assert!(!rig.shows("Flick down"));
}

#[test]
fn garbage_on_its_way_has_a_number() {
    let garbage = r#"[{"ms": 100, "rows": 8}, {"ms": 200, "rows": 5}]"#;
    let mut rig = playing_from(&format!(r#"{{"mode": "ultra", "garbage": {garbage}}}"#));
    assert!(!rig.shows("13"));
    rig.wait(300.0);
    rig.assert_shows("13");
}

#[test]
fn each_rival_plays_at_about_its_stated_speed() {
    const PIECES: u32 = 30;
    for level in 1..=8 {
        let setup = Setup {
            handling: Pilot::HANDLING,
            ..Setup::new(Mode::Ultra, 1)
        };
        let mut match_state = Match::new(&setup);
        let mut bot = Bot::new(level, 0);
        while match_state.game().pieces() < PIECES {
            let until_ms = match_state.now_ms() + 16;
            bot.think(&match_state);
            while let Some(input) = bot.next_input(&match_state, until_ms) {
                match_state.apply(input, &mut |_, _, _| {});
            }
            match_state.advance_to(until_ms, &mut |_, _, _| {});
        }
        let speed = PIECES as f32 * 1000.0 / match_state.now_ms() as f32;
        let words = Rival::at_level(level.into()).stated_speed(100, Language::ENGLISH);
        let stated: f32 = words.split(' ').next().unwrap().parse().unwrap();
        assert!(
            (0.8..1.25).contains(&(speed / stated)),
            "level {level}: {speed} for {words}"
        );
    }
}
