//! Small blocks thrown up from the headline, for a new best.

use crate::app::geometry::rect;
use crate::app::ui::canvas::Canvas;
use crate::rules::piece::TETROMINOES;
use crate::rules::randomizer::Dice;

const BLOCKS: usize = 70;

/// `time` runs from 0 to 1.
pub(super) fn draw(canvas: &mut Canvas, time: f32) {
    // The same dice in every frame give each block the same throw.
    let mut dice = Dice::new(1);
    let mut random_share = || dice.roll(1000) as f32 / 1000.0;
    for index in 0..BLOCKS {
        let sideways_speed = (random_share() - 0.5) * 1.3;
        let upward_speed = 0.2 + 0.8 * random_share();
        let side = (5.0 + 6.0 * random_share()) * canvas.unit;
        let x = canvas.size.w * (0.5 + sideways_speed * time.sqrt());
        let y = canvas.size.h * (0.2 - upward_speed * time + 1.5 * time * time);
        let color = canvas.style.palette[index % TETROMINOES.len()];
        canvas.fill(rect(x, y, side, side), color.faded(2.5 * (1.0 - time)));
    }
}
