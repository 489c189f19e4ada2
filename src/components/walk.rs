use yew::prelude::*;

use super::{BoardLayout, BoardView, Button, ButtonKind, Status, StepDots, WorkingView, flag};
use crate::browser::prefers_reduced_motion;
use crate::hooks::{use_back_closes, use_model, use_text, use_timeout, use_top};
use crate::model::walk::{Walk, WalkAction};

#[derive(PartialEq, Properties)]
pub struct WalkScreenProps {
    /// Where it starts. From then on it keeps its own place.
    pub walk: Walk,
    pub on_close: Callback<()>,
}

/// The walk-through, which takes the place of a page's own screen while it is open. Back closes it.
#[component]
pub fn WalkScreen(props: &WalkScreenProps) -> Html {
    use_back_closes(props.on_close.clone());
    let text = use_text();
    let walk = use_model(|_| Walk { reduces_motion: prefers_reduced_motion(), ..props.walk.clone() });
    use_timeout((walk.step, walk.beat), walk.delay(), walk.on(|()| WalkAction::Tick));
    use_top(Some(()));
    let is_last = walk.step == walk.last_step();
    let (view, is_playing) = (walk.view(), walk.is_playing);
    let actions = html! {
        <>
            <Button repeats=true disabled={walk.step == 0} on_press={walk.on(|()| WalkAction::Back)}>
                {text.get("back")}
            </Button>
            <StepDots step={walk.step} steps={walk.last_step()} />
            <Button class="autoplay" on_press={walk.on(move |()| WalkAction::Play(!is_playing))}>
                {if is_playing { text.get("walk-pause") } else { text.get("walk-autoplay") }}
            </Button>
            <Button kind={ButtonKind::Primary} repeats=true takes_focus=true disabled={is_last}
                on_press={walk.on(|()| WalkAction::Next)}>
                {text.get("next")}
            </Button>
        </>
    };
    let lead = html! {
        <Button kind={ButtonKind::Quiet} class="close" on_press={&props.on_close}>{text.get("walk-close")}</Button>
    };
    html! {
        <BoardLayout class="walk" {lead} speaker={view.speaker} title={text.of(&view.title)} {actions}
            figure={html! { <BoardView layers={view.layers} /> }}>
            <Status>
                <p class="spoken">{text.of(&view.title)}</p>
                if let [(_, only)] = &view.beats[..] {
                    <p>{text.of(only)}</p>
                } else {
                    <div class="beats">
                        for (index, (_, sentence)) in view.beats.iter().enumerate() {
                            <button type="button" aria-pressed={flag(index == walk.beat)}
                                onclick={walk.on(move |_| WalkAction::ShowBeat(index))}>
                                {text.of(sentence)}
                            </button>
                        }
                    </div>
                }
            </Status>
            <WorkingView working={view.working} />
        </BoardLayout>
    }
}
