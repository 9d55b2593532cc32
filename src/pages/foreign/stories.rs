//! The story of each round that the player lost in an imported match. They are found one by one while the page is open.

use super::followed_match::FollowedMatch;
use crate::context::{Context, Work};
use crate::language::Text;
use crate::ui::sheet::Sheet;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::coach_words;
use engine::review::story::Story;
use engine::review::Review;

const NODES_PER_SLICE: u32 = 1000;
/// The player is waiting for the stories and nothing on the page moves, so they may halve the frame rate.
const SHARE_OF_THINKING: f64 = 14.0;
/// Each lost round has this much room from the start, so that no row moves when its story comes.
const HEIGHT: f32 = 38.0;

#[derive(Default)]
pub(super) struct Stories {
    /// One for each round that has been looked at, in order.
    found: Vec<Option<Story>>,
    current: Option<Review>,
}

impl Stories {
    /// Does one frame's share of the work, for the player on this side.
    pub fn work(&mut self, context: &mut Context, followed: &FollowedMatch, side: usize) {
        while self.current.is_none() {
            let Some(round) = followed.rounds.get(self.found.len()) else {
                return;
            };
            if let (Ok(sides), true) = (&round.sides, round.winner == Some(1 - side)) {
                self.current = Review::new(&sides[side].replay).ok();
            }
            if self.current.is_none() {
                self.found.push(None);
            }
        }
        let Some(review) = &mut self.current else {
            return;
        };
        context.needs_another_frame = true;
        let work = context.work(SHARE_OF_THINKING, || {
            review.work_on_stories(NODES_PER_SLICE)
        });
        if work == Work::Done {
            self.found.push(review.stories().first().cloned());
            self.current = None;
        }
    }

    /// Draws the story of a lost round, under its row.
    pub fn draw(&self, sheet: &mut Sheet, round: usize) {
        let language = sheet.ui.canvas.style.language;
        let words = match self.found.get(round) {
            Some(Some(story)) => coach_words::story(story, language),
            Some(None) => language.say(Text::RoundLost).to_string(),
            None => language.say(Text::FindingStory).to_string(),
        };
        let area = sheet.space(HEIGHT).inset(10.0, 0.0);
        let words_pen = pen(14.0, theme::WARNING).centered();
        sheet.ui.canvas.fitted_paragraph(&words, area, words_pen);
    }
}
