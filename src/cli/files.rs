//! Writing a file so that a failure cannot lose what was there.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

/// Writes a new file beside the old one and renames it into place. A symbolic link is followed,
/// and the old file's permissions, and where possible its owner, are kept.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let about = match fs::metadata(path) {
        Ok(about) if about.is_file() => about,
        // A new file or a device has nothing to lose.
        _ => return fs::write(path, bytes),
    };
    // Renaming would get round a file's being read-only.
    OpenOptions::new().write(true).open(path)?;
    let target = fs::canonicalize(path)?;
    let mut file =
        tempfile::Builder::new().prefix(".scoresheet-").tempfile_in(target.parent().unwrap_or(&target))?;
    file.as_file_mut().write_all(bytes)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        let _ = fchown(file.as_file(), Some(about.uid()), Some(about.gid()));
    }
    file.as_file().set_permissions(about.permissions())?;
    file.as_file().sync_all()?;
    file.persist(&target).map(drop).map_err(|failure| failure.error)
}
