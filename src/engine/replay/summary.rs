//! The summary that `verify` prints. Its keys come in alphabetical order, and scripts may rely on that.

use super::Standing;
use crate::colour::grid::{Block, Cell};
use crate::colour::notation::digits;
use crate::colour::piece::ColourPiece;
use crate::colour::well::ColourWell;
use crate::formats::json::by_name;
use crate::game::ruleset::MS;
use crate::game::versus::Match;
use crate::game::{Game, Outcome};
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;
use serde::Serialize;
use serde_json::{json, Value};

#[derive(Serialize)]
struct MatchSummary {
    mode: &'static str,
    #[serde(flatten)]
    first_well: WellSummary,
    #[serde(skip_serializing_if = "Option::is_none")]
    opponent: Option<WellSummary>,
    #[serde(skip_serializing_if = "Option::is_none")]
    wins: Option<[u32; 2]>,
}

#[derive(Serialize)]
struct WellSummary {
    #[serde(with = "by_name")]
    outcome: Outcome,
    time_ms: u32,
    score: u64,
    lines: u32,
    level: u32,
    pieces: u32,
    attack: u32,
    sent: u32,
    pending: u32,
    board: Vec<String>,
    active: Option<PieceSummary>,
    hold: Option<char>,
    next: String,
    last_lock: Option<LockSummary>,
    /// The length of the latest chain. Only colour modes have this key.
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<u32>,
}

#[derive(Serialize)]
struct PieceSummary {
    piece: String,
    cells: Vec<(i8, i8)>,
}

#[derive(Serialize)]
struct LockSummary {
    time_ms: u64,
    cells: Vec<(i8, i8)>,
    spin: &'static str,
    lines: u32,
}

/// Summarises the first player's well. In a match of two wells, `opponent` holds the other one, and `outcome` and
/// `time_ms` are for the whole match.
pub fn summary(match_state: &Match) -> Value {
    let standing = Standing::of(match_state);
    let has_two_wells = match_state.games().len() == 2;
    let mut summary = json!(MatchSummary {
        mode: match_state.setup().mode.id(),
        first_well: WellSummary {
            outcome: standing.outcome,
            time_ms: standing.time_ms,
            ..well_summary(&match_state.final_game(0))
        },
        opponent: has_two_wells.then(|| well_summary(&match_state.final_game(1))),
        wins: standing.wins,
    });
    summary.sort_all_objects();
    summary
}

fn well_summary(game: &Game) -> WellSummary {
    let active = game.active().map(|location| PieceSummary {
        piece: location.piece.letter().to_string(),
        cells: location.sorted_cells(),
    });
    let last_lock = game.last_lock().map(|lock| LockSummary {
        time_ms: lock.at / MS,
        cells: lock.location.sorted_cells(),
        spin: lock.clear.spin.id(),
        lines: lock.lines,
    });
    let summary = WellSummary {
        outcome: game.outcome(),
        time_ms: game.time_ms(),
        score: game.score(),
        lines: game.lines(),
        level: game.level(),
        pieces: game.pieces(),
        attack: game.stats().attack,
        sent: game.stats().sent,
        pending: game.pending_rows(),
        board: game.board().to_text(),
        active,
        hold: game.held_piece().map(Piece::letter),
        next: game.next_pieces().map(Piece::letter).collect(),
        last_lock,
        chain: None,
    };
    match game.colour_well() {
        Some(well) => with_colours(summary, game, well),
        None => summary,
    }
}

/// Fills in the summary of a colour well. A piece is written as the digits of its colours, in the order of its cells.
fn with_colours(summary: WellSummary, game: &Game, well: &ColourWell) -> WellSummary {
    let active = game.active_colours().map(|piece| {
        let blocks = sorted_blocks(piece);
        let colours: Vec<u8> = blocks
            .iter()
            .filter_map(|(_, block)| block.colour())
            .collect();
        PieceSummary {
            piece: digits(&colours),
            cells: colour_cells(piece),
        }
    });
    let last_lock = game.last_colour_lock().map(|(at, piece)| LockSummary {
        time_ms: at / MS,
        cells: colour_cells(piece),
        spin: Spin::None.id(),
        lines: 0,
    });
    let next: Vec<String> = well
        .previews()
        .map(|piece| digits(piece.colours()))
        .collect();
    WellSummary {
        board: well.grid().to_text(),
        active,
        next: next.join(" "),
        last_lock,
        chain: Some(well.last_links()),
        ..summary
    }
}

fn sorted_blocks(piece: ColourPiece) -> Vec<(Cell, Block)> {
    let mut blocks: Vec<(Cell, Block)> = piece.blocks().collect();
    blocks.sort_by_key(|&(cell, _)| cell);
    blocks
}

fn colour_cells(piece: ColourPiece) -> Vec<Cell> {
    sorted_blocks(piece)
        .into_iter()
        .map(|(cell, _)| cell)
        .collect()
}
