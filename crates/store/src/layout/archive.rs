//! A layout as one `.zip` file. Anyone may have made the file, so nothing in it is ever unpacked to disk.

use std::fs::File;
use std::io::{self, Cursor, Read, Write};
use std::path::Path;

use brav_core::words::{Message, Result, excerpt, msg};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::changes::PICTURE;
use super::originals::RECORD;
use super::{BuiltIn, Changes};
use crate::disk::{Draft, Limit};

const MOST_ENTRIES: usize = 2000;
/// Each entry in an archive's list begins with these bytes.
const ENTRY_SIGNATURE: &[u8] = b"PK\x01\x02";

pub fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

/// Writes a layout's changed files, with what a later release needs to carry them over.
pub fn pack(changes: &Changes, path: &Path) -> Result<()> {
    let record = changes.originals.to_json();
    let picture = changes.picture.as_deref().map(|picture| (PICTURE, picture));
    let fill = |file: &mut io::BufWriter<&File>| {
        let mut archive = ZipWriter::new(file);
        for (name, bytes) in changes.files().chain([(RECORD, record.as_bytes())]).chain(picture) {
            archive.start_file(name, SimpleFileOptions::default())?;
            archive.write_all(bytes)?;
        }
        Ok(archive.finish().map(drop)?)
    };
    Draft::new(path, fill).and_then(Draft::commit).map_err(|cause| cause.in_file(path))
}

pub(super) fn unpack(bytes: &[u8], built_in: BuiltIn) -> Result<Changes> {
    // The entries are counted first, since merely listing a million of them takes seconds.
    if bytes.windows(4).filter(|window| *window == ENTRY_SIGNATURE).count() > MOST_ENTRIES {
        return Err(msg!("a layout may hold up to {} files", MOST_ENTRIES));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let paths = checked_paths(&mut archive)?;
    let root = root_of(&paths, built_in).ok_or_else(|| msg!("this file holds no layout"))?;
    let names =
        Vec::from_iter(paths.iter().filter_map(|path| Some(path.strip_prefix(root)?.into())));
    let mut unpacked = 0;
    Changes::select(&names, built_in, |name, limit| {
        let index = paths.iter().position(|path| path.strip_prefix(root) == Some(name));
        let entry = archive.by_index(index.unwrap_or_default()).map_err(damaged)?;
        // An entry may be larger than its header says.
        let mut bytes = Vec::new();
        entry.take(limit.bytes() as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        limit.check(&bytes)?;
        unpacked += bytes.len() as u64;
        check_unpacked_size(unpacked).map(|()| bytes)
    })
}

/// The path of each entry, in order, with `/` between its parts.
fn checked_paths(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<Vec<String>> {
    let (mut paths, mut size) = (Vec::new(), 0_u64);
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let path = entry.name().map_err(damaged)?.replace('\\', "/");
        if path.starts_with('/') || path.contains(':') || path.split('/').any(|part| part == "..") {
            return Err(msg!("“{}” leads outside the layout", excerpt(&path)));
        }
        if entry.is_symlink() {
            return Err(msg!("“{}” is a link, and a layout may hold none", excerpt(&path)));
        }
        size = size.saturating_add(entry.size());
        check_unpacked_size(size)?;
        paths.push(path);
    }
    Ok(paths)
}

fn check_unpacked_size(bytes: u64) -> Result<()> {
    let refusal = |_| msg!("it unpacks to more than the limit of {} MB", Limit::Layout as usize);
    Limit::Layout.check_size(bytes).map_err(refusal)
}

/// The folder in the archive that holds the layout. People who zip by hand include its own folder.
fn root_of(paths: &[String], built_in: BuiltIn) -> Option<&str> {
    let roots = paths.iter().flat_map(|path| {
        let starts = path.match_indices('/').map(|(slash, _)| slash + 1).take(4);
        let splits = [0].into_iter().chain(starts).map(|start| path.split_at(start));
        splits.filter(|(_, name)| built_in.draws_from(name)).map(|(root, _)| root)
    });
    roots.min_by_key(|root| root.len())
}

fn damaged(cause: impl ToString) -> Message {
    Message::verbatim(cause).at(msg!("this is not a .zip file that can be read"))
}
