//! The instruments, for music and effects alike. At the same level they are about as loud as each other.

use synth::Wave::{Modulated, Noise, Saw, Sine, Square};
use synth::{Instrument, Tone};

/// Eight cents each way. Two tones so far apart beat slowly, like a section of players.
const SHARP: f32 = 1.0046;
const FLAT: f32 = 0.9954;

/// Finds an instrument by the name that a piece's file uses.
pub(super) fn named(name: &str) -> Option<&'static Instrument> {
    let instrument = match name {
        "round-bass" => &ROUND_BASS,
        "synth-bass" => &SYNTH_BASS,
        "piano" => &PIANO,
        "pad" => &PAD,
        "strings" => &STRINGS,
        "pluck" => &PLUCK,
        "marimba" => &MARIMBA,
        "bell" => &BELL,
        "flute" => &FLUTE,
        "reed" => &REED,
        "lead" => &LEAD,
        "horn" => &HORN,
        "pulse" => &PULSE,
        "kick" => &KICK,
        "snare" => &SNARE,
        "clap" => &CLAP,
        "rim" => &RIM,
        "tom" => &TOM,
        "hat" => &HAT,
        "open-hat" => &OPEN_HAT,
        "shaker" => &SHAKER,
        "cymbal" => &CYMBAL,
        _ => return None,
    };
    Some(instrument)
}

const fn instrument(tones: &'static [Tone], echo: f32, reverb: f32) -> Instrument {
    Instrument {
        tones,
        echo,
        reverb,
    }
}

const fn modulated(ratio: f32, depth: f32, level: f32) -> Tone {
    Tone::new(Modulated { ratio, depth }, level)
}

/// The tone twice, a little out of tune with itself and `width` to each side.
const fn spread(tone: Tone, width: f32) -> [Tone; 2] {
    [
        tone.times(SHARP).panned(-width),
        tone.times(FLAT).panned(width),
    ]
}

// A bass has overtones so that a phone's speaker, which has no lows, still carries its line.
pub(super) static ROUND_BASS: Instrument = instrument(
    &[
        Tone::new(Sine, 0.075).held(0.006, 0.7, 0.5, 0.03),
        Tone::new(Saw, 0.1)
            .held(0.006, 0.5, 0.5, 0.03)
            .low_pass(1300.0, 520.0, 0.8),
    ],
    0.0,
    0.0,
);

static SYNTH_BASS: Instrument = instrument(
    &[
        Tone::new(Sine, 0.06).held(0.004, 0.3, 0.7, 0.015),
        Tone::new(Saw, 0.135)
            .held(0.004, 0.25, 0.6, 0.015)
            .low_pass(2400.0, 480.0, 1.4)
            .sweeping_in(0.07),
    ],
    0.0,
    0.02,
);

/// An electric piano: a warm tone, with the ping of the tine on top.
pub(super) static PIANO: Instrument = instrument(
    &[
        modulated(1.0, 0.34, 0.06)
            .held(0.003, 1.1, 0.0, 0.07)
            .sweeping_in(0.8)
            .panned(-0.3),
        modulated(7.0, 0.14, 0.03)
            .held(0.003, 0.6, 0.0, 0.07)
            .sweeping_in(0.06)
            .times(1.002)
            .panned(0.6),
    ],
    0.1,
    0.35,
);

pub(super) static PAD: Instrument = instrument(
    &spread(
        Tone::new(Saw, 0.035)
            .held(0.3, 2.0, 0.75, 0.22)
            .low_pass(600.0, 1900.0, 0.8)
            .sweeping_in(0.9),
        0.8,
    ),
    0.0,
    0.5,
);

pub(super) static STRINGS: Instrument = instrument(
    &spread(
        Tone::new(Saw, 0.05)
            .held(0.14, 1.0, 0.85, 0.16)
            .low_pass(1500.0, 2800.0, 0.6)
            .vibrato(9.0),
        0.5,
    ),
    0.1,
    0.6,
);

pub(super) static PLUCK: Instrument = instrument(
    &spread(
        Tone::new(Saw, 0.075)
            .held(0.003, 0.2, 0.0, 0.05)
            .low_pass(4500.0, 700.0, 1.1)
            .sweeping_in(0.06),
        0.55,
    ),
    0.35,
    0.25,
);

pub(super) static MARIMBA: Instrument = instrument(
    &[
        Tone::new(Sine, 0.14).struck(0.002, 0.13),
        Tone::new(Sine, 0.045).struck(0.002, 0.035).times(4.0),
    ],
    0.25,
    0.25,
);

pub(super) static BELL: Instrument = instrument(
    &[
        modulated(4.0, 0.2, 0.075)
            .struck(0.002, 0.34)
            .sweeping_in(0.18)
            .panned(-0.15),
        Tone::new(Sine, 0.03)
            .struck(0.002, 0.22)
            .times(2.003)
            .panned(0.4),
    ],
    0.35,
    0.5,
);

static FLUTE: Instrument = instrument(
    &[
        Tone::new(Sine, 0.055)
            .held(0.04, 0.8, 0.65, 0.07)
            .vibrato(13.0),
        Tone::new(Saw, 0.035)
            .held(0.06, 0.6, 0.6, 0.07)
            .low_pass(3200.0, 2400.0, 0.6)
            .vibrato(13.0),
        Tone::new(Noise, 0.022)
            .held(0.02, 0.07, 0.15, 0.05)
            .band_pass(2400.0, 2400.0, 2.0),
    ],
    0.25,
    0.5,
);

static REED: Instrument = instrument(
    &[
        Tone::new(Square, 0.09)
            .held(0.008, 0.25, 0.6, 0.045)
            .low_pass(3800.0, 1600.0, 0.9)
            .sweeping_in(0.12)
            .bent(-0.03, 0.02)
            .vibrato(14.0),
        Tone::new(Sine, 0.025)
            .held(0.008, 0.3, 0.4, 0.045)
            .times(2.0)
            .vibrato(14.0),
    ],
    0.28,
    0.3,
);

const LEAD_SAW: Tone = Tone::new(Saw, 0.062)
    .held(0.006, 0.25, 0.6, 0.05)
    .low_pass(5200.0, 2400.0, 0.8)
    .sweeping_in(0.15)
    .vibrato(10.0);

static LEAD: Instrument = instrument(
    &[
        LEAD_SAW.times(SHARP).panned(-0.5),
        LEAD_SAW.times(FLAT).panned(0.5),
        Tone::new(Sine, 0.085)
            .held(0.006, 0.3, 0.7, 0.05)
            .vibrato(10.0),
    ],
    0.3,
    0.35,
);

const HORN_SAW: Tone = Tone::new(Saw, 0.13)
    .held(0.018, 0.4, 0.7, 0.05)
    .low_pass(600.0, 2500.0, 1.0)
    .sweeping_in(0.05)
    .bent(-0.04, 0.025)
    .vibrato(12.0);

pub(super) static HORN: Instrument = instrument(
    &[
        HORN_SAW,
        Tone::new(Saw, 0.05)
            .held(0.025, 0.4, 0.7, 0.05)
            .low_pass(400.0, 1400.0, 0.7)
            .times(0.5 * SHARP)
            .panned(0.4),
    ],
    0.2,
    0.4,
);

/// Tight and nasal, for warnings.
pub(super) static PULSE: Instrument = instrument(
    &[Tone::new(Square, 0.1)
        .held(0.003, 0.09, 0.2, 0.02)
        .low_pass(2600.0, 700.0, 2.6)
        .sweeping_in(0.05)],
    0.15,
    0.12,
);

static KICK: Instrument = instrument(
    &[
        Tone::new(Sine, 0.32)
            .at_hz(54.0)
            .struck(0.001, 0.075)
            .bent(1.9, 0.022),
        Tone::new(Noise, 0.13)
            .struck(0.001, 0.005)
            .band_pass(2200.0, 2200.0, 0.9),
    ],
    0.0,
    0.02,
);

static SNARE: Instrument = instrument(
    &[
        Tone::new(Sine, 0.15)
            .at_hz(185.0)
            .struck(0.001, 0.04)
            .bent(0.6, 0.012),
        Tone::new(Noise, 0.3)
            .struck(0.001, 0.055)
            .band_pass(3600.0, 2200.0, 0.7),
    ],
    0.0,
    0.3,
);

static CLAP: Instrument = instrument(
    &[
        Tone::new(Noise, 0.5)
            .struck(0.001, 0.006)
            .band_pass(1500.0, 1500.0, 1.4)
            .panned(-0.3),
        Tone::new(Noise, 0.62)
            .struck(0.016, 0.045)
            .band_pass(1300.0, 1700.0, 1.2)
            .panned(0.15),
    ],
    0.0,
    0.45,
);

static RIM: Instrument = instrument(
    &[
        modulated(3.7, 0.2, 0.17).at_hz(440.0).struck(0.001, 0.018),
        Tone::new(Noise, 0.3)
            .struck(0.001, 0.012)
            .band_pass(2000.0, 2000.0, 2.0),
    ],
    0.1,
    0.4,
);

/// Tuned, unlike the other drums.
pub(super) static TOM: Instrument = instrument(
    &[
        modulated(1.5, 0.1, 0.2)
            .struck(0.001, 0.1)
            .bent(0.7, 0.035)
            .sweeping_in(0.04),
        Tone::new(Noise, 0.15)
            .struck(0.001, 0.014)
            .band_pass(1100.0, 1100.0, 0.9),
    ],
    0.0,
    0.25,
);

static HAT: Instrument = instrument(
    &[Tone::new(Noise, 0.25)
        .struck(0.001, 0.019)
        .band_pass(8500.0, 8500.0, 2.0)],
    0.0,
    0.1,
);

static OPEN_HAT: Instrument = instrument(
    &[Tone::new(Noise, 0.17)
        .struck(0.002, 0.07)
        .band_pass(8000.0, 8000.0, 2.2)],
    0.0,
    0.15,
);

static SHAKER: Instrument = instrument(
    &[Tone::new(Noise, 0.17)
        .struck(0.014, 0.025)
        .band_pass(5500.0, 6500.0, 2.0)],
    0.0,
    0.2,
);

const CYMBAL_WASH: Tone = Tone::new(Noise, 0.06)
    .struck(0.002, 0.45)
    .band_pass(7500.0, 5000.0, 1.5)
    .sweeping_in(0.5);

pub(super) static CYMBAL: Instrument = instrument(&spread(CYMBAL_WASH, 0.7), 0.0, 0.3);

// The rest are for effects alone.

/// Wood on wood.
pub(super) static TICK: Instrument = instrument(
    &[
        Tone::new(Sine, 0.12).struck(0.001, 0.012).bent(0.3, 0.004),
        Tone::new(Noise, 0.1)
            .struck(0.001, 0.004)
            .band_pass(3000.0, 3000.0, 1.5),
    ],
    0.0,
    0.04,
);

/// A quick slide up to the note.
pub(super) static CHIRP: Instrument = instrument(
    &[modulated(2.0, 0.1, 0.12)
        .struck(0.003, 0.025)
        .bent(-0.4, 0.012)
        .sweeping_in(0.03)],
    0.0,
    0.08,
);

/// A weight landing: a low body, a knock that small speakers can play, and dust.
pub(super) static THUD: Instrument = instrument(
    &[
        Tone::new(Sine, 0.3)
            .at_hz(66.0)
            .struck(0.001, 0.05)
            .bent(1.4, 0.018),
        modulated(1.4, 0.15, 0.15)
            .at_hz(210.0)
            .struck(0.001, 0.025)
            .bent(0.8, 0.012),
        Tone::new(Noise, 0.3)
            .struck(0.001, 0.025)
            .low_pass(1800.0, 400.0, 0.7)
            .sweeping_in(0.02),
    ],
    0.0,
    0.1,
);

pub(super) static CLICK: Instrument = instrument(
    &[Tone::new(Noise, 0.42)
        .struck(0.001, 0.004)
        .band_pass(3400.0, 3400.0, 1.3)],
    0.0,
    0.08,
);

/// A great drum, tuned to the note.
pub(super) static BOOM: Instrument = instrument(
    &[
        modulated(1.0, 0.25, 0.28)
            .struck(0.002, 0.2)
            .bent(1.3, 0.025)
            .sweeping_in(0.2),
        Tone::new(Noise, 0.25)
            .struck(0.002, 0.09)
            .low_pass(2500.0, 250.0, 0.7)
            .sweeping_in(0.05),
    ],
    0.0,
    0.3,
);

/// Air that rises.
pub(super) static SWISH: Instrument = instrument(
    &[Tone::new(Noise, 0.25)
        .struck(0.05, 0.05)
        .band_pass(500.0, 5500.0, 2.5)
        .sweeping_in(0.14)],
    0.0,
    0.3,
);

/// A long slide up to the note, like something wound tight.
pub(super) static TWIST: Instrument = instrument(
    &spread(
        Tone::new(Saw, 0.09)
            .struck(0.02, 0.11)
            .bent(-1.0, 0.04)
            .low_pass(500.0, 4000.0, 3.0)
            .sweeping_in(0.09),
        0.5,
    ),
    0.0,
    0.35,
);

/// A long slide down to the note.
pub(super) static ZAP: Instrument = instrument(
    &[Tone::new(Saw, 0.13)
        .struck(0.004, 0.07)
        .bent(1.6, 0.05)
        .low_pass(5000.0, 1000.0, 1.5)
        .sweeping_in(0.08)],
    0.0,
    0.3,
);

/// Stone dragged on stone.
pub(super) static GRIND: Instrument = instrument(
    &[
        Tone::new(Noise, 0.55)
            .struck(0.015, 0.07)
            .band_pass(180.0, 700.0, 1.8)
            .sweeping_in(0.1),
        Tone::new(Saw, 0.14)
            .struck(0.01, 0.08)
            .bent(-0.5, 0.05)
            .low_pass(700.0, 500.0, 1.5),
    ],
    0.0,
    0.15,
);
