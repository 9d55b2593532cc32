//! Racing a friend: making a challenge, and taking one up.

mod invitation;
mod share;

pub(crate) use invitation::InvitationPage;
pub(crate) use share::SharePage;

use crate::app::store::records::Entry;
use crate::replay::run;

/// In interface units.
const WIDTH: f32 = 460.0;

pub(crate) fn can_be_raced(game: &Entry) -> bool {
    run::can_be_raced(game.table.mode) && game.standing.pieces > 0
}
