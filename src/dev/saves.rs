//! Runs an export or an import from start to end, with no frames between its slices.

use crate::store::{Export, Import, ImportScope, Imported, Slice, Store, StoreError};

pub(crate) fn export(store: &mut Store) -> String {
    let mut export = Export::start(store);
    while export.work(store) != Slice::Done {
        store.advance();
    }
    export.finish(store)
}

/// Reads an export and fills in its preview, without importing it.
pub(crate) fn checked_import(store: &mut Store, text: &str) -> Result<Import, StoreError> {
    let mut import = Import::read(text)?;
    while import.check(store) != Slice::Done {
        store.advance();
    }
    Ok(import)
}

/// Imports an export, including its settings.
pub(crate) fn import(store: &mut Store, text: &str) -> Result<Imported, StoreError> {
    let mut import = checked_import(store, text)?;
    while import.take(store) != Slice::Done {
        store.advance();
    }
    let imported = import.finish(store, ImportScope::GamesAndSettings);
    store.advance();
    Ok(imported)
}
