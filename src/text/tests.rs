//! Holds the Fluent files to the source. Lessons and slide notes build their ids, and have tests of their own.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse;
use regex::Regex;

use super::{Locale, Phrase, Span, built_in};
use crate::core::{Bit, Code, Square, SquareSet};
use crate::model::basics::language::{LANGUAGES, Language};
use crate::model::basics::message::{BareValue, BitSum, Decimal, Verbatim};
use crate::model::links::address::Address;

/// The variables of each message, by `id` or `id.attribute`.
type Catalogue = BTreeMap<String, BTreeSet<String>>;

/// The text of each file with that extension in a folder of the project, and in those within it.
fn files(folder: impl AsRef<Path>, extension: &str) -> Vec<String> {
    let paths = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let read = |path: &Path| match path.extension().unwrap_or_default() {
        _ if path.is_dir() => files(path, extension),
        found if found == extension && !path.ends_with("tests.rs") => {
            vec![fs::read_to_string(path).unwrap()]
        }
        _ => Vec::new(),
    };
    paths.flat_map(|entry| read(&entry.unwrap().path())).collect()
}

fn captured(pattern: &Regex, text: &str) -> BTreeSet<String> {
    pattern.captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn written_in(language: &str) -> Catalogue {
    let variable = Regex::new(r#"VariableReference \{ id: Identifier \{ name: "(\w+)""#).unwrap();
    let mut catalogue = Catalogue::new();
    for source in files(format!("locales/{language}"), "ftl") {
        for entry in parse(source.as_str()).map_err(|(_, errors)| errors).unwrap().body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let attributes = message.attributes.into_iter().map(|it| (format!("{id}.{}", it.id.name), it.value));
            for (id, pattern) in message.value.map(|value| (id.to_owned(), value)).into_iter().chain(attributes) {
                let variables = captured(&variable, &format!("{pattern:?}"));
                assert!(catalogue.insert(id.clone(), variables).is_none(), "{id} is written twice in {language}");
            }
        }
    }
    catalogue
}

fn used_in_source() -> Catalogue {
    let bare = r#"(?:(?:text|self|locale)\s*\.get\(|Message::new\(|message = )"([\w.-]+)"[)\]]"#;
    let [bare, block, variant, field] =
        [bare, r"(?ms)^messages! \{$.*?^\}$", r#"\w+\s*(\{[^{}]*\})?\s*= "([\w.-]+)""#, r"(\w+): "]
            .map(|pattern| Regex::new(pattern).unwrap());
    let mut used = Catalogue::new();
    for source in files("src", "rs") {
        for id in captured(&bare, &source) {
            used.entry(id).or_default();
        }
        for found in block.find_iter(&source).flat_map(|block| variant.captures_iter(block.as_str())) {
            used.insert(found[2].into(), captured(&field, found.get(1).map_or("", |fields| fields.as_str())));
        }
    }
    // The loader speaks before there is any Rust to do it.
    let loader = [files("web", "js"), files("xtask/src", "rs")].concat().concat();
    used.extend(captured(&Regex::new(r"(boot-[a-z-]*[a-z])").unwrap(), &loader).into_iter().map(|id| (id, [].into())));
    used
}

fn differences(one: &Catalogue, other: &Catalogue) -> Vec<String> {
    let ids: BTreeSet<&String> = one.keys().chain(other.keys()).collect();
    let differing = ids.into_iter().filter(|&id| one.get(id) != other.get(id));
    differing.map(|id| format!("{id}: {:?} against {:?}", one.get(id), other.get(id))).collect()
}

#[test]
fn no_message_or_variable_is_missing_or_unused() {
    let mut written = written_in("en");
    // These ids are put together from names. The tests of their models say each of them.
    let composed = Regex::new(r"^(lesson-|teach-notes-|(plan|reason)-[\w-]+\.)").unwrap();
    written.retain(|id, _| !composed.is_match(id));
    let differences = differences(&written, &used_in_source());
    assert!(differences.is_empty(), "Fluent against source:\n{}", differences.join("\n"));
}

#[test]
fn each_language_has_a_folder_with_the_messages_and_variables_of_english() {
    let folders = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales")).unwrap();
    assert_eq!(folders.filter(|entry| entry.as_ref().unwrap().path().is_dir()).count(), LANGUAGES.len());
    let english = written_in("en");
    for Language { code, .. } in LANGUAGES {
        let differences = differences(&written_in(code), &english);
        assert!(differences.is_empty(), "{code} against English:\n{}", differences.join("\n"));
    }
}

#[test]
fn every_file_is_built_in() {
    for &language in LANGUAGES {
        for file in files(format!("locales/{}", language.code), "ftl") {
            assert!(built_in::words(language).contains(&file), "built_in.rs lacks: {}", file.lines().next().unwrap());
        }
    }
}

impl Locale {
    pub fn english() -> Self {
        thread_local!(static ENGLISH: Locale = Locale::built_in(Language::default()));
        ENGLISH.with(Self::clone)
    }
}

#[test]
fn numbers_are_written_as_spanish_writes_them() {
    let spanish = Locale::new(Language::from_tag("es").unwrap(), files("locales/es", "ftl").join("\n"));
    assert_eq!(spanish.of(BareValue::of(Decimal(1_048_576.25, 2))).plain(), "1\u{202f}048\u{202f}576,25");
    assert_eq!(spanish.of(BareValue::of(vec![1_u8, 2, 3])).plain(), "1, 2 y 3");
}

#[test]
fn every_link_in_a_message_opens_its_page() {
    let links = captured(&Regex::new(r"\]\((#[^)]*)\)").unwrap(), &files("locales", "ftl").concat());
    assert!(!links.is_empty());
    for link in links {
        assert_eq!(Address::parse(&link).problems, [], "{link}");
    }
}

#[test]
fn values_are_written_as_english_writes_them() {
    let squares = |numbers: &[u8]| numbers.iter().copied().map(Square::new).collect::<SquareSet>();
    for (message, written) in [
        (BareValue::of(1_048_576_u32), "1,048,576"),
        (BareValue::of(Decimal(2.4461, 3)), "2.446"),
        (BareValue::of(Decimal(1000.0, 1)), "1,000.0"),
        (BareValue::of(squares(&[])), "none"),
        (BareValue::of(squares(&[1, 2, 3])), "1, 2 and 3"),
        (BareValue::of(BitSum(Code::new(37))), "32 + 4 + 1 = 37"),
        (BareValue::of(BitSum(Code::new(4))), "4"),
    ] {
        assert_eq!(Locale::english().of(message).plain(), written);
    }
}

#[test]
fn what_a_visitor_typed_is_never_markup() {
    let typed = r"**a** [b](#/c) <16> `01` \";
    let locale = Locale::new(Language::default(), "as-given = **{ $text }** <8>".into());
    let spans = locale.of(BareValue::of(Verbatim(typed.into()))).spans();
    let [Span::Strong(bold), _, bit] = &spans[..] else { panic!("{spans:?}") };
    assert_eq!(Phrase::plain(bold), typed);
    assert_eq!((bold.spans(), bit), (vec![Span::Words(typed.into())], &Span::Bit(Bit::new(3))));
}
