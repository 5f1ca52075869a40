//! A place in a record, from which its variations are walked and new ones are added.

use crate::notation::plain;
use crate::notation::record::{Branch, MOST_PLIES, Note, Record, Step};
use crate::shogi::game::Game;
use crate::shogi::{Illegal, Move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveTree {
    record: Record,
    /// The line that is being followed: 0 for the main one, and then the variations.
    branch: usize,
    /// How many of its moves are on the board, counted from the start of the record.
    ply: usize,
}

/// A move that the record has from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Continuation {
    branch: usize,
    pub(crate) mv: Move,
    pub(crate) is_main: bool,
    /// It is on the line that is being followed.
    pub(crate) is_followed: bool,
}

impl MoveTree {
    pub(crate) fn new(record: Record, ply: usize) -> MoveTree {
        let ply = ply.min(record.main.steps.len());
        MoveTree {
            record,
            branch: 0,
            ply,
        }
    }

    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn ply(&self) -> usize {
        self.ply
    }

    fn branch(&self, index: usize) -> &Branch {
        match index.checked_sub(1) {
            Some(variation) => &self.record.variations[variation],
            None => &self.record.main,
        }
    }

    fn branch_mut(&mut self, index: usize) -> &mut Branch {
        match index.checked_sub(1) {
            Some(variation) => &mut self.record.variations[variation],
            None => &mut self.record.main,
        }
    }

    /// Each step of the followed line, with the branch that holds it.
    fn path(&self) -> Vec<(usize, &Step)> {
        let mut path = Vec::new();
        for (index, branch) in self.record.branches().enumerate().take(self.branch + 1) {
            path.truncate(branch.after);
            path.extend(branch.steps.iter().map(|step| (index, step)));
        }
        path
    }

    /// The move on the board, with the branch that holds it.
    fn last_step(&self) -> Option<(usize, &Step)> {
        self.path()[..self.ply].last().copied()
    }

    /// The branch that holds the move on the board.
    fn holder(&self) -> usize {
        self.last_step().map_or(0, |(index, _)| index)
    }

    pub(crate) fn is_on_the_main_line(&self) -> bool {
        self.holder() == 0
    }

    /// The whole of the followed line.
    pub(crate) fn line(&self) -> Game {
        let moves = Vec::from_iter(self.path().iter().map(|(_, step)| step.mv));
        Game::after(self.record.start.clone(), &moves)
    }

    /// As far as the board.
    pub(crate) fn game(&self) -> Game {
        let mut game = self.line();
        game.rewind(self.ply);
        game
    }

    /// Along the followed line.
    pub(crate) fn go_to(&mut self, ply: usize) {
        self.ply = ply.min(self.path().len());
    }

    /// To where the variation on the board branches off.
    pub(crate) fn leave_variation(&mut self) {
        self.ply = self.branch(self.holder()).after;
        self.branch = self.holder();
    }

    /// The holder, and the branches after it that share the moves on the board.
    fn sharing(&self) -> impl Iterator<Item = (usize, &Branch)> {
        let holder = self.holder();
        let later = self.record.branches().enumerate().skip(holder);
        later.take_while(move |&(index, branch)| index == holder || branch.after >= self.ply)
    }

    pub(crate) fn continuations(&self) -> Vec<Continuation> {
        let followed = self.path().get(self.ply).map(|&(index, _)| index);
        let continuation = |(index, branch): (usize, &Branch)| {
            Some(Continuation {
                branch: index,
                mv: branch.steps.get(self.ply.checked_sub(branch.after)?)?.mv,
                is_main: index == 0,
                is_followed: Some(index) == followed,
            })
        };
        self.sharing().filter_map(continuation).collect()
    }

    /// Takes its line as the one to follow, and stays where it is.
    pub(crate) fn follow(&mut self, continuation: Continuation) {
        if !continuation.is_followed {
            self.branch = continuation.branch;
        }
    }

    /// A move that the record lacks goes on the end of an open line, or else becomes a variation.
    pub(crate) fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.game().position().play(mv)?;
        let (ply, holder, continuations) = (self.ply, self.holder(), self.continuations());
        let known = continuations.iter().filter(|it| it.mv == mv);
        let place = holder + self.sharing().count();
        match known.max_by_key(|it| it.is_followed) {
            Some(&known) => self.follow(known),
            None if ply >= MOST_PLIES => return Ok(()),
            None if continuations.is_empty() && self.branch(holder).ending.is_none() => {
                self.branch_mut(holder).steps.push(mv.into());
                self.branch = holder;
            }
            None => {
                let variation = Branch {
                    after: ply,
                    steps: vec![mv.into()],
                    ..Branch::default()
                };
                self.record.variations.insert(place - 1, variation);
                self.branch = place;
            }
        }
        self.ply += 1;
        Ok(())
    }

    /// On the move on the board, with those that open its variation; or before the first move.
    pub(crate) fn comments(&self) -> Vec<&str> {
        let index = self.holder();
        let holder = self.branch(index);
        let opening = (self.ply == holder.after + usize::from(index > 0)).then_some(&holder.notes);
        let own = self.last_step().map(|(_, step)| &step.notes);
        let notes = opening.into_iter().chain(own);
        notes.flatten().filter_map(Note::comment).collect()
    }

    pub(crate) fn add_comment(&mut self, text: &str) {
        let (ply, text) = (self.ply, plain(text));
        let branch = self.branch_mut(self.holder());
        let notes = match ply.checked_sub(branch.after + 1) {
            Some(index) => &mut branch.steps[index].notes,
            None => &mut branch.notes,
        };
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        notes.extend(lines.map(|line| Note::Comment(line.into())));
    }
}
