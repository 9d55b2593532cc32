//! Renders the music and the effects to WAV files, and prints their figures.
//! `docs/contributing/sound.md` explains them.

mod measure;
#[cfg(test)]
mod tests;

use clap::Parser;
use measure::{step_at_loop, Figures};
use stackwell::dev::sound::{self, Frame, LAYERS, PIECES, SAMPLE_RATE};
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

/// Renders at full volume, and prints Markdown tables.
#[derive(Parser)]
struct SoundOptions {
    /// A piece to render, in place of the game's own pieces and effects
    file: Option<PathBuf>,
    /// The folder for the WAV files
    #[arg(long, default_value = "target/sound")]
    out: PathBuf,
}

fn main() -> ExitCode {
    match run(&SoundOptions::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sound: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: &SoundOptions) -> Result<(), Box<dyn Error>> {
    fs::create_dir_all(&options.out)?;
    println!("| Piece | Layers | Seconds | LUFS | True peak, dB | Step at the loop | Of a core |");
    println!("|---|---|---|---|---|---|---|");
    if let Some(file) = &options.file {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        return report_piece(&name, &fs::read_to_string(file)?, &options.out);
    }
    for (name, text) in PIECES {
        report_piece(name, text, &options.out)?;
    }

    println!("\n| Effect | Loudest moment, LUFS | True peak, dB |");
    println!("|---|---|---|");
    let mut effects = sound::render_effects();
    effects.push(("Uproar".into(), sound::render_uproar()));
    for (name, frames) in effects {
        let figures = Figures::of(&frames)?;
        println!(
            "| {name} | {:.1} | {:.1} |",
            figures.loudest_lufs, figures.true_peak_db
        );
        write_wav(&options.out.join(format!("effect-{name}.wav")), &frames)?;
    }
    Ok(())
}

fn report_piece(name: &str, text: &str, folder: &Path) -> Result<(), Box<dyn Error>> {
    let versions = [
        ("first", 1, false),
        ("all", LAYERS, false),
        ("danger", LAYERS, true),
    ];
    for (version, layers, is_in_danger) in versions {
        let start = Instant::now();
        let piece = sound::render_piece(text, layers, is_in_danger)?;
        let core_share = start.elapsed().as_secs_f64() / seconds(piece.frames.len());
        let figures = Figures::of(&piece.frames)?;
        println!(
            "| {name} | {version} | {:.0} | {:.1} | {:.1} | {:.2} | {:.1}% |",
            seconds(piece.loop_frame),
            figures.lufs,
            figures.true_peak_db,
            step_at_loop(&piece),
            100.0 * core_share,
        );
        write_wav(&folder.join(format!("{name}-{version}.wav")), &piece.frames)?;
    }
    Ok(())
}

fn seconds(frames: usize) -> f64 {
    frames as f64 / f64::from(SAMPLE_RATE)
}

fn write_wav(path: &Path, frames: &[Frame]) -> Result<(), hound::Error> {
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::create(path, spec)?;
    for sample in frames.as_flattened() {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    writer.finalize()
}
