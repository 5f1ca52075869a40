//! `komadai profiles`

use anyhow::{Context as _, bail, ensure};
use serde_json::json;

use super::stats::Standing;
use super::{Context, Status, report_faults};
use crate::app::folder::{DataFolder, Profile};
use crate::content::{salvage, saving};
use crate::progress::Journal;
use crate::text::{puzzle, say};

#[derive(clap::Args)]
#[command(after_help = "\
The profile of whoever gives no name is called (default).

Examples:
  komadai profiles
  komadai profiles add Anna Ben 'Sato Ken'
  komadai profiles rename Kne Ken
  komadai profiles remove Ben")]
pub(super) struct Args {
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make profiles, so that learners find their names when they begin
    Add {
        #[arg(required = true, value_name = "NAME", value_parser = new_name)]
        names: Vec<Profile>,
    },
    /// Give a profile another name
    Rename {
        old: String,
        #[arg(value_parser = new_name)]
        new: Profile,
    },
    /// Take a profile off the list. Its files are kept
    Remove { name: String },
    /// Bring back a profile that was removed
    Restore { name: String },
}

fn new_name(typed: &str) -> Result<Profile, String> {
    match typed.parse()? {
        Profile::Default => Err("that is the profile of whoever gives no name".into()),
        named => Ok(named),
    }
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let (folder, wording) = (&context.folder, context.wording());
    let tell = |learner: &DataFolder, text: String| {
        context.print_either(
            json!({"profile": learner.profile().id(), "text": text}),
            text,
        )
    };
    match args.action {
        None => return list(context),
        Some(Action::Add { names }) => {
            for learner in names.into_iter().map(|it| folder.of(it)) {
                let (name, is_new) = (learner.profile().id(), !learner.exists());
                learner.register()?;
                tell(&learner, say!(wording, "profile-added", name, is_new))?;
            }
        }
        Some(Action::Rename { old, new }) => {
            let (learner, renamed) = (existing(&old, context)?, folder.of(new.clone()));
            if renamed.exists() && renamed.profile() != learner.profile() {
                let (name, file) = (renamed.profile().id(), learner.journal().to_string());
                bail!(say!(wording, "profile-taken", name, file));
            }
            let (old, name) = (learner.profile().id(), new.id());
            let said = say!(wording, "profile-renamed", old, name);
            learner.rename(new.clone())?;
            tell(&folder.of(new), said)?;
        }
        Some(Action::Remove { name }) => {
            let learner = existing(&name, context)?;
            let (name, path) = (learner.profile().id(), learner.remove()?.to_string());
            tell(&learner, say!(wording, "profile-removed", name, path))?;
        }
        Some(Action::Restore { name }) => {
            let wanted = profile_of(&name);
            let removed = folder.removed().into_iter().find(|(it, _)| *it == wanted);
            let (profile, place) =
                removed.with_context(|| say!(wording, "profile-not-removed", name))?;
            let (learner, name) = (folder.of(wanted), profile.id());
            ensure!(!learner.exists(), say!(wording, "profile-in-use", name));
            learner.restore(&place)?;
            tell(&learner, say!(wording, "profile-restored", name))?;
        }
    }
    Ok(Status::Done)
}

/// A folder that was made by hand may have a name that no new profile could.
fn profile_of(name: &str) -> Profile {
    let as_a_folder = || Profile::in_folder(saving::file_name(name));
    name.parse().unwrap_or_else(|_| as_a_folder())
}

fn existing(name: &str, context: &Context) -> anyhow::Result<DataFolder> {
    let learner = context.folder.of(profile_of(name));
    let unknown = || say!(context.wording(), "profile-new", name, is_made = false);
    ensure!(learner.exists(), context.with_nearest(unknown(), &learner));
    Ok(learner)
}

fn list(context: &Context) -> anyhow::Result<Status> {
    let (wording, library, course) = (context.wording(), context.library(), context.course());
    let (learners, mut status) = (context.folder.learners(), Status::Done);
    let mut rows = vec![vec![
        say!(wording, "profile-name"),
        say!(wording, "class-solved"),
        say!(wording, "stats-lessons"),
        say!(wording, "profile-rating"),
        say!(wording, "profile-last-active"),
    ]];
    for learner in &learners {
        let settings = context.overrides.over(salvage(learner.settings()).0);
        let standing = match Journal::open(learner.journal()) {
            Ok(journal) => Standing::of(journal, &settings, &library, &course),
            Err(fault) => {
                status = report_faults([fault]);
                continue;
            }
        };
        context.tell_of_skipped(learner.journal(), standing.journal.skipped_lines());
        if context.json {
            let mut figures = standing.as_json();
            figures["profile"] = learner.profile().id().into();
            context.print_json(&figures)?;
        }
        let summary = standing.journal.summary();
        let (rated, last) = (
            summary.rating.history().last(),
            standing.journal.entries().last(),
        );
        rows.push(vec![
            learner.profile().id().into(),
            summary.puzzles_solved().to_string(),
            summary.lessons_done().to_string(),
            rated.map(|it| it.points.to_string()).unwrap_or_default(),
            last.map(|it| puzzle::date(wording, it.at.date_naive()))
                .unwrap_or_default(),
        ]);
    }
    if context.json {
        return Ok(status);
    }
    match learners.is_empty() {
        true => context.print_paragraph(&say!(wording, "profile-none"))?,
        false => context.print_table(rows)?,
    }
    let removed = context.folder.removed();
    if !removed.is_empty() {
        let names = wording.and(removed.iter().map(|(it, _)| it.id()));
        context.print("")?;
        context.print_paragraph(&say!(wording, "profile-restorable", names))?;
    }
    Ok(status)
}
