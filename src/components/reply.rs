//! What the app says back.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Icon, Sign};
use crate::model::voice::{Outcome, Tone};

/// A live region. It must be on the page before the words that a screen reader should announce.
#[component]
pub fn Status(props: &ChildrenProps) -> Html {
    html! { <div class="status" role="status">{props.children.clone()}</div> }
}

#[component]
pub fn Alert(props: &ChildrenProps) -> Html {
    html! { <p class="alert" role="alert">{props.children.clone()}</p> }
}

#[derive(PartialEq, Properties)]
pub struct ReplyProps {
    pub tone: Tone,
    pub children: Html,
}

/// A hint, or whether an answer was right. A sign says which, so that colour need not.
#[component]
pub fn Reply(props: &ReplyProps) -> Html {
    let sign = match props.tone {
        Tone::Hint => None,
        Tone::Right => Some(Sign::Tick),
        Tone::Wrong => Some(Sign::Cross),
    };
    html! {
        <div class={classes!("reply", <&str>::from(props.tone))}>
            if let Some(sign) = sign {
                <Icon {sign} />
            }
            <div>{props.children.clone()}</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    /// Absent when the answer was only shown.
    pub outcome: Option<Outcome>,
    pub children: Html,
}

#[component]
pub fn Verdict(props: &VerdictProps) -> Html {
    html! { <div class="verdict" data-outcome={props.outcome.map(<&str>::from)}>{props.children.clone()}</div> }
}
