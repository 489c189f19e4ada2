//! Navigation, and from a route to its page.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use web_sys::Element;
use yew::prelude::*;

use crate::browser::{self, address, first_frame, focus, storage};
use crate::model::explore::route::ExploreRoute;
use crate::model::lab::route::LabRoute;
use crate::model::learn::route::LearnRoute;
use crate::model::play::route::PlayRoute;
use crate::model::route::Route;
use crate::model::teach::route::TeachRoute;
use crate::model::train::route::TrainRoute;

use crate::pages::explore::ExplorePage;
use crate::pages::lab::LabPage;
use crate::pages::learn::{IndexPage, LessonPage};
use crate::pages::play::{AmazePage, DuelPage, SoloPage};
use crate::pages::print::PrintPage;
use crate::pages::train::{DrillPage, TrainPage};
use crate::ui::controls::{button, tabs};
use crate::ui::layout::{all, each, group, nothing, status, tag, when};
use crate::ui::page::host;
use crate::ui::text::{alert, link, note};

const NAME: &str = "Impossible Chessboard";
const SECTIONS: [(&str, &str); 5] = [
    ("#/play", "Play"),
    ("#/learn", "Learn"),
    ("#/explore", "Explore"),
    ("#/train", "Train"),
    ("#/print", "Print"),
];

/// Starts the app inside an element, replacing what it held.
#[doc(hidden)]
pub fn mount(root: Element) -> impl FnOnce() {
    browser::report_panics();
    let app = yew::Renderer::<App>::with_root(root).render();
    move || app.destroy()
}

struct App {
    route: Route,
    problems: Vec<String>,
    visit: u32,
    _listeners: Vec<EventListener>,
}

enum Message {
    Visit(String),
    Dismiss,
    Painted,
    ProgressChanged,
}

impl App {
    /// The page, and its place in [`SECTIONS`].
    fn page(&self) -> (usize, Html) {
        match self.route.clone() {
            Route::Play(PlayRoute::Round(link)) => (0, host::<SoloPage>(link, self.visit)),
            Route::Play(PlayRoute::Duel(link)) => (0, host::<DuelPage>(link, self.visit)),
            Route::Explore(ExploreRoute::Sandbox(link)) => (2, host::<ExplorePage>(link, self.visit)),
            Route::Lab(LabRoute::Checkerboard(link)) => (2, host::<LabPage>(link, self.visit)),
            Route::Learn(LearnRoute::Index) => (1, host::<IndexPage>(false, self.visit)),
            Route::Learn(LearnRoute::Teachers) => (1, host::<IndexPage>(true, self.visit)),
            Route::Learn(LearnRoute::Lesson(place)) => (1, host::<LessonPage>(place, self.visit)),
            Route::Train(TrainRoute::Index) => (3, host::<TrainPage>((), self.visit)),
            Route::Train(TrainRoute::Drill(drill)) => (3, host::<DrillPage>(drill, self.visit)),
            Route::Teach(TeachRoute::Print(order)) => (4, host::<PrintPage>(order, self.visit)),
            Route::Play(PlayRoute::Amaze(link)) => (0, host::<AmazePage>(link, self.visit)),
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let mut listeners =
            vec![focus::watch(), storage::watch(context.link().callback(|()| Message::ProgressChanged))];
        listeners.extend(address::watch(context.link().callback(Message::Visit)));
        let fragment = address::initial();
        // A link is drawn whole, since it may have been shared for what its working shows.
        if fragment.is_empty() {
            first_frame::wait(context.link().callback(|()| Message::Painted));
        }
        let (route, problems) = Route::parse(&fragment);
        Self { route, problems, visit: 0, _listeners: listeners }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Visit(fragment) => {
                let (route, problems) = Route::parse(&fragment);
                focus::expect_new_page();
                if !matches!((&self.route, &route), (Route::Play(_), Route::Play(_))) || !problems.is_empty()
                {
                    window().scroll_to_with_x_and_y(0.0, 0.0);
                }
                (self.route, self.problems, self.visit) = (route, problems, self.visit + 1);
            }
            Message::Dismiss => self.problems.clear(),
            Message::Painted => address::flush(),
            Message::ProgressChanged => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (section, page) = self.page();
        document().set_title(&format!("{} · {NAME}", SECTIONS[section].1));
        let problems = || {
            let messages = each(self.problems.len(), &|index| alert(Some(&self.problems[index])));
            group(
                "link-problems",
                vec![
                    tag("div", "", messages),
                    button("Dismiss", context.link().callback(|()| Message::Dismiss)),
                ],
            )
        };
        let notice = storage::trouble()
            .map_or_else(nothing, |trouble| status("notice", vec![note("", trouble.notice())]));
        all(vec![
            tag(
                "header",
                "top",
                all(vec![link("brand", "#/play", NAME), tabs("sections", "Pages", &SECTIONS, section)]),
            ),
            tag("main", "", all(vec![when(!self.problems.is_empty(), &problems), page, notice])),
        ])
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        focus::rescue();
    }
}
