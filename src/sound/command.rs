//! The commands that the game sends to the sound engine, which runs on another thread.

use super::cue::{Cue, Sound};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Play(Cue),
    Set(Mix),
}

/// The volumes and the state of the music. Each `Mix` replaces the last, so an output that starts late needs only the
/// latest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mix {
    /// Both volumes are in percent.
    pub effects_volume: u8,
    pub music_volume: u8,
    pub state: MusicState,
    /// The index of the piece of music in `music::FILES`.
    pub piece: u8,
    /// How many of the piece's layers play, from 1 to `music::LAYERS`.
    pub layers: u8,
    pub is_in_danger: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MusicState {
    /// The music is silent, and remembers where it was.
    #[default]
    Stopped,
    /// The music sounds as if it were behind a door, as in a pause. After a while it stops.
    Muffled,
    Playing,
}

/// A browser's sound thread shares no memory with the game, so a command travels there as one number.
#[allow(dead_code, reason = "only the web build packs commands")]
impl Command {
    const PLAY: u8 = 1;
    const SET: u8 = 2;

    pub fn pack(self) -> u64 {
        let bytes = match self {
            Command::Play(cue) => {
                let pan = cue.pan.cast_unsigned();
                [Self::PLAY, cue.sound as u8, cue.count, pan, 0, 0, 0, 0]
            }
            Command::Set(mix) => [
                Self::SET,
                mix.effects_volume,
                mix.music_volume,
                mix.state as u8,
                mix.piece,
                mix.layers,
                mix.is_in_danger.into(),
                0,
            ],
        };
        u64::from_le_bytes(bytes)
    }

    pub fn unpack(number: u64) -> Option<Command> {
        let states = [
            MusicState::Stopped,
            MusicState::Muffled,
            MusicState::Playing,
        ];
        match number.to_le_bytes() {
            [Self::PLAY, sound, count, pan, ..] => Some(Command::Play(Cue {
                sound: *Sound::ALL.get(usize::from(sound))?,
                count,
                pan: pan.cast_signed(),
            })),
            [Self::SET, effects_volume, music_volume, state, piece, layers, danger, _] => {
                Some(Command::Set(Mix {
                    effects_volume,
                    music_volume,
                    state: *states.get(usize::from(state))?,
                    piece,
                    layers,
                    is_in_danger: danger != 0,
                }))
            }
            _ => None,
        }
    }
}
