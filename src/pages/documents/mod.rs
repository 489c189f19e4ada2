//! The pages that are read from top to bottom. The release also prerenders them, so nothing here reads the browser
//! until it is pressed.

mod article;
mod article_figures;
mod what_if;

use yew::prelude::*;

use self::article::ArticlePage;
use self::what_if::WhatIfPage;
use crate::model::links::document::Document;
use crate::text::Phrase;

#[derive(PartialEq, Properties)]
pub struct DocumentPageProps {
    pub document: Document,
}

#[component]
pub fn DocumentPage(props: &DocumentPageProps) -> Html {
    match props.document {
        Document::HowItWorks => html! { <ArticlePage /> },
        Document::WhatIf => html! { <WhatIfPage /> },
    }
}

#[derive(PartialEq, Properties)]
struct ArticleFigureProps {
    caption: Phrase,
    children: Html,
}

#[component]
fn ArticleFigure(ArticleFigureProps { caption, children }: &ArticleFigureProps) -> Html {
    html! { <figure><figcaption class="needs-script">{caption.clone()}</figcaption>{children.clone()}</figure> }
}
