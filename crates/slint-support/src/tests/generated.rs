//! The types that the build script generates for `sample.slint`, and the runtime behind them.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use slint::{ComponentHandle, ModelExt, ModelRc, VecModel};
use slint_interpreter::Value;

use self::types::{Adapter, Row, Sample};
use super::layouts::{SAMPLE, compile};
use super::{OBSOLETE, show};
use crate::testing::TestPlatform;

pub mod types {
    slint::include_modules!();
}

fn counter() -> [Rc<Cell<usize>>; 2] {
    std::array::repeat(Rc::default())
}

fn three_rows() -> ModelRc<Row> {
    VecModel::from_slice(&vec![Row::default(); 3])
}

/// A window of the sample, with a count of the rows that it has built.
fn open() -> (Sample, Rc<Cell<usize>>) {
    let (window, [built, count]) =
        (Sample::with_layout(compile(SAMPLE).unwrap()).unwrap(), counter());
    window.global::<Adapter>().on_row_built(move || count.update(|count| count + 1));
    window.window().set_size(slint::PhysicalSize::new(10, 10));
    window.show().unwrap();
    (window, built)
}

#[test]
fn another_layout_gets_the_same_window_properties_and_callbacks() {
    let platform = TestPlatform::install();
    let (window, built) = open();
    window.global::<Adapter>().set_score(4);
    window.global::<Adapter>().set_rows(three_rows());
    platform.draw();
    assert_eq!((window.get_shown_score(), built.get()), (4, 3));

    let doubling = SAMPLE.replace("Adapter.score;", "2 * Adapter.score;");
    window.replace_layout(compile(&doubling).unwrap()).unwrap();
    platform.advance(Duration::ZERO);
    platform.draw();
    assert_eq!((window.get_shown_score(), built.get()), (8, 6));
    assert!(window.window().is_visible());
}

#[test]
fn another_layout_keeps_the_window_in_full_screen_and_maximised() {
    let _platform = TestPlatform::install();
    let (window, _) = open();
    window.window().set_maximized(true);
    window.window().set_fullscreen(true);
    window.replace_layout(compile(SAMPLE).unwrap()).unwrap();
    assert!(window.window().is_fullscreen() && window.window().is_maximized());
}

#[test]
fn setting_the_same_model_again_rebuilds_no_row() {
    let platform = TestPlatform::install();
    let ((window, built), rows) = (open(), three_rows());
    assert_ne!(Value::from(rows.clone()), Value::from(rows.clone()), "{OBSOLETE}");
    for _ in 0..2 {
        window.global::<Adapter>().set_rows(rows.clone());
        window.window().request_redraw();
        platform.draw();
        assert_eq!(built.get(), 3);
    }
}

#[test]
fn setting_a_model_reads_none_of_its_rows() {
    let _platform = TestPlatform::install();
    let [reads, count] = counter();
    let rows = ModelRc::new(three_rows().map(move |row| {
        count.update(|count| count + 1);
        row
    }));
    open().0.global::<Adapter>().set_rows(rows.clone());
    assert_eq!(reads.get(), 0);
    show(SAMPLE).set_global_property("Adapter", "rows", rows.into()).unwrap();
    assert_eq!(reads.get(), 3, "{OBSOLETE}");
}
