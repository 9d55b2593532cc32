//! Choosing League rules, their own records, and what the screen says under them.

use super::*;
use crate::store::Store;
use engine::game::rule_book::RuleBook;
use serde_json::json;

const INTO_LEFT_COLUMN: [K; 6] = [K::Z, K::Left, K::Left, K::Left, K::Left, K::Space];

/// A game just after its fifth quad in a row.
pub(super) fn with_charged_surge(prepare: impl FnOnce(Rig) -> Rig) -> Rig {
    let start = json!({"board": vec![".LLLLLLLLL"; 20], "queue": "IIIIIO"});
    let replay = json!({"version": 2, "mode": "practice", "rules": "league", "start": start});
    let mut rig = prepare(playing_from(&replay.to_string()));
    for _ in 0..5 {
        rig.frame(100.0);
        rig.tap(&INTO_LEFT_COLUMN);
    }
    rig
}

#[test]
fn league_is_chosen_once_for_the_modes_that_offer_it_and_has_records_of_its_own() {
    let memory = Memory::default();
    let mut rig = Rig::new(memory.clone(), 7);
    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Sprint);
    rig.choose(&[Text::RuleBook, Text::Play]);
    assert_eq!(rig.match_state().setup().rule_book, RuleBook::League);
    let context = &mut rig.app.context;
    let offering =
        Mode::all().filter(|&mode| context.new_setup(mode).rule_book == RuleBook::League);
    assert_eq!(
        Vec::from_iter(offering.map(Mode::id)),
        ["sprint", "dig", "versus", "practice", "custom", "survival"]
    );

    let mut rig = playing(Mode::Survival, &memory);
    rig.top_out();
    assert_eq!(
        rig.saved_replays().last().unwrap().setup.rule_book,
        RuleBook::League
    );
    let export = saves::export(&mut rig.app.context.store);
    let elsewhere = Memory::default();
    saves::import(&mut Store::open(Box::new(elsewhere.clone())), &export).unwrap();
    for memory in [memory, elsewhere] {
        let mut rig = Rig::new(memory, 7);
        for (rule_book, has_record) in [(RuleBook::League, true), (RuleBook::Standard, false)] {
            rig.set(|options| options.rule_book = rule_book);
            assert_eq!(
                rig.app.context.best_in(Mode::Survival).is_some(),
                has_record
            );
        }
    }
}

#[test]
fn a_spin_is_named_by_its_piece() {
    let start = json!({"board": ["GGGG..GGGG", "GGG..GGGGG", "GGGGGGGGG."], "queue": "S"});
    let replay = json!({"version": 2, "mode": "practice", "rules": "league", "start": start, "handling": {"soft_drop_factor": 0}});
    let mut rig = playing_from(&replay.to_string());
    rig.tap(&[K::X, K::Left, K::Down, K::X, K::Space]);
    rig.assert_shows("S-spin");
}

#[test]
fn a_spike_is_counted_and_a_charged_surge_stays_on_show() {
    let mut rig = with_charged_surge(|rig| rig);
    rig.assert_shows("Spike");
    rig.assert_shows(&rig.game().stats().attack.to_string());
    rig.wait(3000.0);
    assert!(!rig.shows("Spike"));
    rig.assert_shows("Surge 4");
}
