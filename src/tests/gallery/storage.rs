//! Full storage, and the preview of an import.

use super::*;
use crate::tests::full_storage::{finish_on_full_storage, with_old_games};

#[test]
fn full_storage() {
    for camera in cameras() {
        let mut rig = camera.mount(finish_on_full_storage(&with_old_games()));
        rig.app.context.notices = Default::default();
        camera.shoot(&mut rig, "not-saved");
        rig.choose(&[Text::DeleteOldReplays]);
        camera.shoot(&mut rig, "delete-old-replays");
        rig.choose(&[Text::DoNotDelete, Text::NotNow]);
        rig.app.context.quit();
        rig.frame(16.0);
        camera.shoot(&mut rig, "quit-unsaved");
    }
}

#[test]
fn an_import() {
    let mut theirs = Rig::new(with_old_games(), 7);
    let store = &mut theirs.app.context.store;
    store.change_settings(&mut |settings| {
        settings.sharing.player_name = "A name of 24 characters.".into()
    });
    let export = saves::export(store);
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.send(RawInput::File(export.clone().into()));
        rig.wait(200.0);
        rig.assert_shows("A name of 24");
        camera.shoot(&mut rig, "import-preview");
    }
}
