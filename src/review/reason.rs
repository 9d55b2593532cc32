//! Why one placement is worse than another, read off the two lines of play.

use super::aim::Aim;
use super::comparison::Comparison;
use super::course::{Course, Stage};

/// From this height on, a row more is a risk.
pub(super) const HIGH_STACK: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    TopsOut,
    DelaysFinish,
    BlocksWell,
    CoversHole,
    /// The better move makes a hole too, but one that is part of a plan.
    LeavesWorseHole,
    MissesPerfectClear,
    /// With its lines, 1-3.
    MissesTSpin(u8),
    MissesQuad,
    MissesDig,
    BuriesHole,
    StacksTooHigh,
    LetsGarbageIn,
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
    FitsQueueWorse,
}

impl Reason {
    /// Harm that is on the board at once. The rest is a matter of plans, where good players differ.
    pub(super) fn is_plain_harm(self) -> bool {
        use Reason::*;
        matches!(
            self,
            TopsOut | BlocksWell | CoversHole | LeavesWorseHole | BuriesHole | StacksTooHigh
        ) || matches!(self, MissesPerfectClear | MissesTSpin(_) | MissesQuad)
    }

    /// The first that is true of the two lines, gravest first.
    pub(super) fn between(comparison: Comparison) -> Reason {
        let Comparison {
            aim,
            before,
            played,
            other: better,
        } = comparison;
        let (ours, theirs) = (played.first(), better.first());
        let (left, instead) = (&ours.surface, &theirs.surface);
        let less = |of: fn(&Stage) -> u32| played.total(of) < better.total(of);
        let (big, clear) = (aim.values_big_clears(), theirs.step.clear);
        let covers = comparison.covers_more();
        let blocks =
            |well| left.is_roofed_since(before, well) && !instead.is_roofed_since(before, well);
        let fewer_perfects = big && less(|stage| stage.step.clear.perfect.into());
        let fewer_quads = big && less(|stage| (stage.step.clear.lines == 4).into());
        let earns_less = less(|stage| stage.step.clear.attack());
        let lesser_spin = big && earns_less && played.best_spin() < better.best_spin();
        let holes_in_the_end = |course: &Course| {
            course
                .stages
                .last()
                .map_or(0, |stage| stage.surface.holes())
        };
        let forces = played.total(|stage| stage.covered) > ours.covered
            && better.total(|stage| stage.covered) == 0
            && holes_in_the_end(played) > holes_in_the_end(better)
            && !big;
        let checks = [
            (played.is_lost() && !better.is_lost(), Reason::TopsOut),
            (
                covers && before.well().is_some_and(blocks),
                Reason::BlocksWell,
            ),
            (covers && ours.covered > theirs.covered, Reason::CoversHole),
            (covers, Reason::LeavesWorseHole),
            (
                !big && better.finishes
                    && (!played.finishes || played.stages.len() > better.stages.len()),
                Reason::DelaysFinish,
            ),
            (fewer_perfects && clear.perfect, Reason::MissesPerfectClear),
            (
                lesser_spin && theirs.spin_lines() > played.best_spin(),
                Reason::MissesTSpin(clear.lines),
            ),
            (
                fewer_quads && earns_less && clear.lines == 4,
                Reason::MissesQuad,
            ),
            (fewer_perfects, Reason::MissesPerfectClearSetup),
            (
                ours.dug < theirs.dug && less(|stage| stage.dug),
                Reason::MissesDig,
            ),
            (
                left.cover() > before.cover().max(instead.cover())
                    && ours.covered == 0
                    && ours.step.clear.lines == 0,
                Reason::BuriesHole,
            ),
            (
                left.height() >= HIGH_STACK
                    && left.height() > instead.height().max(before.height()),
                Reason::StacksTooHigh,
            ),
            (ours.pending > theirs.pending, Reason::LetsGarbageIn),
            (forces, Reason::ForcesHole),
            (
                big && ours.step.clear.lines > 0
                    && !ours.back_to_back
                    && theirs.back_to_back
                    && clear.lines == 0,
                Reason::BreaksBackToBack,
            ),
            (lesser_spin, Reason::MissesTSpinSetup),
            (fewer_quads && earns_less, Reason::MissesQuadSetup),
            (less(|stage| stage.dug), Reason::DigsSlower),
            (
                left.pits() > instead.pits().max(big.into()),
                Reason::NeedsAnI,
            ),
            (left.roughness() > instead.roughness() + 1, Reason::Rougher),
            (aim == Aim::Attack && earns_less, Reason::AttacksLess),
            (
                aim == Aim::Score && less(|stage| stage.step.clear.points()),
                Reason::ScoresLess,
            ),
            (left.height() > instead.height(), Reason::Higher),
        ];
        checks
            .into_iter()
            .find(|&(holds, _)| holds)
            .map_or(Reason::FitsQueueWorse, |(_, reason)| reason)
    }
}
