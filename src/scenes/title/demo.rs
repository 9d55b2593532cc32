//! The game that the bot plays beside the title's menu.

use crate::context::Context;
use crate::geometry::Rect;
use crate::ui::canvas::Canvas;
use crate::ui::theme::{self, Color};
use crate::view::effects::Effects;
use crate::view::field::{FieldPhase, FieldView};
use crate::view::well::WellGrid;
use engine::bot::{Bot, Pilot};
use engine::game::controller::Controller;
use engine::game::custom::CustomRules;
use engine::game::event::Event;
use engine::game::mode::Mode;
use engine::game::setup::{Setup, Start};
use engine::game::versus::Match;
use engine::game::{Game, Outcome};
use engine::rules::board::{Board, VISIBLE_ROWS};

const BOT_LEVEL: u8 = 5;
const SHARE_OF_THINKING: f64 = 0.4;
/// After a longer frame the demo goes on from where it was, and doesn't catch up.
const LONGEST_STEP_MS: f64 = 50.0;

const SMALLEST_CELL: f32 = 18.0;
const FRAME_ROOM: f32 = 8.0;

const FADING_ROWS: f32 = 2.0;
const HALO: Color = Color([160, 100, 250, 40]);

/// The demo starts with this stack, so that it is ready for a quad from its first frame.
#[rustfmt::skip]
const OPENING_STACK: [&str; 6] = [
    "JJ....T...",
    "JOO..TTTL.",
    "JOOZZSSLL.",
    "LLLTZZSSJ.",
    "LZZTTOOSJ.",
    "IIZZTOOJJ.",
];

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
            start: Start {
                board: Board::from_text(&OPENING_STACK).expect("the stack is well written"),
                ..Start::default()
            },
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

    /// A low area shows only the foot of the well, so that its blocks stay large.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inside = area.inset(FRAME_ROOM, FRAME_ROOM);
        let rows_that_fit = (inside.h / SMALLEST_CELL) as usize;
        let rows = rows_that_fit.clamp(1, VISIBLE_ROWS);
        let seen = WellGrid::fitted(canvas.pixels, inside, rows);
        let mut grid = seen;
        grid.area.h = VISIBLE_ROWS as f32 * seen.cell;
        grid.area.y = seen.area.bottom() - grid.area.h;

        let view = FieldView {
            game: self.match_state.game(),
            effects: &self.effects,
            figures: &[],
            phase: FieldPhase::Started,
            overtime: 0,
        };
        let mut window = area;
        window.cut_top(seen.area.y - area.y);
        let foot = seen.area.moved(0.0, 0.3 * seen.area.h);
        canvas.glow(foot.inset(-0.9 * foot.w, -0.1 * foot.h), HALO);
        // The well's background is one rectangle, so the fade below would thin all of it. This fills it in again.
        let mut dark = seen.area;
        let top = dark.cut_top(2.0 * FADING_ROWS * seen.cell);
        canvas.gradient(top, theme::WELL.faded(0.0), theme::WELL);
        canvas.fill(dark, theme::WELL);
        let first_vertex = canvas.vertices.len();
        canvas.within(window, |canvas| view.draw_well(canvas, grid));

        // The well fades out upwards, and so has no edge to cut a piece in two.
        for vertex in &mut canvas.vertices[first_vertex..] {
            let rows_down = (vertex.position.y - window.y) / seen.cell;
            vertex.color = Color(vertex.color).faded(rows_down / FADING_ROWS).0;
        }
    }
}
