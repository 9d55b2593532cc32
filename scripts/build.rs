//! Lists `assets/languages`, so that a language needs nothing but its file, and names each English line as a `Text`.

use std::collections::BTreeMap;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo:rerun-if-changed=assets/languages");
    println!("cargo:rerun-if-changed=assets/font");
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("texts.rs"), texts()?)?;
    fs::write(Path::new(&out).join("languages.rs"), languages()?)?;
    Ok(())
}

/// A text is its key's place in alphabetical order. Keys with a dot are looked up by name instead.
fn texts() -> Result<String, Box<dyn Error>> {
    let english = fs::read("assets/languages/en.json")?;
    let lines: BTreeMap<String, serde_json::Value> = serde_json::from_slice(&english)?;
    let mut source = String::from("impl Text {\n");
    for (place, key) in lines.keys().enumerate() {
        if !key.contains('.') {
            writeln!(source, "    pub const {key}: Text = Text({place});")?;
        }
    }
    Ok(source + "}\n")
}

/// English comes first. A language has a font of its own if `assets/font` has one under its code.
fn languages() -> Result<String, Box<dyn Error>> {
    let mut codes = Vec::new();
    for file in fs::read_dir("assets/languages")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        codes.extend(name.strip_suffix(".json").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let mut source = String::from("[\n");
    for code in codes {
        if Path::new(&format!("assets/font/{code}.otf")).exists() {
            writeln!(source, "    language_file!({code:?}, with_font),")?;
        } else {
            writeln!(source, "    language_file!({code:?}),")?;
        }
    }
    Ok(source + "]\n")
}
