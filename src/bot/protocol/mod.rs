//! The bot's side of the Tetris Bot Protocol.

pub(crate) mod messages;

use super::position::Position;
use super::search::{Limits, Search};
use super::weights::Weights;
use messages::{read_move, read_piece, read_start, write_move};
use serde_json::{json, Value};

const LIMITS: Limits = Limits {
    width: 4096,
    depth: 12,
    guesses: 3,
};
/// Even a front end that asks at once gets a move that has been searched to full depth.
const LEAST_NODES: u32 = 5_000;

pub(crate) struct Session {
    search: Search,
    /// `None` between games.
    position: Option<Position>,
    /// Whether the position has changed since the search began.
    is_stale: bool,
}

impl Session {
    pub fn new() -> Session {
        Session {
            search: Search::new(Weights::versus(), LIMITS),
            position: None,
            is_stale: false,
        }
    }

    /// Returns whether there is more to think about.
    pub fn think(&mut self, nodes: u32) -> bool {
        let Some(position) = &self.position else {
            return false;
        };
        if std::mem::take(&mut self.is_stale) {
            self.search.start(position, None);
        }
        self.search.think(nodes)
    }

    pub fn answer(&mut self, message: &Value) -> Result<Option<Value>, String> {
        match message["type"].as_str().ok_or("it has no type")? {
            "rules" => return Ok(Some(json!({"type": "ready"}))),
            "suggest" => return Ok(Some(self.suggestion())),
            "stop" => self.position = None,
            "start" => {
                self.position = None;
                self.position =
                    Some(read_start(message).map_err(|cause| format!("start: {cause}"))?);
            }
            "play" => self
                .play(&message["move"])
                .map_err(|cause| format!("play: {cause}"))?,
            "new_piece" => {
                let piece =
                    read_piece(&message["piece"]).map_err(|cause| format!("new_piece: {cause}"))?;
                self.position
                    .as_mut()
                    .ok_or("new_piece: no game has started")?
                    .reveal(piece);
            }
            _ => return Ok(None),
        }
        self.is_stale = true;
        Ok(None)
    }

    fn play(&mut self, played: &Value) -> Result<(), String> {
        let position = self.position.as_mut().ok_or("no game has started")?;
        let placement = read_move(played)?;
        if placement
            .location()
            .cells()
            .any(|(x, y)| position.stack.columns.0[x as usize] >> y & 1 == 1)
        {
            return Err("the piece overlaps a block".into());
        }
        position
            .play(placement)
            .map(drop)
            .ok_or_else(|| "that piece is neither next nor in hold".into())
    }

    fn suggestion(&mut self) -> Value {
        self.think(0);
        let line = self.position.as_ref().and_then(|_| {
            self.search.think_until(LEAST_NODES);
            self.search.best_line()
        });
        let moves: Vec<_> = line
            .map(|line| write_move(line.placements[0]))
            .into_iter()
            .collect();
        json!({"type": "suggestion", "moves": moves, "move_info": {"nodes": self.search.nodes()}})
    }
}
