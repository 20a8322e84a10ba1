//! Gathers a layout's texts for Slint's compiler, and confines them to the layout.
//!
//! Slint would open any path that a text names. So each path is looked up in the layout here, and
//! replaced by one that leads nowhere else. No line moves, so the line numbers of errors stay right.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::{Path, PathBuf};

use i_slint_compiler::literals::unescape_string;
use i_slint_compiler::parser::{SyntaxKind, SyntaxNode};

use super::accessibility::label_keepers;
use super::inspect::name_elements;
use super::{Cause, Fault, Place, syntax};
use crate::picture_file::{self, Flaw};

/// Slint is told that the texts are in this folder, which does not exist.
const ROOT: &str = "/brav-layout/";
const SLINTS_OWN: &str = "std-widgets.slint";

/// The files of a layout, by paths such as `domino/table.slint`.
pub trait Files {
    fn source(&self, name: &str) -> Option<String>;
    /// Where a picture or a typeface is on disk. An empty path stands for a blank picture.
    fn asset(&self, name: &str) -> Option<PathBuf>;
}

/// A layout that is whole in one folder.
pub struct Folder<'a>(pub &'a Path);

impl Files for Folder<'_> {
    fn source(&self, name: &str) -> Option<String> {
        std::fs::read_to_string(self.0.join(name)).ok()
    }

    fn asset(&self, name: &str) -> Option<PathBuf> {
        Some(self.0.join(name)).filter(|path| path.is_file())
    }
}

#[derive(Default)]
pub struct Sources {
    /// The texts as Slint gets them.
    pub texts: BTreeMap<String, String>,
    /// Where each element is written, by its id. `None` if two elements share the id.
    pub places: HashMap<String, Option<Place>>,
}

pub fn path_for_slint(name: &str) -> String {
    format!("{ROOT}{name}")
}

pub fn name_in_layout(path_for_slint: &Path) -> Option<String> {
    Some(path_for_slint.to_str()?.replace('\\', "/").split_once(ROOT)?.1.into())
}

/// The text without the folder that only Slint knows.
pub fn without_root(message: &str) -> String {
    message.replace(ROOT, "")
}

impl Sources {
    pub fn gather(files: &dyn Files, main_file: &str) -> Result<Self, Fault> {
        let missing = || Fault {
            file: main_file.into(),
            line: None,
            cause: Cause::Missing(main_file.into()),
        };
        let mut sources = Self::default();
        sources.add(files, main_file, &files.source(main_file).ok_or_else(missing)?)?;
        Ok(sources)
    }

    fn add(&mut self, files: &dyn Files, name: &str, text: &str) -> Result<(), Fault> {
        let fault = |line, cause| Fault { file: name.into(), line: Some(line), cause };
        let document =
            syntax::parse(text).map_err(|(line, message)| fault(line, Cause::Syntax(message)))?;
        let opener =
            syntax::tokens(&document).find(|token| matches!(token.text(), "open-url" | "open_url"));
        if let Some(token) = opener {
            return Err(fault(
                syntax::line_at(text, token.text_range().start().into()),
                Cause::OpensAddress,
            ));
        }
        // The entry is made now, so that files which import each other are read only once.
        self.texts.insert(name.into(), String::new());

        let mut edits = label_keepers(&document);
        edits.extend(name_elements(&document, name, text, &mut self.places));
        for (range, written, is_picture) in paths_in(&document) {
            let here = |cause| fault(syntax::line_at(text, range.start), cause);
            let target = resolve(name, &written).ok_or_else(|| here(Cause::Outside(written)))?;
            let missing = || here(Cause::Missing(target.clone()));
            let path = if is_picture || !target.ends_with(".slint") {
                let path = files.asset(&target).ok_or_else(missing)?;
                if is_picture && !path.as_os_str().is_empty() {
                    check_picture(&path, &target)?;
                }
                path.to_string_lossy().into_owned()
            } else {
                if !self.texts.contains_key(&target) {
                    self.add(files, &target, &files.source(&target).ok_or_else(missing)?)?;
                }
                path_for_slint(&target)
            };
            edits.push((range, format!("{path:?}")));
        }
        self.texts.insert(name.into(), syntax::edited(text, edits));
        Ok(())
    }
}

/// Each path that a file names: where it stands, what it says, and whether it is a picture's.
fn paths_in(document: &SyntaxNode) -> Vec<(Range<usize>, String, bool)> {
    use SyntaxKind::{AtImageUrl, ExportModule, ImportSpecifier};
    let path_in = |node: SyntaxNode| {
        let literal = node.child_token(SyntaxKind::StringLiteral)?;
        // A Windows path is no valid string, and is taken as it stands so that it is refused by name.
        let written = unescape_string(literal.text())
            .map_or(literal.text().trim_matches('"').into(), String::from);
        let is_picture = node.kind() == AtImageUrl;
        let is_no_file = if is_picture { written.is_empty() } else { written == SLINTS_OWN };
        (!is_no_file).then(|| (literal.text_range().into(), written, is_picture))
    };
    let naming = document
        .descendants()
        .filter(|node| matches!(node.kind(), AtImageUrl | ExportModule | ImportSpecifier));
    naming.filter_map(path_in).collect()
}

/// The path in the layout of what `file` names, or `None` if that is outside the layout.
fn resolve(file: &str, written: &str) -> Option<String> {
    if written.starts_with(['/', '\\', '@', '~']) || written.contains(':') {
        return None;
    }
    let mut parts = Vec::from_iter(file.split('/'));
    parts.pop();
    for part in written.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

fn check_picture(path: &Path, name: &str) -> Result<(), Fault> {
    picture_file::load(path, picture_file::MOST_MEGAPIXELS).map(drop).map_err(|flaw| {
        let cause = match flaw {
            Flaw::Unreadable => Cause::NotAPicture,
            Flaw::Huge => Cause::HugePicture,
            Flaw::Names(other) => Cause::Outside(other),
        };
        Fault { file: name.into(), line: None, cause }
    })
}
