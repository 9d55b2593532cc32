//! The editor on screen.
//!
//! Lengths in constants are in interface units.

use super::draft::Brush;
use super::layout::{EditorLayout, BUTTONS};
use super::{EditorPage, Message, Part};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::InputDevice;
use crate::app::language::{label, Text};
use crate::app::pages::widgets::title_bar;
use crate::app::ui::button::{Ui, Weight, CORNER_RADIUS};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::well::{Look, WellGrid};
use crate::rules::board::{GARBAGE, WIDTH};
use crate::rules::piece::Piece;

const MARGIN: f32 = 3.0;
const CAPTION_SIZE: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 20.0;
const ADVICE_SIZE: f32 = 12.0;
/// The side of a block in the palette, the hold and the queue: at most, and in a crowded queue.
const LARGEST_BLOCK: f32 = 13.0;
const SMALLEST_BLOCK: f32 = 6.0;
/// In blocks: the room for one piece of the queue.
const SLOT_WIDTH: f32 = 4.7;
const SLOT_HEIGHT: f32 = 2.9;
/// A button this wide has room for its whole name.
const ROOMY_BUTTON: f32 = 150.0;

impl EditorPage {
    pub(super) fn draw_page(&self, context: &Context, ui: &mut Ui<Message>) {
        if self.painter.has_cursor {
            ui.menu.hide_focus();
        }
        let layout = EditorLayout::new(context, self.rows);
        title_bar(context, ui, Text::Workbench, Message::Back);
        self.draw_board(context, ui, &layout);
        self.draw_palette(ui, layout.palette);
        self.draw_hold(ui, layout.hold);
        self.draw_queue(ui, layout.queue);
        self.draw_buttons(ui, layout.buttons);

        let canvas = &mut *ui.canvas;
        let advice = canvas.say(self.advice(context));
        let advice_pen = pen(ADVICE_SIZE * canvas.unit, theme::QUIET).centered();
        let height = canvas.paragraph_height(advice, layout.advice.w, advice_pen.size);
        let area = layout.advice.centered(layout.advice.w, height);
        canvas.paragraph(advice, area, advice_pen);
    }

    fn advice(&self, context: &Context) -> Text {
        let has_cursor = self.painter.has_cursor;
        match (self.part, context.devices.last_used) {
            (Part::Queue, _) => Text::HowToFillQueue,
            (Part::Hold, _) => Text::HowToFillHold,
            _ if self.draft.position.board.full_rows() != 0 => Text::FullRowsGo,
            (_, InputDevice::Mouse | InputDevice::Touch) => Text::HowToPaint,
            (_, InputDevice::Pad) if has_cursor => Text::HowToPaintByPad,
            _ if has_cursor => Text::HowToPaintByKeys,
            _ => Text::HowToStartPainting,
        }
    }

    fn draw_board(&self, context: &Context, ui: &mut Ui<Message>, layout: &EditorLayout) {
        let is_focused = ui.menu.add(Target {
            is_first: true,
            ..Target::new(layout.board_handle, Some(Message::Select(Part::Board)))
        });
        let has_mouse = context.devices.last_used == InputDevice::Mouse;
        let frame = if is_focused && !has_mouse {
            theme::ACCENT
        } else {
            theme::FRAME
        };
        let canvas = &mut *ui.canvas;
        let grid = layout.board;
        let board = &self.draft.position.board;
        let full_rows = board.full_rows();
        canvas.well(grid, frame);
        draw_cell_lines(canvas, grid, self.rows);
        canvas.stack(grid, board, &|_, y| {
            let is_full = full_rows & (1 << y) != 0;
            (y as f32, if is_full { Look::Grey } else { Look::Active })
        });
        if self.painter.has_cursor {
            let (x, y) = self.painter.cursor;
            let cell = grid.cell_at(x as f32, y as f32);
            canvas.outline(cell, 2.0 * canvas.hairline(), theme::WHITE);
        }
    }

    fn draw_palette(&self, ui: &mut Ui<Message>, row: Rect) {
        let unit = ui.canvas.unit;
        for (index, brush) in Brush::ALL.into_iter().enumerate() {
            let area = row.grid_cell(Brush::ALL.len(), 1, index);
            let is_lit = ui.menu.add(Target::new(area, Some(Message::Pick(brush))));
            let face = area.inset(unit, MARGIN * unit);
            ui.face(face, is_lit, false);
            if self.part == Part::Board && brush == self.brush {
                draw_choice_mark(ui.canvas, face);
            }
            let inside = face.inset(MARGIN * unit, MARGIN * unit);
            let side = (0.6 * inside.w.min(inside.h)).round();
            match brush {
                Brush::Piece(piece) => draw_piece(ui.canvas, piece, inside, 10.0 * unit),
                Brush::Garbage => {
                    let cell = inside.centered(side, side).snapped();
                    ui.canvas.block(cell, GARBAGE, Look::Active);
                }
                Brush::Eraser => ui
                    .canvas
                    .icon(Icon::Cross, inside, 30.0 * unit, theme::BRIGHT),
            }
        }
    }

    fn draw_hold(&self, ui: &mut Ui<Message>, area: Rect) {
        let inside = self.draw_box(ui, area, Part::Hold, ui.canvas.say(Text::Hold));
        if let Some(piece) = self.draft.position.hold {
            draw_piece(ui.canvas, piece, inside, LARGEST_BLOCK * ui.canvas.unit);
        }
    }

    /// In the largest blocks that show it all. Of a longer queue it shows the end, where the editing is.
    fn draw_queue(&self, ui: &mut Ui<Message>, area: Rect) {
        let queue = &self.draft.position.queue;
        let name = ui.canvas.say(Text::Queue);
        let caption = match queue.len() {
            0 => label!("{name}"),
            length => label!("{name} · {length}"),
        };
        let inside = self.draw_box(ui, area, Part::Queue, &caption);
        let canvas = &mut *ui.canvas;
        if queue.is_empty() {
            let empty_pen = pen(14.0 * canvas.unit, theme::FRAME).centered();
            canvas.text(canvas.say(Text::EditorRandom), inside, empty_pen);
        }
        let columns = |block: f32| ((inside.w / (SLOT_WIDTH * block)) as usize).max(1);
        let slots = |block: f32| columns(block) * (inside.h / (SLOT_HEIGHT * block)) as usize;
        let mut block = (LARGEST_BLOCK * canvas.unit).floor().max(1.0);
        while slots(block) < queue.len() && block > (SMALLEST_BLOCK * canvas.unit).max(1.0) {
            block -= 1.0;
        }
        let rows = slots(block) / columns(block);
        let grid = inside.with_height(rows as f32 * SLOT_HEIGHT * block);
        let hidden = queue.len().saturating_sub(slots(block));
        for (index, &piece) in queue[hidden..].iter().enumerate() {
            let slot = grid.grid_cell(columns(block), rows, index);
            draw_piece(canvas, piece, slot, block);
        }
    }

    /// Returns the room under its caption.
    fn draw_box(&self, ui: &mut Ui<Message>, area: Rect, part: Part, caption: &str) -> Rect {
        let unit = ui.canvas.unit;
        let is_lit = ui.menu.add(Target::new(area, Some(Message::Select(part))));
        let face = area.inset(MARGIN * unit, MARGIN * unit);
        ui.face(face, is_lit, false);
        let rim = 2.0 * unit;
        let radius = CORNER_RADIUS * unit - rim;
        ui.canvas.rounded(face.inset(rim, rim), radius, theme::WELL);
        let mut ink = theme::QUIET;
        if self.part == part {
            draw_choice_mark(ui.canvas, face);
            ink = theme::WHITE;
        }
        let mut inside = face.inset(2.0 * MARGIN * unit, MARGIN * unit);
        let caption_line = inside.cut_top(CAPTION_HEIGHT * unit).inset(rim, 0.0);
        ui.canvas
            .text(caption, caption_line, pen(CAPTION_SIZE * unit, ink));
        inside.cut_bottom(MARGIN * unit);
        inside
    }

    fn draw_buttons(&self, ui: &mut Ui<Message>, areas: [Rect; BUTTONS]) {
        let (link, fumen) = if areas[4].w >= ROOMY_BUTTON * ui.canvas.unit {
            (Text::CopyLink, Text::CopyFumen)
        } else {
            (Text::EditorLink, Text::Fumen)
        };
        let buttons = [
            (Text::Undo, self.draft.can_undo().then_some(Message::Undo)),
            (Text::EditorMirror, Some(Message::Mirror)),
            (Text::EditorClear, Some(Message::Clear)),
            (Text::EditorOpen, Some(Message::Open)),
            (link, Some(Message::CopyLink)),
            (fumen, Some(Message::CopyFumen)),
            (Text::EditorSave, Some(Message::Save)),
            (Text::Play, Some(Message::Play)),
        ];
        for ((text, message), area) in buttons.into_iter().zip(areas) {
            let weight = match message {
                Some(Message::Play) => Weight::Main,
                _ => Weight::Plain,
            };
            let icon = (text == Text::Undo).then_some(Icon::Undo);
            ui.button(
                Target::new(area, message),
                icon,
                ui.canvas.say(text),
                weight,
            );
        }
    }
}

/// A painter needs clearer lines than a player does, whatever the settings say.
fn draw_cell_lines(canvas: &mut Canvas, grid: WellGrid, rows: usize) {
    let width = canvas.hairline();
    for column in 1..WIDTH {
        let line = grid.area.moved(column as f32 * grid.cell - width, 0.0);
        canvas.fill(line.with_width(width), theme::PANEL);
    }
    for row in 0..rows {
        canvas.fill(grid.row_at(row as f32).with_height(width), theme::PANEL);
    }
}

fn draw_piece(canvas: &mut Canvas, piece: Piece, area: Rect, block: f32) {
    // The I sets the size, so that all have the same.
    let block = block.min(area.w / 4.0);
    canvas.preview(piece.matrix(0), piece.kind(), area, block, Look::Active);
}

/// A bar at the foot of what is in use. The ring is the focus's alone.
fn draw_choice_mark(canvas: &mut Canvas, face: Rect) {
    let unit = canvas.unit;
    let bar = face.inset(6.0 * unit, 3.0 * unit).cut_bottom(3.0 * unit);
    canvas.rounded(bar, bar.h / 2.0, theme::WHITE);
}
