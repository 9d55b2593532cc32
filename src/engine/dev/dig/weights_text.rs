//! The text of `dig.weights`. It is a Rust array, so that the build can include it as it is.

use crate::bot::dig::terms::TERMS;
use crate::bot::dig::DigWeights;

pub(super) fn weights_text(weights: &DigWeights) -> String {
    let mut text = String::new();
    text += "// Written by the `tune_dig` example. terms.rs says what each term means.\n[\n";
    for term in TERMS {
        text += &format!("// {}\n", term.name);
        for row in 0..term.rows {
            let words: Vec<String> = (0..term.columns)
                .map(|column| weights.0[term.entry(row, column)].to_string())
                .collect();
            text += &format!("{},\n", words.join(", "));
        }
    }
    text + "]\n"
}
