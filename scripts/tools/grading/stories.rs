//! Measures the stories of rounds that were built to be lost for a known cause.

use engine::dev::synthetic::lost_round;
use engine::review::story::Cause;
use engine::review::Review;

const CAUSES: [Cause; 4] = [
    Cause::Misdrop,
    Cause::Greed,
    Cause::MissedCancel,
    Cause::Outpaced,
];
const LEAST_PERCENT_RIGHT: usize = 90;

/// Builds `count` rounds for each cause. Returns whether enough of them get that cause.
pub fn measure(first_seed: u64, count: usize) -> bool {
    let mut all_right = 0;
    for cause in CAUSES {
        let mut right_causes = 0;
        let mut right_moves = 0;
        let rounds = (first_seed..).filter_map(|seed| lost_round(cause, seed));
        for round in rounds.take(count) {
            let mut review = Review::new(&round.replay).expect("Versus has a review");
            while review.work_on_stories(u32::MAX) {}
            let Some(story) = review.stories().iter().find(|story| story.cause() == cause) else {
                continue;
            };
            right_causes += 1;
            right_moves += usize::from(match (round.moves, story.move_index()) {
                (Some(at_fault), Some(index)) => at_fault.contains(&index),
                _ => true,
            });
        }
        println!("{}: the right cause in {right_causes} of {count}, with the right move in {right_moves}", cause.id());
        all_right += right_causes;
    }
    100 * all_right >= LEAST_PERCENT_RIGHT * count * CAUSES.len()
}
