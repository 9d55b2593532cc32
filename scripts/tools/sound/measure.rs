//! Loudness and peaks by EBU R 128, and the size of a click.

use ebur128::{EbuR128, Mode};
use stackwell::dev::sound::{Frame, RenderedPiece, SAMPLE_RATE};

const FRAMES_A_MS: usize = SAMPLE_RATE as usize / 1000;

pub struct Figures {
    /// Over the whole.
    pub lufs: f64,
    /// Over the loudest 400 ms.
    pub loudest_lufs: f64,
    /// With the peaks between samples. Full scale is 0.
    pub true_peak_db: f64,
}

impl Figures {
    pub fn of(frames: &[Frame]) -> Result<Figures, ebur128::Error> {
        let mut meter = EbuR128::new(2, SAMPLE_RATE, Mode::I | Mode::TRUE_PEAK)?;
        let mut loudest_lufs = f64::NEG_INFINITY;
        for slice in frames.chunks(100 * FRAMES_A_MS) {
            meter.add_frames_f32(slice.as_flattened())?;
            loudest_lufs = loudest_lufs.max(meter.loudness_momentary()?);
        }
        let true_peak = meter.true_peak(0)?.max(meter.true_peak(1)?);
        Ok(Figures {
            lufs: meter.loudness_global()?,
            loudest_lufs,
            true_peak_db: 20.0 * true_peak.log10(),
        })
    }
}

/// The largest step between two samples as the piece starts again, as a multiple of the largest that the music
/// explains: those in the 50 ms before, and those of the same downbeat when it came out of silence.
/// A note that was cut off would take it well over 1.
pub fn step_at_loop(piece: &RenderedPiece) -> f32 {
    let seam = piece.loop_frame;
    let reach = 3 * FRAMES_A_MS;
    let context = 50 * FRAMES_A_MS;
    let before = largest_step(&piece.frames[seam - context..seam - reach]);
    let downbeat = largest_step(&piece.frames[..context]);
    largest_step(&piece.frames[seam - reach..seam + reach]) / (before + downbeat)
}

fn largest_step(frames: &[Frame]) -> f32 {
    let mut largest: f32 = 0.0;
    for pair in frames.windows(2) {
        largest = largest.max((pair[1][0] - pair[0][0]).abs());
        largest = largest.max((pair[1][1] - pair[0][1]).abs());
    }
    largest
}
