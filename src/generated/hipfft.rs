// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "hipFFT" } }

enums! {
    hipLibraryPropertyType: u32 {
        HIP_LIBRARY_MAJOR_VERSION = 0,
        HIP_LIBRARY_MINOR_VERSION = 1,
        HIP_LIBRARY_PATCH_LEVEL = 2,
    }
    #[must_use]
    hipfftResult_t: u32 {
        HIPFFT_SUCCESS = 0,
        HIPFFT_INVALID_PLAN = 1,
        HIPFFT_ALLOC_FAILED = 2,
        HIPFFT_INVALID_TYPE = 3,
        HIPFFT_INVALID_VALUE = 4,
        HIPFFT_INTERNAL_ERROR = 5,
        HIPFFT_EXEC_FAILED = 6,
        HIPFFT_SETUP_FAILED = 7,
        HIPFFT_INVALID_SIZE = 8,
        HIPFFT_UNALIGNED_DATA = 9,
        HIPFFT_INCOMPLETE_PARAMETER_LIST = 10,
        HIPFFT_INVALID_DEVICE = 11,
        HIPFFT_PARSE_ERROR = 12,
        HIPFFT_NO_WORKSPACE = 13,
        HIPFFT_NOT_IMPLEMENTED = 14,
        HIPFFT_NOT_SUPPORTED = 16,
    }
    hipfftType_t: u32 {
        HIPFFT_R2C = 42,
        HIPFFT_C2R = 44,
        HIPFFT_C2C = 41,
        HIPFFT_D2Z = 106,
        HIPFFT_Z2D = 108,
        HIPFFT_Z2Z = 105,
    }
    hipfftLibraryPropertyType_t: u32 {
        HIPFFT_MAJOR_VERSION = 0,
        HIPFFT_MINOR_VERSION = 1,
        HIPFFT_PATCH_LEVEL = 2,
    }
    hiplibFormat_t: u32 {
        HIPLIB_FORMAT_HIPFFT = 0,
        HIPLIB_FORMAT_UNDEFINED = 1,
    }
    hipfftXtCopyType_t: u32 {
        HIPFFT_COPY_HOST_TO_DEVICE = 0,
        HIPFFT_COPY_DEVICE_TO_HOST = 1,
        HIPFFT_COPY_DEVICE_TO_DEVICE = 2,
        HIPFFT_COPY_UNDEFINED = 3,
    }
    hipfftXtCallbackType_t: u32 {
        HIPFFT_CB_LD_COMPLEX = 0,
        HIPFFT_CB_LD_COMPLEX_DOUBLE = 1,
        HIPFFT_CB_LD_REAL = 2,
        HIPFFT_CB_LD_REAL_DOUBLE = 3,
        HIPFFT_CB_ST_COMPLEX = 4,
        HIPFFT_CB_ST_COMPLEX_DOUBLE = 5,
        HIPFFT_CB_ST_REAL = 6,
        HIPFFT_CB_ST_REAL_DOUBLE = 7,
        HIPFFT_CB_UNDEFINED = 8,
    }
    hipfftXtSubFormat_t: u32 {
        HIPFFT_XT_FORMAT_INPUT = 0,
        HIPFFT_XT_FORMAT_OUTPUT = 1,
        HIPFFT_XT_FORMAT_INPLACE = 2,
        HIPFFT_XT_FORMAT_INPLACE_SHUFFLED = 3,
        HIPFFT_XT_FORMAT_1D_INPUT_SHUFFLED = 4,
        HIPFFT_FORMAT_UNDEFINED = 5,
    }
    hipfftMpCommType_t: u32 {
        HIPFFT_COMM_MPI = 0,
        HIPFFT_COMM_NONE = 1,
    }
}

statuses! {
    hipfftResult_t
}

functions! {
    from hipfft;
    #[doc(alias = "cufftPlan1d")]
    pub fn hipfftPlan1d(
        plan: *mut hipfftHandle,
        nx: ::core::ffi::c_int,
        type_: hipfftType,
        batch: ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftPlan2d")]
    pub fn hipfftPlan2d(
        plan: *mut hipfftHandle,
        nx: ::core::ffi::c_int,
        ny: ::core::ffi::c_int,
        type_: hipfftType,
    ) -> hipfftResult;
    #[doc(alias = "cufftPlan3d")]
    pub fn hipfftPlan3d(
        plan: *mut hipfftHandle,
        nx: ::core::ffi::c_int,
        ny: ::core::ffi::c_int,
        nz: ::core::ffi::c_int,
        type_: hipfftType,
    ) -> hipfftResult;
    #[doc(alias = "cufftPlanMany")]
    pub fn hipfftPlanMany(
        plan: *mut hipfftHandle,
        rank: ::core::ffi::c_int,
        n: *mut ::core::ffi::c_int,
        inembed: *mut ::core::ffi::c_int,
        istride: ::core::ffi::c_int,
        idist: ::core::ffi::c_int,
        onembed: *mut ::core::ffi::c_int,
        ostride: ::core::ffi::c_int,
        odist: ::core::ffi::c_int,
        type_: hipfftType,
        batch: ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftCreate")]
    pub fn hipfftCreate(plan: *mut hipfftHandle) -> hipfftResult;
    pub fn hipfftExtPlanScaleFactor(
        plan: hipfftHandle,
        scalefactor: f64,
    ) -> hipfftResult;
    #[doc(alias = "cufftMakePlan1d")]
    pub fn hipfftMakePlan1d(
        plan: hipfftHandle,
        nx: ::core::ffi::c_int,
        type_: hipfftType,
        batch: ::core::ffi::c_int,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftMakePlan2d")]
    pub fn hipfftMakePlan2d(
        plan: hipfftHandle,
        nx: ::core::ffi::c_int,
        ny: ::core::ffi::c_int,
        type_: hipfftType,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftMakePlan3d")]
    pub fn hipfftMakePlan3d(
        plan: hipfftHandle,
        nx: ::core::ffi::c_int,
        ny: ::core::ffi::c_int,
        nz: ::core::ffi::c_int,
        type_: hipfftType,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftMakePlanMany")]
    pub fn hipfftMakePlanMany(
        plan: hipfftHandle,
        rank: ::core::ffi::c_int,
        n: *mut ::core::ffi::c_int,
        inembed: *mut ::core::ffi::c_int,
        istride: ::core::ffi::c_int,
        idist: ::core::ffi::c_int,
        onembed: *mut ::core::ffi::c_int,
        ostride: ::core::ffi::c_int,
        odist: ::core::ffi::c_int,
        type_: hipfftType,
        batch: ::core::ffi::c_int,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftMakePlanMany64")]
    pub fn hipfftMakePlanMany64(
        plan: hipfftHandle,
        rank: ::core::ffi::c_int,
        n: *mut ::core::ffi::c_longlong,
        inembed: *mut ::core::ffi::c_longlong,
        istride: ::core::ffi::c_longlong,
        idist: ::core::ffi::c_longlong,
        onembed: *mut ::core::ffi::c_longlong,
        ostride: ::core::ffi::c_longlong,
        odist: ::core::ffi::c_longlong,
        type_: hipfftType,
        batch: ::core::ffi::c_longlong,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftEstimate1d")]
    pub fn hipfftEstimate1d(
        nx: ::core::ffi::c_int,
        type_: hipfftType,
        batch: ::core::ffi::c_int,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftEstimate2d")]
    pub fn hipfftEstimate2d(
        nx: ::core::ffi::c_int,
        ny: ::core::ffi::c_int,
        type_: hipfftType,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftEstimate3d")]
    pub fn hipfftEstimate3d(
        nx: ::core::ffi::c_int,
        ny: ::core::ffi::c_int,
        nz: ::core::ffi::c_int,
        type_: hipfftType,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftEstimateMany")]
    pub fn hipfftEstimateMany(
        rank: ::core::ffi::c_int,
        n: *mut ::core::ffi::c_int,
        inembed: *mut ::core::ffi::c_int,
        istride: ::core::ffi::c_int,
        idist: ::core::ffi::c_int,
        onembed: *mut ::core::ffi::c_int,
        ostride: ::core::ffi::c_int,
        odist: ::core::ffi::c_int,
        type_: hipfftType,
        batch: ::core::ffi::c_int,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftGetSize1d")]
    pub fn hipfftGetSize1d(
        plan: hipfftHandle,
        nx: ::core::ffi::c_int,
        type_: hipfftType,
        batch: ::core::ffi::c_int,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftGetSize2d")]
    pub fn hipfftGetSize2d(
        plan: hipfftHandle,
        nx: ::core::ffi::c_int,
        ny: ::core::ffi::c_int,
        type_: hipfftType,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftGetSize3d")]
    pub fn hipfftGetSize3d(
        plan: hipfftHandle,
        nx: ::core::ffi::c_int,
        ny: ::core::ffi::c_int,
        nz: ::core::ffi::c_int,
        type_: hipfftType,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftGetSizeMany")]
    pub fn hipfftGetSizeMany(
        plan: hipfftHandle,
        rank: ::core::ffi::c_int,
        n: *mut ::core::ffi::c_int,
        inembed: *mut ::core::ffi::c_int,
        istride: ::core::ffi::c_int,
        idist: ::core::ffi::c_int,
        onembed: *mut ::core::ffi::c_int,
        ostride: ::core::ffi::c_int,
        odist: ::core::ffi::c_int,
        type_: hipfftType,
        batch: ::core::ffi::c_int,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftGetSizeMany64")]
    pub fn hipfftGetSizeMany64(
        plan: hipfftHandle,
        rank: ::core::ffi::c_int,
        n: *mut ::core::ffi::c_longlong,
        inembed: *mut ::core::ffi::c_longlong,
        istride: ::core::ffi::c_longlong,
        idist: ::core::ffi::c_longlong,
        onembed: *mut ::core::ffi::c_longlong,
        ostride: ::core::ffi::c_longlong,
        odist: ::core::ffi::c_longlong,
        type_: hipfftType,
        batch: ::core::ffi::c_longlong,
        workSize: *mut usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftGetSize")]
    pub fn hipfftGetSize(plan: hipfftHandle, workSize: *mut usize) -> hipfftResult;
    #[doc(alias = "cufftSetAutoAllocation")]
    pub fn hipfftSetAutoAllocation(
        plan: hipfftHandle,
        autoAllocate: ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftSetWorkArea")]
    pub fn hipfftSetWorkArea(
        plan: hipfftHandle,
        workArea: *mut ::core::ffi::c_void,
    ) -> hipfftResult;
    #[doc(alias = "cufftExecC2C")]
    pub fn hipfftExecC2C(
        plan: hipfftHandle,
        idata: *mut hipfftComplex,
        odata: *mut hipfftComplex,
        direction: ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftExecR2C")]
    pub fn hipfftExecR2C(
        plan: hipfftHandle,
        idata: *mut hipfftReal,
        odata: *mut hipfftComplex,
    ) -> hipfftResult;
    #[doc(alias = "cufftExecC2R")]
    pub fn hipfftExecC2R(
        plan: hipfftHandle,
        idata: *mut hipfftComplex,
        odata: *mut hipfftReal,
    ) -> hipfftResult;
    #[doc(alias = "cufftExecZ2Z")]
    pub fn hipfftExecZ2Z(
        plan: hipfftHandle,
        idata: *mut hipfftDoubleComplex,
        odata: *mut hipfftDoubleComplex,
        direction: ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftExecD2Z")]
    pub fn hipfftExecD2Z(
        plan: hipfftHandle,
        idata: *mut hipfftDoubleReal,
        odata: *mut hipfftDoubleComplex,
    ) -> hipfftResult;
    #[doc(alias = "cufftExecZ2D")]
    pub fn hipfftExecZ2D(
        plan: hipfftHandle,
        idata: *mut hipfftDoubleComplex,
        odata: *mut hipfftDoubleReal,
    ) -> hipfftResult;
    #[doc(alias = "cufftSetStream")]
    pub fn hipfftSetStream(plan: hipfftHandle, stream: hipStream_t) -> hipfftResult;
    #[doc(alias = "cufftDestroy")]
    pub fn hipfftDestroy(plan: hipfftHandle) -> hipfftResult;
    #[doc(alias = "cufftGetVersion")]
    pub fn hipfftGetVersion(version: *mut ::core::ffi::c_int) -> hipfftResult;
    #[doc(alias = "cufftGetProperty")]
    pub fn hipfftGetProperty(
        type_: hipfftLibraryPropertyType,
        value: *mut ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtSetCallback")]
    pub fn hipfftXtSetCallback(
        plan: hipfftHandle,
        callbacks: *mut *mut ::core::ffi::c_void,
        cbtype: hipfftXtCallbackType,
        callbackData: *mut *mut ::core::ffi::c_void,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtClearCallback")]
    pub fn hipfftXtClearCallback(
        plan: hipfftHandle,
        cbtype: hipfftXtCallbackType,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtSetCallbackSharedSize")]
    pub fn hipfftXtSetCallbackSharedSize(
        plan: hipfftHandle,
        cbtype: hipfftXtCallbackType,
        sharedSize: usize,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtMakePlanMany")]
    pub fn hipfftXtMakePlanMany(
        plan: hipfftHandle,
        rank: ::core::ffi::c_int,
        n: *mut ::core::ffi::c_longlong,
        inembed: *mut ::core::ffi::c_longlong,
        istride: ::core::ffi::c_longlong,
        idist: ::core::ffi::c_longlong,
        inputType: hipDataType,
        onembed: *mut ::core::ffi::c_longlong,
        ostride: ::core::ffi::c_longlong,
        odist: ::core::ffi::c_longlong,
        outputType: hipDataType,
        batch: ::core::ffi::c_longlong,
        workSize: *mut usize,
        executionType: hipDataType,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtGetSizeMany")]
    pub fn hipfftXtGetSizeMany(
        plan: hipfftHandle,
        rank: ::core::ffi::c_int,
        n: *mut ::core::ffi::c_longlong,
        inembed: *mut ::core::ffi::c_longlong,
        istride: ::core::ffi::c_longlong,
        idist: ::core::ffi::c_longlong,
        inputType: hipDataType,
        onembed: *mut ::core::ffi::c_longlong,
        ostride: ::core::ffi::c_longlong,
        odist: ::core::ffi::c_longlong,
        outputType: hipDataType,
        batch: ::core::ffi::c_longlong,
        workSize: *mut usize,
        executionType: hipDataType,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtExec")]
    pub fn hipfftXtExec(
        plan: hipfftHandle,
        input: *mut ::core::ffi::c_void,
        output: *mut ::core::ffi::c_void,
        direction: ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtSetGPUs")]
    pub fn hipfftXtSetGPUs(
        plan: hipfftHandle,
        count: ::core::ffi::c_int,
        gpus: *mut ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtMalloc")]
    pub fn hipfftXtMalloc(
        plan: hipfftHandle,
        desc: *mut *mut hipLibXtDesc,
        format: hipfftXtSubFormat,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtMemcpy")]
    pub fn hipfftXtMemcpy(
        plan: hipfftHandle,
        dest: *mut ::core::ffi::c_void,
        src: *mut ::core::ffi::c_void,
        type_: hipfftXtCopyType,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtFree")]
    pub fn hipfftXtFree(desc: *mut hipLibXtDesc) -> hipfftResult;
    #[doc(alias = "cufftXtExecDescriptorC2C")]
    pub fn hipfftXtExecDescriptorC2C(
        plan: hipfftHandle,
        input: *mut hipLibXtDesc,
        output: *mut hipLibXtDesc,
        direction: ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtExecDescriptorR2C")]
    pub fn hipfftXtExecDescriptorR2C(
        plan: hipfftHandle,
        input: *mut hipLibXtDesc,
        output: *mut hipLibXtDesc,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtExecDescriptorC2R")]
    pub fn hipfftXtExecDescriptorC2R(
        plan: hipfftHandle,
        input: *mut hipLibXtDesc,
        output: *mut hipLibXtDesc,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtExecDescriptorZ2Z")]
    pub fn hipfftXtExecDescriptorZ2Z(
        plan: hipfftHandle,
        input: *mut hipLibXtDesc,
        output: *mut hipLibXtDesc,
        direction: ::core::ffi::c_int,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtExecDescriptorD2Z")]
    pub fn hipfftXtExecDescriptorD2Z(
        plan: hipfftHandle,
        input: *mut hipLibXtDesc,
        output: *mut hipLibXtDesc,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtExecDescriptorZ2D")]
    pub fn hipfftXtExecDescriptorZ2D(
        plan: hipfftHandle,
        input: *mut hipLibXtDesc,
        output: *mut hipLibXtDesc,
    ) -> hipfftResult;
    #[doc(alias = "cufftXtExecDescriptor")]
    pub fn hipfftXtExecDescriptor(
        plan: hipfftHandle,
        input: *mut hipLibXtDesc,
        output: *mut hipLibXtDesc,
        direction: ::core::ffi::c_int,
    ) -> hipfftResult;
    pub fn hipfftMpAttachComm(
        plan: hipfftHandle,
        comm_type: hipfftMpCommType,
        comm_handle: *mut ::core::ffi::c_void,
    ) -> hipfftResult;
    pub fn hipfftXtSetDistribution(
        plan: hipfftHandle,
        rank: ::core::ffi::c_int,
        input_lower: *const ::core::ffi::c_longlong,
        input_upper: *const ::core::ffi::c_longlong,
        output_lower: *const ::core::ffi::c_longlong,
        output_upper: *const ::core::ffi::c_longlong,
        input_stride: *const ::core::ffi::c_longlong,
        output_stride: *const ::core::ffi::c_longlong,
    ) -> hipfftResult;
    pub fn hipfftXtSetSubformatDefault(
        plan: hipfftHandle,
        subformat_forward: hipfftXtSubFormat,
        subformat_inverse: hipfftXtSubFormat,
    ) -> hipfftResult;
}

zeroed_defaults! {
    hipXtDesc_t()
    hipLibXtDesc_t()
}

layouts! {
    hipXtDesc_t(size 1296, align 8) {
        version: 0,
        nGPUs: 4,
        GPUs: 8,
        data: 264,
        size: 776,
        hipXtState: 1288,
    }
    hipLibXtDesc_t(size 32, align 8) {
        version: 0,
        descriptor: 8,
        library: 16,
        subFormat: 20,
        libDescriptor: 24,
    }
}


pub const hipfftVersionMajor: u32 = 1;
pub const hipfftVersionMinor: u32 = 0;
pub const hipfftVersionPatch: u32 = 22;
pub const HIPFFT_FORWARD: i32 = -1;
pub const HIPFFT_BACKWARD: i32 = 1;
pub const MAX_HIP_DESCRIPTOR_GPUS: u32 = 64;
pub use self::hipfftResult_t as hipfftResult;
pub use self::hipfftType_t as hipfftType;
pub use self::hipfftLibraryPropertyType_t as hipfftLibraryPropertyType;
#[repr(C)]
#[derive(Debug)]
pub struct hipfftHandle_t {
    _unused: [u8; 0],
}
pub type hipfftHandle = *mut hipfftHandle_t;
pub type hipfftComplex = hipComplex;
pub type hipfftDoubleComplex = hipDoubleComplex;
pub type hipfftReal = f32;
pub type hipfftDoubleReal = f64;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipXtDesc_t {
    pub version: ::core::ffi::c_int,
    pub nGPUs: ::core::ffi::c_int,
    pub GPUs: [::core::ffi::c_int; 64usize],
    pub data: [*mut ::core::ffi::c_void; 64usize],
    pub size: [usize; 64usize],
    pub hipXtState: *mut ::core::ffi::c_void,
}
pub type hipXtDesc = hipXtDesc_t;
pub use self::hiplibFormat_t as hiplibFormat;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hipLibXtDesc_t {
    pub version: ::core::ffi::c_int,
    pub descriptor: *mut hipXtDesc,
    pub library: hiplibFormat,
    pub subFormat: ::core::ffi::c_int,
    pub libDescriptor: *mut ::core::ffi::c_void,
}
pub type hipLibXtDesc = hipLibXtDesc_t;
pub use self::hipfftXtCopyType_t as hipfftXtCopyType;
pub use self::hipfftXtCallbackType_t as hipfftXtCallbackType;
pub type hipfftCallbackLoadC = ::core::option::Option<
    unsafe extern "C" fn(
        dataIn: *mut ::core::ffi::c_void,
        offset: usize,
        callerInfo: *mut ::core::ffi::c_void,
        sharedPointer: *mut ::core::ffi::c_void,
    ) -> hipfftComplex,
>;
pub type hipfftCallbackLoadZ = ::core::option::Option<
    unsafe extern "C" fn(
        dataIn: *mut ::core::ffi::c_void,
        offset: usize,
        callerInfo: *mut ::core::ffi::c_void,
        sharedPointer: *mut ::core::ffi::c_void,
    ) -> hipfftDoubleComplex,
>;
pub type hipfftCallbackLoadR = ::core::option::Option<
    unsafe extern "C" fn(
        dataIn: *mut ::core::ffi::c_void,
        offset: usize,
        callerInfo: *mut ::core::ffi::c_void,
        sharedPointer: *mut ::core::ffi::c_void,
    ) -> hipfftReal,
>;
pub type hipfftCallbackLoadD = ::core::option::Option<
    unsafe extern "C" fn(
        dataIn: *mut ::core::ffi::c_void,
        offset: usize,
        callerInfo: *mut ::core::ffi::c_void,
        sharedPointer: *mut ::core::ffi::c_void,
    ) -> hipfftDoubleReal,
>;
pub type hipfftCallbackStoreC = ::core::option::Option<
    unsafe extern "C" fn(
        dataOut: *mut ::core::ffi::c_void,
        offset: usize,
        element: hipfftComplex,
        callerInfo: *mut ::core::ffi::c_void,
        sharedPointer: *mut ::core::ffi::c_void,
    ),
>;
pub type hipfftCallbackStoreZ = ::core::option::Option<
    unsafe extern "C" fn(
        dataOut: *mut ::core::ffi::c_void,
        offset: usize,
        element: hipfftDoubleComplex,
        callerInfo: *mut ::core::ffi::c_void,
        sharedPointer: *mut ::core::ffi::c_void,
    ),
>;
pub type hipfftCallbackStoreR = ::core::option::Option<
    unsafe extern "C" fn(
        dataOut: *mut ::core::ffi::c_void,
        offset: usize,
        element: hipfftReal,
        callerInfo: *mut ::core::ffi::c_void,
        sharedPointer: *mut ::core::ffi::c_void,
    ),
>;
pub type hipfftCallbackStoreD = ::core::option::Option<
    unsafe extern "C" fn(
        dataOut: *mut ::core::ffi::c_void,
        offset: usize,
        element: hipfftDoubleReal,
        callerInfo: *mut ::core::ffi::c_void,
        sharedPointer: *mut ::core::ffi::c_void,
    ),
>;
pub use self::hipfftXtSubFormat_t as hipfftXtSubFormat;
pub use self::hipfftMpCommType_t as hipfftMpCommType;
pub use crate::ihipStream_t;
pub use crate::hipStream_t;
pub use crate::numbers::hipFloatComplex;
pub use crate::numbers::hipDoubleComplex;
pub use crate::numbers::hipComplex;
pub use crate::hipDataType;
