//! The focus of a control that is scrolled out of view, or removed.

use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};
use slint_interpreter::{ComponentInstance, Value};

use super::{OBSOLETE, show};
use crate::focus::FocusKeeper;
use crate::testing::TestPlatform;

/// A page whose second control has the focus and is out of view.
fn scrolled_page() -> ComponentInstance {
    let page = show(
        r#"export component Test inherits Window {
            out property <string> taker;
            out property <int> focused: first.has-focus ? 1 : second.has-focus ? 2 : third.has-focus ? 3 : 0;
            public function scroll() { second.focus(); view.content-y = -500px; }
            public function scroll-back() { view.content-y = 0; }
            public function hide() { second.visible = false; }
            FocusScope {
                key-pressed => { taker = "page"; reject }
                view := Flickable {
                    content-height: 1000px;
                    first := FocusScope { y: 0; height: 10px; }
                    second := FocusScope {
                        y: 20px;
                        height: 10px;
                        key-pressed(event) => {
                            taker = "second";
                            event.text == "x" ? accept : reject
                        }
                    }
                    third := FocusScope { y: 40px; height: 10px; }
                }
            }
        }"#,
    );
    page.invoke("scroll", &[]).unwrap();
    page
}

/// Presses a key, and gives what took it and the control that has the focus afterwards.
fn press(page: &ComponentInstance, key: impl Into<slint::SharedString>) -> (String, i32) {
    page.window().dispatch_event(WindowEvent::KeyPressed { text: key.into() });
    let Ok(Value::String(taker)) = page.get_property("taker") else { unreachable!() };
    (taker.into(), page.get_property("focused").unwrap().try_into().unwrap())
}

#[test]
fn slint_drops_the_focus_and_the_key() {
    let _platform = TestPlatform::install();
    assert_eq!(press(&scrolled_page(), "x"), (String::new(), 0), "{OBSOLETE}");
}

#[test]
fn an_arrow_goes_to_the_page_and_a_letter_brings_the_control_back() {
    let _platform = TestPlatform::install();
    let (page, mut keeper) = (scrolled_page(), FocusKeeper::default());
    keeper.before_input(page.window(), false);
    assert_eq!(press(&page, Key::DownArrow), ("page".into(), 0));
    keeper.before_input(page.window(), true);
    assert_eq!(press(&page, "x"), ("second".into(), 2));
}

#[test]
fn a_control_that_is_back_in_view_has_the_arrows_again() {
    let _platform = TestPlatform::install();
    let (page, mut keeper) = (scrolled_page(), FocusKeeper::default());
    keeper.before_input(page.window(), false);
    page.invoke("scroll-back", &[]).unwrap();
    keeper.before_input(page.window(), false);
    assert_eq!(press(&page, Key::DownArrow).1, 2);
}

#[test]
fn a_letter_goes_to_the_page_if_the_control_is_hidden() {
    let _platform = TestPlatform::install();
    let (page, mut keeper) = (scrolled_page(), FocusKeeper::default());
    keeper.before_input(page.window(), false);
    page.invoke("hide", &[]).unwrap();
    keeper.before_input(page.window(), true);
    assert_eq!(press(&page, "x"), ("page".into(), 0));
}

#[test]
fn the_scope_around_a_removed_control_gets_the_focus() {
    let _platform = TestPlatform::install();
    let page = show(
        r#"export component Test inherits Window {
            out property <string> taker;
            out property <int> focused: list.has-focus ? 1 : 0;
            in property <bool> has-row: true;
            list := FocusScope {
                key-pressed => { taker = "list"; accept }
                if has-row: FocusScope { init => { self.focus(); } }
            }
        }"#,
    );
    let mut keeper = FocusKeeper::default();
    keeper.before_input(page.window(), false);
    page.set_property("has-row", false.into()).unwrap();
    assert_eq!(press(&page, "x"), (String::new(), 0), "{OBSOLETE}");
    keeper.before_input(page.window(), true);
    assert_eq!(press(&page, "x"), ("list".into(), 1));
}

#[test]
fn tab_goes_on_from_the_control() {
    let _platform = TestPlatform::install();
    let page = scrolled_page();
    FocusKeeper::default().before_input(page.window(), true);
    assert_eq!(press(&page, Key::Tab).1, 3);
}
