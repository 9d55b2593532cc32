//! One line on where a game leaves the player: a new medal, the day's streak, or the medal to aim for.

use crate::content::medal_marks;
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::store::records::Entry;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::medals;
use engine::learn::daily::Day;
use engine::learn::medals::Medal;

pub(super) const HEIGHT: f32 = 44.0;

pub(super) struct NextGoal {
    /// The medal to picture, and whether it is earned.
    medal: Option<(Medal, bool)>,
    lead: String,
    detail: String,
}

impl NextGoal {
    /// `best_before` is the mode's best result before this game, and `day` the day that it counted for.
    pub fn after(
        context: &Context,
        game: &Entry,
        best_before: Option<u64>,
        day: Option<Day>,
    ) -> Option<NextGoal> {
        let language = context.language();
        let mode = game.table.mode;
        let marks = medal_marks(mode)?;
        let best = context.store.records().best_result(mode);
        let aim = medals::aim(&marks, best, language);
        let earned = marks.earned(best);
        let new_medal = if earned > marks.earned(best_before) {
            earned
        } else {
            None
        };
        if let Some(medal) = new_medal {
            let (name, _) = medals::look(medal);
            return Some(NextGoal {
                medal: Some((medal, true)),
                lead: language.fill(Text::NewMedal, &[&language.say(name)]),
                detail: aim,
            });
        }
        if let Some(day) = day {
            return Some(NextGoal {
                medal: None,
                lead: medals::streak(context.streak().current, language),
                detail: medals::days_result(&context.log_of(day), language),
            });
        }
        if game.assisted || game.is_between_people() || !game.table.has_usual_times() {
            return None;
        }
        Some(NextGoal {
            medal: Some((marks.next(best)?, false)),
            lead: language.say(Text::NextMedal).to_string(),
            detail: aim,
        })
    }

    pub fn is_new_medal(&self) -> bool {
        matches!(self.medal, Some((_, true)))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        canvas.rounded(area, 8.0, theme::PANEL);
        let mut inside = area.inset(14.0, 5.0);
        let mut ink = theme::GOLD;
        if let Some((medal, is_earned)) = self.medal {
            medals::draw(canvas, inside.cut_left(inside.h), medal, is_earned);
            inside.cut_left(8.0);
            if !is_earned {
                ink = theme::BRIGHT;
            }
        }
        let lead = inside.cut_top(inside.h * 0.55);
        canvas.text(&self.lead, lead, pen(15.0, ink));
        canvas.text(&self.detail, inside, pen(13.0, theme::QUIET));
    }
}
