//! What the pause shows of its game: the mode, how it stands, and the controls.
//!
//! Lengths in constants are in interface units.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::bindings::KeySet;
use crate::app::language::{label, Label, Text};
use crate::app::pages::control_rows::control_rows;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::controls_list::ControlRow;
use crate::app::view::layout::touch_buttons_in;
use crate::app::view::{figures, names};
use crate::game::versus::Match;

const MODE_HEIGHT: f32 = 26.0;
const CAPTION_HEIGHT: f32 = 18.0;
const VALUE_HEIGHT: f32 = 32.0;
const STANDING_HEIGHT: f32 = MODE_HEIGHT + CAPTION_HEIGHT + VALUE_HEIGHT;
const FIGURES: usize = 3;
const BUTTONS_HEIGHT: f32 = 112.0;
const PADDING: f32 = 16.0;
const RADIUS: f32 = 10.0;

pub(crate) struct GameSummary {
    pub match_state: Match,
}

impl GameSummary {
    /// A card in the middle of `area`'s height.
    pub(super) fn draw_panel(&self, canvas: &mut Canvas, context: &Context, area: Rect) {
        let unit = canvas.unit;
        let padding = PADDING * unit;
        let controls_height = self.controls_height(canvas, context, area.w - 2.0 * padding);
        let height = STANDING_HEIGHT * unit + controls_height + 3.0 * padding;
        let card = area.centered(area.w, height.min(area.h));
        canvas.rounded(card, RADIUS * unit, theme::WELL);
        let mut inside = card.inset(padding, padding);
        self.draw_standing(canvas, context, inside.cut_top(STANDING_HEIGHT * unit));
        let rule = inside
            .cut_top(padding)
            .centered(inside.w, canvas.hairline());
        canvas.fill(rule.snapped(), theme::PANEL);
        self.draw_controls(canvas, context, inside);
    }

    pub(super) fn add_standing<M: Copy>(&self, sheet: &mut Sheet<M>, context: &Context) {
        let unit = sheet.unit();
        let card = sheet.space((STANDING_HEIGHT + PADDING) * unit);
        sheet.ui.canvas.rounded(card, RADIUS * unit, theme::WELL);
        let inside = card.inset(PADDING * unit, PADDING / 2.0 * unit);
        self.draw_standing(sheet.ui.canvas, context, inside);
    }

    pub(super) fn add_controls<M: Copy>(&self, sheet: &mut Sheet<M>, context: &Context) {
        let margin = PADDING / 2.0 * sheet.unit();
        let height = self.controls_height(sheet.ui.canvas, context, sheet.width() - 2.0 * margin);
        let card = sheet.space(height + 2.0 * margin);
        sheet
            .ui
            .canvas
            .rounded(card, RADIUS * sheet.unit(), theme::WELL);
        self.draw_controls(sheet.ui.canvas, context, card.inset(margin, margin));
    }

    fn draw_standing(&self, canvas: &mut Canvas, context: &Context, mut area: Rect) {
        let unit = canvas.unit;
        let language = context.language();
        let setup = self.match_state.setup();
        let mode = language.say(Text::mode_name(setup.mode));
        let heading = match setup.opponent.and_then(|opponent| opponent.bot_level) {
            Some(_) => label!("{mode} · {}", names::player(setup, 1, language)),
            None => Label::of(&mode),
        };
        canvas.text(
            &heading,
            area.cut_top(MODE_HEIGHT * unit),
            pen(17.0 * unit, theme::ACCENT),
        );
        let figures = figures::in_play(&self.match_state, 0, Label::EMPTY, language);
        for (index, figure) in figures.take(FIGURES).enumerate() {
            let mut place = area.grid_cell(FIGURES, 1, index);
            place.cut_right(6.0 * unit);
            let caption = place.cut_top(CAPTION_HEIGHT * unit);
            canvas.text(
                language.say(figure.name),
                caption,
                pen(12.0 * unit, theme::QUIET),
            );
            canvas.text(&figure.value, place, pen(26.0 * unit, theme::BRIGHT));
        }
    }

    /// A list for each person. On-screen buttons have an empty one.
    fn lists(&self, context: &Context) -> Vec<Vec<ControlRow>> {
        let key_sets: &[KeySet] = if self.match_state.setup().has_two_people() {
            &[KeySet::Left, KeySet::Right]
        } else {
            &[KeySet::Solo]
        };
        let rules = self.match_state.game().rules();
        key_sets
            .iter()
            .map(|&key_set| control_rows(context, rules, key_set))
            .collect()
    }

    fn controls_height(&self, canvas: &Canvas, context: &Context, width: f32) -> f32 {
        let lists = self.lists(context);
        let mut height = 0.0;
        for rows in &lists {
            height += heading_height(canvas, lists.len()) + list_height(canvas, rows, width);
        }
        height
    }

    fn draw_controls(&self, canvas: &mut Canvas, context: &Context, mut area: Rect) {
        let lists = self.lists(context);
        for (player, rows) in lists.iter().enumerate() {
            if lists.len() > 1 {
                let name = names::player(self.match_state.setup(), player, context.language());
                let heading = area.cut_top(heading_height(canvas, lists.len()));
                canvas.text(&name, heading, pen(14.0 * canvas.unit, theme::BRIGHT));
            }
            let place = area.cut_top(list_height(canvas, rows, area.w).min(area.h));
            if rows.is_empty() {
                let buttons = touch_buttons_in(place, context.options().left_handed);
                let rules = self.match_state.game().rules();
                canvas.labelled_touch_buttons(&buttons, rules, &|_| false, theme::PANEL);
            } else {
                canvas.controls_list(rows, place, 0);
            }
        }
    }
}

/// One person's list needs no heading.
fn heading_height(canvas: &Canvas, lists: usize) -> f32 {
    if lists > 1 {
        MODE_HEIGHT * canvas.unit
    } else {
        0.0
    }
}

fn list_height(canvas: &Canvas, rows: &[ControlRow], width: f32) -> f32 {
    if rows.is_empty() {
        BUTTONS_HEIGHT * canvas.unit
    } else {
        canvas.controls_list_height(rows, width)
    }
}
