//! Whole pieces are rendered and measured by the tests of `scripts/tools/sound`.

mod playing;
mod scores;

use super::{Command, Cue, Mix, MusicState, Sound};

#[test]
fn every_command_survives_packing_and_other_numbers_are_refused() {
    let mut commands = Vec::new();
    for sound in Sound::ALL {
        commands.push(Command::Play(Cue {
            sound,
            count: 255,
            pan: -55,
        }));
    }
    for state in [
        MusicState::Stopped,
        MusicState::Muffled,
        MusicState::Playing,
    ] {
        commands.push(Command::Set(Mix {
            effects_volume: 70,
            music_volume: 60,
            state,
            piece: 3,
            layers: 2,
            is_in_danger: true,
        }));
    }
    for command in commands {
        assert_eq!(Command::unpack(command.pack()), Some(command));
    }
    assert_eq!(Command::unpack(0), None);
    assert_eq!(Command::unpack(0xff01), None);
}
