//! Imports, record tables and the list of replays.
