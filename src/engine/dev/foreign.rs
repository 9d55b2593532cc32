//! Small files in TETR.IO's format, for tests. Their players only turn, shift and hard drop.

use crate::import::tetrio::dice::deal;
use crate::import::ForeignFile;
use crate::rules::board::{Board, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::rotation::{Rotation, Turn};
use serde_json::{json, Value};

const FRAMES_PER_KEY: usize = 6;
const CAREFUL_PIECES: usize = 28;
const CARELESS_PIECES: usize = 14;

/// A match under League rules. The first player wins the first round, and they take turns from there.
pub fn tetrio_match(names: &[&str; 2], rounds: usize, seed: u64) -> String {
    let round = |index: usize| {
        [0, 1].map(|player| {
            let has_won = player == index % 2;
            let replay = game(seed + index as u64, has_won);
            json!({"username": names[player], "alive": has_won, "replay": replay})
        })
    };
    let mut file = json!({
        "gamemode": "league",
        "ts": "2026-04-04T18:16:32.409Z",
        "replay": {"rounds": Vec::from_iter((0..rounds).map(round))},
    });
    add_results(&mut file);
    file.to_string()
}

/// The loser is hit by six rows after its careful pieces, and then drops pieces in the middle.
fn game(seed: u64, has_won: bool) -> Value {
    let mut board = Board::default();
    let mut keys = Vec::new();
    for piece in deal(seed, CAREFUL_PIECES / 7, false) {
        keys.extend(place_well(&mut board, piece));
    }
    let hit_frame = keys.len() * FRAMES_PER_KEY;
    let mut events = key_events(&keys, 0);
    if !has_won {
        for kind in ["interaction", "interaction_confirm"] {
            let attack = json!({"type": "garbage", "amt": 6, "iid": 1, "ackiid": 1000});
            events.push(
                json!({"frame": hit_frame, "type": "ige", "data": {"type": kind, "data": attack}}),
            );
        }
        events.extend(key_events(&["hardDrop"; CARELESS_PIECES], hit_frame));
    }
    let last_frame = hit_frame + CARELESS_PIECES * FRAMES_PER_KEY;
    events.push(json!({"frame": last_frame, "type": "end", "data": {}}));
    let handling = json!({"arr": 2, "das": 10, "dcd": 0, "sdf": 20});
    let options =
        json!({"version": 19, "seed": seed, "spinbonuses": "all-mini+", "handling": handling});
    json!({"events": events, "options": options})
}

fn key_events(keys: &[&str], first_frame: usize) -> Vec<Value> {
    let mut events = Vec::new();
    for (index, key) in keys.iter().enumerate() {
        let frame = first_frame + index * FRAMES_PER_KEY;
        for (frame, kind) in [(frame + 1, "keydown"), (frame + 3, "keyup")] {
            events
                .push(json!({"frame": frame, "type": kind, "data": {"key": key, "subframe": 0.4}}));
        }
    }
    events
}

/// Drops the piece where it leaves the lowest stack with the fewest holes, and returns the keys for that.
fn place_well(board: &mut Board, piece: Piece) -> Vec<&'static str> {
    let mut choices = Vec::new();
    let mut turned = Rotation::LEAGUE.spawn(piece);
    for turns in 0..4 {
        for shift in -5..=5i8 {
            let shifted = turned.moved(shift, 0);
            if board.fits(shifted) {
                let landed = board.landing(shifted);
                let mut after = board.clone();
                after.place_and_clear(landed);
                let height: i8 = landed.cells().map(|(_, y)| y).sum();
                let direction = if shift < 0 { "moveLeft" } else { "moveRight" };
                let mut keys = vec!["rotateCW"; turns];
                keys.extend(vec![direction; shift.unsigned_abs().into()]);
                keys.push("hardDrop");
                choices.push((12 * holes(&after) + height as usize, after, keys));
            }
        }
        turned = Rotation::LEAGUE
            .turn(board, turned, Turn::Clockwise)
            .map_or(turned, |(to, _)| to);
    }
    let (_, after, keys) = choices
        .into_iter()
        .min_by_key(|choice| choice.0)
        .expect("room for a piece");
    *board = after;
    keys
}

fn holes(board: &Board) -> usize {
    let holes_in = |x: usize| {
        let is_filled = |y: &usize| board.kind_at(x, *y).is_some();
        let from_surface = (0..board.height()).rev().skip_while(|y| !is_filled(y));
        from_surface.filter(|y| !is_filled(y)).count()
    };
    (0..WIDTH).map(holes_in).sum()
}

/// Records whatever the importer makes of the keys, so these files say nothing of whether it follows TETR.IO rightly.
fn add_results(file: &mut Value) {
    let foreign = ForeignFile::read(&file.to_string())
        .expect("its format")
        .expect("a sound file");
    for index in 0..foreign.round_count() {
        for (player, game) in foreign.follow_round(index).games.iter().enumerate() {
            let stats = game.ending.stats();
            let garbage = json!({"attack": stats.attack, "sent": stats.sent, "cleared": stats.garbage_cleared});
            let stats =
                json!({"piecesplaced": stats.pieces, "lines": stats.lines, "garbage": garbage});
            file["replay"]["rounds"][index][player]["replay"]["results"] =
                json!({ "stats": stats });
        }
    }
}
