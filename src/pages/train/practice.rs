//! What a run of whole boards has beside its question: the clock, each board's time, and the list of keys.

use yew::prelude::*;

use crate::components::{Button, ButtonKind, Icon, IconShape, Status};
use crate::hooks::{use_keys, use_text};
use crate::model::basics::message::{Decimal, Message, messages};
use crate::model::basics::named::Labelled;
use crate::model::train::session::Lap;

messages! {
    enum LapMessage {
        Lap { role: Message, seconds: Decimal } = "train-lap",
    }
}

#[derive(PartialEq, Properties)]
pub struct ClockProps {
    pub millis: u32,
}

#[component]
pub fn Clock(&ClockProps { millis }: &ClockProps) -> Html {
    let seconds = millis / 1000;
    html! { <b class="train-clock" role="timer" translate="no">{format!("{}:{:02}", seconds / 60, seconds % 60)}</b> }
}

#[derive(PartialEq, Properties)]
pub struct LapsProps {
    pub laps: Vec<Lap>,
}

#[component]
pub fn Laps(LapsProps { laps }: &LapsProps) -> Html {
    let text = use_text();
    let item = |lap: &Lap| {
        let seconds = Decimal(f64::from(lap.millis) / 1000.0, 1);
        html! {
            <li class={if lap.is_right { "right" } else { "wrong" }}>
                <Icon shape={if lap.is_right { IconShape::Tick } else { IconShape::Cross }} />
                <span class="spoken">
                    {if lap.is_right { text.get("train-right") } else { text.get("train-missed") }}
                </span>
                {text.of(LapMessage::Lap { role: lap.role.label(), seconds })}
            </li>
        }
    };
    html! {
        if !laps.is_empty() {
            <ol class="train-laps">{for laps.iter().map(item)}</ol>
        }
    }
}

/// `?` opens and closes it.
#[component]
pub fn KeyList() -> Html {
    let text = use_text();
    let is_open = use_state(|| false);
    let toggle = use_callback(is_open.clone(), |(), is_open| is_open.set(!**is_open));
    let on_key = use_callback(toggle.clone(), |event: KeyboardEvent, toggle| {
        if event.key() == "?" {
            event.prevent_default();
            toggle.emit(());
        }
    });
    use_keys(on_key);
    html! {
        <div class="train-keys">
            <Button kind={ButtonKind::Quiet} class="small" on_press={toggle}>{text.get("train-keys")}</Button>
            <Status>
                if *is_open {
                    <ul>
                        <li>{text.get("train-keys.start")}</li>
                        <li>{text.get("train-keys.square")}</li>
                        <li>{text.get("train-keys.erase")}</li>
                        <li>{text.get("train-keys.hint")}</li>
                    </ul>
                }
            </Status>
        </div>
    }
}
