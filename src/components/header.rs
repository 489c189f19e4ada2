//! The bar at the top of every page, with the sections' tabs and the choice of language.

use strum::VariantArray;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

use super::{Alert, Link, Tab, Tabs};
use crate::hooks::{use_language_switch, use_text};
use crate::model::basics::language::{LANGUAGES, Language};
use crate::model::basics::named::Labelled;
use crate::model::links::route::Section;

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub current: Section,
}

#[component]
pub fn Header(props: &HeaderProps) -> Html {
    let text = use_text();
    let switch = use_language_switch();
    let tab =
        |&section: &Section| Tab { to: section.home(), label: section.label(), is_current: section == props.current };
    let onchange = switch.choose.reform(|event: Event| {
        Language::from_tag(&event.target_unchecked_into::<HtmlSelectElement>().value()).unwrap_or_default()
    });
    let tabs = Vec::from_iter(Section::VARIANTS.iter().map(tab));
    let in_use = text.language();
    let select = use_node_ref();
    // The choice is put back when its words fail to come.
    use_effect_with((select.clone(), in_use, switch.has_failed), |(select, in_use, _)| {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_value(in_use.code);
        }
    });
    html! {
        <header>
            <div class="top">
                <Link class="brand" to={Section::Play.home()}>{text.get("site-name")}</Link>
                <Tabs class="sections" name={text.get("sections")} {tabs} />
                <div class="language" translate="no">
                    <span aria-hidden="true">{in_use.code}</span>
                    <select ref={select} aria-label={text.get("language")} {onchange}>
                        for &language in LANGUAGES {
                            <option value={language.code} lang={language.code} selected={language == in_use}>
                                {language.own_name}
                            </option>
                        }
                    </select>
                </div>
            </div>
            if switch.has_failed {
                <Alert>{text.get("language-failed")}</Alert>
            }
        </header>
    }
}
