//! The form that saves a puzzle to a pack.

use std::cell::RefCell;
use std::rc::Rc;

use super::text_entry::tail;
use crate::content::pack::Puzzle;
use crate::content::{collection, plain, saving, toml_files};
use crate::shogi::Setup;
use crate::text::editor as words;
use crate::trainer::editor::{Details, Editor};
use crate::ui::{App, Frame, Input, KeyHint, Panel, Rect, Response, Screen, Style, Tone};

const LABEL_WIDTH: usize = 10;
const MOST_BYTES: usize = 4000;

/// The last save, whose pack and author the next is likely to share.
pub(super) struct Saved {
    pub(super) setup: Setup,
    pack: String,
    author: String,
}

impl Saved {
    pub(super) fn new(setup: Setup) -> Saved {
        Saved {
            setup,
            pack: words::DEFAULT_PACK.into(),
            author: String::new(),
        }
    }
}

pub(super) struct Save {
    puzzle: Puzzle,
    setup: Setup,
    /// In the order of [`words::FIELDS`].
    values: [String; 4],
    field: usize,
    /// The pack's name has not been typed, so typing replaces it.
    pack_is_offered: bool,
    packs: Vec<String>,
    saved: Rc<RefCell<Saved>>,
}

impl Save {
    pub(super) fn new(
        puzzle: Puzzle,
        editor: &Editor,
        saved: &Rc<RefCell<Saved>>,
        app: &App,
    ) -> Save {
        let folder = app.folder.puzzles();
        let files = toml_files(&folder).into_iter().flatten();
        let names = files.map(|path| (collection::title_of(&path), path));
        let reachable = names.filter(|(name, path)| saving::pack_file(&folder, name) == *path);
        let Details {
            title,
            author,
            note,
            source,
        } = editor.details.clone();
        let last = saved.borrow();
        let author = if author.is_empty() {
            last.author.clone()
        } else {
            author
        };
        Save {
            puzzle: Puzzle { source, ..puzzle },
            setup: editor.setup().clone(),
            values: [last.pack.clone(), title, author, note],
            field: 0,
            pack_is_offered: true,
            packs: reachable.map(|(name, _)| name).collect(),
            saved: Rc::clone(saved),
        }
    }

    fn offer_another_pack(&mut self, forward: bool) {
        let count = self.packs.len();
        let next = match self.packs.iter().position(|name| *name == self.values[0]) {
            Some(at) => (at + if forward { 1 } else { count - 1 }) % count,
            None => 0,
        };
        if let Some(name) = self.packs.get(next) {
            (self.values[0], self.pack_is_offered) = (name.clone(), true);
        }
    }

    fn save(&mut self, app: &mut App) -> Response {
        let given =
            |value: &String| Some(plain(value).trim().to_owned()).filter(|it| !it.is_empty());
        let [pack, title, author, note] = self.values.each_ref().map(given);
        let pack = pack.unwrap_or_else(|| words::DEFAULT_PACK.into());
        let puzzle = Puzzle {
            title,
            author: author.clone(),
            note,
            ..self.puzzle.clone()
        };
        let path = saving::pack_file(&app.folder.puzzles(), &pack);
        match saving::append(&path, &pack, &[puzzle]) {
            Err(fault) => app.notice(fault),
            Ok(0) => app.notice(words::ALREADY_SAVED),
            Ok(_) => {
                app.notice(words::saved(&pack));
                let (setup, author) = (self.setup.clone(), author.unwrap_or_default());
                self.saved.replace(Saved {
                    setup,
                    pack,
                    author,
                });
                app.forget_library();
                return Response::Back;
            }
        }
        Response::Handled
    }
}

impl Screen for Save {
    fn draw(&mut self, frame: &mut Frame, _app: &App) {
        frame.title(words::SAVE, "");
        let area = frame.inner();
        for (index, (label, value)) in words::FIELDS.iter().zip(&self.values).enumerate() {
            let (row, chosen) = (area.row(2 * index), index == self.field);
            let mark = if chosen { '▸' } else { ' ' };
            frame
                .canvas
                .put(row.x, row.y, &format!("{mark} {label}"), Tone::Accent);
            let field = Rect {
                width: (row.width - LABEL_WIDTH).min(60),
                ..row.skip(LABEL_WIDTH, 0)
            };
            let value = plain(value).replace('\n', " ");
            let shown = if chosen {
                tail(frame, &value, field.width)
            } else {
                value
            };
            let style = Style::from(if chosen { Tone::Strong } else { Tone::Plain }).raised(true);
            frame.canvas.fill(field, style);
            frame.canvas.put_within(field, &shown, style);
            frame.button(row, Input::Choose(index));
        }
        let about = Panel::new().toned(Tone::Dim, words::ABOUT_FIELDS[self.field]);
        frame.panel(area.skip(2, 2 * self.values.len()), &about);
    }

    fn keys(&self, _app: &App) -> Vec<KeyHint> {
        let mut keys = vec![
            KeyHint::new(Input::Enter, "save"),
            KeyHint::new(Input::Tab, "next field"),
        ];
        if self.field == 0 && !self.packs.is_empty() {
            keys.push(KeyHint::new(Input::Right, "another pack"));
        }
        keys
    }

    fn handle(&mut self, input: Input, app: &mut App) -> Response {
        let (fields, on_pack) = (self.values.len(), self.field == 0);
        match input {
            Input::Enter => return self.save(app),
            Input::Tab | Input::Down => self.field = (self.field + 1) % fields,
            Input::BackTab | Input::Up => self.field = (self.field + fields - 1) % fields,
            Input::Choose(index) => self.field = index % fields,
            Input::Left | Input::Right if on_pack => self.offer_another_pack(input == Input::Right),
            // A question mark may be part of a title, but no field begins with one.
            Input::Char('?') if on_pack || self.values[self.field].is_empty() => {
                return Response::Ignored;
            }
            Input::Char(sign) => {
                if on_pack && std::mem::take(&mut self.pack_is_offered) {
                    self.values[0].clear();
                }
                let value = &mut self.values[self.field];
                value.extend((value.len() < MOST_BYTES).then_some(sign));
            }
            Input::Backspace => {
                self.pack_is_offered &= !on_pack;
                self.values[self.field].pop();
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}
