//! Generates two pieces of `src/language` from the files in `assets/languages`: the list of languages, and a `Text`
//! constant for each English line. It also gives the Windows exe its icon.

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
    if env::var("CARGO_CFG_TARGET_OS")? == "windows" {
        add_icon_to_exe();
    }
    Ok(())
}

/// A check from another system may have no resource compiler, and needs no icon.
fn add_icon_to_exe() {
    let icon = "assets/desktop/stackwell.ico";
    println!("cargo:rerun-if-changed={icon}");
    let mut resource = winresource::WindowsResource::new();
    resource.set_icon(icon).set("FileDescription", "Stackwell");
    if let Err(cause) = resource.compile() {
        println!("cargo:warning=the exe will have no icon: {cause}");
    }
}

fn read_lines(code: &str) -> Result<BTreeMap<String, serde_json::Value>, Box<dyn Error>> {
    let path = format!("assets/languages/{code}.json");
    let lines = serde_json::from_slice(&fs::read(&path)?);
    Ok(lines.map_err(|cause| format!("{path}: {cause}"))?)
}

/// A `Text` holds its key's index in alphabetical order. A key with a dot gets no constant, and is looked up by name.
fn texts() -> Result<String, Box<dyn Error>> {
    let lines = read_lines("en")?;
    let mut source = String::from("impl Text {\n");
    for (place, key) in lines.keys().enumerate() {
        // The list of languages has the `LanguageName` lines.
        if !key.contains('.') && key != "LanguageName" {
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
        let lines = read_lines(&code)?;
        let name = lines.get("LanguageName").and_then(|name| name.as_str());
        let name = name.unwrap_or(&code);
        let json = if code == "en" {
            "ENGLISH_JSON".to_string()
        } else {
            format!(r#"asset!("languages/", "{code}.json")"#)
        };
        let font = if Path::new(&format!("assets/font/{code}.otf")).exists() {
            format!(r#"Some(asset!("font/", "{code}.otf"))"#)
        } else {
            "None".to_string()
        };
        let fields = format!("code: {code:?}, name: {name:?}, json: {json}, font: {font}");
        writeln!(source, "    LanguageFile {{ {fields} }},")?;
    }
    Ok(source + "]\n")
}
