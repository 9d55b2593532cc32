//! `export` and `import`: all of a player's data, out of a data folder and into one.

use super::progress::ProgressBar;
use super::{complain, name_of, open_input, print, CommandError, FileProblem};
use crate::platform;
use crate::store::{Export, Import, ImportScope, Problem, Slice, Store};
use serde_json::json;
use std::ffi::OsStr;
use std::path::Path;

pub(in crate::cli) fn export(data_dir: Option<&Path>) -> Result<(), CommandError> {
    // A mistyped folder would give an empty export, which could be mistaken for a backup.
    if let Some(folder) = data_dir.filter(|folder| !folder.is_dir()) {
        return Err(CommandError::NoDataFolder(name_of(folder.as_os_str())));
    }
    let mut store = open_store(data_dir)?;
    let mut export = Export::start(&mut store);
    let bar = ProgressBar::after_a_wait();
    while export.work(&store) != Slice::Done {
        let (done, total) = export.progress();
        bar.show(done, total);
    }
    bar.erase();
    for cause in &export.left_out {
        complain(format!("warning: a replay is left out: {cause}"));
    }
    print(export.finish(&mut store))
}

pub(in crate::cli) fn import(
    file: &OsStr,
    data_dir: Option<&Path>,
    with_settings: bool,
) -> Result<(), CommandError> {
    let mut import = read_export(file).map_err(|cause| cause.in_file(file))?;
    let mut store = open_store(data_dir)?;
    let bar = ProgressBar::after_a_wait();
    while import.check(&store) != Slice::Done {
        let (done, total) = import.progress();
        bar.show(done, total);
    }
    while import.take(&mut store) != Slice::Done {
        let (done, total) = import.progress();
        bar.show(done, total);
    }
    bar.erase();
    let scope = if with_settings {
        ImportScope::GamesAndSettings
    } else {
        ImportScope::Games
    };
    let imported = import.finish(&mut store, scope);
    for cause in &imported.left_out {
        complain(format!("{}: warning: left out {cause}", name_of(file)));
    }
    if let Some(cause) = imported.refusal {
        return Err(CommandError::NotImported(cause));
    }
    let added = &import.preview;
    print(json!({
        "games": added.new_games,
        "unfinished": added.new_unfinished,
        "setups": added.new_setups,
        "presets": added.new_presets,
        "progress": added.adds_progress,
        "settings": with_settings && added.changes_settings(),
    }))
}

fn read_export(file: &OsStr) -> Result<Import, FileProblem> {
    let bytes = open_input(file).and_then(platform::read_up_to_limit);
    let bytes = bytes.map_err(FileProblem::Unreadable)?;
    if platform::is_too_large(&bytes) {
        return Err(FileProblem::TooLarge);
    }
    Import::read(&platform::decode_text(bytes)).map_err(FileProblem::NotImportable)
}

/// Refuses a folder that can't be read whole, and warns of anything else that is wrong in it.
pub(in crate::cli) fn open_store(data_dir: Option<&Path>) -> Result<Store, CommandError> {
    let mut store = Store::open(platform::storage(data_dir));
    while let Some(problem) = store.take_problem() {
        match problem {
            Problem::CannotRead { .. } | Problem::CannotList { .. } => {
                return Err(CommandError::SavedData(problem));
            }
            _ => complain(format!("warning: {problem}")),
        }
    }
    Ok(store)
}
