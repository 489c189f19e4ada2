use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::model::basics::named::Labelled;
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::links::topic::Topics;
use crate::model::store::pupil_name::PupilName;
use crate::model::store::result_code::HandIn;
use crate::model::teach::code_scanner::{FoundCode, find};

fn found(text: &str) -> Vec<FoundCode> {
    find(text).map(|(_, found)| found).collect()
}

fn wrapped(text: &str, width: usize, joint: &str) -> String {
    let characters: Vec<char> = text.chars().collect();
    characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(joint)
}

/// Pupils have handed these in. If this fails, mend the code, never the fixture.
#[test]
fn version_1_codes_are_read_and_marked_for_ever() {
    let describe = |found| match found {
        FoundCode::Whole(hand_in) => {
            let pairs = hand_in.marked().into_iter().map(|it| format!(" {}/{}", it.given, it.problem.answer()));
            format!("{}, {}:{}\n", hand_in.name, said(hand_in.assignment.label()), String::from_iter(pairs))
        }
        other => panic!("{other:?}"),
    };
    let codes = include_str!("../../../../tests/fixtures/result-codes/version-1.txt");
    let read: String = found(codes).into_iter().map(describe).collect();
    assert_eq!(read, include_str!("../../../../tests/fixtures/result-codes/version-1-marked.txt"));
}

#[test]
fn a_code_survives_mail_chat_and_spreadsheets() {
    let hand_in = hand_in(WEEK, "Zoë O’Neill", carrying);
    let code = hand_in.to_string();
    let full_width = |symbol| char::from_u32(u32::from(symbol) + 0xfee0).unwrap();
    for text in [
        format!("Dear Miss, which B1 did you mean? My code is {code} thanks\n\nSent from my phone"),
        format!("code:{code}Thanks"),
        format!("[09:14, 3/2/2026] Zoë: *{code}* 👍"),
        format!("\u{feff}Name;Code;Note\r\nZoë;\"{code}\";late\r\n;;\r\n"),
        format!("“{}”.", code.to_lowercase()),
        format!("X-Note: {code}"),
        format!("Subject: =?UTF-8?Q?{}?=", wrapped(&code, 40, "?=\r\n =?UTF-8?Q?")),
        format!("> > {}", wrapped(&code, 17, "\r\n> > ")),
        wrapped(&code, 3, "\n"),
        wrapped(&code, 30, "=\r\n"),
        wrapped(&code, 8, "\u{200b}"),
        wrapped(&code, 20, "\u{ad}"),
        wrapped(&code, 25, "<br>\n&gt; "),
        wrapped(&code, 25, "</div><div>"),
        wrapped(&code, 25, "=20\r\n"),
        code.replace('-', "&#8209;"),
        code.replace('-', " – "),
        code.replace('-', "\u{a0}"),
        code.replace('-', ""),
        code.replace('0', "O").replace('1', "l"),
        code.replace('I', "ı"),
        code.chars().map(full_width).collect(),
    ] {
        assert_eq!(found(&text), [FoundCode::Whole(hand_in.clone())], "{text}");
    }
}

#[test]
fn any_one_symbol_changed_or_lost_is_named_once_and_spares_the_next_code() {
    let (code, next) = (hand_in(WEEK, "Ada", right).to_string(), hand_in(WEEK, "Bo", right));
    for (at, symbol) in code.char_indices().filter(|&(_, symbol)| symbol != '-') {
        let changed = if symbol == 'X' { "Y" } else { "X" };
        for put in [changed, "", "U"] {
            let damaged = format!("{}{put}{}", &code[..at], &code[at + 1..]);
            for text in [damaged.clone(), wrapped(&damaged, 50, "\n> ")] {
                let found = found(&format!("{text}\n{next}"));
                assert!(
                    matches!(&found[..], [FoundCode::Damaged(_), FoundCode::Whole(it)] if *it == next),
                    "{text}: {found:?}"
                );
            }
        }
    }
}

#[test]
fn a_code_that_is_cut_short_says_whose_it_was() {
    let code = hand_in(WEEK, "李小龙", right).to_string();
    assert_eq!(found(&format!("{}…", &code[..36])), [FoundCode::Damaged(PupilName::new("李小龙").ok())]);
    assert_eq!(found(&code[14..]), [FoundCode::Damaged(None)]);
    assert_eq!(found(&code.replace("ICHB1", "ICHB2")), [FoundCode::Newer]);
}

#[test]
fn other_text_is_no_code() {
    let text = "Which B1? three-sixty-eight-seven-forty-words 123e4567-e89b-12d3-a456-426614174000 \
                2026-02-03 https://example.org/#/homework?seed=1&topics=xor";
    assert_eq!(found(text), []);
}

#[test]
fn a_mail_gives_its_quoted_codes_and_nothing_else() {
    let mail = include_str!("../../../../tests/fixtures/result-codes/mail.txt");
    let codes = found(include_str!("../../../../tests/fixtures/result-codes/version-1.txt"));
    for mail in [mail.into(), mail.replace('\n', "\r\n"), mail.replace('\n', "\r"), mail.replace('>', "&gt;")] {
        assert_eq!(find(&mail).collect::<Vec<_>>(), [(8, codes[0].clone()), (10, codes[1].clone())], "{mail}");
    }
}

#[test]
fn a_damaged_code_is_named_whatever_became_of_its_hyphens() {
    let cut = &hand_in(WEEK, "Ada", right).to_string()[..30];
    for text in [cut.replace('-', " "), cut.replace('-', ""), cut.to_lowercase(), format!("Subject: {cut}")] {
        assert_eq!(found(&text), [FoundCode::Damaged(PupilName::new("Ada").ok())], "{text}");
    }
    assert_eq!(found(&cut[..8]), [FoundCode::Damaged(None)]);
}

fn any_hand_in() -> impl Strategy<Value = HandIn> {
    let name = "\\PC{1,60}".prop_filter_map("a name", |typed| PupilName::new(&typed).ok());
    (any::<u32>(), any::<bool>(), 1..32_u8, name, any::<[u8; PROBLEMS]>()).prop_map(
        |(seed, is_small, topics, name, answers)| {
            let size = if is_small { Size::FOUR } else { Size::EIGHT };
            HandIn { assignment: Assignment { seed, size, topics: Topics::from_bits(topics).unwrap() }, name, answers }
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn codes_round_trip_among_any_text(
        one in any_hand_in(),
        two in any_hand_in(),
        around in "\\PC{0,40}",
        width in 1..80_usize,
    ) {
        let quoted = wrapped(&one.to_string().to_lowercase(), width, "\n> ");
        let text = format!("{around}{quoted}{around}{two}{around}");
        prop_assert!(one.marked().iter().all(|marked| marked.slip().is_none() || !marked.is_right()));
        prop_assert_eq!(found(&text), [FoundCode::Whole(one), FoundCode::Whole(two)]);
    }

    #[test]
    fn no_text_upsets_the_reader(text in "(ICHB[0-9]|[0-9A-Z]{5}-|[-\n >0Z]|&gt;|\\PC){0,60}") {
        for (line, found) in find(&text) {
            prop_assert!(line <= text.lines().count() && !matches!(found, FoundCode::Whole(_)));
        }
    }
}
