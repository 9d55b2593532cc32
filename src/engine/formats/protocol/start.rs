//! The `start` message, which holds a whole position.

use super::moves::PieceLetter;
use crate::rules::board::{HEIGHT, WIDTH};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

type BoardRow = [Option<FilledCell>; WIDTH];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StartMessage {
    /// The rows from the floor up. Empty rows at the top may be left out.
    #[serde(deserialize_with = "rows_of_one_well")]
    pub board: Vec<BoardRow>,
    /// The falling piece, then the previews.
    pub queue: Vec<PieceLetter>,
    pub hold: Option<PieceLetter>,
    #[serde(default, deserialize_with = "default_if_wrong")]
    pub combo: u64,
    #[serde(default, deserialize_with = "default_if_wrong")]
    pub back_to_back: bool,
    /// How many clears in the streak have earned the back-to-back bonus. It is our own key, for rules with a surge.
    #[serde(
        default,
        deserialize_with = "default_if_wrong",
        skip_serializing_if = "is_zero"
    )]
    pub back_to_back_count: u64,
    #[serde(default, deserialize_with = "seven_bag_only")]
    pub randomizer: Option<SevenBag>,
}

/// A filled cell. Its colour doesn't matter, so it is written as garbage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "char")]
pub struct FilledCell;

/// A cell as a front end wrote it. The protocol specifies `null` or a letter, but many front ends send numbers,
/// booleans or other strings.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct WrittenCell(Option<FilledCell>);

#[derive(Debug, thiserror::Error)]
#[error("a cell must be null or a letter")]
struct NotACell;

impl TryFrom<Value> for WrittenCell {
    type Error = NotACell;

    fn try_from(cell: Value) -> Result<WrittenCell, NotACell> {
        let is_filled = match cell {
            Value::Null => false,
            Value::Bool(is_filled) => is_filled,
            // Negative numbers are refused, because -1 means empty to some front ends and garbage to others.
            Value::Number(number) => match number.as_f64() {
                Some(colour) if colour >= 0.0 => colour > 0.0,
                _ => return Err(NotACell),
            },
            Value::String(text) => !matches!(text.trim(), "" | "." | "_" | "0"),
            Value::Array(_) | Value::Object(_) => return Err(NotACell),
        };
        Ok(WrittenCell(is_filled.then_some(FilledCell)))
    }
}

impl From<FilledCell> for char {
    fn from(_: FilledCell) -> char {
        'G'
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename = "seven_bag")]
pub struct SevenBag {
    /// The pieces that are left in the bag after the queue.
    pub bag_state: Vec<PieceLetter>,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

fn rows_of_one_well<'de, D: Deserializer<'de>>(json: D) -> Result<Vec<BoardRow>, D::Error> {
    let rows: Vec<[WrittenCell; WIDTH]> = Vec::deserialize(json)?;
    if rows.len() > HEIGHT {
        return Err(D::Error::invalid_length(rows.len(), &"at most 40 rows"));
    }
    let cells_of = |row: [WrittenCell; WIDTH]| row.map(|cell| cell.0);
    Ok(rows.into_iter().map(cells_of).collect())
}

/// Reads a value, or uses its default if it is wrong. It is for values that only affect the bot's judgement, and aren't
/// worth refusing a game over.
fn default_if_wrong<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    json: D,
) -> Result<T, D::Error> {
    let value = Value::deserialize(json)?;
    Ok(T::deserialize(value).unwrap_or_default())
}

/// Reads a seven-bag randomizer. Any other kind is ignored, because it gives no clue to the next piece.
fn seven_bag_only<'de, D: Deserializer<'de>>(json: D) -> Result<Option<SevenBag>, D::Error> {
    let randomizer = Value::deserialize(json)?;
    if randomizer["type"] != "seven_bag" {
        return Ok(None);
    }
    let bag = serde_path_to_error::deserialize(randomizer).map_err(D::Error::custom)?;
    Ok(Some(bag))
}
