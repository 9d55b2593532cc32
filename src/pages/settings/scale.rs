//! Where a slider's knob stops when it is dragged. Keys and the minus and plus also reach the places between.

#[derive(Clone, Copy)]
pub(crate) struct Scale {
    first: u32,
    /// Each pair is a distance between stops, and the value up to which that distance is used.
    stretches: &'static [(u32, u32)],
}

impl Scale {
    pub const fn new(first: u32, stretches: &'static [(u32, u32)]) -> Scale {
        Scale { first, stretches }
    }

    /// The values that the knob stops at, lowest first. They are evenly spaced along the track.
    pub fn stops(self) -> Vec<u32> {
        let mut stops = vec![self.first];
        let mut place = self.first;
        for &(stride, end) in self.stretches {
            while place < end {
                place += stride;
                stops.push(place);
            }
        }
        stops
    }

    /// How far along the track a place is, from 0 to 1.
    pub fn share_of(self, place: u32) -> f32 {
        let stops = self.stops();
        let gaps = stops.len() - 1;
        let after = stops.partition_point(|&stop| stop <= place).clamp(1, gaps);
        let before = after - 1;
        let beyond = place.saturating_sub(stops[before]) as f32;
        let part_of_gap = beyond / (stops[after] - stops[before]) as f32;
        (before as f32 + part_of_gap) / gaps as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_between_two_stops_lies_between_them() {
        let scale = Scale::new(10, &[(10, 30), (100, 230)]);
        assert_eq!(scale.stops(), [10, 20, 30, 130, 230]);
        let shares = [10, 30, 80, 230].map(|place| scale.share_of(place));
        assert_eq!(shares, [0.0, 0.5, 0.625, 1.0]);
    }
}
