//! The test well on screen, with buttons for a finger or the mouse and a line that says what to do.

use super::test_well::TestWell;
use crate::context::Context;
use crate::geometry::{Pixels, Rect};
use crate::input::InputDevice;
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::names;
use crate::view::well::{draw_piece, draw_stack, draw_well, Look, WellGrid};
use engine::game::button::Button;
use engine::rules::board::WIDTH;

const PADDING: f32 = 6.0;
const HINT_HEIGHT: f32 = 24.0;
const HINT_SIZE: f32 = 13.0;
/// The room around the well for its frame.
const WELL_MARGIN: f32 = 6.0;
const FEWEST_ROWS: usize = 8;
const MOST_ROWS: usize = 19;

/// A row of buttons under the well takes this share of the card's height, up to a limit.
const BUTTON_ROW_SHARE: f32 = 0.18;
const BUTTON_SIDE: f32 = 56.0;
const BUTTON_MARGIN: f32 = 2.0;
const BUTTON_RADIUS: f32 = 10.0;
const BUTTON_ICON_SIZE: f32 = 22.0;

/// The buttons' order when they are in two rows under the well.
const BUTTONS_UNDER: [Button; 6] = [
    Button::Ccw,
    Button::HardDrop,
    Button::Cw,
    Button::Left,
    Button::SoftDrop,
    Button::Right,
];
/// Their order when they are in a column on each side of the well, from the top down.
const BUTTONS_BESIDE: [Button; 6] = [
    Button::Ccw,
    Button::SoftDrop,
    Button::Left,
    Button::Cw,
    Button::HardDrop,
    Button::Right,
];

pub(super) struct TestWellCard {
    hint: Rect,
    well: Rect,
    /// How many rows of the well there is room for.
    pub rows: usize,
    pub buttons: [(Button, Rect); 6],
}

impl TestWellCard {
    pub fn new(area: Rect, pixels: Pixels) -> TestWellCard {
        let mut inside = area.inset(PADDING, PADDING);
        let hint = inside.cut_top(HINT_HEIGHT);
        let buttons = if area.h > area.w {
            let row_height = (area.h * BUTTON_ROW_SHARE).min(BUTTON_SIDE);
            let under = inside.cut_bottom(2.0 * row_height);
            std::array::from_fn(|index| (BUTTONS_UNDER[index], under.grid_cell(3, 2, index)))
        } else {
            let sides = [inside.cut_left(BUTTON_SIDE), inside.cut_right(BUTTON_SIDE)];
            std::array::from_fn(|index| {
                let place = sides[index / 3].grid_cell(1, 3, index % 3);
                (BUTTONS_BESIDE[index], place)
            })
        };
        let well = inside.inset(WELL_MARGIN, WELL_MARGIN);
        let cell = pixels.cell(well.w / WIDTH as f32);
        TestWellCard {
            hint,
            well,
            rows: ((well.h / cell) as usize).clamp(FEWEST_ROWS, MOST_ROWS),
            buttons,
        }
    }

    pub fn draw(&self, context: &Context, canvas: &mut Canvas, well: &TestWell) {
        let hint = if !well.has_keys {
            Text::HoldToTry
        } else if context.devices.last_used == InputDevice::Pad {
            Text::StartStopsTrying
        } else {
            Text::EscStopsTrying
        };
        let (hint_color, frame_color) = if well.has_keys {
            (theme::ACCENT, theme::ACCENT)
        } else {
            (theme::QUIET, theme::FRAME)
        };
        let hint_pen = pen(HINT_SIZE, hint_color).centered();
        canvas.text(canvas.say(hint), self.hint, hint_pen);

        let game = well.game();
        let grid = WellGrid::fitted(canvas.pixels, self.well, self.rows);
        draw_well(canvas, grid, frame_color);
        canvas.within(grid.area, |canvas| {
            let grid = grid.scrolled_to(well.floor);
            draw_stack(canvas, grid, game.board(), &|_, y| (y as f32, Look::Locked));
            if let Some(piece) = game.active() {
                if canvas.style.ghost > 0.0 {
                    draw_piece(canvas, grid, game.board().landing(piece), Look::Ghost);
                }
                draw_piece(canvas, grid, piece, Look::Active);
            }
        });
        for (button, area) in self.buttons {
            draw_button(canvas, area, button, game.held_buttons().has(button));
        }
    }
}

fn draw_button(canvas: &mut Canvas, area: Rect, button: Button, is_down: bool) {
    let (fill, ink) = if is_down {
        (theme::FRAME, theme::WHITE)
    } else {
        (theme::PANEL, theme::QUIET)
    };
    let plate = area.inset(BUTTON_MARGIN, BUTTON_MARGIN);
    canvas.rounded(plate, BUTTON_RADIUS, fill);
    canvas.icon(names::icon(button), area, BUTTON_ICON_SIZE, ink);
}
