//! Perft, as in chess engines: counts every sequence of placements, to check and time the placement generator.

use super::columns::Columns;
use super::cpu::run_fastest;
use super::placements::{Fall, Generator};
use crate::rules::board::Board;
use crate::rules::piece::Piece;

/// The count is split into parts, one for each way to place the first this many pieces.
const PIECES_PER_PART: usize = 2;
/// Progress is reported after counting the placements of this many final pieces, which takes under a millisecond.
const PIECES_BETWEEN_REPORTS: usize = 3;

/// The progress of a count. With a long queue one part can take years, so only `sequences` visibly changes.
#[derive(Clone, Copy, Debug)]
pub struct PerftProgress {
    pub parts_done: usize,
    pub parts: usize,
    pub sequences: u64,
}

/// Counts the ways to place `queue` in order, without hold or half turns. Placements differ if their cells differ, and
/// full rows clear between pieces.
pub fn perft(board: &Board, queue: &[Piece], mut report: impl FnMut(PerftProgress)) -> u64 {
    let (first_pieces, later_pieces) = queue.split_at(queue.len().min(PIECES_PER_PART));
    let mut parts = vec![Columns::of(board)];
    for &piece in first_pieces {
        parts = stacks_after(&parts, piece);
    }
    let mut generators = vec![Generator::default(); PIECES_BETWEEN_REPORTS];
    let mut sequences = 0;
    for (parts_done, columns) in parts.iter().enumerate() {
        for_each_batch(columns, later_pieces, &mut |stack, last_pieces| {
            sequences += count(stack, last_pieces, &mut generators);
            report(PerftProgress {
                parts_done,
                parts: parts.len(),
                sequences,
            });
        });
    }
    sequences
}

/// Places all but the last few pieces of the queue in every way, and calls `visit` with each resulting stack and those
/// last pieces.
fn for_each_batch(columns: &Columns, queue: &[Piece], visit: &mut dyn FnMut(&Columns, &[Piece])) {
    if queue.len() <= PIECES_BETWEEN_REPORTS {
        return visit(columns, queue);
    }
    for next in stacks_after(&[*columns], queue[0]) {
        for_each_batch(&next, &queue[1..], visit);
    }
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

/// Counts the sequences. `generators` must hold one generator for each piece of the queue.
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
