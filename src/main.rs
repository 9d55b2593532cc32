//! The whole program at a glance: one loop, three scenes.

use macroquad::window::next_frame;
use stackwell::app::{cli, platform, App, Launch, Over, Playing, Stage, Title, Transition, Window};
use std::process::ExitCode;

enum Scene {
    Title(Box<Title>),
    Playing(Box<Playing>),
    Over(Box<Over>),
}

impl Scene {
    fn stage(&mut self) -> &mut dyn Stage {
        match self {
            Scene::Title(title) => &mut **title,
            Scene::Playing(playing) => &mut **playing,
            Scene::Over(over) => &mut **over,
        }
    }

    /// `waiting` holds the scenes to come back to, such as the results under a replay.
    fn apply(&mut self, transition: Transition, waiting: &mut Vec<Scene>) {
        match transition {
            Transition::Play(playing) => *self = Scene::Playing(playing),
            Transition::Over(over) => *self = Scene::Over(over),
            Transition::Visit(playing) => {
                waiting.push(std::mem::replace(self, Scene::Playing(playing)))
            }
            Transition::Leave => {
                *self = waiting
                    .pop()
                    .unwrap_or_else(|| Scene::Title(Box::default()))
            }
        }
    }
}

async fn run(launch: Launch) {
    let (mut window, storage) = (Window::open(), platform::storage(launch.data_dir()));
    let (mut app, first) = App::new(launch, storage, window.system());
    let (mut scene, mut waiting) = (Scene::Title(Box::default()), Vec::new());
    scene.apply(first, &mut waiting);
    loop {
        window.poll(&mut app);
        while let Some(transition) = app.read_input(scene.stage()) {
            scene.apply(transition, &mut waiting);
        }
        if let Some(transition) = app.advance(scene.stage()) {
            scene.apply(transition, &mut waiting);
        }
        app.draw(scene.stage());
        window.present(&mut app);
        next_frame().await;
    }
}

fn main() -> ExitCode {
    cli::run(platform::args(), |launch| {
        platform::open_window(run(launch))
    })
}
