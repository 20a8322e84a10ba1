//! A three-way merge of `.slint` files, declaration by declaration. A merge by lines would
//! conflict whenever a release adds a value next to one that the player has changed.

use i_slint_compiler::diagnostics::BuildDiagnostics;
use i_slint_compiler::parser::{self, NodeOrToken, SyntaxKind, SyntaxNode};

/// The release's text, with the changes that led from `original` to `edited`.
/// `None` if one of the three texts does not parse.
pub fn merge(original: &str, edited: &str, release: &str) -> Option<String> {
    Some(merge_nodes(&parse(original)?, &parse(edited)?, &parse(release)?))
}

fn parse(text: &str) -> Option<SyntaxNode> {
    let mut diagnostics = BuildDiagnostics::default();
    let document = parser::parse(text.to_owned(), None, &mut diagnostics);
    (!diagnostics.has_errors()).then_some(document)
}

fn merge_nodes(original: &SyntaxNode, edited: &SyntaxNode, release: &SyntaxNode) -> String {
    use SyntaxKind::{Component, Document, Element, ExportsList};
    if text_of(original).trim() == text_of(edited).trim() {
        return text_of(release);
    }
    let holds_global = release.kind() == ExportsList && release.child_node(Component).is_some();
    if !holds_global && !matches!(release.kind(), Document | Component | Element) {
        return text_of(edited);
    }

    let is_added = |node: &SyntaxNode| counterpart(node, release).is_none();
    let mut added = edited.children().filter(is_added).peekable();
    // A declaration that the player added stays before the one that followed it, since a type must
    // precede its use.
    let mut added_before = |next: Option<&SyntaxNode>| -> String {
        let is_earlier = |node: &SyntaxNode| {
            next.is_none_or(|next| node.text_range().start() < next.text_range().start())
        };
        std::iter::from_fn(|| added.next_if(is_earlier)).map(|node| text_of(&node) + "\n").collect()
    };
    let mut text = String::new();
    for part in release.children_with_tokens() {
        match part {
            NodeOrToken::Token(token) if token.kind() == SyntaxKind::RBrace => {
                text += &(added_before(None) + token.text())
            }
            NodeOrToken::Token(token) => text += token.text(),
            NodeOrToken::Node(new) => {
                match (counterpart(&new, original), counterpart(&new, edited)) {
                    (None, None) => text += &text_of(&new),
                    // The player has removed this declaration.
                    (Some(_), None) => {}
                    (None, Some(own)) => text += &(added_before(Some(&own)) + &text_of(&own)),
                    (Some(old), Some(own)) => {
                        text += &(added_before(Some(&own)) + &merge_nodes(&old, &own, &new))
                    }
                }
            }
        }
    }
    text + &added_before(None)
}

/// The child of `parent` that declares the same thing as `node`.
fn counterpart(node: &SyntaxNode, parent: &SyntaxNode) -> Option<SyntaxNode> {
    let name = name_of(node);
    parent.children().find(|child| child.kind() == node.kind() && name_of(child) == name)
}

fn name_of(node: &SyntaxNode) -> Option<String> {
    match node.kind() {
        SyntaxKind::Element => None,
        SyntaxKind::ImportSpecifier => node.child_text(SyntaxKind::StringLiteral).map(Into::into),
        _ => {
            let name =
                node.descendants().find(|part| part.kind() == SyntaxKind::DeclaredIdentifier);
            Some(name.map_or_else(|| text_of(node), |name| name.text().to_string()).trim().into())
        }
    }
}

fn text_of(node: &SyntaxNode) -> String {
    node.text().to_string()
}
