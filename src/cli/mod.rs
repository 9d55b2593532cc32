//! Reads the command line, or on the web the page's query, and runs what it asks for.

// The web build runs no commands. Without the `allow`, everything that only they use would be reported as unused there.
#[allow(dead_code)]
mod commands;

#[cfg_attr(target_arch = "wasm32", path = "web_entry.rs")]
mod entry;

pub use entry::run;
