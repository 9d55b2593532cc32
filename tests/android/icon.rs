//! The icon's XML, checked with no Android tool.
//!
//! This knows only the part of Android's formats that the icon uses. Anything else fails, until it is added here.

use roxmltree::{Attribute, Document, Node};
use std::fs;
use std::path::{Path, PathBuf};

const ANDROID_NAMESPACE: &str = "http://schemas.android.com/apk/res/android";

#[derive(Debug, PartialEq)]
enum Fault {
    NotXml(roxmltree::Error),
    MisplacedElement(String),
    MissingElement(&'static str),
    UnknownAttribute(String),
    MissingAttribute(&'static str),
    BadValue(&'static str),
}

type IsValid = fn(&str) -> bool;

/// What an element must have. It may have no other attribute.
struct ElementRule {
    name: &'static str,
    /// `None` for the root of a file.
    parent: Option<&'static str>,
    attributes: &'static [(&'static str, IsValid)],
    children: &'static [&'static str],
}

const fn icon_layer(name: &'static str) -> ElementRule {
    ElementRule {
        name,
        parent: Some("adaptive-icon"),
        attributes: &[("drawable", names_a_drawable)],
        children: &[],
    }
}

const RULES: &[ElementRule] = &[
    ElementRule {
        name: "adaptive-icon",
        parent: None,
        attributes: &[],
        children: &["background", "foreground"],
    },
    icon_layer("background"),
    icon_layer("foreground"),
    icon_layer("monochrome"),
    ElementRule {
        name: "vector",
        parent: None,
        attributes: &[
            ("width", is_size_in_dp),
            ("height", is_size_in_dp),
            ("viewportWidth", is_positive_number),
            ("viewportHeight", is_positive_number),
        ],
        children: &["path"],
    },
    ElementRule {
        name: "path",
        parent: Some("vector"),
        attributes: &[("fillColor", is_colour), ("pathData", is_path_data)],
        children: &[],
    },
    ElementRule {
        name: "shape",
        parent: None,
        attributes: &[],
        children: &["solid"],
    },
    ElementRule {
        name: "solid",
        parent: Some("shape"),
        attributes: &[("color", is_colour)],
        children: &[],
    },
];

fn resources() -> PathBuf {
    crate::in_project(crate::setting(crate::ANDROID, "res").unwrap())
}

fn check(xml: &str) -> Result<(), Fault> {
    let document = Document::parse(xml).map_err(Fault::NotXml)?;
    for element in document.descendants().filter(Node::is_element) {
        check_element(element)?;
    }
    Ok(())
}

fn check_element(element: Node) -> Result<(), Fault> {
    let name = element.tag_name().name();
    let parent = element
        .parent_element()
        .map(|parent| parent.tag_name().name());
    let Some(rule) = RULES
        .iter()
        .find(|rule| rule.name == name && rule.parent == parent)
    else {
        return Err(Fault::MisplacedElement(name.to_string()));
    };
    for attribute in element.attributes() {
        if !is_known(&attribute, rule) {
            return Err(Fault::UnknownAttribute(attribute.name().to_string()));
        }
    }
    for &(name, is_valid) in rule.attributes {
        let value = element
            .attribute((ANDROID_NAMESPACE, name))
            .ok_or(Fault::MissingAttribute(name))?;
        if !is_valid(value) {
            return Err(Fault::BadValue(name));
        }
    }
    for &name in rule.children {
        if !element.children().any(|child| child.has_tag_name(name)) {
            return Err(Fault::MissingElement(name));
        }
    }
    Ok(())
}

fn is_known(attribute: &Attribute, rule: &ElementRule) -> bool {
    attribute.namespace() == Some(ANDROID_NAMESPACE)
        && rule
            .attributes
            .iter()
            .any(|&(name, _)| name == attribute.name())
}

fn names_a_drawable(value: &str) -> bool {
    let Some(name) = value.strip_prefix("@drawable/") else {
        return false;
    };
    resources().join(format!("drawable/{name}.xml")).is_file()
}

fn is_positive_number(value: &str) -> bool {
    value
        .parse::<f32>()
        .is_ok_and(|number| number.is_finite() && number > 0.0)
}

fn is_size_in_dp(value: &str) -> bool {
    value.strip_suffix("dp").is_some_and(is_positive_number)
}

/// `#RGB`, `#ARGB`, `#RRGGBB` or `#AARRGGBB`.
fn is_colour(value: &str) -> bool {
    let Some(digits) = value.strip_prefix('#') else {
        return false;
    };
    matches!(digits.len(), 3 | 4 | 6 | 8) && digits.chars().all(|digit| digit.is_ascii_hexdigit())
}

/// SVG's path syntax: a move, and then commands that are each a letter and its numbers.
fn is_path_data(value: &str) -> bool {
    let is_command = |letter: char| letter.is_ascii_alphabetic();
    let value = value.trim();
    if !value.starts_with(['M', 'm']) {
        return false;
    }
    let commands = value.matches(is_command);
    let arguments = value.split(is_command).skip(1);
    commands
        .zip(arguments)
        .all(|(command, numbers)| is_path_command(command, numbers))
}

fn is_path_command(command: &str, numbers: &str) -> bool {
    // A minus sign needs no separator before it.
    let numbers = numbers.replace(',', " ").replace('-', " -");
    let numbers: Vec<&str> = numbers.split_whitespace().collect();
    let numbers_a_step = match command {
        "Z" | "z" => return numbers.is_empty(),
        "H" | "h" | "V" | "v" => 1,
        "M" | "m" | "L" | "l" | "T" | "t" => 2,
        "Q" | "q" | "S" | "s" => 4,
        "C" | "c" => 6,
        "A" | "a" => 7,
        _ => return false,
    };
    let has_whole_steps = !numbers.is_empty() && numbers.len().is_multiple_of(numbers_a_step);
    has_whole_steps && numbers.iter().all(|number| number.parse::<f32>().is_ok())
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path()).collect()
}

/// A resource's name becomes a Java identifier.
fn has_resource_name(file: &Path) -> bool {
    let name = file.file_stem().unwrap().to_str().unwrap();
    let is_allowed = |letter| matches!(letter, 'a'..='z' | '0'..='9' | '_');
    name.starts_with(|first: char| first.is_ascii_lowercase()) && name.chars().all(is_allowed)
}

fn launcher_icon() -> String {
    let icon = crate::setting(crate::ANDROID, "icon").unwrap();
    let name = icon.strip_prefix("@mipmap/").unwrap();
    fs::read_to_string(resources().join(format!("mipmap-anydpi-v26/{name}.xml"))).unwrap()
}

#[test]
fn the_icon_is_adaptive_and_needs_no_values() {
    let xml = launcher_icon();
    let document = Document::parse(&xml).unwrap();
    assert!(document.root_element().has_tag_name("adaptive-icon"));
    let values = resources().join("values");
    assert!(!values.exists(), "the tool can't link new values");
}

#[test]
fn every_resource_is_valid() {
    for folder in entries(&resources()) {
        for file in entries(&folder) {
            assert!(has_resource_name(&file), "{}", file.display());
            let xml = fs::read_to_string(&file).unwrap();
            assert_eq!(check(&xml), Ok(()), "{}", file.display());
        }
    }
}

#[test]
fn the_check_finds_faults_in_an_adaptive_icon() {
    let broken = |old, new| check(&launcher_icon().replace(old, new)).unwrap_err();
    assert!(matches!(broken("</adaptive-icon>", ""), Fault::NotXml(_)));
    assert_eq!(
        broken("@drawable/", "@drawable/no_"),
        Fault::BadValue("drawable")
    );
    assert_eq!(
        broken("<foreground", "<monochrome"),
        Fault::MissingElement("foreground")
    );
}

#[test]
fn the_check_finds_faults_in_a_vector() {
    let vector = format!(
        r##"<vector xmlns:android="{ANDROID_NAMESPACE}" android:width="9dp" android:height="9dp"
            android:viewportWidth="9" android:viewportHeight="9">
            <path android:fillColor="#AA64E6" android:pathData="M1,2h3l4-5z" />
        </vector>"##
    );
    assert_eq!(check(&vector), Ok(()));
    let broken = |old, new| check(&vector.replace(old, new)).unwrap_err();
    let unknown = |name: &str| Fault::UnknownAttribute(name.to_string());
    assert_eq!(
        broken("<path", "<solid /><path"),
        Fault::MisplacedElement("solid".to_string())
    );
    assert_eq!(broken("fillColor", "fillColour"), unknown("fillColour"));
    assert_eq!(broken("android:width", "width"), unknown("width"));
    assert_eq!(
        broken("android:height=\"9dp\"", ""),
        Fault::MissingAttribute("height")
    );
    assert_eq!(broken("9dp", "9"), Fault::BadValue("width"));
    for colour in ["AA64E6", "#AA64E", "#AA64EG"] {
        assert_eq!(broken("#AA64E6", colour), Fault::BadValue("fillColor"));
    }
    for path in ["", "h3", "M1", "M1,2x3", "M1,2h", "M1,2h3?", "M1,2z3"] {
        assert_eq!(broken("M1,2h3l4-5z", path), Fault::BadValue("pathData"));
    }
}
