//! The rules that cargo-quad-apk sets for a package. Breaking most of them still builds, and fails only on a phone.

use std::path::Path;

const MANIFEST: &str = include_str!("../Cargo.toml");
const ANDROID: &str = "package.metadata.android";

/// The value of `key` in `[table]`, without its quotes.
fn setting(table: &str, key: &str) -> Option<&'static str> {
    let header = format!("[{table}]");
    let lines = MANIFEST
        .lines()
        .skip_while(|line| *line != header)
        .skip(1)
        .take_while(|line| !line.starts_with('['));
    let mut pairs = lines.filter_map(|line| line.split_once(" = "));
    pairs
        .find(|(name, _)| name.trim_matches('"') == key)
        .map(|(_, value)| value.trim_matches('"'))
}

fn exists(path: &str) -> bool {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path).exists()
}

#[test]
fn the_package_name_ends_in_the_name_of_the_only_binary() {
    assert_eq!(
        setting(ANDROID, "package_name").unwrap().rsplit('.').next(),
        Some(env!("CARGO_PKG_NAME"))
    );
    assert!(!exists("src/bin") && !MANIFEST.contains("[[bin]]"));
}

#[test]
fn main_accepts_the_injected_entry_point() {
    assert_eq!(setting("package", "edition"), Some("2021"));
    assert!(
        !include_str!("../src/main.rs").contains("unsafe_code")
            && !MANIFEST.contains("unsafe_code")
    );
}

#[test]
fn the_activity_can_be_launched_and_asks_for_no_permission() {
    let activity = format!("{ANDROID}.activity_attributes");
    assert_eq!(setting(&activity, "android:exported"), Some("true"));
    assert_eq!(
        setting(&activity, "android:configChanges"),
        None,
        "the tool writes this attribute itself"
    );
    assert!(!MANIFEST.contains("permission"));
}

#[test]
fn the_versions_suit_the_code() {
    let version = |key| setting(ANDROID, key).unwrap().parse::<u32>().unwrap();
    assert!(
        version("min_sdk_version") >= 26,
        "sound and the adaptive icon need Android 8"
    );
    assert!(
        version("target_sdk_version") <= 35,
        "from 36, Back no longer arrives as a key"
    );
    assert!(version("android_version") >= version("target_sdk_version"));
    assert_eq!(
        setting(ANDROID, "build_targets"),
        Some(r#"["aarch64-linux-android"]"#)
    );
}

#[test]
fn the_icon_is_adaptive_and_needs_no_values() {
    let res = setting(ANDROID, "res").unwrap();
    let icon = setting(ANDROID, "icon")
        .unwrap()
        .strip_prefix("@mipmap/")
        .unwrap();
    assert!(exists(&format!("{res}/mipmap-anydpi-v26/{icon}.xml")));
    assert!(
        !exists(&format!("{res}/values")),
        "the tool can't link new values"
    );
}
