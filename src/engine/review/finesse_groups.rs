//! A game's finesse faults, grouped by piece and place.

use super::Review;
use crate::bot::shape::Placement;
use crate::rules::scoring::Spin;
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinesseGroup {
    /// The piece, its rotation and its columns, on the floor of an empty well.
    pub place: Placement,
    /// The indices of the moves to that place that had a fault, and the one with the most.
    pub moves: Vec<usize>,
    pub worst_move: usize,
    pub extra_presses: u32,
}

impl Review {
    /// The groups with the most extra presses come first.
    pub fn finesse_groups(&self) -> Vec<FinesseGroup> {
        let faults_of = |index: usize| {
            self.log.moves[index]
                .finesse
                .map_or(0, |finesse| finesse.faults)
        };
        let mut groups: Vec<FinesseGroup> = Vec::new();
        for index in (0..self.log.moves.len()).filter(|&index| faults_of(index) > 0) {
            let place = Placement {
                y: 0,
                spin: Spin::None,
                ..self.log.moves[index].player_move
            };
            let known = groups.iter().position(|group| group.place == place);
            if known.is_none() {
                groups.push(FinesseGroup {
                    place,
                    moves: Vec::new(),
                    worst_move: index,
                    extra_presses: 0,
                });
            }
            let newest = groups.len() - 1;
            let group = &mut groups[known.unwrap_or(newest)];
            group.moves.push(index);
            group.extra_presses += u32::from(faults_of(index));
            if faults_of(index) > faults_of(group.worst_move) {
                group.worst_move = index;
            }
        }
        groups.sort_by_key(|group| Reverse(group.extra_presses));
        groups
    }
}
