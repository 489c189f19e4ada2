mod walk;

use super::display::{DisplayOptions, QuarterTurn, SandboxTool};
use super::experiment::Experiment;
use super::history::UNDO_STEPS;
use super::position::BasisKind;
use super::sandbox::{Sandbox, SandboxAction};
use super::snapshot::SNAPSHOT;
use crate::core::{Basis, Bit, Dice, Size, Square};
use crate::model::basics::message::Message;
use crate::model::contract::{Model, PageContext};
use crate::model::lab::bases::gallery;
use crate::model::links::address::Address;
use crate::model::links::explore::SandboxReading;
use crate::model::links::explore::{self, ExploreRoute};
use crate::model::links::route::Route;
use crate::model::store::tab::TabMemory;
use crate::model::tests::storage::FakeStorage;
use crate::model::view::feedback::{Feedback, Tone};
use crate::model::view::highlight::HighlightAction;
use crate::model::view::layers::Edges;
use crate::model::view::stroke::Stroke;
use crate::model::view::working::WorkingTable;
use crate::text::Locale;

fn reopen(fragment: &str, snapshot: &str) -> Sandbox {
    let Route::Explore(ExploreRoute::Sandbox(link)) = Address::parse(fragment).route else { panic!("{fragment}") };
    let tab = &TabMemory::new(FakeStorage::holding(SNAPSHOT, snapshot));
    Sandbox::open(
        &link,
        false,
        &mut PageContext { stored: Default::default(), dice: Dice::new(1), tab, is_back_or_reload: false },
    )
}

fn snapshot(sandbox: &Sandbox) -> String {
    sandbox.snapshot().unwrap().text
}

fn open(fragment: &str) -> Sandbox {
    reopen(fragment, "")
}

fn after(mut sandbox: Sandbox, actions: impl IntoIterator<Item = SandboxAction>) -> Sandbox {
    for action in actions {
        sandbox.apply(action);
    }
    sandbox
}

fn press(number: u8) -> SandboxAction {
    SandboxAction::Press(Square::new(number))
}

fn link(sandbox: &Sandbox) -> String {
    sandbox.route().unwrap().to_string()
}

fn said<M: Into<Message>>(messages: impl IntoIterator<Item = M>) -> String {
    Locale::english().all(messages).plain()
}

fn pasted(fragment: &str, text: &str) -> Sandbox {
    after(open(fragment), [SandboxAction::Type(text.into()), SandboxAction::Load])
}

#[test]
fn two_hundred_steps_undo_and_redo() {
    let mut sandbox = open("#/explore");
    let mut boards = Vec::new();
    for _ in 0..250 {
        sandbox.apply(SandboxAction::Random);
        boards.push(sandbox.now().board);
    }
    let sandbox = after(sandbox, vec![SandboxAction::Undo; 300]);
    assert_eq!(sandbox.now().board, boards[249 - UNDO_STEPS]);
    assert_eq!(after(sandbox, vec![SandboxAction::Redo; 300]).now().board, boards[249]);
}

#[test]
fn masks_not_in_use_and_undo_outlast_the_page() {
    let broken = after(open("#/explore?board=c9f1&key=1"), [SandboxAction::UseBasis(BasisKind::Own), press(4)]);
    assert_eq!(said(broken.caption()), "Squares 4 and 5 share the code 5. Each needs its own.");
    let left = after(broken.clone(), [SandboxAction::UseBasis(BasisKind::Spectrum), SandboxAction::Resize(Size::TWO)]);
    for fragment in ["#/explore".into(), link(&left)] {
        let back = reopen(&fragment, &snapshot(&left));
        assert_eq!(back.now(), left.now());
        assert_eq!(after(back.clone(), [SandboxAction::Undo, SandboxAction::Undo]).now(), broken.now());
        let own = after(back, [SandboxAction::Resize(Size::FOUR), SandboxAction::UseBasis(BasisKind::Own)]);
        assert_eq!(own.now().mask_set, broken.now().mask_set);
    }
    let elsewhere = reopen("#/explore?board=2", &snapshot(&broken));
    assert_eq!(link(&elsewhere), "#/explore?board=2");
    assert_eq!(after(elsewhere, [SandboxAction::Undo]).now(), broken.now());
}

#[test]
fn a_damaged_snapshot_is_passed_over() {
    let text = snapshot(&after(open("#/explore?board=c9f1"), [press(0)]));
    for damaged in [text.replace("c9f1", "c"), text.replace("\"place\":1", "\"place\":2"), text[1..].into()] {
        assert_ne!(damaged, text);
        assert_eq!(reopen("#/explore", &damaged).now(), open("#/explore").now());
    }
}

#[test]
fn your_own_masks_outlast_the_gallery_a_pasted_link_and_the_broken_masks() {
    let make_own = [SandboxAction::UseBasis(BasisKind::Own), press(4), press(5)];
    let large = after(open("#/explore?board=e236bc8dce730133"), make_own.clone());
    let small = after(open("#/explore?board=c9f1"), make_own);
    let other = gallery().pop().unwrap().link.to_string();
    for (own, elsewhere) in [
        (&large, reopen(&other, &snapshot(&large))),
        (&large, after(large.clone(), [SandboxAction::Type(other.as_str().into()), SandboxAction::Load])),
        (&small, after(small.clone(), [SandboxAction::Try(Some(Experiment::Mend)), press(11)])),
    ] {
        assert_ne!(elsewhere.now().mask_set.masks, own.now().mask_set.masks);
        let reloaded = reopen(&link(&elsewhere), &snapshot(&elsewhere));
        assert_eq!(after(reloaded, [SandboxAction::UseBasis(BasisKind::Own)]).now().mask_set, own.now().mask_set);
        assert_ne!(after(elsewhere, [SandboxAction::Resize(Size::TWO)]).now().mask_set.kind, BasisKind::Borrowed);
    }
}

#[test]
fn close_and_undo_each_end_an_experiment_and_bring_back_the_board_and_display() {
    let display = DisplayOptions { way: SandboxReading::Lines, destinations: true, ..DisplayOptions::default() };
    // The second is the board that the experiment itself starts from.
    for start in ["#/explore?board=c9f1&key=1", "#/explore?board=1264"] {
        let own = after(open(start), [SandboxAction::Show(display)]);
        let begun = after(own.clone(), [SandboxAction::Try(Some(Experiment::Still)), press(5)]);
        let begun = reopen(&link(&begun), &snapshot(&begun));
        assert_eq!((begun.experiment, begun.display), (Some(Experiment::Still), DisplayOptions::default()));
        for ending in [vec![SandboxAction::Try(None)], vec![SandboxAction::Undo; 2]] {
            let ended = after(begun.clone(), ending);
            assert_eq!((ended.experiment, ended.now(), ended.display), (None, own.now(), display), "{start}");
        }
    }
}

#[test]
fn an_action_meant_for_a_larger_board_changes_nothing() {
    let far = Square::new(200);
    for tool in [SandboxTool::Flip, SandboxTool::Key, SandboxTool::Mask] {
        let before = after(
            open("#/explore?board=c9f1"),
            [SandboxAction::UseBasis(BasisKind::Own), SandboxAction::UseTool(tool)],
        );
        let late = [
            SandboxAction::Press(far),
            SandboxAction::PlaceKey(far),
            SandboxAction::Paint(Stroke::Start(far)),
            SandboxAction::Swap,
        ];
        assert!(after(before.clone(), late) == before);
    }
}

#[test]
fn a_stroke_is_one_undo_and_ends_with_any_other_edit() {
    let reach = |number| SandboxAction::Paint(Stroke::Reach(Square::new(number)));
    let stroke = [SandboxAction::Paint(Stroke::Start(Square::new(0))), reach(1), reach(2), reach(1), reach(3)];
    let painted = after(open("#/explore?board=2000"), stroke);
    assert_eq!(link(&painted), "#/explore?board=f000");
    assert_eq!(link(&after(painted, [SandboxAction::Undo, reach(9)])), "#/explore?board=2000");
}

#[test]
fn a_comparison_is_of_the_masks_as_they_are_and_never_of_a_basis_with_itself() {
    let compare = |kind| SandboxAction::Show(DisplayOptions { rival: Some(kind), ..DisplayOptions::default() });
    let start = after(open("#/explore?board=4"), [SandboxAction::UseBasis(BasisKind::Own), compare(BasisKind::Own)]);
    assert_eq!(start.display.rival, Some(BasisKind::Quadrant));
    let hold = SandboxAction::Highlight(HighlightAction::Hold(Bit::new(1)));
    let edits = [hold, press(0), press(2), SandboxAction::UseBasis(BasisKind::Quadrant), compare(BasisKind::Own)];
    let sandbox = after(start, edits);
    assert!(said(sandbox.comparison()).starts_with("Both point at 1"));
    let edits = [press(0), SandboxAction::UseBasis(BasisKind::Own), SandboxAction::UseTool(SandboxTool::Flip)];
    assert!(said(after(sandbox, edits).comparison()).starts_with("The same coins point at 3 or at 1"));
}

#[test]
fn codes_are_called_codes_and_squares_go_by_their_names() {
    let labels = |sandbox: &Sandbox| said(sandbox.working().rows.into_iter().map(|row| row.label));
    let board = "#/explore?board=e236bc8dce730133&key=1";
    assert_eq!(labels(&open(board)), "Heads Value Key Flip");
    assert_eq!(labels(&open(&format!("{board}&basis=spectrum"))), "Heads Value Key’s code Flip’s code");
    let chess = SandboxAction::Show(DisplayOptions { chess_names: true, ..DisplayOptions::default() });
    let broken = after(open(board), [SandboxAction::UseBasis(BasisKind::Own), chess, press(4)]);
    assert_eq!(labels(&broken), "Heads Value Key’s code");
    assert!(said(broken.caption()).starts_with("Squares e8 and f8 share"));
}

#[test]
fn odd_lines_are_stacked_under_binary_edges() {
    let lines = SandboxAction::Show(DisplayOptions { way: SandboxReading::Lines, ..DisplayOptions::default() });
    let sandbox = after(open("#/explore?board=0000808080000080"), [lines]);
    let totals = |stack: &WorkingTable| stack.rows.iter().map(|row| row.total().unwrap()).collect();
    assert_eq!(sandbox.line_sums().iter().map(totals).collect::<Vec<Vec<u8>>>(), [vec![2, 3, 4, 7, 2], vec![0]]);
    assert_eq!(sandbox.layers().edges, Edges::Binary);
}

#[test]
fn each_experiment_can_be_answered_and_keeps_the_visitors_work() {
    let own = after(open("#/explore?board=c9f1"), [SandboxAction::UseBasis(BasisKind::Own), press(4), press(5)]);
    for (experiment, actions, tone, finding) in [
        (Experiment::Still, vec![press(5)], Tone::Hint, "Square 5 moved the pointer from 11 to 14."),
        (Experiment::Still, vec![press(0)], Tone::Right, "Square 0 is under no mask"),
        (Experiment::Opposite, vec![SandboxAction::Invert], Tone::Right, "It stays on 13. Each mask covers 8"),
        (
            Experiment::Turning,
            vec![SandboxAction::Turn(QuarterTurn::Right)],
            Tone::Hint,
            "The pointer turns with the coins.",
        ),
        (Experiment::Three, vec![press(1), press(2), press(4)], Tone::Hint, "These give 1 XOR 2 XOR 4 = 7."),
        (Experiment::Three, vec![press(1), press(2), press(3)], Tone::Right, "Yes: 1 XOR 2 XOR 3 = 0."),
        (Experiment::Mend, vec![press(11)], Tone::Right, "Every square has its own code"),
    ] {
        let begun = after(own.clone(), [SandboxAction::Try(Some(experiment))]);
        assert_eq!(begun.finding(), None);
        assert!(!begun.experiments().contains(&experiment));
        assert_eq!(after(begun.clone(), [SandboxAction::Undo]).now(), own.now());
        let done = after(begun, actions);
        let Feedback { tone: found_tone, sentences: found } = done.finding().unwrap();
        assert!(found_tone == tone && said(&found).starts_with(finding), "{}", said(&found));
        let closed = [
            SandboxAction::Try(None),
            SandboxAction::UseBasis(BasisKind::Quadrant),
            SandboxAction::UseBasis(BasisKind::Own),
        ];
        assert_eq!(after(done, closed).now().mask_set, own.now().mask_set, "{experiment:?}");
    }
}

#[test]
fn the_idle_flip_is_explained_in_the_way_that_the_board_is_read() {
    let lines = SandboxAction::Show(DisplayOptions { way: SandboxReading::Lines, ..DisplayOptions::default() });
    let found = after(open("#/explore"), [SandboxAction::Try(Some(Experiment::Still)), lines, press(0)]);
    assert!(said(found.finding().unwrap().sentences).starts_with("Square 0 is in row 0 and column 0"));
}

#[test]
fn a_laid_mask_takes_the_place_of_the_quadrants_and_of_their_caption() {
    let way = SandboxAction::Show(DisplayOptions { way: SandboxReading::Quadrants, ..DisplayOptions::default() });
    let narrowed = after(open("#/explore?board=c9f1"), [way]);
    assert_eq!(narrowed.layers().drawn().out.len(), 12);
    let masked = after(narrowed, [SandboxAction::Highlight(HighlightAction::Hold(Bit::new(0)))]);
    let drawn = masked.layers().drawn();
    assert_eq!((drawn.out.len(), drawn.masks.len()), (0, 1));
    assert!(said(masked.caption()).starts_with("Mask 1 covers 5 heads"));
}

#[test]
fn pasted_text_says_what_was_understood_until_the_board_changes() {
    let sandbox = pasted("#/explore", "Quiz night\nx,,,\n,,,\n,,,\n,,,x\nKey: 3");
    assert_eq!(
        said(sandbox.understood().unwrap().sentences),
        "Loaded: 4×4, with 2 heads. “x” was taken as heads. The key is on 3. Blank cells were taken as tails. \
         On line 1, “Quiz night” was left out."
    );
    let swapped = after(sandbox, [SandboxAction::Swap]);
    assert!(
        said(swapped.understood().unwrap().sentences)
            .contains("14 heads. “x” was taken as tails. The key is on 3. Blank cells were taken as heads.")
    );
    assert_eq!(after(swapped, [SandboxAction::Undo]).understood(), None);
}

#[test]
fn bad_text_changes_nothing_and_links_load() {
    let start = "#/explore?board=c9f1&key=1";
    for (text, cause) in [
        ("title\nhttps://example.org/#/explore?board=xyz", "line 2"),
        ("https://example.org/#/learn?seed=1", "holds no board"),
        ("HHH\nTTT\nHTH", "9 squares is not a power of two"),
    ] {
        let sandbox = pasted(start, text);
        assert!(said(sandbox.loaded.clone().unwrap().err()).contains(cause), "{text}");
        assert_eq!(link(&sandbox), start);
    }
    let unfinished = "#/explore?board=0800&basis=00ff,0f0f,3333,5d55";
    for (text, loaded) in [
        ("see (https://example.org/x/#/play/flipper?board=2&amp;key=3).", "#/explore?board=2&key=3"),
        ("#/explore/checkerboard?board=8001&key=2", "#/explore?board=8001&key=2"),
        (unfinished, unfinished),
    ] {
        assert_eq!(link(&pasted(start, text)), loaded);
    }
}

#[test]
fn links_name_the_known_bases_and_rounds_keep_the_board() {
    let (board, size) = ("c9f1".parse().unwrap(), Size::FOUR);
    let of = |basis: Basis| explore::sandbox(board, None, Some(basis.masks())).to_string();
    assert_eq!(of(Basis::quadrant(size)), "#/explore?board=c9f1");
    assert_eq!(of(Basis::spectrum(size)), "#/explore?board=c9f1&basis=spectrum");
    assert_eq!(open("#/explore?board=c9f1&key=3").round().to_string(), "#/play/flipper?board=c9f1&key=3");
    assert_eq!(open("#/explore?board=c9f1").round().to_string(), "#/play/guesser?board=c9f1");
}

#[test]
fn an_experiment_leaves_nothing_in_your_own_history_and_gives_way_to_a_choice_of_basis() {
    let own = after(open("#/explore?board=c9f1"), [press(0)]);
    let trying = after(own.clone(), [SandboxAction::Try(Some(Experiment::Still)), press(3)]);
    assert_eq!(link(&after(trying.clone(), [SandboxAction::Try(None), SandboxAction::Undo])), "#/explore?board=c9f1");
    let chosen = after(trying, [SandboxAction::UseBasis(BasisKind::Spectrum)]);
    assert_eq!((chosen.experiment, chosen.now().board), (None, own.now().board));
}

#[test]
fn a_gallery_basis_has_its_name_and_undo_finds_the_display_as_it_was() {
    let display = DisplayOptions { way: SandboxReading::Lines, destinations: true, ..DisplayOptions::default() };
    let mut sandbox = after(open("#/explore?board=c9f1"), [SandboxAction::Show(display)]);
    for (place, name) in [(2, "Tartan"), (4, "Spiral")] {
        sandbox = reopen(&gallery()[place].link.to_string(), &snapshot(&sandbox));
        assert_eq!(said(sandbox.settings().basis_name), name);
    }
    let back = after(sandbox, [SandboxAction::Undo, SandboxAction::Undo]);
    assert_eq!((back.display, link(&back)), (display, "#/explore?board=c9f1&reading=lines".into()));
}

#[test]
fn a_link_keeps_the_reading_and_the_key_can_be_taken_off() {
    let sandbox = open("#/explore?board=c9f1&key=3&reading=quadrants");
    let keyless = after(sandbox, [SandboxAction::PlaceKey(Square::new(3))]);
    assert_eq!(link(&keyless), "#/explore?board=c9f1&reading=quadrants");
}
