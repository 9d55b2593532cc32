//! The expected pieces and holes here were worked out from the format's formulas, apart from the importer.

use super::*;
use crate::dev::foreign::tetrio_match;
use crate::game::button::Button;
use crate::game::Outcome;
use crate::replay::playback::Playback;
use crate::replay::recording::Recording;
use crate::rules::piece::Piece;

fn sample() -> Value {
    serde_json::from_str(&tetrio_match(&["Ana", "Ben"], 2, 7)).unwrap()
}

fn read(file: &Value) -> Result<ForeignFile, ImportError> {
    ForeignFile::read(&file.to_string()).unwrap()
}

fn first_game(file: &mut Value) -> &mut Value {
    &mut file["replay"]["rounds"][0][0]["replay"]
}

fn key(frame: u32, subframe: f64, kind: &str, key: &str) -> Value {
    json!({"frame": frame, "type": kind, "data": {"key": key, "subframe": subframe}})
}

fn message(frame: u32, kind: &str, rows: u32, number: u32) -> Value {
    let attack = json!({"amt": rows, "iid": number, "ackiid": 0});
    json!({"frame": frame, "type": "ige", "data": {"type": kind, "data": attack}})
}

fn end(frame: u32) -> Value {
    json!({"frame": frame, "type": "end", "data": {}})
}

/// The first well of a match with seed 7, after these events.
fn after(events: &[Value]) -> Game {
    let mut file = sample();
    first_game(&mut file)["events"] = events.into();
    read(&file).unwrap().follow_round(0).games.remove(0).ending
}

fn left_column(game: &Game) -> i8 {
    game.active()
        .unwrap()
        .cells()
        .map(|(x, _)| x)
        .min()
        .unwrap()
}

#[test]
fn pieces_come_from_the_seed() {
    let letters = |bags: Vec<Piece>| String::from_iter(bags.into_iter().map(Piece::letter));
    assert_eq!(letters(tetrio::dice::deal(7, 2, false)), "SIOTLJZZLJTSIO");
    assert_eq!(letters(tetrio::dice::deal(1_007_777, 1, false)), "OJLZSIT");
    assert_eq!(letters(tetrio::dice::deal(1_007_777, 1, true)), "JLZSITO");
}

#[test]
fn a_direction_repeats_by_the_subframe() {
    // The press shifts once, and the first repeat comes exactly ten frames after it.
    let released_at = |subframe| {
        after(&[
            key(0, 0.5, "keydown", "moveLeft"),
            key(10, subframe, "keyup", "moveLeft"),
        ])
    };
    let start = left_column(&after(&[]));
    assert_eq!(left_column(&released_at(0.4)), start - 1);
    assert_eq!(left_column(&released_at(0.5)), start - 2);
}

#[test]
fn a_piece_falls_and_locks_by_itself() {
    // At 0.02 rows a frame it leaves its first row at once, and takes 50 frames for each of the other 20.
    assert_eq!(after(&[end(10)]).active().unwrap().lowest_row(), 20);
    assert_eq!(after(&[end(1025)]).pieces(), 0);
    assert_eq!(after(&[end(1040)]).pieces(), 1);
}

#[test]
fn garbage_rises_twenty_frames_after_it_is_confirmed_with_holes_from_the_seed() {
    let dropped_at = |frame| {
        let game = after(&[
            message(1, "interaction", 2, 1),
            message(1, "interaction", 1, 2),
            message(5, "interaction_confirm", 2, 1),
            message(5, "interaction_confirm", 1, 2),
            key(frame, 0.0, "keydown", "hardDrop"),
        ]);
        let rows = game.board().to_text();
        Vec::from_iter(
            rows.iter()
                .filter(|row| row.contains('G'))
                .filter_map(|row| row.find('.')),
        )
    };
    assert_eq!(dropped_at(24), [0; 0]);
    assert_eq!(dropped_at(25), [0, 0, 2]);
}

#[test]
fn in_a_continuous_room_rows_rise_one_by_one_while_the_next_piece_falls() {
    let rows_at = |frame| {
        let mut file = sample();
        first_game(&mut file)["options"]["garbageentry"] = "continuous".into();
        first_game(&mut file)["events"] = json!([
            message(1, "interaction", 3, 1),
            message(1, "interaction_confirm", 3, 1),
            key(30, 0.0, "keydown", "hardDrop"),
            end(frame),
        ]);
        let game = read(&file).unwrap().follow_round(0).games.remove(0).ending;
        assert!(game.active().is_some());
        let rows = game.board().to_text();
        let risen = rows.iter().filter(|row| row.contains('G')).count();
        (risen, game.pending_rows())
    };
    assert_eq!(rows_at(30), (1, 2));
    assert_eq!(rows_at(35), (1, 2));
    assert_eq!(rows_at(36), (2, 1));
    assert_eq!(rows_at(60), (3, 0));
}

#[test]
fn a_round_is_a_replay_from_either_side_that_survives_saving() {
    let foreign = read(&sample()).unwrap();
    assert_eq!(foreign.date, Some(1_775_326_592));
    let round = foreign.follow_round(0);
    for (player, name, outcome) in [
        (0, "Ana", Outcome::Finished),
        (1, "Ben", Outcome::ToppedOut),
    ] {
        let replay = round.replay(player).unwrap();
        let ending = replay.play();
        assert_eq!(ending.outcome(), outcome);
        assert_eq!(replay.setup.script.as_ref().unwrap().wells[0].name, name);
        assert_eq!(ending.game().board(), round.games[player].ending.board());
        assert_eq!(
            ending.games()[1].board(),
            round.games[1 - player].ending.board()
        );
        assert!(ending.game().stats().presses > 50);
        for saved in [
            replay.to_file(),
            replay.to_packed_file(),
            format!("#{}", replay.to_fragment()),
        ] {
            assert_eq!(Replay::parse(saved.as_bytes()).as_ref(), Ok(&replay));
        }
    }
    assert_eq!(
        round
            .replay(0)
            .unwrap()
            .with_wells_swapped()
            .unwrap()
            .play()
            .outcome(),
        Outcome::ToppedOut
    );
}

#[test]
fn a_person_can_play_on_from_any_piece_against_the_garbage_that_came() {
    let replay = read(&sample()).unwrap().follow_round(0).replay(1).unwrap();
    let playback = Playback::new(replay.clone());
    let ignore = &mut |_: usize, _: &Game, _| {};
    for (pieces, lock) in (1..).zip(&playback.milestones()[..25]) {
        let mut recording = Recording::take_over(&replay, lock.ms, Handling::DEFAULT);
        assert_eq!(recording.match_state().game().pieces(), pieces);
        recording.input(lock.ms + 200, 0, Button::HardDrop, true, ignore);
        assert_eq!(recording.match_state().game().pieces(), pieces + 1);
        recording.advance_to(replay.end_ms, ignore);
        assert_eq!(recording.match_state().game().pending_rows(), 6);

        let saved = recording.finished(0).to_packed_file();
        let again = Replay::parse(saved.as_bytes()).unwrap().verify().unwrap();
        assert_eq!(again.board(), recording.match_state().game().board());
    }
}

#[test]
fn a_round_that_disagrees_with_its_result_is_refused_and_the_next_still_opens() {
    let mut file = sample();
    first_game(&mut file)["results"]["stats"]["piecesplaced"] = 99.into();
    let foreign = read(&file).unwrap();
    for player in [0, 1] {
        let error = foreign.follow_round(0).replay(player).unwrap_err();
        assert_eq!(
            error.to_string(),
            "the file records 99 for pieces, but its keys lead to 28"
        );
        assert!(foreign.follow_round(1).replay(player).is_ok());
    }

    let mut file = sample();
    let events = first_game(&mut file)["events"].as_array_mut().unwrap();
    events.last_mut().unwrap()["data"] = json!({"game": {"board": [["gb"]]}});
    assert_eq!(
        read(&file).unwrap().follow_round(0).error(),
        Some(&GameError::BoardDiffers)
    );
    first_game(&mut file)["results"] = json!({});
    assert_eq!(
        read(&file).unwrap().follow_round(0).error(),
        Some(&GameError::NoResult)
    );
}

#[test]
fn what_cannot_be_followed_is_refused_by_name() {
    let with_option = |name: &str, value: Value| {
        let mut file = sample();
        first_game(&mut file)["options"][name] = value;
        read(&file).err()
    };
    assert_eq!(
        with_option("version", 15.into()),
        Some(ImportError::OldVersion)
    );
    assert_eq!(
        with_option("version", 20.into()),
        Some(ImportError::NewerVersion)
    );
    assert_eq!(
        with_option("boardwidth", 4.into()),
        Some(ImportError::OtherBoard {
            width: 4,
            height: 20
        })
    );
    assert_eq!(
        with_option("kickset", "ARS".into()),
        Some(ImportError::OtherOption("kickset"))
    );
    assert_eq!(
        with_option("garbageentry", "delayed".into()),
        Some(ImportError::OtherOption("garbageentry"))
    );
    assert_eq!(
        read(&json!({"endcontext": {}, "data": []})).err(),
        Some(ImportError::OldVersion)
    );
    let blitz = json!({"gamemode": "blitz", "replay": {}});
    assert_eq!(
        read(&blitz).err(),
        Some(ImportError::OtherMode("blitz".into()))
    );

    let mut file = sample();
    let players = file["replay"]["rounds"][0].as_array_mut().unwrap();
    players.push(players[0].clone());
    assert_eq!(read(&file).err(), Some(ImportError::TooManyPlayers(3)));

    let mut file = sample();
    first_game(&mut file)["events"] = json!([end(u32::MAX)]);
    assert_eq!(read(&file).err(), Some(ImportError::TooLong));

    let text = sample().to_string();
    assert_eq!(
        ForeignFile::read(&text[..text.len() / 2]).unwrap().err(),
        Some(ImportError::CutShort)
    );
    assert!(ForeignFile::read(r#"{"mode": "sprint"}"#).is_none());
}
