//! Where the editor's parts go. The board takes all the room that the controls can spare.

use crate::context::Context;
use crate::geometry::{Pixels, Rect};
use crate::pages::widgets::body;
use crate::ui::button::BUTTON_HEIGHT;
use crate::ui::metrics::TOUCH_SIZE;
use crate::view::well::WellGrid;
use engine::rules::board::WIDTH;

pub(super) const BUTTONS: usize = 9;

const WIDEST_PAGE: f32 = 900.0;
const WIDEST_UPRIGHT_PAGE: f32 = 620.0;
const WIDEST_PANEL: f32 = 500.0;
const NARROWEST_SIDE: f32 = 128.0;
const BOARD_MARGIN: f32 = 5.0;
const PANEL_GAP: f32 = 16.0;
const ADVICE_HEIGHT: f32 = 34.0;
const HOLD_WIDTH: f32 = 84.0;
const HOLD_HEIGHT: f32 = 60.0;
/// A panel lower than this has its buttons in two rows, and a taller one in three.
const LOW_PANEL: f32 = 380.0;
const TALLEST_PANEL: f32 = 450.0;

pub(super) struct EditorLayout {
    pub board: WellGrid,
    /// The board's target for keys and pads. It is level with the control beside it, because left and right move
    /// the focus only along a row.
    pub board_target: Rect,
    pub palette: Rect,
    pub advice: Rect,
    pub hold: Rect,
    pub queue: Rect,
    /// Undo, redo, mirror, clear, link, fumen, open, save and play.
    pub buttons: [Rect; BUTTONS],
}

impl EditorLayout {
    pub fn new(context: &Context, rows: usize) -> EditorLayout {
        let screen = context.area();
        if screen.w > screen.h {
            EditorLayout::side_by_side(body(context, WIDEST_PAGE), rows, context.pixels())
        } else {
            EditorLayout::upright(body(context, WIDEST_UPRIGHT_PAGE), rows, context.pixels())
        }
    }

    fn side_by_side(page: Rect, rows: usize, pixels: Pixels) -> EditorLayout {
        let board_width = board_width(page.h, rows, pixels).min(0.4 * page.w);
        let width = board_width + PANEL_GAP + WIDEST_PANEL;
        let mut panel = page.centered(width.min(page.w), page.h);
        let board_room = panel.cut_left(board_width);
        panel.cut_left(PANEL_GAP);
        panel = panel.centered(panel.w, panel.h.min(TALLEST_PANEL));

        let is_low = panel.h < LOW_PANEL;
        let buttons = if is_low {
            let lower_row = panel.cut_bottom(TOUCH_SIZE);
            let upper_row = panel.cut_bottom(TOUCH_SIZE);
            button_places(upper_row, (4, 1), lower_row)
        } else {
            let main_row = panel.cut_bottom(BUTTON_HEIGHT);
            let tools = panel.cut_bottom(2.0 * BUTTON_HEIGHT);
            panel.cut_bottom(PANEL_GAP);
            button_places(tools, (3, 2), main_row)
        };
        let palette_height = if is_low { TOUCH_SIZE } else { BUTTON_HEIGHT };
        let palette = panel.cut_top(palette_height);
        EditorLayout {
            board: fitted_board(board_room, rows, pixels),
            board_target: focus_target(board_room, palette),
            palette,
            advice: panel.cut_top(ADVICE_HEIGHT),
            hold: panel.cut_left(HOLD_WIDTH),
            queue: panel,
            buttons,
        }
    }

    fn upright(mut page: Rect, rows: usize, pixels: Pixels) -> EditorLayout {
        let foot_height = BUTTON_HEIGHT + TOUCH_SIZE + ADVICE_HEIGHT;
        let widest_board = (page.w - NARROWEST_SIDE).max(0.0);
        let board_width = board_width(page.h - foot_height, rows, pixels).min(widest_board);
        let tallest = board_width / WIDTH as f32 * rows as f32 + foot_height;
        page = page.centered(page.w, page.h.min(tallest));

        let main_row = page.cut_bottom(BUTTON_HEIGHT);
        let palette = page.cut_bottom(TOUCH_SIZE);
        let advice = page.cut_bottom(ADVICE_HEIGHT);
        let board_room = page.cut_left(board_width);
        let tools = page.cut_bottom(3.0 * TOUCH_SIZE);
        let hold = page.cut_top(HOLD_HEIGHT);
        EditorLayout {
            board: fitted_board(board_room, rows, pixels),
            board_target: focus_target(board_room, hold),
            palette,
            advice,
            hold,
            queue: page,
            buttons: button_places(tools, (2, 3), main_row),
        }
    }
}

/// The width of the board with its margins, when it is this high.
fn board_width(height: f32, rows: usize, pixels: Pixels) -> f32 {
    let margins = 2.0 * BOARD_MARGIN;
    let cell = pixels.cell((height - margins) / rows as f32);
    cell * WIDTH as f32 + margins
}

fn fitted_board(room: Rect, rows: usize, pixels: Pixels) -> WellGrid {
    // A little less than the margin, so that rounding can't cost a pixel of each cell.
    let margin = BOARD_MARGIN - 1.0;
    WellGrid::fitted(pixels, room.inset(margin, margin), rows)
}

/// The target has no width, so that a pointer paints the board and never presses it.
fn focus_target(board: Rect, neighbour: Rect) -> Rect {
    Rect {
        x: board.center().0,
        w: 0.0,
        ..neighbour
    }
}

/// The first buttons fill a grid, and the rest share the main row.
fn button_places(grid: Rect, (columns, rows): (usize, usize), main_row: Rect) -> [Rect; BUTTONS] {
    let in_grid = columns * rows;
    std::array::from_fn(|index| match index.checked_sub(in_grid) {
        None => grid.grid_cell(columns, rows, index),
        Some(place) => main_row.grid_cell(BUTTONS - in_grid, 1, place),
    })
}

/// The board and the palette, which have no words for a test to find them by.
#[cfg(test)]
pub(crate) fn editor_layout(context: &Context) -> (WellGrid, Rect) {
    let layout = EditorLayout::new(context, engine::rules::board::VISIBLE_ROWS);
    (layout.board, layout.palette)
}
