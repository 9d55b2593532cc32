//! Where a line of text may break.

/// A line must not start with a closing mark, a small kana or the long-vowel mark.
const NEVER_FIRST: &str = "、。，．！？：）」』・…ーぁぃぅぇぉっゃゅょァィゥェォッャュョ,.!?:)%";
const NEVER_LAST: &str = "（「『(";

/// A line may break at a space. In a script with no spaces it may break between almost any two letters, except inside a
/// katakana loanword.
pub(super) fn may_break_between(before: char, after: char) -> bool {
    if after == ' ' {
        return true;
    }
    if is_katakana(before) && is_katakana(after) {
        return false;
    }
    let is_unspaced = is_in_unspaced_script(before) || is_in_unspaced_script(after);
    is_unspaced && !NEVER_FIRST.contains(after) && !NEVER_LAST.contains(before)
}

/// Whether this is kana, a Chinese character or their punctuation.
fn is_in_unspaced_script(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

fn is_katakana(letter: char) -> bool {
    matches!(letter, 'ァ'..='ヺ' | 'ー')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_breaks_between_letters_but_keeps_its_marks_loanwords_and_latin_words_whole() {
        let text = "「Tスピン」を、DAS で";
        let pairs = text.chars().zip(text.chars().skip(1));
        let starts: String = pairs
            .filter(|&(before, after)| may_break_between(before, after))
            .map(|(_, after)| after)
            .collect();
        assert_eq!(starts, "スをD で");
    }
}
