use yew::prelude::*;

use crate::components::{DocumentLayout, TeachTabs};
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
    html! {
        <DocumentLayout class={classes!("teacher-page", (props.tab == TeachTab::Print).then_some("printing"))}
            lead={html! { <TeachTabs current={props.tab} /> }} title={props.title.clone()}
            action={props.action.clone()} notice={Html::default()}>
            {props.children.clone()}
        </DocumentLayout>
    }
}
