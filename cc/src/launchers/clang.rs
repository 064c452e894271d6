//! The part of libclang that launchers need, without `unsafe` for its callers.
//!
//! The `clang` crate would panic on a path or a comment that is not UTF-8.

use std::ffi::{CStr, CString, OsStr, OsString, c_int, c_uint};
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::ptr;
use std::sync::Arc;

use clang_sys::*;

use crate::depfile::path_of;

pub struct Libclang(Arc<SharedLibrary>);

impl Libclang {
    pub fn load() -> Result<Self, String> {
        load_manually().map(Arc::new).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Parses the declarations of `file` as if it held `text`. Errors in it do not stop this.
    pub fn parse(&self, file: &Path, text: &[u8], flags: &[OsString]) -> Option<Unit> {
        set_library(Some(self.0.clone()));
        let c_string = |text: &OsStr| CString::new(text.as_encoded_bytes()).ok();
        let name = c_string(file.as_os_str())?;
        let flags: Vec<CString> = flags.iter().map(|it| c_string(it)).collect::<Option<_>>()?;
        let flags: Vec<_> = flags.iter().map(|flag| flag.as_ptr()).collect();
        let mut unsaved = CXUnsavedFile {
            Filename: name.as_ptr(),
            Contents: text.as_ptr().cast(),
            Length: text.len() as _,
        };
        let options = CXTranslationUnit_SkipFunctionBodies | CXTranslationUnit_KeepGoing;
        let (flags, count) = (flags.as_ptr(), flags.len() as c_int);
        // SAFETY: the strings outlive the call, which copies what it keeps.
        let unit = unsafe {
            let (index, name) = (clang_createIndex(0, 0), name.as_ptr());
            let raw =
                clang_parseTranslationUnit(index, name, flags, count, &mut unsaved, 1, options);
            Unit { index, raw }
        };
        (!unit.raw.is_null()).then_some(unit)
    }
}

/// A translation unit. It stays on the thread that parsed it, which has the library loaded.
pub struct Unit {
    index: CXIndex,
    raw: CXTranslationUnit,
}

impl Unit {
    /// The definitions at any depth, each with whether it is a template or a specialisation.
    pub fn definitions(&self) -> Vec<(Cursor<'_>, bool)> {
        // Only the indexer tells a function whose body was skipped from a declaration.
        extern "C" fn visit(list: CXClientData, found: *const CXIdxDeclInfo) {
            // SAFETY: libclang passes a valid record, which points to that of its entity.
            let (found, entity) = unsafe { (&*found, &*(*found).entityInfo) };
            if found.isDefinition != 0 {
                let is_template = entity.templateKind != CXIdxEntity_NonTemplate;
                push(list, (Cursor::from(found.cursor), is_template));
            }
        }
        let mut callbacks = IndexerCallbacks {
            indexDeclaration: Some(visit),
            ..Default::default()
        };
        let size = size_of_val(&callbacks) as c_uint;
        // SAFETY: the unit is alive, and `visit` pushes such pairs.
        collect(|list| unsafe {
            let action = clang_IndexAction_create(self.index);
            clang_indexTranslationUnit(action, list, &mut callbacks, size, 0, self.raw);
            clang_IndexAction_dispose(action);
        })
    }

    /// Each error, with its position and its text.
    pub fn errors(&self) -> Vec<(Position, String)> {
        let mut errors = Vec::new();
        // SAFETY: the unit is alive, and each diagnostic is disposed of after its last use.
        unsafe {
            for index in 0..clang_getNumDiagnostics(self.raw) {
                let diagnostic = clang_getDiagnostic(self.raw, index);
                if clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error {
                    let position = Position::of(clang_getDiagnosticLocation(diagnostic));
                    errors.push((position, clang_getDiagnosticSpelling(diagnostic).convert()));
                }
                clang_disposeDiagnostic(diagnostic);
            }
        }
        errors
    }

    /// Each file that was read, and whether it is a system header.
    pub fn files(&self) -> Vec<(PathBuf, bool)> {
        extern "C" fn visit(file: CXFile, _: *mut CXSourceLocation, _: c_uint, list: CXClientData) {
            push(list, file);
        }
        // SAFETY: the unit is alive, and `visit` pushes files.
        let files = collect(|list| unsafe { clang_getInclusions(self.raw, visit, list) });
        // SAFETY: the file is of this unit.
        let describe = |file: CXFile| unsafe {
            let start = clang_getLocationForOffset(self.raw, file, 0);
            let name = path_of(&bytes(clang_getFileName(file)));
            (name, clang_Location_isInSystemHeader(start) != 0)
        };
        files.into_iter().map(describe).collect()
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        // SAFETY: nothing borrows the unit any more, and a null one is ignored.
        unsafe {
            clang_disposeTranslationUnit(self.raw);
            clang_disposeIndex(self.index);
        }
    }
}

/// A point in a file. What a macro produces is at the place where the macro is used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    file: CXFile,
    line: c_uint,
    column: c_uint,
}

impl Position {
    /// # Safety
    /// The location's unit must be alive.
    unsafe fn of(location: CXSourceLocation) -> Self {
        let (mut file, mut line, mut column) = (ptr::null_mut(), 0, 0);
        // SAFETY: the caller's promise, and libclang accepts a null place for the offset.
        unsafe {
            clang_getExpansionLocation(location, &mut file, &mut line, &mut column, ptr::null_mut())
        };
        Self { file, line, column }
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'unit>(CXCursor, PhantomData<&'unit Unit>);

#[derive(Clone, Copy)]
pub struct Type<'unit>(CXType, PhantomData<&'unit Unit>);

/// Methods that call a function of libclang with the cursor or the type as its only argument.
macro_rules! getters {
    ($($name:ident: $result:ty = $function:ident,)+) => {
        $(
            pub fn $name(self) -> $result {
                // SAFETY: the unit is alive, and the function accepts any kind of argument.
                unsafe { $function(self.0) }.convert()
            }
        )+
    };
}

impl<'unit> Cursor<'unit> {
    getters! {
        kind: CXCursorKind = clang_getCursorKind,
        name: String = clang_getCursorSpelling,
        name_with_arguments: String = clang_getCursorDisplayName,
        symbol: String = clang_Cursor_getMangling,
        comment: String = clang_Cursor_getRawCommentText,
        linkage: CXLinkageKind = clang_getCursorLinkage,
        ty: Type<'unit> = clang_getCursorType,
        aliased_type: Type<'unit> = clang_getTypedefDeclUnderlyingType,
        integer_type: Type<'unit> = clang_getEnumDeclIntegerType,
        signed_value: i64 = clang_getEnumConstantDeclValue,
        unsigned_value: u64 = clang_getEnumConstantDeclUnsignedValue,
        offset_in_bits: i64 = clang_Cursor_getOffsetOfField,
        parent: Option<Self> = clang_getCursorSemanticParent,
        referenced: Option<Self> = clang_getCursorReferenced,
        definition: Option<Self> = clang_getCursorDefinition,
        template: Option<Self> = clang_getSpecializedCursorTemplate,
        is_invalid: bool = clang_isInvalidDeclaration,
        is_unnamed: bool = clang_Cursor_isAnonymous,
        is_inline_namespace: bool = clang_Cursor_isInlineNamespace,
        is_bit_field: bool = clang_Cursor_isBitField,
        is_virtual_method: bool = clang_CXXMethod_isVirtual,
        is_virtual_base: bool = clang_isVirtualBase,
        is_defaulted: bool = clang_CXXMethod_isDefaulted,
        is_copy_constructor: bool = clang_CXXConstructor_isCopyConstructor,
        is_move_constructor: bool = clang_CXXConstructor_isMoveConstructor,
    }

    /// The namespaces and classes that it is in, from the innermost on.
    pub fn scopes(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.parent(), |scope| scope.parent())
    }

    pub fn children(self) -> Vec<Self> {
        extern "C" fn visit(child: CXCursor, _: CXCursor, list: CXClientData) -> c_int {
            push(list, child);
            CXChildVisit_Continue
        }
        // SAFETY: the unit is alive, and `visit` pushes cursors.
        cursors(|list| unsafe { clang_visitChildren(self.0, visit, list) })
    }

    pub fn parameters(self) -> Vec<Self> {
        // SAFETY: the unit is alive, and each index is below the count.
        unsafe {
            let indices = 0..clang_Cursor_getNumArguments(self.0);
            let cursors = indices.map(|index| clang_Cursor_getArgument(self.0, index as c_uint));
            cursors.map(Self::from).collect()
        }
    }

    /// The first and the last position of its text.
    pub fn extent(self) -> (Position, Position) {
        // SAFETY: the unit is alive.
        unsafe {
            let range = clang_getCursorExtent(self.0);
            let (start, end) = (clang_getRangeStart(range), clang_getRangeEnd(range));
            (Position::of(start), Position::of(end))
        }
    }

    /// `FILE:LINE` of its name.
    pub fn place(self) -> String {
        // SAFETY: the unit is alive, and a null file has an empty name.
        let (file, line): (String, c_uint) = unsafe {
            let Position { file, line, .. } = Position::of(clang_getCursorLocation(self.0));
            (clang_getFileName(file).convert(), line)
        };
        format!("{file}:{line}")
    }
}

impl<'unit> Type<'unit> {
    getters! {
        spelling: String = clang_getTypeSpelling,
        canonical: Self = clang_getCanonicalType,
        without_keyword: Self = clang_Type_getNamedType,
        pointee: Self = clang_getPointeeType,
        element: Self = clang_getElementType,
        array_element: Self = clang_getArrayElementType,
        declaration: Cursor<'unit> = clang_getTypeDeclaration,
        is_const: bool = clang_isConstQualifiedType,
        length: Option<usize> = clang_getNumElements,
        size: Option<usize> = clang_Type_getSizeOf,
        alignment: Option<usize> = clang_Type_getAlignOf,
    }

    pub fn kind(self) -> CXTypeKind {
        self.0.kind
    }

    /// Unlike a declaration's children, these include anonymous members and a template's instances.
    pub fn fields(self) -> Vec<Cursor<'unit>> {
        extern "C" fn visit(field: CXCursor, list: CXClientData) -> CXVisitorResult {
            push(list, field);
            CXVisit_Continue
        }
        // SAFETY: the unit is alive, and `visit` pushes cursors.
        cursors(|list| unsafe { clang_Type_visitFields(self.0, visit, list) })
    }
}

impl From<CXCursor> for Cursor<'_> {
    fn from(raw: CXCursor) -> Self {
        Self(raw, PhantomData)
    }
}

impl PartialEq for Cursor<'_> {
    fn eq(&self, other: &Self) -> bool {
        // SAFETY: the unit is alive.
        unsafe { clang_equalCursors(self.0, other.0) != 0 }
    }
}

impl Eq for Cursor<'_> {}

impl Hash for Cursor<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        // SAFETY: the unit is alive.
        hasher.write_u32(unsafe { clang_hashCursor(self.0) });
    }
}

/// Turns a result of libclang into a Rust value.
trait Convert<T> {
    fn convert(self) -> T;
}

impl<T> Convert<T> for T {
    fn convert(self) -> T {
        self
    }
}

impl Convert<bool> for c_uint {
    fn convert(self) -> bool {
        self != 0
    }
}

/// A negative number says why there is none.
impl Convert<Option<usize>> for i64 {
    fn convert(self) -> Option<usize> {
        self.try_into().ok()
    }
}

impl Convert<String> for CXString {
    fn convert(self) -> String {
        String::from_utf8_lossy(&bytes(self)).into_owned()
    }
}

impl<'unit> Convert<Type<'unit>> for CXType {
    fn convert(self) -> Type<'unit> {
        Type(self, PhantomData)
    }
}

impl<'unit> Convert<Cursor<'unit>> for CXCursor {
    fn convert(self) -> Cursor<'unit> {
        self.into()
    }
}

impl<'unit> Convert<Option<Cursor<'unit>>> for CXCursor {
    fn convert(self) -> Option<Cursor<'unit>> {
        // SAFETY: this only looks at the number.
        let is_none = unsafe { clang_isInvalid(self.kind) != 0 };
        (!is_none).then(|| self.into())
    }
}

/// Copies and frees a string that libclang has just returned.
fn bytes(string: CXString) -> Vec<u8> {
    // SAFETY: the text is null or a C string until it is disposed of, which happens only here.
    unsafe {
        let text = clang_getCString(string).as_ref();
        let bytes = text.map(|text| CStr::from_ptr(text).to_bytes().to_vec());
        clang_disposeString(string);
        bytes.unwrap_or_default()
    }
}

/// Returns what a visitor passes to [`push`] during `visit`.
fn collect<T, R>(visit: impl FnOnce(CXClientData) -> R) -> Vec<T> {
    let mut list = Vec::new();
    visit((&raw mut list).cast());
    list
}

fn cursors<'unit, R>(visit: impl FnOnce(CXClientData) -> R) -> Vec<Cursor<'unit>> {
    let raw: Vec<CXCursor> = collect(visit);
    raw.into_iter().map(Cursor::from).collect()
}

fn push<T>(list: CXClientData, item: T) {
    // SAFETY: each visitor gets the list of a `collect` for the type that it pushes.
    unsafe { (*list.cast::<Vec<T>>()).push(item) }
}
