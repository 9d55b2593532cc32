//! The window's icon: a T over its slot. `assets/web/icon.svg` is the same picture.

use macroquad::miniquad::conf::Icon;

type Rgba = [u8; 4];

const BACKGROUND: Rgba = [24, 26, 44, 255];
const PURPLE: Rgba = [170, 100, 230, 255];
const CYAN: Rgba = [80, 210, 230, 255];
const ORANGE: Rgba = [240, 150, 60, 255];

/// From the top row down.
const CELLS: [[Rgba; 3]; 3] = [
    [PURPLE, PURPLE, PURPLE],
    [BACKGROUND, PURPLE, BACKGROUND],
    [CYAN, BACKGROUND, ORANGE],
];

pub fn window_icon() -> Icon {
    Icon {
        small: square_picture(),
        medium: square_picture(),
        big: square_picture(),
    }
}

/// The picture at the size that fills `BYTES`.
fn square_picture<const BYTES: usize>() -> [u8; BYTES] {
    let mut bytes = [0; BYTES];
    let (pixels, _) = bytes.as_chunks_mut();
    let side = pixels.len().isqrt();
    for y in 0..side {
        for x in 0..side {
            pixels[y * side + x] = match (cell_at(y, side), cell_at(x, side)) {
                (Some(row), Some(column)) => CELLS[row][column],
                _ => BACKGROUND,
            };
        }
    }
    bytes
}

/// The row or column that a pixel is in. `None` in the margins and in the gaps between cells.
fn cell_at(pixel: usize, side: usize) -> Option<usize> {
    let margin = side / 8;
    let cell_size = side / 4;
    let gap = side.div_ceil(32);
    let offset = pixel.checked_sub(margin)?;
    let cell = offset / cell_size;
    let in_gap = offset % cell_size >= cell_size - gap;
    if in_gap || cell >= CELLS.len() {
        return None;
    }
    Some(cell)
}
