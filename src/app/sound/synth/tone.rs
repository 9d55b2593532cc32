//! What an instrument is made of. A time of decay is how long a thing takes to fall to 37%.

use super::filter::Pass;

#[derive(Debug)]
pub(crate) struct Instrument {
    /// They all sound for each note.
    pub tones: &'static [Tone],
    /// The shares of it that go to the echo and to the reverb.
    pub echo: f32,
    pub reverb: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Wave {
    Sine,
    /// A sine whose phase another moves, at `ratio` times its pitch and by `depth` turns at first.
    Modulated {
        ratio: f32,
        depth: f32,
    },
    Saw,
    Square,
    Noise,
}

/// One oscillator with its filter and envelope.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tone {
    pub(super) wave: Wave,
    pub(super) level: f32,
    pub(super) pan: f32,
    /// Its pitch as a multiple of the note's.
    pub(super) ratio: f32,
    /// A drum ignores the note's pitch.
    pub(super) fixed_hz: Option<f32>,
    pub(super) attack: f32,
    pub(super) decay: f32,
    pub(super) sustain: f32,
    /// `None` if it rings on after the note's end.
    pub(super) release: Option<f32>,
    pub(super) filter: Option<FilterShape>,
    /// The decay of the filter's sweep and of the modulation.
    pub(super) brightness_decay: f32,
    pub(super) bend_octaves: f32,
    pub(super) bend_decay: f32,
    pub(super) vibrato_cents: f32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct FilterShape {
    pub pass: Pass,
    /// The cutoff goes from the first to the last.
    pub first_hz: f32,
    pub last_hz: f32,
    pub resonance: f32,
}

impl Tone {
    pub const fn new(wave: Wave, level: f32) -> Tone {
        Tone {
            wave,
            level,
            pan: 0.0,
            ratio: 1.0,
            fixed_hz: None,
            attack: 0.002,
            decay: 1.0,
            sustain: 0.0,
            release: None,
            filter: None,
            brightness_decay: 0.1,
            bend_octaves: 0.0,
            bend_decay: 0.1,
            vibrato_cents: 0.0,
        }
    }

    /// It dies away by itself, however long the note is.
    pub const fn struck(mut self, attack: f32, decay: f32) -> Tone {
        self.attack = attack;
        self.decay = decay;
        self
    }

    /// It decays to `sustain` times its level while the note lasts, and is then released.
    pub const fn held(mut self, attack: f32, decay: f32, sustain: f32, release: f32) -> Tone {
        self.sustain = sustain;
        self.release = Some(release);
        self.struck(attack, decay)
    }

    pub const fn times(mut self, ratio: f32) -> Tone {
        self.ratio = ratio;
        self
    }

    pub const fn at_hz(mut self, hz: f32) -> Tone {
        self.fixed_hz = Some(hz);
        self
    }

    pub const fn panned(mut self, pan: f32) -> Tone {
        self.pan = pan;
        self
    }

    pub const fn low_pass(self, first_hz: f32, last_hz: f32, resonance: f32) -> Tone {
        self.filtered(Pass::Low, first_hz, last_hz, resonance)
    }

    pub const fn band_pass(self, first_hz: f32, last_hz: f32, resonance: f32) -> Tone {
        self.filtered(Pass::Band, first_hz, last_hz, resonance)
    }

    const fn filtered(mut self, pass: Pass, first_hz: f32, last_hz: f32, resonance: f32) -> Tone {
        self.filter = Some(FilterShape {
            pass,
            first_hz,
            last_hz,
            resonance,
        });
        self
    }

    pub const fn sweeping_in(mut self, decay: f32) -> Tone {
        self.brightness_decay = decay;
        self
    }

    /// It starts this far above its pitch, and slides there.
    pub const fn bent(mut self, octaves: f32, decay: f32) -> Tone {
        self.bend_octaves = octaves;
        self.bend_decay = decay;
        self
    }

    pub const fn vibrato(mut self, cents: f32) -> Tone {
        self.vibrato_cents = cents;
        self
    }
}
