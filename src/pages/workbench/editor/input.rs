//! Painting with a pointer or with a cursor, and typing pieces.

use super::draft::{Brush, Cell};
use super::layout::EditorLayout;
use super::{EditorPage, Message, Part};
use crate::context::Context;
use crate::geometry::Point;
use crate::input::keys::Key;
use crate::input::{KeySource, KeyStroke, Nav, Pointer, Signal, SignalKind};
use crate::navigation::Reading;
use crate::pages::widgets::{next, previous};
use crate::platform::{PadButton, PointerPhase};
use crate::view::well::WellGrid;
use engine::rules::board::WIDTH;
use engine::rules::piece::Piece;

const REPEAT_DELAY_MS: f64 = 280.0;
const REPEAT_INTERVAL_MS: f64 = 70.0;

#[derive(Default)]
pub(super) struct Painter {
    /// The arrows move the cursor, and not the focus.
    pub has_cursor: bool,
    /// The cell that keys paint, or that the pointer painted last.
    pub cursor: Cell,
    stroke: Option<Stroke>,
    held_arrow: Option<HeldArrow>,
}

/// Painting goes on while a pointer or a key stays down.
#[derive(Clone, Copy)]
struct Stroke {
    held: Held,
    brush: Brush,
}

#[derive(Clone, Copy, PartialEq)]
enum Held {
    Pointer(u64),
    Key(KeySource),
}

#[derive(Clone, Copy)]
struct HeldArrow {
    source: KeySource,
    across: i8,
    down: i8,
    due_ms: f64,
}

impl Painter {
    pub fn let_go(&mut self) {
        self.stroke = None;
        self.held_arrow = None;
    }

    fn is_held_by(&self, held: Held) -> bool {
        self.stroke.is_some_and(|stroke| stroke.held == held)
    }
}

impl EditorPage {
    pub(super) fn read_signal(&mut self, context: &Context, signal: &Signal) -> Reading<Message> {
        match signal.kind {
            SignalKind::Pointer(pointer) => self.read_pointer(context, pointer),
            SignalKind::Key(stroke) if stroke.down => self.read_press(context, stroke),
            SignalKind::Key(stroke) => {
                if self.painter.is_held_by(Held::Key(stroke.source)) {
                    self.painter.stroke = None;
                }
                Reading::Used
            }
            _ => Reading::ForMenu,
        }
    }

    pub(super) fn repeat_held_arrow(&mut self, context: &mut Context) {
        let Some(mut arrow) = self.painter.held_arrow.take() else {
            return;
        };
        if !self.painter.has_cursor || !context.devices.down().contains(&arrow.source) {
            return;
        }
        if context.now_ms >= arrow.due_ms {
            arrow.due_ms = context.now_ms + REPEAT_INTERVAL_MS;
            self.step_cursor(arrow);
        }
        self.painter.held_arrow = Some(arrow);
        context.needs_another_frame = true;
    }

    fn read_pointer(&mut self, context: &Context, pointer: Pointer) -> Reading<Message> {
        let grid = EditorLayout::new(context, self.rows).board;
        let held = Held::Pointer(pointer.id);
        let cell = self.nearest_cell(grid, pointer.at);
        if pointer.phase == PointerPhase::Down {
            self.painter.has_cursor = false;
            if !grid.area.contains(pointer.at) {
                return Reading::ForMenu;
            }
            self.part = Part::Board;
            self.painter.cursor = cell;
            self.begin_stroke(held, self.brush);
        } else if !self.painter.is_held_by(held) {
            return Reading::ForMenu;
        } else if pointer.phase == PointerPhase::Move {
            self.move_cursor(cell);
        } else {
            self.painter.stroke = None;
        }
        Reading::Used
    }

    /// A drag that leaves the board goes on painting along its edge.
    fn nearest_cell(&self, grid: WellGrid, (x, y): Point) -> Cell {
        let column = ((x - grid.area.x) / grid.cell) as usize;
        let row = ((grid.area.bottom() - y) / grid.cell) as usize;
        (column.min(WIDTH - 1), row.min(self.rows - 1))
    }

    fn read_press(&mut self, context: &Context, stroke: KeyStroke) -> Reading<Message> {
        if stroke.ctrl {
            return match stroke.shortcut() {
                Some('z') if stroke.shift => Reading::Means(Message::Redo),
                Some('z') => Reading::Means(Message::Undo),
                Some('y') => Reading::Means(Message::Redo),
                Some('c') => Reading::Means(Message::CopyFumen),
                _ => Reading::ForMenu,
            };
        }
        if let Some(brush) = self.brush_for(stroke) {
            return Reading::Means(Message::Pick(brush));
        }
        if !self.painter.has_cursor {
            return Reading::ForMenu;
        }
        let source = stroke.source;
        match stroke.nav() {
            Some(Nav::Move(across, down)) => {
                let arrow = HeldArrow {
                    source,
                    across,
                    down,
                    due_ms: context.now_ms + REPEAT_DELAY_MS,
                };
                self.painter.held_arrow = Some(arrow);
                self.step_cursor(arrow);
            }
            Some(Nav::Confirm) => self.begin_stroke(Held::Key(source), self.brush),
            Some(Nav::Reset) => self.begin_stroke(Held::Key(source), Brush::Eraser),
            Some(Nav::Back) => {
                self.painter.has_cursor = false;
                self.painter.let_go();
            }
            None => {}
        }
        Reading::Used
    }

    /// Digits and bumpers reach the palette from anywhere. Letters type pieces into the queue or the hold.
    fn brush_for(&self, stroke: KeyStroke) -> Option<Brush> {
        let count = Brush::ALL.len();
        let place = Brush::ALL.iter().position(|&brush| brush == self.brush)?;
        let is_on_board = self.part == Part::Board;
        match stroke.source.key {
            Key::Pad(PadButton::LeftBumper) if is_on_board => {
                return Some(Brush::ALL[previous(place, count)]);
            }
            Key::Pad(PadButton::RightBumper) if is_on_board => {
                return Some(Brush::ALL[next(place, count)]);
            }
            _ if !is_on_board && stroke.nav() == Some(Nav::Reset) => return Some(Brush::Eraser),
            _ => {}
        }
        let symbol = stroke.shortcut()?;
        match symbol.to_digit(10) {
            Some(digit) => Brush::ALL.get((digit as usize).checked_sub(1)?).copied(),
            None if is_on_board => None,
            None => Piece::from_letter(symbol).map(Brush::Piece),
        }
    }

    fn begin_stroke(&mut self, held: Held, brush: Brush) {
        let brush = self.draft.begin_stroke(self.painter.cursor, brush);
        self.painter.stroke = Some(Stroke { held, brush });
    }

    fn step_cursor(&mut self, arrow: HeldArrow) {
        let (x, y) = self.painter.cursor;
        let x = x.saturating_add_signed(arrow.across.into());
        let y = y.saturating_add_signed((-arrow.down).into());
        self.move_cursor((x.min(WIDTH - 1), y.min(self.rows - 1)));
    }

    fn move_cursor(&mut self, to: Cell) {
        if let Some(stroke) = self.painter.stroke {
            self.draft.paint_line(self.painter.cursor, to, stroke.brush);
        }
        self.painter.cursor = to;
    }
}
