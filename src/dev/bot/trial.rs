//! Games on a node budget, to compare sets of weights without the noise of a clock.

use super::seat::Seat;
use crate::bot::search::{Limits, Search};
use crate::bot::tables::{ENTRIES, LAYOUT};
use crate::bot::weights::{Rewards, Terms, Weights};

/// A search with a set of weights and a budget for each move.
pub struct Contender {
    search: Search,
    nodes: u32,
}

impl Contender {
    /// `weights` is the text of a weights file. With none it plays by the terms that tuning starts from.
    pub fn new(weights: Option<&str>, nodes: u32) -> Result<Contender, String> {
        let limits = Limits {
            width: 4096,
            depth: 6,
            guesses: 3,
        };
        Ok(Contender {
            search: Search::new(read_weights(weights)?, limits),
            nodes,
        })
    }

    /// Makes one move. Returns the rows sent, or `None` if it tops out.
    pub fn play(&mut self, seat: &mut Seat) -> Option<u32> {
        self.search.start(&seat.position, None);
        self.search.think(self.nodes);
        let played = seat.play(self.search.best_line()?.placements[0]);
        (!played.topped_out).then_some(played.sent)
    }
}

pub(super) fn read_weights(text: Option<&str>) -> Result<Weights, String> {
    let mut weights = Weights::new(Rewards::VERSUS, Terms::ATTACKING);
    let Some(text) = text else { return Ok(weights) };
    let rows = text
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let words = rows
        .flat_map(|row| row.split(['[', ']', ',', ' ']))
        .filter(|word| !word.is_empty());
    let numbers = words.map(|word| {
        word.parse()
            .map_err(|_| format!("'{word}' is not a weight"))
    });
    let numbers = numbers.collect::<Result<Vec<i16>, _>>()?;
    let count = numbers.len();
    weights.table = numbers
        .try_into()
        .map_err(|_| format!("there are {count} weights, and must be {ENTRIES}"))?;
    Ok(weights)
}

/// A Rust array, so that the build can include it as it is.
pub(super) fn write_weights(weights: &Weights) -> String {
    let mut text =
        "// Written by the `tune` example. tables.rs says what each table means.\n[\n".to_owned();
    let mut rest = &weights.table[..];
    for (name, sizes) in LAYOUT {
        let (table, later) = rest.split_at(sizes.iter().product());
        let last = sizes[sizes.len() - 1];
        text += &format!("// {name} {sizes:?}\n");
        for row in table.chunks(last * (28 / last).clamp(1, 3)) {
            text += &(row
                .iter()
                .map(|weight| format!("{weight},"))
                .collect::<Vec<_>>()
                .join(" ")
                + "\n");
        }
        rest = later;
    }
    text + "]\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_survive_their_file() {
        assert_eq!(
            read_weights(Some(&write_weights(&Weights::versus()))),
            Ok(Weights::versus())
        );
        assert!(read_weights(Some("[1, 2]"))
            .unwrap_err()
            .contains("there are 2 weights"));
        assert!(read_weights(Some("[1, x]")).unwrap_err().contains("'x'"));
    }

    #[test]
    fn the_shipped_weights_attack_well_on_a_small_budget() {
        let mut contender =
            Contender::new(Some(&write_weights(&Weights::versus())), 4_000).unwrap();
        let mut seat = Seat::new(7);
        assert!((0..300).all(|_| contender.play(&mut seat).is_some()));
        assert!(seat.attack > 200, "{}", seat.attack);
    }
}
