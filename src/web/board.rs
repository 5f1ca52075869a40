//! The board with its marks and labels, and the two hands.

use yew::prelude::*;

use super::dom::{GRID, id_of, spot_of};
use super::local::Focus;
use super::message::Message;
use super::page::Page;
use crate::app::view::{Arrow, Board, Mode, Paint, PieceSet, Sign, Spoken, say};
use crate::app::{Action, Command, Spot};
use crate::shogi::{Bitboard, Color, Piece, Square};

/// Its column and row as it is seen, from 0.
fn place(square: Square, board: &Board) -> (u8, u8) {
    match board.bottom {
        Color::Black => (9 - square.file(), square.rank() - 1),
        Color::White => (square.file() - 1, 9 - square.rank()),
    }
}

/// So that no paint depends on its colour.
fn symbol(sign: Option<Sign>, paint: Option<Paint>) -> Html {
    let (class, path) = match (sign, paint) {
        (Some(Sign::Label(label)), _) => {
            return html! { <svg class="sign label" viewBox="0 0 100 100" aria-hidden="true"><circle cx="50" cy="50" r="36" /><text x="50" y="52">{ label }</text></svg> };
        }
        (Some(Sign::Dot), _) => return html! { <span class="dot" /> },
        (Some(Sign::Star), _) => (
            "star",
            "m50 14 11 24 26 3-19 18 5 26-23-13-23 13 5-26-19-18 26-3z",
        ),
        (Some(Sign::Cross), _) => ("cross", "m34 34 32 32m0-32L34 66"),
        (_, Some(Paint::Good)) => ("tick", "m28 53 16 16 29-35"),
        (_, Some(Paint::Bad)) => ("wrong", "m31 31 38 38m0-38L31 69"),
        (_, Some(Paint::Missed)) => ("ring", "M50 28a22 22 0 1 0 .1 0"),
        (_, Some(Paint::Chosen)) => ("disc", "M50 28a22 22 0 1 0 .1 0"),
        (_, Some(Paint::Check)) => ("wrong", "M50 27v27m0 19v.1"),
        _ => return Html::default(),
    };
    html! { <svg class={classes!("sign", class)} viewBox="0 0 100 100" aria-hidden="true"><circle cx="50" cy="50" r="46" /><path d={path} /></svg> }
}

/// In the units of the grid, which is 900 wide.
fn arrow(arrow: &Arrow, board: &Board) -> Html {
    let [(x, y), (to_x, to_y)] = [arrow.from, arrow.to].map(|square| {
        let (column, row) = place(square, board);
        let middle = |line: u8| f32::from(line) * 100.0 + 50.0;
        (middle(column), middle(row))
    });
    let length = (to_x - x).hypot(to_y - y);
    let degrees = (to_y - y).atan2(to_x - x).to_degrees();
    let d = match arrow.from == arrow.to {
        true => "M0-47a47 47 0 1 0 .1 0zm0 9a38 38 0 1 1-.1 0z".to_owned(),
        false => format!(
            "M30-6H{neck}V-19L{tip} 0 {neck} 19V6H30z",
            neck = length - 44.0,
            tip = length - 16.0
        ),
    };
    html! { <path class={classes!("arrow", super::blocks::class_of(arrow.tone))} {d} transform={format!("translate({x} {y}) rotate({degrees})")} /> }
}

#[derive(PartialEq, Properties)]
struct Contents {
    spoken: Spoken,
    set: PieceSet,
    preview: Option<Piece>,
    is_selected: bool,
    has_cursor: bool,
}

/// A component, so that a square is drawn again only when it changes.
#[function_component]
fn Cell(contents: &Contents) -> Html {
    let &Contents {
        spoken,
        set,
        preview,
        is_selected,
        has_cursor,
    } = contents;
    let class = classes!(
        "square",
        spoken.paint.map(Paint::id),
        spoken.piece.map(|_| "taken").or(preview.map(|_| "preview")),
        spoken.is_in_zone.then_some("zone"),
        is_selected.then_some("selected"),
        has_cursor.then_some("cursor"),
    );
    html! {
        <div id={id_of(Spot::Square(spoken.square))} {class} role="gridcell" aria-selected={is_selected.to_string()}>
            { spoken.piece.or(preview).map(|it| set.draw(it)).unwrap_or_default() }
            <span class="unseen">{ spoken.words() }</span>
            { symbol(spoken.sign, spoken.paint) }
        </div>
    }
}

impl Page<'_> {
    pub(super) fn table(&self, board: &Board) -> Html {
        let (wording, bottom) = (self.view.wording, board.bottom);
        let mut squares = Vec::from_iter(Square::all());
        squares.sort_by_key(|&it| (place(it, board).1, place(it, board).0));
        let rows = squares.chunks(9).map(|row| html! { <div role="row">{ for row.iter().map(|&it| self.square(it, board)) }</div> });
        let lines = String::from_iter((0..=9).map(|it| format!("M{0} 0V900M0 {0}H900", it * 100)));
        let stars = [(3, 3), (3, 6), (6, 3), (6, 6)].map(|(x, y)| html! { <circle cx={(x * 100).to_string()} cy={(y * 100).to_string()} r="6" /> });
        let files = squares[..9]
            .iter()
            .map(|&it| self.line_label(it, true, board));
        let ranks = squares
            .iter()
            .step_by(9)
            .map(|&it| self.line_label(it, false, board));
        let cursor = board
            .cursor
            .filter(|it| matches!(it, Spot::Square(_)))
            .map(id_of);
        let is_live = !matches!(board.mode, Mode::Look | Mode::Wait);
        html! {
            <section class={classes!("table", is_live.then_some("live"))} aria-label={say!(wording, "web-board")}>
                <div class="stands">
                    { self.hand(!bottom, board) }
                    <div class="board">
                        <div class="files">{ for files }</div>
                        <div class="ranks">{ for ranks }</div>
                        <div class="squares">
                            <div id={GRID} role="grid" tabindex="0" aria-label={say!(wording, "web-board")} aria-activedescendant={cursor} onclick={self.select()}>{ for rows }</div>
                            <svg class="lines" viewBox="0 0 900 900" preserveAspectRatio="none" aria-hidden="true"><path d={lines} />{ for stars }</svg>
                            <svg class="arrows" viewBox="0 0 900 900" preserveAspectRatio="none" aria-hidden="true">{ for board.marks.arrows.iter().map(|it| arrow(it, board)) }</svg>
                            { self.promotion(board).unwrap_or_default() }
                        </div>
                    </div>
                    { self.hand(bottom, board) }
                </div>
            </section>
        }
    }

    /// A key or a screen reader clicks with no pointer.
    fn select(&self) -> Callback<MouseEvent> {
        self.sender.on_any(|event: MouseEvent| {
            let spot = event
                .target_dyn_into()
                .filter(|_| event.detail() == 0)
                .and_then(spot_of);
            let focus = || Message::Change(Box::new(|it| it.focus = Some(Focus::Main)));
            spot.map_or(Vec::new(), |spot| {
                vec![focus(), Action::Select(spot).into()]
            })
        })
    }

    fn square(&self, square: Square, board: &Board) -> Html {
        let (spot, preview) = (Some(Spot::Square(square)), board.marks.preview);
        let preview = preview
            .filter(|&(at, _)| at == square && self.local.uses_keys)
            .map(|it| it.1);
        html! {
            <Cell spoken={board.spoken(square, self.view.wording)} set={PieceSet::of(self.view)} {preview}
                is_selected={board.selected == spot} has_cursor={board.cursor == spot} />
        }
    }

    /// While squares are being marked, it marks its whole file or rank.
    fn line_label(&self, square: Square, is_file: bool, board: &Board) -> Html {
        let wording = self.view.wording;
        let numeral = wording.japanese_rank(square).unwrap_or_default();
        let (name, line) = match is_file {
            true => (wording.file(square).to_string(), Bitboard::file_of(square)),
            false => (
                format!("{numeral}{}", wording.rank(square)),
                Bitboard::rank_of(square),
            ),
        };
        match board.mode {
            _ if !board.has_labels => html! { <span /> },
            Mode::Mark => {
                let label = match is_file {
                    true => say!(wording, "web-mark-file", name),
                    false => say!(wording, "web-mark-rank", name),
                };
                html! { <button tabindex="-1" aria-label={label} onclick={self.send(Action::SelectLine(line))}>{ name }</button> }
            }
            _ => html! { <span aria-hidden="true">{ name }</span> },
        }
    }

    fn hand(&self, color: Color, board: &Board) -> Html {
        let (wording, set) = (self.view.wording, PieceSet::of(self.view));
        let held = board.shown_hand(color).iter().map(|(kind, count)| {
            let piece = Piece::new(color, kind);
            let spot = Spot::InHand(piece);
            let is_selected = board.selected == Some(spot);
            let class = classes!(
                "held",
                is_selected.then_some("selected"),
                (board.cursor == Some(spot)).then_some("cursor"),
                board.marks.lit_in_hand.contains(&piece).then_some("lit"),
            );
            html! {
                <button key={kind as u8} id={id_of(spot)} {class}
                    aria-pressed={is_selected.to_string()} onclick={self.select()}>
                    { set.draw(piece) }
                    <span class="unseen">{ board.held_in_words(piece, wording) }</span>
                    if count > 1 { <b class="count" aria-hidden="true">{ count }</b> }
                </button>
            }
        });
        let label = board.hand_label(color, wording).swap_remove(0);
        let is_near = color == board.bottom;
        // A phone has no other room for the name of the piece that is touched.
        let card = board
            .card
            .filter(|_| is_near)
            .map(|it| say!(wording, "board-card-line", piece = it.kind));
        html! {
            <div id={id_of(Spot::Hand(color))} class={classes!("hand", if is_near { "near" } else { "far" })} role="group" aria-label={label.clone()}>
                <div class="stand">{ for held }</div>
                <p class={classes!("owner", card.as_ref().map(|_| "wide-only"))}>{ label }</p>
                if let Some(card) = card { <p class="owner narrow-only">{ card }</p> }
            </div>
        }
    }

    /// Both faces to choose from, on the half of the board where the move ends.
    fn promotion(&self, board: &Board) -> Option<Html> {
        let question = self.view.confirmation.as_ref()?;
        let (piece, to) = question.promotion?;
        let face = |command: Command| {
            let label = self.view.offer_of(command).map(|it| it.label.clone());
            let piece = Piece::new(piece.color, piece.kind.promoted_if(command == Command::Yes));
            html! { <button onclick={self.send(command.into())}>{ PieceSet::of(self.view).draw(piece) }<span class="caption">{ label.unwrap_or_default() }</span></button> }
        };
        Some(html! {
            <>
                <div class="backdrop" onclick={self.send(Command::Cancel.into())} />
                <div id="question" class={classes!("promotion", (place(to, board).1 > 4).then_some("low"))} role="alertdialog" aria-label={question.text.clone()}>
                    <p>{ &question.text }</p>
                    { face(Command::Yes) }{ face(Command::No) }
                </div>
            </>
        })
    }
}
