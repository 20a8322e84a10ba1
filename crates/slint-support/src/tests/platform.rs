//! The clock, the translator, fonts, pictures and the clipboard.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use i_slint_core::graphics::{ImageInner, SharedImageBuffer};
use i_slint_core::{InternalToken, SlintContextWeak};
use slint::platform::software_renderer::MinimalSoftwareWindow;
use slint::platform::{Clipboard, Platform, WindowAdapter};
use slint::{Image, PlatformError, Rgba8Pixel, SharedPixelBuffer, Timer};

use super::{OBSOLETE, install_font, labels, show};
use crate::clipboard::{CustomClipboard, with_clipboard};
use crate::context::{Translator, now, set_translator};
use crate::svg;
use crate::testing::TestPlatform;

#[test]
fn the_clock_is_the_one_that_timers_follow() {
    let (platform, fired) = (TestPlatform::install(), Rc::new(Cell::new(None)));
    let (noted, step) = (fired.clone(), Duration::from_millis(10));
    Timer::single_shot(3 * step, move || noted.set(Some(now())));
    (0..5).for_each(|_| platform.advance(step));
    assert_eq!(fired.get(), Some(3 * step));
}

struct Capitals;

impl Translator for Capitals {
    fn translate<'a>(&'a self, text: &'a str, _: Option<&'a str>) -> Cow<'a, str> {
        text.to_uppercase().into()
    }

    fn ntranslate<'a>(
        &'a self,
        _: u64,
        _: &'a str,
        plural: &'a str,
        _: Option<&'a str>,
    ) -> Cow<'a, str> {
        plural.replace("cards", "CARDS").into()
    }
}

#[test]
fn a_translator_changes_the_texts_that_are_showing() {
    let _platform = TestPlatform::install();
    install_font();
    let window = show(
        r#"export component Test inherits Window {
            Text { text: @tr("deal"); }
            Text { text: @tr("{n} card" | "{n} cards" % 2); }
        }"#,
    );
    assert_eq!(labels(&window), ["deal", "2 cards"]);
    set_translator(Capitals);
    assert_eq!(labels(&window), ["DEAL", "2 CARDS"]);
}

#[test]
fn the_font_collection_decides_the_default_font() {
    let _platform = TestPlatform::install();
    install_font();
    let window = show(
        r#"export component Test inherits Window {
            out property <length> width-of-default: default.preferred-width;
            default := Text { text: "Quadrants"; font-size: 100px; }
        }"#,
    );
    let width: f32 = window.get_property("width-of-default").unwrap().try_into().unwrap();
    let width_in_inter = 490.0;
    assert!((width - width_in_inter).abs() < 2.0, "{width}");
}

fn half_clear_red_square() -> Image {
    let text = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>\
        <path d='M0 0h1v1H0Z' fill='red' opacity='0.5'/></svg>";
    Image::load_from_svg_data(text.as_bytes()).unwrap()
}

#[test]
fn an_svg_is_drawn_at_any_size_with_premultiplied_alpha() {
    let pixels = svg::render(&half_clear_red_square(), [2, 2]).unwrap();
    assert_eq!(pixels.as_slice(), [Rgba8Pixel::new(128, 0, 0, 128); 4]);
    assert!(svg::render(&Image::from_rgba8(SharedPixelBuffer::new(1, 1)), [2, 2]).is_none());
}

/// The software renderer calls `render_to_buffer` in each frame, so a program must cache SVGs itself.
#[test]
fn slint_draws_an_svg_anew_each_time() {
    let picture = half_clear_red_square();
    let draw = || match <&ImageInner>::from(&picture).render_to_buffer(Some([2, 2].into())) {
        Some(SharedImageBuffer::RGBA8Premultiplied(pixels)) => pixels,
        _ => panic!("{OBSOLETE}"),
    };
    let (first, second) = (draw(), draw());
    assert_ne!(first.as_slice().as_ptr(), second.as_slice().as_ptr(), "{OBSOLETE}");
}

/// A platform or a clipboard. A clipboard is available once it has a text.
#[derive(Clone, Default)]
struct Fake {
    text: Rc<RefCell<Option<String>>>,
    has_context: Rc<Cell<bool>>,
}

impl Platform for Fake {
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        Ok(MinimalSoftwareWindow::new(Default::default()))
    }

    fn bind_context(&self, _: SlintContextWeak, _: InternalToken) {
        self.has_context.set(true);
    }

    fn set_clipboard_text(&self, text: &str, which: Clipboard) {
        if which == Clipboard::DefaultClipboard {
            self.set_text(text);
        }
    }
}

impl CustomClipboard for Fake {
    fn is_available(&self) -> bool {
        self.text().is_some()
    }

    fn text(&self) -> Option<String> {
        self.text.borrow().clone()
    }

    fn set_text(&self, text: &str) {
        self.text.replace(Some(text.into()));
    }
}

#[test]
fn a_text_field_uses_the_custom_clipboard_once_that_is_available() {
    let (platform, custom) = (Fake::default(), Fake::default());
    slint::platform::set_platform(Box::new(with_clipboard(platform.clone(), custom.clone())))
        .unwrap();
    assert!(platform.has_context.get());
    install_font();
    let window = show(
        r#"export component Test inherits Window {
            public function paste-and-copy() { field.paste(); field.select-all(); field.cut(); }
            field := TextInput { text: "typed"; }
            public function add-mark() { field.text = "!"; field.set-selection-offsets(0, 0); }
        }"#,
    );
    window.invoke("paste-and-copy", &[]).unwrap();
    assert_eq!((platform.text(), custom.text()), (Some("typed".into()), None));

    custom.set_text("pasted");
    window.invoke("add-mark", &[]).unwrap();
    window.invoke("paste-and-copy", &[]).unwrap();
    assert_eq!((platform.text(), custom.text()), (Some("typed".into()), Some("pasted!".into())));
}
