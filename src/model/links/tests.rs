use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::address::Address;
use crate::text::Locale;

fn problems(address: &Address) -> Vec<String> {
    address.problems.iter().map(|problem| Locale::english().of(problem).plain()).collect()
}

#[test]
fn a_bad_part_is_named_and_the_rest_is_kept() {
    for (bad, good, named) in [
        ("#/play/flipper?board=12&key=3", "#/play/flipper?key=3", "“board”"),
        ("#/play/flipper?board=c9f1&key=16", "#/play/flipper?board=c9f1", "“key”"),
        ("#/play/guesser?help=lots", "#/play/guesser", "“help”"),
        ("#/explore?board=2&basis=00ff,0f0f,3333,5555", "#/explore?board=2", "“basis”"),
        ("#/explore/checkerboard?board=2&rule=dominoes", "#/explore/checkerboard?rule=dominoes", "“board”"),
        ("#/print?seed=4294967296&copies=2", "#/print?copies=2", "“seed”"),
        ("#/print?copies=41", "#/print", "1 to 40"),
        ("#/print?topics=xor,art", "#/print", "“art”"),
        ("#/learn/binary/99", "#/learn/binary", "“99”"),
        ("#/learn?embed=perhaps", "#/learn", "“embed”"),
        ("#/learn?lang=tlh", "#/learn", "en, es"),
        ("#/train/juggling", "#/train", "“juggling”"),
        ("#/nowhere", "", "“nowhere”"),
    ] {
        let (address, good) = (Address::parse(bad), Address::parse(good));
        assert_eq!((&address.route, vec![]), (&good.route, good.problems), "{bad}");
        let problems = problems(&address);
        assert!(problems.len() == 1 && problems[0].contains(named), "{bad}: {problems:?}");
    }
}

#[test]
fn a_link_opens_the_same_page_however_it_was_passed_on() {
    let plain = Address::parse("#/play/flipper?board=c9f1&key=3");
    for same in [
        "#/PLAY/Flipper/?Board=C9F1&KEY=3",
        "#%2Fplay%2Fflipper%3Fboard%3Dc9f1%26key%3D3",
        "#/play/flipper?keys=9&key=3&board=c9f1&x",
        "#/play/flipper?board=c9f1&amp;key=3",
        "#/play/flipper?board=c9f1&amp;amp;key=3",
        "#/play/flipper?board=c9f1&#38;key=3",
        "#/play/flipper?board=c9f1&key=3.",
        "#/play/flipper?board=c9f1&key=3).",
        "#/play/flipper?board=c9f1&key=3。",
        "#/play/flipper?key=3&board=c9f1%22",
    ] {
        assert_eq!(Address::parse(same), plain, "{same}");
    }
    assert_eq!(Address::parse("#/learn/binary."), Address::parse("#/learn/binary"));
}

#[test]
fn a_link_is_written_as_it_is_read() {
    for fragment in [
        "#/play/flipper?board=c9f1&key=3&help=guide",
        "#/play/guesser?board=2&help=none&embed=1",
        "#/play/two?board=c9f1&turn=guesser",
        "#/play/trick/magician?board=c9f1",
        "#/play/trick/amaze?board=c9f1",
        "#/learn?embed=1&lang=es",
        "#/learn/flip/full",
        "#/train/find-flip?size=4",
    ] {
        let Address { route, options, problems } = Address::parse(fragment);
        assert_eq!((options.fragment(&route).as_str(), problems), (fragment, vec![]));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_fragment_opens_with_short_messages(
        fragment in "#/(play|explore|learn|print)([/?&=%,]|board=|key=|basis=|f{1,300}|\\PC){0,20}"
    ) {
        prop_assert!(problems(&Address::parse(&fragment)).iter().all(|problem| problem.len() < 300));
    }
}
