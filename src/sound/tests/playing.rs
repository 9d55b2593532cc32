//! What the engine does with commands, heard in small pieces of one or two parts.

use crate::sound::music::Piece;
use crate::sound::{Command, Cue, Engine, Mix, MusicState, Sound};
use synth::{Frame, SAMPLE_RATE};

const PLAYING: Mix = Mix {
    effects_volume: 100,
    music_volume: 100,
    state: MusicState::Playing,
    piece: 0,
    layers: 1,
    is_in_danger: false,
};

/// A bar lasts a second.
fn piece(parts: &str, lines: &str, form: &str) -> Piece {
    let head = "tempo 240\nchord C C2 / C6";
    let text = format!("{head}\n{parts}\nsection A\nchords C | C | C | C\n{lines}\nform {form}");
    Piece::read(&text).unwrap()
}

fn drone() -> Piece {
    piece("part a reed", "a * | - | - | -", "A")
}

fn playing(pieces: Vec<Piece>) -> Engine {
    let mut engine = Engine::with_pieces(pieces);
    engine.obey(Command::Set(PLAYING));
    engine
}

fn listen(engine: &mut Engine, seconds: f32) -> Vec<Frame> {
    let mut frames = vec![[0.0; 2]; (seconds * SAMPLE_RATE as f32) as usize];
    engine.fill(&mut frames);
    frames
}

fn peak(engine: &mut Engine, seconds: f32) -> f32 {
    let frames = listen(engine, seconds);
    frames
        .iter()
        .map(|frame| frame[0].abs())
        .fold(0.0, f32::max)
}

/// A click is a kink in the wave, which shows in its second difference.
fn sharpest_kink(frames: &[Frame]) -> f32 {
    let kink = |three: &[Frame]| (three[0][0] - 2.0 * three[1][0] + three[2][0]).abs();
    frames.windows(3).map(kink).fold(0.0, f32::max)
}

#[test]
fn the_loop_is_sample_for_sample_the_piece_written_out_twice() {
    let render = |form| {
        let piece = piece("part a bell", "a C5 . . G5", form);
        listen(&mut playing(vec![piece]), 5.0)
    };
    assert!(render("A") == render("A A"));
}

#[test]
fn a_layer_waits_for_the_next_phrase_and_danger_for_the_next_bar() {
    for (entry, silent_seconds) in [("layer 2", 1.45), ("danger", 0.45)] {
        let part = format!("part a marimba {entry}");
        let mut engine = playing(vec![piece(&part, "a * * * *", "A")]);
        assert!(peak(&mut engine, 0.5) < 1e-6);
        engine.obey(Command::Set(Mix {
            layers: 2,
            is_in_danger: true,
            ..PLAYING
        }));
        assert!(peak(&mut engine, silent_seconds) < 1e-6, "{entry}");
        assert!(peak(&mut engine, 0.1) > 0.05, "{entry}");
    }
}

#[test]
fn the_music_ducks_under_a_quad_and_comes_back_but_not_under_a_single() {
    // Effects at 1% are too quiet to count.
    let levels = |count| {
        let mut engine = playing(vec![drone()]);
        engine.obey(Command::Set(Mix {
            effects_volume: 1,
            ..PLAYING
        }));
        listen(&mut engine, 0.5);
        engine.obey(Command::Play(Cue {
            count,
            ..Sound::Clear.into()
        }));
        listen(&mut engine, 0.2);
        let during = peak(&mut engine, 0.1);
        listen(&mut engine, 1.2);
        [during, peak(&mut engine, 0.1)]
    };
    let single = levels(1);
    let quad = levels(4);
    assert!(quad[0] < 0.7 * single[0], "{quad:?} {single:?}");
    assert!(quad[1] > 0.95 * single[1], "{quad:?} {single:?}");
}

#[test]
fn stopped_music_falls_silent_and_goes_on_from_its_place() {
    let mut engine = playing(vec![piece("part a marimba", "a . | * | . | .", "A")]);
    listen(&mut engine, 0.1);
    engine.obey(Command::Set(Mix {
        state: MusicState::Stopped,
        ..PLAYING
    }));
    assert!(peak(&mut engine, 2.5) < 1e-6);
    assert!(engine.is_silent());
    // It played on for the 0.4 s of its fade, so the note is half a second away.
    engine.obey(Command::Set(PLAYING));
    assert!(peak(&mut engine, 0.45) < 1e-6);
    assert!(peak(&mut engine, 0.1) > 0.05);
}

#[test]
fn a_pause_muffles_and_in_time_stops_the_music_and_a_new_volume_is_heard_there() {
    let mut engine = playing(vec![drone()]);
    listen(&mut engine, 0.5);
    let clear = peak(&mut engine, 0.2);
    let paused = Mix {
        state: MusicState::Muffled,
        ..PLAYING
    };
    engine.obey(Command::Set(paused));
    listen(&mut engine, 1.2);
    let muffled = peak(&mut engine, 0.2);
    assert!((0.05 * clear..0.4 * clear).contains(&muffled));
    listen(&mut engine, 10.0);
    assert!(engine.is_silent());

    engine.obey(Command::Set(Mix {
        music_volume: 95,
        ..paused
    }));
    assert!(peak(&mut engine, 1.0) > 0.6 * clear);
}

#[test]
fn no_change_of_the_mix_clicks() {
    let low_drone = || piece("part a piano", "a C3 | - | - | -", "A");
    let changes: [fn(&mut Mix); 5] = [
        |mix| mix.state = MusicState::Stopped,
        |mix| mix.state = MusicState::Muffled,
        |mix| mix.music_volume = 0,
        |mix| mix.music_volume = 20,
        |mix| mix.piece = 1,
    ];
    for change in changes {
        let mut engine = playing(vec![low_drone(), low_drone()]);
        listen(&mut engine, 0.3);
        let mut frames = listen(&mut engine, 0.1);
        let usual = sharpest_kink(&frames);
        let mut mix = PLAYING;
        change(&mut mix);
        for mix in [mix, PLAYING] {
            engine.obey(Command::Set(mix));
            frames.extend(listen(&mut engine, 0.5));
        }
        assert!(sharpest_kink(&frames) < 2.0 * usual, "{mix:?}");
    }
}

#[test]
fn another_piece_follows_a_gap() {
    let mut engine = playing(vec![piece("part a reed", "a .", "A"), drone()]);
    listen(&mut engine, 0.1);
    engine.obey(Command::Set(Mix {
        piece: 1,
        ..PLAYING
    }));
    assert!(peak(&mut engine, 1.1) < 1e-6);
    assert!(peak(&mut engine, 0.2) > 0.05);
}

#[test]
fn with_no_volume_or_no_such_piece_there_is_nothing_to_synthesise() {
    let changes: [fn(&mut Mix); 2] = [|mix| mix.music_volume = 0, |mix| mix.piece = 200];
    for change in changes {
        let mut mix = Mix {
            effects_volume: 0,
            ..PLAYING
        };
        change(&mut mix);
        let mut engine = Engine::with_pieces(vec![drone()]);
        engine.obey(Command::Set(mix));
        engine.obey(Command::Play(Sound::HardDrop.into()));
        assert!(engine.is_silent());
    }
}

#[test]
fn a_burst_of_one_sound_plays_once() {
    let render = |times| {
        let mut engine = playing(Vec::new());
        for _ in 0..times {
            engine.obey(Command::Play(Sound::Shift.into()));
        }
        listen(&mut engine, 0.05)
    };
    assert!(render(9) == render(1));
    assert!(render(1) != render(0));
}
