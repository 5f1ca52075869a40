//! Storage in the file system.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use crate::platform::{Access, Listed, Location, LockedFile, Storage};

struct Disk;

/// A path that a user gives is on the disk.
impl From<&Path> for Location {
    fn from(path: &Path) -> Location {
        Location::new(Arc::new(Disk), path.into())
    }
}

impl From<&PathBuf> for Location {
    fn from(path: &PathBuf) -> Location {
        path.as_path().into()
    }
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new("."))
}

impl Storage for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(File::open(path)?))
    }

    fn exists(&self, path: &Path) -> io::Result<bool> {
        path.try_exists()
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(path.metadata()?.len())
    }

    fn files_in(&self, folder: &Path) -> Vec<Listed> {
        let entries = WalkDir::new(folder).min_depth(1).follow_links(true);
        let mut files = Vec::new();
        for entry in entries
            .into_iter()
            .filter_entry(|it| !is_hidden(it.file_name()))
        {
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.push((entry.into_path(), Ok(()))),
                Ok(_) => {}
                // Editors mark an open file with a hidden link that leads nowhere.
                Err(it) if it.path().and_then(Path::file_name).is_some_and(is_hidden) => {}
                Err(error) => {
                    let (path, told) = (error.path().unwrap_or(folder).into(), error.to_string());
                    let cause = error.into_io_error().unwrap_or(io::Error::other(told));
                    files.push((path, Err(cause)));
                }
            }
        }
        files
    }

    fn folders_in(&self, folder: &Path) -> Vec<String> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let folders = entries.filter(|it| it.path().is_dir() && !is_hidden(&it.file_name()));
        Vec::from_iter(folders.filter_map(|it| it.file_name().into_string().ok()))
    }

    fn create_folder(&self, folder: &Path) -> io::Result<()> {
        fs::create_dir_all(folder)
    }

    /// The file keeps its permissions, and a link to it stays a link.
    fn replace(&self, path: &Path, contents: &mut dyn Read, access: Access) -> io::Result<()> {
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let name = format!(".{}.tmp", target.file_name().unwrap_or_default().display());
        let mut builder = tempfile::Builder::new();
        // The only writer needs no random name for its draft, and so removes any that a killed one left.
        if access == Access::Exclusive {
            let _ = fs::remove_file(target.with_file_name(&name));
            builder.prefix(&name).rand_bytes(0);
        }
        // The usual temporary file can be read by its owner alone, which is wrong for a pack to share.
        let mut draft = builder.make_in(folder_of(&target), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(&target) {
            if old.permissions().readonly() {
                return Err(io::Error::other("the file is read-only"));
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        io::copy(contents, &mut draft)?;
        draft.as_file().sync_data()?;
        draft.persist(target)?;
        Ok(())
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        let copy = File::create_new(to)?;
        let copied = fs::copy(from, to).and_then(|_| copy.sync_data());
        copied.inspect_err(|_| _ = fs::remove_file(to))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if to.try_exists()? {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        fs::create_dir_all(folder_of(to))?;
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn lock(&self, path: &Path, access: Access) -> io::Result<Box<dyn LockedFile>> {
        if access == Access::Shared {
            let file = File::open(path)?;
            file.lock_shared()?;
            return Ok(Box::new(file));
        }
        fs::create_dir_all(folder_of(path))?;
        // Windows neither locks nor shortens a file that is open for appending alone.
        let file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)?;
        file.lock()?;
        Ok(Box::new(file))
    }
}

impl LockedFile for File {
    fn size(&self) -> io::Result<u64> {
        Ok(self.metadata()?.len())
    }

    fn read_from(&self, offset: u64) -> io::Result<Box<dyn Read + '_>> {
        let mut file = self;
        file.seek(SeekFrom::Start(offset))?;
        Ok(Box::new(file))
    }

    fn append(&self, bytes: &[u8]) -> io::Result<()> {
        let mut file = self;
        let size = file.seek(SeekFrom::End(0))?;
        let written = file.write_all(bytes).and_then(|()| self.sync_data());
        written.inspect_err(|_| _ = self.set_len(size))
    }
}
