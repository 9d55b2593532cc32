//! Random input through every scene and page. `FUZZ_ROUNDS=2000 cargo test --lib random_input` runs it for longer.

mod events;

use super::*;
use engine::rules::randomizer::Dice;
use events::{one_in, random_frame, things_to_paste};
use std::collections::BTreeSet;

const EXPORT: &str = include_str!("../../../tests/saved/v1/export.json");

fn rounds() -> u64 {
    std::env::var("FUZZ_ROUNDS").map_or(36, |rounds| rounds.parse().unwrap())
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

#[test]
fn random_input_breaks_nothing_and_every_saved_game_verifies() {
    let pastes = things_to_paste();
    let modes: Vec<Mode> = Mode::all().collect();
    let mut screens_seen = BTreeSet::new();
    let mut games_saved = 0;
    for seed in 0..rounds() {
        let mut dice = Dice::new(seed);
        let memory = Memory::default();
        let launch = Launch {
            mode: Some(modes[seed as usize % modes.len()]),
            ..Launch::default()
        };
        let mut rig = Rig::launched(launch, Box::new(memory.clone()), seed);
        for _ in 0..2500 {
            random_frame(&mut rig, &mut dice, &pastes);
            // Left to chance, a key would nearly always close a review before it was done.
            if rig.showing() == "Reviewing" && one_in(&mut dice, 4) {
                while rig.showing() == "Reviewing" {
                    rig.frame(16.0);
                }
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
        "My games",
        "Import",
        "Restart?",
        "Start over?",
        "Challenge",
    ] {
        assert!(screens_seen.contains(name), "never saw {name}");
    }
    assert!(games_saved > 5, "only {games_saved} games");
}

/// Where a way to a page begins.
#[derive(Clone, Copy)]
enum Origin {
    Title,
    TitleAfterAGame,
    Results,
    Challenge,
    OptionsOf(Text),
}

/// The pages that chance would seldom find.
const WAYS: &[(Origin, &[Text])] = &[
    (Origin::Title, &[Text::Train]),
    (Origin::Title, &[Text::Train, Text::FirstLesson]),
    (Origin::Title, &[Text::Train, Text::Puzzles]),
    (Origin::Title, &[Text::Today]),
    (Origin::Title, &[Text::Today, Text::TodaysGame]),
    (Origin::Title, &[Text::Today, Text::TodaysPuzzle]),
    (Origin::TitleAfterAGame, &[Text::MyGames]),
    (Origin::TitleAfterAGame, &[Text::MyGames, Text::Progress]),
    (Origin::Results, &[Text::GameDetails]),
    (Origin::Challenge, &[]),
    (Origin::Challenge, &[Text::YourName]),
    (Origin::Challenge, &[Text::SiteAddress]),
    (Origin::Title, &[Text::Train, Text::Workbench]),
    (
        Origin::Title,
        &[
            Text::Train,
            Text::Workbench,
            Text::EditorSave,
            Text::EditorSave,
            Text::EditorOpen,
        ],
    ),
    (Origin::Title, &[Text::Train, Text::TrainOpeners]),
    (
        Origin::Title,
        &[Text::Train, Text::TrainOpeners, Text::OpenerOfTwoBags],
    ),
    (Origin::Title, &[Text::Train, Text::DrillFinesse]),
    (CUSTOM, &[]),
    (CUSTOM, &[Text::Presets, Text::SavePreset, Text::EditorSave]),
];
const CUSTOM: Origin = Origin::OptionsOf(Text::Custom);

fn lose_a_game(rig: &mut Rig) {
    rig.choose(&[Text::Play]);
    rig.top_out();
}

fn follow(rig: &mut Rig, (origin, choices): (Origin, &[Text])) {
    match origin {
        Origin::Title => {}
        Origin::TitleAfterAGame => {
            lose_a_game(rig);
            rig.go_back();
        }
        Origin::Results => lose_a_game(rig),
        Origin::Challenge => {
            lose_a_game(rig);
            rig.open_challenge();
        }
        Origin::OptionsOf(mode) => {
            rig.choose(&[Text::Modes]);
            rig.open_options(mode);
        }
    }
    rig.choose(choices);
    rig.take_in_screen();
}

#[test]
fn random_input_that_begins_on_a_deep_page_breaks_nothing() {
    let pastes = things_to_paste();
    for &way in WAYS {
        // Many short rounds, since chance soon leaves a page.
        for seed in 0..rounds() / 3 {
            let memory = Memory::default();
            let mut rig = Rig::new(memory.clone(), seed);
            follow(&mut rig, way);
            let mut dice = Dice::new(seed);
            for _ in 0..150 {
                random_frame(&mut rig, &mut dice, &pastes);
            }
            check_saved_data(&rig, memory, seed);
        }
    }
}
