//! Soft-edged shapes for the atlas, and how much of a pixel each covers.

// These three are shares of a tile's side.
const TILE_RADIUS: f32 = 0.11;
const BEVEL_WIDTH: f32 = 0.15;
const RIM_WIDTH: f32 = 0.07;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    Disc,
    Glow,
    /// A square with slightly round corners.
    Tile,
    /// A tile's outline.
    Rim,
    /// The light on a tile with bevelled edges: bright on top, weaker at the sides.
    Bevel,
}

impl Shape {
    /// How much of the pixel centred at `x`, `y` the shape covers, from 0 to 1, when it is `side` pixels wide.
    pub(super) fn coverage(self, x: f32, y: f32, side: f32) -> f32 {
        let half = side / 2.0;
        let right = x - half;
        let down = y - half;
        let in_tile = depth_in_round_square(right, down, half, TILE_RADIUS * side);
        match self {
            Shape::Disc => edge(half - right.hypot(down)),
            Shape::Glow => {
                let nearness = (1.0 - right.hypot(down) / half).max(0.0);
                nearness * nearness * (3.0 - 2.0 * nearness)
            }
            Shape::Tile => edge(in_tile),
            Shape::Rim => edge(in_tile) - edge(in_tile - (RIM_WIDTH * side).round().max(1.0)),
            Shape::Bevel => {
                let inside_bevel = edge(in_tile - (BEVEL_WIDTH * side).round());
                let inner_light = 0.3 - 0.2 * y / side;
                let light =
                    inner_light * inside_bevel + bevel_light(right, down) * (1.0 - inside_bevel);
                edge(in_tile) * light
            }
        }
    }
}

/// How much of a pixel is covered when its center lies this far inside a shape.
fn edge(depth: f32) -> f32 {
    (depth + 0.5).clamp(0.0, 1.0)
}

/// How far inside a rounded square a point lies, given its offset from the center. It is negative outside.
fn depth_in_round_square(right: f32, down: f32, half_side: f32, radius: f32) -> f32 {
    let past_x = right.abs() - (half_side - radius);
    let past_y = down.abs() - (half_side - radius);
    let past_corner = past_x.max(0.0).hypot(past_y.max(0.0));
    radius - past_corner - past_x.max(past_y).min(0.0)
}

/// The brightness of the bevel at this offset from the center. The four bevels meet on the diagonals.
fn bevel_light(right: f32, down: f32) -> f32 {
    let top_or_bottom = if down < 0.0 { 1.0 } else { 0.0 };
    let left_or_right = if right < 0.0 { 0.5 } else { 0.06 };
    let at_top_or_bottom = edge(down.abs() - right.abs());
    top_or_bottom * at_top_or_bottom + left_or_right * (1.0 - at_top_or_bottom)
}
