//! A grid of cards, each with a picture of a position.
//!
//! Lengths in constants are in interface units.

use super::Message;
use crate::app::geometry::Rect;
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::sheet::Sheet;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::well::{Look, WellGrid};
use crate::colour::grid::Grid;
use crate::colour::piece::ColourPiece;
use crate::learn::problem::Problem;

const NARROWEST: f32 = 140.0;
const MOST_COLUMNS: usize = 6;
const HEIGHT: f32 = 112.0;
const MARGIN: f32 = 3.0;
const PADDING: f32 = 7.0;
const TITLE_SIZE: f32 = 14.0;
const TITLE_HEIGHT: f32 = 22.0;
const CORNER_SIZE: f32 = 20.0;
const ROWS_PICTURED: usize = 7;

pub(super) struct Card {
    pub title: String,
    pub problem: &'static Problem,
    pub is_done: bool,
    pub message: Message,
}

pub(super) fn draw(sheet: &mut Sheet<Message>, cards: &[Card]) {
    let unit = sheet.unit();
    let margin = MARGIN * unit;
    let fitting = (sheet.width() / (NARROWEST * unit)) as usize;
    let most = fitting.clamp(1, MOST_COLUMNS);
    // Full rows look tidier than one more column.
    let columns = (most / 2 + 1..=most).rfind(|&columns| cards.len().is_multiple_of(columns));
    let columns = columns.unwrap_or(most);
    for row_of_cards in cards.chunks(columns) {
        let row = sheet.space(HEIGHT * unit).inset(-margin, 0.0);
        for (index, card) in row_of_cards.iter().enumerate() {
            let area = row.grid_cell(columns, 1, index).inset(margin, 0.0);
            let is_lit = sheet.ui.menu.add(Target {
                scrolls: true,
                ..Target::new(area, Some(card.message))
            });
            if area.overlap(sheet.ui.canvas.clip).is_some() {
                sheet.ui.face(area, is_lit, false);
                draw_card(sheet.ui.canvas, area, card);
            }
        }
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, card: &Card) {
    let unit = canvas.unit;
    let mut inside = area.inset(PADDING * unit, PADDING * unit);
    let title_pen = pen(TITLE_SIZE * unit, theme::BRIGHT).centered();
    canvas.text(
        &card.title,
        inside.cut_bottom(TITLE_HEIGHT * unit),
        title_pen,
    );
    draw_picture(canvas, inside.inset(0.0, 2.0 * unit), card.problem);
    if card.is_done {
        let corner = inside
            .cut_right(CORNER_SIZE * unit)
            .with_height(CORNER_SIZE * unit);
        canvas.dot(corner.center(), corner.w / 2.0, theme::GOOD);
        canvas.icon(Icon::Tick, corner, 0.75 * corner.w, theme::WELL);
    }
}

/// The moment before the solution's last rows clear.
fn draw_picture(canvas: &mut Canvas, area: Rect, problem: &Problem) {
    if let Some((&last, earlier)) = problem.colour_solution.split_last() {
        return draw_colours(canvas, area, problem.grid_after(earlier.len()), last);
    }
    let Some((last, earlier)) = problem.solution.split_last() else {
        return;
    };
    let grid = WellGrid::fitted(area, ROWS_PICTURED);
    canvas.fill(grid.area, theme::WELL);
    let board = problem.board_after(earlier.len());
    canvas.within(grid.area, |canvas| {
        canvas.stack(grid, &board, &|_, y| (y as f32, Look::Locked));
        canvas.piece(grid, last.location(), Look::Active);
    });
}

fn draw_colours(canvas: &mut Canvas, area: Rect, blocks: Option<Grid>, last: ColourPiece) {
    let Some(mut blocks) = blocks else { return };
    blocks.place(blocks.landing(last));
    let rows = f32::from(blocks.height());
    let grid = WellGrid::centered_in(area, blocks.set.width as f32, rows, f32::INFINITY);
    canvas.fill(grid.area, theme::WELL);
    canvas.still_colours(grid, &blocks);
}
