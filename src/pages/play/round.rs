//! The board and the coaching of a round, which one player and two players share.

use yew::prelude::*;

use crate::core::Square;
use crate::model::old::lens::LensAction;
use crate::model::old::working::{Entry, Step};
use crate::model::play::{Remark, Round, RoundAction, Verdict};
use crate::model::settings::Reading;
use crate::ui::board::{BoardView, Edge, Edges, Handlers};
use crate::ui::controls::{Button, answer_form};
use crate::ui::layout::{all, each, nothing, outcome, status, tag};
use crate::ui::page::Sender;
use crate::ui::text::{alert, note, para, plain};

pub fn read_lines(round: &Round) -> [Vec<Edge>; 2] {
    let known = round.known_steps();
    let knows =
        |axis, line| (known.contains(&Step::Line(axis, line)), known.contains(&Step::Total(axis, line)));
    Edge::read(&round.working.board, &knows)
}

pub fn board_view(round: &Round) -> BoardView {
    let working = &round.working;
    let asked_line = match round.spotlight() {
        Some(Step::Line(axis, line)) => Some((working.board.size().line(axis, line), None)),
        _ => None,
    };
    BoardView {
        look: Some(working.look),
        edges: if working.reading == Reading::Lines {
            Edges::Lines(read_lines(round))
        } else {
            Edges::Binary
        },
        key: round.key_mark(),
        flips: round.flip_mark().into(),
        dot: round.dot(),
        chosen: round.chosen.into(),
        mask: round.laid_mask().map(|bit| (working.basis.masks().mask(bit), Some(bit))).or(asked_line),
        ..BoardView::new(round.board())
    }
}

pub fn handlers(round: &Round, send: &Sender<RoundAction>) -> Handlers {
    Handlers {
        press: (!round.is_over).then(|| send.with(RoundAction::Choose)),
        place_key: None,
        point: Some(send.with(|square: Option<Square>| RoundAction::Lens(LensAction::Point(square)))),
    }
}

pub fn verdict(verdict: &Verdict) -> Html {
    // The heading shows the headline, but a change of heading is not announced.
    let details = each(verdict.details.len(), &|index| para(&verdict.details[index]));
    outcome(verdict.won, vec![note("spoken", &verdict.headline), details])
}

/// The verdict if there is one, and otherwise advice or the question of Guide me.
pub fn coach(round: &Round, ended: Option<&Verdict>, send: &Sender<RoundAction>) -> Html {
    let asked = round.asked();
    let question = asked.map(|step| round.working.question(step));
    let remark = match &round.remark {
        None => nothing(),
        Some(Remark::Hint(text)) => note("hint", text),
        Some(Remark::Right(text)) => note("right", text),
        Some(Remark::Wrong(text)) => note("wrong", &format!("**Not quite.** {text}")),
        Some(Remark::NotANumber(text)) => alert(Some(text)),
    };
    let is_hint_enough = matches!(round.remark, Some(Remark::Hint(_))) && round.chosen.is_none();
    let said = match (ended, &question) {
        (Some(ended), _) => vec![nothing(), verdict(ended)],
        (None, Some(question)) => vec![remark, note("question", question)],
        (None, None) if is_hint_enough => vec![remark, nothing()],
        (None, None) => vec![remark, para(&round.advice())],
    };
    let choices = |labels: [&str; 2], entries: [&str; 2]| {
        let choice = |index: usize| {
            let button = Button { is_next: index == 0, ..Button::default() };
            button.show(plain(labels[index]), send.on(RoundAction::Enter(entries[index].into())))
        };
        tag("div", "answers", each(2, &choice))
    };
    let entry = match asked.map(Step::entry) {
        None => nothing(),
        Some(Entry::OddOrEven) => choices(["Odd", "Even"], ["1", "0"]),
        Some(Entry::Bit) => choices(["0", "1"], ["0", "1"]),
        Some(Entry::Number) => answer_form(&question.unwrap_or_default(), send.with(RoundAction::Enter)),
    };
    all(vec![status("said", said), entry])
}
