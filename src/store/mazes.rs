//! The folder of the player's own mazes.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Source, disk};
use crate::games::snake::Maze;
use crate::words::Result;

pub const EXTENSION: &str = "lab";

pub fn folder(data: &Path) -> PathBuf {
    data.join("mazes")
}

/// In the order of their names. One that is refused does not keep the others from loading.
pub fn read_all(data: &Path) -> Vec<Result<Maze>> {
    let files = fs::read_dir(folder(data)).into_iter().flatten().flatten().map(|file| file.path());
    let mut paths: Vec<PathBuf> = files
        .filter(|path| {
            path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION))
        })
        .collect();
    paths.sort();
    paths.iter().map(|path| Source::File(path).parsed()).collect()
}

/// Under the first number that is free, so that it replaces nothing.
pub fn add(data: &Path, maze: &Maze) -> Result<PathBuf> {
    let folder = folder(data);
    let _lock = disk::lock(&folder).map_err(|cause| cause.in_file(&folder))?;
    let mut paths = (0..).map(|number| folder.join(format!("{number:04}.{EXTENSION}")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    disk::write(&path, maze.to_string().as_bytes()).map_err(|cause| cause.in_file(&path))?;
    Ok(path)
}
