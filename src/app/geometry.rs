//! Points and rectangles, in physical pixels.

/// Across from the left, and down from the top.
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

    /// Smaller by `x` at each side and by `y` at the top and bottom. Negative margins make it larger.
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

    /// With its edges on whole pixels.
    pub fn snapped(self) -> Rect {
        let x = self.x.round();
        let y = self.y.round();
        rect(x, y, self.right().round() - x, self.bottom().round() - y)
    }

    /// Cuts a strip off this rectangle and returns it.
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

    /// One cell of an even grid, counted along the rows.
    pub fn grid_cell(self, columns: usize, rows: usize, index: usize) -> Rect {
        let w = self.w / columns as f32;
        let h = self.h / rows as f32;
        let column = (index % columns) as f32;
        let row = (index / columns) as f32;
        rect(self.x + w * column, self.y + h * row, w, h)
    }
}
