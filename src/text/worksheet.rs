//! A sheet of puzzles to print: one HTML file that needs nothing else.

mod figure;

use std::path::Path;

use html_escape::encode_text;

use super::composition::theme_name;
use super::puzzle::{credit, goal, themes};
use super::{Wording, count, side};
use crate::content::assessment::Assessment;
use crate::content::pack::Puzzle;
use crate::content::plain;
use crate::shogi::Color;
use crate::tsume::composition::Theme;

const PUZZLES_A_PAGE: usize = 6;
const STYLE: &str = include_str!("worksheet/style.css");
const TASK: &str = "Check on every move, and mate against the longest defence. Both sides' moves count in the length.";

pub(crate) const NONE_FITS: &str = "there is no such puzzle to put on a sheet";

pub(crate) fn only(found: usize) -> String {
    format!("only {} of that kind", count(found, "puzzle"))
}

pub(crate) fn written(puzzles: usize, path: &Path) -> String {
    let (puzzles, path) = (count(puzzles, "puzzle"), path.display());
    format!("Wrote {puzzles} to {path}. Open it in a browser to print it.")
}

pub(crate) fn title(length: Option<usize>, theme: Option<Theme>) -> String {
    let kind = length.map_or("Mate puzzles".into(), |plies| goal(Some(plies)));
    match theme {
        Some(theme) => format!("{kind}: {}", theme_name(theme)),
        None => kind,
    }
}

/// What a teacher should know before handing the sheet out.
pub(crate) fn remark(puzzle: &Puzzle, assessment: &Assessment, wording: Wording) -> Option<String> {
    let said = match assessment {
        Assessment::NoMate => super::import::NO_MATE.to_owned(),
        Assessment::Unknown => "left out, since it was not solved in time".into(),
        Assessment::Mate(mate) if mate.flaws.is_empty() && mate.refuted.is_none() => return None,
        Assessment::Mate(mate) => {
            let flaws = super::import::flaws(puzzle, mate, wording);
            [vec![super::import::standing(mate)], flaws]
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
            .map(|&(number, puzzle)| self.answer(number, puzzle));
        format!(
            "<!DOCTYPE html>
<html lang=\"en\">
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
            element("title", "", self.title),
            pages.collect::<String>(),
            element("h1", "", &format!("Answers · {}", self.title)),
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
            element("span", "name", "Name"),
            element("p", "task", TASK),
            figures.collect::<String>(),
        )
    }

    fn puzzle(&self, number: usize, puzzle: &Puzzle) -> String {
        let mut task = goal(Some(puzzle.solution.len()));
        if puzzle.position().turn() == Color::White {
            task += &format!(", {} to move", side(Color::White));
        }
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

    fn answer(&self, number: usize, puzzle: &Puzzle) -> String {
        let moves = self.wording.moves(puzzle.position(), &puzzle.solution);
        let moves = moves.iter().enumerate().map(|(ply, mv)| match ply % 2 {
            0 => element("b", "move", mv),
            _ => element("span", "move", mv),
        });
        let about = [puzzle.title.clone(), credit(puzzle), themes(&puzzle.themes)];
        let about: Vec<_> = about.into_iter().flatten().collect();
        format!(
            "<article>{}<div><p>{}</p>{}{}</div></article>\n",
            element("b", "number", &number.to_string()),
            moves.collect::<Vec<_>>().join(" "),
            element("p", "about", &about.join(" · ")),
            element("p", "note", puzzle.note.as_deref().unwrap_or_default()),
        )
    }
}
