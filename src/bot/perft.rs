//! Counts placement sequences, to check and time the generator.

use super::columns::Columns;
use super::placements::{Fall, Generator};
use crate::rules::board::Board;
use crate::rules::piece::Piece;

/// The number of ways to place `queue` in order: distinct cells, no hold, no half turns, rows cleared in between.
pub(crate) fn perft(board: &Board, queue: &[Piece]) -> u64 {
    count(
        &Columns::of(board),
        queue,
        &mut vec![Generator::default(); queue.len()],
    )
}

fn count(columns: &Columns, queue: &[Piece], generators: &mut [Generator]) -> u64 {
    let ([piece, later @ ..], [generator, deeper @ ..]) = (queue, generators) else {
        return 1;
    };
    let mut total = 0;
    generator.each(columns, *piece, Fall::Gentle, |placement| {
        let mut next = *columns;
        next.lock(placement);
        total += match later {
            [last] => u64::from(deeper[0].count(&next, *last)),
            _ => count(&next, later, deeper),
        };
    });
    total
}
