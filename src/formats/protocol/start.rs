//! The `start` message, which holds a whole position.

use super::moves::PieceLetter;
use crate::rules::board::{HEIGHT, WIDTH};
use serde::de::{DeserializeOwned, Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

type BoardRow = [Option<Block>; WIDTH];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StartMessage {
    /// From the floor up. Empty top rows may be left out.
    #[serde(deserialize_with = "rows_of_one_well")]
    pub board: Vec<BoardRow>,
    /// The falling piece, then the previews.
    pub queue: Vec<PieceLetter>,
    pub hold: Option<PieceLetter>,
    #[serde(default, deserialize_with = "default_if_wrong")]
    pub combo: u64,
    #[serde(default, deserialize_with = "default_if_wrong")]
    pub back_to_back: bool,
    #[serde(default, deserialize_with = "seven_bag_only")]
    pub randomizer: Option<SevenBag>,
}

/// A filled cell. Its colour doesn't matter, so any value is read as one, and it is written as garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "IgnoredAny", into = "char")]
pub(crate) struct Block;

impl From<IgnoredAny> for Block {
    fn from(_: IgnoredAny) -> Block {
        Block
    }
}

impl From<Block> for char {
    fn from(_: Block) -> char {
        'G'
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "seven_bag")]
pub(crate) struct SevenBag {
    /// The pieces that are left in the bag after the queue.
    pub bag_state: Vec<PieceLetter>,
}

fn rows_of_one_well<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<BoardRow>, D::Error> {
    let rows = Vec::deserialize(json)?;
    if rows.len() > HEIGHT {
        return Err(D::Error::invalid_length(rows.len(), &"at most 40 rows"));
    }
    Ok(rows)
}

/// For a value that only colours the bot's judgement, and is not worth refusing a game over.
fn default_if_wrong<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    json: D,
) -> Result<T, D::Error> {
    let value = Value::deserialize(json)?;
    Ok(T::deserialize(value).unwrap_or_default())
}

/// Any other randomizer gives no clue to what comes next.
fn seven_bag_only<'de, D: Deserializer<'de>>(json: D) -> Result<Option<SevenBag>, D::Error> {
    let randomizer = Value::deserialize(json)?;
    if randomizer["type"] != "seven_bag" {
        return Ok(None);
    }
    let bag = serde_path_to_error::deserialize(randomizer).map_err(D::Error::custom)?;
    Ok(Some(bag))
}
