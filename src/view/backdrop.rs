//! What lies behind a game: a dark sky in the level's colours, with faint pieces drifting up it.

use super::effects::timing::{alive, scatter, seconds};
use super::effects::Effects;
use super::tension;
use crate::geometry::rect;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{rgb, Color};
use engine::game::ruleset::{Micros, MS};
use engine::game::Game;
use engine::rules::piece::TETROMINOES;

/// The sky takes this long to change its colours.
const CHANGE_TIME: Micros = 1200 * MS;

#[derive(Clone, Copy)]
pub(super) struct Sky {
    /// A bright colour, for the frame and the drifting pieces.
    pub tint: Color,
    horizon: Color,
}

const fn sky(tint: Color, horizon: Color) -> Sky {
    Sky { tint, horizon }
}

/// The skies follow the level and then start over. None is red, because red means danger.
const SKIES: [Sky; 8] = [
    sky(rgb(140, 180, 220), rgb(28, 46, 66)),
    sky(rgb(100, 120, 255), rgb(30, 34, 82)),
    sky(rgb(40, 190, 210), rgb(8, 54, 70)),
    sky(rgb(70, 200, 120), rgb(10, 56, 44)),
    sky(rgb(250, 160, 70), rgb(78, 42, 26)),
    sky(rgb(160, 100, 250), rgb(50, 24, 92)),
    sky(rgb(50, 160, 255), rgb(6, 48, 98)),
    sky(rgb(235, 90, 210), rgb(68, 18, 76)),
];
const NIGHT: Color = rgb(15, 16, 30);
const DANGER_SKY: Color = rgb(84, 12, 26);
/// The share of the horizon's colour at the top of the sky.
const HORIZON_AT_TOP: f32 = 0.2;

/// The sky starts with this many pieces, and gains one at each level.
const FEWEST_PIECES: usize = 9;
const MOST_PIECES: usize = 28;
const PIECE_OPACITY: f32 = 0.075;
/// The sides of the drifting blocks, as shares of the screen's longer side.
const SMALLEST_BLOCK: f32 = 0.012;
const LARGEST_BLOCK: f32 = 0.036;
/// The nearest pieces rise this many screens a second, and turn by up to this many radians a second.
const RISE_SPEED: f32 = 0.016;
const TURN_SPEED: f32 = 0.09;

fn sky_of(sky_level: u32) -> Sky {
    SKIES[sky_level as usize % SKIES.len()]
}

/// The sky for this moment. Just after a level change it is a blend of the old and the new.
pub(super) fn present_sky(game: &Game, effects: &Effects, now: Micros) -> Sky {
    let new = sky_of(effects.sky_level(game));
    let Some((level_before, life_left)) = alive(effects.sky_change, now, CHANGE_TIME) else {
        return new;
    };
    let old = sky_of(level_before);
    let old_share = life_left * life_left;
    Sky {
        tint: new.tint.mixed(old.tint, old_share),
        horizon: new.horizon.mixed(old.horizon, old_share),
    }
}

/// `now` is on the game's clock, which restarts each round. `match_time` runs on between rounds.
pub(super) fn draw(
    canvas: &mut Canvas,
    game: &Game,
    effects: &Effects,
    now: Micros,
    match_time: Micros,
) {
    let Sky { tint, horizon } = present_sky(game, effects, now);
    let calm_top = NIGHT.mixed(horizon, HORIZON_AT_TOP);
    let top = calm_top.mixed(DANGER_SKY, tension::danger(game));
    canvas.gradient(canvas.size, top, horizon);
    if canvas.style.effects == 0.0 {
        return;
    }

    let sky_level = effects.sky_level(game) as usize;
    let newest_opacity = match alive(effects.sky_change, now, CHANGE_TIME) {
        Some((_, life_left)) => 1.0 - life_left,
        None => 1.0,
    };
    let color = tint.faded(PIECE_OPACITY * canvas.style.effects.sqrt());
    for index in 0..(FEWEST_PIECES + sky_level).min(MOST_PIECES) {
        let is_newest = index + 1 == FEWEST_PIECES + sky_level;
        let opacity = if is_newest { newest_opacity } else { 1.0 };
        draw_piece(canvas, index, seconds(match_time), color.faded(opacity));
    }
}

fn draw_piece(canvas: &mut Canvas, index: usize, seconds: f32, color: Color) {
    /// Steps of the golden ratio spread any number of pieces evenly across the screen.
    const GOLDEN_RATIO: f32 = 0.618;
    let screen = canvas.size;
    let [nearness, start, turning] = [0, 1, 2].map(|part| scatter(3 * index + part));
    let side =
        screen.w.max(screen.h) * (SMALLEST_BLOCK + (LARGEST_BLOCK - SMALLEST_BLOCK) * nearness);
    let reach = 3.0 * side;
    let risen = (start + RISE_SPEED * (0.4 + 0.6 * nearness) * seconds).fract();
    let x = screen.w * (0.07 + GOLDEN_RATIO * index as f32).fract();
    let y = screen.h + reach - risen * (screen.h + 2.0 * reach);
    let angle = index as f32 + TURN_SPEED * (2.0 * turning - 1.0) * seconds;

    let matrix = TETROMINOES[index % TETROMINOES.len()].matrix(0);
    // Clipping happens before rotation, so the clip is widened to keep it from cutting pieces at the screen's edge.
    let clip = std::mem::replace(&mut canvas.clip, screen.inset(-2.0 * reach, -2.0 * reach));
    canvas.turned((x, y), angle, 1.0, |canvas| {
        for (column, row) in matrix.cells() {
            let left = x + (f32::from(column) - 0.5) * side;
            let top = y - (f32::from(row) + 0.5) * side;
            canvas.fill(rect(left, top, 0.92 * side, 0.92 * side), color);
        }
    });
    canvas.clip = clip;
}
