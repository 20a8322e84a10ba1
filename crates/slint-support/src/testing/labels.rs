//! Lists the labels on the screen. Slint's own search works out for every item whether it is
//! visible, which takes a third of a test's time. This asks only the items that have a label.

use std::ops::ControlFlow;

use i_slint_core::accessibility::AccessibleStringProperty;
use i_slint_core::items::ItemRc;
use i_slint_core::window::WindowInner;
use slint::{LogicalPosition, SharedString, Window};

pub struct Label {
    pub text: SharedString,
    /// The element's `accessible-id`, or nothing.
    pub id: SharedString,
    pub centre: LogicalPosition,
}

/// Each visible accessible label that is `wanted`, the topmost last.
pub fn visible_labels(window: &Window, wanted: impl Fn(&str) -> bool) -> Vec<Label> {
    let (window, mut labels) = (WindowInner::from_pub(window), Vec::new());
    window.ensure_tree_instantiated();
    ItemRc::new_root(window.component()).visit_descendants(|item| {
        let text = item
            .is_accessible()
            .then(|| item.accessible_string_property(AccessibleStringProperty::Label));
        if let Some(text) = text.flatten().filter(|text| wanted(text) && item.is_visible()) {
            let id =
                item.accessible_string_property(AccessibleStringProperty::Id).unwrap_or_default();
            let (corner, size) = (item.map_to_window(item.geometry().origin), item.geometry().size);
            let centre =
                LogicalPosition::new(corner.x + size.width / 2.0, corner.y + size.height / 2.0);
            labels.push(Label { text, id, centre });
        }
        ControlFlow::<()>::Continue(())
    });
    labels
}
