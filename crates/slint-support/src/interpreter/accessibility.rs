//! Slint 1.18's interpreter loses an `accessible-…` property that is set on a component inside
//! another one, unless the inner one is inlined. Inlining every component would double the time to
//! start, so only those are inlined.

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::parser::{self, SyntaxKind, SyntaxNode};

/// The commonest of Slint's own elements. They are no components, so they keep their properties.
const BUILT_IN: [&str; 5] = ["FocusScope", "Image", "Rectangle", "Text", "TouchArea"];
/// An animation with no value makes Slint inline its element, and has no other effect.
const REASON_TO_INLINE: &str = " property <int> inlined-for-brav; animate inlined-for-brav {} ";

/// Has Slint inline each component that is given an `accessible-…` property. No line moves, so the
/// line numbers of errors stay right.
pub fn keep_labels(mut text: String) -> String {
    if !text.contains("accessible-") {
        return text;
    }
    let document = parser::parse(text.clone(), None, &mut BuildDiagnostics::default());
    let elements = document.descendants().filter(|node| node.kind() == SyntaxKind::Element);
    let mut openings: Vec<usize> = elements
        .filter(|element| is_component(element) && element.children().any(is_accessible_binding))
        .filter_map(|element| {
            Some(element.child_token(SyntaxKind::LBrace)?.text_range().end().into())
        })
        .collect();
    openings.sort_unstable();
    openings.into_iter().rev().for_each(|opening| text.insert_str(opening, REASON_TO_INLINE));
    text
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
