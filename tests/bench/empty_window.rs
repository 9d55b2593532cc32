//! The least that a macroquad program can do, at the game's window size. Launch time is compared with it.

use macroquad::prelude::{clear_background, next_frame, Conf, BLACK};

fn main() {
    let conf = Conf {
        window_width: 1280,
        window_height: 720,
        ..Conf::default()
    };
    macroquad::Window::from_config(conf, async {
        loop {
            clear_background(BLACK);
            next_frame().await;
        }
    });
}
