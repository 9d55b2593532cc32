//! What a player would hear: the cues that play makes, and the mix that each screen asks for.

use super::*;
use crate::sound::music::{CALM_PIECE, LAYERS};
use crate::sound::{Cue, MusicState, Sound};

/// Taps each key, and returns the cues of those frames.
fn cues_of(rig: &mut Rig, keys: &[K]) -> Vec<Cue> {
    let mut cues = Vec::new();
    for &key in keys {
        rig.tap(&[key]);
        cues.extend(last_cues(rig));
    }
    cues
}

fn last_cues(rig: &Rig) -> impl Iterator<Item = Cue> + '_ {
    rig.requests.iter().filter_map(|request| match request {
        Request::Sound(cue) => Some(*cue),
        _ => None,
    })
}

fn find(cues: &[Cue], sound: Sound) -> Option<Cue> {
    cues.iter().copied().find(|cue| cue.sound == sound)
}

/// In long frames, which are quicker to run.
fn pass_seconds(rig: &mut Rig, seconds: u32) {
    for _ in 0..2 * seconds {
        rig.frame(500.0);
    }
}

fn restart_sprint(rig: &mut Rig) {
    rig.tap(&[K::R]);
    rig.wait(COUNTDOWN_MS);
    assert!(rig.game().time_ms() < 500);
}

#[test]
fn the_music_follows_a_game_from_the_title_through_a_pause_and_danger_to_the_results() {
    let title = Rig::new(Memory::default(), 7).app.mix;
    assert_eq!(
        (title.piece, title.state),
        (CALM_PIECE, MusicState::Playing)
    );

    let mut rig = playing(Mode::Marathon, &Memory::default());
    let in_play = rig.app.mix;
    assert_ne!(in_play.piece, CALM_PIECE);
    assert_eq!((in_play.layers, in_play.is_in_danger), (1, false));
    rig.tap(&[K::Escape]);
    assert_eq!(rig.app.mix.state, MusicState::Muffled);
    rig.go_back();
    rig.wait(COUNTDOWN_MS);
    assert_eq!(rig.app.mix, in_play);

    while rig.game().board().height() < 16 {
        rig.tap(&[K::Space]);
        rig.frame(100.0);
    }
    assert!(rig.app.mix.is_in_danger);
    rig.top_out();
    assert_eq!(rig.app.mix, title);
}

#[test]
fn the_music_stops_behind_another_window_but_not_for_a_lost_pad() {
    let mut rig = Rig::new(Memory::default(), 7);
    let passing_mouse = RawInput::Mouse {
        phase: PointerPhase::Move,
        x: 5.0,
        y: 5.0,
    };
    let steps = [
        (RawInput::PadLost { pad: 0 }, MusicState::Playing),
        (RawInput::FocusLost, MusicState::Stopped),
        (passing_mouse, MusicState::Stopped),
        (RawInput::FocusGained, MusicState::Playing),
    ];
    for (input, state) in steps {
        rig.send(input);
        rig.frame(16.0);
        assert_eq!(rig.app.mix.state, state);
    }
}

#[test]
fn music_asks_for_no_frames() {
    let mut rig = Rig::new(Memory::default(), 7);
    rig.set(|options| options.reduced_motion = Some(true));
    pass_seconds(&mut rig, 2);
    assert_eq!(rig.app.mix.state, MusicState::Playing);
    assert!(!rig.app.is_moving());
}

#[test]
fn a_quick_restart_keeps_the_piece_and_a_minute_of_play_brings_the_next() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    let mut pieces = vec![rig.app.mix.piece];
    for _ in 0..3 {
        pass_seconds(&mut rig, 31);
        restart_sprint(&mut rig);
        assert_eq!(pieces.last(), Some(&rig.app.mix.piece));
        pass_seconds(&mut rig, 31);
        restart_sprint(&mut rig);
        pieces.push(rig.app.mix.piece);
    }
    assert_eq!(pieces[3], pieces[0]);
    pieces[..3].sort();
    assert_eq!(pieces[..3], [1, 2, 3]);
}

#[test]
fn layers_enter_with_the_level_and_on_the_way_to_a_goal() {
    for (level, layers) in [(2, 1), (3, 2), (6, 3), (15, LAYERS)] {
        let launch = Launch {
            mode: Some(Mode::Marathon),
            level: Some(level),
            ..Launch::default()
        };
        let rig = Rig::launched(launch, Box::new(Memory::default()), 7);
        assert_eq!(rig.app.mix.layers, layers);
    }
    let mut rig = playing(Mode::Ultra, &Memory::default());
    for layers in 1..=LAYERS {
        assert_eq!(rig.app.mix.layers, layers);
        pass_seconds(&mut rig, 31);
    }
}

#[test]
fn a_first_release_that_was_silenced_gets_no_music() {
    let music_volume = |settings: &str| {
        let memory = Memory::default();
        memory.put("settings.json", settings.to_string());
        Rig::new(memory, 7).app.mix.music_volume
    };
    let released = include_str!("../../tests/saved/v1/settings.json");
    let silenced = released.replace(r#""volume": 40"#, r#""volume": 0"#);
    assert_eq!(music_volume(&silenced), 0);
    assert!(music_volume(released) > 0);
    assert_eq!(music_volume(r#"{"volume": 0, "music_volume": 30}"#), 30);
}

#[test]
fn a_drop_is_heard_from_its_column_and_its_lock_adds_nothing() {
    let mut rig = playing(Mode::Sprint, &Memory::default());
    let mut pan_at_wall = |key| {
        let cues = cues_of(&mut rig, &[key, key, key, key, key, K::Space]);
        rig.wait(200.0);
        assert_eq!(find(&cues, Sound::Lock), None);
        find(&cues, Sound::HardDrop).unwrap().pan
    };
    assert!(pan_at_wall(K::Left) < -30);
    assert!(pan_at_wall(K::Right) > 30);
}

#[test]
fn a_second_quad_is_heard_as_back_to_back_and_alone_sends_no_attack() {
    let board = ["GGGGGGGGG."; 9];
    let game = serde_json::json!({"mode": "sprint", "start": {"board": board, "queue": "II"}});
    let mut rig = playing_from(&game.to_string());
    let keys = [K::Up, K::Right, K::Right, K::Right, K::Right, K::Space];
    let first = cues_of(&mut rig, &keys);
    rig.wait(200.0);
    let second = cues_of(&mut rig, &keys);
    assert_eq!(find(&first, Sound::Clear).unwrap().count, 4);
    assert_eq!(find(&first, Sound::BackToBack), None);
    assert!(find(&second, Sound::BackToBack).is_some());
    assert_eq!(find(&second, Sound::Combo).unwrap().count, 1);
    assert_eq!(find(&second, Sound::Attack), None);
}

#[test]
fn of_the_bot_only_its_attacks_are_heard_and_a_lost_round_muffles_the_music() {
    let memory = Memory::default();
    memory.put(
        "settings.json",
        r#"{"bot_level": 5, "first_to": 3}"#.to_string(),
    );
    let mut rig = playing(Mode::Versus, &memory);
    let mut cues = Vec::new();
    while rig.game().pending_rows() == 0 {
        rig.frame(50.0);
        cues.extend(last_cues(&rig));
    }
    let incoming = find(&cues, Sound::Incoming).unwrap();
    assert_eq!(u32::from(incoming.count), rig.game().pending_rows());
    assert_eq!(find(&cues, Sound::HardDrop), None);

    while rig.match_state().round_ended_ms().is_none() {
        cues.extend(cues_of(&mut rig, &[K::Space]));
    }
    assert!(find(&cues, Sound::RoundLost).is_some());
    assert_eq!(rig.app.mix.state, MusicState::Muffled);
}
