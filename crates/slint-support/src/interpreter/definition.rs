//! Compiles a layout, and refuses one that the program could not work with, or must not.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;
use std::{future, io};

use i_slint_compiler::llr::CompilationUnit;
use i_slint_core::InternalToken;
use i_slint_core::properties::ChangeTracker;
use slint::platform::WindowEvent;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::{
    LogicalPosition, LogicalSize, PhysicalSize, PlatformError, Rgb8Pixel, SharedPixelBuffer, Window,
};
use slint_interpreter::{
    CompilationResult, Compiler, ComponentDefinition, ComponentInstance, DefaultTranslationContext,
    DiagnosticLevel,
};

use super::sources::{self, Sources};
use super::{Cause, Fault, Files, Part, Place, inspect, unattended};
use crate::interface;

/// What the program needs of any layout.
pub struct Requirements {
    /// The name of the file that imports all the others.
    pub main_file: &'static str,
    /// The name of the window's component.
    pub window: &'static str,
    /// The owner, name and declaration of each member that Rust can reach, as `codegen` lists them.
    pub members: &'static [((&'static str, &'static str), &'static str)],
    /// The callbacks, such as `Shell.resized`, that a layout may call when the player has done nothing.
    pub harmless: &'static [&'static str],
}

/// A compiled layout that meets the program's requirements. Clones share it.
#[derive(Clone)]
pub struct Definition {
    window: Rc<ComponentDefinition>,
    places: Rc<HashMap<String, Option<Place>>>,
    offscreen: Option<Rc<MinimalSoftwareWindow>>,
}

impl Definition {
    pub fn compile(files: &dyn Files, requirements: &Requirements) -> Result<Self, Fault> {
        let main = requirements.main_file;
        let Sources { texts, places } = Sources::gather(files, main)?;
        let texts = Rc::new(texts);
        let served = texts.clone();

        let mut compiler = Compiler::default();
        compiler.set_style("fluent".into());
        compiler.set_default_translation_context(DefaultTranslationContext::None);
        compiler.set_file_loader(move |path| {
            let text = sources::name_in_layout(path).and_then(|name| served.get(&name).cloned());
            Box::pin(future::ready(Some(text.ok_or(io::ErrorKind::NotFound.into()))))
        });
        let building =
            compiler.build_from_source(texts[main].clone(), sources::path_for_slint(main).into());
        let result = spin_on::spin_on(building);

        check_diagnostics(&result, main)?;
        let unit = result
            .compilation_unit(InternalToken)
            .expect("a layout with no component has an error");
        check_interface(unit, requirements, &texts)?;
        check_unattended_calls(unit, requirements)?;
        let window = result.component(requirements.window).expect("the window's members are there");
        Ok(Self { window: Rc::new(window), places: Rc::new(places), offscreen: None })
    }

    /// Each part that `window` draws at a point, the topmost first. The window must have this layout.
    pub fn parts_at(&self, window: &Window, point: LogicalPosition) -> Vec<Part> {
        inspect::parts_at(window, point, &self.places)
    }

    /// The same layout, for a window that is on no screen.
    pub fn offscreen(&self) -> (Self, Offscreen) {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::NewBuffer);
        (Self { offscreen: Some(window.clone()), ..self.clone() }, Offscreen(window))
    }

    pub(crate) fn create(&self) -> Result<ComponentInstance, PlatformError> {
        match &self.offscreen {
            Some(window) => self.window.create_with_existing_window(window),
            None => self.window.create(),
        }
    }

    pub(crate) fn window(&self) -> &ComponentDefinition {
        &self.window
    }

    /// Whether there is a clone of this definition.
    pub(crate) fn is_shared(&self) -> bool {
        Rc::strong_count(&self.window) > 1
    }
}

/// A window that is on no screen.
pub struct Offscreen(Rc<MinimalSoftwareWindow>);

impl Offscreen {
    /// Do not call this from one of a layout's callbacks, since it runs every window's `changed` handlers.
    pub fn draw(&self, size: LogicalSize, scale_factor: f32) -> SharedPixelBuffer<Rgb8Pixel> {
        self.0.dispatch_event(WindowEvent::ScaleFactorChanged { scale_factor });
        self.0.set_size(size);
        let PhysicalSize { width, height } = self.0.size();
        let mut pixels = SharedPixelBuffer::new(width, height);
        // Parts tell each other their sizes when those change, which takes a frame or two to settle.
        for _ in 0..3 {
            ChangeTracker::run_change_handlers();
            self.0.request_redraw();
            self.0.draw_if_needed(|renderer| {
                renderer.render(pixels.make_mut_slice(), width as usize);
            });
        }
        pixels
    }
}

/// Only the first error is reported, since the others often follow from it.
fn check_diagnostics(result: &CompilationResult, main: &str) -> Result<(), Fault> {
    match result.diagnostics().find(|found| found.level() == DiagnosticLevel::Error) {
        None => Ok(()),
        Some(error) => Err(Fault {
            file: error.source_file().and_then(sources::name_in_layout).unwrap_or(main.into()),
            line: Some(error.line_column().0).filter(|line| *line > 0),
            cause: Cause::Other(sources::without_root(error.message())),
        }),
    }
}

fn check_unattended_calls(
    unit: &CompilationUnit,
    requirements: &Requirements,
) -> Result<(), Fault> {
    let is_the_programs = |(owner, name): &(String, String)| {
        requirements.members.iter().any(|(member, _)| *member == (owner.as_str(), name.as_str()))
    };
    let mut calls = unattended::callbacks(unit)
        .into_iter()
        .filter(is_the_programs)
        .map(|(owner, name)| format!("{owner}.{name}"));
    match calls.find(|call| !requirements.harmless.contains(&call.as_str())) {
        None => Ok(()),
        Some(call) => Err(Fault {
            file: requirements.main_file.into(),
            line: None,
            cause: Cause::ActsByItself(call),
        }),
    }
}

fn check_interface(
    unit: &CompilationUnit,
    requirements: &Requirements,
    texts: &BTreeMap<String, String>,
) -> Result<(), Fault> {
    let found = interface::of(unit);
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
    let place = texts.iter().find_map(|(file, text)| Some((file, line_of(text, owner, name)?)));
    let name = if name.is_empty() { owner.to_string() } else { format!("{owner}.{name}") };
    Err(Fault {
        file: place.map_or(requirements.main_file, |(file, _)| file).to_owned(),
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
