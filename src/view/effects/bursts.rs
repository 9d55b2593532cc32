//! Cleared cells fly apart in their own colours, harder for a rarer clear.

use super::timing::{alive, ease_out, scatter, Recent};
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use crate::view::clearing;
use crate::view::well::WellGrid;
use engine::game::event::Lock;
use engine::game::ruleset::{Micros, MS};
use engine::game::Game;
use engine::rules::board::{rows_in, Board, GARBAGE, WIDTH};
use engine::rules::scoring::Spin;

/// This is as many rows as a cascade can clear from a full well.
const MOST_ROWS: usize = 24;

const WEAKEST_TIME: Micros = 300 * MS;
const STRONGEST_TIME: Micros = 760 * MS;
const SEAM_TIME: Micros = 220 * MS;

// Lines, spins and combos add these amounts to a clear's power, which runs from 0 to 1.
const POWER_A_LINE: f32 = 0.2;
const SPIN_POWER: f32 = 0.4;
const POWER_A_COMBO: f32 = 0.06;
/// Each cell breaks into one more shard for this much power.
const POWER_A_SHARD: f32 = 0.35;

// These are in cells. The three distances apply at full power.
const SPREAD: f32 = 8.0;
const LEAP: f32 = 5.5;
const FALL: f32 = 5.0;
const FIRST_SHARD_SIDE: f32 = 0.72;
const OTHER_SHARD_SIDE: f32 = 0.34;
const SEAM_HEIGHT: f32 = 0.1;
/// The range of angles that shards turn through in their life, in radians.
const TUMBLE: f32 = 9.0;

#[derive(Clone, Copy)]
struct BurstRow {
    y: usize,
    /// Where the gap closes, in rows from the floor.
    seam: usize,
    kinds: [u8; WIDTH],
    power: f32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Bursts {
    rows: Recent<BurstRow, MOST_ROWS>,
}

impl Bursts {
    /// Schedules a burst for each clear of a chain, spread over the clear delay. Returns the time of the last one.
    pub(super) fn on_lock(&mut self, game: &Game, lock: &Lock) -> Micros {
        let delay = game.delay_after_clear(lock);
        let mut board = game.board_before_clear().clone();
        let mut at = lock.at;
        for link in 0..lock.chain {
            at = lock.at + clearing::burst_time(delay, link, lock.chain);
            self.add_full_rows(at, &board, lock, link);
            if link + 1 < lock.chain {
                clearing::clear_and_settle(&mut board);
            }
        }
        at
    }

    fn add_full_rows(&mut self, at: Micros, board: &Board, lock: &Lock, link: u32) {
        let rows = board.full_rows();
        let mut power = POWER_A_LINE * (rows.count_ones() + link) as f32;
        power += POWER_A_COMBO * lock.clear.combo as f32;
        if lock.clear.spin != Spin::None || lock.clear.perfect {
            power += SPIN_POWER;
        }
        for (rows_below, y) in rows_in(rows).enumerate() {
            let row = BurstRow {
                y,
                seam: y - rows_below,
                kinds: std::array::from_fn(|x| board.kind_at(x, y).unwrap_or(GARBAGE) as u8),
                power: power.min(1.0),
            };
            self.rows.add(at, row);
        }
    }

    /// Draws a line where the rows have closed up. It marks a clear in modes that have no clear delay.
    pub fn draw_seams(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        for burst in self.rows.all() {
            if let Some((row, life_left)) = alive(Some(burst), now, SEAM_TIME) {
                let height = canvas.pixels.ceil(SEAM_HEIGHT * grid.cell);
                let line = grid.row_at(row.seam as f32).cut_bottom(height);
                canvas.fill(line, theme::WHITE.faded(life_left * life_left));
            }
        }
    }

    pub fn draw_shards(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        let strength = canvas.style.effects;
        if strength == 0.0 {
            return;
        }
        for burst in self.rows.all() {
            let power = burst.what.power * strength;
            let lifetime =
                WEAKEST_TIME + ((STRONGEST_TIME - WEAKEST_TIME) as f32 * power) as Micros;
            let Some((row, life_left)) = alive(Some(burst), now, lifetime) else {
                continue;
            };
            let row = BurstRow { power, ..row };
            for x in 0..WIDTH {
                for shard in 0..=(power / POWER_A_SHARD) as usize {
                    row.draw_shard(canvas, grid, x, shard, life_left);
                }
            }
        }
    }
}

impl BurstRow {
    fn draw_shard(
        &self,
        canvas: &mut Canvas,
        grid: WellGrid,
        x: usize,
        shard: usize,
        life_left: f32,
    ) {
        let seed = ((self.y * WIDTH + x) * 4 + shard) * 4;
        let [sideways, upwards, tumble] = [0, 1, 2].map(|part| scatter(seed + part));
        let age = 1.0 - life_left;

        // Shards fly outwards and fast, so that the player can soon read the stack again.
        let from_middle = 2.0 * x as f32 / (WIDTH - 1) as f32 - 1.0;
        let away = 0.45 * from_middle + from_middle.signum() * (0.15 + 0.6 * sideways);
        let across = SPREAD * away * ease_out(1.4 * age);
        let up = LEAP * upwards * ease_out(age) - FALL * age * age;
        let place = grid.cell_at(
            x as f32 + across * self.power,
            self.y as f32 + up * self.power,
        );

        let first_side = if shard == 0 {
            FIRST_SHARD_SIDE
        } else {
            OTHER_SHARD_SIDE
        };
        let side = first_side * grid.cell * (0.6 * life_left + 0.4 * life_left.powi(8));
        // Each shard starts white and cools to its block's colour.
        let heat = 0.05 + 0.45 * life_left.powi(10);
        let color = canvas.style.palette[usize::from(self.kinds[x])].mixed(theme::WHITE, heat);
        let angle = TUMBLE * (tumble - 0.5) * age;
        canvas.turned(place.center(), angle, 1.0, |canvas| {
            canvas.fill(place.centered(side, side), color.faded(3.0 * life_left));
        });
    }
}
