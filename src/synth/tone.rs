//! What an instrument is made of. Each decay is the time in seconds that a value takes to fall to 37%.

use crate::filter::Pass;

#[derive(Debug)]
pub struct Instrument {
    /// Every note plays all of these tones.
    pub tones: &'static [Tone],
    /// The shares of its sound that go to the echo and to the reverb.
    pub echo: f32,
    pub reverb: f32,
}

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    /// Phase modulation: a second sine, at `ratio` times the pitch, shifts the phase by up to `depth` cycles.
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
pub struct Tone {
    pub(crate) wave: Wave,
    pub(crate) level: f32,
    pub(crate) pan: f32,
    /// Its pitch as a multiple of the note's.
    pub(crate) ratio: f32,
    /// A drum ignores the note's pitch.
    pub(crate) fixed_hz: Option<f32>,
    pub(crate) attack: f32,
    pub(crate) decay: f32,
    pub(crate) sustain: f32,
    /// `None` if it rings on after the note's end.
    pub(crate) release: Option<f32>,
    pub(crate) filter: Option<FilterShape>,
    /// The decay of the filter's sweep and of the modulation.
    pub(crate) brightness_decay: f32,
    pub(crate) bend_octaves: f32,
    pub(crate) bend_decay: f32,
    pub(crate) vibrato_cents: f32,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FilterShape {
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
