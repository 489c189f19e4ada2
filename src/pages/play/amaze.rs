use strum::VariantArray;
use yew::prelude::*;

use super::modes::Modes;
use crate::browser::seed;
use crate::components::{Board, Button, Kind, Select, Status, Table};
use crate::hooks::{use_beats, use_model, use_text};
use crate::model::play::amaze::{Amaze, AmazeAction, Stage};
use crate::model::settings::Look;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub board: Option<crate::core::Board>,
}

#[component]
pub fn AmazePage(props: &Props) -> Html {
    let (text, trick) = (use_text(), use_model(|progress, dice| Amaze::open(props.board, progress, dice)));
    use_beats(trick.reveal().cloned(), trick.on(AmazeAction::Reveal));
    let on = |action| trick.on(move |()| action);
    let (speaker, title, detail) = trick.words();
    let is_revealed = trick.reveal().is_some();
    let actions = match trick.stage {
        Stage::Arranging => html! {
            <>
                <Button key="mix" on_press={trick.on(|()| AmazeAction::Mix(seed()))}>{text.get("amaze-mix")}</Button>
                <Button key="clear" on_press={on(AmazeAction::Clear)}>{text.get("amaze-clear")}</Button>
                <Button key="done" kind={Kind::Primary} on_press={on(AmazeAction::Done)}>{text.get("play-done")}</Button>
            </>
        },
        Stage::Changing { .. } | Stage::Revealed { .. } => html! {
            <>
                <Button key="reveal" kind={if is_revealed { Kind::Plain } else { Kind::Primary }} disabled={is_revealed}
                    on_press={on(AmazeAction::Name)}>
                    {text.get("round-reveal")}
                </Button>
                if is_revealed {
                    <Button kind={Kind::Primary} on_press={on(AmazeAction::Again)}>{text.get("amaze-again")}</Button>
                }
            </>
        },
    };
    html! {
        <Table class="round" lead={html! { <Modes /> }} {speaker} title={text.of(&title)} {actions}
            felt={html! { <Board layers={trick.layers()} on_press={(!is_revealed).then(|| trick.on(AmazeAction::Touch))} /> }}>
            <Status>
                <p class="spoken">{text.of(&title)}</p>
                <p>{text.of(&detail)}</p>
            </Status>
            <p class="soft">{text.get("amaze-about")}</p>
            <div>
                <Select<Look> name={text.get("look")} options={Look::VARIANTS} chosen={trick.look} on_choose={trick.on(AmazeAction::SetLook)} />
            </div>
        </Table>
    }
}
