//! Holds the focus back from a node that is still hidden.
//!
//! When Tab scrolls to a control, Slint tells of the focus at once, and only its next update shows
//! the group that the control is in. Orca would then leave out the group's name.

use std::collections::HashSet;

use accesskit::{NodeId, TreeUpdate};

#[derive(Default)]
pub struct Focus {
    hidden: HashSet<NodeId>,
    told: Option<NodeId>,
}

impl Focus {
    /// Every update names the focus, so the next one that has nodes passes it on.
    pub fn hold_back(&mut self, mut update: TreeUpdate) -> TreeUpdate {
        if update.tree.is_some() {
            self.hidden.clear();
        }
        for (id, node) in &update.nodes {
            if node.is_hidden() {
                self.hidden.insert(*id);
            } else {
                self.hidden.remove(id);
            }
        }
        if update.nodes.is_empty() && self.hidden.contains(&update.focus) {
            update.focus = self.told.unwrap_or(update.focus);
        }
        self.told = Some(update.focus);
        update
    }
}
