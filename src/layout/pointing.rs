//! Chooses which files to offer for a part that the player points at.

use brav_slint_support::interpreter;

use super::choice::{BUILT_IN, Part};

/// The file that draws the frame round the part that is pointed at.
const POINTER_FILE: &str = "layouts/pointer.slint";
/// These files only hold a table, so they matter only for a part of their own.
const HOLDERS: [&str; 6] = [
    "app.slint",
    "tables.slint",
    "/game.slint",
    "/root.slint",
    "ending/arena.slint",
    "study/frame.slint",
];
/// There is a number key for each place.
const MOST_PLACES: usize = 6;

/// The first of `parts`, with one place for each file from its own outward, and then the files with
/// its game's colours and sizes and with those that the games share.
pub fn topmost(parts: Vec<interpreter::Part>) -> Part {
    let is_pointer =
        |part: &interpreter::Part| part.places.iter().any(|place| place.file == POINTER_FILE);
    let Some(part) = parts.into_iter().find(|part| !is_pointer(part)) else {
        return Part::default();
    };
    let mut places: Vec<(String, Option<usize>)> = Vec::new();
    // A change to a widget would show everywhere, so the place that uses it matters more.
    for place in part.places.into_iter().filter(|place| !place.file.starts_with("widgets/")) {
        let is_holder =
            !places.is_empty() && HOLDERS.iter().any(|holder| place.file.ends_with(holder));
        if !is_holder
            && places.len() < MOST_PLACES
            && places.iter().all(|(file, _)| *file != place.file)
        {
            places.push((place.file, Some(place.line)));
        }
    }
    let folders = places.iter().filter_map(|(file, _)| Some(file.split_once('/')?.0));
    let mut values =
        folders.map(|folder| ["paints", "metrics"].map(|kind| format!("{folder}/{kind}.slint")));
    let values = values.find(|[paints, _]| BUILT_IN.file(paints).is_some());
    places.extend(
        values.into_iter().flatten().chain(["theme.slint".into()]).map(|file| (file, None)),
    );
    Part { corner: part.corner, size: part.size, places }
}
