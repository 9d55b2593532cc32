//! A grid of cards, each with a picture of a position.

use crate::geometry::Rect;
use crate::pages::widgets::card_grid;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::menu::{Action, Target};
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::colour::draw_still_colours;
use crate::view::well::{draw_piece, draw_stack, Look, WellGrid};
use engine::colour::grid::Grid;
use engine::colour::piece::ColourPiece;
use engine::learn::problem::Problem;

const NARROWEST: f32 = 140.0;
const MOST_COLUMNS: usize = 6;
const HEIGHT: f32 = 112.0;
const PADDING: f32 = 7.0;
const TITLE_SIZE: f32 = 14.0;
const TITLE_HEIGHT: f32 = 22.0;
const CORNER_SIZE: f32 = 20.0;
const ROWS_PICTURED: usize = 7;

pub(super) struct Card {
    pub title: String,
    pub problem: &'static Problem,
    pub is_done: bool,
    pub start: Action,
}

pub(super) fn draw(sheet: &mut Sheet, cards: &[Card]) {
    let fitting = (sheet.width() / NARROWEST) as usize;
    let most = fitting.clamp(1, MOST_COLUMNS);
    // Full rows look tidier than one more column.
    let columns = (most / 2 + 1..=most).rfind(|&columns| cards.len().is_multiple_of(columns));
    let columns = columns.unwrap_or(most);
    let areas = card_grid(sheet, cards.len(), columns, HEIGHT);
    for (card, area) in cards.iter().zip(areas) {
        let is_lit = sheet.ui.menu.add(Target {
            scrolls: true,
            ..Target::new(area, Some(card.start))
        });
        if area.overlap(sheet.ui.canvas.clip).is_some() {
            sheet.ui.plate(area, is_lit, false);
            draw_card(sheet.ui.canvas, area, card);
        }
    }
}

fn draw_card(canvas: &mut Canvas, area: Rect, card: &Card) {
    let mut inside = area.inset(PADDING, PADDING);
    let title_pen = pen(TITLE_SIZE, theme::BRIGHT).centered();
    canvas.text(&card.title, inside.cut_bottom(TITLE_HEIGHT), title_pen);
    draw_picture(canvas, inside.inset(0.0, 2.0), card.problem);
    if card.is_done {
        let corner = inside.cut_right(CORNER_SIZE).with_height(CORNER_SIZE);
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
    let grid = WellGrid::fitted(canvas.pixels, area, ROWS_PICTURED);
    canvas.fill(grid.area, theme::WELL);
    let board = problem.board_after(earlier.len());
    canvas.within(grid.area, |canvas| {
        draw_stack(canvas, grid, &board, &|_, y| (y as f32, Look::Locked));
        draw_piece(canvas, grid, last.location(), Look::Active);
    });
}

fn draw_colours(canvas: &mut Canvas, area: Rect, blocks: Option<Grid>, last: ColourPiece) {
    let Some(mut blocks) = blocks else { return };
    blocks.place(blocks.landing(last));
    let rows = f32::from(blocks.height());
    let grid = WellGrid::centered_in(
        canvas.pixels,
        area,
        blocks.set.width as f32,
        rows,
        f32::INFINITY,
    );
    canvas.fill(grid.area, theme::WELL);
    draw_still_colours(canvas, grid, &blocks);
}
