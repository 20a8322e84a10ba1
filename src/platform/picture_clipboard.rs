//! Puts a picture on the clipboard, which Slint can do only with text.

use std::cell::Cell;
use std::io;

use arboard::{Clipboard, ImageData};
use brav_core::words::{Message, Result, msg};
use slint::{Rgba8Pixel, SharedPixelBuffer};

pub fn copy_picture(pixels: &SharedPixelBuffer<Rgba8Pixel>) -> Result<()> {
    // On X11 the picture can be pasted only while its clipboard lives.
    thread_local!(static KEPT: Cell<Option<Clipboard>> = const { Cell::new(None) });
    let image = ImageData {
        width: pixels.width() as usize,
        height: pixels.height() as usize,
        bytes: pixels.as_bytes().into(),
    };
    let clipboard =
        Clipboard::new().and_then(|mut clipboard| clipboard.set_image(image).map(|()| clipboard));
    let clipboard = clipboard.map_err(|cause| {
        Message::from(io::Error::other(cause)).at(msg!("The picture cannot be copied"))
    })?;
    KEPT.set(Some(clipboard));
    Ok(())
}
