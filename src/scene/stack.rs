//! Follows a `Step`: opens and closes pages, changes the scene, and sets it aside for a side trip.

use super::app::{App, WaitingScene};
use super::{Playing, Scene};
use crate::content::has_puzzles;
use crate::context::Context;
use crate::language::Text;
use crate::navigation::{GameSource, OpenPage, Step};
use crate::online::Session;
use crate::pages::foreign::ReadingPage;
use crate::pages::start_over::{progress, StartOverPage};
use crate::scenes::{is_arranged, Live, Over, RoomScene, Title, Training, Viewer};
use crate::store::{Elsewhere, Unfinished};
use engine::import::{ForeignFile, ImportError};
use engine::learn::Exercise;
use std::mem;

pub(super) fn follow(step: Step, scene: &mut Scene, app: &mut App) {
    match step {
        Step::Stay | Step::Later => {}
        Step::Push(page) => {
            cover_top(scene, app);
            app.pages.push(page);
        }
        Step::Pop => {
            pop(scene, app);
            if scene.is_running(app) {
                // A resumed game checks for other windows' saves here, since the focus event may be early or missing.
                app.context.store.refresh();
                follow_other_windows(scene, app);
            }
        }
        Step::PopWith(answer) => {
            pop(scene, app);
            let next = scene.top(&mut app.pages).answered(&mut app.context, answer);
            follow(next, scene, app);
        }
        Step::Play(source) | Step::SideTrip(source) | Step::NextSideTrip(source)
            if needs_puzzles(&source) && !has_puzzles() =>
        {
            app.context.notify(Text::PuzzlesNotLoaded, &[]);
        }
        Step::Play(source) => ask_or_play(source, scene, app),
        Step::StartOver(source) => play(*source, scene, app),
        Step::NextSideTrip(source) if !app.waiting.is_empty() => {
            replace(playing(&mut app.context, *source, true), scene, app);
        }
        Step::SideTrip(source) | Step::NextSideTrip(source) => {
            cover_top(scene, app);
            let pages = mem::take(&mut app.pages);
            let scene = replace(playing(&mut app.context, *source, true), scene, app);
            app.waiting.push(WaitingScene { scene, pages });
        }
        Step::Over(ending) => {
            let over = OpenPage::new(Over::new(&mut app.context, *ending));
            replace(Scene::Over(over), scene, app);
        }
        Step::ReadForeign(file) => read_foreign(*file, scene, app),
    }
}

/// A refused file gets a line in the summary if others are being read, and otherwise only a notice.
fn read_foreign(file: Result<ForeignFile, ImportError>, scene: &mut Scene, app: &mut App) {
    match (scene.top(&mut app.pages).as_reading_page(), file) {
        (Some(page), file) => page.add(&app.context, file),
        (None, Err(cause)) => app.context.report(Text::CannotOpen, &cause),
        (None, file) => {
            let mut page = ReadingPage::default();
            page.add(&app.context, file);
            follow(Step::push(page), scene, app);
        }
    }
}

fn needs_puzzles(source: &GameSource) -> bool {
    match source {
        GameSource::Exercise(Exercise::Lesson(_) | Exercise::LessonAlone(_)) => false,
        GameSource::Exercise(_) => true,
        _ => false,
    }
}

pub(super) fn title() -> Scene {
    Scene::Title(OpenPage::new(Title::default()))
}

fn playing(context: &mut Context, source: GameSource, is_side_trip: bool) -> Scene {
    Scene::Playing(match source {
        GameSource::Watch(replay) => Playing::Replay(OpenPage::new(Viewer::new(context, replay))),
        GameSource::Exercise(exercise) => {
            Playing::Training(OpenPage::new(Training::of_exercise(context, exercise)))
        }
        GameSource::Drill(kind) => {
            Playing::Training(OpenPage::new(Training::of_drill(context, kind)))
        }
        GameSource::Room => Playing::Room(OpenPage::new(RoomScene::new())),
        live => Playing::Live(OpenPage::new(Live::start(context, live, is_side_trip))),
    })
}

/// Puts a new scene in place of the current one, closes the pages over it, and returns the old scene.
fn replace(new: Scene, scene: &mut Scene, app: &mut App) -> Scene {
    app.pages.clear();
    app.context.stray_presses.forget_interruption();
    app.context.needs_another_frame = true;
    mem::replace(scene, new)
}

fn cover_top(scene: &mut Scene, app: &mut App) {
    let top = scene.top(&mut app.pages);
    if top.is_temporary() {
        app.pages.pop();
    } else {
        top.cover(&mut app.context);
    }
}

fn pop(scene: &mut Scene, app: &mut App) {
    if app.pages.pop().is_none() {
        match app.waiting.pop() {
            Some(waiting) => {
                *scene = waiting.scene;
                app.pages = waiting.pages;
            }
            None => *scene = title(),
        }
    }
    // What comes back into view needs a frame to start moving again.
    app.context.needs_another_frame = true;
}

fn ask_or_play(source: Box<GameSource>, scene: &mut Scene, app: &mut App) {
    let new_game_mode = match &*source {
        GameSource::NewGame(mode) => Some(*mode),
        GameSource::Again(setup) if !stays_a_side_trip(&source, app) => Some(setup.mode),
        _ => None,
    };
    let context = &mut app.context;
    let unfinished = new_game_mode.and_then(|mode| context.store.unfinished_in(mode));
    if let Some(game) = unfinished.cloned() {
        if let Some(progress) = progress(&game.play(), context.language()) {
            context.stray_presses.forget_interruption();
            let question = StartOverPage::new(game, progress, source);
            return follow(Step::push(question), scene, app);
        }
        // The unfinished game has no piece down, so it is deleted without asking.
        context.store.give_up(&Unfinished::Game(game));
    }
    play(*source, scene, app);
}

fn play(source: GameSource, scene: &mut Scene, app: &mut App) {
    let is_side_trip = stays_a_side_trip(&source, app);
    if !is_side_trip {
        // Any game that waits under the side trip has been saved. If it stayed open too, it could be played twice.
        app.waiting.clear();
    }
    replace(playing(&mut app.context, source, is_side_trip), scene, app);
}

/// Whether this game continues the current side trip. An ordinary new or continued game ends the side trip.
fn stays_a_side_trip(source: &GameSource, app: &App) -> bool {
    let is_ordinary = match source {
        GameSource::NewGame(_) | GameSource::Continue(_) => true,
        GameSource::Again(setup) => !is_arranged(&app.context, setup),
        _ => false,
    };
    !app.waiting.is_empty() && !is_ordinary
}

/// If another window has played on from the game that is paused here, or finished it, this one catches up.
pub(super) fn follow_other_windows(scene: &mut Scene, app: &mut App) {
    let Scene::Playing(Playing::Live(live)) = scene else {
        return;
    };
    // A page over the pause menu means that the player is busy, so the game is left alone.
    if app.pages.len() > 1 {
        return;
    }
    let saved = live.page.latest_save(&app.context);
    match saved.and_then(|saved| app.context.store.fate_elsewhere(saved)) {
        Some(Elsewhere::PlayedOn(game)) => {
            let is_side_trip = !app.waiting.is_empty();
            let longer = playing(&mut app.context, GameSource::Continue(*game), is_side_trip);
            replace(longer, scene, app);
            let now_ms = app.context.now_ms;
            let pause = scene
                .top(&mut app.pages)
                .interrupt(&mut app.context, now_ms);
            follow(pause, scene, app);
            app.context.notify(Text::PlayedOnElsewhere, &[]);
        }
        Some(Elsewhere::Finished) => {
            app.pages.clear();
            pop(scene, app);
            app.context.notify(Text::FinishedElsewhere, &[]);
        }
        None => {}
    }
}

/// Runs the player's room, and brings its scene to the top for each round. If that scene has gone, the room is left.
pub(super) fn follow_room(scene: &mut Scene, app: &mut App) {
    if !scene.is_room() && !app.waiting.iter().any(|waiting| waiting.scene.is_room()) {
        return app.context.leave_room();
    }
    app.context.advance_room();
    if !app
        .context
        .room
        .as_mut()
        .is_some_and(Session::take_call_to_play)
    {
        return;
    }
    while !scene.is_room() || !app.pages.is_empty() {
        scene.top(&mut app.pages).cover(&mut app.context);
        pop(scene, app);
    }
}
