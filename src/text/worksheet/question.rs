//! A question of the quiz on a sheet, and its answer.

use super::figure::Figure;
use super::{Exercise, element, explanation};
use crate::shogi::{Bitboard, Color, Illegal, Square};
use crate::text::quiz::{piece_result, rule_label, rule_title};
use crate::text::{Wording, say};
use crate::trainer::quiz::{Answer, Choice, Drill, Question, Rule, Task, Unstoppable};

const LEGAL: char = '●';

impl Exercise {
    pub(crate) fn of_question(question: &Question, wording: Wording, in_letters: bool) -> Exercise {
        let (position, point) = (&question.position, Bitboard::of(question.point));
        let in_letters = in_letters && question.rule.drill() != Drill::Kanji;
        let mut figure = Figure::of(position, wording, in_letters);
        match question.task {
            Task::MarkDrops { .. }
            | Task::StopCheck { .. }
            | Task::FindPiece
            | Task::FindSquare => {}
            Task::Promote { to } => figure.shaded = point | Bitboard::of(to),
            _ => figure.shaded = point,
        }
        let has_sides = !matches!(question.rule.drill(), Drill::Kanji | Drill::Coordinates);
        let side = (has_sides && position.turn() == Color::White).then(|| {
            say!(
                wording,
                "quiz-side-to-play",
                side = Color::White,
                flipped = true
            )
        });
        let prompt = match question.task {
            Task::NameSquare { .. } => say!(wording, "worksheet-ask-name-square"),
            _ => wording.quiz_prompt(question),
        };
        let asked = wording.sentences(side.into_iter().chain([prompt]));
        let choices = (question.choices().into_iter())
            .map(|it| element("span", "choice", &wording.quiz_choice(it)));
        let (given, reasons) = answer(question, wording);
        let reasons = reasons.iter().map(|it| explanation(it));
        Exercise {
            task: say!(wording, "worksheet-task-quiz"),
            caption: element("span", "question", &asked),
            diagram: figure.svg(),
            below: format!(
                "<p class=\"choices\">{}</p>",
                Vec::from_iter(choices).join(" ")
            ),
            answer: format!(
                "<div><p>{}</p>{}</div>{}",
                element("b", "given", &given),
                String::from_iter(reasons),
                marked(question, figure).unwrap_or_default(),
            ),
        }
    }
}

/// The board as it should be marked, if that is the task.
fn marked(question: &Question, mut figure: Figure) -> Option<String> {
    match question.task {
        Task::MarkDrops { kind } => {
            let forbidden = question.forbidden(kind).into_iter();
            figure
                .signs
                .extend(forbidden.map(|(rule, it)| (it, rule_label(figure.wording, rule))));
        }
        Task::MarkMoves | Task::FindSquare => {}
        _ => return None,
    }
    figure.signs.push((question.solution().squares(), LEGAL));
    Some(figure.svg())
}

/// Every right answer, and the reasons.
fn answer(question: &Question, wording: Wording) -> (String, Vec<String>) {
    let (position, point, solution) = (&question.position, question.point, question.solution());
    let mut choices = question.choices();
    choices.retain(|&it| solution.includes(it));
    let ticked = wording.and(choices.into_iter().map(|it| wording.quiz_choice(it)));
    let (rule, drop) = (wording.quiz_rule(question.rule), |kind, to| {
        wording.quiz_drop(position, kind, to)
    });
    match question.task {
        Task::MarkDrops { kind } => {
            let labels = question.forbidden(kind).into_keys().map(|it| {
                format!(
                    "{} {}",
                    rule_label(wording, it),
                    rule_title(wording, Rule::Drop(it))
                )
            });
            let legal = (!solution.squares().is_empty())
                .then(|| format!("{LEGAL} {}", say!(wording, "quiz-legal")));
            let key = Vec::from_iter(legal.into_iter().chain(labels)).join(" · ");
            let [given, reason] = wording.quiz_key(question, kind);
            (given, vec![reason, key])
        }
        Task::JudgeDrop { kind } => (ticked, vec![drop(kind, point)]),
        Task::ChoosePieces { .. } => {
            let reasons = question.in_hand().map(|kind| {
                let is_legal = solution.includes(Choice::Piece(kind));
                let text = piece_result(wording, kind, is_legal, is_legal);
                wording.sentences([say!(wording, "as-sentence", text), drop(kind, point)])
            });
            let given = match ticked.is_empty() {
                true => say!(wording, "quiz-hand-in", ticked = 0),
                false => ticked,
            };
            (given, reasons.collect())
        }
        Task::StopCheck { key } => match solution {
            Answer::Drop { kind, to } => {
                let drops = question.legal_drops();
                let is_a_trap =
                    position.check_gap().has(point) && !question.legality(key, point).is_legal();
                let trap = is_a_trap.then(|| drop(key, point));
                let given = wording.or(drops.map(|mv| wording.mv(position, mv)));
                (given, [drop(kind, to)].into_iter().chain(trap).collect())
            }
            _ => {
                let why =
                    Unstoppable::of(position).map(|it| wording.quiz_unstoppable(position, it));
                (ticked, Vec::from_iter(why))
            }
        },
        Task::MarkMoves => {
            let is_in_reach =
                |&to: &Square| !matches!(question.move_to(to).1, None | Some(Illegal::CannotReach));
            let barred = question
                .markable()
                .filter(is_in_reach)
                .min_by_key(|it| it.distance(point));
            let reasons = [rule]
                .into_iter()
                .chain(barred.map(|to| wording.quiz_move(question, to)));
            let given = match solution.squares().is_empty() {
                true => say!(wording, "quiz-key-none"),
                false => wording.squares(solution.squares()),
            };
            (given, reasons.collect())
        }
        Task::Promote { to } => (ticked, vec![wording.quiz_promotion(question, to)]),
        Task::NamePiece { .. } => (ticked, vec![rule]),
        Task::FindPiece => {
            let alike = position
                .occupied()
                .filter(|&it| position.kind_at(it) == position.kind_at(point));
            (wording.or(alike.map(|it| wording.square(it))), vec![rule])
        }
        Task::NameSquare { .. } | Task::FindSquare => {
            (wording.square(point), vec![wording.quiz_square(point)])
        }
    }
}
