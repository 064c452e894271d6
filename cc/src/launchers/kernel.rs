//! Finds the kernels of a translation unit, and writes the launcher of each.

use std::collections::HashSet;

use clang_sys::*;

use super::clang::{Cursor, Unit};
use super::flaws::Flaws;
use super::item::{Item, Kind};
use super::names;
use super::types::{Translator, User};
use crate::job::Product;

/// The parameters that come before the kernel's own, in the order of `hipLaunchKernelGGL`.
const CONFIGURATION: [(&str, &str); 5] = [
    ("module", "::amdhip_sys::hipModule_t"),
    ("grid", "::amdhip_sys::dim3"),
    ("block", "::amdhip_sys::dim3"),
    ("shared_bytes", "usize"),
    ("stream", "::amdhip_sys::hipStream_t"),
];

pub const WRAP: &str = "to launch it from Rust, move its body to a `__device__` function, and wrap \
    that in a kernel with a name of its own";

const SAFETY: &str = "/// # Safety
///
/// The handles must be valid, and the kernel must be sound with this grid and these arguments.
";

pub struct Found {
    pub items: Vec<Item>,
    /// The templates that pointers point to, and that nothing has instantiated.
    pub uninstantiated: Vec<String>,
    pub lacks_header: bool,
}

pub fn items(unit: &Unit, product: Product) -> Found {
    let (mut flaws, mut translator) = (Flaws::new(unit), Translator::default());
    let mut items = Vec::new();
    let definitions = unit.definitions();
    let enums = enum_names(&definitions);
    for (kernel, is_template) in definitions
        .into_iter()
        .filter(|(it, _)| is_visible_kernel(*it))
    {
        let mut user = User::new(names::path(kernel));
        let code = if is_template || is_in_template(kernel) {
            Err(format!(
                "it is a template; {WRAP}, or else make it `static`"
            ))
        } else if let Some(flaw) = flaws.of(kernel) {
            Err(flaw)
        } else {
            launcher(kernel, product, &enums, &mut translator, &mut user)
        };
        items.push(Item {
            kind: Kind::Kernel,
            path: user.path,
            place: kernel.place(),
            identity: kernel.ty().canonical().spelling(),
            code: code.clone().unwrap_or_default(),
            needs: user.needs,
            problem: code.err(),
        });
    }
    translator.define_pointees();
    items.append(&mut translator.items);
    Found {
        items,
        uninstantiated: translator.uninstantiated,
        lacks_header: flaws.missing_header.is_some(),
    }
}

/// An enum becomes a tuple struct, whose name no parameter may have.
fn enum_names(definitions: &[(Cursor, bool)]) -> HashSet<String> {
    let enums = definitions
        .iter()
        .filter(|(it, _)| it.kind() == CXCursor_EnumDecl);
    enums
        .map(|(it, _)| names::last(&names::path(*it)).to_owned())
        .collect()
}

fn is_in_template(cursor: Cursor) -> bool {
    let templates = [
        CXCursor_ClassTemplate,
        CXCursor_ClassTemplatePartialSpecialization,
    ];
    cursor
        .scopes()
        .any(|scope| templates.contains(&scope.kind()))
}

fn is_visible_kernel(cursor: Cursor) -> bool {
    let functions = [
        CXCursor_FunctionDecl,
        CXCursor_FunctionTemplate,
        CXCursor_CXXMethod,
    ];
    functions.contains(&cursor.kind())
        && cursor.linkage() == CXLinkage_External
        && (cursor.children().iter()).any(|child| child.kind() == CXCursor_CUDAGlobalAttr)
}

fn launcher<'unit>(
    kernel: Cursor<'unit>,
    product: Product,
    enums: &HashSet<String>,
    translator: &mut Translator<'unit>,
    user: &mut User,
) -> Result<String, String> {
    let mut own = Vec::new();
    for (index, parameter) in kernel.parameters().into_iter().enumerate() {
        let name = Some(parameter.name()).filter(|name| !name.is_empty());
        let name = name.unwrap_or_else(|| format!("argument{index}"));
        let ty = translator.parameter(parameter.ty(), user, &name);
        let ty = ty.map_err(|reason| format!("Rust cannot pass `{name}`: {reason}"))?;
        own.push((names::identifier(&name), ty));
    }

    let configuration = &CONFIGURATION[usize::from(product == Product::Library)..];
    let mut taken: Vec<String> = configuration.iter().map(|it| it.0.into()).collect();
    let handed_on = taken.join(", ");
    let mut parameters: String = (configuration.iter())
        .map(|(name, ty)| format!("    {name}: {ty},\n"))
        .collect();
    let mut addresses = String::new();
    for (name, ty) in own {
        let name = names::unique(name, |name| {
            enums.contains(name) || taken.iter().any(|it| it == name)
        });
        parameters += &format!("    {name}: {ty},\n");
        addresses += &format!("        (&raw const {name}).cast(),\n");
        taken.push(name);
    }

    let symbol = symbol(kernel);
    let (declarations, target) = match product {
        Product::Library => (
            format!(
                "    unsafe extern \"C\" {{
        #[link_name = {symbol:?}]
        static __KERNEL: u8;
    }}
    static __CHECKED: ::core::sync::atomic::AtomicU64 = ::core::sync::atomic::AtomicU64::new(0);\n"
            ),
            "(&raw const __KERNEL).cast(), &__CHECKED".to_owned(),
        ),
        Product::CodeObject => (String::new(), format!("{:?}", symbol + "\0")),
    };
    let mut documentation = names::documentation(kernel);
    if documentation.is_empty() {
        documentation = format!("/// Launches the kernel `{}`.\n", kernel.name());
    }
    let name = names::last(&user.path);
    let launch = names::relative("__launch", &user.path);
    Ok(format!(
        "{documentation}///\n{SAFETY}#[inline]
pub unsafe fn {name}(\n{parameters}) -> ::amdhip_sys::hipError_t {{
{declarations}    let __arguments = &mut [\n{addresses}    ];
    // SAFETY: the arguments have the kernel's types, and the caller promises the rest.
    unsafe {{ {launch}({target}, {handed_on}, __arguments) }}
}}\n"
    ))
}

/// On the host libclang names the function that `<<<...>>>` calls, which has a prefix.
fn symbol(kernel: Cursor) -> String {
    let (symbol, name) = (kernel.symbol(), kernel.name());
    let stub = format!("__device_stub__{name}");
    let counted = |name: &str| format!("{}{name}", name.len());
    let symbol = symbol.replacen(&counted(&stub), &counted(&name), 1);
    symbol.replacen(&stub, &name, 1)
}
