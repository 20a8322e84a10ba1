//! Finds the texts that lack room. Slint's testing interface cannot measure a text.

use std::ops::ControlFlow;
use std::pin::Pin;

use i_slint_core::item_rendering::{PlainOrStyledText, RenderText};
use i_slint_core::item_tree::ParentItemTraversalMode;
use i_slint_core::items::{AccessibleRole, ComplexText, ItemRc, SimpleText, TextWrap};
use i_slint_core::lengths::{LogicalLength, LogicalRect};
use i_slint_core::window::WindowInner;
use slint::{SharedString, Window};

/// The pixels by which a text may overrun. Letters do not fill their lines, and layouts round sizes.
const SLACK: f32 = 3.0;

/// Each visible text that is cut short, or that sticks out of its button or of the window.
pub fn clipped_texts(window: &Window) -> Vec<SharedString> {
    let mut clipped = Vec::new();
    ItemRc::new_root(WindowInner::from_pub(window).component()).visit_descendants(|item| {
        if let Some(text) = item.downcast::<SimpleText>() {
            clipped.extend(if_clipped(text.as_pin_ref(), item));
        } else if let Some(text) = item.downcast::<ComplexText>() {
            clipped.extend(if_clipped(text.as_pin_ref(), item));
        }
        ControlFlow::<()>::Continue(())
    });
    clipped
}

fn place_of(item: &ItemRc) -> LogicalRect {
    LogicalRect::new(item.map_to_window(item.geometry().origin), item.geometry().size)
}

/// The place of the button that the item is part of, or else of the window.
fn frame_of(item: &ItemRc) -> LogicalRect {
    let mode = ParentItemTraversalMode::FindAllParents;
    let is_control =
        matches!(item.accessible_role(), AccessibleRole::Button | AccessibleRole::RadioButton);
    match item.parent_item(mode) {
        Some(parent) if !(item.is_accessible() && is_control) => frame_of(&parent),
        _ => place_of(item),
    }
}

/// The words of a text that is cut short, or that sticks out of its frame.
fn if_clipped(text: Pin<&dyn RenderText>, item: &ItemRc) -> Option<SharedString> {
    let PlainOrStyledText::Plain(words) = text.text() else { return None };
    let (room, adapter) = (place_of(item), item.window_adapter()?);
    let width = (text.wrap() != TextWrap::NoWrap).then(|| LogicalLength::new(room.width()));
    let needed = adapter.renderer().text_size(text, item, width, text.wrap());
    // The width of a wrapped line counts the space at its end.
    let is_cut = (width.is_none() && needed.width > room.width() + 1.0)
        || needed.height > room.height() + SLACK;
    let sticks_out = !frame_of(item).inflate(SLACK, SLACK).contains_rect(&room);
    (item.is_visible() && !words.is_empty() && (is_cut || sticks_out)).then_some(words)
}
