//! Finds out whether a layout could call the program by itself: as it loads, from a timer, or when
//! a value changes. Only a press, a key or a screen reader's action may set anything in motion.
//!
//! This follows the calls in the compiled layout, where each name has been resolved. All uses of a
//! component count as one, so the answer may err, but only towards refusing.

use std::collections::{HashMap, HashSet};

use i_slint_compiler::llr::{
    Animation, BindingExpression, CompilationUnit, Expression, GlobalIdx, LocalMemberIndex,
    MemberReference, MutExpression, NativeMemberKind, SubComponent, SubComponentIdx,
};

/// The callbacks of Slint's own elements that only the player causes.
const INPUTS: [&str; 13] = [
    "accepted",
    "activated",
    "capture-key-pressed",
    "capture-key-released",
    "clicked",
    "double-clicked",
    "edited",
    "key-pressed",
    "key-released",
    "link-clicked",
    "moved",
    "pointer-event",
    "scroll-event",
];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    Global(GlobalIdx),
    Component(SubComponentIdx),
}

/// A callback or a function. `None` stands for all the code that runs by itself.
type Caller = Option<(Owner, LocalMemberIndex)>;

struct CallGraph<'a> {
    unit: &'a CompilationUnit,
    /// The component round each one that is repeated, a popup or a menu.
    parents: HashMap<SubComponentIdx, SubComponentIdx>,
    calls: HashMap<Caller, Vec<Caller>>,
}

/// The global and the name of each exported callback that can be reached without the player.
pub fn callbacks(unit: &CompilationUnit) -> Vec<(String, String)> {
    let graph = CallGraph::of(unit);
    let (mut reached, mut pending) = (HashSet::from([&None]), vec![&None]);
    while let Some(caller) = pending.pop() {
        pending.extend(
            graph.calls.get(caller).into_iter().flatten().filter(|callee| reached.insert(callee)),
        );
    }
    let mut found = Vec::new();
    for (index, global) in unit.globals.iter_enumerated().filter(|(_, global)| global.exported) {
        for (name, member) in &global.public_properties {
            let callback = graph.resolve(Owner::Global(index), &member.prop);
            if matches!(callback, Some((_, LocalMemberIndex::Callback(_))))
                && reached.contains(&callback)
            {
                found.push((global.name.to_string(), name.replace('_', "-")));
            }
        }
    }
    found
}

impl<'a> CallGraph<'a> {
    fn of(unit: &'a CompilationUnit) -> Self {
        let mut graph = Self { unit, parents: HashMap::new(), calls: HashMap::new() };
        for (index, component) in unit.sub_components.iter_enumerated() {
            let trees = (component.repeated.iter().map(|repeated| &repeated.sub_tree))
                .chain(component.popup_windows.iter().map(|popup| &popup.item_tree))
                .chain(&component.menu_item_trees);
            graph.parents.extend(trees.map(|tree| (tree.root, index)));
        }
        for (index, component) in unit.sub_components.iter_enumerated() {
            graph.add_component(Owner::Component(index), component);
        }
        for (index, global) in unit.globals.iter_enumerated() {
            let owner = Owner::Global(index);
            for (member, binding) in &global.init_values {
                graph.add_binding(owner, Some((owner, member.clone())), binding);
            }
            for (function, body) in global.functions.iter_enumerated() {
                graph.add_code(owner, Some((owner, function.into())), &body.code.borrow());
            }
            for code in global.change_callbacks.values() {
                graph.add_code(owner, None, &code.borrow());
            }
        }
        graph
    }

    fn add_component(&mut self, owner: Owner, component: &SubComponent) {
        for (member, binding) in &component.property_init {
            self.add_binding(owner, self.resolve(owner, member), binding);
        }
        for (function, body) in component.functions.iter_enumerated() {
            self.add_code(owner, Some((owner, function.into())), &body.code.borrow());
        }
        for alias in &component.two_way_bindings {
            let one = MemberReference::from(alias.prop1.clone());
            let [one, other] = [&one, &alias.prop2].map(|member| self.resolve(owner, member));
            for (caller, callee) in [(&one, &other), (&other, &one)] {
                self.add_call(caller.clone(), callee.clone());
            }
        }
        let is_action = |name: &str| name.starts_with("Action");
        let by_itself: Vec<&MutExpression> =
            (component.pre_init_code.iter().chain(&component.init_code))
                .chain(component.change_callbacks.iter().map(|(_, code)| code))
                .chain(
                    component
                        .timers
                        .iter()
                        .flat_map(|timer| [&timer.triggered, &timer.interval, &timer.running]),
                )
                .chain(component.repeated.iter().map(|repeated| &repeated.model))
                .chain(component.geometries.iter().flatten())
                .chain([&component.layout_info_h, &component.layout_info_v])
                .chain(
                    component
                        .accessible_prop
                        .iter()
                        .filter(|((_, name), _)| !is_action(name))
                        .map(|(_, code)| code),
                )
                .collect();
        for code in by_itself {
            self.add_code(owner, None, &code.borrow());
        }
        for animation in component.animations.values() {
            self.add_code(owner, None, animation);
        }
    }

    fn add_binding(&mut self, owner: Owner, member: Caller, binding: &BindingExpression) {
        self.add_code(owner, member, &binding.expression.borrow());
        if let Some(Animation::Static(code) | Animation::Transition(code)) = &binding.animation {
            self.add_code(owner, None, code);
        }
    }

    fn add_code(&mut self, owner: Owner, caller: Caller, code: &Expression) {
        code.visit_recursive(&mut |part| {
            let callee = match part {
                Expression::CallBackCall { callback: callee, .. }
                | Expression::FunctionCall { function: callee, .. } => self.resolve(owner, callee),
                // Such a function, like `paste`, can edit a text input as the player would.
                Expression::ItemMemberFunctionCall { function } => {
                    match self.resolve(owner, function) {
                        Some((owner, LocalMemberIndex::Native { item_index, .. })) => {
                            let (prop_name, kind) = ("edited".into(), NativeMemberKind::Callback);
                            Some((owner, LocalMemberIndex::Native { item_index, prop_name, kind }))
                        }
                        other => other,
                    }
                }
                _ => return,
            };
            self.add_call(caller.clone(), callee);
        });
    }

    fn add_call(&mut self, caller: Caller, callee: Caller) {
        let waits_to_be_called = |(_, member): &(Owner, LocalMemberIndex)| match member {
            LocalMemberIndex::Callback(_) | LocalMemberIndex::Function(_) => true,
            LocalMemberIndex::Native { prop_name, kind: NativeMemberKind::Callback, .. } => {
                INPUTS.contains(&prop_name.as_str())
            }
            _ => false,
        };
        self.calls.entry(caller.filter(waits_to_be_called)).or_default().push(callee);
    }

    fn resolve(&self, owner: Owner, reference: &MemberReference) -> Caller {
        match (reference, owner) {
            (MemberReference::Global { global_index, member }, _) => {
                Some((Owner::Global(*global_index), member.clone()))
            }
            (MemberReference::Relative { local_reference, .. }, Owner::Global(_)) => {
                Some((owner, local_reference.reference.clone()))
            }
            (
                MemberReference::Relative { parent_level, local_reference },
                Owner::Component(start),
            ) => {
                let outer = (0..*parent_level).fold(start, |inner, _| self.parents[&inner]);
                let inner = (local_reference.sub_component_path.iter())
                    .fold(outer, |outer, step| {
                        self.unit.sub_components[outer].sub_components[*step].ty
                    });
                Some((Owner::Component(inner), local_reference.reference.clone()))
            }
        }
    }
}
