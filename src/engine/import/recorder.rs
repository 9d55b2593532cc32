//! Plays one well move by move for an importer, and writes down its script and its keys.

use super::error::GameError;
use super::FollowedGame;
use crate::formats::text::tidy_name;
use crate::game::button::{Button, Input};
use crate::game::script::{Move, Origin, Script, Site, TimedMove, WellScript};
use crate::game::setup::Setup;
use crate::game::Game;
use crate::rules::piece::{Piece, TETROMINOES};

/// The queue is kept this many bags past the last piece played, for the previews and for playing on.
const BAGS_AFTER_END: usize = 3;

pub(super) struct Recorder {
    pub game: Game,
    /// The time of whatever the importer does next.
    pub now_ms: u32,
    setup: Setup,
    queue: Vec<Piece>,
    moves: Vec<TimedMove>,
    keys: Vec<Input>,
}

impl Recorder {
    /// `queue` is whole bags, and longer than the game can use. No piece has been dealt yet.
    pub fn new(site: Site, setup: Setup, queue: Vec<Piece>) -> Recorder {
        let script = Script {
            origin: Origin {
                site,
                round: 1,
                rounds: 1,
            },
            wells: vec![WellScript {
                name: String::new(),
                queue: queue.clone(),
                moves: [].into(),
            }],
        };
        let scripted = Setup {
            script: Some(script.into()),
            ..setup.clone()
        };
        Recorder {
            game: Game::from_setup(&scripted),
            now_ms: 0,
            setup,
            queue,
            moves: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Notes a key for finesse and for the replay's display. It moves nothing.
    pub fn key(&mut self, button: Button, pressed: bool) {
        self.keys.push(Input {
            ms: self.now_ms.max(self.last_ms()),
            player: 0,
            button,
            pressed,
        });
    }

    pub fn make(&mut self, what: Move) {
        // A replay makes a move before a key of the same time, so the move that follows a key is a millisecond later.
        let after_last_key = self.keys.last().map_or(0, |key| key.ms + 1);
        let ms = self.now_ms.max(self.last_ms()).max(after_last_key);
        let timed = TimedMove { ms, what };
        self.moves.push(timed);
        self.game.try_move(timed);
    }

    /// Makes a shift or a fall if the piece has room for it, and returns whether it had.
    pub fn step(&mut self, what: Move) -> bool {
        let (dx, dy) = match what {
            Move::Left => (-1, 0),
            Move::Right => (1, 0),
            _ => (0, -1),
        };
        let has_room = self.has_room(dx, dy);
        if has_room {
            self.make(what);
        }
        has_room
    }

    pub fn has_room(&self, dx: i8, dy: i8) -> bool {
        let piece = self.game.active();
        piece.is_some_and(|piece| self.game.board().fits(piece.moved(dx, dy)))
    }

    fn last_ms(&self) -> u32 {
        let last_key_ms = self.keys.last().map_or(0, |key| key.ms);
        last_key_ms.max(self.game.time_ms())
    }

    pub fn finish(mut self, name: &str, has_won: bool, error: Option<GameError>) -> FollowedGame {
        let bags = self.game.pieces() as usize / TETROMINOES.len() + BAGS_AFTER_END;
        self.queue.truncate(bags * TETROMINOES.len());
        let name = tidy_name(name);
        FollowedGame {
            end_ms: self.now_ms.max(self.last_ms()),
            script: WellScript {
                name: name.clone(),
                queue: self.queue,
                moves: self.moves.into(),
            },
            name,
            has_won,
            ending: self.game,
            error,
            setup: self.setup,
            keys: self.keys,
        }
    }
}
