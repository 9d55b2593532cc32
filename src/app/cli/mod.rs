//! The way into the program: the command line, or on the web the page's query.

// A page runs no command. Without the `allow`, all that only they use would be reported as unused there.
#[allow(dead_code)]
mod commands;

#[cfg_attr(target_arch = "wasm32", path = "web_entry.rs")]
mod entry;

pub use entry::run;

// SHIM: until the scenes take `launch::Launch`. The `.into()` in each `run` goes with it.
impl From<super::launch::Launch> for super::Launch {
    fn from(launch: super::launch::Launch) -> Self {
        Self {
            mode: launch.mode,
            seed: launch.seed,
            level: launch.level,
            language: launch.language,
            data_dir: launch.data_dir,
            replay: launch.replay,
            trouble: launch.trouble.map(|error| error.to_string()),
        }
    }
}
