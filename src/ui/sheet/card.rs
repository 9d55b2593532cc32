//! Cards: the backing behind a question, a preview or any other group, and the layout of a page that sits on one.

use super::column::{column_for, SheetFrame};
use super::title_bar::{inside_margins, SIDE_MARGINS, TITLE_BAR_HEIGHT};
use crate::geometry::Rect;
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::theme;

const RADIUS: f32 = 12.0;
const PADDING: f32 = 10.0;
/// The share of a tall screen's spare height that goes above a card.
const SPARE_OVER_LOW_CARD: f32 = 0.68;
/// The share of the well's dark colour in a card, which sets the card off from the rows and buttons on it.
const DARKENING: f32 = 0.4;

/// The place of a short page. On a tall screen it sits low, near the thumbs.
#[derive(Clone, Copy)]
pub(super) struct Card {
    /// The area of the title bar, the rows and the buttons together.
    pub column: Rect,
    /// The area that the column must stay within. It is `None` if the screen is so short that the backing would run
    /// under the back button, and then no backing is drawn.
    room: Option<Rect>,
}

impl Card {
    /// `extra_height` is room for whatever the page puts under its rows.
    pub fn new(ui: &Ui, area: Rect, frame: &SheetFrame, extra_height: f32) -> Card {
        let mut column = column_for(ui, area, frame, extra_height);
        // The column is this narrow even with no backing. Otherwise its text could wrap differently and change its
        // height, and the backing would flicker on and off.
        let widest = area.w - SIDE_MARGINS - 2.0 * PADDING;
        column = column.centered(column.w.min(widest), column.h);
        let spare_height = area.h - column.h;
        if spare_height < 2.0 * (TITLE_BAR_HEIGHT + PADDING) {
            return Card { column, room: None };
        }
        if area.h > area.w {
            column.y = area.y + spare_height * SPARE_OVER_LOW_CARD;
        }
        let mut room = inside_margins(area).inset(0.0, PADDING);
        room.cut_top(TITLE_BAR_HEIGHT);
        Card {
            column,
            room: Some(room),
        }
    }

    /// Returns the card moved down by this much, or `None` if it doesn't fit there.
    pub fn moved(self, down: f32) -> Option<Card> {
        let room = self.room?;
        let column = self.column.moved(0.0, down);
        let fits = column.y >= room.y && column.bottom() <= room.bottom();
        fits.then_some(Card { column, ..self })
    }

    pub fn draw_backing(self, canvas: &mut Canvas) {
        if self.room.is_some() {
            draw_backing_card(canvas, self.column.inset(-PADDING, -PADDING));
        }
    }
}

pub(crate) fn draw_backing_card(canvas: &mut Canvas, area: Rect) {
    let area = area.snapped(canvas.pixels);
    let edge = canvas.hairline();
    let fill = theme::BACKGROUND.mixed(theme::WELL, DARKENING);
    canvas.rounded(area, RADIUS, theme::PANEL.mixed(theme::RAISED, 0.5));
    canvas.rounded(area.inset(edge, edge), RADIUS - edge, fill);
}
