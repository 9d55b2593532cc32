//! What a lock is worth, in points and in attack.

use super::board::Board;
use super::piece::{Location, Piece};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

impl Spin {
    pub fn id(self) -> &'static str {
        ["none", "mini", "full"][self as usize]
    }

    /// The spin of a piece whose last movement was a turn.
    pub fn after_turn(board: &Board, at: Location, used_fifth_kick: bool) -> Spin {
        if at.piece != Piece::T {
            return Spin::None;
        }
        // Clockwise from the top left, so that the front corners of facing f are f and f + 1.
        let corners =
            [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(x, y)| board.is_solid(at.x + x, at.y + y));
        let front = usize::from(at.facing);
        if corners.iter().filter(|&&filled| filled).count() < 3 {
            Spin::None
        } else if used_fifth_kick || corners[front] && corners[(front + 1) % 4] {
            Spin::Full
        } else {
            Spin::Mini
        }
    }
}

/// One clear, or a lock that clears nothing, with all that decides its worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clear {
    pub lines: u8,
    pub spin: Spin,
    pub back_to_back: bool,
    /// 0 for the first clearing piece in a row.
    pub combo: u32,
    pub perfect: bool,
}

pub(crate) const PERFECT_CLEAR_ATTACK: u32 = 10;

/// A table's entry, or its last for anything past the end.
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
        self.lines >= 4 || self.lines > 0 && self.spin != Spin::None
    }

    /// Points at level 1, without the perfect-clear bonus.
    pub fn points(self) -> u32 {
        let table: &[u16] = match self.spin {
            Spin::None => &[0, 100, 300, 500, 800, 1200],
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        };
        let base = capped(table, self.lines.into());
        (if self.back_to_back {
            base * 3 / 2
        } else {
            base
        }) + 50 * self.combo
    }

    pub fn perfect_clear_points(self) -> u32 {
        match self {
            Clear { perfect: false, .. } => 0,
            Clear {
                lines: 4..,
                back_to_back: true,
                ..
            } => 3200,
            _ => capped(&[0, 800, 1200, 1800, 2000], self.lines.into()),
        }
    }

    /// Points at level 0 under the 1989 console rules.
    pub fn classic_points(self) -> u32 {
        capped(&[0, 40, 100, 300, 1200], self.lines.into())
    }

    #[inline]
    pub fn attack(self) -> u32 {
        if self.perfect {
            return PERFECT_CLEAR_ATTACK;
        }
        let table: &[u16] = match self.spin {
            Spin::None => &[0, 0, 1, 2, 4, 5],
            Spin::Mini => &[0, 0, 1],
            Spin::Full => &[0, 2, 4, 6],
        };
        let combo = capped(&[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5], self.combo as usize);
        capped(table, self.lines.into()) + u32::from(self.back_to_back) + combo
    }
}
