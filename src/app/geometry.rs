//! Rectangles, in physical pixels.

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

    pub fn center(self) -> (f32, f32) {
        (self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub fn contains(self, (x, y): (f32, f32)) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    pub fn inset(self, x: f32, y: f32) -> Rect {
        rect(
            self.x + x,
            self.y + y,
            (self.w - 2.0 * x).max(0.0),
            (self.h - 2.0 * y).max(0.0),
        )
    }

    pub fn moved(self, x: f32, y: f32) -> Rect {
        rect(self.x + x, self.y + y, self.w, self.h)
    }

    /// A rectangle of this size with the same center.
    pub fn centered(self, w: f32, h: f32) -> Rect {
        rect(
            self.x + (self.w - w) / 2.0,
            self.y + (self.h - h) / 2.0,
            w,
            h,
        )
    }

    pub fn overlap(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let shared = rect(
            x,
            y,
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        );
        (shared.w > 0.0 && shared.h > 0.0).then_some(shared)
    }

    /// With its edges on whole pixels.
    pub fn snapped(self) -> Rect {
        let (x, y) = (self.x.round(), self.y.round());
        rect(x, y, self.right().round() - x, self.bottom().round() - y)
    }

    /// Cuts a strip off this rectangle and returns it.
    pub fn cut_top(&mut self, h: f32) -> Rect {
        let strip = Rect { h, ..*self };
        (self.y, self.h) = (self.y + h, (self.h - h).max(0.0));
        strip
    }

    pub fn cut_bottom(&mut self, h: f32) -> Rect {
        self.h = (self.h - h).max(0.0);
        rect(self.x, self.bottom(), self.w, h)
    }

    pub fn cut_left(&mut self, w: f32) -> Rect {
        let strip = Rect { w, ..*self };
        (self.x, self.w) = (self.x + w, (self.w - w).max(0.0));
        strip
    }

    pub fn cut_right(&mut self, w: f32) -> Rect {
        self.w = (self.w - w).max(0.0);
        rect(self.right(), self.y, w, self.h)
    }

    /// One cell of an even grid, counted along the rows.
    pub fn grid_cell(self, columns: usize, rows: usize, index: usize) -> Rect {
        let (w, h) = (self.w / columns as f32, self.h / rows as f32);
        rect(
            self.x + w * (index % columns) as f32,
            self.y + h * (index / columns) as f32,
            w,
            h,
        )
    }
}
