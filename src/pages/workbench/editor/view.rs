//! The editor on screen.

use super::draft::Brush;
use super::layout::{EditorLayout, BUTTONS};
use super::{EditorPage, Message, Part};
use crate::context::Context;
use crate::geometry::Rect;
use crate::input::InputDevice;
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::widgets::title_bar;
use crate::ui::button::{Ui, Weight, CORNER_RADIUS};
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::menu::Target;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::blocks::draw_block;
use crate::view::well::{draw_preview, draw_stack, draw_well, Look, WellGrid};
use engine::rules::board::{GARBAGE, WIDTH};
use engine::rules::piece::Piece;

const MARGIN: f32 = 3.0;
const CAPTION_SIZE: f32 = 12.0;
const CAPTION_HEIGHT: f32 = 20.0;
const ADVICE_SIZE: f32 = 12.0;
/// The side of a block in the palette, the hold and the queue: at most, and in a crowded queue.
const LARGEST_BLOCK: f32 = 13.0;
const SMALLEST_BLOCK: f32 = 6.0;
/// The room for one piece of the queue, measured in blocks.
const SLOT_WIDTH: f32 = 4.7;
const SLOT_HEIGHT: f32 = 2.9;
/// A button this wide has room for its whole name.
const ROOMY_BUTTON: f32 = 150.0;

impl EditorPage {
    pub(super) fn draw_page(&self, context: &Context, ui: &mut Ui, offer: Offer<Message>) {
        if self.painter.has_cursor {
            ui.menu.hide_focus();
        }
        let layout = EditorLayout::new(context, self.rows);
        title_bar(context, ui, Text::Workbench);
        self.draw_board(context, ui, &layout, offer);
        self.draw_palette(ui, layout.palette, offer);
        self.draw_hold(ui, layout.hold, offer);
        self.draw_queue(ui, layout.queue, offer);
        self.draw_buttons(ui, layout.buttons, offer);

        let canvas = &mut *ui.canvas;
        let advice = canvas.say(self.advice(context));
        let advice_pen = pen(ADVICE_SIZE, theme::QUIET).centered();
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

    fn draw_board(
        &self,
        context: &Context,
        ui: &mut Ui,
        layout: &EditorLayout,
        offer: Offer<Message>,
    ) {
        let is_focused = ui.menu.add(Target {
            is_first: true,
            ..Target::new(
                layout.board_target,
                Some(offer(Message::Select(Part::Board))),
            )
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
        draw_well(canvas, grid, frame);
        draw_cell_lines(canvas, grid, self.rows);
        draw_stack(canvas, grid, board, &|_, y| {
            let is_full = full_rows & (1 << y) != 0;
            (y as f32, if is_full { Look::Grey } else { Look::Active })
        });
        if self.painter.has_cursor {
            let (x, y) = self.painter.cursor;
            let cell = grid.cell_at(x as f32, y as f32);
            canvas.outline(cell, 2.0 * canvas.hairline(), theme::WHITE);
        }
    }

    fn draw_palette(&self, ui: &mut Ui, row: Rect, offer: Offer<Message>) {
        for (index, brush) in Brush::ALL.into_iter().enumerate() {
            let area = row.grid_cell(Brush::ALL.len(), 1, index);
            let is_lit = ui
                .menu
                .add(Target::new(area, Some(offer(Message::Pick(brush)))));
            let plate = area.inset(1.0, MARGIN);
            ui.plate(plate, is_lit, false);
            if self.part == Part::Board && brush == self.brush {
                draw_choice_mark(ui.canvas, plate);
            }
            let inside = plate.inset(MARGIN, MARGIN);
            let side = ui.canvas.pixels.round(0.6 * inside.w.min(inside.h));
            match brush {
                Brush::Piece(piece) => draw_piece(ui.canvas, piece, inside, 10.0),
                Brush::Garbage => {
                    let cell = inside.centered(side, side).snapped(ui.canvas.pixels);
                    draw_block(ui.canvas, cell, GARBAGE, Look::Active);
                }
                Brush::Eraser => ui.canvas.icon(Icon::Cross, inside, 30.0, theme::BRIGHT),
            }
        }
    }

    fn draw_hold(&self, ui: &mut Ui, area: Rect, offer: Offer<Message>) {
        let inside = self.draw_box(ui, area, Part::Hold, ui.canvas.say(Text::Hold), offer);
        if let Some(piece) = self.draft.position.hold {
            draw_piece(ui.canvas, piece, inside, LARGEST_BLOCK);
        }
    }

    /// Uses the largest blocks with which the whole queue fits. If none do, it shows the end, where pieces are added.
    fn draw_queue(&self, ui: &mut Ui, area: Rect, offer: Offer<Message>) {
        let queue = &self.draft.position.queue;
        let name = ui.canvas.say(Text::Queue);
        let caption = match queue.len() {
            0 => name.to_string(),
            length => format!("{name} · {length}"),
        };
        let inside = self.draw_box(ui, area, Part::Queue, &caption, offer);
        let canvas = &mut *ui.canvas;
        if queue.is_empty() {
            let empty_pen = pen(14.0, theme::FRAME).centered();
            canvas.text(canvas.say(Text::EditorRandom), inside, empty_pen);
        }
        let columns = |block: f32| ((inside.w / (SLOT_WIDTH * block)) as usize).max(1);
        let slots = |block: f32| columns(block) * (inside.h / (SLOT_HEIGHT * block)) as usize;
        let mut block = canvas.pixels.cell(LARGEST_BLOCK);
        while slots(block) < queue.len() && block > SMALLEST_BLOCK.max(canvas.pixels.one()) {
            block -= canvas.pixels.one();
        }
        let rows = slots(block) / columns(block);
        let grid = inside.with_height(rows as f32 * SLOT_HEIGHT * block);
        let hidden = queue.len().saturating_sub(slots(block));
        for (index, &piece) in queue[hidden..].iter().enumerate() {
            let slot = grid.grid_cell(columns(block), rows, index);
            draw_piece(canvas, piece, slot, block);
        }
    }

    /// Draws the box of the hold or the queue, and returns the room under its caption.
    fn draw_box(
        &self,
        ui: &mut Ui,
        area: Rect,
        part: Part,
        caption: &str,
        offer: Offer<Message>,
    ) -> Rect {
        let is_lit = ui
            .menu
            .add(Target::new(area, Some(offer(Message::Select(part)))));
        let plate = area.inset(MARGIN, MARGIN);
        ui.plate(plate, is_lit, false);
        let rim = 2.0;
        let radius = CORNER_RADIUS - rim;
        ui.canvas
            .rounded(plate.inset(rim, rim), radius, theme::WELL);
        let mut ink = theme::QUIET;
        if self.part == part {
            draw_choice_mark(ui.canvas, plate);
            ink = theme::WHITE;
        }
        let mut inside = plate.inset(2.0 * MARGIN, MARGIN);
        let caption_line = inside.cut_top(CAPTION_HEIGHT).inset(rim, 0.0);
        ui.canvas
            .text(caption, caption_line, pen(CAPTION_SIZE, ink));
        inside.cut_bottom(MARGIN);
        inside
    }

    fn draw_buttons(&self, ui: &mut Ui, areas: [Rect; BUTTONS], offer: Offer<Message>) {
        let (link, fumen) = if areas[4].w >= ROOMY_BUTTON {
            (Text::CopyLink, Text::CopyFumen)
        } else {
            (Text::EditorLink, Text::Fumen)
        };
        let buttons = [
            (Text::Undo, self.draft.can_undo().then_some(Message::Undo)),
            (Text::Redo, self.draft.can_redo().then_some(Message::Redo)),
            (Text::EditorMirror, Some(Message::Mirror)),
            (Text::EditorClear, Some(Message::Clear)),
            (link, Some(Message::CopyLink)),
            (fumen, Some(Message::CopyFumen)),
            (Text::EditorOpen, Some(Message::Open)),
            (Text::EditorSave, Some(Message::Save)),
            (Text::Play, Some(Message::Play)),
        ];
        for ((text, message), area) in buttons.into_iter().zip(areas) {
            let weight = match message {
                Some(Message::Play) => Weight::Main,
                _ => Weight::Plain,
            };
            let icon = match text {
                Text::Undo => Some(Icon::Undo),
                Text::Redo => Some(Icon::Redo),
                _ => None,
            };
            ui.button(
                Target::new(area, message.map(offer)),
                icon,
                ui.canvas.say(text),
                weight,
            );
        }
    }
}

/// The editor always shows a clear grid, even if the settings turn the well's grid off.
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
    // Every piece is drawn with blocks small enough for the I to fit.
    let block = block.min(area.w / 4.0);
    draw_preview(
        canvas,
        piece.matrix(0),
        piece.kind(),
        area,
        block,
        Look::Active,
    );
}

/// Marks the brush or the box in use with a bar, because a ring would look like the focus.
fn draw_choice_mark(canvas: &mut Canvas, plate: Rect) {
    let bar = plate.inset(6.0, 3.0).cut_bottom(3.0);
    canvas.rounded(bar, bar.h / 2.0, theme::WHITE);
}
