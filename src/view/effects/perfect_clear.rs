//! A perfect clear: a wave of every colour sweeps up the empty well, under large type.

use super::timing::{alive, ease_out, Timed};
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::shapes::Shape;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::well::WellGrid;
use engine::game::ruleset::{Micros, MS};
use engine::rules::board::{VISIBLE_ROWS, WIDTH};

const SWEEP_TIME: Micros = 900 * MS;
const WORDS_TIME: Micros = 1700 * MS;

// These two are in rows. The wave's front is a chevron, whose edges lag behind its middle.
const WAVE_DEPTH: f32 = 9.0;
const LAG_A_COLUMN: f32 = 0.8;
const WAVE_OPACITY: f32 = 0.95;
/// Block kinds in the rainbow's order.
const RAINBOW: [usize; 7] = [4, 6, 1, 3, 0, 5, 2];

// These three are in cells.
const WORDS_SIZE: f32 = 2.2;
const WORDS_TOP_ROW: f32 = 11.0;
const WORDS_MARGIN: f32 = 0.4;
/// The words grow into place for the first share of their life, and fade for the last.
const GROWS_FOR: f32 = 0.14;
const FADES_FOR: f32 = 0.2;

pub(crate) fn draw(canvas: &mut Canvas, grid: WellGrid, start: Option<Timed<()>>, now: Micros) {
    if let Some(((), life_left)) = alive(start, now, SWEEP_TIME) {
        draw_wave(canvas, grid, 1.0 - life_left);
    }
    if let Some(((), life_left)) = alive(start, now, WORDS_TIME) {
        draw_words(canvas, grid, life_left);
    }
}

fn draw_wave(canvas: &mut Canvas, grid: WellGrid, progress: f32) {
    let middle = (WIDTH - 1) as f32 / 2.0;
    let front = progress * (VISIBLE_ROWS as f32 + WAVE_DEPTH + LAG_A_COLUMN * middle);
    let opacity = WAVE_OPACITY * canvas.style.effects;
    for y in 0..VISIBLE_ROWS {
        for x in 0..WIDTH {
            let distance = y as f32 + LAG_A_COLUMN * (x as f32 - middle).abs();
            let fading = (front - distance) / WAVE_DEPTH;
            if !(0.0..1.0).contains(&fading) {
                continue;
            }
            let kind = RAINBOW[(distance / 2.0) as usize % RAINBOW.len()];
            let color =
                canvas.style.palette[kind].mixed(theme::WHITE, 0.7 * (1.0 - fading).powi(12));
            let color = color.faded(opacity * (1.0 - fading * fading));
            let cell = grid.cell_at(x as f32, y as f32);
            canvas.turned(cell.center(), 0.0, 0.92 - 0.8 * fading, |canvas| {
                canvas.shape(Shape::Tile, cell, color, color);
            });
        }
    }
}

/// Draws the announcement with one word on each line.
fn draw_words(canvas: &mut Canvas, grid: WellGrid, life_left: f32) {
    let words = canvas.say(Text::PerfectClearInCapitals);
    let mut line = grid
        .row_at(WORDS_TOP_ROW)
        .inset(WORDS_MARGIN * grid.cell, 0.0);
    let mut size = WORDS_SIZE * grid.cell;
    for word in words.split(' ') {
        size = size.min(canvas.pixels.floor(line.w / canvas.text_ems(word)));
    }
    line.h = size;
    let middle = (line.center().0, line.bottom());
    let opacity = (life_left / FADES_FOR).min(1.0);
    let still_to_grow = 1.0 - ease_out((1.0 - life_left) / GROWS_FOR);
    let scale = 1.0 - 0.6 * still_to_grow * canvas.style.effects;
    canvas.turned(middle, 0.0, scale, |canvas| {
        // A dark halo keeps the words readable against the wave.
        let halo = line.moved(0.0, size / 2.0).inset(0.0, -2.0 * size);
        canvas.glow(halo, theme::WELL.faded(opacity));
        for word in words.split(' ') {
            canvas.text(word, line, pen(size, theme::GOLD.faded(opacity)).centered());
            line.y += size;
        }
    });
}
