//! Random keys, clicks, touches, pastes, resizes and focus changes.

use super::*;
use crate::platform::PadButton;
use crate::tests::challenges::challenge_link;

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
const SCREEN_SIDES: &[u32] = &[0, 1, 90, 320, 390, 720, 844, 1280];

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(choices.len() as u32) as usize].clone()
}

pub(super) fn one_in(dice: &mut Dice, count: u32) -> bool {
    dice.roll(count) == 0
}

fn send_random_event(rig: &mut Rig, dice: &mut Dice, pastes: &[String]) {
    // Now and then it is off the screen.
    let x = dice.roll(1100) as f32 / 1000.0 * rig.app.canvas.size.w;
    let y = dice.roll(1100) as f32 / 1000.0 * rig.app.canvas.size.h;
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
            let x = (x + rig.app.canvas.size.w / 2.0) / 2.0;
            for phase in [PointerPhase::Down, PointerPhase::Up] {
                rig.mouse(phase, (x, y));
            }
        }
        150..160 => rig.mouse(phase, (x, y)),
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

pub(super) fn things_to_paste() -> Vec<String> {
    let game = bot_game(Mode::Dig, 1, 8000);
    vec![
        game.to_fragment(),
        game.to_file(),
        challenge_link(Mode::Jewels, "Someone"),
        "https://example.org/".into(),
        "v115@vhBAgHAAA".into(),
        "v115@9gA8IeB8HeD8DeG8CeB8JeAgH".into(),
        "{\"mode\"".into(),
    ]
}

pub(super) fn random_frame(rig: &mut Rig, dice: &mut Dice, pastes: &[String]) {
    for _ in 0..dice.roll(3) {
        send_random_event(rig, dice, pastes);
    }
    rig.frame(dice.roll(120).into());
}
