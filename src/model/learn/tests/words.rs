//! Holds `locales/en/lessons/` to the course.

use std::collections::{BTreeMap, BTreeSet};

use regex::Regex;
use strum::VariantArray;

use super::*;
use crate::model::learn::pictures::Term;
use crate::text::Locale;

/// The source of each line, by `id` or `id.attribute`.
fn written() -> BTreeMap<String, String> {
    let (mut lines, mut message, mut id) = (BTreeMap::<String, String>::new(), String::new(), String::new());
    let start = Regex::new(r"^(lesson-[\w-]+|    \.[\w-]+) =(.*)").unwrap();
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/en/lessons")).unwrap() {
        for line in std::fs::read_to_string(file.unwrap().path()).unwrap().lines().filter(|line| !line.starts_with('#'))
        {
            let Some(found) = start.captures(line) else {
                lines.entry(id.clone()).or_default().push_str(line);
                continue;
            };
            if line.starts_with("lesson-") {
                message = found[1].into();
            }
            id = message.clone() + found[1].strip_prefix("    ").unwrap_or_default();
            assert_eq!(lines.insert(id.clone(), found[2].into()), None, "{id} is written twice");
        }
    }
    lines.retain(|_, source| !source.is_empty());
    lines
}

/// Every line that the course says, once each.
fn said() -> Vec<Message> {
    let mut said: BTreeMap<_, Message> = BTreeMap::new();
    let mut note = |message: Message| {
        said.entry((message.id.clone(), message.args.len())).or_insert(message);
    };
    Lesson::in_order().flat_map(|lesson| [lesson.title(), lesson.summary()]).for_each(&mut note);
    steps().map(StepId::title).chain(Term::VARIANTS.iter().map(|term| term.meaning())).for_each(&mut note);
    note(StepId::find("puzzle", "warden").unwrap().line("ask"));
    let mut look = |exercise: &Exercise| {
        let reply = exercise.feedback().into_iter().flat_map(|reply| reply.sentences);
        let lines = [exercise.question()].into_iter().chain(side_lines(exercise));
        lines.chain(exercise.choices()).chain(reply).for_each(&mut note);
    };
    for step in problem_steps() {
        (0..40).for_each(|seed| wander(step, seed, &mut look));
        // Some replies are to one wrong number, which chance may never type.
        for number in 0..64 {
            let mut visit = visit_to(step, 0);
            answer(&mut visit, [LessonAction::Type(number.to_string()), LessonAction::Check]);
            look(exercise(&visit));
        }
    }
    said.into_values().filter(|message| message.id.starts_with("lesson-")).collect()
}

#[test]
fn no_line_or_variable_is_missing_or_unused_and_none_is_long() {
    let (written, said, variable) = (written(), said(), Regex::new(r"\$(\w+)").unwrap());
    let problem = |id: &str| id.split('.').next().unwrap().to_owned();
    let uses = |id: &str| written.get(id).into_iter().flat_map(|source| variable.captures_iter(source));
    let used: BTreeSet<_> =
        written.keys().flat_map(|id| uses(id).map(|name| (problem(id), name[1].to_owned()))).collect();
    let mut faults = BTreeSet::new();
    for message in &said {
        let (id, words) = (&*message.id, Locale::english().of(message).plain());
        let is_given = |name: &str| message.args.iter().any(|fact| fact.0 == name);
        let unused = message.args.iter().filter(|fact| !used.contains(&(problem(id), fact.0.into())));
        faults.extend(unused.map(|fact| format!("{} never uses ${}", problem(id), fact.0)));
        faults.extend(uses(id).filter(|name| !is_given(&name[1])).map(|name| format!("{id} has no {}", &name[0])));
        faults.extend((words == id).then(|| format!("{id} is missing")));
        faults.extend((words.split_whitespace().count() > 50).then(|| format!("{id} is over 50 words")));
        faults.extend(words.contains(['!', '*', '`', '<', '[']).then(|| format!("{id} has a stray sign: {words}")));
    }
    let unsaid = written.keys().filter(|&id| !said.iter().any(|message| message.id == **id));
    faults.extend(unsaid.map(|id| format!("{id} is never said")));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_term_is_taught_on_the_path_before_it_is_used_and_then_opens() {
    let written = written();
    let of_step = |step: StepId| {
        let id = step.line("").id;
        ["ask", "live", "wrong", "right"].map(|line| written.get(&format!("{id}{line}")))
    };
    let path: Vec<&String> = Lesson::in_order().flat_map(Lesson::path).flat_map(of_step).flatten().collect();
    for term in Term::VARIANTS.iter().map(|term| term.id()) {
        let (used, taught) = (format!(r"(?i)[^$]\b{term}\b"), format!(r"(?i)\*\*{term}s?\*\*"));
        let [used, taught] = [used, taught].map(|pattern| Regex::new(&pattern).unwrap());
        let first = path.iter().find(|line| used.is_match(line) || taught.is_match(line)).unwrap();
        assert!(taught.is_match(first), "{term} is first used in: {first}");
    }
    let pressable = Regex::new(r"\]\(([^#)][^)]*)\)").unwrap();
    let targets = written.values().flat_map(|source| pressable.captures_iter(source));
    let opened: BTreeSet<String> = targets.map(|target| target[1].into()).collect();
    assert_eq!(opened, Term::VARIANTS.iter().map(|term| term.id().into()).collect());
}

#[test]
fn every_step_has_a_page_title_of_its_own() {
    let title = |step: StepId| Locale::english().of(step.link(None).title()).plain();
    assert_eq!(steps().map(title).collect::<BTreeSet<_>>().len(), steps().count());
}
