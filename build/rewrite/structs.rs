//! Reads bindgen's layout assertions and `Default` impls, and adjusts the traits of structs.

use syn::{Expr, ExprLit, Item, Lit, Stmt};

use super::anonymous::fields;
use super::{find, integer, type_name};

/// Plain data whose only pointers are device addresses, which the host never follows.
const THREAD_SAFE: &[&str] = &[
    "HIP_MEMSET_NODE_PARAMS",
    "HIP_RESOURCE_DESC_st_res_linear",
    "HIP_RESOURCE_DESC_st_res_pitch2D",
    "hipAccessPolicyWindow",
    "hipDeviceProp_t",
    "hipDeviceProp_tR0000",
    "hipDeviceProp_tR0600",
    "hipExtDynDataPrefetchRegion",
    "hipMemFreeNodeParams",
    "hipMemsetParams",
    "hipResourceDesc_res_linear",
    "hipResourceDesc_res_pitch2D",
    "hipStreamBatchMemOpParams_union_hipStreamMemOpWaitValueParams_t",
    "hipStreamBatchMemOpParams_union_hipStreamMemOpWriteValueParams_t",
    "hsa_amd_hdp_flush_s",
];

#[derive(Default)]
pub struct Layout {
    pub name: String,
    pub size: i128,
    pub align: i128,
    pub offsets: Vec<(String, i128)>,
}

pub fn take_layouts(items: &mut Vec<Item>) -> Vec<Layout> {
    let mut layouts = Vec::new();
    items.retain(|item| parse_layout(item).map(|it| layouts.push(it)).is_none());
    layouts
}

/// Reads a `const _` block of statements like `["Size of T"][size_of::<T>() - 8usize];`.
fn parse_layout(item: &Item) -> Option<Layout> {
    let Item::Const(constant) = item else {
        return None;
    };
    let Expr::Block(assertions) = &*constant.expr else {
        return None;
    };
    let mut layout = Layout::default();
    for statement in &assertions.block.stmts {
        let Stmt::Expr(Expr::Index(assertion), _) = statement else {
            return None;
        };
        let (Expr::Array(label), Expr::Binary(difference)) = (&*assertion.expr, &*assertion.index)
        else {
            return None;
        };
        let Expr::Lit(ExprLit {
            lit: Lit::Str(label),
            ..
        }) = label.elems.first()?
        else {
            return None;
        };
        let (label, value) = (label.value(), integer(&difference.right)?);
        if let Some(name) = label.strip_prefix("Size of ") {
            (layout.name, layout.size) = (name.to_owned(), value);
        } else if label.starts_with("Alignment of ") {
            layout.align = value;
        } else {
            layout
                .offsets
                .push((label.rsplit_once("::")?.1.to_owned(), value));
        }
    }
    Some(layout)
}

/// A type that cannot derive `Default`. Its default is all zeros, except in the `dim3` fields.
pub struct ZeroedDefault {
    pub name: String,
    pub dim3_fields: Vec<String>,
}

pub fn take_defaults(items: &mut Vec<Item>) -> Vec<ZeroedDefault> {
    let is_default = |item: &mut Item| {
        matches!(item, Item::Impl(block) if block.items.iter().any(|item| {
            matches!(item, syn::ImplItem::Fn(method) if method.sig.ident == "default")
        }))
    };
    let impls: Vec<Item> = items.extract_if(.., is_default).collect();
    let entries = impls.iter().filter_map(|item| {
        let Item::Impl(block) = item else { return None };
        let name = type_name(&block.self_ty)?;
        let mut fields = fields(find(items, &name)?);
        fields.retain(|(_, ty)| ty == "dim3");
        let dim3_fields = fields.into_iter().map(|(field, _)| field).collect();
        Some(ZeroedDefault { name, dim3_fields })
    });
    entries.collect()
}

/// Makes the structs of `THREAD_SAFE` `Send` and `Sync`. An alias has its target's impls already.
pub fn mark_thread_safe(items: &mut Vec<Item>) {
    for name in THREAD_SAFE {
        if let Some(Item::Struct(found)) = find(items, name) {
            let name = found.ident.clone();
            items.push(syn::parse_quote!(unsafe impl Send for #name {}));
            items.push(syn::parse_quote!(unsafe impl Sync for #name {}));
        }
    }
}

pub fn adjust_attributes(items: &mut [Item]) {
    for item in items {
        match item {
            // Its `Default` is not zero, and is in `src/helpers.rs`.
            Item::Struct(dim3) if dim3.ident == "dim3" => {
                dim3.attrs = syn::parse_quote! {
                    #[repr(C)]
                    #[derive(Debug, Copy, Clone, PartialEq, Eq, Hash)]
                };
            }
            Item::Struct(helper) if !helper.generics.params.is_empty() => {
                helper.attrs.push(syn::parse_quote!(#[doc(hidden)]));
            }
            // These are bindgen's accessors of bit fields, and the impls of `mark_thread_safe`.
            Item::Impl(block) => block.attrs.push(syn::parse_quote! {
                #[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
            }),
            _ => {}
        }
    }
}
