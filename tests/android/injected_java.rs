//! cargo-quad-apk's rules for `quad.toml` and the Java that it names. The tool silently ignores what it doesn't know.

use std::fs;

const QUAD_TOML: &str = include_str!("../../quad.toml");

/// miniquad's activity has other markers too, which the tool never fills.
const SECTIONS: &[&str] = &[
    "IMPORTS",
    "QUAD_SURFACE_ON_CREATE_INPUT_CONNECTION",
    "MAIN_ACTIVITY_BODY",
    "MAIN_ACTIVITY_ON_CREATE",
    "MAIN_ACTIVITY_ON_RESUME",
    "MAIN_ACTIVITY_ON_PAUSE",
    "MAIN_ACTIVITY_ON_ACTIVITY_RESULT",
];

#[derive(Debug, PartialEq)]
enum InjectionFault {
    UnknownMarker,
    /// The tool sees a marker only at the very start of a line.
    IndentedMarker,
    UnclosedSection,
    OutsideSections,
    /// The tool runs d8 with `--no-desugaring`.
    Lambda,
    /// The tool replaces these names before it splices.
    Placeholder,
}

fn injected_java() -> String {
    let settings: Vec<&str> = QUAD_TOML
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    assert_eq!(settings.len(), 1, "the checks know only one setting");
    let path = settings[0].strip_prefix("main_activity_inject = ").unwrap();
    let java = fs::read_to_string(crate::in_project(path.trim_matches('"'))).unwrap();
    java.replace("\r\n", "\n")
}

fn check(java: &str) -> Result<(), InjectionFault> {
    let mut is_in_section = false;
    for line in java.lines() {
        match line.strip_prefix("//% ") {
            Some("END") if is_in_section => is_in_section = false,
            Some(_) if is_in_section => return Err(InjectionFault::UnclosedSection),
            Some(name) if SECTIONS.contains(&name) => is_in_section = true,
            Some(_) => return Err(InjectionFault::UnknownMarker),
            None => check_line(line.trim(), is_in_section)?,
        }
    }
    if is_in_section {
        return Err(InjectionFault::UnclosedSection);
    }
    Ok(())
}

fn check_line(line: &str, is_in_section: bool) -> Result<(), InjectionFault> {
    if line.starts_with("//%") {
        Err(InjectionFault::IndentedMarker)
    } else if line.is_empty() || line.starts_with("//") {
        Ok(())
    } else if !is_in_section {
        Err(InjectionFault::OutsideSections)
    } else if line.contains("->") || line.contains("::") {
        Err(InjectionFault::Lambda)
    } else if line.contains("TARGET_PACKAGE_NAME") || line.contains("LIBRARY_NAME") {
        Err(InjectionFault::Placeholder)
    } else {
        Ok(())
    }
}

#[test]
fn the_tool_takes_all_of_the_injected_java() {
    assert_eq!(check(&injected_java()), Ok(()));
}

#[test]
fn the_check_finds_faults_in_the_injected_java() {
    use InjectionFault::*;
    let broken = |old, new| check(&injected_java().replacen(old, new, 1)).unwrap_err();
    assert_eq!(broken("ON_PAUSE", "ON_STOP"), UnknownMarker);
    assert_eq!(broken("//% IMPORTS", " //% IMPORTS"), IndentedMarker);
    assert_eq!(broken("//% END\n", ""), UnclosedSection);
    assert_eq!(broken("//% END\n", "//% END\nint lost;\n"), OutsideSections);
    assert_eq!(broken("return true;", "run(() -> {});"), Lambda);
    assert_eq!(broken("android.net", "TARGET_PACKAGE_NAME"), Placeholder);
}
