//! A recorded game, with a scrub bar, speeds, steps and the keys that were down.

use super::live::Live;
use super::Playing;
use crate::app::geometry::Rect;
use crate::app::input::{Signal, SignalKind};
use crate::app::language::{label, Label, Text};
use crate::app::platform::KeyCode;
use crate::app::scenes::action::Action;
use crate::app::scenes::context::Context;
use crate::app::scenes::wells::Wells;
use crate::app::scenes::{App, Reading, Scene, Transition, Ui};
use crate::app::store::records::RecordTable;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::sheet::Weight;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::field::Showing;
use crate::app::view::layout::{Layout, LayoutNeeds};
use crate::app::view::{figures, names};
use crate::game::button::Button;
use crate::replay::playback::Playback;
use crate::replay::recording::Recording;
use crate::replay::Replay;
use std::rc::Rc;

/// In quarters of the true speed.
const SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const TRUE_SPEED: usize = 2;
const SKIP_MS: i32 = 5000;
/// A key stays lit this long, or a quick tap would fall between two frames.
const KEY_GLOW_MS: u32 = 90;
/// After the end, time for the last effects to finish.
const AFTERMATH_MS: f64 = 1000.0;

pub(super) struct Viewer {
    pub playback: Playback,
    wells: Wells,
    /// It runs a little past the end.
    position_ms: f64,
    speed: usize,
    is_running: bool,
    last_frame_ms: Option<f64>,
}

impl Viewer {
    pub fn new(replay: Replay) -> Viewer {
        let (playback, wells) = (Playback::new(replay), Wells::new(Label::EMPTY));
        Viewer {
            playback,
            wells,
            position_ms: 0.0,
            speed: TRUE_SPEED,
            is_running: true,
            last_frame_ms: None,
        }
    }

    fn end_ms(&self) -> u32 {
        self.playback.replay().end_ms
    }

    fn seek(&mut self, ms: u32) {
        self.playback.seek(ms);
        (self.position_ms, self.wells) =
            (self.playback.now_ms().into(), Wells::new(self.wells.best));
    }

    fn step_piece(&mut self, step: i8) {
        let (now, mut locks) = (
            self.playback.now_ms(),
            self.playback.milestones().iter().map(|lock| lock.ms),
        );
        let ms = if step > 0 {
            locks.find(|&ms| ms > now).unwrap_or(self.end_ms())
        } else {
            locks.rfind(|&ms| ms < now).unwrap_or(0)
        };
        self.seek(ms);
        self.is_running = false;
    }

    fn is_lit(&self, button: Button) -> bool {
        let (inputs, now) = (&self.playback.replay().inputs, self.playback.now_ms());
        let past = inputs[..inputs.partition_point(|input| input.ms <= now)]
            .iter()
            .rev();
        let mut recent = past
            .take_while(|input| input.ms + KEY_GLOW_MS > now)
            .take(64);
        self.playback.match_state().held(0).has(button)
            || recent.any(|input| (input.player, input.button, input.pressed) == (0, button, true))
    }

    fn draw_transport(&self, context: &Context, ui: &mut Ui, area: Rect) {
        let (unit, language, now) = (ui.canvas.unit, context.language(), self.playback.now_ms());
        let mut area = area.centered(
            (area.w - 12.0 * unit).min(760.0 * unit),
            area.h - 4.0 * unit,
        );
        let mut top = area.cut_top(22.0 * unit).inset(10.0 * unit, 0.0);
        for button in Button::ALL {
            let (cap, is_lit) = (
                top.cut_left(23.0 * unit).inset(unit, 0.0),
                self.is_lit(button),
            );
            ui.canvas.rounded(
                cap,
                4.0 * unit,
                if is_lit { theme::ACCENT } else { theme::PANEL },
            );
            ui.canvas.icon(
                names::icon(button),
                cap,
                14.0 * unit,
                if is_lit { theme::WELL } else { theme::QUIET },
            );
        }
        let time = label!(
            "{} / {}",
            language.clock(now, 0),
            language.clock(self.end_ms(), 0)
        );
        ui.canvas
            .text(&time, top, pen(14.0 * unit, theme::QUIET).right());

        let (buttons, track) = (
            area.cut_bottom((TOUCH_SIZE + 2.0) * unit),
            area.inset(12.0 * unit, 0.0),
        );
        let skips = Some([Action::Skip(-1), Action::Skip(1)]);
        let is_lit = ui.menu.add(Target {
            adjust: skips,
            slide: Some(Action::Seek),
            ..Target::new(track, Some(Action::PlayOrPause))
        });
        let share = now as f32 / self.end_ms().max(1) as f32;
        ui.canvas.progress_bar(track, share, theme::ACCENT);
        ui.canvas.dot(
            (track.x + track.w * share, track.center().1),
            if is_lit { 9.0 } else { 6.0 } * unit,
            theme::WHITE,
        );

        let quarters = SPEEDS[self.speed];
        let speed = if quarters < 4 {
            label!("{}×", language.ratio(quarters.into(), 4, 3 - quarters))
        } else {
            label!("{}×", quarters / 4)
        };
        let is_wide = buttons.w > 600.0 * unit;
        let controls = [
            (Some(Icon::StepBack), "", Action::StepPiece(-1), 1.0),
            (
                Some(if self.is_running {
                    Icon::Pause
                } else {
                    Icon::Play
                }),
                "",
                Action::PlayOrPause,
                1.0,
            ),
            (Some(Icon::StepOn), "", Action::StepPiece(1), 1.0),
            (None, &speed, Action::NextSpeed, 1.2),
            (None, language.say(Text::Review), Action::OpenReview, 1.6),
            (
                None,
                language.say(Text::PlayFromHere),
                Action::PlayFromHere,
                if is_wide { 2.4 } else { 0.0 },
            ),
            (Some(Icon::More), "", Action::OpenReplayMenu, 1.0),
        ];
        let (mut row, whole): (_, f32) = (buttons, controls.iter().map(|control| control.3).sum());
        for (icon, text, action, share) in controls.into_iter().filter(|control| control.3 > 0.0) {
            let (is_first, repeats) = (matches!(action, Action::PlayOrPause), action.repeats());
            ui.button(
                Target {
                    is_first,
                    repeats,
                    ..Target::new(row.cut_left(buttons.w * share / whole), Some(action))
                },
                icon,
                text,
                Weight::Plain,
            );
        }
    }
}

impl Scene for Viewer {
    fn read(&mut self, _: &mut App, signal: &Signal) -> Reading {
        self.is_running &= signal.kind != SignalKind::Interrupted;
        let SignalKind::Key(stroke) = signal.kind else {
            return Reading::Ignored;
        };
        let shortcuts = [
            (KeyCode::Space, Action::PlayOrPause),
            (KeyCode::Comma, Action::StepPiece(-1)),
            (KeyCode::Period, Action::StepPiece(1)),
            (KeyCode::Minus, Action::StepSpeed(-1)),
            (KeyCode::Equal, Action::StepSpeed(1)),
        ];
        shortcuts
            .into_iter()
            .find(|&(code, _)| stroke.presses(code))
            .map_or(Reading::Ignored, |(_, action)| Reading::Means(action))
    }

    fn act(&mut self, app: &mut App, action: Action) -> Option<Transition> {
        let now = self.playback.now_ms();
        match action {
            Action::Back | Action::Leave => return Some(Transition::Leave),
            Action::PlayOrPause if !self.is_running && now == self.end_ms() => {
                self.seek(0);
                self.is_running = true;
            }
            Action::PlayOrPause => self.is_running ^= true,
            Action::Seek(share) => self.seek((f64::from(share) * f64::from(self.end_ms())) as u32),
            Action::Skip(step) => self.seek(now.saturating_add_signed(i32::from(step) * SKIP_MS)),
            Action::StepPiece(step) => self.step_piece(step),
            Action::StepSpeed(step) => {
                self.speed = self
                    .speed
                    .saturating_add_signed(step.into())
                    .min(SPEEDS.len() - 1)
            }
            Action::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Action::PlayFromHere if self.playback.match_state().end_ms().is_some() => {
                app.context.notify(Text::GameHasEnded, &[])
            }
            Action::PlayFromHere => {
                let recording = Recording::take_over(
                    self.playback.replay(),
                    now,
                    app.context.options().handling,
                );
                self.is_running = false;
                app.layers.pages.clear();
                return Some(Transition::Visit(Playing::live(Live::new(
                    &app.context,
                    recording,
                    None,
                ))));
            }
            _ => {}
        }
        None
    }

    fn advance(&mut self, app: &mut App) -> Option<Transition> {
        let (is_moving, context) = (self.is_running && !app.is_covered(), &mut app.context);
        if self.wells.best.is_empty() {
            let best = context
                .store
                .records()
                .best(RecordTable::of(&self.playback.replay().setup));
            self.wells.best = figures::best(best, context.language());
        }
        let last_frame_ms =
            std::mem::replace(&mut self.last_frame_ms, is_moving.then_some(context.now_ms));
        if is_moving {
            let passed = last_frame_ms.map_or(0.0, |last| (context.now_ms - last).min(250.0));
            self.position_ms += passed * f64::from(SPEEDS[self.speed]) / 4.0;
            let is_audible = self.speed <= TRUE_SPEED + 1;
            self.playback
                .advance_to(self.position_ms as u32, &mut |player, game, event| {
                    self.wells.on_event(
                        (is_audible && player == 0).then_some(&mut *context),
                        player,
                        game,
                        event,
                    );
                });
            self.is_running = self.position_ms < f64::from(self.end_ms()) + AFTERMATH_MS;
            context.moving = true;
        }
        None
    }

    fn draw(&self, context: &Context, mut ui: Ui) -> Text {
        let played = self.playback.match_state();
        let layout = Layout::new(
            context.screen,
            LayoutNeeds {
                transport: true,
                ..context.needs(played.setup())
            },
        );
        self.wells.draw(
            ui.canvas,
            &layout,
            played,
            Showing::All,
            (self.position_ms as u32).saturating_sub(self.end_ms()),
        );
        self.draw_transport(context, &mut ui, layout.transport);
        ui.button(
            Target::for_pointer(layout.corner_button, Action::Leave),
            Some(Icon::Close),
            "",
            Weight::Bare,
        );
        Text::Replay
    }

    fn replay(&self) -> Option<Rc<Replay>> {
        Some(Rc::new(self.playback.replay().clone()))
    }
}
