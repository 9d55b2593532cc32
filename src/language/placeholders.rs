//! Lines with names in braces, as in `Move {number} of {total}`.

/// Splits a line into pairs of plain text and the placeholder's name that follows it. The last pair may have no name.
pub(super) fn parts(line: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    line.split_inclusive('}')
        .map(|part| match part.rsplit_once('{') {
            Some((words, name)) => (words, Some(name.trim_end_matches('}'))),
            None => (part, None),
        })
}

pub(super) fn names(line: &str) -> impl Iterator<Item = &str> {
    parts(line).filter_map(|(_, name)| name)
}
