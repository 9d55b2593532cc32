//! Where the editor's parts go. The board takes all the room that the controls can spare.
//!
//! Lengths in constants are in interface units.

use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::pages::widgets::body;
use crate::app::ui::button::BUTTON_HEIGHT;
use crate::app::ui::metrics::{self, TOUCH_SIZE};
use crate::app::view::well::WellGrid;
use crate::rules::board::WIDTH;

pub(super) const BUTTONS: usize = 8;

const WIDEST_PAGE: f32 = 900.0;
const WIDEST_UPRIGHT_PAGE: f32 = 620.0;
const WIDEST_PANEL: f32 = 500.0;
const NARROWEST_SIDE: f32 = 128.0;
const BOARD_MARGIN: f32 = 5.0;
const PANEL_GAP: f32 = 16.0;
const ADVICE_HEIGHT: f32 = 34.0;
const HOLD_WIDTH: f32 = 84.0;
const HOLD_HEIGHT: f32 = 60.0;
/// A panel lower than this has its buttons in two rows. A taller one stops growing at the second height.
const LOW_PANEL: f32 = 380.0;
const TALLEST_PANEL: f32 = 450.0;

pub(super) struct EditorLayout {
    pub board: WellGrid,
    /// Where the arrows find the board: level with its neighbour, since left and right keep to a row.
    pub board_handle: Rect,
    pub palette: Rect,
    pub advice: Rect,
    pub hold: Rect,
    pub queue: Rect,
    /// Undo, mirror, clear, open, link, fumen, save and play.
    pub buttons: [Rect; BUTTONS],
}

impl EditorLayout {
    pub fn new(context: &Context, rows: usize) -> EditorLayout {
        let unit = metrics::unit(context.screen);
        let screen = context.area();
        if screen.w > screen.h {
            EditorLayout::side_by_side(body(context, WIDEST_PAGE), rows, unit)
        } else {
            EditorLayout::upright(body(context, WIDEST_UPRIGHT_PAGE), rows, unit)
        }
    }

    fn side_by_side(page: Rect, rows: usize, unit: f32) -> EditorLayout {
        let board_width = board_width(page.h, rows, unit).min(0.4 * page.w);
        let width = board_width + (PANEL_GAP + WIDEST_PANEL) * unit;
        let mut panel = page.centered(width.min(page.w), page.h);
        let board_room = panel.cut_left(board_width);
        panel.cut_left(PANEL_GAP * unit);
        panel = panel.centered(panel.w, panel.h.min(TALLEST_PANEL * unit));

        let is_low = panel.h < LOW_PANEL * unit;
        let buttons = if is_low {
            let area = panel.cut_bottom(2.0 * TOUCH_SIZE * unit);
            std::array::from_fn(|index| area.grid_cell(4, 2, index))
        } else {
            let main_row = panel.cut_bottom(BUTTON_HEIGHT * unit);
            let tools = panel.cut_bottom(2.0 * BUTTON_HEIGHT * unit);
            panel.cut_bottom(PANEL_GAP * unit);
            button_places(tools, 3, main_row)
        };
        let palette_height = if is_low { TOUCH_SIZE } else { BUTTON_HEIGHT };
        let palette = panel.cut_top(palette_height * unit);
        EditorLayout {
            board: fitted_board(board_room, rows, unit),
            board_handle: handle(board_room, palette),
            palette,
            advice: panel.cut_top(ADVICE_HEIGHT * unit),
            hold: panel.cut_left(HOLD_WIDTH * unit),
            queue: panel,
            buttons,
        }
    }

    fn upright(mut page: Rect, rows: usize, unit: f32) -> EditorLayout {
        let foot_height = (BUTTON_HEIGHT + TOUCH_SIZE + ADVICE_HEIGHT) * unit;
        let widest_board = (page.w - NARROWEST_SIDE * unit).max(0.0);
        let board_width = board_width(page.h - foot_height, rows, unit).min(widest_board);
        let tallest = board_width / WIDTH as f32 * rows as f32 + foot_height;
        page = page.centered(page.w, page.h.min(tallest));

        let main_row = page.cut_bottom(BUTTON_HEIGHT * unit);
        let palette = page.cut_bottom(TOUCH_SIZE * unit);
        let advice = page.cut_bottom(ADVICE_HEIGHT * unit);
        let board_room = page.cut_left(board_width);
        let tools = page.cut_bottom(3.0 * TOUCH_SIZE * unit);
        let hold = page.cut_top(HOLD_HEIGHT * unit);
        EditorLayout {
            board: fitted_board(board_room, rows, unit),
            board_handle: handle(board_room, hold),
            palette,
            advice,
            hold,
            queue: page,
            buttons: button_places(tools, 2, main_row),
        }
    }
}

/// With its margins, in a room this high.
fn board_width(height: f32, rows: usize, unit: f32) -> f32 {
    let margins = 2.0 * BOARD_MARGIN * unit;
    let cell = ((height - margins) / rows as f32).floor().max(1.0);
    cell * WIDTH as f32 + margins
}

fn fitted_board(room: Rect, rows: usize, unit: f32) -> WellGrid {
    // A little less than the margin, so that rounding can't cost a pixel of each cell.
    let margin = (BOARD_MARGIN - 1.0) * unit;
    WellGrid::fitted(room.inset(margin, margin), rows)
}

/// It has no width, so no pointer can hit it.
fn handle(board: Rect, neighbour: Rect) -> Rect {
    Rect {
        x: board.center().0,
        w: 0.0,
        ..neighbour
    }
}

/// Six tools in a grid, and then Save and Play.
fn button_places(tools: Rect, columns: usize, main_row: Rect) -> [Rect; BUTTONS] {
    const TOOLS: usize = 6;
    std::array::from_fn(|index| match index.checked_sub(TOOLS) {
        None => tools.grid_cell(columns, TOOLS / columns, index),
        Some(place) => main_row.grid_cell(2, 1, place),
    })
}

/// The board and the palette, which have no words for a test to find them by.
#[cfg(test)]
pub(crate) fn editor_layout(context: &Context) -> (WellGrid, Rect) {
    let layout = EditorLayout::new(context, crate::rules::board::VISIBLE_ROWS);
    (layout.board, layout.palette)
}
