//! Icons as round-ended strokes on a grid of 24, and how much of a pixel each covers.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Icon {
    Left,
    Right,
    Up,
    Down,
    HardDrop,
    Cw,
    Ccw,
    HalfTurn,
    Hold,
    Pause,
    Play,
    StepBack,
    StepOn,
    More,
    Close,
    Undo,
    Redo,
    Hint,
    Star,
    // The patterns that tell pieces apart without colour.
    Bar,
    Square,
    Triangle,
    Slash,
    Backslash,
    Dot,
    Plus,
    Cross,
}

impl Icon {
    /// Points as x and y. A 0 lifts the pen.
    #[rustfmt::skip]
    fn strokes(self) -> &'static [u8] {
        match self {
            Icon::Left | Icon::Right => &[15,5, 8,12, 15,19],
            Icon::Up => &[5,15, 12,8, 19,15],
            Icon::Down => &[5,9, 12,16, 19,9],
            Icon::HardDrop => &[12,3, 12,15, 0,0, 6,10, 12,16, 18,10, 0,0, 5,21, 19,21],
            Icon::Ccw | Icon::Cw => &[4,4, 4,9, 9,9, 0,0, 4,9, 8,5, 12,4, 16,5, 19,8, 20,12, 19,16, 16,19, 12,20, 8,19, 5,16],
            Icon::HalfTurn => &[4,20, 4,10, 5,7, 7,5, 10,4, 13,5, 15,7, 16,10, 16,19, 0,0, 12,16, 16,20, 20,16],
            Icon::Hold => &[4,7, 19,7, 0,0, 16,3, 20,7, 16,11, 0,0, 20,17, 5,17, 0,0, 8,13, 4,17, 8,21],
            Icon::Pause => &[8,6, 8,18, 9,18, 9,6, 8,6, 0,0, 15,6, 15,18, 16,18, 16,6, 15,6],
            Icon::Play => &[8,5, 19,12, 8,19, 8,5],
            Icon::StepBack | Icon::StepOn => &[6,6, 6,18, 0,0, 18,6, 10,12, 18,18, 18,6],
            Icon::Close => &[6,6, 18,18, 0,0, 6,18, 18,6],
            Icon::More => &[5,7, 19,7, 0,0, 5,12, 19,12, 0,0, 5,17, 19,17],
            Icon::Undo | Icon::Redo => &[9,4, 4,9, 9,14, 0,0, 4,9, 15,9, 18,10, 20,13, 20,16, 18,19, 15,20, 10,20],
            Icon::Hint => &[9,17, 9,15, 6,11, 6,7, 9,4, 12,3, 15,4, 18,7, 18,11, 15,15, 15,17, 9,17, 0,0, 10,21, 14,21],
            Icon::Star => &[12,3, 15,9, 21,10, 17,14, 18,21, 12,18, 6,21, 7,14, 3,10, 9,9, 12,3],
            Icon::Bar => &[7,12, 17,12],
            Icon::Square => &[8,8, 16,8, 16,16, 8,16, 8,8],
            Icon::Triangle => &[12,7, 17,16, 7,16, 12,7],
            Icon::Slash | Icon::Backslash => &[7,17, 17,7],
            Icon::Dot => &[11,11, 13,11, 13,13, 11,13, 11,11],
            Icon::Plus => &[7,12, 17,12, 0,0, 12,7, 12,17],
            Icon::Cross => &[8,8, 16,16, 0,0, 8,16, 16,8],
        }
    }

    /// From 0 to 1, for a pixel's center in an icon `size` pixels wide.
    pub fn coverage(self, x: f32, y: f32, size: f32) -> f32 {
        let is_mirrored = matches!(
            self,
            Icon::Right | Icon::Cw | Icon::StepOn | Icon::Redo | Icon::Backslash
        );
        let (x, y) = (
            if is_mirrored { size - x } else { x } * 24.0 / size,
            y * 24.0 / size,
        );
        let segments = self
            .strokes()
            .windows(4)
            .step_by(2)
            .filter(|ends| !ends.contains(&0));
        let nearest = segments.fold(f32::MAX, |nearest, ends| {
            let [from_x, from_y, to_x, to_y] = [0, 1, 2, 3].map(|index| f32::from(ends[index]));
            let (along_x, along_y, x, y) = (to_x - from_x, to_y - from_y, x - from_x, y - from_y);
            let share = ((x * along_x + y * along_y) / (along_x * along_x + along_y * along_y))
                .clamp(0.0, 1.0);
            nearest.min((x - along_x * share).powi(2) + (y - along_y * share).powi(2))
        });
        ((1.2 - nearest.sqrt()) * size / 24.0 + 0.5).clamp(0.0, 1.0)
    }
}
