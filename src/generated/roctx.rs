// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "roctracer" } }

enums! {
}

statuses! {
}

functions! {
    from roctx;
    pub fn roctx_version_major() -> u32;
    pub fn roctx_version_minor() -> u32;
    #[doc(alias = "nvtxMark")]
    #[doc(alias = "nvtxMarkA")]
    pub fn roctxMarkA(message: *const ::core::ffi::c_char);
    #[doc(alias = "nvtxRangePush")]
    #[doc(alias = "nvtxRangePushA")]
    pub fn roctxRangePushA(message: *const ::core::ffi::c_char) -> ::core::ffi::c_int;
    #[doc(alias = "nvtxRangePop")]
    pub fn roctxRangePop() -> ::core::ffi::c_int;
    #[doc(alias = "nvtxRangeStart")]
    #[doc(alias = "nvtxRangeStartA")]
    pub fn roctxRangeStartA(message: *const ::core::ffi::c_char) -> roctx_range_id_t;
    #[doc(alias = "nvtxRangeEnd")]
    pub fn roctxRangeStop(id: roctx_range_id_t);
}

zeroed_defaults! {
}

layouts! {
}


pub const ROCTX_VERSION_MAJOR: u32 = 4;
pub const ROCTX_VERSION_MINOR: u32 = 1;
pub type roctx_range_id_t = u64;
pub use self::roctxMarkA as roctxMark;
pub use self::roctxRangePushA as roctxRangePush;
pub use self::roctxRangeStartA as roctxRangeStart;
