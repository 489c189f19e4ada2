//! The words, inside the module. A release fetches one language instead, so they are not in its download.

use crate::model::basics::language::Language;

macro_rules! files {
    ($code:literal) => {
        files!($code:
            "article" "board" "boot" "common"
            "explore" "homework" "lab" "learn"
            "lessons/01-puzzle" "lessons/02-two-squares" "lessons/03-odd-even" "lessons/04-four-squares"
            "lessons/05-binary" "lessons/06-questions" "lessons/07-read" "lessons/08-xor"
            "lessons/09-flip" "lessons/10-in-your-head" "lessons/11-party-trick" "lessons/12-why-64"
            "lessons/13-errors" "lessons/14-other-plans" "lessons/15-ladder" "lessons/terms"
            "play" "print" "progress" "reason"
            "round" "teach" "train" "what-if"
        )
    };
    ($code:literal: $($file:literal)+) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $file, ".ftl")), "\n"),+)
    };
}

/// All the Fluent of a language.
pub fn words(language: Language) -> &'static str {
    match language.code {
        "es" => files!("es"),
        _ => files!("en"),
    }
}
