//! The game that the bot plays dimly behind the title.

use crate::app::context::Context;
use crate::app::ui::canvas::Canvas;
use crate::app::view::effects::Effects;
use crate::app::view::field::{FieldPhase, FieldView};
use crate::app::view::well::WellGrid;
use crate::bot::{Bot, Pilot};
use crate::game::controller::Controller;
use crate::game::custom::CustomRules;
use crate::game::event::Event;
use crate::game::mode::Mode;
use crate::game::setup::Setup;
use crate::game::versus::Match;
use crate::game::{Game, Outcome};
use crate::rules::board::VISIBLE_ROWS;

const BOT_LEVEL: u8 = 5;
const SHARE_OF_THINKING: f64 = 0.4;
/// After a longer frame the demo goes on from where it was, and doesn't catch up.
const LONGEST_STEP_MS: f64 = 50.0;
const OPACITY: f32 = 0.22;

pub(super) struct Demo {
    match_state: Match,
    bot: Bot,
    effects: Effects,
    last_frame_ms: f64,
    clock_ms: f64,
}

impl Demo {
    pub fn new(context: &mut Context) -> Demo {
        let never_faster = CustomRules {
            lines_per_level: 0,
            ..CustomRules::DEFAULT
        };
        let setup = Setup {
            handling: Pilot::HANDLING,
            ..Setup::new(Mode::Custom, context.fresh_seed()).with_custom(never_faster)
        };
        Demo {
            match_state: Match::new(&setup),
            bot: Bot::new(BOT_LEVEL, 0),
            effects: Effects::default(),
            last_frame_ms: context.now_ms,
            clock_ms: 0.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.match_state.outcome() != Outcome::Playing
    }

    pub fn advance(&mut self, context: &Context) {
        self.clock_ms += (context.now_ms - self.last_frame_ms).min(LONGEST_STEP_MS);
        self.last_frame_ms = context.now_ms;
        context.work(SHARE_OF_THINKING, || self.bot.think(&self.match_state));

        let until_ms = self.clock_ms as u32;
        let mut listener = |_: usize, game: &Game, event: Event| self.effects.on_event(game, event);
        while let Some(input) = self.bot.next_input(&self.match_state, until_ms) {
            self.match_state.apply(input, &mut listener);
        }
        self.match_state.advance_to(until_ms, &mut listener);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut grid =
            WellGrid::fitted(canvas.size.inset(4.0 * canvas.unit, 0.0), VISIBLE_ROWS + 1);
        // The well stands on the screen's lower edge.
        grid.area = grid.area.moved(0.0, canvas.size.h - grid.area.bottom());
        let view = FieldView {
            game: self.match_state.game(),
            effects: &self.effects,
            figures: &[],
            phase: FieldPhase::Started,
            overtime: 0,
        };
        canvas.opacity = OPACITY;
        view.draw_well(canvas, grid);
        canvas.opacity = 1.0;
    }
}
