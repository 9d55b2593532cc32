//! Whole matches of several rounds, against the bot and between two people.

use super::front::{match_against, wait_for_the_end};
use super::*;
use crate::store::{Store, Unfinished};
use engine::game::button::Button;
use engine::game::event::Event;
use engine::game::setup::{ScriptedGarbage, Setup};
use engine::game::versus::Match;
use engine::replay::Replay;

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
        ..options.setup(Mode::Versus, 11, engine::bot::Pilot::HANDLING)
    };
    let memory = Memory::default();
    let game = Replay {
        end_ms: 1,
        ..Replay::new(setup)
    };
    Store::open(Box::new(memory.clone())).shelve(Unfinished::Game(game), None);
    let mut rig = Rig::new(memory, 7);
    rig.tap(&[K::Enter]);
    rig
}

fn play_match(rig: &mut Rig, person_wins: [bool; 5]) {
    while let Some(match_state) = rig.scene.match_state() {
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

fn win_against(memory: &Memory, bot_level: u32) {
    let mut rig = match_against(memory, bot_level);
    wait_for_the_end(&mut rig);
    rig.assert_shows("You beat");
}

#[test]
fn a_star_stays_with_each_rival_that_was_beaten_and_goes_to_no_other() {
    let memory = Memory::default();
    win_against(&memory, 2);
    let mut rig = Rig::new(memory, 7);
    let first_win = rig.saved_replays().remove(0);
    // These fill the top ten, and push the first win out of it.
    for seed in 100..112 {
        let mut win = first_win.clone();
        win.setup.seed = seed;
        win.date = Some(1_790_000_000 + seed);
        win.setup.opponent.as_mut().unwrap().bot_level = Some(4);
        rig.app
            .context
            .store
            .add_game(&win, win.result.unwrap(), None);
    }
    rig.choose(&[Text::Modes, Text::Rivals]);
    let stars = rig.texts().into_iter().filter(|&text| text == "Beaten");
    assert_eq!(stars.count(), 2);
}

#[test]
fn a_win_that_only_the_history_remembers_keeps_its_star() {
    let memory = Memory::default();
    let history = r#"{"games": ["versus 1790000000 9000 3 30", "versus 1790000100 9000 - 30", "pairs_duel 1790000200 9000 2 30"]}"#;
    memory.put("history.json", history);
    let mut rig = Rig::new(memory, 7);
    rig.choose(&[Text::Modes, Text::Rivals]);
    let stars = rig.texts().into_iter().filter(|&text| text == "Beaten");
    assert_eq!(stars.count(), 1);
}

/// Whether Versus and Pairs duel are each against a second person, and the rounds that win them.
fn opponents(rig: &Rig) -> [(bool, u32); 2] {
    [Mode::Versus, Mode::PairsDuel].map(|mode| {
        let setup = rig.options().setup(mode, 0, engine::bot::Pilot::HANDLING);
        (setup.has_two_people(), setup.opponent.unwrap().first_to)
    })
}

#[test]
fn versus_and_pairs_duel_each_keep_their_own_opponent() {
    let memory = Memory::default();
    memory.put("settings.json", r#"{"two_players": true, "first_to": 3}"#);
    let mut rig = Rig::new(memory.clone(), 7);
    assert_eq!(opponents(&rig), [(true, 3), (true, 3)]);

    rig.choose(&[Text::Modes]);
    rig.open_options(Text::Versus);
    rig.choose(&[Text::Opponent, Text::FirstTo]);
    assert_eq!(opponents(&rig), [(false, 5), (true, 3)]);
    assert_eq!(
        opponents(&Rig::new(memory.clone(), 7)),
        [(false, 5), (true, 3)]
    );

    rig.go_back();
    rig.open_options(Text::PairsDuel);
    rig.choose(&[Text::Opponent, Text::FirstTo, Text::FirstTo]);
    assert_eq!(opponents(&Rig::new(memory, 7)), [(false, 5), (false, 1)]);
}
