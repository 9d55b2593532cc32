//! A position to solve, with one way to solve it.

use crate::bot::shape::Placement;
use crate::colour::grid::Grid;
use crate::colour::matching::resolve;
use crate::colour::piece::ColourPiece;
use crate::game::event::Event;
use crate::game::mode::Mode;
use crate::game::setup::{Setup, Start};
use crate::game::versus::Match;
use crate::replay::Replay;
use crate::rules::board::{Board, HEIGHT, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    pub setup: Setup,
    pub solution: Vec<Placement>,
    /// What a colour lesson has in its place. Each piece is at its facing and column, and has yet to drop.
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

    /// The same for the same start in every release, since saved data goes by it.
    pub fn id(&self) -> String {
        let start = &self.setup.start;
        let mut text = start.board.to_text().concat();
        text.extend(
            start
                .hold
                .iter()
                .chain(&start.queue)
                .map(|piece| piece.letter()),
        );
        // FNV-1a. The standard library's hash may change between versions.
        let mut hash: u32 = 0x811c_9dc5;
        for byte in text.bytes() {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
        format!("{hash:08x}")
    }

    /// The board once this many moves of the solution have been played.
    pub fn board_after(&self, moves: usize) -> Board {
        let mut board = self.setup.start.board.clone();
        for placement in self.solution.iter().take(moves) {
            board.place_and_clear(placement.location());
        }
        board
    }

    /// The same for a colour lesson.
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
        let solution = self.solution.iter().map(|&placement| mirrored(placement));
        Problem::new(setup, solution.collect())
    }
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

/// A puzzle's setup with no goal yet. `None` if the text is wrong.
pub(crate) fn puzzle_setup<S: AsRef<str>>(rows: &[S], queue: &str, hold: &str) -> Option<Setup> {
    let start = Start::from_text(rows, queue, hold).ok()?;
    Some(Setup {
        start,
        ..Setup::new(Mode::Puzzle, 0)
    })
}

/// Where a replay's first player locks each piece.
pub(crate) fn placements_in(replay: &Replay) -> Vec<Placement> {
    let mut placements = Vec::new();
    let mut match_state = Match::new(&replay.setup);
    for &input in &replay.inputs {
        match_state.apply(input, &mut |player, _, event| {
            if let (0, Event::Locked(lock)) = (player, event) {
                placements.push(Placement::at(lock.location, lock.clear.spin));
            }
        });
    }
    placements
}

/// As in `T 2 3 0 full`: the piece, its clockwise turns, its leftmost column, its lowest row, and any spin.
pub(crate) fn write_move(placement: Placement) -> String {
    let Placement {
        piece,
        rotation,
        x,
        y,
        spin,
    } = placement;
    format!("{} {rotation} {x} {y} {}", piece.letter(), spin.id())
}

/// `None` if the text is wrong, or the place is far outside the well.
pub(crate) fn read_move(text: &str) -> Option<Placement> {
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
