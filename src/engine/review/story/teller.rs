//! Finds the story of each lost round in turn, a slice at a time.
//!
//! The story is about the last position that has a rescue, and whose move the review also finds fault with. A small
//! slip gives way to a plain fault before it, and a plain fault to a worse one just before it.

use super::fault::Fault;
use super::rescue::{Progress, RescueSearch, LEAST_DEPTH, MOST_DEPTH};
use super::{LastStretch, Plot, Story, TurningPoint};
use crate::game::setup::Setup;
use crate::review::analyser::Analyser;
use crate::review::move_log::MoveLog;
use crate::review::round_log::LoggedRound;
use crate::review::verdict::{BLUNDER_LOSS, INACCURACY_LOSS, MISTAKE_LOSS};

/// A line that starts further back than this many moves is too long to be anyone's lesson.
const MOST_MOVES_BACK: usize = 14;
/// The figures of a round's end cover this many moves.
const STRETCH_MOVES: usize = 20;
/// Whoever loses with less than this in the well and on its way has left the game, and was not beaten.
const LEAST_LOSING_HEIGHT: u8 = 17;
/// From this height on, any move is made in a panic.
const DESPERATE_HEIGHT: u32 = 17;
/// A fault on a lower stack is to blame only if the garbage follows within a few moves.
const RISKY_HEIGHT: u32 = 9;
const FEW_MOVES: usize = 4;

pub(in crate::review) struct Storyteller {
    pub stories: Vec<Story>,
    /// The rounds that still need a story. The one being worked on is last.
    waiting: Vec<usize>,
    /// `None` between rounds.
    stage: Option<Stage>,
    /// The best turning point of this round so far.
    found: Option<Blame>,
}

struct Blame {
    point: Box<TurningPoint>,
    /// What the review says that the move gave away.
    loss: i32,
}

enum Stage {
    Rescuing(Box<RescueSearch>),
    /// The analyser is grading the move, by what the player could see.
    Judging(Box<TurningPoint>),
}

enum Next {
    Stage(Stage),
    /// The move at this index is done with.
    GoBackFrom(usize),
}

impl Storyteller {
    pub fn new(log: &MoveLog) -> Storyteller {
        let rounds = (0..log.rounds.len()).rev();
        Storyteller {
            stories: Vec::new(),
            waiting: rounds
                .filter(|&round| was_beaten_in(&log.rounds[round]))
                .collect(),
            stage: None,
            found: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn is_waiting_for(&self, round: u32) -> bool {
        self.waiting.contains(&(round as usize))
    }

    /// Copies the stories that another teller of the same game has finished. This one must not have begun.
    pub fn catch_up_with(&mut self, other: &Storyteller) {
        self.stories.clone_from(&other.stories);
        self.waiting.clone_from(&other.waiting);
    }

    /// Does a little of the work, and subtracts it from `nodes`. `setup` is the reviewed game's.
    pub fn step(&mut self, log: &MoveLog, setup: &Setup, analyser: &mut Analyser, nodes: &mut u32) {
        let Some(&round) = self.waiting.last() else {
            return;
        };
        let moves = &log.rounds[round].moves;
        let last_moves = |count| moves.end.saturating_sub(count).max(moves.start);
        let stretch = || LastStretch::from(log, last_moves(STRETCH_MOVES));
        let next = match self.stage.take() {
            None => Next::GoBackFrom(moves.end),
            Some(Stage::Rescuing(search)) => {
                *nodes = nodes.saturating_sub(RescueSearch::NODES_PER_PIECE);
                self.go_on_rescuing(search, log, setup, analyser)
            }
            Some(Stage::Judging(point)) if analyser.work(nodes) => {
                Next::Stage(Stage::Judging(point))
            }
            Some(Stage::Judging(point)) => {
                let index = point.index;
                let loss = analyser
                    .take_verdict()
                    .map_or(0, |verdict| verdict.loss.into());
                self.weigh(Blame { point, loss }, stretch());
                Next::GoBackFrom(index)
            }
        };
        match next {
            Next::Stage(stage) => self.stage = Some(stage),
            Next::GoBackFrom(index)
                if index > last_moves(MOST_MOVES_BACK) && !self.is_settled_at(index) =>
            {
                let search = RescueSearch::new(log, setup, index - 1, LEAST_DEPTH);
                self.stage = Some(Stage::Rescuing(Box::new(search)));
            }
            Next::GoBackFrom(_) => self.finish_round(round, stretch()),
        }
    }

    fn go_on_rescuing(
        &self,
        mut search: Box<RescueSearch>,
        log: &MoveLog,
        setup: &Setup,
        analyser: &mut Analyser,
    ) -> Next {
        let index = search.index;
        let point = match search.play_a_piece() {
            Progress::GoesOn => return Next::Stage(Stage::Rescuing(search)),
            Progress::Survived(rescue) => TurningPoint::at(log, index, *rescue),
            Progress::Failed => None,
        };
        match point {
            Some(point) if was_in_danger(&point) && (self.found.is_none() || is_plain(&point)) => {
                let logged = &log.moves[index];
                analyser.start(
                    logged.knowledge,
                    &log.board_before(index),
                    Some(logged.player_move),
                );
                Next::Stage(Stage::Judging(Box::new(point)))
            }
            _ if search.depth < MOST_DEPTH => {
                let deeper = RescueSearch::new(log, setup, index, search.depth + 1);
                Next::Stage(Stage::Rescuing(Box::new(deeper)))
            }
            _ => Next::GoBackFrom(index),
        }
    }

    /// Keeps a turning point if it explains the loss better than the one found so far.
    fn weigh(&mut self, blame: Blame, stretch: LastStretch) {
        let is_to_blame = if stretch.is_overwhelming() {
            is_plain(&blame.point) && blame.loss >= BLUNDER_LOSS
        } else {
            blame.loss >= least_loss(&blame.point)
        };
        let is_better = match &self.found {
            Some(later) if is_plain(&later.point) => blame.loss > later.loss,
            _ => true,
        };
        if is_to_blame && is_better {
            self.found = Some(blame);
        }
    }

    /// Whether no move before `index` could take the blame from the one that has it.
    fn is_settled_at(&self, index: usize) -> bool {
        let found = self.found.as_ref();
        found.is_some_and(|blame| is_plain(&blame.point) && index + FEW_MOVES <= blame.point.index)
    }

    fn finish_round(&mut self, round: usize, stretch: LastStretch) {
        let plot = self.found.take().map(|blame| Plot::Turned(blame.point));
        if let Some(plot) = plot.or(stretch.plot()) {
            let round = round as u32;
            self.stories.push(Story { round, plot });
        }
        self.waiting.pop();
    }
}

fn was_beaten_in(round: &LoggedRound) -> bool {
    let Some(well) = round.wells.first() else {
        return false;
    };
    let ending = well.at(u32::MAX);
    let was_full = ending.height.saturating_add(ending.pending) >= LEAST_LOSING_HEIGHT;
    round.is_lost && was_full && !round.moves.is_empty()
}

/// Whether the move came close enough to the end to have caused it.
fn was_in_danger(point: &TurningPoint) -> bool {
    if is_small(point.fault) && point.moves_left > 2 * FEW_MOVES {
        return false;
    }
    point.height >= RISKY_HEIGHT || point.hit.is_some_and(|hit| hit.moves_later <= FEW_MOVES)
}

fn is_small(fault: Fault) -> bool {
    matches!(
        fault,
        Fault::MissedClear | Fault::BuriedGarbage | Fault::BuiltATower
    )
}

/// Whether a turning point explains the loss by itself.
fn is_plain(point: &TurningPoint) -> bool {
    !is_small(point.fault) && point.height < DESPERATE_HEIGHT
}

/// The loss that the review must find in a move for it to be blamed. With less, the rescue was only luckier.
fn least_loss(point: &TurningPoint) -> i32 {
    match point.fault {
        // Greed is a bet, and each of its moves looks sound until the garbage shows.
        Fault::StackedOn => 0,
        Fault::MissedCancel { .. } | Fault::BlockedWell => INACCURACY_LOSS,
        _ => MISTAKE_LOSS,
    }
}
