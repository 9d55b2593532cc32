//! The way into the program: the command line, or on the web the page's query.

// A page runs no command. Without the `allow`, all that only they use would be reported as unused there.
#[allow(dead_code)]
mod commands;

#[cfg_attr(target_arch = "wasm32", path = "web_entry.rs")]
mod entry;

pub use entry::run;
