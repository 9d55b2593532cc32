//! Cascade's gravity: after a clear, loose parts of pieces fall.

use super::board::{Board, HEIGHT, LINKED_RIGHT, LINKED_UP, WIDTH};

/// The blocks that nothing holds up, as one bit mask for each row.
pub(crate) fn loose_blocks(board: &Board) -> [u16; HEIGHT] {
    let rows = board.rows();
    let links = |y: usize, flag| {
        (0..WIDTH).fold(0u16, |mask, x| {
            mask | u16::from(board.cell(x, y) & flag != 0) << x
        })
    };
    let height = board.height();
    let mut held = [0; HEIGHT];
    held[0] = rows[0];
    // Support spreads up through contact, and sideways and down through links, until nothing changes.
    loop {
        let before = held;
        for y in 1..height {
            let hanging = held
                .get(y + 1)
                .map_or(0, |above| above & links(y, LINKED_UP));
            let right = links(y, LINKED_RIGHT);
            held[y] |= rows[y] & held[y - 1] | hanging;
            for _ in 1..WIDTH {
                held[y] |= (held[y] & right) << 1 | held[y] >> 1 & right;
            }
        }
        if held == before {
            return std::array::from_fn(|y| rows[y] & !held[y]);
        }
    }
}

/// Lowers every loose block by one row. Returns whether any moved.
pub(crate) fn fall_one_row(board: &mut Board) -> bool {
    let loose = loose_blocks(board);
    for (y, row) in loose.into_iter().enumerate() {
        for x in (0..WIDTH).filter(|x| row >> x & 1 == 1) {
            board.set_cell(x, y - 1, board.cell(x, y));
            board.set_cell(x, y, 0);
        }
    }
    loose != [0; HEIGHT]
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
