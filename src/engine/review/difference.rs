//! The one difference between two players that mattered most in a match.
//!
//! The VS score counts attack and digging. Each difference is weighed by how many rows it would have added to the
//! loser's score, had they matched the winner in that alone.

use crate::game::versus::Totals;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    /// Pieces a second.
    Speed,
    /// Attack for each piece.
    Efficiency,
    /// The share of the garbage that wasn't cancelled which was dug out.
    Digging,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Difference {
    pub skill: Skill,
    /// Each player's figure for that skill, in hundredths.
    pub figures: [u64; 2],
}

impl Skill {
    fn in_hundredths(self, totals: &Totals) -> u64 {
        let (over, under) = match self {
            Skill::Speed => (1000 * u64::from(totals.pieces), totals.time_ms),
            Skill::Efficiency => (totals.attack.into(), totals.pieces),
            Skill::Digging => (totals.dug.into(), totals.received - totals.cancelled),
        };
        let under = u64::from(under);
        (100 * over + under / 2).checked_div(under).unwrap_or(0)
    }

    /// The rows that `loser` would gain with the winner's figure, in hundredths.
    fn worth(self, loser: &Totals, winner: &Totals) -> u64 {
        let own = self.in_hundredths(loser);
        let gap = self.in_hundredths(winner).saturating_sub(own);
        match self {
            Skill::Speed => 100 * gap * u64::from(loser.attack + loser.dug) / own.max(1),
            Skill::Efficiency => gap * u64::from(loser.pieces),
            Skill::Digging => gap * u64::from(loser.received - loser.cancelled),
        }
    }
}

impl Difference {
    /// Returns `None` for a drawn match, and if the winner was no better at anything.
    pub fn between(totals: [Totals; 2]) -> Option<Difference> {
        if totals[0].wins == totals[1].wins {
            return None;
        }
        let winner = usize::from(totals[1].wins > totals[0].wins);
        let worth = |skill: &Skill| skill.worth(&totals[1 - winner], &totals[winner]);
        let skills = [Skill::Digging, Skill::Efficiency, Skill::Speed];
        let skill = skills
            .into_iter()
            .filter(|skill| worth(skill) > 0)
            .max_by_key(worth)?;
        Some(Difference {
            skill,
            figures: totals.map(|each| skill.in_hundredths(&each)),
        })
    }
}
