use strum::VariantArray;

use super::*;
use crate::core::Slip;
use crate::model::links::address::Address;
use crate::model::links::local::is_local;
use crate::model::links::slides::{LessonPart, SlideNumber};
use crate::model::links::topic::Topic;
use crate::model::teach::plan::{SlideNote, step_for_slip, step_for_topic};

#[test]
fn every_slide_opens_its_step_and_has_its_notes() {
    for number in SlideNumber::all() {
        let route = number.route(Some(7));
        assert_eq!(Address::parse(&route.to_string()).route, route);
        let notes = SlideNote::VARIANTS.iter().map(|&note| number.slide().note(note));
        for message in notes.chain([number.slide().title()]) {
            assert_ne!(said(&message), message.id);
        }
    }
    let written = include_str!("../../../../locales/en/teach.ftl").matches("\nteach-notes-").count();
    assert_eq!(written, SlideNumber::LAST.get());
}

#[test]
fn the_parts_fill_forty_minutes() {
    let end = LessonPart::VARIANTS
        .iter()
        .try_fold(0, |now, part| (part.minutes().start == now).then_some(part.minutes().end));
    assert_eq!(end, Some(40));
}

#[test]
fn every_topic_and_slip_has_a_step() {
    let slips = [Slip::Swapped, Slip::Backwards, Slip::Carried, Slip::FlippedKey].map(step_for_slip);
    for place in Topic::VARIANTS.iter().copied().map(step_for_topic).chain(slips) {
        assert_ne!(said(place.title()), place.title().id);
    }
}

#[test]
fn a_missing_slide_is_named() {
    for number in ["0", "19", "x"] {
        let address = Address::parse(&format!("#/teach/present/{number}"));
        assert_eq!((address.route, address.problems.len()), (SlideNumber::FIRST.route(None), 1));
    }
}

#[test]
fn a_link_to_this_computer_is_local() {
    for host in ["localhost:8080", "chess.localhost", "127.0.0.1:80", "[::1]:8080", "[::]", "0.0.0.0:8080"] {
        assert!(is_local(&format!("http://{host}/#/homework")), "{host}");
    }
    assert!(is_local("file:///media/stick/chessboard.html#/homework"));
    for host in ["example.org", "localhost.example.org", "127.example.org", "192.168.1.7:8080", "[2001:db8::1]"] {
        assert!(!is_local(&format!("https://{host}/localhost/#/homework")), "{host}");
    }
}
