//! Files, wherever they are kept.

use std::fmt;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Access {
    /// Others may use the file meanwhile.
    Shared,
    Exclusive,
}

/// A file in a folder, or a place there that could not be looked into.
pub(crate) type Listed = (PathBuf, io::Result<()>);

pub(crate) trait Storage: Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    fn exists(&self, path: &Path) -> io::Result<bool>;

    /// Zero for a device or a pipe.
    fn size(&self, path: &Path) -> io::Result<u64>;

    /// In a folder and below it, in any order, but for the hidden ones.
    fn files_in(&self, folder: &Path) -> Vec<Listed>;

    /// The names of those directly in it, likewise.
    fn folders_in(&self, folder: &Path) -> Vec<String>;

    fn create_folder(&self, folder: &Path) -> io::Result<()>;

    /// Stores the contents whole or not at all. With exclusive access, the caller holds a lock that every writer takes.
    fn replace(&self, path: &Path, contents: &mut dyn Read, access: Access) -> io::Result<()>;

    /// Never over another file.
    fn copy(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Of a file or a folder, to a name that is free.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Waits for the lock. Exclusive access makes the file, and its folder, if need be.
    fn lock(&self, path: &Path, access: Access) -> io::Result<Box<dyn LockedFile>>;
}

/// It stays locked for as long as it is open.
pub(crate) trait LockedFile {
    fn size(&self) -> io::Result<u64>;

    fn read_from(&self, offset: u64) -> io::Result<Box<dyn Read + '_>>;

    /// All of the bytes are stored when this returns, or none.
    fn append(&self, bytes: &[u8]) -> io::Result<()>;
}

/// A path, with the storage in which it means something.
#[derive(Clone)]
pub(crate) struct Location {
    pub storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl Location {
    pub(crate) fn new(storage: Arc<dyn Storage>, path: PathBuf) -> Location {
        Location { storage, path }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Another path in the same storage.
    pub(crate) fn with_path(&self, path: PathBuf) -> Location {
        Location::new(Arc::clone(&self.storage), path)
    }

    pub(crate) fn join(&self, name: impl AsRef<Path>) -> Location {
        self.with_path(self.path.join(name))
    }

    pub(crate) fn folder(&self) -> Location {
        self.with_path(self.path.parent().unwrap_or(Path::new(".")).into())
    }

    pub(crate) fn open(&self) -> io::Result<Box<dyn Read>> {
        self.storage.open(&self.path)
    }

    /// One that cannot be looked for is taken to be there, so that reading it says why.
    pub(crate) fn exists(&self) -> bool {
        self.storage.exists(&self.path).unwrap_or(true)
    }

    pub(crate) fn lock(&self, access: Access) -> io::Result<Box<dyn LockedFile>> {
        self.storage.lock(&self.path, access)
    }
}

impl From<&Location> for Location {
    fn from(location: &Location) -> Location {
        location.clone()
    }
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.path.display().fmt(out)
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.path.fmt(out)
    }
}
