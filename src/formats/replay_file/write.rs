//! Writing a replay: as a file that people can read, packed for storage, or as a link.

use super::contents::Replay;
use super::inputs::ListedInput;
use super::limits::{MAX_BYTES, VERSION};
use super::packed;
use super::schema::{ReplayFile, SavedGarbage, SavedHandlingChange, SavedOpponent, SavedStart};
use crate::formats::game_options::SavedCustomRules;
use crate::formats::json;
use crate::formats::link::LinkParts;
use crate::formats::task::SavedTask;
use crate::game::handling::Handling;
use crate::game::mode_columns::Choice;
use crate::game::setup::{Opponent, ScriptedGarbage, Start};
use crate::rules::piece::Piece;

const SHORTEST_INPUT_LINE: usize = "    [0, \"+cw\"],\n".len();

/// A replay's object with `inputs` as one short string.
pub(crate) type PackedReplay = ReplayFile<String>;

impl Replay {
    /// One input a line. A game too long to fit the size limit that way is packed.
    pub(crate) fn to_file(&self) -> String {
        if self.inputs.len() > MAX_BYTES / SHORTEST_INPUT_LINE {
            return self.to_packed_file();
        }
        let inputs: Vec<ListedInput> = self.inputs.iter().copied().map(ListedInput).collect();
        let text = json::to_readable(&self.file_with(Some(inputs)));
        if text.len() > MAX_BYTES {
            return self.to_packed_file();
        }
        text
    }

    pub(crate) fn to_packed_file(&self) -> String {
        json::to_compact(&self.to_packed())
    }

    pub(crate) fn to_packed(&self) -> PackedReplay {
        self.file_with(Some(packed::pack(&self.inputs)))
    }

    /// What follows the `#` of a link.
    pub(crate) fn to_fragment(&self) -> String {
        let mut header = serde_json::json!(self.file_with::<()>(None));
        // A game keeps the same link from one release to the next.
        header.sort_all_objects();
        let parts = LinkParts {
            packed_inputs: packed::pack(&self.inputs),
            header: header.to_string(),
        };
        parts.to_fragment()
    }

    fn file_with<Inputs>(&self, inputs: Option<Inputs>) -> ReplayFile<Inputs> {
        let setup = &self.setup;
        let has_custom_rules = setup.mode.offers(Choice::Rules);
        let has_start = setup.start != Start::default();
        ReplayFile {
            version: Some(VERSION),
            mode: setup.mode,
            seed: setup.seed,
            level: Some(setup.level),
            handling: setup.handling,
            finish_lines: setup.finish_lines(),
            custom: has_custom_rules.then_some(SavedCustomRules(setup.custom)),
            start: has_start.then(|| saved_start(&setup.start)),
            goal: setup.goal.task.map(SavedTask::of),
            _theme: None,
            _rating: None,
            garbage: setup.garbage.iter().map(saved_garbage).collect(),
            opponent: setup.opponent.map(saved_opponent),
            handling_changes: self.handling_changes.iter().map(saved_change).collect(),
            device: self.device,
            assisted: self.assisted,
            date: self.date,
            result: self.result,
            end_ms: Some(self.end_ms),
            inputs,
        }
    }
}

fn saved_start(start: &Start) -> SavedStart {
    SavedStart {
        board: start.board.to_text(),
        queue: letters(&start.queue),
        hold: letters(start.hold.as_slice()),
    }
}

fn letters(pieces: &[Piece]) -> String {
    pieces.iter().map(|piece| piece.letter()).collect()
}

fn saved_garbage(attack: &ScriptedGarbage) -> SavedGarbage {
    SavedGarbage {
        ms: attack.ms,
        rows: attack.rows,
        hole: attack.hole,
    }
}

fn saved_opponent(opponent: Opponent) -> SavedOpponent {
    SavedOpponent {
        bot_level: opponent.bot_level,
        handling: opponent.handling,
        first_to: Some(opponent.first_to),
    }
}

fn saved_change(&(ms, handling): &(u32, Handling)) -> SavedHandlingChange {
    SavedHandlingChange { ms, handling }
}
