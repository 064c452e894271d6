// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "amdsmi" } }

enums! {
    amdsmi_init_flags_t: u32 {
        AMDSMI_INIT_ALL_PROCESSORS = 4294967295,
        AMDSMI_INIT_AMD_CPUS = 1,
        AMDSMI_INIT_AMD_GPUS = 2,
        AMDSMI_INIT_NON_AMD_CPUS = 4,
        AMDSMI_INIT_NON_AMD_GPUS = 8,
        AMDSMI_INIT_AMD_APUS = 3,
        AMDSMI_INIT_AMD_NICS = 16,
    }
    amdsmi_mm_ip_t: u32 {
        AMDSMI_MM_UVD = 0,
        AMDSMI_MM_VCE = 1,
        AMDSMI_MM_VCN = 2,
        AMDSMI_MM__MAX = 3,
    }
    amdsmi_container_types_t: u32 {
        AMDSMI_CONTAINER_LXC = 0,
        AMDSMI_CONTAINER_DOCKER = 1,
    }
    amdsmi_processor_type_t: u32 {
        AMDSMI_PROCESSOR_TYPE_UNKNOWN = 0,
        AMDSMI_PROCESSOR_TYPE_AMD_GPU = 1,
        AMDSMI_PROCESSOR_TYPE_AMD_CPU = 2,
        AMDSMI_PROCESSOR_TYPE_NON_AMD_GPU = 3,
        AMDSMI_PROCESSOR_TYPE_NON_AMD_CPU = 4,
        AMDSMI_PROCESSOR_TYPE_AMD_CPU_CORE = 5,
        AMDSMI_PROCESSOR_TYPE_AMD_APU = 6,
        AMDSMI_PROCESSOR_TYPE_AMD_NIC = 7,
        AMDSMI_PROCESSOR_TYPE_BRCM_NIC = 8,
        AMDSMI_PROCESSOR_TYPE_BRCM_SWITCH = 9,
    }
    #[must_use]
    amdsmi_status_t: u32 {
        AMDSMI_STATUS_SUCCESS = 0,
        AMDSMI_STATUS_INVAL = 1,
        AMDSMI_STATUS_NOT_SUPPORTED = 2,
        AMDSMI_STATUS_NOT_YET_IMPLEMENTED = 3,
        AMDSMI_STATUS_FAIL_LOAD_MODULE = 4,
        AMDSMI_STATUS_FAIL_LOAD_SYMBOL = 5,
        AMDSMI_STATUS_DRM_ERROR = 6,
        AMDSMI_STATUS_API_FAILED = 7,
        AMDSMI_STATUS_TIMEOUT = 8,
        AMDSMI_STATUS_RETRY = 9,
        AMDSMI_STATUS_NO_PERM = 10,
        AMDSMI_STATUS_INTERRUPT = 11,
        AMDSMI_STATUS_IO = 12,
        AMDSMI_STATUS_ADDRESS_FAULT = 13,
        AMDSMI_STATUS_FILE_ERROR = 14,
        AMDSMI_STATUS_OUT_OF_RESOURCES = 15,
        AMDSMI_STATUS_INTERNAL_EXCEPTION = 16,
        AMDSMI_STATUS_INPUT_OUT_OF_BOUNDS = 17,
        AMDSMI_STATUS_INIT_ERROR = 18,
        AMDSMI_STATUS_REFCOUNT_OVERFLOW = 19,
        AMDSMI_STATUS_DIRECTORY_NOT_FOUND = 20,
        AMDSMI_STATUS_IPC_ERROR = 21,
        AMDSMI_STATUS_BUSY = 30,
        AMDSMI_STATUS_NOT_FOUND = 31,
        AMDSMI_STATUS_NOT_INIT = 32,
        AMDSMI_STATUS_NO_SLOT = 33,
        AMDSMI_STATUS_DRIVER_NOT_LOADED = 34,
        AMDSMI_STATUS_MORE_DATA = 39,
        AMDSMI_STATUS_NO_DATA = 40,
        AMDSMI_STATUS_INSUFFICIENT_SIZE = 41,
        AMDSMI_STATUS_UNEXPECTED_SIZE = 42,
        AMDSMI_STATUS_UNEXPECTED_DATA = 43,
        AMDSMI_STATUS_NON_AMD_CPU = 44,
        AMDSMI_STATUS_NO_ENERGY_DRV = 45,
        AMDSMI_STATUS_NO_MSR_DRV = 46,
        AMDSMI_STATUS_NO_HSMP_DRV = 47,
        AMDSMI_STATUS_NO_HSMP_SUP = 48,
        AMDSMI_STATUS_NO_HSMP_MSG_SUP = 49,
        AMDSMI_STATUS_HSMP_TIMEOUT = 50,
        AMDSMI_STATUS_NO_DRV = 51,
        AMDSMI_STATUS_FILE_NOT_FOUND = 52,
        AMDSMI_STATUS_ARG_PTR_NULL = 53,
        AMDSMI_STATUS_AMDGPU_RESTART_ERR = 54,
        AMDSMI_STATUS_SETTING_UNAVAILABLE = 55,
        AMDSMI_STATUS_CORRUPTED_EEPROM = 56,
        AMDSMI_STATUS_MAP_ERROR = 4294967294,
        AMDSMI_STATUS_UNKNOWN_ERROR = 4294967295,
    }
    amdsmi_clk_type_t: u32 {
        AMDSMI_CLK_TYPE_SYS = 0,
        AMDSMI_CLK_TYPE_FIRST = 0,
        AMDSMI_CLK_TYPE_GFX = 0,
        AMDSMI_CLK_TYPE_DF = 1,
        AMDSMI_CLK_TYPE_DCEF = 2,
        AMDSMI_CLK_TYPE_SOC = 3,
        AMDSMI_CLK_TYPE_MEM = 4,
        AMDSMI_CLK_TYPE_PCIE = 5,
        AMDSMI_CLK_TYPE_VCLK0 = 6,
        AMDSMI_CLK_TYPE_VCLK1 = 7,
        AMDSMI_CLK_TYPE_DCLK0 = 8,
        AMDSMI_CLK_TYPE_DCLK1 = 9,
        AMDSMI_CLK_TYPE__MAX = 9,
    }
    amdsmi_accelerator_partition_type_t: u32 {
        AMDSMI_ACCELERATOR_PARTITION_INVALID = 0,
        AMDSMI_ACCELERATOR_PARTITION_SPX = 1,
        AMDSMI_ACCELERATOR_PARTITION_DPX = 2,
        AMDSMI_ACCELERATOR_PARTITION_TPX = 3,
        AMDSMI_ACCELERATOR_PARTITION_QPX = 4,
        AMDSMI_ACCELERATOR_PARTITION_CPX = 5,
        AMDSMI_ACCELERATOR_PARTITION_MAX = 6,
    }
    amdsmi_accelerator_partition_resource_type_t: u32 {
        AMDSMI_ACCELERATOR_XCC = 0,
        AMDSMI_ACCELERATOR_ENCODER = 1,
        AMDSMI_ACCELERATOR_DECODER = 2,
        AMDSMI_ACCELERATOR_DMA = 3,
        AMDSMI_ACCELERATOR_JPEG = 4,
        AMDSMI_ACCELERATOR_MAX = 5,
    }
    amdsmi_compute_partition_type_t: u32 {
        AMDSMI_COMPUTE_PARTITION_INVALID = 0,
        AMDSMI_COMPUTE_PARTITION_SPX = 1,
        AMDSMI_COMPUTE_PARTITION_DPX = 2,
        AMDSMI_COMPUTE_PARTITION_TPX = 3,
        AMDSMI_COMPUTE_PARTITION_QPX = 4,
        AMDSMI_COMPUTE_PARTITION_CPX = 5,
    }
    amdsmi_compute_partition_mem_alloc_mode_t: u32 {
        AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_INVALID = 0,
        AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_CAPPING = 1,
        AMDSMI_COMPUTE_PARTITION_MEM_ALLOC_ALL = 2,
    }
    amdsmi_accelerator_partition_mem_alloc_mode_t: u32 {
        AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_INVALID = 0,
        AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_CAPPING = 1,
        AMDSMI_ACCELERATOR_PARTITION_MEM_ALLOC_ALL = 2,
    }
    amdsmi_memory_partition_type_t: u32 {
        AMDSMI_MEMORY_PARTITION_UNKNOWN = 0,
        AMDSMI_MEMORY_PARTITION_NPS1 = 1,
        AMDSMI_MEMORY_PARTITION_NPS2 = 2,
        AMDSMI_MEMORY_PARTITION_NPS4 = 4,
        AMDSMI_MEMORY_PARTITION_NPS8 = 8,
    }
    amdsmi_temperature_type_t: u32 {
        AMDSMI_TEMPERATURE_TYPE_EDGE = 0,
        AMDSMI_TEMPERATURE_TYPE_FIRST = 0,
        AMDSMI_TEMPERATURE_TYPE_HOTSPOT = 1,
        AMDSMI_TEMPERATURE_TYPE_JUNCTION = 1,
        AMDSMI_TEMPERATURE_TYPE_VRAM = 2,
        AMDSMI_TEMPERATURE_TYPE_HBM_0 = 3,
        AMDSMI_TEMPERATURE_TYPE_HBM_1 = 4,
        AMDSMI_TEMPERATURE_TYPE_HBM_2 = 5,
        AMDSMI_TEMPERATURE_TYPE_HBM_3 = 6,
        AMDSMI_TEMPERATURE_TYPE_PLX = 7,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_FIRST = 100,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_RETIMER_X = 100,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_IBC = 101,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_IBC_2 = 102,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_VDD18_VR = 103,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_04_HBM_B_VR = 104,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_OAM_X_04_HBM_D_VR = 105,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_NODE_LAST = 149,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VR_FIRST = 150,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD0 = 150,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD1 = 151,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD2 = 152,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_VDD3 = 153,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOC_A = 154,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOC_C = 155,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOCIO_A = 156,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_SOCIO_C = 157,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDD_085_HBM = 158,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_11_HBM_B = 159,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_11_HBM_D = 160,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDD_USR = 161,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_E32 = 162,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_04_HBM_B = 163,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_04_HBM_D = 164,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_HBM_B = 165,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_HBM_D = 166,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_GTA_A = 167,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_11_GTA_C = 168,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075_GTA_A = 169,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075_GTA_C = 170,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDCR_075_UCIE = 171,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAA = 172,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAM_A = 173,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDIO_065_UCIEAM_C = 174,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VDDAN_075 = 175,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_VR_LAST = 199,
        AMDSMI_TEMPERATURE_TYPE_GPUBOARD_LAST = 175,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_FIRST = 200,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA = 200,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FRONT = 201,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_BACK = 202,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_OAM7 = 203,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_IBC = 204,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_UFPGA = 205,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_OAM1 = 206,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_0_1_HSC = 207,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_2_3_HSC = 208,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_4_5_HSC = 209,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_6_7_HSC = 210,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA_0V72_VR = 211,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_UBB_FPGA_3V3_VR = 212,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_0_1_2_3_1V2_VR = 213,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_4_5_6_7_1V2_VR = 214,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_0_1_0V9_VR = 215,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_4_5_0V9_VR = 216,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_2_3_0V9_VR = 217,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_RETIMER_6_7_0V9_VR = 218,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_0_1_2_3_3V3_VR = 219,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_OAM_4_5_6_7_3V3_VR = 220,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_IBC_HSC = 221,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_IBC = 222,
        AMDSMI_TEMPERATURE_TYPE_BASEBOARD_LAST = 249,
        AMDSMI_TEMPERATURE_TYPE__MAX = 249,
    }
    amdsmi_fw_block_t: u32 {
        AMDSMI_FW_ID_SMU = 1,
        AMDSMI_FW_ID_FIRST = 1,
        AMDSMI_FW_ID_CP_CE = 2,
        AMDSMI_FW_ID_CP_PFP = 3,
        AMDSMI_FW_ID_CP_ME = 4,
        AMDSMI_FW_ID_CP_MEC_JT1 = 5,
        AMDSMI_FW_ID_CP_MEC_JT2 = 6,
        AMDSMI_FW_ID_CP_MEC1 = 7,
        AMDSMI_FW_ID_CP_MEC2 = 8,
        AMDSMI_FW_ID_RLC = 9,
        AMDSMI_FW_ID_SDMA0 = 10,
        AMDSMI_FW_ID_SDMA1 = 11,
        AMDSMI_FW_ID_SDMA2 = 12,
        AMDSMI_FW_ID_SDMA3 = 13,
        AMDSMI_FW_ID_SDMA4 = 14,
        AMDSMI_FW_ID_SDMA5 = 15,
        AMDSMI_FW_ID_SDMA6 = 16,
        AMDSMI_FW_ID_SDMA7 = 17,
        AMDSMI_FW_ID_VCN = 18,
        AMDSMI_FW_ID_UVD = 19,
        AMDSMI_FW_ID_VCE = 20,
        AMDSMI_FW_ID_ISP = 21,
        AMDSMI_FW_ID_DMCU_ERAM = 22,
        AMDSMI_FW_ID_DMCU_ISR = 23,
        AMDSMI_FW_ID_RLC_RESTORE_LIST_GPM_MEM = 24,
        AMDSMI_FW_ID_RLC_RESTORE_LIST_SRM_MEM = 25,
        AMDSMI_FW_ID_RLC_RESTORE_LIST_CNTL = 26,
        AMDSMI_FW_ID_RLC_V = 27,
        AMDSMI_FW_ID_MMSCH = 28,
        AMDSMI_FW_ID_PSP_SYSDRV = 29,
        AMDSMI_FW_ID_PSP_SOSDRV = 30,
        AMDSMI_FW_ID_PSP_TOC = 31,
        AMDSMI_FW_ID_PSP_KEYDB = 32,
        AMDSMI_FW_ID_DFC = 33,
        AMDSMI_FW_ID_PSP_SPL = 34,
        AMDSMI_FW_ID_DRV_CAP = 35,
        AMDSMI_FW_ID_MC = 36,
        AMDSMI_FW_ID_PSP_BL = 37,
        AMDSMI_FW_ID_CP_PM4 = 38,
        AMDSMI_FW_ID_RLC_P = 39,
        AMDSMI_FW_ID_SEC_POLICY_STAGE2 = 40,
        AMDSMI_FW_ID_REG_ACCESS_WHITELIST = 41,
        AMDSMI_FW_ID_IMU_DRAM = 42,
        AMDSMI_FW_ID_IMU_IRAM = 43,
        AMDSMI_FW_ID_SDMA_TH0 = 44,
        AMDSMI_FW_ID_SDMA_TH1 = 45,
        AMDSMI_FW_ID_CP_MES = 46,
        AMDSMI_FW_ID_MES_KIQ = 47,
        AMDSMI_FW_ID_MES_STACK = 48,
        AMDSMI_FW_ID_MES_THREAD1 = 49,
        AMDSMI_FW_ID_MES_THREAD1_STACK = 50,
        AMDSMI_FW_ID_RLX6 = 51,
        AMDSMI_FW_ID_RLX6_DRAM_BOOT = 52,
        AMDSMI_FW_ID_RS64_ME = 53,
        AMDSMI_FW_ID_RS64_ME_P0_DATA = 54,
        AMDSMI_FW_ID_RS64_ME_P1_DATA = 55,
        AMDSMI_FW_ID_RS64_PFP = 56,
        AMDSMI_FW_ID_RS64_PFP_P0_DATA = 57,
        AMDSMI_FW_ID_RS64_PFP_P1_DATA = 58,
        AMDSMI_FW_ID_RS64_MEC = 59,
        AMDSMI_FW_ID_RS64_MEC_P0_DATA = 60,
        AMDSMI_FW_ID_RS64_MEC_P1_DATA = 61,
        AMDSMI_FW_ID_RS64_MEC_P2_DATA = 62,
        AMDSMI_FW_ID_RS64_MEC_P3_DATA = 63,
        AMDSMI_FW_ID_PPTABLE = 64,
        AMDSMI_FW_ID_PSP_SOC = 65,
        AMDSMI_FW_ID_PSP_DBG = 66,
        AMDSMI_FW_ID_PSP_INTF = 67,
        AMDSMI_FW_ID_RLX6_CORE1 = 68,
        AMDSMI_FW_ID_RLX6_DRAM_BOOT_CORE1 = 69,
        AMDSMI_FW_ID_RLCV_LX7 = 70,
        AMDSMI_FW_ID_RLC_SAVE_RESTORE_LIST = 71,
        AMDSMI_FW_ID_ASD = 72,
        AMDSMI_FW_ID_TA_RAS = 73,
        AMDSMI_FW_ID_TA_XGMI = 74,
        AMDSMI_FW_ID_RLC_SRLG = 75,
        AMDSMI_FW_ID_RLC_SRLS = 76,
        AMDSMI_FW_ID_PM = 77,
        AMDSMI_FW_ID_DMCU = 78,
        AMDSMI_FW_ID_PLDM_BUNDLE = 79,
        AMDSMI_FW_ID__MAX = 80,
    }
    amdsmi_vram_type_t: u32 {
        AMDSMI_VRAM_TYPE_UNKNOWN = 0,
        AMDSMI_VRAM_TYPE_HBM = 1,
        AMDSMI_VRAM_TYPE_HBM2 = 2,
        AMDSMI_VRAM_TYPE_HBM2E = 3,
        AMDSMI_VRAM_TYPE_HBM3 = 4,
        AMDSMI_VRAM_TYPE_HBM3E = 5,
        AMDSMI_VRAM_TYPE_DDR2 = 10,
        AMDSMI_VRAM_TYPE_DDR3 = 11,
        AMDSMI_VRAM_TYPE_DDR4 = 12,
        AMDSMI_VRAM_TYPE_DDR5 = 13,
        AMDSMI_VRAM_TYPE_GDDR1 = 17,
        AMDSMI_VRAM_TYPE_GDDR2 = 18,
        AMDSMI_VRAM_TYPE_GDDR3 = 19,
        AMDSMI_VRAM_TYPE_GDDR4 = 20,
        AMDSMI_VRAM_TYPE_GDDR5 = 21,
        AMDSMI_VRAM_TYPE_GDDR6 = 22,
        AMDSMI_VRAM_TYPE_GDDR7 = 23,
        AMDSMI_VRAM_TYPE_LPDDR4 = 30,
        AMDSMI_VRAM_TYPE_LPDDR5 = 31,
        AMDSMI_VRAM_TYPE__MAX = 31,
    }
    amdsmi_card_form_factor_t: u32 {
        AMDSMI_CARD_FORM_FACTOR_PCIE = 0,
        AMDSMI_CARD_FORM_FACTOR_OAM = 1,
        AMDSMI_CARD_FORM_FACTOR_CEM = 2,
        AMDSMI_CARD_FORM_FACTOR_UNKNOWN = 3,
    }
    amdsmi_power_cap_type_t: u32 {
        AMDSMI_POWER_CAP_TYPE_PPT0 = 0,
        AMDSMI_POWER_CAP_TYPE_PPT1 = 1,
    }
    amdsmi_cache_property_type_t: u32 {
        AMDSMI_CACHE_PROPERTY_ENABLED = 1,
        AMDSMI_CACHE_PROPERTY_DATA_CACHE = 2,
        AMDSMI_CACHE_PROPERTY_INST_CACHE = 4,
        AMDSMI_CACHE_PROPERTY_CPU_CACHE = 8,
        AMDSMI_CACHE_PROPERTY_SIMD_CACHE = 16,
    }
    amdsmi_link_type_t: u32 {
        AMDSMI_LINK_TYPE_INTERNAL = 0,
        AMDSMI_LINK_TYPE_PCIE = 1,
        AMDSMI_LINK_TYPE_XGMI = 2,
        AMDSMI_LINK_TYPE_NOT_APPLICABLE = 3,
        AMDSMI_LINK_TYPE_UNKNOWN = 4,
        AMDSMI_LINK_TYPE_NUMA = 5,
        AMDSMI_LINK_TYPE_XNUMA = 6,
    }
    amdsmi_link_status_t: u32 {
        AMDSMI_LINK_STATUS_ENABLED = 0,
        AMDSMI_LINK_STATUS_DISABLED = 1,
        AMDSMI_LINK_STATUS_INACTIVE = 2,
        AMDSMI_LINK_STATUS_ERROR = 3,
    }
    amdsmi_dev_perf_level_t: u32 {
        AMDSMI_DEV_PERF_LEVEL_AUTO = 0,
        AMDSMI_DEV_PERF_LEVEL_FIRST = 0,
        AMDSMI_DEV_PERF_LEVEL_LOW = 1,
        AMDSMI_DEV_PERF_LEVEL_HIGH = 2,
        AMDSMI_DEV_PERF_LEVEL_MANUAL = 3,
        AMDSMI_DEV_PERF_LEVEL_STABLE_STD = 4,
        AMDSMI_DEV_PERF_LEVEL_STABLE_PEAK = 5,
        AMDSMI_DEV_PERF_LEVEL_STABLE_MIN_MCLK = 6,
        AMDSMI_DEV_PERF_LEVEL_STABLE_MIN_SCLK = 7,
        AMDSMI_DEV_PERF_LEVEL_DETERMINISM = 8,
        AMDSMI_DEV_PERF_LEVEL_LAST = 8,
        AMDSMI_DEV_PERF_LEVEL_UNKNOWN = 256,
    }
    amdsmi_event_group_t: u32 {
        AMDSMI_EVNT_GRP_XGMI = 0,
        AMDSMI_EVNT_GRP_XGMI_DATA_OUT = 10,
        AMDSMI_EVNT_GRP_INVALID = 4294967295,
    }
    amdsmi_event_type_t: u32 {
        AMDSMI_EVNT_FIRST = 0,
        AMDSMI_EVNT_XGMI_FIRST = 0,
        AMDSMI_EVNT_XGMI_0_NOP_TX = 0,
        AMDSMI_EVNT_XGMI_0_REQUEST_TX = 1,
        AMDSMI_EVNT_XGMI_0_RESPONSE_TX = 2,
        AMDSMI_EVNT_XGMI_0_BEATS_TX = 3,
        AMDSMI_EVNT_XGMI_1_NOP_TX = 4,
        AMDSMI_EVNT_XGMI_1_REQUEST_TX = 5,
        AMDSMI_EVNT_XGMI_1_RESPONSE_TX = 6,
        AMDSMI_EVNT_XGMI_1_BEATS_TX = 7,
        AMDSMI_EVNT_XGMI_LAST = 7,
        AMDSMI_EVNT_XGMI_DATA_OUT_FIRST = 10,
        AMDSMI_EVNT_XGMI_DATA_OUT_0 = 10,
        AMDSMI_EVNT_XGMI_DATA_OUT_1 = 11,
        AMDSMI_EVNT_XGMI_DATA_OUT_2 = 12,
        AMDSMI_EVNT_XGMI_DATA_OUT_3 = 13,
        AMDSMI_EVNT_XGMI_DATA_OUT_4 = 14,
        AMDSMI_EVNT_XGMI_DATA_OUT_5 = 15,
        AMDSMI_EVNT_XGMI_DATA_OUT_LAST = 15,
        AMDSMI_EVNT_LAST = 15,
    }
    amdsmi_counter_command_t: u32 {
        AMDSMI_CNTR_CMD_START = 0,
        AMDSMI_CNTR_CMD_STOP = 1,
    }
    amdsmi_evt_notification_type_t: u32 {
        AMDSMI_EVT_NOTIF_NONE = 0,
        AMDSMI_EVT_NOTIF_VMFAULT = 1,
        AMDSMI_EVT_NOTIF_FIRST = 1,
        AMDSMI_EVT_NOTIF_THERMAL_THROTTLE = 2,
        AMDSMI_EVT_NOTIF_GPU_PRE_RESET = 3,
        AMDSMI_EVT_NOTIF_GPU_POST_RESET = 4,
        AMDSMI_EVT_NOTIF_MIGRATE_START = 5,
        AMDSMI_EVT_NOTIF_MIGRATE_END = 6,
        AMDSMI_EVT_NOTIF_PAGE_FAULT_START = 7,
        AMDSMI_EVT_NOTIF_PAGE_FAULT_END = 8,
        AMDSMI_EVT_NOTIF_QUEUE_EVICTION = 9,
        AMDSMI_EVT_NOTIF_QUEUE_RESTORE = 10,
        AMDSMI_EVT_NOTIF_UNMAP_FROM_GPU = 11,
        AMDSMI_EVT_NOTIF_PROCESS_START = 12,
        AMDSMI_EVT_NOTIF_PROCESS_END = 13,
        AMDSMI_EVT_NOTIF_LAST = 13,
    }
    amdsmi_temperature_metric_t: u32 {
        AMDSMI_TEMP_CURRENT = 0,
        AMDSMI_TEMP_FIRST = 0,
        AMDSMI_TEMP_MAX = 1,
        AMDSMI_TEMP_MIN = 2,
        AMDSMI_TEMP_MAX_HYST = 3,
        AMDSMI_TEMP_MIN_HYST = 4,
        AMDSMI_TEMP_CRITICAL = 5,
        AMDSMI_TEMP_CRITICAL_HYST = 6,
        AMDSMI_TEMP_EMERGENCY = 7,
        AMDSMI_TEMP_EMERGENCY_HYST = 8,
        AMDSMI_TEMP_CRIT_MIN = 9,
        AMDSMI_TEMP_CRIT_MIN_HYST = 10,
        AMDSMI_TEMP_OFFSET = 11,
        AMDSMI_TEMP_LOWEST = 12,
        AMDSMI_TEMP_HIGHEST = 13,
        AMDSMI_TEMP_SHUTDOWN = 14,
        AMDSMI_TEMP_LAST = 14,
    }
    amdsmi_voltage_metric_t: u32 {
        AMDSMI_VOLT_CURRENT = 0,
        AMDSMI_VOLT_FIRST = 0,
        AMDSMI_VOLT_MAX = 1,
        AMDSMI_VOLT_MIN_CRIT = 2,
        AMDSMI_VOLT_MIN = 3,
        AMDSMI_VOLT_MAX_CRIT = 4,
        AMDSMI_VOLT_AVERAGE = 5,
        AMDSMI_VOLT_LOWEST = 6,
        AMDSMI_VOLT_HIGHEST = 7,
        AMDSMI_VOLT_LAST = 7,
    }
    amdsmi_voltage_type_t: u32 {
        AMDSMI_VOLT_TYPE_FIRST = 0,
        AMDSMI_VOLT_TYPE_VDDGFX = 0,
        AMDSMI_VOLT_TYPE_VDDBOARD = 1,
        AMDSMI_VOLT_TYPE_LAST = 1,
        AMDSMI_VOLT_TYPE_INVALID = 4294967295,
    }
    amdsmi_power_profile_preset_masks_t: u64 {
        AMDSMI_PWR_PROF_PRST_CUSTOM_MASK = 1,
        AMDSMI_PWR_PROF_PRST_VIDEO_MASK = 2,
        AMDSMI_PWR_PROF_PRST_POWER_SAVING_MASK = 4,
        AMDSMI_PWR_PROF_PRST_COMPUTE_MASK = 8,
        AMDSMI_PWR_PROF_PRST_VR_MASK = 16,
        AMDSMI_PWR_PROF_PRST_3D_FULL_SCR_MASK = 32,
        AMDSMI_PWR_PROF_PRST_BOOTUP_DEFAULT = 64,
        AMDSMI_PWR_PROF_PRST_LAST = 64,
        AMDSMI_PWR_PROF_PRST_INVALID = 18446744073709551615,
    }
    amdsmi_gpu_block_t: u64 {
        AMDSMI_GPU_BLOCK_INVALID = 0,
        AMDSMI_GPU_BLOCK_FIRST = 1,
        AMDSMI_GPU_BLOCK_UMC = 1,
        AMDSMI_GPU_BLOCK_SDMA = 2,
        AMDSMI_GPU_BLOCK_GFX = 4,
        AMDSMI_GPU_BLOCK_MMHUB = 8,
        AMDSMI_GPU_BLOCK_ATHUB = 16,
        AMDSMI_GPU_BLOCK_PCIE_BIF = 32,
        AMDSMI_GPU_BLOCK_HDP = 64,
        AMDSMI_GPU_BLOCK_XGMI_WAFL = 128,
        AMDSMI_GPU_BLOCK_DF = 256,
        AMDSMI_GPU_BLOCK_SMN = 512,
        AMDSMI_GPU_BLOCK_SEM = 1024,
        AMDSMI_GPU_BLOCK_MP0 = 2048,
        AMDSMI_GPU_BLOCK_MP1 = 4096,
        AMDSMI_GPU_BLOCK_FUSE = 8192,
        AMDSMI_GPU_BLOCK_MCA = 16384,
        AMDSMI_GPU_BLOCK_VCN = 32768,
        AMDSMI_GPU_BLOCK_JPEG = 65536,
        AMDSMI_GPU_BLOCK_IH = 131072,
        AMDSMI_GPU_BLOCK_MPIO = 262144,
        AMDSMI_GPU_BLOCK_MMSCH = 524288,
        AMDSMI_GPU_BLOCK_MP5 = 1048576,
        AMDSMI_GPU_BLOCK_ATU = 2097152,
        AMDSMI_GPU_BLOCK_DACC_BE = 4194304,
        AMDSMI_GPU_BLOCK_ECLR = 8388608,
        AMDSMI_GPU_BLOCK_KPX_SERDES = 16777216,
        AMDSMI_GPU_BLOCK_LSDMA = 33554432,
        AMDSMI_GPU_BLOCK_MPART = 67108864,
        AMDSMI_GPU_BLOCK_MPIFOE = 134217728,
        AMDSMI_GPU_BLOCK_MPRAS = 268435456,
        AMDSMI_GPU_BLOCK_NBIF = 536870912,
        AMDSMI_GPU_BLOCK_NBIO = 1073741824,
        AMDSMI_GPU_BLOCK_OXRP = 2147483648,
        AMDSMI_GPU_BLOCK_PCIE_PL = 4294967296,
        AMDSMI_GPU_BLOCK_PCS_XGMI = 8589934592,
        AMDSMI_GPU_BLOCK_PIE = 17179869184,
        AMDSMI_GPU_BLOCK_CS = 34359738368,
        AMDSMI_GPU_BLOCK_SHUB = 68719476736,
        AMDSMI_GPU_BLOCK_SSBDCI = 137438953472,
        AMDSMI_GPU_BLOCK_UCIE_PCS = 274877906944,
        AMDSMI_GPU_BLOCK_LAST = 274877906944,
        AMDSMI_GPU_BLOCK_RESERVED = 9223372036854775808,
    }
    amdsmi_clk_limit_type_t: u32 {
        AMDSMI_CLK_LIMIT_MIN = 0,
        AMDSMI_CLK_LIMIT_MAX = 1,
        CLK_LIMIT_MIN = 0,
        CLK_LIMIT_MAX = 1,
    }
    amdsmi_cper_sev_t: u32 {
        AMDSMI_CPER_SEV_NON_FATAL_UNCORRECTED = 0,
        AMDSMI_CPER_SEV_FATAL = 1,
        AMDSMI_CPER_SEV_NON_FATAL_CORRECTED = 2,
        AMDSMI_CPER_SEV_NUM = 3,
        AMDSMI_CPER_SEV_UNUSED = 10,
    }
    amdsmi_cper_notify_type_t: u64 {
        AMDSMI_CPER_NOTIFY_TYPE_CMC = 4976123370175105969,
        AMDSMI_CPER_NOTIFY_TYPE_CPE = 5356425115412803478,
        AMDSMI_CPER_NOTIFY_TYPE_MCE = 5531987820403847166,
        AMDSMI_CPER_NOTIFY_TYPE_PCIE = 5619395120325705759,
        AMDSMI_CPER_NOTIFY_TYPE_INIT = 4992964802890589160,
        AMDSMI_CPER_NOTIFY_TYPE_NMI = 4812579876830546431,
        AMDSMI_CPER_NOTIFY_TYPE_BOOT = 4655221457236894822,
        AMDSMI_CPER_NOTIFY_TYPE_DMAR = 5487573144795207569,
        AMDSMI_CPER_NOTIFY_TYPE_SEA = 1289362001033197706,
        AMDSMI_CPER_NOTIFY_TYPE_SEI = 5658685719731260545,
        AMDSMI_CPER_NOTIFY_TYPE_PEI = 4761520883332928940,
        AMDSMI_CPER_NOTIFY_TYPE_CXL_COMPONENT = 5306157213770398665,
    }
    amdsmi_ras_err_state_t: u32 {
        AMDSMI_RAS_ERR_STATE_NONE = 0,
        AMDSMI_RAS_ERR_STATE_DISABLED = 1,
        AMDSMI_RAS_ERR_STATE_PARITY = 2,
        AMDSMI_RAS_ERR_STATE_SING_C = 3,
        AMDSMI_RAS_ERR_STATE_MULT_UC = 4,
        AMDSMI_RAS_ERR_STATE_POISON = 5,
        AMDSMI_RAS_ERR_STATE_ENABLED = 6,
        AMDSMI_RAS_ERR_STATE_LAST = 6,
        AMDSMI_RAS_ERR_STATE_INVALID = 4294967295,
    }
    amdsmi_memory_type_t: u32 {
        AMDSMI_MEM_TYPE_FIRST = 0,
        AMDSMI_MEM_TYPE_VRAM = 0,
        AMDSMI_MEM_TYPE_VIS_VRAM = 1,
        AMDSMI_MEM_TYPE_GTT = 2,
        AMDSMI_MEM_TYPE_LAST = 2,
    }
    amdsmi_freq_ind_t: u32 {
        AMDSMI_FREQ_IND_MIN = 0,
        AMDSMI_FREQ_IND_MAX = 1,
        AMDSMI_FREQ_IND_INVALID = 4294967295,
    }
    amdsmi_xgmi_status_t: u32 {
        AMDSMI_XGMI_STATUS_NO_ERRORS = 0,
        AMDSMI_XGMI_STATUS_ERROR = 1,
        AMDSMI_XGMI_STATUS_MULTIPLE_ERRORS = 2,
    }
    amdsmi_memory_page_status_t: u32 {
        AMDSMI_MEM_PAGE_STATUS_RESERVED = 0,
        AMDSMI_MEM_PAGE_STATUS_PENDING = 1,
        AMDSMI_MEM_PAGE_STATUS_UNRESERVABLE = 2,
    }
    amdsmi_utilization_counter_type_t: u32 {
        AMDSMI_UTILIZATION_COUNTER_FIRST = 0,
        AMDSMI_COARSE_GRAIN_GFX_ACTIVITY = 0,
        AMDSMI_COARSE_GRAIN_MEM_ACTIVITY = 1,
        AMDSMI_COARSE_DECODER_ACTIVITY = 2,
        AMDSMI_FINE_GRAIN_GFX_ACTIVITY = 100,
        AMDSMI_FINE_GRAIN_MEM_ACTIVITY = 101,
        AMDSMI_FINE_DECODER_ACTIVITY = 102,
        AMDSMI_UTILIZATION_COUNTER_LAST = 102,
    }
    amdsmi_xgmi_link_status_type_t: u32 {
        AMDSMI_XGMI_LINK_DOWN = 0,
        AMDSMI_XGMI_LINK_UP = 1,
        AMDSMI_XGMI_LINK_DISABLE = 2,
    }
    amdsmi_reg_type_t: u32 {
        AMDSMI_REG_XGMI = 0,
        AMDSMI_REG_WAFL = 1,
        AMDSMI_REG_PCIE = 2,
        AMDSMI_REG_USR = 3,
        AMDSMI_REG_USR1 = 4,
    }
    amdsmi_virtualization_mode_t: u32 {
        AMDSMI_VIRTUALIZATION_MODE_UNKNOWN = 0,
        AMDSMI_VIRTUALIZATION_MODE_BAREMETAL = 1,
        AMDSMI_VIRTUALIZATION_MODE_HOST = 2,
        AMDSMI_VIRTUALIZATION_MODE_GUEST = 3,
        AMDSMI_VIRTUALIZATION_MODE_PASSTHROUGH = 4,
    }
    amdsmi_affinity_scope_t: u32 {
        AMDSMI_AFFINITY_SCOPE_NODE = 0,
        AMDSMI_AFFINITY_SCOPE_SOCKET = 1,
    }
    amdsmi_npm_status_t: u32 {
        AMDSMI_NPM_STATUS_DISABLED = 0,
        AMDSMI_NPM_STATUS_ENABLED = 1,
    }
    amdsmi_compute_tray_type_t: u32 {
        AMDSMI_COMPUTE_TRAY_TYPE_UNKNOWN = 0,
        AMDSMI_COMPUTE_TRAY_TYPE_HELIOS_P = 1,
        AMDSMI_COMPUTE_TRAY_TYPE_HELIOS_R = 2,
        AMDSMI_COMPUTE_TRAY_TYPE_TITAN = 3,
    }
    amdsmi_ptl_data_format_t: u32 {
        AMDSMI_PTL_DATA_FORMAT_I8 = 0,
        AMDSMI_PTL_DATA_FORMAT_F16 = 1,
        AMDSMI_PTL_DATA_FORMAT_BF16 = 2,
        AMDSMI_PTL_DATA_FORMAT_F32 = 3,
        AMDSMI_PTL_DATA_FORMAT_F64 = 4,
        AMDSMI_PTL_DATA_FORMAT_F8 = 5,
        AMDSMI_PTL_DATA_FORMAT_VECTOR = 6,
        AMDSMI_PTL_DATA_FORMAT_INVALID = 4294967295,
    }
    amdsmi_io_bw_encoding_t: u32 {
        AMDSMI_AGG_BW0 = 1,
        AMDSMI_RD_BW0 = 2,
        AMDSMI_WR_BW0 = 4,
        AGG_BW0 = 1,
        RD_BW0 = 2,
        WR_BW0 = 4,
    }
    amdsmi_fabric_telemetry_category_t: u32 {
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_UALOE = 0,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_SWITCH = 1,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_CRYPTO = 2,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_PFC = 3,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_NETPORT = 4,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_DERIVED_UALOE = 5,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_DERIVED_NETPORT = 6,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MAX = 7,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_INVALID = 4294967295,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_UNKNOWN = 4294967295,
    }
    amdsmi_fabric_telemetry_category_mask_t: u32 {
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_UALOE = 1,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_SWITCH = 2,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_CRYPTO = 4,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_PFC = 8,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_NETPORT = 16,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_DERIVED_UALOE = 32,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_DERIVED_NETPORT = 64,
        AMDSMI_FABRIC_TELEMETRY_CATEGORY_MASK_ALL_KNOWN = 127,
    }
    amdsmi_fabric_size_constants_t: u32 {
        AMDSMI_FABRIC_ACTIVE_ACCELERATORS_BITMAP_SIZE = 32,
        AMDSMI_FABRIC_MAX_LOCAL_GPUS = 16,
    }
    amdsmi_fabric_type_t: u32 {
        AMDSMI_FABRIC_TYPE_UALOE = 0,
        AMDSMI_FABRIC_TYPE_UALINK = 1,
        AMDSMI_FABRIC_TYPE_UNKNOWN = 2,
        AMDSMI_FABRIC_TYPE_UALLINK = 1,
    }
    amdsmi_fabric_npa_address_mode_t: u32 {
        AMDSMI_FABRIC_NPA_ADDRESS_MODE_SOURCE_ALIASING = 0,
        AMDSMI_FABRIC_NPA_ADDRESS_MODE_SOURCE_IDENTIFICATION = 1,
        AMDSMI_FABRIC_NPA_ADDRESS_MODE_UNKNOWN = 2,
    }
    amdsmi_fabric_accelerator_vpod_state_t: u32 {
        AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_UNCONFIGURED = 0,
        AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_CONFIGURED = 1,
        AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_READY = 2,
        AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_ACTIVE = 3,
        AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_ERROR = 4,
        AMDSMI_FABRIC_ACCELERATOR_VPOD_STATE_UNKNOWN = 5,
    }
}

statuses! {
    amdsmi_status_t
}

functions! {
    from amdsmi;
    #[doc(alias = "nvmlInit")]
    #[doc(alias = "nvmlInitWithFlags")]
    #[doc(alias = "nvmlInit_v2")]
    pub fn amdsmi_init(init_flags: u64) -> amdsmi_status_t;
    #[doc(alias = "nvmlShutdown")]
    pub fn amdsmi_shut_down() -> amdsmi_status_t;
    pub fn amdsmi_get_socket_handles(
        socket_count: *mut u32,
        socket_handles: *mut amdsmi_socket_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_socket_info(
        socket_handle: amdsmi_socket_handle,
        len: usize,
        name: *mut ::core::ffi::c_char,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetCount")]
    #[doc(alias = "nvmlDeviceGetHandleByIndex")]
    pub fn amdsmi_get_processor_handles(
        socket_handle: amdsmi_socket_handle,
        processor_count: *mut u32,
        processor_handles: *mut amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_node_handle(
        processor_handle: amdsmi_processor_handle,
        node_handle: *mut amdsmi_node_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_processor_type(
        processor_handle: amdsmi_processor_handle,
        processor_type: *mut amdsmi_processor_type_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_processor_info(
        processor_handle: amdsmi_processor_handle,
        len: usize,
        name: *mut ::core::ffi::c_char,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_processor_count_from_handles(
        processor_handles: *mut amdsmi_processor_handle,
        processor_count: *mut u32,
        nr_cpusockets: *mut u32,
        nr_cpucores: *mut u32,
        nr_gpus: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_processor_handles_by_type(
        socket_handle: amdsmi_socket_handle,
        processor_type: amdsmi_processor_type_t,
        processor_handles: *mut amdsmi_processor_handle,
        processor_count: *mut u32,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetHandleByPciBusId")]
    pub fn amdsmi_get_processor_handle_from_bdf(
        bdf: amdsmi_bdf_t,
        processor_handle: *mut amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetPciInfo")]
    pub fn amdsmi_get_gpu_device_bdf(
        processor_handle: amdsmi_processor_handle,
        bdf: *mut amdsmi_bdf_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetUUID")]
    pub fn amdsmi_get_gpu_device_uuid(
        processor_handle: amdsmi_processor_handle,
        uuid_length: *mut ::core::ffi::c_uint,
        uuid: *mut ::core::ffi::c_char,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_device_cuid(
        processor_handle: amdsmi_processor_handle,
        cuid_length: *mut ::core::ffi::c_uint,
        cuid: *mut ::core::ffi::c_char,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_enumeration_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_enumeration_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_affinity_with_scope(
        processor_handle: amdsmi_processor_handle,
        cpu_set_size: u32,
        cpu_set: *mut u64,
        scope: amdsmi_affinity_scope_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_virtualization_mode(
        processor_handle: amdsmi_processor_handle,
        mode: *mut amdsmi_virtualization_mode_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_processor_handles(
        socket_handle: amdsmi_socket_handle,
        processor_count: *mut u32,
        processor_handles: *mut amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_device_bdf(
        processor_handle: amdsmi_processor_handle,
        bdf: *mut amdsmi_bdf_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_id(
        processor_handle: amdsmi_processor_handle,
        id: *mut u16,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_revision(
        processor_handle: amdsmi_processor_handle,
        revision: *mut u16,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_vendor_name(
        processor_handle: amdsmi_processor_handle,
        name: *mut ::core::ffi::c_char,
        len: usize,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_vram_vendor(
        processor_handle: amdsmi_processor_handle,
        brand: *mut ::core::ffi::c_char,
        len: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_subsystem_id(
        processor_handle: amdsmi_processor_handle,
        id: *mut u16,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_subsystem_name(
        processor_handle: amdsmi_processor_handle,
        name: *mut ::core::ffi::c_char,
        len: usize,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_pci_bandwidth(
        processor_handle: amdsmi_processor_handle,
        bandwidth: *mut amdsmi_pcie_bandwidth_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_bdf_id(
        processor_handle: amdsmi_processor_handle,
        bdfid: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_topo_numa_affinity(
        processor_handle: amdsmi_processor_handle,
        numa_node: *mut i32,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetPcieThroughput")]
    pub fn amdsmi_get_gpu_pci_throughput(
        processor_handle: amdsmi_processor_handle,
        sent: *mut u64,
        received: *mut u64,
        max_pkt_sz: *mut u64,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetPcieReplayCounter")]
    pub fn amdsmi_get_gpu_pci_replay_counter(
        processor_handle: amdsmi_processor_handle,
        counter: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_pci_bandwidth(
        processor_handle: amdsmi_processor_handle,
        bw_bitmask: u64,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetTotalEnergyConsumption")]
    pub fn amdsmi_get_energy_count(
        processor_handle: amdsmi_processor_handle,
        energy_accumulator: *mut u64,
        counter_resolution: *mut f32,
        timestamp: *mut u64,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceSetPowerManagementLimit")]
    pub fn amdsmi_set_power_cap(
        processor_handle: amdsmi_processor_handle,
        sensor_ind: u32,
        cap: u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_power_profile(
        processor_handle: amdsmi_processor_handle,
        reserved: u32,
        profile: amdsmi_power_profile_preset_masks_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_supported_power_cap(
        processor_handle: amdsmi_processor_handle,
        sensor_count: *mut u32,
        sensor_inds: *mut u32,
        sensor_types: *mut amdsmi_power_cap_type_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_power(
        processor_handle: amdsmi_processor_handle,
        ppower: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_power_cap(
        processor_handle: amdsmi_processor_handle,
        pcap: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_power_cap_max(
        processor_handle: amdsmi_processor_handle,
        pmax: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_pwr_svi_telemetry_all_rails(
        processor_handle: amdsmi_processor_handle,
        power: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_socket_power_cap(
        processor_handle: amdsmi_processor_handle,
        pcap: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_pwr_efficiency_mode(
        processor_handle: amdsmi_processor_handle,
        power_efficiency_mode: u8,
        utilization: *mut u32,
        ppt_limit: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_pwr_efficiency_mode(
        processor_handle: amdsmi_processor_handle,
        power_efficiency_mode: *mut u32,
        utilization: *mut u32,
        ppt_limit: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_core_ccd_power(
        processor_handle: amdsmi_processor_handle,
        power: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_memory_total(
        processor_handle: amdsmi_processor_handle,
        mem_type: amdsmi_memory_type_t,
        total: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_memory_usage(
        processor_handle: amdsmi_processor_handle,
        mem_type: amdsmi_memory_type_t,
        used: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_bad_page_info(
        processor_handle: amdsmi_processor_handle,
        num_pages: *mut u32,
        info: *mut amdsmi_retired_page_record_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_bad_page_threshold(
        processor_handle: amdsmi_processor_handle,
        threshold: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_gpu_validate_ras_eeprom(
        processor_handle: amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_ras_block_features_enabled(
        processor_handle: amdsmi_processor_handle,
        block: amdsmi_gpu_block_t,
        state: *mut amdsmi_ras_err_state_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_memory_reserved_pages(
        processor_handle: amdsmi_processor_handle,
        num_pages: *mut u32,
        records: *mut amdsmi_retired_page_record_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_fan_rpms(
        processor_handle: amdsmi_processor_handle,
        sensor_ind: u32,
        speed: *mut i64,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetFanSpeed")]
    pub fn amdsmi_get_gpu_fan_speed(
        processor_handle: amdsmi_processor_handle,
        sensor_ind: u32,
        speed: *mut i64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_fan_speed_max(
        processor_handle: amdsmi_processor_handle,
        sensor_ind: u32,
        max_speed: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_cache_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_gpu_cache_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_volt_metric(
        processor_handle: amdsmi_processor_handle,
        sensor_type: amdsmi_voltage_type_t,
        metric: amdsmi_voltage_metric_t,
        voltage: *mut i64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_reset_gpu_fan(
        processor_handle: amdsmi_processor_handle,
        sensor_ind: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_fan_speed(
        processor_handle: amdsmi_processor_handle,
        sensor_ind: u32,
        speed: u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_busy_percent(
        processor_handle: amdsmi_processor_handle,
        gpu_busy_percent: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_vcn_busy_percent(
        processor_handle: amdsmi_processor_handle,
        vcn_busy_percent: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_utilization_count(
        processor_handle: amdsmi_processor_handle,
        utilization_counters: *mut amdsmi_utilization_counter_t,
        count: u32,
        timestamp: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_perf_level(
        processor_handle: amdsmi_processor_handle,
        perf: *mut amdsmi_dev_perf_level_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_perf_determinism_mode(
        processor_handle: amdsmi_processor_handle,
        clkvalue: u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_overdrive_level(
        processor_handle: amdsmi_processor_handle,
        od: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_mem_overdrive_level(
        processor_handle: amdsmi_processor_handle,
        od: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_clk_freq(
        processor_handle: amdsmi_processor_handle,
        clk_type: amdsmi_clk_type_t,
        f: *mut amdsmi_frequencies_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_reset_gpu(
        processor_handle: amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_od_volt_info(
        processor_handle: amdsmi_processor_handle,
        odv: *mut amdsmi_od_volt_freq_data_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_metrics_header_info(
        processor_handle: amdsmi_processor_handle,
        header_value: *mut amd_metrics_table_header_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_metrics_info(
        processor_handle: amdsmi_processor_handle,
        pgpu_metrics: *mut amdsmi_gpu_metrics_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_partition_metrics_info(
        processor_handle: amdsmi_processor_handle,
        pgpu_metrics: *mut amdsmi_gpu_metrics_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_pm_metrics_info(
        processor_handle: amdsmi_processor_handle,
        pm_metrics: *mut *mut amdsmi_name_value_t,
        num_of_metrics: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_reg_table_info(
        processor_handle: amdsmi_processor_handle,
        reg_type: amdsmi_reg_type_t,
        reg_metrics: *mut *mut amdsmi_name_value_t,
        num_of_metrics: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_clk_limit(
        processor_handle: amdsmi_processor_handle,
        clk_type: amdsmi_clk_type_t,
        limit_type: amdsmi_clk_limit_type_t,
        clk_value: u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_od_clk_info(
        processor_handle: amdsmi_processor_handle,
        level: amdsmi_freq_ind_t,
        clkvalue: u64,
        clkType: amdsmi_clk_type_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_od_volt_info(
        processor_handle: amdsmi_processor_handle,
        vpoint: u32,
        clkvalue: u64,
        voltvalue: u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_od_volt_curve_regions(
        processor_handle: amdsmi_processor_handle,
        num_regions: *mut u32,
        buffer: *mut amdsmi_freq_volt_region_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_power_profile_presets(
        processor_handle: amdsmi_processor_handle,
        sensor_ind: u32,
        status: *mut amdsmi_power_profile_status_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_perf_level(
        processor_handle: amdsmi_processor_handle,
        perf_lvl: amdsmi_dev_perf_level_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_overdrive_level(
        processor_handle: amdsmi_processor_handle,
        od: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_clk_freq(
        processor_handle: amdsmi_processor_handle,
        clk_type: amdsmi_clk_type_t,
        freq_bitmask: u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_soc_pstate(
        processor_handle: amdsmi_processor_handle,
        policy: *mut amdsmi_dpm_policy_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_soc_pstate(
        processor_handle: amdsmi_processor_handle,
        policy_id: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_xgmi_plpd(
        processor_handle: amdsmi_processor_handle,
        xgmi_plpd: *mut amdsmi_dpm_policy_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_xgmi_plpd(
        processor_handle: amdsmi_processor_handle,
        policy_id: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_process_isolation(
        processor_handle: amdsmi_processor_handle,
        pisolate: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_process_isolation(
        processor_handle: amdsmi_processor_handle,
        pisolate: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_clean_gpu_local_data(
        processor_handle: amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_alloc_fabric_telemetry(
        processor_handle: amdsmi_processor_handle,
        category_mask: u32,
        telemetry: *mut *mut amdsmi_fabric_telemetry_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_fabric_telemetry_data(
        processor_handle: amdsmi_processor_handle,
        telemetry: *mut amdsmi_fabric_telemetry_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_fabric_telem_id_to_string(
        telem_id: u64,
        telem_name: *mut *const ::core::ffi::c_char,
    ) -> amdsmi_status_t;
    pub fn amdsmi_free_fabric_telemetry(
        processor_handle: amdsmi_processor_handle,
        telemetry: *mut amdsmi_fabric_telemetry_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_fabric_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_fabric_info_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlSystemGetNVMLVersion")]
    pub fn amdsmi_get_lib_version(version: *mut amdsmi_version_t) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_ecc_count(
        processor_handle: amdsmi_processor_handle,
        block: amdsmi_gpu_block_t,
        ec: *mut amdsmi_error_count_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_ecc_enabled(
        processor_handle: amdsmi_processor_handle,
        enabled_blocks: *mut u64,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetTotalEccErrors")]
    pub fn amdsmi_get_gpu_total_ecc_count(
        processor_handle: amdsmi_processor_handle,
        ec: *mut amdsmi_error_count_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_afids_from_cper(
        cper_buffer: *mut ::core::ffi::c_char,
        buf_size: u32,
        afids: *mut u64,
        num_afids: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_ras_feature_info(
        processor_handle: amdsmi_processor_handle,
        ras_feature: *mut amdsmi_ras_feature_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_cper_entries(
        processor_handle: amdsmi_processor_handle,
        severity_mask: u32,
        cper_data: *mut ::core::ffi::c_char,
        buf_size: *mut u64,
        cper_hdrs: *mut *mut amdsmi_cper_hdr_t,
        entry_count: *mut u64,
        cursor: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_ecc_status(
        processor_handle: amdsmi_processor_handle,
        block: amdsmi_gpu_block_t,
        state: *mut amdsmi_ras_err_state_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlErrorString")]
    pub fn amdsmi_status_code_to_string(
        status: amdsmi_status_t,
        status_string: *mut *const ::core::ffi::c_char,
    ) -> amdsmi_status_t;
    pub fn amdsmi_gpu_counter_group_supported(
        processor_handle: amdsmi_processor_handle,
        group: amdsmi_event_group_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_gpu_create_counter(
        processor_handle: amdsmi_processor_handle,
        type_: amdsmi_event_type_t,
        evnt_handle: *mut amdsmi_event_handle_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_gpu_destroy_counter(
        evnt_handle: amdsmi_event_handle_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_gpu_control_counter(
        evt_handle: amdsmi_event_handle_t,
        cmd: amdsmi_counter_command_t,
        cmd_args: *mut ::core::ffi::c_void,
    ) -> amdsmi_status_t;
    pub fn amdsmi_gpu_read_counter(
        evt_handle: amdsmi_event_handle_t,
        value: *mut amdsmi_counter_value_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_available_counters(
        processor_handle: amdsmi_processor_handle,
        grp: amdsmi_event_group_t,
        available: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_compute_process_info(
        procs: *mut amdsmi_process_info_t,
        num_items: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_compute_process_info_by_pid(
        pid: u32,
        proc_: *mut amdsmi_process_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_compute_process_gpus(
        pid: u32,
        dv_indices: *mut u32,
        num_devices: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_gpu_xgmi_error_status(
        processor_handle: amdsmi_processor_handle,
        status: *mut amdsmi_xgmi_status_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_reset_gpu_xgmi_error(
        processor_handle: amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_xgmi_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_xgmi_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_xgmi_link_status(
        processor_handle: amdsmi_processor_handle,
        link_status: *mut amdsmi_xgmi_link_status_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_link_metrics(
        processor_handle: amdsmi_processor_handle,
        link_metrics: *mut amdsmi_link_metrics_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_topo_get_numa_node_number(
        processor_handle: amdsmi_processor_handle,
        numa_node: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_topo_get_link_weight(
        processor_handle_src: amdsmi_processor_handle,
        processor_handle_dst: amdsmi_processor_handle,
        weight: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_minmax_bandwidth_between_processors(
        processor_handle_src: amdsmi_processor_handle,
        processor_handle_dst: amdsmi_processor_handle,
        min_bandwidth: *mut u64,
        max_bandwidth: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_topo_get_link_type(
        processor_handle_src: amdsmi_processor_handle,
        processor_handle_dst: amdsmi_processor_handle,
        hops: *mut u64,
        type_: *mut amdsmi_link_type_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_link_topology_nearest(
        processor_handle: amdsmi_processor_handle,
        link_type: amdsmi_link_type_t,
        topology_nearest_info: *mut amdsmi_topology_nearest_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_is_P2P_accessible(
        processor_handle_src: amdsmi_processor_handle,
        processor_handle_dst: amdsmi_processor_handle,
        accessible: *mut bool,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetP2PStatus")]
    pub fn amdsmi_topo_get_p2p_status(
        processor_handle_src: amdsmi_processor_handle,
        processor_handle_dst: amdsmi_processor_handle,
        type_: *mut amdsmi_link_type_t,
        cap: *mut amdsmi_p2p_capability_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_compute_partition(
        processor_handle: amdsmi_processor_handle,
        compute_partition: *mut ::core::ffi::c_char,
        len: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_compute_partition(
        processor_handle: amdsmi_processor_handle,
        compute_partition: amdsmi_compute_partition_type_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_compute_partition_mem_alloc_mode(
        processor_handle: amdsmi_processor_handle,
        mode: *mut amdsmi_compute_partition_mem_alloc_mode_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_accelerator_partition_mem_alloc_mode(
        processor_handle: amdsmi_processor_handle,
        mode: *mut amdsmi_accelerator_partition_mem_alloc_mode_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_compute_partition_mem_alloc_mode(
        processor_handle: amdsmi_processor_handle,
        mode: amdsmi_compute_partition_mem_alloc_mode_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_accelerator_partition_mem_alloc_mode(
        processor_handle: amdsmi_processor_handle,
        mode: amdsmi_accelerator_partition_mem_alloc_mode_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_memory_partition(
        processor_handle: amdsmi_processor_handle,
        memory_partition: *mut ::core::ffi::c_char,
        len: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_memory_partition(
        processor_handle: amdsmi_processor_handle,
        memory_partition: amdsmi_memory_partition_type_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_memory_partition_config(
        processor_handle: amdsmi_processor_handle,
        config: *mut amdsmi_memory_partition_config_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_memory_partition_mode(
        processor_handle: amdsmi_processor_handle,
        mode: amdsmi_memory_partition_type_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_accelerator_partition_profile_config(
        processor_handle: amdsmi_processor_handle,
        profile_config: *mut amdsmi_accelerator_partition_profile_config_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_accelerator_partition_profile(
        processor_handle: amdsmi_processor_handle,
        profile: *mut amdsmi_accelerator_partition_profile_t,
        partition_id: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_accelerator_partition_profile(
        processor_handle: amdsmi_processor_handle,
        profile_index: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_init_gpu_event_notification(
        processor_handle: amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_event_notification_mask(
        processor_handle: amdsmi_processor_handle,
        mask: u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_event_notification(
        timeout_ms: ::core::ffi::c_int,
        num_elem: *mut u32,
        data: *mut amdsmi_evt_notification_data_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_stop_gpu_event_notification(
        processor_handle: amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlSystemGetDriverVersion")]
    pub fn amdsmi_get_gpu_driver_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_driver_info_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetName")]
    pub fn amdsmi_get_gpu_asic_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_asic_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_kfd_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_kfd_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_vram_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_vram_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_board_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_board_info_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetPowerManagementLimit")]
    pub fn amdsmi_get_power_cap_info(
        processor_handle: amdsmi_processor_handle,
        sensor_ind: u32,
        info: *mut amdsmi_power_cap_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_pcie_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_pcie_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_xcd_counter(
        processor_handle: amdsmi_processor_handle,
        xcd_count: *mut u16,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_npm_info(
        node_handle: amdsmi_node_handle,
        info: *mut amdsmi_npm_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_tray_info(
        node_handle: amdsmi_node_handle,
        info: *mut amdsmi_tray_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_fw_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_fw_info_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetVbiosVersion")]
    pub fn amdsmi_get_gpu_vbios_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_vbios_info_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetTemperature")]
    pub fn amdsmi_get_temp_metric(
        processor_handle: amdsmi_processor_handle,
        sensor_type: amdsmi_temperature_type_t,
        metric: amdsmi_temperature_metric_t,
        temperature: *mut i64,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetUtilizationRates")]
    pub fn amdsmi_get_gpu_activity(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_engine_usage_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetPowerUsage")]
    pub fn amdsmi_get_power_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_power_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_is_gpu_power_management_enabled(
        processor_handle: amdsmi_processor_handle,
        enabled: *mut bool,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetClockInfo")]
    pub fn amdsmi_get_clock_info(
        processor_handle: amdsmi_processor_handle,
        clk_type: amdsmi_clk_type_t,
        info: *mut amdsmi_clk_info_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetMemoryInfo")]
    pub fn amdsmi_get_gpu_vram_usage(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_vram_usage_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetViolationStatus")]
    pub fn amdsmi_get_violation_status(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_violation_status_t,
    ) -> amdsmi_status_t;
    #[doc(alias = "nvmlDeviceGetComputeRunningProcesses")]
    pub fn amdsmi_get_gpu_process_list(
        processor_handle: amdsmi_processor_handle,
        max_processes: *mut u32,
        list: *mut amdsmi_proc_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_process_list_by_pid(
        processor_handles: *mut amdsmi_processor_handle,
        num_processors: u32,
        procs: *mut amdsmi_proc_info_by_pid_t,
        max_processes: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_ptl_state(
        processor_handle: amdsmi_processor_handle,
        enabled: *mut bool,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_ptl_state(
        processor_handle: amdsmi_processor_handle,
        enable: bool,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_ptl_formats(
        processor_handle: amdsmi_processor_handle,
        data_format1: *mut amdsmi_ptl_data_format_t,
        data_format2: *mut amdsmi_ptl_data_format_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_ptl_formats(
        processor_handle: amdsmi_processor_handle,
        data_format1: amdsmi_ptl_data_format_t,
        data_format2: amdsmi_ptl_data_format_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_handles(
        cpu_count: *mut u32,
        processor_handles: *mut amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpucore_handles(
        cores_count: *mut u32,
        processor_handles: *mut amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_core_energy(
        processor_handle: amdsmi_processor_handle,
        penergy: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_energy(
        processor_handle: amdsmi_processor_handle,
        penergy: *mut u64,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_threads_per_core(threads_per_core: *mut u32) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_hsmp_driver_version(
        processor_handle: amdsmi_processor_handle,
        amdsmi_hsmp_driver_ver: *mut amdsmi_hsmp_driver_version_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_smu_fw_version(
        processor_handle: amdsmi_processor_handle,
        amdsmi_smu_fw: *mut amdsmi_smu_fw_version_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_hsmp_proto_ver(
        processor_handle: amdsmi_processor_handle,
        proto_ver: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_prochot_status(
        processor_handle: amdsmi_processor_handle,
        prochot: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_fclk_mclk(
        processor_handle: amdsmi_processor_handle,
        fclk: *mut u32,
        mclk: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_cclk_limit(
        processor_handle: amdsmi_processor_handle,
        cclk: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_current_active_freq_limit(
        processor_handle: amdsmi_processor_handle,
        freq: *mut u16,
        src_type: *mut *mut ::core::ffi::c_char,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_freq_range(
        processor_handle: amdsmi_processor_handle,
        fmax: *mut u16,
        fmin: *mut u16,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_core_current_freq_limit(
        processor_handle: amdsmi_processor_handle,
        freq: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_rail_isofreq_policy(
        processor_handle: amdsmi_processor_handle,
        rail_isofreq_policy: *mut bool,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_rail_isofreq_policy(
        processor_handle: amdsmi_processor_handle,
        rail_isofreq_policy: *mut u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_dfc_ctrl(
        processor_handle: amdsmi_processor_handle,
        dfc_ctrl: *mut u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_dfc_ctrl(
        processor_handle: amdsmi_processor_handle,
        dfc_ctrl: *mut u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_core_boostlimit(
        processor_handle: amdsmi_processor_handle,
        pboostlimit: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_c0_residency(
        processor_handle: amdsmi_processor_handle,
        pc0_residency: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_core_boostlimit(
        processor_handle: amdsmi_processor_handle,
        boostlimit: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_socket_boostlimit(
        processor_handle: amdsmi_processor_handle,
        boostlimit: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_core_floor_freq_limit(
        processor_handle: amdsmi_processor_handle,
        floor_freq: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_floor_freq_limit(
        processor_handle: amdsmi_processor_handle,
        floor_freq: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_core_eff_floor_freq_limit(
        processor_handle: amdsmi_processor_handle,
        eff_floor_freq: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_eff_floor_freq_limit(
        processor_handle: amdsmi_processor_handle,
        eff_floor_freq: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_core_floor_freq_limit(
        processor_handle: amdsmi_processor_handle,
        floor_freq: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_floor_freq_limit(
        processor_handle: amdsmi_processor_handle,
        floor_freq: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_msr_floor_freq_limit(
        processor_handle: amdsmi_processor_handle,
        msr_floor_freq: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_core_msr_floor_freq_limit(
        processor_handle: amdsmi_processor_handle,
        msr_floor_freq: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_freq_range(fmax: *mut u32, fmin: *mut u32) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_sdps_limit(
        processor_handle: amdsmi_processor_handle,
        sdps_limit: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_sdps_limit(
        processor_handle: amdsmi_processor_handle,
        sdps_limit: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_ddr_bw(
        processor_handle: amdsmi_processor_handle,
        ddr_bw: *mut amdsmi_ddr_bw_metrics_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_temperature(
        processor_handle: amdsmi_processor_handle,
        ptmon: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_tdelta(
        processor_handle: amdsmi_processor_handle,
        tdelta: *mut u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_svi3_vr_controller_temp(
        processor_handle: amdsmi_processor_handle,
        rail_selection: *mut u32,
        rail_index: *mut u32,
        temp: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_dimm_temp_range_and_refresh_rate(
        processor_handle: amdsmi_processor_handle,
        dimm_addr: u8,
        rate: *mut amdsmi_temp_range_refresh_rate_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_dimm_power_consumption(
        processor_handle: amdsmi_processor_handle,
        dimm_addr: u8,
        dimm_pow: *mut amdsmi_dimm_power_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_dimm_thermal_sensor(
        processor_handle: amdsmi_processor_handle,
        dimm_addr: u8,
        dimm_temp: *mut amdsmi_dimm_thermal_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_dimm_sb_reg(
        processor_handle: amdsmi_processor_handle,
        dimm_addr: u32,
        lid: u32,
        reg_offset: u32,
        reg_space: u32,
        data: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_dimm_sb_reg(
        processor_handle: amdsmi_processor_handle,
        dimm_addr: u32,
        lid: u32,
        reg_offset: u32,
        reg_space: u32,
        write_data: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_xgmi_width(
        processor_handle: amdsmi_processor_handle,
        min: u8,
        max: u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_gmi3_link_width_range(
        processor_handle: amdsmi_processor_handle,
        min_link_width: u8,
        max_link_width: u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_cpu_apb_enable(
        processor_handle: amdsmi_processor_handle,
    ) -> amdsmi_status_t;
    pub fn amdsmi_cpu_apb_disable(
        processor_handle: amdsmi_processor_handle,
        pstate: u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_socket_lclk_dpm_level(
        processor_handle: amdsmi_processor_handle,
        nbio_id: u8,
        min: u8,
        max: u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_lclk_dpm_level(
        processor_handle: amdsmi_processor_handle,
        nbio_id: u8,
        nbio: *mut amdsmi_dpm_level_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_pcie_link_rate(
        processor_handle: amdsmi_processor_handle,
        rate_ctrl: u8,
        prev_mode: *mut u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_df_pstate_range(
        processor_handle: amdsmi_processor_handle,
        min_pstate: u8,
        max_pstate: u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_xgmi_pstate_range(
        processor_handle: amdsmi_processor_handle,
        min_pstate: u8,
        max_pstate: u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_xgmi_pstate_range(
        processor_handle: amdsmi_processor_handle,
        min_pstate: *mut u8,
        max_pstate: *mut u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_pc6_enable(
        processor_handle: amdsmi_processor_handle,
        enabled: *mut u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_pc6_enable(
        processor_handle: amdsmi_processor_handle,
        enable: u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_cc6_enable(
        processor_handle: amdsmi_processor_handle,
        enabled: *mut u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_cpu_cc6_enable(
        processor_handle: amdsmi_processor_handle,
        enable: u8,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_current_io_bandwidth(
        processor_handle: amdsmi_processor_handle,
        link: amdsmi_link_id_bw_type_t,
        io_bw: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_current_xgmi_bw(
        processor_handle: amdsmi_processor_handle,
        link: amdsmi_link_id_bw_type_t,
        xgmi_bw: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_hsmp_metrics_table_version(
        processor_handle: amdsmi_processor_handle,
        metrics_version: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_hsmp_metrics_table(
        processor_handle: amdsmi_processor_handle,
        metrics_table: *mut amdsmi_hsmp_metrics_table_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_first_online_core_on_cpu_socket(
        processor_handle: amdsmi_processor_handle,
        pcore_ind: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_family(cpu_family: *mut u32) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_model(cpu_model: *mut u32) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_model_name(
        processor_handle: amdsmi_processor_handle,
        cpu_info: *mut amdsmi_cpu_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_esmi_err_msg(
        status: amdsmi_status_t,
        status_string: *mut *const ::core::ffi::c_char,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_cores_per_socket(
        sock_count: u32,
        soc_info: *mut amdsmi_sock_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_socket_count(sock_count: *mut u32) -> amdsmi_status_t;
    pub fn amdsmi_get_cpu_enabled_commands(
        processor_handle: amdsmi_processor_handle,
        r_mask: *mut bool,
        mask0: *mut u32,
        mask1: *mut u32,
        mask2: *mut u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_driver_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_nic_driver_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_asic_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_nic_asic_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_bus_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_nic_bus_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_numa_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_nic_numa_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_port_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_nic_port_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_rdma_dev_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_nic_rdma_devices_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_rdma_port_statistics(
        processor_handle: amdsmi_processor_handle,
        rdma_port_index: u32,
        num_stats: *mut u32,
        stats: *mut amdsmi_nic_stat_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_fw_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_nic_fw_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_port_statistics(
        processor_handle: amdsmi_processor_handle,
        port_index: u32,
        num_stats: *mut u32,
        stats: *mut amdsmi_nic_stat_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_nic_vendor_statistics(
        processor_handle: amdsmi_processor_handle,
        port_index: u32,
        num_stats: *mut u32,
        stats: *mut amdsmi_nic_stat_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_gpu_uma_carveout_info(
        processor_handle: amdsmi_processor_handle,
        info: *mut amdsmi_uma_carveout_info_t,
    ) -> amdsmi_status_t;
    pub fn amdsmi_set_gpu_uma_carveout(
        processor_handle: amdsmi_processor_handle,
        option_index: u32,
    ) -> amdsmi_status_t;
    pub fn amdsmi_get_ttm_info(info: *mut amdsmi_ttm_info_t) -> amdsmi_status_t;
    pub fn amdsmi_set_ttm_pages_limit(pages: u64) -> amdsmi_status_t;
    pub fn amdsmi_reset_ttm_pages_limit() -> amdsmi_status_t;
}

zeroed_defaults! {
    amdsmi_bdf_t()
    amdsmi_enumeration_info_t()
    amdsmi_pcie_info_t_pcie_static_()
    amdsmi_pcie_info_t()
    amdsmi_vbios_info_t()
    amdsmi_fw_info_t_fw_info_list_()
    amdsmi_fw_info_t()
    amdsmi_asic_info_t()
    amdsmi_nps_caps_t()
    amdsmi_memory_partition_config_t_numa_range_()
    amdsmi_memory_partition_config_t()
    amdsmi_accelerator_partition_profile_t()
    amdsmi_accelerator_partition_resource_profile_t()
    amdsmi_accelerator_partition_profile_config_t()
    amdsmi_link_metrics_t__links()
    amdsmi_link_metrics_t()
    amdsmi_vram_info_t()
    amdsmi_driver_info_t()
    amdsmi_board_info_t()
    amdsmi_proc_info_t()
    amdsmi_proc_info_by_pid_t()
    amdsmi_evt_notification_data_t()
    amdsmi_gpu_ras_policy_info_t_policy_data_()
    amdsmi_gpu_ras_policy_info_t()
    amdsmi_utilization_counter_t()
    amdsmi_retired_page_record_t()
    amdsmi_power_profile_status_t()
    amdsmi_frequencies_t()
    amdsmi_dpm_policy_entry_t()
    amdsmi_dpm_policy_t()
    amdsmi_pcie_bandwidth_t()
    amdsmi_version_t()
    amdsmi_gpu_xcp_metrics_t()
    amdsmi_gpu_metrics_t()
    amdsmi_xgmi_link_status_t()
    amdsmi_name_value_t()
    amdsmi_topology_nearest_t()
    amdsmi_npm_info_t()
    amdsmi_tray_info_t()
    amdsmi_link_id_bw_type_t()
    amdsmi_hsmp_metrics_table_t()
    amdsmi_cpu_info_t()
    amdsmi_nic_stat_t()
    amdsmi_nic_asic_info_t()
    amdsmi_nic_bus_info_t()
    amdsmi_nic_numa_info_t()
    amdsmi_nic_fw_entry_t()
    amdsmi_nic_fw_info_t()
    amdsmi_nic_port_t()
    amdsmi_nic_port_info_t()
    amdsmi_nic_driver_info_t()
    amdsmi_nic_rdma_port_info_t()
    amdsmi_nic_rdma_dev_info_t()
    amdsmi_nic_rdma_devices_info_t()
    amdsmi_fabric_telemetry_instance_t()
    amdsmi_fabric_telemetry_dataset_t()
    amdsmi_fabric_telemetry_t()
    amdsmi_fabric_info_v1_t()
    amdsmi_fabric_info_t_fabric_info_()
    amdsmi_fabric_info_t()
    amdsmi_cper_valid_bits_t()
    amdsmi_cper_hdr_t()
    amdsmi_uma_carveout_option_t()
    amdsmi_uma_carveout_info_t()
}

layouts! {
    timespec(size 16, align 8) {
        tv_sec: 0,
        tv_nsec: 8,
    }
    amdsmi_hsmp_driver_version_t(size 8, align 4) {
        major: 0,
        minor: 4,
    }
    amdsmi_range_t(size 32, align 8) {
        lower_bound: 0,
        upper_bound: 8,
        reserved: 16,
    }
    amdsmi_xgmi_info_t(size 64, align 8) {
        xgmi_lanes: 0,
        xgmi_hive_id: 8,
        xgmi_node_id: 16,
        index: 24,
        reserved: 28,
    }
    amdsmi_vram_usage_t(size 16, align 4) {
        vram_total: 0,
        vram_used: 4,
        reserved: 8,
    }
    amdsmi_violation_status_t(size 6016, align 8) {
        reference_timestamp: 0,
        violation_timestamp: 8,
        acc_counter: 16,
        acc_prochot_thrm: 24,
        acc_ppt_pwr: 32,
        acc_socket_thrm: 40,
        acc_vr_thrm: 48,
        acc_hbm_thrm: 56,
        acc_gfx_clk_below_host_limit: 64,
        per_prochot_thrm: 72,
        per_ppt_pwr: 80,
        per_socket_thrm: 88,
        per_vr_thrm: 96,
        per_hbm_thrm: 104,
        per_gfx_clk_below_host_limit: 112,
        active_prochot_thrm: 120,
        active_ppt_pwr: 121,
        active_socket_thrm: 122,
        active_vr_thrm: 123,
        active_hbm_thrm: 124,
        active_gfx_clk_below_host_limit: 125,
        acc_gfx_clk_below_host_limit_pwr: 128,
        acc_gfx_clk_below_host_limit_thm: 640,
        acc_low_utilization: 1152,
        acc_gfx_clk_below_host_limit_total: 1664,
        per_gfx_clk_below_host_limit_pwr: 2176,
        per_gfx_clk_below_host_limit_thm: 2688,
        per_low_utilization: 3200,
        per_gfx_clk_below_host_limit_total: 3712,
        active_gfx_clk_below_host_limit_pwr: 4224,
        active_gfx_clk_below_host_limit_thm: 4288,
        active_low_utilization: 4352,
        active_gfx_clk_below_host_limit_total: 4416,
        reserved: 4480,
        reserved2: 4992,
        reserved3: 5504,
    }
    amdsmi_frequency_range_t(size 96, align 8) {
        supported_freq_range: 0,
        current_freq_range: 32,
        reserved: 64,
    }
    amdsmi_bdf_t_bdf_(size 8, align 8) {
    }
    amdsmi_bdf_t_function_number(size 8, align 8) {
    }
    amdsmi_bdf_t(size 8, align 8) {
        bdf: 0,
        as_uint: 0,
    }
    amdsmi_enumeration_info_t(size 280, align 4) {
        drm_render: 0,
        drm_card: 4,
        hsa_id: 8,
        hip_id: 12,
        hip_uuid: 16,
        oam_id: 272,
        physical_acc_id: 276,
    }
    amdsmi_pcie_info_t_pcie_static_(size 96, align 8) {
        max_pcie_width: 0,
        max_pcie_speed: 4,
        pcie_interface_version: 8,
        slot_type: 12,
        max_pcie_interface_version: 16,
        reserved: 24,
    }
    amdsmi_pcie_info_t_pcie_metric_(size 160, align 8) {
        pcie_width: 0,
        pcie_speed: 4,
        pcie_bandwidth: 8,
        pcie_replay_count: 16,
        pcie_l0_to_recovery_count: 24,
        pcie_replay_roll_over_count: 32,
        pcie_nak_sent_count: 40,
        pcie_nak_received_count: 48,
        pcie_lc_perf_other_end_recovery_count: 56,
        reserved: 64,
    }
    amdsmi_pcie_info_t(size 512, align 8) {
        pcie_static: 0,
        pcie_metric: 96,
        reserved: 256,
    }
    amdsmi_power_cap_info_t(size 64, align 8) {
        power_cap: 0,
        default_power_cap: 8,
        dpm_cap: 16,
        min_power_cap: 24,
        max_power_cap: 32,
        reserved: 40,
    }
    amdsmi_vbios_info_t(size 1568, align 8) {
        name: 0,
        build_date: 256,
        part_number: 512,
        version: 768,
        boot_firmware: 1024,
        reserved: 1280,
    }
    amdsmi_gpu_cache_info_t_cache_(size 32, align 4) {
        cache_properties: 0,
        cache_size: 4,
        cache_level: 8,
        max_num_cu_shared: 12,
        num_cache_instance: 16,
        reserved: 20,
    }
    amdsmi_gpu_cache_info_t(size 384, align 4) {
        num_cache_types: 0,
        cache: 4,
        reserved: 324,
    }
    amdsmi_fw_info_t_fw_info_list_(size 32, align 8) {
        fw_id: 0,
        fw_version: 8,
        reserved: 16,
    }
    amdsmi_fw_info_t(size 2600, align 8) {
        num_fw_info: 0,
        fw_info_list: 8,
        reserved: 2568,
    }
    amdsmi_asic_info_t(size 896, align 8) {
        market_name: 0,
        vendor_id: 256,
        vendor_name: 260,
        subvendor_id: 516,
        device_id: 520,
        rev_id: 528,
        asic_serial: 532,
        oam_id: 788,
        num_of_compute_units: 792,
        target_graphics_version: 800,
        subsystem_id: 808,
        flags: 816,
        physical_acc_id: 824,
        chip_rev_id: 828,
        external_rev_id: 832,
        reserved: 836,
    }
    amdsmi_kfd_info_t(size 64, align 8) {
        kfd_id: 0,
        node_id: 8,
        current_partition_id: 12,
        reserved: 16,
    }
    amdsmi_nps_caps_t_nps_flags_(size 4, align 4) {
    }
    amdsmi_nps_caps_t(size 4, align 4) {
        nps_flags: 0,
        nps_cap_mask: 0,
    }
    amdsmi_memory_partition_config_t_numa_range_(size 24, align 8) {
        memory_type: 0,
        start: 8,
        end: 16,
    }
    amdsmi_memory_partition_config_t(size 872, align 8) {
        partition_caps: 0,
        mp_mode: 4,
        num_numa_ranges: 8,
        numa_range: 16,
        reserved: 784,
    }
    amdsmi_accelerator_partition_profile_t(size 1152, align 8) {
        profile_type: 0,
        num_partitions: 4,
        memory_caps: 8,
        profile_index: 12,
        num_resources: 16,
        resources: 20,
        reserved: 1048,
    }
    amdsmi_accelerator_partition_resource_profile_t(size 64, align 8) {
        profile_index: 0,
        resource_type: 4,
        partition_resource: 8,
        num_partitions_share_resource: 12,
        reserved: 16,
    }
    amdsmi_accelerator_partition_profile_config_t(size 39168, align 8) {
        num_profiles: 0,
        num_resource_profiles: 4,
        resource_profiles: 8,
        default_profile_index: 2056,
        profiles: 2064,
        reserved: 38928,
    }
    amdsmi_cpu_util_t(size 20, align 4) {
        cpu_util_total: 0,
        cpu_util_user: 4,
        cpu_util_nice: 8,
        cpu_util_sys: 12,
        cpu_util_irq: 16,
    }
    amdsmi_link_metrics_t__links(size 56, align 8) {
        bdf: 0,
        bit_rate: 8,
        max_bandwidth: 12,
        link_type: 16,
        read: 24,
        write: 32,
        link_status: 40,
        reserved: 48,
    }
    amdsmi_link_metrics_t(size 3648, align 8) {
        num_links: 0,
        links: 8,
        reserved: 3592,
    }
    amdsmi_vram_info_t(size 584, align 8) {
        vram_type: 0,
        vram_vendor: 4,
        vram_size: 264,
        vram_bit_width: 272,
        vram_max_bandwidth: 280,
        reserved: 288,
    }
    amdsmi_driver_info_t(size 768, align 1) {
        driver_version: 0,
        driver_date: 256,
        driver_name: 512,
    }
    amdsmi_board_info_t(size 1792, align 8) {
        model_number: 0,
        product_serial: 256,
        fru_id: 512,
        product_name: 768,
        manufacturer_name: 1024,
        reserved: 1280,
    }
    amdsmi_power_info_t(size 192, align 8) {
        socket_power: 0,
        current_socket_power: 8,
        average_socket_power: 12,
        gfx_voltage: 16,
        soc_voltage: 24,
        mem_voltage: 32,
        power_limit: 40,
        ubb_power: 44,
        reserved: 48,
    }
    amdsmi_clk_info_t(size 32, align 4) {
        clk: 0,
        min_clk: 4,
        max_clk: 8,
        clk_locked: 12,
        clk_deep_sleep: 13,
        reserved: 16,
    }
    amdsmi_engine_usage_t(size 64, align 4) {
        gfx_activity: 0,
        umc_activity: 4,
        mm_activity: 8,
        reserved: 12,
    }
    amdsmi_proc_info_t_engine_usage_(size 64, align 8) {
        gfx: 0,
        enc: 8,
        reserved: 16,
    }
    amdsmi_proc_info_t_memory_usage_(size 64, align 8) {
        gtt_mem: 0,
        cpu_mem: 8,
        vram_mem: 16,
        reserved: 24,
    }
    amdsmi_proc_info_t(size 704, align 8) {
        name: 0,
        pid: 256,
        mem: 264,
        engine_usage: 272,
        memory_usage: 336,
        container_name: 400,
        cu_occupancy: 656,
        evicted_time: 660,
        sdma_usage: 664,
        reserved: 672,
    }
    amdsmi_proc_gpu_entry_t_engine_usage(size 64, align 8) {
        gfx: 0,
        enc: 8,
        reserved: 16,
    }
    amdsmi_proc_gpu_entry_t_memory_usage(size 64, align 8) {
        gtt_mem: 0,
        cpu_mem: 8,
        vram_mem: 16,
        reserved: 24,
    }
    amdsmi_proc_gpu_entry_t(size 192, align 8) {
        gpu_index: 0,
        mem: 8,
        engine_usage: 16,
        memory_usage: 80,
        cu_occupancy: 144,
        evicted_time: 148,
        sdma_usage: 152,
        reserved: 160,
    }
    amdsmi_proc_info_by_pid_t(size 6664, align 8) {
        pid: 0,
        name: 4,
        container_name: 260,
        num_gpus: 516,
        gpus: 520,
    }
    amdsmi_p2p_capability_t(size 5, align 1) {
        is_iolink_coherent: 0,
        is_iolink_atomics_32bit: 1,
        is_iolink_atomics_64bit: 2,
        is_iolink_dma: 3,
        is_iolink_bi_directional: 4,
    }
    amdsmi_counter_value_t(size 24, align 8) {
        value: 0,
        time_enabled: 8,
        time_running: 16,
    }
    amdsmi_evt_notification_data_t(size 272, align 8) {
        processor_handle: 0,
        event: 8,
        message: 12,
    }
    amdsmi_gpu_ras_policy_v4_0_t(size 4, align 2) {
        dram_non_critical_region_threshold: 0,
        dram_critical_region_threshold: 2,
    }
    amdsmi_gpu_ras_policy_info_t_policy_data_(size 40, align 8) {
        v4_0: 0,
        info: 0,
    }
    amdsmi_gpu_ras_policy_info_t(size 48, align 8) {
        major_version: 0,
        minor_version: 1,
        policy_data: 8,
    }
    amdsmi_utilization_counter_t(size 56, align 8) {
        type_: 0,
        value: 8,
        fine_value: 16,
        fine_value_count: 48,
    }
    amdsmi_retired_page_record_t(size 24, align 8) {
        page_address: 0,
        page_size: 8,
        status: 16,
    }
    amdsmi_power_profile_status_t(size 24, align 8) {
        available_profiles: 0,
        current: 8,
        num_profiles: 16,
    }
    amdsmi_frequencies_t(size 280, align 8) {
        has_deep_sleep: 0,
        num_supported: 4,
        current: 8,
        frequency: 16,
    }
    amdsmi_dpm_policy_entry_t(size 260, align 4) {
        policy_id: 0,
        policy_description: 4,
    }
    amdsmi_dpm_policy_t(size 8328, align 4) {
        num_supported: 0,
        current: 4,
        policies: 8,
    }
    amdsmi_pcie_bandwidth_t(size 416, align 8) {
        transfer_rate: 0,
        lanes: 280,
    }
    amdsmi_version_t(size 24, align 8) {
        major: 0,
        minor: 4,
        release: 8,
        build: 16,
    }
    amdsmi_od_vddc_point_t(size 16, align 8) {
        frequency: 0,
        voltage: 8,
    }
    amdsmi_freq_volt_region_t(size 64, align 8) {
        freq_range: 0,
        volt_range: 32,
    }
    amdsmi_od_volt_curve_t(size 48, align 8) {
        vc_points: 0,
    }
    amdsmi_od_volt_freq_data_t(size 248, align 8) {
        curr_sclk_range: 0,
        curr_mclk_range: 32,
        curr_fclk_range: 64,
        sclk_freq_limits: 96,
        mclk_freq_limits: 128,
        fclk_freq_limits: 160,
        curve: 192,
        num_regions: 240,
    }
    amd_metrics_table_header_t(size 4, align 2) {
        structure_size: 0,
        format_revision: 2,
        content_revision: 3,
    }
    amdsmi_gpu_xcp_metrics_t(size 520, align 8) {
        gfx_busy_inst: 0,
        jpeg_busy: 32,
        vcn_busy: 112,
        gfx_busy_acc: 120,
        gfx_below_host_limit_acc: 184,
        gfx_below_host_limit_ppt_acc: 248,
        gfx_below_host_limit_thm_acc: 312,
        gfx_low_utilization_acc: 376,
        gfx_below_host_limit_total_acc: 440,
        temperature_xcd: 504,
    }
    amdsmi_apu_metrics_t(size 344, align 8) {
        temperature_gfx: 0,
        temperature_soc: 2,
        temperature_core: 4,
        temperature_l3: 36,
        temperature_skin: 40,
        average_gfx_activity: 42,
        average_mm_activity: 44,
        average_vcn_activity: 46,
        average_ipu_activity: 48,
        average_core_c0_activity: 64,
        average_dram_reads: 96,
        average_dram_writes: 98,
        average_ipu_reads: 100,
        average_ipu_writes: 102,
        average_socket_power: 104,
        average_cpu_power: 108,
        average_soc_power: 110,
        average_gfx_power: 112,
        average_core_power: 116,
        average_ipu_power: 148,
        average_apu_power: 152,
        average_dgpu_power: 156,
        average_all_core_power: 160,
        average_sys_power: 164,
        stapm_power_limit: 166,
        current_stapm_power_limit: 168,
        average_gfxclk_frequency: 170,
        average_socclk_frequency: 172,
        average_uclk_frequency: 174,
        average_fclk_frequency: 176,
        average_vclk_frequency: 178,
        average_dclk_frequency: 180,
        average_vpeclk_frequency: 182,
        average_ipuclk_frequency: 184,
        average_mpipu_frequency: 186,
        current_gfxclk: 188,
        current_socclk: 190,
        current_uclk: 192,
        current_fclk: 194,
        current_vclk: 196,
        current_dclk: 198,
        current_coreclk: 200,
        current_l3clk: 232,
        current_core_maxfreq: 236,
        current_gfx_maxfreq: 238,
        throttle_status: 240,
        indep_throttle_status: 248,
        throttle_residency_prochot: 256,
        throttle_residency_spl: 260,
        throttle_residency_fppt: 264,
        throttle_residency_sppt: 268,
        throttle_residency_thm_core: 272,
        throttle_residency_thm_gfx: 276,
        throttle_residency_thm_soc: 280,
        fan_pwm: 284,
        average_temperature_gfx: 286,
        average_temperature_soc: 288,
        average_temperature_core: 290,
        average_temperature_l3: 322,
        average_cpu_voltage: 326,
        average_soc_voltage: 328,
        average_gfx_voltage: 330,
        average_cpu_current: 332,
        average_soc_current: 334,
        average_gfx_current: 336,
        time_filter_alphavalue: 340,
    }
    amdsmi_gpu_metrics_t(size 4736, align 8) {
        common_header: 0,
        temperature_edge: 4,
        temperature_hotspot: 6,
        temperature_mem: 8,
        temperature_vrgfx: 10,
        temperature_vrsoc: 12,
        temperature_vrmem: 14,
        average_gfx_activity: 16,
        average_umc_activity: 18,
        average_mm_activity: 20,
        average_socket_power: 22,
        energy_accumulator: 24,
        system_clock_counter: 32,
        average_gfxclk_frequency: 40,
        average_socclk_frequency: 42,
        average_uclk_frequency: 44,
        average_vclk0_frequency: 46,
        average_dclk0_frequency: 48,
        average_vclk1_frequency: 50,
        average_dclk1_frequency: 52,
        current_gfxclk: 54,
        current_socclk: 56,
        current_uclk: 58,
        current_vclk0: 60,
        current_dclk0: 62,
        current_vclk1: 64,
        current_dclk1: 66,
        throttle_status: 68,
        current_fan_speed: 72,
        pcie_link_width: 74,
        pcie_link_speed: 76,
        gfx_activity_acc: 80,
        mem_activity_acc: 88,
        temperature_hbm: 96,
        firmware_timestamp: 104,
        voltage_soc: 112,
        voltage_gfx: 114,
        voltage_mem: 116,
        indep_throttle_status: 120,
        current_socket_power: 128,
        vcn_activity: 130,
        gfxclk_lock_status: 140,
        xgmi_link_width: 144,
        xgmi_link_speed: 146,
        pcie_bandwidth_acc: 152,
        pcie_bandwidth_inst: 160,
        pcie_l0_to_recov_count_acc: 168,
        pcie_replay_count_acc: 176,
        pcie_replay_rover_count_acc: 184,
        xgmi_read_data_acc: 192,
        xgmi_write_data_acc: 256,
        current_gfxclks: 320,
        current_socclks: 336,
        current_vclk0s: 344,
        current_dclk0s: 352,
        jpeg_activity: 360,
        pcie_nak_sent_count_acc: 424,
        pcie_nak_rcvd_count_acc: 432,
        accumulation_counter: 440,
        prochot_residency_acc: 448,
        ppt_residency_acc: 456,
        socket_thm_residency_acc: 464,
        vr_thm_residency_acc: 472,
        hbm_thm_residency_acc: 480,
        num_partition: 488,
        xcp_stats: 496,
        pcie_lc_perf_other_end_recovery: 4656,
        vram_max_bandwidth: 4664,
        xgmi_link_status: 4672,
        temperature_hbm_stacks: 4688,
        temperature_mid: 4712,
        temperature_aid: 4716,
        current_uclk_aid: 4720,
        current_socclks_mid: 4724,
        apu_metrics: 4728,
    }
    amdsmi_xgmi_link_status_t(size 96, align 8) {
        total_links: 0,
        status: 4,
        reserved: 40,
    }
    amdsmi_name_value_t(size 264, align 8) {
        name: 0,
        value: 256,
    }
    amdsmi_ras_feature_t_ras_info_(size 4, align 4) {
    }
    amdsmi_ras_feature_t(size 16, align 4) {
        ras_eeprom_version: 0,
        ecc_correction_schema_flag: 4,
        ras_info: 8,
        needs_reboot: 12,
    }
    amdsmi_error_count_t(size 64, align 8) {
        correctable_count: 0,
        uncorrectable_count: 8,
        deferred_count: 16,
        reserved: 24,
    }
    amdsmi_process_info_t(size 32, align 8) {
        process_id: 0,
        vram_usage: 8,
        sdma_usage: 16,
        cu_occupancy: 24,
        evicted_time: 28,
    }
    amdsmi_topology_nearest_t(size 2176, align 8) {
        count: 0,
        processor_list: 8,
        reserved: 2056,
    }
    amdsmi_npm_info_t(size 64, align 8) {
        status: 0,
        limit: 8,
        ubb_power_threshold: 16,
        reserved: 24,
    }
    amdsmi_tray_info_t(size 64, align 4) {
        max_acc_per_tray: 0,
        tray_type: 4,
        reserved: 8,
    }
    amdsmi_smu_fw_version_t(size 4, align 1) {
        debug: 0,
        minor: 1,
        major: 2,
        unused: 3,
    }
    amdsmi_ddr_bw_metrics_t(size 12, align 4) {
        max_bw: 0,
        utilized_bw: 4,
        utilized_pct: 8,
    }
    amdsmi_temp_range_refresh_rate_t(size 1, align 1) {
    }
    amdsmi_dimm_power_t(size 6, align 2) {
        dimm_addr: 4,
    }
    amdsmi_dimm_thermal_t(size 12, align 4) {
        dimm_addr: 4,
        temp: 8,
    }
    amdsmi_link_id_bw_type_t(size 16, align 8) {
        bw_type: 0,
        link_name: 8,
    }
    amdsmi_dpm_level_t(size 2, align 1) {
        max_dpm_level: 0,
        min_dpm_level: 1,
    }
    amdsmi_hsmp_metrics_table_t(size 1404, align 1) {
        accumulation_counter: 0,
        max_socket_temperature: 4,
        max_vr_temperature: 8,
        max_hbm_temperature: 12,
        max_socket_temperature_acc: 16,
        max_vr_temperature_acc: 24,
        max_hbm_temperature_acc: 32,
        socket_power_limit: 40,
        max_socket_power_limit: 44,
        socket_power: 48,
        timestamp: 52,
        socket_energy_acc: 60,
        ccd_energy_acc: 68,
        xcd_energy_acc: 76,
        aid_energy_acc: 84,
        hbm_energy_acc: 92,
        cclk_frequency_limit: 100,
        gfxclk_frequency_limit: 104,
        fclk_frequency: 108,
        uclk_frequency: 112,
        socclk_frequency: 116,
        vclk_frequency: 132,
        dclk_frequency: 148,
        lclk_frequency: 164,
        gfxclk_frequency_acc: 180,
        cclk_frequency_acc: 244,
        max_cclk_frequency: 1012,
        min_cclk_frequency: 1016,
        max_gfxclk_frequency: 1020,
        min_gfxclk_frequency: 1024,
        fclk_frequency_table: 1028,
        uclk_frequency_table: 1044,
        socclk_frequency_table: 1060,
        vclk_frequency_table: 1076,
        dclk_frequency_table: 1092,
        lclk_frequency_table: 1108,
        max_lclk_dpm_range: 1124,
        min_lclk_dpm_range: 1128,
        xgmi_width: 1132,
        xgmi_bitrate: 1136,
        xgmi_read_bandwidth_acc: 1140,
        xgmi_write_bandwidth_acc: 1204,
        socket_c0_residency: 1268,
        socket_gfx_busy: 1272,
        dram_bandwidth_utilization: 1276,
        socket_c0_residency_acc: 1280,
        socket_gfx_busy_acc: 1288,
        dram_bandwidth_acc: 1296,
        max_dram_bandwidth: 1304,
        dram_bandwidth_utilization_acc: 1308,
        pcie_bandwidth_acc: 1316,
        prochot_residency_acc: 1348,
        ppt_residency_acc: 1352,
        socket_thm_residency_acc: 1356,
        vr_thm_residency_acc: 1360,
        hbm_thm_residency_acc: 1364,
        spare: 1368,
        gfxclk_frequency: 1372,
    }
    amdsmi_cpu_info_t(size 904, align 8) {
        model_name: 0,
        cpu_family_id: 256,
        model_id: 260,
        threads_per_core: 264,
        cores_per_socket: 268,
        frequency_boost: 272,
        vendor_id: 276,
        vendor_name: 280,
        subvendor_id: 536,
        device_id: 544,
        rev_id: 552,
        asic_serial: 556,
        socket_id: 812,
        core_id: 816,
        num_of_cpu_cores: 820,
        socket_count: 824,
        core_count: 828,
        reserved: 832,
    }
    amdsmi_sock_info_t(size 8, align 4) {
        socket_id: 0,
        cores_per_socket: 4,
    }
    amdsmi_nic_stat_t(size 264, align 8) {
        name: 0,
        value: 256,
    }
    amdsmi_nic_asic_info_t(size 1290, align 2) {
        vendor_id: 0,
        subvendor_id: 2,
        device_id: 4,
        subsystem_id: 6,
        revision: 8,
        permanent_address: 9,
        product_name: 265,
        part_number: 521,
        serial_number: 777,
        vendor_name: 1033,
    }
    amdsmi_nic_bus_info_t(size 528, align 8) {
        bdf: 0,
        max_pcie_width: 8,
        max_pcie_speed: 12,
        pcie_interface_version: 16,
        slot_type: 272,
    }
    amdsmi_nic_numa_info_t(size 257, align 1) {
        node: 0,
        affinity: 1,
    }
    amdsmi_nic_fw_entry_t(size 512, align 1) {
        name: 0,
        version: 256,
    }
    amdsmi_nic_fw_info_t(size 8196, align 4) {
        num_fw: 0,
        fw: 4,
    }
    amdsmi_nic_port_t(size 2328, align 8) {
        bdf: 0,
        port_num: 8,
        type_: 12,
        flavour: 268,
        netdev: 524,
        ifindex: 780,
        mac_address: 781,
        carrier: 1037,
        mtu: 1038,
        link_state: 1040,
        link_speed: 1296,
        active_fec: 1300,
        autoneg: 1304,
        pause_autoneg: 1560,
        pause_rx: 1816,
        pause_tx: 2072,
    }
    amdsmi_nic_port_info_t(size 74504, align 8) {
        num_ports: 0,
        ports: 8,
    }
    amdsmi_nic_driver_info_t(size 512, align 1) {
        name: 0,
        version: 256,
    }
    amdsmi_nic_rdma_port_info_t(size 518, align 2) {
        netdev: 0,
        state: 256,
        rdma_port: 512,
        max_mtu: 514,
        active_mtu: 516,
    }
    amdsmi_nic_rdma_dev_info_t(size 17858, align 2) {
        rdma_dev: 0,
        node_guid: 256,
        node_type: 512,
        sys_image_guid: 768,
        fw_ver: 1024,
        num_rdma_ports: 1280,
        rdma_port_info: 1282,
    }
    amdsmi_nic_rdma_devices_info_t(size 571458, align 2) {
        num_rdma_dev: 0,
        rdma_dev_info: 2,
    }
    amdsmi_fabric_telemetry_item_t(size 16, align 8) {
        id: 0,
        value: 8,
    }
    amdsmi_fabric_label_t(size 32, align 1) {
        text: 0,
    }
    amdsmi_fabric_telemetry_instance_t(size 48, align 8) {
        name: 0,
        logical_idx: 32,
        item_count: 36,
        items: 40,
    }
    amdsmi_fabric_telemetry_dataset_t(size 48, align 8) {
        category: 0,
        generation_count: 8,
        timestamp: 16,
        instance_count: 32,
        instances: 40,
    }
    amdsmi_fabric_telemetry_t(size 56, align 8) {
        datasets: 0,
    }
    amdsmi_fabric_info_v1_t(size 244, align 4) {
        accelerator_id: 0,
        fabric_type: 4,
        bandwidth: 8,
        latency: 12,
        ppod_id: 16,
        ppod_size: 32,
        vpod_id: 36,
        vpod_size: 40,
        vpod_active_accelerators: 44,
        local_accelerators: 172,
        addr_mode: 236,
        accel_state: 240,
    }
    amdsmi_fabric_info_t_fabric_info_(size 244, align 4) {
        v1: 0,
    }
    amdsmi_fabric_info_t(size 320, align 8) {
        bdf: 0,
        fabric_version: 8,
        fabric_info: 12,
        reserved: 256,
    }
    amdsmi_cper_guid_t(size 16, align 1) {
        b: 0,
    }
    amdsmi_cper_timestamp_t(size 8, align 1) {
        seconds: 0,
        minutes: 1,
        hours: 2,
        flag: 3,
        day: 4,
        month: 5,
        year: 6,
        century: 7,
    }
    amdsmi_cper_valid_bits_t_valid_bits_(size 4, align 1) {
    }
    amdsmi_cper_valid_bits_t(size 4, align 1) {
        valid_bits: 0,
        valid_mask: 0,
    }
    amdsmi_cper_hdr_t(size 128, align 1) {
        signature: 0,
        revision: 4,
        signature_end: 6,
        sec_cnt: 10,
        error_severity: 12,
        cper_valid_bits: 16,
        record_length: 20,
        timestamp: 24,
        platform_id: 32,
        partition_id: 48,
        creator_id: 64,
        notify_type: 80,
        record_id: 96,
        flags: 104,
        persistence_info: 108,
        reserved: 116,
    }
    amdsmi_uma_carveout_option_t(size 260, align 4) {
        index: 0,
        description: 4,
    }
    amdsmi_uma_carveout_info_t(size 4168, align 4) {
        current_index: 0,
        num_options: 4,
        options: 8,
    }
    amdsmi_ttm_info_t(size 8, align 8) {
        current_pages: 0,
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
pub const AMDSMI_MAX_MM_IP_COUNT: u32 = 8;
pub const AMDSMI_MAX_STRING_LENGTH: u32 = 256;
pub const AMDSMI_MAX_DEVICES: u32 = 32;
pub const AMDSMI_MAX_CACHE_TYPES: u32 = 10;
pub const AMDSMI_MAX_ACCELERATOR_PROFILE: u32 = 32;
pub const AMDSMI_MAX_CP_PROFILE_RESOURCES: u32 = 32;
pub const AMDSMI_MAX_ACCELERATOR_PARTITIONS: u32 = 8;
pub const AMDSMI_MAX_NUM_NUMA_NODES: u32 = 32;
pub const AMDSMI_GPU_UUID_SIZE: u32 = 38;
pub const AMDSMI_GPU_CUID_SIZE: u32 = 38;
pub const AMDSMI_MAX_NUM_XGMI_PHYSICAL_LINK: u32 = 64;
pub const AMDSMI_MAX_CONTAINER_TYPE: u32 = 2;
pub const AMDSMI_NUM_HBM_INSTANCES: u32 = 4;
pub const AMDSMI_MAX_NUM_VCN: u32 = 4;
pub const AMDSMI_MAX_NUM_CLKS: u32 = 4;
pub const AMDSMI_MAX_NUM_XGMI_LINKS: u32 = 8;
pub const AMDSMI_MAX_NUM_GFX_CLKS: u32 = 8;
pub const AMDSMI_MAX_AID: u32 = 4;
pub const AMDSMI_MAX_ENGINES: u32 = 8;
pub const AMDSMI_MAX_NUM_JPEG: u32 = 32;
pub const AMDSMI_MAX_NUM_JPEG_ENG_V1: u32 = 40;
pub const AMDSMI_MAX_NUM_XCC: u32 = 8;
pub const AMDSMI_MAX_NUM_XCP: u32 = 8;
pub const AMDSMI_APU_MAX_CORES: u32 = 16;
pub const AMDSMI_APU_V24_CORES: u32 = 8;
pub const AMDSMI_APU_MAX_L3: u32 = 2;
pub const AMDSMI_APU_MAX_IPU: u32 = 8;
pub const AMDSMI_MAX_NUMBER_OF_AFIDS_PER_RECORD: u32 = 12;
pub const AMDSMI_MAX_NUM_HBM_STACKS: u32 = 12;
pub const AMDSMI_MAX_NUM_AID: u32 = 2;
pub const AMDSMI_MAX_NUM_MID: u32 = 2;
pub const AMDSMI_MAX_NUM_CLKS_PER_AID: u32 = 2;
pub const AMDSMI_MAX_NUM_CLKS_PER_MID: u32 = 2;
pub const AMDSMI_TIME_FORMAT: &[u8; 20] = b"%02d:%02d:%02d.%03d\0";
pub const AMDSMI_DATE_FORMAT: &[u8; 35] = b"%04d-%02d-%02d:%02d:%02d:%02d.%03d\0";
pub const AMDSMI_LIB_VERSION_MAJOR: u32 = 27;
pub const AMDSMI_LIB_VERSION_MINOR: u32 = 1;
pub const AMDSMI_LIB_VERSION_RELEASE: u32 = 0;
pub const AMDSMI_MAX_DRIVER_INFO_RSVD: u32 = 64;
pub const AMDSMI_MAX_UUID_ELEMENTS: u32 = 16;
pub const AMDSMI_MAX_SPD_DIMM_ADDRESS: u32 = 255;
pub const AMDSMI_MAX_SPD_LID: u32 = 15;
pub const AMDSMI_MAX_SPD_REG_OFFSET: u32 = 2047;
pub const AMDSMI_MAX_SPD_REG_SPACE: u32 = 1;
pub const AMDSMI_MAX_SPD_WRITE_DATA: u32 = 255;
pub const AMDSMI_MAX_SVI3_RAIL_INDEX: u32 = 4;
pub const AMDSMI_MAX_SVI3_RAIL_SELECTION: u32 = 1;
pub const AMDSMI_POWER_EFFICIENCY_MODE_4: u32 = 4;
pub const AMDSMI_POWER_EFFICIENCY_MODE_5: u32 = 5;
pub const AMDSMI_MAX_POWER_EFFICIENCY_UTIL: u32 = 127;
pub const AMDSMI_MAX_POWER_EFFICIENCY_PPTLIMIT: u32 = 2097151;
pub const AMDSMI_RAIL_INDEX_NONE: u32 = 4294967295;
pub const AMDSMI_MAX_NUM_FREQUENCIES: u32 = 33;
pub const AMDSMI_MAX_FAN_SPEED: u32 = 255;
pub const AMDSMI_NUM_VOLTAGE_CURVE_POINTS: u32 = 3;
pub const AMDSMI_MAX_UTILIZATION_VALUES: u32 = 4;
pub const AMDSMI_MAX_NUM_PM_POLICIES: u32 = 32;
pub const AMDSMI_MAX_NIC_PORTS: u32 = 32;
pub const AMDSMI_MAX_NIC_RDMA_DEV: u32 = 32;
pub const AMDSMI_MAX_NIC_FW: u32 = 16;
pub const AMDSMI_FABRIC_LABEL_MAX_LENGTH: u32 = 32;
pub const AMDSMI_FABRIC_PPOD_ID_SIZE: u32 = 16;
pub const AMDSMI_MAX_CARVEOUT_OPTIONS: u32 = 16;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct timespec {
    pub tv_sec: i64,
    pub tv_nsec: ::core::ffi::c_long,
}
pub type amdsmi_processor_handle = *mut ::core::ffi::c_void;
pub type amdsmi_socket_handle = *mut ::core::ffi::c_void;
pub type amdsmi_node_handle = *mut ::core::ffi::c_void;
pub type amdsmi_cpusocket_handle = *mut ::core::ffi::c_void;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_hsmp_driver_version_t {
    pub major: u32,
    pub minor: u32,
}
pub use self::amdsmi_processor_type_t as processor_type_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_range_t {
    pub lower_bound: u64,
    pub upper_bound: u64,
    pub reserved: [u64; 2usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_xgmi_info_t {
    pub xgmi_lanes: u8,
    pub xgmi_hive_id: u64,
    pub xgmi_node_id: u64,
    pub index: u32,
    pub reserved: [u32; 9usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_vram_usage_t {
    pub vram_total: u32,
    pub vram_used: u32,
    pub reserved: [u32; 2usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_violation_status_t {
    pub reference_timestamp: u64,
    pub violation_timestamp: u64,
    pub acc_counter: u64,
    pub acc_prochot_thrm: u64,
    pub acc_ppt_pwr: u64,
    pub acc_socket_thrm: u64,
    pub acc_vr_thrm: u64,
    pub acc_hbm_thrm: u64,
    pub acc_gfx_clk_below_host_limit: u64,
    pub per_prochot_thrm: u64,
    pub per_ppt_pwr: u64,
    pub per_socket_thrm: u64,
    pub per_vr_thrm: u64,
    pub per_hbm_thrm: u64,
    pub per_gfx_clk_below_host_limit: u64,
    pub active_prochot_thrm: u8,
    pub active_ppt_pwr: u8,
    pub active_socket_thrm: u8,
    pub active_vr_thrm: u8,
    pub active_hbm_thrm: u8,
    pub active_gfx_clk_below_host_limit: u8,
    pub acc_gfx_clk_below_host_limit_pwr: [[u64; 8usize]; 8usize],
    pub acc_gfx_clk_below_host_limit_thm: [[u64; 8usize]; 8usize],
    pub acc_low_utilization: [[u64; 8usize]; 8usize],
    pub acc_gfx_clk_below_host_limit_total: [[u64; 8usize]; 8usize],
    pub per_gfx_clk_below_host_limit_pwr: [[u64; 8usize]; 8usize],
    pub per_gfx_clk_below_host_limit_thm: [[u64; 8usize]; 8usize],
    pub per_low_utilization: [[u64; 8usize]; 8usize],
    pub per_gfx_clk_below_host_limit_total: [[u64; 8usize]; 8usize],
    pub active_gfx_clk_below_host_limit_pwr: [[u8; 8usize]; 8usize],
    pub active_gfx_clk_below_host_limit_thm: [[u8; 8usize]; 8usize],
    pub active_low_utilization: [[u8; 8usize]; 8usize],
    pub active_gfx_clk_below_host_limit_total: [[u8; 8usize]; 8usize],
    pub reserved: [[u64; 8usize]; 8usize],
    pub reserved2: [[u64; 8usize]; 8usize],
    pub reserved3: [[u64; 8usize]; 8usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_frequency_range_t {
    pub supported_freq_range: amdsmi_range_t,
    pub current_freq_range: amdsmi_range_t,
    pub reserved: [u32; 8usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union amdsmi_bdf_t {
    pub bdf: amdsmi_bdf_t_bdf_,
    pub function_number: amdsmi_bdf_t_function_number,
    pub as_uint: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_bdf_t_bdf_ {
    pub _bindgen_align: [u64; 0],
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 8usize]>,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl amdsmi_bdf_t_bdf_ {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn function_number(&self) -> u64 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 3u8>() as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_function_number(&mut self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 3u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn function_number_raw(this: *const Self) -> u64 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 8usize],
                >>::raw_get_const::<
                    0usize,
                    3u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u64,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_function_number_raw(this: *mut Self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 8usize],
            >>::raw_set_const::<
                0usize,
                3u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn device_number(&self) -> u64 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<3usize, 5u8>() as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_device_number(&mut self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<3usize, 5u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn device_number_raw(this: *const Self) -> u64 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 8usize],
                >>::raw_get_const::<
                    3usize,
                    5u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u64,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_device_number_raw(this: *mut Self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 8usize],
            >>::raw_set_const::<
                3usize,
                5u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn bus_number(&self) -> u64 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<8usize, 8u8>() as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_bus_number(&mut self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<8usize, 8u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn bus_number_raw(this: *const Self) -> u64 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 8usize],
                >>::raw_get_const::<
                    8usize,
                    8u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u64,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_bus_number_raw(this: *mut Self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 8usize],
            >>::raw_set_const::<
                8usize,
                8u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn domain_number(&self) -> u64 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<16usize, 48u8>() as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_domain_number(&mut self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<16usize, 48u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn domain_number_raw(this: *const Self) -> u64 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 8usize],
                >>::raw_get_const::<
                    16usize,
                    48u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u64,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_domain_number_raw(this: *mut Self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 8usize],
            >>::raw_set_const::<
                16usize,
                48u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        function_number: u64,
        device_number: u64,
        bus_number: u64,
        domain_number: u64,
    ) -> __BindgenBitfieldUnit<[u8; 8usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 8usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                3u8,
            >({
                let function_number: u64 = unsafe {
                    ::core::mem::transmute(function_number)
                };
                function_number as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                3usize,
                5u8,
            >({
                let device_number: u64 = unsafe {
                    ::core::mem::transmute(device_number)
                };
                device_number as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                8usize,
                8u8,
            >({
                let bus_number: u64 = unsafe { ::core::mem::transmute(bus_number) };
                bus_number as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                16usize,
                48u8,
            >({
                let domain_number: u64 = unsafe {
                    ::core::mem::transmute(domain_number)
                };
                domain_number as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_bdf_t_function_number {
    pub _bindgen_align: [u64; 0],
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 8usize]>,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl amdsmi_bdf_t_function_number {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn function_number(&self) -> u64 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 3u8>() as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_function_number(&mut self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 3u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn function_number_raw(this: *const Self) -> u64 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 8usize],
                >>::raw_get_const::<
                    0usize,
                    3u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u64,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_function_number_raw(this: *mut Self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 8usize],
            >>::raw_set_const::<
                0usize,
                3u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn device_number(&self) -> u64 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<3usize, 5u8>() as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_device_number(&mut self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<3usize, 5u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn device_number_raw(this: *const Self) -> u64 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 8usize],
                >>::raw_get_const::<
                    3usize,
                    5u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u64,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_device_number_raw(this: *mut Self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 8usize],
            >>::raw_set_const::<
                3usize,
                5u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn bus_number(&self) -> u64 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<8usize, 8u8>() as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_bus_number(&mut self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<8usize, 8u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn bus_number_raw(this: *const Self) -> u64 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 8usize],
                >>::raw_get_const::<
                    8usize,
                    8u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u64,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_bus_number_raw(this: *mut Self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 8usize],
            >>::raw_set_const::<
                8usize,
                8u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn domain_number(&self) -> u64 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<16usize, 48u8>() as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_domain_number(&mut self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<16usize, 48u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn domain_number_raw(this: *const Self) -> u64 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 8usize],
                >>::raw_get_const::<
                    16usize,
                    48u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u64,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_domain_number_raw(this: *mut Self, val: u64) {
        unsafe {
            let val: u64 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 8usize],
            >>::raw_set_const::<
                16usize,
                48u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        function_number: u64,
        device_number: u64,
        bus_number: u64,
        domain_number: u64,
    ) -> __BindgenBitfieldUnit<[u8; 8usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 8usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                3u8,
            >({
                let function_number: u64 = unsafe {
                    ::core::mem::transmute(function_number)
                };
                function_number as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                3usize,
                5u8,
            >({
                let device_number: u64 = unsafe {
                    ::core::mem::transmute(device_number)
                };
                device_number as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                8usize,
                8u8,
            >({
                let bus_number: u64 = unsafe { ::core::mem::transmute(bus_number) };
                bus_number as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                16usize,
                48u8,
            >({
                let domain_number: u64 = unsafe {
                    ::core::mem::transmute(domain_number)
                };
                domain_number as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_enumeration_info_t {
    pub drm_render: u32,
    pub drm_card: u32,
    pub hsa_id: u32,
    pub hip_id: u32,
    pub hip_uuid: [::core::ffi::c_char; 256usize],
    pub oam_id: u32,
    pub physical_acc_id: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_pcie_info_t {
    pub pcie_static: amdsmi_pcie_info_t_pcie_static_,
    pub pcie_metric: amdsmi_pcie_info_t_pcie_metric_,
    pub reserved: [u64; 32usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_pcie_info_t_pcie_static_ {
    pub max_pcie_width: u16,
    pub max_pcie_speed: u32,
    pub pcie_interface_version: u32,
    pub slot_type: amdsmi_card_form_factor_t,
    pub max_pcie_interface_version: u32,
    pub reserved: [u64; 9usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_pcie_info_t_pcie_metric_ {
    pub pcie_width: u16,
    pub pcie_speed: u32,
    pub pcie_bandwidth: u32,
    pub pcie_replay_count: u64,
    pub pcie_l0_to_recovery_count: u64,
    pub pcie_replay_roll_over_count: u64,
    pub pcie_nak_sent_count: u64,
    pub pcie_nak_received_count: u64,
    pub pcie_lc_perf_other_end_recovery_count: u32,
    pub reserved: [u64; 12usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_power_cap_info_t {
    pub power_cap: u64,
    pub default_power_cap: u64,
    pub dpm_cap: u64,
    pub min_power_cap: u64,
    pub max_power_cap: u64,
    pub reserved: [u64; 3usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_vbios_info_t {
    pub name: [::core::ffi::c_char; 256usize],
    pub build_date: [::core::ffi::c_char; 256usize],
    pub part_number: [::core::ffi::c_char; 256usize],
    pub version: [::core::ffi::c_char; 256usize],
    pub boot_firmware: [::core::ffi::c_char; 256usize],
    pub reserved: [u64; 36usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_gpu_cache_info_t {
    pub num_cache_types: u32,
    pub cache: [amdsmi_gpu_cache_info_t_cache_; 10usize],
    pub reserved: [u32; 15usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_gpu_cache_info_t_cache_ {
    pub cache_properties: u32,
    pub cache_size: u32,
    pub cache_level: u32,
    pub max_num_cu_shared: u32,
    pub num_cache_instance: u32,
    pub reserved: [u32; 3usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_fw_info_t {
    pub num_fw_info: u8,
    pub fw_info_list: [amdsmi_fw_info_t_fw_info_list_; 80usize],
    pub reserved: [u32; 7usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_fw_info_t_fw_info_list_ {
    pub fw_id: amdsmi_fw_block_t,
    pub fw_version: u64,
    pub reserved: [u64; 2usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_asic_info_t {
    pub market_name: [::core::ffi::c_char; 256usize],
    pub vendor_id: u32,
    pub vendor_name: [::core::ffi::c_char; 256usize],
    pub subvendor_id: u32,
    pub device_id: u64,
    pub rev_id: u32,
    pub asic_serial: [::core::ffi::c_char; 256usize],
    pub oam_id: u32,
    pub num_of_compute_units: u32,
    pub target_graphics_version: u64,
    pub subsystem_id: u32,
    pub flags: u64,
    pub physical_acc_id: u32,
    pub chip_rev_id: u32,
    pub external_rev_id: u32,
    pub reserved: [u32; 15usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_kfd_info_t {
    pub kfd_id: u64,
    pub node_id: u32,
    pub current_partition_id: u32,
    pub reserved: [u32; 12usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union amdsmi_nps_caps_t {
    pub nps_flags: amdsmi_nps_caps_t_nps_flags_,
    pub nps_cap_mask: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_nps_caps_t_nps_flags_ {
    pub _bindgen_align: [u32; 0],
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 4usize]>,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl amdsmi_nps_caps_t_nps_flags_ {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn nps1_cap(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_nps1_cap(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn nps1_cap_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    0usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_nps1_cap_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                0usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn nps2_cap(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<1usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_nps2_cap(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<1usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn nps2_cap_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    1usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_nps2_cap_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                1usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn nps4_cap(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<2usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_nps4_cap(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<2usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn nps4_cap_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    2usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_nps4_cap_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                2usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn nps8_cap(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<3usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_nps8_cap(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<3usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn nps8_cap_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    3usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_nps8_cap_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                3usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn reserved(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<4usize, 28u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_reserved(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<4usize, 28u8>(val as u64)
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
                    4usize,
                    28u8,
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
                4usize,
                28u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        nps1_cap: u32,
        nps2_cap: u32,
        nps4_cap: u32,
        nps8_cap: u32,
        reserved: u32,
    ) -> __BindgenBitfieldUnit<[u8; 4usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 4usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                1u8,
            >({
                let nps1_cap: u32 = unsafe { ::core::mem::transmute(nps1_cap) };
                nps1_cap as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                1usize,
                1u8,
            >({
                let nps2_cap: u32 = unsafe { ::core::mem::transmute(nps2_cap) };
                nps2_cap as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                2usize,
                1u8,
            >({
                let nps4_cap: u32 = unsafe { ::core::mem::transmute(nps4_cap) };
                nps4_cap as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                3usize,
                1u8,
            >({
                let nps8_cap: u32 = unsafe { ::core::mem::transmute(nps8_cap) };
                nps8_cap as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                4usize,
                28u8,
            >({
                let reserved: u32 = unsafe { ::core::mem::transmute(reserved) };
                reserved as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_memory_partition_config_t {
    pub partition_caps: amdsmi_nps_caps_t,
    pub mp_mode: amdsmi_memory_partition_type_t,
    pub num_numa_ranges: u32,
    pub numa_range: [amdsmi_memory_partition_config_t_numa_range_; 32usize],
    pub reserved: [u64; 11usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_memory_partition_config_t_numa_range_ {
    pub memory_type: amdsmi_vram_type_t,
    pub start: u64,
    pub end: u64,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_accelerator_partition_profile_t {
    pub profile_type: amdsmi_accelerator_partition_type_t,
    pub num_partitions: u32,
    pub memory_caps: amdsmi_nps_caps_t,
    pub profile_index: u32,
    pub num_resources: u32,
    pub resources: [[u32; 32usize]; 8usize],
    pub reserved: [u64; 13usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_accelerator_partition_resource_profile_t {
    pub profile_index: u32,
    pub resource_type: amdsmi_accelerator_partition_resource_type_t,
    pub partition_resource: u32,
    pub num_partitions_share_resource: u32,
    pub reserved: [u64; 6usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_accelerator_partition_profile_config_t {
    pub num_profiles: u32,
    pub num_resource_profiles: u32,
    pub resource_profiles: [amdsmi_accelerator_partition_resource_profile_t; 32usize],
    pub default_profile_index: u32,
    pub profiles: [amdsmi_accelerator_partition_profile_t; 32usize],
    pub reserved: [u64; 30usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_cpu_util_t {
    pub cpu_util_total: u32,
    pub cpu_util_user: u32,
    pub cpu_util_nice: u32,
    pub cpu_util_sys: u32,
    pub cpu_util_irq: u32,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_link_metrics_t {
    pub num_links: u32,
    pub links: [amdsmi_link_metrics_t__links; 64usize],
    pub reserved: [u64; 7usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_link_metrics_t__links {
    pub bdf: amdsmi_bdf_t,
    pub bit_rate: u32,
    pub max_bandwidth: u32,
    pub link_type: amdsmi_link_type_t,
    pub read: u64,
    pub write: u64,
    pub link_status: amdsmi_link_status_t,
    pub reserved: [u64; 1usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_vram_info_t {
    pub vram_type: amdsmi_vram_type_t,
    pub vram_vendor: [::core::ffi::c_char; 256usize],
    pub vram_size: u64,
    pub vram_bit_width: u32,
    pub vram_max_bandwidth: u64,
    pub reserved: [u64; 37usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_driver_info_t {
    pub driver_version: [::core::ffi::c_char; 256usize],
    pub driver_date: [::core::ffi::c_char; 256usize],
    pub driver_name: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_board_info_t {
    pub model_number: [::core::ffi::c_char; 256usize],
    pub product_serial: [::core::ffi::c_char; 256usize],
    pub fru_id: [::core::ffi::c_char; 256usize],
    pub product_name: [::core::ffi::c_char; 256usize],
    pub manufacturer_name: [::core::ffi::c_char; 256usize],
    pub reserved: [u64; 64usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_power_info_t {
    pub socket_power: u64,
    pub current_socket_power: u32,
    pub average_socket_power: u32,
    pub gfx_voltage: u64,
    pub soc_voltage: u64,
    pub mem_voltage: u64,
    pub power_limit: u32,
    pub ubb_power: u32,
    pub reserved: [u64; 18usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_clk_info_t {
    pub clk: u32,
    pub min_clk: u32,
    pub max_clk: u32,
    pub clk_locked: u8,
    pub clk_deep_sleep: u8,
    pub reserved: [u32; 4usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_engine_usage_t {
    pub gfx_activity: u32,
    pub umc_activity: u32,
    pub mm_activity: u32,
    pub reserved: [u32; 13usize],
}
pub type amdsmi_process_handle_t = u32;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_proc_info_t {
    pub name: [::core::ffi::c_char; 256usize],
    pub pid: amdsmi_process_handle_t,
    pub mem: u64,
    pub engine_usage: amdsmi_proc_info_t_engine_usage_,
    pub memory_usage: amdsmi_proc_info_t_memory_usage_,
    pub container_name: [::core::ffi::c_char; 256usize],
    pub cu_occupancy: u32,
    pub evicted_time: u32,
    pub sdma_usage: u64,
    pub reserved: [u32; 8usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_proc_info_t_engine_usage_ {
    pub gfx: u64,
    pub enc: u64,
    pub reserved: [u32; 12usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_proc_info_t_memory_usage_ {
    pub gtt_mem: u64,
    pub cpu_mem: u64,
    pub vram_mem: u64,
    pub reserved: [u32; 10usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_proc_gpu_entry_t {
    pub gpu_index: u32,
    pub mem: u64,
    pub engine_usage: amdsmi_proc_gpu_entry_t_engine_usage,
    pub memory_usage: amdsmi_proc_gpu_entry_t_memory_usage,
    pub cu_occupancy: u32,
    pub evicted_time: u32,
    pub sdma_usage: u64,
    pub reserved: [u32; 8usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_proc_gpu_entry_t_engine_usage {
    pub gfx: u64,
    pub enc: u64,
    pub reserved: [u32; 12usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_proc_gpu_entry_t_memory_usage {
    pub gtt_mem: u64,
    pub cpu_mem: u64,
    pub vram_mem: u64,
    pub reserved: [u32; 10usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_proc_info_by_pid_t {
    pub pid: amdsmi_process_handle_t,
    pub name: [::core::ffi::c_char; 256usize],
    pub container_name: [::core::ffi::c_char; 256usize],
    pub num_gpus: u32,
    pub gpus: [amdsmi_proc_gpu_entry_t; 32usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_p2p_capability_t {
    pub is_iolink_coherent: u8,
    pub is_iolink_atomics_32bit: u8,
    pub is_iolink_atomics_64bit: u8,
    pub is_iolink_dma: u8,
    pub is_iolink_bi_directional: u8,
}
pub type amdsmi_event_handle_t = usize;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_counter_value_t {
    pub value: u64,
    pub time_enabled: u64,
    pub time_running: u64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_evt_notification_data_t {
    pub processor_handle: amdsmi_processor_handle,
    pub event: amdsmi_evt_notification_type_t,
    pub message: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_gpu_ras_policy_v4_0_t {
    pub dram_non_critical_region_threshold: u16,
    pub dram_critical_region_threshold: u16,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_gpu_ras_policy_info_t {
    pub major_version: u8,
    pub minor_version: u8,
    pub policy_data: amdsmi_gpu_ras_policy_info_t_policy_data_,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union amdsmi_gpu_ras_policy_info_t_policy_data_ {
    pub v4_0: amdsmi_gpu_ras_policy_v4_0_t,
    pub info: [u64; 5usize],
}
pub type amdsmi_bit_field_t = u64;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_utilization_counter_t {
    pub type_: amdsmi_utilization_counter_type_t,
    pub value: u64,
    pub fine_value: [u64; 4usize],
    pub fine_value_count: u16,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_retired_page_record_t {
    pub page_address: u64,
    pub page_size: u64,
    pub status: amdsmi_memory_page_status_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_power_profile_status_t {
    pub available_profiles: amdsmi_bit_field_t,
    pub current: amdsmi_power_profile_preset_masks_t,
    pub num_profiles: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_frequencies_t {
    pub has_deep_sleep: bool,
    pub num_supported: u32,
    pub current: u32,
    pub frequency: [u64; 33usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_dpm_policy_entry_t {
    pub policy_id: u32,
    pub policy_description: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_dpm_policy_t {
    pub num_supported: u32,
    pub current: u32,
    pub policies: [amdsmi_dpm_policy_entry_t; 32usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_pcie_bandwidth_t {
    pub transfer_rate: amdsmi_frequencies_t,
    pub lanes: [u32; 33usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_version_t {
    pub major: u32,
    pub minor: u32,
    pub release: u32,
    pub build: *const ::core::ffi::c_char,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_od_vddc_point_t {
    pub frequency: u64,
    pub voltage: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_freq_volt_region_t {
    pub freq_range: amdsmi_range_t,
    pub volt_range: amdsmi_range_t,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_od_volt_curve_t {
    pub vc_points: [amdsmi_od_vddc_point_t; 3usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_od_volt_freq_data_t {
    pub curr_sclk_range: amdsmi_range_t,
    pub curr_mclk_range: amdsmi_range_t,
    pub curr_fclk_range: amdsmi_range_t,
    pub sclk_freq_limits: amdsmi_range_t,
    pub mclk_freq_limits: amdsmi_range_t,
    pub fclk_freq_limits: amdsmi_range_t,
    pub curve: amdsmi_od_volt_curve_t,
    pub num_regions: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amd_metrics_table_header_t {
    pub structure_size: u16,
    pub format_revision: u8,
    pub content_revision: u8,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_gpu_xcp_metrics_t {
    pub gfx_busy_inst: [u32; 8usize],
    pub jpeg_busy: [u16; 40usize],
    pub vcn_busy: [u16; 4usize],
    pub gfx_busy_acc: [u64; 8usize],
    pub gfx_below_host_limit_acc: [u64; 8usize],
    pub gfx_below_host_limit_ppt_acc: [u64; 8usize],
    pub gfx_below_host_limit_thm_acc: [u64; 8usize],
    pub gfx_low_utilization_acc: [u64; 8usize],
    pub gfx_below_host_limit_total_acc: [u64; 8usize],
    pub temperature_xcd: [u16; 8usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_apu_metrics_t {
    pub temperature_gfx: u16,
    pub temperature_soc: u16,
    pub temperature_core: [u16; 16usize],
    pub temperature_l3: [u16; 2usize],
    pub temperature_skin: u16,
    pub average_gfx_activity: u16,
    pub average_mm_activity: u16,
    pub average_vcn_activity: u16,
    pub average_ipu_activity: [u16; 8usize],
    pub average_core_c0_activity: [u16; 16usize],
    pub average_dram_reads: u16,
    pub average_dram_writes: u16,
    pub average_ipu_reads: u16,
    pub average_ipu_writes: u16,
    pub average_socket_power: u32,
    pub average_cpu_power: u16,
    pub average_soc_power: u16,
    pub average_gfx_power: u32,
    pub average_core_power: [u16; 16usize],
    pub average_ipu_power: u16,
    pub average_apu_power: u32,
    pub average_dgpu_power: u32,
    pub average_all_core_power: u32,
    pub average_sys_power: u16,
    pub stapm_power_limit: u16,
    pub current_stapm_power_limit: u16,
    pub average_gfxclk_frequency: u16,
    pub average_socclk_frequency: u16,
    pub average_uclk_frequency: u16,
    pub average_fclk_frequency: u16,
    pub average_vclk_frequency: u16,
    pub average_dclk_frequency: u16,
    pub average_vpeclk_frequency: u16,
    pub average_ipuclk_frequency: u16,
    pub average_mpipu_frequency: u16,
    pub current_gfxclk: u16,
    pub current_socclk: u16,
    pub current_uclk: u16,
    pub current_fclk: u16,
    pub current_vclk: u16,
    pub current_dclk: u16,
    pub current_coreclk: [u16; 16usize],
    pub current_l3clk: [u16; 2usize],
    pub current_core_maxfreq: u16,
    pub current_gfx_maxfreq: u16,
    pub throttle_status: u32,
    pub indep_throttle_status: u64,
    pub throttle_residency_prochot: u32,
    pub throttle_residency_spl: u32,
    pub throttle_residency_fppt: u32,
    pub throttle_residency_sppt: u32,
    pub throttle_residency_thm_core: u32,
    pub throttle_residency_thm_gfx: u32,
    pub throttle_residency_thm_soc: u32,
    pub fan_pwm: u16,
    pub average_temperature_gfx: u16,
    pub average_temperature_soc: u16,
    pub average_temperature_core: [u16; 16usize],
    pub average_temperature_l3: [u16; 2usize],
    pub average_cpu_voltage: u16,
    pub average_soc_voltage: u16,
    pub average_gfx_voltage: u16,
    pub average_cpu_current: u16,
    pub average_soc_current: u16,
    pub average_gfx_current: u16,
    pub time_filter_alphavalue: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_gpu_metrics_t {
    pub common_header: amd_metrics_table_header_t,
    pub temperature_edge: u16,
    pub temperature_hotspot: u16,
    pub temperature_mem: u16,
    pub temperature_vrgfx: u16,
    pub temperature_vrsoc: u16,
    pub temperature_vrmem: u16,
    pub average_gfx_activity: u16,
    pub average_umc_activity: u16,
    pub average_mm_activity: u16,
    pub average_socket_power: u16,
    pub energy_accumulator: u64,
    pub system_clock_counter: u64,
    pub average_gfxclk_frequency: u16,
    pub average_socclk_frequency: u16,
    pub average_uclk_frequency: u16,
    pub average_vclk0_frequency: u16,
    pub average_dclk0_frequency: u16,
    pub average_vclk1_frequency: u16,
    pub average_dclk1_frequency: u16,
    pub current_gfxclk: u16,
    pub current_socclk: u16,
    pub current_uclk: u16,
    pub current_vclk0: u16,
    pub current_dclk0: u16,
    pub current_vclk1: u16,
    pub current_dclk1: u16,
    pub throttle_status: u32,
    pub current_fan_speed: u16,
    pub pcie_link_width: u16,
    pub pcie_link_speed: u16,
    pub gfx_activity_acc: u64,
    pub mem_activity_acc: u64,
    pub temperature_hbm: [u16; 4usize],
    pub firmware_timestamp: u64,
    pub voltage_soc: u16,
    pub voltage_gfx: u16,
    pub voltage_mem: u16,
    pub indep_throttle_status: u64,
    pub current_socket_power: u16,
    pub vcn_activity: [u16; 4usize],
    pub gfxclk_lock_status: u32,
    pub xgmi_link_width: u16,
    pub xgmi_link_speed: u16,
    pub pcie_bandwidth_acc: u64,
    pub pcie_bandwidth_inst: u64,
    pub pcie_l0_to_recov_count_acc: u64,
    pub pcie_replay_count_acc: u64,
    pub pcie_replay_rover_count_acc: u64,
    pub xgmi_read_data_acc: [u64; 8usize],
    pub xgmi_write_data_acc: [u64; 8usize],
    pub current_gfxclks: [u16; 8usize],
    pub current_socclks: [u16; 4usize],
    pub current_vclk0s: [u16; 4usize],
    pub current_dclk0s: [u16; 4usize],
    pub jpeg_activity: [u16; 32usize],
    pub pcie_nak_sent_count_acc: u64,
    pub pcie_nak_rcvd_count_acc: u64,
    pub accumulation_counter: u64,
    pub prochot_residency_acc: u64,
    pub ppt_residency_acc: u64,
    pub socket_thm_residency_acc: u64,
    pub vr_thm_residency_acc: u64,
    pub hbm_thm_residency_acc: u64,
    pub num_partition: u16,
    pub xcp_stats: [amdsmi_gpu_xcp_metrics_t; 8usize],
    pub pcie_lc_perf_other_end_recovery: u64,
    pub vram_max_bandwidth: u64,
    pub xgmi_link_status: [u16; 8usize],
    pub temperature_hbm_stacks: [u16; 12usize],
    pub temperature_mid: [u16; 2usize],
    pub temperature_aid: [u16; 2usize],
    pub current_uclk_aid: [u16; 2usize],
    pub current_socclks_mid: [u16; 2usize],
    pub apu_metrics: *mut amdsmi_apu_metrics_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_xgmi_link_status_t {
    pub total_links: u32,
    pub status: [amdsmi_xgmi_link_status_type_t; 8usize],
    pub reserved: [u64; 7usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_name_value_t {
    pub name: [::core::ffi::c_char; 256usize],
    pub value: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_ras_feature_t {
    pub ras_eeprom_version: u32,
    pub ecc_correction_schema_flag: u32,
    pub ras_info: amdsmi_ras_feature_t_ras_info_,
    pub needs_reboot: bool,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_ras_feature_t_ras_info_ {
    pub _bindgen_align: [u32; 0],
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 4usize]>,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl amdsmi_ras_feature_t_ras_info_ {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn dram_ecc(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_dram_ecc(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn dram_ecc_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    0usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_dram_ecc_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                0usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn sram_ecc(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<1usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_sram_ecc(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<1usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn sram_ecc_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    1usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_sram_ecc_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                1usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn poisoning(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<2usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_poisoning(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<2usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn poisoning_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    2usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_poisoning_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                2usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn rsvd(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<3usize, 29u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_rsvd(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<3usize, 29u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn rsvd_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    3usize,
                    29u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_rsvd_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                3usize,
                29u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        dram_ecc: u32,
        sram_ecc: u32,
        poisoning: u32,
        rsvd: u32,
    ) -> __BindgenBitfieldUnit<[u8; 4usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 4usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                1u8,
            >({
                let dram_ecc: u32 = unsafe { ::core::mem::transmute(dram_ecc) };
                dram_ecc as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                1usize,
                1u8,
            >({
                let sram_ecc: u32 = unsafe { ::core::mem::transmute(sram_ecc) };
                sram_ecc as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                2usize,
                1u8,
            >({
                let poisoning: u32 = unsafe { ::core::mem::transmute(poisoning) };
                poisoning as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                3usize,
                29u8,
            >({
                let rsvd: u32 = unsafe { ::core::mem::transmute(rsvd) };
                rsvd as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_error_count_t {
    pub correctable_count: u64,
    pub uncorrectable_count: u64,
    pub deferred_count: u64,
    pub reserved: [u64; 5usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_process_info_t {
    pub process_id: u32,
    pub vram_usage: u64,
    pub sdma_usage: u64,
    pub cu_occupancy: u32,
    pub evicted_time: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_topology_nearest_t {
    pub count: u32,
    pub processor_list: [amdsmi_processor_handle; 256usize],
    pub reserved: [u64; 15usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_npm_info_t {
    pub status: amdsmi_npm_status_t,
    pub limit: u64,
    pub ubb_power_threshold: u32,
    pub reserved: [u64; 5usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_tray_info_t {
    pub max_acc_per_tray: u32,
    pub tray_type: amdsmi_compute_tray_type_t,
    pub reserved: [u32; 14usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_smu_fw_version_t {
    pub debug: u8,
    pub minor: u8,
    pub major: u8,
    pub unused: u8,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_ddr_bw_metrics_t {
    pub max_bw: u32,
    pub utilized_bw: u32,
    pub utilized_pct: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_temp_range_refresh_rate_t {
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 1usize]>,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl amdsmi_temp_range_refresh_rate_t {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn range(&self) -> u8 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 3u8>() as u8)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_range(&mut self, val: u8) {
        unsafe {
            let val: u8 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 3u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn range_raw(this: *const Self) -> u8 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 1usize],
                >>::raw_get_const::<
                    0usize,
                    3u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u8,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_range_raw(this: *mut Self, val: u8) {
        unsafe {
            let val: u8 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 1usize],
            >>::raw_set_const::<
                0usize,
                3u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn ref_rate(&self) -> u8 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<3usize, 1u8>() as u8)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_ref_rate(&mut self, val: u8) {
        unsafe {
            let val: u8 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<3usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn ref_rate_raw(this: *const Self) -> u8 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 1usize],
                >>::raw_get_const::<
                    3usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u8,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_ref_rate_raw(this: *mut Self, val: u8) {
        unsafe {
            let val: u8 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 1usize],
            >>::raw_set_const::<
                3usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        range: u8,
        ref_rate: u8,
    ) -> __BindgenBitfieldUnit<[u8; 1usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 1usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                3u8,
            >({
                let range: u8 = unsafe { ::core::mem::transmute(range) };
                range as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                3usize,
                1u8,
            >({
                let ref_rate: u8 = unsafe { ::core::mem::transmute(ref_rate) };
                ref_rate as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_dimm_power_t {
    pub _bindgen_align: [u16; 0],
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 4usize]>,
    pub dimm_addr: u8,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl amdsmi_dimm_power_t {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn power(&self) -> u16 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 15u8>() as u16)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_power(&mut self, val: u16) {
        unsafe {
            let val: u16 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 15u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn power_raw(this: *const Self) -> u16 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    0usize,
                    15u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u16,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_power_raw(this: *mut Self, val: u16) {
        unsafe {
            let val: u16 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                0usize,
                15u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn update_rate(&self) -> u16 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<16usize, 9u8>() as u16)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_update_rate(&mut self, val: u16) {
        unsafe {
            let val: u16 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<16usize, 9u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn update_rate_raw(this: *const Self) -> u16 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    16usize,
                    9u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u16,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_update_rate_raw(this: *mut Self, val: u16) {
        unsafe {
            let val: u16 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                16usize,
                9u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        power: u16,
        update_rate: u16,
    ) -> __BindgenBitfieldUnit<[u8; 4usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 4usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                15u8,
            >({
                let power: u16 = unsafe { ::core::mem::transmute(power) };
                power as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                16usize,
                9u8,
            >({
                let update_rate: u16 = unsafe { ::core::mem::transmute(update_rate) };
                update_rate as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_dimm_thermal_t {
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 4usize]>,
    pub dimm_addr: u8,
    pub temp: f32,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl amdsmi_dimm_thermal_t {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn sensor(&self) -> u16 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 11u8>() as u16)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_sensor(&mut self, val: u16) {
        unsafe {
            let val: u16 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 11u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn sensor_raw(this: *const Self) -> u16 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    0usize,
                    11u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u16,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_sensor_raw(this: *mut Self, val: u16) {
        unsafe {
            let val: u16 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                0usize,
                11u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn update_rate(&self) -> u16 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<16usize, 9u8>() as u16)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_update_rate(&mut self, val: u16) {
        unsafe {
            let val: u16 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<16usize, 9u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn update_rate_raw(this: *const Self) -> u16 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    16usize,
                    9u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u16,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_update_rate_raw(this: *mut Self, val: u16) {
        unsafe {
            let val: u16 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                16usize,
                9u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        sensor: u16,
        update_rate: u16,
    ) -> __BindgenBitfieldUnit<[u8; 4usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 4usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                11u8,
            >({
                let sensor: u16 = unsafe { ::core::mem::transmute(sensor) };
                sensor as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                16usize,
                9u8,
            >({
                let update_rate: u16 = unsafe { ::core::mem::transmute(update_rate) };
                update_rate as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_link_id_bw_type_t {
    pub bw_type: amdsmi_io_bw_encoding_t,
    pub link_name: *mut ::core::ffi::c_char,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_dpm_level_t {
    pub max_dpm_level: u8,
    pub min_dpm_level: u8,
}
#[repr(C, packed)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_hsmp_metrics_table_t {
    pub accumulation_counter: u32,
    pub max_socket_temperature: u32,
    pub max_vr_temperature: u32,
    pub max_hbm_temperature: u32,
    pub max_socket_temperature_acc: u64,
    pub max_vr_temperature_acc: u64,
    pub max_hbm_temperature_acc: u64,
    pub socket_power_limit: u32,
    pub max_socket_power_limit: u32,
    pub socket_power: u32,
    pub timestamp: u64,
    pub socket_energy_acc: u64,
    pub ccd_energy_acc: u64,
    pub xcd_energy_acc: u64,
    pub aid_energy_acc: u64,
    pub hbm_energy_acc: u64,
    pub cclk_frequency_limit: u32,
    pub gfxclk_frequency_limit: u32,
    pub fclk_frequency: u32,
    pub uclk_frequency: u32,
    pub socclk_frequency: [u32; 4usize],
    pub vclk_frequency: [u32; 4usize],
    pub dclk_frequency: [u32; 4usize],
    pub lclk_frequency: [u32; 4usize],
    pub gfxclk_frequency_acc: [u64; 8usize],
    pub cclk_frequency_acc: [u64; 96usize],
    pub max_cclk_frequency: u32,
    pub min_cclk_frequency: u32,
    pub max_gfxclk_frequency: u32,
    pub min_gfxclk_frequency: u32,
    pub fclk_frequency_table: [u32; 4usize],
    pub uclk_frequency_table: [u32; 4usize],
    pub socclk_frequency_table: [u32; 4usize],
    pub vclk_frequency_table: [u32; 4usize],
    pub dclk_frequency_table: [u32; 4usize],
    pub lclk_frequency_table: [u32; 4usize],
    pub max_lclk_dpm_range: u32,
    pub min_lclk_dpm_range: u32,
    pub xgmi_width: u32,
    pub xgmi_bitrate: u32,
    pub xgmi_read_bandwidth_acc: [u64; 8usize],
    pub xgmi_write_bandwidth_acc: [u64; 8usize],
    pub socket_c0_residency: u32,
    pub socket_gfx_busy: u32,
    pub dram_bandwidth_utilization: u32,
    pub socket_c0_residency_acc: u64,
    pub socket_gfx_busy_acc: u64,
    pub dram_bandwidth_acc: u64,
    pub max_dram_bandwidth: u32,
    pub dram_bandwidth_utilization_acc: u64,
    pub pcie_bandwidth_acc: [u64; 4usize],
    pub prochot_residency_acc: u32,
    pub ppt_residency_acc: u32,
    pub socket_thm_residency_acc: u32,
    pub vr_thm_residency_acc: u32,
    pub hbm_thm_residency_acc: u32,
    pub spare: u32,
    pub gfxclk_frequency: [u32; 8usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_cpu_info_t {
    pub model_name: [::core::ffi::c_char; 256usize],
    pub cpu_family_id: u32,
    pub model_id: u32,
    pub threads_per_core: u32,
    pub cores_per_socket: u32,
    pub frequency_boost: bool,
    pub vendor_id: u32,
    pub vendor_name: [::core::ffi::c_char; 256usize],
    pub subvendor_id: u32,
    pub device_id: u64,
    pub rev_id: u32,
    pub asic_serial: [::core::ffi::c_char; 256usize],
    pub socket_id: u32,
    pub core_id: u32,
    pub num_of_cpu_cores: u32,
    pub socket_count: u32,
    pub core_count: u32,
    pub reserved: [u32; 17usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_sock_info_t {
    pub socket_id: u32,
    pub cores_per_socket: u32,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_stat_t {
    pub name: [::core::ffi::c_char; 256usize],
    pub value: u64,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_asic_info_t {
    pub vendor_id: u16,
    pub subvendor_id: u16,
    pub device_id: u16,
    pub subsystem_id: u16,
    pub revision: u8,
    pub permanent_address: [::core::ffi::c_char; 256usize],
    pub product_name: [::core::ffi::c_char; 256usize],
    pub part_number: [::core::ffi::c_char; 256usize],
    pub serial_number: [::core::ffi::c_char; 256usize],
    pub vendor_name: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_nic_bus_info_t {
    pub bdf: amdsmi_bdf_t,
    pub max_pcie_width: u8,
    pub max_pcie_speed: u32,
    pub pcie_interface_version: [::core::ffi::c_char; 256usize],
    pub slot_type: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_numa_info_t {
    pub node: u8,
    pub affinity: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_fw_entry_t {
    pub name: [::core::ffi::c_char; 256usize],
    pub version: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_fw_info_t {
    pub num_fw: u32,
    pub fw: [amdsmi_nic_fw_entry_t; 16usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_nic_port_t {
    pub bdf: amdsmi_bdf_t,
    pub port_num: u32,
    pub type_: [::core::ffi::c_char; 256usize],
    pub flavour: [::core::ffi::c_char; 256usize],
    pub netdev: [::core::ffi::c_char; 256usize],
    pub ifindex: u8,
    pub mac_address: [::core::ffi::c_char; 256usize],
    pub carrier: u8,
    pub mtu: u16,
    pub link_state: [::core::ffi::c_char; 256usize],
    pub link_speed: u32,
    pub active_fec: u32,
    pub autoneg: [::core::ffi::c_char; 256usize],
    pub pause_autoneg: [::core::ffi::c_char; 256usize],
    pub pause_rx: [::core::ffi::c_char; 256usize],
    pub pause_tx: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_nic_port_info_t {
    pub num_ports: u32,
    pub ports: [amdsmi_nic_port_t; 32usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_driver_info_t {
    pub name: [::core::ffi::c_char; 256usize],
    pub version: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_rdma_port_info_t {
    pub netdev: [::core::ffi::c_char; 256usize],
    pub state: [::core::ffi::c_char; 256usize],
    pub rdma_port: u8,
    pub max_mtu: u16,
    pub active_mtu: u16,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_rdma_dev_info_t {
    pub rdma_dev: [::core::ffi::c_char; 256usize],
    pub node_guid: [::core::ffi::c_char; 256usize],
    pub node_type: [::core::ffi::c_char; 256usize],
    pub sys_image_guid: [::core::ffi::c_char; 256usize],
    pub fw_ver: [::core::ffi::c_char; 256usize],
    pub num_rdma_ports: u8,
    pub rdma_port_info: [amdsmi_nic_rdma_port_info_t; 32usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_nic_rdma_devices_info_t {
    pub num_rdma_dev: u8,
    pub rdma_dev_info: [amdsmi_nic_rdma_dev_info_t; 32usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_fabric_telemetry_item_t {
    pub id: u64,
    pub value: u64,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_fabric_label_t {
    pub text: [::core::ffi::c_char; 32usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_fabric_telemetry_instance_t {
    pub name: amdsmi_fabric_label_t,
    pub logical_idx: ::core::ffi::c_uint,
    pub item_count: ::core::ffi::c_uint,
    pub items: *mut amdsmi_fabric_telemetry_item_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_fabric_telemetry_dataset_t {
    pub category: amdsmi_fabric_telemetry_category_t,
    pub generation_count: u64,
    pub timestamp: timespec,
    pub instance_count: ::core::ffi::c_uint,
    pub instances: *mut amdsmi_fabric_telemetry_instance_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_fabric_telemetry_t {
    pub datasets: [*mut amdsmi_fabric_telemetry_dataset_t; 7usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_fabric_info_v1_t {
    pub accelerator_id: u32,
    pub fabric_type: amdsmi_fabric_type_t,
    pub bandwidth: u32,
    pub latency: u32,
    pub ppod_id: [u8; 16usize],
    pub ppod_size: u32,
    pub vpod_id: u32,
    pub vpod_size: u32,
    pub vpod_active_accelerators: [u32; 32usize],
    pub local_accelerators: [u32; 16usize],
    pub addr_mode: amdsmi_fabric_npa_address_mode_t,
    pub accel_state: amdsmi_fabric_accelerator_vpod_state_t,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub struct amdsmi_fabric_info_t {
    pub bdf: amdsmi_bdf_t,
    pub fabric_version: u32,
    pub fabric_info: amdsmi_fabric_info_t_fabric_info_,
    pub reserved: [u32; 15usize],
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union amdsmi_fabric_info_t_fabric_info_ {
    pub v1: amdsmi_fabric_info_v1_t,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_cper_guid_t {
    pub b: [::core::ffi::c_uchar; 16usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_cper_timestamp_t {
    pub seconds: u8,
    pub minutes: u8,
    pub hours: u8,
    pub flag: u8,
    pub day: u8,
    pub month: u8,
    pub year: u8,
    pub century: u8,
}
#[repr(C, packed)]
#[derive(Copy, Clone)]
pub union amdsmi_cper_valid_bits_t {
    pub valid_bits: amdsmi_cper_valid_bits_t_valid_bits_,
    pub valid_mask: u32,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_cper_valid_bits_t_valid_bits_ {
    pub _bitfield_1: __BindgenBitfieldUnit<[u8; 4usize]>,
}
#[allow(clippy::all, clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]
impl amdsmi_cper_valid_bits_t_valid_bits_ {
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn platform_id(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<0usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_platform_id(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<0usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn platform_id_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    0usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_platform_id_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                0usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn timestamp(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<1usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_timestamp(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<1usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn timestamp_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    1usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_timestamp_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                1usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn partition_id(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<2usize, 1u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_partition_id(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<2usize, 1u8>(val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn partition_id_raw(this: *const Self) -> u32 {
        unsafe {
            ::core::mem::transmute(
                <__BindgenBitfieldUnit<
                    [u8; 4usize],
                >>::raw_get_const::<
                    2usize,
                    1u8,
                >(::core::ptr::addr_of!((* this)._bitfield_1)) as u32,
            )
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub unsafe fn set_partition_id_raw(this: *mut Self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            <__BindgenBitfieldUnit<
                [u8; 4usize],
            >>::raw_set_const::<
                2usize,
                1u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn reserved(&self) -> u32 {
        unsafe {
            ::core::mem::transmute(self._bitfield_1.get_const::<3usize, 29u8>() as u32)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn set_reserved(&mut self, val: u32) {
        unsafe {
            let val: u32 = ::core::mem::transmute(val);
            self._bitfield_1.set_const::<3usize, 29u8>(val as u64)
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
                    3usize,
                    29u8,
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
                3usize,
                29u8,
            >(::core::ptr::addr_of_mut!((* this)._bitfield_1), val as u64)
        }
    }
    #[inline]
    #[allow(unnecessary_transmutes)]
    pub fn new_bitfield_1(
        platform_id: u32,
        timestamp: u32,
        partition_id: u32,
        reserved: u32,
    ) -> __BindgenBitfieldUnit<[u8; 4usize]> {
        let mut __bindgen_bitfield_unit: __BindgenBitfieldUnit<[u8; 4usize]> = Default::default();
        __bindgen_bitfield_unit
            .set_const::<
                0usize,
                1u8,
            >({
                let platform_id: u32 = unsafe { ::core::mem::transmute(platform_id) };
                platform_id as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                1usize,
                1u8,
            >({
                let timestamp: u32 = unsafe { ::core::mem::transmute(timestamp) };
                timestamp as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                2usize,
                1u8,
            >({
                let partition_id: u32 = unsafe { ::core::mem::transmute(partition_id) };
                partition_id as u64
            });
        __bindgen_bitfield_unit
            .set_const::<
                3usize,
                29u8,
            >({
                let reserved: u32 = unsafe { ::core::mem::transmute(reserved) };
                reserved as u64
            });
        __bindgen_bitfield_unit
    }
}
#[repr(C, packed)]
#[derive(Copy, Clone)]
pub struct amdsmi_cper_hdr_t {
    pub signature: [::core::ffi::c_char; 4usize],
    pub revision: u16,
    pub signature_end: u32,
    pub sec_cnt: u16,
    pub error_severity: amdsmi_cper_sev_t,
    pub cper_valid_bits: amdsmi_cper_valid_bits_t,
    pub record_length: u32,
    pub timestamp: amdsmi_cper_timestamp_t,
    pub platform_id: [::core::ffi::c_char; 16usize],
    pub partition_id: amdsmi_cper_guid_t,
    pub creator_id: [::core::ffi::c_char; 16usize],
    pub notify_type: amdsmi_cper_guid_t,
    pub record_id: [::core::ffi::c_char; 8usize],
    pub flags: u32,
    pub persistence_info: u64,
    pub reserved: [u8; 12usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_uma_carveout_option_t {
    pub index: u32,
    pub description: [::core::ffi::c_char; 256usize],
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct amdsmi_uma_carveout_info_t {
    pub current_index: u32,
    pub num_options: u32,
    pub options: [amdsmi_uma_carveout_option_t; 16usize],
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct amdsmi_ttm_info_t {
    pub current_pages: u64,
}
pub const AMDSMI_LIB_VERSION_STRING: &[u8; 7] = b"27.1.0\0";
