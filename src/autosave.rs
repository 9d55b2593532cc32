//! Saves whatever this window is in the middle of, so that a reload or a killed process loses a few seconds at most.
//!
//! A window has one piece of work of each kind. Each save replaces the previous save of that kind.

use crate::store::{Store, Unfinished};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum WorkKind {
    Game,
    SideTrip,
    Invitation,
    Painting,
}

impl WorkKind {
    pub fn of(work: &Unfinished) -> WorkKind {
        match work {
            Unfinished::Game(_) => WorkKind::Game,
            Unfinished::SideTrip { .. } => WorkKind::SideTrip,
            Unfinished::Invitation(_) => WorkKind::Invitation,
            Unfinished::Painting(_) => WorkKind::Painting,
        }
    }
}

#[derive(Default)]
pub(crate) struct Autosave {
    /// The latest save of each kind, in the order of `WorkKind`.
    latest: [Option<Unfinished>; 4],
}

impl Autosave {
    pub fn latest(&self, kind: WorkKind) -> Option<&Unfinished> {
        self.latest[kind as usize].as_ref()
    }

    /// Adopts work that was saved earlier, so that the next save of its kind replaces it.
    pub fn resume(&mut self, work: Unfinished) {
        let kind = WorkKind::of(&work);
        self.latest[kind as usize] = Some(work);
    }

    /// Forgets the latest save but leaves it in storage, so that the next save of this kind won't replace it.
    pub fn let_go(&mut self, kind: WorkKind) -> Option<Unfinished> {
        self.latest[kind as usize].take()
    }

    /// Saves in the background, so that the frame isn't held up.
    pub fn save_soon(&mut self, store: &mut Store, work: Unfinished) {
        store.autosave(work.clone(), self.latest(WorkKind::of(&work)));
        self.resume(work);
    }

    pub fn save_now(&mut self, store: &mut Store, work: Unfinished) {
        store.shelve(work.clone(), self.latest(WorkKind::of(&work)));
        self.resume(work);
    }

    pub fn give_up(&mut self, store: &mut Store, kind: WorkKind) {
        if let Some(work) = self.let_go(kind) {
            store.give_up(&work);
        }
    }
}
