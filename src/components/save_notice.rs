use yew::prelude::*;

use crate::browser::storage::InBrowser;
use crate::hooks::{use_stored, use_text};

/// Says when what the page stores is not being saved, or was found damaged.
#[component]
pub fn SaveNotice<F: InBrowser>() -> Html {
    let text = use_text();
    let stored = use_stored::<F>();
    let has_trouble = stored.trouble.is_some();
    html! {
        <div class={classes!(has_trouble.then_some("notice"))} aria-live="polite"
            role={has_trouble.then_some("status")}>
            {stored.trouble.map(|trouble| Html::from(text.of(trouble.message::<F>())))}
        </div>
    }
}
