//! Lays a changed `.slint` file over the release's, declaration by declaration. A merge by lines
//! would conflict whenever a release adds a value next to one that the player has changed.
//!
//! Whatever comes from the release is written without line breaks, so each of the player's lines
//! keeps its number.

use std::ops::Range;

use i_slint_compiler::parser::{SyntaxKind, SyntaxNode, SyntaxToken};

use super::syntax::{self, declared_name, exports_of, listed_name, span, squeezed};

#[derive(Default)]
pub struct Merged {
    pub text: String,
    /// The line and the name of each declaration that only the changed file has.
    pub added: Vec<(usize, String)>,
    /// The names of the declarations that it has taken from the release.
    pub taken: Vec<String>,
}

/// Gives `changed` each declaration of `release` that it lacks. A declaration that is still as in
/// `original` becomes the release's. `None` if a text does not parse.
pub fn merge(original: Option<&str>, changed: &str, release: &str) -> Option<Merged> {
    let [own, release] = [changed, release].map(|text| syntax::parse(text).ok());
    let (own, release) = (own?, release?);
    let original = original.and_then(|text| syntax::parse(text).ok());
    let mut merger = Merger { changed, edits: Vec::new(), merged: Merged::default() };
    merger.take_imports_and_exports(&own, &release);
    merger.merge_children(original.as_ref(), &own, &release, 0);
    Some(Merged { text: syntax::edited(changed, merger.edits), ..merger.merged })
}

/// The release's text, with its comments and its lines, and with each declaration that `changed` has
/// in the place of its own. `None` if a text does not parse, or `changed` declares anything new.
pub fn written_into(changed: &str, release: &str) -> Option<String> {
    let (own, whole) = (syntax::parse(changed).ok()?, syntax::parse(release).ok()?);
    let (mut pending, mut edits) = (vec![(own, whole)], Vec::new());
    while let Some((own, whole)) = pending.pop() {
        for (name, node) in declarations(&own) {
            let old = counterpart(&name, &whole)?;
            match body_of_global(&node).zip(body_of_global(&old)) {
                Some(bodies) => pending.push(bodies),
                None => edits.push((span(&old), changed[span(&node)].to_owned())),
            }
        }
    }
    Some(syntax::edited(release, edits))
}

struct Merger<'a> {
    changed: &'a str,
    edits: Vec<(Range<usize>, String)>,
    merged: Merged,
}

impl Merger<'_> {
    fn take_imports_and_exports(&mut self, own: &SyntaxNode, release: &SyntaxNode) {
        let imports = |document: &SyntaxNode| {
            Vec::from_iter(
                document.descendants().filter(|node| node.kind() == SyntaxKind::ImportIdentifier),
            )
        };
        let mut known = Vec::from_iter(imports(own).iter().map(listed_name));
        known.extend(own.children().filter_map(|node| declared_name(&node)));
        for entry in imports(release).iter().filter(|entry| !known.contains(&listed_name(entry))) {
            let statement = entry.parent().and_then(|list| list.parent());
            let file = statement.and_then(|import| import.child_text(SyntaxKind::StringLiteral));
            let import =
                format!("import {{ {} }} from {}; ", on_one_line(entry), file.unwrap_or_default());
            self.edits.push((0..0, import));
        }

        let exported = exports_of(own);
        let entries =
            release.descendants().filter(|node| node.kind() == SyntaxKind::ExportSpecifier);
        for entry in entries.filter(|entry| !exported.contains(&listed_name(entry))) {
            let module = entry.parent().and_then(|list| list.child_node(SyntaxKind::ExportModule));
            let from = module.map(|module| on_one_line(&module)).unwrap_or_default();
            self.edits.push((0..0, format!("export {{ {} }} {from} ", on_one_line(&entry))));
        }
    }

    /// `start` is where a declaration goes that has none before it.
    fn merge_children(
        &mut self,
        original: Option<&SyntaxNode>,
        own: &SyntaxNode,
        release: &SyntaxNode,
        start: usize,
    ) {
        // A declaration goes after all those that precede it in the release, since it may use them.
        let mut next = start;
        for (name, new) in declarations(release) {
            let Some(changed) = counterpart(&name, own) else {
                self.edits.push((next..next, format!(" {} ", on_one_line(&new))));
                self.merged.taken.push(name);
                continue;
            };
            next = next.max(span(&changed).end);
            let old = original.and_then(|original| counterpart(&name, original));
            if let (Some(changed), Some(new)) = (body_of_global(&changed), body_of_global(&new)) {
                let opening = changed.child_token(SyntaxKind::LBrace);
                let start = opening.map_or(next, |brace| brace.text_range().end().into());
                self.merge_children(
                    old.as_ref().and_then(body_of_global).as_ref(),
                    &changed,
                    &new,
                    start,
                );
            } else if old.is_some_and(|old| squeezed(&old) == squeezed(&changed)) {
                self.replace(&changed, on_one_line(&new));
            }
        }
        for (name, changed) in
            declarations(own).filter(|(name, _)| counterpart(name, release).is_none())
        {
            match original.and_then(|original| counterpart(&name, original)) {
                Some(old) if squeezed(&old) == squeezed(&changed) => {
                    self.replace(&changed, String::new())
                }
                Some(_) => {}
                None => self
                    .merged
                    .added
                    .push((syntax::line_at(self.changed, span(&changed).start), name)),
            }
        }
    }

    fn replace(&mut self, node: &SyntaxNode, text: String) {
        let breaks = self.changed[span(node)].matches('\n').collect::<String>();
        self.edits.push((span(node), text + &breaks));
    }
}

fn declarations(parent: &SyntaxNode) -> impl Iterator<Item = (String, SyntaxNode)> + use<> {
    parent
        .children()
        .filter_map(|child| Some((declared_name(&child)?, child)))
        .collect::<Vec<_>>()
        .into_iter()
}

fn counterpart(name: &str, parent: &SyntaxNode) -> Option<SyntaxNode> {
    parent.children().find(|child| declared_name(child).is_some_and(|other| other == name))
}

fn body_of_global(node: &SyntaxNode) -> Option<SyntaxNode> {
    let component = node.child_node(SyntaxKind::Component).unwrap_or(node.clone());
    let is_global =
        component.child_text(SyntaxKind::Identifier).is_some_and(|word| word == "global");
    component.child_node(SyntaxKind::Element).filter(|_| is_global)
}

fn on_one_line(node: &SyntaxNode) -> String {
    let spaced = |token: SyntaxToken| {
        let is_apart = token.next_token().is_some_and(|next| {
            matches!(next.kind(), SyntaxKind::Whitespace | SyntaxKind::Comment)
        });
        format!("{}{}", token.text(), if is_apart { " " } else { "" })
    };
    syntax::tokens(node).map(spaced).collect()
}
