//! Positions and rectangles on the screen.
//!
//! Every length in the game is in points unless it says otherwise. The canvas turns points into pixels.

/// The distances from the left edge and from the top.
pub(crate) type Point = (f32, f32);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

pub(crate) const fn rect(x: f32, y: f32, w: f32, h: f32) -> Rect {
    Rect { x, y, w, h }
}

impl Rect {
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn center(self) -> Point {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(self, (x, y): Point) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    /// Shrinks the rectangle by `x` at each side and by `y` at the top and bottom. Negative margins enlarge it.
    pub fn inset(self, x: f32, y: f32) -> Rect {
        let w = (self.w - 2.0 * x).max(0.0);
        let h = (self.h - 2.0 * y).max(0.0);
        rect(self.x + x, self.y + y, w, h)
    }

    pub fn moved(self, x: f32, y: f32) -> Rect {
        rect(self.x + x, self.y + y, self.w, self.h)
    }

    pub fn with_width(self, w: f32) -> Rect {
        Rect { w, ..self }
    }

    pub fn with_height(self, h: f32) -> Rect {
        Rect { h, ..self }
    }

    /// A rectangle of this size with the same center.
    pub fn centered(self, w: f32, h: f32) -> Rect {
        let x = self.x + (self.w - w) / 2.0;
        let y = self.y + (self.h - h) / 2.0;
        rect(x, y, w, h)
    }

    pub fn overlap(self, other: Rect) -> Option<Rect> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let w = self.right().min(other.right()) - x;
        let h = self.bottom().min(other.bottom()) - y;
        if w > 0.0 && h > 0.0 {
            Some(rect(x, y, w, h))
        } else {
            None
        }
    }

    /// Moves each edge to the nearest whole pixel.
    pub fn snapped(self, pixels: Pixels) -> Rect {
        let x = pixels.round(self.x);
        let y = pixels.round(self.y);
        let right = pixels.round(self.right());
        let bottom = pixels.round(self.bottom());
        rect(x, y, right - x, bottom - y)
    }

    /// Cuts a strip off the top of this rectangle and returns the strip. The next three do the same on other sides.
    pub fn cut_top(&mut self, h: f32) -> Rect {
        let strip = self.with_height(h);
        self.y += h;
        self.h = (self.h - h).max(0.0);
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h = (self.h - h).max(0.0);
        rect(self.x, self.bottom(), self.w, h)
    }

    pub fn cut_left(&mut self, w: f32) -> Rect {
        let strip = self.with_width(w);
        self.x += w;
        self.w = (self.w - w).max(0.0);
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Rect {
        self.w = (self.w - w).max(0.0);
        rect(self.right(), self.y, w, self.h)
    }

    /// Divides the rectangle into an even grid and returns one cell. `index` counts row by row.
    pub fn grid_cell(self, columns: usize, rows: usize, index: usize) -> Rect {
        let w = self.w / columns as f32;
        let h = self.h / rows as f32;
        let column = (index % columns) as f32;
        let row = (index / columns) as f32;
        rect(self.x + w * column, self.y + h * row, w, h)
    }
}

/// The screen's physical pixels, for the few lengths that must be a whole number of them, such as a cell's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pixels {
    pub per_point: f32,
}

impl Default for Pixels {
    fn default() -> Pixels {
        Pixels { per_point: 1.0 }
    }
}

impl Pixels {
    /// Converting whole pixels to points and back can leave a length this much off.
    const ROUNDING_ERROR: f32 = 0.001;

    /// The length of one pixel.
    pub fn one(self) -> f32 {
        1.0 / self.per_point
    }

    /// Converts a length to the nearest number of pixels.
    pub fn count(self, length: f32) -> u32 {
        (length * self.per_point).round() as u32
    }

    /// Rounds a length to whole pixels.
    pub fn round(self, length: f32) -> f32 {
        (length * self.per_point).round() / self.per_point
    }

    /// Rounds a line's width to whole pixels. It is at least one, so that the line never vanishes.
    pub fn line(self, width: f32) -> f32 {
        self.round(width).max(self.one())
    }

    /// Rounds a length down to whole pixels.
    pub fn floor(self, length: f32) -> f32 {
        (length * self.per_point + Pixels::ROUNDING_ERROR).floor() / self.per_point
    }

    /// Rounds a length up to whole pixels.
    pub fn ceil(self, length: f32) -> f32 {
        (length * self.per_point - Pixels::ROUNDING_ERROR).ceil() / self.per_point
    }

    /// Rounds a cell's side down to whole pixels. It is at least one, so that it is safe to divide by.
    pub fn cell(self, room: f32) -> f32 {
        self.floor(room).max(self.one())
    }
}
