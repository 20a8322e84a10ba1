//! The runtime behind the generated types. It remembers every property and callback that Rust has
//! set, so that another layout can take the place of this one in the middle of a game.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use slint::{ComponentHandle, Model, ModelRc, ModelTracker, PlatformError};
use slint_interpreter::{ComponentInstance, Value};

use super::Definition;

const CHECKED: &str = "the layout's interface has been checked";

/// The names of a global and of one of its members.
type Name = (&'static str, &'static str);
type Callback = Rc<dyn Fn(&[Value]) -> Value>;

struct Property {
    given: Box<dyn Any>,
    converted: Value,
}

pub struct LiveReloadingComponent {
    instance: ComponentInstance,
    _definition: Definition,
    properties: RefCell<HashMap<Name, Property>>,
    callbacks: RefCell<HashMap<Name, Callback>>,
    is_setting: Rc<Cell<bool>>,
}

impl LiveReloadingComponent {
    pub fn new(definition: Definition) -> Result<Rc<RefCell<Self>>, PlatformError> {
        Ok(Rc::new(RefCell::new(Self {
            instance: definition.create()?,
            _definition: definition,
            properties: RefCell::default(),
            callbacks: RefCell::default(),
            is_setting: Rc::default(),
        })))
    }

    /// Shows another layout in the same window, with the same properties and callbacks.
    pub fn replace(this: &RefCell<Self>, definition: Definition) -> Result<(), PlatformError> {
        let old = this.borrow().instance.clone_strong();
        // Slint keeps these two in the layout, so a new one would put the window back to its normal size.
        let (is_fullscreen, is_maximized) =
            (old.window().is_fullscreen(), old.window().is_maximized());
        let instance = definition.window().create_with_existing_window(old.window())?;
        {
            let mut component = this.borrow_mut();
            (component.instance, component._definition) = (instance, definition);
        }
        let component = this.borrow();
        for (name, property) in component.properties.borrow().iter() {
            component.pass_property(*name, property.converted.clone());
        }
        for (name, callback) in component.callbacks.borrow().iter() {
            component.pass_callback(*name, callback.clone());
        }
        let window = component.instance.window();
        if is_fullscreen {
            window.set_fullscreen(true);
        }
        if is_maximized {
            window.set_maximized(true);
        }
        component.instance.show()
    }

    pub fn instance(&self) -> &ComponentInstance {
        &self.instance
    }

    pub fn get_property(&self, name: &str) -> Value {
        self.instance.get_property(name).expect(CHECKED)
    }

    pub fn invoke(&self, name: &str, arguments: &[Value]) -> Value {
        self.instance.invoke(name, arguments).expect(CHECKED)
    }

    pub fn get_global_property(&self, global: &str, name: &str) -> Value {
        self.instance.get_global_property(global, name).expect(CHECKED)
    }

    pub fn invoke_global(&self, global: &str, name: &str, arguments: &[Value]) -> Value {
        self.instance.invoke_global(global, name, arguments).expect(CHECKED)
    }

    /// An unchanged value is not converted again. Slint would take a model that was converted anew
    /// for another model, and rebuild its rows.
    pub fn set_global_property<T: Into<Value> + Clone + PartialEq + 'static>(
        &self,
        global: &'static str,
        name: &'static str,
        given: T,
    ) {
        let mut properties = self.properties.borrow_mut();
        let known = properties.get(&(global, name));
        let converted = match known.filter(|known| known.given.downcast_ref() == Some(&given)) {
            Some(known) => known.converted.clone(),
            None => match given.clone().into() {
                Value::Model(rows) => Value::Model(ModelRc::new(Unchecked {
                    rows,
                    is_setting: self.is_setting.clone(),
                })),
                other => other,
            },
        };
        let property = Property { given: Box::new(given), converted: converted.clone() };
        properties.insert((global, name), property);
        self.pass_property((global, name), converted);
    }

    pub fn set_global_callback(
        &self,
        global: &'static str,
        name: &'static str,
        callback: Callback,
    ) {
        self.callbacks.borrow_mut().insert((global, name), callback.clone());
        self.pass_callback((global, name), callback);
    }

    fn pass_property(&self, (global, name): Name, value: Value) {
        self.is_setting.set(true);
        self.instance.set_global_property(global, name, value).expect(CHECKED);
        self.is_setting.set(false);
    }

    fn pass_callback(&self, (global, name): Name, callback: Callback) {
        let handler = move |arguments: &[Value]| callback(arguments);
        self.instance.set_global_callback(global, name, handler).expect(CHECKED);
    }
}

/// The interpreter checks the type of every row each time a model is set, which is too slow for a
/// large minefield or list of games. The types are known to fit, so this model says that it is empty
/// while it is being set.
struct Unchecked {
    rows: ModelRc<Value>,
    is_setting: Rc<Cell<bool>>,
}

impl Model for Unchecked {
    type Data = Value;

    fn row_count(&self) -> usize {
        if self.is_setting.get() { 0 } else { self.rows.row_count() }
    }

    fn row_data(&self, row: usize) -> Option<Value> {
        self.rows.row_data(row)
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        self.rows.model_tracker()
    }
}
