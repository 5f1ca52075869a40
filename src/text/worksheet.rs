//! A sheet of puzzles to print: one HTML file that needs nothing else.

mod figure;

use std::path::Path;

use html_escape::encode_text;

use super::coach::Stage;
use super::puzzle::{credit, themes};
use super::{Wording, say};
use crate::content::assessment::Assessment;
use crate::content::pack::Puzzle;
use crate::content::plain;
use crate::tsume::composition::Theme;
use crate::tsume::explain::Explanation;

const PUZZLES_A_PAGE: usize = 6;
const MOST_VARIATIONS: usize = 3;
const STYLE: &str = include_str!("worksheet/style.css");

pub(crate) fn only(wording: Wording, count: usize) -> String {
    say!(wording, "worksheet-only", count)
}

pub(crate) fn written(wording: Wording, count: usize, path: &Path) -> String {
    say!(wording, "worksheet-written", count, path = path.display())
}

pub(crate) fn title(wording: Wording, plies: Option<usize>, theme: Option<Theme>) -> String {
    match theme {
        Some(theme) => say!(wording, "worksheet-title-with-theme", plies, theme),
        None => say!(wording, "worksheet-title", plies),
    }
}

/// What a teacher should know before handing the sheet out.
pub(crate) fn remark(puzzle: &Puzzle, assessment: &Assessment, wording: Wording) -> Option<String> {
    let said = match assessment {
        Assessment::NoMate => say!(wording, "import-no-mate"),
        Assessment::Unknown => say!(wording, "worksheet-unsolved"),
        Assessment::Mate(mate) if mate.flaws.is_empty() && mate.refuted.is_none() => return None,
        Assessment::Mate(mate) => {
            let flaws = super::import::flaws(puzzle, mate, wording);
            [
                vec![super::import::standing(wording, mate)],
                flaws,
                super::import::both_lines(mate, wording),
            ]
            .concat()
            .join("\n  ")
        }
    };
    Some(format!(
        "{}: {said}",
        puzzle.title.as_ref().unwrap_or(&puzzle.id)
    ))
}

pub(crate) struct Sheet<'a> {
    pub(crate) title: &'a str,
    /// Each with its solution.
    pub(crate) puzzles: &'a [Puzzle],
    /// One for each puzzle.
    pub(crate) explanations: &'a [Explanation],
    pub(crate) wording: Wording,
    pub(crate) letters: bool,
}

/// An element whose content stays text, whatever it holds.
fn element(tag: &str, class: &str, text: &str) -> String {
    format!(
        "<{tag} class=\"{class}\">{}</{tag}>",
        encode_text(&plain(text))
    )
}

impl Sheet<'_> {
    pub(crate) fn html(&self) -> String {
        let numbered: Vec<_> = (1..).zip(self.puzzles).collect();
        let pages = numbered.chunks(PUZZLES_A_PAGE).map(|page| self.page(page));
        let answers = numbered
            .iter()
            .zip(self.explanations)
            .map(|(&(number, puzzle), explanation)| self.answer(number, puzzle, explanation));
        format!(
            "<!DOCTYPE html>
<html lang=\"{}\">
<head>
<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">
{}
<style>\n{STYLE}</style>
</head>
<body>
{}<section class=\"answers\">
<header>{}</header>
{}</section>
</body>
</html>
",
            self.wording.language().tag(),
            element("title", "", self.title),
            pages.collect::<String>(),
            element(
                "h1",
                "",
                &say!(self.wording, "worksheet-answers", title = self.title)
            ),
            answers.collect::<String>(),
        )
    }

    fn page(&self, puzzles: &[(usize, &Puzzle)]) -> String {
        let figures = puzzles
            .iter()
            .map(|&(number, puzzle)| self.puzzle(number, puzzle));
        format!(
            "<section class=\"puzzles\">\n<header>{}{}{}</header>\n{}</section>\n",
            element("h1", "", self.title),
            element("span", "name", &say!(self.wording, "worksheet-name")),
            element("p", "task", &say!(self.wording, "worksheet-task")),
            figures.collect::<String>(),
        )
    }

    fn puzzle(&self, number: usize, puzzle: &Puzzle) -> String {
        let (plies, side) = (puzzle.main_line().len(), puzzle.position().turn());
        let task = say!(
            self.wording,
            "worksheet-goal",
            plies,
            side,
            estimated = puzzle.estimated
        );
        let about = [puzzle.title.clone(), puzzle.author.clone()];
        let about: Vec<_> = about.into_iter().flatten().collect();
        format!(
            "<figure><figcaption>{}{}{}</figcaption>\n{}</figure>\n",
            element("b", "number", &number.to_string()),
            element("b", "goal", &task),
            element("span", "about", &about.join(" · ")),
            figure::svg(&puzzle.problem, self.wording, self.letters),
        )
    }

    fn answer(&self, number: usize, puzzle: &Puzzle, explanation: &Explanation) -> String {
        let (wording, start) = (self.wording, puzzle.position());
        let notes = wording.notes(start, &explanation.line, &explanation.purposes);
        let variations = explanation.variations.iter().take(MOST_VARIATIONS);
        let variations = variations.map(|it| wording.variation(start, &explanation.line, it));
        let tries = explanation
            .tries
            .iter()
            .map(|it| wording.refutation(start, it, Stage::Over));
        let paragraphs = [
            wording.sentences(notes),
            wording.sentences(variations),
            wording.sentences(tries),
        ];
        let moves = self.wording.moves(puzzle.position(), puzzle.main_line());
        let moves = moves.iter().enumerate().map(|(ply, mv)| match ply % 2 {
            0 => element("b", "move", mv),
            _ => element("span", "move", mv),
        });
        let about = [
            puzzle.title.clone(),
            credit(self.wording, puzzle),
            themes(self.wording, &puzzle.themes),
        ];
        let about: Vec<_> = about.into_iter().flatten().collect();
        format!(
            "<article>{}<div><p>{}</p>{}{}{}</div></article>\n",
            element("b", "number", &number.to_string()),
            moves.collect::<Vec<_>>().join(" "),
            element("p", "about", &about.join(" · ")),
            paragraphs
                .map(|it| element("p", "explanation", &it))
                .concat(),
            element("p", "note", puzzle.note.as_deref().unwrap_or_default()),
        )
    }
}
