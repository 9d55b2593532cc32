//! The attacks between one well and another. Those that cross on their way cancel.
//!
//! Each attack notes how many of the other well's attacks its sender had taken in. The receiver therefore knows which
//! of its own attacks the sender had not seen, and sets the two against each other, oldest first. Both ends come to
//! the same result with no shared clock, so garbage never passes through garbage.

use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attack {
    pub rows: u32,
    /// How many of the receiver's attacks the sender had taken in by then.
    taken_before: usize,
}

/// One well's side of its fight with one other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Exchange {
    pub sent: Vec<Attack>,
    /// How many of the other well's attacks have been taken in.
    pub taken: usize,
    /// The rows of those that met an attack from here on the way.
    pub crossed_rows: u32,
    /// The attacks from here that may still meet one: each one's index in `sent`, and the rows that are left of it.
    in_flight: VecDeque<(usize, u32)>,
}

impl Exchange {
    pub fn send(&mut self, rows: u32) {
        self.in_flight.push_back((self.sent.len(), rows));
        self.sent.push(Attack {
            rows,
            taken_before: self.taken,
        });
    }

    /// Takes in the other well's next attack, and returns the rows of it that get through.
    pub fn take(&mut self, attack: Attack) -> u32 {
        self.taken += 1;
        self.in_flight
            .retain(|&(index, _)| index >= attack.taken_before);
        let mut rows = attack.rows;
        for (_, own_rows) in &mut self.in_flight {
            let crossed = rows.min(*own_rows);
            rows -= crossed;
            *own_rows -= crossed;
            self.crossed_rows += crossed;
        }
        rows
    }
}
