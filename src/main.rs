//! The whole program at a glance: one loop, and in each frame three steps.

use macroquad::window::next_frame;
use stackwell::app::{cli, platform, App, Launch, Window};
use std::process::ExitCode;

async fn run(launch: Launch) {
    let mut window = Window::open();
    let storage = platform::storage(launch.data_dir());
    // The app holds the stack of scenes: `Scene::Title`, `Scene::Playing` and `Scene::Over`.
    let mut app = App::new(launch, storage, window.system());
    loop {
        app.read_input(window.poll());
        app.advance();
        app.draw();
        window.present(&mut app);
        next_frame().await;
    }
}

fn main() -> ExitCode {
    cli::run(platform::args(), |launch| {
        platform::open_window(run(launch))
    })
}
