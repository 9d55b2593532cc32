//! The marks on the scrub bar: clears above it, and mistakes below.

use crate::geometry::{rect, Rect};
use crate::language::Text;
use crate::ui::canvas::Canvas;
use crate::ui::text::pen;
use crate::ui::theme::{self, Color};
use crate::view::names;
use engine::replay::playback::Milestone;
use engine::review::reason::Reason;
use engine::review::verdict::Grade;
use engine::review::Review;
use engine::rules::scoring::{Clear, Spin};

/// The bar has this many stretches, each showing its rarest clear, so that a long game draws as fast as a short one.
const STRETCHES: usize = 120;
/// A mistake is explained for this long after it, on the game's clock.
const EXPLAINED_MS: u32 = 2000;

/// The distance from the middle of the bar to the near end of a mark.
const CLEARANCE: f32 = 4.0;
const TICK_WIDTH: f32 = 3.0;
const DOT_RADIUS: f32 = 3.0;
const LEGEND_SIZE: f32 = 12.0;
const LEGEND_MARK_WIDTH: f32 = 11.0;
const LEGEND_GAP: f32 = 10.0;

/// The kinds of mark. The clears are listed from the most common to the rarest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Clear,
    Quad,
    Spin,
    Perfect,
    Mistake,
}

impl Kind {
    const ALL: [Kind; 5] = [
        Kind::Clear,
        Kind::Quad,
        Kind::Spin,
        Kind::Perfect,
        Kind::Mistake,
    ];

    fn of(clear: Clear) -> Kind {
        if clear.perfect {
            Kind::Perfect
        } else if clear.spin != Spin::None {
            Kind::Spin
        } else if clear.lines >= 4 {
            Kind::Quad
        } else {
            Kind::Clear
        }
    }

    fn name(self) -> Text {
        match self {
            Kind::Clear => Text::MarkClear,
            Kind::Quad => Text::Quad,
            Kind::Spin => Text::Spin,
            Kind::Perfect => Text::MarkPerfectClear,
            Kind::Mistake => Text::GradeMistake,
        }
    }

    fn color(self) -> Color {
        match self {
            Kind::Clear => theme::QUIET,
            Kind::Quad => theme::ACCENT,
            Kind::Spin => theme::VIOLET,
            Kind::Perfect => theme::GOLD,
            Kind::Mistake => theme::DANGER,
        }
    }

    /// `foot` is the middle of the mark's lower edge. A plain clear is taller for each line.
    fn draw(self, canvas: &mut Canvas, foot: (f32, f32), lines: u8) {
        let (x, y) = foot;
        let height = match self {
            Kind::Mistake => {
                return canvas.dot((x, y - DOT_RADIUS), DOT_RADIUS, self.color());
            }
            Kind::Clear => 1.0 + 2.0 * f32::from(lines),
            Kind::Quad | Kind::Spin | Kind::Perfect => 10.0,
        };
        let width = canvas.pixels.round(TICK_WIDTH);
        let tick = rect(x - width / 2.0, y - height, width, height);
        canvas.fill(tick, self.color());
    }
}

#[derive(Clone, Copy)]
struct ClearMark {
    ms: u32,
    kind: Kind,
    lines: u8,
}

struct Mistake {
    ms: u32,
    reason: Option<Reason>,
}

pub(super) struct Marks {
    end_ms: u32,
    clears: [Option<ClearMark>; STRETCHES],
    /// The mistakes, in the order of play.
    mistakes: Vec<Mistake>,
    /// How many of the review's moves have been looked through for mistakes.
    moves_seen: usize,
}

impl Marks {
    pub fn new(locks: &[Milestone], end_ms: u32) -> Marks {
        let mut marks = Marks {
            end_ms,
            clears: [None; STRETCHES],
            mistakes: Vec::new(),
            moves_seen: 0,
        };
        for lock in locks {
            let Some(clear) = lock.clear else {
                continue;
            };
            let mark = ClearMark {
                ms: lock.ms,
                kind: Kind::of(clear),
                lines: clear.lines,
            };
            let slot = &mut marks.clears[stretch_of(lock.ms, end_ms)];
            if slot.is_none_or(|other| (mark.kind, mark.lines) > (other.kind, other.lines)) {
                *slot = Some(mark);
            }
        }
        marks
    }

    pub fn add_new_mistakes(&mut self, review: &Review) {
        let (graded, _) = review.progress();
        for index in self.moves_seen..graded {
            let graded_move = review.move_at(index);
            if graded_move.verdict.grade >= Grade::Mistake {
                self.mistakes.push(Mistake {
                    ms: graded_move.locked_ms,
                    reason: graded_move.verdict.reason,
                });
            }
        }
        self.moves_seen = graded;
    }

    pub fn is_empty(&self) -> bool {
        self.kinds().next().is_none()
    }

    /// The kinds of mark that this game has.
    fn kinds(&self) -> impl Iterator<Item = Kind> + '_ {
        Kind::ALL.into_iter().filter(|&kind| match kind {
            Kind::Mistake => !self.mistakes.is_empty(),
            _ => self.clears.iter().flatten().any(|mark| mark.kind == kind),
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, track: Rect) {
        let (_, middle) = track.center();
        let x_at = |ms: u32| track.x + track.w * ms as f32 / self.end_ms.max(1) as f32;
        for mark in self.clears.iter().flatten() {
            let foot = (x_at(mark.ms), middle - CLEARANCE);
            mark.kind.draw(canvas, foot, mark.lines);
        }
        let under_bar = middle + (CLEARANCE + 1.0 + 2.0 * DOT_RADIUS);
        let mut last_stretch = None;
        for mistake in &self.mistakes {
            let stretch = Some(stretch_of(mistake.ms, self.end_ms));
            if stretch != last_stretch {
                Kind::Mistake.draw(canvas, (x_at(mistake.ms), under_bar), 0);
            }
            last_stretch = stretch;
        }
    }

    /// Draws the legend of the marks. Just after a mistake, it says what was wrong with that move instead.
    pub fn explain(&self, canvas: &mut Canvas, area: Rect, now_ms: u32) {
        let past = self
            .mistakes
            .partition_point(|mistake| mistake.ms <= now_ms);
        let latest = self.mistakes[..past].last();
        let recent = latest.filter(|mistake| now_ms < mistake.ms + EXPLAINED_MS);
        let mut entries = Vec::new();
        match recent.and_then(|mistake| mistake.reason) {
            Some(reason) => entries.push((Kind::Mistake, names::reason(reason))),
            None => entries.extend(self.kinds().map(|kind| (kind, kind.name()))),
        }
        draw_legend(canvas, area, &entries);
    }
}

fn stretch_of(ms: u32, end_ms: u32) -> usize {
    let stretch = u64::from(ms) * STRETCHES as u64 / u64::from(end_ms.max(1));
    (stretch as usize).min(STRETCHES - 1)
}

/// Draws the entries in the middle of `area`, shrinking their text if they don't fit.
fn draw_legend(canvas: &mut Canvas, area: Rect, entries: &[(Kind, Text)]) {
    let count = entries.len() as f32;
    let marks_and_gaps = count * LEGEND_MARK_WIDTH + (count - 1.0) * LEGEND_GAP;
    let mut ems = 0.0;
    for &(_, text) in entries {
        ems += canvas.text_ems(canvas.say(text));
    }
    let size_that_fits = (area.w - marks_and_gaps) / ems;
    let size = canvas.pixels.floor(size_that_fits.min(LEGEND_SIZE));
    let mut line = area.centered(marks_and_gaps + ems * size, area.h);
    line.w = area.w;
    for &(kind, text) in entries {
        let (x, middle) = line.cut_left(LEGEND_MARK_WIDTH).center();
        let half_height = if kind == Kind::Mistake {
            DOT_RADIUS
        } else {
            4.0
        };
        kind.draw(canvas, (x - 1.0, middle + half_height), 3);
        let width = canvas.text(canvas.say(text), line, pen(size, theme::QUIET));
        line.cut_left(width + LEGEND_GAP);
    }
}
