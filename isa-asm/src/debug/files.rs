//! The numbered files of a line table.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use gimli::write::{FileId, FileInfo, LineProgram, LineString};
use gimli::{Encoding, LineEncoding};

use crate::arguments::split_word;
use crate::{Arguments, Context, Error, limits};

/// How many numbers one file may have.
const MOST_REPEATS: usize = 16;

#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct File {
    pub directory: Vec<u8>,
    pub name: Vec<u8>,
    md5: Option<[u8; 16]>,
    source: Option<Vec<u8>>,
}

impl File {
    pub fn named(name: &str) -> Self {
        Self { name: name.replace('\0', " ").into(), ..Self::default() }
    }

    /// `["directory"] "name" [md5 number] [source "text"]`
    fn read(args: &mut Arguments<'_>) -> Result<Self, Error> {
        let mut file = Self { name: string(args)?, ..Self::default() };
        if args.rest().starts_with('"') {
            file.directory = std::mem::replace(&mut file.name, string(args)?);
        }
        while !args.is_empty() {
            match args.name()? {
                "md5" => {
                    let word = args.take(split_word(args.rest()).0.len());
                    let sum = word.strip_prefix("0x").and_then(|digits| u128::from_str_radix(digits, 16).ok());
                    file.md5 = Some(sum.ok_or_else(|| Error::new("expected 128 bits in hex").at(word))?.to_be_bytes());
                }
                "source" => file.source = Some(string(args)?),
                other => return Err(Error::new("expected `md5` or `source`").at(other)),
            }
        }
        Ok(file)
    }

    /// DWARF 4 takes an empty name for the end of its list.
    fn listed_name(&self) -> Vec<u8> {
        if self.name.is_empty() { b"<unknown>".into() } else { self.name.clone() }
    }

    fn info(&self) -> FileInfo {
        let source = self.source.clone().map(LineString::String);
        FileInfo { md5: self.md5.unwrap_or_default(), source, ..FileInfo::default() }
    }
}

fn string(args: &mut Arguments<'_>) -> Result<Vec<u8>, Error> {
    let start = *args;
    let bytes = args.string()?;
    if bytes.contains(&0) {
        return Err(Error::new("a string of a line table cannot hold a zero byte").at(args.taken_since(start)));
    }
    Ok(bytes)
}

#[derive(Default)]
pub(super) struct Files {
    pub by_number: BTreeMap<u32, File>,
    /// How many numbers each name has.
    repeats: HashMap<(Vec<u8>, Vec<u8>), usize>,
}

/// `.file number ..`
pub(crate) fn declare(args: &mut Arguments<'_>, cx: &mut Context) -> Result<(), Error> {
    let number = cx.constant_in(args, 0..=limits::FILE_NUMBER.into())? as u32;
    let file = File::read(args)?;
    let files = &mut cx.debug.lines.stated.files;
    match files.by_number.get(&number) {
        Some(earlier) if *earlier == file => return Ok(()),
        Some(_) => return Err(Error::new(format!("another file has the number {number}"))),
        None => {}
    }
    let repeats = files.repeats.entry((file.directory.clone(), file.name.clone())).or_default();
    *repeats += 1;
    if *repeats > MOST_REPEATS {
        return Err(Error::new(format!("this file has more than {MOST_REPEATS} numbers")));
    }
    files.by_number.insert(number, file);
    Ok(())
}

impl Files {
    /// Only DWARF 5 has a file 0, sums and sources.
    pub fn version(&self) -> u16 {
        let is_new = |(&number, file): (&u32, &File)| number == 0 || file.md5.is_some() || file.source.is_some();
        if self.by_number.iter().any(is_new) { 5 } else { 4 }
    }

    /// A program with no rows, and what stands for each number from 0 on. A compiler's other sections use those
    /// numbers too, so each file keeps its own.
    pub fn program(&self, encoding: Encoding) -> Option<(LineProgram, Vec<Option<FileId>>)> {
        let root = self.by_number.values().next()?;
        let home = self.by_number.get(&0).map(|root| root.directory.clone()).unwrap_or_default();
        let mut program = LineProgram::new(
            encoding,
            LineEncoding::default(),
            LineString::String(home),
            None,
            LineString::String(root.listed_name()),
            Some(root.info()),
        );
        program.file_has_md5 = self.by_number.values().all(|file| file.md5.is_some());
        program.file_has_source = self.by_number.values().any(|file| file.source.is_some());
        let mut ids = vec![program.files().next().map(|(id, ..)| id)];
        let mut taken = HashSet::from_iter(ids[0].map(|_| (root.listed_name(), program.default_directory())));
        for number in 1..=*self.by_number.keys().next_back()? {
            let unused = File::named(&format!("<unused {number}>"));
            let file = self.by_number.get(&number).unwrap_or(&unused);
            let directory = match &file.directory[..] {
                [] => program.default_directory(),
                name => program.add_directory(LineString::String(name.into())),
            };
            // `gimli` would merge equal names, so a repeated one gets another spelling of its path.
            let mut name = file.listed_name();
            while !taken.insert((name.clone(), directory)) {
                let start = usize::from(name[0] == b'/');
                name.splice(start..start, *b"./");
            }
            ids.push(Some(program.add_file(LineString::String(name), directory, Some(file.info()))));
        }
        Some((program, ids))
    }
}
