//! The screen of an exercise: the well, what to do, and the guides.
//!
//! Lengths in constants are in interface units, unless they say otherwise.

use super::prompt::{self, Prompt};
use super::{result_card, wording, ExerciseScene, Message};
use crate::app::context::Context;
use crate::app::geometry::Rect;
use crate::app::input::bindings::{Command, KeySet};
use crate::app::language::{label, Text};
use crate::app::pages::control_rows::control_rows;
use crate::app::scenes::live::view::button_plate;
use crate::app::ui::button::{Ui, Weight};
use crate::app::ui::canvas::Canvas;
use crate::app::ui::icons::Icon;
use crate::app::ui::menu::Target;
use crate::app::ui::text::pen;
use crate::app::ui::theme;
use crate::app::view::field::FieldPhase;
use crate::app::view::layout::{FieldLayout, Layout};
use crate::app::view::match_view::Shot;
use crate::app::view::well::WellGrid;
use crate::game::button::Button;

/// The first at which the sentence fits is used.
const SENTENCE_SIZES: [f32; 6] = [18.0, 16.0, 14.0, 13.0, 11.5, 10.0];
/// In sizes of the sentence.
const HEADING_SIZE: f32 = 1.15;
const HEADING_HEIGHT: f32 = 1.6;
const GOAL_SIZE: f32 = 15.0;
const GAP: f32 = 8.0;
/// In cells: from the well's top to its words, which lie under a new piece.
const WORDS_DEPTH: f32 = 3.2;
const COLOUR_WORDS_DEPTH: f32 = 3.8;
/// In a well with larger cells than this, the words grow with them.
const CELL_FOR_LARGER_WORDS: f32 = 22.0;
/// A tool this wide also names its key.
const WIDTH_FOR_KEY: f32 = 150.0;

pub(super) fn draw(ui: &mut Ui<Message>, context: &Context, scene: &ExerciseScene) {
    let live = &scene.game;
    let mut layout = Layout::new(context.screen, live.layout_needs(context));
    let panel = if layout.fields[0].is_wide {
        layout.take_guide_room(0, context.area(), ui.canvas.unit)
    } else {
        layout.fields[0].figures
    };
    layout.fields[0].most_figures = 0;
    let ruling = scene.ruling_on_show(context);
    if ruling.is_some() {
        // The card takes their place.
        layout.fields[0].callouts = Rect::default();
    }
    let field = layout.fields[0];
    let prompt = prompt_for(scene);
    let shot = Shot {
        layout: &layout,
        match_state: live.match_state(),
        phase: FieldPhase::Started,
        overtime_ms: scene.since_end_ms(context).unwrap_or(0.0) as u32,
    };
    live.view.draw_with(ui.canvas, shot, |canvas| {
        let rest = draw_panel(canvas, panel, scene);
        if field.is_wide {
            draw_controls(canvas, context, rest, scene);
        }
        if scene.ruling.is_none() {
            draw_words_in_well(canvas, context, &field, scene, prompt);
        }
    });
    if is_guiding(scene) {
        draw_target(ui.canvas, WellGrid::of(&field), scene);
    }
    if let Some(buttons) = &layout.touch_buttons {
        let is_lit = |button: Button| {
            let is_prompted = prompt.is_some_and(|prompt| prompt.is_lit && prompt.button == button);
            is_prompted || live.people.touch_buttons.down().any(|down| down == button)
        };
        ui.canvas
            .labelled_touch_buttons(buttons, live.game().rules(), &is_lit, button_plate());
    }
    let leave = Target::for_pointer(layout.corner_button, Message::Leave);
    ui.button(leave, Some(Icon::Close), "", Weight::Bare);
    let mut room = context.area();
    if field.is_wide {
        // The card must not cut into the sentence.
        room.cut_left(panel.right() - room.x);
    }
    match ruling {
        Some(ruling) => result_card::draw(ui, context, scene, ruling, field.well, room),
        None => draw_tools(ui, context, layout.tools),
    }
}

fn is_guiding(scene: &ExerciseScene) -> bool {
    let wants_guide = scene.is_showing || (scene.subject.is_guided() && scene.ruling.is_none());
    wants_guide && !scene.game.recording.is_over()
}

/// Where the solution puts the falling piece.
fn draw_target(canvas: &mut Canvas, grid: WellGrid, scene: &ExerciseScene) {
    let game = scene.game.game();
    let problem = scene.subject.problem();
    let played = game.pieces() as usize;
    if let Some(target) = problem.solution.get(played) {
        canvas.piece_shadow(grid, target.location(), theme::GOLD);
        canvas.piece_outline(grid, target.location(), theme::GOLD);
    }
    if game.active_colours().is_none() {
        return;
    }
    if let (Some(&target), Some(well)) = (problem.colour_solution.get(played), game.colour_well()) {
        let grid = grid.for_game(game);
        canvas.colour_ghost(grid, well.grid(), target);
        let cells = well.grid().resting_blocks(target).map(|(cell, _)| cell);
        canvas.cells_outline(grid, cells, theme::GOLD);
    }
}

/// A guide asks for the next press. A showing lights each press as it is made.
fn prompt_for(scene: &ExerciseScene) -> Option<Prompt> {
    let game = scene.game.game();
    if !is_guiding(scene) {
        return None;
    }
    let press = scene
        .subject
        .problem()
        .next_press(game, scene.subject.shifting());
    let upcoming = press.map(|press| Prompt {
        button: press.button(),
        is_held: press.is_held(),
        is_lit: !scene.is_showing,
    });
    match game.held_buttons().buttons().next() {
        Some(button) if scene.is_showing => Some(Prompt {
            button,
            is_held: upcoming.is_some_and(|prompt| prompt.button == button && prompt.is_held),
            is_lit: true,
        }),
        _ => upcoming,
    }
}

/// Returns the room that is left under it.
fn draw_panel(canvas: &mut Canvas, mut area: Rect, scene: &ExerciseScene) -> Rect {
    let language = canvas.style.language;
    let sentence = wording::sentence(&scene.subject, scene.game.game(), language);
    let sizes = SENTENCE_SIZES.map(|size| size * canvas.unit);
    let fits = |&size: &f32| {
        HEADING_HEIGHT * size + canvas.paragraph_height(&sentence, area.w - 1.0, size) <= area.h
    };
    let [.., smallest] = sizes;
    let size = sizes.into_iter().find(fits).unwrap_or(smallest);
    let heading = wording::heading(&scene.subject, language);
    canvas.text(
        &heading,
        area.cut_top(HEADING_HEIGHT * size),
        pen(HEADING_SIZE * size, theme::ACCENT),
    );
    canvas.paragraph(&sentence, area, pen(size, theme::BRIGHT));
    area.cut_top(canvas.paragraph_height(&sentence, area.w, size) + 3.0 * GAP * canvas.unit);
    area
}

/// A try without guides would otherwise test the memory of keys. It is left out where it doesn't fit.
fn draw_controls(canvas: &mut Canvas, context: &Context, area: Rect, scene: &ExerciseScene) {
    let mut rows = control_rows(context, scene.game.game().rules(), KeySet::Solo);
    rows.retain(|row| row.action != Text::Pause);
    if !rows.is_empty() && canvas.controls_list_height(&rows, area.w) <= area.h {
        canvas.controls_list(&rows, area, 0);
    }
}

fn draw_words_in_well(
    canvas: &mut Canvas,
    context: &Context,
    field: &FieldLayout,
    scene: &ExerciseScene,
    prompt: Option<Prompt>,
) {
    let unit = canvas.unit.max(field.cell / CELL_FOR_LARGER_WORDS);
    let mut area = field.well.inset(0.4 * field.cell, 0.0);
    // A colour piece reaches further down.
    let depth = if scene.subject.colour_mode().is_some() {
        COLOUR_WORDS_DEPTH
    } else {
        WORDS_DEPTH
    };
    area.cut_top(depth * field.cell);
    if field.callouts.overlap(field.well).is_some() {
        area.cut_top(field.callouts.bottom() - area.y);
    }
    if let Some(goal) = wording::in_well(scene, context.language()) {
        let goal_pen = pen((GOAL_SIZE * unit).min(field.cell), theme::BRIGHT).centered();
        let height = canvas.paragraph_height(&goal, area.w - 1.0, goal_pen.size);
        canvas.paragraph(&goal, area.cut_top(height + GAP * unit), goal_pen);
    }
    if let Some(prompt) = prompt {
        prompt::draw(canvas, context, area.cut_top(prompt::HEIGHT * unit), prompt);
    }
}

fn draw_tools(ui: &mut Ui<Message>, context: &Context, [first, second, third]: [Rect; 3]) {
    let is_row = first.y == second.y;
    let row = first.with_width(third.right() - first.x);
    let areas = if is_row {
        [row.grid_cell(2, 1, 0), row.grid_cell(2, 1, 1)]
    } else {
        [first, second]
    };
    let tools = [
        (Text::Restart, Icon::Ccw, Command::Restart, Message::Again),
        (Text::ShowMe, Icon::Hint, Command::Hint, Message::ShowMe),
    ];
    let unit = ui.canvas.unit;
    for (area, (text, icon, command, message)) in areas.into_iter().zip(tools) {
        let name = ui.canvas.say(text);
        let words = match context.key_for(KeySet::Solo, command) {
            Some(key) if area.w > WIDTH_FOR_KEY * unit => {
                label!("{name} ({})", context.key_name(key))
            }
            _ => label!("{name}"),
        };
        let plate = area.inset(3.0 * unit, 3.0 * unit);
        ui.canvas.rounded(plate, GAP * unit, button_plate());
        ui.button(
            Target::for_pointer(area, message),
            Some(icon),
            &words,
            Weight::Bare,
        );
    }
}
