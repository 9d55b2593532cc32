//! Writing a replay: as a file that people can read, packed for storage, or as a link.

use super::contents::Replay;
use super::inputs::ListedInput;
use super::limits::MAX_BYTES;
use super::schema::{ReplayFile, SavedGarbage, SavedHandlingChange, SavedOpponent};
use super::script;
use super::{packed, start};
use crate::formats::game_options::SavedCustomRules;
use crate::formats::json;
use crate::formats::link::LinkParts;
use crate::formats::packed_link::{entries_of, PackedLink, LONG_REPLAY_KEY};
use crate::formats::task::SavedTask;
use crate::game::handling::Handling;
use crate::game::mode_columns::Choice;
use crate::game::setup::{Opponent, ScriptedGarbage};
use crate::rules::garbage::FULL_MESSINESS;

/// Links up to this length aren't compressed. The first release wrote them that way, so every release can open them.
const LONGEST_PLAIN_LINK: usize = 8000;
const SHORTEST_INPUT_LINE: usize = "    [0, \"+cw\"],\n".len();

/// A replay's object with `inputs` as one short string.
pub type PackedReplay = ReplayFile<String>;

impl Replay {
    /// The replay as a readable file, with one input on each line. If that would pass the size limit, the inputs are
    /// packed instead.
    pub fn to_file(&self) -> String {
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

    pub fn to_packed_file(&self) -> String {
        json::to_compact(&self.to_packed())
    }

    pub fn to_packed(&self) -> PackedReplay {
        self.file_with(Some(packed::pack(&self.inputs)))
    }

    /// The part of the replay's link after the `#`. A long game's link is compressed.
    pub fn to_fragment(&self) -> String {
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
            entries: entries_of(timed_codes),
        }
        .to_fragment(LONG_REPLAY_KEY)
    }

    /// The replay's JSON object without its inputs.
    pub(in crate::formats) fn header(&self) -> serde_json::Value {
        let mut header = serde_json::json!(self.file_with::<()>(None));
        // Sort the keys, so that a game has the same link in every release.
        header.sort_all_objects();
        header
    }

    fn file_with<Inputs>(&self, inputs: Option<Inputs>) -> ReplayFile<Inputs> {
        let setup = &self.setup;
        let has_custom_rules = setup.mode.offers(Choice::Rules);
        let offers_rate =
            setup.mode.offers(Choice::GarbageRate) || setup.mode.offers(Choice::Garbage);
        let chosen_rate = if offers_rate {
            setup.garbage_per_minute
        } else {
            None
        };
        ReplayFile {
            version: Some(setup.version.number()),
            mode: setup.mode,
            rules: setup.rule_book,
            seed: setup.seed,
            level: Some(setup.level),
            handling: setup.handling,
            finish_lines: setup.finish_lines(),
            garbage_per_minute: chosen_rate,
            cheese: setup.has_cheese(),
            messiness: (setup.messiness != FULL_MESSINESS).then_some(setup.messiness),
            custom: has_custom_rules.then_some(SavedCustomRules(setup.custom)),
            start: start::write(setup),
            goal: setup.goal.task.map(SavedTask::of),
            _theme: None,
            _rating: None,
            garbage: setup.garbage.iter().map(saved_garbage).collect(),
            opponent: setup.opponent.map(saved_opponent),
            imported: setup.script.as_deref().map(script::write),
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
        bot_speed: (opponent.bot_speed != Opponent::USUAL_SPEED).then_some(opponent.bot_speed),
        handling: opponent.handling,
        first_to: Some(opponent.first_to),
    }
}

fn saved_change(&(ms, handling): &(u32, Handling)) -> SavedHandlingChange {
    SavedHandlingChange { ms, handling }
}
