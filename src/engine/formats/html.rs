//! Undoes HTML's escapes, such as `&amp;` and `&#x2F;`, in a message that holds a link or a fumen.

/// HTML's longest name, `CounterClockwiseContourIntegral`, has this many letters.
const LONGEST_NAME: usize = 31;

pub(super) fn unescape(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some((before, after_ampersand)) = rest.split_once('&') {
        // An `&` that starts no escape stands for itself.
        let (letter, after) = split_escape(after_ampersand).unwrap_or(('&', after_ampersand));
        plain.push_str(before);
        plain.push(letter);
        rest = after;
    }
    plain.push_str(rest);
    plain
}

/// Reads the escape that follows an `&`. Returns its character, and the text after its semicolon.
fn split_escape(text: &str) -> Option<(char, &str)> {
    let length = text
        .bytes()
        .take(LONGEST_NAME + 1)
        .position(|byte| byte == b';')?;
    let escape = &text[..length];
    let letter = match escape.strip_prefix('#') {
        Some(number) => numbered(number)?,
        None => named(escape)?,
    };
    Some((letter, &text[length + 1..]))
}

fn numbered(number: &str) -> Option<char> {
    let code = match number.strip_prefix(['x', 'X']) {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => number.parse(),
    };
    char::from_u32(code.ok()?)
}

/// Knows the characters that can be part of a link or a fumen, or that affect how one is found.
fn named(name: &str) -> Option<char> {
    let letter = match name {
        "amp" | "AMP" => '&',
        "lt" | "LT" => '<',
        "gt" | "GT" => '>',
        "quot" | "QUOT" => '"',
        "apos" => '\'',
        "plus" => '+',
        "sol" => '/',
        "bsol" => '\\',
        "quest" => '?',
        "commat" => '@',
        "num" => '#',
        "equals" => '=',
        "percnt" => '%',
        "period" => '.',
        "colon" => ':',
        "lowbar" | "UnderBar" => '_',
        "NewLine" => '\n',
        "nbsp" | "NonBreakingSpace" | "ensp" | "emsp" | "thinsp" | "hairsp" | "numsp" | "Tab" => {
            ' '
        }
        "shy" | "ZeroWidthSpace" | "zwnj" | "zwj" | "lrm" | "rlm" | "NoBreak" => '\u{200b}',
        "" => return None,
        // Any other name, such as `rdquo` or `hellip`, belongs to the message, so which character it is doesn't matter.
        _ if name.bytes().all(|byte| byte.is_ascii_alphanumeric()) => char::REPLACEMENT_CHARACTER,
        _ => return None,
    };
    Some(letter)
}

#[cfg(test)]
mod tests {
    use super::unescape;

    #[test]
    fn escapes_are_undone_once_and_other_ampersands_stay() {
        for (escaped, plain) in [
            ("&amp;&quot;&lt;&#x2F;&#43;", "&\"</+"),
            ("&plus;&sol;&quest;&commat;&num;&equals;", "+/?@#="),
            ("a&nbsp;b&shy;c&rdquo;", "a b\u{200b}c\u{fffd}"),
            ("&amp;lt;", "&lt;"),
            (
                "?a=1&b=é; &&; &#xD800; &#; &",
                "?a=1&b=é; &&; &#xD800; &#; &",
            ),
        ] {
            assert_eq!(unescape(escaped), plain);
        }
    }
}
