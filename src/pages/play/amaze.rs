//! The page on which the app performs the party trick.

use strum::VariantArray;
use yew::prelude::*;

use super::toolbar::Toolbar;
use crate::browser::seed;
use crate::components::{BoardLayout, BoardView, Button, ButtonKind, Select, Status};
use crate::hooks::{use_beats, use_model, use_text};
use crate::model::play::amaze::{Amaze, AmazeAction, AmazeStage};
use crate::model::view::settings::Look;

#[derive(PartialEq, Properties)]
pub struct AmazePageProps {
    pub board: Option<crate::core::Board>,
}

#[component]
pub fn AmazePage(props: &AmazePageProps) -> Html {
    let text = use_text();
    let trick = use_model(|context| Amaze::open(props.board, context));
    use_beats(trick.reveal().cloned(), trick.on(AmazeAction::Reveal));
    let on = |action| trick.on(move |()| action);
    let (speaker, title, detail) = trick.words();
    let is_revealed = trick.reveal().is_some();
    let actions = match trick.stage {
        AmazeStage::Arranging => html! {
            <>
                <Button key="mix" on_press={trick.on(|()| AmazeAction::Mix(seed()))}>{text.get("amaze-mix")}</Button>
                <Button key="clear" on_press={on(AmazeAction::Clear)}>{text.get("amaze-clear")}</Button>
                <Button key="done" kind={ButtonKind::Primary} on_press={on(AmazeAction::Done)}>
                    {text.get("play-done")}
                </Button>
            </>
        },
        AmazeStage::Revealed { ref reveal, .. } if !reveal.is_playing() => html! {
            <Button key="again" kind={ButtonKind::Primary} takes_focus=true on_press={on(AmazeAction::Again)}>
                {text.get("amaze-again")}
            </Button>
        },
        AmazeStage::Changing { .. } | AmazeStage::Revealed { .. } => html! {
            <Button key="reveal" kind={ButtonKind::Primary} disabled={is_revealed} on_press={on(AmazeAction::Name)}>
                {text.get("round-reveal")}
            </Button>
        },
    };
    let options = html! {
        <Select<Look> name={text.get("look")} options={Look::VARIANTS} chosen={trick.look}
            on_choose={trick.on(AmazeAction::SetLook)} />
    };
    let on_press = (!is_revealed).then(|| trick.on(AmazeAction::Touch));
    html! {
        <BoardLayout class="round" lead={html! { <Toolbar {options} /> }} {speaker} title={text.of(&title)} {actions}
            figure={html! { <BoardView layers={trick.layers()} {on_press} /> }}>
            <Status>
                <p class="spoken">{text.of(&title)}</p>
                <p>{text.of(&detail)}</p>
            </Status>
            <p class="soft">{text.get("amaze-about")}</p>
        </BoardLayout>
    }
}
