//! An attack flies from the rows that made it to the other well's garbage meter.

use super::timing::{alive, Recent};
use crate::geometry::{rect, Point};
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use crate::view::layout::FieldLayout;
use crate::view::well::WellGrid;

use engine::game::ruleset::{Micros, MS};

const MOST_IN_FLIGHT: usize = 4;
/// The flight is short enough to land before its garbage is ready to rise.
const FLIGHT_TIME: Micros = 420 * MS;
const IMPACT_TIME: Micros = 220 * MS;

const TAIL_BLOCKS: usize = 12;
/// The share of the flight between two blocks of the tail.
const TAIL_SPACING: f32 = 0.018;
/// How far the block turns during the flight, in radians.
const TUMBLE: f32 = 7.0;

// These are in cells of the larger well.
const ARC_HEIGHT: f32 = 5.0;
const SMALLEST_HEAD: f32 = 0.55;
const GROWTH_A_ROW: f32 = 0.09;
const LARGEST_HEAD: f32 = 1.2;

#[derive(Clone, Copy)]
struct Attack {
    /// The cell in which the attacking piece locked.
    from: (i8, i8),
    rows: u32,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Attacks {
    sent: Recent<Attack, MOST_IN_FLIGHT>,
}

impl Attacks {
    pub(super) fn send(&mut self, at: Micros, from: (i8, i8), rows: u32) {
        if rows > 0 {
            self.sent.add(at, Attack { from, rows });
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        sender: &FieldLayout,
        target: &FieldLayout,
        now: Micros,
    ) {
        let strength = canvas.style.effects;
        if strength == 0.0 {
            return;
        }
        let cell = sender.cell.max(target.cell);
        for mut sent in self.sent.all() {
            let Attack { from: (x, y), rows } = sent.what;
            let size = (SMALLEST_HEAD + GROWTH_A_ROW * rows as f32).min(LARGEST_HEAD);
            let flight = Flight {
                from: WellGrid::of(sender).cell_at(x.into(), y.into()).center(),
                to: WellGrid::of(target)
                    .cell_at(-0.8, rows.min(10) as f32 / 2.0)
                    .center(),
                arc_height: ARC_HEIGHT * cell,
                head_side: size * cell * (0.5 + 0.5 * strength),
            };
            if let Some((_, life_left)) = alive(Some(sent), now, FLIGHT_TIME) {
                flight.draw(canvas, 1.0 - life_left);
            }
            sent.at += FLIGHT_TIME;
            if let Some((_, life_left)) = alive(Some(sent), now, IMPACT_TIME) {
                let side = flight.head_side * (7.0 - 3.0 * life_left);
                let light = rect(flight.to.0, flight.to.1, 0.0, 0.0).centered(side, side);
                canvas.glow(light, theme::WARNING.faded(life_left * strength));
            }
        }
    }
}

struct Flight {
    from: Point,
    to: Point,
    arc_height: f32,
    head_side: f32,
}

impl Flight {
    fn place(&self, progress: f32) -> Point {
        let lift = 4.0 * progress * (1.0 - progress) * self.arc_height;
        let x = self.from.0 + (self.to.0 - self.from.0) * progress;
        let y = self.from.1 + (self.to.1 - self.from.1) * progress;
        (x, y - lift)
    }

    /// Draws a tumbling block with a tail that cools from white to red.
    fn draw(&self, canvas: &mut Canvas, progress: f32) {
        let (x, y) = self.place(progress);
        let halo = 4.0 * self.head_side;
        canvas.glow(
            rect(x, y, 0.0, 0.0).centered(halo, halo),
            theme::WARNING.faded(0.6),
        );
        for index in (0..TAIL_BLOCKS).rev() {
            let behind = progress - TAIL_SPACING * index as f32;
            if behind < 0.0 {
                continue;
            }
            let heat = 1.0 - index as f32 / TAIL_BLOCKS as f32;
            let color = match index {
                0 => theme::GOLD.mixed(theme::WHITE, 0.7),
                _ => theme::DANGER.mixed(theme::GOLD, heat).faded(heat),
            };
            let (x, y) = self.place(behind);
            let side = self.head_side * heat;
            canvas.turned((x, y), TUMBLE * behind, 1.0, |canvas| {
                canvas.fill(rect(x, y, 0.0, 0.0).centered(side, side), color);
            });
        }
    }
}
