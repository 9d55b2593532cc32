//! Musical keys, and the notes in them that the sound effects use.

use synth::{Pitch, OCTAVE};

const MAJOR_PENTATONIC: [Pitch; 5] = [0, 2, 4, 7, 9];
/// The effects' scale starts in the octave from this F, whatever the key.
const LOWEST_START: Pitch = 53;
/// The tonic under an effect lies in the octave from this A.
const LOWEST_BASS: Pitch = 33;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scale {
    #[default]
    Major,
    Minor,
    Dorian,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Key {
    /// In semitones above C.
    pub tonic: Pitch,
    pub scale: Scale,
}

impl Key {
    /// A note of the pentatonic scale, whose five notes suit every chord of the key.
    /// A minor key counts from its relative major, so that a reward sounds bright there too.
    pub fn pentatonic(self, degree: i32) -> Pitch {
        let major_tonic = match self.scale {
            Scale::Major => self.tonic,
            Scale::Minor | Scale::Dorian => self.tonic + 3,
        };
        let step = MAJOR_PENTATONIC[degree.rem_euclid(5) as usize];
        in_octave_from(LOWEST_START, major_tonic) + OCTAVE * degree.div_euclid(5) + step
    }

    pub fn bass(self) -> Pitch {
        in_octave_from(LOWEST_BASS, self.tonic)
    }

    #[cfg(test)]
    pub fn has(self, pitch: Pitch) -> bool {
        let steps = match self.scale {
            Scale::Major => [0, 2, 4, 5, 7, 9, 11],
            Scale::Minor => [0, 2, 3, 5, 7, 8, 10],
            Scale::Dorian => [0, 2, 3, 5, 7, 9, 10],
        };
        steps.contains(&(pitch - self.tonic).rem_euclid(OCTAVE))
    }
}

fn in_octave_from(lowest: Pitch, pitch: Pitch) -> Pitch {
    lowest + (pitch - lowest).rem_euclid(OCTAVE)
}
