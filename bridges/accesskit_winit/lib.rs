//! The next version of this crate, with an adapter that keeps nodes from changing places.
//!
//! Slint gives the id of an element that has gone to the next one that it builds, often in the same
//! update. To Orca the old node then seems to have moved. Orca can then see two nodes as each
//! other's parent for a moment, and hangs. So here a node with another parent or role gets another id.

mod caret;
mod focus;

use std::collections::HashMap;

use accesskit::{Node, NodeId, Role, TreeUpdate};
pub use newer::*;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use crate::focus::Focus;

/// Slint 1.18 reads only this many low bits of an id, so its actions find a renamed node too.
const SLINTS_BITS: u32 = 38;

#[derive(Clone, Copy)]
struct Known {
    parent: NodeId,
    role: Role,
    id: NodeId,
}

/// The nodes of the last whole tree, by Slint's ids.
#[derive(Default)]
struct Names {
    known: HashMap<NodeId, Known>,
    given: u64,
}

impl Names {
    fn of(&self, id: NodeId) -> NodeId {
        self.known.get(&id).map_or(id, |known| known.id)
    }

    fn learn(&mut self, root: NodeId, nodes: &[(NodeId, Node)]) {
        let nodes: HashMap<NodeId, &Node> = nodes.iter().map(|(id, node)| (*id, node)).collect();
        let (earlier, mut parents) = (std::mem::take(&mut self.known), vec![root]);
        while let Some(next) = parents.pop() {
            let parent = self.of(next);
            for child in nodes[&next].children() {
                let role = nodes[child].role();
                // A text field keeps its id, because Slint compares all of that id. Orca sees no nodes
                // below a text field, so none can seem to be its own ancestor.
                if matches!(role, Role::TextInput | Role::MultilineTextInput | Role::TextRun) {
                    continue;
                }
                let same =
                    earlier.get(child).filter(|old| (old.parent, old.role) == (parent, role));
                let id = same.map_or_else(|| self.fresh(*child), |old| old.id);
                self.known.insert(*child, Known { parent, role, id });
                parents.push(*child);
            }
        }
    }

    fn fresh(&mut self, id: NodeId) -> NodeId {
        self.given += 1;
        NodeId(id.0 | self.given << SLINTS_BITS)
    }

    fn rename(&mut self, mut update: TreeUpdate) -> TreeUpdate {
        if let Some(tree) = &update.tree {
            self.learn(tree.root, &update.nodes);
        }
        for (id, node) in &mut update.nodes {
            let children: Vec<NodeId> =
                node.children().iter().map(|child| self.of(*child)).collect();
            node.set_children(children);
            *id = self.of(*id);
        }
        update.focus = self.of(update.focus);
        update
    }
}

pub struct Adapter {
    inner: newer::Adapter,
    names: Names,
    focus: Focus,
}

impl Adapter {
    pub fn with_event_loop_proxy<T: From<Event> + Send + 'static>(
        event_loop: &ActiveEventLoop,
        window: &Window,
        proxy: EventLoopProxy<T>,
    ) -> Self {
        let inner = newer::Adapter::with_event_loop_proxy(event_loop, window, proxy);
        Self { inner, names: Names::default(), focus: Focus::default() }
    }

    pub fn process_event(&mut self, window: &Window, event: &winit::event::WindowEvent) {
        self.inner.process_event(window, event);
    }

    pub fn update_if_active(&mut self, update: impl FnOnce() -> TreeUpdate) {
        self.inner.update_if_active(|| {
            self.focus.hold_back(caret::leave_out_if_empty(self.names.rename(update())))
        });
    }
}
