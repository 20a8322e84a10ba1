//! Each test tries one private interface or one workaround on a few lines of `.slint`.
//!
//! An assertion with [`OBSOLETE`] as its message shows that Slint still has the fault which is
//! worked round. If such an assertion fails after an upgrade, remove the workaround.

mod focus;
mod generated;
mod layouts;
mod platform;
mod testing;

use slint::{ComponentHandle, PhysicalSize, SharedString};
use slint_interpreter::{Compiler, ComponentInstance};

use crate::testing::ElementQuery;

const OBSOLETE: &str = "Slint has changed, and the workaround may no longer be needed";

/// Shows a `.slint` text with Slint's own interpreter, and none of our workarounds.
fn show(text: &str) -> ComponentInstance {
    let result =
        spin_on::spin_on(Compiler::new().build_from_source(text.into(), "test.slint".into()));
    assert!(!result.has_errors(), "{:#?}", Vec::from_iter(result.diagnostics()));
    let instance = result.components().next().unwrap().create().unwrap();
    instance.window().set_size(PhysicalSize::new(200, 100));
    instance.show().unwrap();
    instance
}

fn labels(instance: &ComponentInstance) -> Vec<SharedString> {
    let elements = ElementQuery::from_root(instance).find_all();
    elements.iter().filter_map(|element| element.accessible_label()).collect()
}

/// Gives Slint a font, since the machine may have none, and makes it the default.
fn install_font() {
    use crate::fontique::{Blob, GenericFamily};
    let mut fonts = crate::font_collection();
    let inter = Blob::new(std::sync::Arc::new(damascene_fonts_inter::INTER_VARIABLE));
    let families = fonts.register_fonts(inter, None);
    for generic in [GenericFamily::SansSerif, GenericFamily::SystemUi] {
        fonts.set_generic_families(generic, families.iter().map(|(family, _)| *family));
    }
}
