//! The medals for each mode. `assets/medals.json` lists the result needed for each, from bronze up.

use crate::formats::json;
use crate::game::mode::Mode;
use crate::game::mode_columns::Ranking;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
    Diamond,
}

const MEDALS: [Medal; 4] = [Medal::Bronze, Medal::Silver, Medal::Gold, Medal::Diamond];

/// The results needed for one mode's medals, in the units of `PastGame::result`.
#[derive(Clone, Copy, Debug)]
pub struct Marks {
    pub mode: Mode,
    marks: [u64; MEDALS.len()],
    /// How many medals the mode has. A mode with three bot levels has only three.
    count: usize,
}

impl Marks {
    /// Reads a mode's marks from the text of `assets/medals.json`. Returns `None` if it has no medals.
    pub fn read(file: &str, mode: Mode) -> Option<Marks> {
        let listed = json::parse(file).ok()?.member(mode.id())?;
        let mut marks = [0; MEDALS.len()];
        let mut count = 0;
        for (mark, item) in marks.iter_mut().zip(listed.items().ok()?) {
            *mark = item.whole_in(0..=u64::MAX).ok()?;
            count += 1;
        }
        Some(Marks { mode, marks, count })
    }

    /// The mode's medals, from bronze up.
    pub fn medals(&self) -> &'static [Medal] {
        &MEDALS[..self.count]
    }

    pub fn mark(&self, medal: Medal) -> u64 {
        self.marks[medal as usize]
    }

    /// The best medal that a result earns.
    pub fn earned(&self, result: Option<u64>) -> Option<Medal> {
        let result = result?;
        let is_earned = |&medal: &Medal| !is_better(self.mode, self.mark(medal), result);
        self.medals().iter().copied().rfind(is_earned)
    }

    /// The next medal to aim for, given the player's best result.
    pub fn next(&self, best: Option<u64>) -> Option<Medal> {
        let earned = self.earned(best);
        self.medals()
            .iter()
            .copied()
            .find(|&medal| Some(medal) > earned)
    }
}

pub fn is_better(mode: Mode, result: u64, other: u64) -> bool {
    if mode.row().ranking == Ranking::Time {
        result < other
    } else {
        result > other
    }
}

pub fn better_of(mode: Mode, one: Option<u64>, other: Option<u64>) -> Option<u64> {
    match (one, other) {
        (Some(first), Some(second)) if is_better(mode, second, first) => other,
        _ => one.or(other),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FILE: &str = include_str!("../../../assets/medals.json");
    use crate::game::mode_columns::Choice;

    #[test]
    fn each_ranked_mode_with_fixed_rules_has_marks_that_get_harder() {
        for mode in Mode::all() {
            let has_medals = mode.row().ranking != Ranking::Unranked && !mode.offers(Choice::Rules);
            assert_eq!(Marks::read(FILE, mode).is_some(), has_medals, "{mode:?}");
            if let Some(Marks { marks, count, .. }) = Marks::read(FILE, mode) {
                for pair in marks[..count].windows(2) {
                    assert!(is_better(mode, pair[1], pair[0]), "{mode:?}");
                }
            }
        }
    }

    #[test]
    fn a_result_on_the_mark_earns_the_medal_and_one_just_short_does_not() {
        for (mode, worse_by) in [(Mode::Sprint, 1), (Mode::Ultra, -1)] {
            let marks = Marks::read(FILE, mode).unwrap();
            let gold = marks.mark(Medal::Gold);
            let just_short = gold.checked_add_signed(worse_by);
            assert_eq!(marks.earned(Some(gold)), Some(Medal::Gold));
            assert_eq!(marks.earned(just_short), Some(Medal::Silver));
            assert_eq!(marks.next(just_short), Some(Medal::Gold));
            assert_eq!(marks.next(None), Some(Medal::Bronze));
            assert_eq!(marks.next(Some(marks.mark(Medal::Diamond))), None);
        }
    }
}
