//! Small blocks that rain down to celebrate a record or a solved retry.

use crate::geometry::rect;
use crate::ui::canvas::Canvas;
use engine::rules::piece::TETROMINOES;
use engine::rules::randomizer::Dice;

/// There is one block for this much of the screen's width.
const WIDTH_A_BLOCK: f32 = 11.0;

/// `time` runs from 0 to 1.
pub(crate) fn draw(canvas: &mut Canvas, time: f32) {
    // The seed is the same in every frame, so each block keeps its own path.
    let mut dice = Dice::new(1);
    let mut random_share = || dice.roll(1000) as f32 / 1000.0;
    let blocks = (canvas.size.w / WIDTH_A_BLOCK) as usize;
    for index in 0..blocks {
        let column = random_share();
        let head_start = 0.45 * random_share();
        let speed = 0.9 + 0.7 * random_share();
        let spin = 24.0 * (random_share() - 0.5);
        let side = 6.0 + 7.0 * random_share();
        let x = canvas.size.w * column + 2.0 * side * (spin * time / 2.0).sin();
        let y = canvas.size.h * (speed * time - head_start);
        let color = canvas.style.palette[index % TETROMINOES.len()];
        let block = rect(x, y, side, side);
        canvas.turned(block.center(), spin * time, 1.0, |canvas| {
            canvas.fill(block, color.faded(2.5 * (1.0 - time)));
        });
    }
}
