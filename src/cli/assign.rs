//! `komadai assign`

use std::collections::HashSet;
use std::path::PathBuf;

use anyhow::{Context as _, bail, ensure};
use serde_json::json;

use super::selection::Selection;
use super::{Context, Status};
use crate::app::Address;
use crate::content::one_line;
use crate::content::pack::{Pack, Puzzle};
use crate::notation::normalised;
use crate::text::{puzzle as words, say};

#[derive(clap::Args)]
#[command(after_help = "\
The homework appears under Today for every learner of this data folder. Run it again with the title as PATH to add \
hints or to hand it out. To withdraw it, delete the file that it names.

Examples:
  komadai assign --title 'Week 1' --length 3 --rating 600-900 --count 8
  komadai assign 'Week 1' --hint '2=Give up the silver first.'
  komadai assign 'Week 1' -o week-1.toml --link https://club.example/komadai/
  komadai assign my-problems/ --title 'Week 2'")]
pub(super) struct Args {
    #[command(flatten)]
    selection: Selection,
    /// What the learners see it as. It replaces any homework of that title [default: that of your pack]
    #[arg(long, required_unless_present = "paths", value_parser = title)]
    title: Option<String>,
    /// A first hint for puzzle number N; may be given several times
    #[arg(long, value_name = "N=TEXT", value_parser = hint)]
    hint: Vec<(usize, String)>,
    /// Also write it to this file, to hand out
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also print a link that opens it in the browser version at this address
    #[arg(long, value_name = "SITE", value_parser = site)]
    link: Option<String>,
}

fn title(typed: &str) -> Result<String, &'static str> {
    Some(one_line(typed))
        .filter(|it| !it.is_empty())
        .ok_or("it is empty")
}

fn hint(typed: &str) -> Result<(usize, String), &'static str> {
    let read = |(number, text)| Some((normalised(number).trim().parse().ok()?, one_line(text)));
    (typed.split_once(['=', '＝', ':', '：']).and_then(read))
        .ok_or("begin with the puzzle's number, as in '2=Give up the silver first.'")
}

/// Up to where a screen's address begins.
fn site(typed: &str) -> Result<String, &'static str> {
    let site = typed.trim().split('#').next().unwrap_or_default();
    let (scheme, rest) = site.split_once("://").unwrap_or(("https", site));
    if rest.is_empty() || site.contains(char::is_whitespace) {
        return Err("give the address of the site, such as https://club.example/komadai/");
    }
    let is_whole = rest.ends_with('/') || rest.ends_with(".html") || rest.contains('?');
    Ok(format!(
        "{scheme}://{rest}{}#/",
        if is_whole { "" } else { "/" }
    ))
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (wording, library) = (context.wording(), context.library());
    let earlier = (library.homework()).filter(|set| set.title() != args.title.as_deref());
    let was_set = HashSet::<_>::from_iter(earlier.flat_map(|set| &set.puzzles).map(|it| &it.id));
    let (mut pack, status) = (args.selection).pack(|it| !was_set.contains(&it.id), context)?;
    // Half of a pack is not handed out.
    ensure!(status == Status::Done, say!(wording, "homework-not-set"));
    (pack.title, pack.is_homework) = (args.title.unwrap_or(pack.title), true);
    // Journals know a puzzle by its id, and this week's "1" must not be that of any week before, even one that is deleted.
    for puzzle in &mut pack.puzzles {
        if library.puzzle(&puzzle.id).is_none() || library.has_another_as(puzzle) {
            puzzle.id = puzzle.derived_id();
        }
    }
    let count = pack.puzzles.len();
    for (number, hint) in args.hint {
        let puzzle = number
            .checked_sub(1)
            .and_then(|at| pack.puzzles.get_mut(at));
        let puzzle =
            puzzle.with_context(|| say!(wording, "homework-no-such-number", number, count))?;
        puzzle.hint = Some(hint).filter(|it| !it.is_empty());
    }
    let link = match args.link.map(|site| (site, Address::pack(&pack))) {
        Some((_, address)) if !address.fits_in_a_link() => {
            bail!(say!(wording, "homework-too-large"))
        }
        link => link.map(|(site, address)| site + &address.0),
    };
    let stored = context.set_homework(&pack)?.to_string();
    if let Some(file) = &args.output {
        context.write_file(file, pack.to_toml().as_bytes())?;
    }
    let title = &pack.title;
    if context.json {
        let ids = Vec::from_iter(pack.puzzles.iter().map(|it| &it.id));
        context.print_json(&json!({"title": title, "file": stored, "ids": ids, "link": link}))?;
        return Ok(Status::Done);
    }
    print_puzzles(&pack, context)?;
    context.print(say!(wording, "homework-set", title, count, path = stored))?;
    if let Some(file) = &args.output {
        context.print(say!(wording, "homework-file", path = file.display()))?;
    }
    match link {
        Some(link) => context.print(format!("\n{link}"))?,
        None if args.output.is_none() => context.print(say!(wording, "homework-next", title))?,
        None => {}
    }
    Ok(Status::Done)
}

fn print_puzzles(pack: &Pack, context: &Context) -> anyhow::Result<()> {
    let wording = context.wording();
    let row = |(number, puzzle): (usize, &Puzzle)| {
        let line = wording.line(puzzle.position(), puzzle.main_line());
        let mut about = Vec::from_iter(puzzle.title.clone());
        about.extend((!line.is_empty()).then_some(line));
        about.extend((puzzle.hint.iter()).map(|hint| say!(wording, "worksheet-hint", hint)));
        vec![
            format!("{number:>2}"),
            words::goal_of(wording, puzzle, puzzle.length()),
            puzzle.rating.map(|it| it.to_string()).unwrap_or_default(),
            about.join(" · "),
        ]
    };
    context.print_table((1..).zip(&pack.puzzles).map(row).collect())?;
    context.print("")
}
