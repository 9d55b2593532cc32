//! Random keys, clicks, touches, resizes and focus changes through every scene.

use super::*;
use crate::app::platform::PadButton as P;
use crate::rules::randomizer::Dice;
use std::collections::BTreeSet;

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.roll(choices.len() as u32) as usize].clone()
}

fn meddle(rig: &mut Rig, dice: &mut Dice, pastes: &[String]) {
    let keys = [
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
    let rare_keys = [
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
    let [x, y] =
        [rig.screen.width, rig.screen.height].map(|side| dice.roll(1100) as f32 / 1000.0 * side);
    let phase = pick(
        dice,
        &[
            PointerPhase::Down,
            PointerPhase::Move,
            PointerPhase::Move,
            PointerPhase::Up,
            PointerPhase::Cancel,
        ],
    );
    match dice.roll(200) {
        0..70 => {
            let code = pick(dice, &keys);
            rig.key(code, true);
            rig.key(code, dice.roll(10) == 0);
        }
        70..95 => rig.send(RawInput::Key {
            code: pick(dice, &rare_keys),
            down: dice.roll(2) == 0,
            ctrl: dice.roll(4) == 0,
            shift: dice.roll(4) == 0,
        }),
        95..110 => {
            let button = pick(
                dice,
                &[
                    P::Up,
                    P::Down,
                    P::Left,
                    P::Right,
                    P::South,
                    P::East,
                    P::West,
                    P::Start,
                    P::LeftTrigger,
                ],
            );
            rig.send(RawInput::Pad {
                pad: dice.roll(2) as u8,
                button,
                down: dice.roll(2) == 0,
            });
        }
        110..150 => [PointerPhase::Down, PointerPhase::Up]
            .into_iter()
            .for_each(|phase| {
                rig.send(RawInput::Mouse {
                    phase,
                    x: (x + rig.screen.width / 2.0) / 2.0,
                    y,
                })
            }),
        150..160 => rig.send(RawInput::Mouse { phase, x, y }),
        160..190 => rig.finger(dice.roll(3).into(), phase, (x, y)),
        190..194 => rig.send(RawInput::Wheel {
            notches: dice.roll(9) as f32 - 4.0,
        }),
        194..197 => rig.send(pick(
            dice,
            &[
                RawInput::FocusLost,
                RawInput::FocusGained,
                RawInput::PadLost { pad: 0 },
                RawInput::Close,
            ],
        )),
        197 if dice.roll(4) == 0 => rig.send(RawInput::Text(pick(dice, pastes))),
        198 if dice.roll(4) == 0 => {
            let [width, height] =
                [(); 2].map(|()| pick(dice, &[0, 1, 90, 320, 390, 720, 844, 1280]));
            rig.screen = screen(width, height, pick(dice, &[1.0, 1.25, 3.0]));
        }
        _ => rig.frame(pick(dice, &[0.0, 500.0, 900.0, 5000.0])),
    }
}

/// `FUZZ_ROUNDS=2000 cargo test --release --lib random_input` runs it for longer.
#[test]
fn random_input_breaks_nothing_and_every_saved_game_verifies() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(22, |rounds| rounds.parse().unwrap());
    let game = bot_game(Mode::Dig, 1, 8000);
    let pastes = [
        game.to_fragment(),
        game.to_file(),
        "v115@vhBAgHAAA".into(),
        "v115@9gA8IeB8HeD8DeG8CeB8JeAgH".into(),
        "{\"mode\"".into(),
    ];
    let (mut screens, mut games) = (BTreeSet::new(), 0);
    for seed in 0..rounds {
        let (mut dice, memory) = (Dice::new(seed), Memory::default());
        let launch = Launch {
            mode: Some(
                Mode::all()
                    .nth(seed as usize % Mode::all().count())
                    .unwrap(),
            ),
            ..Launch::default()
        };
        let mut rig = Rig::launched(launch, memory.clone(), seed);
        for _ in 0..2500 {
            (0..dice.roll(3)).for_each(|_| meddle(&mut rig, &mut dice, &pastes));
            rig.frame(dice.roll(120).into());
            // Left to chance, a key would nearly always close a review before it was done.
            if rig.showing() == "Reviewing" && dice.roll(4) == 0 {
                rig.wait_for("Review");
            }
            screens.insert(rig.showing());
        }
        let mut reopened = Rig::new(memory, 0);
        assert_eq!(reopened.notice(), "", "seed {seed}");
        let store = &mut reopened.app.context.store;
        assert_eq!(
            (store.settings(), store.records()),
            (
                rig.app.context.store.settings(),
                rig.app.context.store.records()
            )
        );
        for entry in &store.records().0 {
            assert_eq!(
                store.load_replay(entry).unwrap().verify().err(),
                None,
                "seed {seed}"
            );
            games += 1;
        }
    }
    let must_reach = [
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
    ];
    assert!(
        must_reach.iter().all(|name| screens.contains(name)) && games > 5,
        "{games} games, {screens:?}"
    );
}
