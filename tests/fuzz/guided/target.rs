//! What libFuzzer runs. `scripts/fuzz` builds it, and names the parser in `PARSER`.

#![no_main]

use std::sync::LazyLock;

static PARSER: LazyLock<String> =
    LazyLock::new(|| std::env::var("PARSER").expect("PARSER names a parser"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| stackwell::dev::parsers::feed(&PARSER, bytes));
