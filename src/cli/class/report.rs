//! The report, for a person.

use unicode_width::UnicodeWidthStr;

use super::Part;
use crate::cli::Context;
use crate::cli::output::WIDTH;
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::solver::Limits;
use crate::text::coach::Stage;
use crate::text::{Wording, class as words, say};
use crate::trainer::attempt::WrongAnswer;
use crate::trainer::class::{Column, Learner, most_missed};
use crate::tsume::explain::Explainer;
use crate::tsume::{Judge, Verdict};

const MOST_MISSED: usize = 3;
/// Of all that were ever tried.
const MOST_TRIED: usize = 12;
const NODES_FOR_A_REASON: u64 = 100_000;

pub(super) fn print(parts: &[Part], class: &[Learner], context: &Context) -> anyhow::Result<()> {
    let wording = context.wording();
    for part in parts {
        let (count, learners) = (part.columns.len(), class.len());
        let shown = part.title.map_or(count.min(MOST_TRIED), |_| count);
        context.print_paragraph(&match part.title {
            Some(title) => say!(wording, "class-title", title, count, learners),
            None => say!(wording, "class-no-homework", count, shown),
        })?;
        context.print("")?;
        if shown > 0 {
            print_work(&part.columns[..shown], class, context)?;
            print_most_missed(part, context)?;
        }
    }
    let mut rows = vec![vec![
        say!(wording, "profile-name"),
        say!(wording, "class-lessons-done"),
        say!(wording, "class-weak-themes"),
    ]];
    for it in class {
        let weak = words::weak_themes(wording, it);
        rows.push(vec![it.name.clone(), it.lessons_done.to_string(), weak]);
    }
    context.print_table(rows)
}

/// As many puzzles beside each other as fit.
fn print_work(columns: &[Column], class: &[Learner], context: &Context) -> anyhow::Result<()> {
    let wording = context.wording();
    let solved = say!(wording, "class-solved");
    let missed = say!(wording, "class-missed-by");
    let names = class.iter().map(|it| &it.name).chain([&missed]);
    let taken = names.map(|it| it.width()).max().unwrap_or(0) + solved.width() + 2;
    let digits = columns.len().max(class.len()).to_string().len().max(2);
    let across = (WIDTH.saturating_sub(taken) / (digits + 2)).max(4);
    for (first, some) in (1..).step_by(across).zip(columns.chunks(across)) {
        let row = |name: &str, cell: &dyn Fn(usize, &Column) -> String, last: String| {
            let cells = (first..)
                .zip(some)
                .map(|(number, it)| format!("{:>digits$}", cell(number, it)));
            Vec::from_iter([name.to_owned()].into_iter().chain(cells).chain([last]))
        };
        let mut rows = vec![row("", &|number, _| number.to_string(), solved.clone())];
        for (index, learner) in class.iter().enumerate() {
            let work = columns.iter().filter_map(|it| it.work[index]);
            let done = work.filter(|it| it.is_solved).count();
            let share = format!("{done} / {}", columns.len());
            rows.push(row(
                &learner.name,
                &|_, it| words::sign(it.work[index]),
                share,
            ));
        }
        rows.push(row(&missed, &|_, it| it.missed_by().to_string(), "".into()));
        context.print_table(rows)?;
        context.print("")?;
    }
    context.print(say!(wording, "class-key") + "\n")
}

fn print_most_missed(part: &Part, context: &Context) -> anyhow::Result<()> {
    let (wording, mut rows) = (context.wording(), Vec::new());
    for index in most_missed(&part.columns).into_iter().take(MOST_MISSED) {
        let column = &part.columns[index];
        let name = words::name(wording, column);
        let missed = column.missed_by();
        let tried = column.tried_by();
        let mut lines = vec![say!(wording, "class-missed", name, missed, tried)];
        if let Some(puzzle) = &column.puzzle {
            // No sheet or pack shows which puzzle it is.
            lines.extend(part.title.is_none().then(|| puzzle.position().to_string()));
            if let Some((answer, count)) = column.commonest_wrong_answer() {
                let written = words::wrong_answer(wording, puzzle, &answer);
                lines.push(say!(wording, "class-commonest", answer = written, count));
                lines.extend(reason(puzzle, &answer, wording));
            }
            let line = wording.line(puzzle.position(), puzzle.main_line());
            lines.extend((!line.is_empty()).then(|| say!(wording, "class-solution", line)));
        }
        let mut number = format!("{:>2}", index + 1);
        for line in lines {
            rows.push(vec![std::mem::take(&mut number), line]);
        }
        rows.push(Vec::new());
    }
    if !rows.is_empty() {
        context.print(say!(wording, "class-most-missed") + "\n")?;
    }
    context.print_table(rows)
}

/// Why a check fails, if that is soon proved.
fn reason(puzzle: &Puzzle, answer: &WrongAnswer, wording: Wording) -> Option<String> {
    let WrongAnswer::Line(line) = answer else {
        return None;
    };
    let (&mv, before) = line.split_last()?;
    let asks_for_mate = matches!(puzzle.kind, PuzzleKind::Mate | PuzzleKind::MateOrNot);
    (asks_for_mate && before.len() % 2 == 0).then_some(())?;
    let (position, rules) = (puzzle.position().after_all(before), puzzle.problem.rules());
    let limits = Limits::none().nodes(NODES_FOR_A_REASON);
    let Verdict::Wrong { reply } = Judge::new(rules).judge(&position, mv, &limits) else {
        return None;
    };
    let refutation = Explainer::new(rules, &limits).refutation(&position, mv, reply);
    Some(wording.refutation(&position, &refutation, Stage::Over))
}
