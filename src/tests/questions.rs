//! No question puts its dangerous answer under the finger that asked for it.

use super::text_fits::flaws_in_view;
use super::workbench::{at_training, drag};
use super::*;
use crate::geometry::Point;
use crate::input::bindings::Bindings;
use crate::input::{InputDevice, Pointer, Signal, SignalKind};
use crate::language::Language;

const SIZES: [(u32, u32); 9] = [
    (320, 480),
    (320, 568),
    (360, 640),
    (390, 844),
    (430, 932),
    (568, 320),
    (844, 390),
    (768, 1024),
    (1280, 720),
];

/// A player who is about to bring up a question.
struct Asker {
    rig: Rig,
    /// Where their next tap brings it up.
    button: Point,
    dangerous_answer: Text,
}

/// All that a dangerous answer can change.
#[derive(Debug, PartialEq)]
struct Belongings {
    games: usize,
    presets: usize,
    setups: usize,
    keys: Bindings,
    has_started_again: bool,
    has_left_workbench: bool,
}

fn by_touch(mut rig: Rig, (width, height): (u32, u32)) -> Rig {
    rig.screen = screen(width, height, 1.0);
    rig.app.context.devices.last_used = InputDevice::Touch;
    rig.set(|options| {
        options.touch_offered = true;
        options.reduced_motion = Some(true);
    });
    rig
}

fn about_to_choose(mut rig: Rig, button: Text, dangerous_answer: Text) -> Asker {
    let button = rig.scroll_to(button).center();
    Asker {
        rig,
        button,
        dangerous_answer,
    }
}

/// The cross is at the right end of a row, in a list of the usual width.
fn about_to_delete(mut rig: Rig, row: &str) -> Asker {
    rig.app.context.notices = Default::default();
    rig.take_in_screen();
    let (_, y) = rig.place_of(row).unwrap().center();
    let width = rig.app.canvas.size.w;
    let right = (width / 2.0 + 280.0).min(width - 7.0);
    Asker {
        rig,
        button: (right - 28.0, y),
        dangerous_answer: Text::DeleteGame,
    }
}

fn paused(size: (u32, u32)) -> Rig {
    let mut rig = playing(Mode::Marathon, &Memory::default());
    rig.tap(&[K::Space, K::Escape]);
    by_touch(rig, size)
}

fn painted(size: (u32, u32)) -> Rig {
    let mut rig = at_training(by_touch(Rig::new(Memory::default(), 7), size));
    rig.choose(&[Text::Workbench]);
    rig.take_in_screen();
    drag(&mut rig, (0, 0), (3, 0));
    rig
}

fn restart(size: (u32, u32)) -> Asker {
    about_to_choose(paused(size), Text::Restart, Text::Restart)
}

fn start_over(size: (u32, u32)) -> Asker {
    let mut rig = paused(size);
    rig.choose(&[Text::SaveAndLeave]);
    about_to_choose(rig, Text::NewGame, Text::NewGame)
}

fn start_over_from_modes(size: (u32, u32)) -> Asker {
    let mut rig = paused(size);
    rig.choose(&[Text::SaveAndLeave, Text::Modes]);
    about_to_choose(rig, Text::Marathon, Text::NewGame)
}

fn delete_game(size: (u32, u32)) -> Asker {
    let mut rig = playing(Mode::Marathon, &Memory::default());
    rig.top_out();
    rig.go_back();
    rig.choose(&[Text::MyGames]);
    rig.open_newest_game();
    about_to_choose(by_touch(rig, size), Text::DeleteGame, Text::DeleteGame)
}

fn delete_preset(size: (u32, u32)) -> Asker {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Custom);
    rig.choose(&[Text::Presets, Text::SavePreset, Text::EditorSave]);
    about_to_delete(by_touch(rig, size), "Rules 1")
}

fn delete_setup(size: (u32, u32)) -> Asker {
    let mut rig = painted((1280, 720));
    rig.choose(&[Text::EditorSave, Text::EditorSave, Text::EditorOpen]);
    about_to_delete(by_touch(rig, size), "Setup 1")
}

fn leave_workbench(size: (u32, u32)) -> Asker {
    Asker {
        rig: painted(size),
        button: (30.0, 30.0),
        dangerous_answer: Text::Leave,
    }
}

fn reset_keys(size: (u32, u32)) -> Asker {
    let memory = Memory::default();
    let settings = r#"{"two_players": true, "keys": {
        "left_player": {"hard_drop": ["V"]}, "right_player": {"hard_drop": ["Space"]}
    }}"#;
    memory.put("settings.json", settings);
    let mut rig = Rig::new(memory, 7);
    rig.choose(&[Text::Modes, Text::Rivals, Text::LeftPlayerKeys]);
    about_to_choose(by_touch(rig, size), Text::ResetAll, Text::ResetAnyway)
}

impl Asker {
    /// Returns the question's title.
    fn ask(&mut self) -> &'static str {
        self.rig.take_in_screen();
        self.rig.click(self.button);
        let title = self.rig.showing();
        assert!(title.ends_with('?'), "{title} at {:?}", self.rig.screen);
        title
    }

    fn belongings(&self) -> Belongings {
        let store = &self.rig.app.context.store;
        let on_show = self.rig.scene.match_state();
        Belongings {
            games: store.records().entries().len(),
            presets: store.presets().len(),
            setups: store.setups().len(),
            keys: store.settings().bindings.clone(),
            has_started_again: on_show.is_some_and(|on_show| on_show.game().pieces() == 0),
            has_left_workbench: self.rig.showing() == "Train",
        }
    }

    /// Lays the open question out as if a tap here had brought it up.
    fn pretend_tap_was_at(&mut self, at: Point) {
        let pointer = Pointer {
            id: 1,
            phase: PointerPhase::Up,
            at,
        };
        self.rig
            .app
            .context
            .stray_presses
            .note_screen_change(&Signal {
                at_ms: self.rig.now_ms,
                kind: SignalKind::Pointer(pointer),
            });
        self.rig.frame(0.0);
    }
}

#[test]
fn no_run_of_taps_in_one_place_gets_past_any_question_on_any_screen() {
    let questions = [
        restart,
        start_over,
        start_over_from_modes,
        delete_game,
        delete_preset,
        delete_setup,
        leave_workbench,
        reset_keys,
    ];
    for size in SIZES {
        for question in questions {
            let mut asker = question(size);
            let before = asker.belongings();
            let title = asker.ask();
            for gap_ms in [150.0, 200.0, 380.0, 380.0] {
                asker.rig.frame(gap_ms);
                if asker.rig.showing() == title {
                    asker.rig.click(asker.button);
                }
                assert_eq!(asker.belongings(), before, "{title} at {size:?}");
            }

            let mut asker = question(size);
            asker.ask();
            asker.rig.choose(&[asker.dangerous_answer]);
            assert_ne!(asker.belongings(), before, "{title} at {size:?}");
        }
    }
}

#[test]
fn wherever_the_first_tap_was_a_second_one_near_it_loses_nothing() {
    for (width, height) in SIZES {
        let mut asker = restart((width, height));
        for y in (0..height).step_by(13) {
            for (share, drift) in [(0.2, 16.0), (0.5, -16.0), (0.5, 16.0), (0.8, -16.0)] {
                if asker.rig.showing() == "Paused" {
                    asker.ask();
                }
                let (x, y) = (share * width as f32, y as f32);
                asker.pretend_tap_was_at((x, y));
                asker.rig.take_in_screen();
                asker.rig.click((x + drift, y + drift));
                assert_eq!(asker.rig.game().pieces(), 1, "{width}x{height}: {x}, {y}");
            }
        }
    }
}

#[test]
fn a_questions_words_fit_wherever_it_has_moved_to_in_every_language() {
    for (width, height) in [(320, 480), (320, 568), (568, 320)] {
        for question in [restart, start_over, reset_keys] {
            let mut asker = question((width, height));
            asker.ask();
            for language in Language::all() {
                asker.rig.set(|options| options.language = Some(language));
                for y in (height / 2..height).step_by(20) {
                    asker.pretend_tap_was_at((width as f32 / 2.0, y as f32));
                    let flaws = flaws_in_view(&asker.rig);
                    assert!(flaws.is_empty(), "{width}x{height}: {flaws:?}");
                }
            }
        }
    }
}
