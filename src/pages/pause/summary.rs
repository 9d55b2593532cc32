//! What the pause shows of its game: the mode, how it stands, and the controls.

use crate::context::Context;
use crate::geometry::Rect;
use crate::input::bindings::KeySet;
use crate::language::Text;
use crate::pages::control_rows::control_rows;
use crate::ui::canvas::Canvas;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::controls::draw_labelled_touch_buttons;
use crate::view::controls_list::{controls_list_height, draw_controls_list, ControlRow};
use crate::view::layout::touch_buttons_in;
use crate::view::{figures, names};
use engine::game::versus::Match;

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
    /// Draws the whole summary on one card, for a wide screen.
    pub(super) fn draw_panel(&self, canvas: &mut Canvas, context: &Context, area: Rect) {
        let controls_height = self.controls_height(canvas, context, area.w - 2.0 * PADDING);
        let height = STANDING_HEIGHT + controls_height + 3.0 * PADDING;
        let card = area.centered(area.w, height.min(area.h));
        canvas.rounded(card, RADIUS, theme::WELL);
        let mut inside = card.inset(PADDING, PADDING);
        self.draw_standing(canvas, context, inside.cut_top(STANDING_HEIGHT));
        let rule = inside
            .cut_top(PADDING)
            .centered(inside.w, canvas.hairline());
        canvas.fill(rule, theme::PANEL);
        self.draw_controls(canvas, context, inside);
    }

    pub(super) fn add_standing(&self, sheet: &mut Sheet, context: &Context) {
        let card = sheet.space(STANDING_HEIGHT + PADDING);
        sheet.ui.canvas.rounded(card, RADIUS, theme::WELL);
        let inside = card.inset(PADDING, PADDING / 2.0);
        self.draw_standing(sheet.ui.canvas, context, inside);
    }

    pub(super) fn add_controls(&self, sheet: &mut Sheet, context: &Context) {
        let margin = PADDING / 2.0;
        let height = self.controls_height(sheet.ui.canvas, context, sheet.width() - 2.0 * margin);
        let card = sheet.space(height + 2.0 * margin);
        sheet.ui.canvas.rounded(card, RADIUS, theme::WELL);
        self.draw_controls(sheet.ui.canvas, context, card.inset(margin, margin));
    }

    fn draw_standing(&self, canvas: &mut Canvas, context: &Context, mut area: Rect) {
        let language = context.language();
        let setup = self.match_state.setup();
        let mode = language.say(Text::mode_name(setup.mode));
        let heading = if setup.opponent.is_some() && !setup.has_two_people() {
            format!("{mode} · {}", names::player(setup, 1, language))
        } else {
            mode.to_string()
        };
        canvas.name(
            &heading,
            area.cut_top(MODE_HEIGHT),
            pen(17.0, theme::ACCENT),
        );
        let figures = figures::in_play(&self.match_state, 0, String::new(), language);
        for (index, figure) in figures.take(FIGURES).enumerate() {
            let mut place = area.grid_cell(FIGURES, 1, index);
            place.cut_right(6.0);
            let caption = place.cut_top(CAPTION_HEIGHT);
            canvas.text(language.say(figure.name), caption, pen(12.0, theme::QUIET));
            canvas.text(&figure.value, place, pen(26.0, theme::BRIGHT));
        }
    }

    /// A list of controls for each person. It is empty for someone who plays with on-screen buttons.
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
            height += heading_height(lists.len()) + list_height(canvas, rows, width);
        }
        height
    }

    fn draw_controls(&self, canvas: &mut Canvas, context: &Context, mut area: Rect) {
        let lists = self.lists(context);
        for (player, rows) in lists.iter().enumerate() {
            if lists.len() > 1 {
                let name = names::player(self.match_state.setup(), player, context.language());
                let heading = area.cut_top(heading_height(lists.len()));
                canvas.text(&name, heading, pen(14.0, theme::BRIGHT));
            }
            let place = area.cut_top(list_height(canvas, rows, area.w).min(area.h));
            if rows.is_empty() {
                let buttons = touch_buttons_in(place, context.options().left_handed);
                let rules = self.match_state.game().rules();
                draw_labelled_touch_buttons(canvas, &buttons, rules, &|_| false, theme::PANEL);
            } else {
                draw_controls_list(canvas, rows, place, 0);
            }
        }
    }
}

/// One person's list needs no heading.
fn heading_height(lists: usize) -> f32 {
    if lists > 1 {
        MODE_HEIGHT
    } else {
        0.0
    }
}

fn list_height(canvas: &Canvas, rows: &[ControlRow], width: f32) -> f32 {
    if rows.is_empty() {
        BUTTONS_HEIGHT
    } else {
        controls_list_height(canvas, rows, width)
    }
}
