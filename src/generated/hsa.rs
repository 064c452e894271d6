// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "ROCR-Runtime" } }

enums! {
    #[must_use]
    hsa_status_t: u32 {
        HSA_STATUS_SUCCESS = 0,
        HSA_STATUS_INFO_BREAK = 1,
        HSA_STATUS_ERROR = 4096,
        HSA_STATUS_ERROR_INVALID_ARGUMENT = 4097,
        HSA_STATUS_ERROR_INVALID_QUEUE_CREATION = 4098,
        HSA_STATUS_ERROR_INVALID_ALLOCATION = 4099,
        HSA_STATUS_ERROR_INVALID_AGENT = 4100,
        HSA_STATUS_ERROR_INVALID_REGION = 4101,
        HSA_STATUS_ERROR_INVALID_SIGNAL = 4102,
        HSA_STATUS_ERROR_INVALID_QUEUE = 4103,
        HSA_STATUS_ERROR_OUT_OF_RESOURCES = 4104,
        HSA_STATUS_ERROR_INVALID_PACKET_FORMAT = 4105,
        HSA_STATUS_ERROR_RESOURCE_FREE = 4106,
        HSA_STATUS_ERROR_NOT_INITIALIZED = 4107,
        HSA_STATUS_ERROR_REFCOUNT_OVERFLOW = 4108,
        HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS = 4109,
        HSA_STATUS_ERROR_INVALID_INDEX = 4110,
        HSA_STATUS_ERROR_INVALID_ISA = 4111,
        HSA_STATUS_ERROR_INVALID_ISA_NAME = 4119,
        HSA_STATUS_ERROR_INVALID_CODE_OBJECT = 4112,
        HSA_STATUS_ERROR_INVALID_EXECUTABLE = 4113,
        HSA_STATUS_ERROR_FROZEN_EXECUTABLE = 4114,
        HSA_STATUS_ERROR_INVALID_SYMBOL_NAME = 4115,
        HSA_STATUS_ERROR_VARIABLE_ALREADY_DEFINED = 4116,
        HSA_STATUS_ERROR_VARIABLE_UNDEFINED = 4117,
        HSA_STATUS_ERROR_EXCEPTION = 4118,
        HSA_STATUS_ERROR_INVALID_CODE_SYMBOL = 4120,
        HSA_STATUS_ERROR_INVALID_EXECUTABLE_SYMBOL = 4121,
        HSA_STATUS_ERROR_INVALID_FILE = 4128,
        HSA_STATUS_ERROR_INVALID_CODE_OBJECT_READER = 4129,
        HSA_STATUS_ERROR_INVALID_CACHE = 4130,
        HSA_STATUS_ERROR_INVALID_WAVEFRONT = 4131,
        HSA_STATUS_ERROR_INVALID_SIGNAL_GROUP = 4132,
        HSA_STATUS_ERROR_INVALID_RUNTIME_STATE = 4133,
        HSA_STATUS_ERROR_FATAL = 4134,
        HSA_EXT_STATUS_ERROR_IMAGE_FORMAT_UNSUPPORTED = 12288,
        HSA_EXT_STATUS_ERROR_IMAGE_SIZE_UNSUPPORTED = 12289,
        HSA_EXT_STATUS_ERROR_IMAGE_PITCH_UNSUPPORTED = 12290,
        HSA_EXT_STATUS_ERROR_SAMPLER_DESCRIPTOR_UNSUPPORTED = 12291,
        HSA_STATUS_ERROR_INVALID_MEMORY_POOL = 40,
        HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION = 41,
        HSA_STATUS_ERROR_ILLEGAL_INSTRUCTION = 42,
        HSA_STATUS_ERROR_MEMORY_FAULT = 43,
        HSA_STATUS_CU_MASK_REDUCED = 44,
        HSA_STATUS_ERROR_OUT_OF_REGISTERS = 45,
        HSA_STATUS_ERROR_RESOURCE_BUSY = 46,
        HSA_STATUS_ERROR_NOT_SUPPORTED = 47,
        HSA_EXT_STATUS_ERROR_INVALID_PROGRAM = 8192,
        HSA_EXT_STATUS_ERROR_INVALID_MODULE = 8193,
        HSA_EXT_STATUS_ERROR_INCOMPATIBLE_MODULE = 8194,
        HSA_EXT_STATUS_ERROR_MODULE_ALREADY_INCLUDED = 8195,
        HSA_EXT_STATUS_ERROR_SYMBOL_MISMATCH = 8196,
        HSA_EXT_STATUS_ERROR_FINALIZATION_FAILED = 8197,
        HSA_EXT_STATUS_ERROR_DIRECTIVE_MISMATCH = 8198,
    }
    hsa_access_permission_t: u32 {
        HSA_ACCESS_PERMISSION_NONE = 0,
        HSA_ACCESS_PERMISSION_RO = 1,
        HSA_ACCESS_PERMISSION_WO = 2,
        HSA_ACCESS_PERMISSION_RW = 3,
    }
    hsa_endianness_t: u32 {
        HSA_ENDIANNESS_LITTLE = 0,
        HSA_ENDIANNESS_BIG = 1,
    }
    hsa_machine_model_t: u32 {
        HSA_MACHINE_MODEL_SMALL = 0,
        HSA_MACHINE_MODEL_LARGE = 1,
    }
    hsa_profile_t: u32 {
        HSA_PROFILE_BASE = 0,
        HSA_PROFILE_FULL = 1,
    }
    hsa_system_info_t: u32 {
        HSA_SYSTEM_INFO_VERSION_MAJOR = 0,
        HSA_SYSTEM_INFO_VERSION_MINOR = 1,
        HSA_SYSTEM_INFO_TIMESTAMP = 2,
        HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY = 3,
        HSA_SYSTEM_INFO_SIGNAL_MAX_WAIT = 4,
        HSA_SYSTEM_INFO_ENDIANNESS = 5,
        HSA_SYSTEM_INFO_MACHINE_MODEL = 6,
        HSA_SYSTEM_INFO_EXTENSIONS = 7,
        HSA_AMD_SYSTEM_INFO_BUILD_VERSION = 512,
        HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED = 513,
        HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT = 514,
        HSA_AMD_SYSTEM_INFO_MWAITX_ENABLED = 515,
        HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED = 516,
        HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED = 517,
        HSA_AMD_SYSTEM_INFO_XNACK_ENABLED = 518,
        HSA_AMD_SYSTEM_INFO_EXT_VERSION_MAJOR = 519,
        HSA_AMD_SYSTEM_INFO_EXT_VERSION_MINOR = 520,
    }
    hsa_extension_t: u32 {
        HSA_EXTENSION_FINALIZER = 0,
        HSA_EXTENSION_IMAGES = 1,
        HSA_EXTENSION_PERFORMANCE_COUNTERS = 2,
        HSA_EXTENSION_PROFILING_EVENTS = 3,
        HSA_EXTENSION_STD_LAST = 3,
        HSA_AMD_FIRST_EXTENSION = 512,
        HSA_EXTENSION_AMD_PROFILER = 512,
        HSA_EXTENSION_AMD_LOADER = 513,
        HSA_EXTENSION_AMD_AQLPROFILE = 514,
        HSA_EXTENSION_AMD_PC_SAMPLING = 515,
        HSA_AMD_LAST_EXTENSION = 515,
    }
    hsa_agent_feature_t: u32 {
        HSA_AGENT_FEATURE_KERNEL_DISPATCH = 1,
        HSA_AGENT_FEATURE_AGENT_DISPATCH = 2,
    }
    hsa_device_type_t: u32 {
        HSA_DEVICE_TYPE_CPU = 0,
        HSA_DEVICE_TYPE_GPU = 1,
        HSA_DEVICE_TYPE_DSP = 2,
        HSA_DEVICE_TYPE_AIE = 3,
    }
    hsa_default_float_rounding_mode_t: u32 {
        HSA_DEFAULT_FLOAT_ROUNDING_MODE_DEFAULT = 0,
        HSA_DEFAULT_FLOAT_ROUNDING_MODE_ZERO = 1,
        HSA_DEFAULT_FLOAT_ROUNDING_MODE_NEAR = 2,
    }
    hsa_agent_info_t: u32 {
        HSA_AGENT_INFO_NAME = 0,
        HSA_AGENT_INFO_VENDOR_NAME = 1,
        HSA_AGENT_INFO_FEATURE = 2,
        HSA_AGENT_INFO_MACHINE_MODEL = 3,
        HSA_AGENT_INFO_PROFILE = 4,
        HSA_AGENT_INFO_DEFAULT_FLOAT_ROUNDING_MODE = 5,
        HSA_AGENT_INFO_BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES = 23,
        HSA_AGENT_INFO_FAST_F16_OPERATION = 24,
        HSA_AGENT_INFO_WAVEFRONT_SIZE = 6,
        HSA_AGENT_INFO_WORKGROUP_MAX_DIM = 7,
        HSA_AGENT_INFO_WORKGROUP_MAX_SIZE = 8,
        HSA_AGENT_INFO_GRID_MAX_DIM = 9,
        HSA_AGENT_INFO_GRID_MAX_SIZE = 10,
        HSA_AGENT_INFO_FBARRIER_MAX_SIZE = 11,
        HSA_AGENT_INFO_QUEUES_MAX = 12,
        HSA_AGENT_INFO_QUEUE_MIN_SIZE = 13,
        HSA_AGENT_INFO_QUEUE_MAX_SIZE = 14,
        HSA_AGENT_INFO_QUEUE_TYPE = 15,
        HSA_AGENT_INFO_NODE = 16,
        HSA_AGENT_INFO_DEVICE = 17,
        HSA_AGENT_INFO_CACHE_SIZE = 18,
        HSA_AGENT_INFO_ISA = 19,
        HSA_AGENT_INFO_EXTENSIONS = 20,
        HSA_AGENT_INFO_VERSION_MAJOR = 21,
        HSA_AGENT_INFO_VERSION_MINOR = 22,
        HSA_AGENT_INFO_LAST = 2147483647,
    }
    hsa_exception_policy_t: u32 {
        HSA_EXCEPTION_POLICY_BREAK = 1,
        HSA_EXCEPTION_POLICY_DETECT = 2,
    }
    hsa_cache_info_t: u32 {
        HSA_CACHE_INFO_NAME_LENGTH = 0,
        HSA_CACHE_INFO_NAME = 1,
        HSA_CACHE_INFO_LEVEL = 2,
        HSA_CACHE_INFO_SIZE = 3,
    }
    hsa_signal_condition_t: u32 {
        HSA_SIGNAL_CONDITION_EQ = 0,
        HSA_SIGNAL_CONDITION_NE = 1,
        HSA_SIGNAL_CONDITION_LT = 2,
        HSA_SIGNAL_CONDITION_GTE = 3,
    }
    hsa_wait_state_t: u32 {
        HSA_WAIT_STATE_BLOCKED = 0,
        HSA_WAIT_STATE_ACTIVE = 1,
    }
    hsa_queue_type_t: u32 {
        HSA_QUEUE_TYPE_MULTI = 0,
        HSA_QUEUE_TYPE_SINGLE = 1,
        HSA_QUEUE_TYPE_COOPERATIVE = 2,
    }
    hsa_queue_feature_t: u32 {
        HSA_QUEUE_FEATURE_KERNEL_DISPATCH = 1,
        HSA_QUEUE_FEATURE_AGENT_DISPATCH = 2,
    }
    hsa_packet_type_t: u32 {
        HSA_PACKET_TYPE_VENDOR_SPECIFIC = 0,
        HSA_PACKET_TYPE_INVALID = 1,
        HSA_PACKET_TYPE_KERNEL_DISPATCH = 2,
        HSA_PACKET_TYPE_BARRIER_AND = 3,
        HSA_PACKET_TYPE_AGENT_DISPATCH = 4,
        HSA_PACKET_TYPE_BARRIER_OR = 5,
    }
    hsa_fence_scope_t: u32 {
        HSA_FENCE_SCOPE_NONE = 0,
        HSA_FENCE_SCOPE_AGENT = 1,
        HSA_FENCE_SCOPE_SYSTEM = 2,
    }
    hsa_packet_header_t: u32 {
        HSA_PACKET_HEADER_TYPE = 0,
        HSA_PACKET_HEADER_BARRIER = 8,
        HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE = 9,
        HSA_PACKET_HEADER_ACQUIRE_FENCE_SCOPE = 9,
        HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE = 11,
        HSA_PACKET_HEADER_RELEASE_FENCE_SCOPE = 11,
    }
    hsa_packet_header_width_t: u32 {
        HSA_PACKET_HEADER_WIDTH_TYPE = 8,
        HSA_PACKET_HEADER_WIDTH_BARRIER = 1,
        HSA_PACKET_HEADER_WIDTH_SCACQUIRE_FENCE_SCOPE = 2,
        HSA_PACKET_HEADER_WIDTH_ACQUIRE_FENCE_SCOPE = 2,
        HSA_PACKET_HEADER_WIDTH_SCRELEASE_FENCE_SCOPE = 2,
        HSA_PACKET_HEADER_WIDTH_RELEASE_FENCE_SCOPE = 2,
    }
    hsa_kernel_dispatch_packet_setup_t: u32 {
        HSA_KERNEL_DISPATCH_PACKET_SETUP_DIMENSIONS = 0,
    }
    hsa_kernel_dispatch_packet_setup_width_t: u32 {
        HSA_KERNEL_DISPATCH_PACKET_SETUP_WIDTH_DIMENSIONS = 2,
    }
    hsa_region_segment_t: u32 {
        HSA_REGION_SEGMENT_GLOBAL = 0,
        HSA_REGION_SEGMENT_READONLY = 1,
        HSA_REGION_SEGMENT_PRIVATE = 2,
        HSA_REGION_SEGMENT_GROUP = 3,
        HSA_REGION_SEGMENT_KERNARG = 4,
    }
    hsa_region_global_flag_t: u32 {
        HSA_REGION_GLOBAL_FLAG_KERNARG = 1,
        HSA_REGION_GLOBAL_FLAG_FINE_GRAINED = 2,
        HSA_REGION_GLOBAL_FLAG_COARSE_GRAINED = 4,
        HSA_REGION_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED = 8,
    }
    hsa_region_info_t: u32 {
        HSA_REGION_INFO_SEGMENT = 0,
        HSA_REGION_INFO_GLOBAL_FLAGS = 1,
        HSA_REGION_INFO_SIZE = 2,
        HSA_REGION_INFO_ALLOC_MAX_SIZE = 4,
        HSA_REGION_INFO_ALLOC_MAX_PRIVATE_WORKGROUP_SIZE = 8,
        HSA_REGION_INFO_RUNTIME_ALLOC_ALLOWED = 5,
        HSA_REGION_INFO_RUNTIME_ALLOC_GRANULE = 6,
        HSA_REGION_INFO_RUNTIME_ALLOC_ALIGNMENT = 7,
    }
    hsa_isa_info_t: u32 {
        HSA_ISA_INFO_NAME_LENGTH = 0,
        HSA_ISA_INFO_NAME = 1,
        HSA_ISA_INFO_CALL_CONVENTION_COUNT = 2,
        HSA_ISA_INFO_CALL_CONVENTION_INFO_WAVEFRONT_SIZE = 3,
        HSA_ISA_INFO_CALL_CONVENTION_INFO_WAVEFRONTS_PER_COMPUTE_UNIT = 4,
        HSA_ISA_INFO_MACHINE_MODELS = 5,
        HSA_ISA_INFO_PROFILES = 6,
        HSA_ISA_INFO_DEFAULT_FLOAT_ROUNDING_MODES = 7,
        HSA_ISA_INFO_BASE_PROFILE_DEFAULT_FLOAT_ROUNDING_MODES = 8,
        HSA_ISA_INFO_FAST_F16_OPERATION = 9,
        HSA_ISA_INFO_WORKGROUP_MAX_DIM = 12,
        HSA_ISA_INFO_WORKGROUP_MAX_SIZE = 13,
        HSA_ISA_INFO_GRID_MAX_DIM = 14,
        HSA_ISA_INFO_GRID_MAX_SIZE = 16,
        HSA_ISA_INFO_FBARRIER_MAX_SIZE = 17,
    }
    hsa_fp_type_t: u32 {
        HSA_FP_TYPE_16 = 1,
        HSA_FP_TYPE_32 = 2,
        HSA_FP_TYPE_64 = 4,
    }
    hsa_flush_mode_t: u32 {
        HSA_FLUSH_MODE_FTZ = 1,
        HSA_FLUSH_MODE_NON_FTZ = 2,
    }
    hsa_round_method_t: u32 {
        HSA_ROUND_METHOD_SINGLE = 1,
        HSA_ROUND_METHOD_DOUBLE = 2,
    }
    hsa_wavefront_info_t: u32 {
        HSA_WAVEFRONT_INFO_SIZE = 0,
    }
    hsa_executable_state_t: u32 {
        HSA_EXECUTABLE_STATE_UNFROZEN = 0,
        HSA_EXECUTABLE_STATE_FROZEN = 1,
    }
    hsa_executable_info_t: u32 {
        HSA_EXECUTABLE_INFO_PROFILE = 1,
        HSA_EXECUTABLE_INFO_STATE = 2,
        HSA_EXECUTABLE_INFO_DEFAULT_FLOAT_ROUNDING_MODE = 3,
    }
    hsa_symbol_kind_t: u32 {
        HSA_SYMBOL_KIND_VARIABLE = 0,
        HSA_SYMBOL_KIND_KERNEL = 1,
        HSA_SYMBOL_KIND_INDIRECT_FUNCTION = 2,
    }
    hsa_symbol_linkage_t: u32 {
        HSA_SYMBOL_LINKAGE_MODULE = 0,
        HSA_SYMBOL_LINKAGE_PROGRAM = 1,
    }
    hsa_variable_allocation_t: u32 {
        HSA_VARIABLE_ALLOCATION_AGENT = 0,
        HSA_VARIABLE_ALLOCATION_PROGRAM = 1,
    }
    hsa_variable_segment_t: u32 {
        HSA_VARIABLE_SEGMENT_GLOBAL = 0,
        HSA_VARIABLE_SEGMENT_READONLY = 1,
    }
    hsa_executable_symbol_info_t: u32 {
        HSA_EXECUTABLE_SYMBOL_INFO_TYPE = 0,
        HSA_EXECUTABLE_SYMBOL_INFO_NAME_LENGTH = 1,
        HSA_EXECUTABLE_SYMBOL_INFO_NAME = 2,
        HSA_EXECUTABLE_SYMBOL_INFO_MODULE_NAME_LENGTH = 3,
        HSA_EXECUTABLE_SYMBOL_INFO_MODULE_NAME = 4,
        HSA_EXECUTABLE_SYMBOL_INFO_AGENT = 20,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS = 21,
        HSA_EXECUTABLE_SYMBOL_INFO_LINKAGE = 5,
        HSA_EXECUTABLE_SYMBOL_INFO_IS_DEFINITION = 17,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ALLOCATION = 6,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SEGMENT = 7,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ALIGNMENT = 8,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE = 9,
        HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST = 10,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT = 22,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE = 11,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT = 12,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE = 13,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE = 14,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK = 15,
        HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_CALL_CONVENTION = 18,
        HSA_EXECUTABLE_SYMBOL_INFO_INDIRECT_FUNCTION_OBJECT = 23,
        HSA_EXECUTABLE_SYMBOL_INFO_INDIRECT_FUNCTION_CALL_CONVENTION = 16,
    }
    hsa_code_object_type_t: u32 {
        HSA_CODE_OBJECT_TYPE_PROGRAM = 0,
    }
    hsa_code_object_info_t: u32 {
        HSA_CODE_OBJECT_INFO_VERSION = 0,
        HSA_CODE_OBJECT_INFO_TYPE = 1,
        HSA_CODE_OBJECT_INFO_ISA = 2,
        HSA_CODE_OBJECT_INFO_MACHINE_MODEL = 3,
        HSA_CODE_OBJECT_INFO_PROFILE = 4,
        HSA_CODE_OBJECT_INFO_DEFAULT_FLOAT_ROUNDING_MODE = 5,
    }
    hsa_code_symbol_info_t: u32 {
        HSA_CODE_SYMBOL_INFO_TYPE = 0,
        HSA_CODE_SYMBOL_INFO_NAME_LENGTH = 1,
        HSA_CODE_SYMBOL_INFO_NAME = 2,
        HSA_CODE_SYMBOL_INFO_MODULE_NAME_LENGTH = 3,
        HSA_CODE_SYMBOL_INFO_MODULE_NAME = 4,
        HSA_CODE_SYMBOL_INFO_LINKAGE = 5,
        HSA_CODE_SYMBOL_INFO_IS_DEFINITION = 17,
        HSA_CODE_SYMBOL_INFO_VARIABLE_ALLOCATION = 6,
        HSA_CODE_SYMBOL_INFO_VARIABLE_SEGMENT = 7,
        HSA_CODE_SYMBOL_INFO_VARIABLE_ALIGNMENT = 8,
        HSA_CODE_SYMBOL_INFO_VARIABLE_SIZE = 9,
        HSA_CODE_SYMBOL_INFO_VARIABLE_IS_CONST = 10,
        HSA_CODE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_SIZE = 11,
        HSA_CODE_SYMBOL_INFO_KERNEL_KERNARG_SEGMENT_ALIGNMENT = 12,
        HSA_CODE_SYMBOL_INFO_KERNEL_GROUP_SEGMENT_SIZE = 13,
        HSA_CODE_SYMBOL_INFO_KERNEL_PRIVATE_SEGMENT_SIZE = 14,
        HSA_CODE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK = 15,
        HSA_CODE_SYMBOL_INFO_KERNEL_CALL_CONVENTION = 18,
        HSA_CODE_SYMBOL_INFO_INDIRECT_FUNCTION_CALL_CONVENTION = 16,
        HSA_CODE_SYMBOL_INFO_KERNEL_WAVEFRONT_SIZE = 19,
    }
    hsa_ext_image_geometry_t: u32 {
        HSA_EXT_IMAGE_GEOMETRY_1D = 0,
        HSA_EXT_IMAGE_GEOMETRY_2D = 1,
        HSA_EXT_IMAGE_GEOMETRY_3D = 2,
        HSA_EXT_IMAGE_GEOMETRY_1DA = 3,
        HSA_EXT_IMAGE_GEOMETRY_2DA = 4,
        HSA_EXT_IMAGE_GEOMETRY_1DB = 5,
        HSA_EXT_IMAGE_GEOMETRY_2DDEPTH = 6,
        HSA_EXT_IMAGE_GEOMETRY_2DADEPTH = 7,
    }
    hsa_ext_image_channel_type_t: u32 {
        HSA_EXT_IMAGE_CHANNEL_TYPE_SNORM_INT8 = 0,
        HSA_EXT_IMAGE_CHANNEL_TYPE_SNORM_INT16 = 1,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT8 = 2,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT16 = 3,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_INT24 = 4,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555 = 5,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565 = 6,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNORM_SHORT_101010 = 7,
        HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT8 = 8,
        HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT16 = 9,
        HSA_EXT_IMAGE_CHANNEL_TYPE_SIGNED_INT32 = 10,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8 = 11,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16 = 12,
        HSA_EXT_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32 = 13,
        HSA_EXT_IMAGE_CHANNEL_TYPE_HALF_FLOAT = 14,
        HSA_EXT_IMAGE_CHANNEL_TYPE_FLOAT = 15,
    }
    hsa_ext_image_channel_order_t: u32 {
        HSA_EXT_IMAGE_CHANNEL_ORDER_A = 0,
        HSA_EXT_IMAGE_CHANNEL_ORDER_R = 1,
        HSA_EXT_IMAGE_CHANNEL_ORDER_RX = 2,
        HSA_EXT_IMAGE_CHANNEL_ORDER_RG = 3,
        HSA_EXT_IMAGE_CHANNEL_ORDER_RGX = 4,
        HSA_EXT_IMAGE_CHANNEL_ORDER_RA = 5,
        HSA_EXT_IMAGE_CHANNEL_ORDER_RGB = 6,
        HSA_EXT_IMAGE_CHANNEL_ORDER_RGBX = 7,
        HSA_EXT_IMAGE_CHANNEL_ORDER_RGBA = 8,
        HSA_EXT_IMAGE_CHANNEL_ORDER_BGRA = 9,
        HSA_EXT_IMAGE_CHANNEL_ORDER_ARGB = 10,
        HSA_EXT_IMAGE_CHANNEL_ORDER_ABGR = 11,
        HSA_EXT_IMAGE_CHANNEL_ORDER_SRGB = 12,
        HSA_EXT_IMAGE_CHANNEL_ORDER_SRGBX = 13,
        HSA_EXT_IMAGE_CHANNEL_ORDER_SRGBA = 14,
        HSA_EXT_IMAGE_CHANNEL_ORDER_SBGRA = 15,
        HSA_EXT_IMAGE_CHANNEL_ORDER_INTENSITY = 16,
        HSA_EXT_IMAGE_CHANNEL_ORDER_LUMINANCE = 17,
        HSA_EXT_IMAGE_CHANNEL_ORDER_DEPTH = 18,
        HSA_EXT_IMAGE_CHANNEL_ORDER_DEPTH_STENCIL = 19,
    }
    hsa_ext_image_capability_t: u32 {
        HSA_EXT_IMAGE_CAPABILITY_NOT_SUPPORTED = 0,
        HSA_EXT_IMAGE_CAPABILITY_READ_ONLY = 1,
        HSA_EXT_IMAGE_CAPABILITY_WRITE_ONLY = 2,
        HSA_EXT_IMAGE_CAPABILITY_READ_WRITE = 4,
        HSA_EXT_IMAGE_CAPABILITY_READ_MODIFY_WRITE = 8,
        HSA_EXT_IMAGE_CAPABILITY_ACCESS_INVARIANT_DATA_LAYOUT = 16,
    }
    hsa_ext_image_data_layout_t: u32 {
        HSA_EXT_IMAGE_DATA_LAYOUT_OPAQUE = 0,
        HSA_EXT_IMAGE_DATA_LAYOUT_LINEAR = 1,
    }
    hsa_ext_sampler_addressing_mode_t: u32 {
        HSA_EXT_SAMPLER_ADDRESSING_MODE_UNDEFINED = 0,
        HSA_EXT_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE = 1,
        HSA_EXT_SAMPLER_ADDRESSING_MODE_CLAMP_TO_BORDER = 2,
        HSA_EXT_SAMPLER_ADDRESSING_MODE_REPEAT = 3,
        HSA_EXT_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT = 4,
    }
    hsa_ext_sampler_coordinate_mode_t: u32 {
        HSA_EXT_SAMPLER_COORDINATE_MODE_UNNORMALIZED = 0,
        HSA_EXT_SAMPLER_COORDINATE_MODE_NORMALIZED = 1,
    }
    hsa_ext_sampler_filter_mode_t: u32 {
        HSA_EXT_SAMPLER_FILTER_MODE_NEAREST = 0,
        HSA_EXT_SAMPLER_FILTER_MODE_LINEAR = 1,
    }
    hsa_ven_amd_pcs_method_kind_t: u32 {
        HSA_VEN_AMD_PCS_METHOD_HOSTTRAP_V1 = 0,
        HSA_VEN_AMD_PCS_METHOD_STOCHASTIC_V1 = 1,
    }
    hsa_ven_amd_pcs_units_t: u32 {
        HSA_VEN_AMD_PCS_INTERVAL_UNITS_MICRO_SECONDS = 0,
        HSA_VEN_AMD_PCS_INTERVAL_UNITS_CLOCK_CYCLES = 1,
        HSA_VEN_AMD_PCS_INTERVAL_UNITS_INSTRUCTIONS = 2,
    }
    hsa_ven_amd_pcs_configuration_flags_t: u32 {
        HSA_VEN_AMD_PCS_CONFIGURATION_FLAGS_INTERVAL_POWER_OF_2 = 1,
    }
    hsa_amd_packet_type_t: u32 {
        HSA_AMD_PACKET_TYPE_BARRIER_VALUE = 2,
        HSA_AMD_PACKET_TYPE_AIE_ERT = 3,
    }
    hsa_amd_aie_ert_state: u32 {
        HSA_AMD_AIE_ERT_STATE_NEW = 1,
        HSA_AMD_AIE_ERT_STATE_QUEUED = 2,
        HSA_AMD_AIE_ERT_STATE_RUNNING = 3,
        HSA_AMD_AIE_ERT_STATE_COMPLETED = 4,
        HSA_AMD_AIE_ERT_STATE_ERROR = 5,
        HSA_AMD_AIE_ERT_STATE_ABORT = 6,
        HSA_AMD_AIE_ERT_STATE_SUBMITTED = 7,
        HSA_AMD_AIE_ERT_STATE_TIMEOUT = 8,
        HSA_AMD_AIE_ERT_STATE_NORESPONSE = 9,
        HSA_AMD_AIE_ERT_STATE_SKERROR = 10,
        HSA_AMD_AIE_ERT_STATE_SKCRASHED = 11,
        HSA_AMD_AIE_ERT_STATE_MAX = 12,
    }
    hsa_amd_aie_ert_cmd_opcode_t: u32 {
        HSA_AMD_AIE_ERT_START_CU = 0,
        HSA_AMD_AIE_ERT_START_KERNEL = 0,
        HSA_AMD_AIE_ERT_CONFIGURE = 2,
        HSA_AMD_AIE_ERT_EXIT = 3,
        HSA_AMD_AIE_ERT_ABORT = 4,
        HSA_AMD_AIE_ERT_EXEC_WRITE = 5,
        HSA_AMD_AIE_ERT_CU_STAT = 6,
        HSA_AMD_AIE_ERT_START_COPYBO = 7,
        HSA_AMD_AIE_ERT_SK_CONFIG = 8,
        HSA_AMD_AIE_ERT_SK_START = 9,
        HSA_AMD_AIE_ERT_SK_UNCONFIG = 10,
        HSA_AMD_AIE_ERT_INIT_CU = 11,
        HSA_AMD_AIE_ERT_START_FA = 12,
        HSA_AMD_AIE_ERT_CLK_CALIB = 13,
        HSA_AMD_AIE_ERT_MB_VALIDATE = 14,
        HSA_AMD_AIE_ERT_START_KEY_VAL = 15,
        HSA_AMD_AIE_ERT_ACCESS_TEST_C = 16,
        HSA_AMD_AIE_ERT_ACCESS_TEST = 17,
        HSA_AMD_AIE_ERT_START_DPU = 18,
        HSA_AMD_AIE_ERT_CMD_CHAIN = 19,
        HSA_AMD_AIE_ERT_START_NPU = 20,
        HSA_AMD_AIE_ERT_START_NPU_PREEMPT = 21,
    }
    hsa_amd_iommu_version_t: u32 {
        HSA_IOMMU_SUPPORT_NONE = 0,
        HSA_IOMMU_SUPPORT_V2 = 1,
    }
    hsa_amd_agent_info_s: u32 {
        HSA_AMD_AGENT_INFO_CHIP_ID = 40960,
        HSA_AMD_AGENT_INFO_CACHELINE_SIZE = 40961,
        HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT = 40962,
        HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY = 40963,
        HSA_AMD_AGENT_INFO_DRIVER_NODE_ID = 40964,
        HSA_AMD_AGENT_INFO_MAX_ADDRESS_WATCH_POINTS = 40965,
        HSA_AMD_AGENT_INFO_BDFID = 40966,
        HSA_AMD_AGENT_INFO_MEMORY_WIDTH = 40967,
        HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY = 40968,
        HSA_AMD_AGENT_INFO_PRODUCT_NAME = 40969,
        HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU = 40970,
        HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU = 40971,
        HSA_AMD_AGENT_INFO_NUM_SHADER_ENGINES = 40972,
        HSA_AMD_AGENT_INFO_NUM_SHADER_ARRAYS_PER_SE = 40973,
        HSA_AMD_AGENT_INFO_HDP_FLUSH = 40974,
        HSA_AMD_AGENT_INFO_DOMAIN = 40975,
        HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES = 40976,
        HSA_AMD_AGENT_INFO_UUID = 40977,
        HSA_AMD_AGENT_INFO_ASIC_REVISION = 40978,
        HSA_AMD_AGENT_INFO_SVM_DIRECT_HOST_ACCESS = 40979,
        HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT = 40980,
        HSA_AMD_AGENT_INFO_MEMORY_AVAIL = 40981,
        HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY = 40982,
        HSA_AMD_AGENT_INFO_ASIC_FAMILY_ID = 41223,
        HSA_AMD_AGENT_INFO_UCODE_VERSION = 41224,
        HSA_AMD_AGENT_INFO_SDMA_UCODE_VERSION = 41225,
        HSA_AMD_AGENT_INFO_NUM_SDMA_ENG = 41226,
        HSA_AMD_AGENT_INFO_NUM_SDMA_XGMI_ENG = 41227,
        HSA_AMD_AGENT_INFO_IOMMU_SUPPORT = 41232,
        HSA_AMD_AGENT_INFO_NUM_XCC = 41233,
        HSA_AMD_AGENT_INFO_DRIVER_UID = 41234,
        HSA_AMD_AGENT_INFO_NEAREST_CPU = 41235,
        HSA_AMD_AGENT_INFO_MEMORY_PROPERTIES = 41236,
        HSA_AMD_AGENT_INFO_AQL_EXTENSIONS = 41237,
        HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_MAX = 41238,
        HSA_AMD_AGENT_INFO_SCRATCH_LIMIT_CURRENT = 41239,
        HSA_AMD_AGENT_INFO_CLOCK_COUNTERS = 41240,
    }
    hsa_amd_agent_memory_properties_s: u32 {
        HSA_AMD_MEMORY_PROPERTY_AGENT_IS_APU = 1,
    }
    hsa_amd_sdma_engine_id: u32 {
        HSA_AMD_SDMA_ENGINE_0 = 1,
        HSA_AMD_SDMA_ENGINE_1 = 2,
        HSA_AMD_SDMA_ENGINE_2 = 4,
        HSA_AMD_SDMA_ENGINE_3 = 8,
        HSA_AMD_SDMA_ENGINE_4 = 16,
        HSA_AMD_SDMA_ENGINE_5 = 32,
        HSA_AMD_SDMA_ENGINE_6 = 64,
        HSA_AMD_SDMA_ENGINE_7 = 128,
        HSA_AMD_SDMA_ENGINE_8 = 256,
        HSA_AMD_SDMA_ENGINE_9 = 512,
        HSA_AMD_SDMA_ENGINE_10 = 1024,
        HSA_AMD_SDMA_ENGINE_11 = 2048,
        HSA_AMD_SDMA_ENGINE_12 = 4096,
        HSA_AMD_SDMA_ENGINE_13 = 8192,
        HSA_AMD_SDMA_ENGINE_14 = 16384,
        HSA_AMD_SDMA_ENGINE_15 = 32768,
    }
    hsa_amd_region_info_s: u32 {
        HSA_AMD_REGION_INFO_HOST_ACCESSIBLE = 40960,
        HSA_AMD_REGION_INFO_BASE = 40961,
        HSA_AMD_REGION_INFO_BUS_WIDTH = 40962,
        HSA_AMD_REGION_INFO_MAX_CLOCK_FREQUENCY = 40963,
    }
    hsa_amd_coherency_type_s: u32 {
        HSA_AMD_COHERENCY_TYPE_COHERENT = 0,
        HSA_AMD_COHERENCY_TYPE_NONCOHERENT = 1,
    }
    hsa_amd_dma_buf_mapping_type_s: u32 {
        HSA_AMD_DMABUF_MAPPING_TYPE_NONE = 0,
        HSA_AMD_DMABUF_MAPPING_TYPE_PCIE = 1,
    }
    hsa_amd_signal_attribute_t: u32 {
        HSA_AMD_SIGNAL_AMD_GPU_ONLY = 1,
        HSA_AMD_SIGNAL_IPC = 2,
    }
    hsa_amd_segment_t: u32 {
        HSA_AMD_SEGMENT_GLOBAL = 0,
        HSA_AMD_SEGMENT_READONLY = 1,
        HSA_AMD_SEGMENT_PRIVATE = 2,
        HSA_AMD_SEGMENT_GROUP = 3,
    }
    hsa_amd_memory_pool_global_flag_s: u32 {
        HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT = 1,
        HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED = 2,
        HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED = 4,
        HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED = 8,
    }
    hsa_amd_memory_pool_location_s: u32 {
        HSA_AMD_MEMORY_POOL_LOCATION_CPU = 0,
        HSA_AMD_MEMORY_POOL_LOCATION_GPU = 1,
    }
    hsa_amd_memory_pool_info_t: u32 {
        HSA_AMD_MEMORY_POOL_INFO_SEGMENT = 0,
        HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS = 1,
        HSA_AMD_MEMORY_POOL_INFO_SIZE = 2,
        HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED = 5,
        HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE = 6,
        HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT = 7,
        HSA_AMD_MEMORY_POOL_INFO_ACCESSIBLE_BY_ALL = 15,
        HSA_AMD_MEMORY_POOL_INFO_ALLOC_MAX_SIZE = 16,
        HSA_AMD_MEMORY_POOL_INFO_LOCATION = 17,
        HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE = 18,
    }
    hsa_amd_memory_pool_flag_s: u32 {
        HSA_AMD_MEMORY_POOL_STANDARD_FLAG = 0,
        HSA_AMD_MEMORY_POOL_PCIE_FLAG = 1,
        HSA_AMD_MEMORY_POOL_CONTIGUOUS_FLAG = 2,
        HSA_AMD_MEMORY_POOL_EXECUTABLE_FLAG = 4,
        HSA_AMD_MEMORY_POOL_UNCACHED_FLAG = 8,
    }
    hsa_amd_copy_direction_t: u32 {
        hsaHostToHost = 0,
        hsaHostToDevice = 1,
        hsaDeviceToHost = 2,
        hsaDeviceToDevice = 3,
    }
    hsa_amd_memory_pool_access_t: u32 {
        HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED = 0,
        HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT = 1,
        HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT = 2,
    }
    hsa_amd_link_info_type_t: u32 {
        HSA_AMD_LINK_INFO_TYPE_HYPERTRANSPORT = 0,
        HSA_AMD_LINK_INFO_TYPE_QPI = 1,
        HSA_AMD_LINK_INFO_TYPE_PCIE = 2,
        HSA_AMD_LINK_INFO_TYPE_INFINBAND = 3,
        HSA_AMD_LINK_INFO_TYPE_XGMI = 4,
    }
    hsa_amd_agent_memory_pool_info_t: u32 {
        HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS = 0,
        HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS = 1,
        HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO = 2,
    }
    hsa_amd_pointer_type_t: u32 {
        HSA_EXT_POINTER_TYPE_UNKNOWN = 0,
        HSA_EXT_POINTER_TYPE_HSA = 1,
        HSA_EXT_POINTER_TYPE_LOCKED = 2,
        HSA_EXT_POINTER_TYPE_GRAPHICS = 3,
        HSA_EXT_POINTER_TYPE_IPC = 4,
        HSA_EXT_POINTER_TYPE_RESERVED_ADDR = 5,
        HSA_EXT_POINTER_TYPE_HSA_VMEM = 6,
    }
    hsa_amd_event_type_s: u32 {
        HSA_AMD_GPU_MEMORY_FAULT_EVENT = 0,
        HSA_AMD_GPU_HW_EXCEPTION_EVENT = 1,
        HSA_AMD_GPU_MEMORY_ERROR_EVENT = 2,
        HSA_AMD_SYSTEM_SHUTDOWN_EVENT = 3,
    }
    hsa_amd_memory_fault_reason_t: u32 {
        HSA_AMD_MEMORY_FAULT_PAGE_NOT_PRESENT = 1,
        HSA_AMD_MEMORY_FAULT_READ_ONLY = 2,
        HSA_AMD_MEMORY_FAULT_NX = 4,
        HSA_AMD_MEMORY_FAULT_HOST_ONLY = 8,
        HSA_AMD_MEMORY_FAULT_DRAMECC = 16,
        HSA_AMD_MEMORY_FAULT_IMPRECISE = 32,
        HSA_AMD_MEMORY_FAULT_SRAMECC = 64,
        HSA_AMD_MEMORY_FAULT_HANG = 2147483648,
    }
    hsa_amd_memory_error_reason_t: u32 {
        HSA_AMD_MEMORY_ERROR_MEMORY_IN_USE = 1,
    }
    hsa_amd_hw_exception_reset_type_t: u32 {
        HSA_AMD_HW_EXCEPTION_RESET_TYPE_OTHER = 1,
    }
    hsa_amd_hw_exception_reset_cause_t: u32 {
        HSA_AMD_HW_EXCEPTION_CAUSE_GPU_HANG = 1,
        HSA_AMD_HW_EXCEPTION_CAUSE_ECC = 2,
    }
    hsa_amd_queue_priority_s: u32 {
        HSA_AMD_QUEUE_PRIORITY_LOW = 0,
        HSA_AMD_QUEUE_PRIORITY_NORMAL = 1,
        HSA_AMD_QUEUE_PRIORITY_HIGH = 2,
    }
    hsa_amd_queue_create_flag_t: u32 {
        HSA_AMD_QUEUE_CREATE_SYSTEM_MEM = 0,
        HSA_AMD_QUEUE_CREATE_DEVICE_MEM_RING_BUF = 1,
        HSA_AMD_QUEUE_CREATE_DEVICE_MEM_QUEUE_DESCRIPTOR = 2,
    }
    hsa_amd_svm_model_s: u32 {
        HSA_AMD_SVM_GLOBAL_FLAG_FINE_GRAINED = 0,
        HSA_AMD_SVM_GLOBAL_FLAG_COARSE_GRAINED = 1,
        HSA_AMD_SVM_GLOBAL_FLAG_INDETERMINATE = 2,
    }
    hsa_amd_svm_attribute_s: u32 {
        HSA_AMD_SVM_ATTRIB_GLOBAL_FLAG = 0,
        HSA_AMD_SVM_ATTRIB_READ_ONLY = 1,
        HSA_AMD_SVM_ATTRIB_HIVE_LOCAL = 2,
        HSA_AMD_SVM_ATTRIB_MIGRATION_GRANULARITY = 3,
        HSA_AMD_SVM_ATTRIB_PREFERRED_LOCATION = 4,
        HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION = 5,
        HSA_AMD_SVM_ATTRIB_READ_MOSTLY = 6,
        HSA_AMD_SVM_ATTRIB_GPU_EXEC = 7,
        HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE = 512,
        HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE = 513,
        HSA_AMD_SVM_ATTRIB_AGENT_NO_ACCESS = 514,
        HSA_AMD_SVM_ATTRIB_ACCESS_QUERY = 515,
    }
    hsa_amd_vmem_address_reserve_flag_s: u32 {
        HSA_AMD_VMEM_ADDRESS_NO_REGISTER = 1,
    }
    hsa_amd_memory_type_t: u32 {
        MEMORY_TYPE_NONE = 0,
        MEMORY_TYPE_PINNED = 1,
    }
    hsa_queue_info_attribute_t: u32 {
        HSA_AMD_QUEUE_INFO_AGENT = 0,
        HSA_AMD_QUEUE_INFO_DOORBELL_ID = 1,
    }
    hsa_amd_log_flag_s: u32 {
        HSA_AMD_LOG_FLAG_BLIT_KERNEL_PKTS = 0,
        HSA_AMD_LOG_FLAG_AQL = 0,
        HSA_AMD_LOG_FLAG_SDMA = 1,
        HSA_AMD_LOG_FLAG_INFO = 2,
    }
    hsa_ext_program_info_t: u32 {
        HSA_EXT_PROGRAM_INFO_MACHINE_MODEL = 0,
        HSA_EXT_PROGRAM_INFO_PROFILE = 1,
        HSA_EXT_PROGRAM_INFO_DEFAULT_FLOAT_ROUNDING_MODE = 2,
    }
    hsa_ext_finalizer_call_convention_t: i32 {
        HSA_EXT_FINALIZER_CALL_CONVENTION_AUTO = -1,
    }
    hsa_amd_event_scratch_alloc_flag_t: u32 {
        HSA_AMD_EVENT_SCRATCH_ALLOC_FLAG_NONE = 0,
        HSA_AMD_EVENT_SCRATCH_ALLOC_FLAG_USE_ONCE = 1,
        HSA_AMD_EVENT_SCRATCH_ALLOC_FLAG_ALT = 2,
    }
    hsa_amd_tool_event_kind_t: u32 {
        HSA_AMD_TOOL_EVENT_MIN = 0,
        HSA_AMD_TOOL_EVENT_SCRATCH_ALLOC_START = 1,
        HSA_AMD_TOOL_EVENT_SCRATCH_ALLOC_END = 2,
        HSA_AMD_TOOL_EVENT_SCRATCH_FREE_START = 3,
        HSA_AMD_TOOL_EVENT_SCRATCH_FREE_END = 4,
        HSA_AMD_TOOL_EVENT_SCRATCH_ASYNC_RECLAIM_START = 5,
        HSA_AMD_TOOL_EVENT_SCRATCH_ASYNC_RECLAIM_END = 6,
        HSA_AMD_TOOL_EVENT_MAX = 7,
    }
    hsa_ven_amd_loader_code_object_storage_type_t: u32 {
        HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_NONE = 0,
        HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_FILE = 1,
        HSA_VEN_AMD_LOADER_CODE_OBJECT_STORAGE_TYPE_MEMORY = 2,
    }
    hsa_ven_amd_loader_loaded_code_object_kind_t: u32 {
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_KIND_PROGRAM = 1,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_KIND_AGENT = 2,
    }
    hsa_ven_amd_loader_loaded_code_object_info_e: u32 {
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_EXECUTABLE = 1,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_KIND = 2,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_AGENT = 3,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_CODE_OBJECT_STORAGE_TYPE = 4,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_CODE_OBJECT_STORAGE_MEMORY_BASE = 5,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_CODE_OBJECT_STORAGE_MEMORY_SIZE = 6,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_CODE_OBJECT_STORAGE_FILE = 7,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_LOAD_DELTA = 8,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_LOAD_BASE = 9,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_LOAD_SIZE = 10,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_URI_LENGTH = 11,
        HSA_VEN_AMD_LOADER_LOADED_CODE_OBJECT_INFO_URI = 12,
    }
}

statuses! {
    hsa_status_t
}

functions! {
    from hsa;
    pub fn hsa_status_string(
        status: hsa_status_t,
        status_string: *mut *const ::core::ffi::c_char,
    ) -> hsa_status_t;
    pub fn hsa_init() -> hsa_status_t;
    pub fn hsa_shut_down() -> hsa_status_t;
    pub fn hsa_system_get_info(
        attribute: hsa_system_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_extension_get_name(
        extension: u16,
        name: *mut *const ::core::ffi::c_char,
    ) -> hsa_status_t;
    pub fn hsa_system_extension_supported(
        extension: u16,
        version_major: u16,
        version_minor: u16,
        result: *mut bool,
    ) -> hsa_status_t;
    pub fn hsa_system_major_extension_supported(
        extension: u16,
        version_major: u16,
        version_minor: *mut u16,
        result: *mut bool,
    ) -> hsa_status_t;
    pub fn hsa_system_get_extension_table(
        extension: u16,
        version_major: u16,
        version_minor: u16,
        table: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_system_get_major_extension_table(
        extension: u16,
        version_major: u16,
        table_length: usize,
        table: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_agent_get_info(
        agent: hsa_agent_t,
        attribute: hsa_agent_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_iterate_agents(
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                agent: hsa_agent_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_agent_get_exception_policies(
        agent: hsa_agent_t,
        profile: hsa_profile_t,
        mask: *mut u16,
    ) -> hsa_status_t;
    pub fn hsa_cache_get_info(
        cache: hsa_cache_t,
        attribute: hsa_cache_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_agent_iterate_caches(
        agent: hsa_agent_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                cache: hsa_cache_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_agent_extension_supported(
        extension: u16,
        agent: hsa_agent_t,
        version_major: u16,
        version_minor: u16,
        result: *mut bool,
    ) -> hsa_status_t;
    pub fn hsa_agent_major_extension_supported(
        extension: u16,
        agent: hsa_agent_t,
        version_major: u16,
        version_minor: *mut u16,
        result: *mut bool,
    ) -> hsa_status_t;
    pub fn hsa_signal_create(
        initial_value: hsa_signal_value_t,
        num_consumers: u32,
        consumers: *const hsa_agent_t,
        signal: *mut hsa_signal_t,
    ) -> hsa_status_t;
    pub fn hsa_signal_destroy(signal: hsa_signal_t) -> hsa_status_t;
    pub fn hsa_signal_load_scacquire(signal: hsa_signal_t) -> hsa_signal_value_t;
    pub fn hsa_signal_load_relaxed(signal: hsa_signal_t) -> hsa_signal_value_t;
    pub fn hsa_signal_load_acquire(signal: hsa_signal_t) -> hsa_signal_value_t;
    pub fn hsa_signal_store_relaxed(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_store_screlease(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_store_release(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_silent_store_relaxed(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    );
    pub fn hsa_signal_silent_store_screlease(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    );
    pub fn hsa_signal_exchange_scacq_screl(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_exchange_acq_rel(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_exchange_scacquire(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_exchange_acquire(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_exchange_relaxed(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_exchange_screlease(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_exchange_release(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_cas_scacq_screl(
        signal: hsa_signal_t,
        expected: hsa_signal_value_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_cas_acq_rel(
        signal: hsa_signal_t,
        expected: hsa_signal_value_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_cas_scacquire(
        signal: hsa_signal_t,
        expected: hsa_signal_value_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_cas_acquire(
        signal: hsa_signal_t,
        expected: hsa_signal_value_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_cas_relaxed(
        signal: hsa_signal_t,
        expected: hsa_signal_value_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_cas_screlease(
        signal: hsa_signal_t,
        expected: hsa_signal_value_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_cas_release(
        signal: hsa_signal_t,
        expected: hsa_signal_value_t,
        value: hsa_signal_value_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_add_scacq_screl(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_add_acq_rel(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_add_scacquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_add_acquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_add_relaxed(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_add_screlease(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_add_release(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_subtract_scacq_screl(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    );
    pub fn hsa_signal_subtract_acq_rel(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_subtract_scacquire(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    );
    pub fn hsa_signal_subtract_acquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_subtract_relaxed(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_subtract_screlease(
        signal: hsa_signal_t,
        value: hsa_signal_value_t,
    );
    pub fn hsa_signal_subtract_release(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_and_scacq_screl(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_and_acq_rel(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_and_scacquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_and_acquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_and_relaxed(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_and_screlease(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_and_release(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_or_scacq_screl(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_or_acq_rel(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_or_scacquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_or_acquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_or_relaxed(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_or_screlease(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_or_release(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_xor_scacq_screl(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_xor_acq_rel(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_xor_scacquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_xor_acquire(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_xor_relaxed(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_xor_screlease(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_xor_release(signal: hsa_signal_t, value: hsa_signal_value_t);
    pub fn hsa_signal_wait_scacquire(
        signal: hsa_signal_t,
        condition: hsa_signal_condition_t,
        compare_value: hsa_signal_value_t,
        timeout_hint: u64,
        wait_state_hint: hsa_wait_state_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_wait_relaxed(
        signal: hsa_signal_t,
        condition: hsa_signal_condition_t,
        compare_value: hsa_signal_value_t,
        timeout_hint: u64,
        wait_state_hint: hsa_wait_state_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_wait_acquire(
        signal: hsa_signal_t,
        condition: hsa_signal_condition_t,
        compare_value: hsa_signal_value_t,
        timeout_hint: u64,
        wait_state_hint: hsa_wait_state_t,
    ) -> hsa_signal_value_t;
    pub fn hsa_signal_group_create(
        num_signals: u32,
        signals: *const hsa_signal_t,
        num_consumers: u32,
        consumers: *const hsa_agent_t,
        signal_group: *mut hsa_signal_group_t,
    ) -> hsa_status_t;
    pub fn hsa_signal_group_destroy(signal_group: hsa_signal_group_t) -> hsa_status_t;
    pub fn hsa_signal_group_wait_any_scacquire(
        signal_group: hsa_signal_group_t,
        conditions: *const hsa_signal_condition_t,
        compare_values: *const hsa_signal_value_t,
        wait_state_hint: hsa_wait_state_t,
        signal: *mut hsa_signal_t,
        value: *mut hsa_signal_value_t,
    ) -> hsa_status_t;
    pub fn hsa_signal_group_wait_any_relaxed(
        signal_group: hsa_signal_group_t,
        conditions: *const hsa_signal_condition_t,
        compare_values: *const hsa_signal_value_t,
        wait_state_hint: hsa_wait_state_t,
        signal: *mut hsa_signal_t,
        value: *mut hsa_signal_value_t,
    ) -> hsa_status_t;
    pub fn hsa_queue_create(
        agent: hsa_agent_t,
        size: u32,
        type_: hsa_queue_type32_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                status: hsa_status_t,
                source: *mut hsa_queue_t,
                data: *mut ::core::ffi::c_void,
            ),
        >,
        data: *mut ::core::ffi::c_void,
        private_segment_size: u32,
        group_segment_size: u32,
        queue: *mut *mut hsa_queue_t,
    ) -> hsa_status_t;
    pub fn hsa_soft_queue_create(
        region: hsa_region_t,
        size: u32,
        type_: hsa_queue_type32_t,
        features: u32,
        doorbell_signal: hsa_signal_t,
        queue: *mut *mut hsa_queue_t,
    ) -> hsa_status_t;
    pub fn hsa_queue_destroy(queue: *mut hsa_queue_t) -> hsa_status_t;
    pub fn hsa_queue_inactivate(queue: *mut hsa_queue_t) -> hsa_status_t;
    pub fn hsa_queue_load_read_index_acquire(queue: *const hsa_queue_t) -> u64;
    pub fn hsa_queue_load_read_index_scacquire(queue: *const hsa_queue_t) -> u64;
    pub fn hsa_queue_load_read_index_relaxed(queue: *const hsa_queue_t) -> u64;
    pub fn hsa_queue_load_write_index_acquire(queue: *const hsa_queue_t) -> u64;
    pub fn hsa_queue_load_write_index_scacquire(queue: *const hsa_queue_t) -> u64;
    pub fn hsa_queue_load_write_index_relaxed(queue: *const hsa_queue_t) -> u64;
    pub fn hsa_queue_store_write_index_relaxed(queue: *const hsa_queue_t, value: u64);
    pub fn hsa_queue_store_write_index_release(queue: *const hsa_queue_t, value: u64);
    pub fn hsa_queue_store_write_index_screlease(queue: *const hsa_queue_t, value: u64);
    pub fn hsa_queue_cas_write_index_acq_rel(
        queue: *const hsa_queue_t,
        expected: u64,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_cas_write_index_scacq_screl(
        queue: *const hsa_queue_t,
        expected: u64,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_cas_write_index_acquire(
        queue: *const hsa_queue_t,
        expected: u64,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_cas_write_index_scacquire(
        queue: *const hsa_queue_t,
        expected: u64,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_cas_write_index_relaxed(
        queue: *const hsa_queue_t,
        expected: u64,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_cas_write_index_release(
        queue: *const hsa_queue_t,
        expected: u64,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_cas_write_index_screlease(
        queue: *const hsa_queue_t,
        expected: u64,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_add_write_index_acq_rel(
        queue: *const hsa_queue_t,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_add_write_index_scacq_screl(
        queue: *const hsa_queue_t,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_add_write_index_acquire(
        queue: *const hsa_queue_t,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_add_write_index_scacquire(
        queue: *const hsa_queue_t,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_add_write_index_relaxed(
        queue: *const hsa_queue_t,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_add_write_index_release(
        queue: *const hsa_queue_t,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_add_write_index_screlease(
        queue: *const hsa_queue_t,
        value: u64,
    ) -> u64;
    pub fn hsa_queue_store_read_index_relaxed(queue: *const hsa_queue_t, value: u64);
    pub fn hsa_queue_store_read_index_release(queue: *const hsa_queue_t, value: u64);
    pub fn hsa_queue_store_read_index_screlease(queue: *const hsa_queue_t, value: u64);
    pub fn hsa_region_get_info(
        region: hsa_region_t,
        attribute: hsa_region_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_agent_iterate_regions(
        agent: hsa_agent_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                region: hsa_region_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_memory_allocate(
        region: hsa_region_t,
        size: usize,
        ptr: *mut *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_memory_free(ptr: *mut ::core::ffi::c_void) -> hsa_status_t;
    pub fn hsa_memory_copy(
        dst: *mut ::core::ffi::c_void,
        src: *const ::core::ffi::c_void,
        size: usize,
    ) -> hsa_status_t;
    pub fn hsa_memory_assign_agent(
        ptr: *mut ::core::ffi::c_void,
        agent: hsa_agent_t,
        access: hsa_access_permission_t,
    ) -> hsa_status_t;
    pub fn hsa_memory_register(
        ptr: *mut ::core::ffi::c_void,
        size: usize,
    ) -> hsa_status_t;
    pub fn hsa_memory_deregister(
        ptr: *mut ::core::ffi::c_void,
        size: usize,
    ) -> hsa_status_t;
    pub fn hsa_isa_from_name(
        name: *const ::core::ffi::c_char,
        isa: *mut hsa_isa_t,
    ) -> hsa_status_t;
    pub fn hsa_agent_iterate_isas(
        agent: hsa_agent_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                isa: hsa_isa_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_isa_get_info(
        isa: hsa_isa_t,
        attribute: hsa_isa_info_t,
        index: u32,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_isa_get_info_alt(
        isa: hsa_isa_t,
        attribute: hsa_isa_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_isa_get_exception_policies(
        isa: hsa_isa_t,
        profile: hsa_profile_t,
        mask: *mut u16,
    ) -> hsa_status_t;
    pub fn hsa_isa_get_round_method(
        isa: hsa_isa_t,
        fp_type: hsa_fp_type_t,
        flush_mode: hsa_flush_mode_t,
        round_method: *mut hsa_round_method_t,
    ) -> hsa_status_t;
    pub fn hsa_wavefront_get_info(
        wavefront: hsa_wavefront_t,
        attribute: hsa_wavefront_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_isa_iterate_wavefronts(
        isa: hsa_isa_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                wavefront: hsa_wavefront_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_isa_compatible(
        code_object_isa: hsa_isa_t,
        agent_isa: hsa_isa_t,
        result: *mut bool,
    ) -> hsa_status_t;
    pub fn hsa_code_object_reader_create_from_file(
        file: hsa_file_t,
        code_object_reader: *mut hsa_code_object_reader_t,
    ) -> hsa_status_t;
    pub fn hsa_code_object_reader_create_from_memory(
        code_object: *const ::core::ffi::c_void,
        size: usize,
        code_object_reader: *mut hsa_code_object_reader_t,
    ) -> hsa_status_t;
    pub fn hsa_code_object_reader_destroy(
        code_object_reader: hsa_code_object_reader_t,
    ) -> hsa_status_t;
    pub fn hsa_executable_create(
        profile: hsa_profile_t,
        executable_state: hsa_executable_state_t,
        options: *const ::core::ffi::c_char,
        executable: *mut hsa_executable_t,
    ) -> hsa_status_t;
    pub fn hsa_executable_create_alt(
        profile: hsa_profile_t,
        default_float_rounding_mode: hsa_default_float_rounding_mode_t,
        options: *const ::core::ffi::c_char,
        executable: *mut hsa_executable_t,
    ) -> hsa_status_t;
    pub fn hsa_executable_destroy(executable: hsa_executable_t) -> hsa_status_t;
    pub fn hsa_executable_load_program_code_object(
        executable: hsa_executable_t,
        code_object_reader: hsa_code_object_reader_t,
        options: *const ::core::ffi::c_char,
        loaded_code_object: *mut hsa_loaded_code_object_t,
    ) -> hsa_status_t;
    pub fn hsa_executable_load_agent_code_object(
        executable: hsa_executable_t,
        agent: hsa_agent_t,
        code_object_reader: hsa_code_object_reader_t,
        options: *const ::core::ffi::c_char,
        loaded_code_object: *mut hsa_loaded_code_object_t,
    ) -> hsa_status_t;
    pub fn hsa_executable_freeze(
        executable: hsa_executable_t,
        options: *const ::core::ffi::c_char,
    ) -> hsa_status_t;
    pub fn hsa_executable_get_info(
        executable: hsa_executable_t,
        attribute: hsa_executable_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_executable_global_variable_define(
        executable: hsa_executable_t,
        variable_name: *const ::core::ffi::c_char,
        address: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_executable_agent_global_variable_define(
        executable: hsa_executable_t,
        agent: hsa_agent_t,
        variable_name: *const ::core::ffi::c_char,
        address: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_executable_readonly_variable_define(
        executable: hsa_executable_t,
        agent: hsa_agent_t,
        variable_name: *const ::core::ffi::c_char,
        address: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_executable_validate(
        executable: hsa_executable_t,
        result: *mut u32,
    ) -> hsa_status_t;
    pub fn hsa_executable_validate_alt(
        executable: hsa_executable_t,
        options: *const ::core::ffi::c_char,
        result: *mut u32,
    ) -> hsa_status_t;
    pub fn hsa_executable_get_symbol(
        executable: hsa_executable_t,
        module_name: *const ::core::ffi::c_char,
        symbol_name: *const ::core::ffi::c_char,
        agent: hsa_agent_t,
        call_convention: i32,
        symbol: *mut hsa_executable_symbol_t,
    ) -> hsa_status_t;
    pub fn hsa_executable_get_symbol_by_name(
        executable: hsa_executable_t,
        symbol_name: *const ::core::ffi::c_char,
        agent: *const hsa_agent_t,
        symbol: *mut hsa_executable_symbol_t,
    ) -> hsa_status_t;
    pub fn hsa_executable_symbol_get_info(
        executable_symbol: hsa_executable_symbol_t,
        attribute: hsa_executable_symbol_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_executable_iterate_symbols(
        executable: hsa_executable_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                exec: hsa_executable_t,
                symbol: hsa_executable_symbol_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_executable_iterate_agent_symbols(
        executable: hsa_executable_t,
        agent: hsa_agent_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                exec: hsa_executable_t,
                agent: hsa_agent_t,
                symbol: hsa_executable_symbol_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_executable_iterate_program_symbols(
        executable: hsa_executable_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                exec: hsa_executable_t,
                symbol: hsa_executable_symbol_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_code_object_serialize(
        code_object: hsa_code_object_t,
        alloc_callback: ::core::option::Option<
            unsafe extern "C" fn(
                size: usize,
                data: hsa_callback_data_t,
                address: *mut *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        callback_data: hsa_callback_data_t,
        options: *const ::core::ffi::c_char,
        serialized_code_object: *mut *mut ::core::ffi::c_void,
        serialized_code_object_size: *mut usize,
    ) -> hsa_status_t;
    pub fn hsa_code_object_deserialize(
        serialized_code_object: *mut ::core::ffi::c_void,
        serialized_code_object_size: usize,
        options: *const ::core::ffi::c_char,
        code_object: *mut hsa_code_object_t,
    ) -> hsa_status_t;
    pub fn hsa_code_object_destroy(code_object: hsa_code_object_t) -> hsa_status_t;
    pub fn hsa_code_object_get_info(
        code_object: hsa_code_object_t,
        attribute: hsa_code_object_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_executable_load_code_object(
        executable: hsa_executable_t,
        agent: hsa_agent_t,
        code_object: hsa_code_object_t,
        options: *const ::core::ffi::c_char,
    ) -> hsa_status_t;
    pub fn hsa_code_object_get_symbol(
        code_object: hsa_code_object_t,
        symbol_name: *const ::core::ffi::c_char,
        symbol: *mut hsa_code_symbol_t,
    ) -> hsa_status_t;
    pub fn hsa_code_object_get_symbol_from_name(
        code_object: hsa_code_object_t,
        module_name: *const ::core::ffi::c_char,
        symbol_name: *const ::core::ffi::c_char,
        symbol: *mut hsa_code_symbol_t,
    ) -> hsa_status_t;
    pub fn hsa_code_symbol_get_info(
        code_symbol: hsa_code_symbol_t,
        attribute: hsa_code_symbol_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_code_object_iterate_symbols(
        code_object: hsa_code_object_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                code_object: hsa_code_object_t,
                symbol: hsa_code_symbol_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_get_capability(
        agent: hsa_agent_t,
        geometry: hsa_ext_image_geometry_t,
        image_format: *const hsa_ext_image_format_t,
        capability_mask: *mut u32,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_get_capability_with_layout(
        agent: hsa_agent_t,
        geometry: hsa_ext_image_geometry_t,
        image_format: *const hsa_ext_image_format_t,
        image_data_layout: hsa_ext_image_data_layout_t,
        capability_mask: *mut u32,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_data_get_info(
        agent: hsa_agent_t,
        image_descriptor: *const hsa_ext_image_descriptor_t,
        access_permission: hsa_access_permission_t,
        image_data_info: *mut hsa_ext_image_data_info_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_data_get_info_with_layout(
        agent: hsa_agent_t,
        image_descriptor: *const hsa_ext_image_descriptor_t,
        access_permission: hsa_access_permission_t,
        image_data_layout: hsa_ext_image_data_layout_t,
        image_data_row_pitch: usize,
        image_data_slice_pitch: usize,
        image_data_info: *mut hsa_ext_image_data_info_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_create(
        agent: hsa_agent_t,
        image_descriptor: *const hsa_ext_image_descriptor_t,
        image_data: *const ::core::ffi::c_void,
        access_permission: hsa_access_permission_t,
        image: *mut hsa_ext_image_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_create_with_layout(
        agent: hsa_agent_t,
        image_descriptor: *const hsa_ext_image_descriptor_t,
        image_data: *const ::core::ffi::c_void,
        access_permission: hsa_access_permission_t,
        image_data_layout: hsa_ext_image_data_layout_t,
        image_data_row_pitch: usize,
        image_data_slice_pitch: usize,
        image: *mut hsa_ext_image_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_destroy(
        agent: hsa_agent_t,
        image: hsa_ext_image_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_copy(
        agent: hsa_agent_t,
        src_image: hsa_ext_image_t,
        src_offset: *const hsa_dim3_t,
        dst_image: hsa_ext_image_t,
        dst_offset: *const hsa_dim3_t,
        range: *const hsa_dim3_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_import(
        agent: hsa_agent_t,
        src_memory: *const ::core::ffi::c_void,
        src_row_pitch: usize,
        src_slice_pitch: usize,
        dst_image: hsa_ext_image_t,
        image_region: *const hsa_ext_image_region_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_export(
        agent: hsa_agent_t,
        src_image: hsa_ext_image_t,
        dst_memory: *mut ::core::ffi::c_void,
        dst_row_pitch: usize,
        dst_slice_pitch: usize,
        image_region: *const hsa_ext_image_region_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_image_clear(
        agent: hsa_agent_t,
        image: hsa_ext_image_t,
        data: *const ::core::ffi::c_void,
        image_region: *const hsa_ext_image_region_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_sampler_create(
        agent: hsa_agent_t,
        sampler_descriptor: *const hsa_ext_sampler_descriptor_t,
        sampler: *mut hsa_ext_sampler_t,
    ) -> hsa_status_t;
    /// Makes a sampler with an addressing mode for each axis. Its descriptor grew after ROCm 7.2 with no change of version. `dynamic-loading` translates it; a linked program must run on the kind of release that it was built for. [`hsa_ext_sampler_create`] is the same in all.
    pub fn hsa_ext_sampler_create_v2(
        agent: hsa_agent_t,
        sampler_descriptor: *const hsa_ext_sampler_descriptor_v2_t,
        sampler: *mut hsa_ext_sampler_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_sampler_destroy(
        agent: hsa_agent_t,
        sampler: hsa_ext_sampler_t,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_pcs_iterate_configuration(
        agent: hsa_agent_t,
        configuration_callback: hsa_ven_amd_pcs_iterate_configuration_callback_t,
        callback_data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_pcs_create(
        agent: hsa_agent_t,
        method: hsa_ven_amd_pcs_method_kind_t,
        units: hsa_ven_amd_pcs_units_t,
        interval: usize,
        latency: usize,
        buffer_size: usize,
        data_ready_callback: hsa_ven_amd_pcs_data_ready_callback_t,
        client_callback_data: *mut ::core::ffi::c_void,
        pc_sampling: *mut hsa_ven_amd_pcs_t,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_pcs_create_from_id(
        pcs_id: u32,
        agent: hsa_agent_t,
        method: hsa_ven_amd_pcs_method_kind_t,
        units: hsa_ven_amd_pcs_units_t,
        interval: usize,
        latency: usize,
        buffer_size: usize,
        data_ready_callback: hsa_ven_amd_pcs_data_ready_callback_t,
        client_callback_data: *mut ::core::ffi::c_void,
        pc_sampling: *mut hsa_ven_amd_pcs_t,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_pcs_destroy(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t;
    pub fn hsa_ven_amd_pcs_start(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t;
    pub fn hsa_ven_amd_pcs_stop(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t;
    pub fn hsa_ven_amd_pcs_flush(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t;
    pub fn hsa_amd_coherency_get_type(
        agent: hsa_agent_t,
        type_: *mut hsa_amd_coherency_type_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_coherency_set_type(
        agent: hsa_agent_t,
        type_: hsa_amd_coherency_type_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_profiling_set_profiler_enabled(
        queue: *mut hsa_queue_t,
        enable: ::core::ffi::c_int,
    ) -> hsa_status_t;
    pub fn hsa_amd_profiling_async_copy_enable(enable: bool) -> hsa_status_t;
    pub fn hsa_amd_profiling_get_dispatch_time(
        agent: hsa_agent_t,
        signal: hsa_signal_t,
        time: *mut hsa_amd_profiling_dispatch_time_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_profiling_get_async_copy_time(
        signal: hsa_signal_t,
        time: *mut hsa_amd_profiling_async_copy_time_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_profiling_convert_tick_to_system_domain(
        agent: hsa_agent_t,
        agent_tick: u64,
        system_tick: *mut u64,
    ) -> hsa_status_t;
    pub fn hsa_amd_signal_create(
        initial_value: hsa_signal_value_t,
        num_consumers: u32,
        consumers: *const hsa_agent_t,
        attributes: u64,
        signal: *mut hsa_signal_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_signal_value_pointer(
        signal: hsa_signal_t,
        value_ptr: *mut *mut hsa_signal_value_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_signal_async_handler(
        signal: hsa_signal_t,
        cond: hsa_signal_condition_t,
        value: hsa_signal_value_t,
        handler: hsa_amd_signal_handler,
        arg: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_signal_wait_all(
        signal_count: u32,
        signals: *mut hsa_signal_t,
        conds: *mut hsa_signal_condition_t,
        values: *mut hsa_signal_value_t,
        timeout_hint: u64,
        wait_hint: hsa_wait_state_t,
        satisfying_values: *mut hsa_signal_value_t,
    ) -> u32;
    pub fn hsa_amd_signal_wait_any(
        signal_count: u32,
        signals: *mut hsa_signal_t,
        conds: *mut hsa_signal_condition_t,
        values: *mut hsa_signal_value_t,
        timeout_hint: u64,
        wait_hint: hsa_wait_state_t,
        satisfying_value: *mut hsa_signal_value_t,
    ) -> u32;
    pub fn hsa_amd_async_function(
        callback: ::core::option::Option<
            unsafe extern "C" fn(arg: *mut ::core::ffi::c_void),
        >,
        arg: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_image_create(
        agent: hsa_agent_t,
        image_descriptor: *const hsa_ext_image_descriptor_t,
        image_layout: *const hsa_amd_image_descriptor_t,
        image_data: *const ::core::ffi::c_void,
        access_permission: hsa_access_permission_t,
        image: *mut hsa_ext_image_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_image_get_info_max_dim(
        agent: hsa_agent_t,
        attribute: hsa_agent_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_queue_cu_set_mask(
        queue: *const hsa_queue_t,
        num_cu_mask_count: u32,
        cu_mask: *const u32,
    ) -> hsa_status_t;
    pub fn hsa_amd_queue_cu_get_mask(
        queue: *const hsa_queue_t,
        num_cu_mask_count: u32,
        cu_mask: *mut u32,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_pool_get_info(
        memory_pool: hsa_amd_memory_pool_t,
        attribute: hsa_amd_memory_pool_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_agent_iterate_memory_pools(
        agent: hsa_agent_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                memory_pool: hsa_amd_memory_pool_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_pool_allocate(
        memory_pool: hsa_amd_memory_pool_t,
        size: usize,
        flags: u32,
        ptr: *mut *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_pool_free(ptr: *mut ::core::ffi::c_void) -> hsa_status_t;
    pub fn hsa_amd_memory_async_copy(
        dst: *mut ::core::ffi::c_void,
        dst_agent: hsa_agent_t,
        src: *const ::core::ffi::c_void,
        src_agent: hsa_agent_t,
        size: usize,
        num_dep_signals: u32,
        dep_signals: *const hsa_signal_t,
        completion_signal: hsa_signal_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_async_copy_on_engine(
        dst: *mut ::core::ffi::c_void,
        dst_agent: hsa_agent_t,
        src: *const ::core::ffi::c_void,
        src_agent: hsa_agent_t,
        size: usize,
        num_dep_signals: u32,
        dep_signals: *const hsa_signal_t,
        completion_signal: hsa_signal_t,
        engine_id: hsa_amd_sdma_engine_id_t,
        force_copy_on_sdma: bool,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_copy_engine_status(
        dst_agent: hsa_agent_t,
        src_agent: hsa_agent_t,
        engine_ids_mask: *mut u32,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_get_preferred_copy_engine(
        dst_agent: hsa_agent_t,
        src_agent: hsa_agent_t,
        recommended_ids_mask: *mut u32,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_async_copy_rect(
        dst: *const hsa_pitched_ptr_t,
        dst_offset: *const hsa_dim3_t,
        src: *const hsa_pitched_ptr_t,
        src_offset: *const hsa_dim3_t,
        range: *const hsa_dim3_t,
        copy_agent: hsa_agent_t,
        dir: hsa_amd_copy_direction_t,
        num_dep_signals: u32,
        dep_signals: *const hsa_signal_t,
        completion_signal: hsa_signal_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_agent_memory_pool_get_info(
        agent: hsa_agent_t,
        memory_pool: hsa_amd_memory_pool_t,
        attribute: hsa_amd_agent_memory_pool_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_agents_allow_access(
        num_agents: u32,
        agents: *const hsa_agent_t,
        flags: *const u32,
        ptr: *const ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_pool_can_migrate(
        src_memory_pool: hsa_amd_memory_pool_t,
        dst_memory_pool: hsa_amd_memory_pool_t,
        result: *mut bool,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_migrate(
        ptr: *const ::core::ffi::c_void,
        memory_pool: hsa_amd_memory_pool_t,
        flags: u32,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_lock(
        host_ptr: *mut ::core::ffi::c_void,
        size: usize,
        agents: *mut hsa_agent_t,
        num_agent: ::core::ffi::c_int,
        agent_ptr: *mut *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_lock_to_pool(
        host_ptr: *mut ::core::ffi::c_void,
        size: usize,
        agents: *mut hsa_agent_t,
        num_agent: ::core::ffi::c_int,
        pool: hsa_amd_memory_pool_t,
        flags: u32,
        agent_ptr: *mut *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_memory_unlock(host_ptr: *mut ::core::ffi::c_void) -> hsa_status_t;
    pub fn hsa_amd_memory_fill(
        ptr: *mut ::core::ffi::c_void,
        value: u32,
        count: usize,
    ) -> hsa_status_t;
    pub fn hsa_amd_interop_map_buffer(
        num_agents: u32,
        agents: *mut hsa_agent_t,
        interop_handle: hsa_handle_t,
        flags: u32,
        size: *mut usize,
        ptr: *mut *mut ::core::ffi::c_void,
        metadata_size: *mut usize,
        metadata: *mut *const ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_interop_unmap_buffer(ptr: *mut ::core::ffi::c_void) -> hsa_status_t;
    pub fn hsa_amd_pointer_info(
        ptr: *const ::core::ffi::c_void,
        info: *mut hsa_amd_pointer_info_t,
        alloc: ::core::option::Option<
            unsafe extern "C" fn(arg1: usize) -> *mut ::core::ffi::c_void,
        >,
        num_agents_accessible: *mut u32,
        accessible: *mut *mut hsa_agent_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_pointer_info_set_userdata(
        ptr: *const ::core::ffi::c_void,
        userdata: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_ipc_memory_create(
        ptr: *mut ::core::ffi::c_void,
        len: usize,
        handle: *mut hsa_amd_ipc_memory_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_ipc_memory_attach(
        handle: *const hsa_amd_ipc_memory_t,
        len: usize,
        num_agents: u32,
        mapping_agents: *const hsa_agent_t,
        mapped_ptr: *mut *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_ipc_memory_detach(
        mapped_ptr: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_ipc_signal_create(
        signal: hsa_signal_t,
        handle: *mut hsa_amd_ipc_signal_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_ipc_signal_attach(
        handle: *const hsa_amd_ipc_signal_t,
        signal: *mut hsa_signal_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_register_system_event_handler(
        callback: hsa_amd_system_event_callback_t,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_queue_set_priority(
        queue: *mut hsa_queue_t,
        priority: hsa_amd_queue_priority_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_register_deallocation_callback(
        ptr: *mut ::core::ffi::c_void,
        callback: hsa_amd_deallocation_callback_t,
        user_data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_deregister_deallocation_callback(
        ptr: *mut ::core::ffi::c_void,
        callback: hsa_amd_deallocation_callback_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_svm_attributes_set(
        ptr: *mut ::core::ffi::c_void,
        size: usize,
        attribute_list: *mut hsa_amd_svm_attribute_pair_t,
        attribute_count: usize,
    ) -> hsa_status_t;
    pub fn hsa_amd_svm_attributes_get(
        ptr: *mut ::core::ffi::c_void,
        size: usize,
        attribute_list: *mut hsa_amd_svm_attribute_pair_t,
        attribute_count: usize,
    ) -> hsa_status_t;
    pub fn hsa_amd_svm_prefetch_async(
        ptr: *mut ::core::ffi::c_void,
        size: usize,
        agent: hsa_agent_t,
        num_dep_signals: u32,
        dep_signals: *const hsa_signal_t,
        completion_signal: hsa_signal_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_spm_acquire(preferred_agent: hsa_agent_t) -> hsa_status_t;
    pub fn hsa_amd_spm_release(preferred_agent: hsa_agent_t) -> hsa_status_t;
    pub fn hsa_amd_spm_set_dest_buffer(
        preferred_agent: hsa_agent_t,
        size_in_bytes: usize,
        timeout: *mut u32,
        size_copied: *mut u32,
        dest: *mut ::core::ffi::c_void,
        is_data_loss: *mut bool,
    ) -> hsa_status_t;
    pub fn hsa_amd_portable_export_dmabuf(
        ptr: *const ::core::ffi::c_void,
        size: usize,
        dmabuf: *mut ::core::ffi::c_int,
        offset: *mut u64,
    ) -> hsa_status_t;
    pub fn hsa_amd_portable_export_dmabuf_v2(
        ptr: *const ::core::ffi::c_void,
        size: usize,
        dmabuf: *mut ::core::ffi::c_int,
        offset: *mut u64,
        flags: u64,
    ) -> hsa_status_t;
    pub fn hsa_amd_portable_close_dmabuf(dmabuf: ::core::ffi::c_int) -> hsa_status_t;
    pub fn hsa_amd_vmem_address_reserve(
        va: *mut *mut ::core::ffi::c_void,
        size: usize,
        address: u64,
        flags: u64,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_address_reserve_align(
        va: *mut *mut ::core::ffi::c_void,
        size: usize,
        address: u64,
        alignment: u64,
        flags: u64,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_address_free(
        va: *mut ::core::ffi::c_void,
        size: usize,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_handle_create(
        pool: hsa_amd_memory_pool_t,
        size: usize,
        type_: hsa_amd_memory_type_t,
        flags: u64,
        memory_handle: *mut hsa_amd_vmem_alloc_handle_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_handle_release(
        memory_handle: hsa_amd_vmem_alloc_handle_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_map(
        va: *mut ::core::ffi::c_void,
        size: usize,
        in_offset: usize,
        memory_handle: hsa_amd_vmem_alloc_handle_t,
        flags: u64,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_unmap(va: *mut ::core::ffi::c_void, size: usize) -> hsa_status_t;
    pub fn hsa_amd_vmem_set_access(
        va: *mut ::core::ffi::c_void,
        size: usize,
        desc: *const hsa_amd_memory_access_desc_t,
        desc_cnt: usize,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_get_access(
        va: *mut ::core::ffi::c_void,
        perms: *mut hsa_access_permission_t,
        agent_handle: hsa_agent_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_export_shareable_handle(
        dmabuf_fd: *mut ::core::ffi::c_int,
        handle: hsa_amd_vmem_alloc_handle_t,
        flags: u64,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_import_shareable_handle(
        dmabuf_fd: ::core::ffi::c_int,
        handle: *mut hsa_amd_vmem_alloc_handle_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_retain_alloc_handle(
        memory_handle: *mut hsa_amd_vmem_alloc_handle_t,
        addr: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_vmem_get_alloc_properties_from_handle(
        memory_handle: hsa_amd_vmem_alloc_handle_t,
        pool: *mut hsa_amd_memory_pool_t,
        type_: *mut hsa_amd_memory_type_t,
    ) -> hsa_status_t;
    pub fn hsa_amd_agent_set_async_scratch_limit(
        agent: hsa_agent_t,
        threshold: usize,
    ) -> hsa_status_t;
    pub fn hsa_amd_queue_get_info(
        queue: *mut hsa_queue_t,
        attribute: hsa_queue_info_attribute_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_amd_ais_file_write(
        handle: hsa_amd_ais_file_handle_t,
        devicePtr: *mut ::core::ffi::c_void,
        size: u64,
        file_offset: i64,
        size_copied: *mut u64,
        status: *mut i32,
    ) -> hsa_status_t;
    pub fn hsa_amd_ais_file_read(
        handle: hsa_amd_ais_file_handle_t,
        devicePtr: *mut ::core::ffi::c_void,
        size: u64,
        file_offset: i64,
        size_copied: *mut u64,
        status: *mut i32,
    ) -> hsa_status_t;
    pub fn hsa_amd_enable_logging(
        flags: *mut u8,
        file: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_ext_program_create(
        machine_model: hsa_machine_model_t,
        profile: hsa_profile_t,
        default_float_rounding_mode: hsa_default_float_rounding_mode_t,
        options: *const ::core::ffi::c_char,
        program: *mut hsa_ext_program_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_program_destroy(program: hsa_ext_program_t) -> hsa_status_t;
    pub fn hsa_ext_program_add_module(
        program: hsa_ext_program_t,
        module: hsa_ext_module_t,
    ) -> hsa_status_t;
    pub fn hsa_ext_program_iterate_modules(
        program: hsa_ext_program_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                program: hsa_ext_program_t,
                module: hsa_ext_module_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_ext_program_get_info(
        program: hsa_ext_program_t,
        attribute: hsa_ext_program_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_ext_program_finalize(
        program: hsa_ext_program_t,
        isa: hsa_isa_t,
        call_convention: i32,
        control_directives: hsa_ext_control_directives_t,
        options: *const ::core::ffi::c_char,
        code_object_type: hsa_code_object_type_t,
        code_object: *mut hsa_code_object_t,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_loader_query_host_address(
        device_address: *const ::core::ffi::c_void,
        host_address: *mut *const ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_loader_query_segment_descriptors(
        segment_descriptors: *mut hsa_ven_amd_loader_segment_descriptor_t,
        num_segment_descriptors: *mut usize,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_loader_query_executable(
        device_address: *const ::core::ffi::c_void,
        executable: *mut hsa_executable_t,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_loader_executable_iterate_loaded_code_objects(
        executable: hsa_executable_t,
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                executable: hsa_executable_t,
                loaded_code_object: hsa_loaded_code_object_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_loader_loaded_code_object_get_info(
        loaded_code_object: hsa_loaded_code_object_t,
        attribute: hsa_ven_amd_loader_loaded_code_object_info_t,
        value: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_loader_code_object_reader_create_from_file_with_offset_size(
        file: hsa_file_t,
        offset: usize,
        size: usize,
        code_object_reader: *mut hsa_code_object_reader_t,
    ) -> hsa_status_t;
    pub fn hsa_ven_amd_loader_iterate_executables(
        callback: ::core::option::Option<
            unsafe extern "C" fn(
                executable: hsa_executable_t,
                data: *mut ::core::ffi::c_void,
            ) -> hsa_status_t,
        >,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t;
}

zeroed_defaults! {
    hsa_queue_s()
    hsa_kernel_dispatch_packet_s_header()
    hsa_kernel_dispatch_packet_s()
    hsa_agent_dispatch_packet_s()
    hsa_ext_image_descriptor_s()
    hsa_ven_amd_pcs_configuration_t()
    hsa_amd_aie_ert_start_kernel_data_s()
    hsa_amd_hdp_flush_s()
    hsa_pitched_ptr_s()
    hsa_amd_memory_pool_link_info_s()
    hsa_amd_pointer_info_s()
    hsa_amd_gpu_hw_exception_info_s()
    hsa_amd_event_s_memory_fault()
    hsa_amd_event_s()
    hsa_amd_memory_access_desc_s()
    hsa_amd_ais_file_handle_s_handle()
    hsa_amd_ais_file_handle_s()
    hsa_ext_control_directives_s()
    hsa_amd_tool_event_none_t()
    hsa_amd_event_scratch_alloc_start_t()
    hsa_amd_event_scratch_alloc_end_t()
    hsa_amd_event_scratch_free_start_t()
    hsa_amd_event_scratch_free_end_t()
    hsa_amd_event_scratch_async_reclaim_start_t()
    hsa_amd_event_scratch_async_reclaim_end_t()
    hsa_amd_tool_event_t()
    HsaApiTable()
    hsa_ven_amd_loader_segment_descriptor_s()
}

layouts! {
    hsa_dim3_s(size 12, align 4) {
        x: 0,
        y: 4,
        z: 8,
    }
    hsa_agent_s(size 8, align 8) {
        handle: 0,
    }
    hsa_cache_s(size 8, align 8) {
        handle: 0,
    }
    hsa_signal_s(size 8, align 8) {
        handle: 0,
    }
    hsa_signal_group_s(size 8, align 8) {
        handle: 0,
    }
    hsa_region_s(size 8, align 8) {
        handle: 0,
    }
    hsa_queue_s(size 40, align 8) {
        type_: 0,
        features: 4,
        base_address: 8,
        doorbell_signal: 16,
        size: 24,
        reserved1: 28,
        id: 32,
    }
    hsa_kernel_dispatch_packet_s_header_header(size 4, align 2) {
        header: 0,
        setup: 2,
    }
    hsa_kernel_dispatch_packet_s_header(size 4, align 4) {
        full_header: 0,
    }
    hsa_kernel_dispatch_packet_s(size 64, align 8) {
        workgroup_size_x: 4,
        workgroup_size_y: 6,
        workgroup_size_z: 8,
        reserved0: 10,
        grid_size_x: 12,
        grid_size_y: 16,
        grid_size_z: 20,
        private_segment_size: 24,
        group_segment_size: 28,
        kernel_object: 32,
        kernarg_address: 40,
        reserved2: 48,
        completion_signal: 56,
    }
    hsa_agent_dispatch_packet_s(size 64, align 8) {
        header: 0,
        type_: 2,
        reserved0: 4,
        return_address: 8,
        arg: 16,
        reserved2: 48,
        completion_signal: 56,
    }
    hsa_barrier_and_packet_s(size 64, align 8) {
        header: 0,
        reserved0: 2,
        reserved1: 4,
        dep_signal: 8,
        reserved2: 48,
        completion_signal: 56,
    }
    hsa_barrier_or_packet_s(size 64, align 8) {
        header: 0,
        reserved0: 2,
        reserved1: 4,
        dep_signal: 8,
        reserved2: 48,
        completion_signal: 56,
    }
    hsa_isa_s(size 8, align 8) {
        handle: 0,
    }
    hsa_wavefront_s(size 8, align 8) {
        handle: 0,
    }
    hsa_code_object_reader_s(size 8, align 8) {
        handle: 0,
    }
    hsa_executable_s(size 8, align 8) {
        handle: 0,
    }
    hsa_loaded_code_object_s(size 8, align 8) {
        handle: 0,
    }
    hsa_executable_symbol_s(size 8, align 8) {
        handle: 0,
    }
    hsa_code_object_s(size 8, align 8) {
        handle: 0,
    }
    hsa_callback_data_s(size 8, align 8) {
        handle: 0,
    }
    hsa_code_symbol_s(size 8, align 8) {
        handle: 0,
    }
    hsa_ext_image_s(size 8, align 8) {
        handle: 0,
    }
    hsa_ext_image_format_s(size 8, align 4) {
        channel_type: 0,
        channel_order: 4,
    }
    hsa_ext_image_descriptor_s(size 48, align 8) {
        geometry: 0,
        width: 8,
        height: 16,
        depth: 24,
        array_size: 32,
        format: 40,
    }
    hsa_ext_image_data_info_s(size 16, align 8) {
        size: 0,
        alignment: 8,
    }
    hsa_ext_image_region_s(size 24, align 4) {
        offset: 0,
        range: 12,
    }
    hsa_ext_sampler_s(size 8, align 8) {
        handle: 0,
    }
    hsa_ext_sampler_descriptor_s(size 12, align 4) {
        coordinate_mode: 0,
        filter_mode: 4,
        address_mode: 8,
    }
    hsa_ext_sampler_descriptor_v2_s(size 20, align 4) {
        coordinate_mode: 0,
        filter_mode: 4,
        address_modes: 8,
    }
    hsa_ext_images_1_00_pfn_s(size 80, align 8) {
        hsa_ext_image_get_capability: 0,
        hsa_ext_image_data_get_info: 8,
        hsa_ext_image_create: 16,
        hsa_ext_image_destroy: 24,
        hsa_ext_image_copy: 32,
        hsa_ext_image_import: 40,
        hsa_ext_image_export: 48,
        hsa_ext_image_clear: 56,
        hsa_ext_sampler_create: 64,
        hsa_ext_sampler_destroy: 72,
    }
    hsa_ext_images_1_pfn_s(size 112, align 8) {
        hsa_ext_image_get_capability: 0,
        hsa_ext_image_data_get_info: 8,
        hsa_ext_image_create: 16,
        hsa_ext_image_destroy: 24,
        hsa_ext_image_copy: 32,
        hsa_ext_image_import: 40,
        hsa_ext_image_export: 48,
        hsa_ext_image_clear: 56,
        hsa_ext_sampler_create: 64,
        hsa_ext_sampler_destroy: 72,
        hsa_ext_image_get_capability_with_layout: 80,
        hsa_ext_image_data_get_info_with_layout: 88,
        hsa_ext_image_create_with_layout: 96,
        hsa_ext_sampler_create_v2: 104,
    }
    perf_sample_hosttrap_v1_t(size 64, align 8) {
        pc: 0,
        exec_mask: 8,
        workgroup_id_x: 16,
        workgroup_id_y: 20,
        workgroup_id_z: 24,
        hw_id: 32,
        reserved0: 36,
        reserved1: 40,
        timestamp: 48,
        correlation_id: 56,
    }
    perf_sample_snapshot_v1_t(size 64, align 8) {
        pc: 0,
        exec_mask: 8,
        workgroup_id_x: 16,
        workgroup_id_y: 20,
        workgroup_id_z: 24,
        hw_id: 32,
        perf_snapshot_data: 36,
        perf_snapshot_data1: 40,
        perf_snapshot_data2: 44,
        timestamp: 48,
        correlation_id: 56,
    }
    hsa_ven_amd_pcs_t(size 8, align 8) {
        handle: 0,
    }
    hsa_ven_amd_pcs_configuration_t(size 32, align 8) {
        method: 0,
        units: 4,
        min_interval: 8,
        max_interval: 16,
        flags: 24,
    }
    hsa_ven_amd_pc_sampling_1_00_pfn_t(size 56, align 8) {
        hsa_ven_amd_pcs_iterate_configuration: 0,
        hsa_ven_amd_pcs_create: 8,
        hsa_ven_amd_pcs_create_from_id: 16,
        hsa_ven_amd_pcs_destroy: 24,
        hsa_ven_amd_pcs_start: 32,
        hsa_ven_amd_pcs_stop: 40,
        hsa_ven_amd_pcs_flush: 48,
    }
    hsa_amd_packet_header_s(size 4, align 2) {
        header: 0,
        AmdFormat: 2,
        reserved: 3,
    }
    hsa_amd_barrier_value_packet_s(size 64, align 8) {
        header: 0,
        reserved0: 4,
        signal: 8,
        value: 16,
        mask: 24,
        cond: 32,
        reserved1: 36,
        reserved2: 40,
        reserved3: 48,
        completion_signal: 56,
    }
    hsa_amd_aie_ert_start_kernel_data_s(size 8, align 8) {
        pdi_addr: 0,
        data: 8,
    }
    hsa_amd_aie_ert_packet_s_state(size 4, align 4) {
    }
    hsa_amd_aie_ert_packet_s(size 64, align 8) {
        header: 0,
        reserved0: 8,
        reserved1: 16,
        reserved2: 24,
        reserved3: 32,
        reserved4: 40,
        reserved5: 48,
        payload_data: 56,
    }
    hsa_amd_clock_counters_s(size 32, align 8) {
        gpu_clock_counter: 0,
        cpu_clock_counter: 8,
        system_clock_counter: 16,
        system_clock_frequency: 24,
    }
    hsa_amd_hdp_flush_s(size 16, align 8) {
        HDP_MEM_FLUSH_CNTL: 0,
        HDP_REG_FLUSH_CNTL: 8,
    }
    hsa_amd_profiling_dispatch_time_s(size 16, align 8) {
        start: 0,
        end: 8,
    }
    hsa_amd_profiling_async_copy_time_s(size 16, align 8) {
        start: 0,
        end: 8,
    }
    hsa_amd_image_descriptor_s(size 12, align 4) {
        version: 0,
        deviceID: 4,
        data: 8,
    }
    hsa_amd_memory_pool_s(size 8, align 8) {
        handle: 0,
    }
    hsa_pitched_ptr_s(size 24, align 8) {
        base: 0,
        pitch: 8,
        slice: 16,
    }
    hsa_amd_memory_pool_link_info_s(size 28, align 4) {
        min_latency: 0,
        max_latency: 4,
        min_bandwidth: 8,
        max_bandwidth: 12,
        atomic_support_32bit: 16,
        atomic_support_64bit: 17,
        coherent_support: 18,
        link_type: 20,
        numa_distance: 24,
    }
    hsa_amd_pointer_info_s(size 56, align 8) {
        size: 0,
        type_: 4,
        agentBaseAddress: 8,
        hostBaseAddress: 16,
        sizeInBytes: 24,
        userData: 32,
        agentOwner: 40,
        global_flags: 48,
        registered: 52,
    }
    hsa_amd_ipc_memory_s(size 32, align 4) {
        handle: 0,
    }
    hsa_amd_gpu_memory_fault_info_s(size 24, align 8) {
        agent: 0,
        virtual_address: 8,
        fault_reason_mask: 16,
    }
    hsa_amd_gpu_memory_error_info_s(size 24, align 8) {
        agent: 0,
        virtual_address: 8,
        error_reason_mask: 16,
    }
    hsa_amd_gpu_hw_exception_info_s(size 16, align 8) {
        agent: 0,
        reset_type: 8,
        reset_cause: 12,
    }
    hsa_amd_event_s_memory_fault(size 24, align 8) {
        memory_fault: 0,
        hw_exception: 0,
        memory_error: 0,
    }
    hsa_amd_event_s(size 32, align 8) {
        event_type: 0,
    }
    hsa_amd_svm_attribute_pair_s(size 16, align 8) {
        attribute: 0,
        value: 8,
    }
    hsa_amd_vmem_alloc_handle_s(size 8, align 8) {
        handle: 0,
    }
    hsa_amd_memory_access_desc_s(size 16, align 8) {
        permissions: 0,
        agent_handle: 8,
    }
    hsa_amd_ais_file_handle_s_handle(size 8, align 8) {
        handle: 0,
        fd: 0,
        pad: 0,
    }
    hsa_amd_ais_file_handle_s(size 8, align 8) {
    }
    hsa_ext_program_s(size 8, align 8) {
        handle: 0,
    }
    hsa_ext_control_directives_s(size 144, align 8) {
        control_directives_mask: 0,
        break_exceptions_mask: 8,
        detect_exceptions_mask: 10,
        max_dynamic_group_size: 12,
        max_flat_grid_size: 16,
        max_flat_workgroup_size: 24,
        reserved1: 28,
        required_grid_size: 32,
        required_workgroup_size: 56,
        required_dim: 68,
        reserved2: 69,
    }
    hsa_ext_finalizer_1_00_pfn_s(size 48, align 8) {
        hsa_ext_program_create: 0,
        hsa_ext_program_destroy: 8,
        hsa_ext_program_add_module: 16,
        hsa_ext_program_iterate_modules: 24,
        hsa_ext_program_get_info: 32,
        hsa_ext_program_finalize: 40,
    }
    hsa_amd_tool_event_none_t(size 4, align 4) {
        kind: 0,
    }
    hsa_amd_event_scratch_alloc_start_t(size 32, align 8) {
        kind: 0,
        queue: 8,
        flags: 16,
        dispatch_id: 24,
    }
    hsa_amd_event_scratch_alloc_end_t(size 48, align 8) {
        kind: 0,
        queue: 8,
        flags: 16,
        dispatch_id: 24,
        size: 32,
        num_slots: 40,
    }
    hsa_amd_event_scratch_free_start_t(size 24, align 8) {
        kind: 0,
        queue: 8,
        flags: 16,
    }
    hsa_amd_event_scratch_free_end_t(size 24, align 8) {
        kind: 0,
        queue: 8,
        flags: 16,
    }
    hsa_amd_event_scratch_async_reclaim_start_t(size 24, align 8) {
        kind: 0,
        queue: 8,
        flags: 16,
    }
    hsa_amd_event_scratch_async_reclaim_end_t(size 24, align 8) {
        kind: 0,
        queue: 8,
        flags: 16,
    }
    hsa_amd_tool_event_t(size 8, align 8) {
        none: 0,
        scratch_alloc_start: 0,
        scratch_alloc_end: 0,
        scratch_free_start: 0,
        scratch_free_end: 0,
        scratch_async_reclaim_start: 0,
        scratch_async_reclaim_end: 0,
    }
    amd_aql_intercept_marker_s(size 64, align 8) {
        header: 0,
        format: 2,
        reserved: 3,
        callback: 8,
        user_data: 16,
    }
    ApiTableVersion(size 16, align 4) {
        major_id: 0,
        minor_id: 4,
        step_id: 8,
        reserved: 12,
    }
    ToolsApiTable(size 64, align 8) {
        version: 0,
        hsa_amd_tool_scratch_event_alloc_start_fn: 16,
        hsa_amd_tool_scratch_event_alloc_end_fn: 24,
        hsa_amd_tool_scratch_event_free_start_fn: 32,
        hsa_amd_tool_scratch_event_free_end_fn: 40,
        hsa_amd_tool_scratch_event_async_reclaim_start_fn: 48,
        hsa_amd_tool_scratch_event_async_reclaim_end_fn: 56,
    }
    FinalizerExtTable(size 64, align 8) {
        version: 0,
        hsa_ext_program_create_fn: 16,
        hsa_ext_program_destroy_fn: 24,
        hsa_ext_program_add_module_fn: 32,
        hsa_ext_program_iterate_modules_fn: 40,
        hsa_ext_program_get_info_fn: 48,
        hsa_ext_program_finalize_fn: 56,
    }
    ImageExtTable(size 128, align 8) {
        version: 0,
        hsa_ext_image_get_capability_fn: 16,
        hsa_ext_image_data_get_info_fn: 24,
        hsa_ext_image_create_fn: 32,
        hsa_ext_image_import_fn: 40,
        hsa_ext_image_export_fn: 48,
        hsa_ext_image_copy_fn: 56,
        hsa_ext_image_clear_fn: 64,
        hsa_ext_image_destroy_fn: 72,
        hsa_ext_sampler_create_fn: 80,
        hsa_ext_sampler_destroy_fn: 88,
        hsa_ext_image_get_capability_with_layout_fn: 96,
        hsa_ext_image_data_get_info_with_layout_fn: 104,
        hsa_ext_image_create_with_layout_fn: 112,
        hsa_ext_sampler_create_v2_fn: 120,
    }
    PcSamplingExtTable(size 72, align 8) {
        version: 0,
        hsa_ven_amd_pcs_iterate_configuration_fn: 16,
        hsa_ven_amd_pcs_create_fn: 24,
        hsa_ven_amd_pcs_create_from_id_fn: 32,
        hsa_ven_amd_pcs_destroy_fn: 40,
        hsa_ven_amd_pcs_start_fn: 48,
        hsa_ven_amd_pcs_stop_fn: 56,
        hsa_ven_amd_pcs_flush_fn: 64,
    }
    AmdExtTable(size 624, align 8) {
        version: 0,
        hsa_amd_coherency_get_type_fn: 16,
        hsa_amd_coherency_set_type_fn: 24,
        hsa_amd_profiling_set_profiler_enabled_fn: 32,
        hsa_amd_profiling_async_copy_enable_fn: 40,
        hsa_amd_profiling_get_dispatch_time_fn: 48,
        hsa_amd_profiling_get_async_copy_time_fn: 56,
        hsa_amd_profiling_convert_tick_to_system_domain_fn: 64,
        hsa_amd_signal_async_handler_fn: 72,
        hsa_amd_async_function_fn: 80,
        hsa_amd_signal_wait_any_fn: 88,
        hsa_amd_queue_cu_set_mask_fn: 96,
        hsa_amd_memory_pool_get_info_fn: 104,
        hsa_amd_agent_iterate_memory_pools_fn: 112,
        hsa_amd_memory_pool_allocate_fn: 120,
        hsa_amd_memory_pool_free_fn: 128,
        hsa_amd_memory_async_copy_fn: 136,
        hsa_amd_memory_async_copy_on_engine_fn: 144,
        hsa_amd_memory_copy_engine_status_fn: 152,
        hsa_amd_agent_memory_pool_get_info_fn: 160,
        hsa_amd_agents_allow_access_fn: 168,
        hsa_amd_memory_pool_can_migrate_fn: 176,
        hsa_amd_memory_migrate_fn: 184,
        hsa_amd_memory_lock_fn: 192,
        hsa_amd_memory_unlock_fn: 200,
        hsa_amd_memory_fill_fn: 208,
        hsa_amd_interop_map_buffer_fn: 216,
        hsa_amd_interop_unmap_buffer_fn: 224,
        hsa_amd_image_create_fn: 232,
        hsa_amd_pointer_info_fn: 240,
        hsa_amd_pointer_info_set_userdata_fn: 248,
        hsa_amd_ipc_memory_create_fn: 256,
        hsa_amd_ipc_memory_attach_fn: 264,
        hsa_amd_ipc_memory_detach_fn: 272,
        hsa_amd_signal_create_fn: 280,
        hsa_amd_ipc_signal_create_fn: 288,
        hsa_amd_ipc_signal_attach_fn: 296,
        hsa_amd_register_system_event_handler_fn: 304,
        hsa_amd_queue_intercept_create_fn: 312,
        hsa_amd_queue_intercept_register_fn: 320,
        hsa_amd_queue_set_priority_fn: 328,
        hsa_amd_memory_async_copy_rect_fn: 336,
        hsa_amd_runtime_queue_create_register_fn: 344,
        hsa_amd_memory_lock_to_pool_fn: 352,
        hsa_amd_register_deallocation_callback_fn: 360,
        hsa_amd_deregister_deallocation_callback_fn: 368,
        hsa_amd_signal_value_pointer_fn: 376,
        hsa_amd_svm_attributes_set_fn: 384,
        hsa_amd_svm_attributes_get_fn: 392,
        hsa_amd_svm_prefetch_async_fn: 400,
        hsa_amd_spm_acquire_fn: 408,
        hsa_amd_spm_release_fn: 416,
        hsa_amd_spm_set_dest_buffer_fn: 424,
        hsa_amd_queue_cu_get_mask_fn: 432,
        hsa_amd_portable_export_dmabuf_fn: 440,
        hsa_amd_portable_close_dmabuf_fn: 448,
        hsa_amd_vmem_address_reserve_fn: 456,
        hsa_amd_vmem_address_free_fn: 464,
        hsa_amd_vmem_handle_create_fn: 472,
        hsa_amd_vmem_handle_release_fn: 480,
        hsa_amd_vmem_map_fn: 488,
        hsa_amd_vmem_unmap_fn: 496,
        hsa_amd_vmem_set_access_fn: 504,
        hsa_amd_vmem_get_access_fn: 512,
        hsa_amd_vmem_export_shareable_handle_fn: 520,
        hsa_amd_vmem_import_shareable_handle_fn: 528,
        hsa_amd_vmem_retain_alloc_handle_fn: 536,
        hsa_amd_vmem_get_alloc_properties_from_handle_fn: 544,
        hsa_amd_agent_set_async_scratch_limit_fn: 552,
        hsa_amd_queue_get_info_fn: 560,
        hsa_amd_vmem_address_reserve_align_fn: 568,
        hsa_amd_enable_logging_fn: 576,
        hsa_amd_signal_wait_all_fn: 584,
        hsa_amd_memory_get_preferred_copy_engine_fn: 592,
        hsa_amd_portable_export_dmabuf_v2_fn: 600,
        hsa_amd_ais_file_write_fn: 608,
        hsa_amd_ais_file_read_fn: 616,
    }
    CoreApiTable(size 1016, align 8) {
        version: 0,
        hsa_init_fn: 16,
        hsa_shut_down_fn: 24,
        hsa_system_get_info_fn: 32,
        hsa_system_extension_supported_fn: 40,
        hsa_system_get_extension_table_fn: 48,
        hsa_iterate_agents_fn: 56,
        hsa_agent_get_info_fn: 64,
        hsa_queue_create_fn: 72,
        hsa_soft_queue_create_fn: 80,
        hsa_queue_destroy_fn: 88,
        hsa_queue_inactivate_fn: 96,
        hsa_queue_load_read_index_scacquire_fn: 104,
        hsa_queue_load_read_index_relaxed_fn: 112,
        hsa_queue_load_write_index_scacquire_fn: 120,
        hsa_queue_load_write_index_relaxed_fn: 128,
        hsa_queue_store_write_index_relaxed_fn: 136,
        hsa_queue_store_write_index_screlease_fn: 144,
        hsa_queue_cas_write_index_scacq_screl_fn: 152,
        hsa_queue_cas_write_index_scacquire_fn: 160,
        hsa_queue_cas_write_index_relaxed_fn: 168,
        hsa_queue_cas_write_index_screlease_fn: 176,
        hsa_queue_add_write_index_scacq_screl_fn: 184,
        hsa_queue_add_write_index_scacquire_fn: 192,
        hsa_queue_add_write_index_relaxed_fn: 200,
        hsa_queue_add_write_index_screlease_fn: 208,
        hsa_queue_store_read_index_relaxed_fn: 216,
        hsa_queue_store_read_index_screlease_fn: 224,
        hsa_agent_iterate_regions_fn: 232,
        hsa_region_get_info_fn: 240,
        hsa_agent_get_exception_policies_fn: 248,
        hsa_agent_extension_supported_fn: 256,
        hsa_memory_register_fn: 264,
        hsa_memory_deregister_fn: 272,
        hsa_memory_allocate_fn: 280,
        hsa_memory_free_fn: 288,
        hsa_memory_copy_fn: 296,
        hsa_memory_assign_agent_fn: 304,
        hsa_signal_create_fn: 312,
        hsa_signal_destroy_fn: 320,
        hsa_signal_load_relaxed_fn: 328,
        hsa_signal_load_scacquire_fn: 336,
        hsa_signal_store_relaxed_fn: 344,
        hsa_signal_store_screlease_fn: 352,
        hsa_signal_wait_relaxed_fn: 360,
        hsa_signal_wait_scacquire_fn: 368,
        hsa_signal_and_relaxed_fn: 376,
        hsa_signal_and_scacquire_fn: 384,
        hsa_signal_and_screlease_fn: 392,
        hsa_signal_and_scacq_screl_fn: 400,
        hsa_signal_or_relaxed_fn: 408,
        hsa_signal_or_scacquire_fn: 416,
        hsa_signal_or_screlease_fn: 424,
        hsa_signal_or_scacq_screl_fn: 432,
        hsa_signal_xor_relaxed_fn: 440,
        hsa_signal_xor_scacquire_fn: 448,
        hsa_signal_xor_screlease_fn: 456,
        hsa_signal_xor_scacq_screl_fn: 464,
        hsa_signal_exchange_relaxed_fn: 472,
        hsa_signal_exchange_scacquire_fn: 480,
        hsa_signal_exchange_screlease_fn: 488,
        hsa_signal_exchange_scacq_screl_fn: 496,
        hsa_signal_add_relaxed_fn: 504,
        hsa_signal_add_scacquire_fn: 512,
        hsa_signal_add_screlease_fn: 520,
        hsa_signal_add_scacq_screl_fn: 528,
        hsa_signal_subtract_relaxed_fn: 536,
        hsa_signal_subtract_scacquire_fn: 544,
        hsa_signal_subtract_screlease_fn: 552,
        hsa_signal_subtract_scacq_screl_fn: 560,
        hsa_signal_cas_relaxed_fn: 568,
        hsa_signal_cas_scacquire_fn: 576,
        hsa_signal_cas_screlease_fn: 584,
        hsa_signal_cas_scacq_screl_fn: 592,
        hsa_isa_from_name_fn: 600,
        hsa_isa_get_info_fn: 608,
        hsa_isa_compatible_fn: 616,
        hsa_code_object_serialize_fn: 624,
        hsa_code_object_deserialize_fn: 632,
        hsa_code_object_destroy_fn: 640,
        hsa_code_object_get_info_fn: 648,
        hsa_code_object_get_symbol_fn: 656,
        hsa_code_symbol_get_info_fn: 664,
        hsa_code_object_iterate_symbols_fn: 672,
        hsa_executable_create_fn: 680,
        hsa_executable_destroy_fn: 688,
        hsa_executable_load_code_object_fn: 696,
        hsa_executable_freeze_fn: 704,
        hsa_executable_get_info_fn: 712,
        hsa_executable_global_variable_define_fn: 720,
        hsa_executable_agent_global_variable_define_fn: 728,
        hsa_executable_readonly_variable_define_fn: 736,
        hsa_executable_validate_fn: 744,
        hsa_executable_get_symbol_fn: 752,
        hsa_executable_symbol_get_info_fn: 760,
        hsa_executable_iterate_symbols_fn: 768,
        hsa_status_string_fn: 776,
        hsa_extension_get_name_fn: 784,
        hsa_system_major_extension_supported_fn: 792,
        hsa_system_get_major_extension_table_fn: 800,
        hsa_agent_major_extension_supported_fn: 808,
        hsa_cache_get_info_fn: 816,
        hsa_agent_iterate_caches_fn: 824,
        hsa_signal_silent_store_relaxed_fn: 832,
        hsa_signal_silent_store_screlease_fn: 840,
        hsa_signal_group_create_fn: 848,
        hsa_signal_group_destroy_fn: 856,
        hsa_signal_group_wait_any_scacquire_fn: 864,
        hsa_signal_group_wait_any_relaxed_fn: 872,
        hsa_agent_iterate_isas_fn: 880,
        hsa_isa_get_info_alt_fn: 888,
        hsa_isa_get_exception_policies_fn: 896,
        hsa_isa_get_round_method_fn: 904,
        hsa_wavefront_get_info_fn: 912,
        hsa_isa_iterate_wavefronts_fn: 920,
        hsa_code_object_get_symbol_from_name_fn: 928,
        hsa_code_object_reader_create_from_file_fn: 936,
        hsa_code_object_reader_create_from_memory_fn: 944,
        hsa_code_object_reader_destroy_fn: 952,
        hsa_executable_create_alt_fn: 960,
        hsa_executable_load_program_code_object_fn: 968,
        hsa_executable_load_agent_code_object_fn: 976,
        hsa_executable_validate_alt_fn: 984,
        hsa_executable_get_symbol_by_name_fn: 992,
        hsa_executable_iterate_agent_symbols_fn: 1000,
        hsa_executable_iterate_program_symbols_fn: 1008,
    }
    HsaApiTable(size 64, align 8) {
        version: 0,
        core_: 16,
        amd_ext_: 24,
        finalizer_ext_: 32,
        image_ext_: 40,
        tools_: 48,
        pc_sampling_ext_: 56,
    }
    hsa_ven_amd_loader_segment_descriptor_s(size 64, align 8) {
        agent: 0,
        executable: 8,
        code_object_storage_type: 16,
        code_object_storage_base: 24,
        code_object_storage_size: 32,
        code_object_storage_offset: 40,
        segment_base: 48,
        segment_size: 56,
    }
    hsa_ven_amd_loader_1_00_pfn_s(size 24, align 8) {
        hsa_ven_amd_loader_query_host_address: 0,
        hsa_ven_amd_loader_query_segment_descriptors: 8,
        hsa_ven_amd_loader_query_executable: 16,
    }
    hsa_ven_amd_loader_1_01_pfn_s(size 40, align 8) {
        hsa_ven_amd_loader_query_host_address: 0,
        hsa_ven_amd_loader_query_segment_descriptors: 8,
        hsa_ven_amd_loader_query_executable: 16,
        hsa_ven_amd_loader_executable_iterate_loaded_code_objects: 24,
        hsa_ven_amd_loader_loaded_code_object_get_info: 32,
    }
    hsa_ven_amd_loader_1_02_pfn_s(size 48, align 8) {
        hsa_ven_amd_loader_query_host_address: 0,
        hsa_ven_amd_loader_query_segment_descriptors: 8,
        hsa_ven_amd_loader_query_executable: 16,
        hsa_ven_amd_loader_executable_iterate_loaded_code_objects: 24,
        hsa_ven_amd_loader_loaded_code_object_get_info: 32,
        hsa_ven_amd_loader_code_object_reader_create_from_file_with_offset_size: 40,
    }
    hsa_ven_amd_loader_1_03_pfn_s(size 56, align 8) {
        hsa_ven_amd_loader_query_host_address: 0,
        hsa_ven_amd_loader_query_segment_descriptors: 8,
        hsa_ven_amd_loader_query_executable: 16,
        hsa_ven_amd_loader_executable_iterate_loaded_code_objects: 24,
        hsa_ven_amd_loader_loaded_code_object_get_info: 32,
        hsa_ven_amd_loader_code_object_reader_create_from_file_with_offset_size: 40,
        hsa_ven_amd_loader_iterate_executables: 48,
    }
}

slots! {
    HsaApiTable(step 1, size == 64) {
        core_: 1,
        amd_ext_: 2,
        finalizer_ext_: 3,
        image_ext_: 4,
        tools_: 5,
        pc_sampling_ext_: 6,
    }
    CoreApiTable(step 0, size == 1016) {
        hsa_init_fn: 1,
        hsa_shut_down_fn: 2,
        hsa_system_get_info_fn: 3,
        hsa_system_extension_supported_fn: 4,
        hsa_system_get_extension_table_fn: 5,
        hsa_iterate_agents_fn: 6,
        hsa_agent_get_info_fn: 7,
        hsa_queue_create_fn: 8,
        hsa_soft_queue_create_fn: 9,
        hsa_queue_destroy_fn: 10,
        hsa_queue_inactivate_fn: 11,
        hsa_queue_load_read_index_scacquire_fn: 12,
        hsa_queue_load_read_index_relaxed_fn: 13,
        hsa_queue_load_write_index_scacquire_fn: 14,
        hsa_queue_load_write_index_relaxed_fn: 15,
        hsa_queue_store_write_index_relaxed_fn: 16,
        hsa_queue_store_write_index_screlease_fn: 17,
        hsa_queue_cas_write_index_scacq_screl_fn: 18,
        hsa_queue_cas_write_index_scacquire_fn: 19,
        hsa_queue_cas_write_index_relaxed_fn: 20,
        hsa_queue_cas_write_index_screlease_fn: 21,
        hsa_queue_add_write_index_scacq_screl_fn: 22,
        hsa_queue_add_write_index_scacquire_fn: 23,
        hsa_queue_add_write_index_relaxed_fn: 24,
        hsa_queue_add_write_index_screlease_fn: 25,
        hsa_queue_store_read_index_relaxed_fn: 26,
        hsa_queue_store_read_index_screlease_fn: 27,
        hsa_agent_iterate_regions_fn: 28,
        hsa_region_get_info_fn: 29,
        hsa_agent_get_exception_policies_fn: 30,
        hsa_agent_extension_supported_fn: 31,
        hsa_memory_register_fn: 32,
        hsa_memory_deregister_fn: 33,
        hsa_memory_allocate_fn: 34,
        hsa_memory_free_fn: 35,
        hsa_memory_copy_fn: 36,
        hsa_memory_assign_agent_fn: 37,
        hsa_signal_create_fn: 38,
        hsa_signal_destroy_fn: 39,
        hsa_signal_load_relaxed_fn: 40,
        hsa_signal_load_scacquire_fn: 41,
        hsa_signal_store_relaxed_fn: 42,
        hsa_signal_store_screlease_fn: 43,
        hsa_signal_wait_relaxed_fn: 44,
        hsa_signal_wait_scacquire_fn: 45,
        hsa_signal_and_relaxed_fn: 46,
        hsa_signal_and_scacquire_fn: 47,
        hsa_signal_and_screlease_fn: 48,
        hsa_signal_and_scacq_screl_fn: 49,
        hsa_signal_or_relaxed_fn: 50,
        hsa_signal_or_scacquire_fn: 51,
        hsa_signal_or_screlease_fn: 52,
        hsa_signal_or_scacq_screl_fn: 53,
        hsa_signal_xor_relaxed_fn: 54,
        hsa_signal_xor_scacquire_fn: 55,
        hsa_signal_xor_screlease_fn: 56,
        hsa_signal_xor_scacq_screl_fn: 57,
        hsa_signal_exchange_relaxed_fn: 58,
        hsa_signal_exchange_scacquire_fn: 59,
        hsa_signal_exchange_screlease_fn: 60,
        hsa_signal_exchange_scacq_screl_fn: 61,
        hsa_signal_add_relaxed_fn: 62,
        hsa_signal_add_scacquire_fn: 63,
        hsa_signal_add_screlease_fn: 64,
        hsa_signal_add_scacq_screl_fn: 65,
        hsa_signal_subtract_relaxed_fn: 66,
        hsa_signal_subtract_scacquire_fn: 67,
        hsa_signal_subtract_screlease_fn: 68,
        hsa_signal_subtract_scacq_screl_fn: 69,
        hsa_signal_cas_relaxed_fn: 70,
        hsa_signal_cas_scacquire_fn: 71,
        hsa_signal_cas_screlease_fn: 72,
        hsa_signal_cas_scacq_screl_fn: 73,
        hsa_isa_from_name_fn: 74,
        hsa_isa_get_info_fn: 75,
        hsa_isa_compatible_fn: 76,
        hsa_code_object_serialize_fn: 77,
        hsa_code_object_deserialize_fn: 78,
        hsa_code_object_destroy_fn: 79,
        hsa_code_object_get_info_fn: 80,
        hsa_code_object_get_symbol_fn: 81,
        hsa_code_symbol_get_info_fn: 82,
        hsa_code_object_iterate_symbols_fn: 83,
        hsa_executable_create_fn: 84,
        hsa_executable_destroy_fn: 85,
        hsa_executable_load_code_object_fn: 86,
        hsa_executable_freeze_fn: 87,
        hsa_executable_get_info_fn: 88,
        hsa_executable_global_variable_define_fn: 89,
        hsa_executable_agent_global_variable_define_fn: 90,
        hsa_executable_readonly_variable_define_fn: 91,
        hsa_executable_validate_fn: 92,
        hsa_executable_get_symbol_fn: 93,
        hsa_executable_symbol_get_info_fn: 94,
        hsa_executable_iterate_symbols_fn: 95,
        hsa_status_string_fn: 96,
        hsa_extension_get_name_fn: 97,
        hsa_system_major_extension_supported_fn: 98,
        hsa_system_get_major_extension_table_fn: 99,
        hsa_agent_major_extension_supported_fn: 100,
        hsa_cache_get_info_fn: 101,
        hsa_agent_iterate_caches_fn: 102,
        hsa_signal_silent_store_relaxed_fn: 103,
        hsa_signal_silent_store_screlease_fn: 104,
        hsa_signal_group_create_fn: 105,
        hsa_signal_group_destroy_fn: 106,
        hsa_signal_group_wait_any_scacquire_fn: 107,
        hsa_signal_group_wait_any_relaxed_fn: 108,
        hsa_agent_iterate_isas_fn: 109,
        hsa_isa_get_info_alt_fn: 110,
        hsa_isa_get_exception_policies_fn: 111,
        hsa_isa_get_round_method_fn: 112,
        hsa_wavefront_get_info_fn: 113,
        hsa_isa_iterate_wavefronts_fn: 114,
        hsa_code_object_get_symbol_from_name_fn: 115,
        hsa_code_object_reader_create_from_file_fn: 116,
        hsa_code_object_reader_create_from_memory_fn: 117,
        hsa_code_object_reader_destroy_fn: 118,
        hsa_executable_create_alt_fn: 119,
        hsa_executable_load_program_code_object_fn: 120,
        hsa_executable_load_agent_code_object_fn: 121,
        hsa_executable_validate_alt_fn: 122,
        hsa_executable_get_symbol_by_name_fn: 123,
        hsa_executable_iterate_agent_symbols_fn: 124,
        hsa_executable_iterate_program_symbols_fn: 125,
    }
    AmdExtTable(step 8, size == 624) {
        hsa_amd_coherency_get_type_fn: 1,
        hsa_amd_coherency_set_type_fn: 2,
        hsa_amd_profiling_set_profiler_enabled_fn: 3,
        hsa_amd_profiling_async_copy_enable_fn: 4,
        hsa_amd_profiling_get_dispatch_time_fn: 5,
        hsa_amd_profiling_get_async_copy_time_fn: 6,
        hsa_amd_profiling_convert_tick_to_system_domain_fn: 7,
        hsa_amd_signal_async_handler_fn: 8,
        hsa_amd_async_function_fn: 9,
        hsa_amd_signal_wait_any_fn: 10,
        hsa_amd_queue_cu_set_mask_fn: 11,
        hsa_amd_memory_pool_get_info_fn: 12,
        hsa_amd_agent_iterate_memory_pools_fn: 13,
        hsa_amd_memory_pool_allocate_fn: 14,
        hsa_amd_memory_pool_free_fn: 15,
        hsa_amd_memory_async_copy_fn: 16,
        hsa_amd_memory_async_copy_on_engine_fn: 17,
        hsa_amd_memory_copy_engine_status_fn: 18,
        hsa_amd_agent_memory_pool_get_info_fn: 19,
        hsa_amd_agents_allow_access_fn: 20,
        hsa_amd_memory_pool_can_migrate_fn: 21,
        hsa_amd_memory_migrate_fn: 22,
        hsa_amd_memory_lock_fn: 23,
        hsa_amd_memory_unlock_fn: 24,
        hsa_amd_memory_fill_fn: 25,
        hsa_amd_interop_map_buffer_fn: 26,
        hsa_amd_interop_unmap_buffer_fn: 27,
        hsa_amd_image_create_fn: 28,
        hsa_amd_pointer_info_fn: 29,
        hsa_amd_pointer_info_set_userdata_fn: 30,
        hsa_amd_ipc_memory_create_fn: 31,
        hsa_amd_ipc_memory_attach_fn: 32,
        hsa_amd_ipc_memory_detach_fn: 33,
        hsa_amd_signal_create_fn: 34,
        hsa_amd_ipc_signal_create_fn: 35,
        hsa_amd_ipc_signal_attach_fn: 36,
        hsa_amd_register_system_event_handler_fn: 37,
        hsa_amd_queue_intercept_create_fn: 38,
        hsa_amd_queue_intercept_register_fn: 39,
        hsa_amd_queue_set_priority_fn: 40,
        hsa_amd_memory_async_copy_rect_fn: 41,
        hsa_amd_runtime_queue_create_register_fn: 42,
        hsa_amd_memory_lock_to_pool_fn: 43,
        hsa_amd_register_deallocation_callback_fn: 44,
        hsa_amd_deregister_deallocation_callback_fn: 45,
        hsa_amd_signal_value_pointer_fn: 46,
        hsa_amd_svm_attributes_set_fn: 47,
        hsa_amd_svm_attributes_get_fn: 48,
        hsa_amd_svm_prefetch_async_fn: 49,
        hsa_amd_spm_acquire_fn: 50,
        hsa_amd_spm_release_fn: 51,
        hsa_amd_spm_set_dest_buffer_fn: 52,
        hsa_amd_queue_cu_get_mask_fn: 53,
        hsa_amd_portable_export_dmabuf_fn: 54,
        hsa_amd_portable_close_dmabuf_fn: 55,
        hsa_amd_vmem_address_reserve_fn: 56,
        hsa_amd_vmem_address_free_fn: 57,
        hsa_amd_vmem_handle_create_fn: 58,
        hsa_amd_vmem_handle_release_fn: 59,
        hsa_amd_vmem_map_fn: 60,
        hsa_amd_vmem_unmap_fn: 61,
        hsa_amd_vmem_set_access_fn: 62,
        hsa_amd_vmem_get_access_fn: 63,
        hsa_amd_vmem_export_shareable_handle_fn: 64,
        hsa_amd_vmem_import_shareable_handle_fn: 65,
        hsa_amd_vmem_retain_alloc_handle_fn: 66,
        hsa_amd_vmem_get_alloc_properties_from_handle_fn: 67,
        hsa_amd_agent_set_async_scratch_limit_fn: 68,
        hsa_amd_queue_get_info_fn: 69,
        hsa_amd_vmem_address_reserve_align_fn: 70,
        hsa_amd_enable_logging_fn: 71,
        hsa_amd_signal_wait_all_fn: 72,
        hsa_amd_memory_get_preferred_copy_engine_fn: 73,
        hsa_amd_portable_export_dmabuf_v2_fn: 74,
        hsa_amd_ais_file_write_fn: 75,
        hsa_amd_ais_file_read_fn: 76,
    }
    FinalizerExtTable(step 0, size == 64) {
        hsa_ext_program_create_fn: 1,
        hsa_ext_program_destroy_fn: 2,
        hsa_ext_program_add_module_fn: 3,
        hsa_ext_program_iterate_modules_fn: 4,
        hsa_ext_program_get_info_fn: 5,
        hsa_ext_program_finalize_fn: 6,
    }
    ImageExtTable(step 1, size == 128) {
        hsa_ext_image_get_capability_fn: 1,
        hsa_ext_image_data_get_info_fn: 2,
        hsa_ext_image_create_fn: 3,
        hsa_ext_image_import_fn: 4,
        hsa_ext_image_export_fn: 5,
        hsa_ext_image_copy_fn: 6,
        hsa_ext_image_clear_fn: 7,
        hsa_ext_image_destroy_fn: 8,
        hsa_ext_sampler_create_fn: 9,
        hsa_ext_sampler_destroy_fn: 10,
        hsa_ext_image_get_capability_with_layout_fn: 11,
        hsa_ext_image_data_get_info_with_layout_fn: 12,
        hsa_ext_image_create_with_layout_fn: 13,
        hsa_ext_sampler_create_v2_fn: 14,
    }
    ToolsApiTable(step 0, size == 64) {
        hsa_amd_tool_scratch_event_alloc_start_fn: 1,
        hsa_amd_tool_scratch_event_alloc_end_fn: 2,
        hsa_amd_tool_scratch_event_free_start_fn: 3,
        hsa_amd_tool_scratch_event_free_end_fn: 4,
        hsa_amd_tool_scratch_event_async_reclaim_start_fn: 5,
        hsa_amd_tool_scratch_event_async_reclaim_end_fn: 6,
    }
    PcSamplingExtTable(step 0, size == 72) {
        hsa_ven_amd_pcs_iterate_configuration_fn: 1,
        hsa_ven_amd_pcs_create_fn: 2,
        hsa_ven_amd_pcs_create_from_id_fn: 3,
        hsa_ven_amd_pcs_destroy_fn: 4,
        hsa_ven_amd_pcs_start_fn: 5,
        hsa_ven_amd_pcs_stop_fn: 6,
        hsa_ven_amd_pcs_flush_fn: 7,
    }
}

#[repr(C)]
#[derive(Copy, Clone, Debug, Default, Eq, Hash, Ord, PartialEq, PartialOrd)]
#[doc(hidden)]
pub struct __BindgenBitfieldUnit<Storage> {
    storage: Storage,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl<Storage> __BindgenBitfieldUnit<Storage> {
    #[inline]
    pub const fn new(storage: Storage) -> Self {
        Self { storage }
    }
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl<Storage> __BindgenBitfieldUnit<Storage>
where
    Storage: AsRef<[u8]> + AsMut<[u8]>,
{
    #[inline]
    fn extract_bit(byte: u8, index: usize) -> bool {
        let bit_index = if cfg!(target_endian = "big") {
            7 - (index % 8)
        } else {
            index % 8
        };
        let mask = 1 << bit_index;
        byte & mask == mask
    }
    #[inline]
    pub fn get_bit(&self, index: usize) -> bool {
        debug_assert!(index / 8 < self.storage.as_ref().len());
        let byte_index = index / 8;
        let byte = self.storage.as_ref()[byte_index];
        Self::extract_bit(byte, index)
    }
    #[inline]
    pub unsafe fn raw_get_bit(this: *const Self, index: usize) -> bool {
        debug_assert!(index / 8 < core::mem::size_of::< Storage > ());
        let byte_index = index / 8;
        let byte = unsafe {
            *(core::ptr::addr_of!((* this).storage) as *const u8)
                .offset(byte_index as isize)
        };
        Self::extract_bit(byte, index)
    }
    #[inline]
    fn change_bit(byte: u8, index: usize, val: bool) -> u8 {
        let bit_index = if cfg!(target_endian = "big") {
            7 - (index % 8)
        } else {
            index % 8
        };
        let mask = 1 << bit_index;
        if val { byte | mask } else { byte & !mask }
    }
    #[inline]
    pub fn set_bit(&mut self, index: usize, val: bool) {
        debug_assert!(index / 8 < self.storage.as_ref().len());
        let byte_index = index / 8;
        let byte = &mut self.storage.as_mut()[byte_index];
        *byte = Self::change_bit(*byte, index, val);
    }
    #[inline]
    pub unsafe fn raw_set_bit(this: *mut Self, index: usize, val: bool) {
        debug_assert!(index / 8 < core::mem::size_of::< Storage > ());
        let byte_index = index / 8;
        let byte = unsafe {
            (core::ptr::addr_of_mut!((* this).storage) as *mut u8)
                .offset(byte_index as isize)
        };
        unsafe { *byte = Self::change_bit(*byte, index, val) };
    }
    #[inline]
    pub fn get(&self, bit_offset: usize, bit_width: u8) -> u64 {
        debug_assert!(bit_width <= 64);
        debug_assert!(bit_offset / 8 < self.storage.as_ref().len());
        debug_assert!(
            (bit_offset + (bit_width as usize) + 7) / 8 <= self.storage.as_ref().len()
        );
        if bit_width == 0 {
            return 0;
        }
        let mut val = 0u64;
        let storage = self.storage.as_ref();
        let start_byte = bit_offset / 8;
        let bit_shift = bit_offset % 8;
        let bytes_needed = (bit_width as usize + bit_shift + 7) / 8;
        if cfg!(target_endian = "big") {
            for i in 0..bytes_needed {
                val |= (storage[start_byte + i].reverse_bits() as u64) << (i * 8);
            }
        } else {
            for i in 0..bytes_needed {
                val |= (storage[start_byte + i] as u64) << (i * 8);
            }
        }
        val >>= bit_shift;
        if bit_width < 64 {
            val &= (1u64 << bit_width) - 1;
        }
        if cfg!(target_endian = "big") {
            val = val.reverse_bits() >> (64 - bit_width as usize);
        }
        val
    }
    #[inline]
    pub unsafe fn raw_get(this: *const Self, bit_offset: usize, bit_width: u8) -> u64 {
        debug_assert!(bit_width <= 64);
        debug_assert!(bit_offset / 8 < core::mem::size_of::< Storage > ());
        debug_assert!(
            (bit_offset + (bit_width as usize) + 7) / 8 <= core::mem::size_of::< Storage
            > ()
        );
        if bit_width == 0 {
            return 0;
        }
        let mut val = 0u64;
        let start_byte = bit_offset / 8;
        let bit_shift = bit_offset % 8;
        let bytes_needed = (bit_width as usize + bit_shift + 7) / 8;
        let storage_ptr = unsafe { core::ptr::addr_of!((* this).storage) as *const u8 };
        if cfg!(target_endian = "big") {
            for i in 0..bytes_needed {
                let byte = unsafe { *storage_ptr.add(start_byte + i) };
                val |= (byte.reverse_bits() as u64) << (i * 8);
            }
        } else {
            for i in 0..bytes_needed {
                let byte = unsafe { *storage_ptr.add(start_byte + i) };
                val |= (byte as u64) << (i * 8);
            }
        }
        val >>= bit_shift;
        if bit_width < 64 {
            val &= (1u64 << bit_width) - 1;
        }
        if cfg!(target_endian = "big") {
            val = val.reverse_bits() >> (64 - bit_width as usize);
        }
        val
    }
    #[inline]
    pub fn set(&mut self, bit_offset: usize, bit_width: u8, val: u64) {
        debug_assert!(bit_width <= 64);
        debug_assert!(bit_offset / 8 < self.storage.as_ref().len());
        debug_assert!(
            (bit_offset + (bit_width as usize) + 7) / 8 <= self.storage.as_ref().len()
        );
        if bit_width == 0 {
            return;
        }
        let mut val = val;
        if bit_width < 64 {
            val &= (1u64 << bit_width) - 1;
        }
        if cfg!(target_endian = "big") {
            val = val.reverse_bits() >> (64 - bit_width as usize);
        }
        let storage = self.storage.as_mut();
        let start_byte = bit_offset / 8;
        let bit_shift = bit_offset % 8;
        let bytes_needed = (bit_width as usize + bit_shift + 7) / 8;
        val <<= bit_shift;
        let field_mask = if bit_width as usize + bit_shift >= 64 {
            !0u64 << bit_shift
        } else {
            ((1u64 << bit_width) - 1) << bit_shift
        };
        for i in 0..bytes_needed {
            let byte_val = (val >> (i * 8)) as u8;
            let byte_mask = (field_mask >> (i * 8)) as u8;
            if cfg!(target_endian = "big") {
                let byte = storage[start_byte + i].reverse_bits();
                let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                storage[start_byte + i] = new_byte.reverse_bits();
            } else {
                storage[start_byte + i] = (storage[start_byte + i] & !byte_mask)
                    | (byte_val & byte_mask);
            }
        }
    }
    #[inline]
    pub unsafe fn raw_set(this: *mut Self, bit_offset: usize, bit_width: u8, val: u64) {
        debug_assert!(bit_width <= 64);
        debug_assert!(bit_offset / 8 < core::mem::size_of::< Storage > ());
        debug_assert!(
            (bit_offset + (bit_width as usize) + 7) / 8 <= core::mem::size_of::< Storage
            > ()
        );
        if bit_width == 0 {
            return;
        }
        let mut val = val;
        if bit_width < 64 {
            val &= (1u64 << bit_width) - 1;
        }
        if cfg!(target_endian = "big") {
            val = val.reverse_bits() >> (64 - bit_width as usize);
        }
        let start_byte = bit_offset / 8;
        let bit_shift = bit_offset % 8;
        let bytes_needed = (bit_width as usize + bit_shift + 7) / 8;
        val <<= bit_shift;
        let field_mask = if bit_width as usize + bit_shift >= 64 {
            !0u64 << bit_shift
        } else {
            ((1u64 << bit_width) - 1) << bit_shift
        };
        let storage_ptr = unsafe {
            core::ptr::addr_of_mut!((* this).storage) as *mut u8
        };
        for i in 0..bytes_needed {
            let byte_val = (val >> (i * 8)) as u8;
            let byte_mask = (field_mask >> (i * 8)) as u8;
            let byte_ptr = unsafe { storage_ptr.add(start_byte + i) };
            if cfg!(target_endian = "big") {
                let byte = unsafe { (*byte_ptr).reverse_bits() };
                let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                unsafe { *byte_ptr = new_byte.reverse_bits() };
            } else {
                unsafe { *byte_ptr = (*byte_ptr & !byte_mask) | (byte_val & byte_mask) };
            }
        }
    }
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl<const N: usize> __BindgenBitfieldUnit<[u8; N]> {
    #[inline]
    pub const fn get_const<const BIT_OFFSET: usize, const BIT_WIDTH: u8>(&self) -> u64 {
        debug_assert!(BIT_WIDTH <= 64);
        debug_assert!(BIT_OFFSET / 8 < N);
        debug_assert!((BIT_OFFSET + (BIT_WIDTH as usize) + 7) / 8 <= N);
        if BIT_WIDTH == 0 {
            return 0;
        }
        let start_byte = BIT_OFFSET / 8;
        let bit_shift = BIT_OFFSET % 8;
        let bytes_needed = (BIT_WIDTH as usize + bit_shift + 7) / 8;
        if BIT_WIDTH as usize + bit_shift <= usize::BITS as usize {
            let mut val = 0usize;
            if cfg!(target_endian = "big") {
                let mut i = 0;
                while i < bytes_needed {
                    val
                        |= (self.storage[start_byte + i].reverse_bits() as usize)
                            << (i * 8);
                    i += 1;
                }
            } else {
                let mut i = 0;
                while i < bytes_needed {
                    val |= (self.storage[start_byte + i] as usize) << (i * 8);
                    i += 1;
                }
            }
            val >>= bit_shift;
            if (BIT_WIDTH as u32) < usize::BITS {
                val &= (1usize << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (usize::BITS as usize - BIT_WIDTH as usize);
            }
            val as u64
        } else {
            let mut val = 0u64;
            if cfg!(target_endian = "big") {
                let mut i = 0;
                while i < bytes_needed {
                    val
                        |= (self.storage[start_byte + i].reverse_bits() as u64)
                            << (i * 8);
                    i += 1;
                }
            } else {
                let mut i = 0;
                while i < bytes_needed {
                    val |= (self.storage[start_byte + i] as u64) << (i * 8);
                    i += 1;
                }
            }
            val >>= bit_shift;
            if BIT_WIDTH < 64 {
                val &= (1u64 << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (64 - BIT_WIDTH as usize);
            }
            val
        }
    }
    #[inline]
    pub fn set_const<const BIT_OFFSET: usize, const BIT_WIDTH: u8>(&mut self, val: u64) {
        debug_assert!(BIT_WIDTH <= 64);
        debug_assert!(BIT_OFFSET / 8 < N);
        debug_assert!((BIT_OFFSET + (BIT_WIDTH as usize) + 7) / 8 <= N);
        if BIT_WIDTH == 0 {
            return;
        }
        let start_byte = BIT_OFFSET / 8;
        let bit_shift = BIT_OFFSET % 8;
        let bytes_needed = (BIT_WIDTH as usize + bit_shift + 7) / 8;
        if BIT_WIDTH as usize + bit_shift <= usize::BITS as usize {
            let mut val = val as usize;
            if (BIT_WIDTH as u32) < usize::BITS {
                val &= (1usize << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (usize::BITS as usize - BIT_WIDTH as usize);
            }
            val <<= bit_shift;
            let field_mask = if BIT_WIDTH as usize + bit_shift >= usize::BITS as usize {
                !0usize << bit_shift
            } else {
                ((1usize << BIT_WIDTH) - 1) << bit_shift
            };
            let mut i = 0;
            while i < bytes_needed {
                let byte_val = (val >> (i * 8)) as u8;
                let byte_mask = (field_mask >> (i * 8)) as u8;
                if cfg!(target_endian = "big") {
                    let byte = self.storage[start_byte + i].reverse_bits();
                    let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                    self.storage[start_byte + i] = new_byte.reverse_bits();
                } else {
                    self.storage[start_byte + i] = (self.storage[start_byte + i]
                        & !byte_mask) | (byte_val & byte_mask);
                }
                i += 1;
            }
        } else {
            let mut val = val;
            if BIT_WIDTH < 64 {
                val &= (1u64 << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (64 - BIT_WIDTH as usize);
            }
            val <<= bit_shift;
            let field_mask = if BIT_WIDTH as usize + bit_shift >= 64 {
                !0u64 << bit_shift
            } else {
                ((1u64 << BIT_WIDTH) - 1) << bit_shift
            };
            let mut i = 0;
            while i < bytes_needed {
                let byte_val = (val >> (i * 8)) as u8;
                let byte_mask = (field_mask >> (i * 8)) as u8;
                if cfg!(target_endian = "big") {
                    let byte = self.storage[start_byte + i].reverse_bits();
                    let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                    self.storage[start_byte + i] = new_byte.reverse_bits();
                } else {
                    self.storage[start_byte + i] = (self.storage[start_byte + i]
                        & !byte_mask) | (byte_val & byte_mask);
                }
                i += 1;
            }
        }
    }
    #[inline]
    pub const unsafe fn raw_get_const<const BIT_OFFSET: usize, const BIT_WIDTH: u8>(
        this: *const Self,
    ) -> u64 {
        debug_assert!(BIT_WIDTH <= 64);
        debug_assert!(BIT_OFFSET / 8 < N);
        debug_assert!((BIT_OFFSET + (BIT_WIDTH as usize) + 7) / 8 <= N);
        if BIT_WIDTH == 0 {
            return 0;
        }
        let start_byte = BIT_OFFSET / 8;
        let bit_shift = BIT_OFFSET % 8;
        let bytes_needed = (BIT_WIDTH as usize + bit_shift + 7) / 8;
        let storage_ptr = unsafe { core::ptr::addr_of!((* this).storage) as *const u8 };
        if BIT_WIDTH as usize + bit_shift <= usize::BITS as usize {
            let mut val = 0usize;
            if cfg!(target_endian = "big") {
                let mut i = 0;
                while i < bytes_needed {
                    let byte = unsafe { *storage_ptr.add(start_byte + i) };
                    val |= (byte.reverse_bits() as usize) << (i * 8);
                    i += 1;
                }
            } else {
                let mut i = 0;
                while i < bytes_needed {
                    let byte = unsafe { *storage_ptr.add(start_byte + i) };
                    val |= (byte as usize) << (i * 8);
                    i += 1;
                }
            }
            val >>= bit_shift;
            if (BIT_WIDTH as u32) < usize::BITS {
                val &= (1usize << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (usize::BITS as usize - BIT_WIDTH as usize);
            }
            val as u64
        } else {
            let mut val = 0u64;
            if cfg!(target_endian = "big") {
                let mut i = 0;
                while i < bytes_needed {
                    let byte = unsafe { *storage_ptr.add(start_byte + i) };
                    val |= (byte.reverse_bits() as u64) << (i * 8);
                    i += 1;
                }
            } else {
                let mut i = 0;
                while i < bytes_needed {
                    let byte = unsafe { *storage_ptr.add(start_byte + i) };
                    val |= (byte as u64) << (i * 8);
                    i += 1;
                }
            }
            val >>= bit_shift;
            if BIT_WIDTH < 64 {
                val &= (1u64 << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (64 - BIT_WIDTH as usize);
            }
            val
        }
    }
    #[inline]
    pub unsafe fn raw_set_const<const BIT_OFFSET: usize, const BIT_WIDTH: u8>(
        this: *mut Self,
        val: u64,
    ) {
        debug_assert!(BIT_WIDTH <= 64);
        debug_assert!(BIT_OFFSET / 8 < N);
        debug_assert!((BIT_OFFSET + (BIT_WIDTH as usize) + 7) / 8 <= N);
        if BIT_WIDTH == 0 {
            return;
        }
        let start_byte = BIT_OFFSET / 8;
        let bit_shift = BIT_OFFSET % 8;
        let bytes_needed = (BIT_WIDTH as usize + bit_shift + 7) / 8;
        let storage_ptr = this.cast::<[u8; N]>().cast::<u8>();
        if BIT_WIDTH as usize + bit_shift <= usize::BITS as usize {
            let mut val = val as usize;
            if (BIT_WIDTH as u32) < usize::BITS {
                val &= (1usize << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (usize::BITS as usize - BIT_WIDTH as usize);
            }
            val <<= bit_shift;
            let field_mask = if BIT_WIDTH as usize + bit_shift >= usize::BITS as usize {
                !0usize << bit_shift
            } else {
                ((1usize << BIT_WIDTH) - 1) << bit_shift
            };
            let mut i = 0;
            while i < bytes_needed {
                let byte_val = (val >> (i * 8)) as u8;
                let byte_mask = (field_mask >> (i * 8)) as u8;
                let byte_ptr = unsafe { storage_ptr.add(start_byte + i) };
                if cfg!(target_endian = "big") {
                    let byte = unsafe { (*byte_ptr).reverse_bits() };
                    let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                    unsafe { *byte_ptr = new_byte.reverse_bits() };
                } else {
                    unsafe {
                        *byte_ptr = (*byte_ptr & !byte_mask) | (byte_val & byte_mask)
                    };
                }
                i += 1;
            }
        } else {
            let mut val = val;
            if BIT_WIDTH < 64 {
                val &= (1u64 << BIT_WIDTH) - 1;
            }
            if cfg!(target_endian = "big") {
                val = val.reverse_bits() >> (64 - BIT_WIDTH as usize);
            }
            val <<= bit_shift;
            let field_mask = if BIT_WIDTH as usize + bit_shift >= 64 {
                !0u64 << bit_shift
            } else {
                ((1u64 << BIT_WIDTH) - 1) << bit_shift
            };
            let mut i = 0;
            while i < bytes_needed {
                let byte_val = (val >> (i * 8)) as u8;
                let byte_mask = (field_mask >> (i * 8)) as u8;
                let byte_ptr = unsafe { storage_ptr.add(start_byte + i) };
                if cfg!(target_endian = "big") {
                    let byte = unsafe { (*byte_ptr).reverse_bits() };
                    let new_byte = (byte & !byte_mask) | (byte_val & byte_mask);
                    unsafe { *byte_ptr = new_byte.reverse_bits() };
                } else {
                    unsafe {
                        *byte_ptr = (*byte_ptr & !byte_mask) | (byte_val & byte_mask)
                    };
                }
                i += 1;
            }
        }
    }
}
#[repr(C)]
#[derive(Default)]
#[doc(hidden)]
pub struct __IncompleteArrayField<T>(::core::marker::PhantomData<T>, [T; 0]);
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl<T> __IncompleteArrayField<T> {
    #[inline]
    pub const fn new() -> Self {
        __IncompleteArrayField(::core::marker::PhantomData, [])
    }
    #[inline]
    pub fn as_ptr(&self) -> *const T {
        self as *const _ as *const T
    }
    #[inline]
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self as *mut _ as *mut T
    }
    #[inline]
    pub unsafe fn as_slice(&self, len: usize) -> &[T] {
        ::core::slice::from_raw_parts(self.as_ptr(), len)
    }
    #[inline]
    pub unsafe fn as_mut_slice(&mut self, len: usize) -> &mut [T] {
        ::core::slice::from_raw_parts_mut(self.as_mut_ptr(), len)
    }
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl<T> ::core::fmt::Debug for __IncompleteArrayField<T> {
    fn fmt(&self, fmt: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
        fmt.write_str("__IncompleteArrayField")
    }
}
pub const HSA_VERSION_1_0: u32 = 1;
pub const HSA_API_TABLE_MAJOR_VERSION: u32 = 3;
pub const HSA_CORE_API_TABLE_MAJOR_VERSION: u32 = 2;
pub const HSA_AMD_EXT_API_TABLE_MAJOR_VERSION: u32 = 2;
pub const HSA_FINALIZER_API_TABLE_MAJOR_VERSION: u32 = 2;
pub const HSA_IMAGE_API_TABLE_MAJOR_VERSION: u32 = 2;
pub const HSA_AQLPROFILE_API_TABLE_MAJOR_VERSION: u32 = 1;
pub const HSA_TOOLS_API_TABLE_MAJOR_VERSION: u32 = 1;
pub const HSA_PC_SAMPLING_API_TABLE_MAJOR_VERSION: u32 = 1;
pub const HSA_API_TABLE_STEP_VERSION: u32 = 1;
pub const HSA_CORE_API_TABLE_STEP_VERSION: u32 = 0;
pub const HSA_AMD_EXT_API_TABLE_STEP_VERSION: u32 = 8;
pub const HSA_FINALIZER_API_TABLE_STEP_VERSION: u32 = 0;
pub const HSA_IMAGE_API_TABLE_STEP_VERSION: u32 = 1;
pub const HSA_IMAGE_EXT_API_TABLE_STEP_VERSION: u32 = 1;
pub const HSA_AQLPROFILE_API_TABLE_STEP_VERSION: u32 = 0;
pub const HSA_TOOLS_API_TABLE_STEP_VERSION: u32 = 0;
pub const HSA_PC_SAMPLING_API_TABLE_STEP_VERSION: u32 = 0;
pub const HSA_AMD_INTERFACE_VERSION_MAJOR: u32 = 1;
pub const HSA_AMD_INTERFACE_VERSION_MINOR: u32 = 15;
pub const hsa_ven_amd_loader: u32 = 515;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_dim3_s {
    pub x: u32,
    pub y: u32,
    pub z: u32,
}
pub type hsa_dim3_t = hsa_dim3_s;
pub type hsa_file_t = ::core::ffi::c_int;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_agent_s {
    pub handle: u64,
}
pub type hsa_agent_t = hsa_agent_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_cache_s {
    pub handle: u64,
}
pub type hsa_cache_t = hsa_cache_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_signal_s {
    pub handle: u64,
}
pub type hsa_signal_t = hsa_signal_s;
pub type hsa_signal_value_t = i64;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_signal_group_s {
    pub handle: u64,
}
pub type hsa_signal_group_t = hsa_signal_group_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_region_s {
    pub handle: u64,
}
pub type hsa_region_t = hsa_region_s;
pub type hsa_queue_type32_t = u32;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_queue_s {
    pub type_: hsa_queue_type32_t,
    pub features: u32,
    pub base_address: *mut ::core::ffi::c_void,
    pub doorbell_signal: hsa_signal_t,
    pub size: u32,
    pub reserved1: u32,
    pub id: u64,
}
pub type hsa_queue_t = hsa_queue_s;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hsa_kernel_dispatch_packet_s {
    pub header: hsa_kernel_dispatch_packet_s_header,
    pub workgroup_size_x: u16,
    pub workgroup_size_y: u16,
    pub workgroup_size_z: u16,
    pub reserved0: u16,
    pub grid_size_x: u32,
    pub grid_size_y: u32,
    pub grid_size_z: u32,
    pub private_segment_size: u32,
    pub group_segment_size: u32,
    pub kernel_object: u64,
    pub kernarg_address: *mut ::core::ffi::c_void,
    pub reserved2: u64,
    pub completion_signal: hsa_signal_t,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hsa_kernel_dispatch_packet_s_header {
    pub header: hsa_kernel_dispatch_packet_s_header_header,
    pub full_header: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_kernel_dispatch_packet_s_header_header {
    pub header: u16,
    pub setup: u16,
}
pub type hsa_kernel_dispatch_packet_t = hsa_kernel_dispatch_packet_s;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_agent_dispatch_packet_s {
    pub header: u16,
    pub type_: u16,
    pub reserved0: u32,
    pub return_address: *mut ::core::ffi::c_void,
    pub arg: [u64; 4usize],
    pub reserved2: u64,
    pub completion_signal: hsa_signal_t,
}
pub type hsa_agent_dispatch_packet_t = hsa_agent_dispatch_packet_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_barrier_and_packet_s {
    pub header: u16,
    pub reserved0: u16,
    pub reserved1: u32,
    pub dep_signal: [hsa_signal_t; 5usize],
    pub reserved2: u64,
    pub completion_signal: hsa_signal_t,
}
pub type hsa_barrier_and_packet_t = hsa_barrier_and_packet_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_barrier_or_packet_s {
    pub header: u16,
    pub reserved0: u16,
    pub reserved1: u32,
    pub dep_signal: [hsa_signal_t; 5usize],
    pub reserved2: u64,
    pub completion_signal: hsa_signal_t,
}
pub type hsa_barrier_or_packet_t = hsa_barrier_or_packet_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_isa_s {
    pub handle: u64,
}
pub type hsa_isa_t = hsa_isa_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_wavefront_s {
    pub handle: u64,
}
pub type hsa_wavefront_t = hsa_wavefront_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_code_object_reader_s {
    pub handle: u64,
}
pub type hsa_code_object_reader_t = hsa_code_object_reader_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_executable_s {
    pub handle: u64,
}
pub type hsa_executable_t = hsa_executable_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_loaded_code_object_s {
    pub handle: u64,
}
pub type hsa_loaded_code_object_t = hsa_loaded_code_object_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_executable_symbol_s {
    pub handle: u64,
}
pub type hsa_executable_symbol_t = hsa_executable_symbol_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_code_object_s {
    pub handle: u64,
}
pub type hsa_code_object_t = hsa_code_object_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_callback_data_s {
    pub handle: u64,
}
pub type hsa_callback_data_t = hsa_callback_data_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_code_symbol_s {
    pub handle: u64,
}
pub type hsa_code_symbol_t = hsa_code_symbol_s;
pub type hsa_handle_t = ::core::ffi::c_int;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_image_s {
    pub handle: u64,
}
pub type hsa_ext_image_t = hsa_ext_image_s;
pub type hsa_ext_image_channel_type32_t = u32;
pub type hsa_ext_image_channel_order32_t = u32;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_image_format_s {
    pub channel_type: hsa_ext_image_channel_type32_t,
    pub channel_order: hsa_ext_image_channel_order32_t,
}
pub type hsa_ext_image_format_t = hsa_ext_image_format_s;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_ext_image_descriptor_s {
    pub geometry: hsa_ext_image_geometry_t,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub array_size: usize,
    pub format: hsa_ext_image_format_t,
}
pub type hsa_ext_image_descriptor_t = hsa_ext_image_descriptor_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_image_data_info_s {
    pub size: usize,
    pub alignment: usize,
}
pub type hsa_ext_image_data_info_t = hsa_ext_image_data_info_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_image_region_s {
    pub offset: hsa_dim3_t,
    pub range: hsa_dim3_t,
}
pub type hsa_ext_image_region_t = hsa_ext_image_region_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_sampler_s {
    pub handle: u64,
}
pub type hsa_ext_sampler_t = hsa_ext_sampler_s;
pub type hsa_ext_sampler_addressing_mode32_t = u32;
pub type hsa_ext_sampler_coordinate_mode32_t = u32;
pub type hsa_ext_sampler_filter_mode32_t = u32;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_sampler_descriptor_s {
    pub coordinate_mode: hsa_ext_sampler_coordinate_mode32_t,
    pub filter_mode: hsa_ext_sampler_filter_mode32_t,
    pub address_mode: hsa_ext_sampler_addressing_mode32_t,
}
pub type hsa_ext_sampler_descriptor_t = hsa_ext_sampler_descriptor_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_sampler_descriptor_v2_s {
    pub coordinate_mode: hsa_ext_sampler_coordinate_mode32_t,
    pub filter_mode: hsa_ext_sampler_filter_mode32_t,
    pub address_modes: [hsa_ext_sampler_addressing_mode32_t; 3usize],
}
/// How a sampler filters, with an addressing mode for each axis. Releases after ROCm 7.2 put a mipmap filter before `address_modes`; see [`hsa_ext_sampler_create_v2`].
pub type hsa_ext_sampler_descriptor_v2_t = hsa_ext_sampler_descriptor_v2_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_images_1_00_pfn_s {
    pub hsa_ext_image_get_capability: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            geometry: hsa_ext_image_geometry_t,
            image_format: *const hsa_ext_image_format_t,
            capability_mask: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_data_get_info: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            image_descriptor: *const hsa_ext_image_descriptor_t,
            access_permission: hsa_access_permission_t,
            image_data_info: *mut hsa_ext_image_data_info_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_create: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            image_descriptor: *const hsa_ext_image_descriptor_t,
            image_data: *const ::core::ffi::c_void,
            access_permission: hsa_access_permission_t,
            image: *mut hsa_ext_image_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_destroy: ::core::option::Option<
        unsafe extern "C" fn(agent: hsa_agent_t, image: hsa_ext_image_t) -> hsa_status_t,
    >,
    pub hsa_ext_image_copy: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            src_image: hsa_ext_image_t,
            src_offset: *const hsa_dim3_t,
            dst_image: hsa_ext_image_t,
            dst_offset: *const hsa_dim3_t,
            range: *const hsa_dim3_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_import: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            src_memory: *const ::core::ffi::c_void,
            src_row_pitch: usize,
            src_slice_pitch: usize,
            dst_image: hsa_ext_image_t,
            image_region: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_export: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            src_image: hsa_ext_image_t,
            dst_memory: *mut ::core::ffi::c_void,
            dst_row_pitch: usize,
            dst_slice_pitch: usize,
            image_region: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_clear: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            image: hsa_ext_image_t,
            data: *const ::core::ffi::c_void,
            image_region: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_sampler_create: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            sampler_descriptor: *const hsa_ext_sampler_descriptor_t,
            sampler: *mut hsa_ext_sampler_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_sampler_destroy: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            sampler: hsa_ext_sampler_t,
        ) -> hsa_status_t,
    >,
}
pub type hsa_ext_images_1_00_pfn_t = hsa_ext_images_1_00_pfn_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_images_1_pfn_s {
    pub hsa_ext_image_get_capability: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            geometry: hsa_ext_image_geometry_t,
            image_format: *const hsa_ext_image_format_t,
            capability_mask: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_data_get_info: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            image_descriptor: *const hsa_ext_image_descriptor_t,
            access_permission: hsa_access_permission_t,
            image_data_info: *mut hsa_ext_image_data_info_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_create: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            image_descriptor: *const hsa_ext_image_descriptor_t,
            image_data: *const ::core::ffi::c_void,
            access_permission: hsa_access_permission_t,
            image: *mut hsa_ext_image_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_destroy: ::core::option::Option<
        unsafe extern "C" fn(agent: hsa_agent_t, image: hsa_ext_image_t) -> hsa_status_t,
    >,
    pub hsa_ext_image_copy: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            src_image: hsa_ext_image_t,
            src_offset: *const hsa_dim3_t,
            dst_image: hsa_ext_image_t,
            dst_offset: *const hsa_dim3_t,
            range: *const hsa_dim3_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_import: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            src_memory: *const ::core::ffi::c_void,
            src_row_pitch: usize,
            src_slice_pitch: usize,
            dst_image: hsa_ext_image_t,
            image_region: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_export: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            src_image: hsa_ext_image_t,
            dst_memory: *mut ::core::ffi::c_void,
            dst_row_pitch: usize,
            dst_slice_pitch: usize,
            image_region: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_clear: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            image: hsa_ext_image_t,
            data: *const ::core::ffi::c_void,
            image_region: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_sampler_create: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            sampler_descriptor: *const hsa_ext_sampler_descriptor_t,
            sampler: *mut hsa_ext_sampler_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_sampler_destroy: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            sampler: hsa_ext_sampler_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_get_capability_with_layout: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            geometry: hsa_ext_image_geometry_t,
            image_format: *const hsa_ext_image_format_t,
            image_data_layout: hsa_ext_image_data_layout_t,
            capability_mask: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_data_get_info_with_layout: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            image_descriptor: *const hsa_ext_image_descriptor_t,
            access_permission: hsa_access_permission_t,
            image_data_layout: hsa_ext_image_data_layout_t,
            image_data_row_pitch: usize,
            image_data_slice_pitch: usize,
            image_data_info: *mut hsa_ext_image_data_info_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_create_with_layout: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            image_descriptor: *const hsa_ext_image_descriptor_t,
            image_data: *const ::core::ffi::c_void,
            access_permission: hsa_access_permission_t,
            image_data_layout: hsa_ext_image_data_layout_t,
            image_data_row_pitch: usize,
            image_data_slice_pitch: usize,
            image: *mut hsa_ext_image_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_sampler_create_v2: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            sampler_descriptor: *const hsa_ext_sampler_descriptor_v2_t,
            sampler: *mut hsa_ext_sampler_t,
        ) -> hsa_status_t,
    >,
}
pub type hsa_ext_images_1_pfn_t = hsa_ext_images_1_pfn_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct perf_sample_hosttrap_v1_t {
    pub pc: u64,
    pub exec_mask: u64,
    pub workgroup_id_x: u32,
    pub workgroup_id_y: u32,
    pub workgroup_id_z: u32,
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 4usize]>,
    pub hw_id: u32,
    pub reserved0: u32,
    pub reserved1: u64,
    pub timestamp: u64,
    pub correlation_id: u64,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl perf_sample_hosttrap_v1_t {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn wave_in_wg(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 6u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_wave_in_wg(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 6u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn wave_in_wg_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    0usize,
                    6u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_wave_in_wg_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                0usize,
                6u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn chiplet(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<6usize, 3u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_chiplet(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<6usize, 3u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn chiplet_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    6usize,
                    3u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_chiplet_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                6usize,
                3u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn reserved(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<9usize, 23u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_reserved(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<9usize, 23u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn reserved_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    9usize,
                    23u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_reserved_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                9usize,
                23u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        wave_in_wg: u32,
        chiplet: u32,
        reserved: u32,
    ) -> __BindgenBitfieldUnit<[u8; 4usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 4usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                6u8,
            >({
                let wave_in_wg: u32 = unsafe { ::core::mem::transmute(wave_in_wg) };
                wave_in_wg as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                6usize,
                3u8,
            >({
                let chiplet: u32 = unsafe { ::core::mem::transmute(chiplet) };
                chiplet as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                9usize,
                23u8,
            >({
                let reserved: u32 = unsafe { ::core::mem::transmute(reserved) };
                reserved as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct perf_sample_snapshot_v1_t {
    pub pc: u64,
    pub exec_mask: u64,
    pub workgroup_id_x: u32,
    pub workgroup_id_y: u32,
    pub workgroup_id_z: u32,
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 4usize]>,
    pub hw_id: u32,
    pub perf_snapshot_data: u32,
    pub perf_snapshot_data1: u32,
    pub perf_snapshot_data2: u32,
    pub timestamp: u64,
    pub correlation_id: u64,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl perf_sample_snapshot_v1_t {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn wave_in_wg(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 6u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_wave_in_wg(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 6u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn wave_in_wg_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    0usize,
                    6u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_wave_in_wg_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                0usize,
                6u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn chiplet(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<6usize, 3u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_chiplet(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<6usize, 3u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn chiplet_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    6usize,
                    3u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_chiplet_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                6usize,
                3u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn reserved(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<9usize, 23u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_reserved(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<9usize, 23u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn reserved_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    9usize,
                    23u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_reserved_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                9usize,
                23u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        wave_in_wg: u32,
        chiplet: u32,
        reserved: u32,
    ) -> __BindgenBitfieldUnit<[u8; 4usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 4usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                6u8,
            >({
                let wave_in_wg: u32 = unsafe { ::core::mem::transmute(wave_in_wg) };
                wave_in_wg as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                6usize,
                3u8,
            >({
                let chiplet: u32 = unsafe { ::core::mem::transmute(chiplet) };
                chiplet as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                9usize,
                23u8,
            >({
                let reserved: u32 = unsafe { ::core::mem::transmute(reserved) };
                reserved as u64
            });
        __bindgen_bitfield_unit
    }
}
pub type hsa_ven_amd_pcs_data_copy_callback_t = ::core::option::Option<
    unsafe extern "C" fn(
        hsa_callback_data: *mut ::core::ffi::c_void,
        data_size: usize,
        destination: *mut ::core::ffi::c_void,
    ) -> hsa_status_t,
>;
pub type hsa_ven_amd_pcs_data_ready_callback_t = ::core::option::Option<
    unsafe extern "C" fn(
        client_callback_data: *mut ::core::ffi::c_void,
        data_size: usize,
        lost_sample_count: usize,
        data_copy_callback: hsa_ven_amd_pcs_data_copy_callback_t,
        hsa_callback_data: *mut ::core::ffi::c_void,
    ),
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ven_amd_pcs_t {
    pub handle: u64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_ven_amd_pcs_configuration_t {
    pub method: hsa_ven_amd_pcs_method_kind_t,
    pub units: hsa_ven_amd_pcs_units_t,
    pub min_interval: usize,
    pub max_interval: usize,
    pub flags: u64,
}
pub type hsa_ven_amd_pcs_iterate_configuration_callback_t = ::core::option::Option<
    unsafe extern "C" fn(
        configuration: *const hsa_ven_amd_pcs_configuration_t,
        callback_data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ven_amd_pc_sampling_1_00_pfn_t {
    pub hsa_ven_amd_pcs_iterate_configuration: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            configuration_callback: hsa_ven_amd_pcs_iterate_configuration_callback_t,
            callback_data: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_create: ::core::option::Option<
        unsafe extern "C" fn(
            agent: hsa_agent_t,
            method: hsa_ven_amd_pcs_method_kind_t,
            units: hsa_ven_amd_pcs_units_t,
            interval: usize,
            latency: usize,
            buffer_size: usize,
            data_ready_callback: hsa_ven_amd_pcs_data_ready_callback_t,
            client_callback_data: *mut ::core::ffi::c_void,
            pc_sampling: *mut hsa_ven_amd_pcs_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_create_from_id: ::core::option::Option<
        unsafe extern "C" fn(
            pcs_id: u32,
            agent: hsa_agent_t,
            method: hsa_ven_amd_pcs_method_kind_t,
            units: hsa_ven_amd_pcs_units_t,
            interval: usize,
            latency: usize,
            buffer_size: usize,
            data_ready_callback: hsa_ven_amd_pcs_data_ready_callback_t,
            client_callback_data: *mut ::core::ffi::c_void,
            pc_sampling: *mut hsa_ven_amd_pcs_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_destroy: ::core::option::Option<
        unsafe extern "C" fn(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_start: ::core::option::Option<
        unsafe extern "C" fn(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_stop: ::core::option::Option<
        unsafe extern "C" fn(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_flush: ::core::option::Option<
        unsafe extern "C" fn(pc_sampling: hsa_ven_amd_pcs_t) -> hsa_status_t,
    >,
}
pub type hsa_signal_condition32_t = u32;
pub type hsa_amd_packet_type8_t = u8;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_packet_header_s {
    pub header: u16,
    pub AmdFormat: hsa_amd_packet_type8_t,
    pub reserved: u8,
}
pub type hsa_amd_vendor_packet_header_t = hsa_amd_packet_header_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_barrier_value_packet_s {
    pub header: hsa_amd_vendor_packet_header_t,
    pub reserved0: u32,
    pub signal: hsa_signal_t,
    pub value: hsa_signal_value_t,
    pub mask: hsa_signal_value_t,
    pub cond: hsa_signal_condition32_t,
    pub reserved1: u32,
    pub reserved2: u64,
    pub reserved3: u64,
    pub completion_signal: hsa_signal_t,
}
pub type hsa_amd_barrier_value_packet_t = hsa_amd_barrier_value_packet_s;
#[repr(C)]
#[derive(Debug)]
pub struct hsa_amd_aie_ert_start_kernel_data_s {
    pub pdi_addr: *mut ::core::ffi::c_void,
    pub data: __IncompleteArrayField<u32>,
}
pub type hsa_amd_aie_ert_start_kernel_data_t = hsa_amd_aie_ert_start_kernel_data_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_aie_ert_packet_s {
    pub header: hsa_amd_vendor_packet_header_t,
    pub state: hsa_amd_aie_ert_packet_s_state,
    pub reserved0: u64,
    pub reserved1: u64,
    pub reserved2: u64,
    pub reserved3: u64,
    pub reserved4: u64,
    pub reserved5: u64,
    pub payload_data: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_aie_ert_packet_s_state {
    pub _bindgen_align: [u32; 0],
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 4usize]>,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl hsa_amd_aie_ert_packet_s_state {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn state(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 4u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_state(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 4u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn state_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    0usize,
                    4u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_state_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                0usize,
                4u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn custom(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<4usize, 8u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_custom(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<4usize, 8u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn custom_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    4usize,
                    8u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_custom_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                4usize,
                8u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn count(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<12usize, 11u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_count(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<12usize, 11u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn count_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    12usize,
                    11u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_count_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                12usize,
                11u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn opcode(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<23usize, 5u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_opcode(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<23usize, 5u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn opcode_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    23usize,
                    5u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_opcode_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                23usize,
                5u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn type_(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<28usize, 4u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_type(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<28usize, 4u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn type__raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    28usize,
                    4u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_type_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                28usize,
                4u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        state: u32,
        custom: u32,
        count: u32,
        opcode: u32,
        type_: u32,
    ) -> __BindgenBitfieldUnit<[u8; 4usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 4usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                4u8,
            >({
                let state: u32 = unsafe { ::core::mem::transmute(state) };
                state as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                4usize,
                8u8,
            >({
                let custom: u32 = unsafe { ::core::mem::transmute(custom) };
                custom as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                12usize,
                11u8,
            >({
                let count: u32 = unsafe { ::core::mem::transmute(count) };
                count as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                23usize,
                5u8,
            >({
                let opcode: u32 = unsafe { ::core::mem::transmute(opcode) };
                opcode as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                28usize,
                4u8,
            >({
                let type_: u32 = unsafe { ::core::mem::transmute(type_) };
                type_ as u64
            });
        __bindgen_bitfield_unit
    }
}
pub type hsa_amd_aie_ert_packet_t = hsa_amd_aie_ert_packet_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_clock_counters_s {
    pub gpu_clock_counter: u64,
    pub cpu_clock_counter: u64,
    pub system_clock_counter: u64,
    pub system_clock_frequency: u64,
}
pub type hsa_amd_clock_counters_t = hsa_amd_clock_counters_s;
pub use self::hsa_amd_agent_info_s as hsa_amd_agent_info_t;
pub use self::hsa_amd_agent_memory_properties_s as hsa_amd_agent_memory_properties_t;
pub use self::hsa_amd_sdma_engine_id as hsa_amd_sdma_engine_id_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_hdp_flush_s {
    pub HDP_MEM_FLUSH_CNTL: *mut u32,
    pub HDP_REG_FLUSH_CNTL: *mut u32,
}
pub type hsa_amd_hdp_flush_t = hsa_amd_hdp_flush_s;
pub use self::hsa_amd_region_info_s as hsa_amd_region_info_t;
pub use self::hsa_amd_coherency_type_s as hsa_amd_coherency_type_t;
pub use self::hsa_amd_dma_buf_mapping_type_s as hsa_amd_dma_buf_mapping_type_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_profiling_dispatch_time_s {
    pub start: u64,
    pub end: u64,
}
pub type hsa_amd_profiling_dispatch_time_t = hsa_amd_profiling_dispatch_time_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_profiling_async_copy_time_s {
    pub start: u64,
    pub end: u64,
}
pub type hsa_amd_profiling_async_copy_time_t = hsa_amd_profiling_async_copy_time_s;
pub type hsa_amd_signal_handler = ::core::option::Option<
    unsafe extern "C" fn(
        value: hsa_signal_value_t,
        arg: *mut ::core::ffi::c_void,
    ) -> bool,
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_image_descriptor_s {
    pub version: u32,
    pub deviceID: u32,
    pub data: [u32; 1usize],
}
pub type hsa_amd_image_descriptor_t = hsa_amd_image_descriptor_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_memory_pool_s {
    pub handle: u64,
}
pub type hsa_amd_memory_pool_t = hsa_amd_memory_pool_s;
pub use self::hsa_amd_memory_pool_global_flag_s as hsa_amd_memory_pool_global_flag_t;
pub use self::hsa_amd_memory_pool_location_s as hsa_amd_memory_pool_location_t;
pub use self::hsa_amd_memory_pool_flag_s as hsa_amd_memory_pool_flag_t;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_pitched_ptr_s {
    pub base: *mut ::core::ffi::c_void,
    pub pitch: usize,
    pub slice: usize,
}
pub type hsa_pitched_ptr_t = hsa_pitched_ptr_s;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_memory_pool_link_info_s {
    pub min_latency: u32,
    pub max_latency: u32,
    pub min_bandwidth: u32,
    pub max_bandwidth: u32,
    pub atomic_support_32bit: bool,
    pub atomic_support_64bit: bool,
    pub coherent_support: bool,
    pub link_type: hsa_amd_link_info_type_t,
    pub numa_distance: u32,
}
pub type hsa_amd_memory_pool_link_info_t = hsa_amd_memory_pool_link_info_s;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_pointer_info_s {
    pub size: u32,
    pub type_: hsa_amd_pointer_type_t,
    pub agentBaseAddress: *mut ::core::ffi::c_void,
    pub hostBaseAddress: *mut ::core::ffi::c_void,
    pub sizeInBytes: usize,
    pub userData: *mut ::core::ffi::c_void,
    pub agentOwner: hsa_agent_t,
    pub global_flags: u32,
    pub registered: bool,
}
pub type hsa_amd_pointer_info_t = hsa_amd_pointer_info_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_ipc_memory_s {
    pub handle: [u32; 8usize],
}
pub type hsa_amd_ipc_memory_t = hsa_amd_ipc_memory_s;
pub type hsa_amd_ipc_signal_t = hsa_amd_ipc_memory_t;
pub use self::hsa_amd_event_type_s as hsa_amd_event_type_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_gpu_memory_fault_info_s {
    pub agent: hsa_agent_t,
    pub virtual_address: u64,
    pub fault_reason_mask: u32,
}
pub type hsa_amd_gpu_memory_fault_info_t = hsa_amd_gpu_memory_fault_info_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_gpu_memory_error_info_s {
    pub agent: hsa_agent_t,
    pub virtual_address: u64,
    pub error_reason_mask: u32,
}
pub type hsa_amd_gpu_memory_error_info_t = hsa_amd_gpu_memory_error_info_s;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_gpu_hw_exception_info_s {
    pub agent: hsa_agent_t,
    pub reset_type: hsa_amd_hw_exception_reset_type_t,
    pub reset_cause: hsa_amd_hw_exception_reset_cause_t,
}
pub type hsa_amd_gpu_hw_exception_info_t = hsa_amd_gpu_hw_exception_info_s;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hsa_amd_event_s {
    pub event_type: hsa_amd_event_type_t,
    pub memory_fault: hsa_amd_event_s_memory_fault,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hsa_amd_event_s_memory_fault {
    pub memory_fault: hsa_amd_gpu_memory_fault_info_t,
    pub hw_exception: hsa_amd_gpu_hw_exception_info_t,
    pub memory_error: hsa_amd_gpu_memory_error_info_t,
}
pub type hsa_amd_event_t = hsa_amd_event_s;
pub type hsa_amd_system_event_callback_t = ::core::option::Option<
    unsafe extern "C" fn(
        event: *const hsa_amd_event_t,
        data: *mut ::core::ffi::c_void,
    ) -> hsa_status_t,
>;
pub use self::hsa_amd_queue_priority_s as hsa_amd_queue_priority_t;
pub type hsa_amd_deallocation_callback_t = ::core::option::Option<
    unsafe extern "C" fn(
        ptr: *mut ::core::ffi::c_void,
        user_data: *mut ::core::ffi::c_void,
    ),
>;
pub use self::hsa_amd_svm_model_s as hsa_amd_svm_model_t;
pub use self::hsa_amd_svm_attribute_s as hsa_amd_svm_attribute_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_svm_attribute_pair_s {
    pub attribute: u64,
    pub value: u64,
}
pub type hsa_amd_svm_attribute_pair_t = hsa_amd_svm_attribute_pair_s;
pub use self::hsa_amd_vmem_address_reserve_flag_s as hsa_amd_vmem_address_reserve_flag_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_amd_vmem_alloc_handle_s {
    pub handle: u64,
}
pub type hsa_amd_vmem_alloc_handle_t = hsa_amd_vmem_alloc_handle_s;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_memory_access_desc_s {
    pub permissions: hsa_access_permission_t,
    pub agent_handle: hsa_agent_t,
}
pub type hsa_amd_memory_access_desc_t = hsa_amd_memory_access_desc_s;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct hsa_amd_ais_file_handle_s {
    pub handle: hsa_amd_ais_file_handle_s_handle,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hsa_amd_ais_file_handle_s_handle {
    pub handle: *mut ::core::ffi::c_void,
    pub fd: ::core::ffi::c_int,
    pub pad: [u8; 8usize],
}
pub type hsa_amd_ais_file_handle_t = hsa_amd_ais_file_handle_s;
pub use self::hsa_amd_log_flag_s as hsa_amd_log_flag_t;
#[repr(C)]
#[derive(Debug)]
pub struct BrigModuleHeader {
    _unused: [u8; 0],
}
pub type BrigModule_t = *mut BrigModuleHeader;
pub type hsa_ext_module_t = BrigModule_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_program_s {
    pub handle: u64,
}
pub type hsa_ext_program_t = hsa_ext_program_s;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_ext_control_directives_s {
    pub control_directives_mask: u64,
    pub break_exceptions_mask: u16,
    pub detect_exceptions_mask: u16,
    pub max_dynamic_group_size: u32,
    pub max_flat_grid_size: u64,
    pub max_flat_workgroup_size: u32,
    pub reserved1: u32,
    pub required_grid_size: [u64; 3usize],
    pub required_workgroup_size: hsa_dim3_t,
    pub required_dim: u8,
    pub reserved2: [u8; 75usize],
}
pub type hsa_ext_control_directives_t = hsa_ext_control_directives_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ext_finalizer_1_00_pfn_s {
    pub hsa_ext_program_create: ::core::option::Option<
        unsafe extern "C" fn(
            machine_model: hsa_machine_model_t,
            profile: hsa_profile_t,
            default_float_rounding_mode: hsa_default_float_rounding_mode_t,
            options: *const ::core::ffi::c_char,
            program: *mut hsa_ext_program_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_program_destroy: ::core::option::Option<
        unsafe extern "C" fn(program: hsa_ext_program_t) -> hsa_status_t,
    >,
    pub hsa_ext_program_add_module: ::core::option::Option<
        unsafe extern "C" fn(
            program: hsa_ext_program_t,
            module: hsa_ext_module_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_program_iterate_modules: ::core::option::Option<
        unsafe extern "C" fn(
            program: hsa_ext_program_t,
            callback: ::core::option::Option<
                unsafe extern "C" fn(
                    program: hsa_ext_program_t,
                    module: hsa_ext_module_t,
                    data: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            data: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_program_get_info: ::core::option::Option<
        unsafe extern "C" fn(
            program: hsa_ext_program_t,
            attribute: hsa_ext_program_info_t,
            value: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_program_finalize: ::core::option::Option<
        unsafe extern "C" fn(
            program: hsa_ext_program_t,
            isa: hsa_isa_t,
            call_convention: i32,
            control_directives: hsa_ext_control_directives_t,
            options: *const ::core::ffi::c_char,
            code_object_type: hsa_code_object_type_t,
            code_object: *mut hsa_code_object_t,
        ) -> hsa_status_t,
    >,
}
pub type hsa_ext_finalizer_1_00_pfn_t = hsa_ext_finalizer_1_00_pfn_s;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_tool_event_none_t {
    pub kind: hsa_amd_tool_event_kind_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_event_scratch_alloc_start_t {
    pub kind: hsa_amd_tool_event_kind_t,
    pub queue: *const hsa_queue_t,
    pub flags: hsa_amd_event_scratch_alloc_flag_t,
    pub dispatch_id: u64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_event_scratch_alloc_end_t {
    pub kind: hsa_amd_tool_event_kind_t,
    pub queue: *const hsa_queue_t,
    pub flags: hsa_amd_event_scratch_alloc_flag_t,
    pub dispatch_id: u64,
    pub size: usize,
    pub num_slots: usize,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_event_scratch_free_start_t {
    pub kind: hsa_amd_tool_event_kind_t,
    pub queue: *const hsa_queue_t,
    pub flags: hsa_amd_event_scratch_alloc_flag_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_event_scratch_free_end_t {
    pub kind: hsa_amd_tool_event_kind_t,
    pub queue: *const hsa_queue_t,
    pub flags: hsa_amd_event_scratch_alloc_flag_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_event_scratch_async_reclaim_start_t {
    pub kind: hsa_amd_tool_event_kind_t,
    pub queue: *const hsa_queue_t,
    pub flags: hsa_amd_event_scratch_alloc_flag_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_amd_event_scratch_async_reclaim_end_t {
    pub kind: hsa_amd_tool_event_kind_t,
    pub queue: *const hsa_queue_t,
    pub flags: hsa_amd_event_scratch_alloc_flag_t,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union hsa_amd_tool_event_t {
    pub none: *const hsa_amd_tool_event_none_t,
    pub scratch_alloc_start: *const hsa_amd_event_scratch_alloc_start_t,
    pub scratch_alloc_end: *const hsa_amd_event_scratch_alloc_end_t,
    pub scratch_free_start: *const hsa_amd_event_scratch_free_start_t,
    pub scratch_free_end: *const hsa_amd_event_scratch_free_end_t,
    pub scratch_async_reclaim_start: *const hsa_amd_event_scratch_async_reclaim_start_t,
    pub scratch_async_reclaim_end: *const hsa_amd_event_scratch_async_reclaim_end_t,
}
pub type hsa_amd_tool_event = ::core::option::Option<
    unsafe extern "C" fn(arg1: hsa_amd_tool_event_t) -> hsa_status_t,
>;
pub const AMD_AQL_FORMAT_INTERCEPT_MARKER: u32 = 254;
pub type amd_intercept_marker_handler = ::core::option::Option<
    unsafe extern "C" fn(
        packet: *const amd_aql_intercept_marker_s,
        queue: *mut hsa_queue_t,
        packet_id: u64,
    ),
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amd_aql_intercept_marker_s {
    pub header: u16,
    pub format: u8,
    pub reserved: [u8; 5usize],
    pub callback: amd_intercept_marker_handler,
    pub user_data: [u64; 6usize],
}
pub type amd_aql_intercept_marker_t = amd_aql_intercept_marker_s;
pub type hsa_amd_queue_intercept_packet_writer = ::core::option::Option<
    unsafe extern "C" fn(pkts: *const ::core::ffi::c_void, pkt_count: u64),
>;
pub type hsa_amd_queue_intercept_handler = ::core::option::Option<
    unsafe extern "C" fn(
        pkts: *const ::core::ffi::c_void,
        pkt_count: u64,
        user_pkt_index: u64,
        data: *mut ::core::ffi::c_void,
        writer: hsa_amd_queue_intercept_packet_writer,
    ),
>;
pub type hsa_amd_runtime_queue_notifier = ::core::option::Option<
    unsafe extern "C" fn(
        queue: *const hsa_queue_t,
        agent: hsa_agent_t,
        data: *mut ::core::ffi::c_void,
    ),
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ApiTableVersion {
    pub major_id: u32,
    pub minor_id: u32,
    pub step_id: u32,
    pub reserved: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ToolsApiTable {
    pub version: ApiTableVersion,
    pub hsa_amd_tool_scratch_event_alloc_start_fn: hsa_amd_tool_event,
    pub hsa_amd_tool_scratch_event_alloc_end_fn: hsa_amd_tool_event,
    pub hsa_amd_tool_scratch_event_free_start_fn: hsa_amd_tool_event,
    pub hsa_amd_tool_scratch_event_free_end_fn: hsa_amd_tool_event,
    pub hsa_amd_tool_scratch_event_async_reclaim_start_fn: hsa_amd_tool_event,
    pub hsa_amd_tool_scratch_event_async_reclaim_end_fn: hsa_amd_tool_event,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct FinalizerExtTable {
    pub version: ApiTableVersion,
    pub hsa_ext_program_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_machine_model_t,
            arg2: hsa_profile_t,
            arg3: hsa_default_float_rounding_mode_t,
            arg4: *const ::core::ffi::c_char,
            arg5: *mut hsa_ext_program_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_program_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_ext_program_t) -> hsa_status_t,
    >,
    pub hsa_ext_program_add_module_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_ext_program_t,
            arg2: hsa_ext_module_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_program_iterate_modules_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_ext_program_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_ext_program_t,
                    arg2: hsa_ext_module_t,
                    arg3: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_program_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_ext_program_t,
            arg2: hsa_ext_program_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_program_finalize_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_ext_program_t,
            arg2: hsa_isa_t,
            arg3: i32,
            arg4: hsa_ext_control_directives_t,
            arg5: *const ::core::ffi::c_char,
            arg6: hsa_code_object_type_t,
            arg7: *mut hsa_code_object_t,
        ) -> hsa_status_t,
    >,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct ImageExtTable {
    pub version: ApiTableVersion,
    pub hsa_ext_image_get_capability_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_ext_image_geometry_t,
            arg3: *const hsa_ext_image_format_t,
            arg4: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_data_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *const hsa_ext_image_descriptor_t,
            arg3: hsa_access_permission_t,
            arg4: *mut hsa_ext_image_data_info_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *const hsa_ext_image_descriptor_t,
            arg3: *const ::core::ffi::c_void,
            arg4: hsa_access_permission_t,
            arg5: *mut hsa_ext_image_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_import_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *const ::core::ffi::c_void,
            arg3: usize,
            arg4: usize,
            arg5: hsa_ext_image_t,
            arg6: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_export_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_ext_image_t,
            arg3: *mut ::core::ffi::c_void,
            arg4: usize,
            arg5: usize,
            arg6: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_copy_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_ext_image_t,
            arg3: *const hsa_dim3_t,
            arg4: hsa_ext_image_t,
            arg5: *const hsa_dim3_t,
            arg6: *const hsa_dim3_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_clear_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_ext_image_t,
            arg3: *const ::core::ffi::c_void,
            arg4: *const hsa_ext_image_region_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_agent_t, arg2: hsa_ext_image_t) -> hsa_status_t,
    >,
    pub hsa_ext_sampler_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *const hsa_ext_sampler_descriptor_t,
            arg3: *mut hsa_ext_sampler_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_sampler_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_agent_t, arg2: hsa_ext_sampler_t) -> hsa_status_t,
    >,
    pub hsa_ext_image_get_capability_with_layout_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_ext_image_geometry_t,
            arg3: *const hsa_ext_image_format_t,
            arg4: hsa_ext_image_data_layout_t,
            arg5: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_data_get_info_with_layout_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *const hsa_ext_image_descriptor_t,
            arg3: hsa_access_permission_t,
            arg4: hsa_ext_image_data_layout_t,
            arg5: usize,
            arg6: usize,
            arg7: *mut hsa_ext_image_data_info_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_image_create_with_layout_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *const hsa_ext_image_descriptor_t,
            arg3: *const ::core::ffi::c_void,
            arg4: hsa_access_permission_t,
            arg5: hsa_ext_image_data_layout_t,
            arg6: usize,
            arg7: usize,
            arg8: *mut hsa_ext_image_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ext_sampler_create_v2_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *const hsa_ext_sampler_descriptor_v2_t,
            arg3: *mut hsa_ext_sampler_t,
        ) -> hsa_status_t,
    >,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct PcSamplingExtTable {
    pub version: ApiTableVersion,
    pub hsa_ven_amd_pcs_iterate_configuration_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_ven_amd_pcs_iterate_configuration_callback_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_ven_amd_pcs_method_kind_t,
            arg3: hsa_ven_amd_pcs_units_t,
            arg4: usize,
            arg5: usize,
            arg6: usize,
            arg7: hsa_ven_amd_pcs_data_ready_callback_t,
            arg8: *mut ::core::ffi::c_void,
            arg9: *mut hsa_ven_amd_pcs_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_create_from_id_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u32,
            arg2: hsa_agent_t,
            arg3: hsa_ven_amd_pcs_method_kind_t,
            arg4: hsa_ven_amd_pcs_units_t,
            arg5: usize,
            arg6: usize,
            arg7: usize,
            arg8: hsa_ven_amd_pcs_data_ready_callback_t,
            arg9: *mut ::core::ffi::c_void,
            arg10: *mut hsa_ven_amd_pcs_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_ven_amd_pcs_t) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_start_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_ven_amd_pcs_t) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_stop_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_ven_amd_pcs_t) -> hsa_status_t,
    >,
    pub hsa_ven_amd_pcs_flush_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_ven_amd_pcs_t) -> hsa_status_t,
    >,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct AmdExtTable {
    pub version: ApiTableVersion,
    pub hsa_amd_coherency_get_type_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *mut hsa_amd_coherency_type_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_coherency_set_type_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_amd_coherency_type_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_profiling_set_profiler_enabled_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut hsa_queue_t,
            arg2: ::core::ffi::c_int,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_profiling_async_copy_enable_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: bool) -> hsa_status_t,
    >,
    pub hsa_amd_profiling_get_dispatch_time_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_signal_t,
            arg3: *mut hsa_amd_profiling_dispatch_time_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_profiling_get_async_copy_time_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: *mut hsa_amd_profiling_async_copy_time_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_profiling_convert_tick_to_system_domain_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: u64,
            arg3: *mut u64,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_signal_async_handler_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_condition_t,
            arg3: hsa_signal_value_t,
            arg4: hsa_amd_signal_handler,
            arg5: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_async_function_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: ::core::option::Option<
                unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void),
            >,
            arg2: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_signal_wait_any_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u32,
            arg2: *mut hsa_signal_t,
            arg3: *mut hsa_signal_condition_t,
            arg4: *mut hsa_signal_value_t,
            arg5: u64,
            arg6: hsa_wait_state_t,
            arg7: *mut hsa_signal_value_t,
        ) -> u32,
    >,
    pub hsa_amd_queue_cu_set_mask_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const hsa_queue_t,
            arg2: u32,
            arg3: *const u32,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_pool_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_memory_pool_t,
            arg2: hsa_amd_memory_pool_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_agent_iterate_memory_pools_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_amd_memory_pool_t,
                    arg2: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_pool_allocate_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_memory_pool_t,
            arg2: usize,
            arg3: u32,
            arg4: *mut *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_pool_free_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void) -> hsa_status_t,
    >,
    pub hsa_amd_memory_async_copy_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: hsa_agent_t,
            arg3: *const ::core::ffi::c_void,
            arg4: hsa_agent_t,
            arg5: usize,
            arg6: u32,
            arg7: *const hsa_signal_t,
            arg8: hsa_signal_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_async_copy_on_engine_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: hsa_agent_t,
            arg3: *const ::core::ffi::c_void,
            arg4: hsa_agent_t,
            arg5: usize,
            arg6: u32,
            arg7: *const hsa_signal_t,
            arg8: hsa_signal_t,
            arg9: hsa_amd_sdma_engine_id_t,
            arg10: bool,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_copy_engine_status_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_agent_t,
            arg3: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_agent_memory_pool_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_amd_memory_pool_t,
            arg3: hsa_amd_agent_memory_pool_info_t,
            arg4: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_agents_allow_access_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u32,
            arg2: *const hsa_agent_t,
            arg3: *const u32,
            arg4: *const ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_pool_can_migrate_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_memory_pool_t,
            arg2: hsa_amd_memory_pool_t,
            arg3: *mut bool,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_migrate_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const ::core::ffi::c_void,
            arg2: hsa_amd_memory_pool_t,
            arg3: u32,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_lock_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: *mut hsa_agent_t,
            arg4: ::core::ffi::c_int,
            arg5: *mut *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_unlock_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void) -> hsa_status_t,
    >,
    pub hsa_amd_memory_fill_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: u32,
            arg3: usize,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_interop_map_buffer_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u32,
            arg2: *mut hsa_agent_t,
            arg3: hsa_handle_t,
            arg4: u32,
            arg5: *mut usize,
            arg6: *mut *mut ::core::ffi::c_void,
            arg7: *mut usize,
            arg8: *mut *const ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_interop_unmap_buffer_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void) -> hsa_status_t,
    >,
    pub hsa_amd_image_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: *const hsa_ext_image_descriptor_t,
            arg3: *const hsa_amd_image_descriptor_t,
            arg4: *const ::core::ffi::c_void,
            arg5: hsa_access_permission_t,
            arg6: *mut hsa_ext_image_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_pointer_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const ::core::ffi::c_void,
            arg2: *mut hsa_amd_pointer_info_t,
            arg3: ::core::option::Option<
                unsafe extern "C" fn(arg1: usize) -> *mut ::core::ffi::c_void,
            >,
            arg4: *mut u32,
            arg5: *mut *mut hsa_agent_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_pointer_info_set_userdata_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const ::core::ffi::c_void,
            arg2: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_ipc_memory_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: *mut hsa_amd_ipc_memory_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_ipc_memory_attach_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const hsa_amd_ipc_memory_t,
            arg2: usize,
            arg3: u32,
            arg4: *const hsa_agent_t,
            arg5: *mut *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_ipc_memory_detach_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void) -> hsa_status_t,
    >,
    pub hsa_amd_signal_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_value_t,
            arg2: u32,
            arg3: *const hsa_agent_t,
            arg4: u64,
            arg5: *mut hsa_signal_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_ipc_signal_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: *mut hsa_amd_ipc_signal_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_ipc_signal_attach_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const hsa_amd_ipc_signal_t,
            arg2: *mut hsa_signal_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_register_system_event_handler_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_system_event_callback_t,
            arg2: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_queue_intercept_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: u32,
            arg3: hsa_queue_type32_t,
            arg4: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_status_t,
                    arg2: *mut hsa_queue_t,
                    arg3: *mut ::core::ffi::c_void,
                ),
            >,
            arg5: *mut ::core::ffi::c_void,
            arg6: u32,
            arg7: u32,
            arg8: *mut *mut hsa_queue_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_queue_intercept_register_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut hsa_queue_t,
            arg2: hsa_amd_queue_intercept_handler,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_queue_set_priority_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut hsa_queue_t,
            arg2: hsa_amd_queue_priority_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_async_copy_rect_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const hsa_pitched_ptr_t,
            arg2: *const hsa_dim3_t,
            arg3: *const hsa_pitched_ptr_t,
            arg4: *const hsa_dim3_t,
            arg5: *const hsa_dim3_t,
            arg6: hsa_agent_t,
            arg7: hsa_amd_copy_direction_t,
            arg8: u32,
            arg9: *const hsa_signal_t,
            arg10: hsa_signal_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_runtime_queue_create_register_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_runtime_queue_notifier,
            arg2: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_memory_lock_to_pool_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: *mut hsa_agent_t,
            arg4: ::core::ffi::c_int,
            arg5: hsa_amd_memory_pool_t,
            arg6: u32,
            arg7: *mut *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_register_deallocation_callback_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: hsa_amd_deallocation_callback_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_deregister_deallocation_callback_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: hsa_amd_deallocation_callback_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_signal_value_pointer_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: *mut *mut hsa_signal_value_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_svm_attributes_set_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: *mut hsa_amd_svm_attribute_pair_t,
            arg4: usize,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_svm_attributes_get_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: *mut hsa_amd_svm_attribute_pair_t,
            arg4: usize,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_svm_prefetch_async_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: hsa_agent_t,
            arg4: u32,
            arg5: *const hsa_signal_t,
            arg6: hsa_signal_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_spm_acquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_agent_t) -> hsa_status_t,
    >,
    pub hsa_amd_spm_release_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_agent_t) -> hsa_status_t,
    >,
    pub hsa_amd_spm_set_dest_buffer_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: usize,
            arg3: *mut u32,
            arg4: *mut u32,
            arg5: *mut ::core::ffi::c_void,
            arg6: *mut bool,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_queue_cu_get_mask_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const hsa_queue_t,
            arg2: u32,
            arg3: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_portable_export_dmabuf_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const ::core::ffi::c_void,
            arg2: usize,
            arg3: *mut ::core::ffi::c_int,
            arg4: *mut u64,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_portable_close_dmabuf_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: ::core::ffi::c_int) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_address_reserve_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: u64,
            arg4: u64,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_address_free_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void, arg2: usize) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_handle_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_memory_pool_t,
            arg2: usize,
            arg3: hsa_amd_memory_type_t,
            arg4: u64,
            arg5: *mut hsa_amd_vmem_alloc_handle_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_handle_release_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_amd_vmem_alloc_handle_t) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_map_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: usize,
            arg4: hsa_amd_vmem_alloc_handle_t,
            arg5: u64,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_unmap_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void, arg2: usize) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_set_access_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: *const hsa_amd_memory_access_desc_t,
            arg4: usize,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_get_access_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: *mut hsa_access_permission_t,
            arg3: hsa_agent_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_export_shareable_handle_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_int,
            arg2: hsa_amd_vmem_alloc_handle_t,
            arg3: u64,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_import_shareable_handle_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: ::core::ffi::c_int,
            arg2: *mut hsa_amd_vmem_alloc_handle_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_retain_alloc_handle_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut hsa_amd_vmem_alloc_handle_t,
            arg2: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_get_alloc_properties_from_handle_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_vmem_alloc_handle_t,
            arg2: *mut hsa_amd_memory_pool_t,
            arg3: *mut hsa_amd_memory_type_t,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_agent_set_async_scratch_limit_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_agent_t, arg2: usize) -> hsa_status_t,
    >,
    pub hsa_amd_queue_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut hsa_queue_t,
            arg2: hsa_queue_info_attribute_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_vmem_address_reserve_align_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: u64,
            arg4: u64,
            arg5: u64,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_enable_logging_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut u8,
            arg2: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_signal_wait_all_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u32,
            arg2: *mut hsa_signal_t,
            arg3: *mut hsa_signal_condition_t,
            arg4: *mut hsa_signal_value_t,
            arg5: u64,
            arg6: hsa_wait_state_t,
            arg7: *mut hsa_signal_value_t,
        ) -> u32,
    >,
    pub hsa_amd_memory_get_preferred_copy_engine_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_agent_t,
            arg3: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_portable_export_dmabuf_v2_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const ::core::ffi::c_void,
            arg2: usize,
            arg3: *mut ::core::ffi::c_int,
            arg4: *mut u64,
            arg5: u64,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_ais_file_write_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_ais_file_handle_t,
            arg2: *mut ::core::ffi::c_void,
            arg3: u64,
            arg4: i64,
            arg5: *mut u64,
            arg6: *mut i32,
        ) -> hsa_status_t,
    >,
    pub hsa_amd_ais_file_read_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_amd_ais_file_handle_t,
            arg2: *mut ::core::ffi::c_void,
            arg3: u64,
            arg4: i64,
            arg5: *mut u64,
            arg6: *mut i32,
        ) -> hsa_status_t,
    >,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct CoreApiTable {
    pub version: ApiTableVersion,
    pub hsa_init_fn: ::core::option::Option<unsafe extern "C" fn() -> hsa_status_t>,
    pub hsa_shut_down_fn: ::core::option::Option<unsafe extern "C" fn() -> hsa_status_t>,
    pub hsa_system_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_system_info_t,
            arg2: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_system_extension_supported_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u16,
            arg2: u16,
            arg3: u16,
            arg4: *mut bool,
        ) -> hsa_status_t,
    >,
    pub hsa_system_get_extension_table_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u16,
            arg2: u16,
            arg3: u16,
            arg4: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_iterate_agents_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_agent_t,
                    arg2: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg2: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_agent_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_agent_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_queue_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: u32,
            arg3: hsa_queue_type32_t,
            arg4: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_status_t,
                    arg2: *mut hsa_queue_t,
                    arg3: *mut ::core::ffi::c_void,
                ),
            >,
            arg5: *mut ::core::ffi::c_void,
            arg6: u32,
            arg7: u32,
            arg8: *mut *mut hsa_queue_t,
        ) -> hsa_status_t,
    >,
    pub hsa_soft_queue_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_region_t,
            arg2: u32,
            arg3: hsa_queue_type32_t,
            arg4: u32,
            arg5: hsa_signal_t,
            arg6: *mut *mut hsa_queue_t,
        ) -> hsa_status_t,
    >,
    pub hsa_queue_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut hsa_queue_t) -> hsa_status_t,
    >,
    pub hsa_queue_inactivate_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut hsa_queue_t) -> hsa_status_t,
    >,
    pub hsa_queue_load_read_index_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t) -> u64,
    >,
    pub hsa_queue_load_read_index_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t) -> u64,
    >,
    pub hsa_queue_load_write_index_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t) -> u64,
    >,
    pub hsa_queue_load_write_index_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t) -> u64,
    >,
    pub hsa_queue_store_write_index_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64),
    >,
    pub hsa_queue_store_write_index_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64),
    >,
    pub hsa_queue_cas_write_index_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64, arg3: u64) -> u64,
    >,
    pub hsa_queue_cas_write_index_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64, arg3: u64) -> u64,
    >,
    pub hsa_queue_cas_write_index_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64, arg3: u64) -> u64,
    >,
    pub hsa_queue_cas_write_index_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64, arg3: u64) -> u64,
    >,
    pub hsa_queue_add_write_index_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64) -> u64,
    >,
    pub hsa_queue_add_write_index_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64) -> u64,
    >,
    pub hsa_queue_add_write_index_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64) -> u64,
    >,
    pub hsa_queue_add_write_index_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64) -> u64,
    >,
    pub hsa_queue_store_read_index_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64),
    >,
    pub hsa_queue_store_read_index_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *const hsa_queue_t, arg2: u64),
    >,
    pub hsa_agent_iterate_regions_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_region_t,
                    arg2: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_region_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_region_t,
            arg2: hsa_region_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_agent_get_exception_policies_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: hsa_profile_t,
            arg3: *mut u16,
        ) -> hsa_status_t,
    >,
    pub hsa_agent_extension_supported_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u16,
            arg2: hsa_agent_t,
            arg3: u16,
            arg4: u16,
            arg5: *mut bool,
        ) -> hsa_status_t,
    >,
    pub hsa_memory_register_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void, arg2: usize) -> hsa_status_t,
    >,
    pub hsa_memory_deregister_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void, arg2: usize) -> hsa_status_t,
    >,
    pub hsa_memory_allocate_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_region_t,
            arg2: usize,
            arg3: *mut *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_memory_free_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: *mut ::core::ffi::c_void) -> hsa_status_t,
    >,
    pub hsa_memory_copy_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: *const ::core::ffi::c_void,
            arg3: usize,
        ) -> hsa_status_t,
    >,
    pub hsa_memory_assign_agent_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: hsa_agent_t,
            arg3: hsa_access_permission_t,
        ) -> hsa_status_t,
    >,
    pub hsa_signal_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_value_t,
            arg2: u32,
            arg3: *const hsa_agent_t,
            arg4: *mut hsa_signal_t,
        ) -> hsa_status_t,
    >,
    pub hsa_signal_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t) -> hsa_status_t,
    >,
    pub hsa_signal_load_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t) -> hsa_signal_value_t,
    >,
    pub hsa_signal_load_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t) -> hsa_signal_value_t,
    >,
    pub hsa_signal_store_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_store_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_wait_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_condition_t,
            arg3: hsa_signal_value_t,
            arg4: u64,
            arg5: hsa_wait_state_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_wait_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_condition_t,
            arg3: hsa_signal_value_t,
            arg4: u64,
            arg5: hsa_wait_state_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_and_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_and_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_and_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_and_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_or_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_or_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_or_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_or_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_xor_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_xor_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_xor_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_xor_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_exchange_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_value_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_exchange_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_value_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_exchange_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_value_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_exchange_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_value_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_add_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_add_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_add_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_add_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_subtract_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_subtract_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_subtract_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_subtract_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_cas_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_value_t,
            arg3: hsa_signal_value_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_cas_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_value_t,
            arg3: hsa_signal_value_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_cas_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_value_t,
            arg3: hsa_signal_value_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_signal_cas_scacq_screl_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_t,
            arg2: hsa_signal_value_t,
            arg3: hsa_signal_value_t,
        ) -> hsa_signal_value_t,
    >,
    pub hsa_isa_from_name_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const ::core::ffi::c_char,
            arg2: *mut hsa_isa_t,
        ) -> hsa_status_t,
    >,
    pub hsa_isa_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_isa_t,
            arg2: hsa_isa_info_t,
            arg3: u32,
            arg4: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_isa_compatible_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_isa_t,
            arg2: hsa_isa_t,
            arg3: *mut bool,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_serialize_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_code_object_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: usize,
                    arg2: hsa_callback_data_t,
                    arg3: *mut *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: hsa_callback_data_t,
            arg4: *const ::core::ffi::c_char,
            arg5: *mut *mut ::core::ffi::c_void,
            arg6: *mut usize,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_deserialize_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *mut ::core::ffi::c_void,
            arg2: usize,
            arg3: *const ::core::ffi::c_char,
            arg4: *mut hsa_code_object_t,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_code_object_t) -> hsa_status_t,
    >,
    pub hsa_code_object_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_code_object_t,
            arg2: hsa_code_object_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_get_symbol_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_code_object_t,
            arg2: *const ::core::ffi::c_char,
            arg3: *mut hsa_code_symbol_t,
        ) -> hsa_status_t,
    >,
    pub hsa_code_symbol_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_code_symbol_t,
            arg2: hsa_code_symbol_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_iterate_symbols_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_code_object_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_code_object_t,
                    arg2: hsa_code_symbol_t,
                    arg3: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_profile_t,
            arg2: hsa_executable_state_t,
            arg3: *const ::core::ffi::c_char,
            arg4: *mut hsa_executable_t,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_executable_t) -> hsa_status_t,
    >,
    pub hsa_executable_load_code_object_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: hsa_agent_t,
            arg3: hsa_code_object_t,
            arg4: *const ::core::ffi::c_char,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_freeze_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: *const ::core::ffi::c_char,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: hsa_executable_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_global_variable_define_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: *const ::core::ffi::c_char,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_agent_global_variable_define_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: hsa_agent_t,
            arg3: *const ::core::ffi::c_char,
            arg4: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_readonly_variable_define_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: hsa_agent_t,
            arg3: *const ::core::ffi::c_char,
            arg4: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_validate_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_executable_t, arg2: *mut u32) -> hsa_status_t,
    >,
    pub hsa_executable_get_symbol_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: *const ::core::ffi::c_char,
            arg3: *const ::core::ffi::c_char,
            arg4: hsa_agent_t,
            arg5: i32,
            arg6: *mut hsa_executable_symbol_t,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_symbol_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_symbol_t,
            arg2: hsa_executable_symbol_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_iterate_symbols_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_executable_t,
                    arg2: hsa_executable_symbol_t,
                    arg3: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_status_string_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_status_t,
            arg2: *mut *const ::core::ffi::c_char,
        ) -> hsa_status_t,
    >,
    pub hsa_extension_get_name_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u16,
            arg2: *mut *const ::core::ffi::c_char,
        ) -> hsa_status_t,
    >,
    pub hsa_system_major_extension_supported_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u16,
            arg2: u16,
            arg3: *mut u16,
            arg4: *mut bool,
        ) -> hsa_status_t,
    >,
    pub hsa_system_get_major_extension_table_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u16,
            arg2: u16,
            arg3: usize,
            arg4: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_agent_major_extension_supported_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u16,
            arg2: hsa_agent_t,
            arg3: u16,
            arg4: *mut u16,
            arg5: *mut bool,
        ) -> hsa_status_t,
    >,
    pub hsa_cache_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_cache_t,
            arg2: hsa_cache_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_agent_iterate_caches_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_cache_t,
                    arg2: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_signal_silent_store_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_silent_store_screlease_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_t, arg2: hsa_signal_value_t),
    >,
    pub hsa_signal_group_create_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: u32,
            arg2: *const hsa_signal_t,
            arg3: u32,
            arg4: *const hsa_agent_t,
            arg5: *mut hsa_signal_group_t,
        ) -> hsa_status_t,
    >,
    pub hsa_signal_group_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_signal_group_t) -> hsa_status_t,
    >,
    pub hsa_signal_group_wait_any_scacquire_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_group_t,
            arg2: *const hsa_signal_condition_t,
            arg3: *const hsa_signal_value_t,
            arg4: hsa_wait_state_t,
            arg5: *mut hsa_signal_t,
            arg6: *mut hsa_signal_value_t,
        ) -> hsa_status_t,
    >,
    pub hsa_signal_group_wait_any_relaxed_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_signal_group_t,
            arg2: *const hsa_signal_condition_t,
            arg3: *const hsa_signal_value_t,
            arg4: hsa_wait_state_t,
            arg5: *mut hsa_signal_t,
            arg6: *mut hsa_signal_value_t,
        ) -> hsa_status_t,
    >,
    pub hsa_agent_iterate_isas_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_agent_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_isa_t,
                    arg2: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_isa_get_info_alt_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_isa_t,
            arg2: hsa_isa_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_isa_get_exception_policies_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_isa_t,
            arg2: hsa_profile_t,
            arg3: *mut u16,
        ) -> hsa_status_t,
    >,
    pub hsa_isa_get_round_method_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_isa_t,
            arg2: hsa_fp_type_t,
            arg3: hsa_flush_mode_t,
            arg4: *mut hsa_round_method_t,
        ) -> hsa_status_t,
    >,
    pub hsa_wavefront_get_info_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_wavefront_t,
            arg2: hsa_wavefront_info_t,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_isa_iterate_wavefronts_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_isa_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_wavefront_t,
                    arg2: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_get_symbol_from_name_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_code_object_t,
            arg2: *const ::core::ffi::c_char,
            arg3: *const ::core::ffi::c_char,
            arg4: *mut hsa_code_symbol_t,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_reader_create_from_file_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_file_t,
            arg2: *mut hsa_code_object_reader_t,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_reader_create_from_memory_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: *const ::core::ffi::c_void,
            arg2: usize,
            arg3: *mut hsa_code_object_reader_t,
        ) -> hsa_status_t,
    >,
    pub hsa_code_object_reader_destroy_fn: ::core::option::Option<
        unsafe extern "C" fn(arg1: hsa_code_object_reader_t) -> hsa_status_t,
    >,
    pub hsa_executable_create_alt_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_profile_t,
            arg2: hsa_default_float_rounding_mode_t,
            arg3: *const ::core::ffi::c_char,
            arg4: *mut hsa_executable_t,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_load_program_code_object_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: hsa_code_object_reader_t,
            arg3: *const ::core::ffi::c_char,
            arg4: *mut hsa_loaded_code_object_t,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_load_agent_code_object_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: hsa_agent_t,
            arg3: hsa_code_object_reader_t,
            arg4: *const ::core::ffi::c_char,
            arg5: *mut hsa_loaded_code_object_t,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_validate_alt_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: *const ::core::ffi::c_char,
            arg3: *mut u32,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_get_symbol_by_name_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: *const ::core::ffi::c_char,
            arg3: *const hsa_agent_t,
            arg4: *mut hsa_executable_symbol_t,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_iterate_agent_symbols_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: hsa_agent_t,
            arg3: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_executable_t,
                    arg2: hsa_agent_t,
                    arg3: hsa_executable_symbol_t,
                    arg4: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg4: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_executable_iterate_program_symbols_fn: ::core::option::Option<
        unsafe extern "C" fn(
            arg1: hsa_executable_t,
            arg2: ::core::option::Option<
                unsafe extern "C" fn(
                    arg1: hsa_executable_t,
                    arg2: hsa_executable_symbol_t,
                    arg3: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            arg3: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct HsaApiTable {
    pub version: ApiTableVersion,
    pub core_: *mut CoreApiTable,
    pub amd_ext_: *mut AmdExtTable,
    pub finalizer_ext_: *mut FinalizerExtTable,
    pub image_ext_: *mut ImageExtTable,
    pub tools_: *mut ToolsApiTable,
    pub pc_sampling_ext_: *mut PcSamplingExtTable,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct hsa_ven_amd_loader_segment_descriptor_s {
    pub agent: hsa_agent_t,
    pub executable: hsa_executable_t,
    pub code_object_storage_type: hsa_ven_amd_loader_code_object_storage_type_t,
    pub code_object_storage_base: *const ::core::ffi::c_void,
    pub code_object_storage_size: usize,
    pub code_object_storage_offset: usize,
    pub segment_base: *const ::core::ffi::c_void,
    pub segment_size: usize,
}
pub type hsa_ven_amd_loader_segment_descriptor_t = hsa_ven_amd_loader_segment_descriptor_s;
pub use self::hsa_ven_amd_loader_loaded_code_object_info_e as hsa_ven_amd_loader_loaded_code_object_info_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ven_amd_loader_1_00_pfn_s {
    pub hsa_ven_amd_loader_query_host_address: ::core::option::Option<
        unsafe extern "C" fn(
            device_address: *const ::core::ffi::c_void,
            host_address: *mut *const ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_query_segment_descriptors: ::core::option::Option<
        unsafe extern "C" fn(
            segment_descriptors: *mut hsa_ven_amd_loader_segment_descriptor_t,
            num_segment_descriptors: *mut usize,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_query_executable: ::core::option::Option<
        unsafe extern "C" fn(
            device_address: *const ::core::ffi::c_void,
            executable: *mut hsa_executable_t,
        ) -> hsa_status_t,
    >,
}
pub type hsa_ven_amd_loader_1_00_pfn_t = hsa_ven_amd_loader_1_00_pfn_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ven_amd_loader_1_01_pfn_s {
    pub hsa_ven_amd_loader_query_host_address: ::core::option::Option<
        unsafe extern "C" fn(
            device_address: *const ::core::ffi::c_void,
            host_address: *mut *const ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_query_segment_descriptors: ::core::option::Option<
        unsafe extern "C" fn(
            segment_descriptors: *mut hsa_ven_amd_loader_segment_descriptor_t,
            num_segment_descriptors: *mut usize,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_query_executable: ::core::option::Option<
        unsafe extern "C" fn(
            device_address: *const ::core::ffi::c_void,
            executable: *mut hsa_executable_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_executable_iterate_loaded_code_objects: ::core::option::Option<
        unsafe extern "C" fn(
            executable: hsa_executable_t,
            callback: ::core::option::Option<
                unsafe extern "C" fn(
                    executable: hsa_executable_t,
                    loaded_code_object: hsa_loaded_code_object_t,
                    data: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            data: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_loaded_code_object_get_info: ::core::option::Option<
        unsafe extern "C" fn(
            loaded_code_object: hsa_loaded_code_object_t,
            attribute: hsa_ven_amd_loader_loaded_code_object_info_t,
            value: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
}
pub type hsa_ven_amd_loader_1_01_pfn_t = hsa_ven_amd_loader_1_01_pfn_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ven_amd_loader_1_02_pfn_s {
    pub hsa_ven_amd_loader_query_host_address: ::core::option::Option<
        unsafe extern "C" fn(
            device_address: *const ::core::ffi::c_void,
            host_address: *mut *const ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_query_segment_descriptors: ::core::option::Option<
        unsafe extern "C" fn(
            segment_descriptors: *mut hsa_ven_amd_loader_segment_descriptor_t,
            num_segment_descriptors: *mut usize,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_query_executable: ::core::option::Option<
        unsafe extern "C" fn(
            device_address: *const ::core::ffi::c_void,
            executable: *mut hsa_executable_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_executable_iterate_loaded_code_objects: ::core::option::Option<
        unsafe extern "C" fn(
            executable: hsa_executable_t,
            callback: ::core::option::Option<
                unsafe extern "C" fn(
                    executable: hsa_executable_t,
                    loaded_code_object: hsa_loaded_code_object_t,
                    data: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            data: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_loaded_code_object_get_info: ::core::option::Option<
        unsafe extern "C" fn(
            loaded_code_object: hsa_loaded_code_object_t,
            attribute: hsa_ven_amd_loader_loaded_code_object_info_t,
            value: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_code_object_reader_create_from_file_with_offset_size: ::core::option::Option<
        unsafe extern "C" fn(
            file: hsa_file_t,
            offset: usize,
            size: usize,
            code_object_reader: *mut hsa_code_object_reader_t,
        ) -> hsa_status_t,
    >,
}
pub type hsa_ven_amd_loader_1_02_pfn_t = hsa_ven_amd_loader_1_02_pfn_s;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct hsa_ven_amd_loader_1_03_pfn_s {
    pub hsa_ven_amd_loader_query_host_address: ::core::option::Option<
        unsafe extern "C" fn(
            device_address: *const ::core::ffi::c_void,
            host_address: *mut *const ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_query_segment_descriptors: ::core::option::Option<
        unsafe extern "C" fn(
            segment_descriptors: *mut hsa_ven_amd_loader_segment_descriptor_t,
            num_segment_descriptors: *mut usize,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_query_executable: ::core::option::Option<
        unsafe extern "C" fn(
            device_address: *const ::core::ffi::c_void,
            executable: *mut hsa_executable_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_executable_iterate_loaded_code_objects: ::core::option::Option<
        unsafe extern "C" fn(
            executable: hsa_executable_t,
            callback: ::core::option::Option<
                unsafe extern "C" fn(
                    executable: hsa_executable_t,
                    loaded_code_object: hsa_loaded_code_object_t,
                    data: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            data: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_loaded_code_object_get_info: ::core::option::Option<
        unsafe extern "C" fn(
            loaded_code_object: hsa_loaded_code_object_t,
            attribute: hsa_ven_amd_loader_loaded_code_object_info_t,
            value: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_code_object_reader_create_from_file_with_offset_size: ::core::option::Option<
        unsafe extern "C" fn(
            file: hsa_file_t,
            offset: usize,
            size: usize,
            code_object_reader: *mut hsa_code_object_reader_t,
        ) -> hsa_status_t,
    >,
    pub hsa_ven_amd_loader_iterate_executables: ::core::option::Option<
        unsafe extern "C" fn(
            callback: ::core::option::Option<
                unsafe extern "C" fn(
                    executable: hsa_executable_t,
                    data: *mut ::core::ffi::c_void,
                ) -> hsa_status_t,
            >,
            data: *mut ::core::ffi::c_void,
        ) -> hsa_status_t,
    >,
}
pub type hsa_ven_amd_loader_1_03_pfn_t = hsa_ven_amd_loader_1_03_pfn_s;
pub const HSA_EXT_AGENT_INFO_IMAGE_1D_MAX_ELEMENTS: u32 = 12288;
pub const HSA_EXT_AGENT_INFO_IMAGE_1DA_MAX_ELEMENTS: u32 = 12289;
pub const HSA_EXT_AGENT_INFO_IMAGE_1DB_MAX_ELEMENTS: u32 = 12290;
pub const HSA_EXT_AGENT_INFO_IMAGE_2D_MAX_ELEMENTS: u32 = 12291;
pub const HSA_EXT_AGENT_INFO_IMAGE_2DA_MAX_ELEMENTS: u32 = 12292;
pub const HSA_EXT_AGENT_INFO_IMAGE_2DDEPTH_MAX_ELEMENTS: u32 = 12293;
pub const HSA_EXT_AGENT_INFO_IMAGE_2DADEPTH_MAX_ELEMENTS: u32 = 12294;
pub const HSA_EXT_AGENT_INFO_IMAGE_3D_MAX_ELEMENTS: u32 = 12295;
pub const HSA_EXT_AGENT_INFO_IMAGE_ARRAY_MAX_LAYERS: u32 = 12296;
pub const HSA_EXT_AGENT_INFO_MAX_IMAGE_RD_HANDLES: u32 = 12297;
pub const HSA_EXT_AGENT_INFO_MAX_IMAGE_RORW_HANDLES: u32 = 12298;
pub const HSA_EXT_AGENT_INFO_MAX_SAMPLER_HANDLERS: u32 = 12299;
pub const HSA_EXT_AGENT_INFO_IMAGE_LINEAR_ROW_PITCH_ALIGNMENT: u32 = 12300;
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Send for hsa_amd_hdp_flush_s {}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
unsafe impl Sync for hsa_amd_hdp_flush_s {}
