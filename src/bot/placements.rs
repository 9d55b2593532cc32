//! The placement generator: a flood fill that moves a whole column of positions at once.
//!
//! Bit `y` of `grid[rotation][x]` stands for the piece with the corner of its cells at (x, y). Over a low stack
//! every position open to the sky is reachable, so the fill visits only the few columns with room under a roof.

use super::columns::Columns;
use super::shape::{Placement, Shape, SPAWN_Y};
use crate::rules::board::{HEIGHT, WIDTH};
use crate::rules::piece::Piece;
use crate::rules::scoring::Spin;

/// Six spare columns stay empty, so a kick past either wall wraps into them and needs no bounds check.
const LANES: usize = 16;
/// Ten columns, rounded up to whole vector registers.
const BUSY_LANES: usize = 12;
/// Under this height a new piece can take any rotation and column before it meets the stack.
const LOW_STACK: u32 = SPAWN_Y as u32 - 3;

type Grid = [[u64; LANES]; 4];

/// How pieces fall between presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fall {
    /// Slowly enough to be steered in the air.
    Gentle,
    /// All the way after every shift and turn.
    Instant,
}

/// Finds every distinct set of cells where a piece can lock. It is scratch space: keep one and reuse it.
#[derive(Clone, Default)]
pub(crate) struct Generator {
    free: Grid,
    reached: Grid,
    resting: Grid,
}

impl Generator {
    /// Counts the placements of `piece`.
    #[inline]
    pub(crate) fn count(&mut self, columns: &Columns, piece: Piece) -> u32 {
        let shape = Shape::of(piece);
        self.flood(columns, shape, Fall::Gentle, false);
        self.resting[..shape.distinct].iter().flat_map(|row| &row[..WIDTH]).map(|ys| ys.count_ones()).sum()
    }

    /// Visits each placement once, with the best spin that it can be given.
    #[inline(always)]
    pub(crate) fn each(&mut self, columns: &Columns, piece: Piece, fall: Fall, mut visit: impl FnMut(Placement)) {
        let shape = Shape::of(piece);
        let spins = piece == Piece::T;
        self.flood(columns, shape, fall, spins);
        for rotation in 0..shape.distinct {
            for x in 0..=WIDTH - usize::from(shape.forms[rotation].width) {
                let mut resting = self.resting[rotation][x];
                let (mini, full) = if spins { self.spins(columns, shape, rotation, x) } else { (0, 0) };
                while resting != 0 {
                    let y = resting.trailing_zeros();
                    resting &= resting - 1;
                    let spin = match (full >> y & 1, mini >> y & 1) {
                        (1, _) => Spin::Full,
                        (_, 1) => Spin::Mini,
                        _ => Spin::None,
                    };
                    visit(Placement { piece, rotation: rotation as u8, x: x as u8, y: y as u8, spin });
                }
            }
        }
    }

    /// Fills `resting`. Unless `thorough`, it stops once no resting place is left to find.
    fn flood(&mut self, columns: &Columns, shape: &Shape, fall: Fall, thorough: bool) {
        let (mut walls, mut roofed) = ([u64::MAX; LANES], [u64::MAX; LANES]);
        let mut rows = 0;
        for x in 0..WIDTH {
            walls[x] = columns.0[x];
            roofed[x] = (1 << columns.height(x)) - 1;
            rows |= columns.0[x];
        }
        // Bit `rotation * LANES + x` marks a column with free positions that have not been reached.
        let mut open = 0u64;
        for rotation in 0..shape.distinct {
            let form = &shape.forms[rotation];
            let (mut free, mut sky) = ([form.below_ceiling; BUSY_LANES], [form.below_ceiling; BUSY_LANES]);
            for (dx, dy) in form.cells {
                let dx = usize::from(dx & 3);
                for x in 0..BUSY_LANES {
                    free[x] &= !(walls[x + dx] >> dy);
                    sky[x] &= !(roofed[x + dx] >> dy);
                }
            }
            for x in 0..BUSY_LANES {
                self.free[rotation][x] = free[x];
                self.reached[rotation][x] = sky[x];
                self.resting[rotation][x] = sky[x] & !(sky[x] << 1);
                open |= u64::from(free[x] != sky[x]) << (rotation * LANES + x);
            }
        }
        if rows >> LOW_STACK != 0 || fall == Fall::Instant {
            self.flood_from_spawn(shape, fall);
        } else if open != 0 {
            self.flood_from_sky(shape, open, thorough);
        }
    }

    #[inline(always)]
    fn flood_from_sky(&mut self, shape: &Shape, mut open: u64, thorough: bool) {
        if shape.distinct == 2 {
            // Two rotations share each set of cells but kick differently.
            let (upright, flipped) = self.reached.split_at_mut(2);
            flipped.copy_from_slice(upright);
            open |= open << (2 * LANES);
        }
        self.spread(shape, Fall::Gentle, open, thorough);
    }

    #[cold]
    fn flood_from_spawn(&mut self, shape: &Shape, fall: Fall) {
        self.reached = Grid::default();
        self.resting = Grid::default();
        let x = usize::from(shape.spawn_x);
        let free = self.free[0][x];
        if free >> SPAWN_Y & 1 == 0 {
            return;
        }
        let start = if free >> (SPAWN_Y - 1) & 1 == 1 { 1 << (SPAWN_Y - 1) } else { 1 << SPAWN_Y };
        let fallen = sink(start, free);
        self.resting[0][x] = fallen & !(free << 1);
        self.reached[0][x] = if fall == Fall::Instant { self.resting[0][x] } else { fallen };
        let rotations = if shape.distinct == 1 { 1 } else { 4 };
        let open = (0..rotations).fold(0, |open, rotation| open | ((1 << WIDTH) - 1) << (rotation * LANES));
        self.spread(shape, fall, open, true);
    }

    /// Lets each open column pull positions in from its neighbours until none changes.
    #[inline(always)]
    fn spread(&mut self, shape: &Shape, fall: Fall, mut open: u64, thorough: bool) {
        const EVERY_ROTATION: u64 = 0x0001_0001_0001_0001;
        let mut waiting = open;
        while waiting != 0 {
            let slot = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            let (rotation, x) = (slot / LANES % 4, slot % LANES);
            let form = rotation & (shape.distinct - 1);
            let free = self.free[form][x];
            let missing = free & !self.reached[rotation][x];
            let beside = self.reached[rotation][(x + 1) % LANES] | self.reached[rotation][x.wrapping_sub(1) % LANES];
            let mut found = sink(beside & missing, free) & missing;
            if found != missing && shape.distinct > 1 {
                found = sink(found | self.turned_into(shape, rotation, x, missing & !found).0, free) & missing;
            }
            let ground = free & !(free << 1);
            if fall == Fall::Instant {
                found = sink(found, free) & ground & missing;
            }
            if found == 0 {
                continue;
            }
            self.reached[rotation][x] |= found;
            self.resting[form][x] |= found & ground;
            open &= !(u64::from(found == missing) << slot);
            // A kick carries the corner at most four columns.
            waiting |= open & (((0x1ff << x >> 4) & 0x3ff) * EVERY_ROTATION) & !(1 << slot);
            if !thorough && shape.distinct == 2 && open << (2 * LANES) & open == 0 {
                return;
            }
        }
    }

    /// The positions among `wanted` that a quarter turn ends on, and those that it ends on by the fifth kick.
    #[inline(always)]
    fn turned_into(&self, shape: &Shape, rotation: usize, x: usize, wanted: u64) -> (u64, u64) {
        let free = &self.free[rotation & (shape.distinct - 1) & 3];
        let (mut any, mut fifth) = (0, 0);
        for (from, kicks) in [(rotation + 3) % 4, (rotation + 1) % 4].into_iter().zip(&shape.forms[rotation].arrivals) {
            for (index, &(dx, dy)) in kicks.iter().enumerate() {
                let source = x.wrapping_sub(dx as usize);
                let mut arrived = self.reached[from][source % LANES].rotate_left(dy as u32) & wanted;
                if arrived == 0 {
                    continue;
                }
                for &(earlier_dx, earlier_dy) in &kicks[..index] {
                    let taken = free[source.wrapping_add(earlier_dx as usize) % LANES];
                    arrived &= !taken.rotate_left((dy - earlier_dy) as u32);
                }
                any |= arrived;
                fifth |= if index == 4 { arrived } else { 0 };
            }
        }
        (any, fifth)
    }

    /// The resting places in one column where a T can spin: all of them, and the full spins.
    #[inline]
    fn spins(&self, columns: &Columns, shape: &Shape, rotation: usize, x: usize) -> (u64, u64) {
        // The centre is one step in from the corner, except along the T's flat side.
        let (centre_x, centre_dy) = (x + usize::from(rotation != 1), u32::from(rotation != 0));
        let side = |x: usize| columns.0.get(x).map_or(u64::MAX, |column| column | u64::MAX << HEIGHT);
        let (left, right) = (side(centre_x.wrapping_sub(1)), side(centre_x + 1));
        // Clockwise from the top left, so that corners `rotation` and `rotation + 1` are in front.
        let corners = [left >> 1, right >> 1, right << 1 | 1, left << 1 | 1].map(|corner| corner >> centre_dy);
        let [a, b, c, d] = corners;
        let cornered = (a & b & (c | d) | c & d & (a | b)) & self.resting[rotation][x];
        if cornered == 0 {
            return (0, 0);
        }
        let (any, fifth) = self.turned_into(shape, rotation, x, cornered);
        (any, any & corners[rotation] & corners[(rotation + 1) % 4] | fifth)
    }
}

/// Adds every position that `from` can fall to.
#[inline(always)]
fn sink(mut from: u64, free: u64) -> u64 {
    loop {
        let next = from | from >> 1 & free;
        if next == from {
            return from;
        }
        from = next;
    }
}
