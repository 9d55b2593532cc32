//! The `start` message, which holds a whole position.

use super::moves::PieceLetter;
use crate::rules::board::{HEIGHT, WIDTH};
use serde::de::{DeserializeOwned, Error};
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

/// A filled cell. Its colour doesn't matter, so it is written as garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "char")]
pub(crate) struct Block;

/// A cell as a front end wrote it. The protocol has `null` and letters, but many keep their boards in other terms.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct WrittenCell(Option<Block>);

#[derive(Debug, thiserror::Error)]
#[error("a cell must be null or a letter")]
struct NotACell;

impl TryFrom<Value> for WrittenCell {
    type Error = NotACell;

    fn try_from(cell: Value) -> Result<WrittenCell, NotACell> {
        let is_filled = match cell {
            Value::Null => false,
            Value::Bool(is_filled) => is_filled,
            // Some mean an empty cell by -1, and some garbage.
            Value::Number(number) => match number.as_f64() {
                Some(colour) if colour >= 0.0 => colour > 0.0,
                _ => return Err(NotACell),
            },
            Value::String(text) => !matches!(text.trim(), "" | "." | "_" | "0"),
            Value::Array(_) | Value::Object(_) => return Err(NotACell),
        };
        Ok(WrittenCell(is_filled.then_some(Block)))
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
    let rows: Vec<[WrittenCell; WIDTH]> = Vec::deserialize(json)?;
    if rows.len() > HEIGHT {
        return Err(D::Error::invalid_length(rows.len(), &"at most 40 rows"));
    }
    let cells_of = |row: [WrittenCell; WIDTH]| row.map(|cell| cell.0);
    Ok(rows.into_iter().map(cells_of).collect())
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
