//! Master's grades, from 9 up through 1 and S1 to S9, and then GM.

use std::fmt;

/// The least score for each grade after the first. A game that clears only singles ends near 230,000.
const SCORES: [u64; 18] = [
    1_000, 3_000, 6_000, 10_000, 16_000, 24_000, 35_000, 50_000, 70_000, 95_000, 125_000, 160_000,
    200_000, 245_000, 295_000, 350_000, 410_000, 480_000,
];
/// There are this many numbered grades, and as many again that start with S.
const NUMBERED_GRADES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MasterGrade(usize);

impl MasterGrade {
    pub fn of(score: u64) -> MasterGrade {
        MasterGrade(SCORES.partition_point(|&least| least <= score))
    }
}

impl fmt::Display for MasterGrade {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            step if step < NUMBERED_GRADES => write!(formatter, "{}", NUMBERED_GRADES - step),
            step if step < SCORES.len() => write!(formatter, "S{}", step + 1 - NUMBERED_GRADES),
            _ => write!(formatter, "GM"),
        }
    }
}
