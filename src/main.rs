//! The whole program at a glance: one loop holds the scene, and each frame takes three steps.

use macroquad::window::next_frame;
use stackwell::{cli, platform, App, Launch, Scene, Window};
use std::process::ExitCode;

async fn run(launch: Launch) {
    let mut window = Window::open();
    let storage = platform::storage(launch.data_dir());
    let mut app = App::new(launch, storage, window.system());
    let mut scene = Scene::first(&mut app);
    loop {
        scene.read_input(&mut app, window.poll());
        scene.advance(&mut app);
        scene.draw(&mut app);
        window.present(&mut app);
        next_frame().await;
    }
}

fn main() -> ExitCode {
    cli::run(platform::args(), |launch| {
        platform::open_window(run(launch))
    })
}
