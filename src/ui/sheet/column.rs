//! What a page has around its rows, and where the column that holds them all goes.

use super::footer::footer_height;
use super::title_bar::{bar_height, inside_margins};
use crate::geometry::Rect;
use crate::language::Text;
use crate::ui::button::Ui;
use crate::ui::menu::Action;

/// A page that is sized to its rows gets this much more height, for the viewport's margins and for rounding.
const FITTING_SLACK: f32 = 6.0;

pub(crate) struct SheetFrame<'a> {
    pub title: &'a str,
    /// The name of the key or pad button that goes back.
    pub back_key: &'a str,
    /// The column's greatest width and height. If no height is given, the column is as tall as its rows.
    pub size: (f32, Option<f32>),
    /// The buttons at the foot of the page. The first is the main one, unless it is greyed.
    pub footer: &'a [(Text, Option<Action>)],
}

/// Returns the area of the title bar, the rows and the footer together, centred in `area`. A page that is sized to its
/// rows gets `extra_height` more.
pub(super) fn column_for(ui: &Ui, area: Rect, frame: &SheetFrame, extra_height: f32) -> Rect {
    let room = inside_margins(area);
    let (greatest_width, greatest_height) = frame.size;
    let width = room.w.min(greatest_width);
    let footer_height = footer_height(frame.footer.len(), width);
    let rows_height = ui.menu.scroll.content_height + FITTING_SLACK;
    let wanted_height = match greatest_height {
        Some(height) => height,
        None => bar_height(area) + rows_height + footer_height + extra_height,
    };
    area.centered(width, room.h.min(wanted_height))
}
