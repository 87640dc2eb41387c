//! Files that only one run may use at a time. The system drops a lock with its process, so a kill
//! leaves nothing to clean up.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use crate::cli::output::warn;
use crate::engine::{Error, Result};

pub struct LockedFile {
    pub file: File,
    /// Past any symbolic links, which must outlast a replacement.
    path: PathBuf,
}

impl LockedFile {
    /// Makes an empty file where there is none.
    pub fn open(path: &Path) -> Result<Self> {
        // Opening a pipe would wait for a writer, and saving would replace a device.
        if fs::metadata(path).is_ok_and(|about| !about.is_file()) {
            return Err(Error::new("it must be an ordinary file").within(path.display()));
        }
        let in_use = || Error::new("another run is using it").within(path.display());
        let failed = |error| Error::cannot_write(path, error);
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path);
        let file = file.map_err(failed)?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(in_use()),
            Err(TryLockError::Error(error)) => warn(&format!(
                "cannot lock {}: {error}; see to it that no other run uses it",
                path.display()
            )),
        }
        let locked = Self { file, path: path.canonicalize().map_err(failed)? };
        // Between the opening and the locking, its holder may have replaced it.
        if locked.is_in_place().map_err(failed)? { Ok(locked) } else { Err(in_use()) }
    }

    /// A kill leaves either the old text or the new, and the file is locked throughout.
    pub fn replace(&mut self, text: &str) -> io::Result<()> {
        let folder = self.path.parent().expect("a file is in a folder");
        let draft = tempfile::Builder::new().prefix(".pegboard-").tempfile_in(folder)?;
        let (mut file, draft_path) = draft.into_parts();
        // Some file systems have neither permissions nor locks.
        let _ = self.file.metadata().and_then(|old| file.set_permissions(old.permissions()));
        let _ = file.try_lock();
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(&draft_path, &self.path)?;
        self.file = file;
        Ok(())
    }

    fn is_in_place(&self) -> io::Result<bool> {
        Ok(Handle::from_file(self.file.try_clone()?)? == Handle::from_path(&self.path)?)
    }
}
