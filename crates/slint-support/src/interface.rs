//! Lists everything that Rust can reach in a layout. The list for the built-in layout is made at
//! build time, and any other layout is checked against it.

use std::collections::BTreeMap;

use i_slint_compiler::langtype::Type;
use i_slint_compiler::llr::CompilationUnit;
use i_slint_compiler::object_tree::PropertyVisibility;

/// How each member is declared, by its owner and its name. The owner is a global or the window.
/// A struct or an enum is its own owner, with an empty name.
pub type Interface = BTreeMap<(String, String), String>;

pub fn of(unit: &CompilationUnit) -> Interface {
    let windows = unit.public_components.iter().map(|own| (&own.name, &own.public_properties));
    let globals = unit.globals.iter().filter(|global| global.exported && !global.is_builtin);
    let mut interface = Interface::new();
    for (owner, members) in windows.chain(globals.map(|own| (&own.name, &own.public_properties))) {
        for (name, member) in members {
            let declaration = match (&member.ty, member.visibility) {
                (kind @ (Type::Callback(_) | Type::Function(_)), _) => kind.to_string(),
                (kind, PropertyVisibility::Input) => format!("in property <{kind}>"),
                (kind, PropertyVisibility::Output) => format!("out property <{kind}>"),
                (kind, _) => format!("in-out property <{kind}>"),
            };
            interface.insert((owner.to_string(), name.replace('_', "-")), declaration);
            add_types(&member.ty, &mut interface);
        }
    }
    interface
}

fn add_types(kind: &Type, interface: &mut Interface) {
    let parts: Vec<String> = match kind {
        Type::Array(row) => return add_types(row, interface),
        Type::Callback(function) | Type::Function(function) => {
            let kinds = function.args.iter().chain([&function.return_type]);
            return kinds.for_each(|kind| add_types(kind, interface));
        }
        Type::Enumeration(choices) => choices.values.iter().map(ToString::to_string).collect(),
        Type::Struct(record) => {
            record.fields.values().for_each(|field| add_types(field, interface));
            record.fields.iter().map(|(name, field)| format!("{name}: {field}")).collect()
        }
        _ => return,
    };
    interface.insert((kind.to_string(), String::new()), format!("{{ {} }}", parts.join(", ")));
}
