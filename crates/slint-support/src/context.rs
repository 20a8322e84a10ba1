//! The clock and the translator, which Slint keeps in a private context for each thread.

use std::time::Duration;

use i_slint_core::SlintContext;
pub use i_slint_core::translations::Translator;
use slint::PlatformError;

fn with_context<T>(work: impl FnOnce(&SlintContext) -> T) -> T {
    i_slint_core::with_global_context(|| Err(PlatformError::NoPlatform), work)
        .expect("a window exists, so Slint has a platform")
}

/// The time since the program started, by the clock that Slint's timers follow.
pub fn now() -> Duration {
    with_context(|context| context.platform().duration_since_start())
}

/// Has `@tr` use this translator, in the texts that are already showing too.
pub fn set_translator(translator: impl Translator + 'static) {
    with_context(|context| context.set_external_translator(Some(Box::new(translator))));
}
