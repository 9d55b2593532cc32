//! Buttons, which are drawn on a canvas and offered to a menu in one step.

use super::canvas::Canvas;
use super::icons::Icon;
use super::menu::{Menu, Target};
use super::metrics::TOUCH_SIZE;
use super::text::pen;
use super::theme::{self, Color};
use crate::geometry::Rect;

/// The gap between neighbouring buttons or rows.
pub(super) const GAP: f32 = 6.0;
/// The height of a button, including the gap around it.
pub(crate) const BUTTON_HEIGHT: f32 = TOUCH_SIZE + GAP;
pub(super) const LABEL_SIZE: f32 = 17.0;
const BARE_LABEL_SIZE: f32 = 14.0;
pub(crate) const CORNER_RADIUS: f32 = 8.0;
const FOCUS_RING_WIDTH: f32 = 2.0;
const SIDE_PADDING: f32 = 6.0;
/// The share of the accent colour in the main button while the focus is elsewhere.
const RESTING_TINT: f32 = 0.2;

const LONE_ICON_SIZE: f32 = 22.0;
/// An icon beside a label has this size, gets a slot this wide, and is moved this far away from the label.
const ICON_SIZE: f32 = 20.0;
const ICON_SLOT: f32 = 28.0;
const ICON_OFFSET: f32 = 3.0;
/// A label beside an icon may shrink to this share of its size before it is left out.
const SMALLEST_LABEL_SHARE: f32 = 0.85;

/// A canvas and the menu that collects its targets.
pub(crate) struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub menu: &'a mut Menu,
}

/// How much a button stands out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Weight {
    /// The page's main action, where the focus starts.
    Main,
    Plain,
    /// An action that destroys something for good.
    Danger,
    /// A button with no background, only an icon and text.
    Bare,
}

impl Weight {
    fn ink(self) -> Color {
        match self {
            Weight::Main => theme::WELL,
            Weight::Plain => theme::BRIGHT,
            Weight::Danger => theme::DANGER,
            Weight::Bare => theme::QUIET,
        }
    }

    fn label_size(self) -> f32 {
        match self {
            Weight::Main | Weight::Plain | Weight::Danger => LABEL_SIZE,
            Weight::Bare => BARE_LABEL_SIZE,
        }
    }
}

impl Ui<'_> {
    /// A copy for a sheet to take, so that more can be drawn after the sheet has ended.
    pub fn reborrow(&mut self) -> Ui<'_> {
        Ui {
            canvas: self.canvas,
            menu: self.menu,
        }
    }

    /// Draws a button. The text is left out if it doesn't fit beside the icon. A target with no action is greyed.
    pub fn button(&mut self, mut target: Target, icon: Option<Icon>, text: &str, weight: Weight) {
        let is_main = weight == Weight::Main;
        target.is_first |= is_main;
        let is_lit = self.menu.add(target);

        let margin = GAP / 2.0;
        let area = target.area.inset(margin, margin);
        // While something else has the focus, the main button is only tinted. A full fill would look focused too.
        let is_resting = is_main && !is_lit && self.menu.shows_focus();
        if is_resting {
            let tint = theme::PANEL.mixed(theme::ACCENT, RESTING_TINT);
            self.canvas.rounded(area, CORNER_RADIUS, tint);
        } else if weight != Weight::Bare || is_lit {
            self.plate(area, is_lit, is_main);
        }
        let ink = match target.action {
            Some(_) if is_resting => theme::ACCENT,
            Some(_) => weight.ink(),
            None => theme::FRAME,
        };
        self.icon_and_label(area, icon, text, weight.label_size(), ink);
    }

    /// Draws a button whose text has a player's name in it, and is cut short if it is too long.
    pub fn button_with_name(&mut self, target: Target, text: &str, weight: Weight) {
        let width = target.area.w - GAP - 2.0 * SIDE_PADDING;
        let text = self.canvas.cut_to_fit(text, width);
        self.button(target, None, &text, weight);
    }

    /// Draws the rounded background of a button or a row, with a focus ring if it is lit.
    pub fn plate(&mut self, area: Rect, is_lit: bool, is_main: bool) {
        let area = area.snapped(self.canvas.pixels);
        let mut ring_width = 0.0;
        if is_lit {
            ring_width = self.canvas.pixels.round(FOCUS_RING_WIDTH);
            let ring = if is_main { theme::WHITE } else { theme::ACCENT };
            self.canvas.rounded(area, CORNER_RADIUS, ring);
        }
        let fill = match (is_main, is_lit) {
            (true, true) => theme::ACCENT,
            (true, false) => theme::ACCENT.mixed(theme::BACKGROUND, 0.12),
            (false, true) => theme::RAISED,
            (false, false) => theme::PANEL,
        };
        let inside = area.inset(ring_width, ring_width);
        self.canvas
            .rounded(inside, CORNER_RADIUS - ring_width, fill);
    }

    fn icon_and_label(
        &mut self,
        area: Rect,
        icon: Option<Icon>,
        text: &str,
        size: f32,
        ink: Color,
    ) {
        let mut inside = area.inset(SIDE_PADDING, 0.0);
        if let Some(icon) = icon {
            let text_width = self.canvas.text_width(text, size);
            let least_width = text_width * SMALLEST_LABEL_SHARE + ICON_SLOT;
            if text.is_empty() || least_width > inside.w {
                self.canvas.icon(icon, area, LONE_ICON_SIZE, ink);
                return;
            }
            let width = (text_width + ICON_SLOT).min(inside.w);
            inside = inside.centered(width, inside.h);
            let slot = inside.cut_left(ICON_SLOT).moved(-ICON_OFFSET, 0.0);
            self.canvas.icon(icon, slot, ICON_SIZE, ink);
        }
        self.canvas.text(text, inside, pen(size, ink).centered());
    }
}
