//! Which entries of the weights learn together, so that a rare entry follows the trend of the common ones.

use crate::bot::tables::LAYOUT;
use std::collections::HashMap;

/// A set of entries in one table, which have a correction in common.
#[derive(PartialEq, Eq, Hash)]
enum Family {
    /// The entries beyond a given coordinate on one axis.
    Past { axis: usize, coordinate: usize },
    /// The entries that have these coordinates. `None` matches any coordinate.
    Alike(Vec<Option<usize>>),
}

pub(super) struct Sharing {
    /// For each entry, the indices of the corrections that apply to it.
    pub corrections_of: Vec<Vec<usize>>,
    pub correction_count: usize,
}

impl Sharing {
    pub fn of_the_tables() -> Sharing {
        let mut indices = HashMap::new();
        let mut corrections_of = Vec::new();
        for (table, sizes) in LAYOUT {
            for offset in 0..sizes.iter().product() {
                let mut corrections = Vec::new();
                for family in families_of(&coordinates_of(sizes, offset)) {
                    let unused = indices.len();
                    let index = indices.entry((table, family)).or_insert(unused);
                    corrections.push(*index);
                }
                corrections_of.push(corrections);
            }
        }
        Sharing {
            corrections_of,
            correction_count: indices.len(),
        }
    }
}

fn coordinates_of(sizes: &[usize], mut offset: usize) -> Vec<usize> {
    let mut coordinates = vec![0; sizes.len()];
    for axis in (0..sizes.len()).rev() {
        coordinates[axis] = offset % sizes[axis];
        offset /= sizes[axis];
    }
    coordinates
}

/// The families of the entry at `at`. The first holds that entry alone.
fn families_of(at: &[usize]) -> Vec<Family> {
    let axes = at.len();
    let mut families = vec![alike(at, |_| true)];
    for (axis, &own) in at.iter().enumerate() {
        for coordinate in 0..own {
            families.push(Family::Past { axis, coordinate });
        }
    }
    if axes > 2 {
        for first in 0..axes {
            for second in first + 1..axes {
                families.push(alike(at, |axis| axis == first || axis == second));
            }
        }
    }
    // The first axis of a large table says where something is, and the same shape matters anywhere.
    if axes > 3 {
        families.push(alike(at, |axis| axis > 0));
    }
    families
}

fn alike(at: &[usize], must_match: impl Fn(usize) -> bool) -> Family {
    let mut pattern = Vec::new();
    for (axis, &coordinate) in at.iter().enumerate() {
        pattern.push(must_match(axis).then_some(coordinate));
    }
    Family::Alike(pattern)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn families_in_common(a: &[usize], b: &[usize]) -> usize {
        let of_b = families_of(b);
        let mut common = families_of(a);
        common.retain(|family| of_b.contains(family));
        common.len()
    }

    #[test]
    fn a_shape_learns_with_the_same_shape_elsewhere() {
        // Three pairs of axes, and the whole shape.
        assert_eq!(families_in_common(&[0, 0, 0, 0], &[5, 0, 0, 0]), 4);
        assert_eq!(families_in_common(&[0, 0, 0, 0], &[5, 1, 2, 3]), 0);
    }

    #[test]
    fn every_entry_has_a_correction_of_its_own() {
        let sharing = Sharing::of_the_tables();
        let mut uses = vec![0; sharing.correction_count];
        for &index in sharing.corrections_of.iter().flatten() {
            uses[index] += 1;
        }
        for corrections in &sharing.corrections_of {
            assert_eq!(uses[corrections[0]], 1);
        }
    }
}
