//! Choosing a saved puzzle to change.

use crate::content::collection::title_of;
use crate::trainer::editor::Origin;
use crate::ui::puzzle::scene_of;
use crate::ui::text::editor as words;
use crate::ui::{BoardView, Frame, Input, Item, KeyHint, Menu, MenuEvent, Mode, Rect};

pub(super) struct Open {
    /// Never empty.
    origins: Vec<Origin>,
    items: Vec<Item>,
    menu: Menu,
    board: BoardView,
}

impl Open {
    pub(super) fn new(origins: Vec<Origin>) -> Option<Open> {
        let mut items = Vec::new();
        for pack in origins.chunk_by(|a, b| a.pack == b.pack) {
            items.extend(pack[0].pack.as_deref().map(title_of).map(Item::header));
            let numbered = (1..).zip(pack);
            items.extend(numbered.map(|(at, it)| Item::new(words::listed(at, &it.puzzle))));
        }
        (!origins.is_empty()).then(|| Open {
            origins,
            items,
            menu: Menu::default(),
            board: BoardView::default(),
        })
    }

    pub(super) fn draw(&mut self, frame: &mut Frame) {
        let puzzle = &self.origins[self.menu.selected].puzzle;
        let mut scene = scene_of(&puzzle.problem, puzzle.position());
        (scene.mode, scene.hand_names) = (Mode::Look, words::HAND_NAMES);
        frame.title(words::OPEN, "");
        let side = self.board.draw_alone(frame, &scene);
        let width = side.width.saturating_sub(1);
        frame.list(Rect { width, ..side }, &mut self.menu, &self.items);
    }

    pub(super) fn keys() -> Vec<KeyHint> {
        [Menu::keys("open"), vec![KeyHint::new(Input::Esc, "cancel")]].concat()
    }

    pub(super) fn handle(&mut self, input: Input) -> MenuEvent {
        self.menu.handle(input, self.origins.len())
    }

    pub(super) fn chosen(&self) -> Origin {
        self.origins[self.menu.selected].clone()
    }
}
