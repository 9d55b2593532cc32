//! Icons, described as round-ended strokes on a 24 by 24 grid.

use crate::geometry::Point;

const GRID_SIZE: f32 = 24.0;
/// Half the width of a stroke, in grid units.
const STROKE_RADIUS: f32 = 1.2;

/// Points on the grid, joined by straight lines.
type IconStroke = &'static [(u8, u8)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    Undo,
    Redo,
    Hint,
    Star,
    Sliders,
    Bolt,
    Keyboard,
    Phone,
    Screen,
    Folder,
    Link,
    Close,
    Tick,
    // The rest are the patterns that tell pieces apart without colour.
    Bar,
    Square,
    Triangle,
    Slash,
    Backslash,
    Dot,
    Plus,
    Cross,
    Ring,
    Diamond,
}

impl Icon {
    /// Where two icons share their strokes, the second is mirrored.
    #[rustfmt::skip]
    fn strokes(self) -> &'static [IconStroke] {
        match self {
            Icon::Left | Icon::Right => &[&[(15, 5), (8, 12), (15, 19)]],
            Icon::Up => &[&[(5, 15), (12, 8), (19, 15)]],
            Icon::Down => &[&[(5, 9), (12, 16), (19, 9)]],
            Icon::HardDrop => &[
                &[(12, 3), (12, 15)],
                &[(6, 10), (12, 16), (18, 10)],
                &[(5, 21), (19, 21)],
            ],
            Icon::Ccw | Icon::Cw => &[
                &[(4, 4), (4, 9), (9, 9)],
                &[
                    (4, 9), (8, 5), (12, 4), (16, 5), (19, 8), (20, 12),
                    (19, 16), (16, 19), (12, 20), (8, 19), (5, 16),
                ],
            ],
            Icon::HalfTurn => &[
                &[(4, 20), (4, 10), (5, 7), (7, 5), (10, 4), (13, 5), (15, 7), (16, 10), (16, 19)],
                &[(12, 16), (16, 20), (20, 16)],
            ],
            Icon::Hold => &[
                &[(4, 7), (19, 7)],
                &[(16, 3), (20, 7), (16, 11)],
                &[(20, 17), (5, 17)],
                &[(8, 13), (4, 17), (8, 21)],
            ],
            Icon::Pause => &[
                &[(8, 6), (8, 18), (9, 18), (9, 6), (8, 6)],
                &[(15, 6), (15, 18), (16, 18), (16, 6), (15, 6)],
            ],
            Icon::Play => &[&[(8, 5), (19, 12), (8, 19), (8, 5)]],
            Icon::StepBack | Icon::StepOn => &[&[(6, 6), (6, 18)], &[(18, 6), (10, 12), (18, 18), (18, 6)]],
            Icon::More => &[&[(5, 7), (19, 7)], &[(5, 12), (19, 12)], &[(5, 17), (19, 17)]],
            Icon::Undo | Icon::Redo => &[
                &[(9, 4), (4, 9), (9, 14)],
                &[(4, 9), (15, 9), (18, 10), (20, 13), (20, 16), (18, 19), (15, 20), (10, 20)],
            ],
            Icon::Hint => &[
                &[
                    (9, 17), (9, 15), (6, 11), (6, 7), (9, 4), (12, 3),
                    (15, 4), (18, 7), (18, 11), (15, 15), (15, 17), (9, 17),
                ],
                &[(10, 21), (14, 21)],
            ],
            Icon::Star => &[
                &[
                    (12, 3), (15, 9), (21, 10), (17, 14), (18, 21), (12, 18),
                    (6, 21), (7, 14), (3, 10), (9, 9), (12, 3),
                ],
            ],
            Icon::Sliders => &[
                &[(3, 7), (21, 7)],
                &[(9, 4), (9, 10)],
                &[(3, 17), (21, 17)],
                &[(16, 14), (16, 20)],
            ],
            Icon::Bolt => &[&[(14, 2), (5, 14), (11, 14), (10, 22), (19, 10), (13, 10), (14, 2)]],
            Icon::Keyboard => &[
                &[(2, 5), (22, 5), (22, 19), (2, 19), (2, 5)],
                &[(6, 10), (7, 10)],
                &[(11, 10), (13, 10)],
                &[(17, 10), (18, 10)],
                &[(8, 15), (16, 15)],
            ],
            Icon::Phone => &[&[(6, 2), (18, 2), (18, 22), (6, 22), (6, 2)], &[(11, 18), (13, 18)]],
            Icon::Screen => &[
                &[(2, 4), (22, 4), (22, 16), (2, 16), (2, 4)],
                &[(12, 16), (12, 21)],
                &[(8, 21), (16, 21)],
            ],
            Icon::Folder => &[&[(3, 5), (9, 5), (12, 8), (21, 8), (21, 19), (3, 19), (3, 5)]],
            Icon::Link => &[
                &[(9, 7), (5, 7), (3, 9), (2, 12), (3, 15), (5, 17), (9, 17)],
                &[(15, 7), (19, 7), (21, 9), (22, 12), (21, 15), (19, 17), (15, 17)],
                &[(8, 12), (16, 12)],
            ],
            Icon::Bar => &[&[(7, 12), (17, 12)]],
            Icon::Square => &[&[(8, 8), (16, 8), (16, 16), (8, 16), (8, 8)]],
            Icon::Triangle => &[&[(12, 7), (17, 16), (7, 16), (12, 7)]],
            Icon::Slash | Icon::Backslash => &[&[(7, 17), (17, 7)]],
            Icon::Dot => &[&[(11, 11), (13, 11), (13, 13), (11, 13), (11, 11)]],
            Icon::Ring => &[
                &[
                    (12, 7), (15, 8), (16, 9), (17, 12), (16, 15), (15, 16), (12, 17),
                    (9, 16), (8, 15), (7, 12), (8, 9), (9, 8), (12, 7),
                ],
            ],
            Icon::Diamond => &[&[(12, 6), (17, 12), (12, 18), (7, 12), (12, 6)]],
            Icon::Plus => &[&[(7, 12), (17, 12)], &[(12, 7), (12, 17)]],
            Icon::Close => &[&[(5, 5), (19, 19)], &[(5, 19), (19, 5)]],
            Icon::Tick => &[&[(5, 13), (10, 18), (19, 7)]],
            Icon::Cross => &[&[(8, 8), (16, 16)], &[(8, 16), (16, 8)]],
        }
    }

    fn is_mirrored(self) -> bool {
        matches!(
            self,
            Icon::Right | Icon::Cw | Icon::StepOn | Icon::Redo | Icon::Backslash
        )
    }

    /// How much of the pixel centred at `x`, `y` the icon covers, from 0 to 1, when it is `size` pixels wide.
    pub fn coverage(self, x: f32, y: f32, size: f32) -> f32 {
        let x = if self.is_mirrored() { size - x } else { x };
        let on_grid = (x * GRID_SIZE / size, y * GRID_SIZE / size);
        let mut nearest = f32::MAX;
        for stroke in self.strokes() {
            for ends in stroke.windows(2) {
                nearest = nearest.min(squared_distance_to_line(on_grid, ends[0], ends[1]));
            }
        }
        let pixels_inside = (STROKE_RADIUS - nearest.sqrt()) * size / GRID_SIZE;
        (pixels_inside + 0.5).clamp(0.0, 1.0)
    }
}

fn squared_distance_to_line(point: Point, from: (u8, u8), to: (u8, u8)) -> f32 {
    let along_x = f32::from(to.0) - f32::from(from.0);
    let along_y = f32::from(to.1) - f32::from(from.1);
    let x = point.0 - f32::from(from.0);
    let y = point.1 - f32::from(from.1);
    let squared_length = along_x * along_x + along_y * along_y;
    // This is how far along the line its nearest point lies, from 0 to 1.
    let share = ((x * along_x + y * along_y) / squared_length).clamp(0.0, 1.0);
    (x - along_x * share).powi(2) + (y - along_y * share).powi(2)
}
