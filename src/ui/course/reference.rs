//! The reference: every piece with both faces, and the rules on one page.

use crate::notation::usi::letters;
use crate::shogi::attacks::reach;
use crate::shogi::{Color, Kind, Piece, Setup, Square};
use crate::ui::text::lesson::reference as words;
use crate::ui::text::{capitalised, pieces};
use crate::ui::{
    App, BoardEvent, BoardView, Frame, Input, Item, KeyHint, Menu, MenuEvent, Panel, Rect,
    Response, Scene, Screen, keys,
};

const TOPIC_WIDTH: usize = 9;
const ABOUT_ROWS: usize = 4;

#[derive(Default)]
pub(super) struct Reference {
    rules: bool,
    /// Its rows are [`kinds`].
    menu: Menu,
    board: BoardView,
}

/// Each piece followed by its promoted face.
fn kinds() -> Vec<Kind> {
    let plain = Kind::ALL.into_iter().filter(|kind| !kind.is_promoted());
    plain
        .flat_map(|kind| std::iter::once(kind).chain(kind.promoted()))
        .collect()
}

impl Reference {
    /// The chosen piece in the middle of an empty board, with its moves.
    fn scene(&self) -> Scene {
        let piece = Piece::new(Color::Black, kinds()[self.menu.selected]);
        let middle = Square::from_index(40);
        let mut setup = Setup::default();
        setup.set(middle, Some(piece));
        let mut scene = Scene::of_setup(setup);
        scene.card = false;
        for square in reach(piece, middle) {
            scene.marks.dot(square);
        }
        scene
    }

    /// The list of pieces gives way to the words on the chosen one.
    fn draw_pieces(&mut self, frame: &mut Frame, app: &App) {
        let items = kinds().into_iter().map(|kind| {
            let (name, kanji) = (capitalised(pieces::name(kind)), pieces::kanji(kind));
            Item::new(format!("{:>2} {kanji} {name}", letters(kind)))
        });
        let kind = kinds()[self.menu.selected];
        let about = Panel::new()
            .heading(capitalised(&app.wording().piece(kind)))
            .text(words::moves(kind));
        let area = self.board.draw_alone(frame, &self.scene());
        let height = (area.height.saturating_sub(ABOUT_ROWS + 1)).min(Kind::ALL.len());
        let list = Rect::new(area.x, area.y, area.width - 1, height);
        frame.list(list, &mut self.menu, &items.collect::<Vec<_>>());
        frame.panel(area.skip(0, height + 1), &about);
    }
}

impl Screen for Reference {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        if self.rules {
            let rule = |page: Panel, (topic, text)| page.term(topic, TOPIC_WIDTH, text);
            let airy =
                (words::rules().into_iter()).fold(Panel::new(), |page, it| rule(page.gap(), it));
            let close = words::rules().into_iter().fold(Panel::new(), rule);
            let fits = frame.rows_of(&airy, frame.inner().width) <= frame.inner().height;
            frame.title(words::RULES_TITLE, "");
            frame.page(if fits { &airy } else { &close });
        } else {
            frame.title(words::PIECES, "");
            self.draw_pieces(frame, app);
        }
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        match self.rules {
            true => vec![KeyHint::new(Input::Tab, "the pieces")],
            false => vec![
                KeyHint::group("↑↓", "choose"),
                KeyHint::new(Input::Tab, "the rules"),
            ],
        }
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        match input {
            Input::Tab | Input::BackTab | Input::Left | Input::Right => self.rules = !self.rules,
            keys::GUIDE => return Response::Back,
            _ if self.rules => return Response::Ignored,
            _ if self.board.handle(input, &self.scene(), app) != BoardEvent::Ignored => {}
            _ if matches!(self.menu.handle(input, Kind::ALL.len()), MenuEvent::Ignored) => {
                return Response::Ignored;
            }
            _ => {}
        }
        Response::Handled
    }
}
