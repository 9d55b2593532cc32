//! The searches behind one verdict or hint, in slices.
//!
//! The played move gets a search of its own, so it is never marked down for falling out of a beam.

use super::aim::Aim;
use super::comparison::{Comparison, INACCURACY};
use super::course::{Course, Plan};
use super::record::{Sight, SEEN_PIECES};
use super::surface::Surface;
use super::verdict::Verdict;
use crate::bot::position::Position;
use crate::bot::routes::{reachable, Dexterity, Pose, RouteStep};
use crate::bot::search::{Limits, Search, LOST};
use crate::bot::shape::Placement;
use crate::game::ruleset::{Micros, MS};
use crate::rules::board::Board;
use crate::rules::rotation::Rotation;

const LIMITS: Limits = Limits {
    width: 256,
    depth: SEEN_PIECES,
    guesses: 0,
};
/// The pace at which a suggested placement must be within reach.
const PRESS_TIME: Micros = 100 * MS;
/// What finding the reachable placements counts as.
const OPENING_NODES: u32 = 1_500;
const TALL_STACK: u32 = 13;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    Any,
    /// Only placements that cover nothing, when the best so far covers something.
    Clean,
    Played,
    /// The played move again, for longer, before it is called a fault.
    Appeal,
    /// The clean placements, for longer, before a played hole is let off.
    Rebuttal,
    Done,
}

impl Pass {
    fn nodes(self) -> u32 {
        match self {
            Pass::Any => 12_000,
            Pass::Clean => 8_000,
            Pass::Played => 4_000,
            Pass::Appeal => 12_000,
            Pass::Rebuttal => 24_000,
            Pass::Done => 0,
        }
    }
}

struct Case {
    sight: Sight,
    position: Position,
    before: Surface,
    /// The reachable placements that make no hole.
    clean: Vec<Placement>,
    placement: Option<Placement>,
    pass: Pass,
    better: Option<Course>,
    played: Option<Course>,
}

pub(super) struct Judge {
    pub aim: Aim,
    search: Search,
    case: Option<Case>,
}

impl Judge {
    pub fn new(aim: Aim) -> Judge {
        Judge {
            aim,
            search: Search::new(aim.weights(), LIMITS),
            case: None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.case.is_some()
    }

    /// Takes up a position, with the placement to grade if there is one. Returns the work that took, in nodes.
    pub fn open(&mut self, sight: Sight, board: &Board, placement: Option<Placement>) -> u32 {
        let position = sight.position(board);
        let before = Surface::of(position.stack.columns);
        let hands = Dexterity {
            step: PRESS_TIME,
            row: sight.row.map(Micros::from),
            ..Dexterity::unhurried(RouteStep::TAPS)
        };
        let start = Pose::appearing(board, Rotation::Srs, sight.queue[0]);
        let start = start.map(|pose| pose.after(board, hands.step, hands.row));
        let mut options = start.map_or_else(Vec::new, |pose| {
            reachable(board, pose, position.swap(), hands)
        });

        // The search knows no finish line. Where the score counts, the soonest finish isn't the best.
        let finishes = |&option: &Placement| {
            Course::of(&sight, &position, Plan::new(option, &[]), 0)
                .is_some_and(|course| course.finishes)
        };
        if !self.aim.values_big_clears() && sight.to_finish <= 4 && options.iter().any(finishes) {
            options.retain(finishes);
        }
        self.search.start(&position, Some(&options));
        options.retain(|&option| before.after(option).holes_since(&before) == 0);
        let (pass, clean) = (Pass::Any, options);
        self.case = Some(Case {
            sight,
            position,
            before,
            clean,
            placement,
            pass,
            better: None,
            played: None,
        });
        OPENING_NODES
    }

    /// Spends from `nodes`. Returns whether the case needs more.
    pub fn work(&mut self, nodes: &mut u32) -> bool {
        let Judge {
            aim,
            search,
            case: Some(case),
        } = self
        else {
            return false;
        };
        while case.pass != Pass::Done && *nodes > 0 {
            // Tall stacks are the slowest to judge. In full, they would put a messy game's review over a second.
            let share = if case.before.height() >= TALL_STACK {
                3
            } else {
                1
            };
            let (from, goal) = (search.nodes(), case.pass.nodes() / share);
            let has_more = search.think_until(from.saturating_add(*nodes).min(goal));
            *nodes = nodes.saturating_sub(search.nodes() - from);
            if !has_more || search.nodes() >= goal {
                case.end_pass(*aim, search);
            }
        }
        case.pass != Pass::Done
    }

    /// The best line, once the work is done.
    pub fn best(&self) -> Option<&Course> {
        self.case
            .as_ref()
            .filter(|case| case.pass == Pass::Done)?
            .better
            .as_ref()
    }

    /// Closes a case whose work is done.
    pub fn verdict(&mut self) -> Option<Verdict> {
        let case = self.case.take_if(|case| case.pass == Pass::Done)?;
        let played = case.played.as_ref().or(case.better.as_ref())?;
        let other = case.better.as_ref().unwrap_or(played);
        Some(Verdict::of(Comparison {
            aim: self.aim,
            before: &case.before,
            played,
            other,
        }))
    }
}

impl Case {
    fn end_pass(&mut self, aim: Aim, search: &mut Search) {
        let course = |first, later: &[Placement], score| {
            Course::of(&self.sight, &self.position, Plan::new(first, later), score)
        };
        let found = search
            .best_line()
            .and_then(|line| course(line.placements[0], &line.placements[1..], line.score));
        let gap = |ours: &Option<Course>, theirs: &Option<Course>| {
            ours.as_ref()
                .zip(theirs.as_ref())
                .map_or(0, |(played, other)| {
                    Comparison {
                        aim,
                        before: &self.before,
                        played,
                        other,
                    }
                    .loss()
                })
        };
        match self.pass {
            Pass::Any => self.better = found,
            Pass::Clean | Pass::Rebuttal if found.is_some() && gap(&found, &self.better) == 0 => {
                self.better = found
            }
            Pass::Played | Pass::Appeal => {
                self.played = found.or_else(|| course(self.placement?, &[], LOST))
            }
            Pass::Clean | Pass::Rebuttal | Pass::Done => {}
        }
        let best = self.better.as_ref();
        let covers = |course: &Course| course.first().covered > 0;
        let to_grade = self
            .placement
            .filter(|&played| best.is_none_or(|best| best.plan.first() != played));
        self.pass = match (self.pass, to_grade) {
            (Pass::Any, _) if best.is_some_and(covers) && !self.clean.is_empty() => {
                search.start(&self.position, Some(&self.clean));
                Pass::Clean
            }
            (Pass::Any | Pass::Clean, Some(played)) => {
                search.start(&self.position, Some(&[played]));
                Pass::Played
            }
            (Pass::Played, _) if gap(&self.played, &self.better) >= INACCURACY => Pass::Appeal,
            (Pass::Played, _)
                if self.played.as_ref().is_some_and(covers) && !self.clean.is_empty() =>
            {
                search.start(&self.position, Some(&self.clean));
                Pass::Rebuttal
            }
            _ => Pass::Done,
        };
    }
}
