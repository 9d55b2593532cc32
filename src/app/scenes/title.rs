//! The title: one press from a game, with the bot playing dimly behind.

use super::action::Action;
use super::context::Context;
use super::{App, Reading, Scene, Transition, Ui};
use crate::app::geometry::{rect, Rect};
use crate::app::input::{Signal, SignalKind, MOUSE};
use crate::app::language::{label, Text};
use crate::app::platform::{self, KeyCode, PointerPhase};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::menu::Target;
use crate::app::ui::metrics::TOUCH_SIZE;
use crate::app::ui::sheet::{Weight, BUTTON_HEIGHT};
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::effects::Effects;
use crate::app::view::field::{FieldView, Showing};
use crate::app::view::well::{Look, WellGrid};
use crate::app::view::{figures, names};
use crate::bot::Pilot;
use crate::game::custom::CustomRules;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::game::{Game, Outcome};
use crate::rules::board::VISIBLE_ROWS;
use crate::rules::piece::TETROMINOES;

/// With no input for this long, the bot stops and the screen is still.
const IDLE_MS: f64 = 45_000.0;
const DEMO_LEVEL: u8 = 5;

/// The first scene.
#[derive(Default)]
pub struct Title {
    demo: Option<Demo>,
    last_input_ms: Option<f64>,
    is_hidden: bool,
    /// A touch that began on no button, and will start a game if it ends as a tap.
    open_touch: Option<(u64, (f32, f32))>,
}

struct Demo {
    game: Game,
    pilot: Pilot,
    effects: Effects,
    last_frame_ms: f64,
    clock_ms: f64,
}

impl Demo {
    fn new(context: &mut Context) -> Demo {
        let custom = CustomRules {
            lines_per_level: 0,
            ..CustomRules::DEFAULT
        };
        let game = Game::from_setup(&Setup {
            custom,
            handling: Pilot::HANDLING,
            ..Setup::new(Mode::Custom, context.fresh_seed())
        });
        Demo {
            game,
            pilot: Pilot::new(DEMO_LEVEL),
            effects: Effects::default(),
            last_frame_ms: context.now_ms,
            clock_ms: 0.0,
        }
    }

    fn advance(&mut self, context: &Context) {
        self.clock_ms +=
            (context.now_ms - std::mem::replace(&mut self.last_frame_ms, context.now_ms)).min(50.0);
        context.work(0.4, &mut || self.pilot.think(&self.game, 500));
        loop {
            let input = self.pilot.next_input(&self.game, self.clock_ms as u32);
            match input {
                Some((ms, button, pressed)) => self.game.input(ms, button, pressed),
                None => self.game.advance_to(self.clock_ms as u32),
            }
            self.game
                .events()
                .iter()
                .for_each(|&event| self.effects.on_event(&self.game, event));
            if input.is_none() {
                return;
            }
        }
    }
}

fn main_action(context: &Context) -> Action {
    context
        .store
        .unfinished()
        .map_or(Action::Play(context.options().mode), |_| Action::Continue)
}

impl Scene for Title {
    fn read(&mut self, app: &mut App, signal: &Signal) -> Reading {
        (self.last_input_ms, self.is_hidden) =
            (Some(signal.at_ms), signal.kind == SignalKind::Interrupted);
        match signal.kind {
            // A phone's Back leaves. Escape doesn't, since it is often pressed once too many.
            SignalKind::Key(stroke) if stroke.presses(KeyCode::Back) => {
                return Reading::Means(Action::Quit)
            }
            SignalKind::Pointer(touch)
                if touch.id != MOUSE && touch.phase == PointerPhase::Down =>
            {
                self.open_touch =
                    (!app.layers.menu().has_target_at(touch.at)).then_some((touch.id, touch.at));
            }
            SignalKind::Pointer(touch) if touch.phase == PointerPhase::Up => {
                let is_near = |(x, y): (f32, f32)| {
                    (x - touch.at.0).abs() + (y - touch.at.1).abs() < 20.0 * app.canvas.unit
                };
                if self
                    .open_touch
                    .take()
                    .is_some_and(|(id, at)| id == touch.id && is_near(at))
                {
                    return Reading::Means(main_action(&app.context));
                }
            }
            _ => {}
        }
        Reading::Ignored
    }

    fn act(&mut self, _: &mut App, _: Action) -> Option<Transition> {
        None
    }

    fn advance(&mut self, app: &mut App) -> Option<Transition> {
        if app.is_covered() {
            self.last_input_ms = None;
            return None;
        }
        let context = &mut app.context;
        let is_idle = context.now_ms - *self.last_input_ms.get_or_insert(context.now_ms) > IDLE_MS;
        if !is_idle && !self.is_hidden && context.style().motion {
            self.demo
                .take_if(|demo| demo.game.outcome() != Outcome::Playing);
            self.demo
                .get_or_insert_with(|| Demo::new(context))
                .advance(context);
            context.moving = true;
        }
        None
    }

    fn draw(&self, context: &Context, mut ui: Ui) -> Text {
        let (area, unit, language) = (context.area(), ui.canvas.unit, context.language());
        if let Some(Demo { game, effects, .. }) = &self.demo {
            let grid = WellGrid::fitted(ui.canvas.size.inset(4.0 * unit, 0.0), VISIBLE_ROWS + 1);
            let grid = WellGrid {
                area: grid.area.moved(0.0, ui.canvas.size.h - grid.area.bottom()),
                ..grid
            };
            ui.canvas.opacity = 0.22;
            FieldView {
                game,
                effects,
                figures: &[],
                showing: Showing::All,
                overtime: 0,
            }
            .draw_well(ui.canvas, grid);
            ui.canvas.opacity = 1.0;
        }

        let unfinished = context.store.unfinished();
        let buttons_height = (3.0 + f32::from(unfinished.is_some())) * BUTTON_HEIGHT * unit;
        let logo_height = (area.h - buttons_height - 34.0 * unit).min(170.0 * unit);
        let mut column = area.centered(
            (area.w - 20.0 * unit).min(340.0 * unit),
            logo_height + buttons_height + 30.0 * unit,
        );
        column.y -= (column.y - area.y) * 0.25;
        logo(ui.canvas, column.cut_top(logo_height));

        let mode = context.options().mode;
        let named = |verb: Text, mode: Mode| {
            label!(
                "{} · {}",
                language.say(verb),
                language.say(names::mode(mode).0)
            )
        };
        if let Some(game) = unfinished {
            let target = Target::new(column.cut_top(BUTTON_HEIGHT * unit), Some(Action::Continue));
            ui.button(
                target,
                None,
                &named(Text::Continue, game.setup.mode),
                Weight::Main,
            );
        }
        let target = Target::new(
            column.cut_top(BUTTON_HEIGHT * unit),
            Some(Action::Play(mode)),
        );
        let (verb, weight) = if unfinished.is_some() {
            (Text::NewGame, Weight::Plain)
        } else {
            (Text::Play, Weight::Main)
        };
        ui.button(target, None, &named(verb, mode), weight);
        let grid = column.cut_top(2.0 * BUTTON_HEIGHT * unit);
        let others = [
            (Text::Modes, Action::OpenModes),
            (Text::Settings, Action::OpenSettings),
            (Text::Records, Action::OpenRecords),
            (Text::Replays, Action::OpenReplays),
        ];
        for (index, (text, action)) in others.into_iter().enumerate() {
            ui.button(
                Target::new(grid.grid_cell(2, 2, index), Some(action)),
                None,
                language.say(text),
                Weight::Plain,
            );
        }
        if let Some(best) = context.store.records().best(context.table(mode)) {
            let text = label!(
                "{}  {}",
                language.say(Text::Best),
                figures::best(Some(best), language)
            );
            ui.canvas
                .text(&text, column, pen(16.0 * unit, theme::GOLD).centered());
        }
        if platform::CAN_QUIT && context.touch_scheme().is_none() {
            let corner = rect(
                area.right() - 76.0 * unit,
                area.bottom() - TOUCH_SIZE * unit,
                76.0 * unit,
                TOUCH_SIZE * unit,
            );
            ui.button(
                Target::new(corner, Some(Action::Quit)),
                None,
                language.say(Text::Quit),
                Weight::Bare,
            );
        }
        Text::Stackwell
    }
}

/// The name, standing on a row of the seven pieces.
fn logo(canvas: &mut Canvas, area: Rect) {
    let size = (area.w / 5.6).min(area.h * 0.56);
    let mut lines = area.centered(area.w - 6.0 * canvas.unit, size * 1.65);
    let width = canvas.text(
        &canvas.say(Text::Stackwell).to_ascii_uppercase(),
        lines.cut_top(size),
        pen(size, theme::WHITE).centered(),
    );
    let row = lines.centered(width, lines.h);
    for (index, piece) in TETROMINOES.into_iter().enumerate() {
        canvas.preview(
            piece.matrix(0),
            piece.kind(),
            row.grid_cell(7, 1, index),
            width / 29.0,
            Look::Active,
        );
    }
}
