//! A small phone that shows how a touch scheme is played.

use crate::geometry::Rect;
use crate::settings::TouchScheme;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::theme;
use crate::view::names;
use crate::view::well::{draw_piece, draw_stack, draw_well, Look, WellGrid};
use engine::game::button::Button;
use engine::rules::board::Board;
use engine::rules::piece::{Location, Piece};

const MARGIN: f32 = 10.0;
const WIDEST_PHONE: f32 = 220.0;

// These lengths are shares of the phone's width.
const PHONE_HEIGHT: f32 = 1.75;
const CORNER_RADIUS: f32 = 0.12;
const RIM: f32 = 0.025;
const SCREEN_PADDING: f32 = 0.07;
const CONTROLS_HEIGHT: f32 = 0.46;
const CLUSTER_GAP: f32 = 0.04;
const BUTTON_MARGIN: f32 = 0.012;
const BUTTON_RADIUS: f32 = 0.04;
const ICON_SIZE: f32 = 0.13;
const FINGERTIP_RADIUS: f32 = 0.07;
/// From the fingertip to the arrows around it.
const ARROW_DISTANCE: f32 = 0.2;

const ROWS: usize = 13;
const STACK: [&str; 3] = ["L.......OO", "L...SS.ZOO", "LL.SSJ.ZZI"];
const FALLING: Location = Location {
    piece: Piece::T,
    facing: 0,
    x: 3,
    y: 7,
};

/// Each thumb has two rows of two buttons.
const MOVING: [Button; 4] = [
    Button::Left,
    Button::Right,
    Button::HalfTurn,
    Button::SoftDrop,
];
const ROTATING: [Button; 4] = [Button::Ccw, Button::Cw, Button::Hold, Button::HardDrop];

pub(crate) fn draw(canvas: &mut Canvas, area: Rect, scheme: TouchScheme, is_left_handed: bool) {
    let room = area.inset(MARGIN, MARGIN);
    let widest = room.w.min(WIDEST_PHONE);
    let width = widest.min(room.h / PHONE_HEIGHT);
    let phone = room
        .centered(width, width * PHONE_HEIGHT)
        .snapped(canvas.pixels);
    let rim = canvas.pixels.round(RIM * width);
    let radius = CORNER_RADIUS * width;
    canvas.rounded(phone, radius, theme::FRAME);
    canvas.rounded(phone.inset(rim, rim), radius - rim, theme::BACKGROUND);

    let mut screen = phone.inset(SCREEN_PADDING * width, SCREEN_PADDING * width);
    let controls = screen.cut_bottom(CONTROLS_HEIGHT * width);
    let grid = WellGrid::fitted(canvas.pixels, screen, ROWS);
    let board = Board::from_text(&STACK).unwrap_or_default();
    draw_well(canvas, grid, theme::RAISED);
    draw_stack(canvas, grid, &board, &|_, y| (y as f32, Look::Locked));
    draw_piece(canvas, grid, FALLING, Look::Active);
    match scheme {
        TouchScheme::Gestures => draw_fingertip(canvas, controls, width),
        TouchScheme::Buttons => draw_buttons(canvas, controls, width, is_left_handed),
    }
}

fn draw_fingertip(canvas: &mut Canvas, area: Rect, width: f32) {
    let distance = ARROW_DISTANCE * width;
    let radius = FINGERTIP_RADIUS * width;
    let tip = area.moved(0.0, -radius);
    canvas.dot(tip.center(), 1.6 * radius, theme::ACCENT.faded(0.25));
    canvas.dot(tip.center(), radius, theme::ACCENT);
    let arrows = [
        (Icon::Left, tip.moved(-distance, 0.0)),
        (Icon::Right, tip.moved(distance, 0.0)),
        (Icon::Down, tip.moved(0.0, distance)),
    ];
    for (icon, place) in arrows {
        canvas.icon(icon, place, ICON_SIZE * width, theme::BRIGHT);
    }
}

fn draw_buttons(canvas: &mut Canvas, area: Rect, width: f32, is_left_handed: bool) {
    let thumbs = if is_left_handed {
        [ROTATING, MOVING]
    } else {
        [MOVING, ROTATING]
    };
    let gap = CLUSTER_GAP * width;
    let margin = BUTTON_MARGIN * width;
    for (side, buttons) in thumbs.into_iter().enumerate() {
        let cluster = area.grid_cell(2, 1, side).inset(gap / 2.0, gap / 2.0);
        for (index, button) in buttons.into_iter().enumerate() {
            let plate = cluster.grid_cell(2, 2, index).inset(margin, margin);
            canvas.rounded(plate, BUTTON_RADIUS * width, theme::RAISED);
            canvas.icon(names::icon(button), plate, ICON_SIZE * width, theme::BRIGHT);
        }
    }
}
