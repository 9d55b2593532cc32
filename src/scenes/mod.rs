//! The three scenes. `Scene` holds one of them.

mod background_review;
mod live;
mod notice_place;
mod over;
mod playing_input;
mod room;
mod sound_cues;
mod soundtrack;
mod title;
mod viewer;

pub(crate) use live::start::is_arranged;
pub(crate) use live::training::Training;
pub(crate) use live::Live;
pub(crate) use over::Over;
pub(crate) use room::RoomScene;
pub(crate) use soundtrack::{LiveMatch, Soundtrack};
pub(crate) use title::Title;
pub(crate) use viewer::Viewer;
