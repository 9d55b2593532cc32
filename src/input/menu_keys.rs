//! What keys and pad buttons mean in menus. These can't be rebound, so no binding can lock a player out.

use super::keys::Key::{Board, Pad};
use super::signal::KeyStroke;
use crate::platform::{KeyCode as K, PadButton as P};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nav {
    /// A step to the right and a step down, each -1, 0 or 1.
    Move(i8, i8),
    Confirm,
    Back,
    Reset,
}

impl Nav {
    const UP: Nav = Nav::Move(0, -1);
    const DOWN: Nav = Nav::Move(0, 1);
    const LEFT: Nav = Nav::Move(-1, 0);
    const RIGHT: Nav = Nav::Move(1, 0);
}

impl KeyStroke {
    /// What this press means in a menu, if anything.
    pub fn nav(self) -> Option<Nav> {
        if !self.down || self.ctrl {
            return None;
        }
        let nav = match self.source.key {
            Board(K::Up | K::W) | Pad(P::Up) => Nav::UP,
            Board(K::Down | K::S | K::Tab) if self.shift => Nav::UP,
            Board(K::Down | K::S | K::Tab) | Pad(P::Down) => Nav::DOWN,
            Board(K::Left | K::A) | Pad(P::Left) => Nav::LEFT,
            Board(K::Right | K::D) | Pad(P::Right) => Nav::RIGHT,
            Board(K::Enter | K::KpEnter | K::Space) | Pad(P::South | P::Start) => Nav::Confirm,
            Board(K::Escape | K::Back) | Pad(P::East) => Nav::Back,
            Board(K::Delete | K::Backspace) | Pad(P::West) => Nav::Reset,
            _ => return None,
        };
        Some(nav)
    }
}
