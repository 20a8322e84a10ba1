//! Keeps the keyboard working while the control that has it is scrolled out of view.
//!
//! Slint drops the focus of such a control at the next event. No key would then work, and Tab would
//! begin again at the top of the window.

use i_slint_core::input::{FocusEvent, FocusReason};
use i_slint_core::item_tree::{ItemRc, ItemWeak, ParentItemTraversalMode::StopAtPopups};
use i_slint_core::items::Flickable;
use i_slint_core::window::WindowInner;

/// Lends the focus of a control that is out of view to the `Flickable` around it, from which keys
/// go up to the page.
#[derive(Default)]
pub struct FocusKeeper {
    /// The control that has the focus, or had it last.
    control: ItemWeak,
}

impl FocusKeeper {
    /// Call this before the window is given a pointer's or a key's event. `is_typing` says that a key
    /// with a text is going down, such as a letter, Tab or Enter. Such a key brings the control back,
    /// while arrows and the like go on scrolling.
    pub fn before_input(&mut self, window: &slint::Window, is_typing: bool) {
        let window = WindowInner::from_pub(window);
        window.ensure_tree_instantiated();
        let holder = window.focus_item.borrow().upgrade().filter(|item| !is_flickable(item));
        if let Some(holder) = &holder {
            self.control = holder.downgrade();
            if holder.is_visible() {
                return;
            }
        }
        let Some(control) = self.control.upgrade() else { return };
        let Some(view) = visible_flickable_around(&control) else { return };

        // `set_focus_item` would pass over a `Flickable`, and give the focus to the next control.
        window.focus_item.replace(view.downgrade());
        if holder.is_some() {
            let lost = FocusEvent::FocusOut(FocusReason::Programmatic);
            control.borrow().as_ref().focus_event(&lost, &window.window_adapter(), &control);
        }
        if is_typing {
            window.set_focus_item(&control, true, FocusReason::Programmatic);
        }
    }
}

fn is_flickable(item: &ItemRc) -> bool {
    item.downcast::<Flickable>().is_some()
}

fn visible_flickable_around(item: &ItemRc) -> Option<ItemRc> {
    std::iter::successors(Some(item.clone()), |item| item.parent_item(StopAtPopups))
        .find(|item| is_flickable(item) && item.is_visible())
}
