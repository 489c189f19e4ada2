use super::*;
use crate::core::{Code, Dice, Slip, Square};
use crate::model::basics::message::Parity;
use crate::model::links::homework::{Assignment, PROBLEMS};
use crate::model::links::topic::Topics;
use crate::model::solution::Deal;
use crate::model::store::homework::StoredHomework;
use crate::model::store::pupil_name::{BadName, PupilName};
use crate::model::teach::homework::{Homework, HomeworkAction, HomeworkQuery, HomeworkStage};
use crate::model::teach::question::{AnswerKind, HomeworkQuestion};
use crate::model::tests::storage::FakeStorage;
use crate::model::tests::tab::TestTab;
use crate::model::view::feedback::Tone;
use crate::model::view::working::{Column, Edit, RowName};

/// A homework that is open in a tab.
pub(super) struct HomeworkTab {
    pub tab: TestTab<StoredHomework>,
    pub page: Homework,
}

impl HomeworkTab {
    pub fn on(device: &FakeStorage, number: u32, assignment: Assignment) -> Self {
        let mut tab = TestTab::on(device, number);
        Self { page: tab.open(|context| Homework::open(assignment.link(), SPELLING, context)), tab }
    }

    fn started(assignment: Assignment, name: &str) -> Self {
        let mut homework = Self::on(&FakeStorage::default(), 1, assignment);
        homework.start(name);
        homework
    }

    pub fn act(&mut self, action: HomeworkAction) {
        self.tab.apply(&mut self.page, action);
    }

    pub fn start(&mut self, name: &str) {
        for action in [HomeworkAction::ChangeName, HomeworkAction::TypeName(name.into()), HomeworkAction::Start] {
            self.act(action);
        }
        if self.page.query.is_some() {
            self.act(HomeworkAction::Reply(true));
        }
    }

    pub fn reload(&mut self) {
        let link = self.page.assignment.link();
        self.page = self.tab.reload(&self.page, |context| Homework::open(link, SPELLING, context));
    }

    pub fn pupil(&self) -> Option<String> {
        match self.page.stage() {
            HomeworkStage::Naming => None,
            HomeworkStage::Solving(name, _) | HomeworkStage::Finished(HandIn { name, .. }) => Some(name.to_string()),
        }
    }

    pub fn known_names(&self) -> Vec<String> {
        self.tab
            .store
            .data
            .on(&self.page.assignment.for_pupils().to_string())
            .map(|work| work.name.to_string())
            .collect()
    }

    pub fn question(&self) -> HomeworkQuestion {
        let HomeworkStage::Solving(_, question) = self.page.stage() else { panic!("no problem is on screen") };
        question
    }

    pub fn given(&self) -> Option<u8> {
        self.question().marked.map(|marked| marked.given)
    }

    pub fn answer(&mut self, given: u8) {
        let question = self.question();
        let write = |bit| {
            let value = Some(Code::new(given).has(bit).into());
            HomeworkAction::Write(Edit { row: RowName::Number, column: Column::Bit(bit), value })
        };
        let actions = match question.answer_kind() {
            AnswerKind::Number => vec![HomeworkAction::Type(given.to_string())],
            AnswerKind::Bits => question.size.bits().map(write).collect(),
            AnswerKind::OddOrEven => vec![HomeworkAction::ChooseParity(Parity::of(given.into()))],
            AnswerKind::Square => vec![HomeworkAction::Pick(Square::new(given))],
        };
        actions.into_iter().chain([HomeworkAction::Check]).for_each(|action| self.act(action));
    }

    pub fn finish(&mut self) -> HandIn {
        for _ in self.question().place..PROBLEMS {
            self.answer(1);
            self.act(HomeworkAction::Next);
        }
        let HomeworkStage::Finished(hand_in) = self.page.stage() else { panic!("the homework is not finished") };
        hand_in
    }
}

fn every_assignment() -> impl Iterator<Item = Assignment> {
    let of_size = |size| {
        (1..32).map(move |bits| Assignment { seed: bits.into(), size, topics: Topics::from_bits(bits).unwrap() })
    };
    [Size::FOUR, Size::EIGHT].into_iter().flat_map(of_size)
}

#[test]
fn bits_typed_for_a_number_are_not_marked() {
    let xor = (0..).map(|seed| Assignment { seed, size: Size::FOUR, topics: Topics::from_bits(0b100).unwrap() });
    let mut started = xor.map(|assignment| HomeworkTab::started(assignment, "Ada"));
    let mut homework = started.find(|homework| homework.question().problem.answer() == 6).unwrap();
    for typed in ["110", "0110", "101"] {
        homework.act(HomeworkAction::Type(typed.into()));
        homework.act(HomeworkAction::Check);
        assert_eq!((homework.given(), &homework.page.complaint), (None, &Some(Message::new("looks-binary"))));
    }
    homework.answer(10);
    assert_eq!(homework.given(), Some(10));
}

#[test]
fn each_pupil_gets_ten_problems_of_their_own_in_which_carrying_shows() {
    for assignment in every_assignment() {
        let problems = |name| assignment.problems(&PupilName::new(name).unwrap());
        assert_eq!(problems("Ada King"), problems("  ada \t KING\u{200e}"));
        assert_ne!(problems("Ada King"), problems("Ada Kong"));
        for marked in hand_in(assignment, "Ada", carrying).marked() {
            let can_carry = matches!(marked.problem, Problem::Xor(..) | Problem::Whole(Deal { key: Some(_), .. }));
            assert_eq!(
                (marked.is_right(), marked.slip() == Some(Slip::Carried)),
                (!can_carry, can_carry),
                "{marked:?}"
            );
        }
    }
}

#[test]
fn first_answers_are_handed_in_whatever_is_pressed_or_reloaded() {
    let mut dice = Dice::new(5);
    for assignment in every_assignment() {
        let (mut homework, mut first) = (HomeworkTab::started(assignment, "Ada"), Vec::new());
        for place in 0..PROBLEMS {
            homework.act(HomeworkAction::Next);
            homework.act(HomeworkAction::Pick(Square::new(200)));
            homework.act(HomeworkAction::Check);
            let asked = homework.question();
            assert!(homework.page.complaint.is_some() && asked.place == place && asked.feedback().is_none());
            assert!(
                asked.layers().is_none_or(|it| it.pointer.is_none() && it.flips.is_empty() && it.pairing.is_none())
            );
            let given = match asked.answer_kind() {
                AnswerKind::OddOrEven => dice.below(2) as u8,
                // 10 and 11 can be taken for bits.
                _ => std::iter::repeat_with(|| dice.square(assignment.size).number()).find(|it| it / 2 != 5).unwrap(),
            };
            homework.answer(given);
            homework.answer(given ^ 1);
            homework.reload();
            let marked = homework.question();
            let feedback = marked.feedback().unwrap();
            assert_eq!(feedback.tone == Tone::Right, marked.problem.answer() == given);
            if marked.answer_kind() != AnswerKind::OddOrEven {
                let total = marked.working().unwrap().rows.last().unwrap().total().unwrap();
                assert_eq!(total, marked.problem.answer());
                assert!(said(&feedback.sentences[1]).contains(&total.to_string()));
            }
            homework.act(HomeworkAction::Next);
            first.push(given);
        }
        homework.reload();
        assert!(matches!(homework.page.stage(), HomeworkStage::Finished(hand_in) if hand_in.answers[..] == first));
    }
}

#[test]
fn a_name_takes_up_its_own_work_however_a_keyboard_spells_it() {
    for (first, again) in [("Ada", " ada"), ("O'Neil", "O’Neil"), ("José", "Jose\u{301}"), ("Jo–Ann", "Jo-\u{ad}Ann")]
    {
        let mut homework = HomeworkTab::started(WEEK, first);
        homework.answer(1);
        homework.start("Bo");
        assert_eq!(homework.given(), None);
        homework.start(again);
        assert_eq!((homework.given(), homework.known_names().len()), (Some(1), 2), "{again}");
    }
}

#[test]
fn a_name_that_shows_nothing_or_is_too_long_is_asked_again() {
    let refused = [
        (" \u{200b} ", BadName::Empty),
        ("\u{3164}\u{2800}\u{ad}\u{2060}\u{fe0f}", BadName::Empty),
        ("\u{200d}", BadName::NoLetter),
        ("?!", BadName::NoLetter),
        (&"a".repeat(61), BadName::TooLong { most: 60 }),
    ];
    for (typed, cause) in refused {
        let homework = HomeworkTab::started(WEEK, typed);
        assert_eq!((homework.pupil(), homework.page.complaint), (None, Some(cause.into())), "{typed:?}");
    }
}

#[test]
fn a_new_tab_asks_who_is_there_and_a_reload_keeps_its_pupil() {
    let device = FakeStorage::default();
    let mut ada = HomeworkTab::on(&device, 1, WEEK);
    ada.start("Ada");
    ada.answer(1);
    let mut other = HomeworkTab::on(&device, 2, WEEK);
    assert_eq!((other.pupil(), other.known_names()), (None, vec!["Ada".into()]));
    other.start("Bo");
    ada.tab.hear_of_change(&mut ada.page);
    ada.reload();
    assert_eq!((ada.pupil(), ada.given()), (Some("Ada".into()), Some(1)));
    ada.act(HomeworkAction::ChangeName);
    ada.reload();
    assert_eq!((ada.pupil(), ada.known_names()), (None, vec!["Bo".into(), "Ada".into()]));
    ada.start("Ada");
    assert_eq!(ada.given(), Some(1));
}

#[test]
fn a_name_that_has_work_here_opens_it_only_for_someone_who_says_that_it_is_theirs() {
    let mut tab = HomeworkTab::on(&FakeStorage::default(), 1, WEEK);
    tab.start("Ada");
    for action in [HomeworkAction::ChangeName, HomeworkAction::TypeName("ada".into()), HomeworkAction::Start] {
        tab.act(action);
    }
    assert_eq!((tab.pupil(), tab.page.query.clone()), (None, PupilName::new("Ada").ok().map(HomeworkQuery::IsThisYou)));
    tab.act(HomeworkAction::Reply(false));
    assert_eq!(tab.pupil(), None);
    assert!(said(tab.page.complaint.clone().unwrap()).contains("a name that differs"));
}

#[test]
fn a_pupil_removes_their_own_work_once_they_have_confirmed_it() {
    let mut tab = HomeworkTab::on(&FakeStorage::default(), 1, WEEK);
    tab.start("Bo");
    tab.start("Ada");
    tab.finish();
    for (is_sure, left) in [(false, vec!["Ada", "Bo"]), (true, vec!["Bo"])] {
        tab.act(HomeworkAction::AskToRemove);
        tab.act(HomeworkAction::Reply(is_sure));
        tab.reload();
        assert_eq!(tab.known_names(), left);
    }
    assert_eq!(tab.pupil(), None);
}
