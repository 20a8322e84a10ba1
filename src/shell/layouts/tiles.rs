//! The tiles of the gallery. Their pictures are read in the background, since each `.zip` file must be opened.

use std::path::{Path, PathBuf};

use brav_core::play::{Task, Waker};
use brav_core::settings::general::ChosenLayout;
use brav_core::words::{Message, msg};
use brav_slint_support::picture_file;
use brav_store::layout::Gallery;
use slint::Image;

use crate::shell::{Rows, View};
use crate::ui;

/// Every tile's picture is loaded at once, so a friend's may not be large.
const MOST_MEGAPIXELS: u64 = 1;

/// A layout, and the file of its picture.
type Found = (ChosenLayout, Option<PathBuf>);

#[derive(Default)]
pub struct Tiles {
    tiles: Vec<(ChosenLayout, Image)>,
    reading: Option<Task<Vec<Found>>>,
    rows: Rows<ui::LayoutTile>,
}

impl Tiles {
    pub fn read(&mut self, gallery: &Gallery, waker: &Waker) {
        // The tiles themselves come at once, so that nothing on the page moves when the pictures do.
        let (gallery, layouts) = (gallery.clone(), gallery.list());
        let known = |layout: &ChosenLayout| {
            self.tiles.iter().find(|(other, _)| other == layout).map(|(_, picture)| picture.clone())
        };
        self.tiles = layouts
            .iter()
            .map(|layout| (layout.clone(), known(layout).unwrap_or_default()))
            .collect();
        self.reading = Some(Task::spawn(waker, move |_| {
            // A layout that has no picture yet gets the standard one's.
            let picture = |layout: &ChosenLayout| gallery.read(layout).ok()?.picture;
            let file = |layout: &ChosenLayout| {
                let png = picture(layout).or_else(|| picture(&ChosenLayout::Standard))?;
                gallery.cache.keep("picture.png", &png).ok()
            };
            Ok(layouts.iter().map(|layout| (layout.clone(), file(layout))).collect())
        }));
    }

    pub fn collect(&mut self) {
        if let Some(Ok(tiles)) = Task::finished(&mut self.reading) {
            let load = |file: Option<&Path>| picture_file::load(file?, MOST_MEGAPIXELS).ok();
            self.tiles = tiles
                .into_iter()
                .map(|(layout, file)| (layout, load(file.as_deref()).unwrap_or_default()))
                .collect();
        }
    }

    pub fn layout(&self, index: i32) -> Option<ChosenLayout> {
        Some(self.tiles.get(usize::try_from(index).ok()?)?.0.clone())
    }

    pub fn name_of(layout: &ChosenLayout) -> Message {
        match layout {
            ChosenLayout::Standard => msg!("Standard"),
            ChosenLayout::Own => msg!("My layout"),
            ChosenLayout::Example("original") => msg!("Original"),
            ChosenLayout::Example("flat") => msg!("Flat"),
            ChosenLayout::Example("discs") => msg!("Discs"),
            ChosenLayout::Example(_) => msg!("Letters"),
            ChosenLayout::Shared(file) => {
                Message::verbatim(Path::new(file).file_stem().unwrap_or_default().display())
            }
        }
    }

    pub fn draw(&self, view: &View, chosen: &ChosenLayout) {
        let tile = |(layout, picture): &(ChosenLayout, Image)| ui::LayoutTile {
            name: Self::name_of(layout).text(view.language).into(),
            picture: picture.clone(),
            is_chosen: layout == chosen,
            is_removable: matches!(layout, ChosenLayout::Shared(_)),
        };
        view.adapter::<ui::Layouts>().set_tiles(self.rows.showing(self.tiles.iter().map(tile)));
    }
}
