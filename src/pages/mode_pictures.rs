//! A small picture of blocks for each mode.

use crate::geometry::{rect, Rect};
use crate::settings::Options;
use crate::ui::canvas::Canvas;
use crate::ui::theme;
use crate::view::blocks::draw_block;
use crate::view::colour::{draw_colour_block, BlockLook};
use crate::view::rivals::{Mood, Rival};
use crate::view::well::Look;
use engine::colour::grid::Block;
use engine::game::mode::Mode;
use engine::game::mode_columns::Choice;
use engine::game::setup::Setup;

const SIDE: usize = 7;
/// In the order of the block kinds. `P` is a pentomino and `G` is garbage.
const KIND_LETTERS: &str = "IOTSZJLPG";
/// The share of the tile's side that is left clear at each edge.
const MARGIN: f32 = 0.1;
const CORNER_RADIUS: f32 = 6.0;

/// A capital is a block of that kind, and a small letter is its ghost. Colour blocks are as in a replay.
pub(crate) type Picture = [&'static str; SIDE];

#[rustfmt::skip]
pub(super) fn picture(mode: Mode) -> Picture {
    match mode {
        Mode::Marathon => [
            "......Z",
            ".....ZZ",
            "....TZI",
            "...TTLI",
            "..OOTLI",
            ".JOOLLI",
            "SJJJSSS",
        ],
        Mode::Sprint => [
            "I..I...",
            ".I..I..",
            "..I..I.",
            ".I..I..",
            "I..I...",
            ".......",
            "SSSSSss",
        ],
        Mode::Ultra => [
            "LLLLLLL",
            ".ooooo.",
            "..OOO..",
            "...O...",
            "..oOo..",
            ".OOOOO.",
            "LLLLLLL",
        ],
        Mode::Dig => [
            "...LL..",
            "....L..",
            "....L..",
            ".......",
            "GGGG.GG",
            "G.GGGGG",
            "GGGGG.G",
        ],
        Mode::Versus => [
            "III....",
            "III....",
            "III....",
            "...O...",
            "....ZZZ",
            "....ZZZ",
            "....ZZZ",
        ],
        Mode::Practice | Mode::Puzzle => [
            "..TTT..",
            "...T...",
            ".......",
            ".......",
            "J.....S",
            "JJtttSS",
            "JOOtLLS",
        ],
        Mode::Quick => [
            "....OO.",
            "...OO..",
            "..OO...",
            ".OOOOO.",
            "...LL..",
            "..LL...",
            ".LL....",
        ],
        Mode::Classic => [
            "ZZZ.ZZZ",
            "Z.Z.Z.Z",
            "ZZZ.ZZZ",
            "Z.Z...Z",
            "ZZZ.ZZZ",
            ".......",
            "JJJJJJJ",
        ],
        Mode::Cascade => [
            ".s.....",
            ".s...t.",
            ".S.i.t.",
            "...i.T.",
            "...I...",
            "J.....L",
            "J.Z.O.L",
        ],
        Mode::Pento => [
            "....P..",
            "...PPP.",
            "....P..",
            ".......",
            "T...p..",
            "TTSpppL",
            "TSSSpLL",
        ],
        Mode::Custom => [
            ".......",
            "SSSSSgg",
            ".......",
            "TTggggg",
            ".......",
            "LLLLggg",
            ".......",
        ],
        Mode::Survival => [
            "...Z...",
            "..ZZZ..",
            ".Z.Z.Z.",
            "...Z...",
            ".......",
            "GG.GGGG",
            "GGGGG.G",
        ],
        Mode::Master => [
            ".......",
            "O..O..O",
            "OO.O.OO",
            "OOOOOOO",
            "OZOIOZO",
            "OOOOOOO",
            ".......",
        ],
        Mode::Zen => [
            "..SSS..",
            ".S...S.",
            "S.....S",
            "S.....S",
            "S.....s",
            ".S.....",
            "..SSs..",
        ],
        Mode::Pairs => [
            "...1...",
            "...2...",
            ".......",
            "2......",
            "112..43",
            "3122443",
            "3314233",
        ],
        Mode::PairsDuel => [
            ".....#.",
            "..1....",
            "..1..##",
            ".....4#",
            "12...34",
            "122.334",
            "311.242",
        ],
        Mode::Jewels => [
            "....5..",
            "....3..",
            "....1..",
            ".......",
            "...1..6",
            ".412.34",
            "5163425",
        ],
        Mode::Capsules => [
            "..12...",
            ".......",
            "..1....",
            "..a..b.",
            "c.a....",
            "....c.a",
            ".b..c..",
        ],
    }
}

/// The level of the bot that a game would have if it started now.
pub(crate) fn chosen_bot(mode: Mode, options: &Options) -> Option<u32> {
    let is_against_bot = mode.offers(Choice::Opponent) && !options.has_two_players(mode);
    is_against_bot.then_some(options.bot_level_in(mode))
}

/// The level of the bot in a game that has begun.
pub(crate) fn bot_in(setup: &Setup) -> Option<u32> {
    setup.opponent?.bot_level.map(u32::from)
}

/// Draws a mode's picture on a dark square in the middle of `area`, or the bot's portrait if there is one.
pub(crate) fn draw(canvas: &mut Canvas, area: Rect, mode: Mode, bot_level: Option<u32>) {
    let inside = draw_backing(canvas, area);
    match bot_level {
        Some(level) => Rival::at_level(level).draw_face(canvas, inside, Mood::Calm),
        None => draw_blocks(canvas, inside, picture(mode)),
    }
}

/// Draws any picture on a dark square in the middle of `area`.
pub(crate) fn draw_tile(canvas: &mut Canvas, area: Rect, picture: Picture) {
    let inside = draw_backing(canvas, area);
    draw_blocks(canvas, inside, picture);
}

/// Draws the dark square, and returns the room on it.
fn draw_backing(canvas: &mut Canvas, area: Rect) -> Rect {
    let side = canvas.pixels.round(area.w.min(area.h));
    let tile = area.centered(side, side);
    canvas.rounded(tile, CORNER_RADIUS, theme::WELL);
    tile.inset(side * MARGIN, side * MARGIN)
}

fn draw_blocks(canvas: &mut Canvas, area: Rect, picture: Picture) {
    let cell = canvas.pixels.cell(area.w / SIDE as f32);
    let side = cell * SIDE as f32;
    let whole = area.centered(side, side).snapped(canvas.pixels);
    for (y, row) in picture.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            let place = rect(
                whole.x + x as f32 * cell,
                whole.y + y as f32 * cell,
                cell,
                cell,
            );
            let look = if letter.is_lowercase() {
                Look::Ghost
            } else {
                Look::Active
            };
            if let Some(kind) = KIND_LETTERS.find(letter.to_ascii_uppercase()) {
                draw_block(canvas, place, kind, look);
            } else if let Some(block) = Block::from_letter(letter) {
                draw_colour_block(canvas, place, block, BlockLook::default());
            }
        }
    }
}
