//! The one rule that merges copies of an item, and an item's line in the journal.

use super::*;
use crate::store::item::Item;
use crate::store::item_line;
use crate::store::ledger::{ItemCopy, Ledger};
use engine::learn::past_game::PastGame;
use engine::learn::streak::DayLog;
use engine::rules::randomizer::Dice;

/// Several copies of each of a few items.
fn copies() -> Vec<ItemCopy> {
    let replay = game(1, 5);
    let own = Entry {
        replay: Some("a.json".into()),
        ..Entry::new(&replay, replay.result.unwrap())
    };
    let friends = Entry {
        from_friend: true,
        assisted: true,
        kept: true,
        replay: Some("a-shared.json".into()),
        ..own.clone()
    };
    let mut items = vec![Item::Game(own), Item::Game(friends)];
    for line in ["20000 1 2 900 -", "20000 -3 1 - solved"] {
        items.push(Item::Day(DayLog::from_line(line).unwrap()));
    }
    for line in ["dig 5 9 9 30", "dig 5 9 9 30 2 87"] {
        items.push(Item::Figures(PastGame::from_line(line).unwrap()));
    }
    for number in [1, 2] {
        items.push(Item::BestStreak("a\tb\n".into(), number));
        items.push(Item::Preset(preset("Rules 1", number)));
        items.push(Item::Exchanged("dig-1".into(), number.checked_sub(2)));
    }
    let mut copies = Vec::new();
    for item in items {
        for (revision, is_deleted) in [(0, false), (1, true), (1, false)] {
            let item = item.clone();
            copies.push(ItemCopy {
                revision,
                is_deleted,
                item,
            });
        }
    }
    copies
}

fn merged(copies: &[ItemCopy]) -> Vec<ItemCopy> {
    let mut ledger = Ledger::default();
    for copy in copies {
        ledger.take_in(copy.clone());
    }
    ledger.copies().cloned().collect()
}

#[test]
fn copies_merge_alike_in_any_order_and_however_often_they_come() {
    let all = copies();
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut some = all.clone();
        some.retain(|_| dice.roll(2) == 0);
        let expected = merged(&some);
        some.extend(expected.clone());
        some.extend(some.clone());
        dice.shuffle(&mut some);
        assert_eq!(merged(&some), expected, "seed {seed}");
    }
}

#[test]
fn every_item_comes_back_from_its_line() {
    for copy in copies() {
        let mut text = String::new();
        item_line::write(&copy, &mut text);
        let lines: Vec<Option<ItemCopy>> = text.lines().map(item_line::read).collect();
        assert_eq!(lines, [Some(copy)]);
    }
}
