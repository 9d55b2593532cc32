//! Draws the wells of a round in a room: the player's own at full size, and the others beside or above it.

use super::controls::draw_banner;
use super::effects::Effects;
use super::field::{FieldPhase, FieldView, WellRole};
use super::figures::{self, Figure};
use super::layout::{crowd_places, FieldLayout, Layout, CROWD_NAME_HEIGHT, HEADROOM};
use super::well::WellGrid;
use super::{backdrop, callouts};
use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use engine::game::ruleset::micros;
use engine::game::{Game, Outcome};

/// A narrower well has no room for a banner.
const NARROWEST_FOR_BANNER: f32 = 100.0;
const SMALLEST_CELL_FOR_RATES: f32 = 9.0;
const SMALLEST_NAME: f32 = 10.0;
const LARGEST_NAME: f32 = 20.0;

pub(crate) struct ShownWell<'a> {
    pub game: &'a Game,
    pub effects: &'a Effects,
    pub name: String,
    pub wins: u32,
    /// The well that it attacks.
    pub target: usize,
    /// The time since its clock stopped.
    pub overtime_ms: u32,
    /// A word across the well, a line under that, and the word's colour.
    pub banner: Option<(String, String, Color)>,
}

pub(crate) struct RoomFrame<'a> {
    pub wells: Vec<ShownWell<'a>>,
    /// It is `None` for a watcher.
    pub own: Option<usize>,
    pub first_to: u32,
    pub phase: FieldPhase,
    pub clock_ms: u32,
}

impl RoomFrame<'_> {
    /// `area` is the whole screen, which a watcher's wells fill.
    pub fn draw(&self, canvas: &mut Canvas, layout: &Layout, area: Rect) {
        let fields = self.fields(canvas, layout, area);
        let main = self.view(self.own.unwrap_or(0), &[]);
        backdrop::draw(
            canvas,
            main.game,
            main.effects,
            main.now(),
            micros(self.clock_ms),
        );
        for (index, field) in fields.iter().enumerate() {
            self.draw_well(canvas, field, index);
            self.draw_name(canvas, layout, field, index);
        }
        for (index, well) in self.wells.iter().enumerate() {
            let view = self.view(index, &[]);
            let concerns_player = self
                .own
                .is_none_or(|own| own == index || own == well.target);
            if concerns_player {
                well.effects
                    .attacks
                    .draw(canvas, &fields[index], &fields[well.target], view.now());
            }
            if let Some((word, detail, color)) = &well.banner {
                if fields[index].well.w >= NARROWEST_FOR_BANNER {
                    draw_banner(canvas, &fields[index], word, detail, *color);
                }
            }
            if well.overtime_ms == 0 {
                view.draw_piece(canvas, WellGrid::of(&fields[index]));
            }
        }
    }

    /// One field for each well, in the wells' order.
    fn fields(&self, canvas: &Canvas, layout: &Layout, mut area: Rect) -> Vec<FieldLayout> {
        let count = self.wells.len();
        let mut others = match self.own {
            _ if count == 2 => vec![layout.fields[1]],
            Some(_) => crowd_places(layout.crowd, count - 1, canvas.pixels),
            None => {
                area.cut_top(layout.corner_button.h);
                return crowd_places(
                    area.inset(SMALLEST_NAME, SMALLEST_NAME),
                    count,
                    canvas.pixels,
                );
            }
        };
        others.insert(self.own.unwrap_or(0), layout.fields[0]);
        others
    }

    fn view<'a>(&'a self, index: usize, figures: &'a [Figure]) -> FieldView<'a> {
        let well = &self.wells[index];
        FieldView {
            game: well.game,
            effects: well.effects,
            figures,
            phase: self.phase,
            overtime: micros(well.overtime_ms),
        }
    }

    fn draw_well(&self, canvas: &mut Canvas, field: &FieldLayout, index: usize) {
        let well = &self.wells[index];
        if !has_panels(field) {
            let view = self.view(index, &[]);
            return view.draw_without_piece(canvas, WellGrid::of(field), WellRole::Picture);
        }
        let game = well.game;
        let language = canvas.style.language;
        let mut figures = vec![
            figures::figure(Text::Wins, format!("{} / {}", well.wins, self.first_to)),
            figures::count(Text::Sent, game.stats().sent),
            figures::attack_a_minute(game.stats().attack, game.time_ms(), language),
            figures::pieces_a_second(game.pieces(), game.time_ms(), language),
        ];
        figures.truncate(field.most_figures);
        if field.cell < SMALLEST_CELL_FOR_RATES {
            figures.truncate(2);
        }
        let view = self.view(index, &figures);
        view.draw_without_piece(canvas, WellGrid::of(field), WellRole::Duel);
        view.draw_panels(canvas, field);
        if self.phase == FieldPhase::Started && well.banner.is_none() {
            callouts::draw(canvas, field, &view, false);
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, layout: &Layout, field: &FieldLayout, index: usize) {
        let well = &self.wells[index];
        if self.own == Some(index) {
            return;
        }
        let is_out = well.game.outcome() != Outcome::Playing;
        let color = if is_out { theme::FRAME } else { theme::BRIGHT };
        if self.wells.len() == 2 {
            let mut column = field.queue;
            let card = match self.own {
                Some(_) => layout.rival_card,
                None => column.cut_bottom(3.0 * field.cell),
            };
            return self.draw_card(
                canvas,
                card,
                well,
                color,
                !has_panels(field) || field.most_figures == 0,
            );
        }
        let own = self.own.map(|own| &self.wells[own]);
        let is_target = own.is_some_and(|own| own.target == index && own.overtime_ms == 0);
        let size = (0.9 * field.cell).clamp(SMALLEST_NAME, 0.8 * CROWD_NAME_HEIGHT);
        let line = rect(
            field.well.x,
            field.well.bottom(),
            field.well.w,
            CROWD_NAME_HEIGHT,
        );
        let name_pen = pen(size, if is_target { theme::GOLD } else { color });
        canvas.name(
            &well.name,
            line.inset(-0.4 * field.cell, 0.0),
            name_pen.centered(),
        );
        if is_target {
            let width = canvas.pixels.line(1.5);
            canvas.outline(field.well.inset(-width, -width), width, theme::GOLD);
            let sign = field
                .well
                .with_height(4.0 * field.cell)
                .moved(0.0, HEADROOM * field.cell);
            canvas.icon(Icon::Bolt, sign, sign.h.min(28.0), theme::GOLD.faded(0.8));
        }
        // A dot over the well stands for each round that its player has won.
        let radius = (0.25 * field.cell).max(2.0);
        for win in 0..well.wins {
            let centre = (
                field.well.x + (3 * win + 1) as f32 * radius,
                field.well.y - 2.0 * radius,
            );
            canvas.dot(centre, radius, theme::GOLD);
        }
    }

    /// Draws the name of a duel's rival, and their rounds won if no figure shows those.
    fn draw_card(
        &self,
        canvas: &mut Canvas,
        card: Rect,
        well: &ShownWell,
        color: Color,
        shows_wins: bool,
    ) {
        let size = (0.2 * card.h).clamp(SMALLEST_NAME, LARGEST_NAME);
        let lines = card.centered(card.w, 2.8 * size);
        canvas.name(
            &well.name,
            lines.grid_cell(1, 2, 0),
            pen(size, color).centered(),
        );
        if shows_wins {
            let wins = format!("{} / {}", well.wins, self.first_to);
            canvas.text(
                &wins,
                lines.grid_cell(1, 2, 1),
                pen(size, theme::QUIET).centered(),
            );
        }
    }
}

fn has_panels(field: &FieldLayout) -> bool {
    field.queue.w > 0.0
}
