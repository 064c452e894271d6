//! What the shipped bindings declare, so that a test cannot leave a new item out.

use std::path::Path;

use syn::parse::{Parse, ParseStream};
use syn::{Attribute, Expr, Field, FnArg, ForeignItemFn, Ident, ImplItem, Item, ItemImpl};
use syn::{Pat, ReturnType, Signature, Token, Type, UseTree};

use crate::{checkout, read};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Api {
    Hip,
    Hsa,
    /// All of `LIBRARIES` together.
    Libraries,
}

/// Each is a feature, a module and a generated file.
pub const LIBRARIES: [&str; 11] = [
    "rocblas",
    "hipblas",
    "hipblaslt",
    "hipfft",
    "hiprand",
    "rccl",
    "roctx",
    "rocsolver",
    "rocsparse",
    "miopen",
    "amdsmi",
];

impl Api {
    /// The features that add the items, each in a module of its name.
    pub fn features(self) -> &'static [&'static str] {
        match self {
            Self::Hip => &[],
            Self::Hsa => &["hsa"],
            Self::Libraries => &LIBRARIES,
        }
    }

    /// The statements that import every item.
    pub fn imports(self) -> String {
        let import = |module| format!("use amdhip_sys::{module}::*;\n");
        match self {
            Self::Hip => "use amdhip_sys::*;\n".to_owned(),
            _ => self.features().iter().map(import).collect(),
        }
    }

    /// The generated file of HIP or HSA, from the root of the crate.
    pub fn file(self) -> String {
        let [file] = self.files().try_into().expect("the libraries have several");
        file
    }

    /// The generated files, from the root of the crate.
    pub fn files(self) -> Vec<String> {
        let names = if self == Self::Hip {
            &["hip"]
        } else {
            self.features()
        };
        names.iter().map(|name| generated_file(name)).collect()
    }
}

fn generated_file(name: &str) -> String {
    format!("src/generated/{name}.rs")
}

#[derive(Default)]
pub struct Bindings {
    pub functions: Vec<Function>,
    pub records: Vec<Record>,
    pub enums: Vec<Enum>,
    pub constants: Vec<Typed>,
    pub type_aliases: Vec<Typed>,
    /// Each `use self::target as alias`, as (alias, target).
    pub renames: Vec<(String, String)>,
    /// The types that come from other modules of the crate.
    pub imports: Vec<String>,
}

#[derive(Clone)]
pub struct Typed {
    pub name: String,
    pub ty: Type,
}

pub struct Function {
    pub name: String,
    pub parameters: Vec<Typed>,
    pub is_variadic: bool,
    pub output: ReturnType,
}

/// A struct or a union.
pub struct Record {
    pub name: String,
    /// Those that C has too, without bindgen's padding and storage.
    pub fields: Vec<Typed>,
    pub bit_fields: Vec<String>,
}

pub struct Enum {
    pub name: String,
    pub enumerators: Vec<String>,
}

impl Bindings {
    /// Reads the bindings of the crate in `root`.
    pub fn read(root: &Path, api: Api) -> Self {
        let mut bindings = Self::default();
        for file in api.files() {
            bindings.add_file(&root.join(file));
        }
        assert!(!bindings.functions.is_empty() && !bindings.enums.is_empty());
        bindings
    }

    /// Reads the checkout's bindings for one of `LIBRARIES`.
    pub fn of_library(name: &str) -> Self {
        let mut bindings = Self::default();
        bindings.add_file(&checkout().join(generated_file(name)));
        bindings
    }

    fn add_file(&mut self, file: &Path) {
        for item in syn::parse_file(&read(file)).unwrap().items {
            self.add(item);
        }
    }

    pub fn record(&self, name: &str) -> Option<&Record> {
        self.records.iter().find(|record| record.name == name)
    }

    fn add(&mut self, item: Item) {
        match item {
            Item::Const(item) => self.constants.push(typed(&item.ident, &item.ty)),
            Item::Type(item) => self.type_aliases.push(typed(&item.ident, &item.ty)),
            // The generic ones are bindgen's helpers.
            Item::Struct(item) if item.generics.params.is_empty() => {
                self.records.push(record(&item.ident, item.fields.iter()));
            }
            Item::Union(item) => {
                let fields = item.fields.named.iter();
                self.records.push(record(&item.ident, fields));
            }
            Item::Impl(block) => self.add_bit_fields(&block),
            Item::Use(item) => self.add_rename(&item.tree),
            Item::Macro(item) if item.mac.path.is_ident("enums") => {
                self.enums.extend(item.mac.parse_body_with(all).unwrap());
            }
            Item::Macro(item)
                if ["functions", "variadic_functions"]
                    .iter()
                    .any(|name| item.mac.path.is_ident(name)) =>
            {
                let list = item.mac.parse_body_with(function_list);
                self.functions.extend(list.unwrap());
            }
            _ => {}
        }
    }

    /// bindgen gives each bit field a getter.
    fn add_bit_fields(&mut self, block: &ItemImpl) {
        let owner = type_name(&block.self_ty);
        let mut records = self.records.iter_mut();
        let Some(record) = records.find(|record| Some(&record.name) == owner.as_ref()) else {
            return;
        };
        for item in &block.items {
            if let ImplItem::Fn(method) = item
                && method.sig.receiver().is_some()
                && method.sig.inputs.len() == 1
            {
                record.bit_fields.push(method.sig.ident.to_string());
            }
        }
    }

    fn add_rename(&mut self, tree: &UseTree) {
        match tree {
            UseTree::Path(path) => self.add_rename(&path.tree),
            UseTree::Rename(item) => {
                let names = (item.rename.to_string(), item.ident.to_string());
                self.renames.push(names);
            }
            UseTree::Name(item) => self.imports.push(item.ident.to_string()),
            _ => panic!("the bindings have a kind of `use` that the tests do not know"),
        }
    }
}

/// The last part of a type's path.
pub fn type_name(ty: &Type) -> Option<String> {
    let Type::Path(ty) = ty else { return None };
    Some(ty.path.segments.last()?.ident.to_string())
}

fn typed(name: &Ident, ty: &Type) -> Typed {
    Typed {
        name: name.to_string(),
        ty: ty.clone(),
    }
}

fn record<'a>(name: &Ident, fields: impl Iterator<Item = &'a Field>) -> Record {
    let is_bindgens = |name: &str| {
        matches!(name, "_unused" | "_address" | "_bindgen_align")
            || name.starts_with("_bitfield_")
            || name.starts_with("__bindgen_padding_")
    };
    let fields = fields.map(|field| typed(field.ident.as_ref().unwrap(), &field.ty));
    Record {
        name: name.to_string(),
        fields: fields.filter(|field| !is_bindgens(&field.name)).collect(),
        bit_fields: Vec::new(),
    }
}

fn all<T: Parse>(input: ParseStream) -> syn::Result<Vec<T>> {
    let mut entries = Vec::new();
    while !input.is_empty() {
        entries.push(input.parse()?);
    }
    Ok(entries)
}

/// `from library;` and then the declarations.
fn function_list(input: ParseStream) -> syn::Result<Vec<Function>> {
    input.parse::<Ident>()?;
    input.parse::<Ident>()?;
    input.parse::<Token![;]>()?;
    all(input)
}

impl Parse for Function {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let Signature {
            ident,
            inputs,
            variadic,
            output,
            ..
        } = input.parse::<ForeignItemFn>()?.sig;
        let parameter = |argument: &FnArg| match argument {
            FnArg::Typed(argument) => match &*argument.pat {
                Pat::Ident(name) => Ok(typed(&name.ident, &argument.ty)),
                _ => Err(input.error("a parameter has no name")),
            },
            FnArg::Receiver(_) => Err(input.error("a function takes `self`")),
        };
        Ok(Self {
            name: ident.to_string(),
            parameters: inputs.iter().map(parameter).collect::<syn::Result<_>>()?,
            is_variadic: variadic.is_some(),
            output,
        })
    }
}

/// `name: integer { enumerator = value, ... }`
impl Parse for Enum {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        input.call(Attribute::parse_outer)?;
        let name = input.parse::<Ident>()?.to_string();
        input.parse::<Token![:]>()?;
        input.parse::<Type>()?;
        let body;
        syn::braced!(body in input);
        let enumerator = |entry: ParseStream| {
            let name = entry.parse::<Ident>()?;
            entry.parse::<Token![=]>()?;
            entry.parse::<Expr>()?;
            Ok(name.to_string())
        };
        let enumerators = body.parse_terminated(enumerator, Token![,])?;
        Ok(Self {
            name,
            enumerators: enumerators.into_iter().collect(),
        })
    }
}
