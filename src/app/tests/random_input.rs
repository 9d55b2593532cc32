//! Random keys, clicks, touches, resizes and focus changes through every scene.

use super::*;
use crate::app::platform::PadButton;
use crate::rules::randomizer::Dice;
use std::collections::BTreeSet;

/// A key that is listed twice comes twice as often.
const COMMON_KEYS: &[K] = &[
    K::Left,
    K::Right,
    K::Up,
    K::Down,
    K::Down,
    K::Space,
    K::Space,
    K::Space,
    K::Enter,
    K::Escape,
    K::Back,
    K::Z,
    K::C,
];
const RARE_KEYS: &[K] = &[
    K::Q,
    K::R,
    K::P,
    K::H,
    K::Y,
    K::Backspace,
    K::Insert,
    K::Delete,
    K::Comma,
    K::Period,
    K::Equal,
    K::F11,
    K::Unknown,
];
const PAD_BUTTONS: &[PadButton] = &[
    PadButton::Up,
    PadButton::Down,
    PadButton::Left,
    PadButton::Right,
    PadButton::South,
    PadButton::East,
    PadButton::West,
    PadButton::Start,
    PadButton::LeftTrigger,
];
const PHASES: &[PointerPhase] = &[
    PointerPhase::Down,
    PointerPhase::Move,
    PointerPhase::Move,
    PointerPhase::Up,
    PointerPhase::Cancel,
];
const WINDOW_EVENTS: &[RawInput] = &[
    RawInput::FocusLost,
    RawInput::FocusGained,
    RawInput::PadLost { pad: 0 },
    RawInput::Close,
];
const EXPORT: &str = include_str!("../../../tests/saved/v1/export.json");
const SCREEN_SIDES: &[u32] = &[0, 1, 90, 320, 390, 720, 844, 1280];

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(choices.len() as u32) as usize].clone()
}

fn one_in(dice: &mut Dice, count: u32) -> bool {
    dice.roll(count) == 0
}

fn send_random_event(rig: &mut Rig, dice: &mut Dice, pastes: &[String]) {
    // Now and then it is off the screen.
    let x = dice.roll(1100) as f32 / 1000.0 * rig.screen.width;
    let y = dice.roll(1100) as f32 / 1000.0 * rig.screen.height;
    let phase = pick(dice, PHASES);
    match dice.roll(200) {
        0..70 => {
            let code = pick(dice, COMMON_KEYS);
            let stays_down = one_in(dice, 10);
            rig.key(code, true);
            rig.key(code, stays_down);
        }
        70..95 => rig.send(RawInput::Key {
            code: pick(dice, RARE_KEYS),
            down: one_in(dice, 2),
            ctrl: one_in(dice, 4),
            shift: one_in(dice, 4),
        }),
        95..110 => rig.send(RawInput::Pad {
            button: pick(dice, PAD_BUTTONS),
            pad: dice.roll(2) as u8,
            down: one_in(dice, 2),
        }),
        110..150 => {
            // Nearer the middle, where the buttons are.
            let x = (x + rig.screen.width / 2.0) / 2.0;
            for phase in [PointerPhase::Down, PointerPhase::Up] {
                rig.send(RawInput::Mouse { phase, x, y });
            }
        }
        150..160 => rig.send(RawInput::Mouse { phase, x, y }),
        160..190 => rig.finger(dice.roll(3).into(), phase, (x, y)),
        190..194 => rig.send(RawInput::Wheel {
            notches: dice.roll(9) as f32 - 4.0,
        }),
        194..197 => rig.send(pick(dice, WINDOW_EVENTS)),
        197 if one_in(dice, 4) => rig.send(RawInput::Text(pick(dice, pastes))),
        198 if one_in(dice, 4) => {
            let width = pick(dice, SCREEN_SIDES);
            let height = pick(dice, SCREEN_SIDES);
            rig.screen = screen(width, height, pick(dice, &[1.0, 1.25, 3.0]));
        }
        // Left to chance, a game would nearly always be paused and left before its end.
        199 if rig.showing() == "Playing" => {
            for _ in 0..8 {
                rig.tap(&[K::Space]);
                rig.frame(100.0);
            }
        }
        199 if one_in(dice, 4) => rig.send(RawInput::File(EXPORT.into())),
        _ => rig.frame(pick(dice, &[0.0, 500.0, 900.0, 5000.0])),
    }
}

/// Returns how many games were saved.
fn check_saved_data(rig: &Rig, memory: Memory, seed: u64) -> usize {
    let reopened = Rig::new(memory, 0);
    let saved = &reopened.app.context.store;
    let in_memory = &rig.app.context.store;
    assert_eq!(reopened.notice(), "", "seed {seed}");
    assert_eq!(saved.settings(), in_memory.settings(), "seed {seed}");
    assert_eq!(saved.records(), in_memory.records(), "seed {seed}");
    let replays = reopened.saved_replays();
    for replay in &replays {
        assert_eq!(replay.verify().err(), None, "seed {seed}");
    }
    // Imported games have nothing to show for this run.
    replays
        .iter()
        .filter(|replay| !EXPORT.contains(&replay.setup.seed.to_string()))
        .count()
}

/// `FUZZ_ROUNDS=2000 cargo test --release --lib random_input` runs it for longer.
#[test]
fn random_input_breaks_nothing_and_every_saved_game_verifies() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(36, |rounds| rounds.parse().unwrap());
    let game = bot_game(Mode::Dig, 1, 8000);
    let pastes = [
        game.to_fragment(),
        game.to_file(),
        super::challenges::challenge_link(Mode::Jewels, "Someone"),
        "https://example.org/".into(),
        "v115@vhBAgHAAA".into(),
        "v115@9gA8IeB8HeD8DeG8CeB8JeAgH".into(),
        "{\"mode\"".into(),
    ];
    let modes: Vec<Mode> = Mode::all().collect();
    let mut screens_seen = BTreeSet::new();
    let mut games_saved = 0;
    for seed in 0..rounds {
        let mut dice = Dice::new(seed);
        let memory = Memory::default();
        let launch = Launch {
            mode: Some(modes[seed as usize % modes.len()]),
            ..Launch::default()
        };
        let mut rig = Rig::launched(launch, Box::new(memory.clone()), seed);
        for _ in 0..2500 {
            for _ in 0..dice.roll(3) {
                send_random_event(&mut rig, &mut dice, &pastes);
            }
            rig.frame(dice.roll(120).into());
            // Left to chance, a key would nearly always close a review before it was done.
            if rig.showing() == "Reviewing" && one_in(&mut dice, 4) {
                rig.wait_for("Review");
            }
            screens_seen.insert(rig.showing());
        }
        games_saved += check_saved_data(&rig, memory, seed);
    }
    for name in [
        "Stackwell",
        "Playing",
        "Paused",
        "Results",
        "Replay",
        "Review",
        "Settings",
        "Handling",
        "Modes",
        "Records",
        "Import",
        "Restart?",
        "Start over?",
        "Challenge",
    ] {
        assert!(screens_seen.contains(name), "never saw {name}");
    }
    assert!(games_saved > 5, "only {games_saved} games");
}
