//! Explaining why one placement is worse than another, by comparing the lines of play that follow them.

use super::comparison::Comparison;
use super::gain::{Gain, Measure};
use super::hindsight::Payoff;
use crate::game::mode_columns::Aim;

/// From this height on, adding another row is a risk.
const HIGH_STACK: u32 = 14;
/// Up to this height a stack has room to attack, and above it digging comes first.
const LOW_STACK: u32 = 10;
/// Cancelling a single row more is no reason to choose a line.
const LEAST_ROWS_CANCELLED: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    TopsOut,
    DelaysFinish,
    BlocksWell,
    CoversHole,
    /// The better move makes a hole too, but one that is part of a plan.
    LeavesWorseHole,
    MissesPerfectClear,
    /// The missed T-spin would have cleared this many lines, from 1 to 3.
    MissesTSpin(u8),
    MissesQuad,
    MissesDig,
    BuriesHole,
    StacksTooHigh,
    MissesCancel,
    /// A surge was charged, and spending it would have cancelled the garbage.
    KeepsSurge,
    SpendsSurge,
    /// A small clear cancels garbage that the stack had room to take.
    CancelsNeedlessly,
    /// It goes on building an attack on a high stack, where the better line digs.
    AttacksTooHigh,
    /// It digs with a small clear on a low stack, where the better line attacks.
    DigsTooSoon,
    ForcesHole,
    BreaksBackToBack,
    MissesPerfectClearSetup,
    MissesTSpinSetup,
    MissesQuadSetup,
    DigsSlower,
    NeedsAnI,
    Rougher,
    Higher,
    ScoresLess,
    AttacksLess,
}

impl Reason {
    /// Whether the harm shows on the board at once. The other reasons are about plans, on which good players can
    /// disagree.
    pub(super) fn is_plain_harm(self) -> bool {
        matches!(
            self,
            Reason::TopsOut
                | Reason::BlocksWell
                | Reason::CoversHole
                | Reason::LeavesWorseHole
                | Reason::BuriesHole
                | Reason::StacksTooHigh
                | Reason::MissesCancel
                | Reason::KeepsSurge
                | Reason::MissesPerfectClear
                | Reason::MissesTSpin(_)
                | Reason::MissesQuad
        )
    }

    /// Whether `payoff` is good enough to excuse this fault.
    pub(super) fn is_made_up_for_by(self, payoff: Payoff) -> bool {
        match (self, payoff) {
            (Reason::DelaysFinish, _) => false,
            (reason, Payoff::SpoiltSpin) => {
                matches!(
                    reason,
                    Reason::CoversHole | Reason::LeavesWorseHole | Reason::BlocksWell
                )
            }
            (_, Payoff::PerfectClear) => true,
            (Reason::MissesPerfectClear, _) => false,
            (Reason::MissesTSpin(_) | Reason::MissesQuad, Payoff::OtherSpin) => false,
            (Reason::MissesTSpin(missed), Payoff::TSpin(made)) => made >= missed,
            (Reason::MissesQuad | Reason::BlocksWell, Payoff::TSpin(made)) => made >= 2,
            _ => true,
        }
    }

    /// The most serious reason that shows in the first moves, or in the lines' clears.
    pub(super) fn of(comparison: Comparison) -> Option<Reason> {
        top_out(comparison)
            .or_else(|| needless_hole(comparison))
            .or_else(|| late_finish(comparison))
            .or_else(|| missed_cancel(comparison))
            .or_else(|| missed_big_clear(comparison))
            .or_else(|| wrong_priority(comparison))
            .or_else(|| trouble_ahead(comparison))
            .or_else(|| missed_setup(comparison))
            .or_else(|| small_difference(comparison))
    }

    /// The reason for a move that is worse only by what it leads to.
    pub(super) fn behind(gain: Gain) -> Reason {
        match gain.measure {
            Measure::Attack => Reason::AttacksLess,
            Measure::Points => Reason::ScoresLess,
            Measure::Quads => Reason::MissesQuadSetup,
            Measure::Dug => Reason::DigsSlower,
            Measure::HolesLeft => Reason::ForcesHole,
            _ => Reason::Higher,
        }
    }
}

fn missed_cancel(comparison: Comparison) -> Option<Reason> {
    let other = comparison.other_line;
    if other.cancelled() < comparison.player_line.cancelled() + LEAST_ROWS_CANCELLED {
        return None;
    }
    let mut steps = other.steps.iter();
    if steps.any(|step| step.spends_surge && step.cancelled > 0) {
        Some(Reason::KeepsSurge)
    } else {
        Some(Reason::MissesCancel)
    }
}

/// Checks whether the move defends when it could attack, or attacks when it must defend.
fn wrong_priority(comparison: Comparison) -> Option<Reason> {
    if comparison.aim != Aim::Attack {
        return None;
    }
    let player = comparison.player_line;
    let other = comparison.other_line;
    let clear = player.first().step.clear;
    if comparison.before.height() > LOW_STACK {
        let digs_less = player.garbage_cleared() + 1 < other.garbage_cleared();
        let attacks_as_much = player.attack() >= other.attack();
        let only_builds = clear.lines == 0;
        return (only_builds && digs_less && attacks_as_much).then_some(Reason::AttacksTooHigh);
    }

    let is_small_clear = clear.lines > 0 && !clear.is_difficult();
    if !is_small_clear || other.first().step.clear.lines > 0 {
        return None;
    }
    let attacks_less = player.attack() < other.attack();
    if player.first().spends_surge {
        Some(Reason::SpendsSurge)
    } else if attacks_less && comparison.pending_rows > 0 && player.first().attack > 0 {
        Some(Reason::CancelsNeedlessly)
    } else if attacks_less && player.first().garbage_cleared > 0 {
        Some(Reason::DigsTooSoon)
    } else {
        None
    }
}

fn top_out(comparison: Comparison) -> Option<Reason> {
    if comparison.player_line.tops_out() && !comparison.other_line.tops_out() {
        return Some(Reason::TopsOut);
    }
    None
}

fn needless_hole(comparison: Comparison) -> Option<Reason> {
    if !comparison.makes_more_needless_holes() {
        return None;
    }
    let before = comparison.before;
    let player = comparison.player_line.first();
    let other = comparison.other_line.first();
    let blocks_well = before.well().is_some_and(|well| {
        player.surface.has_new_hole_in(well, before) && !other.surface.has_new_hole_in(well, before)
    });
    if blocks_well {
        Some(Reason::BlocksWell)
    } else if player.new_holes > other.new_holes {
        Some(Reason::CoversHole)
    } else {
        Some(Reason::LeavesWorseHole)
    }
}

fn late_finish(comparison: Comparison) -> Option<Reason> {
    let player = comparison.player_line;
    let other = comparison.other_line;
    let is_race = !comparison.aim.values_big_clears();
    let takes_longer = !player.finishes || player.steps.len() > other.steps.len();
    if is_race && other.finishes && takes_longer {
        return Some(Reason::DelaysFinish);
    }
    None
}

/// Checks whether the player missed a big clear that the other move makes at once, or a perfect clear anywhere in the
/// other line.
fn missed_big_clear(comparison: Comparison) -> Option<Reason> {
    if !comparison.aim.values_big_clears() {
        return None;
    }
    let player = comparison.player_line;
    let other = comparison.other_line;
    let missed = other.first().step.clear;
    let has_fewer_perfect_clears =
        comparison.aim.values_spins() && player.perfect_clears() < other.perfect_clears();
    let attacks_less = player.attack() < other.attack();

    if has_fewer_perfect_clears && missed.perfect {
        Some(Reason::MissesPerfectClear)
    } else if attacks_less && player.best_t_spin_lines() < other.first().t_spin_lines() {
        Some(Reason::MissesTSpin(missed.lines))
    } else if attacks_less && player.quads() < other.quads() && missed.lines == 4 {
        Some(Reason::MissesQuad)
    } else if has_fewer_perfect_clears {
        Some(Reason::MissesPerfectClearSetup)
    } else {
        None
    }
}

/// Checks whether the move leaves more to dig, or less room.
fn trouble_ahead(comparison: Comparison) -> Option<Reason> {
    let before = comparison.before;
    let player = comparison.player_line.first();
    let other = comparison.other_line.first();

    let misses_dig = player.rows_dug < other.rows_dug && digs_slower(comparison);
    let only_stacks = player.new_holes == 0 && player.step.clear.lines == 0;
    let cover = player.surface.cover();
    let adds_cover = cover > before.cover() && cover > other.surface.cover();
    let height = player.surface.height();
    let adds_height = height > before.height() && height > other.surface.height();

    if misses_dig {
        Some(Reason::MissesDig)
    } else if only_stacks && adds_cover {
        Some(Reason::BuriesHole)
    } else if adds_height && height >= HIGH_STACK {
        Some(Reason::StacksTooHigh)
    } else if forces_a_later_hole(comparison) {
        Some(Reason::ForcesHole)
    } else {
        None
    }
}

fn digs_slower(comparison: Comparison) -> bool {
    comparison.player_line.rows_dug() < comparison.other_line.rows_dug()
}

/// Whether the move forces a hole later in its line. It never applies where T-spins count, because that hole may be a
/// T-slot.
fn forces_a_later_hole(comparison: Comparison) -> bool {
    let player = comparison.player_line;
    let other = comparison.other_line;
    let makes_a_hole_later = player.new_holes() > player.first().new_holes;
    let ends_with_more_holes = player.last().surface.holes() > other.last().surface.holes();
    !comparison.aim.values_spins()
        && makes_a_hole_later
        && other.new_holes() == 0
        && ends_with_more_holes
}

/// Checks whether the other line builds better towards a big clear.
fn missed_setup(comparison: Comparison) -> Option<Reason> {
    if !comparison.aim.values_big_clears() {
        return None;
    }
    let player = comparison.player_line;
    let other = comparison.other_line;
    let player_ends_chain =
        player.first().step.clear.lines > 0 && player.first().difficult_streak == 0;
    let other_keeps_chain =
        other.first().step.clear.lines == 0 && other.first().difficult_streak > 0;
    let attacks_less = player.attack() < other.attack();

    if comparison.aim.values_spins() && player_ends_chain && other_keeps_chain {
        Some(Reason::BreaksBackToBack)
    } else if attacks_less && player.best_t_spin_lines() < other.best_t_spin_lines() {
        Some(Reason::MissesTSpinSetup)
    } else if attacks_less && player.quads() < other.quads() {
        Some(Reason::MissesQuadSetup)
    } else {
        None
    }
}

fn small_difference(comparison: Comparison) -> Option<Reason> {
    let aim = comparison.aim;
    let player = comparison.player_line;
    let other = comparison.other_line;
    let player_stack = &player.first().surface;
    let other_stack = &other.first().surface;
    // Where big clears count, one pit is wanted as the well for quads.
    let wanted_pits = if aim.values_big_clears() { 1 } else { 0 };

    if digs_slower(comparison) {
        Some(Reason::DigsSlower)
    } else if player_stack.pits() > other_stack.pits().max(wanted_pits) {
        Some(Reason::NeedsAnI)
    } else if player_stack.roughness() > other_stack.roughness() + 1 {
        Some(Reason::Rougher)
    } else {
        None
    }
}
