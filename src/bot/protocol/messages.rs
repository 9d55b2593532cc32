// SHIM: this whole file. Use `formats::protocol`'s types, with `Placement::{to_move, from_move}` and `Position::to_start`.

use crate::bot::position::Position;
use crate::bot::shape::Placement;
use crate::formats::protocol::{FrontEndMessage, ProtocolMove};
use serde::Deserialize;
use serde_json::{json, Value};

pub(crate) fn write_move(placement: Placement) -> Value {
    json!(placement.to_move())
}

pub(crate) fn read_move(value: &Value) -> Result<Placement, String> {
    let chosen = ProtocolMove::deserialize(value).map_err(|error| error.to_string())?;
    Placement::from_move(&chosen).ok_or_else(|| super::SessionError::OutsideWell.to_string())
}

pub(crate) fn write_start(position: &Position) -> Value {
    FrontEndMessage::Start(position.to_start()).to_json()
}
