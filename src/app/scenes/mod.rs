//! The three scenes, and the one stack that holds them and their pages.

mod background_review;
mod best_pace;
mod live;
mod notice_place;
mod over;
mod scene;
mod sound_cues;
mod soundtrack;
mod stack;
mod title;
mod viewer;

pub(crate) use stack::SceneStack;
