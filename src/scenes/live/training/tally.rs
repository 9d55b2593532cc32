//! The count of rounds, and of those that were right at the first try.

#[derive(Default)]
pub(super) struct Tally {
    /// `rounds` counts the rounds that are finished or have had a mistake, and `first_tries` those with no mistake.
    pub rounds: u32,
    pub first_tries: u32,
    pub streak: u32,
    has_slipped: bool,
}

impl Tally {
    /// A round is counted once, however many mistakes it takes to finish it.
    pub fn count(&mut self, is_right: bool) {
        let is_first_try = !self.has_slipped;
        self.has_slipped = !is_right;
        if !is_first_try {
            return;
        }
        self.rounds += 1;
        if is_right {
            self.first_tries += 1;
            self.streak += 1;
        } else {
            self.streak = 0;
        }
    }
}
