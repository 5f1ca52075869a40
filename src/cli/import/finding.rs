//! What `import` makes of one problem, and says of it.

use serde::Serialize;

use crate::cli::{Context, in_usi, report_faults};
use crate::content::FileError;
use crate::content::assessment::{Assessment, Assessor};
use crate::content::pack::{Puzzle, PuzzleKind, RulesNotice};
use crate::solver::{Limits, Rules};
use crate::text::import::{self as words, Tally};
use crate::text::{Wording, say};
use crate::trainer::editor::Origin;

/// One thing to report on, and the file that it came from.
pub(super) struct Item {
    pub(super) file: String,
    pub(super) content: Content,
}

pub(super) enum Content {
    New(Box<Puzzle>),
    /// The learner has its position, under these rules.
    Known(Box<Puzzle>, Rules),
    /// The same, but no mate has been proved yet.
    Unproved(Box<Origin>),
    /// Its position came earlier, in this file.
    Repeated(Box<Puzzle>, String),
    /// It is stored already, with its pack.
    Homework(Box<Puzzle>),
    Broken(FileError),
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome {
    Imported,
    Duplicate,
    NoMate,
    #[default]
    Unreadable,
}

#[derive(Default, Serialize)]
pub(super) struct Finding<'a> {
    file: &'a str,
    result: Outcome,
    id: Option<String>,
    kind: Option<PuzzleKind>,
    title: Option<String>,
    rules: Option<String>,
    length: Option<usize>,
    unproved: bool,
    solution: Vec<String>,
    solver_line: Vec<String>,
    flaws: Vec<String>,
    remarks: Vec<String>,
    text: String,
    #[serde(skip)]
    both_lines: Vec<String>,
    #[serde(skip)]
    rules_notice: Option<RulesNotice>,
    /// What is to be saved.
    #[serde(skip)]
    pub(super) puzzle: Option<Puzzle>,
    #[serde(skip)]
    pub(super) replaces: Option<&'a Origin>,
}

impl Item {
    pub(super) fn assess(&self, assessor: &mut Assessor, wording: Wording) -> Finding<'_> {
        let (puzzle, replaces) = match &self.content {
            Content::New(puzzle) => (&**puzzle, None),
            Content::Unproved(origin) => (&origin.puzzle, Some(&**origin)),
            Content::Known(puzzle, theirs) => {
                let text = match puzzle.problem.rules() {
                    rules if rules == *theirs => say!(wording, "import-known"),
                    wanted => say!(wording, "import-known-under", theirs, wanted),
                };
                return self.finding(Outcome::Duplicate, Some(puzzle), text);
            }
            Content::Repeated(puzzle, first) => {
                let text = say!(wording, "import-repeated", first);
                return self.finding(Outcome::Duplicate, Some(puzzle), text);
            }
            Content::Homework(puzzle) => {
                let goal = crate::text::puzzle::goal_of(wording, puzzle, puzzle.length());
                return self.finding(Outcome::Imported, Some(puzzle), goal);
            }
            Content::Broken(fault) => return self.finding(Outcome::Unreadable, None, fault),
        };
        let finding = |result, text: String| self.finding(result, Some(puzzle), text);
        let still_unproved = || Finding {
            unproved: true,
            ..finding(Outcome::Duplicate, say!(wording, "import-still-unproved"))
        };
        let finding = match (assessor.assess(puzzle), replaces) {
            (Assessment::NoMate, None) => finding(Outcome::NoMate, say!(wording, "import-no-mate")),
            (Assessment::NoMate, Some(_)) => {
                finding(Outcome::NoMate, say!(wording, "import-no-mate-after-all"))
            }
            (Assessment::Unknown, None) => Finding {
                unproved: true,
                solution: in_usi(&puzzle.solution),
                puzzle: Some(Puzzle {
                    unproved: true,
                    ..puzzle.clone()
                }),
                ..finding(Outcome::Imported, say!(wording, "import-unproved"))
            },
            (Assessment::Unknown, Some(_)) => still_unproved(),
            (Assessment::Endgame(it), Some(_)) if it.puzzle.unproved => still_unproved(),
            (Assessment::Endgame(it), _) if !it.is_playable() => Finding {
                flaws: wording.endgame_flaws(&it),
                ..finding(Outcome::NoMate, say!(wording, "endgame-left-out"))
            },
            (Assessment::Endgame(it), _) => Finding {
                length: it.puzzle.length(),
                unproved: it.puzzle.unproved,
                solution: in_usi(&it.puzzle.solution),
                flaws: wording.endgame_flaws(&it),
                puzzle: Some(it.puzzle.clone()),
                replaces,
                ..finding(Outcome::Imported, wording.endgame_standing(&it))
            },
            (Assessment::Mate(mate), _) => Finding {
                length: Some(mate.length()),
                solution: in_usi(&mate.puzzle.solution),
                solver_line: in_usi(mate.other_line.as_deref().unwrap_or_default()),
                flaws: words::flaws(puzzle, &mate, wording),
                remarks: words::remarks(puzzle, &mate, wording),
                both_lines: words::both_lines(&mate, wording),
                puzzle: Some(mate.puzzle.clone()),
                replaces,
                ..finding(Outcome::Imported, words::standing(wording, &mate))
            },
        };
        Finding {
            rules_notice: puzzle.rules_notice(Limits::none()),
            ..finding
        }
    }

    fn finding(
        &self,
        result: Outcome,
        puzzle: Option<&Puzzle>,
        text: impl ToString,
    ) -> Finding<'_> {
        Finding {
            file: &self.file,
            result,
            id: puzzle.map(|puzzle| puzzle.id.clone()),
            kind: puzzle.map(|puzzle| puzzle.kind),
            title: puzzle.and_then(|puzzle| puzzle.title.clone()),
            rules: puzzle.map(|puzzle| puzzle.problem.rules().to_string()),
            text: text.to_string(),
            ..Finding::default()
        }
    }
}

impl Finding<'_> {
    pub(super) fn count_in(&self, tally: &mut Tally) {
        tally.not_reached -= 1;
        *match self.result {
            Outcome::Imported if self.puzzle.is_none() => return,
            Outcome::Imported if self.replaces.is_some() => &mut tally.settled,
            Outcome::Imported => &mut tally.imported,
            Outcome::Duplicate => &mut tally.known,
            Outcome::NoMate => &mut tally.no_mate,
            Outcome::Unreadable => &mut tally.unreadable,
        } += 1;
        if let (Some(puzzle), None) = (&self.puzzle, self.replaces) {
            tally.got_the_rest += usize::from(puzzle.problem.defender_got_the_rest());
            tally.flawed += usize::from(!self.flaws.is_empty());
            tally.unproved += usize::from(self.unproved);
        }
    }

    pub(super) fn print(&self, context: &Context) -> anyhow::Result<()> {
        let wording = context.wording();
        let name = words::name(wording, self.file, self.title.as_ref().or(self.id.as_ref()));
        if let Some(notice) = self.rules_notice {
            context.tell_of_rules(Some(&name), notice);
        }
        if self.result == Outcome::Unreadable {
            report_faults([anyhow::anyhow!("{}", self.text)]);
        }
        match self.result {
            _ if context.json => context.print_json(self),
            Outcome::Unreadable => Ok(()),
            _ => {
                context.print(format!("{name}: {}", self.text))?;
                let labelled = |remark| say!(wording, "import-remark", remark);
                let remarks = Vec::from_iter(self.remarks.iter().map(labelled));
                let mut details = self.flaws.iter().chain(&self.both_lines).chain(&remarks);
                details.try_for_each(|detail| context.print(format!("  {detail}")))
            }
        }
    }
}
