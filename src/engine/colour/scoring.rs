//! The points for one link of a chain.

use super::matching::Matches;
use super::set::LinkScoring;

const POINTS_PER_BLOCK: u32 = 10;
/// The bonus for popping one colour at once, two colours, and so on.
const COLOUR_BONUSES: [u32; 6] = [0, 3, 6, 12, 24, 48];
const LARGEST_BONUS: u32 = 999;
const FIRST_TARGET_POINTS: u32 = 100;
/// A target's points double at most this many times, from 100 up to 3200.
const MOST_DOUBLINGS: u32 = 5;

/// The points for link number `link`, counted from 1. `earlier_targets` is how many targets this chain has already
/// popped.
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
            POINTS_PER_BLOCK * matches.coloured * bonus.clamp(1, LARGEST_BONUS)
        }
        LinkScoring::ByLink => POINTS_PER_BLOCK * matches.coloured * link,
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
