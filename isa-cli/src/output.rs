//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As many links as Linux follows.
const MAX_LINKS: usize = 40;

/// Replaces the file at `path` with what `produce` writes. On any failure an existing file is untouched, and no new
/// one is left behind.
///
/// A symbolic link keeps pointing at the file, which keeps its permissions. Devices, pipes and open descriptors such
/// as `/dev/stdout` cannot be replaced, so they get the output as it is produced.
pub fn write_with<E: From<io::Error>>(
    path: &Path,
    produce: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let existing = match fs::metadata(path) {
        Ok(metadata) => Some(metadata),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let is_file = existing.as_ref().is_none_or(fs::Metadata::is_file);
    let Some(target) = follow_links(path)?.filter(|_| is_file) else {
        // Appending keeps what a shell has already sent to the same descriptor.
        return fill(&File::options().write(true).append(is_file).open(path)?, produce);
    };
    if existing.is_some() {
        // A rename would get past a file's write protection.
        File::options().write(true).open(&target)?;
    }
    // On Linux the draft has no name until it is complete, so not even a signal leaves it behind.
    let draft = AtomicWriteFile::open(target)?;
    fill(draft.as_file(), produce)?;
    draft.commit()?;
    Ok(())
}

fn fill<E: From<io::Error>>(file: &File, produce: impl FnOnce(&mut dyn Write) -> Result<(), E>) -> Result<(), E> {
    let mut out = BufWriter::new(file);
    produce(&mut out)?;
    Ok(out.flush()?)
}

fn directory_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The name that `path` leads to, which need not exist yet; `None` if it leads to an open descriptor.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        let directory = directory_of(&path).canonicalize()?;
        if directory.starts_with("/proc") || directory == Path::new("/dev/fd") {
            return Ok(None);
        }
        if !path.is_symlink() {
            return Ok(Some(path));
        }
        path = directory.join(path.read_link()?);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
        write_with(path, |out| out.write_all(bytes))
    }

    fn fail_midway(path: &Path) -> io::Result<()> {
        write_with(path, |out| out.write_all(&[0; 100_000]).and(Err(ErrorKind::StorageFull.into())))
    }

    #[test]
    fn a_failure_leaves_the_directory_as_it_was() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("out");
        assert_eq!(fail_midway(&path).unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(directory.path().read_dir().unwrap().count(), 0);
        write(&path, b"old").unwrap();
        assert_eq!(fail_midway(&path).unwrap_err().kind(), ErrorKind::StorageFull);
        assert_eq!(fs::read(&path).unwrap(), b"old");
        assert_eq!(directory.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    #[cfg(unix)]
    fn links_and_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let directory = tempfile::tempdir().unwrap();
        let link = directory.path().join("link");
        let file = directory.path().join("file");
        symlink("file", &link).unwrap();
        write(&link, b"through a dangling link").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o750)).unwrap();
        write(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o750);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn open_descriptors_are_written_in_place() {
        use std::io::Read;
        use std::os::fd::AsRawFd;
        let name = |descriptor: &dyn AsRawFd| PathBuf::from(format!("/dev/fd/{}", descriptor.as_raw_fd()));

        let mut redirected = tempfile::NamedTempFile::new().unwrap();
        redirected.write_all(b"earlier, ").unwrap();
        write(&name(&redirected), b"later").unwrap();
        assert_eq!(fs::read(redirected.path()).unwrap(), b"earlier, later");

        let (mut reader, writer) = io::pipe().unwrap();
        write(&name(&writer), b"piped").unwrap();
        let mut received = [0; 5];
        reader.read_exact(&mut received).unwrap();
        assert_eq!(&received, b"piped");
    }
}
