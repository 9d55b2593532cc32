//! What the player did at a turning point that the rescue did not.

use super::rescue::Rescue;
use super::Hit;
use crate::bot::columns::Columns;
use crate::bot::shape::Placement;
use crate::review::hindsight::{self, Payoff};
use crate::review::move_log::{LoggedMove, MoveLog};
use crate::review::surface::Surface;

/// A chance to cancel counts only if it is worth this many rows more than the player cancelled.
const LEAST_ROWS_CANCELLED: u32 = 3;
/// A clear or a cancel counts as there for the taking if it is within this many pieces.
const PIECES_AT_HAND: usize = 2;
const GREEDY_HEIGHT: u32 = 11;
const GREEDY_MOVES: usize = 3;
/// Pieces appear over these columns.
const SPAWN_COLUMNS: std::ops::RangeInclusive<i8> = 3..=6;
/// A piece that reaches this row in those columns is in the way of the next.
const TOWER_ROW: i8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    BlockedWell,
    CoveredHole,
    /// The rescue cancels this many rows, and the player fewer.
    MissedCancel {
        rows: u32,
    },
    /// The player went on building beside a well, where the rescue clears lines.
    StackedOn,
    /// The player passed up a clear that the rescue makes, with no such plan.
    MissedClear,
    /// The player put a roof on a T-slot with no time to use it.
    BuiltASpin,
    BuriedGarbage,
    BuiltATower,
}

impl Fault {
    /// What the move at `index` did wrong, if anything. The rescue starts from the same position.
    pub(super) fn of(
        log: &MoveLog,
        index: usize,
        hit: Option<Hit>,
        rescue: &Rescue,
    ) -> Option<Fault> {
        let round = &log.round_of(index).moves;
        let played = &log.moves[index..round.end];
        let columns = Columns::of(&log.board_before(index));
        let player_move = played[0].player_move;
        let saving_step = rescue.moves[0].step;
        let saving_move = Placement::at(saving_step.location, saving_step.clear.spin);
        // A combo doesn't count here, since digging out of trouble makes one too.
        let has_paid_off =
            hindsight::payoff_of(played, columns).is_some_and(|payoff| payoff != Payoff::Combo);
        if saving_move == player_move || has_paid_off {
            return None;
        }
        let before = Surface::of(columns);
        let after = before.after(player_move);
        let saved = before.after(saving_move);

        let makes_holes = after.holes_since(&before) > saved.holes_since(&before);
        let until_the_hit = hit.map_or(played, |hit| &played[..=hit.moves_later]);
        if makes_holes && hindsight::holes_last(until_the_hit, columns) {
            return Some(kind_of_hole(&before, &after));
        }
        let clears_nothing = played[0].clear.lines == 0;
        if let Some(rows) = missed_cancel(played, rescue) {
            Some(Fault::MissedCancel { rows })
        } else if clears_nothing && clears_sooner(rescue, played) {
            if is_greedy(&log.moves[round.start..index], &after) {
                Some(Fault::StackedOn)
            } else {
                Some(Fault::MissedClear)
            }
        } else if clears_nothing && after.cover() > before.cover().max(saved.cover()) {
            Some(Fault::BuriedGarbage)
        } else if is_in_the_way(player_move) && !is_in_the_way(saving_move) {
            Some(Fault::BuiltATower)
        } else {
            None
        }
    }
}

/// Whether the player has built on for several moves beside a well, on a stack that was already high.
fn is_greedy(earlier: &[LoggedMove], after: &Surface) -> bool {
    let only_builds = |logged: &&LoggedMove| logged.clear.lines == 0 && logged.garbage_after == 0;
    let moves_built = earlier.iter().rev().take_while(only_builds).count();
    after.well().is_some() && after.height() >= GREEDY_HEIGHT && moves_built >= GREEDY_MOVES
}

fn kind_of_hole(before: &Surface, after: &Surface) -> Fault {
    if before
        .well()
        .is_some_and(|well| after.has_new_hole_in(well, before))
    {
        Fault::BlockedWell
    } else if after.has_spin_roof_since(before) {
        Fault::BuiltASpin
    } else {
        Fault::CoveredHole
    }
}

/// The rows that the rescue cancels at once, if the player could see them coming and cancelled far fewer.
fn missed_cancel(played: &[LoggedMove], rescue: &Rescue) -> Option<u32> {
    let at_hand = rescue.moves.iter().take(PIECES_AT_HAND);
    let rows: u32 = at_hand.map(|each| each.cancelled).sum();
    let at_hand = played.iter().take(PIECES_AT_HAND);
    let own_rows: u32 = at_hand.map(|logged| u32::from(logged.cancelled)).sum();
    let rows_in_sight = u32::from(played[0].knowledge.pending_rows());
    (rows.min(rows_in_sight) >= own_rows + LEAST_ROWS_CANCELLED).then_some(rows)
}

fn clears_sooner(rescue: &Rescue, played: &[LoggedMove]) -> bool {
    let at_hand = rescue.moves.iter().take(PIECES_AT_HAND);
    let lines: u8 = at_hand.map(|each| each.step.clear.lines).sum();
    let at_hand = played.iter().take(PIECES_AT_HAND);
    lines > at_hand.map(|logged| logged.clear.lines).sum()
}

fn is_in_the_way(placement: Placement) -> bool {
    let mut cells = placement.location().cells();
    cells.any(|(x, y)| SPAWN_COLUMNS.contains(&x) && y >= TOWER_ROW)
}
