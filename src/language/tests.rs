use super::files::{read_english, with_english_for_gaps, KEYS};
use super::*;
use crate::content::LESSONS;
use crate::ui::atlas::Atlas;
use std::collections::{BTreeMap, BTreeSet};

const ENGLISH: Language = Language::ENGLISH;

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

fn forms(line: &Line) -> Vec<&str> {
    match line {
        Line::Plain(words) => vec![words],
        Line::Plural { one, other } => vec![one, other],
    }
}

#[test]
fn each_language_has_every_line_with_its_placeholders_and_letters() {
    let english = read_english();
    let mut faults = Vec::new();
    for (file, language) in FILES.iter().zip(Language::all()) {
        let lines = file
            .read()
            .unwrap_or_else(|cause| panic!("{}.json: {cause}", file.code));
        let mut atlas = Atlas::new();
        if let Some(font) = &file.font {
            assert!(atlas.set_own_font(&font.load().unwrap()));
        }
        let mut fault =
            |key: &str, what: &str| faults.push(format!("{}.json: {key} {what}", file.code));
        for key in english.keys().filter(|&key| !lines.contains_key(key)) {
            fault(key, "is missing");
        }
        for (key, line) in &lines {
            let Some(original) = english.get(key) else {
                fault(key, "is not in en.json");
                continue;
            };
            let wanted: BTreeSet<&str> = placeholders::names(original.usual()).collect();
            if forms(line).len() > 1 && !wanted.contains("count") {
                fault(key, "has plural forms, and no {count} to choose by");
            }
            if placeholders::names(line.usual()).collect::<BTreeSet<_>>() != wanted {
                fault(key, &format!("must have the placeholders {wanted:?}"));
            }
            let letters = forms(line).concat();
            let missing: String = letters
                .chars()
                .filter(|&letter| !atlas.has_glyph(letter))
                .collect();
            if !missing.is_empty() && !key.starts_with("page.") {
                fault(
                    key,
                    &format!("needs {missing:?}, which scripts/subset-fonts.py adds"),
                );
            }
        }
        if language.say(Text::Months).split(' ').count() != 12 {
            fault("Months", "must have twelve names");
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_languages_name_and_our_own_signs_show_before_any_font_is_fetched() {
    let atlas = Atlas::new();
    let names = Language::all().map(Language::name);
    let letters = names.chain(["·×−…"]).flat_map(str::chars);
    assert_eq!(
        letters
            .filter(|&letter| !atlas.has_glyph(letter))
            .collect::<String>(),
        ""
    );
}

#[test]
fn every_lesson_has_its_words() {
    for lesson in LESSONS.iter() {
        assert_ne!(
            Text::lesson_title(&lesson.id),
            Text::Lesson,
            "{}",
            lesson.id
        );
        assert_ne!(
            Text::lesson_sentence(&lesson.id),
            Text::Lesson,
            "{}",
            lesson.id
        );
    }
}

#[test]
fn a_missing_line_is_english() {
    let only_one = BTreeMap::from([("Play".to_string(), Line::Plain("Spela".into()))]);
    let lines = with_english_for_gaps(only_one);
    assert_eq!(lines.len(), KEYS.len());
    assert_eq!(
        [Text::Play, Text::Quit].map(|text| lines[usize::from(text.0)].usual()),
        ["Spela", "Quit"]
    );
}

#[test]
fn values_go_by_name_and_braces_in_them_stay() {
    assert_eq!(
        ENGLISH.fill(Text::MoveOf, &[&"{total}", &2]),
        "Move {total} of 2"
    );
    assert_eq!(&*language("ja").date(1_709_164_800), "2024年2月29日");
}

#[test]
fn each_language_counts_in_its_own_way() {
    let lines = |tag| {
        [0, 1, 2].map(|count| {
            language(tag)
                .fill(Text::SomeLines, &[&count])
                .replace('\u{a0}', " ")
        })
    };
    assert_eq!(lines("en"), ["0 lines", "1 line", "2 lines"]);
    assert_eq!(lines("fr"), ["0 ligne", "1 ligne", "2 lignes"]);
}

#[test]
fn numbers_times_and_dates_follow_the_language() {
    let spanish = language("es");
    assert_eq!(&*ENGLISH.number(1_002_030), "1,002,030");
    assert_eq!(&*spanish.number(1_002_030), "1.002.030");
    assert_eq!(&*spanish.ratio(2, 3, 2), "0,67");
    assert_eq!(&*ENGLISH.ratio(0, 0, 1), "0.0");
    assert_eq!(&*ENGLISH.clock(61_059, 2), "1:01.05");
    assert_eq!(&*ENGLISH.clock(3_723_000, 0), "1:02:03");
    assert_eq!(&*ENGLISH.date(1_709_164_800), "29 Feb 2024");
    assert_eq!(&*spanish.date(1_798_761_599), "31 dic 2026");
}

#[test]
fn any_time_has_a_date() {
    assert_eq!(&*ENGLISH.date(i64::MIN), "1 Jan 1970");
    assert_eq!(&*ENGLISH.date(i64::MAX), "31 Dec 9999");
}

#[test]
fn a_tag_finds_its_language() {
    let code = |tag| Language::from_tag(tag).map(Language::code);
    for (tag, wanted) in [
        ("es-MX", "es"),
        ("ES_es.UTF-8", "es"),
        ("pt_br", "pt-BR"),
        ("pt", "pt-BR"),
        ("en-ES", "en"),
    ] {
        assert_eq!(code(tag), Some(wanted), "{tag}");
    }
    assert_eq!(["", "C", "est"].map(code), [None; 3]);
}
