//! Leaves out the caret of an empty field on Linux.
//!
//! When a new field comes with the focus, Orca 43 can handle the news of its caret first. It then
//! takes the field as known, and says nothing. A field with a text speaks for itself.

use accesskit::TreeUpdate;

pub fn leave_out_if_empty(mut update: TreeUpdate) -> TreeUpdate {
    for (_, node) in &mut update.nodes {
        if cfg!(target_os = "linux") && node.value() == Some("") {
            node.clear_text_selection();
        }
    }
    update
}
