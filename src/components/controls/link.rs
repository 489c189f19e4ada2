use yew::prelude::*;

use super::ButtonKind;
use crate::hooks::{use_focus_successor, use_route, use_text};
use crate::model::basics::message::Message;
use crate::model::links::document::Document;
use crate::model::links::route::Route;

#[derive(PartialEq, Properties)]
pub struct LinkProps {
    pub to: Route,
    /// Makes it look like a button.
    #[prop_or_default]
    pub kind: Option<ButtonKind>,
    #[prop_or_default]
    pub class: Classes,
    /// Takes the focus when the focused element goes away.
    #[prop_or_default]
    pub takes_focus: bool,
    /// Called as the link is followed.
    #[prop_or_default]
    pub on_follow: Option<Callback<()>>,
    /// As for a [`Button`](super::Button).
    #[prop_or_default]
    pub follows_answer: bool,
    pub children: Html,
}

#[component]
pub fn Link(props: &LinkProps) -> Html {
    let navigation = use_route();
    let node = use_focus_successor(props.takes_focus);
    html! {
        <a ref={node} href={navigation.href(&props.to)} data-follows-answer={props.follows_answer.then_some("")}
            onclick={props.on_follow.as_ref().map(|on_follow| on_follow.reform(|_| ()))}
            class={classes!(props.kind.map(|kind| vec!["button", kind.into()]), props.class.clone())}>
            {props.children.clone()}
        </a>
    }
}

#[derive(PartialEq, Properties)]
pub struct ArticleLinkProps {
    /// Makes it look like a button.
    #[prop_or_default]
    pub kind: Option<ButtonKind>,
}

/// A crawler follows it to the article's prerendered page. A press opens the article in the app, which is quicker.
#[component]
pub fn ArticleLink(props: &ArticleLinkProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    let open = navigation.go(|()| Document::HowItWorks.into());
    let onclick = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            open.emit(());
        }
    };
    let class = classes!(props.kind.map(|kind| vec!["button", kind.into()]));
    html! { <a href={Document::HowItWorks.file(text.language())} {class} {onclick}>{text.get("article-name")}</a> }
}

#[derive(Clone, PartialEq)]
pub struct Tab {
    pub to: Route,
    pub label: Message,
    pub is_current: bool,
}

#[derive(PartialEq, Properties)]
pub struct TabsProps {
    pub name: AttrValue,
    pub tabs: Vec<Tab>,
    #[prop_or(classes!("tabs"))]
    pub class: Classes,
}

/// Links of which one is the current page.
#[component]
pub fn Tabs(props: &TabsProps) -> Html {
    let text = use_text();
    let navigation = use_route();
    html! {
        <nav class={props.class.clone()} aria-label={&props.name}>
            for tab in &props.tabs {
                <a href={navigation.href(&tab.to)} aria-current={tab.is_current.then_some("page")}>
                    {text.of(&tab.label)}
                </a>
            }
        </nav>
    }
}
