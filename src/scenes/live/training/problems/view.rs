//! The screen of an exercise: the well, what to do, and the guides.

use super::panel::Panel;
use super::prompt::{self, Prompt};
use super::subject::Subject;
use super::{result_card, wording, Problems};
use crate::context::Context;
use crate::geometry::Rect;
use crate::input::bindings::{Command, KeySet};
use crate::language::Text;
use crate::navigation::Offer;
use crate::pages::control_rows::control_rows;
use crate::scenes::live::controls;
use crate::scenes::live::training::verdict::Sequel;
use crate::scenes::live::training::{Message, Training};
use crate::ui::button::Ui;
use crate::ui::canvas::Canvas;
use crate::ui::icons::Icon;
use crate::ui::text::pen;
use crate::ui::theme;
use crate::view::colour::draw_colour_ghost;
use crate::view::controls::{button_fill, draw_labelled_touch_buttons};
use crate::view::controls_list::{controls_list_height, draw_controls_list};
use crate::view::layout::{FieldLayout, Layout};
use crate::view::route_film::draw_piece_shadow;
use crate::view::well::{draw_cells_outline, draw_piece_outline, WellGrid};
use engine::game::button::Button;

const GOAL_SIZE: f32 = 15.0;
const GAP: f32 = 8.0;
/// How far below the well's top its text starts, in cells. That puts it under a newly spawned piece.
const WORDS_DEPTH: f32 = 3.2;
const COLOUR_WORDS_DEPTH: f32 = 3.8;
/// In a well with larger cells than this, the words grow with them.
const CELL_FOR_LARGER_WORDS: f32 = 22.0;

pub(in crate::scenes::live::training) fn draw(
    ui: &mut Ui,
    context: &Context,
    scene: &Training,
    problems: &Problems,
    offer: Offer<Message>,
) -> Text {
    let subject = &problems.subject;
    let live = &scene.game;
    let mut layout = Layout::new(context.screen, live.layout_needs(context));
    let panel = Panel::place(ui.canvas, context, &mut layout, subject, live.game());
    layout.fields[0].most_figures = 0;
    let result = scene
        .due_verdict(context)
        .filter(|verdict| verdict.sequel == Sequel::Ask);
    if result.is_some() {
        // The result card replaces both the callouts and the touch buttons.
        layout.fields[0].callouts = Rect::default();
        layout.touch_buttons = None;
    }
    let field = layout.fields[0];
    let prompt = prompt_for(scene, subject);
    let frame = scene.frame(context, &layout);
    live.view.draw_with(ui.canvas, frame, |canvas| {
        let rest = panel.draw(canvas);
        if field.is_wide && subject.lesson().is_some() {
            draw_controls(canvas, context, rest, scene);
        }
        if scene.verdict.is_none() {
            draw_words_in_well(canvas, context, &field, scene, subject, prompt);
        }
    });
    if is_guiding(scene, subject) {
        draw_target(ui.canvas, WellGrid::of(&field), scene, subject);
    }
    if let Some(buttons) = &layout.touch_buttons {
        let is_lit = |button: Button| {
            let is_prompted = prompt.is_some_and(|prompt| prompt.is_lit && prompt.button == button);
            is_prompted || live.people.touch_buttons.down().any(|down| down == button)
        };
        draw_labelled_touch_buttons(
            ui.canvas,
            buttons,
            live.game().rules(),
            &is_lit,
            button_fill(),
        );
    }
    controls::draw_corner_button(ui, &layout, Icon::Close, offer(Message::LEAVE));
    // The card must cover neither the hold box nor the sentence, which ends at that box's right edge.
    let mut room = context.area();
    if field.is_wide {
        room.cut_left(field.hold.right() - room.x);
    } else {
        room.cut_right(room.right() - field.hold.x);
    }
    let Some(verdict) = result else {
        draw_tools(ui, context, subject, layout.tools, offer);
        return match subject.lesson() {
            Some(_) => Text::Lesson,
            None => Text::Puzzle,
        };
    };
    result_card::draw(ui, context, problems, verdict, field.well, room, offer);
    match subject.rush() {
        Some(_) => Text::Results,
        None if verdict.is_right => Text::Solved,
        None => Text::NotYet,
    }
}

fn is_guiding(scene: &Training, subject: &Subject) -> bool {
    let wants_guide = scene.is_demonstrating() || (subject.is_guided() && scene.verdict.is_none());
    wants_guide && !scene.game.recording.is_over()
}

/// Marks where the solution puts the falling piece.
fn draw_target(canvas: &mut Canvas, grid: WellGrid, scene: &Training, subject: &Subject) {
    let game = scene.game.game();
    let problem = subject.problem();
    let played = game.pieces() as usize;
    if let Some(target) = problem.solution.get(played) {
        draw_piece_shadow(canvas, grid, target.location(), theme::GOLD);
        draw_piece_outline(canvas, grid, target.location(), theme::GOLD);
    }
    if game.active_colours().is_none() {
        return;
    }
    if let (Some(&target), Some(well)) = (problem.colour_solution.get(played), game.colour_well()) {
        let grid = grid.for_game(canvas.pixels, game);
        draw_colour_ghost(canvas, grid, well.grid(), target);
        let cells = well.grid().resting_blocks(target).map(|(cell, _)| cell);
        draw_cells_outline(canvas, grid, cells, theme::GOLD);
    }
}

/// In a guided try, the prompt asks for the next press. In a demonstration, it lights each press as it is made.
fn prompt_for(scene: &Training, subject: &Subject) -> Option<Prompt> {
    let game = scene.game.game();
    if !is_guiding(scene, subject) {
        return None;
    }
    let press = subject.problem().next_press(game, subject.shifting());
    let upcoming = press.map(|press| Prompt {
        button: press.button(),
        is_held: press.is_held(),
        is_lit: !scene.is_demonstrating(),
    });
    match game.held_buttons().buttons().next() {
        Some(button) if scene.is_demonstrating() => Some(Prompt {
            button,
            is_held: upcoming.is_some_and(|prompt| prompt.button == button && prompt.is_held),
            is_lit: true,
        }),
        _ => upcoming,
    }
}

/// Lists the controls if they fit, so that a lesson's try without guides doesn't test the player's memory of the keys.
fn draw_controls(canvas: &mut Canvas, context: &Context, area: Rect, scene: &Training) {
    let mut rows = control_rows(context, scene.game.game().rules(), KeySet::Solo);
    rows.retain(|row| row.action != Text::Pause);
    if !rows.is_empty() && controls_list_height(canvas, &rows, area.w) <= area.h {
        draw_controls_list(canvas, &rows, area, 0);
    }
}

fn draw_words_in_well(
    canvas: &mut Canvas,
    context: &Context,
    field: &FieldLayout,
    scene: &Training,
    subject: &Subject,
    prompt: Option<Prompt>,
) {
    let zoom = (field.cell / CELL_FOR_LARGER_WORDS).max(1.0);
    let mut area = field.well.inset(0.4 * field.cell, 0.0);
    // A colour piece reaches further down.
    let depth = if subject.colour_mode().is_some() {
        COLOUR_WORDS_DEPTH
    } else {
        WORDS_DEPTH
    };
    area.cut_top(depth * field.cell);
    if field.callouts.overlap(field.well).is_some() {
        area.cut_top(field.callouts.bottom() - area.y);
    }
    if let Some(goal) = wording::in_well(scene, subject, context.language()) {
        let goal_pen = pen((GOAL_SIZE * zoom).min(field.cell), theme::BRIGHT).centered();
        let height = canvas.paragraph_height(&goal, area.w - 1.0, goal_pen.size);
        let place = area.cut_top(height + GAP * zoom);
        dim_stack_behind(canvas, field, scene, place);
        canvas.paragraph(&goal, place, goal_pen);
    }
    if let Some(prompt) = prompt {
        let place = area.cut_top(prompt::HEIGHT * zoom);
        dim_stack_behind(canvas, field, scene, place);
        prompt::draw(canvas, context, place, prompt);
    }
}

/// Keeps words legible where the stack reaches up to them.
fn dim_stack_behind(canvas: &mut Canvas, field: &FieldLayout, scene: &Training, words: Rect) {
    let stack_height = scene.game.game().board().height() as f32 * field.cell;
    if field.well.bottom() - stack_height < words.bottom() {
        canvas.fill(words, theme::WELL.faded(0.7));
    }
}

fn draw_tools(
    ui: &mut Ui,
    context: &Context,
    subject: &Subject,
    [first, second, third]: [Rect; 3],
    offer: Offer<Message>,
) {
    let is_row = first.y == second.y;
    let row = first.with_width(third.right() - first.x);
    let areas = if is_row && subject.rush().is_some() {
        [row, row]
    } else if is_row {
        [row.grid_cell(2, 1, 0), row.grid_cell(2, 1, 1)]
    } else {
        [first, second]
    };
    let tools: &[_] = match subject.rush() {
        Some(_) => &[(Text::Skip, Icon::Right, Command::Restart, Message::AGAIN)],
        None => &[
            (Text::Restart, Icon::Ccw, Command::Restart, Message::AGAIN),
            (Text::ShowMe, Icon::Hint, Command::Hint, Message::HINT),
        ],
    };
    for (area, &(text, icon, command, message)) in areas.into_iter().zip(tools) {
        let tool = controls::Tool {
            name: text,
            icon,
            command,
        };
        tool.draw(ui, context, area, Some(offer(message)));
    }
}
