//! What one link of a chain scores.

use super::matching::Matches;
use super::set::LinkScoring;

const POINTS_A_BLOCK: u32 = 10;
/// For one colour, two, and so on.
const COLOUR_BONUSES: [u32; 6] = [0, 3, 6, 12, 24, 48];
const LARGEST_BONUS: u32 = 999;
const FIRST_TARGET_POINTS: u32 = 100;
/// From 100 to 3200.
const MOST_DOUBLINGS: u32 = 5;

/// Links count from 1. `earlier_targets` have popped in this chain already.
pub(super) fn link_points(
    scoring: LinkScoring,
    matches: &Matches,
    link: u32,
    earlier_targets: u32,
) -> u32 {
    match scoring {
        LinkScoring::Bonuses => {
            let colours = matches.colours.count_ones() as usize;
            let bonus = link_bonus(link) + COLOUR_BONUSES[colours - 1] + matches.group_bonus;
            POINTS_A_BLOCK * matches.coloured * bonus.clamp(1, LARGEST_BONUS)
        }
        LinkScoring::ByLink => POINTS_A_BLOCK * matches.coloured * link,
        LinkScoring::Targets => {
            let places = earlier_targets..earlier_targets + matches.targets;
            places
                .map(|place| FIRST_TARGET_POINTS << place.min(MOST_DOUBLINGS))
                .sum()
        }
    }
}

fn link_bonus(link: u32) -> u32 {
    match link {
        0 | 1 => 0,
        2 => 8,
        3 => 16,
        _ => 32 * (link - 3),
    }
}

pub(super) fn group_bonus(size: u32) -> u32 {
    match size {
        0..=4 => 0,
        5..=10 => size - 3,
        _ => 10,
    }
}
