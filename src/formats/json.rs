//! Reading JSON as people and their editors save it, with errors that name the place and the cause.

use serde_json::{Map, Value};
use std::borrow::Cow;
use std::ops::RangeInclusive;

/// An object takes a hundred times its text in memory, and no file of ours holds this many.
const MAX_OBJECTS: usize = 100_000;

/// Text from UTF-8 or UTF-16, with or without a byte-order mark. Stray bytes become replacement characters.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        Cow::Owned(
            char::decode_utf16(units)
                .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
                .collect(),
        )
    };
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest),
        [0xff, 0xfe, rest @ ..] | rest @ [1..=127, 0, ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] | rest @ [0, 1..=127, ..] => wide(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes),
    }
}

/// Parses one object.
pub(crate) fn parse(text: &str) -> Result<Value, String> {
    // Some Windows tools end a file with Ctrl+Z.
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || c == '\u{1a}');
    if text.is_empty() {
        return Err("the file is empty".into());
    }
    if text.bytes().filter(|&byte| byte == b'{').count() > MAX_OBJECTS {
        return Err(format!(
            "the file holds more than the limit of {MAX_OBJECTS} objects"
        ));
    }
    match serde_json::from_str(text) {
        Ok(object @ Value::Object(_)) => Ok(object),
        Ok(other) => Err(format!(
            "the file must hold one JSON object, not {}",
            describe(&other)
        )),
        Err(error) => Err(format!("not valid JSON: {error}")),
    }
}

/// The value under a key in either letter case. `null` means absent.
pub(crate) fn member<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    let object = object.as_object()?;
    let in_any_case = || {
        object
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(key))
            .map(|(_, value)| value)
    };
    object
        .get(key)
        .or_else(in_any_case)
        .filter(|value| !value.is_null())
}

/// An object of the members that aren't `null`.
pub(crate) fn object(members: Vec<(&str, Value)>) -> Value {
    let mut object = Map::new();
    for (key, value) in members.into_iter().filter(|(_, value)| !value.is_null()) {
        object.insert(key.into(), value);
    }
    Value::Object(object)
}

/// A user's text for a one-line message: short, quoted, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text
        .chars()
        .take(40)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    format!(
        "\"{shown}{}\"",
        if text.chars().nth(40).is_some() {
            "..."
        } else {
            ""
        }
    )
}

fn describe(value: &Value) -> String {
    match value {
        Value::String(text) => format!("the text {}", quoted(text)),
        Value::Array(_) => "a list".into(),
        Value::Object(_) => "an object".into(),
        other => other.to_string(),
    }
}

pub(crate) fn mismatch(wanted: &str, found: &Value) -> String {
    format!("must be {wanted}, not {}", describe(found))
}

/// `12.0` and `1e3` are whole numbers too.
pub(crate) fn whole(value: &Value, range: RangeInclusive<u64>) -> Result<u64, String> {
    let exact_float = || {
        value
            .as_f64()
            .filter(|&n| (0.0..9e15).contains(&n) && n == n as u64 as f64)
            .map(|n| n as u64)
    };
    let number = value
        .as_u64()
        .or_else(exact_float)
        .filter(|number| range.contains(number));
    number.ok_or_else(|| {
        mismatch(
            &format!("a whole number from {} to {}", range.start(), range.end()),
            value,
        )
    })
}

pub(crate) fn small(value: &Value, range: RangeInclusive<u32>) -> Result<u32, String> {
    whole(value, u64::from(*range.start())..=u64::from(*range.end())).map(|number| number as u32)
}

pub(crate) fn text(value: &Value) -> Result<&str, String> {
    value.as_str().ok_or_else(|| mismatch("text", value))
}

pub(crate) fn switch(value: &Value) -> Result<bool, String> {
    value
        .as_bool()
        .ok_or_else(|| mismatch("true or false", value))
}

pub(crate) fn list(value: &Value) -> Result<&[Value], String> {
    value
        .as_array()
        .map(Vec::as_slice)
        .ok_or_else(|| mismatch("a list", value))
}

/// One of several named choices, in either letter case.
pub(crate) fn choice<T: Copy>(value: &Value, choices: &[(&str, T)]) -> Result<T, String> {
    let named = |text: &str| {
        choices
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()))
    };
    value
        .as_str()
        .and_then(named)
        .map(|&(_, chosen)| chosen)
        .ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
            mismatch(&format!("one of {}", names.join(", ")), value)
        })
}

pub(crate) fn name_of<T: PartialEq>(chosen: T, choices: &[(&'static str, T)]) -> Value {
    choices
        .iter()
        .find(|(_, other)| *other == chosen)
        .map_or(Value::Null, |&(name, _)| name.into())
}

/// What was wrong with a file. A replay refuses on the first error; settings lose only the wrong values.
#[derive(Default)]
pub(crate) struct Findings {
    pub errors: Vec<String>,
    pub unknown_keys: Vec<String>,
}

/// Reads an object's members, and notes what is wrong or unknown in it.
pub(crate) struct Fields<'a> {
    object: &'a Value,
    path: String,
    asked: Vec<&'static str>,
    pub findings: &'a mut Findings,
}

impl<'a> Fields<'a> {
    pub fn new(object: &'a Value, findings: &'a mut Findings) -> Fields<'a> {
        Fields {
            object,
            path: String::new(),
            asked: Vec::new(),
            findings,
        }
    }

    /// A member's value, unless it is absent or wrong.
    pub fn get<T>(
        &mut self,
        key: &'static str,
        read: impl FnOnce(&'a Value) -> Result<T, String>,
    ) -> Option<T> {
        read(self.ask(key)?)
            .map_err(|cause| self.fail(key, &cause))
            .ok()
    }

    /// Overwrites a default with a member's value, unless it is absent or wrong.
    pub fn set<T>(
        &mut self,
        key: &'static str,
        target: &mut T,
        read: impl FnOnce(&'a Value) -> Result<T, String>,
    ) {
        if let Some(value) = self.get(key, read) {
            *target = value;
        }
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<u32>) -> Option<u32> {
        self.get(key, |value| small(value, range))
    }

    pub fn require(&mut self, key: &'static str) {
        if member(self.object, key).is_none() {
            self.fail(key, "is missing");
        }
    }

    /// Reads a member that is an object.
    pub fn within(&mut self, key: &'static str, read: &mut dyn FnMut(&mut Fields)) {
        if let Some(object) = self.ask(key) {
            self.enter(object, key, read);
        }
    }

    /// Reads a member that is a list of objects.
    pub fn each(&mut self, key: &'static str, read: &mut dyn FnMut(&mut Fields)) {
        for (index, object) in self.get(key, list).unwrap_or_default().iter().enumerate() {
            self.enter(object, &format!("{key}[{index}]"), read);
        }
    }

    pub fn fail(&mut self, key: &str, cause: &str) {
        // A list of a million wrong things needs no million messages.
        if self.findings.errors.len() < 100 {
            self.findings
                .errors
                .push(format!("{}{key}: {cause}", self.path));
        }
    }

    /// Notes the keys that nothing asked for.
    pub fn finish(self) {
        let keys = self.object.as_object().into_iter().flat_map(Map::keys);
        for key in keys.filter(|key| {
            !self
                .asked
                .iter()
                .any(|asked| asked.eq_ignore_ascii_case(key))
        }) {
            self.findings
                .unknown_keys
                .push(quoted(&format!("{}{key}", self.path)));
        }
    }

    fn ask(&mut self, key: &'static str) -> Option<&'a Value> {
        self.asked.push(key);
        member(self.object, key)
    }

    fn enter(&mut self, object: &Value, name: &str, read: &mut dyn FnMut(&mut Fields)) {
        if !object.is_object() {
            return self.fail(name, &mismatch("an object", object));
        }
        let mut inner = Fields {
            object,
            path: format!("{}{name}.", self.path),
            asked: Vec::new(),
            findings: self.findings,
        };
        read(&mut inner);
        inner.finish();
    }
}
