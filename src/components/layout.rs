//! The two shapes that a page can have.

use yew::html::ChildrenProps;
use yew::prelude::*;

use super::{Character, SaveNotice};
use crate::browser::focus;
use crate::model::store::progress::Progress;
use crate::model::view::feedback::Speaker;

/// The page's heading. Focus rests on it after a change of page.
#[component]
fn Heading(props: &ChildrenProps) -> Html {
    // A prerendered page has no focus to move.
    let tabindex = cfg!(target_arch = "wasm32").then_some("-1");
    html! { <h1 ref={focus::heading()} {tabindex}>{props.children.clone()}</h1> }
}

#[derive(PartialEq, Properties)]
pub struct BoardLayoutProps {
    #[prop_or_default]
    pub class: Classes,
    /// Above the title: tabs, or where this step stands.
    #[prop_or_default]
    pub lead: Html,
    #[prop_or_default]
    pub speaker: Option<Speaker>,
    pub title: Html,
    /// Under the title.
    #[prop_or_default]
    pub intro: Html,
    /// The board, or another figure. It stays in view while the paper scrolls.
    pub figure: Html,
    /// For scripts, where the figure and the paper make up one of the contract's figures.
    #[prop_or_default]
    pub figure_name: Option<AttrValue>,
    /// Buttons, which stay at the foot of the screen.
    #[prop_or_default]
    pub actions: Html,
    /// Stands by the buttons, so that it is in view beside any result.
    #[prop_or(html! { <SaveNotice<Progress> /> })]
    pub notice: Html,
    #[prop_or_default]
    pub children: Html,
}

/// A board on green felt, beside a sheet of paper with the words and the working.
#[component]
pub fn BoardLayout(props: &BoardLayoutProps) -> Html {
    html! {
        <div class={classes!("table", props.class.clone())} data-figure={&props.figure_name}>
            <div class="masthead">
                {props.lead.clone()}
                <div class="says">
                    if let Some(who) = props.speaker {
                        <Character {who} />
                    }
                    <Heading>{props.title.clone()}</Heading>
                </div>
                {props.intro.clone()}
            </div>
            <div class="felt"><div class="stage">{props.figure.clone()}</div></div>
            <div class="paper">{props.children.clone()}</div>
            <div class="foot">
                {props.notice.clone()}
                <div class="actions">{props.actions.clone()}</div>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct DocumentLayoutProps {
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub lead: Html,
    pub title: Html,
    /// Beside the title, such as the page's primary link.
    #[prop_or_default]
    pub action: Html,
    #[prop_or(html! { <SaveNotice<Progress> /> })]
    pub notice: Html,
    pub children: Html,
}

/// A page that is all paper.
#[component]
pub fn DocumentLayout(props: &DocumentLayoutProps) -> Html {
    html! {
        <div class={classes!("document", props.class.clone())}>
            {props.lead.clone()}
            <div class="document-head">
                <Heading>{props.title.clone()}</Heading>
                {props.action.clone()}
            </div>
            {props.notice.clone()}
            {props.children.clone()}
        </div>
    }
}
