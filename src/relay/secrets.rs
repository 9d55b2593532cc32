//! Room codes and seat tokens, from a cryptographic generator.

/// With no vowels, a code can't spell a word.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const CODE_LENGTH: usize = 6;

pub fn new_code() -> String {
    (0..CODE_LENGTH)
        .map(|_| rand::random_range(0..CODE_LETTERS.len()))
        .map(|index| char::from(CODE_LETTERS[index]))
        .collect()
}

pub fn is_code(word: &str) -> bool {
    word.len() == CODE_LENGTH && word.bytes().all(|byte| CODE_LETTERS.contains(&byte))
}

pub fn new_token() -> String {
    format!("{:032x}", rand::random::<u128>())
}
