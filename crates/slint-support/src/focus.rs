//! Keeps the keyboard working when the control that has it is scrolled out of view, or removed.
//!
//! Slint then drops the focus. No key would work, and Tab would begin again at the top of the window.

use i_slint_core::input::FocusEvent::{FocusIn, FocusOut};
use i_slint_core::input::FocusReason::Programmatic;
use i_slint_core::item_tree::{ItemRc, ItemWeak, ParentItemTraversalMode::StopAtPopups};
use i_slint_core::items::{Flickable, FocusScope};
use i_slint_core::window::WindowInner;

/// Lends the focus of a control that is out of view to the `Flickable` around it, from which keys
/// go up to the page. The control has the focus again once it is in view. The focus of a control
/// that is removed goes to the nearest `FocusScope` that was around it.
#[derive(Default)]
pub struct FocusKeeper {
    /// The control that has the focus, or had it last.
    control: ItemWeak,
    /// The scopes around that control, from the inside out.
    scopes: Vec<ItemWeak>,
}

impl FocusKeeper {
    /// Call this before the window is given a pointer's or a key's event. `is_typing` says that a key
    /// with a text is going down, such as a letter, Tab or Enter. Such a key scrolls back to the
    /// control, while arrows and the like go on scrolling.
    pub fn before_input(&mut self, window: &slint::Window, is_typing: bool) {
        let window = WindowInner::from_pub(window);
        window.ensure_tree_instantiated();
        self.replace_removed(window);
        self.follow_view(window);
        if is_typing
            && window.focus_item.borrow().upgrade().is_some_and(|item| is_flickable(&item))
            && let Some(control) = self.control.upgrade()
        {
            window.set_focus_item(&control, true, Programmatic);
            // The control may be hidden in a way that no scrolling undoes.
            self.follow_view(window);
        }
    }

    fn replace_removed(&self, window: &WindowInner) {
        if holder(window).is_none()
            && self.control.upgrade().is_none()
            && let Some(scope) = self.scopes.iter().find_map(ItemWeak::upgrade)
        {
            window.set_focus_item(&scope, true, Programmatic);
        }
    }

    /// Gives the focus to the control if that is in view, and else to its `Flickable`. Slint's
    /// `set_focus_item` would scroll, and would pass over a `Flickable`.
    fn follow_view(&mut self, window: &WindowInner) {
        let holder = holder(window);
        if let Some(holder) = &holder {
            let scopes = ancestors(holder).filter(|item| item.downcast::<FocusScope>().is_some());
            self.scopes = scopes.map(|scope| scope.downgrade()).collect();
            self.control = holder.downgrade();
        }
        let Some(control) = self.control.upgrade() else { return };
        let Some(view) = ancestors(&control).find(|item| is_flickable(item) && item.is_visible())
        else {
            return;
        };
        let is_in_view = control.is_visible();
        window.focus_item.replace(if is_in_view { &control } else { &view }.downgrade());
        if is_in_view != holder.is_some() {
            let event = if is_in_view { FocusIn(Programmatic) } else { FocusOut(Programmatic) };
            control.borrow().as_ref().focus_event(&event, &window.window_adapter(), &control);
        }
    }
}

fn is_flickable(item: &ItemRc) -> bool {
    item.downcast::<Flickable>().is_some()
}

/// The control that has the focus, unless that is lent or lost.
fn holder(window: &WindowInner) -> Option<ItemRc> {
    window.focus_item.borrow().upgrade().filter(|item| !is_flickable(item))
}

fn ancestors(item: &ItemRc) -> impl Iterator<Item = ItemRc> {
    std::iter::successors(item.parent_item(StopAtPopups), |item| item.parent_item(StopAtPopups))
}
