//! The form that saves a puzzle to a pack.

use super::text_entry::tail;
use crate::content::pack::Puzzle;
use crate::content::{collection, plain, saving, toml_files};
use crate::shogi::Setup;
use crate::trainer::editor::{Editor, Origin};
use crate::ui::text::editor as words;
use crate::ui::{App, Frame, Input, KeyHint, Panel, Rect, Response, Style, Tone, keys};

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

/// Where a puzzle can go.
#[derive(Clone, PartialEq)]
enum Place {
    /// Where it came from, instead of what was there.
    Back,
    Pack(String),
}

pub(super) struct Save {
    /// As the solver left it.
    puzzle: Puzzle,
    /// In the order of [`words::FIELDS`].
    values: [String; 4],
    field: usize,
    places: Vec<Place>,
    /// Which of them the first field shows. None once a name has been typed there.
    offered: Option<usize>,
    /// What the first field says for [`Place::Back`].
    back: String,
}

impl Save {
    pub(super) fn new(puzzle: Puzzle, editor: &Editor, last: &Saved, app: &App) -> Save {
        let folder = app.folder.puzzles();
        let files = toml_files(&folder).into_iter().flatten();
        let names = files.map(|path| (collection::title_of(&path), path));
        let reachable = names.filter(|(name, path)| saving::pack_file(&folder, name) == *path);
        let others = reachable
            .map(|(name, _)| name)
            .filter(|it| *it != last.pack);
        let home = editor.origin().and_then(|origin| origin.pack.as_deref());
        let packs = [last.pack.clone()]
            .into_iter()
            .chain(others)
            .map(Place::Pack);
        let old = editor.origin().map_or(&puzzle, |origin| &origin.puzzle);
        let author = (old.author.clone()).or(home.is_none().then(|| last.author.clone()));
        let values = [None, old.title.clone(), author, old.note.clone()];
        let mut save = Save {
            values: values.map(Option::unwrap_or_default),
            field: 0,
            places: home.map(|_| Place::Back).into_iter().chain(packs).collect(),
            offered: None,
            back: (home.map(collection::title_of).as_deref())
                .map_or_else(String::new, words::in_its_place),
            puzzle,
        };
        save.offer(0);
        save
    }

    fn offer(&mut self, index: usize) {
        let index = index % self.places.len();
        self.offered = Some(index);
        self.values[0] = match &self.places[index] {
            Place::Back => self.back.clone(),
            Place::Pack(name) => name.clone(),
        };
    }

    fn goes_back(&self) -> bool {
        self.offered
            .is_some_and(|at| self.places[at] == Place::Back)
    }

    /// Tells the user how it went, and the caller whether the puzzle is saved.
    pub(super) fn store(&self, editor: &mut Editor, last: &mut Saved, app: &mut App) -> bool {
        let given =
            |value: &String| Some(plain(value).trim().to_owned()).filter(|it| !it.is_empty());
        let [pack, title, author, note] = self.values.each_ref().map(given);
        let origin = editor.origin().cloned();
        let described = |puzzle| Puzzle {
            title,
            author: author.clone(),
            source: origin.as_ref().and_then(|it| it.puzzle.source.clone()),
            note,
            ..puzzle
        };
        let home = origin.as_ref().filter(|_| self.goes_back());
        let stored = match home.and_then(|origin| Some((origin, origin.pack.as_ref()?))) {
            Some((origin, path)) => {
                let puzzle = described(origin.successor(&self.puzzle));
                saving::amend(path, &origin.puzzle, &puzzle).map(|_| {
                    let pack = Some(path.clone());
                    editor.amended(Origin { puzzle, pack });
                    Some(words::amended(&collection::title_of(path)))
                })
            }
            None => {
                last.pack = pack.unwrap_or_else(|| words::DEFAULT_PACK.into());
                let path = saving::pack_file(&app.folder.puzzles(), &last.pack);
                let added = saving::append(&path, &last.pack, &[described(self.puzzle.clone())]);
                added.map(|it| (it.added > 0).then(|| words::saved(&last.pack)))
            }
        };
        match &stored {
            Err(fault) => app.notice(fault),
            Ok(None) => app.notice(words::ALREADY_SAVED),
            Ok(Some(said)) => {
                app.notice(said);
                app.forget_library();
                (last.setup, last.author) = (editor.setup().clone(), author.unwrap_or_default());
            }
        }
        matches!(stored, Ok(Some(_)))
    }

    pub(super) fn draw(&self, frame: &mut Frame) {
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
        let about = match self.field {
            0 if self.goes_back() => words::ABOUT_ITS_PLACE,
            field => words::ABOUT_FIELDS[field],
        };
        let about = Panel::new().toned(Tone::Dim, about);
        frame.panel(area.skip(2, 2 * self.values.len()), &about);
    }

    pub(super) fn keys(&self) -> Vec<KeyHint> {
        let mut keys = vec![
            KeyHint::new(Input::Enter, "save"),
            KeyHint::new(Input::Tab, "next field"),
        ];
        if self.field == 0 && self.places.len() > 1 {
            keys.push(KeyHint::new(Input::Right, "another pack"));
        }
        keys.push(KeyHint::new(Input::Esc, "cancel"));
        keys
    }

    pub(super) fn handle(&mut self, input: Input) -> Response {
        let (fields, on_pack) = (self.values.len(), self.field == 0);
        match input {
            Input::Tab | Input::Down => self.field = (self.field + 1) % fields,
            Input::BackTab | Input::Up => self.field = (self.field + fields - 1) % fields,
            Input::Choose(index) => self.field = index % fields,
            Input::Right if on_pack => self.offer(self.offered.map_or(0, |at| at + 1)),
            Input::Left if on_pack => self.offer(self.offered.unwrap_or(0) + self.places.len() - 1),
            // A question mark may be part of a title, but no field begins with one.
            keys::HELP if on_pack || self.values[self.field].is_empty() => {
                return Response::Ignored;
            }
            Input::Char(sign) => {
                if on_pack && self.offered.take().is_some() {
                    self.values[0].clear();
                }
                let value = &mut self.values[self.field];
                value.extend((value.len() < MOST_BYTES).then_some(sign));
            }
            Input::Backspace => {
                if on_pack && self.goes_back() {
                    self.values[0].clear();
                }
                self.offered = self.offered.filter(|_| !on_pack);
                self.values[self.field].pop();
            }
            _ => return Response::Ignored,
        }
        Response::Handled
    }
}
