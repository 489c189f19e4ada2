use yew::prelude::*;

use super::StepProps;
use crate::components::Status;
use crate::hooks::use_text;
use crate::model::basics::message::messages;
use crate::model::learn::stars::Stars;
use crate::model::store::progress::MOST_STARS;

const STAR: &str = "m12 2 3 6.6 7 .8-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.8z";

messages! {
    enum StarsMessage {
        Stars { stars: usize } = "learn-stars",
        Title { number: u8 } = "learn-star-title",
        Earned { stars: u8 } = "learn-earned",
    }
}

#[derive(PartialEq, Properties)]
pub struct StarRowProps {
    /// For each star that is decided, whether it was earned.
    pub results: Vec<bool>,
}

#[component]
pub fn StarRow(StarRowProps { results }: &StarRowProps) -> Html {
    let text = use_text();
    let stars = results.iter().filter(|&&is_earned| is_earned).count();
    html! {
        <span class="stars" role="img" aria-label={text.of(StarsMessage::Stars { stars })}>
            for result in (0..MOST_STARS).map(|star| results.get(usize::from(star))) {
                <svg class={result.map(|&is_earned| if is_earned { "earned" } else { "missed" })} viewBox="0 0 24 24">
                    <path d={STAR} />
                </svg>
            }
        </span>
    }
}

#[derive(PartialEq, Properties)]
pub struct StarTitleProps {
    pub stars: Stars,
    pub number: u8,
    pub is_open: bool,
}

/// Which of the three problems this is, and what it is worth.
#[component]
pub fn StarTitle(&StarTitleProps { ref stars, number, is_open }: &StarTitleProps) -> Html {
    let text = use_text();
    let worth = if stars.has_missed { text.get("learn-star-lost") } else { text.get("learn-star-rule") };
    html! {
        <>
            {text.of(StarsMessage::Title { number })}
            {" "}
            <small class="caption">{is_open.then_some(worth)}</small>
        </>
    }
}

/// The stars that Test yourself has earned, once it is over.
#[component]
pub fn Earned(StepProps { visit, .. }: &StepProps) -> Html {
    let text = use_text();
    let is_over = visit.is_done() && !visit.task.is_in_suspense();
    html! {
        <Status>
            if let (Some(stars), true) = (visit.stars.as_ref().map(Stars::earned), is_over) {
                <p class="earned-stars">
                    <StarRow results={vec![true; stars.into()]} />
                    <strong>{text.of(StarsMessage::Earned { stars })}</strong>
                </p>
            }
        </Status>
    }
}
