//! What the app says back.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Icon, IconShape};
use crate::hooks::{use_in_view, use_text};
use crate::model::view::feedback::{Feedback, Outcome, Tone};

/// A live region. It must be on the page before the words that a screen reader should announce.
#[component]
pub fn Status(props: &ChildrenProps) -> Html {
    html! { <div class="status" role="status">{props.children.clone()}</div> }
}

#[component]
pub fn Alert(props: &ChildrenProps) -> Html {
    let node = use_in_view(Some(()));
    html! { <p ref={node} class="alert" role="alert">{props.children.clone()}</p> }
}

#[derive(PartialEq, Properties)]
pub struct FeedbackProps {
    pub feedback: Option<Feedback>,
    /// Counts the questions, so that the same words for a new one are announced again.
    #[prop_or_default]
    pub question: u32,
}

/// A hint, or whether an answer was right. It is announced, and brought into view. A sign says which it is, so that
/// colour need not.
#[component]
pub fn FeedbackView(FeedbackProps { feedback, question }: &FeedbackProps) -> Html {
    let text = use_text();
    let node = use_in_view(feedback.clone());
    html! {
        <Status>
            if let Some(Feedback { tone, sentences }) = feedback {
                <div key={*question} ref={node} class={classes!("reply", <&str>::from(*tone))}>
                    if *tone != Tone::Hint {
                        <Icon shape={if *tone == Tone::Right { IconShape::Tick } else { IconShape::Cross }} />
                    }
                    <div>{text.all(sentences)}</div>
                </div>
            }
        </Status>
    }
}

#[derive(PartialEq, Properties)]
pub struct VerdictProps {
    /// Absent when the answer was only shown.
    pub outcome: Option<Outcome>,
    pub children: Html,
}

#[component]
pub fn VerdictView(props: &VerdictProps) -> Html {
    html! { <div class="verdict" data-outcome={props.outcome.map(<&str>::from)}>{props.children.clone()}</div> }
}
