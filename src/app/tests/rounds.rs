//! Whole matches of several rounds, against the bot and between two people.

use super::*;
use crate::app::store::Store;
use crate::game::button::Button;
use crate::game::event::Event;
use crate::game::setup::{ScriptedGarbage, Setup};
use crate::game::versus::Match;
use crate::replay::Replay;

/// The bot's well in one round.
#[derive(Clone, Copy, Debug, Default)]
struct BotRound {
    locks: u32,
    hard_drops: u32,
    last_lock_ms: u32,
}

fn bot_rounds(replay: &Replay) -> Vec<BotRound> {
    let mut match_state = Match::new(&replay.setup);
    let mut rounds = Vec::new();
    for &input in &replay.inputs {
        match_state.advance_to(input.ms, &mut |_, _, _| {});
        let number = match_state.round() as usize;
        rounds.resize(number + 1, BotRound::default());
        match_state.apply(input, &mut |player, _, event| {
            if player == 1 && matches!(event, Event::HardDropped { .. }) {
                rounds[number].hard_drops += 1;
            }
        });
        let bot = &match_state.games()[1];
        rounds[number].locks = bot.pieces();
        rounds[number].last_lock_ms = bot.last_lock().map_or(0, |lock| (lock.at / 1000) as u32);
    }
    rounds
}

/// A match for three wins in which both wells get more garbage than anyone could dig. Whoever
/// locks pieces takes it and tops out, so the person wins a round by waiting, and loses it by hurrying.
fn match_under_garbage(level: u32) -> Rig {
    let options = Options {
        bot_level: level,
        first_to: 3,
        ..Options::DEFAULT
    };
    let setup = Setup {
        garbage: vec![ScriptedGarbage {
            ms: 8000,
            rows: 200,
            hole: None,
        }],
        ..options.setup(Mode::Versus, 11, crate::bot::Pilot::HANDLING)
    };
    let memory = Memory::default();
    let game = Replay {
        end_ms: 1,
        ..Replay::new(setup)
    };
    Store::open(Box::new(memory.clone())).shelve(&game);
    let mut rig = Rig::new(memory, 7);
    rig.tap(&[K::Enter]);
    rig
}

fn play_match(rig: &mut Rig, person_wins: [bool; 5]) {
    while let Some(match_state) = rig.app.scenes.match_state() {
        let wants_to_lose = !person_wins[match_state.round() as usize];
        if wants_to_lose && match_state.game().time_ms() > 6000 {
            rig.tap(&[K::Space]);
        }
        rig.frame(84.0);
    }
}

#[test]
fn the_bot_keeps_its_pace_through_five_rounds_at_every_level_won_and_lost() {
    for level in 1..=8 {
        for person_wins in [
            [true, false, true, false, true],
            [true, true, false, false, false],
        ] {
            let mut rig = match_under_garbage(level);
            play_match(&mut rig, person_wins);
            let replay = &rig.saved_replays()[0];
            assert!(replay.verify().is_ok());
            let wins = if person_wins[4] { [3, 2] } else { [2, 3] };
            assert_eq!(replay.result.unwrap().wins, Some(wins), "level {level}");

            let rounds = bot_rounds(replay);
            assert_eq!(rounds.len(), 5);
            let ms_per_piece = |round: BotRound| round.last_lock_ms / round.locks;
            for &round in &rounds {
                assert!(round.locks >= 2, "level {level}: {rounds:?}");
                assert_eq!(round.hard_drops, round.locks, "level {level}: {rounds:?}");
                assert!(
                    ms_per_piece(round) < ms_per_piece(rounds[0]) * 3 / 2,
                    "level {level}: {rounds:?}"
                );
            }
        }
    }
}

fn two_people(memory: &Memory) -> Rig {
    memory.put(
        "settings.json",
        r#"{"two_players": true, "first_to": 2, "mode": "versus"}"#,
    );
    playing(Mode::Versus, memory)
}

#[test]
fn soft_drop_held_through_the_break_drops_as_the_next_round_starts() {
    let mut rig = two_people(&Memory::default());
    while rig.match_state().round_ended_ms().is_none() {
        rig.tap(&[K::Space]);
        rig.frame(100.0);
    }
    rig.key(K::Down, true);
    while rig.match_state().round() == 0 {
        rig.frame(16.0);
    }
    rig.wait(300.0);
    let right_well = &rig.match_state().games()[1];
    assert!(right_well.held_buttons().has(Button::SoftDrop));
    assert!(corner(right_well).1 < 15);
    assert!(rig.match_state().games()[0].score() == 0);
}

#[test]
fn a_match_between_two_people_is_compared_with_no_bot() {
    let memory = Memory::default();
    let win = r#"{"mode": "versus", "bot_level": 3, "outcome": "finished", "time_ms": 9000, "wins": [2, 0]}"#;
    memory.put("records.json", format!(r#"{{"games": [{win}]}}"#));
    memory.put("settings.json", r#"{"mode": "versus"}"#);
    Rig::new(memory.clone(), 1).assert_shows("Versus · You beat Biscuit");

    let mut rig = two_people(&memory);
    rig.top_out();
    let assert_no_bot = |rig: &Rig| {
        assert!(
            !rig.texts().concat().contains("Biscuit"),
            "{:?}",
            rig.texts()
        );
    };
    assert_no_bot(&rig);
    rig.go_back();
    for next in [Text::Modes, Text::Rivals] {
        assert_no_bot(&rig);
        rig.choose(&[next]);
    }
    assert_no_bot(&rig);
}
