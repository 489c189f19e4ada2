use strum::VariantArray;
use yew::prelude::*;

use crate::components::{Document, Tab, Tabs};
use crate::hooks::use_text;
use crate::model::named::Labelled;
use crate::model::teach::route::Desk;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub desk: Desk,
    pub title: Html,
    #[prop_or_default]
    pub action: Html,
    pub children: Html,
}

/// One of the teacher's pages, under the tabs that lead to the others.
#[component]
pub fn DeskPage(props: &Props) -> Html {
    let text = use_text();
    let tab = |&desk: &Desk| Tab { to: desk.route(), label: desk.label(), is_current: desk == props.desk };
    let tabs: Vec<Tab> = Desk::VARIANTS.iter().map(tab).collect();
    html! {
        <Document class={classes!("desk", (props.desk == Desk::Print).then_some("printing"))} lead={html! { <Tabs name={text.get("teach-desks")} {tabs} /> }}
            title={props.title.clone()} action={props.action.clone()}>
            {props.children.clone()}
        </Document>
    }
}
