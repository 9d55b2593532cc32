//! A replay's inputs as a list of `[ms, "+button"]`, with a third item of 1 for the second player.

use super::error::{ListedInputError, ReplayFileError};
use super::{packed, readers};
use crate::formats::json::{Json, KeyError};
use crate::game::button::{Button, Input};
use serde::{Serialize, Serializer};

pub(super) struct ListedInput(pub Input);

impl Serialize for ListedInput {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let ListedInput(input) = self;
        let sign = if input.pressed { '+' } else { '-' };
        let button = format!("{sign}{}", input.button.id());
        if input.player == 0 {
            (input.ms, button).serialize(serializer)
        } else {
            (input.ms, button, input.player).serialize(serializer)
        }
    }
}

/// Reads the inputs from a list or from a packed string.
pub(super) fn read(json: Json) -> Result<Vec<Input>, ReplayFileError> {
    if json.is_text() {
        let text = json
            .text()
            .map_err(|cause| KeyError::new("inputs", cause))?;
        return packed::unpack(&text);
    }
    let items = json
        .items()
        .map_err(|cause| KeyError::new("inputs", cause))?;
    let mut inputs = Vec::new();
    for (index, item) in items.enumerate() {
        let input = read_one(item).map_err(|cause| wrong_input(index, cause))?;
        inputs.push(input);
    }
    Ok(inputs)
}

/// Counts the inputs without reading or checking them.
pub(super) fn count(json: Json) -> usize {
    match json.items() {
        Ok(items) => items.count(),
        Err(_) => packed::count(&json.text().unwrap_or_default()),
    }
}

/// Checks that times never decrease, and that there are inputs for a second player only if there is one.
pub(super) fn check(inputs: &[Input], has_opponent: bool) -> Result<(), ReplayFileError> {
    let mut last_ms = 0;
    for (index, input) in inputs.iter().enumerate() {
        if input.ms < last_ms {
            let cause = ListedInputError::TimeGoesBack {
                from_ms: last_ms,
                to_ms: input.ms,
            };
            return Err(wrong_input(index, cause));
        }
        if input.player != 0 && !has_opponent {
            return Err(wrong_input(index, ListedInputError::NoOpponent));
        }
        last_ms = input.ms;
    }
    Ok(())
}

fn wrong_input(index: usize, cause: ListedInputError) -> ReplayFileError {
    let entry = index + 1;
    ReplayFileError::WrongInput { entry, cause }
}

fn read_one(json: Json) -> Result<Input, ListedInputError> {
    let mut parts = json.items().map_err(|_| ListedInputError::WrongShape)?;
    let time = parts.next().ok_or(ListedInputError::WrongShape)?;
    let signed_button = parts.next().ok_or(ListedInputError::WrongShape)?;
    let player = parts.next();
    if parts.next().is_some() {
        return Err(ListedInputError::WrongShape);
    }

    let player = match player {
        Some(player) => player
            .whole_in(0..=1)
            .map_err(ListedInputError::WrongPlayer)?,
        None => 0,
    };
    let text = signed_button
        .text()
        .map_err(ListedInputError::ButtonIsNotText)?;
    let text = text.trim();
    let Some(name) = text.strip_prefix(['+', '-']) else {
        let text = text.to_string();
        return Err(ListedInputError::NoSign { text });
    };
    Ok(Input {
        ms: readers::time_from(time)?,
        player,
        button: button_named(name)?,
        pressed: text.starts_with('+'),
    })
}

fn button_named(name: &str) -> Result<Button, ListedInputError> {
    for button in Button::ALL {
        if button.id().eq_ignore_ascii_case(name) {
            return Ok(button);
        }
    }
    let name = name.to_string();
    Err(ListedInputError::UnknownButton { name })
}
