//! `stackwell games`, and the choice of one game out of a file that holds several.

use super::{print, read_file, CommandError, FileProblem};
use engine::formats::text;
use engine::import::ForeignFile;
use engine::replay::Replay;
use serde_json::json;
use std::ffi::OsStr;

/// Which game of a file a command is about. Both count from 1.
#[derive(Clone, Copy)]
pub(in crate::cli) struct GameChoice {
    pub round: usize,
    pub player: usize,
}

pub(in crate::cli) fn list(file: &OsStr) -> Result<(), CommandError> {
    let text = text::decode(&read_file(file)?);
    let foreign = match ForeignFile::read(&text) {
        Some(read) => read.map_err(|cause| FileProblem::Foreign(cause).in_file(file))?,
        None => return Err(FileProblem::NotForeign.in_file(file)),
    };
    let rounds = (0..foreign.round_count()).map(|index| foreign.follow_round(index));
    let games: Vec<_> = rounds.flat_map(|round| round.to_json()).collect();
    print(json!({ "games": games }))
}

pub(super) fn chosen_import(
    foreign: &ForeignFile,
    choice: GameChoice,
) -> Result<Replay, FileProblem> {
    check_choice("--round", choice.round, foreign.round_count())?;
    let round = foreign.follow_round(choice.round - 1);
    check_choice("--player", choice.player, round.games.len())?;
    let replay = round.replay(choice.player - 1);
    replay.map_err(|cause| FileProblem::NotFollowed {
        round: choice.round,
        cause,
    })
}

/// One of our own matches is a single replay, with all of its rounds.
pub(super) fn chosen_well(replay: Replay, choice: GameChoice) -> Result<Replay, FileProblem> {
    check_choice("--round", choice.round, 1)?;
    let wells = 1 + usize::from(replay.setup.opponent.is_some());
    check_choice("--player", choice.player, wells)?;
    if choice.player == 1 {
        return Ok(replay);
    }
    replay
        .with_wells_swapped()
        .ok_or(FileProblem::CannotSwapWells)
}

fn check_choice(flag: &'static str, chosen: usize, most: usize) -> Result<(), FileProblem> {
    if !(1..=most).contains(&chosen) {
        return Err(FileProblem::NoSuchGame { flag, chosen, most });
    }
    Ok(())
}
