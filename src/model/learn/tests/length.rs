//! How long the course is, for someone who gets each step right. `--nocapture` prints the counts.

use super::path::winning_actions;
use super::*;
use crate::model::view::working::{Content, Entry};
use crate::text::Locale;

/// Slow reading, with looks at the board.
const WORDS_A_MINUTE: usize = 120;
/// With the thought that comes before it.
const SECONDS_A_PRESS: usize = 5;

/// What a step says just now, apart from its buttons and the labels of its working.
fn on_screen(visit: &StepVisit) -> Vec<Message> {
    match &visit.task {
        OpenTask::Problem(exercise) => {
            let asked = [visit.step.title(), exercise.question()].into_iter().chain(exercise.choices());
            let reply = exercise.feedback().into_iter().flat_map(|reply| reply.sentences);
            asked.chain(side_lines(exercise)).chain(reply).collect()
        }
        OpenTask::Round(ladder) => {
            let view = ladder.view();
            let verdict = view.verdict.into_iter().flat_map(|verdict| verdict.details).flatten();
            [view.title].into_iter().chain(view.prompt).chain(verdict).collect()
        }
        OpenTask::Warden(game) => {
            let (_, title, detail) = game.words();
            vec![visit.step.line("ask"), title, detail]
        }
    }
}

/// Each line counts once, as it was first said.
fn words(step: StepId) -> usize {
    let mut visit = visit_to(step, 1);
    let mut lines = on_screen(&visit);
    for action in winning_actions(&visit) {
        visit.apply(action);
        lines.extend(on_screen(&visit));
    }
    lines.sort_by_key(|line| line.id.clone());
    lines.dedup_by_key(|line| line.id.clone());
    lines.iter().map(|line| Locale::english().of(line).plain().split_whitespace().count()).sum()
}

/// The answer and Next. Each mask that is offered is looked at, and each bit of a scratchpad is filled in.
fn presses(step: StepId) -> usize {
    let visit = visit_to(step, 1);
    let (masks, blanks) = match &visit.task {
        OpenTask::Problem(exercise) => (exercise.scene.working.clone().and_then(|working| working.masks), 0),
        OpenTask::Round(ladder) => {
            let working = ladder.view().working;
            let cells = working.rows.iter().flat_map(|row| &row.cells);
            let blanks = cells.filter(|cell| cell.content == Content::Entry(Entry::Bit, None)).count();
            (working.masks, blanks)
        }
        OpenTask::Warden(_) => (None, 0),
    };
    winning_actions(&visit).len() + 1 + blanks + masks.map_or(0, |row| row.masks.size().bits().count())
}

#[test]
fn the_first_round_comes_within_24_steps_and_1185_words() {
    let before: Vec<StepId> = main_path().take_while(|step| !matches!(step.task(), Task::Round(..))).collect();
    let words: usize = before.iter().copied().map(words).sum();
    println!("{} steps and {words} words before the first round", before.len());
    assert!(before.len() <= 24 && words <= 1185, "{} steps, {words} words", before.len());
}

#[test]
fn a_lessons_minutes_follow_from_its_words_and_presses() {
    let seconds = |step| words(step) * 60 / WORDS_A_MINUTE + presses(step) * SECONDS_A_PRESS;
    let worked_out = |lesson: Lesson| (lesson, lesson.path().map(seconds).sum::<usize>().div_ceil(60) as u32);
    let stated = |lesson: Lesson| (lesson, lesson.minutes());
    assert_eq!(Vec::from_iter(Lesson::in_order().map(stated)), Vec::from_iter(Lesson::in_order().map(worked_out)));
}
