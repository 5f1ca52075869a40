//! A sheet to print: one HTML file that needs nothing else.

mod figure;
mod puzzle;
mod question;

pub(crate) use puzzle::{Answer, remark, title};

use html_escape::encode_text;

use super::{Wording, say, unbreakable};
use crate::content::plain;

const STYLE: &str = include_str!("worksheet/style.css");

/// A puzzle or a question. All but its task is HTML.
pub(crate) struct Exercise {
    /// Said once on a page, for all of its kind.
    task: String,
    caption: String,
    diagram: String,
    /// A hint, or answers to tick.
    below: String,
    answer: String,
}

pub(crate) struct Sheet<'a> {
    pub(crate) title: &'a str,
    pub(crate) exercises: &'a [Exercise],
    /// One of the numbers that the style sheet has a layout for.
    pub(crate) per_page: usize,
    pub(crate) wording: Wording,
}

/// An element whose content stays text, whatever it holds.
fn element(tag: &str, class: &str, text: &str) -> String {
    format!(
        "<{tag} class=\"{class}\">{}</{tag}>",
        encode_text(&plain(text))
    )
}

/// A paragraph in which no move is broken at its hyphen.
fn explanation(text: &str) -> String {
    let parts = unbreakable(text)
        .into_iter()
        .map(|(part, is_whole)| match is_whole {
            true => element("span", "whole", part),
            false => encode_text(part).into(),
        });
    format!("<p class=\"explanation\">{}</p>", String::from_iter(parts))
}

impl Sheet<'_> {
    pub(crate) fn html(&self) -> String {
        let numbers = (1..).map(|number: usize| element("b", "number", &number.to_string()));
        let numbered = Vec::from_iter(numbers.zip(self.exercises));
        let pages = numbered.chunks(self.per_page).map(|page| self.page(page));
        let answers = (numbered.iter())
            .map(|(number, it)| format!("<article>{number}{}</article>\n", it.answer));
        let heading = say!(self.wording, "worksheet-answers", title = self.title);
        format!(
            "<!DOCTYPE html>
<html lang=\"{}\">
<head>
<meta charset=\"utf-8\">
<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">
{}
<style>\n{STYLE}</style>
</head>
<body class=\"per-page-{}\">
{}<section class=\"answers\">
<header>{}</header>
{}</section>
</body>
</html>
",
            self.wording.language().tag(),
            element("title", "", self.title),
            self.per_page,
            pages.collect::<String>(),
            element("h1", "", &heading),
            answers.collect::<String>(),
        )
    }

    fn page(&self, exercises: &[(String, &Exercise)]) -> String {
        let (mut tasks, mut figures) = (Vec::new(), String::new());
        for (number, it) in exercises {
            if !tasks.contains(&&it.task) {
                tasks.push(&it.task);
            }
            let Exercise {
                caption,
                diagram,
                below,
                ..
            } = it;
            figures += &format!(
                "<figure><figcaption>{number}{caption}</figcaption>\n{diagram}{below}</figure>\n"
            );
        }
        format!(
            "<section class=\"puzzles\">\n<header>{}{}{}</header>\n{figures}</section>\n",
            element("h1", "", self.title),
            element("span", "name", &say!(self.wording, "worksheet-name")),
            element("p", "task", &self.wording.sentences(tasks)),
        )
    }
}

#[test]
fn an_explanation_keeps_its_moves_whole() {
    let html = "<p class=\"explanation\">&lt; <span class=\"whole\">K-1a</span>.</p>";
    assert_eq!(explanation("< K-1a."), html);
}
