//! Racing a friend: making a challenge, and taking one up.

mod invitation;
mod share;

pub(crate) use invitation::InvitationPage;
pub(crate) use share::SharePage;

use crate::store::records::Entry;
use engine::replay::run;

pub(crate) fn can_be_raced(game: &Entry) -> bool {
    run::can_be_raced(game.table.mode) && game.standing.pieces > 0 && game.imported.is_none()
}
