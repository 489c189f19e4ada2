use yew::prelude::*;

use crate::browser::dice;
use crate::components::lesson::TargetsView;
use crate::components::{BoardPicture, BoardView, Button, SWITCHES, Status, SwitchPanel, SwitchesBoard, WorkingView};
use crate::hooks::{use_figure, use_text};
use crate::model::how::examples::{HiddenKey, another_game};
use crate::model::how::reader::{BoardReader, ReaderAction};
use crate::model::how::targets::Targets;
use crate::model::view::highlight::HighlightAction;
use crate::model::view::layers::{Edges, Layers};
use crate::model::view::switches::Switches;

#[component]
pub fn TwoViewsFigure() -> Html {
    let text = use_text();
    let (key, on_press) = use_figure(HiddenKey::default, HiddenKey::move_to);
    let [flippers, guessers] = key.two_views();
    html! {
        <div class="figure-parts two-views">
            <div>
                <BoardView layers={flippers} is_main=false {on_press} />
                <p>{text.get("article-flipper-knows")}</p>
            </div>
            <div>
                <BoardPicture layers={Layers { edges: Edges::Blank, ..guessers }} />
                <p>{text.get("article-guesser-sees")}</p>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReaderFigureProps {
    pub start: BoardReader,
    #[prop_or(true)]
    pub has_table: bool,
}

#[component]
pub fn ReaderFigure(&ReaderFigureProps { start, has_table }: &ReaderFigureProps) -> Html {
    let text = use_text();
    let (reader, on_action) = use_figure(|| start, BoardReader::apply);
    let on_highlight = on_action.reform(ReaderAction::Highlight);
    html! {
        <div class={classes!("figure-parts", (reader.board.size().width() == 2).then_some("small"))}>
            <BoardView layers={reader.layers()} is_main=false repeats=true
                on_press={on_action.reform(ReaderAction::Turn)}
                on_lamp={on_highlight.reform(HighlightAction::Hold)} />
            if has_table {
                <div>
                    <WorkingView working={reader.working()} {on_highlight} />
                    <div class="switches-foot"><Status>{reader.count().map(|count| text.of(count))}</Status></div>
                </div>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SwitchesFigureProps {
    pub start: Switches,
}

/// One with a key can be dealt again.
#[component]
pub fn SwitchesFigure(&SwitchesFigureProps { start }: &SwitchesFigureProps) -> Html {
    let text = use_text();
    let (switches, on_change) = use_figure(
        || start,
        |switches, action| match action {
            Some(action) => switches.apply(action),
            None => *switches = another_game(&mut dice()),
        },
    );
    let (on_action, on_deal) = (on_change.reform(Some), on_change.reform(|()| None));
    html! {
        <div class="figure-parts" data-figure={SWITCHES}>
            <SwitchesBoard {switches} is_main=false on_action={&on_action} />
            <SwitchPanel {switches} {on_action}>
                if switches.key.is_some() {
                    <Button on_press={on_deal}>{text.get("article-new-game")}</Button>
                }
            </SwitchPanel>
        </div>
    }
}

#[component]
pub fn NumbersFigure() -> Html {
    let (key, on_press) = use_figure(HiddenKey::default, HiddenKey::move_to);
    let (layers, working) = key.in_numbers();
    html! {
        <div class="figure-parts">
            <BoardView {layers} is_main=false {on_press} />
            <WorkingView {working} />
        </div>
    }
}

#[component]
pub fn TargetsFigure() -> Html {
    let text = use_text();
    let (targets, on_toggle) = use_figure(Targets::default, Targets::toggle);
    html! {
        <div class="targets">
            <TargetsView {targets} {on_toggle} />
            <Status>{text.of(targets.count())}</Status>
        </div>
    }
}
