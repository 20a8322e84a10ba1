//! Pure callbacks for what the layout cannot work out for itself. None of them touches the shell.

use std::cell::RefCell;
use std::rc::Rc;

use brav_slint_support::pictures::Pictures;
use slint::Model;

use crate::ui;

pub fn connect(frame: &ui::Shell) {
    let [parser, baker] = std::array::repeat(Rc::new(RefCell::new(Pictures::default())));
    frame.set_is_preview(false);
    frame.on_picture(move |svg| parser.borrow_mut().parse(svg));
    frame.on_bake(move |picture, width, height, tint| {
        baker.borrow_mut().bake(picture, [width, height], tint)
    });
    frame.on_character(|text, place| {
        text.chars().nth(place as usize).map(Into::into).unwrap_or_default()
    });
    frame.on_next_in(|numbers, from, is_backwards| {
        let sign = if is_backwards { -1 } else { 1 };
        let order = |number: &i32| (sign * number <= sign * from, sign * number);
        numbers.iter().min_by_key(order).unwrap_or(-1)
    });
}
