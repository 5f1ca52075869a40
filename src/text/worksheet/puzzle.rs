//! A puzzle on a sheet, and its answer.

use super::figure::Figure;
use super::{Exercise, element, explanation};
use crate::content::assessment::Assessment;
use crate::content::pack::{Puzzle, PuzzleKind};
use crate::text::coach::Stage;
use crate::text::puzzle::{credit, goal_of, themes};
use crate::text::{Wording, import, say};
use crate::trainer::analysis::Reason;
use crate::tsume::endgame::{Case, EndgameExplanation};
use crate::tsume::explain::Explanation;

const MOST_VARIATIONS: usize = 3;

pub(crate) fn title(
    wording: Wording,
    kind: PuzzleKind,
    plies: Option<usize>,
    theme: Option<&str>,
) -> String {
    let title = match plies {
        Some(_) => say!(wording, "puzzle-goal", kind, plies),
        None => say!(wording, "worksheet-title", kind),
    };
    match theme {
        Some(theme) => say!(wording, "worksheet-title-with-theme", title, theme),
        None => title,
    }
}

/// What a teacher should know before handing the sheet out.
pub(crate) fn remark(puzzle: &Puzzle, assessment: &Assessment, wording: Wording) -> Option<String> {
    let lines = match assessment {
        Assessment::NoMate => vec![say!(wording, "import-no-mate")],
        Assessment::Unknown => vec![say!(wording, "worksheet-unsolved")],
        Assessment::Endgame(it) if it.flaws.is_empty() => return None,
        Assessment::Endgame(it) => {
            let standing = vec![wording.endgame_standing(it)];
            [standing, wording.endgame_flaws(it)].concat()
        }
        Assessment::Mate(mate) if mate.flaws.is_empty() && mate.refuted.is_none() => return None,
        Assessment::Mate(mate) => {
            let standing = vec![import::standing(wording, mate)];
            let flaws = import::flaws(puzzle, mate, wording);
            [standing, flaws, import::both_lines(mate, wording)].concat()
        }
    };
    let name = puzzle.title.as_ref().unwrap_or(&puzzle.id);
    Some(format!("{name}: {}", lines.join("\n  ")))
}

pub(crate) enum Answer {
    /// Of a mate problem, or of a mate-or-not.
    Mate(Explanation),
    /// With the notes on its moves.
    Endgame(Vec<Case>, EndgameExplanation),
    Tactic(Reason),
}

impl Answer {
    /// The notes, the variations and the tries.
    fn paragraphs(&self, puzzle: &Puzzle, wording: Wording) -> [String; 3] {
        let start = puzzle.position();
        let cases =
            |cases: &[Case]| Vec::from_iter(cases.iter().map(|it| wording.endgame_case(it)));
        let (notes, line, variations, tries) = match self {
            Answer::Tactic(reason) => {
                let why = wording.solution_move(start, puzzle.solution[0], reason);
                return [why, String::new(), String::new()];
            }
            Answer::Mate(it) => {
                let tries = it
                    .tries
                    .iter()
                    .map(|it| wording.refutation(start, it, Stage::Over));
                (
                    wording.notes(start, &it.line, &it.purposes),
                    &it.line,
                    &it.variations,
                    tries.collect(),
                )
            }
            Answer::Endgame(notes, it) => (
                [cases(notes), cases(&it.others)].concat(),
                &it.line,
                &it.variations,
                cases(&it.tries),
            ),
        };
        let variations = variations.iter().take(MOST_VARIATIONS);
        let variations = variations.map(|it| wording.variation(start, line, it));
        [notes, variations.collect(), tries].map(|sentences| wording.sentences(sentences))
    }
}

fn about<const N: usize>(parts: [Option<String>; N]) -> String {
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

impl Exercise {
    pub(crate) fn of_puzzle(
        puzzle: &Puzzle,
        answer: &Answer,
        wording: Wording,
        in_letters: bool,
    ) -> Exercise {
        let (problem, side) = (&puzzle.problem, puzzle.position().turn());
        let defender = !problem.attacker();
        let figure = Figure {
            holds_the_rest: Some(defender)
                .filter(|&it| it != side && problem.defender_holds_the_rest()),
            ..Figure::of(puzzle.position(), wording, in_letters)
        };
        let goal = goal_of(wording, puzzle, puzzle.length());
        let goal = say!(wording, "worksheet-goal", goal, side);
        let about = about([puzzle.title.clone(), puzzle.author.clone()]);
        let hint = |hint| element("p", "hint", &say!(wording, "worksheet-hint", hint));
        Exercise {
            task: say!(wording, "worksheet-task", kind = puzzle.kind),
            caption: element("b", "goal", &goal) + &element("span", "about", &about),
            diagram: figure.svg(),
            below: puzzle.hint.as_ref().map(hint).unwrap_or_default(),
            answer: format!("<div>{}</div>", written(answer, puzzle, wording)),
        }
    }
}

fn written(answer: &Answer, puzzle: &Puzzle, wording: Wording) -> String {
    let line = match answer {
        Answer::Endgame(_, explained) if puzzle.kind == PuzzleKind::Brinkmate => &explained.line,
        _ => puzzle.main_line(),
    };
    let mut moves = wording.moves(puzzle.position(), line);
    moves.extend(line.is_empty().then(|| say!(wording, "worksheet-no-mate")));
    let moves = moves.iter().enumerate().map(|(ply, mv)| match ply % 2 {
        0 => element("b", "move", mv),
        _ => element("span", "move", mv),
    });
    let about = about([
        puzzle.title.clone(),
        credit(wording, puzzle),
        themes(wording, &puzzle.themes),
    ]);
    let reasons = answer.paragraphs(puzzle, wording);
    format!(
        "<p>{}</p>{}{}{}",
        Vec::from_iter(moves).join(" "),
        element("p", "about", &about),
        reasons.map(|it| explanation(&it)).concat(),
        element("p", "note", puzzle.note.as_deref().unwrap_or_default()),
    )
}
