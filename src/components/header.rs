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
    let chosen = LANGUAGES.iter().position(|&language| language == in_use).unwrap_or_default();
    html! {
        <header>
            <div class="top">
                <Link class="brand" to={Section::Play.home()}>{text.get("site-name")}</Link>
                <Tabs class="sections" name={text.get("sections")} {tabs} />
                <div class="language" translate="no">
                    <span aria-hidden="true">{in_use.code}</span>
                    // The key builds it afresh, as its choice is put back when the words fail to come.
                    <select key={format!("{}", switch.has_failed)} aria-label={text.get("language")} {onchange}
                        ~selectedIndex={chosen as u32}>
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
