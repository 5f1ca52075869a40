//! The text beside the board, and the summary of a round.

use super::round::Draft;
use crate::shogi::{Kind, Square};
use crate::trainer::quiz::{Answer, Choice, Question, Quiz, Review, Rule, Task, Unstoppable};
use crate::ui::text::board::DONE_MARKING;
use crate::ui::text::{Wording, quiz as words};
use crate::ui::{App, Panel, Tone};

/// What the learner is looking at in a review.
#[derive(Clone, Copy)]
pub(super) struct Focus {
    pub(super) drop: Option<(Kind, Square)>,
    pub(super) square: Square,
    /// Without colour a square shows one sign only, and a mistake's cross goes before its reason.
    pub(super) colour: bool,
}

pub(super) fn question(question: &Question, draft: &Draft, labels: bool, app: &App) -> Panel {
    let wording = app.wording();
    let mut panel = Panel::new()
        .toned(
            Tone::Dim,
            words::side_to_play(question.position.turn(), app.settings.flip),
        )
        .toned(Tone::Strong, wording.quiz_prompt(question))
        .gap();
    let choices = question.choices();
    for (row, &choice) in choices.iter().enumerate() {
        let text = wording.quiz_choice(choice);
        let text = match question.task {
            Task::StopCheck { .. } => format!("d  {text}"),
            Task::ChoosePieces { .. } if draft.ticked.contains(&choice) => {
                format!("{} [x] {text}", row + 1)
            }
            Task::ChoosePieces { .. } => format!("{} [ ] {text}", row + 1),
            _ => format!("{}  {text}", row + 1),
        };
        panel = panel.choice(
            row,
            text,
            row == draft.menu.selected && choice != Choice::NoDrop,
        );
    }
    match question.task {
        Task::ChoosePieces { .. } => {
            let done = format!("d {}", words::hand_in(draft.ticked.len()));
            panel.choice(choices.len(), done, draft.menu.selected == choices.len())
        }
        Task::MarkDrops { .. } => while_marking(panel, draft, words::MARKING_TIP),
        Task::MarkMoves => while_marking(panel, draft, words::MOVES_TIP),
        Task::StopCheck { .. } => panel.gap().toned(Tone::Dim, wording.quiz_how_to_drop()),
        _ if !labels => panel.gap().toned(Tone::Dim, words::LABELS_HIDDEN),
        _ => panel,
    }
}

fn while_marking(panel: Panel, draft: &Draft, tip: &str) -> Panel {
    panel
        .text(words::marked(draft.marking.marked().len()))
        .gap()
        .toned(Tone::Dim, tip)
        .gap()
        .choice(0, DONE_MARKING, false)
}

pub(super) fn review(
    question: &Question,
    review: &Review,
    focus: Focus,
    wording: Wording,
) -> Panel {
    let position = &question.position;
    let mut panel = Panel::new().toned(tone(review.correct), words::verdict(review.correct));
    panel = match question.task {
        Task::MarkDrops { .. } | Task::MarkMoves => marking(panel, question, review, focus),
        Task::ChoosePieces { .. } => pieces(
            panel.text(wording.quiz_prompt(question)).gap(),
            question,
            review,
            focus,
        ),
        _ => choices(
            panel.text(wording.quiz_prompt(question)).gap(),
            question,
            review,
            wording,
        ),
    }
    .gap();
    if let Some((kind, to)) = focus.drop {
        let legal = question.finding(kind, to).is_legal();
        panel = panel
            .toned(Tone::Accent, wording.quiz_drop_heading(kind, to, legal))
            .text(wording.quiz_drop(position, kind, to))
            .gap();
    }
    let picked = review.answer.squares().first().filter(|_| !review.correct);
    match question.task {
        Task::StopCheck { key } => stopping(panel, question, review, key, wording),
        Task::MarkMoves => panel.text(wording.quiz_move(question, focus.square)),
        Task::Promote { to } => panel.text(wording.quiz_promotion(question, to)),
        Task::NamePiece { .. } | Task::FindPiece => {
            panel = panel.text(wording.quiz_rule(question.rule)).gap();
            match question.mistaken_for(&review.answer) {
                Some(kind) => panel
                    .toned(Tone::Dim, words::YOU_CHOSE)
                    .text(wording.quiz_rule(Rule::Kanji(kind))),
                None => panel,
            }
        }
        Task::NameSquare { .. } | Task::FindSquare => {
            if let Some(square) = picked {
                panel = panel.text(wording.quiz_picked(square));
            }
            panel = panel.text(wording.quiz_square(question.point)).gap();
            match review.correct {
                true => panel,
                false => panel.toned(Tone::Dim, wording.quiz_rule(question.rule)),
            }
        }
        _ => panel,
    }
}

/// How many squares are wrong, and what the signs on the board mean.
fn marking(mut panel: Panel, question: &Question, review: &Review, focus: Focus) -> Panel {
    let (given, right) = (review.answer.squares(), question.solution().squares());
    if !review.correct {
        panel = panel.text(words::marking_errors(
            given.without(right).len(),
            right.without(given).len(),
        ));
    }
    panel = panel.gap();
    if given.meets(right) {
        panel = panel.term("✓", 3, words::LEGAL);
    }
    if !right.without(given).is_empty() {
        panel = panel.term("○", 3, words::LEFT_OUT);
    }
    if !given.without(right).is_empty() && (question.task == Task::MarkMoves || !focus.colour) {
        panel = panel.term("✗", 3, words::TOO_MANY);
    }
    if let Task::MarkDrops { kind } = question.task {
        for rule in question.forbidden(kind).into_keys() {
            panel = panel.term(
                &words::rule_label(rule).to_string(),
                3,
                words::rule_title(Rule::Drop(rule)),
            );
        }
    }
    panel
}

/// Each piece in hand with the truth about it, and whether the learner had it right.
fn pieces(mut panel: Panel, question: &Question, review: &Review, focus: Focus) -> Panel {
    for (row, choice) in question.choices().into_iter().enumerate() {
        let Choice::Piece(kind) = choice else {
            continue;
        };
        let legal = question.finding(kind, question.point).is_legal();
        let text = words::piece_result(kind, legal, review.answer.includes(choice));
        panel = panel.choice(row, text, focus.drop == Some((kind, question.point)));
    }
    panel
}

/// The learner's choice if it was wrong, and the right one.
fn choices(mut panel: Panel, question: &Question, review: &Review, wording: Wording) -> Panel {
    let solution = question.solution();
    for choice in question.choices() {
        let right = solution.includes(choice);
        if right || review.answer.includes(choice) {
            let sign = if right { '✓' } else { '✗' };
            panel = panel.toned(
                tone(right),
                format!("{sign} {}", wording.quiz_choice(choice)),
            );
        }
    }
    panel
}

/// What would have stopped the check, or why nothing does, or the trap that the learner avoided.
fn stopping(
    panel: Panel,
    question: &Question,
    review: &Review,
    key: Kind,
    wording: Wording,
) -> Panel {
    let position = &question.position;
    match (
        Unstoppable::of(position),
        &review.answer,
        question.solution(),
    ) {
        (Some(why), ..) => panel.text(wording.quiz_unstoppable(position, why)),
        (_, Answer::Drop { .. }, Answer::Drop { kind, to }) if !review.correct => {
            panel.text(wording.quiz_drop(position, kind, to))
        }
        _ if position.check_gap().has(question.point)
            && !question.finding(key, question.point).is_legal() =>
        {
            panel
                .toned(
                    Tone::Accent,
                    wording.quiz_drop_heading(key, question.point, false),
                )
                .text(wording.quiz_drop(position, key, question.point))
        }
        _ => panel,
    }
}

pub(super) fn summary(quiz: &Quiz, wording: Wording) -> Panel {
    let signs = quiz.reviews().iter().map(|review| {
        let sign = if review.correct { "✓ " } else { "✗ " };
        (tone(review.correct), sign.to_owned())
    });
    let mut panel = Panel::new()
        .heading(words::round_result(quiz.score()))
        .spans(signs)
        .gap();
    for (rule, tally) in quiz.tallies() {
        let result = words::tally(tally.right, tally.asked);
        panel = panel.spans([
            (Tone::Plain, format!("{:<18}", words::rule_title(rule))),
            (tone(tally.right == tally.asked), result),
        ]);
    }
    let mut reminders: Vec<_> = quiz
        .missed()
        .into_iter()
        .map(|rule| wording.quiz_rule(rule))
        .collect();
    reminders.dedup();
    if !reminders.is_empty() {
        panel = panel.gap().heading(words::REMEMBER);
    }
    reminders
        .into_iter()
        .fold(panel, |panel, reminder| panel.term("·", 2, reminder))
}

fn tone(right: bool) -> Tone {
    if right { Tone::Good } else { Tone::Bad }
}
