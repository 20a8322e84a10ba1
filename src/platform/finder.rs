//! Finder hands a file or a link over in a message to the application's delegate, never as an argument.

use std::cell::OnceCell;
use std::mem;
use std::path::PathBuf;

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::sel;
use objc2_foundation::{NSArray, NSURL};

type OpenUrls = extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject, *const NSArray<NSURL>);

thread_local! {
    static LISTENER: OnceCell<Box<dyn Fn(PathBuf)>> = const { OnceCell::new() };
}

/// winit 0.30 allows no other delegate than its own, so the method is added to winit's class.
pub fn listen_for_files(listener: impl Fn(PathBuf) + 'static) {
    LISTENER.with(|slot| slot.set(Box::new(listener)).ok());
    let Some(delegate) = AnyClass::get(c"WinitApplicationDelegate") else { return };
    // SAFETY: `OpenUrls` and the encoding both describe `application:openURLs:`.
    unsafe {
        objc2::ffi::class_addMethod(
            std::ptr::from_ref(delegate).cast_mut(),
            sel!(application:openURLs:),
            mem::transmute::<OpenUrls, Imp>(open_urls),
            c"v@:@@".as_ptr(),
        );
    }
}

extern "C-unwind" fn open_urls(
    _: *mut AnyObject,
    _: Sel,
    _: *mut AnyObject,
    urls: *const NSArray<NSURL>,
) {
    // SAFETY: AppKit lends the array for the length of this call.
    let url = unsafe { urls.as_ref() }.and_then(|urls| urls.firstObject());
    let path = url.and_then(|url| if url.isFileURL() { url.path() } else { url.absoluteString() });
    if let Some(path) = path {
        LISTENER.with(|slot| slot.get().map(|listener| listener(path.to_string().into())));
    }
}
