//! Writing a replay: as a file that people can read, packed for storage, or as a link.

use super::contents::Replay;
use super::inputs::ListedInput;
use super::limits::{MAX_BYTES, VERSION};
use super::schema::{ReplayFile, SavedGarbage, SavedHandlingChange, SavedOpponent};
use super::{packed, start};
use crate::formats::game_options::SavedCustomRules;
use crate::formats::json;
use crate::formats::link::{LinkParts, LONG_REPLAY_KEY};
use crate::formats::packed_link::{steps_of, PackedLink};
use crate::formats::task::SavedTask;
use crate::game::handling::Handling;
use crate::game::mode_columns::Choice;
use crate::game::setup::{Opponent, ScriptedGarbage};

/// The first release made plain links up to this length, and every release opens them.
const LONGEST_PLAIN_LINK: usize = 8000;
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

    /// What follows the `#` of a link. A long game's is compressed.
    pub(crate) fn to_fragment(&self) -> String {
        let header = self.header().to_string();
        let plain = LinkParts {
            packed_inputs: packed::pack(&self.inputs),
            header: header.clone(),
        };
        let plain = plain.to_fragment();
        if plain.len() <= LONGEST_PLAIN_LINK {
            return plain;
        }
        let timed_codes = self
            .inputs
            .iter()
            .map(|input| (input.ms, packed::code_of(input)));
        PackedLink {
            header,
            steps: steps_of(timed_codes),
        }
        .to_fragment(LONG_REPLAY_KEY)
    }

    /// Every key but the inputs.
    pub(in crate::formats) fn header(&self) -> serde_json::Value {
        let mut header = serde_json::json!(self.file_with::<()>(None));
        // A game keeps the same link from one release to the next.
        header.sort_all_objects();
        header
    }

    fn file_with<Inputs>(&self, inputs: Option<Inputs>) -> ReplayFile<Inputs> {
        let setup = &self.setup;
        let has_custom_rules = setup.mode.offers(Choice::Rules);
        let chosen_rate = if setup.mode.offers(Choice::GarbageRate) {
            setup.garbage_per_minute
        } else {
            None
        };
        ReplayFile {
            version: Some(VERSION),
            mode: setup.mode,
            seed: setup.seed,
            level: Some(setup.level),
            handling: setup.handling,
            finish_lines: setup.finish_lines(),
            garbage_per_minute: chosen_rate,
            custom: has_custom_rules.then_some(SavedCustomRules(setup.custom)),
            start: start::write(setup),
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
