//! Draws a field, which is one player's part of the play screen: first the well, then its panels, and last the piece.

use super::effects::{collapse, lights, perfect_clear, Effects};
use super::figures::Figure;
use super::layout::{FieldLayout, HEADROOM};
use super::well::{draw_piece, draw_shuttered_well, draw_stack, draw_well, Look, WellGrid};
use super::{backdrop, clearing, colour, meters, panels, tension};
use crate::ui::canvas::Canvas;
use crate::ui::theme::{self, Color};
use engine::game::ruleset::{Levels, Micros, Scoring, MS};
use engine::game::{Game, Outcome};

pub(crate) use super::phase::FieldPhase;

/// A topped-out stack turns grey from the floor up, taking this long for each row.
const GREYING_TIME: Micros = 22 * MS;
/// The share of the level's colour in the frame.
const FRAME_TINT: f32 = 0.5;
/// A well narrower than this has no room for a chain's count and points.
const NARROWEST_FOR_WORDS: f32 = 100.0;
/// How long the stack takes to fall out of a well that has emptied.
const EMPTYING_TIME: Micros = 1200 * MS;

/// What kind of screen a well is drawn for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum WellRole {
    /// The well is only an illustration, so it shows no level-up or perfect-clear announcement.
    Picture,
    Solo,
    Duel,
}

pub(crate) struct FieldView<'a> {
    pub game: &'a Game,
    pub effects: &'a Effects,
    pub figures: &'a [Figure],
    pub phase: FieldPhase,
    /// The time since the game's clock stopped, so that its effects can finish.
    pub overtime: Micros,
}

impl FieldView<'_> {
    /// Draws only the well and its piece, with no panels.
    pub fn draw_well(&self, canvas: &mut Canvas, grid: WellGrid) {
        self.draw_without_piece(canvas, grid, WellRole::Picture);
        self.draw_piece(canvas, grid);
    }

    pub(super) fn draw_without_piece(&self, canvas: &mut Canvas, grid: WellGrid, role: WellRole) {
        if self.phase == FieldPhase::Concealed {
            return draw_shuttered_well(canvas, grid, self.frame_color());
        }
        let now = self.now();
        self.jolted(canvas, grid, |canvas, grid| {
            draw_well(canvas, grid, self.frame_color());
            self.draw_lights(canvas, grid, role);
            meters::draw_lock_timer(canvas, grid, self.game);
            let with_headroom = grid.area.inset(0.0, -HEADROOM * grid.cell);
            canvas.within(with_headroom, |canvas| self.draw_stack(canvas, grid, role));
            self.effects.bursts.draw_shards(canvas, grid, now);
            self.effects.pops.draw_sparks(canvas, grid, now);
            if grid.area.w >= NARROWEST_FOR_WORDS {
                self.effects.pops.draw_words(canvas, grid, now);
            }
            if self.game.outcome() == Outcome::Playing {
                meters::draw_garbage(canvas, grid, self.game);
                meters::draw_surge(canvas, grid, self.game);
            }
        });
    }

    pub(super) fn draw_panels(&self, canvas: &mut Canvas, field: &FieldLayout) {
        panels::draw_hold(canvas, field, self.game, self.phase);
        panels::draw_queue(canvas, field, self.game, self.phase);
        let main_color = if tension::is_final_stretch(self.game) {
            theme::GOLD
        } else {
            theme::WHITE
        };
        panels::draw_figures(canvas, field, self.figures, main_color);
    }

    /// Draws the falling piece and its ghost. Call it last, so that nothing hides them.
    pub(super) fn draw_piece(&self, canvas: &mut Canvas, grid: WellGrid) {
        if self.phase != FieldPhase::Started {
            return;
        }
        if let (Some(piece), Some(well)) = (self.game.active_colours(), self.game.colour_well()) {
            self.jolted(canvas, grid, |canvas, grid| {
                colour::draw_piece(canvas, grid, well.grid(), piece)
            });
        }
        let Some(active) = self.game.active() else {
            return;
        };
        self.jolted(canvas, grid, |canvas, grid| {
            if self.game.rules().ghost && canvas.style.ghost > 0.0 {
                draw_piece(canvas, grid, self.game.board().landing(active), Look::Ghost);
            }
            draw_piece(canvas, grid, active, Look::Active);
        });
    }

    /// The time for effects, which runs on after the game's clock has stopped.
    pub(super) fn now(&self) -> Micros {
        self.game.now() + self.overtime
    }

    /// Draws with the well wherever its latest jolt has put it.
    fn jolted(
        &self,
        canvas: &mut Canvas,
        grid: WellGrid,
        draw: impl FnOnce(&mut Canvas, WellGrid),
    ) {
        let mut grid = grid.for_game(canvas.pixels, self.game);
        let strength = canvas.style.effects;
        let jolts = &self.effects.jolts;
        grid.area.y += canvas
            .pixels
            .round(jolts.depth(self.now()) * grid.cell * strength);
        let angle = jolts.angle(self.now()) * strength;
        canvas.turned(grid.area.center(), angle, 1.0, |canvas| draw(canvas, grid));
    }

    fn tint(&self) -> Color {
        backdrop::present_sky(self.game, self.effects, self.now()).tint
    }

    fn frame_color(&self) -> Color {
        let calm = if tension::is_final_stretch(self.game) {
            theme::GOLD
        } else {
            theme::FRAME.mixed(self.tint(), FRAME_TINT)
        };
        calm.mixed(theme::DANGER, tension::danger(self.game))
    }

    fn draw_lights(&self, canvas: &mut Canvas, grid: WellGrid, role: WellRole) {
        let game = self.game;
        let now = self.now();
        lights::draw_danger(canvas, grid, tension::danger(game), now);
        if game.outcome() == Outcome::Playing {
            if game.rules().scoring == Scoring::Standard {
                let combo = game.next_combo().saturating_sub(1);
                lights::draw_combo(canvas, grid, combo, role == WellRole::Duel);
            }
            if let Some(lines_left) = tension::last_lines(game) {
                lights::draw_finish_line(canvas, grid, lines_left);
            }
        }
        if role == WellRole::Picture {
            return;
        }
        perfect_clear::draw(canvas, grid, self.effects.perfect_clear, now);
        if game.rules().levels != Levels::Fixed {
            let level = (game.level(), self.tint());
            lights::draw_level_up(canvas, grid, self.effects.sky_change, level, now);
        }
    }

    fn draw_stack(&self, canvas: &mut Canvas, grid: WellGrid, role: WellRole) {
        let game = self.game;
        if game.colour_well().is_some() {
            self.effects.pops.draw_trail(canvas, grid, self.now());
            return colour::draw_stack(canvas, grid, game, self.grey_rows());
        }
        self.draw_emptied_stack(canvas, grid);
        let has_lost_duel = role == WellRole::Duel && game.outcome() == Outcome::ToppedOut;
        if has_lost_duel && canvas.style.effects > 0.0 {
            return collapse::draw(canvas, grid, game.board(), self.overtime);
        }
        self.effects.drops.draw_trail(canvas, grid, self.now());
        match (game.last_lock(), game.delay_ends_at()) {
            (Some(lock), Some(ends_at)) if lock.rows != 0 => {
                let progress = (game.now() - lock.at) as f32 / (ends_at - lock.at) as f32;
                let before = game.board_before_clear();
                clearing::draw(canvas, grid, before, lock, game.rules().cascade, progress);
            }
            _ => self.draw_settled_stack(canvas, grid),
        }
    }

    /// Draws the old stack falling out of a well that has emptied. The game keeps that stack as `board_before_clear`,
    /// so the effect stops at the next clear.
    fn draw_emptied_stack(&self, canvas: &mut Canvas, grid: WellGrid) {
        let Some(emptied_at) = self.effects.emptied_at else {
            return;
        };
        let age = self.now().saturating_sub(emptied_at);
        let has_cleared_since = self
            .effects
            .clear_or_spin
            .is_some_and(|clear| clear.at > emptied_at);
        if age < EMPTYING_TIME && !has_cleared_since && canvas.style.effects > 0.0 {
            collapse::draw(canvas, grid, self.game.board_before_clear(), age);
        }
    }

    fn grey_rows(&self) -> usize {
        match self.game.outcome() {
            Outcome::ToppedOut => (self.overtime / GREYING_TIME) as usize,
            _ => 0,
        }
    }

    fn draw_settled_stack(&self, canvas: &mut Canvas, grid: WellGrid) {
        let game = self.game;
        let grey_rows = self.grey_rows();
        draw_stack(canvas, grid, game.board(), &|_, y| {
            let look = if y < grey_rows {
                Look::Grey
            } else {
                Look::Locked
            };
            (y as f32, look)
        });
        self.effects.drops.draw_glint(canvas, grid, self.now());
        if game.rules().clear_delay == 0 && !game.rules().console_timing {
            self.effects.bursts.draw_seams(canvas, grid, self.now());
        }
    }
}
