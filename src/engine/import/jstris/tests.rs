//! The replays here are encoded by the tests, and packed by the `lz-str` crate.

use super::actions::{CLOCK_PERIOD, END};
use super::*;
use crate::game::goal::Goal;
use crate::game::{Game, Outcome};
use crate::import::GameError;
use crate::replay::Replay;
use crate::review::{finesse, Review};
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::{Location, Piece};
use crate::rules::rotation::Rotation;
use serde_json::{json, Value};

const LEFT: u32 = 0;
const RIGHT: u32 = 1;
const SLIDE_LEFT: u32 = 2;
const CLOCKWISE: u32 = 5;
const HARD_DROP: u32 = 7;
const SOFT_DROP: u32 = 8;
const FALL: u32 = 9;
const HOLD: u32 = 10;
const GARBAGE: u32 = 11;
const SOLID_GARBAGE: u32 = 12;
const REPEAT: u32 = 14;
const EXTENDED: u32 = 15;

const SPRINT_20: u32 = 2;
const CHEESE_10: u32 = 3 * 65_536 + 1;
const ULTRA: u32 = 5 * 65_536 + 1;
/// Its first bag is ZITJLSO.
const SEED: &str = "zglrnd";
const START_MS: u64 = 1_700_000_000_000;

#[derive(Clone, Default)]
struct Stream {
    bits: Vec<bool>,
    ms: u32,
}

impl Stream {
    fn of(kinds: &[u32]) -> Stream {
        let mut stream = Stream::default();
        for &kind in kinds {
            stream.act(100, kind);
        }
        stream
    }

    fn number(&mut self, number: u32, width: u32) -> &mut Stream {
        let bits = (0..width).rev().map(|bit| number & (1 << bit) != 0);
        self.bits.extend(bits);
        self
    }

    fn act(&mut self, wait_ms: u32, kind: u32) -> &mut Stream {
        self.ms += wait_ms;
        self.number(self.ms % CLOCK_PERIOD, 12).number(kind, 4)
    }

    fn raise(&mut self, rows: u32, hole: u32) -> &mut Stream {
        self.act(0, GARBAGE).number(rows, 5).number(hole, 4)
    }

    fn wait_long(&mut self, ms: u32) -> &mut Stream {
        self.act(0, EXTENDED).number(0, 4).number(ms, 16);
        self.ms += ms;
        self
    }

    fn file(&self, mode: u32) -> Value {
        let mut ended = self.clone();
        ended.number(END, 12).number(0, 7);
        let byte = |bits: &[bool; 8]| bits.iter().fold(0, |sum, &bit| 2 * sum + u8::from(bit));
        let bytes: Vec<u8> = ended.bits.as_chunks().0.iter().map(byte).collect();
        let length_ms = if mode == ULTRA { 120_000 } else { self.ms };
        json!({
            "c": {
                "v": 3.3, "m": mode, "seed": SEED, "softDropId": 4, "das": 100,
                "gameStart": START_MS, "gameEnd": START_MS + u64::from(length_ms),
            },
            "d": BASE64_STANDARD.encode(bytes),
        })
    }

    /// Drops pieces where they leave the lowest and flattest stack, until `is_done`. Returns the last board.
    fn stack(&mut self, mode: u32, mut board: Board, is_done: fn(&Board, u32) -> bool) -> Board {
        let mut lines = 0;
        for piece in dice::deal(SEED, 30, mode == SPRINT_20) {
            let best = drops(&board, piece).min_by_key(|&(_, at)| untidiness(&board, at));
            let (columns, location) = best.unwrap();
            for _ in 0..location.facing {
                self.act(30, CLOCKWISE);
            }
            self.act(30, LEFT).act(100, SLIDE_LEFT);
            for _ in 0..columns {
                self.act(30, RIGHT);
            }
            self.act(30, HARD_DROP);
            board.place(location);
            lines += board.full_rows().count_ones();
            board.remove_rows(board.full_rows());
            if is_done(&board, lines) {
                return board;
            }
        }
        panic!("the pieces ran out");
    }
}

/// Each place that a piece can be dropped to, with its distance from the left wall.
fn drops(board: &Board, piece: Piece) -> impl Iterator<Item = (usize, Location)> + '_ {
    (0..4).flat_map(move |facing| {
        let turned = Location {
            facing,
            ..Rotation::SRS.spawn(piece)
        };
        let shifted = (-9..9).map(move |dx| turned.moved(dx, 0));
        let fitting = shifted.filter(|&at| board.fits(at));
        fitting.map(|at| board.landing(at)).enumerate()
    })
}

fn untidiness(board: &Board, location: Location) -> i32 {
    let mut after = board.clone();
    after.place_and_clear(location);
    let height_of = |x: usize| {
        let top = after.rows().iter().rposition(|row| row & (1 << x) != 0);
        top.map_or(0, |y| y as i32 + 1)
    };
    let heights: Vec<i32> = (0..WIDTH).map(height_of).collect();
    let blocks: u32 = after.rows().iter().map(|row| row.count_ones()).sum();
    let covered = heights.iter().sum::<i32>() - blocks as i32;
    let steps: i32 = heights
        .windows(2)
        .map(|pair| (pair[0] - pair[1]).abs())
        .sum();
    8 * covered + steps + 2 * i32::from(location.lowest_row())
}

fn sprint() -> (Stream, Board) {
    let mut stream = Stream::default();
    let board = stream.stack(SPRINT_20, Board::default(), |_, lines| lines >= 20);
    (stream, board)
}

fn packed(file: &Value) -> String {
    lz_str::compress_to_encoded_uri_component(file.to_string().as_str())
}

fn read_file(file: &Value) -> Result<ForeignFile, ImportError> {
    ForeignFile::read(&packed(file)).unwrap()
}

fn replay_of(file: &Value) -> Result<Replay, GameError> {
    read_file(file).unwrap().follow_round(0).replay(0)
}

/// The well after an unfinished game, whose first piece is an I.
fn ending(file: &Value) -> Game {
    let mut round = read_file(file).unwrap().follow_round(0);
    round.games.remove(0).ending
}

fn differs(figure: &'static str, recorded: u32, played: u32) -> Option<GameError> {
    Some(GameError::FigureDiffers {
        figure,
        recorded,
        played,
    })
}

/// Ends an Ultra whose player has stopped playing.
fn idle_ultra(mut stream: Stream) -> Value {
    stream.wait_long(60_000);
    stream.wait_long(119_000 - stream.ms).act(0, FALL);
    stream.file(ULTRA)
}

#[test]
fn pieces_come_from_the_seed() {
    let letters = |bags: Vec<Piece>| String::from_iter(bags.into_iter().map(Piece::letter));
    assert_eq!(letters(dice::deal(SEED, 2, false)), "ZITJLSOJSOZTLI");
    assert_eq!(letters(dice::deal(SEED, 1, true)), "IZTJLSO");
}

#[test]
fn a_sprint_is_a_replay_that_can_be_saved_and_reviewed() {
    let (stream, board) = sprint();
    assert!(stream.ms > 2 * CLOCK_PERIOD);
    let replay = replay_of(&stream.file(SPRINT_20)).unwrap();
    assert_eq!(replay.setup.goal, Goal::lines(20));
    assert_eq!(replay.date, Some(START_MS / 1000));
    let game = replay.verify().unwrap();
    assert_eq!(game.outcome(), Outcome::Finished);
    assert_eq!(game.time_ms(), stream.ms);
    assert_eq!(game.board().to_text(), board.to_text());
    let (_, moves) = Review::new(&replay).unwrap().progress();
    assert_eq!(moves, game.pieces() as usize);
    assert_eq!(Replay::parse(replay.to_file().as_bytes()), Ok(replay));
}

#[test]
fn a_cheese_race_is_dig() {
    let mut stream = Stream::default();
    let mut board = Board::default();
    for (rows, hole) in [(4, 2), (6, 7)] {
        stream.raise(rows, hole.into());
        for _ in 0..rows {
            board.raise(hole, true);
        }
    }
    let board = stream.stack(CHEESE_10, board, |board, _| board.rows_to_dig() == 0);
    let replay = replay_of(&stream.file(CHEESE_10)).unwrap();
    assert_eq!(replay.setup.mode, Mode::Dig);
    let game = replay.verify().unwrap();
    assert_eq!((game.outcome(), game.rows_dug()), (Outcome::Finished, 10));
    assert_eq!(game.board().to_text(), board.to_text());
}

#[test]
fn garbage_rises_between_pieces_and_at_no_other_time() {
    let mut stream = Stream::of(&[HARD_DROP]);
    stream.raise(1, 0).raise(1, 9).act(100, LEFT);
    let rows = ["...ZZ.....", "....ZZ....", ".GGGGGGGGG", "GGGGGGGGG."];
    assert_eq!(ending(&stream.file(CHEESE_10)).board().to_text(), rows);
    stream.raise(1, 0).act(100, HARD_DROP);
    assert_eq!(
        replay_of(&stream.file(CHEESE_10)).err(),
        differs("pieces", 2, 1)
    );
}

#[test]
fn an_ultra_lasts_two_minutes_through_long_waits() {
    let replay = replay_of(&idle_ultra(Stream::of(&[HOLD, HARD_DROP]))).unwrap();
    let game = replay.verify().unwrap();
    assert_eq!(
        (game.outcome(), game.time_ms()),
        (Outcome::Finished, 120_000)
    );
    assert_eq!(game.held_piece(), Some(Piece::Z));
    assert_eq!(game.board().to_text(), ["...IIII..."]);
}

#[test]
fn a_fall_is_as_long_as_the_players_soft_drop() {
    let stream = Stream::of(&[HARD_DROP, FALL, SOFT_DROP, FALL, SOFT_DROP]);
    for (speed, row) in [(0, 17), (1, 17), (2, 16), (3, 15), (4, 1)] {
        let mut file = stream.file(SPRINT_20);
        file["c"]["softDropId"] = speed.into();
        assert_eq!(ending(&file).active().unwrap().lowest_row(), row);
    }
}

#[test]
fn finesse_counts_presses_and_not_repeats() {
    let faults = |mut stream: Stream| {
        stream.act(100, HARD_DROP);
        finesse::faults(&replay_of(&idle_ultra(stream)).unwrap())
    };
    assert_eq!(faults(Stream::of(&[LEFT, SLIDE_LEFT])), Some(0));
    let mut repeated = Stream::of(&[LEFT]);
    for _ in 0..2 {
        repeated.act(10, REPEAT).number(0, 1);
    }
    assert_eq!(faults(repeated), Some(0));
    let mut tapped_at_once = Stream::of(&[LEFT]);
    tapped_at_once.act(0, LEFT).act(1, LEFT);
    assert_eq!(faults(tapped_at_once), Some(2));
}

#[test]
fn a_game_that_does_not_add_up_is_refused() {
    let (mut stream, _) = sprint();
    let pieces = ending(&stream.file(SPRINT_20)).pieces();
    let mut file = stream.file(SPRINT_20);
    file["c"]["seed"] = "other".into();
    assert!(replay_of(&file).is_err());
    file["c"]["gameEnd"] = (START_MS + u64::from(stream.ms + CLOCK_PERIOD)).into();
    assert!(matches!(read_file(&file), Err(ImportError::Damaged(_))));

    let error = |stream: &Stream| replay_of(&stream.file(SPRINT_20)).err();
    stream.act(100, HARD_DROP);
    assert_eq!(error(&stream), differs("pieces", pieces + 1, pieces));
    assert_eq!(error(&Stream::of(&[HARD_DROP])), differs("lines", 20, 0));

    let through_the_floor = idle_ultra(Stream::of(&[HARD_DROP, SOFT_DROP, FALL]));
    assert_eq!(
        replay_of(&through_the_floor).err(),
        differs("actions", 4, 3)
    );
    assert!(replay_of(&idle_ultra(Stream::of(&[HARD_DROP; 20]))).is_err());
}

#[test]
fn what_cannot_be_followed_is_refused_by_name() {
    let other_mode = |name: &str| ImportError::OtherMode(name.into());
    for (key, value, error) in [
        ("v", json!(3.2), ImportError::OldVersion),
        ("v", json!(3.4), ImportError::NewerVersion),
        ("m", json!(8 * 65_536 + 1), other_mode("PC Mode")),
        ("m", json!(77), other_mode("mode 77")),
        ("r", json!(1), other_mode("Big mode")),
        ("rnd", json!(2), ImportError::OtherOption("rnd")),
    ] {
        let mut file = Stream::of(&[HARD_DROP]).file(SPRINT_20);
        file["c"][key] = value;
        assert_eq!(read_file(&file).err(), Some(error));
    }
    let error = |stream: &Stream| read_file(&stream.file(CHEESE_10)).err().unwrap();
    assert_eq!(error(&Stream::default()), ImportError::Empty);
    assert!(matches!(
        error(&Stream::of(&[SOLID_GARBAGE])),
        ImportError::Damaged(_)
    ));
    assert!(matches!(
        error(Stream::default().raise(1, 10)),
        ImportError::Damaged(_)
    ));
    let mut endless = Stream::default();
    for _ in 0..1500 {
        endless.wait_long(60_000);
    }
    assert_eq!(error(&endless), ImportError::TooLong);
}

#[test]
fn it_is_read_however_it_is_pasted() {
    let file = sprint().0.file(SPRINT_20);
    let expected = replay_of(&file).unwrap();
    let text = packed(&file);
    let (start, end) = text.split_at(76);
    for pasted in [
        format!("\u{feff} \"{text}\"\r\n"),
        format!("```\n{start}\r\n  {end}\n```"),
        format!("{text} my best yet"),
        text.replace('+', " "),
        format!("'{file}'"),
        format!("{file:#}\n"),
    ] {
        let foreign = ForeignFile::read(&pasted).unwrap().unwrap();
        assert_eq!(foreign.follow_round(0).replay(0).as_ref(), Ok(&expected));
    }
    for cut in [start, &file.to_string()[..200]] {
        assert_eq!(
            ForeignFile::read(cut).unwrap().err(),
            Some(ImportError::CutShort)
        );
    }
    for ours in [
        &expected.to_file(),
        &expected.to_packed_file(),
        &expected.to_fragment(),
        r#"{"c": 1, "mode": "sprint"}"#,
        "v115@vhAAgH",
    ] {
        assert!(ForeignFile::read(ours).is_none());
    }
}

#[test]
fn unpacking_undoes_packing_and_stops_at_its_limit() {
    for text in ["", "a", "aaaaaaaaaa", "abababab żółć 方块"] {
        let packed = lz_str::compress_to_encoded_uri_component(text);
        assert_eq!(lz_string::unpack(&packed, 100).as_deref(), Ok(text));
    }
    // With its end cut off, reading all of it would give another error.
    let bomb = packed(&json!({"c": {"seed": "a".repeat(MOST_JSON_LETTERS + 100_000)}}));
    let error = ForeignFile::read(&bomb[..bomb.len() - 20]).unwrap().err();
    assert_eq!(error, Some(too_much_text()));
}
