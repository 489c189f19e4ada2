//! Buttons that send something out of the page, and say so if the browser will not let them.

use yew::prelude::*;

use super::{Button, ButtonKind};
use crate::browser::address;
use crate::browser::clipboard::{self, Copied};
use crate::components::{Alert, Status};
use crate::hooks::use_text;
use crate::model::links::local::is_local;
use crate::model::links::route::Route;

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub content: AttrValue,
    #[prop_or_default]
    pub kind: ButtonKind,
    /// Whether it holds a link that opens on this computer alone.
    #[prop_or_default]
    pub is_local: bool,
    #[prop_or_default]
    pub on_copy: Callback<()>,
    pub children: Html,
}

#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let text = use_text();
    let copied = use_state(|| None::<(AttrValue, Copied)>);
    let on_copy = props.on_copy.clone();
    let copy = use_callback((props.content.clone(), copied.setter()), move |(), (content, copied)| {
        on_copy.emit(());
        let (content, copied) = (content.clone(), copied.clone());
        clipboard::copy(content.to_string(), Callback::from(move |result| copied.set(Some((content.clone(), result)))));
    });
    let result = copied.as_ref().filter(|(content, _)| *content == props.content).map(|(_, result)| result);
    html! {
        <div class="copy">
            <Button kind={props.kind} on_press={copy}>{props.children.clone()}</Button>
            <Status>
                if let Some(Copied::Blocked(content)) = result {
                    <p>{text.get("copy-blocked")}</p>
                    <textarea readonly=true aria-label={text.get("copy-text")} rows="3" value={content.clone()} />
                } else if result.is_some() {
                    {text.get("copied")}
                }
                <div>
                    if result.is_some() && props.is_local {
                        {text.get("link-local")}
                    }
                </div>
            </Status>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct EmbedProps {
    pub route: Route,
}

/// Copies an `iframe` that shows a page without the site's navigation.
#[component]
pub fn CopyEmbed(props: &EmbedProps) -> Html {
    let text = use_text();
    let source = address::shared(&props.route, text.language(), true).replace('&', "&amp;");
    let (title, allow) = (text.get("site-name").plain(), "clipboard-write; fullscreen");
    let content =
        format!(r#"<iframe src="{source}" width="640" height="480" title="{title}" allow="{allow}"></iframe>"#);
    html! { <CopyButton {content} is_local={is_local(&source)}>{text.get("copy-embed")}</CopyButton> }
}

#[derive(PartialEq, Properties)]
pub struct CopyLinkProps {
    pub route: Route,
    #[prop_or_default]
    pub kind: ButtonKind,
    pub children: Html,
}

#[component]
pub fn CopyLink(CopyLinkProps { route, kind, children }: &CopyLinkProps) -> Html {
    let text = use_text();
    let content = address::shared(route, text.language(), false);
    let is_local = is_local(&content);
    html! { <CopyButton kind={*kind} {content} {is_local}>{children.clone()}</CopyButton> }
}

#[derive(PartialEq, Properties)]
pub struct PrintProps {
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn PrintButton(props: &PrintProps) -> Html {
    let text = use_text();
    let is_refused = use_state(|| false);
    let print = use_callback(is_refused.setter(), |(), is_refused| is_refused.set(!crate::browser::print()));
    html! {
        <>
            <Button kind={ButtonKind::Primary} disabled={props.disabled} on_press={print}>{text.get("print")}</Button>
            if *is_refused {
                <Alert>{text.get("print-refused")}</Alert>
            }
        </>
    }
}
