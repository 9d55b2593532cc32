//! The state of a colour well: its grid, queue and current chain. `Game` decides when each step of a chain happens.

use super::dealer::{Dealer, PREVIEWS};
use super::grid::{Block, Falls, Grid};
use super::matching::Matches;
use super::piece::ColourPiece;
use super::scoring::link_points;
use super::set::Set;
use super::targets;
use crate::rules::randomizer::Dice;

/// Mixed into the seed, so that targets and garbage have their own random sequence and never change the order of
/// pieces.
const SCATTER_STREAM: u64 = 0x7363_6174_7465_7200;
const POINTS_PER_GARBAGE_BLOCK: u32 = 70;

/// The position to start from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourStart {
    pub grid: Grid,
    /// The colours of the first pieces, one for each block. Random pieces follow them.
    pub queue: Vec<u8>,
}

/// The totals of the chain that is under way, or else of the latest one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chain {
    pub links: u32,
    pub points: u32,
    targets: u32,
}

#[derive(Clone, Debug)]
pub struct ColourWell {
    grid: Grid,
    dealer: Dealer,
    scatter: Dice,
    deals_targets: bool,
    levels_cleared: u32,
    chain: Chain,
    /// The length of the latest chain that popped anything.
    last_links: u32,
    /// Points left over from earlier chains, which were too few to send a garbage block.
    spare_points: u32,
}

impl ColourWell {
    pub fn new(
        set: &'static Set,
        seed: u64,
        level: u32,
        start: Option<&ColourStart>,
    ) -> ColourWell {
        let grid = start.map_or(Grid::new(set), |start| start.grid);
        let queue = start.map_or(&[][..], |start| &start.queue);
        let mut well = ColourWell {
            grid,
            dealer: Dealer::new(set, seed, queue),
            scatter: Dice::new(seed ^ SCATTER_STREAM),
            deals_targets: set.has_targets && grid.height() == 0,
            levels_cleared: 0,
            chain: Chain::default(),
            last_links: 0,
            spare_points: 0,
        };
        if well.deals_targets {
            well.grid = targets::deal(set, level, &mut well.scatter);
        }
        well
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn chain(&self) -> Chain {
        self.chain
    }

    pub fn last_links(&self) -> u32 {
        self.last_links
    }

    pub fn levels_cleared(&self) -> u32 {
        self.levels_cleared
    }

    pub fn previews(&self) -> impl Iterator<Item = ColourPiece> + '_ {
        (0..PREVIEWS).map(|place| self.dealer.peek(place))
    }

    pub fn take_piece(&mut self) -> ColourPiece {
        self.dealer.take()
    }

    /// Locks a piece, and resets the chain's totals.
    pub fn place(&mut self, piece: ColourPiece) {
        self.grid.place(piece);
        self.chain = Chain::default();
    }

    pub fn settle(&mut self) -> Falls {
        self.grid.settle()
    }

    /// Adds a link to the chain, and returns its points.
    pub fn pop(&mut self, matches: &Matches) -> u32 {
        matches.remove_from(&mut self.grid);
        let chain = &mut self.chain;
        chain.links += 1;
        let points = link_points(self.grid.set.scoring, matches, chain.links, chain.targets);
        chain.points += points;
        chain.targets += matches.targets;
        self.last_links = chain.links;
        points
    }

    /// Converts the chain's points to garbage blocks. Any points left over count towards the next chain.
    pub fn take_attack(&mut self) -> u32 {
        let points = self.spare_points + self.chain.points;
        self.spare_points = points % POINTS_PER_GARBAGE_BLOCK;
        points / POINTS_PER_GARBAGE_BLOCK
    }

    /// Drops garbage blocks: whole rows first, then the rest in different random columns. Returns how many fitted, and
    /// how far they fell.
    pub fn drop_garbage(&mut self, blocks: u32) -> (u32, Falls) {
        let set = self.grid.set;
        let mut columns = [0, 1, 2, 3, 4, 5, 6, 7];
        let columns = &mut columns[..set.width];
        self.scatter.shuffle(columns);
        let mut landed = 0;
        let mut falls = Falls::default();
        for &x in columns.iter().cycle().take(blocks as usize) {
            let cell = (x, self.grid.column_height(x));
            if !self.grid.is_free(cell) {
                continue;
            }
            // Each block falls from above the well, and falls at least as far as the garbage block that it lands on.
            let rows = if cell.1 > 0 {
                falls.rows.at((x, cell.1 - 1))
            } else {
                0
            };
            let rows = rows.max(set.all_rows() as u8 - cell.1 as u8);
            self.grid.put(cell, Block::Garbage);
            falls.rows.set(cell, rows);
            falls.longest = falls.longest.max(rows);
            landed += 1;
        }
        (landed, falls)
    }

    pub fn is_level_cleared(&self) -> bool {
        self.deals_targets && self.grid.targets() == 0
    }

    /// Empties the well, and deals that level's targets.
    pub fn start_next_level(&mut self, level: u32) {
        self.levels_cleared += 1;
        self.grid = targets::deal(self.grid.set, level, &mut self.scatter);
    }
}
