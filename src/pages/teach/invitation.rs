//! A link for the class, to scan or to copy.

use qrcode::{Color, EcLevel, QrCode};
use yew::prelude::*;

use crate::browser::address;
use crate::components::{ButtonKind, CopyButton};
use crate::hooks::use_text;
use crate::model::links::local::is_local;
use crate::model::links::route::Route;

/// A scanner needs this many blank modules round the code.
const QUIET_ZONE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct InvitationProps {
    pub to: Route,
    #[prop_or_default]
    pub on_copy: Callback<()>,
}

#[component]
pub fn Invitation(props: &InvitationProps) -> Html {
    let text = use_text();
    let link = AttrValue::from(address::shared(&props.to, text.language(), false));
    html! {
        <div class="invitation">
            <Qr link={&link} />
            <p class="address" data-shared-link="" translate="no">{&link}</p>
            <CopyButton kind={ButtonKind::Primary} content={&link} on_copy={&props.on_copy}>
                {text.get("copy-link")}
            </CopyButton>
            if is_local(&link) {
                <p class="caption">{text.get("link-local")}</p>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct QrProps {
    link: AttrValue,
}

#[component]
fn Qr(props: &QrProps) -> Html {
    let text = use_text();
    // The least correction gives the largest modules, which matters more from the back of a room.
    let Ok(code) = QrCode::with_error_correction_level(props.link.as_bytes(), EcLevel::L) else {
        return html! { <p>{text.get("teach-qr-too-long")}</p> };
    };
    let (width, side) = (code.width(), code.width() + 2 * QUIET_ZONE);
    let dark = code.into_colors().into_iter().enumerate().filter(|&(_, colour)| colour == Color::Dark);
    let modules: Vec<String> =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + QUIET_ZONE, at / width + QUIET_ZONE)).collect();
    html! {
        <svg class="qr" role="img" aria-label={text.get("teach-qr")} viewBox={format!("0 0 {side} {side}")}
            shape-rendering="crispEdges">
            <rect width="100%" height="100%" fill="var(--white)" />
            <path d={modules.concat()} fill="var(--black)" />
        </svg>
    }
}
