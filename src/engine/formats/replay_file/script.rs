//! The `imported` key of a replay, which holds the script of a game from another stacker.
//!
//! A well's moves are base64url of LEB128 numbers, two for each move: the milliseconds since the move before it, and
//! the move's code.

use super::error::ReplayFileError;
use super::limits::{MAX_INPUTS, MAX_MS};
use crate::formats::json::by_name::{self, Named};
use crate::formats::text::tidy_name;
use crate::game::script::{Move, Origin, Script, Site, TimedMove, WellScript};
use crate::game::setup::Setup;
use crate::rules::board::WIDTH;
use crate::rules::piece::{Piece, TETROMINOES};
use crate::rules::rotation::Turn;
use base64::prelude::{Engine, BASE64_URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};

/// The codes of these moves are their places in this list.
const PLAIN_MOVES: [Move; 13] = [
    Move::Deal,
    Move::Left,
    Move::Right,
    Move::Fall,
    Move::Turn(Turn::Clockwise),
    Move::Turn(Turn::Counter),
    Move::Turn(Turn::Half),
    Move::Hold,
    Move::HardDrop,
    Move::Lock,
    Move::TopOut,
    Move::Finish,
    Move::HandOver,
];
/// A rise's code is this plus its hole.
const FIRST_RISE: u64 = 16;
/// An attack's code is this plus its rows.
const FIRST_INCOMING: u64 = 32;

/// Every attack that is still pending is looked at in each frame.
pub const MOST_ATTACKS: usize = 5000;

#[derive(Serialize, Deserialize)]
pub(super) struct SavedScript {
    #[serde(with = "by_name")]
    site: Site,
    round: u32,
    rounds: u32,
    wells: Vec<SavedWell>,
}

#[derive(Serialize, Deserialize)]
struct SavedWell {
    name: String,
    queue: String,
    moves: String,
}

impl Named for Site {
    fn names() -> Vec<(&'static str, Site)> {
        vec![
            ("tetrio", Site::Tetrio),
            ("jstris", Site::Jstris),
            ("room", Site::Room),
        ]
    }
}

pub(super) fn write(script: &Script) -> SavedScript {
    let wells = script.wells.iter().map(|well| SavedWell {
        name: well.name.clone(),
        queue: well.queue.iter().map(|piece| piece.letter()).collect(),
        moves: pack(&well.moves),
    });
    SavedScript {
        site: script.origin.site,
        round: script.origin.round,
        rounds: script.origin.rounds,
        wells: wells.collect(),
    }
}

/// `setup` has everything else that the file says.
pub(super) fn read(saved: &SavedScript, setup: &Setup) -> Result<Script, ReplayFileError> {
    let has_its_wells = saved.wells.len() == 1 + usize::from(setup.opponent.is_some());
    let is_one_round = setup.opponent.is_none_or(|opponent| opponent.first_to == 1);
    let rules = setup.ruleset();
    let is_plain_well =
        rules.colour.is_none() && rules.rotation.is_srs() && !rules.deals_only_start;
    let wells: Option<Vec<WellScript>> = saved.wells.iter().map(read_well).collect();
    match wells {
        Some(wells) if has_its_wells && is_one_round && is_plain_well => Ok(Script {
            origin: Origin {
                site: saved.site,
                round: saved.round,
                rounds: saved.rounds,
            },
            wells,
        }),
        _ => Err(ReplayFileError::DamagedScript),
    }
}

fn read_well(saved: &SavedWell) -> Option<WellScript> {
    let queue = Piece::from_letters(&saved.queue).ok()?;
    let moves = unpack(&saved.moves)?;
    let attacks = moves
        .iter()
        .filter(|timed| matches!(timed.what, Move::Incoming { .. }));
    let is_sound =
        attacks.count() <= MOST_ATTACKS && queue.iter().all(|piece| TETROMINOES.contains(piece));
    is_sound.then(|| WellScript {
        name: tidy_name(&saved.name),
        queue,
        moves: moves.into(),
    })
}

fn pack(moves: &[TimedMove]) -> String {
    let mut bytes = Vec::new();
    let mut last_ms = 0;
    for timed in moves {
        for number in [u64::from(timed.ms - last_ms), code_of(timed.what)] {
            leb128::write::unsigned(&mut bytes, number).expect("a Vec takes any write");
        }
        last_ms = timed.ms;
    }
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

fn unpack(text: &str) -> Option<Vec<TimedMove>> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(text).ok()?;
    let mut rest = bytes.as_slice();
    let mut moves = Vec::new();
    let mut ms: u32 = 0;
    while !rest.is_empty() {
        let wait = leb128::read::unsigned(&mut rest).ok()?;
        ms = ms.checked_add(wait.try_into().ok()?)?;
        let what = move_of(leb128::read::unsigned(&mut rest).ok()?)?;
        if ms > MAX_MS || moves.len() == MAX_INPUTS {
            return None;
        }
        moves.push(TimedMove { ms, what });
    }
    Some(moves)
}

fn code_of(what: Move) -> u64 {
    match what {
        Move::Rise { hole } => FIRST_RISE + u64::from(hole),
        Move::Incoming { rows } => FIRST_INCOMING + u64::from(rows),
        _ => PLAIN_MOVES
            .iter()
            .take_while(|&&plain| plain != what)
            .count() as u64,
    }
}

fn move_of(code: u64) -> Option<Move> {
    if code > FIRST_INCOMING {
        let rows = u8::try_from(code - FIRST_INCOMING).ok()?;
        Some(Move::Incoming { rows })
    } else if code >= FIRST_RISE {
        let hole = (code - FIRST_RISE) as u8;
        (usize::from(hole) < WIDTH).then_some(Move::Rise { hole })
    } else {
        PLAIN_MOVES.get(code as usize).copied()
    }
}
