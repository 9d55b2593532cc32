//! How many rows of garbage a clear sends.
//!
//! League's formulas have fractions. They are worked in millionths of a row, so that every platform agrees.

use super::scoring::{Clear, Spin};

const ONE: u64 = 1_000_000;
/// A back-to-back count of at least this is a charged surge.
pub const LEAST_SURGE: u32 = 4;

/// League's attacks grow after this many frames, at 60 a second, by `GROWTH_PER_SECOND`.
const FRAMES_BEFORE_GROWTH: u64 = 3 * 60 * 60;
const GROWTH_PER_SECOND: u64 = 8000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AttackRules {
    /// Back-to-back and combos add rows from a table, and a perfect clear sends ten in all.
    #[default]
    Added,
    /// Combos multiply the attack. Back-to-back charges a surge, which is sent when the streak breaks.
    Surge,
    /// Combos multiply the attack, and the bonus for back-to-back grows with its count. Older imported games use it.
    Chaining,
}

/// What an attack depends on, besides the clear itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Circumstances {
    /// How many clears in a row had kept back-to-back before this one.
    pub difficult_streak: u32,
    /// Whether one of the cleared rows had garbage in it.
    pub clears_garbage: bool,
    /// The game's clock, in microseconds.
    pub now: u64,
}

/// The separate attacks of one lock, in the order that they are sent. Each gets a hole of its own, and most are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Volley {
    pub surge: [u32; 3],
    pub clear: u32,
    pub perfect_clear: u32,
}

impl Volley {
    pub fn attacks_mut(&mut self) -> impl Iterator<Item = &mut u32> {
        let after_surge = [&mut self.clear, &mut self.perfect_clear];
        self.surge.iter_mut().chain(after_surge)
    }

    /// The attacks that have any rows.
    pub fn attacks(self) -> impl Iterator<Item = u32> {
        let all = self
            .surge
            .into_iter()
            .chain([self.clear, self.perfect_clear]);
        all.filter(|&rows| rows > 0)
    }

    pub fn total(self) -> u32 {
        self.attacks().sum()
    }
}

impl AttackRules {
    /// Whether a clear continues back-to-back. Any other clear ends it.
    pub fn keeps_back_to_back(self, clear: Clear) -> bool {
        clear.is_difficult() || (clear.perfect && self == AttackRules::Surge)
    }

    /// Whether combos multiply the attack, which makes large spikes a part of the game.
    pub fn multiplies(self) -> bool {
        self != AttackRules::Added
    }

    /// The rows that would be sent as a surge if this streak broke now, before the growth of a long game.
    pub fn charged_surge(self, difficult_streak: u32) -> u32 {
        let count = difficult_streak.saturating_sub(1);
        if self == AttackRules::Surge && count >= LEAST_SURGE {
            count
        } else {
            0
        }
    }

    pub fn volley(self, clear: Clear, circumstances: Circumstances) -> Volley {
        if clear.lines == 0 {
            return Volley::default();
        }
        match self {
            AttackRules::Added => Volley {
                clear: clear.attack(),
                ..Volley::default()
            },
            AttackRules::Surge | AttackRules::Chaining => self.multiplied(clear, circumstances),
        }
    }

    fn multiplied(self, clear: Clear, circumstances: Circumstances) -> Volley {
        let has_surge = self == AttackRules::Surge;
        let streak = circumstances.difficult_streak;
        let grown = |millionths: u64| with_growth(millionths, circumstances.now);
        let mut volley = Volley::default();
        let mut attack = base_attack(clear) * ONE;

        if !self.keeps_back_to_back(clear) {
            let surge = grown(u64::from(self.charged_surge(streak)) * ONE);
            let rounded_third = (surge + 1) / 3;
            volley.surge = [rounded_third, rounded_third, surge - 2 * rounded_third];
        } else if streak > 0 {
            attack += if has_surge { ONE } else { chain_bonus(streak) };
        }

        volley.clear = grown(with_combo(attack, clear.combo));
        if has_surge && clear.is_difficult() && circumstances.clears_garbage {
            volley.clear += 1;
        }
        if clear.perfect {
            volley.perfect_clear = grown(if has_surge { 5 * ONE } else { 10 * ONE });
        }
        volley
    }
}

fn base_attack(clear: Clear) -> u64 {
    match (clear.spin, clear.lines) {
        (Spin::None, 4) => 4,
        (Spin::None, 5..) => 5,
        (_, 4..) => 10,
        (Spin::Full, lines) => 2 * u64::from(lines),
        (Spin::None | Spin::Mini, lines) => u64::from(lines) - 1,
    }
}

/// Each step of a combo adds a quarter. From the second step, even singles send ln(1 + 1.25 * combo).
fn with_combo(attack: u64, combo: u32) -> u64 {
    let combo = u64::from(combo);
    let multiplied = attack * (4 + combo) / 4;
    // Any attack of a whole row is already above the logarithm.
    if combo >= 2 && attack == 0 {
        natural_log(4 + 5 * combo, 4)
    } else {
        multiplied
    }
}

/// With v = ln(1 + 0.8 * count), the bonus is 1 + floor(v), and from a count of 2 also (1 + the fraction of v) / 3.
fn chain_bonus(count: u32) -> u64 {
    let log = natural_log(5 + 4 * u64::from(count), 5);
    let fraction = log % ONE;
    let whole_rows = ONE + log - fraction;
    if count == 1 {
        whole_rows
    } else {
        whole_rows + (ONE + fraction) / 3
    }
}

/// Applies the growth of a long game, and rounds down to whole rows.
fn with_growth(millionths: u64, now: u64) -> u32 {
    let frames = now * 60 / 1_000_000;
    let late_frames = frames.saturating_sub(FRAMES_BEFORE_GROWTH);
    let growth = GROWTH_PER_SECOND * late_frames / 60;
    let extra = millionths.saturating_mul(growth) / ONE;
    ((millionths + extra) / ONE) as u32
}

/// The natural logarithm of a fraction that is at least 1, in millionths.
fn natural_log(numerator: u64, mut denominator: u64) -> u64 {
    const BILLION: u64 = 1_000_000_000;
    const LOG_OF_TWO: u64 = 693_147_181;

    let mut log = 0;
    while numerator >= 2 * denominator {
        denominator *= 2;
        log += LOG_OF_TWO;
    }
    // What is left is below 2, where ln(x) = 2 (z + z^3/3 + z^5/5 + ...) with z = (x - 1) / (x + 1) converges quickly.
    let z = (numerator - denominator) * BILLION / (numerator + denominator);
    let z_squared = z * z / BILLION;
    let mut power = z;
    for divisor in (1..16).step_by(2) {
        log += 2 * power / divisor;
        power = power * z_squared / BILLION;
    }
    log / (BILLION / ONE)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn volley(rules: AttackRules, clear: Clear, difficult_streak: u32, seconds: u64) -> Vec<u32> {
        let circumstances = Circumstances {
            difficult_streak,
            clears_garbage: false,
            now: seconds * 1_000_000,
        };
        rules.volley(clear, circumstances).attacks().collect()
    }

    #[test]
    fn multiplied_attacks_follow_their_formulas() {
        for combo in 0..40 {
            for streak in 0..40 {
                let (steps, count) = (f64::from(combo), f64::from(streak));
                let log = (0.8 * count).ln_1p();
                let chain = match streak {
                    0 => 0.0,
                    1 => 1.0,
                    _ => (1.0 + log).floor() + (1.0 + log.fract()) / 3.0,
                };
                let quad = Clear {
                    combo,
                    ..Clear::plain(4)
                };
                let expected = |bonus: f64| [((4.0 + bonus) * (1.0 + steps / 4.0)) as u32];
                assert_eq!(
                    volley(AttackRules::Chaining, quad, streak, 0),
                    expected(chain)
                );
                assert_eq!(
                    volley(AttackRules::Surge, quad, streak, 0),
                    expected(count.min(1.0))
                );
            }
            let single = Clear {
                combo,
                ..Clear::plain(1)
            };
            let least = if combo < 2 {
                0
            } else {
                (1.25 * f64::from(combo)).ln_1p() as u32
            };
            assert_eq!(
                volley(AttackRules::Surge, single, 0, 0).iter().sum::<u32>(),
                least
            );
        }
    }

    #[test]
    fn a_surge_leaves_in_thirds_before_the_clear_that_broke_it() {
        let double = Clear::plain(2);
        assert_eq!(volley(AttackRules::Surge, double, 4, 0), [1]);
        assert_eq!(volley(AttackRules::Surge, double, 5, 0), [1, 1, 2, 1]);
        assert_eq!(volley(AttackRules::Surge, double, 9, 0), [3, 3, 2, 1]);
        assert_eq!(volley(AttackRules::Chaining, double, 9, 0), [1]);
    }

    #[test]
    fn a_perfect_clear_keeps_the_surge_and_attacks_grow_after_three_minutes() {
        let perfect = Clear {
            perfect: true,
            ..Clear::plain(2)
        };
        assert_eq!(volley(AttackRules::Surge, perfect, 9, 180), [2, 5]);
        assert_eq!(volley(AttackRules::Surge, perfect, 9, 180 + 125), [4, 10]);
        assert_eq!(volley(AttackRules::Chaining, perfect, 9, 0), [1, 10]);
    }
}
