//! Slint 1.18's interpreter loses an `accessible-…` property that is set on a component inside
//! another one, unless the inner one is inlined. Inlining every component would double the time to
//! start, so only those are inlined.

use std::ops::Range;

use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};

/// The commonest of Slint's own elements. They are no components, so they keep their properties.
const BUILT_IN: [&str; 5] = ["FocusScope", "Image", "Rectangle", "Text", "TouchArea"];
/// An animation with no value makes Slint inline its element, and has no other effect.
const REASON_TO_INLINE: &str = " property <int> inlined-for-brav; animate inlined-for-brav {} ";

/// The insertions that have Slint inline each component that is given an `accessible-…` property.
pub fn label_keepers(document: &SyntaxNode) -> Vec<(Range<usize>, String)> {
    let elements = document.descendants().filter(|node| node.kind() == SyntaxKind::Element);
    elements
        .filter(|element| is_component(element) && element.children().any(is_accessible_binding))
        .filter_map(|element| element.child_token(SyntaxKind::LBrace))
        .map(|brace| brace.text_range().end().into())
        .map(|opening| (opening..opening, REASON_TO_INLINE.into()))
        .collect()
}

fn is_component(element: &SyntaxNode) -> bool {
    let name = element.child_node(SyntaxKind::QualifiedName).map(|name| name.text().to_string());
    name.is_some_and(|name| !BUILT_IN.contains(&name.trim()))
}

fn is_accessible_binding(node: SyntaxNode) -> bool {
    node.kind() == SyntaxKind::Binding
        && node
            .child_text(SyntaxKind::Identifier)
            .is_some_and(|name| name.starts_with("accessible-"))
}
