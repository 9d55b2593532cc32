//! Colours. Calm and flat, so that the stack is the brightest thing on screen.

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Color(pub [u8; 4]);

pub(crate) const fn rgb(red: u8, green: u8, blue: u8) -> Color {
    Color([red, green, blue, 255])
}

impl Color {
    /// Multiplies the opacity.
    pub fn faded(self, opacity: f32) -> Color {
        let Color([red, green, blue, alpha]) = self;
        let alpha = f32::from(alpha) * opacity.clamp(0.0, 1.0);
        Color([red, green, blue, alpha as u8])
    }

    /// The perceived lightness, from 0 to 1.
    pub fn lightness(self) -> f32 {
        let [red, green, blue, _] = self.0.map(f32::from);
        (0.3 * red + 0.59 * green + 0.11 * blue) / 255.0
    }

    /// `share` is how much of the other colour goes in, from 0 to 1.
    pub fn mixed(self, other: Color, share: f32) -> Color {
        Color(std::array::from_fn(|channel| {
            let own_part = f32::from(self.0[channel]) * (1.0 - share);
            let other_part = f32::from(other.0[channel]) * share;
            (own_part + other_part + 0.5) as u8
        }))
    }
}

pub(crate) const BACKGROUND: Color = rgb(24, 26, 44);
pub(crate) const WELL: Color = rgb(12, 14, 26);
pub(crate) const GRID: Color = rgb(21, 24, 40);
pub(crate) const FRAME: Color = rgb(90, 96, 140);
pub(crate) const PANEL: Color = rgb(34, 37, 61);
pub(crate) const RAISED: Color = rgb(49, 54, 88);
pub(crate) const QUIET: Color = rgb(160, 168, 210);
pub(crate) const BRIGHT: Color = rgb(232, 236, 252);
pub(crate) const WHITE: Color = rgb(255, 255, 255);
pub(crate) const ACCENT: Color = rgb(80, 210, 230);
pub(crate) const GOLD: Color = rgb(240, 210, 70);
pub(crate) const VIOLET: Color = rgb(196, 140, 250);
pub(crate) const GOOD: Color = rgb(100, 210, 110);
pub(crate) const WARNING: Color = rgb(240, 150, 60);
pub(crate) const DANGER: Color = rgb(240, 100, 100);

/// The colour of each block kind, in the order I, O, T, S, Z, J, L, pentomino, garbage.
pub(crate) type Palette = [Color; 9];

pub(crate) const PALETTE: Palette = [
    rgb(80, 210, 230),
    rgb(240, 210, 70),
    rgb(170, 100, 230),
    rgb(100, 210, 110),
    rgb(230, 90, 90),
    rgb(80, 120, 230),
    rgb(240, 150, 60),
    rgb(240, 130, 190),
    rgb(112, 118, 146),
];

/// In this palette, mirror pieces (S and Z, J and L) differ in lightness as well as hue.
pub(crate) const HIGH_CONTRAST: Palette = [
    rgb(120, 245, 255),
    rgb(255, 250, 90),
    rgb(225, 110, 255),
    rgb(90, 255, 150),
    rgb(245, 45, 45),
    rgb(50, 110, 255),
    rgb(255, 170, 30),
    rgb(255, 255, 255),
    rgb(150, 150, 150),
];
