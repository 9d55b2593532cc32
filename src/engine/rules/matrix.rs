//! The shapes of the pieces, as square matrices in each of their four rotations.

const LARGEST_SIZE: usize = 5;

/// A square of cells. Row 0 is the lowest, and bit 0 the leftmost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Matrix {
    pub size: u8,
    pub rows: [u8; LARGEST_SIZE],
}

/// The outermost columns and rows of a matrix that have a filled cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatrixExtent {
    pub left: i8,
    pub right: i8,
    pub bottom: i8,
    pub top: i8,
}

// These functions loop with `while` because a `const fn` can't use `for`.
impl Matrix {
    const fn empty(size: usize) -> Matrix {
        Matrix {
            size: size as u8,
            rows: [0; LARGEST_SIZE],
        }
    }

    const fn drawn(rows_from_top: &[&str]) -> Matrix {
        let size = rows_from_top.len();
        let mut matrix = Matrix::empty(size);
        let mut cell = 0;
        while cell < size * size {
            let x = cell % size;
            let y = cell / size;
            if rows_from_top[size - 1 - y].as_bytes()[x] == b'#' {
                matrix.rows[y] |= 1 << x;
            }
            cell += 1;
        }
        matrix
    }

    /// The matrix after a clockwise quarter turn.
    const fn turned(self) -> Matrix {
        let size = self.size as usize;
        let mut turned = Matrix::empty(size);
        let mut cell = 0;
        while cell < size * size {
            let x = cell % size;
            let y = cell / size;
            if self.rows[y] & 1 << x != 0 {
                turned.rows[size - 1 - x] |= 1 << y;
            }
            cell += 1;
        }
        turned
    }

    /// The filled cells, row by row from the bottom.
    pub fn cells(self) -> impl Iterator<Item = (i8, i8)> + Clone {
        // Pack the rows into one integer, a byte each, so that the lowest set bit is always the next cell.
        let mut bytes = [0; 8];
        bytes[..LARGEST_SIZE].copy_from_slice(&self.rows);
        let mut bits = u64::from_le_bytes(bytes);
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let lowest = bits.trailing_zeros() as i8;
            bits &= bits - 1;
            Some((lowest % 8, lowest / 8))
        })
    }

    pub fn extent(self) -> MatrixExtent {
        let mut extent = MatrixExtent {
            left: i8::MAX,
            right: 0,
            bottom: i8::MAX,
            top: 0,
        };
        for (x, y) in self.cells() {
            extent.left = extent.left.min(x);
            extent.right = extent.right.max(x);
            extent.bottom = extent.bottom.min(y);
            extent.top = extent.top.max(y);
        }
        extent
    }
}

/// The tetrominoes in the order of `TETROMINOES`, then the pentominoes. Replays depend on this order.
const SHAPES: [&[&str]; 25] = [
    &["....", "####", "....", "...."],
    &["##", "##"],
    &[".#.", "###", "..."],
    &[".##", "##.", "..."],
    &["##.", ".##", "..."],
    &["#..", "###", "..."],
    &["..#", "###", "..."],
    &[".....", ".....", "#####", ".....", "....."],
    &["....", "#...", "####", "...."],
    &["....", "...#", "####", "...."],
    &["....", ".#..", "####", "...."],
    &["....", "..#.", "####", "...."],
    &["....", "##..", ".###", "...."],
    &["....", "..##", "###.", "...."],
    &["##.", "###", "..."],
    &[".##", "###", "..."],
    &["#.#", "###", "..."],
    &["#..", "###", ".#."],
    &["..#", "###", ".#."],
    &["#..", "###", "..#"],
    &["..#", "###", "#.."],
    &[".#.", ".#.", "###"],
    &["#..", "#..", "###"],
    &["#..", "##.", ".##"],
    &[".#.", "###", ".#."],
];

/// Each shape after 0 to 3 clockwise quarter turns.
pub(super) const MATRICES: [[Matrix; 4]; SHAPES.len()] = {
    let mut all = [[Matrix::empty(0); 4]; SHAPES.len()];
    let mut shape = 0;
    while shape < SHAPES.len() {
        let flat = Matrix::drawn(SHAPES[shape]);
        let right = flat.turned();
        let upside_down = right.turned();
        let left = upside_down.turned();
        all[shape] = [flat, right, upside_down, left];
        shape += 1;
    }
    all
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turn_is_clockwise() {
        let pointing_up = Matrix::drawn(&[".#.", "###", "..."]);
        let pointing_right = Matrix::drawn(&[".#.", ".##", ".#."]);
        let t = 2;
        assert_eq!(MATRICES[t][0], pointing_up);
        assert_eq!(MATRICES[t][1], pointing_right);
    }
}
