//! `komadai convert`

use std::collections::{BTreeSet, HashSet};
use std::io::{self, BufWriter, Seek, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use super::{Context, Status, input, report_faults};
use crate::content::Source;
use crate::content::collection::{is_pack, title_of};
use crate::content::pack::{Pack, Puzzle, PuzzleKind, RulesFrom, RulesNotice};
use crate::notation::record::{Encoding, Format, Loss, Record};
use crate::solver::Problem;
use crate::text::{record as words, say};

/// In bytes. A longer result waits in a temporary file.
const DRAFT_IN_MEMORY: usize = 64 << 20;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai convert game.csa --to kif -o game.kif
  komadai convert game.kif --to jkf
  komadai convert problems.kif --to toml
  komadai convert pack.toml --to csa --encoding shift-jis -o problems.csa")]
pub(super) struct Args {
    /// A record of any format, a pack, or - for standard input
    file: PathBuf,
    /// The format to write
    #[arg(
        long,
        value_name = "FORMAT",
        ignore_case = true,
        required_unless_present = "json"
    )]
    to: Option<Target>,
    /// Write this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// By default Shift_JIS for a file named .kif or .ki2, and otherwise UTF-8
    #[arg(long, ignore_case = true)]
    encoding: Option<EncodingName>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    Kif,
    Ki2,
    Csa,
    Jkf,
    Sfen,
    Usi,
    Toml,
    Json,
}

#[derive(Clone, Copy, ValueEnum)]
enum EncodingName {
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    #[value(aliases = ["shift_jis", "sjis", "cp932"])]
    ShiftJis,
}

impl Target {
    /// None for a pack.
    fn format(self) -> Option<Format> {
        Some(match self {
            Target::Kif => Format::Kif,
            Target::Ki2 => Format::Ki2,
            Target::Csa => Format::Csa,
            Target::Jkf => Format::Jkf,
            Target::Sfen => Format::Sfen,
            Target::Usi => Format::Usi,
            Target::Json => Format::Json,
            Target::Toml => return None,
        })
    }
}

/// Writes each record as it comes, since many short ones can grow to gigabytes.
struct Converter<'a> {
    output: &'a mut dyn Write,
    encoding: Encoding,
    context: &'a Context,
    has_written: bool,
    losses: BTreeSet<Loss>,
    /// The first character that had to be escaped.
    missing: Option<char>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    let source = input::source(&args.file)?;
    let Some(path) = &args.output else {
        return convert(&source, &args, &mut BufWriter::new(io::stdout()), context);
    };
    let mut draft = BufWriter::new(tempfile::spooled_tempfile(DRAFT_IN_MEMORY));
    let status = convert(&source, &args, &mut draft, context)?;
    // With -o naming the input, a partial result would destroy the records that were not read.
    if status != Status::Done && path.exists() {
        let path = path.display();
        anyhow::bail!(say!(context.wording(), "cli-left-as-it-was", path));
    }
    if draft.stream_position()? > 0 {
        draft.rewind()?;
        context.write_file(path, draft.get_mut())?;
    }
    Ok(status)
}

/// The one that is asked for, or else the one that the file's name prescribes.
fn encoding(args: &Args, context: &Context) -> Encoding {
    let extension = args
        .output
        .as_ref()
        .and_then(|path| path.extension()?.to_str());
    let prescribed = extension.and_then(Encoding::of_extension);
    let encoding = match args.encoding {
        Some(EncodingName::Utf8) => Encoding::Utf8,
        Some(EncodingName::ShiftJis) => Encoding::ShiftJis,
        None => prescribed.unwrap_or_default(),
    };
    if let Some(expected) = prescribed.filter(|&it| it != encoding) {
        context.notice(words::other_encoding_expected(context.wording(), expected));
    }
    encoding
}

fn convert(
    source: &Source,
    args: &Args,
    output: &mut dyn Write,
    context: &Context,
) -> anyhow::Result<Status> {
    let target = args.to.unwrap_or(Target::Json);
    let mut converter = Converter {
        output,
        encoding: encoding(args, context),
        context,
        has_written: false,
        losses: BTreeSet::new(),
        missing: None,
    };
    let status = match target.format() {
        Some(format) => converter.records(source, format)?,
        None => converter.pack(source)?,
    };
    converter.output.flush()?;
    if !converter.losses.is_empty() {
        let name = format!("{target:?}").to_uppercase();
        context.notice(words::lost(context.wording(), &name, &converter.losses));
    }
    if let Some(first) = converter.missing {
        context.notice(words::escaped(context.wording(), first));
    }
    Ok(status)
}

impl Converter<'_> {
    fn records(&mut self, source: &Source, format: Format) -> anyhow::Result<Status> {
        if is_pack(source) {
            let (pack, faults) = Pack::read(source);
            for puzzle in &pack.puzzles {
                self.losses.extend(keys_beyond_a_record(puzzle, format));
                self.add(&puzzle.to_record(), format)?;
            }
            return Ok(report_faults(faults));
        }
        self.context.each_record(source, |reading| {
            self.add(&self.context.record_of(source, reading), format)
        })
    }

    fn add(&mut self, record: &Record, format: Format) -> anyhow::Result<()> {
        let text = format.write(record, self.encoding);
        let separator = match self.has_written {
            true => format.separator(),
            false => "",
        };
        self.write(&(separator.to_owned() + &text))?;
        self.losses.extend(format.losses(record));
        if self.missing.is_none() && text.contains("&#") {
            self.missing = self.first_lacking(&format.write(record, Encoding::Utf8));
        }
        Ok(())
    }

    fn first_lacking(&self, text: &str) -> Option<char> {
        text.chars().find(|&c| self.encoding.lacks(c))
    }

    /// Only KIF, KI2 and CSA have a way to write a character that the encoding lacks.
    fn write(&mut self, text: &str) -> anyhow::Result<()> {
        if let Some(first) = self.first_lacking(text) {
            anyhow::bail!(say!(
                self.context.wording(),
                "record-not-in-shift-jis",
                first
            ));
        }
        self.has_written = true;
        Ok(self.output.write_all(&self.encoding.encode(text))?)
    }

    fn pack(&mut self, source: &Source) -> anyhow::Result<Status> {
        let (pack, status) = if is_pack(source) {
            let is_comment = |line: &str| line.trim_start().starts_with('#');
            if source.text().lines().any(is_comment) {
                self.losses.insert(Loss::Comments);
            }
            let (pack, faults) = Pack::read(source);
            (pack, report_faults(faults))
        } else {
            self.pack_of_records(source)?
        };
        if !pack.puzzles.is_empty() {
            self.write(&pack.to_toml())?;
        }
        Ok(status)
    }

    fn pack_of_records(&mut self, source: &Source) -> anyhow::Result<(Pack, Status)> {
        let (context, mut ids) = (self.context, HashSet::new());
        let mut pack = Pack::new(title_of(Path::new(source.name())), Vec::new());
        let status = context.each_record(source, |reading| {
            pack.room_for_more(source)?;
            let record = context.record_of(source, reading);
            let mut puzzle = Puzzle::in_file(source, &record, None)?;
            if puzzle.rules_from == RulesFrom::TwoKings {
                context.tell_of_rules(puzzle.title.as_ref(), RulesNotice::TwoKings);
            }
            if !ids.insert(puzzle.id.clone()) {
                puzzle.id = format!("{}-{}", puzzle.id, pack.puzzles.len() + 1);
            }
            self.losses.extend(lost_in_a_puzzle(&record, &puzzle));
            pack.puzzles.push(puzzle);
            Ok(())
        })?;
        if (pack.puzzles.iter()).any(|it| it.problem.defender_got_the_rest()) {
            context.tell_of_the_rest();
        }
        Ok((pack, status))
    }
}

fn lost_in_a_puzzle(record: &Record, puzzle: &Puzzle) -> Vec<Loss> {
    let note = puzzle.note.as_deref().unwrap_or_default();
    let mut losses = record.lost_in(&puzzle.to_record());
    losses.retain(|loss| match loss {
        Loss::Comments => false,
        Loss::Header(name) => record.header(name) != note.lines().next(),
        _ => true,
    });
    losses
}

fn keys_beyond_a_record(puzzle: &Puzzle, format: Format) -> impl Iterator<Item = Loss> {
    let record = puzzle.to_record();
    let is_bare = matches!(format, Format::Sfen | Format::Usi | Format::Json);
    let keeps_kind = puzzle.kind.is_mate() || puzzle.kind == PuzzleKind::Brinkmate && !is_bare;
    let read = Puzzle::from_record(Some(puzzle.kind), &record);
    let usual = read.ok().map(|read| match is_bare {
        true => read.problem,
        false => read.with_rules_of(&record).problem,
    });
    let usual_rules = usual.as_ref().map(Problem::rules) == Some(puzzle.problem.rules());
    let gets_the_rest = usual.is_some_and(|it| it.defender_got_the_rest());
    let keys = [
        ("id", puzzle.id != puzzle.derived_id()),
        ("kind", !keeps_kind),
        ("shortest", !puzzle.shortest.is_empty()),
        ("unproved", puzzle.unproved),
        ("estimated", puzzle.estimated),
        ("themes", !puzzle.themes.is_empty()),
        ("rating", puzzle.rating.is_some()),
        ("hint", puzzle.hint.is_some()),
        ("rules", !usual_rules),
        ("literal_hands", usual_rules && gets_the_rest),
    ];
    let lost = keys.into_iter().filter(|&(_, lost)| lost);
    lost.map(|(key, _)| Loss::Key(key))
}
