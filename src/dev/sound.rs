//! Renders the music and the effects with no device, at full volume, for `scripts/tools/sound`.

use crate::sound::music::{self, Piece, ScoreError};
use crate::sound::{Command, Cue, Engine, Mix, MusicState, Sound};

pub const SAMPLE_RATE: u32 = synth::SAMPLE_RATE;
pub const LAYERS: u8 = music::LAYERS;
/// Each of the game's pieces: its name and its text. The first is the calm one.
pub const PIECES: &[(&str, &str)] = &music::FILES;

const SECOND: usize = SAMPLE_RATE as usize;
const FULL_MIX: Mix = Mix {
    effects_volume: 100,
    music_volume: 100,
    state: MusicState::Playing,
    piece: 0,
    layers: LAYERS,
    is_in_danger: true,
};

/// The left and right samples of one instant.
pub type Frame = [f32; 2];

pub struct RenderedPiece {
    /// The whole piece, and the first two seconds of its repeat.
    pub frames: Vec<Frame>,
    /// The first frame of the repeat.
    pub loop_frame: usize,
}

pub fn render_piece(
    text: &str,
    layers: u8,
    is_in_danger: bool,
) -> Result<RenderedPiece, ScoreError> {
    let piece = Piece::read(text)?;
    let loop_frame = piece.frames();
    let mut engine = Engine::with_pieces(vec![piece]);
    engine.obey(Command::Set(Mix {
        layers,
        is_in_danger,
        ..FULL_MIX
    }));
    let mut frames = vec![[0.0; 2]; loop_frame + 2 * SECOND];
    engine.fill(&mut frames);
    Ok(RenderedPiece { frames, loop_frame })
}

/// Renders each effect alone until the engine falls silent, and returns it with its name.
pub fn render_effects() -> Vec<(String, Vec<Frame>)> {
    let mut effects = Vec::new();
    for sound in Sound::ALL {
        let counts: &[u8] = match sound {
            Sound::Clear => &[1, 2, 3, 4],
            Sound::Spin => &[0, 2],
            Sound::Combo => &[1, 5, 10],
            Sound::BackToBack | Sound::Attack | Sound::Incoming | Sound::Garbage => &[1, 4],
            _ => &[1],
        };
        for &count in counts {
            let name = match counts {
                [_] => format!("{sound:?}"),
                _ => format!("{sound:?}-{count}"),
            };
            effects.push((name, render_effect(sound, count)));
        }
    }
    effects
}

fn render_effect(sound: Sound, count: u8) -> Vec<Frame> {
    let mut engine = Engine::new();
    engine.obey(Command::Set(Mix {
        music_volume: 0,
        ..FULL_MIX
    }));
    engine.obey(Command::Play(Cue {
        count,
        ..sound.into()
    }));
    let mut frames = Vec::new();
    while !engine.is_silent() {
        let mut slice = [[0.0; 2]; SECOND / 100];
        engine.fill(&mut slice);
        frames.extend(slice);
    }
    frames
}

/// Renders far more than any game makes: all the music's layers, and every effect at full size ten times a second.
pub fn render_uproar() -> Vec<Frame> {
    let mut engine = Engine::new();
    engine.obey(Command::Set(Mix {
        piece: music::PIECES_FOR_PLAY,
        ..FULL_MIX
    }));
    let mut frames = vec![[0.0; 2]; 4 * SECOND];
    for slice in frames.chunks_mut(SECOND / 10) {
        for sound in Sound::ALL {
            engine.obey(Command::Play(Cue {
                count: u8::MAX,
                ..sound.into()
            }));
        }
        engine.fill(slice);
    }
    frames
}
