//! Puts the review's parts on the screen, with their buttons.

use super::browser::MoveList;
use super::exhibit::Subject;
use super::graph::Graph;
use super::layout::ReviewLayout;
use super::message::Message;
use super::timeline::{Marks, Timeline};
use super::{boards, lists, overview, verdict, ReviewPage};
use crate::context::Context;
use crate::geometry::Rect;
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::widgets::{self, CARD_GAP, WIDE_PAGE};
use crate::ui::button::{Ui, Weight, BUTTON_HEIGHT};
use crate::ui::canvas::Canvas;
use crate::ui::charts::draw_progress_bar;
use crate::ui::icons::Icon;
use crate::ui::menu::Target;
use crate::ui::metrics::TOUCH_SIZE;
use crate::ui::sheet::draw_backing_card;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::race_time::{draw_splits, draw_time_lost, SPLITS_HEIGHT, TIME_LOST_HEIGHT};
use crate::view::{confetti, names};
use engine::review::race::RaceTime;
use engine::review::story::TurningPoint;

/// The share of the row of buttons that Previous or Next takes, where that is more than a thumb needs.
const ARROW_SHARE: f32 = 0.17;
/// The share of the screen's width that is sure to be free for the title.
const TITLE_SHARE: f32 = 0.45;

impl ReviewPage {
    fn title(&self, context: &Context, canvas: &Canvas) -> String {
        let Some(name) = &self.player else {
            return canvas.say(Text::Review).to_string();
        };
        let title = context.language().fill(Text::ReviewOfPlayer, &[name]);
        canvas.cut_to_fit(&title, context.area().w * TITLE_SHARE)
    }

    pub(super) fn draw_graded(&self, context: &Context, mut ui: Ui, offer: Offer<Message>) {
        let browser = &self.browser;
        let mut layout = ReviewLayout::new(widgets::body(context, WIDE_PAGE));
        let title = self.title(context, ui.canvas);
        ui.title_bar(context.area(), &title, context.back_key());
        draw_backing_card(ui.canvas, layout.lists);
        lists::draw_tabs(&mut ui, layout.lists.cut_top(TOUCH_SIZE), browser, offer);
        lists::draw_rows(&mut ui, layout.lists, browser, offer);
        self.draw_buttons(&mut ui, layout.buttons, offer);
        self.draw_overview(&mut ui, &layout, offer);

        if browser.list_length() == 0 {
            return self.draw_empty_list(&mut ui, &layout);
        }
        verdict::draw(ui.canvas, layout.verdict, browser);
        let Some(exhibit) = &browser.exhibit else {
            if let Some((_, view)) = browser.open_round() {
                boards::draw_wells(ui.canvas, layout.boards, view.match_state());
            }
            return;
        };
        boards::draw(ui.canvas, context, layout.boards, exhibit);
        if let Some(time) = exhibit.confetti_time(context) {
            confetti::draw(ui.canvas, time);
        }
    }

    /// Draws the whole game: a round's timeline, a race's times, or the accuracy and the graph.
    fn draw_overview(&self, ui: &mut Ui, layout: &ReviewLayout, offer: Offer<Message>) {
        let browser = &self.browser;
        if let Some((round, view)) = browser.open_round() {
            let timeline = Timeline::new(layout.overview());
            let steps = [Message::Earlier, Message::Later];
            let is_focused = offer_chart(ui, layout.overview(), timeline.plot, steps, offer);
            let name_of = |player| {
                names::player(view.match_state().setup(), player, ui.canvas.style.language)
            };
            let began_ms = |point: &TurningPoint| {
                browser.review.times_of(point.index).start - round.started_ms
            };
            let marks = Marks {
                names: (0..round.wells.len()).map(name_of).collect(),
                shown_ms: view.ms_in(round),
                turning_point_ms: browser.turning_point().map(began_ms),
            };
            timeline.draw(ui.canvas, round, &marks, is_focused);
        } else if let (MoveList::Slowest, Some(time)) = (browser.list, browser.review.race_time()) {
            self.draw_race_time(ui.canvas, layout.overview(), time);
        } else if browser.is_graded {
            let graph = Graph::new(layout.graph);
            let steps = [Message::Previous, Message::Next];
            let is_focused = offer_chart(ui, layout.graph, graph.plot, steps, offer);
            graph.draw(ui.canvas, browser, is_focused);
            overview::draw(ui.canvas, layout.summary, browser);
        } else {
            draw_backing_card(ui.canvas, layout.overview());
            let (done, total) = browser.review.progress();
            let mut lines = layout.overview().centered(0.8 * layout.overview().w, 48.0);
            let words = ui
                .canvas
                .style
                .language
                .fill(Text::Grading, &[&done, &total]);
            ui.canvas.text(
                &words,
                lines.cut_top(24.0),
                pen(14.0, theme::QUIET).centered(),
            );
            draw_progress_bar(
                ui.canvas,
                lines,
                done as f32 / total.max(1) as f32,
                theme::ACCENT,
            );
        }
    }

    /// The splits are left out of a low card. The results have them too.
    fn draw_race_time(&self, canvas: &mut Canvas, mut card: Rect, time: &RaceTime) {
        if card.h >= TIME_LOST_HEIGHT + SPLITS_HEIGHT + CARD_GAP && !time.splits_ms.is_empty() {
            let splits = card.cut_bottom((0.42 * card.h).max(SPLITS_HEIGHT));
            card.cut_bottom(CARD_GAP);
            let best = self.best_pace.as_deref().unwrap_or_default();
            let is_this_game = best.last().map(|lock| lock.ms) == time.splits_ms.last().copied();
            draw_splits(
                canvas,
                splits,
                &time.splits_ms,
                self.goal,
                if is_this_game { &[] } else { best },
            );
        }
        draw_time_lost(canvas, card, time);
    }

    fn draw_buttons(&self, ui: &mut Ui, mut row: Rect, offer: Offer<Message>) {
        let subject = self.browser.exhibit.as_ref().map(|exhibit| exhibit.subject);
        let has_hidden_line = subject.is_none_or(|subject| subject == Subject::Puzzle);
        let can_watch = self.browser.current_move().is_some();
        let can_practise = self.browser.has_practice();
        let has_other_moves = self.browser.list_length() > 1;
        let target = |area, message, is_offered: bool| Target {
            has_neighbours: true,
            ..Target::new(area, is_offered.then_some(message))
        };
        let arrow_width = (ARROW_SHARE * row.w).max(BUTTON_HEIGHT);
        let previous = target(
            row.cut_left(arrow_width),
            offer(Message::Previous),
            has_other_moves,
        );
        let next = target(
            row.cut_right(arrow_width),
            offer(Message::Next),
            has_other_moves,
        );
        let retry = target(
            row.grid_cell(2, 1, 0),
            offer(Message::Practise),
            can_practise,
        );
        let watch = target(row.grid_cell(2, 1, 1), offer(Message::Watch), can_watch);

        // Retry is added first, so that Enter on a tab moves the focus to it.
        let retry_weight = if can_practise {
            Weight::Main
        } else {
            Weight::Plain
        };
        let retry_label = match self.browser.list {
            MoveList::Rounds => Text::SurviveIt,
            MoveList::FinesseFaults => Text::DrillThese,
            _ => Text::Retry,
        };
        ui.button(retry, None, ui.canvas.say(retry_label), retry_weight);
        let watch_label = if has_hidden_line {
            Text::ShowBetter
        } else {
            Text::StepLine
        };
        ui.button(watch, None, ui.canvas.say(watch_label), Weight::Plain);
        ui.button(previous, Some(Icon::Left), "", Weight::Plain);
        ui.button(next, Some(Icon::Right), "", Weight::Plain);
    }

    fn draw_empty_list(&self, ui: &mut Ui, layout: &ReviewLayout) {
        let canvas = &mut *ui.canvas;
        let mut card = layout.boards;
        let is_under_verdict = layout.verdict.bottom() <= card.y;
        if is_under_verdict {
            card = layout.verdict.with_height(card.bottom() - layout.verdict.y);
        }
        draw_backing_card(canvas, card);
        let words = canvas.say(match self.browser.list {
            MoveList::FinesseFaults => Text::NoFinesseFaults,
            _ if self.browser.is_graded => Text::NoKeyMoments,
            _ => Text::Reviewing,
        });
        let mut block = card.centered(0.85 * card.w, 100.0);
        canvas.icon(Icon::Star, block.cut_top(56.0), 36.0, theme::FRAME);
        canvas.paragraph(words, block, pen(16.0, theme::QUIET).centered());
    }
}

/// Lets a pointer pick a place on a chart, and left and right send `steps` while it has the focus. Returns whether it
/// has.
fn offer_chart(
    ui: &mut Ui,
    card: Rect,
    plot: Rect,
    steps: [Message; 2],
    offer: Offer<Message>,
) -> bool {
    let is_focused = ui.menu.add(Target {
        adjust: Some(steps.map(offer)),
        ..Target::new(card, None)
    });
    let over_plot = Rect {
        y: card.y,
        h: card.h,
        ..plot
    };
    ui.menu.add(Target {
        slide: Some(offer(Message::Pick)),
        pointer_only: true,
        ..Target::new(over_plot, None)
    });
    is_focused
}
