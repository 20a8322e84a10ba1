//! The typeface that comes with the program, so that the window looks the same everywhere.

use std::sync::Arc;

use slint::fontique_011::fontique::{Blob, GenericFamily};

/// The system's own fonts stay behind it, for the letters that it lacks.
pub fn install_typeface() {
    let mut fonts = slint::fontique_011::shared_collection();
    let inter = Blob::new(Arc::new(damascene_fonts_inter::INTER_VARIABLE));
    let own = fonts.register_fonts(inter, None);
    for generic in [GenericFamily::SansSerif, GenericFamily::SystemUi] {
        let system: Vec<_> = fonts.generic_families(generic).collect();
        fonts.set_generic_families(generic, own.iter().map(|(family, _)| *family).chain(system));
    }
}
