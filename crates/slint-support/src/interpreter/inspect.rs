//! Finds where the part at a point of the window is written.
//!
//! A running layout knows the ids of its elements, but not their lines. So each element is given an
//! id before it is compiled, and the place of each id is noted.

use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};
use i_slint_core::item_tree::ParentItemTraversalMode;
use i_slint_core::items::{
    BasicBorderRectangle, BorderRectangle, ClippedImage, ComplexText, ImageItem, ItemRc, Rectangle,
    SimpleText, TextInput,
};
use i_slint_core::window::WindowInner;
use slint::{LogicalPosition, LogicalSize, Rgba8Pixel, SharedPixelBuffer, Window};

use super::{Place, syntax};

type Places = HashMap<String, Option<Place>>;

/// Something that is drawn.
pub struct Part {
    pub corner: LogicalPosition,
    pub size: LogicalSize,
    /// Where it is written, then where the element round it is written, and so on outward.
    pub places: Vec<Place>,
}

/// Notes the place of each element of a file, and gives the insertions that name those with no id.
pub fn name_elements(
    document: &SyntaxNode,
    file: &str,
    text: &str,
    places: &mut Places,
) -> Vec<(Range<usize>, String)> {
    let breaks = Vec::from_iter(text.match_indices('\n').map(|(offset, _)| offset));
    let mut insertions = Vec::new();
    for component in document.descendants().filter(|node| node.kind() == SyntaxKind::Component) {
        let owner = syntax::declared_name(&component).unwrap_or_default();
        for node in component.descendants() {
            let start = || {
                syntax::tokens(&node).next().map_or(0, |token| token.text_range().start().into())
            };
            let id = match (node.kind(), node.child_text(SyntaxKind::Identifier)) {
                (SyntaxKind::Component, _) => "root".into(),
                (SyntaxKind::SubElement, Some(id)) => id.replace('_', "-"),
                (SyntaxKind::SubElement, None) => {
                    let id = format!("unnamed-{}", places.len());
                    insertions.push((start()..start(), format!("{id} := ")));
                    id
                }
                _ => continue,
            };
            let place =
                Place { file: file.into(), line: 1 + breaks.partition_point(|at| *at < start()) };
            places
                .entry(format!("{owner}::{id}"))
                .and_modify(|known| *known = None)
                .or_insert(Some(place));
        }
    }
    insertions
}

/// Each part that is drawn at a point, the topmost first.
pub fn parts_at(window: &Window, point: LogicalPosition, places: &Places) -> Vec<Part> {
    let mut parts = Vec::new();
    ItemRc::new_root(WindowInner::from_pub(window).component()).visit_descendants(|item| {
        let (corner, size) = (item.map_to_window(item.geometry().origin), item.geometry().size);
        let within = [(point.x - corner.x) / size.width, (point.y - corner.y) / size.height];
        if within.iter().all(|share| (0.0..1.0).contains(share))
            && is_drawn_at(item, within)
            && item.is_visible()
        {
            parts.push(Part {
                corner: LogicalPosition::new(corner.x, corner.y),
                size: LogicalSize::new(size.width, size.height),
                places: places_of(item, places),
            });
        }
        ControlFlow::<()>::Continue(())
    });
    parts.reverse();
    parts
}

/// Whether an item covers a place, given in shares of its size. A frame, a gloss or a shadow lets
/// what is under it show, and that is what the player points at.
fn is_drawn_at(item: &ItemRc, [across, down]: [f32; 2]) -> bool {
    let fill = (item.downcast::<Rectangle>().map(|own| own.as_pin_ref().background()))
        .or_else(|| Some(item.downcast::<BasicBorderRectangle>()?.as_pin_ref().background()))
        .or_else(|| Some(item.downcast::<BorderRectangle>()?.as_pin_ref().background()));
    let picture = (item.downcast::<ImageItem>().map(|own| own.as_pin_ref().source()))
        .or_else(|| Some(item.downcast::<ClippedImage>()?.as_pin_ref().source()));
    let is_solid = |pixels: SharedPixelBuffer<Rgba8Pixel>| {
        let (x, y) = (across * pixels.width() as f32, down * pixels.height() as f32);
        let pixel = pixels.as_slice().get(y as usize * pixels.width() as usize + x as usize);
        pixel.is_some_and(|pixel| pixel.a > u8::MAX / 2)
    };
    fill.is_some_and(|fill| !fill.is_transparent())
        || picture.and_then(|picture| picture.to_rgba8_premultiplied()).is_some_and(is_solid)
        || item.downcast::<SimpleText>().is_some()
        || item.downcast::<ComplexText>().is_some()
        || item.downcast::<TextInput>().is_some()
}

fn places_of(item: &ItemRc, places: &Places) -> Vec<Place> {
    let parent = |item: &ItemRc| item.parent_item(ParentItemTraversalMode::StopAtPopups);
    // An item lists where it is placed, and then the component that it is, and that one's base.
    let ids = |item: ItemRc| {
        let elements = (0..item.element_count().unwrap_or(0)).rev();
        let names = elements.filter_map(|index| item.element_type_names_and_ids(index));
        names.flat_map(|names| names.into_iter().rev().map(|(_, id)| id)).collect::<Vec<_>>()
    };
    let outward = std::iter::successors(Some(item.clone()), parent).flat_map(ids);
    outward.filter_map(|id| places.get(id.as_str())?.clone()).collect()
}
