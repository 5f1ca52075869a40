//! The form that saves a puzzle to a pack.

use crate::app::action::{Action, Command};
use crate::app::context::Context;
use crate::app::view::{Field, View, say};
use crate::content::pack::Puzzle;
use crate::content::{FileError, plain, saving, stem, toml_files};
use crate::shogi::Setup;
use crate::trainer::editor::{Editor, Origin};

/// The messages of each one's name, and of what it is for.
const FIELDS: [[&str; 2]; 5] = [
    ["editor-field-pack", "editor-field-pack-about"],
    ["editor-field-title", "editor-field-title-about"],
    ["editor-field-author", "editor-field-author-about"],
    ["editor-field-hint", "editor-field-hint-about"],
    ["editor-field-note", "editor-field-note-about"],
];

/// Its pack and author are likely those of the next.
pub(super) struct LastSave {
    pub setup: Setup,
    pack: Option<String>,
    author: Option<String>,
}

impl LastSave {
    pub(super) fn new(setup: Setup) -> LastSave {
        LastSave {
            setup,
            pack: None,
            author: None,
        }
    }
}

pub(super) struct Save {
    /// As the solver left it.
    puzzle: Puzzle,
    values: [String; 5],
    focus: usize,
    /// For the first field: the puzzle's own place, if it has one, and then the names of packs.
    suggestions: Vec<String>,
    has_own_place: bool,
    /// Which of them that field shows. None once a name has been typed there.
    suggested: Option<usize>,
}

impl Save {
    pub(super) fn new(puzzle: Puzzle, editor: &Editor, last: &LastSave, context: &Context) -> Save {
        let (wording, folder) = (context.wording(), context.folder.puzzles());
        let usual = last
            .pack
            .clone()
            .unwrap_or_else(|| say!(wording, "editor-default-pack"));
        let files = toml_files(&folder).into_iter().flatten();
        let reachable = files
            .filter(|file| saving::pack_file(&folder, &stem(file.path())).path() == file.path());
        let others: Vec<_> = reachable
            .map(|file| stem(file.path()))
            .filter(|name| *name != usual)
            .collect();
        let home = editor.origin().and_then(|origin| origin.pack.as_ref());
        let own_place =
            home.map(|pack| say!(wording, "editor-in-its-place", pack = stem(pack.path())));
        let suggestions: Vec<_> = own_place.into_iter().chain([usual]).chain(others).collect();
        let old = editor.origin().map_or(&puzzle, |origin| &origin.puzzle);
        let author = old
            .author
            .clone()
            .or(last.author.clone().filter(|_| home.is_none()));
        let values = [
            suggestions.first().cloned(),
            old.title.clone(),
            author,
            old.hint.clone(),
            old.note.clone(),
        ];
        Save {
            values: values.map(|value| value.unwrap_or_default().replace('\n', " ")),
            focus: 0,
            suggestions,
            has_own_place: home.is_some(),
            suggested: Some(0),
            puzzle,
        }
    }

    fn goes_back(&self) -> bool {
        self.has_own_place && self.suggested == Some(0)
    }

    pub(super) fn show(&self, view: &mut View) {
        let wording = view.wording;
        view.text.dim(match self.focus {
            0 if self.goes_back() => say!(wording, "editor-about-its-place"),
            field => say!(wording, FIELDS[field][1]),
        });
        let field = |([label, _], value): ([&str; 2], _)| Field::new(say!(wording, label), value);
        view.form = FIELDS.into_iter().zip(&self.values).map(field).collect();
        view.form[0].is_suggested = self.suggested.is_some();
        (view.title, view.focus) = (say!(wording, "editor-save"), Some(self.focus));
        view.offer(Command::Proceed, say!(wording, "action-save"));
        if self.focus == 0
            && self.suggestions.len() > 1
            && (self.suggested.is_some() || self.values[0].is_empty())
        {
            view.offer(Command::NextValue, say!(wording, "action-another-pack"));
            view.allow([Command::PreviousValue]);
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Focus(index) => self.focus = index,
            Action::Edit(text) if text != self.values[self.focus] => {
                self.suggested = self.suggested.filter(|_| self.focus > 0);
                self.values[self.focus] = text;
            }
            Action::Do(way) => {
                let next = self
                    .suggested
                    .map_or(0, |at| way.turn(at, self.suggestions.len()));
                (self.suggested, self.values[0]) = (Some(next), self.suggestions[next].clone());
            }
            _ => {}
        }
    }

    /// Tells the user how it went, and the caller whether the puzzle is saved.
    pub(super) fn store(
        &self,
        editor: &mut Editor,
        last: &mut LastSave,
        context: &mut Context,
    ) -> bool {
        let stored = self.write(editor, last, context);
        match &stored {
            Err(fault) => context.notice(fault),
            Ok(false) => context.notice(say!(context.wording(), "editor-already-saved")),
            Ok(true) => last.setup = editor.setup().clone(),
        }
        stored.unwrap_or(false)
    }

    /// False if the pack has the position already.
    fn write(
        &self,
        editor: &mut Editor,
        last: &mut LastSave,
        context: &mut Context,
    ) -> Result<bool, FileError> {
        let given =
            |value: &String| Some(plain(value).trim().to_owned()).filter(|it| !it.is_empty());
        let ([pack, title, author, hint, note], wording) =
            (self.values.each_ref().map(given), context.wording());
        let origin = editor.origin().cloned();
        let source = origin.as_ref().and_then(|it| it.puzzle.source.clone());
        last.author.clone_from(&author);
        let described = |puzzle| Puzzle {
            title,
            author,
            source,
            hint,
            note,
            ..puzzle
        };
        if let Some(
            origin @ Origin {
                pack: Some(file), ..
            },
        ) = origin.as_ref().filter(|_| self.goes_back())
        {
            let puzzle = described(origin.successor(&self.puzzle));
            let backup = saving::amend(file, &origin.puzzle, &puzzle)?;
            editor.amended(Origin {
                puzzle,
                pack: Some(file.clone()),
            });
            context.notice(say!(wording, "editor-amended", pack = stem(file.path())));
            context.pack_changed(backup);
            return Ok(true);
        }
        let name = last
            .pack
            .insert(pack.unwrap_or_else(|| say!(wording, "editor-default-pack")));
        let file = saving::pack_file(&context.folder.puzzles(), name);
        let appended = saving::append(&file, name, &[described(self.puzzle.clone())])?;
        if appended.added > 0 {
            context.notice(say!(wording, "editor-saved", pack = *name));
            context.pack_changed(appended.backup);
        }
        Ok(appended.added > 0)
    }
}
