//! A position to solve, with one way to solve it.

use crate::bot::shape::Placement;
use crate::colour::grid::Grid;
use crate::colour::matching::resolve;
use crate::colour::piece::ColourPiece;
use crate::game::event::Event;
use crate::game::handling::Handling;
use crate::game::mode::Mode;
use crate::game::ruleset::MS;
use crate::game::setup::{Setup, Start};
use crate::game::Game;
use crate::replay::playback::Cursor;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use crate::rules::board::{Board, HEIGHT, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub setup: Setup,
    pub solution: Vec<Placement>,
    /// The solution of a colour lesson, used instead of `solution`. Each piece has its final facing and column, but
    /// hasn't dropped yet.
    pub colour_solution: Vec<ColourPiece>,
}

impl Problem {
    pub fn new(setup: Setup, solution: Vec<Placement>) -> Problem {
        Problem {
            setup,
            solution,
            colour_solution: Vec::new(),
        }
    }

    /// Starts a try. Its garbage is already due to rise, so that a quick player and a slow one face the same problem.
    pub fn begin(&self, handling: Handling) -> Recording {
        let mut recording = Recording::new(Setup {
            handling,
            ..self.setup.clone()
        });
        if !self.setup.garbage.is_empty() {
            let ready_ms = self.setup.ruleset().garbage_delay / MS;
            recording.advance_to(ready_ms as u32, &mut |_, _, _| {});
        }
        recording
    }

    pub fn id(&self) -> String {
        id_of(&self.setup.start)
    }

    /// The board once this many moves of the solution have been played.
    pub fn board_after(&self, moves: usize) -> Board {
        let mut board = self.setup.start.board.clone();
        for placement in self.solution.iter().take(moves) {
            board.place_and_clear(placement.location());
        }
        board
    }

    /// Like `board_after`, for a colour lesson.
    pub fn grid_after(&self, moves: usize) -> Option<Grid> {
        let mut grid = self.setup.colour_start.as_ref()?.grid;
        for &piece in self.colour_solution.iter().take(moves) {
            grid.place(grid.landing(piece));
            resolve(&mut grid);
        }
        Some(grid)
    }

    pub fn mirrored(&self) -> Problem {
        let mut setup = self.setup.clone();
        setup.start = setup.start.mirrored();
        for attack in &mut setup.garbage {
            attack.hole = attack.hole.map(|hole| WIDTH as u8 - 1 - hole);
        }
        let solution = self.solution.iter().map(|&placement| mirrored(placement));
        Problem::new(setup, solution.collect())
    }
}

/// An id computed from a starting position. Saved data refers to it, so it must be the same in every release.
pub(super) fn id_of(start: &Start) -> String {
    let mut text = start.board.to_text().concat();
    let pieces = start.hold.iter().chain(&start.queue);
    text.extend(pieces.map(|piece| piece.letter()));
    // This is the FNV-1a hash. The standard library's hash may change between versions.
    let mut hash: u32 = 0x811c_9dc5;
    for byte in text.bytes() {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    format!("{hash:08x}")
}

fn mirrored(placement: Placement) -> Placement {
    let right_edge = placement
        .location()
        .cells()
        .map(|(x, _)| x)
        .max()
        .unwrap_or(0);
    let turned = Placement {
        piece: placement.piece.mirrored(),
        // A mirror swaps the two upright facings.
        rotation: (4 - placement.rotation) % 4,
        x: WIDTH as u8 - 1 - right_edge as u8,
        ..placement
    };
    Placement::at(turned.location(), turned.spin)
}

/// A puzzle's setup with no goal yet, or `None` if the text is invalid.
pub fn puzzle_setup<S: AsRef<str>>(rows: &[S], queue: &str, hold: &str) -> Option<Setup> {
    let start = Start::from_text(rows, queue, hold).ok()?;
    Some(Setup {
        start,
        ..Setup::new(Mode::Puzzle, 0)
    })
}

/// Where a replay's first player locks each piece.
pub fn placements_in(replay: &Replay) -> Vec<Placement> {
    let mut placements = Vec::new();
    let mut note_lock = |player, _: &Game, event| {
        if let (0, Event::Locked(lock)) = (player, event) {
            placements.push(Placement::at(lock.location, lock.clear.spin));
        }
    };
    Cursor::new(replay).advance_to(replay, replay.end_ms, &mut note_lock);
    placements
}

/// Writes a move in the form `T 2 3 0 full`: the piece, its clockwise turns, its leftmost column, its lowest row and
/// its spin.
pub fn write_move(placement: Placement) -> String {
    let Placement {
        piece,
        rotation,
        x,
        y,
        spin,
    } = placement;
    format!("{} {rotation} {x} {y} {}", piece.letter(), spin.id())
}

/// Parses what `write_move` writes. Returns `None` if the text is invalid, or the place is far outside the well.
pub fn read_move(text: &str) -> Option<Placement> {
    let mut words = text.split(' ');
    let piece = Piece::from_letter(words.next()?.parse().ok()?)?;
    let mut number_below = |limit: u8| words.next()?.parse().ok().filter(|&number| number < limit);
    let rotation = number_below(4)?;
    let x = number_below(WIDTH as u8)?;
    let y = number_below(HEIGHT as u8)?;
    let spin_id = words.next().unwrap_or("none");
    let spin = [Spin::None, Spin::Mini, Spin::Full]
        .into_iter()
        .find(|spin| spin.id() == spin_id)?;
    Some(Placement {
        piece,
        rotation,
        x,
        y,
        spin,
    })
}
