// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "hipRAND" } }

enums! {
    #[must_use]
    hiprandStatus: u32 {
        HIPRAND_STATUS_SUCCESS = 0,
        HIPRAND_STATUS_VERSION_MISMATCH = 100,
        HIPRAND_STATUS_NOT_INITIALIZED = 101,
        HIPRAND_STATUS_ALLOCATION_FAILED = 102,
        HIPRAND_STATUS_TYPE_ERROR = 103,
        HIPRAND_STATUS_OUT_OF_RANGE = 104,
        HIPRAND_STATUS_LENGTH_NOT_MULTIPLE = 105,
        HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED = 106,
        HIPRAND_STATUS_LAUNCH_FAILURE = 201,
        HIPRAND_STATUS_PREEXISTING_FAILURE = 202,
        HIPRAND_STATUS_INITIALIZATION_FAILED = 203,
        HIPRAND_STATUS_ARCH_MISMATCH = 204,
        HIPRAND_STATUS_INTERNAL_ERROR = 999,
        HIPRAND_STATUS_NOT_IMPLEMENTED = 1000,
    }
    hiprandRngType: u32 {
        HIPRAND_RNG_TEST = 0,
        HIPRAND_RNG_PSEUDO_DEFAULT = 400,
        HIPRAND_RNG_PSEUDO_XORWOW = 401,
        HIPRAND_RNG_PSEUDO_MRG32K3A = 402,
        HIPRAND_RNG_PSEUDO_MTGP32 = 403,
        HIPRAND_RNG_PSEUDO_MT19937 = 404,
        HIPRAND_RNG_PSEUDO_PHILOX4_32_10 = 405,
        HIPRAND_RNG_QUASI_DEFAULT = 500,
        HIPRAND_RNG_QUASI_SOBOL32 = 501,
        HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32 = 502,
        HIPRAND_RNG_QUASI_SOBOL64 = 503,
        HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64 = 504,
    }
    hiprandOrdering: u32 {
        HIPRAND_ORDERING_PSEUDO_BEST = 100,
        HIPRAND_ORDERING_PSEUDO_DEFAULT = 101,
        HIPRAND_ORDERING_PSEUDO_SEEDED = 102,
        HIPRAND_ORDERING_PSEUDO_LEGACY = 103,
        HIPRAND_ORDERING_PSEUDO_DYNAMIC = 104,
        HIPRAND_ORDERING_QUASI_DEFAULT = 201,
    }
    hiprandDirectionVectorSet: u32 {
        HIPRAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
        HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6 = 102,
        HIPRAND_DIRECTION_VECTORS_64_JOEKUO6 = 103,
        HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6 = 104,
    }
}

statuses! {
    hiprandStatus
}

functions! {
    from hiprand;
    #[doc(alias = "curandCreateGenerator")]
    pub fn hiprandCreateGenerator(
        generator: *mut hiprandGenerator_t,
        rng_type: hiprandRngType_t,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandCreateGeneratorHost")]
    pub fn hiprandCreateGeneratorHost(
        generator: *mut hiprandGenerator_t,
        rng_type: hiprandRngType_t,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandDestroyGenerator")]
    pub fn hiprandDestroyGenerator(generator: hiprandGenerator_t) -> hiprandStatus_t;
    #[doc(alias = "curandGenerate")]
    pub fn hiprandGenerate(
        generator: hiprandGenerator_t,
        output_data: *mut ::core::ffi::c_uint,
        n: usize,
    ) -> hiprandStatus_t;
    pub fn hiprandGenerateChar(
        generator: hiprandGenerator_t,
        output_data: *mut ::core::ffi::c_uchar,
        n: usize,
    ) -> hiprandStatus_t;
    pub fn hiprandGenerateShort(
        generator: hiprandGenerator_t,
        output_data: *mut ::core::ffi::c_ushort,
        n: usize,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGenerateLongLong")]
    pub fn hiprandGenerateLongLong(
        generator: hiprandGenerator_t,
        output_data: *mut ::core::ffi::c_ulonglong,
        n: usize,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGenerateUniform")]
    pub fn hiprandGenerateUniform(
        generator: hiprandGenerator_t,
        output_data: *mut f32,
        n: usize,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGenerateUniformDouble")]
    pub fn hiprandGenerateUniformDouble(
        generator: hiprandGenerator_t,
        output_data: *mut f64,
        n: usize,
    ) -> hiprandStatus_t;
    pub fn hiprandGenerateUniformHalf(
        generator: hiprandGenerator_t,
        output_data: *mut half,
        n: usize,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGenerateNormal")]
    pub fn hiprandGenerateNormal(
        generator: hiprandGenerator_t,
        output_data: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGenerateNormalDouble")]
    pub fn hiprandGenerateNormalDouble(
        generator: hiprandGenerator_t,
        output_data: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> hiprandStatus_t;
    pub fn hiprandGenerateNormalHalf(
        generator: hiprandGenerator_t,
        output_data: *mut half,
        n: usize,
        mean: half,
        stddev: half,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGenerateLogNormal")]
    pub fn hiprandGenerateLogNormal(
        generator: hiprandGenerator_t,
        output_data: *mut f32,
        n: usize,
        mean: f32,
        stddev: f32,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGenerateLogNormalDouble")]
    pub fn hiprandGenerateLogNormalDouble(
        generator: hiprandGenerator_t,
        output_data: *mut f64,
        n: usize,
        mean: f64,
        stddev: f64,
    ) -> hiprandStatus_t;
    pub fn hiprandGenerateLogNormalHalf(
        generator: hiprandGenerator_t,
        output_data: *mut half,
        n: usize,
        mean: half,
        stddev: half,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGeneratePoisson")]
    pub fn hiprandGeneratePoisson(
        generator: hiprandGenerator_t,
        output_data: *mut ::core::ffi::c_uint,
        n: usize,
        lambda: f64,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGenerateSeeds")]
    pub fn hiprandGenerateSeeds(generator: hiprandGenerator_t) -> hiprandStatus_t;
    #[doc(alias = "curandSetStream")]
    pub fn hiprandSetStream(
        generator: hiprandGenerator_t,
        stream: hipStream_t,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandSetPseudoRandomGeneratorSeed")]
    pub fn hiprandSetPseudoRandomGeneratorSeed(
        generator: hiprandGenerator_t,
        seed: ::core::ffi::c_ulonglong,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandSetGeneratorOffset")]
    pub fn hiprandSetGeneratorOffset(
        generator: hiprandGenerator_t,
        offset: ::core::ffi::c_ulonglong,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandSetGeneratorOrdering")]
    pub fn hiprandSetGeneratorOrdering(
        generator: hiprandGenerator_t,
        order: hiprandOrdering_t,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandSetQuasiRandomGeneratorDimensions")]
    pub fn hiprandSetQuasiRandomGeneratorDimensions(
        generator: hiprandGenerator_t,
        dimensions: ::core::ffi::c_uint,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGetVersion")]
    pub fn hiprandGetVersion(version: *mut ::core::ffi::c_int) -> hiprandStatus_t;
    #[doc(alias = "curandCreatePoissonDistribution")]
    pub fn hiprandCreatePoissonDistribution(
        lambda: f64,
        discrete_distribution: *mut hiprandDiscreteDistribution_t,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandDestroyDistribution")]
    pub fn hiprandDestroyDistribution(
        discrete_distribution: hiprandDiscreteDistribution_t,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGetDirectionVectors32")]
    pub fn hiprandGetDirectionVectors32(
        vectors: *mut *mut hiprandDirectionVectors32_t,
        set: hiprandDirectionVectorSet_t,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGetDirectionVectors64")]
    pub fn hiprandGetDirectionVectors64(
        vectors: *mut *mut hiprandDirectionVectors64_t,
        set: hiprandDirectionVectorSet_t,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGetScrambleConstants32")]
    pub fn hiprandGetScrambleConstants32(
        constants: *mut *const ::core::ffi::c_uint,
    ) -> hiprandStatus_t;
    #[doc(alias = "curandGetScrambleConstants64")]
    pub fn hiprandGetScrambleConstants64(
        constants: *mut *const ::core::ffi::c_ulonglong,
    ) -> hiprandStatus_t;
}

zeroed_defaults! {
}

layouts! {
}


pub const HIPRAND_VERSION: u32 = 300100;
pub const HIPRAND_DEFAULT_MAX_BLOCK_SIZE: u32 = 256;
pub const HIPRAND_DEFAULT_MIN_WARPS_PER_EU: u32 = 1;
#[repr(C)]
#[derive(Debug)]
pub struct rocrand_generator_base_type {
    _unused: [u8; 0],
}
pub type hiprandGenerator_st = rocrand_generator_base_type;
#[repr(C)]
#[derive(Debug)]
pub struct rocrand_discrete_distribution_st {
    _unused: [u8; 0],
}
pub type hiprandDiscreteDistribution_st = rocrand_discrete_distribution_st;
pub type hiprandDirectionVectors32_t = [::core::ffi::c_uint; 32usize];
pub type hiprandDirectionVectors64_t = [::core::ffi::c_ulonglong; 64usize];
pub type hiprandGenerator_t = *mut hiprandGenerator_st;
pub type hiprandDiscreteDistribution_t = *mut hiprandDiscreteDistribution_st;
pub type half = __half;
pub use self::hiprandStatus as hiprandStatus_t;
pub use self::hiprandRngType as hiprandRngType_t;
pub use self::hiprandOrdering as hiprandOrdering_t;
pub use self::hiprandDirectionVectorSet as hiprandDirectionVectorSet_t;
pub use crate::ihipStream_t;
pub use crate::hipStream_t;
pub use crate::numbers::__half;
