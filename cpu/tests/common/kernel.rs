use std::ffi::{CStr, CString, c_void};
use std::ptr::{null, null_mut};

use amdhip_sys::*;

/// The code object that hipRTC makes of the source. A failure shows the compiler's log.
pub fn compile(source: &str) -> Vec<u8> {
    let source = CString::new(source).unwrap();
    let name = c"test.hip".as_ptr();
    let mut program =
        get!(|out| hiprtcCreateProgram(out, source.as_ptr(), name, 0, null(), null()));
    if let Err(error) = status!(hiprtcCompileProgram(program, 0, null())).ok() {
        let mut log = vec![0_u8; get!(|out| hiprtcGetProgramLogSize(program, out))];
        ok!(hiprtcGetProgramLog(program, log.as_mut_ptr().cast()));
        panic!("{error}:\n{}", String::from_utf8_lossy(&log));
    }
    let mut code = vec![0_u8; get!(|out| hiprtcGetCodeSize(program, out))];
    ok!(
        hiprtcGetCode(program, code.as_mut_ptr().cast()),
        hiprtcDestroyProgram(&mut program)
    );
    code
}

pub struct Module(pub hipModule_t);

// SAFETY: HIP's handles may be used from any thread.
unsafe impl Send for Module {}
// SAFETY: as for `Send`.
unsafe impl Sync for Module {}

impl Module {
    pub fn compile(source: &str) -> Self {
        Self::load(&compile(source))
    }

    pub fn load(code: &[u8]) -> Self {
        Self(get!(|out| hipModuleLoadData(out, code.as_ptr().cast())))
    }

    /// Valid while the module lives.
    pub fn function(&self, name: &CStr) -> Function {
        Function(get!(|out| hipModuleGetFunction(out, self.0, name.as_ptr())))
    }

    /// A variable's address and size.
    pub fn global(&self, name: &CStr) -> (*mut c_void, usize) {
        let mut size = 0;
        let start = get!(|out| hipModuleGetGlobal(out, &mut size, self.0, name.as_ptr()));
        (start, size)
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        let _ = status!(hipModuleUnload(self.0));
    }
}

#[derive(Clone, Copy)]
pub struct Function(pub hipFunction_t);

impl Function {
    /// `params` comes from the macro of that name.
    pub fn launch(
        self,
        grid: impl Into<dim3>,
        block: impl Into<dim3>,
        shared_bytes: u32,
        stream: hipStream_t,
        params: &[*const c_void],
    ) -> hipError_t {
        let (grid, block) = (grid.into(), block.into());
        let params = params.as_ptr().cast_mut().cast();
        status!(hipModuleLaunchKernel(
            self.0,
            grid.x,
            grid.y,
            grid.z,
            block.x,
            block.y,
            block.z,
            shared_bytes,
            stream,
            params,
            null_mut()
        ))
    }
}

/// A code object that is registered as a compiled `.hip` file registers its own.
pub struct Registration {
    handle: *mut *mut c_void,
    _wrapper: Box<Wrapper>,
}

#[repr(C)]
struct Wrapper {
    magic: u32,
    version: u32,
    code: *const u8,
    unused: *const c_void,
}

impl Registration {
    pub fn new(code: &'static [u8]) -> Self {
        let wrapper = Box::new(Wrapper {
            magic: 0x4849_5046,
            version: 1,
            code: code.as_ptr(),
            unused: null(),
        });
        let handle = status!(__hipRegisterFatBinary((&raw const *wrapper).cast()));
        assert!(!handle.is_null());
        Self {
            handle,
            _wrapper: wrapper,
        }
    }

    /// Makes `host` stand for the kernel, and gives its address.
    pub fn function(&self, host: &'static u8, name: &'static CStr) -> *const c_void {
        let (host, name) = (std::ptr::from_ref(host).cast(), name.as_ptr());
        status!(__hipRegisterFunction(
            self.handle,
            host,
            name.cast_mut(),
            name,
            u32::MAX,
            null_mut(),
            null_mut(),
            null_mut(),
            null_mut(),
            null_mut()
        ));
        host
    }

    /// Makes `host` stand for the variable, and gives its address.
    pub fn variable<T>(&self, host: &'static T, name: &'static CStr) -> *const c_void {
        let (host, name) = (
            std::ptr::from_ref(host).cast::<c_void>(),
            name.as_ptr().cast_mut(),
        );
        status!(__hipRegisterVar(
            self.handle,
            host.cast_mut(),
            name,
            name,
            0,
            size_of::<T>(),
            0,
            0
        ));
        host
    }

    /// Makes `pointer` lead to a managed variable.
    pub fn managed<T>(&self, pointer: &mut *mut T, initial: &mut T, name: &'static CStr) {
        let (pointer, initial) = (
            std::ptr::from_mut(pointer).cast(),
            std::ptr::from_mut(initial).cast(),
        );
        let (size, alignment) = (size_of::<T>(), align_of::<T>() as u32);
        status!(__hipRegisterManagedVar(
            self.handle.cast(),
            pointer,
            initial,
            name.as_ptr(),
            size,
            alignment
        ));
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        status!(__hipUnregisterFatBinary(self.handle));
    }
}

/// `hipLaunchKernel` on the null stream.
pub fn launch_host(
    host: *const c_void,
    grid: impl Into<dim3>,
    block: impl Into<dim3>,
    params: &[*const c_void],
) -> hipError_t {
    let params = params.as_ptr().cast_mut().cast();
    status!(hipLaunchKernel(
        host,
        grid.into(),
        block.into(),
        params,
        0,
        null_mut()
    ))
}
