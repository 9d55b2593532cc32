//! Measures loudness and peaks by EBU R 128, and the size of a click where the music loops.

use ebur128::{EbuR128, Mode};
use stackwell::dev::sound::{Frame, RenderedPiece, SAMPLE_RATE};

const FRAMES_PER_MS: usize = SAMPLE_RATE as usize / 1000;

pub struct Figures {
    /// The loudness of the whole sound.
    pub lufs: f64,
    /// The loudness of the loudest 400 ms.
    pub loudest_lufs: f64,
    /// The true peak, which includes peaks between samples. Full scale is 0 dB.
    pub true_peak_db: f64,
}

impl Figures {
    pub fn of(frames: &[Frame]) -> Result<Figures, ebur128::Error> {
        let mut meter = EbuR128::new(2, SAMPLE_RATE, Mode::I | Mode::TRUE_PEAK)?;
        let mut loudest_lufs = f64::NEG_INFINITY;
        for slice in frames.chunks(100 * FRAMES_PER_MS) {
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

/// Measures the click where a piece of music loops, as the largest jump between two samples there. The result is
/// relative to the jumps that the music itself explains: those in the 50 ms before the loop, plus those in the piece's
/// first 50 ms. A note that is cut off gives well over 1.
pub fn step_at_loop(piece: &RenderedPiece) -> f32 {
    let seam = piece.loop_frame;
    let reach = 3 * FRAMES_PER_MS;
    let context = 50 * FRAMES_PER_MS;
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
