//! Telling whether two paths are one file, and writing a file so that a failure cannot lose it.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

/// What a plain file is, whichever of its names it is reached by.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct FileId(#[cfg(unix)] (u64, u64), #[cfg(not(unix))] std::path::PathBuf);

#[cfg(unix)]
impl FileId {
    pub(super) fn of(path: &Path) -> Option<Self> {
        Self::from_metadata(&fs::metadata(path).ok()?)
    }

    pub(super) fn of_standard_input() -> Option<Self> {
        use std::os::fd::AsFd;
        Self::from_metadata(&File::from(io::stdin().as_fd().try_clone_to_owned().ok()?).metadata().ok()?)
    }

    fn from_metadata(about: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        about.is_file().then(|| Self((about.dev(), about.ino())))
    }
}

#[cfg(not(unix))]
impl FileId {
    pub(super) fn of(path: &Path) -> Option<Self> {
        fs::canonicalize(path).ok().filter(|path| path.is_file()).map(Self)
    }

    pub(super) fn of_standard_input() -> Option<Self> {
        None
    }
}

/// Writes a new file beside the old one and renames it into place. A symbolic link is followed.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    let target = match &old {
        Some(old) if old.is_file() => {
            // Renaming would get round a file's being read-only.
            OpenOptions::new().write(true).open(path)?;
            fs::canonicalize(path)?
        }
        None if !path.is_symlink() => std::path::absolute(path)?,
        // A device, or a link that leads nowhere yet, has nothing to lose and must stay what it is.
        _ => return fs::write(path, bytes),
    };
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    // A private file's text must not be open to others even for a moment.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, if old.is_some() { 0o600 } else { 0o666 });
    let folder = target.parent().unwrap_or(&target);
    let mut file =
        tempfile::Builder::new().prefix(".scoresheet-").make_in(folder, |path| options.open(path))?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(old) = &old {
        inherit(file.as_file(), old)?;
    }
    file.as_file().sync_all()?;
    file.persist(&target).map(drop).map_err(|failure| failure.error)
}

/// Gives `file` the old one's permissions, and as far as the user may, its group and its owner.
fn inherit(file: &File, old: &Metadata) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // One at a time, since any member may set the group but only root the owner.
        let _ = fchown(file, None, Some(old.gid()));
        let _ = fchown(file, Some(old.uid()), None);
    }
    file.set_permissions(old.permissions())
}
