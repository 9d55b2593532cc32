//! Turns a node into scored candidates for the next layer.

use super::estimate::Estimator;
use super::layer::{Candidate, NodeState, SearchLayer, LOST};
use crate::bot::cpu::run_fastest;
use crate::bot::dig::CoverCosts;
use crate::bot::evaluation::StackContext;
use crate::bot::move_rules::MoveRules;
use crate::bot::placements::{Fall, Generator};
use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::bot::weights::Weights;
use crate::rules::piece::Piece;

/// A placement is evaluated in full only if its estimate is within this margin of the best estimate for the same piece.
const MARGIN: i32 = 105;
/// The margin is this much wider when digging, where estimates are less accurate.
const DIGGING_SLACK: i32 = 30;
/// The estimate given to a placement that can't be estimated, so that it is always evaluated in full.
const ALWAYS_VALUED: i32 = i32::MAX;
/// A node is the work of evaluating one placement in full. This many estimates cost about the same.
const ESTIMATES_PER_NODE: u32 = 5;

/// The position that candidates are played from.
pub(super) struct Parent<'a> {
    pub state: &'a NodeState,
    /// The parent's index among the nodes of its layer.
    pub index: u16,
    pub rules: MoveRules,
}

pub(super) struct Expander {
    fall: Fall,
    generator: Generator,
    /// Scratch space for one piece's placements, each with its estimate.
    estimates: Vec<(Placement, i32)>,
}

impl Expander {
    pub fn new() -> Expander {
        Expander {
            fall: Fall::Gentle,
            generator: Generator::default(),
            estimates: Vec::with_capacity(256),
        }
    }

    /// Takes on the gravity and the rotation system of a new search.
    pub fn prepare_for(&mut self, position: &Position) {
        self.fall = position.fall;
        self.generator.set_rotation(position.rules.rotation);
    }

    /// Adds candidates to `layer` for its piece and for `reserve`. The first move gets every placement, and later moves
    /// only those with a good estimate. Returns the work done, in nodes.
    pub fn expand(
        &mut self,
        weights: &Weights,
        layer: &mut SearchLayer,
        parent: &Parent,
        reserve: Option<Piece>,
    ) -> u32 {
        run_fastest(
            #[inline(always)]
            || self.offer_likely_placements(weights, layer, parent, reserve),
        )
    }

    #[inline(always)]
    fn offer_likely_placements(
        &mut self,
        weights: &Weights,
        layer: &mut SearchLayer,
        parent: &Parent,
        reserve: Option<Piece>,
    ) -> u32 {
        let estimator = Estimator::new(&parent.state.stack.columns, weights);
        self.generator.spawn = parent.rules.spawn(parent.state.stack.combo > 0);
        let is_first_move = layer.parent.is_none();
        let other_piece = reserve.filter(|&reserve| reserve != layer.piece);
        let mut nodes = 0;
        for piece in [Some(layer.piece), other_piece] {
            let Some(piece) = piece else {
                continue;
            };
            let mut best = self.estimate_placements(&estimator, parent, piece);
            if weights.dig.is_some() {
                best = self.charge_for_cover(parent) - DIGGING_SLACK;
                nodes += self.estimates.len() as u32 / ESTIMATES_PER_NODE;
            }
            nodes += self.estimates.len() as u32 / ESTIMATES_PER_NODE;
            let least = if is_first_move {
                i32::MIN
            } else {
                best - MARGIN
            };
            for &(placement, estimate) in &self.estimates {
                if estimate >= least {
                    value_and_offer(weights, layer, parent, placement);
                    nodes += 1;
                }
            }
        }
        nodes
    }

    /// Lowers the estimates of the placements that lie over the garbage's next holes, and returns the new best.
    #[inline(never)]
    fn charge_for_cover(&mut self, parent: &Parent) -> i32 {
        let costs = CoverCosts::of(&parent.state.stack);
        let mut best = LOST;
        for (placement, estimate) in &mut self.estimates {
            if *estimate != ALWAYS_VALUED {
                *estimate += costs.for_placement(*placement);
                best = best.max(*estimate);
            }
        }
        best
    }

    /// Fills `estimates`, and returns the best of them.
    #[inline(always)]
    fn estimate_placements(&mut self, estimator: &Estimator, parent: &Parent, piece: Piece) -> i32 {
        let mut best = LOST;
        self.estimates.clear();
        self.generator.for_each_placement(
            &parent.state.stack.columns,
            piece,
            self.fall,
            #[inline(always)]
            |placement| {
                let estimate = estimator.estimate(placement);
                best = best.max(estimate.unwrap_or(LOST));
                self.estimates
                    .push((placement, estimate.unwrap_or(ALWAYS_VALUED)));
            },
        );
        best
    }
}

/// Evaluates a placement in full, and offers it to the layer. It must be for the layer's piece or the parent's reserve.
#[inline(never)]
pub(super) fn value_and_offer(
    weights: &Weights,
    layer: &mut SearchLayer,
    parent: &Parent,
    placement: Placement,
) {
    run_fastest(
        #[inline(always)]
        || {
            let candidate = valued(weights, layer, parent, placement);
            layer.offer(candidate);
        },
    );
}

#[inline(always)]
fn valued(
    weights: &Weights,
    layer: &SearchLayer,
    parent: &Parent,
    placement: Placement,
) -> Candidate {
    let before = parent.state;
    let mut stack = before.stack;
    let clear = stack.play(placement);
    let from_reserve = placement.piece.kind() != layer.piece.kind();
    let context = StackContext {
        reserve: if from_reserve {
            Some(layer.piece)
        } else {
            before.reserve
        },
        back_to_back: stack.back_to_back(),
        surge_streak: stack.surge_streak(),
        combo: stack.combo,
        t_wait: layer.t_wait,
        i_wait: layer.i_wait,
    };
    let mut score = before.earned;
    if parent.rules.is_block_out(&stack) || parent.rules.is_lock_out(placement, clear) {
        score += LOST;
    }
    score += weights
        .rewards
        .for_placement(&before.stack, placement, clear, &stack);
    score += weights.rewards.pending * i32::from(stack.pending);
    score += match &weights.dig {
        Some(dig) => dig.value(&stack, context.reserve),
        None => weights.value(&stack.columns, context),
    };
    Candidate::new(score, parent.index, from_reserve, placement)
}
