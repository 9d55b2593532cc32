//! The effects of a colour well: the streak behind a hard drop, popped blocks flying apart, and the chain count.

use super::lights::combo_color;
use super::timing::{alive, ease_out, scatter, Timed};
use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::colour::block_color;
use crate::view::well::WellGrid;
use engine::colour::grid::{Cell, Grid};
use engine::colour::piece::ColourPiece;
use engine::game::event::ColourEvent;
use engine::game::ruleset::{Micros, MS};
use engine::game::Game;
use std::f32::consts::TAU;

const TRAIL_TIME: Micros = 150 * MS;
const TRAIL_OPACITY: f32 = 0.3;
const SPARK_TIME: Micros = 420 * MS;
const SPARKS_A_BLOCK: usize = 5;
const WORDS_TIME: Micros = 1100 * MS;
/// Sparks fly further and the chain count grows larger with each link, up to this one.
const GRANDEST_LINK: u32 = 8;
// These text sizes are shares of the well's width.
const POINTS_SIZE: f32 = 0.085;
const LINK_SIZE: f32 = 0.11;
const GROWTH_A_LINK: f32 = 0.011;

const SMALLEST_TEXT: f32 = 10.0;

#[derive(Clone, Copy)]
struct Pop {
    /// A grid that holds only the blocks that popped.
    blocks: Grid,
    link: u32,
    points: u32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Pops {
    trail: Option<Timed<(ColourPiece, u8)>>,
    latest: Option<Timed<Pop>>,
}

impl Pops {
    pub(super) fn on_event(&mut self, game: &Game, event: ColourEvent) {
        match (event, game.last_pop()) {
            (ColourEvent::HardDropped { from, rows }, _) => {
                self.trail = Some(Timed {
                    at: game.now(),
                    what: (from, rows),
                })
            }
            (
                ColourEvent::Popped {
                    at, link, points, ..
                },
                Some(&blocks),
            ) => {
                self.latest = Some(Timed {
                    at,
                    what: Pop {
                        blocks,
                        link,
                        points,
                    },
                })
            }
            _ => {}
        }
    }

    pub fn draw_trail(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        let Some(((piece, rows), life_left)) = alive(self.trail, now, TRAIL_TIME) else {
            return;
        };
        for ((x, y), block) in piece.blocks() {
            let color =
                block_color(canvas, block).faded(TRAIL_OPACITY * life_left * canvas.style.effects);
            let streak = grid
                .cell_at(x.into(), y.into())
                .with_height(f32::from(rows) * grid.cell);
            canvas.gradient(streak.inset(0.15 * grid.cell, 0.0), color.faded(0.0), color);
        }
    }

    pub fn draw_sparks(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        let Some((pop, life_left)) = alive(self.latest, now, SPARK_TIME) else {
            return;
        };
        let strength = canvas.style.effects;
        if strength == 0.0 {
            return;
        }
        let reach = (0.8 + 0.2 * pop.link.min(GRANDEST_LINK) as f32) * grid.cell * strength;
        for (index, ((x, y), block)) in pop.blocks.blocks().enumerate() {
            let color = block_color(canvas, block).mixed(theme::WHITE, 0.5 * life_left.powi(4));
            let cell = grid.cell_at(x.into(), y.into());
            canvas.glow(
                cell.inset(-0.5 * grid.cell, -0.5 * grid.cell),
                color.faded(0.7 * life_left * life_left * strength),
            );
            for spark in 0..SPARKS_A_BLOCK {
                let seed = index * SPARKS_A_BLOCK + spark;
                let angle = TAU * (spark as f32 + scatter(seed)) / SPARKS_A_BLOCK as f32;
                let distance = reach * (0.5 + 0.5 * scatter(!seed)) * ease_out(1.0 - life_left);
                let side = 0.3 * grid.cell * life_left;
                let place = cell
                    .moved(distance * angle.cos(), distance * angle.sin())
                    .centered(side, side);
                canvas.turned(place.center(), angle, 1.0, |canvas| {
                    canvas.fill(place, color)
                });
            }
        }
    }

    /// Draws the chain count and the points, rising from where the blocks were.
    pub fn draw_words(&self, canvas: &mut Canvas, grid: WellGrid, now: Micros) {
        let Some((pop, life_left)) = alive(self.latest, now, WORDS_TIME) else {
            return;
        };
        let language = canvas.style.language;
        let points_size = (POINTS_SIZE * grid.area.w).max(SMALLEST_TEXT);
        let link_size = ((LINK_SIZE + GROWTH_A_LINK * pop.link.min(GRANDEST_LINK) as f32)
            * grid.area.w)
            .max(SMALLEST_TEXT);
        let link = language.fill(Text::ChainOf, &[&pop.link]);
        let points = format!("+{}", language.number(pop.points.into()));
        let link_height = if pop.link > 1 { 1.15 * link_size } else { 0.0 };
        let points_height = if pop.points > 0 {
            1.15 * points_size
        } else {
            0.0
        };
        let widest = if pop.link > 1 {
            canvas.text_width(&link, link_size)
        } else {
            canvas.text_width(&points, points_size)
        };
        if link_height + points_height == 0.0 {
            return;
        }

        let padding = 0.3 * points_size;
        let rise = (1.0 + ease_out(1.0 - life_left) * canvas.style.effects) * grid.cell;
        let plate = over_blocks(
            grid,
            &pop.blocks,
            widest + 2.0 * padding,
            link_height + points_height + padding,
            rise,
        );
        let opacity = 4.0 * life_left;
        canvas.rounded(plate, padding, theme::WELL.faded(0.75 * opacity.min(1.0)));
        let mut lines = plate.inset(padding, padding / 2.0);
        if pop.link > 1 {
            canvas.text(
                &link,
                lines.cut_top(link_height),
                pen(link_size, combo_color(pop.link).faded(opacity)).centered(),
            );
        }
        if pop.points > 0 {
            canvas.text(
                &points,
                lines,
                pen(points_size, theme::BRIGHT.faded(opacity)).centered(),
            );
        }
    }
}

/// Places a box of this size `rise` above the middle of the blocks, keeping it inside the well.
fn over_blocks(grid: WellGrid, blocks: &Grid, width: f32, height: f32, rise: f32) -> Rect {
    let count = blocks.blocks().count().max(1) as f32;
    let mean = |part: fn(Cell) -> i8| {
        blocks
            .blocks()
            .map(|(cell, _)| f32::from(part(cell)))
            .sum::<f32>()
            / count
    };
    let (x, y) = grid
        .cell_at(mean(|cell| cell.0), mean(|cell| cell.1))
        .center();
    let well = grid.area;
    let width = width.min(well.w);
    let left = (x - width / 2.0).min(well.right() - width).max(well.x);
    rect(left, (y - rise - height / 2.0).max(well.y), width, height)
}
