//! What a timed run says about the record, and what is left of it on coming back.

use super::*;

/// Five boards, of which the first `right` are right.
fn run(player: &mut Player, right: u32) {
    player.act(0, DrillAction::StartRun);
    for board in 0..5 {
        player.answer(1000 * (board + 1), u8::from(board >= right));
        player.give(1000 * (board + 1), [QuizAction::Dismiss]);
    }
}

fn on(device: &FakeStorage, tab: u32) -> Player {
    Player::in_tab(Drill::new(Skill::ReadBoard, None), TestTab::on(device, tab))
}

#[test]
fn a_run_is_compared_with_what_any_tab_has_stored() {
    let device = FakeStorage::default();
    let (mut one, mut other) = (on(&device, 1), on(&device, 2));
    run(&mut one, 4);
    run(&mut other, 2);
    assert_eq!([one.remark(), other.remark()], ["That is your best.", "It is in your record."]);
    run(&mut other, 5);
    one.tab.hear_of_change(&mut one.session);
    assert_eq!([one.remark(), other.remark()], ["It is in your record.", "That is your best."]);
    other.tab.store.record(vec![ProgressChange::Reset]);
    one.tab.hear_of_change(&mut one.session);
    assert_eq!(one.remark(), "");
}

#[test]
fn a_run_that_could_not_be_saved_claims_no_record() {
    let device = FakeStorage::default();
    device.is_full.set(true);
    let mut player = on(&device, 1);
    for right in [5, 2] {
        run(&mut player, right);
        assert_eq!(player.remark(), "It could not be saved.");
    }
}

#[test]
fn a_run_is_there_on_coming_back_but_not_by_a_new_link() {
    let mut player = on(&FakeStorage::default(), 1);
    player.act(0, DrillAction::StartRun);
    player.answer(4000, 0);
    player.answer(9000, 8);
    player.compare(9000, [LineId::from_index(3)].into_iter());
    let (left, drill) = (player.session.clone(), player.session.drill);
    player.session = player.tab.reload(&left, |context| DrillSession::open(drill, 60_000, context));
    assert_eq!((player.session.phase, &player.session.quiz), (DrillPhase::Timed, &left.quiz));
    player.give(61_000, [QuizAction::Dismiss]);
    player.answer(63_000, 0);
    assert_eq!(player.session.run, Run { right: 2, missed: 1, millis: 11_000 });
    assert_eq!(Player::in_tab(drill, player.tab).session.phase, DrillPhase::Practice);
}
