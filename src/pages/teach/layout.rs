use strum::VariantArray;
use yew::prelude::*;

use crate::components::{DocumentLayout, Tab, Tabs};
use crate::hooks::use_text;
use crate::model::basics::named::Labelled;
use crate::model::links::teach::TeachTab;

#[derive(PartialEq, Properties)]
pub struct TeachLayoutProps {
    pub tab: TeachTab,
    pub title: Html,
    #[prop_or_default]
    pub action: Html,
    pub children: Html,
}

/// One of the teacher's pages, under the tabs that lead to the others.
#[component]
pub fn TeachLayout(props: &TeachLayoutProps) -> Html {
    let text = use_text();
    let tab = |&tab: &TeachTab| Tab { to: tab.route(), label: tab.label(), is_current: tab == props.tab };
    let tabs: Vec<Tab> = TeachTab::VARIANTS.iter().map(tab).collect();
    html! {
        <DocumentLayout class={classes!("teacher-page", (props.tab == TeachTab::Print).then_some("printing"))}
            lead={html! { <Tabs name={text.get("teach-tabs")} {tabs} /> }} title={props.title.clone()}
            action={props.action.clone()} notice={Html::default()}>
            {props.children.clone()}
        </DocumentLayout>
    }
}
