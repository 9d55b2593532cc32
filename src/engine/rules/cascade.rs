//! Cascade's gravity: after a clear, loose parts of pieces fall.

use super::board::{Board, CellBits, EMPTY, HEIGHT, LINKED_RIGHT, LINKED_UP, WIDTH};

/// The blocks that nothing holds up, as one bit mask for each row.
pub fn loose_blocks(board: &Board) -> [u16; HEIGHT] {
    let supported = supported_blocks(board);
    std::array::from_fn(|y| board.rows()[y] & !supported[y])
}

/// Lowers every loose block by one row. Returns whether any moved.
pub fn fall_one_row(board: &mut Board) -> bool {
    let loose = loose_blocks(board);
    for (y, &row) in loose.iter().enumerate() {
        if row == 0 {
            continue;
        }
        for x in 0..WIDTH {
            if row & (1 << x) != 0 {
                board.set_cell(x, y - 1, board.cell(x, y));
                board.set_cell(x, y, EMPTY);
            }
        }
    }
    loose != [0; HEIGHT]
}

/// Finds the blocks that can't fall. A block is supported if it is on the floor, rests on a supported block or is
/// linked to one.
fn supported_blocks(board: &Board) -> [u16; HEIGHT] {
    let rows = board.rows();
    let height = board.height();
    let mut supported = [0; HEIGHT];
    supported[0] = rows[0];
    loop {
        let before = supported;
        for y in 1..height {
            let resting = rows[y] & supported[y - 1];
            let above = supported.get(y + 1).copied().unwrap_or(0);
            let hanging = above & blocks_with_link(board, y, LINKED_UP);
            let linked_right = blocks_with_link(board, y, LINKED_RIGHT);
            supported[y] = spread_sideways(supported[y] | resting | hanging, linked_right);
        }
        if supported == before {
            return supported;
        }
    }
}

fn blocks_with_link(board: &Board, y: usize, link: CellBits) -> u16 {
    let mut blocks = 0;
    for x in 0..WIDTH {
        if board.cell(x, y) & link != 0 {
            blocks |= 1 << x;
        }
    }
    blocks
}

/// Adds to `blocks` every block in the same row that is linked to one of them.
fn spread_sideways(mut blocks: u16, linked_right: u16) -> u16 {
    for _ in 1..WIDTH {
        let on_the_right = (blocks & linked_right) << 1;
        let on_the_left = (blocks >> 1) & linked_right;
        blocks |= on_the_right | on_the_left;
    }
    blocks
}

#[cfg(test)]
mod tests {
    use super::*;

    fn settled(rows: &[&str]) -> Vec<String> {
        let mut board = Board::from_text(rows).unwrap();
        while fall_one_row(&mut board) {}
        board.to_text()
    }

    #[test]
    fn a_part_hangs_from_its_supported_block() {
        let rows = ["LLL.......", "L.G.......", "..G......."];
        assert_eq!(settled(&rows), rows);
    }

    #[test]
    fn interlocked_parts_fall_together() {
        let pair = ["PPP.......", "PTT.......", "PPP......."];
        assert_eq!(settled(&[pair[0], pair[1], pair[2], ".........."]), pair);
    }

    #[test]
    fn garbage_links_sideways_only() {
        assert_eq!(
            settled(&["GGG.......", "G.G.......", "G........."]),
            ["GGG.......", "G.........", "G.G......."]
        );
    }
}
