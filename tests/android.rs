//! The rules that cargo-quad-apk sets for a package. Breaking most of them still builds, and fails only on a phone.

#[path = "android/injected_java.rs"]
mod injected_java;

use std::path::{Path, PathBuf};

const MANIFEST: &str = include_str!("../Cargo.toml");
const ANDROID: &str = "package.metadata.android";

/// The value of `key` in `[table]`, without its quotes.
fn setting(table: &str, key: &str) -> Option<&'static str> {
    let (_, after_header) = MANIFEST.split_once(&format!("[{table}]"))?;
    for line in after_header.lines() {
        if line.starts_with('[') {
            break;
        }
        if let Some((name, value)) = line.split_once(" = ") {
            if name.trim_matches('"') == key {
                return Some(value.trim_matches('"'));
            }
        }
    }
    None
}

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn the_package_name_ends_in_the_name_of_the_only_binary() {
    let package_name = setting(ANDROID, "package_name").unwrap();
    let (_, last_segment) = package_name.rsplit_once('.').unwrap();
    assert_eq!(last_segment, env!("CARGO_PKG_NAME"));
    assert!(!in_project("src/bin").exists());
    assert!(!MANIFEST.contains("[[bin]]"));
}

#[test]
fn main_accepts_the_injected_entry_point() {
    assert_eq!(setting("package", "edition"), Some("2021"));
    assert!(!include_str!("../src/main.rs").contains("unsafe_code"));
    assert!(!MANIFEST.contains("unsafe_code"));
}

#[test]
fn the_activity_can_be_launched_and_asks_only_for_the_internet() {
    let activity = format!("{ANDROID}.activity_attributes");
    assert_eq!(setting(&activity, "android:exported"), Some("true"));
    assert_eq!(
        setting(&activity, "android:configChanges"),
        None,
        "the tool writes this attribute itself"
    );
    let permissions: Vec<&str> = MANIFEST
        .split("android.permission]]")
        .skip(1)
        .map(str::trim)
        .collect();
    assert_eq!(permissions, [r#"name = "android.permission.INTERNET""#]);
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
