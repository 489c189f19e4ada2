//! How it works, with a figure to touch in each section.

use yew::prelude::*;

use super::ArticleFigure;
use super::article_figures::{NumbersFigure, ReaderFigure, SwitchesFigure, TargetsFigure, TwoViewsFigure};
use crate::components::DocumentLayout;
use crate::hooks::use_text;
use crate::model::how::examples;

#[component]
pub fn ArticlePage() -> Html {
    let text = use_text();
    let title = text.get("article-title");
    html! {
        <DocumentLayout class="article" {title} notice={html! {}}>
            <p>{text.get("article-puzzle")}</p>
            <p>{text.get("article-puzzle.spell")}</p>
            <ArticleFigure caption={text.get("article-puzzle.figure")}><TwoViewsFigure /></ArticleFigure>

            <h2 id="two">{text.get("article-two")}</h2>
            <p>{text.get("article-two.plan")}</p>
            <p>{text.get("article-two.flip")}</p>
            <ArticleFigure caption={text.get("article-two.figure")}>
                <ReaderFigure start={examples::two_squares()} has_table=false />
            </ArticleFigure>

            <h2 id="four">{text.get("article-four")}</h2>
            <p>{text.get("article-four.masks")}</p>
            <p>{text.get("article-four.coins")}</p>
            <ArticleFigure caption={text.get("article-four.figure")}>
                <ReaderFigure start={examples::four_squares()} has_table=false />
            </ArticleFigure>

            <h2 id="six">{text.get("article-six")}</h2>
            <p>{text.get("article-six.halves")}</p>
            <p>{text.get("article-six.guesser")}</p>
            <ArticleFigure caption={text.get("article-six.figure")}>
                <ReaderFigure start={examples::six_stripes()} />
            </ArticleFigure>

            <h2 id="switches">{text.get("article-switches")}</h2>
            <p>{text.get("article-switches.need")}</p>
            <p>{text.get("article-switches.halves")}</p>
            <p class="point">{text.get("article-switches.trick")}</p>
            <ArticleFigure caption={text.get("article-switches.figure")}>
                <SwitchesFigure start={examples::switches()} />
            </ArticleFigure>

            <h2 id="game">{text.get("article-game")}</h2>
            <p>{text.get("article-game.rows")}</p>
            <ArticleFigure caption={text.get("article-game.figure")}>
                <SwitchesFigure start={examples::whole_game()} />
            </ArticleFigure>

            <h2 id="names">{text.get("article-names")}</h2>
            <p>{text.get("article-names.binary")}</p>
            <p>{text.get("article-names.xor")}</p>
            <ArticleFigure caption={text.get("article-names.figure")}><NumbersFigure /></ArticleFigure>

            <h2 id="method">{text.get("article-method")}</h2>
            <ol class="point">
                <li>{text.get("article-method.read")}</li>
                <li>{text.get("article-method.flip")}</li>
                <li>{text.get("article-method.guess")}</li>
            </ol>

            <h2 id="sizes">{text.get("article-sizes")}</h2>
            <p>{text.get("article-sizes.three")}</p>
            <p>{text.get("article-sizes.groups")}</p>
            <ArticleFigure caption={text.get("article-sizes.figure")}><TargetsFigure /></ArticleFigure>
            <p>{text.get("article-sizes.powers")}</p>

            <h2 id="next">{text.get("article-next")}</h2>
            <p>{text.get("article-next.links")}</p>
            <p class="caption">{text.get("article-next.sources")}</p>
        </DocumentLayout>
    }
}
