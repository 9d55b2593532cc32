//! Stands in for the game: writes all that the platform tells it to `probe.log`, and obeys the function keys.

use macroquad::window::next_frame;
use stackwell::platform::{self, ClockSpan, Events, KeyCode, RawInput};
use std::fs::{self, File};
use std::io::Write;
use std::thread;
use std::time::Duration;

/// The probe sleeps this long in each frame, as if it waited for a real screen.
const FRAME_TIME: Duration = Duration::from_millis(16);

async fn run() {
    let mut log = File::create("probe.log").unwrap();
    let mut say = |line: String| log.write_all(format!("{line}\n").as_bytes()).unwrap();
    let mut events = Events::new();
    let mut polled = Vec::new();
    let mut is_moving = false;
    let mut exports = 0;
    let all_time = ClockSpan {
        start: i64::MIN,
        end: i64::MAX,
        utc_offset: platform::utc_offset_seconds(),
    };

    let thread_folder = fs::canonicalize("/proc/thread-self").unwrap();
    say(thread_folder.display().to_string());
    say(format!("{:?}", platform::screen()));
    say(format!(
        "reduced motion {}",
        platform::prefers_reduced_motion()
    ));
    loop {
        events.poll(&mut polled);
        for event in polled.drain(..) {
            say(format!("{:?}", event.raw));
            let RawInput::Key {
                code, down: true, ..
            } = event.raw
            else {
                continue;
            };
            match code {
                KeyCode::F1 => platform::request_file(),
                KeyCode::F2 => {
                    exports += 1;
                    platform::start_export("data.json", format!("export {exports}").as_bytes());
                }
                KeyCode::F3 => platform::request_paste(),
                KeyCode::F4 => platform::copy_text("copied \u{1F600}"),
                KeyCode::F5 => is_moving = true,
                KeyCode::F6 => platform::share_text("https://example.org/#challenge=abc"),
                KeyCode::F7 => platform::keep_screen_on(true),
                KeyCode::F8 => platform::quit(),
                _ => {}
            }
        }
        while let Some(outcome) = platform::take_export_outcome() {
            say(format!("Export {outcome:?}"));
        }
        say("frame".into());
        events.pace(is_moving, all_time);
        thread::sleep(FRAME_TIME);
        next_frame().await;
    }
}

fn main() {
    platform::open_window(run()).unwrap();
}
