//! The eight bots as opponents: each has a name, a stated speed and a face made of blocks.

use super::layout::largest_cell;
use crate::geometry::{rect, Rect};
use crate::language::{Language, Text};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{self, Color};

const FACE_COLUMNS: usize = 9;
const FACE_ROWS: usize = 8;
/// Blocks that are smaller than this many hairlines have no gap between them.
const LEAST_BLOCK_FOR_GAP: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    /// The bot has just attacked, or has won.
    Pleased,
    /// The bot's stack is high.
    Worried,
    Beaten,
}

pub(crate) struct Rival {
    pub name: &'static str,
    /// The bot's speed and its attack, as measured in `docs/contributing/bot.md`.
    pieces_in_ten_seconds: u64,
    attack_a_minute: u32,
    /// The index of its colour in the palette.
    color: usize,
    /// Its picture, in which `#` is the body, `o` an eye, `m` the mouth and `-` a dark mark.
    face: [&'static str; FACE_ROWS],
}

/// The bots in order of level, starting at level 1.
#[rustfmt::skip]
static RIVALS: [Rival; 8] = [
    Rival {
        name: "Pebble",
        pieces_in_ten_seconds: 4,
        attack_a_minute: 6,
        color: 8,
        face: [
            ".........",
            ".........",
            "..#####..",
            ".#######.",
            "##o###o##",
            "#########",
            "###mmm###",
            ".#######.",
        ],
    },
    Rival {
        name: "Sprout",
        pieces_in_ten_seconds: 6,
        attack_a_minute: 8,
        color: 3,
        face: [
            "...#.#...",
            "....#....",
            ".#######.",
            "##o###o##",
            "##o###o##",
            "#########",
            "###mmm###",
            ".#######.",
        ],
    },
    Rival {
        name: "Biscuit",
        pieces_in_ten_seconds: 6,
        attack_a_minute: 15,
        color: 6,
        face: [
            "##.....##",
            "###...###",
            "#########",
            "##o###o##",
            "#########",
            "####-####",
            "###mmm###",
            ".#######.",
        ],
    },
    Rival {
        name: "Rook",
        pieces_in_ten_seconds: 9,
        attack_a_minute: 26,
        color: 5,
        face: [
            "##.###.##",
            "##.###.##",
            "#########",
            "#oo###oo#",
            "#########",
            ".##mmm##.",
            ".#######.",
            "#########",
        ],
    },
    Rival {
        name: "Volt",
        pieces_in_ten_seconds: 12,
        attack_a_minute: 40,
        color: 1,
        face: [
            "....##...",
            "...##....",
            "#########",
            "#ooooooo#",
            "#########",
            "###mmm###",
            "#########",
            ".##...##.",
        ],
    },
    Rival {
        name: "Mako",
        pieces_in_ten_seconds: 15,
        attack_a_minute: 63,
        color: 0,
        face: [
            "....#....",
            "...###...",
            ".#######.",
            "#oo###oo#",
            "##o###o##",
            "#########",
            "##mmmmm##",
            ".#######.",
        ],
    },
    Rival {
        name: "Vex",
        pieces_in_ten_seconds: 22,
        attack_a_minute: 102,
        color: 2,
        face: [
            "#.......#",
            "##.....##",
            "#########",
            "#o#####o#",
            "#oo###oo#",
            "#########",
            ".##mmm##.",
            "..#####..",
        ],
    },
    Rival {
        name: "Zenith",
        pieces_in_ten_seconds: 38,
        attack_a_minute: 219,
        color: 4,
        face: [
            "#.#.#.#.#",
            "#########",
            "#########",
            "#oo-#-oo#",
            "##oo#oo##",
            "#########",
            ".#mmmmm#.",
            ".#.###.#.",
        ],
    },
];

impl Rival {
    /// A number outside 1-8 counts as the nearest level.
    pub fn at_level(level: u32) -> &'static Rival {
        &RIVALS[(level as usize).clamp(1, RIVALS.len()) - 1]
    }

    /// Words the bot's speed at `percent` of its own, as in "0.4 pieces a second".
    pub fn stated_speed(&self, percent: u32, language: Language) -> String {
        let rate = language.ratio(self.pieces_in_ten_seconds * u64::from(percent), 1000, 1);
        language.fill(Text::StatedSpeed, &[&rate])
    }

    pub fn attack_a_minute(&self, percent: u32) -> u32 {
        (self.attack_a_minute * percent + 50) / 100
    }

    pub fn color(&self, canvas: &Canvas) -> Color {
        canvas.style.palette[self.color]
    }

    /// Draws the face as large as fits in the middle of `area`.
    pub fn draw_face(&self, canvas: &mut Canvas, area: Rect, mood: Mood) {
        let side = largest_cell(canvas.pixels, area, FACE_COLUMNS as f32, FACE_ROWS as f32);
        let whole = area.centered(side * FACE_COLUMNS as f32, side * FACE_ROWS as f32);
        let whole = whole.snapped(canvas.pixels);
        let gap = if side < LEAST_BLOCK_FOR_GAP * canvas.hairline() {
            0.0
        } else {
            canvas.hairline()
        };
        let body = match mood {
            Mood::Beaten => theme::FRAME,
            _ => self.color(canvas),
        };
        for (y, row) in self.face.iter().enumerate() {
            // The body darkens downwards, as if lit from above.
            let shaded = body.mixed(theme::WELL, 0.04 * y as f32);
            for x in 0..FACE_COLUMNS {
                let color = match row.as_bytes()[x] {
                    b'.' => continue,
                    b'o' if mood != Mood::Beaten => theme::WHITE,
                    b'o' | b'-' => theme::WELL,
                    _ if self.has_mouth_at(x, y, mood) => theme::WELL,
                    _ => shaded,
                };
                let left = whole.x + x as f32 * side;
                let top = whole.y + y as f32 * side;
                canvas.fill(rect(left, top, side - gap, side - gap), color);
            }
        }
    }

    /// A smile lifts a block past each end of the mouth, and a worried mouth is a small round one.
    fn has_mouth_at(&self, x: usize, y: usize, mood: Mood) -> bool {
        let is_mouth = |x: usize, y: usize| {
            let mark = self.face.get(y).and_then(|row| row.as_bytes().get(x));
            mark == Some(&b'm')
        };
        match mood {
            Mood::Calm | Mood::Beaten => is_mouth(x, y),
            Mood::Pleased => {
                let is_beside_mouth = is_mouth(x + 1, y + 1) || (x > 0 && is_mouth(x - 1, y + 1));
                is_mouth(x, y) || (is_beside_mouth && !is_mouth(x, y + 1))
            }
            Mood::Worried => x == FACE_COLUMNS / 2 && (is_mouth(x, y) || is_mouth(x, y + 1)),
        }
    }
}
