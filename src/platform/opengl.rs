//! Opens an OpenGL context on a hidden window, the way the real window would.

use std::error::Error;
use std::ffi::{CStr, c_char, c_void};
use std::num::NonZeroU32;

use brav_slint_support::winit::event_loop::EventLoop;
use brav_slint_support::winit::raw_window_handle::HasWindowHandle;
use brav_slint_support::winit::window::Window;
use glutin::config::ConfigTemplateBuilder;
use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{SurfaceAttributesBuilder, WindowSurface};
use glutin_winit::{ApiPreference, DisplayBuilder};

const GL_RENDERER: u32 = 0x1F01;
type GetString = unsafe extern "system" fn(u32) -> *const c_char;

pub fn driver_name() -> Result<String, Box<dyn Error>> {
    let events = EventLoop::new()?;
    let (window, config) = DisplayBuilder::new()
        .with_preference(ApiPreference::FallbackEgl)
        .with_window_attributes(Some(Window::default_attributes().with_visible(false)))
        .build(&events, ConfigTemplateBuilder::new(), |mut configs| {
            configs.next().unwrap_or_else(|| std::process::exit(1))
        })?;
    let window = window.ok_or("no window")?;
    let native = window.window_handle()?.as_raw();
    let display = config.display();
    let embedded = ContextApi::Gles(Some(Version::new(2, 0)));
    let embedded = ContextAttributesBuilder::new().with_context_api(embedded).build(Some(native));
    let desktop = ContextAttributesBuilder::new().build(Some(native));
    let size = NonZeroU32::MIN;
    let surface = SurfaceAttributesBuilder::<WindowSurface>::new().build(native, size, size);

    // SAFETY: `window` outlives the context and the surface. `glGetString` has the type given
    // here, is called with a current context, and returns null or a static C string.
    unsafe {
        let context = display
            .create_context(&config, &embedded)
            .or_else(|_| display.create_context(&config, &desktop))?;
        let surface = display.create_window_surface(&config, &surface)?;
        let _current = context.make_current(&surface)?;
        let get_string = display.get_proc_address(c"glGetString");
        if get_string.is_null() || display.get_proc_address(c"glCreateShader").is_null() {
            return Err("OpenGL 2 is missing".into());
        }
        let name = std::mem::transmute::<*const c_void, GetString>(get_string)(GL_RENDERER);
        if name.is_null() {
            return Err("the driver has no name".into());
        }
        Ok(CStr::from_ptr(name).to_string_lossy().into_owned())
    }
}
