//! Counts placement sequences, to check and time the generator.

use super::columns::Columns;
use super::placements::{Fall, Generator};
use crate::rules::board::Board;
use crate::rules::piece::Piece;

/// The number of ways to place `queue` in order: distinct cells, no hold, no half turns, rows cleared in between.
pub(crate) fn perft(board: &Board, queue: &[Piece]) -> u64 {
    let mut generators = vec![Generator::default(); queue.len()];
    count(&Columns::of(board), queue, &mut generators)
}

/// There is one generator for each piece of the queue.
fn count(columns: &Columns, queue: &[Piece], generators: &mut [Generator]) -> u64 {
    let [piece, later_pieces @ ..] = queue else {
        return 1;
    };
    let (generator, later_generators) = generators.split_at_mut(1);
    let mut total = 0;
    generator[0].for_each_placement(columns, *piece, Fall::Gentle, |placement| {
        let mut next = *columns;
        next.lock(placement);
        if let [last] = later_pieces {
            // The last piece's placements are counted without being visited.
            total += u64::from(later_generators[0].count(&next, *last));
        } else {
            total += count(&next, later_pieces, later_generators);
        }
    });
    total
}
