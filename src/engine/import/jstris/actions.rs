//! A replay's stream of actions. Each is 12 bits of time and 4 of kind, and some have more bits after that.

use super::damaged;
use crate::formats::replay_file::MAX_MS;
use crate::import::error::ImportError;
use crate::rules::board::WIDTH;
use crate::rules::rotation::Turn;

/// The stream's clock starts again after this many milliseconds.
pub(super) const CLOCK_PERIOD: u32 = 4094;
/// This stands in place of a time after the last action, if there is room for it.
pub(super) const END: u32 = 4095;
/// The only kind of extended action that an ordinary game has.
const LONG_WAIT: u32 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Tap(Side),
    /// A held direction moves the piece one column.
    Repeat(Side),
    /// A held direction moves the piece as far as it can go.
    Slide(Side),
    Turn(Turn),
    HardDrop,
    ToggleSoftDrop,
    /// The piece falls one row, or several while soft drop is on.
    Fall,
    Hold,
    Garbage {
        rows: u8,
        hole: u8,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct TimedAction {
    pub ms: u32,
    pub what: Action,
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<TimedAction>, ImportError> {
    let mut bits = BitReader { bytes, place: 0 };
    let mut actions = Vec::new();
    let mut ms = 0;
    while let Some(clock) = bits.number(12).ok().filter(|&clock| clock != END) {
        ms += (clock + CLOCK_PERIOD - ms % CLOCK_PERIOD) % CLOCK_PERIOD;
        if ms > MAX_MS {
            return Err(ImportError::TooLong);
        }
        let what = match bits.number(4)? {
            0 => Action::Tap(Side::Left),
            1 => Action::Tap(Side::Right),
            2 => Action::Slide(Side::Left),
            3 => Action::Slide(Side::Right),
            4 => Action::Turn(Turn::Counter),
            5 => Action::Turn(Turn::Clockwise),
            6 => Action::Turn(Turn::Half),
            7 => Action::HardDrop,
            8 => Action::ToggleSoftDrop,
            9 => Action::Fall,
            10 => Action::Hold,
            11 => garbage(&mut bits)?,
            14 => repeat(&mut bits)?,
            15 if bits.number(4)? == LONG_WAIT => {
                ms += bits.number(16)?;
                continue;
            }
            _ => return Err(damaged("it has an action that its mode doesn't have")),
        };
        actions.push(TimedAction { ms, what });
    }
    Ok(actions)
}

fn garbage(bits: &mut BitReader) -> Result<Action, ImportError> {
    let rows = bits.number(5)? as u8;
    let hole = bits.number(4)? as u8;
    if usize::from(hole) >= WIDTH {
        return Err(damaged("a row's hole is outside the well"));
    }
    Ok(Action::Garbage { rows, hole })
}

fn repeat(bits: &mut BitReader) -> Result<Action, ImportError> {
    match bits.number(1)? {
        0 => Ok(Action::Repeat(Side::Left)),
        _ => Ok(Action::Repeat(Side::Right)),
    }
}

struct BitReader<'a> {
    bytes: &'a [u8],
    /// How many bits have been read.
    place: usize,
}

impl BitReader<'_> {
    /// A number's highest bit comes first.
    fn number(&mut self, width: u32) -> Result<u32, ImportError> {
        let mut number = 0;
        for _ in 0..width {
            let byte = self
                .bytes
                .get(self.place / 8)
                .ok_or(ImportError::CutShort)?;
            let bit = (byte >> (7 - self.place % 8)) & 1;
            number = 2 * number + u32::from(bit);
            self.place += 1;
        }
        Ok(number)
    }
}
