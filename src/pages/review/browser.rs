//! Where the player is in a review: the list, the move on show, and what they have tried and seen.

use super::exhibit::{Exhibit, Subject};
use super::round_view::RoundView;
use crate::context::{Context, Work};
use crate::language::Text;
use crate::navigation::{DrillKind, GameSource};
use crate::sound::Sound;
use engine::bot::shape::Placement;
use engine::game::mode::Mode;
use engine::game::mode_columns::Aim;
use engine::learn::mistakes::Mistake;
use engine::replay::Replay;
use engine::review::advice::Attempt;
use engine::review::finesse_groups::FinesseGroup;
use engine::review::round_log::LoggedRound;
use engine::review::story::TurningPoint;
use engine::review::verdict::Grade;
use engine::review::{Moment, Review};
use engine::rules::piece::Location;

const KEY_MOMENTS: usize = 5;
/// Key moments are pitched at the accuracy of this many of the latest games.
const GAMES_FOR_LEVEL: usize = 20;
/// The finesse drill takes this many of the costliest places.
const PLACES_TO_DRILL: usize = 8;
/// Nothing else needs the frame while a review runs, so it takes more of it than a bot does.
const SHARE_OF_THINKING: f64 = 5.0;
const NODES_PER_SLICE: u32 = 1000;

/// What Previous and Next step through.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoveList {
    /// This one holds rounds, and not moves.
    Rounds,
    Slowest,
    KeyMoments,
    AllMoves,
    /// The worst move of each group of finesse faults.
    FinesseFaults,
}

pub(super) struct ReviewBrowser {
    pub review: Review,
    /// A friend's blunders are not the player's to learn from.
    is_own_game: bool,
    pub is_graded: bool,
    /// The player's accuracy in their latest games of this mode, if any are graded.
    usual_accuracy: Option<u32>,
    /// Only a game that is played for attack has rounds to show.
    pub round_view: Option<RoundView>,
    rounds: Vec<usize>,
    /// The other lists hold the indices of their moves.
    slowest: Vec<usize>,
    key_moments: Vec<usize>,
    all_moves: Vec<usize>,
    finesse_faults: Vec<usize>,
    pub finesse_groups: Vec<FinesseGroup>,
    /// How many moves got each grade, from best to blunder.
    pub grade_counts: [u32; 5],
    /// In the whole game, as the results count them.
    pub extra_presses: u32,
    pub list: MoveList,
    /// The place in that list.
    pub place: usize,
    /// `None` in an empty list, and while a round shows its wells.
    pub exhibit: Option<Exhibit>,
    /// A retry that is being graded.
    attempt: Option<Attempt>,
    /// The key moments whose better move is hidden, because the player has neither retried them nor asked for it.
    unrevealed: Vec<usize>,
    /// The faulty moves that a retry has put right.
    pub solved: Vec<usize>,
}

impl ReviewBrowser {
    pub fn new(context: &Context, replay: &Replay, review: Review) -> ReviewBrowser {
        let has_rounds = review.aim() == Aim::Attack;
        let round_count = if has_rounds { review.rounds().len() } else { 0 };
        let finesse_groups = review.finesse_groups();
        let is_own_game = context.store.is_own_game(replay);
        let mut browser = ReviewBrowser {
            is_own_game,
            is_graded: false,
            usual_accuracy: if is_own_game {
                usual_accuracy(context, review.mode())
            } else {
                None
            },
            round_view: has_rounds.then(|| RoundView::new(replay)),
            rounds: (0..round_count).collect(),
            slowest: review
                .race_time()
                .map_or(Vec::new(), |time| time.slowest.clone()),
            key_moments: Vec::new(),
            all_moves: Vec::new(),
            finesse_faults: finesse_groups
                .iter()
                .map(|group| group.worst_move)
                .collect(),
            grade_counts: [0; 5],
            extra_presses: finesse_groups.iter().map(|group| group.extra_presses).sum(),
            finesse_groups,
            review,
            list: MoveList::KeyMoments,
            place: 0,
            exhibit: None,
            attempt: None,
            unrevealed: Vec::new(),
            solved: Vec::new(),
        };
        // Why the game was lost, or slow, needs no grades. So it is shown at once.
        let rounds = browser.review.rounds().iter();
        let first_lost = rounds.take(round_count).position(|round| round.is_lost);
        if let Some(round) = first_lost {
            browser.show(MoveList::Rounds, round, context.now_ms);
        } else if !browser.slowest.is_empty() {
            browser.show(MoveList::Slowest, 0, context.now_ms);
        }
        browser
    }

    /// The lists that this game has, in the order of their tabs.
    pub fn lists(&self) -> Vec<MoveList> {
        let mut lists = vec![MoveList::Rounds, MoveList::Slowest];
        lists.retain(|&list| !self.moves(list).is_empty());
        lists.extend([
            MoveList::KeyMoments,
            MoveList::AllMoves,
            MoveList::FinesseFaults,
        ]);
        lists
    }

    pub fn moves(&self, list: MoveList) -> &[usize] {
        match list {
            MoveList::Rounds => &self.rounds,
            MoveList::Slowest => &self.slowest,
            MoveList::KeyMoments => &self.key_moments,
            MoveList::AllMoves => &self.all_moves,
            MoveList::FinesseFaults => &self.finesse_faults,
        }
    }

    /// The round on show and its view, while the list of rounds is open.
    pub fn open_round(&self) -> Option<(&LoggedRound, &RoundView)> {
        let view = self.round_view.as_ref()?;
        (self.list == MoveList::Rounds).then(|| (&self.review.rounds()[self.place], view))
    }

    /// The turning point of the round on show, once it has been found.
    pub fn turning_point(&self) -> Option<&TurningPoint> {
        self.open_round()?;
        self.review.story_of(self.place as u32)?.turning_point()
    }

    /// Shows another moment of the open round. `go` moves the view.
    pub fn move_in_round(&mut self, go: impl FnOnce(&mut RoundView, &Review, &LoggedRound)) {
        if let (Some(view), MoveList::Rounds) = (&mut self.round_view, self.list) {
            go(view, &self.review, &self.review.rounds()[self.place]);
            self.exhibit = None;
        }
    }

    pub fn list_length(&self) -> usize {
        self.moves(self.list).len()
    }

    /// The number of the move on show.
    pub fn current_move(&self) -> Option<usize> {
        match self.list {
            MoveList::Rounds => Some(self.turning_point()?.index),
            list => self.moves(list).get(self.place).copied(),
        }
    }

    pub fn show(&mut self, list: MoveList, place: usize, now_ms: f64) {
        self.list = list;
        self.place = place;
        self.attempt = None;
        self.exhibit = self.current_exhibit(now_ms);
        if let (Some(view), MoveList::Rounds) = (&mut self.round_view, list) {
            view.open_round(&self.review, place);
        }
    }

    fn current_exhibit(&self, now_ms: f64) -> Option<Exhibit> {
        let index = self.current_move()?;
        let subject = match self.list {
            MoveList::Rounds => return None,
            MoveList::Slowest => Subject::Move,
            MoveList::FinesseFaults => Subject::Finesse(self.review.finesse_of(index)?),
            _ if self.unrevealed.contains(&index) => Subject::Puzzle,
            _ => Subject::Move,
        };
        Some(Exhibit::new(
            self.review.moment_so_far(index)?,
            subject,
            now_ms,
        ))
    }

    fn rescue_exhibit(&self, now_ms: f64) -> Option<Exhibit> {
        let point = self.turning_point()?;
        let moment = self.review.moment_so_far(point.index)?;
        Some(Exhibit::with_routes(
            moment,
            Subject::Rescue,
            point.rescue.routes(),
            now_ms,
        ))
    }

    /// Changes to another list, and stays on the same move if that list has it.
    pub fn open_list(&mut self, list: MoveList, now_ms: f64) {
        let place = self.current_move().and_then(|index| match list {
            MoveList::Rounds => self
                .review
                .rounds()
                .iter()
                .position(|round| round.moves.contains(&index)),
            _ => self.moves(list).iter().position(|&listed| listed == index),
        });
        self.show(list, place.unwrap_or(0), now_ms);
    }

    /// Gives a key moment's better move or a round's way out away, or steps through the line on show.
    pub fn watch(&mut self, now_ms: f64) {
        match &mut self.exhibit {
            Some(exhibit) if exhibit.subject == Subject::Puzzle => {
                self.reveal_current_move();
                self.exhibit = self.current_exhibit(now_ms);
            }
            Some(exhibit) => exhibit.step_on(now_ms),
            None => self.exhibit = self.rescue_exhibit(now_ms),
        }
    }

    fn reveal_current_move(&mut self) {
        let current = self.current_move();
        self.unrevealed.retain(|&index| Some(index) != current);
    }

    /// The game that the main button starts: a try at the move or the round on show, or a drill of the finesse faults.
    pub fn practice(&self) -> Option<GameSource> {
        match self.list {
            MoveList::Rounds => Some(GameSource::Survive(self.turning_point()?.rescue.clone())),
            MoveList::FinesseFaults => {
                let groups = self.finesse_groups.iter().take(PLACES_TO_DRILL);
                let places: Vec<Location> = groups.map(|group| group.place.location()).collect();
                (!places.is_empty()).then_some(GameSource::Drill(DrillKind::FinesseOf(places)))
            }
            _ => Some(GameSource::Retry(self.review.retry(self.current_move()?)?)),
        }
    }

    /// Whether `practice` has a game to start. A try needs the game's own move to have its grade.
    pub fn has_practice(&self) -> bool {
        let needs_grades = self.list == MoveList::Slowest;
        self.current_move().is_some() && (self.is_graded || !needs_grades)
    }

    pub fn grade_retry(&mut self, placements: &[Placement]) {
        if let Some(index) = self.current_move() {
            self.attempt = self.review.attempt(index, placements);
        }
    }

    pub fn note_survival(&mut self, context: &mut Context) {
        if let Some(view) = &mut self.round_view {
            view.survived.push(self.place);
            context.play(Sound::Best);
        }
    }

    /// Does this frame's share of the grading.
    pub fn think(&mut self, context: &mut Context) {
        if let Some(attempt) = &mut self.attempt {
            if context.work(SHARE_OF_THINKING, || attempt.work(NODES_PER_SLICE)) == Work::Done {
                if let Some(tried) = attempt.moment() {
                    let falls_short = attempt.falls_short;
                    self.show_try(context, tried, falls_short);
                }
                self.attempt = None;
            }
        }
        if !self.is_graded
            && context.work(SHARE_OF_THINKING, || self.review.work(NODES_PER_SLICE)) == Work::Done
        {
            self.make_lists(context.now_ms);
            self.keep_mistakes(context);
        }
        if let (Some(view), MoveList::Rounds) = (&mut self.round_view, self.list) {
            view.follow_story(&self.review, self.place);
        }
        if !self.is_graded || self.attempt.is_some() {
            context.needs_another_frame = true;
        }
    }

    fn show_try(&mut self, context: &mut Context, mut tried: Moment, falls_short: bool) {
        let Some(index) = self.current_move() else {
            return;
        };
        let Some(played) = self.review.moment(index) else {
            return;
        };
        let was_fault = played.verdict.grade >= Grade::Inaccuracy;
        let subject = if is_same_move(&tried, &played) {
            // The retry repeats the game's own move. That move's grade is the better one, as it knows what followed.
            tried = played;
            Subject::Try
        } else if tried.is_out_of_reach() {
            tried.better_line = played.better_line;
            Subject::TryOutOfReach
        } else if falls_short && tried.verdict.grade <= Grade::Good {
            tried.verdict = played.verdict;
            tried.better_line = played.better_line;
            Subject::TryFallingShort
        } else if was_fault && tried.verdict.grade <= Grade::Good {
            context.play(Sound::Best);
            self.solved.push(index);
            Subject::Solution
        } else {
            Subject::Try
        };
        self.reveal_current_move();
        self.exhibit = Some(Exhibit::new(tried, subject, context.now_ms));
    }

    fn keep_mistakes(&self, context: &mut Context) {
        if !self.is_own_game {
            return;
        }
        let mistakes = Mistake::worst_in(&self.review);
        if mistakes.is_empty() {
            return;
        }
        let mut has_kept_any = false;
        context.store.change_learning(&mut |learning| {
            for (_grade, mistake) in &mistakes {
                has_kept_any |= learning.add_mistake(mistake);
            }
        });
        if has_kept_any {
            context.notify(Text::MistakesKept, &[]);
        }
    }

    fn make_lists(&mut self, now_ms: f64) {
        self.is_graded = true;
        self.key_moments = self.review.key_moments(KEY_MOMENTS, self.usual_accuracy);
        self.unrevealed.clone_from(&self.key_moments);
        for (index, graded) in self.review.moves().enumerate() {
            self.grade_counts[graded.verdict.grade as usize] += 1;
            self.all_moves.push(index);
        }
        match self.list {
            // The player may be in the middle of these, which needed no grades.
            MoveList::Rounds | MoveList::FinesseFaults => {}
            MoveList::KeyMoments if self.key_moments.is_empty() => {
                self.show(MoveList::AllMoves, 0, now_ms)
            }
            list => self.show(list, self.place, now_ms),
        }
    }
}

fn usual_accuracy(context: &Context, mode: Mode) -> Option<u32> {
    let games = context.store.history().games().iter().rev();
    let grades = games
        .filter(|game| game.mode == mode)
        .filter_map(|game| game.figures.grades);
    let latest: Vec<u32> = grades
        .take(GAMES_FOR_LEVEL)
        .map(|grades| grades.accuracy)
        .collect();
    latest.iter().sum::<u32>().checked_div(latest.len() as u32)
}

fn is_same_move(one: &Moment, other: &Moment) -> bool {
    let [one, other] = [one.player_step, other.player_step];
    one.clear.spin == other.clear.spin
        && one.location.sorted_cells() == other.location.sorted_cells()
}
