//! Stackwell
#[doc(hidden)]
pub mod app;
