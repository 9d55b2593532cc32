//! The points and the attack that a lock earns.

use super::board::Board;
use super::piece::{Location, Piece};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    pub fn id(self) -> &'static str {
        match self {
            Spin::None => "none",
            Spin::Mini => "mini",
            Spin::Full => "full",
        }
    }

    /// Decides whether a piece whose last movement was a turn counts as a T-spin, by the three-corner rule.
    pub fn after_turn(board: &Board, at: Location, is_full_by_kick: bool) -> Spin {
        if at.piece != Piece::T {
            return Spin::None;
        }
        // The corners go clockwise from the top left, so the two that the T points towards are at `facing` and
        // `facing + 1`.
        let corners = [(0, 2), (2, 2), (2, 0), (0, 0)];
        let filled = corners.map(|(x, y)| board.is_solid(at.x + x, at.y + y));
        let filled_count = filled.iter().filter(|&&is_filled| is_filled).count();
        let front = usize::from(at.facing);
        let is_front_filled = filled[front] && filled[(front + 1) % 4];
        if filled_count < 3 {
            Spin::None
        } else if is_full_by_kick || is_front_filled {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

/// Everything that decides the points and attack of one lock. `lines` is 0 if it clears nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clear {
    pub lines: u8,
    pub spin: Spin,
    pub back_to_back: bool,
    /// The combo count, which is 0 for the first clear of a streak.
    pub combo: u32,
    pub perfect: bool,
}

pub const PERFECT_CLEAR_ATTACK: u32 = 10;
/// The points added for each step of a combo.
const COMBO_POINTS: u32 = 50;
/// The attack that combos 0, 1, 2 and so on add.
const COMBO_ATTACK: [u16; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const BACK_TO_BACK_PERFECT_QUAD_POINTS: u32 = 3200;

/// Looks up `index` in a table, and uses the last entry if it is past the end.
fn capped(table: &[u16], index: usize) -> u32 {
    table[index.min(table.len() - 1)].into()
}

impl Clear {
    pub fn plain(lines: u8) -> Clear {
        Clear {
            lines,
            ..Clear::default()
        }
    }

    pub fn is_difficult(self) -> bool {
        self.lines >= 4 || (self.lines > 0 && self.spin != Spin::None)
    }

    /// Points at level 1, without the perfect-clear bonus.
    pub fn points(self) -> u32 {
        let by_lines: &[u16] = match self.spin {
            Spin::None => &[0, 100, 300, 500, 800, 1200],
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        };
        let mut points = capped(by_lines, self.lines.into());
        if self.back_to_back {
            points += points / 2;
        }
        points + COMBO_POINTS * self.combo
    }

    pub fn perfect_clear_points(self) -> u32 {
        if !self.perfect {
            0
        } else if self.lines >= 4 && self.back_to_back {
            BACK_TO_BACK_PERFECT_QUAD_POINTS
        } else {
            capped(&[0, 800, 1200, 1800, 2000], self.lines.into())
        }
    }

    /// Points at level 0 under the 1989 console rules.
    pub fn classic_points(self) -> u32 {
        capped(&[0, 40, 100, 300, 1200], self.lines.into())
    }

    /// The attack under `AttackRules::Added`.
    #[inline]
    pub fn attack(self) -> u32 {
        if self.perfect {
            return PERFECT_CLEAR_ATTACK;
        }
        let by_lines: &[u16] = match self.spin {
            Spin::None => &[0, 0, 1, 2, 4, 5],
            Spin::Mini => &[0, 0, 1],
            Spin::Full => &[0, 2, 4, 6],
        };
        let combo = capped(&COMBO_ATTACK, self.combo as usize);
        capped(by_lines, self.lines.into()) + u32::from(self.back_to_back) + combo
    }
}
