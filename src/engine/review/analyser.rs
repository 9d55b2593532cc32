//! Runs the searches for one grade or hint, a slice at a time.
//!
//! The player's move gets a search of its own, so it is never marked down just because it fell out of the beam.

use super::comparison::Comparison;
use super::knowledge::PlayerKnowledge;
use super::line::{PlacementSequence, SimulatedLine};
use super::one_preview::placements_in_reach;
use super::perfect::PerfectClears;
use super::route::PRESS_TIME;
use super::searcher::Searcher;
use super::surface::Surface;
use super::verdict::{Verdict, INACCURACY_LOSS};
use crate::bot::position::Position;
use crate::bot::routes::{reachable, Dexterity, Pose};
use crate::bot::search::LOST;
use crate::bot::shape::Placement;
use crate::game::mode_columns::Aim;
use crate::rules::board::Board;

/// The most rows that one piece clears.
const MOST_ROWS_PER_CLEAR: u8 = 4;
/// A stack this tall counts as tall. These are the slowest to judge, and searching them in full would make a messy
/// game's review take over a second.
const TALL_STACK: u32 = 13;
/// The node limits are divided by this for a tall stack.
const TALL_STACK_SAVING: u32 = 3;

/// One search of a position. The passes differ in which first moves they allow, and `Analysis::next_pass` decides their
/// order.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SearchPass {
    AllMoves,
    /// Searches only moves that make no hole. It runs if the best move so far makes one.
    CleanMoves,
    PlayerMove,
    /// Continues the search of the player's move, to be sure before calling it a fault.
    PlayerMoveDeeper,
    /// Searches the moves that make no hole for longer, to be sure before excusing the player's hole.
    CleanMovesDeeper,
    Done,
}

impl SearchPass {
    /// The search's count of nodes at which the pass ends.
    fn node_limit(self) -> u32 {
        match self {
            SearchPass::AllMoves => 12_000,
            SearchPass::CleanMoves => 8_000,
            SearchPass::PlayerMove => 4_000,
            SearchPass::PlayerMoveDeeper => 12_000,
            SearchPass::CleanMovesDeeper => 24_000,
            SearchPass::Done => 0,
        }
    }
}

/// Analyses one position after another, with the same search memory.
pub(super) struct Analyser {
    pub aim: Aim,
    search: Searcher,
    perfect_clears: PerfectClears,
    analysis: Option<Analysis>,
}

impl Analyser {
    /// The cost of `start`, in nodes.
    pub const START_NODES: u32 = 1_500;

    pub fn new(aim: Aim) -> Analyser {
        Analyser {
            aim,
            search: Searcher::new(aim),
            perfect_clears: PerfectClears::new(),
            analysis: None,
        }
    }

    /// Whether a position is being analysed, which is from `start` until the verdict is taken.
    pub fn has_position(&self) -> bool {
        self.analysis.is_some()
    }

    /// Starts analysing a position. `player_move` is the move to grade, or `None` for a hint.
    pub fn start(
        &mut self,
        knowledge: PlayerKnowledge,
        board: &Board,
        player_move: Option<Placement>,
    ) {
        let moves = reachable_moves(&knowledge, board);
        self.start_among(moves, knowledge, board, player_move);
    }

    /// Like `start`, for a piece that can make only these moves.
    pub fn start_among(
        &mut self,
        mut moves: Vec<Placement>,
        knowledge: PlayerKnowledge,
        board: &Board,
        player_move: Option<Placement>,
    ) {
        let position = knowledge.position_to_search(board);
        // The search doesn't know the goal, so in a race it is given only the moves that finish, if any do.
        // When playing for score, finishing later may earn more.
        if !self.aim.values_big_clears() && knowledge.rows_to_finish <= MOST_ROWS_PER_CLEAR {
            let finishes = |&placement: &Placement| {
                let placements = PlacementSequence::single(placement);
                SimulatedLine::play(&knowledge, &position, placements)
                    .is_some_and(|line| line.finishes)
            };
            if moves.iter().any(finishes) {
                moves.retain(finishes);
            }
        }
        self.search.set_position(&knowledge, board);
        self.search.start(&position, &moves);
        let perfect_clear = self.perfect_clear(&knowledge, &position, &moves, player_move);

        let before = Surface::of(position.stack.columns);
        let mut clean_moves = moves;
        clean_moves.retain(|&placement| before.after(placement).holes_since(&before) == 0);
        let mut analysis = Analysis {
            aim: self.aim,
            knowledge,
            position,
            before,
            clean_moves,
            player_move,
            pass: SearchPass::AllMoves,
            best_line: None,
            player_line: None,
            missed_perfect_clear: None,
        };
        if let Some(line) = perfect_clear {
            analysis.keep_perfect_clear(line);
        }
        self.analysis = Some(analysis);
    }

    /// Finds a line that ends in a perfect clear. It prefers one that starts with the player's move, and otherwise
    /// takes one that starts with any of `moves`.
    fn perfect_clear(
        &mut self,
        knowledge: &PlayerKnowledge,
        position: &Position,
        moves: &[Placement],
        player_move: Option<Placement>,
    ) -> Option<SimulatedLine> {
        // Garbage would rise into the rows to be cleared.
        if !self.aim.values_spins() || knowledge.pending_rows() > 0 {
            return None;
        }
        let any_line = self.perfect_clears.line(knowledge, position, None)?;
        let players_line = player_move
            .and_then(|first| self.perfect_clears.line(knowledge, position, Some(first)));
        let is_in_reach = moves.contains(&any_line.placements.first());
        players_line.or(is_in_reach.then_some(any_line))
    }

    /// Searches, and subtracts the work done from `nodes`. Returns whether there is more to do.
    pub fn work(&mut self, nodes: &mut u32) -> bool {
        let Some(analysis) = &mut self.analysis else {
            return false;
        };
        while !analysis.is_done() && *nodes > 0 {
            let limit = if self.search.is_exhaustive() {
                u32::MAX
            } else {
                analysis.node_limit()
            };
            let count_before = self.search.nodes();
            let slice_end = count_before.saturating_add(*nodes).min(limit);
            let has_more = self.search.think_until(slice_end);
            *nodes = nodes.saturating_sub(self.search.nodes() - count_before);
            if !has_more || self.search.nodes() >= limit {
                analysis.keep_result(&self.search);
                analysis.start_next_pass(&mut self.search);
            }
        }
        !analysis.is_done()
    }

    /// The best line, or `None` until the work is done.
    pub fn best_line(&self) -> Option<&SimulatedLine> {
        match &self.analysis {
            Some(analysis) if analysis.is_done() => analysis.best_line.as_ref(),
            _ => None,
        }
    }

    /// Once the work is done, returns the verdict and forgets the position.
    pub fn take_verdict(&mut self) -> Option<Verdict> {
        let analysis = self.analysis.take_if(|analysis| analysis.is_done())?;
        analysis.verdict()
    }
}

/// The placements that a newly spawned piece, or the one from hold, can reach at this gravity.
fn reachable_moves(knowledge: &PlayerKnowledge, board: &Board) -> Vec<Placement> {
    let piece = knowledge.queue()[0];
    let steering = knowledge.steering();
    if !steering.rotation.is_srs() {
        return placements_in_reach(board, piece, steering);
    }
    match steering.spawning(board, piece) {
        Some(appeared) => moves_from(appeared, knowledge, board, &knowledge.position(board)),
        None => Vec::new(),
    }
}

/// The placements that a piece at `pose`, or the one from hold, can reach at this gravity.
pub(super) fn moves_from(
    pose: Pose,
    knowledge: &PlayerKnowledge,
    board: &Board,
    position: &Position,
) -> Vec<Placement> {
    let row_time = knowledge.row_time();
    let dexterity = Dexterity {
        keys: position.rules.taps(),
        rotation: position.rules.rotation,
        press_time: PRESS_TIME,
        row_time,
    };
    let at_first_press = pose.after(board, PRESS_TIME, row_time);
    reachable(
        board,
        at_first_press,
        position.swap(),
        position.spawn(),
        dexterity,
    )
}

/// One position, and what the passes so far have found.
struct Analysis {
    aim: Aim,
    knowledge: PlayerKnowledge,
    position: Position,
    before: Surface,
    /// The reachable placements that make no hole.
    clean_moves: Vec<Placement>,
    /// The move to grade, or `None` for a hint.
    player_move: Option<Placement>,
    pass: SearchPass,
    best_line: Option<SimulatedLine>,
    /// The best line that starts with the player's move. It isn't searched for if `best_line` already starts with that
    /// move.
    player_line: Option<SimulatedLine>,
    /// A perfect clear that was available, and that the player's move gave up.
    missed_perfect_clear: Option<SimulatedLine>,
}

impl Analysis {
    fn is_done(&self) -> bool {
        self.pass == SearchPass::Done
    }

    fn node_limit(&self) -> u32 {
        if self.before.height() >= TALL_STACK {
            self.pass.node_limit() / TALL_STACK_SAVING
        } else {
            self.pass.node_limit()
        }
    }

    /// Nothing is better than a sure perfect clear, so a hint or a move that leads to one needs no search.
    fn keep_perfect_clear(&mut self, line: SimulatedLine) {
        let first_move = line.placements.first();
        if self.player_move.unwrap_or(first_move) == first_move {
            self.best_line = Some(line);
            self.pass = SearchPass::Done;
        } else {
            self.missed_perfect_clear = Some(line);
        }
    }

    /// Keeps the line that the pass found.
    fn keep_result(&mut self, search: &Searcher) {
        let found = search.best_line().and_then(|line| {
            self.simulate(PlacementSequence::from_slice(&line.placements), line.score)
        });
        match self.pass {
            SearchPass::AllMoves => self.best_line = found,
            SearchPass::CleanMoves | SearchPass::CleanMovesDeeper => {
                // Prefer a line without a hole unless it is worse.
                if let Some(clean_line) = found {
                    if self.loss_of(&clean_line) == 0 {
                        self.best_line = Some(clean_line);
                    }
                }
            }
            SearchPass::PlayerMove | SearchPass::PlayerMoveDeeper => {
                self.player_line = found.or_else(|| self.player_move_as_top_out());
            }
            SearchPass::Done => {}
        }
    }

    fn start_next_pass(&mut self, search: &mut Searcher) {
        self.pass = self.next_pass();
        match self.pass {
            SearchPass::CleanMoves | SearchPass::CleanMovesDeeper => {
                search.start(&self.position, &self.clean_moves);
            }
            SearchPass::PlayerMove => {
                search.start(&self.position, self.player_move.as_slice());
            }
            // The deeper search of the player's move carries on from the first.
            SearchPass::AllMoves | SearchPass::PlayerMoveDeeper | SearchPass::Done => {}
        }
    }

    fn next_pass(&self) -> SearchPass {
        match self.pass {
            SearchPass::AllMoves if self.makes_avoidable_hole(self.best_line.as_ref()) => {
                SearchPass::CleanMoves
            }
            SearchPass::AllMoves | SearchPass::CleanMoves if self.player_move_needs_a_search() => {
                SearchPass::PlayerMove
            }
            SearchPass::PlayerMove if self.player_move_looks_faulty() => {
                SearchPass::PlayerMoveDeeper
            }
            SearchPass::PlayerMove if self.makes_avoidable_hole(self.player_line.as_ref()) => {
                SearchPass::CleanMovesDeeper
            }
            _ => SearchPass::Done,
        }
    }

    fn makes_avoidable_hole(&self, line: Option<&SimulatedLine>) -> bool {
        line.is_some_and(SimulatedLine::starts_with_a_hole) && !self.clean_moves.is_empty()
    }

    fn player_move_needs_a_search(&self) -> bool {
        let best_move = self.best_line.as_ref().map(|line| line.placements.first());
        self.player_move.is_some() && self.player_move != best_move
    }

    fn player_move_looks_faulty(&self) -> bool {
        self.player_line
            .as_ref()
            .is_some_and(|line| self.loss_of(line) >= INACCURACY_LOSS)
    }

    /// The player's move as a line that tops out. It is used when the search finds no way to continue from that move.
    fn player_move_as_top_out(&self) -> Option<SimulatedLine> {
        self.simulate(PlacementSequence::single(self.player_move?), LOST)
    }

    fn simulate(&self, placements: PlacementSequence, score: i32) -> Option<SimulatedLine> {
        let line = SimulatedLine::play(&self.knowledge, &self.position, placements)?;
        Some(SimulatedLine { score, ..line })
    }

    /// How much worse `line` is than the best so far.
    fn loss_of(&self, line: &SimulatedLine) -> i32 {
        self.against_the_best(line).loss()
    }

    /// Compares `line` with the best line. If there is none, it is compared with itself and so loses nothing.
    fn against_the_best<'a>(&'a self, line: &'a SimulatedLine) -> Comparison<'a> {
        Comparison {
            aim: self.aim,
            before: &self.before,
            pending_rows: self.knowledge.pending_rows(),
            player_line: line,
            other_line: self.best_line.as_ref().unwrap_or(line),
        }
    }

    /// The verdict, or `None` if no line was found at all.
    fn verdict(&self) -> Option<Verdict> {
        let player_line = self.player_line.as_ref().or(self.best_line.as_ref())?;
        let verdict = Verdict::of(self.against_the_best(player_line));
        match &self.missed_perfect_clear {
            Some(line) => Some(verdict.missing_perfect_clear(line)),
            None => Some(verdict),
        }
    }
}
