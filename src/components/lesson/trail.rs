//! The ways from a step to the rest of the course.

use yew::prelude::*;

use super::StarRow;
use crate::components::{Beads, CopyButton, CopyEmbed, Fold, Kind, Link};
use crate::hooks::{use_route, use_text};
use crate::model::learn::course::Place;
use crate::model::learn::stars::Stars;
use crate::model::message::{Message, messages};
use crate::model::route::{Route, Section};

fn after(place: Place) -> Route {
    place.next().map_or(Section::Learn.home(), Route::from)
}

#[derive(PartialEq, Properties)]
pub struct TrailProps {
    pub place: Place,
    #[prop_or_default]
    pub stars: Option<Stars>,
    pub can_skip: bool,
}

/// The lesson, and where this step stands in it.
#[component]
pub fn Trail(&TrailProps { place, ref stars, can_skip }: &TrailProps) -> Html {
    let text = use_text();
    html! {
        <div class="trail">
            <Link to={Section::Learn.home()}>{text.of(place.lesson.title())}</Link>
            <Beads step={place.steps_so_far()} steps={place.lesson.path().count()} />
            if let Some(stars) = stars {
                <StarRow results={stars.results.iter().copied().chain(stars.has_missed.then_some(false)).collect::<Vec<_>>()} />
            }
            if can_skip {
                <Link to={after(place)}>{text.get("learn-skip")}</Link>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct OnwardProps {
    pub place: Place,
}

#[component]
pub fn Onward(&OnwardProps { place }: &OnwardProps) -> Html {
    let text = use_text();
    html! {
        <Link to={after(place)} kind={Kind::Primary} class="onward" takes_focus=true>
            {match place.next() {
                Some(next) if next.lesson == place.lesson => text.get("next"),
                Some(_) => text.get("learn-next-lesson"),
                None => text.get("learn-finish"),
            }}
        </Link>
    }
}

messages! {
    enum Said {
        Extra { step: Message } = "learn-extra",
    }
}

#[derive(PartialEq, Properties)]
pub struct MoreProps {
    pub place: Place,
    /// Opens the very problem that is on screen.
    #[prop_or_default]
    pub link: Option<Route>,
}

/// Every step of the lesson, those off the path too.
#[component]
pub fn More(MoreProps { place, link }: &MoreProps) -> Html {
    let (text, navigation) = (use_text(), use_route());
    html! {
        <div class="more">
            <Fold label={text.get("learn-more")}>
                <ol class="step-list">
                    for other in place.lesson.places() {
                        <li aria-current={(other == *place).then_some("step")}>
                            <Link to={Route::from(other)}>
                                {if other.step().is_on_path { text.of(other.title()) } else { text.of(Said::Extra { step: other.title() }) }}
                            </Link>
                        </li>
                    }
                </ol>
                <div class="row">
                    if let Some(link) = link {
                        <CopyButton content={navigation.shared(link)}>{text.get("learn-copy-link")}</CopyButton>
                    }
                    <CopyEmbed route={Route::from(*place)} />
                </div>
            </Fold>
        </div>
    }
}
