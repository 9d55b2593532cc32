//! The JSON that `stackwell review` prints. Keys come out in the order of the fields, which is alphabetical.

use super::gain::Gain;
use super::move_log::LoggedMove;
use super::reason::Reason;
use super::story::Story;
use super::verdict::{Grade, Verdict};
use super::Review;
use serde::Serialize;

/// Puts the review's findings into words.
pub trait Wording {
    fn reason(&self, reason: Reason) -> String;
    fn gain(&self, gain: Gain) -> String;
    fn story(&self, story: &Story) -> String;
}

impl Review {
    /// What `stackwell review` prints.
    pub fn to_json(&self, wording: &dyn Wording) -> String {
        let graded = self.log.moves.iter().zip(&self.verdicts);
        let story = self.stories().last().map(|story| StoryReport {
            cause: story.cause().id(),
            number: story.move_index().map(|index| index + 1),
            text: wording.story(story),
        });
        let slow_move = |&index: &usize| SlowMoveReport {
            number: index + 1,
            ms: self.log.moves[index].time_ms(),
        };
        let time = self.race_time().map(|time| TimeReport {
            slowest: time.slowest.iter().map(slow_move).collect(),
            splits_ms: time.splits_ms.clone(),
        });
        let report = ReviewReport {
            accuracy: self.accuracy(),
            moves: graded
                .map(|(logged, verdict)| MoveReport::new(logged, verdict, wording))
                .collect(),
            story,
            time,
        };
        serde_json::to_string(&report).expect("a report holds only what JSON can")
    }
}

#[derive(Serialize)]
struct ReviewReport {
    accuracy: u32,
    moves: Vec<MoveReport>,
    /// The story of the last round that was lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    story: Option<StoryReport>,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<TimeReport>,
}

#[derive(Serialize)]
struct StoryReport {
    cause: &'static str,
    #[serde(rename = "move")]
    number: Option<usize>,
    text: String,
}

#[derive(Serialize)]
struct TimeReport {
    slowest: Vec<SlowMoveReport>,
    splits_ms: Vec<u32>,
}

#[derive(Serialize)]
struct SlowMoveReport {
    #[serde(rename = "move")]
    number: usize,
    ms: u32,
}

#[derive(Serialize)]
struct MoveReport {
    best: BestMoveReport,
    cells: Vec<(i8, i8)>,
    /// Only a fault has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    gain: Option<String>,
    grade: Grade,
    /// Only a book move has this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    opener: Option<&'static str>,
    piece: char,
    /// The reason in words. It is empty for a best or good move.
    reason: String,
    time_ms: u32,
}

#[derive(Serialize)]
struct BestMoveReport {
    cells: Vec<(i8, i8)>,
    hold: bool,
    piece: char,
}

impl MoveReport {
    fn new(logged: &LoggedMove, verdict: &Verdict, wording: &dyn Wording) -> MoveReport {
        let best_move = verdict.better_line.first();
        MoveReport {
            best: BestMoveReport {
                cells: best_move.location().sorted_cells(),
                hold: logged.knowledge.needs_hold_for(best_move.piece),
                piece: best_move.piece.letter(),
            },
            cells: logged.player_move.location().sorted_cells(),
            gain: verdict.gain.map(|gain| wording.gain(gain)),
            grade: verdict.grade,
            opener: verdict.opener.map(|opener| opener.name()),
            piece: logged.player_move.piece.letter(),
            reason: verdict
                .reason
                .map(|reason| wording.reason(reason))
                .unwrap_or_default(),
            time_ms: logged.time_ms(),
        }
    }
}
