//! Compiles a folder of `.slint` files, and refuses one that the program could not work with.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fs, future, io};

use i_slint_compiler::EmbedResourcesKind;
use i_slint_core::InternalToken;
use slint::Image;
use slint_interpreter::{
    CompilationResult, Compiler, ComponentDefinition, DefaultTranslationContext, DiagnosticLevel,
};
use tempfile::TempDir;

use super::accessibility::keep_labels;
use crate::interface;

/// What the program needs of any layout.
pub struct Requirements {
    /// The name of the file that imports all the others.
    pub main_file: &'static str,
    /// The name of the window's component.
    pub window: &'static str,
    /// The owner, name and declaration of each member that Rust can reach, as `codegen` lists them.
    pub members: &'static [((&'static str, &'static str), &'static str)],
}

/// The text of each file that was read.
type Sources = BTreeMap<PathBuf, String>;

#[derive(Debug)]
pub struct Fault {
    pub file: PathBuf,
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Debug)]
pub enum Cause {
    /// A message from Slint or from the system.
    Other(String),
    NotAPicture,
    MissingPicture(PathBuf),
    /// Something that the program uses is gone, or has another type.
    Changed {
        name: String,
        declaration: &'static str,
    },
}

/// A compiled layout that meets the program's requirements. Clones share it.
#[derive(Clone)]
pub struct Definition {
    window: Rc<ComponentDefinition>,
    /// The folder must last, because Slint reads a picture again once it has left Slint's cache.
    _unpacked: Option<Rc<TempDir>>,
}

impl Definition {
    /// Compiles files that are held in memory, each with its path in the layout.
    pub fn unpack(files: &[(&str, &[u8])], requirements: &Requirements) -> Result<Self, Fault> {
        let folder = write_to_temporary_folder(files)
            .map_err(|error| Fault::unreadable(std::env::temp_dir(), error))?;
        let read = |path: &Path| fs::read_to_string(path);
        let definition = Self::compile(folder.path(), requirements, read)?;
        Ok(Self { _unpacked: Some(Rc::new(folder)), ..definition })
    }

    /// Compiles the layout in a folder. `read` gives the text of a `.slint` file.
    pub fn compile(
        folder: &Path,
        requirements: &Requirements,
        read: impl Fn(&Path) -> io::Result<String> + 'static,
    ) -> Result<Self, Fault> {
        let main = folder.join(requirements.main_file);
        let text = read(&main).map_err(|error| Fault::unreadable(main.clone(), error))?;
        let sources = Rc::new(RefCell::new(Sources::from([(main.clone(), text.clone())])));
        let noted = sources.clone();

        let mut compiler = Compiler::default();
        compiler.set_style("fluent".into());
        compiler.set_default_translation_context(DefaultTranslationContext::None);
        // With this setting the compiler lists the pictures, so that they can be checked.
        compiler.set_embed_resources(EmbedResourcesKind::ListAllResources);
        compiler.set_file_loader(move |path| {
            let text = read(path);
            noted.borrow_mut().extend(text.iter().map(|text| (path.to_owned(), text.clone())));
            Box::pin(future::ready(Some(text.map(keep_labels))))
        });
        let result = spin_on::spin_on(compiler.build_from_source(keep_labels(text), main.clone()));

        check_diagnostics(&result, &main)?;
        check_pictures(&result, &sources.borrow())?;
        check_interface(&result, requirements, &sources.borrow(), &main)?;
        let window = result.component(requirements.window).expect("the window's members are there");
        Ok(Self { window: Rc::new(window), _unpacked: None })
    }

    pub(crate) fn window(&self) -> &ComponentDefinition {
        &self.window
    }

    /// Whether there is a clone of this definition.
    pub(crate) fn is_shared(&self) -> bool {
        Rc::strong_count(&self.window) > 1
    }
}

impl Fault {
    fn unreadable(file: PathBuf, error: io::Error) -> Self {
        Self { file, line: None, cause: Cause::Other(error.to_string()) }
    }
}

fn write_to_temporary_folder(files: &[(&str, &[u8])]) -> io::Result<TempDir> {
    let folder = TempDir::with_prefix("brav-layout-")?;
    for (name, bytes) in files {
        let path = folder.path().join(name);
        path.parent().map(fs::create_dir_all).transpose()?;
        fs::write(path, bytes)?;
    }
    Ok(folder)
}

/// Only the first error is reported, since the others often follow from it.
fn check_diagnostics(result: &CompilationResult, main: &Path) -> Result<(), Fault> {
    match result.diagnostics().find(|found| found.level() == DiagnosticLevel::Error) {
        None => Ok(()),
        Some(error) => Err(Fault {
            file: error.source_file().unwrap_or(main).to_owned(),
            line: Some(error.line_column().0).filter(|line| *line > 0),
            cause: Cause::Other(error.message().to_owned()),
        }),
    }
}

/// Slint would draw nothing in the place of a picture that it cannot read.
fn check_pictures(result: &CompilationResult, sources: &Sources) -> Result<(), Fault> {
    let is_picture = |path: &&PathBuf| {
        let kind = path.extension().unwrap_or_default().to_ascii_lowercase();
        !path.starts_with("builtin:")
            && !["slint", "ttf", "ttc", "otf"].iter().any(|other| kind == *other)
    };
    let mut pictures = result.watch_paths(InternalToken).iter().filter(is_picture);
    let Some(picture) = pictures.find(|path| Image::load_from_path(path).is_err()) else {
        return Ok(());
    };
    if picture.exists() {
        return Err(Fault { file: picture.clone(), line: None, cause: Cause::NotAPicture });
    }
    let name = format!("{}\"", picture.file_name().unwrap_or_default().display());
    let mention = |text: &str| Some(1 + text.lines().position(|line| line.contains(&name))?);
    let place = sources.iter().find_map(|(file, text)| Some((file, mention(text)?)));
    Err(Fault {
        file: place.map_or(picture, |(file, _)| file).clone(),
        line: place.map(|(_, line)| line),
        cause: Cause::MissingPicture(picture.clone()),
    })
}

fn check_interface(
    result: &CompilationResult,
    requirements: &Requirements,
    sources: &Sources,
    main: &Path,
) -> Result<(), Fault> {
    let found = result.compilation_unit(InternalToken).map(interface::of).unwrap_or_default();
    let has = |owner: &str, name: &str, declaration: &str| {
        found.get(&(owner.into(), name.into())).is_some_and(|found| found == declaration)
    };
    let changed =
        requirements.members.iter().filter(|((owner, name), wanted)| !has(owner, name, wanted));
    // Prefer a member to a struct or an enum, which may be missing only because the member is.
    let Some(((owner, name), declaration)) = changed.min_by_key(|((_, name), _)| name.is_empty())
    else {
        return Ok(());
    };
    let place = sources.iter().find_map(|(file, text)| Some((file, line_of(text, owner, name)?)));
    let name = if name.is_empty() { owner.to_string() } else { format!("{owner}.{name}") };
    Err(Fault {
        file: place.map_or(main, |(file, _)| file).to_owned(),
        line: place.map(|(_, line)| line),
        cause: Cause::Changed { name, declaration },
    })
}

/// The line that declares the member, or else its owner. A compiled layout has no line numbers, so
/// the text is searched.
fn line_of(text: &str, owner: &str, name: &str) -> Option<usize> {
    let declares = |line: &str, keywords: &[&str], name: &str| {
        let code = line.split("//").next().unwrap_or_default();
        let head = code.split([':', '(', '{']).next().unwrap_or_default();
        let words: Vec<&str> = head.split([' ', '\t', '<', '>', ';']).collect();
        words.contains(&name) && keywords.iter().any(|keyword| words.contains(keyword))
    };
    let mut lines = (1..).zip(text.lines());
    let (start, _) = lines
        .find(|(_, line)| declares(line, &["global", "component", "struct", "enum"], owner))?;
    let member = lines
        .take_while(|(_, line)| !name.is_empty() && !line.starts_with('}'))
        .find(|(_, line)| declares(line, &["property", "callback", "function"], name));
    Some(member.map_or(start, |(line, _)| line))
}
