//! `komadai moves`

use anyhow::anyhow;
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::{Context, Status, in_usi};
use crate::shogi::Position;
use crate::text::{padded, say};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  komadai moves 'startpos moves 7g7f'
  komadai moves startpos --why 2h2c")]
pub(super) struct Args {
    /// A SFEN or `startpos`, a file, or - for standard input
    #[arg(value_hint = clap::ValueHint::FilePath)]
    position: String,
    /// Say whether this move is legal, and if not, why
    #[arg(long, value_name = "MOVE")]
    why: Option<String>,
}

pub(super) fn run(args: Args, context: &Context) -> anyhow::Result<Status> {
    context.each_position(&args.position, |position| match &args.why {
        Some(written) => explain(&position, written, context),
        None => list(&position, context),
    })
}

fn list(position: &Position, context: &Context) -> anyhow::Result<()> {
    let mut legal = position.legal_moves();
    legal.sort();
    if context.json {
        let legal = in_usi(&legal);
        return context.print_json(&json!({"legal": legal, "in_check": position.in_check()}));
    }
    let wording = context.wording();
    let written = Vec::from_iter(legal.iter().map(|&mv| wording.mv(position, mv)));
    let check = if position.in_check() {
        ", in check"
    } else {
        ""
    };
    context.print(format!("{}{check}\n", context.board(position)))?;
    context.print(say!(wording, "cli-legal-moves", count = legal.len()))?;
    let column = written.iter().map(|mv| mv.width()).fold(8, usize::max);
    for row in written.chunks(8) {
        let row: String = row.iter().map(|mv| padded(mv, column) + " ").collect();
        context.print(row.trim_end())?;
    }
    Ok(())
}

fn explain(position: &Position, written: &str, context: &Context) -> anyhow::Result<()> {
    let wording = context.wording();
    let mv = wording
        .read(position, written, None)
        .map_err(|why| anyhow!(why))?;
    let reason = position.play(mv).err();
    let text = match reason {
        Some(reason) => wording.illegal(position, mv, reason),
        None => say!(wording, "cli-is-legal", played = wording.mv(position, mv)),
    };
    let id = reason.map(|reason| reason.id());
    let answer = json!({"legal": reason.is_none(), "reason": id, "text": text});
    context.print_either(answer, format!("{}\n\n{text}", context.board(position)))
}
