//! Short texts that are formatted on the stack, so that play allocates nothing.

use std::fmt::{self, Display, Write};
use std::ops::Deref;

/// In bytes.
const CAPACITY: usize = 63;

/// A short text. What doesn't fit is left out.
#[derive(Clone, Copy)]
pub(crate) struct Label {
    bytes: [u8; CAPACITY],
    len: u8,
}

/// Like `format!`, into a `Label`.
macro_rules! label {
    ($($arguments:tt)*) => {
        $crate::app::language::Label::of(&format_args!($($arguments)*))
    };
}
pub(crate) use label;

impl Label {
    pub const EMPTY: Label = Label {
        bytes: [0; CAPACITY],
        len: 0,
    };

    pub fn of(value: &dyn Display) -> Label {
        let mut label = Label::EMPTY;
        // The only error is a lack of room, and then the parts that fitted are kept.
        let _ = write!(label, "{value}");
        label
    }
}

impl Write for Label {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let start = usize::from(self.len);
        let end = start + text.len();
        if end > CAPACITY {
            return Err(fmt::Error);
        }
        self.bytes[start..end].copy_from_slice(text.as_bytes());
        self.len = end as u8;
        Ok(())
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        // Only whole strings are copied in, so the bytes are always valid.
        std::str::from_utf8(&self.bytes[..self.len.into()]).unwrap_or_default()
    }
}

impl Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self)
    }
}
