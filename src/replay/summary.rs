//! What a replay comes to: the short result that a saved game carries, and the summary that `verify` prints.

use crate::formats::json::{self, Fields};
use crate::game::versus::Match;
use crate::game::{Game, Outcome};
use crate::rules::piece::{Location, Piece};
use serde_json::{json, Value};

const OUTCOMES: [(&str, Outcome); 3] = [
    ("playing", Outcome::Playing),
    ("finished", Outcome::Finished),
    ("topped_out", Outcome::ToppedOut),
];

/// A game's result, for the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub outcome: Outcome,
    pub time_ms: u32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    /// Rounds won by each player, with two wells.
    pub wins: Option<[u32; 2]>,
}

impl Standing {
    pub fn of(played: &Match) -> Standing {
        let game = played.game();
        Standing {
            outcome: played.outcome(),
            time_ms: played.round_started_ms() + game.time_ms(),
            score: game.score(),
            lines: game.lines(),
            pieces: game.pieces(),
            wins: (played.games().len() == 2)
                .then(|| [0, 1].map(|player| played.totals(player).wins)),
        }
    }

    pub fn read(fields: &mut Fields) -> Standing {
        let wins = |value: &Value| match json::list(value)? {
            [first, second] => Ok([json::small(first, 0..=99)?, json::small(second, 0..=99)?]),
            _ => Err("must be a list of two numbers".to_string()),
        };
        Standing {
            outcome: fields
                .get("outcome", |value| json::choice(value, &OUTCOMES))
                .unwrap_or(Outcome::Playing),
            time_ms: fields.number("time_ms", 0..=super::MAX_MS).unwrap_or(0),
            score: fields
                .get("score", |value| json::whole(value, 0..=u64::MAX))
                .unwrap_or(0),
            lines: fields.number("lines", 0..=u32::MAX).unwrap_or(0),
            pieces: fields.number("pieces", 0..=u32::MAX).unwrap_or(0),
            wins: fields.get("wins", wins),
        }
    }

    pub fn members(self) -> Vec<(&'static str, Value)> {
        vec![
            ("outcome", json::name_of(self.outcome, &OUTCOMES)),
            ("time_ms", self.time_ms.into()),
            ("score", self.score.into()),
            ("lines", self.lines.into()),
            ("pieces", self.pieces.into()),
            ("wins", self.wins.map(|wins| wins.to_vec()).into()),
        ]
    }

    pub fn check_against(self, played: Standing) -> Result<(), String> {
        match self
            .members()
            .into_iter()
            .zip(played.members())
            .find(|(claimed, played)| claimed != played)
        {
            Some(((key, claimed), (_, played))) => Err(format!(
                "result.{key}: the file says {claimed}, but its inputs lead to {played}"
            )),
            None => Ok(()),
        }
    }
}

/// The first player's well. With two, `opponent` holds the other's, and `outcome` and `time_ms` are the match's.
pub(crate) fn summary(played: &Match) -> Value {
    let mut summary = well(&played.final_game(0));
    summary["mode"] = played.setup().mode.id().into();
    for (key, value) in Standing::of(played)
        .members()
        .into_iter()
        .filter(|(_, value)| !value.is_null())
    {
        summary[key] = value;
    }
    if played.games().len() == 2 {
        summary["opponent"] = well(&played.final_game(1));
    }
    summary
}

fn well(game: &Game) -> Value {
    let cells = |location: Location| -> Value {
        location
            .sorted_cells()
            .into_iter()
            .map(|(x, y)| json!([x, y]))
            .collect()
    };
    let active = game
        .active()
        .map(|at| json!({"piece": at.piece.letter().to_string(), "cells": cells(at)}));
    let last_lock = game.last_lock().map(|lock| {
        json!({"time_ms": lock.at / 1000, "cells": cells(lock.location), "spin": lock.clear.spin.id(), "lines": lock.lines})
    });
    json!({
        "outcome": json::name_of(game.outcome(), &OUTCOMES),
        "time_ms": game.time_ms(),
        "score": game.score(),
        "lines": game.lines(),
        "level": game.level(),
        "pieces": game.pieces(),
        "attack": game.stats().attack,
        "sent": game.stats().sent,
        "pending": game.pending_rows(),
        "board": game.board().to_text(),
        "active": active,
        "hold": game.held_piece().map(|piece| piece.letter().to_string()),
        "next": game.next_pieces().map(Piece::letter).collect::<String>(),
        "last_lock": last_lock,
    })
}
