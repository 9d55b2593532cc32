//! The player's placement and the better line, on two boards side by side.

use crate::app::geometry::Rect;
use crate::app::language::{label, Text};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::text::pen;
use crate::app::ui::theme::{self, Color};
use crate::app::view::names;
use crate::app::view::well::{Look, WellGrid};
use crate::review::line::LineStep;
use crate::review::verdict::Grade;
use crate::review::Moment;
use crate::rules::board::{Board, HEIGHT, VISIBLE_ROWS, WIDTH};
use crate::rules::piece::Piece;

/// The better placement, and those that follow it.
const MOST_STEPS_SHOWN: usize = 4;

/// One of the two boards.
struct Side<'a> {
    title: Text,
    color: Color,
    steps: &'a [LineStep],
}

/// A cell of one of a line's pieces, on the board that the line starts from.
struct LineCell {
    /// The piece's place in the line.
    step: usize,
    x: i8,
    y: usize,
}

pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, moment: &Moment, is_retry: bool) {
    let unit = canvas.unit;
    draw_pieces_in_sight(canvas, area.cut_top(34.0 * unit), moment);
    let (_name, grade_color) = names::grade(moment.verdict.grade);
    let players = Side {
        title: if is_retry {
            Text::YourNewTry
        } else {
            Text::YourMove
        },
        color: grade_color,
        steps: &[moment.player_step],
    };
    let bots = Side {
        title: match moment.verdict.grade {
            Grade::Best => Text::HowItGoesOn,
            Grade::Good => Text::AnotherWay,
            Grade::Inaccuracy | Grade::Mistake | Grade::Blunder => Text::Better,
        },
        color: theme::ACCENT,
        steps: &moment.better_line[..moment.better_line.len().min(MOST_STEPS_SHOWN)],
    };
    let rows_needed =
        rows_needed(&moment.board, players.steps).max(rows_needed(&moment.board, bots.steps));
    for (column, side) in [players, bots].iter().enumerate() {
        let half = area.grid_cell(2, 1, column).inset(6.0 * unit, 2.0 * unit);
        draw_side(canvas, half, &moment.board, side, rows_needed);
    }
}

/// Up to the highest block, and one empty row.
fn rows_needed(board: &Board, steps: &[LineStep]) -> usize {
    let mut height = board.height();
    for cell in line_cells(board, steps) {
        height = height.max(cell.y + 1);
    }
    height + 1
}

/// The hold, the falling piece and the previews.
fn draw_pieces_in_sight(canvas: &mut Canvas, area: Rect, moment: &Moment) {
    let unit = canvas.unit;
    let mut row = area.centered(area.w.min(440.0 * unit), area.h);
    let slot_width = row.w / 10.0;
    let small = pen(12.0 * unit, theme::QUIET);
    let draw_title = |canvas: &mut Canvas, row: &mut Rect, title: Text| {
        let area = row.cut_left(1.45 * slot_width).inset(3.0 * unit, 0.0);
        canvas.text(canvas.say(title), area, small.right());
    };
    let draw_piece = |canvas: &mut Canvas, row: &mut Rect, piece: Piece| {
        let slot = row.cut_left(slot_width);
        canvas.preview(
            piece.matrix(0),
            piece.kind(),
            slot,
            slot_width / 4.4,
            Look::Active,
        );
    };

    draw_title(canvas, &mut row, Text::Hold);
    if let Some(piece) = moment.hold {
        draw_piece(canvas, &mut row, piece);
    } else {
        canvas.text("-", row.cut_left(slot_width), small.centered());
    }
    draw_title(canvas, &mut row, Text::Queue);
    draw_piece(canvas, &mut row, moment.current);
    for piece in moment.previews {
        draw_piece(canvas, &mut row, piece);
    }
}

fn draw_side(canvas: &mut Canvas, mut area: Rect, board: &Board, side: &Side, rows_needed: usize) {
    let caption = area.cut_top(22.0 * canvas.unit);
    let mut title = canvas.say(side.title).to_string();
    if side.steps.first().is_some_and(|step| step.holds) {
        title = canvas.style.language.fill(Text::AfterHold, &[&title]);
    }
    canvas.text(
        &title,
        caption,
        pen(14.0 * canvas.unit, side.color).centered(),
    );

    let largest_cell = (area.w / WIDTH as f32).floor().max(1.0);
    let rows_that_fit = ((area.h / largest_cell) as usize).min(VISIBLE_ROWS);
    let mut grid = WellGrid::fitted(area, rows_needed.max(rows_that_fit));
    grid.area.y = area.y.round();
    draw_line(canvas, grid, board, side);
}

/// The first step stands out, and the later ones are numbered.
fn draw_line(canvas: &mut Canvas, grid: WellGrid, board: &Board, side: &Side) {
    canvas.well(grid, theme::FRAME);
    canvas.stack(grid, board, &|_, y| (y as f32, Look::Grey));
    let cells = line_cells(board, side.steps);
    // Rows that clear are faded, since a later piece may lie on both sides of one.
    for (y, row) in board.rows().iter().enumerate() {
        let added = cells.iter().filter(|cell| cell.y == y).count();
        if row.count_ones() as usize + added == WIDTH {
            canvas.fill(grid.row_at(y as f32), theme::WELL.faded(0.62));
        }
    }
    let has_room_for_numbers = grid.cell >= 11.0 * canvas.unit;
    let mut last_numbered = 0;
    for cell in cells {
        let area = grid.cell_at(cell.x.into(), cell.y as f32);
        let look = if cell.step == 0 {
            Look::Active
        } else {
            Look::Ghost
        };
        canvas.block(area, side.steps[cell.step].location.piece.kind(), look);
        if cell.step != last_numbered && has_room_for_numbers {
            last_numbered = cell.step;
            let number = label!("{}", cell.step + 1);
            let size = (grid.cell * 0.8).max(10.0 * canvas.unit);
            canvas.text(&number, area, pen(size, theme::BRIGHT).centered());
        }
    }
    if let Some(first) = side.steps.first() {
        canvas.piece_outline(grid, first.location, side.color.mixed(theme::WHITE, 0.6));
    }
}

/// Where each step's cells would be if the rows that clear on the way stayed in.
fn line_cells(board: &Board, steps: &[LineStep]) -> Vec<LineCell> {
    let mut board = board.clone();
    let mut cells = Vec::new();
    // For each row of the board as it now stands, the row that it was at the start.
    let mut first_rows: Vec<usize> = (0..2 * HEIGHT).collect();
    for (number, step) in steps.iter().enumerate() {
        for (x, y) in step.location.cells() {
            cells.push(LineCell {
                step: number,
                x,
                y: first_rows[y as usize],
            });
        }
        board.place(step.location);
        let full_rows = board.full_rows();
        for y in (0..HEIGHT).rev() {
            if full_rows & (1 << y) != 0 {
                first_rows.remove(y);
            }
        }
        board.remove_rows(full_rows);
    }
    cells
}
