//! Settings and My games, and the small pages around them.

use super::*;
use crate::settings::TouchScheme;
use engine::game::Outcome;
use engine::replay::{Replay, Standing};

/// It has a game of every mode.
const EXPORT: &[u8] = include_bytes!("../../../tests/saved/v1/export.json");

fn at_title(camera: Camera) -> Rig {
    camera.mount(Rig::new(Memory::default(), 7))
}

/// A wide screen's tabs are always in view.
fn leave_section(camera: Camera, rig: &mut Rig) {
    if camera.is_phone() {
        rig.go_back();
    }
}

#[test]
fn sections() {
    for camera in cameras() {
        let mut rig = at_title(camera);
        rig.choose(&[Text::Settings]);
        camera.shoot(&mut rig, "settings");
        rig.choose(&[Text::Handling]);
        camera.shoot(&mut rig, "settings-handling");
        leave_section(camera, &mut rig);
        rig.choose(&[Text::Display]);
        camera.shoot(&mut rig, "settings-display");
        leave_section(camera, &mut rig);
        rig.choose(&[Text::Touch]);
        camera.shoot(&mut rig, "settings-gestures");
        rig.set(|options| options.touch_scheme = TouchScheme::Buttons);
        camera.shoot(&mut rig, "settings-buttons");
        leave_section(camera, &mut rig);
        rig.choose(&[Text::Keys]);
        camera.shoot(&mut rig, "settings-keys");
        rig.choose(&[Text::HardDrop]);
        rig.tap(&[K::Z]);
        camera.shoot(&mut rig, "settings-new-key");
    }
}

#[test]
fn no_games_yet() {
    for camera in cameras().into_iter().chain(sideways_cameras()) {
        let mut rig = at_title(camera);
        rig.choose(&[Text::MyGames]);
        camera.shoot(&mut rig, "my-games-empty");
    }
}

/// Only its line in the records is looked at, so it needs no presses.
fn win_against(bot_level: u32) -> Replay {
    let options = Options {
        bot_level,
        ..Options::DEFAULT
    };
    let mut replay = Replay::new(options.setup(Mode::Versus, bot_level.into(), options.handling));
    replay.date = Some(1_790_000_000);
    replay.result = Some(Standing {
        outcome: Outcome::Finished,
        time_ms: 41_000 * bot_level,
        score: 0,
        lines: 0,
        pieces: 0,
        wins: Some([2, bot_level % 2]),
    });
    replay
}

#[test]
fn saved_games() {
    let marathons = [1, 2, 3].map(|seed| bot_game(Mode::Marathon, seed, 2000 * seed as u32));
    let wins = [1, 4, 5].map(win_against);
    for camera in cameras().into_iter().chain(sideways_cameras()) {
        let mut rig = at_title(camera);
        rig.send(RawInput::File(EXPORT.to_vec()));
        rig.frame(16.0);
        camera.shoot(&mut rig, "import");
        rig.choose(&[Text::AddGamesOnly]);
        rig.app.context.notices = Default::default();
        for replay in marathons.iter().chain(&wins) {
            rig.app
                .context
                .store
                .add_game(replay, replay.result.unwrap(), None);
        }
        rig.choose(&[Text::MyGames]);
        for mode in [Mode::Marathon, Mode::Sprint, Mode::Versus, Mode::Custom] {
            rig.open_tab(Text::mode_name(mode));
            rig.choose(&[Text::BestGames]);
            camera.shoot(&mut rig, &format!("my-games-best-{}", mode.id()));
            rig.choose(&[Text::RecentGames]);
            camera.shoot(&mut rig, &format!("my-games-{}", mode.id()));
        }
        rig.open_tab(Text::Ultra);
        rig.open_newest_game();
        camera.shoot(&mut rig, "replay");
        rig.choose(&[Text::DeleteGame]);
        camera.shoot(&mut rig, "replay-delete");
    }
}

#[test]
fn review_and_fumen() {
    let replay = bot_game(Mode::Marathon, 1, 3000);
    for camera in cameras() {
        let mut rig = at_title(camera);
        rig.app.context.system.thinking_ms = 50.0;
        rig.app
            .context
            .store
            .add_game(&replay, replay.result.unwrap(), None);
        rig.choose(&[Text::MyGames]);
        rig.open_newest_game();
        rig.choose(&[Text::Review]);
        rig.wait_for("Review");
        camera.shoot(&mut rig, "review");
        rig.paste("v115@9gF8DeF8DeF8DeF8NeAgHvhAAAA");
        assert_eq!(rig.showing(), "Fumen");
        camera.shoot(&mut rig, "fumen");
    }
}

#[test]
fn touch_offer() {
    for camera in cameras() {
        let mut rig = camera.mount(playing(Mode::Sprint, &Memory::default()));
        rig.set(|options| options.touch_offered = false);
        rig.finger(1, PointerPhase::Down, (30.0, 300.0));
        rig.finger(1, PointerPhase::Up, (30.0, 300.0));
        rig.frame(16.0);
        assert_eq!(rig.showing(), "Touch controls");
        camera.shoot(&mut rig, "touch-offer");
    }
}
