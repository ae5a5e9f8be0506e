//! `.include` and `.incbin`.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::Call;
use crate::source::{Origin, Source};
use crate::{Arguments, Context, Error, limits};

/// What opening a file counts for, in bytes of text, so that including empty ones reaches the limit too.
const INCLUDE_OVERHEAD: usize = 4096;

/// Reads the named file from the working directory, an include directory, or beside the file that names it.
fn read(cx: &mut Context, args: &mut Arguments<'_>) -> Result<(PathBuf, Vec<u8>), Error> {
    let written = args.rest();
    let name = args.text()?;
    let beside = Path::new(&*cx.reader.statement.source.path).parent();
    let directories =
        [Path::new("")].into_iter().chain(cx.reader.include_dirs.iter().map(PathBuf::as_path)).chain(beside);
    let path = directories.map(|directory| directory.join(&name)).find(|path| path.is_file()).ok_or_else(|| {
        Error::fatal(format!("cannot find the file `{name}`")).at(written).help("`-I DIR` adds a directory to search")
    })?;
    let mut bytes = Vec::new();
    std::fs::File::open(&path)
        .and_then(|file| file.take(limits::EXPANSION + 1).read_to_end(&mut bytes))
        .map_err(|error| Error::fatal(format!("cannot read `{}`: {error}", path.display())).at(written))?;
    cx.reader.charge_expansion(bytes.len() + INCLUDE_OVERHEAD, 1)?;
    cx.reader.included.insert(path.clone());
    Ok((path, bytes))
}

pub(super) fn include(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let (path, bytes) = read(cx, args)?;
    let text = cx.reader.splitter.prepare(bytes)?;
    let caller = Some((Origin::Include, cx.reader.statement.clone()));
    cx.reader.push(Source::new(text, path.to_string_lossy().into(), 1, caller), 0)
}

pub(super) fn include_binary(Call { args, cx, .. }: Call<'_, '_>) -> Result<(), Error> {
    let (_, bytes) = read(cx, args)?;
    let mut bytes = &bytes[..];
    if args.eat(',') && !args.rest().starts_with(',') {
        bytes = &bytes[cx.constant_in(args, 0..=bytes.len() as i64)? as usize..];
    }
    if args.eat(',') {
        bytes = &bytes[..bytes.len().min(cx.constant_in(args, 0..=i64::MAX)? as usize)];
    }
    cx.emit(bytes)
}
