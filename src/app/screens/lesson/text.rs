//! What is said of a step, below the teacher's own words.

use crate::app::action::Command;
use crate::app::view::{Block, Text, Tone, Wording, say};
use crate::content::lesson::{Practice, Task};
use crate::shogi::Color;
use crate::text::lesson as words;
use crate::trainer::lesson::StepAttempt;

/// `option` is the one in focus.
pub(super) fn tell(
    text: &mut Text,
    attempt: &StepAttempt,
    option: usize,
    lessons_done: usize,
    wording: Wording,
) {
    let (step, is_solved) = (attempt.step(), attempt.is_solved());
    match &step.task {
        Task::Choose(choices) if is_solved => {
            text.toned(Tone::Strong, wording.taught(&choices[option].text))
        }
        Task::Choose(choices) => choices.iter().fold(&mut *text, |text, it| {
            text.numbered_choice(wording.taught(&it.text))
        }),
        Task::Stars { par, .. } => text.heading(say!(
            wording,
            "lesson-score",
            moves = attempt.moves_made(),
            par = *par
        )),
        Task::Move(_) if !is_solved && step.position.turn() == Color::White => {
            text.heading(say!(wording, "lesson-white-to-move"))
        }
        _ => text,
    };
    text.each(
        Tone::Accent,
        attempt
            .to_place()
            .map(|piece| words::to_place(wording, piece)),
    )
    .gap();
    if let Some(mistake) = wording.mistake(attempt) {
        text.toned(Tone::Bad, format!("✗ {mistake}"));
    } else if let Some(hint) = attempt.hint() {
        text.heading(wording.lesson_hint(attempt.position(), hint));
    } else if is_solved {
        let praise = match step.task {
            Task::Stars { par, .. } => words::hunt_over(wording, attempt.moves_made(), par),
            _ => say!(wording, "lesson-right"),
        };
        let follows = |second| say!(wording, "join-sentences", first = "", second);
        let remark = (step.done.iter()).map(|done| (Tone::Plain, follows(wording.taught(done))));
        text.push(Block::Paragraph(
            [(Tone::Good, format!("✓ {praise}"))]
                .into_iter()
                .chain(remark)
                .collect(),
        ));
    } else {
        text.each(Tone::Dim, how_to(attempt, lessons_done, wording));
    }
    match step.task {
        Task::Practice(Practice::Tactics(_)) => {
            text.button(Command::Proceed, say!(wording, "lesson-practice-tactics"))
        }
        Task::Practice(Practice::Game(level)) => {
            let label = say!(wording, "lesson-practice-game", level = level.number());
            text.button(Command::Proceed, label)
        }
        _ if is_solved || matches!(step.task, Task::Read) => {
            text.button(Command::Proceed, say!(wording, "lesson-next"))
        }
        _ if attempt.misstep().is_some() => {
            text.button(Command::Proceed, say!(wording, "lesson-try-again"))
        }
        Task::Mark { .. } => text.button(Command::Done, say!(wording, "board-done-marking")),
        _ => text,
    };
}

/// How the board is worked, for the first few lessons that need it.
fn how_to(attempt: &StepAttempt, lessons_done: usize, wording: Wording) -> Option<String> {
    let position = attempt.position();
    let can_drop = !position.hand(position.turn()).is_empty();
    match (&attempt.step().task, lessons_done) {
        (Task::Move(_), ..21) if can_drop => Some(say!(wording, "lesson-how-to-drop")),
        (Task::Move(_) | Task::Stars { .. }, ..4) => Some(say!(wording, "lesson-how-to-move")),
        (Task::Mark { .. }, ..4) => Some(say!(wording, "lesson-how-to-mark")),
        _ => None,
    }
}
