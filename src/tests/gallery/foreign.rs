//! A match from another stacker, from its page to playing on, and the summary of several files.

use super::*;
use crate::tests::foreign::{with_wide_board, with_wrong_second_round};
use engine::dev::foreign::tetrio_match;

const NAMES: [&str; 2] = ["Ana", "A name of 24 characters."];

/// Clicks on the first line that has this text with these values.
fn choose_filled(rig: &mut Rig, text: Text, value: &str) {
    let words = rig.app.context.language().fill(text, &[&value]);
    rig.click_on(&words);
}

#[test]
fn a_match() {
    let file = with_wrong_second_round(&tetrio_match(&NAMES, 4, 1));
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.drop_files(std::slice::from_ref(&file), Text::ImportedMatch);
        camera.shoot(&mut rig, "match-asks");
        choose_filled(&mut rig, Text::IAm, "Ana");
        rig.wait(200.0);
        camera.shoot(&mut rig, "match");
        choose_filled(&mut rig, Text::RoundNumber, "1");
        camera.shoot(&mut rig, "match-round");
        rig.choose(&[Text::Watch]);
        rig.wait(3000.0);
        camera.shoot(&mut rig, "match-watched");
        rig.open_viewer_menu();
        rig.choose(&[Text::PlayFromHere]);
        rig.wait(COUNTDOWN_MS + 100.0);
        camera.shoot(&mut rig, "match-played-on");
        rig.top_out();
        camera.shoot(&mut rig, "match-played-on-results");
        for _ in 0..4 {
            rig.go_back();
        }
        rig.choose(&[Text::MyGames]);
        camera.shoot(&mut rig, "match-in-my-games");
    }
}

#[test]
fn several_files() {
    let first = tetrio_match(&NAMES, 3, 1);
    let second = with_wrong_second_round(&tetrio_match(&["Ben", "Ana"], 2, 5));
    let refused = with_wide_board(&first);
    let files = [first, second, refused];
    for camera in cameras() {
        let mut rig = camera.mount(Rig::new(Memory::default(), 7));
        rig.drop_files(&files, Text::ImportedFiles);
        camera.shoot(&mut rig, "match-list");
    }
}
