//! What can be told of a `.slint` file from its text alone.

use std::ops::Range;

use i_slint_compiler::diagnostics::{BuildDiagnostics, DiagnosticLevel};
use i_slint_compiler::parser::{self, SyntaxKind, SyntaxNode, SyntaxToken};

/// The tree of a text, or else the line and the message of its first error.
pub(crate) fn parse(text: &str) -> Result<SyntaxNode, (usize, String)> {
    let mut diagnostics = BuildDiagnostics::default();
    let document = parser::parse(text.to_owned(), Some("file".as_ref()), &mut diagnostics);
    match diagnostics.iter().find(|found| found.level() == DiagnosticLevel::Error) {
        Some(error) => Err((error.line_column().0, error.message().to_owned())),
        None => Ok(document),
    }
}

/// The tokens of a node, without spaces and comments.
pub(super) fn tokens(node: &SyntaxNode) -> impl Iterator<Item = SyntaxToken> + use<> {
    let end = node.text_range().end();
    std::iter::successors(node.first_token(), SyntaxToken::next_token)
        .take_while(move |token| token.text_range().end() <= end)
        .filter(|token| !matches!(token.kind(), SyntaxKind::Whitespace | SyntaxKind::Comment))
}

/// The bytes from a node's first token to its last.
pub(super) fn span(node: &SyntaxNode) -> Range<usize> {
    let ranges = tokens(node).map(|token| Range::<usize>::from(token.text_range()));
    ranges.reduce(|first, last| first.start..last.end).unwrap_or_default()
}

/// A node's tokens with nothing between them, by which two nodes can be compared.
pub(super) fn squeezed(node: &SyntaxNode) -> String {
    tokens(node).map(|token| token.text().to_owned()).collect()
}

/// A name as Slint compares it, since `_` and `-` are the same to Slint.
pub(super) fn name_in(node: &SyntaxNode) -> String {
    squeezed(node).replace('_', "-")
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    1 + text[..offset].matches('\n').count()
}

/// The text with each range replaced. Insertions at one place keep their order.
pub(crate) fn edited(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let mut text = text.to_owned();
    for (range, new) in edits.into_iter().rev() {
        text.replace_range(range, &new);
    }
    text
}

/// The component, global, struct or enum that a child of a document declares, or the property,
/// callback or function that a child of an element declares.
pub(super) fn declared_name(node: &SyntaxNode) -> Option<String> {
    match node.kind() {
        SyntaxKind::ExportsList => node.children().find_map(|child| declared_name(&child)),
        SyntaxKind::CallbackConnection => {
            Some(format!("{} =>", node.child_text(SyntaxKind::Identifier)?.replace('_', "-")))
        }
        _ => node.child_node(SyntaxKind::DeclaredIdentifier).map(|name| name_in(&name)),
    }
}

/// The name that an entry of an `import { … }` or `export { … }` list gives. In `A as B`, that is `B`.
pub(super) fn listed_name(entry: &SyntaxNode) -> String {
    entry.children().last().map(|name| name_in(&name)).unwrap_or_default()
}

pub(super) fn exports_of(document: &SyntaxNode) -> Vec<String> {
    let lists = document.children().filter(|node| node.kind() == SyntaxKind::ExportsList);
    let names = |list: SyntaxNode| {
        let entries = list.children().filter(|node| node.kind() == SyntaxKind::ExportSpecifier);
        entries.map(|entry| listed_name(&entry)).chain(declared_name(&list)).collect::<Vec<_>>()
    };
    lists.flat_map(names).collect()
}

/// The names that a file exports.
pub fn exports(text: &str) -> Vec<String> {
    parse(text).map(|document| exports_of(&document)).unwrap_or_default()
}

/// A text that stands in for a file of components. Each of them draws nothing.
pub fn hollowed(text: &str) -> String {
    exports(text)
        .iter()
        .map(|name| format!("export component {name} inherits Rectangle {{}}\n"))
        .collect()
}

/// The type of each element that a file places, such as `Rectangle`.
pub fn elements(text: &str) -> Vec<String> {
    let nodes =
        parse(text).into_iter().flat_map(|document| document.descendants().collect::<Vec<_>>());
    let elements = nodes.filter(|node| node.kind() == SyntaxKind::Element);
    elements
        .filter_map(|element| Some(name_in(&element.child_node(SyntaxKind::QualifiedName)?)))
        .collect()
}

/// The line and the text of each string that is given to a property with one of these names.
pub fn strings_given_to(text: &str, properties: &[&str]) -> Vec<(usize, String)> {
    let Ok(document) = parse(text) else { return Vec::new() };
    let is_wanted = |node: &SyntaxNode| {
        let name = match node.kind() {
            SyntaxKind::Binding => {
                node.child_text(SyntaxKind::Identifier).map(|name| name.replace('_', "-"))
            }
            SyntaxKind::PropertyDeclaration => declared_name(node),
            _ => None,
        };
        name.is_some_and(|name| properties.contains(&name.as_str()))
    };
    let given = document.descendants().filter(is_wanted).flat_map(|node| tokens(&node));
    given
        .filter(|token| token.kind() == SyntaxKind::StringLiteral)
        .map(|token| {
            (
                line_at(text, token.text_range().start().into()),
                token.text().trim_matches('"').into(),
            )
        })
        .collect()
}

/// The first of `names` that is used by a handler or a function which `trusted` lacks, and its line.
pub fn use_in_new_code(text: &str, trusted: &str, names: &[&str]) -> Option<(usize, String)> {
    let code_of = |text: &str| {
        use SyntaxKind::{CallbackConnection, Function, PropertyChangedCallback, TwoWayBinding};
        let nodes =
            parse(text).into_iter().flat_map(|document| document.descendants().collect::<Vec<_>>());
        nodes.filter(|node| {
            matches!(
                node.kind(),
                CallbackConnection | Function | PropertyChangedCallback | TwoWayBinding
            )
        })
    };
    let known = Vec::from_iter(code_of(trusted).map(|node| squeezed(&node)));
    let mut used = code_of(text)
        .filter(|node| !known.contains(&squeezed(node)))
        .flat_map(|node| tokens(&node));
    let token = used.find(|token| names.contains(&token.text().replace('_', "-").as_str()))?;
    Some((line_at(text, token.text_range().start().into()), token.text().into()))
}
