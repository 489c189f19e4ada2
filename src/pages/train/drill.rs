use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::document;
use yew::prelude::*;

use super::{keypad, record};
use crate::browser::{address, dice, focus, now, storage};
use crate::core::{Size, Square};
use crate::model::old::named::Named;
use crate::model::train::drill::{Drill, Skill};
use crate::model::train::question::{Keys, Question};
use crate::model::train::session::{Input, Phase, Session};
use crate::ui::board::{BoardView, Edges, Handlers, Labels};
use crate::ui::controls::{button, button_if, primary, size_select};
use crate::ui::layout::{all, each, group, nothing, status, tag, when};
use crate::ui::page::{Page, Sender};
use crate::ui::text::{heading, link, note, number, para};

pub struct DrillPage {
    session: Session,
    ticker: Option<Timeout>,
    _listeners: [EventListener; 2],
}

#[derive(Clone)]
pub enum Action {
    Input(Input),
    Resize(Size),
}

impl Page for DrillPage {
    type Link = Drill;
    type Action = Action;

    fn open(drill: &Drill, send: &Sender<Action>) -> Self {
        let session = Session::new(*drill, &storage::progress(), dice(), now() as u32);
        let input = send.nested(Action::Input);
        let keys = keypad::listen(session.question.keys, input.clone());
        let hiding = EventListener::new(&document(), "visibilitychange", move |_| {
            input.emit(Input::Hidden(document().hidden()))
        });
        Self { session, ticker: None, _listeners: [keys, hiding] }
    }

    fn update(&mut self, action: Action, send: &Sender<Action>) -> bool {
        match action {
            Action::Resize(size) => address::push(Drill { size, ..self.session.drill }.fragment()),
            Action::Input(input) => {
                let changes = self.session.apply(input, now() as u32, &storage::progress());
                storage::record(changes);
                // Otherwise Enter, meant for an answer, would press the last button again.
                if matches!(input, Input::StartRun | Input::Practise | Input::Hint) {
                    focus::move_to(".prompt");
                }
                let tick = || send.after(200, Action::Input(Input::Tick));
                self.ticker = (self.session.phase == Phase::Timed).then(tick);
            }
        }
        true
    }

    fn fragment(&self) -> String {
        self.session.drill.fragment()
    }

    fn view(&self, send: &Sender<Action>) -> Html {
        let (session, input) = (&self.session, &send.nested(Action::Input));
        let (drill, question, result) = (session.drill, &session.question, session.result());
        let progress = storage::progress();
        let is_whole = drill.skill.is_whole_board();
        let modes = vec![
            primary(if is_whole { "Time 5 boards" } else { "Time 30 s" }, input.on(Input::StartRun)),
            button_if(session.phase != Phase::Practice, "Practise", input.on(Input::Practise)),
            when(result.is_none(), &|| button("Hint", input.on(Input::Hint))),
        ];
        let sizes = || size_select(drill.size, &|size| send.on(Action::Resize(size)));
        let next = Drill::suggested(&progress, Some(drill))
            .map_or_else(nothing, |next| link("", &next.fragment(), &format!("Next: {}", next.title())));
        // The terms are repeated for screen readers, which hear each new question from here.
        let prompt = match &result {
            Some(result) => vec![para(result), nothing()],
            None => vec![para(&question.prompt), note("spoken", &question.terms.join(", "))],
        };
        let parts = vec![
            group("row title", vec![heading(drill.skill.label()), when(is_whole, &sizes)]),
            html! { <div class="prompt" role="status" tabindex="-1">{all(prompt)}</div> },
            tag("div", "stage", stage(session, input)),
            note("standing", &session.standing()),
            group("actions", modes),
            status("feedback", vec![feedback(session)]),
            record::card(drill, &progress.record(&drill.id())),
            group("footer", vec![para(keypad::advice(question.keys)), next]),
        ];
        group("split drill", parts)
    }
}

fn board(skill: Skill, question: &Question) -> Option<BoardView> {
    Some(BoardView {
        look: (skill != Skill::FindSquare).then(Default::default),
        labels: Labels::None,
        edges: Edges::Numbers,
        key: question.key,
        mask: question.line.map(|line| (line, None)),
        ..BoardView::new(question.board?)
    })
}

fn stage(session: &Session, input: &Sender<Input>) -> Html {
    let question = &session.question;
    if let Phase::Finished { .. } = session.phase {
        let figure = number("score", &session.drill.measure(session.run));
        return group(
            "cover",
            vec![
                figure,
                para(if session.drill.skill.is_whole_board() { "time in seconds" } else { "score" }),
            ],
        );
    }
    let shown = match (board(session.drill.skill, question), question.keys) {
        (Some(mut view), Keys::Place(size)) => {
            view.mask = session.typed.first().map(|&row| (size.line(crate::core::Axis::Row, row), None));
            view.main(Handlers::pressing(input.with(Input::Square)))
        }
        (Some(view), _) => view.main(Handlers::default()),
        (None, keys) => {
            let typed: String = session.typed.iter().map(|&digit| char::from(b'0' + digit)).collect();
            let blanks = "_".repeat(if keys == Keys::SixBits { 6 - typed.len() } else { 1 });
            let terms = each(question.terms.len(), &|index| para(&question.terms[index]));
            group("card terms", vec![terms, number("typed", &(typed + &blanks))])
        }
    };
    group("stack", vec![shown, keypad::keypad(question.keys, input)])
}

/// The hint, or how the last answer went. It stays while the next question is answered.
fn feedback(session: &Session) -> Html {
    match &session.last {
        _ if session.shows_hint => note("hint", &session.question.working),
        None => nothing(),
        Some((last, given)) if *given == last.answer => {
            note("right", &format!("Right: {}.", last.keys.spell(*given)))
        }
        Some((last, given)) => {
            let text = para(&format!("**Missed.** You gave {}. {}", last.keys.spell(*given), last.working));
            let picture = board(session.drill.skill, last).map_or_else(nothing, |view| {
                let dot = matches!(last.keys, Keys::Place(_)).then_some(Square::new(last.answer));
                BoardView { dot, edges: Edges::None, ..view }.picture("The board that was missed")
            });
            group("wrong missed", vec![text, picture])
        }
    }
}
