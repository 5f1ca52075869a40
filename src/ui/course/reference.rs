//! The reference: every piece with both faces, and the rules on one page.

use crate::notation::usi::letters;
use crate::shogi::{Color, Kind, Piece, Setup, Square};
use crate::text::lesson::reference as words;
use crate::text::{capitalised, pieces};
use crate::ui::{
    App, BoardEvent, BoardView, Frame, Input, KeyHint, Menu, MenuEvent, Panel, Response, Scene,
    Screen, Tone, keys,
};

const TOPIC_WIDTH: usize = 9;
const PLAIN: usize = 8;

#[derive(Default)]
pub(super) struct Reference {
    rules: bool,
    /// Its rows are [`kinds`].
    menu: Menu,
    board: BoardView,
}

/// Each piece followed by its promoted face.
fn kinds() -> Vec<Kind> {
    let plain = Kind::ALL.into_iter().take(PLAIN);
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
        for square in crate::shogi::attacks::reach(piece, middle) {
            scene.marks.dot(square);
        }
        scene
    }

    fn panel(&self, app: &App) -> Panel {
        let mut panel = Panel::new();
        for (row, kind) in kinds().into_iter().enumerate() {
            let (name, kanji) = (capitalised(pieces::name(kind)), pieces::kanji(kind));
            let line = format!("{:\u{a0}>2} {kanji} {name}", letters(kind));
            panel = panel.choice(row, line, row == self.menu.selected);
        }
        let kind = kinds()[self.menu.selected];
        let mut about = words::moves(pieces::movement(kind));
        if kind.promoted().is_none() && !kind.is_promoted() {
            about = format!("{about} {}", words::NEVER_PROMOTES);
        }
        (panel.gap())
            .toned(Tone::Accent, capitalised(&app.wording().piece(kind)))
            .text(about)
    }
}

impl Screen for Reference {
    fn draw(&mut self, frame: &mut Frame, app: &App) {
        if self.rules {
            let rule = |page: Panel, (topic, text)| page.term(topic, TOPIC_WIDTH, text);
            let airy =
                (words::RULES.into_iter()).fold(Panel::new(), |page, it| rule(page.gap(), it));
            let close = words::RULES.into_iter().fold(Panel::new(), rule);
            let fits = frame.rows_of(&airy, frame.inner().width) <= frame.inner().height;
            frame.title(words::RULES_TITLE, "");
            frame.page(if fits { &airy } else { &close });
        } else {
            frame.title(words::PIECES, "");
            self.board.draw(frame, &self.scene(), &self.panel(app));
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
