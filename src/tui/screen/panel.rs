//! The column beside the board. Its text comes first, and the rest shrinks or goes to leave that room.

use cursive::views::TextView;

use crate::app::Action;
use crate::app::view::{Block, Board, Face, Mode, Tone, Tray, say};
use crate::shogi::{Kind, Piece};
use crate::tui::board::{self, DIAGRAM, Size};
use crate::tui::clicks::clickable;
use crate::tui::page::Page;
use crate::tui::pen::Area;
use crate::tui::theme::Shade;
use crate::tui::{charts, list};

const CARD_ROWS: usize = DIAGRAM.height + 2;

impl Page<'_> {
    pub(super) fn place_panel(&mut self, mut area: Area, key_line_width: usize) {
        let (view, is_large) = (self.view, self.size == Size::Large);
        let Some(board) = &view.board else { return };
        if let Some(graph) = &view.graph {
            let rows = area.take_top(match self.size {
                Size::Small => 4,
                Size::Medium => 6,
                Size::Large => 10,
            });
            for (y, line) in (0..).zip(charts::graph(graph, self.column(rows))) {
                self.place(rows.row(y), TextView::new(line).no_wrap());
            }
        }
        let text = self.rows_of(view.text.blocks(), area);
        if let Some(tray) = &view.tray {
            self.place_other_keys(&mut area, key_line_width, 7);
            self.place_tray(&mut area, tray);
        }
        if !view.list.is_empty() {
            let most = match view.moves {
                Some(_) => area.height / 3,
                None => area.height.saturating_sub(text + usize::from(text > 0)),
            };
            let rows =
                list::height(&view.list).min(most.max(3 + usize::from(view.graph.is_some())));
            self.place_list(area.take_top(rows + 1).take_top(rows));
        }
        self.place_text(area.take_top(text));
        // A question's box stands at the foot.
        if matches!(&view.confirmation, Some(it) if it.promotion.is_none()) {
            return;
        }
        let mut is_told = false;
        if is_large && view.tray.is_none() {
            let spare = area.height.saturating_sub(CARD_ROWS);
            self.place_other_keys(&mut area, key_line_width, spare);
            let rows = self.rows_of(view.aside.blocks(), area);
            let is_first = view.aside_comes_first && (1..area.height).contains(&rows);
            if is_first {
                self.place_blocks(area.take_top(rows + 1).skip(0, 1), view.aside.blocks());
            }
            is_told = self.place_legend(&mut area, board);
            if !is_first && rows + 2 + usize::from(!is_told) * CARD_ROWS <= area.height {
                self.place_blocks(area.take_top(rows + 2).skip(0, 2), view.aside.blocks());
            }
        }
        if let Some(moves) = view.moves.as_ref().filter(|list| !list.moves.is_empty()) {
            let card = match self.size {
                _ if board.mode == Mode::Look && board.card.is_none() => 0,
                Size::Small => 1,
                _ => CARD_ROWS,
            };
            let rows = area
                .take_top(area.height.saturating_sub(card))
                .skip(0, usize::from(text > 0));
            self.place(rows, self.column(rows).moves(moves, rows.height));
        }
        if let Some(piece) = board.card.filter(|_| !is_told) {
            self.place_card(area, piece);
        }
    }

    fn about(&self, kind: Kind, name: Tone) -> Vec<Block> {
        let lines = [name, Tone::Accent, Tone::Dim]
            .into_iter()
            .zip(Face(kind).card(self.view.wording));
        lines.map(|line| Block::Paragraph(vec![line])).collect()
    }

    /// A piece's name, reading and moves; or, in little room, one line.
    fn place_card(&mut self, mut area: Area, piece: Piece) {
        let about = self.about(piece.kind, Tone::Strong);
        let beside = area.skip(DIAGRAM.width + 1, 0);
        let rows = self.rows_of(&about, beside).max(DIAGRAM.height);
        if area.height > rows && beside.width >= 14 {
            let card = area.take_bottom(rows + usize::from(area.height > rows + 1));
            let diagram = Area::new(card.x, card.y, DIAGRAM.width, DIAGRAM.height);
            self.place(diagram, board::diagram(piece, self.look()));
            self.place_blocks(card.skip(DIAGRAM.width + 1, 0), &about);
        } else {
            let name = say!(self.view.wording, "board-card-line", piece = piece.kind);
            self.place_line(area.take_bottom(1), Tone::Dim, &name);
        }
    }

    /// A picture of the moves of each kind of piece in view: with all of its card if there is room, which is then
    /// told, or else with its name alone.
    fn place_legend(&mut self, area: &mut Area, board: &Board) -> bool {
        let (kinds, wording) = (board.kinds(), self.view.wording);
        let is_roomy = self.view.moves.is_none() && 2 + 4 * kinds.len() <= area.height;
        let columns = if is_roomy { 1 } else { (area.width + 1) / 8 };
        let rows = 2 + 4 * kinds.len().div_ceil(columns);
        if !board.names_pieces || kinds.is_empty() || !is_roomy && area.height < rows + CARD_ROWS {
            return false;
        }
        let (legend, mut look) = (area.take_bottom(rows), self.look());
        look.set = look.set.pictograms();
        self.place_line(legend.row(1), Tone::Accent, &say!(wording, "board-legend"));
        for (index, kind) in kinds.into_iter().enumerate() {
            let x = legend.x + index % columns * 8;
            let y = legend.y + 2 + index / columns * 4;
            let (back, tone) = match board.card.is_some_and(|piece| piece.kind == kind) {
                true => (Shade::CURSOR, Tone::Strong),
                false => (Shade::PAGE, Tone::Plain),
            };
            let (piece, square) = (Piece::new(board.viewpoint, kind), Area::new(x, y, 7, 3));
            self.place(square, board::lone_tile(piece, square.size(), look, back));
            if is_roomy {
                let about = self.about(kind, tone);
                self.place_blocks(Area::new(x + 9, y, legend.width - 9, 4), &about);
            } else {
                let name = self.centred(Tone::Dim, &Face(kind).short_name(wording, 7), 7);
                self.place(Area::new(x, y + 3, 7, 1), name);
            }
        }
        is_roomy
    }

    fn place_tray(&mut self, area: &mut Area, tray: &Tray) {
        let (width, height) = match self.size {
            Size::Large if area.width >= 40 => (5, 2),
            _ => (3, 1),
        };
        let columns = if area.width >= 8 * width { 8 } else { 4 };
        let rows = area.take_bottom(16 / columns * height + 1);
        let tone = tray.held.map_or(Tone::Dim, |_| Tone::Strong);
        self.place_line(rows.row(0), tone, &tray.caption);
        for (index, piece) in tray.pieces.into_iter().enumerate() {
            let x = rows.x + index % columns * width;
            let y = rows.y + 1 + index / columns * height;
            let back = if tray.held == Some(piece) {
                Shade::SELECTED
            } else {
                Shade::WOOD[0]
            };
            let square = Area::new(x, y, width, height);
            let tile = board::lone_tile(piece, square.size(), self.look(), back);
            self.place(square, clickable(tile, Some(Action::Choose(index))));
        }
    }
}
