//! The editor, saved setups, the drills and the perfect-clear light.

use super::*;
use crate::navigation::DrillKind;
use crate::tests::drills::{play_finesse_target, play_opener_piece, start_drill, start_opener};
use crate::tests::workbench::{at_training, drag, pick};
use engine::review::openers::Opener;

#[test]
fn editor_and_setups() {
    for camera in cameras().into_iter().chain(sideways_cameras()) {
        let mut rig = at_training(camera.mount(Rig::new(Memory::default(), 7)));
        camera.shoot(&mut rig, "training");
        rig.choose(&[Text::Workbench]);
        rig.take_in_screen();
        drag(&mut rig, (0, 0), (5, 0));
        pick(&mut rig, "J");
        drag(&mut rig, (0, 1), (5, 1));
        rig.choose(&[Text::Hold]);
        pick(&mut rig, "T");
        rig.choose(&[Text::Queue]);
        pick(&mut rig, "JOJSZILTO");
        camera.shoot(&mut rig, "workbench-editor");
        rig.choose(&[Text::EditorSave]);
        camera.shoot(&mut rig, "workbench-name");
        rig.choose(&[Text::EditorSave, Text::EditorOpen]);
        rig.frame(5000.0);
        camera.shoot(&mut rig, "workbench-setups");
        rig.go_back();
        rig.choose(&[Text::Play]);
        camera.film(&mut rig, "workbench-light", &[500.0]);
        rig.go_back();
        camera.shoot(&mut rig, "workbench-pause");
    }
}

#[test]
fn drills() {
    for camera in cameras() {
        let mut rig = at_training(camera.mount(Rig::new(Memory::default(), 7)));
        rig.choose(&[Text::TrainOpeners]);
        camera.shoot(&mut rig, "workbench-openers");

        // The pieces are played by keys, in English, on the usual screen.
        let mut rig = Rig::new(Memory::default(), 7);
        start_opener(&mut rig, Opener::all().nth(1).unwrap());
        for _ in 0..8 {
            play_opener_piece(&mut rig);
        }
        camera.shoot(&mut camera.mount(rig), "workbench-opener");

        let mut rig = Rig::new(Memory::default(), 7);
        start_drill(&mut rig, DrillKind::Finesse);
        play_finesse_target(&mut rig);
        rig.tap(&[K::Left, K::Right, K::Space]);
        camera.shoot(&mut camera.mount(rig), "workbench-finesse");
    }
}
