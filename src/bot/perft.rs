//! Counts placement sequences, to check and time the generator.

use super::columns::Columns;
use super::cpu::run_fastest;
use super::placements::{Fall, Generator};
use crate::rules::board::Board;
use crate::rules::piece::Piece;

/// Each way to place this many pieces starts one part of the count.
const PIECES_A_PART: usize = 2;

/// The number of ways to place `queue` in order: distinct cells, no hold, no half turns, rows cleared in between.
///
/// `report` is told how many parts of the count are done, and how many there are.
pub(crate) fn perft(board: &Board, queue: &[Piece], mut report: impl FnMut(usize, usize)) -> u64 {
    let (first_pieces, later_pieces) = queue.split_at(queue.len().min(PIECES_A_PART));
    let mut parts = vec![Columns::of(board)];
    for &piece in first_pieces {
        parts = stacks_after(&parts, piece);
    }
    let mut generators = vec![Generator::default(); later_pieces.len()];
    let mut total = 0;
    for (done, columns) in parts.iter().enumerate() {
        report(done, parts.len());
        total += count(columns, later_pieces, &mut generators);
    }
    total
}

fn stacks_after(stacks: &[Columns], piece: Piece) -> Vec<Columns> {
    let mut generator = Generator::default();
    let mut results = Vec::new();
    for columns in stacks {
        generator.for_each_placement(columns, piece, Fall::Gentle, |placement| {
            let mut next = *columns;
            next.lock(placement);
            results.push(next);
        });
    }
    results
}

/// There is one generator for each piece of the queue.
fn count(columns: &Columns, queue: &[Piece], generators: &mut [Generator]) -> u64 {
    run_fastest(
        #[inline(always)]
        || count_by_first_piece(columns, queue, generators),
    )
}

#[inline(always)]
fn count_by_first_piece(columns: &Columns, queue: &[Piece], generators: &mut [Generator]) -> u64 {
    let [piece, later_pieces @ ..] = queue else {
        return 1;
    };
    let (generator, later_generators) = generators.split_at_mut(1);
    let mut total = 0;
    generator[0].for_each_placement(
        columns,
        *piece,
        Fall::Gentle,
        #[inline(always)]
        |placement| {
            let mut next = *columns;
            next.lock(placement);
            if let [last] = later_pieces {
                // The last piece's placements are counted without being visited.
                total += u64::from(later_generators[0].count(&next, *last));
            } else {
                total += count(&next, later_pieces, later_generators);
            }
        },
    );
    total
}
