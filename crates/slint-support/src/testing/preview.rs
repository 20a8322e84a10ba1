//! Draws a `.slint` file as Slint's viewer does: from its sample data, with none of our Rust.

use std::path::Path;

use i_slint_core::item_tree::ItemTreeRc;
use i_slint_core::layout::Orientation;
use i_slint_core::window::WindowInner;
use slint::{ComponentHandle, LogicalSize};
use slint_interpreter::Compiler;

use super::TestPlatform;

/// The pixels of the file's last component at the size that it asks for, by rows.
/// Panics if the file does not compile.
pub fn preview(platform: &TestPlatform, file: &Path) -> Vec<[u8; 3]> {
    let mut compiler = Compiler::default();
    compiler.compiler_configuration(i_slint_core::InternalToken).components_to_generate =
        i_slint_compiler::ComponentSelection::LastExported;
    let result = spin_on::spin_on(compiler.build_from_path(file));
    assert!(!result.has_errors(), "{:#?}", Vec::from_iter(result.diagnostics()));
    let instance = result.components().next().unwrap().create().unwrap();
    let tree = WindowInner::from_pub(instance.window()).component();
    let [width, height] = [Orientation::Horizontal, Orientation::Vertical]
        .map(|way| ItemTreeRc::borrow_pin(&tree).as_ref().layout_info(way).preferred_bounded());
    instance.window().set_size(LogicalSize::new(width, height));
    instance.show().unwrap();
    for _ in 0..3 {
        platform.advance(std::time::Duration::from_secs(1));
        platform.draw();
    }
    platform.pixels()
}
