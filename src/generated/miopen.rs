// Generated from AMD's headers by `cargo refresh-bindings`. Do not edit. See NOTICE.

macro_rules! docs_project { () => { "MIOpen" } }

enums! {
    #[must_use]
    miopenStatus_t: u32 {
        miopenStatusSuccess = 0,
        miopenStatusNotInitialized = 1,
        miopenStatusInvalidValue = 2,
        miopenStatusBadParm = 3,
        miopenStatusAllocFailed = 4,
        miopenStatusInternalError = 5,
        miopenStatusNotImplemented = 6,
        miopenStatusUnknownError = 7,
        miopenStatusUnsupportedOp = 8,
        miopenStatusGpuOperationsSkipped = 9,
        miopenStatusVersionMismatch = 10,
    }
    miopenF8RoundingMode_t: u32 {
        miopenF8RoundingModeStandard = 0,
        miopenF8RoundingModeStochastic = 1,
    }
    miopenDataType_t: u32 {
        miopenHalf = 0,
        miopenFloat = 1,
        miopenInt32 = 2,
        miopenInt8 = 3,
        miopenBFloat16 = 5,
        miopenDouble = 6,
        miopenFloat8_fnuz = 7,
        miopenBFloat8_fnuz = 8,
        miopenInt64 = 9,
    }
    miopenTensorLayout_t: u32 {
        miopenTensorNCHW = 0,
        miopenTensorNHWC = 1,
        miopenTensorCHWN = 2,
        miopenTensorNCHWc4 = 3,
        miopenTensorNCHWc8 = 4,
        miopenTensorCHWNc4 = 5,
        miopenTensorCHWNc8 = 6,
        miopenTensorNCDHW = 7,
        miopenTensorNDHWC = 8,
    }
    miopenIndexType_t: u32 {
        miopenIndexUint8 = 0,
        miopenIndexUint16 = 1,
        miopenIndexUint32 = 2,
        miopenIndexUint64 = 3,
    }
    miopenTensorOp_t: u32 {
        miopenTensorOpAdd = 0,
        miopenTensorOpMul = 1,
        miopenTensorOpMin = 2,
        miopenTensorOpMax = 3,
    }
    miopenConvolutionMode_t: u32 {
        miopenConvolution = 0,
        miopenTranspose = 1,
        miopenGroupConv = 2,
        miopenDepthwise = 3,
    }
    miopenPaddingMode_t: u32 {
        miopenPaddingDefault = 0,
        miopenPaddingSame = 1,
        miopenPaddingValid = 2,
    }
    miopenPoolingMode_t: u32 {
        miopenPoolingMax = 0,
        miopenPoolingAverage = 1,
        miopenPoolingAverageInclusive = 2,
    }
    miopenPoolingWorkspaceIndexMode_t: u32 {
        miopenPoolingWorkspaceIndexMask = 0,
        miopenPoolingWorkspaceIndexImage = 1,
    }
    miopenLRNMode_t: u32 {
        miopenLRNWithinChannel = 0,
        miopenLRNCrossChannel = 1,
    }
    miopenNormMode_t: u32 {
        MIOPEN_ELEMENTWISE_AFFINE = 0,
        MIOPEN_WEIGHT_BIAS = 1,
        MIOPEN_ELEMENTWISE_AFFINE_FUSED_ADD = 2,
        MIOPEN_WEIGHT_BIAS_FUSED_ADD = 3,
        MIOPEN_ELEMENTWISE_AFFINE_T5 = 4,
        MIOPEN_WEIGHT_BIAS_T5 = 5,
    }
    miopenBatchNormMode_t: u32 {
        miopenBNPerActivation = 0,
        miopenBNSpatial = 1,
    }
    miopenActivationMode_t: u32 {
        miopenActivationPASTHRU = 0,
        miopenActivationLOGISTIC = 1,
        miopenActivationTANH = 2,
        miopenActivationRELU = 3,
        miopenActivationSOFTRELU = 4,
        miopenActivationABS = 5,
        miopenActivationPOWER = 6,
        miopenActivationCLIPPEDRELU = 7,
        miopenActivationLEAKYRELU = 8,
        miopenActivationELU = 9,
        miopenActivationCLAMP = 10,
    }
    miopenSoftmaxAlgorithm_t: u32 {
        MIOPEN_SOFTMAX_FAST = 0,
        MIOPEN_SOFTMAX_ACCURATE = 1,
        MIOPEN_SOFTMAX_LOG = 2,
    }
    miopenSoftmaxMode_t: u32 {
        MIOPEN_SOFTMAX_MODE_INSTANCE = 0,
        MIOPEN_SOFTMAX_MODE_CHANNEL = 1,
    }
    miopenReduceTensorOp_t: u32 {
        MIOPEN_REDUCE_TENSOR_ADD = 0,
        MIOPEN_REDUCE_TENSOR_MUL = 1,
        MIOPEN_REDUCE_TENSOR_MIN = 2,
        MIOPEN_REDUCE_TENSOR_MAX = 3,
        MIOPEN_REDUCE_TENSOR_AMAX = 4,
        MIOPEN_REDUCE_TENSOR_AVG = 5,
        MIOPEN_REDUCE_TENSOR_NORM1 = 6,
        MIOPEN_REDUCE_TENSOR_NORM2 = 7,
    }
    miopenNanPropagation_t: u32 {
        MIOPEN_NOT_PROPAGATE_NAN = 0,
        MIOPEN_PROPAGATE_NAN = 1,
    }
    miopenReduceTensorIndices_t: u32 {
        MIOPEN_REDUCE_TENSOR_NO_INDICES = 0,
        MIOPEN_REDUCE_TENSOR_FLATTENED_INDICES = 1,
    }
    miopenIndicesType_t: u32 {
        MIOPEN_32BIT_INDICES = 0,
        MIOPEN_64BIT_INDICES = 1,
        MIOPEN_16BIT_INDICES = 2,
        MIOPEN_8BIT_INDICES = 3,
    }
    miopenConvolutionAttrib_t: u32 {
        MIOPEN_CONVOLUTION_ATTRIB_FP16_ALT_IMPL = 0,
        MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC = 1,
        MIOPEN_CONVOLUTION_ATTRIB_FP8_ROUNDING_MODE = 2,
    }
    miopenConvolutionFindMode_t: u32 {
        miopenConvolutionFindModeNormal = 1,
        miopenConvolutionFindModeFast = 2,
        miopenConvolutionFindModeHybrid = 3,
        miopenConvolutionFindModeDynamicHybrid = 5,
        miopenConvolutionFindModeTrustVerify = 6,
        miopenConvolutionFindModeTrustVerifyFull = 7,
        miopenConvolutionFindModeDefault = 5,
    }
    miopenConvFwdAlgorithm_t: u32 {
        miopenConvolutionFwdAlgoGEMM = 0,
        miopenConvolutionFwdAlgoDirect = 1,
        miopenConvolutionFwdAlgoFFT = 2,
        miopenConvolutionFwdAlgoWinograd = 3,
        miopenConvolutionFwdAlgoImplicitGEMM = 5,
    }
    miopenConvBwdWeightsAlgorithm_t: u32 {
        miopenConvolutionBwdWeightsAlgoGEMM = 0,
        miopenConvolutionBwdWeightsAlgoDirect = 1,
        miopenConvolutionBwdWeightsAlgoWinograd = 3,
        miopenConvolutionBwdWeightsAlgoImplicitGEMM = 5,
    }
    miopenConvBwdDataAlgorithm_t: u32 {
        miopenConvolutionBwdDataAlgoGEMM = 0,
        miopenConvolutionBwdDataAlgoDirect = 1,
        miopenConvolutionBwdDataAlgoFFT = 2,
        miopenConvolutionBwdDataAlgoWinograd = 3,
        miopenTransposeBwdDataAlgoGEMM = 4,
        miopenConvolutionBwdDataAlgoImplicitGEMM = 5,
    }
    miopenConvAlgorithm_t: u32 {
        miopenConvolutionAlgoGEMM = 0,
        miopenConvolutionAlgoDirect = 1,
        miopenConvolutionAlgoFFT = 2,
        miopenConvolutionAlgoWinograd = 3,
        miopenConvolutionAlgoImplicitGEMM = 5,
    }
    miopenFusionDirection_t: u32 {
        miopenVerticalFusion = 0,
        miopenHorizontalFusion = 1,
    }
    miopenRNNMode_t: u32 {
        miopenRNNRELU = 0,
        miopenRNNTANH = 1,
        miopenLSTM = 2,
        miopenGRU = 3,
    }
    miopenRNNInputMode_t: u32 {
        miopenRNNlinear = 0,
        miopenRNNskip = 1,
    }
    miopenRNNAlgo_t: u32 {
        miopenRNNdefault = 0,
        miopenRNNfundamental = 1,
        miopenRNNroundedDynamic = 2,
    }
    miopenRNNDirectionMode_t: u32 {
        miopenRNNunidirection = 0,
        miopenRNNbidirection = 1,
    }
    miopenRNNBiasMode_t: u32 {
        miopenRNNNoBias = 0,
        miopenRNNwithBias = 1,
    }
    miopenRNNGEMMalgoMode_t: u32 {
        miopenRNNAlgoGEMM = 0,
    }
    miopenRNNPaddingMode_t: u32 {
        miopenRNNIONotPadded = 0,
        miopenRNNIOWithPadding = 1,
    }
    miopenRNNFWDMode_t: u32 {
        miopenRNNTraining = 0,
        miopenRNNInference = 1,
    }
    miopenRNNBaseLayout_t: u32 {
        miopenRNNDataUnknownLayout = 0,
        miopenRNNDataSeqMajorNotPadded = 1,
        miopenRNNDataSeqMajorPadded = 2,
        miopenRNNDataBatchMajorPadded = 3,
    }
    miopenCTCLossAlgo_t: u32 {
        MIOPEN_CTC_LOSS_ALGO_DETERMINISTIC = 0,
    }
    miopenRNGType_t: u32 {
        MIOPEN_RNG_PSEUDO_XORWOW = 0,
    }
    miopenProblemDirection_t: u32 {
        miopenProblemDirectionForward = 0,
        miopenProblemDirectionBackward = 1,
        miopenProblemDirectionBackwardWeights = 2,
        miopenProblemDirectionInference = 4,
    }
    miopenTensorArgumentId_t: u32 {
        miopenTensorArgumentIdInvalid = 0,
        miopenTensorConvolutionX = 1,
        miopenTensorConvolutionW = 2,
        miopenTensorConvolutionY = 3,
        miopenTensorMhaK = 4,
        miopenTensorMhaQ = 5,
        miopenTensorMhaV = 6,
        miopenTensorMhaDescaleK = 7,
        miopenTensorMhaDescaleQ = 8,
        miopenTensorMhaDescaleV = 9,
        miopenTensorMhaDescaleS = 10,
        miopenTensorMhaScaleS = 11,
        miopenTensorMhaScaleO = 12,
        miopenTensorMhaDropoutProbability = 13,
        miopenTensorMhaDropoutSeed = 14,
        miopenTensorMhaDropoutOffset = 15,
        miopenTensorMhaO = 16,
        miopenTensorMhaAmaxO = 17,
        miopenTensorMhaAmaxS = 18,
        miopenTensorMhaM = 19,
        miopenTensorMhaZInv = 20,
        miopenTensorMhaDO = 21,
        miopenTensorMhaDescaleO = 22,
        miopenTensorMhaDescaleDO = 23,
        miopenTensorMhaDescaleDS = 24,
        miopenTensorMhaScaleDS = 25,
        miopenTensorMhaScaleDQ = 26,
        miopenTensorMhaScaleDK = 27,
        miopenTensorMhaScaleDV = 28,
        miopenTensorMhaDQ = 29,
        miopenTensorMhaDK = 30,
        miopenTensorMhaDV = 31,
        miopenTensorMhaAmaxDQ = 32,
        miopenTensorMhaAmaxDK = 33,
        miopenTensorMhaAmaxDV = 34,
        miopenTensorMhaAmaxDS = 35,
        miopenTensorMhaBias = 36,
        miopenTensorActivationX = 37,
        miopenTensorActivationY = 38,
        miopenTensorActivationDX = 39,
        miopenTensorActivationDY = 40,
        miopenTensorBiasX = 41,
        miopenTensorBiasY = 42,
        miopenTensorBias = 43,
        miopenTensorSoftmaxX = 44,
        miopenTensorSoftmaxY = 45,
        miopenTensorSoftmaxDX = 46,
        miopenTensorSoftmaxDY = 47,
        miopenTensorBatchnormX = 48,
        miopenTensorBatchnormY = 49,
        miopenTensorBatchnormRunningMean = 50,
        miopenTensorBatchnormRunningVariance = 51,
        miopenTensorBatchnormSavedMean = 52,
        miopenTensorBatchnormSavedVariance = 53,
        miopenTensorBatchnormScale = 54,
        miopenTensorBatchnormScaleDiff = 55,
        miopenTensorBatchnormEstimatedMean = 56,
        miopenTensorBatchnormEstimatedVariance = 57,
        miopenTensorBatchnormBias = 58,
        miopenTensorBatchnormBiasDiff = 59,
        miopenTensorBatchnormDX = 60,
        miopenTensorBatchnormDY = 61,
        miopenTensorArgumentIsScalar = 2147483648,
        miopenTensorMhaMask = 2147483649,
        miopenScalarBatchnormExpAvgFactor = 2147483650,
        miopenScalarBatchnormEpsilon = 2147483651,
    }
    miopenFindResultsOrder_t: u32 {
        miopenFindResultsOrderByTime = 0,
        miopenFindResultsOrderByWorkspaceSize = 1,
    }
    miopenMhaMask_t: u32 {
        miopenMhaMaskNone = 0,
        miopenMhaMaskCausal = 1,
    }
    miopenReduceCalculationNanPropagation_t: u32 {
        MIOPEN_REDUCE_CALCULATION_NOT_PROPAGATE_NAN = 0,
        MIOPEN_REDUCE_CALCULATION_PROPAGATE_NAN = 1,
    }
    miopenReduceCalculationOp_t: u32 {
        MIOPEN_REDUCE_CALCULATION_PROD = 1,
        MIOPEN_REDUCE_CALCULATION_SUM = 2,
    }
    miopenReduceExtremeOp_t: u32 {
        MIOPEN_REDUCE_EXTREME_ARGMIN = 1,
        MIOPEN_REDUCE_EXTREME_ARGMAX = 2,
        MIOPEN_REDUCE_EXTREME_MIN = 3,
        MIOPEN_REDUCE_EXTREME_MAX = 4,
    }
    miopenBackendDescriptorType_t: u32 {
        MIOPEN_BACKEND_CONVOLUTION_DESCRIPTOR = 0,
        MIOPEN_BACKEND_ENGINE_DESCRIPTOR = 1,
        MIOPEN_BACKEND_ENGINECFG_DESCRIPTOR = 2,
        MIOPEN_BACKEND_ENGINEHEUR_DESCRIPTOR = 3,
        MIOPEN_BACKEND_EXECUTION_PLAN_DESCRIPTOR = 4,
        MIOPEN_BACKEND_INTERMEDIATE_INFO_DESCRIPTOR = 5,
        MIOPEN_BACKEND_KNOB_CHOICE_DESCRIPTOR = 6,
        MIOPEN_BACKEND_KNOB_INFO_DESCRIPTOR = 7,
        MIOPEN_BACKEND_LAYOUT_INFO_DESCRIPTOR = 8,
        MIOPEN_BACKEND_MATMUL_DESCRIPTOR = 9,
        MIOPEN_BACKEND_OPERATION_CONCAT_DESCRIPTOR = 10,
        MIOPEN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR = 11,
        MIOPEN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR = 12,
        MIOPEN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR = 13,
        MIOPEN_BACKEND_OPERATION_GEN_STATS_DESCRIPTOR = 14,
        MIOPEN_BACKEND_OPERATION_MATMUL_DESCRIPTOR = 15,
        MIOPEN_BACKEND_OPERATION_NORM_BACKWARD_DESCRIPTOR = 16,
        MIOPEN_BACKEND_OPERATION_NORM_FORWARD_DESCRIPTOR = 17,
        MIOPEN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR = 18,
        MIOPEN_BACKEND_OPERATION_REDUCTION_DESCRIPTOR = 19,
        MIOPEN_BACKEND_OPERATION_RESAMPLE_BWD_DESCRIPTOR = 20,
        MIOPEN_BACKEND_OPERATION_RESAMPLE_FWD_DESCRIPTOR = 21,
        MIOPEN_BACKEND_OPERATION_RESHAPE_DESCRIPTOR = 22,
        MIOPEN_BACKEND_OPERATION_RNG_DESCRIPTOR = 23,
        MIOPEN_BACKEND_OPERATION_SIGNAL_DESCRIPTOR = 24,
        MIOPEN_BACKEND_OPERATIONGRAPH_DESCRIPTOR = 25,
        MIOPEN_BACKEND_POINTWISE_DESCRIPTOR = 26,
        MIOPEN_BACKEND_REDUCTION_DESCRIPTOR = 27,
        MIOPEN_BACKEND_RESAMPLE_DESCRIPTOR = 28,
        MIOPEN_BACKEND_RNG_DESCRIPTOR = 29,
        MIOPEN_BACKEND_TENSOR_DESCRIPTOR = 30,
        MIOPEN_BACKEND_VARIANT_PACK_DESCRIPTOR = 31,
    }
    miopenBackendAttributeName_t: u32 {
        MIOPEN_ATTR_POINTWISE_MODE = 0,
        MIOPEN_ATTR_POINTWISE_MATH_PREC = 1,
        MIOPEN_ATTR_POINTWISE_NAN_PROPAGATION = 2,
        MIOPEN_ATTR_POINTWISE_RELU_LOWER_CLIP = 3,
        MIOPEN_ATTR_POINTWISE_RELU_UPPER_CLIP = 4,
        MIOPEN_ATTR_POINTWISE_RELU_LOWER_CLIP_SLOPE = 5,
        MIOPEN_ATTR_POINTWISE_ELU_ALPHA = 6,
        MIOPEN_ATTR_POINTWISE_SOFTPLUS_BETA = 7,
        MIOPEN_ATTR_POINTWISE_SWISH_BETA = 8,
        MIOPEN_ATTR_POINTWISE_AXIS = 9,
        MIOPEN_ATTR_CONVOLUTION_COMP_TYPE = 100,
        MIOPEN_ATTR_CONVOLUTION_CONV_MODE = 101,
        MIOPEN_ATTR_CONVOLUTION_DILATIONS = 102,
        MIOPEN_ATTR_CONVOLUTION_FILTER_STRIDES = 103,
        MIOPEN_ATTR_CONVOLUTION_POST_PADDINGS = 104,
        MIOPEN_ATTR_CONVOLUTION_PRE_PADDINGS = 105,
        MIOPEN_ATTR_CONVOLUTION_SPATIAL_DIMS = 106,
        MIOPEN_ATTR_ENGINEHEUR_MODE = 200,
        MIOPEN_ATTR_ENGINEHEUR_OPERATION_GRAPH = 201,
        MIOPEN_ATTR_ENGINEHEUR_RESULTS = 202,
        MIOPEN_ATTR_ENGINEHEUR_SM_COUNT_TARGET = 203,
        MIOPEN_ATTR_ENGINECFG_ENGINE = 300,
        MIOPEN_ATTR_ENGINECFG_INTERMEDIATE_INFO = 301,
        MIOPEN_ATTR_ENGINECFG_KNOB_CHOICES = 302,
        MIOPEN_ATTR_EXECUTION_PLAN_HANDLE = 400,
        MIOPEN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG = 401,
        MIOPEN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE = 402,
        MIOPEN_ATTR_EXECUTION_PLAN_COMPUTED_INTERMEDIATE_UIDS = 403,
        MIOPEN_ATTR_EXECUTION_PLAN_RUN_ONLY_INTERMEDIATE_UIDS = 404,
        MIOPEN_ATTR_EXECUTION_PLAN_JSON_REPRESENTATION = 405,
        MIOPEN_ATTR_INTERMEDIATE_INFO_UNIQUE_ID = 500,
        MIOPEN_ATTR_INTERMEDIATE_INFO_SIZE = 501,
        MIOPEN_ATTR_INTERMEDIATE_INFO_DEPENDENT_DATA_UIDS = 502,
        MIOPEN_ATTR_INTERMEDIATE_INFO_DEPENDENT_ATTRIBUTES = 503,
        MIOPEN_ATTR_KNOB_CHOICE_KNOB_TYPE = 600,
        MIOPEN_ATTR_KNOB_CHOICE_KNOB_VALUE = 601,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA = 700,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA = 701,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC = 702,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_W = 703,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_X = 704,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y = 705,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA = 706,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA = 707,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC = 708,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W = 709,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX = 710,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY = 711,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA = 712,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA = 713,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC = 714,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW = 715,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X = 716,
        MIOPEN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY = 717,
        MIOPEN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR = 750,
        MIOPEN_ATTR_OPERATION_POINTWISE_XDESC = 751,
        MIOPEN_ATTR_OPERATION_POINTWISE_BDESC = 752,
        MIOPEN_ATTR_OPERATION_POINTWISE_YDESC = 753,
        MIOPEN_ATTR_OPERATION_POINTWISE_ALPHA1 = 754,
        MIOPEN_ATTR_OPERATION_POINTWISE_ALPHA2 = 755,
        MIOPEN_ATTR_OPERATION_POINTWISE_DXDESC = 756,
        MIOPEN_ATTR_OPERATION_POINTWISE_DYDESC = 757,
        MIOPEN_ATTR_OPERATION_POINTWISE_TDESC = 758,
        MIOPEN_ATTR_OPERATION_GENSTATS_MODE = 770,
        MIOPEN_ATTR_OPERATION_GENSTATS_MATH_PREC = 771,
        MIOPEN_ATTR_OPERATION_GENSTATS_XDESC = 772,
        MIOPEN_ATTR_OPERATION_GENSTATS_SUMDESC = 773,
        MIOPEN_ATTR_OPERATION_GENSTATS_SQSUMDESC = 774,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_STATS_MODE = 780,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_MATH_PREC = 781,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_Y_SUM_DESC = 782,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_Y_SQ_SUM_DESC = 783,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_SCALE_DESC = 784,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_BIAS_DESC = 785,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_MEAN_DESC = 786,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_PREV_RUNNING_VAR_DESC = 787,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_MEAN_DESC = 788,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_UPDATED_RUNNING_VAR_DESC = 789,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_SAVED_MEAN_DESC = 790,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_SAVED_INV_STD_DESC = 791,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_EQ_SCALE_DESC = 792,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_EQ_BIAS_DESC = 793,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_ACCUM_COUNT_DESC = 794,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_EPSILON_DESC = 795,
        MIOPEN_ATTR_OPERATION_BN_FINALIZE_EXP_AVERATE_FACTOR_DESC = 796,
        MIOPEN_ATTR_OPERATIONGRAPH_HANDLE = 800,
        MIOPEN_ATTR_OPERATIONGRAPH_OPS = 801,
        MIOPEN_ATTR_OPERATIONGRAPH_ENGINE_GLOBAL_COUNT = 802,
        MIOPEN_ATTR_TENSOR_BYTE_ALIGNMENT = 900,
        MIOPEN_ATTR_TENSOR_DATA_TYPE = 901,
        MIOPEN_ATTR_TENSOR_DIMENSIONS = 902,
        MIOPEN_ATTR_TENSOR_STRIDES = 903,
        MIOPEN_ATTR_TENSOR_VECTOR_COUNT = 904,
        MIOPEN_ATTR_TENSOR_VECTORIZED_DIMENSION = 905,
        MIOPEN_ATTR_TENSOR_UNIQUE_ID = 906,
        MIOPEN_ATTR_TENSOR_IS_VIRTUAL = 907,
        MIOPEN_ATTR_TENSOR_IS_BY_VALUE = 908,
        MIOPEN_ATTR_TENSOR_REORDERING_MODE = 909,
        MIOPEN_ATTR_TENSOR_RAGGED_OFFSET_DESC = 910,
        MIOPEN_ATTR_VARIANT_PACK_UNIQUE_IDS = 1000,
        MIOPEN_ATTR_VARIANT_PACK_DATA_POINTERS = 1001,
        MIOPEN_ATTR_VARIANT_PACK_INTERMEDIATES = 1002,
        MIOPEN_ATTR_VARIANT_PACK_WORKSPACE = 1003,
        MIOPEN_ATTR_LAYOUT_INFO_TENSOR_UID = 1100,
        MIOPEN_ATTR_LAYOUT_INFO_TYPES = 1101,
        MIOPEN_ATTR_KNOB_INFO_TYPE = 1200,
        MIOPEN_ATTR_KNOB_INFO_MAXIMUM_VALUE = 1201,
        MIOPEN_ATTR_KNOB_INFO_MINIMUM_VALUE = 1202,
        MIOPEN_ATTR_KNOB_INFO_STRIDE = 1203,
        MIOPEN_ATTR_ENGINE_OPERATION_GRAPH = 1300,
        MIOPEN_ATTR_ENGINE_GLOBAL_INDEX = 1301,
        MIOPEN_ATTR_ENGINE_KNOB_INFO = 1302,
        MIOPEN_ATTR_ENGINE_NUMERICAL_NOTE = 1303,
        MIOPEN_ATTR_ENGINE_LAYOUT_INFO = 1304,
        MIOPEN_ATTR_ENGINE_BEHAVIOR_NOTE = 1305,
        MIOPEN_ATTR_ENGINE_SM_COUNT_TARGET = 1306,
        MIOPEN_ATTR_MATMUL_COMP_TYPE = 1500,
        MIOPEN_ATTR_MATMUL_PADDING_VALUE = 1501,
        MIOPEN_ATTR_OPERATION_MATMUL_ADESC = 1520,
        MIOPEN_ATTR_OPERATION_MATMUL_BDESC = 1521,
        MIOPEN_ATTR_OPERATION_MATMUL_CDESC = 1522,
        MIOPEN_ATTR_OPERATION_MATMUL_DESC = 1523,
        MIOPEN_ATTR_OPERATION_MATMUL_IRREGULARLY_STRIDED_BATCH_COUNT = 1524,
        MIOPEN_ATTR_OPERATION_MATMUL_GEMM_M_OVERRIDE_DESC = 1525,
        MIOPEN_ATTR_OPERATION_MATMUL_GEMM_N_OVERRIDE_DESC = 1526,
        MIOPEN_ATTR_OPERATION_MATMUL_GEMM_K_OVERRIDE_DESC = 1527,
        MIOPEN_ATTR_REDUCTION_OPERATOR = 1600,
        MIOPEN_ATTR_REDUCTION_COMP_TYPE = 1601,
        MIOPEN_ATTR_OPERATION_REDUCTION_XDESC = 1610,
        MIOPEN_ATTR_OPERATION_REDUCTION_YDESC = 1611,
        MIOPEN_ATTR_OPERATION_REDUCTION_DESC = 1612,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_MATH_PREC = 1620,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_MEAN_DESC = 1621,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_INVSTD_DESC = 1622,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_BN_SCALE_DESC = 1623,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_X_DESC = 1624,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_DY_DESC = 1625,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_SCALE_DESC = 1626,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_DBN_BIAS_DESC = 1627,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_DY_SCALE_DESC = 1628,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_X_SCALE_DESC = 1629,
        MIOPEN_ATTR_OPERATION_BN_BWD_WEIGHTS_EQ_BIAS = 1630,
        MIOPEN_ATTR_RESAMPLE_MODE = 1700,
        MIOPEN_ATTR_RESAMPLE_COMP_TYPE = 1701,
        MIOPEN_ATTR_RESAMPLE_SPATIAL_DIMS = 1702,
        MIOPEN_ATTR_RESAMPLE_POST_PADDINGS = 1703,
        MIOPEN_ATTR_RESAMPLE_PRE_PADDINGS = 1704,
        MIOPEN_ATTR_RESAMPLE_STRIDES = 1705,
        MIOPEN_ATTR_RESAMPLE_WINDOW_DIMS = 1706,
        MIOPEN_ATTR_RESAMPLE_NAN_PROPAGATION = 1707,
        MIOPEN_ATTR_RESAMPLE_PADDING_MODE = 1708,
        MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_XDESC = 1710,
        MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_YDESC = 1711,
        MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_IDXDESC = 1712,
        MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_ALPHA = 1713,
        MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_BETA = 1714,
        MIOPEN_ATTR_OPERATION_RESAMPLE_FWD_DESC = 1716,
        MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_DXDESC = 1720,
        MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_DYDESC = 1721,
        MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_IDXDESC = 1722,
        MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_ALPHA = 1723,
        MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_BETA = 1724,
        MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_DESC = 1725,
        MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_XDESC = 1726,
        MIOPEN_ATTR_OPERATION_RESAMPLE_BWD_YDESC = 1727,
        MIOPEN_ATTR_OPERATION_CONCAT_AXIS = 1800,
        MIOPEN_ATTR_OPERATION_CONCAT_INPUT_DESCS = 1801,
        MIOPEN_ATTR_OPERATION_CONCAT_INPLACE_INDEX = 1802,
        MIOPEN_ATTR_OPERATION_CONCAT_OUTPUT_DESC = 1803,
        MIOPEN_ATTR_OPERATION_SIGNAL_MODE = 1900,
        MIOPEN_ATTR_OPERATION_SIGNAL_FLAGDESC = 1901,
        MIOPEN_ATTR_OPERATION_SIGNAL_VALUE = 1902,
        MIOPEN_ATTR_OPERATION_SIGNAL_XDESC = 1903,
        MIOPEN_ATTR_OPERATION_SIGNAL_YDESC = 1904,
        MIOPEN_ATTR_OPERATION_NORM_FWD_MODE = 2000,
        MIOPEN_ATTR_OPERATION_NORM_FWD_PHASE = 2001,
        MIOPEN_ATTR_OPERATION_NORM_FWD_XDESC = 2002,
        MIOPEN_ATTR_OPERATION_NORM_FWD_MEAN_DESC = 2003,
        MIOPEN_ATTR_OPERATION_NORM_FWD_INV_VARIANCE_DESC = 2004,
        MIOPEN_ATTR_OPERATION_NORM_FWD_SCALE_DESC = 2005,
        MIOPEN_ATTR_OPERATION_NORM_FWD_BIAS_DESC = 2006,
        MIOPEN_ATTR_OPERATION_NORM_FWD_EPSILON_DESC = 2007,
        MIOPEN_ATTR_OPERATION_NORM_FWD_EXP_AVG_FACTOR_DESC = 2008,
        MIOPEN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_MEAN_DESC = 2009,
        MIOPEN_ATTR_OPERATION_NORM_FWD_INPUT_RUNNING_VAR_DESC = 2010,
        MIOPEN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_MEAN_DESC = 2011,
        MIOPEN_ATTR_OPERATION_NORM_FWD_OUTPUT_RUNNING_VAR_DESC = 2012,
        MIOPEN_ATTR_OPERATION_NORM_FWD_YDESC = 2013,
        MIOPEN_ATTR_OPERATION_NORM_FWD_PEER_STAT_DESCS = 2014,
        MIOPEN_ATTR_OPERATION_NORM_BWD_MODE = 2100,
        MIOPEN_ATTR_OPERATION_NORM_BWD_XDESC = 2101,
        MIOPEN_ATTR_OPERATION_NORM_BWD_MEAN_DESC = 2102,
        MIOPEN_ATTR_OPERATION_NORM_BWD_INV_VARIANCE_DESC = 2103,
        MIOPEN_ATTR_OPERATION_NORM_BWD_DYDESC = 2104,
        MIOPEN_ATTR_OPERATION_NORM_BWD_SCALE_DESC = 2105,
        MIOPEN_ATTR_OPERATION_NORM_BWD_EPSILON_DESC = 2106,
        MIOPEN_ATTR_OPERATION_NORM_BWD_DSCALE_DESC = 2107,
        MIOPEN_ATTR_OPERATION_NORM_BWD_DBIAS_DESC = 2108,
        MIOPEN_ATTR_OPERATION_NORM_BWD_DXDESC = 2109,
        MIOPEN_ATTR_OPERATION_NORM_BWD_PEER_STAT_DESCS = 2110,
        MIOPEN_ATTR_OPERATION_RESHAPE_XDESC = 2200,
        MIOPEN_ATTR_OPERATION_RESHAPE_YDESC = 2201,
        MIOPEN_ATTR_RNG_DISTRIBUTION = 2300,
        MIOPEN_ATTR_RNG_NORMAL_DIST_MEAN = 2301,
        MIOPEN_ATTR_RNG_NORMAL_DIST_STANDARD_DEVIATION = 2302,
        MIOPEN_ATTR_RNG_UNIFORM_DIST_MAXIMUM = 2303,
        MIOPEN_ATTR_RNG_UNIFORM_DIST_MINIMUM = 2304,
        MIOPEN_ATTR_RNG_BERNOULLI_DIST_PROBABILITY = 2305,
        MIOPEN_ATTR_OPERATION_RNG_YDESC = 2310,
        MIOPEN_ATTR_OPERATION_RNG_SEED = 2311,
        MIOPEN_ATTR_OPERATION_RNG_DESC = 2312,
        MIOPEN_ATTR_OPERATION_RNG_OFFSET_DESC = 2313,
    }
    miopenBackendAttributeType_t: u32 {
        MIOPEN_TYPE_HANDLE = 0,
        MIOPEN_TYPE_DATA_TYPE = 1,
        MIOPEN_TYPE_BOOLEAN = 2,
        MIOPEN_TYPE_INT64 = 3,
        MIOPEN_TYPE_FLOAT = 4,
        MIOPEN_TYPE_DOUBLE = 5,
        MIOPEN_TYPE_VOID_PTR = 6,
        MIOPEN_TYPE_CONVOLUTION_MODE = 7,
        MIOPEN_TYPE_HEUR_MODE = 8,
        MIOPEN_TYPE_KNOB_TYPE = 9,
        MIOPEN_TYPE_NAN_PROPOGATION = 10,
        MIOPEN_TYPE_NUMERICAL_NOTE = 11,
        MIOPEN_TYPE_LAYOUT_TYPE = 12,
        MIOPEN_TYPE_ATTRIB_NAME = 13,
        MIOPEN_TYPE_POINTWISE_MODE = 14,
        MIOPEN_TYPE_BACKEND_DESCRIPTOR = 15,
        MIOPEN_TYPE_GENSTATS_MODE = 16,
        MIOPEN_TYPE_BN_FINALIZE_STATS_MODE = 17,
        MIOPEN_TYPE_REDUCTION_OPERATOR_TYPE = 18,
        MIOPEN_TYPE_BEHAVIOR_NOTE = 19,
        MIOPEN_TYPE_TENSOR_REORDERING_MODE = 20,
        MIOPEN_TYPE_RESAMPLE_MODE = 21,
        MIOPEN_TYPE_PADDING_MODE = 22,
        MIOPEN_TYPE_INT32 = 23,
        MIOPEN_TYPE_CHAR = 24,
        MIOPEN_TYPE_SIGNAL_MODE = 25,
        MIOPEN_TYPE_FRACTION = 26,
        MIOPEN_TYPE_NORM_MODE = 27,
        MIOPEN_TYPE_NORM_FWD_PHASE = 28,
        MIOPEN_TYPE_RNG_DISTRIBUTION = 29,
    }
    miopenPointwiseMode_t: u32 {
        MIOPEN_POINTWISE_ADD = 0,
        MIOPEN_POINTWISE_ADD_SQUARE = 1,
        MIOPEN_POINTWISE_DIV = 2,
        MIOPEN_POINTWISE_MAX = 3,
        MIOPEN_POINTWISE_MIN = 4,
        MIOPEN_POINTWISE_MOD = 5,
        MIOPEN_POINTWISE_MUL = 6,
        MIOPEN_POINTWISE_POW = 7,
        MIOPEN_POINTWISE_SUB = 8,
        MIOPEN_POINTWISE_ABS = 9,
        MIOPEN_POINTWISE_CEIL = 10,
        MIOPEN_POINTWISE_COS = 11,
        MIOPEN_POINTWISE_EXP = 12,
        MIOPEN_POINTWISE_FLOOR = 13,
        MIOPEN_POINTWISE_LOG = 14,
        MIOPEN_POINTWISE_NEG = 15,
        MIOPEN_POINTWISE_RSQRT = 16,
        MIOPEN_POINTWISE_SIN = 17,
        MIOPEN_POINTWISE_SQRT = 18,
        MIOPEN_POINTWISE_TAN = 19,
        MIOPEN_POINTWISE_ERF = 20,
        MIOPEN_POINTWISE_IDENTITY = 21,
        MIOPEN_POINTWISE_RELU_FWD = 22,
        MIOPEN_POINTWISE_TANH_FWD = 23,
        MIOPEN_POINTWISE_SIGMOID_FWD = 24,
        MIOPEN_POINTWISE_ELU_FWD = 25,
        MIOPEN_POINTWISE_GELU_FWD = 26,
        MIOPEN_POINTWISE_SOFTPLUS_FWD = 27,
        MIOPEN_POINTWISE_SWISH_FWD = 28,
        MIOPEN_POINTWISE_GELU_APPROX_TANH_FWD = 29,
        MIOPEN_POINTWISE_RELU_BWD = 30,
        MIOPEN_POINTWISE_TANH_BWD = 31,
        MIOPEN_POINTWISE_SIGMOID_BWD = 32,
        MIOPEN_POINTWISE_ELU_BWD = 33,
        MIOPEN_POINTWISE_GELU_BWD = 34,
        MIOPEN_POINTWISE_SOFTPLUS_BWD = 35,
        MIOPEN_POINTWISE_SWISH_BWD = 36,
        MIOPEN_POINTWISE_GELU_APPROX_TANH_BWD = 37,
        MIOPEN_POINTWISE_CMP_EQ = 38,
        MIOPEN_POINTWISE_CMP_NEQ = 39,
        MIOPEN_POINTWISE_CMP_GT = 40,
        MIOPEN_POINTWISE_CMP_GE = 41,
        MIOPEN_POINTWISE_CMP_LT = 42,
        MIOPEN_POINTWISE_CMP_LE = 43,
        MIOPEN_POINTWISE_LOGICAL_AND = 44,
        MIOPEN_POINTWISE_LOGICAL_OR = 45,
        MIOPEN_POINTWISE_LOGICAL_NOT = 46,
        MIOPEN_POINTWISE_GEN_INDEX = 47,
        MIOPEN_POINTWISE_BINARY_SELECT = 48,
        MIOPEN_POINTWISE_RECIPROCAL = 49,
    }
    miopenRngDistribution_t: u32 {
        MIOPEN_RNG_DISTRIBUTION_BERNOULLI = 0,
        MIOPEN_RNG_DISTRIBUTION_UNIFORM = 1,
        MIOPEN_RNG_DISTRIBUTION_NORMAL = 2,
    }
    miopenAlphaBetaCase_t: u32 {
        DEFAULT = 0,
        SCALE = 1,
        BILINEAR = 2,
        ERROR_STATE = 3,
    }
    miopenBackendHeurMode_t: u32 {
        MIOPEN_HEUR_MODE_INSTANT = 0,
        MIOPEN_HEUR_MODE_B = 1,
        MIOPEN_HEUR_MODE_FALLBACK = 2,
        MIOPEN_HEUR_MODE_A = 3,
        MIOPEN_HEUR_MODES_COUNT = 4,
    }
    miopenLossReductionMode_t: u32 {
        MIOPEN_LOSS_REDUCTION_NONE = 0,
        MIOPEN_LOSS_REDUCTION_SUM = 1,
        MIOPEN_LOSS_REDUCTION_MEAN = 2,
    }
    miopenTuningPolicy_t: u32 {
        miopenTuningPolicyNone = 1,
        miopenTuningPolicyDbUpdate = 2,
        miopenTuningPolicySearch = 3,
        miopenTuningPolicySearchDbUpdate = 4,
        miopenTuningPolicyDbClean = 5,
    }
}

statuses! {
    miopenStatus_t
}

functions! {
    from miopen;
    #[doc(alias = "cudnnGetErrorString")]
    pub fn miopenGetErrorString(error: miopenStatus_t) -> *const ::core::ffi::c_char;
    #[doc(alias = "cudnnGetVersion")]
    pub fn miopenGetVersion(
        major: *mut usize,
        minor: *mut usize,
        patch: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreate")]
    pub fn miopenCreate(handle: *mut miopenHandle_t) -> miopenStatus_t;
    pub fn miopenCreateWithStream(
        handle: *mut miopenHandle_t,
        stream: miopenAcceleratorQueue_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroy")]
    pub fn miopenDestroy(handle: miopenHandle_t) -> miopenStatus_t;
    #[doc(alias = "cudnnSetStream")]
    pub fn miopenSetStream(
        handle: miopenHandle_t,
        streamID: miopenAcceleratorQueue_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetStream")]
    pub fn miopenGetStream(
        handle: miopenHandle_t,
        streamID: *mut miopenAcceleratorQueue_t,
    ) -> miopenStatus_t;
    pub fn miopenSetAllocator(
        handle: miopenHandle_t,
        allocator: miopenAllocatorFunction,
        deallocator: miopenDeallocatorFunction,
        allocatorContext: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetKernelTime(handle: miopenHandle_t, time: *mut f32) -> miopenStatus_t;
    pub fn miopenEnableProfiling(handle: miopenHandle_t, enable: bool) -> miopenStatus_t;
    #[doc(alias = "cudnnCreateTensorDescriptor")]
    pub fn miopenCreateTensorDescriptor(
        tensorDesc: *mut miopenTensorDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetTensor4dDescriptor")]
    pub fn miopenSet4dTensorDescriptor(
        tensorDesc: miopenTensorDescriptor_t,
        dataType: miopenDataType_t,
        n: ::core::ffi::c_int,
        c: ::core::ffi::c_int,
        h: ::core::ffi::c_int,
        w: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenSetNdTensorDescriptorWithLayout(
        tensorDesc: miopenTensorDescriptor_t,
        dataType: miopenDataType_t,
        tensorLayout: miopenTensorLayout_t,
        lens: *const ::core::ffi::c_int,
        num_lens: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetTensor4dDescriptorEx")]
    pub fn miopenSet4dTensorDescriptorEx(
        tensorDesc: miopenTensorDescriptor_t,
        dataType: miopenDataType_t,
        n: ::core::ffi::c_int,
        c: ::core::ffi::c_int,
        h: ::core::ffi::c_int,
        w: ::core::ffi::c_int,
        nStride: ::core::ffi::c_int,
        cStride: ::core::ffi::c_int,
        hStride: ::core::ffi::c_int,
        wStride: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetTensor4dDescriptor")]
    pub fn miopenGet4dTensorDescriptor(
        tensorDesc: miopenTensorDescriptor_t,
        dataType: *mut miopenDataType_t,
        n: *mut ::core::ffi::c_int,
        c: *mut ::core::ffi::c_int,
        h: *mut ::core::ffi::c_int,
        w: *mut ::core::ffi::c_int,
        nStride: *mut ::core::ffi::c_int,
        cStride: *mut ::core::ffi::c_int,
        hStride: *mut ::core::ffi::c_int,
        wStride: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetTensorNdDescriptor")]
    pub fn miopenSetTensorDescriptor(
        tensorDesc: miopenTensorDescriptor_t,
        dataType: miopenDataType_t,
        nbDims: ::core::ffi::c_int,
        dimsA: *const ::core::ffi::c_int,
        stridesA: *const ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenSetTensorDescriptorV2(
        tensorDesc: miopenTensorDescriptor_t,
        dataType: miopenDataType_t,
        nbDims: ::core::ffi::c_int,
        dimsA: *const usize,
        stridesA: *const usize,
    ) -> miopenStatus_t;
    pub fn miopenSetTensorCastType(
        tensorDesc: miopenTensorDescriptor_t,
        cast_type: miopenDataType_t,
    ) -> miopenStatus_t;
    pub fn miopenGetTensorDescriptorSize(
        tensorDesc: miopenTensorDescriptor_t,
        size: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetTensorNdDescriptor")]
    pub fn miopenGetTensorDescriptor(
        tensorDesc: miopenTensorDescriptor_t,
        dataType: *mut miopenDataType_t,
        dimsA: *mut ::core::ffi::c_int,
        stridesA: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyTensorDescriptor")]
    pub fn miopenDestroyTensorDescriptor(
        tensorDesc: miopenTensorDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateSeqTensorDescriptor(
        tensorDesc: *mut miopenSeqTensorDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenDestroySeqTensorDescriptor(
        tensorDesc: miopenSeqTensorDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnOpTensor")]
    pub fn miopenOpTensor(
        handle: miopenHandle_t,
        tensorOp: miopenTensorOp_t,
        alpha1: *const ::core::ffi::c_void,
        aDesc: miopenTensorDescriptor_t,
        A: *const ::core::ffi::c_void,
        alpha2: *const ::core::ffi::c_void,
        bDesc: miopenTensorDescriptor_t,
        B: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        cDesc: miopenTensorDescriptor_t,
        C: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetTensor")]
    pub fn miopenSetTensor(
        handle: miopenHandle_t,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        alpha: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnScaleTensor")]
    pub fn miopenScaleTensor(
        handle: miopenHandle_t,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        alpha: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetTensorNumBytes(
        tensorDesc: miopenTensorDescriptor_t,
        numBytes: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnTransformTensor")]
    pub fn miopenTransformTensor(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreateConvolutionDescriptor")]
    pub fn miopenCreateConvolutionDescriptor(
        convDesc: *mut miopenConvolutionDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetConvolution2dDescriptor")]
    pub fn miopenInitConvolutionDescriptor(
        convDesc: miopenConvolutionDescriptor_t,
        c_mode: miopenConvolutionMode_t,
        pad_h: ::core::ffi::c_int,
        pad_w: ::core::ffi::c_int,
        stride_h: ::core::ffi::c_int,
        stride_w: ::core::ffi::c_int,
        dilation_h: ::core::ffi::c_int,
        dilation_w: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetConvolutionNdDescriptor")]
    pub fn miopenInitConvolutionNdDescriptor(
        convDesc: miopenConvolutionDescriptor_t,
        spatialDim: ::core::ffi::c_int,
        padA: *const ::core::ffi::c_int,
        strideA: *const ::core::ffi::c_int,
        dilationA: *const ::core::ffi::c_int,
        c_mode: miopenConvolutionMode_t,
    ) -> miopenStatus_t;
    pub fn miopenGetConvolutionSpatialDim(
        convDesc: miopenConvolutionDescriptor_t,
        spatialDim: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenGetConvolutionDescriptor(
        convDesc: miopenConvolutionDescriptor_t,
        c_mode: *mut miopenConvolutionMode_t,
        pad_h: *mut ::core::ffi::c_int,
        pad_w: *mut ::core::ffi::c_int,
        stride_h: *mut ::core::ffi::c_int,
        stride_w: *mut ::core::ffi::c_int,
        dilation_h: *mut ::core::ffi::c_int,
        dilation_w: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenGetConvolutionNdDescriptor(
        convDesc: miopenConvolutionDescriptor_t,
        requestedSpatialDim: ::core::ffi::c_int,
        spatialDim: *mut ::core::ffi::c_int,
        padA: *mut ::core::ffi::c_int,
        strideA: *mut ::core::ffi::c_int,
        dilationA: *mut ::core::ffi::c_int,
        c_mode: *mut miopenConvolutionMode_t,
    ) -> miopenStatus_t;
    pub fn miopenGetConvolutionGroupCount(
        convDesc: miopenConvolutionDescriptor_t,
        groupCount: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetConvolutionGroupCount")]
    pub fn miopenSetConvolutionGroupCount(
        convDesc: miopenConvolutionDescriptor_t,
        groupCount: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenSetTransposeConvOutputPadding(
        convDesc: miopenConvolutionDescriptor_t,
        adj_h: ::core::ffi::c_int,
        adj_w: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenSetTransposeConvNdOutputPadding(
        convDesc: miopenConvolutionDescriptor_t,
        spatialDim: ::core::ffi::c_int,
        adjA: *const ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetConvolution2dForwardOutputDim")]
    pub fn miopenGetConvolutionForwardOutputDim(
        convDesc: miopenConvolutionDescriptor_t,
        inputTensorDesc: miopenTensorDescriptor_t,
        filterDesc: miopenTensorDescriptor_t,
        n: *mut ::core::ffi::c_int,
        c: *mut ::core::ffi::c_int,
        h: *mut ::core::ffi::c_int,
        w: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenGetConvolutionNdForwardOutputDim(
        convDesc: miopenConvolutionDescriptor_t,
        inputTensorDesc: miopenTensorDescriptor_t,
        filterDesc: miopenTensorDescriptor_t,
        nDim: *mut ::core::ffi::c_int,
        outputTensorDimA: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyConvolutionDescriptor")]
    pub fn miopenDestroyConvolutionDescriptor(
        convDesc: miopenConvolutionDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenSetConvolutionAttribute(
        convDesc: miopenConvolutionDescriptor_t,
        attr: miopenConvolutionAttrib_t,
        value: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenGetConvolutionAttribute(
        convDesc: miopenConvolutionDescriptor_t,
        attr: miopenConvolutionAttrib_t,
        value: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenSetConvolutionFindMode(
        convDesc: miopenConvolutionDescriptor_t,
        findMode: miopenConvolutionFindMode_t,
    ) -> miopenStatus_t;
    pub fn miopenGetConvolutionFindMode(
        convDesc: miopenConvolutionDescriptor_t,
        findMode: *mut miopenConvolutionFindMode_t,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionForwardGetSolutionCount(
        handle: miopenHandle_t,
        wDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        solutionCount: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionForwardGetSolution(
        handle: miopenHandle_t,
        wDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        maxSolutionCount: usize,
        solutionCount: *mut usize,
        solutions: *mut miopenConvSolution_t,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionForwardGetSolutionWorkspaceSize(
        handle: miopenHandle_t,
        wDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        solution_id: u64,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionForwardCompileSolution(
        handle: miopenHandle_t,
        wDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        solution_id: u64,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionForwardImmediate(
        handle: miopenHandle_t,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
        solution_id: u64,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardDataGetSolutionCount(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dxDesc: miopenTensorDescriptor_t,
        solutionCount: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardDataGetSolution(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dxDesc: miopenTensorDescriptor_t,
        maxSolutionCount: usize,
        solutionCount: *mut usize,
        solutions: *mut miopenConvSolution_t,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardDataGetSolutionWorkspaceSize(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dxDesc: miopenTensorDescriptor_t,
        solution_id: u64,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardDataCompileSolution(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dxDesc: miopenTensorDescriptor_t,
        solution_id: u64,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardDataImmediate(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
        solution_id: u64,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardWeightsGetSolutionCount(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        solutionCount: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardWeightsGetSolution(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        maxSolutionCount: usize,
        solutionCount: *mut usize,
        solutions: *mut miopenConvSolution_t,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardWeightsGetSolutionWorkspaceSize(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        solution_id: u64,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardWeightsCompileSolution(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        solution_id: u64,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardWeightsImmediate(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        dw: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
        solution_id: u64,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetConvolutionForwardWorkspaceSize")]
    pub fn miopenConvolutionForwardGetWorkSpaceSize(
        handle: miopenHandle_t,
        wDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnFindConvolutionForwardAlgorithm")]
    #[doc(alias = "cudnnFindConvolutionForwardAlgorithmEx")]
    pub fn miopenFindConvolutionForwardAlgorithm(
        handle: miopenHandle_t,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        requestAlgoCount: ::core::ffi::c_int,
        returnedAlgoCount: *mut ::core::ffi::c_int,
        perfResults: *mut miopenConvAlgoPerf_t,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
        exhaustiveSearch: bool,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnConvolutionForward")]
    pub fn miopenConvolutionForward(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        algo: miopenConvFwdAlgorithm_t,
        beta: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionForwardBias(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        bDesc: miopenTensorDescriptor_t,
        b: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetConvolutionBackwardDataWorkspaceSize")]
    pub fn miopenConvolutionBackwardDataGetWorkSpaceSize(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dxDesc: miopenTensorDescriptor_t,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenFindConvolutionBackwardDataAlgorithm(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        requestAlgoCount: ::core::ffi::c_int,
        returnedAlgoCount: *mut ::core::ffi::c_int,
        perfResults: *mut miopenConvAlgoPerf_t,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
        exhaustiveSearch: bool,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnConvolutionBackwardData")]
    pub fn miopenConvolutionBackwardData(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        algo: miopenConvBwdDataAlgorithm_t,
        beta: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
    ) -> miopenStatus_t;
    pub fn miopenConvolutionBackwardWeightsGetWorkSpaceSize(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenFindConvolutionBackwardWeightsAlgorithm(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        dw: *mut ::core::ffi::c_void,
        requestAlgoCount: ::core::ffi::c_int,
        returnedAlgoCount: *mut ::core::ffi::c_int,
        perfResults: *mut miopenConvAlgoPerf_t,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
        exhaustiveSearch: bool,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnConvolutionBackwardFilter")]
    pub fn miopenConvolutionBackwardWeights(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        algo: miopenConvBwdWeightsAlgorithm_t,
        beta: *const ::core::ffi::c_void,
        dwDesc: miopenTensorDescriptor_t,
        dw: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnConvolutionBackwardBias")]
    pub fn miopenConvolutionBackwardBias(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        dbDesc: miopenTensorDescriptor_t,
        db: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreatePoolingDescriptor")]
    pub fn miopenCreatePoolingDescriptor(
        poolDesc: *mut miopenPoolingDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenSetPoolingIndexType(
        poolDesc: miopenPoolingDescriptor_t,
        index_type: miopenIndexType_t,
    ) -> miopenStatus_t;
    pub fn miopenGetPoolingIndexType(
        poolDesc: miopenPoolingDescriptor_t,
        index_type: *mut miopenIndexType_t,
    ) -> miopenStatus_t;
    pub fn miopenSetPoolingWorkSpaceIndexMode(
        poolDesc: miopenPoolingDescriptor_t,
        workspace_index: miopenPoolingWorkspaceIndexMode_t,
    ) -> miopenStatus_t;
    pub fn miopenGetPoolingWorkSpaceIndexMode(
        poolDesc: miopenPoolingDescriptor_t,
        workspace_index: *mut miopenPoolingWorkspaceIndexMode_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetPooling2dDescriptor")]
    pub fn miopenSet2dPoolingDescriptor(
        poolDesc: miopenPoolingDescriptor_t,
        mode: miopenPoolingMode_t,
        windowHeight: ::core::ffi::c_int,
        windowWidth: ::core::ffi::c_int,
        pad_h: ::core::ffi::c_int,
        pad_w: ::core::ffi::c_int,
        stride_h: ::core::ffi::c_int,
        stride_w: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetPooling2dDescriptor")]
    pub fn miopenGet2dPoolingDescriptor(
        poolDesc: miopenPoolingDescriptor_t,
        mode: *mut miopenPoolingMode_t,
        windowHeight: *mut ::core::ffi::c_int,
        windowWidth: *mut ::core::ffi::c_int,
        pad_h: *mut ::core::ffi::c_int,
        pad_w: *mut ::core::ffi::c_int,
        stride_h: *mut ::core::ffi::c_int,
        stride_w: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetPooling2dForwardOutputDim")]
    pub fn miopenGetPoolingForwardOutputDim(
        poolDesc: miopenPoolingDescriptor_t,
        tensorDesc: miopenTensorDescriptor_t,
        n: *mut ::core::ffi::c_int,
        c: *mut ::core::ffi::c_int,
        h: *mut ::core::ffi::c_int,
        w: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetPoolingNdDescriptor")]
    pub fn miopenSetNdPoolingDescriptor(
        poolDesc: miopenPoolingDescriptor_t,
        mode: miopenPoolingMode_t,
        nbDims: ::core::ffi::c_int,
        windowDimA: *const ::core::ffi::c_int,
        padA: *const ::core::ffi::c_int,
        stridesA: *const ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetPoolingNdDescriptor")]
    pub fn miopenGetNdPoolingDescriptor(
        poolDesc: miopenPoolingDescriptor_t,
        nbDimsRequested: ::core::ffi::c_int,
        mode: *mut miopenPoolingMode_t,
        nbDims: *mut ::core::ffi::c_int,
        windowDimA: *mut ::core::ffi::c_int,
        padA: *mut ::core::ffi::c_int,
        stridesA: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetPoolingNdForwardOutputDim")]
    pub fn miopenGetPoolingNdForwardOutputDim(
        poolDesc: miopenPoolingDescriptor_t,
        tensorDesc: miopenTensorDescriptor_t,
        dims: ::core::ffi::c_int,
        tensorDimArr: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenPoolingGetWorkSpaceSize(
        yDesc: miopenTensorDescriptor_t,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenPoolingGetWorkSpaceSizeV2(
        poolDesc: miopenPoolingDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnPoolingForward")]
    pub fn miopenPoolingForward(
        handle: miopenHandle_t,
        poolDesc: miopenPoolingDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        do_backward: bool,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnPoolingBackward")]
    pub fn miopenPoolingBackward(
        handle: miopenHandle_t,
        poolDesc: miopenPoolingDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyPoolingDescriptor")]
    pub fn miopenDestroyPoolingDescriptor(
        poolDesc: miopenPoolingDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreateLRNDescriptor")]
    pub fn miopenCreateLRNDescriptor(
        lrnDesc: *mut miopenLRNDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetLRNDescriptor")]
    pub fn miopenSetLRNDescriptor(
        lrnDesc: miopenLRNDescriptor_t,
        mode: miopenLRNMode_t,
        lrnN: ::core::ffi::c_uint,
        lrnAlpha: f64,
        lrnBeta: f64,
        lrnK: f64,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetLRNDescriptor")]
    pub fn miopenGetLRNDescriptor(
        lrnDesc: miopenLRNDescriptor_t,
        mode: *mut miopenLRNMode_t,
        lrnN: *mut ::core::ffi::c_uint,
        lrnAlpha: *mut f64,
        lrnBeta: *mut f64,
        lrnK: *mut f64,
    ) -> miopenStatus_t;
    pub fn miopenLRNGetWorkSpaceSize(
        yDesc: miopenTensorDescriptor_t,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnLRNCrossChannelForward")]
    pub fn miopenLRNForward(
        handle: miopenHandle_t,
        lrnDesc: miopenLRNDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        do_backward: bool,
        workSpace: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnLRNCrossChannelBackward")]
    pub fn miopenLRNBackward(
        handle: miopenHandle_t,
        lrnDesc: miopenLRNDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        workSpace: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyLRNDescriptor")]
    pub fn miopenDestroyLRNDescriptor(lrnDesc: miopenLRNDescriptor_t) -> miopenStatus_t;
    pub fn miopenLayerNormForward(
        handle: miopenHandle_t,
        mode: miopenNormMode_t,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        weightDesc: miopenTensorDescriptor_t,
        weight: *const ::core::ffi::c_void,
        biasDesc: miopenTensorDescriptor_t,
        bias: *const ::core::ffi::c_void,
        epsilon: f32,
        normalized_dim: i32,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        meanDesc: miopenTensorDescriptor_t,
        mean: *mut ::core::ffi::c_void,
        rstdDesc: miopenTensorDescriptor_t,
        rstd: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetLayerNormBackwardWorkspaceSize(
        handle: miopenHandle_t,
        mode: miopenNormMode_t,
        dyDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        weightDesc: miopenTensorDescriptor_t,
        meanDesc: miopenTensorDescriptor_t,
        rstdDesc: miopenTensorDescriptor_t,
        normalized_dim: i32,
        dxDesc: miopenTensorDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        dbDesc: miopenTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenLayerNormBackward(
        handle: miopenHandle_t,
        mode: miopenNormMode_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        weightDesc: miopenTensorDescriptor_t,
        weight: *const ::core::ffi::c_void,
        meanDesc: miopenTensorDescriptor_t,
        mean: *const ::core::ffi::c_void,
        rstdDesc: miopenTensorDescriptor_t,
        rstd: *const ::core::ffi::c_void,
        normalized_dim: i32,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        dwDesc: miopenTensorDescriptor_t,
        dw: *mut ::core::ffi::c_void,
        dbDesc: miopenTensorDescriptor_t,
        db: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenCatForward(
        handle: miopenHandle_t,
        xCount: i32,
        xDescs: *const miopenTensorDescriptor_t,
        xs: *const *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        dim: i32,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDeriveBNTensorDescriptor")]
    pub fn miopenDeriveBNTensorDescriptor(
        derivedBnDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        bn_mode: miopenBatchNormMode_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBatchNormalizationForwardTraining")]
    pub fn miopenBatchNormalizationForwardTraining(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alpha: *mut ::core::ffi::c_void,
        beta: *mut ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        bnScaleBiasMeanVarDesc: miopenTensorDescriptor_t,
        bnScale: *mut ::core::ffi::c_void,
        bnBias: *mut ::core::ffi::c_void,
        expAvgFactor: f64,
        resultRunningMean: *mut ::core::ffi::c_void,
        resultRunningVariance: *mut ::core::ffi::c_void,
        epsilon: f64,
        resultSaveMean: *mut ::core::ffi::c_void,
        resultSaveInvVariance: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenBatchNormalizationForwardTraining_V2(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alpha: *mut ::core::ffi::c_void,
        beta: *mut ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        scaleDesc: miopenTensorDescriptor_t,
        biasVarDesc: miopenTensorDescriptor_t,
        savedMeanDesc: miopenTensorDescriptor_t,
        savedVarDesc: miopenTensorDescriptor_t,
        bnScale: *mut ::core::ffi::c_void,
        bnBias: *mut ::core::ffi::c_void,
        expAvgFactor: f64,
        resultRunningMean: *mut ::core::ffi::c_void,
        resultRunningVariance: *mut ::core::ffi::c_void,
        epsilon: f64,
        resultSaveMean: *mut ::core::ffi::c_void,
        resultSaveInvVariance: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenBatchNormForwardTrainingActivation(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alpha: *mut ::core::ffi::c_void,
        beta: *mut ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        scaleDesc: miopenTensorDescriptor_t,
        biasVarDesc: miopenTensorDescriptor_t,
        savedMeanDesc: miopenTensorDescriptor_t,
        savedVarDesc: miopenTensorDescriptor_t,
        bnScale: *mut ::core::ffi::c_void,
        bnBias: *mut ::core::ffi::c_void,
        expAvgFactor: f64,
        resultRunningMean: *mut ::core::ffi::c_void,
        resultRunningVariance: *mut ::core::ffi::c_void,
        epsilon: f64,
        resultSaveMean: *mut ::core::ffi::c_void,
        resultSaveInvVariance: *mut ::core::ffi::c_void,
        activDesc: miopenActivationDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBatchNormalizationForwardInference")]
    pub fn miopenBatchNormalizationForwardInference(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alpha: *mut ::core::ffi::c_void,
        beta: *mut ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        bnScaleBiasMeanVarDesc: miopenTensorDescriptor_t,
        bnScale: *mut ::core::ffi::c_void,
        bnBias: *mut ::core::ffi::c_void,
        estimatedMean: *mut ::core::ffi::c_void,
        estimatedVariance: *mut ::core::ffi::c_void,
        epsilon: f64,
    ) -> miopenStatus_t;
    pub fn miopenBatchNormalizationForwardInference_V2(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alpha: *mut ::core::ffi::c_void,
        beta: *mut ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        scaleDesc: miopenTensorDescriptor_t,
        biasDesc: miopenTensorDescriptor_t,
        estMeanDesc: miopenTensorDescriptor_t,
        estVarianceDesc: miopenTensorDescriptor_t,
        bnScale: *mut ::core::ffi::c_void,
        bnBias: *mut ::core::ffi::c_void,
        estimatedMean: *mut ::core::ffi::c_void,
        estimatedVariance: *mut ::core::ffi::c_void,
        epsilon: f64,
    ) -> miopenStatus_t;
    pub fn miopenBatchNormForwardInferenceActivation(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alpha: *mut ::core::ffi::c_void,
        beta: *mut ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        scaleDesc: miopenTensorDescriptor_t,
        biasDesc: miopenTensorDescriptor_t,
        estMeanDesc: miopenTensorDescriptor_t,
        estVarianceDesc: miopenTensorDescriptor_t,
        bnScale: *mut ::core::ffi::c_void,
        bnBias: *mut ::core::ffi::c_void,
        estimatedMean: *mut ::core::ffi::c_void,
        estimatedVariance: *mut ::core::ffi::c_void,
        epsilon: f64,
        activDesc: miopenActivationDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBatchNormalizationBackward")]
    pub fn miopenBatchNormalizationBackward(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alphaDataDiff: *const ::core::ffi::c_void,
        betaDataDiff: *const ::core::ffi::c_void,
        alphaParamDiff: *const ::core::ffi::c_void,
        betaParamDiff: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        bnScaleBiasDiffDesc: miopenTensorDescriptor_t,
        bnScale: *const ::core::ffi::c_void,
        resultBnScaleDiff: *mut ::core::ffi::c_void,
        resultBnBiasDiff: *mut ::core::ffi::c_void,
        epsilon: f64,
        savedMean: *const ::core::ffi::c_void,
        savedInvVariance: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenBatchNormalizationBackward_V2(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alphaDataDiff: *const ::core::ffi::c_void,
        betaDataDiff: *const ::core::ffi::c_void,
        alphaParamDiff: *const ::core::ffi::c_void,
        betaParamDiff: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        scaleDesc: miopenTensorDescriptor_t,
        biasDesc: miopenTensorDescriptor_t,
        savedMeanDesc: miopenTensorDescriptor_t,
        savedVarDesc: miopenTensorDescriptor_t,
        bnScale: *const ::core::ffi::c_void,
        resultBnScaleDiff: *mut ::core::ffi::c_void,
        resultBnBiasDiff: *mut ::core::ffi::c_void,
        epsilon: f64,
        savedMean: *const ::core::ffi::c_void,
        savedInvVariance: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenBatchNormBackwardActivation(
        handle: miopenHandle_t,
        bn_mode: miopenBatchNormMode_t,
        alphaDataDiff: *const ::core::ffi::c_void,
        betaDataDiff: *const ::core::ffi::c_void,
        alphaParamDiff: *const ::core::ffi::c_void,
        betaParamDiff: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        scaleDesc: miopenTensorDescriptor_t,
        biasDesc: miopenTensorDescriptor_t,
        savedMeanDesc: miopenTensorDescriptor_t,
        savedVarianceDesc: miopenTensorDescriptor_t,
        bnScale: *const ::core::ffi::c_void,
        bnBias: *const ::core::ffi::c_void,
        resultBnScaleDiff: *mut ::core::ffi::c_void,
        resultBnBiasDiff: *mut ::core::ffi::c_void,
        epsilon: f64,
        savedMean: *const ::core::ffi::c_void,
        savedInvVariance: *const ::core::ffi::c_void,
        activDesc: miopenActivationDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreateActivationDescriptor")]
    pub fn miopenCreateActivationDescriptor(
        activDesc: *mut miopenActivationDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetActivationDescriptor")]
    pub fn miopenSetActivationDescriptor(
        activDesc: miopenActivationDescriptor_t,
        mode: miopenActivationMode_t,
        activAlpha: f64,
        activBeta: f64,
        activGamma: f64,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetActivationDescriptor")]
    pub fn miopenGetActivationDescriptor(
        activDesc: miopenActivationDescriptor_t,
        mode: *mut miopenActivationMode_t,
        activAlpha: *mut f64,
        activBeta: *mut f64,
        activGamma: *mut f64,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnActivationForward")]
    pub fn miopenActivationForward(
        handle: miopenHandle_t,
        activDesc: miopenActivationDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnActivationBackward")]
    pub fn miopenActivationBackward(
        handle: miopenHandle_t,
        activDesc: miopenActivationDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyActivationDescriptor")]
    pub fn miopenDestroyActivationDescriptor(
        activDesc: miopenActivationDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenGLUForward(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        outputDesc: miopenTensorDescriptor_t,
        output: *mut ::core::ffi::c_void,
        dim: u32,
    ) -> miopenStatus_t;
    pub fn miopenGLUBackward(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        outputGradDesc: miopenTensorDescriptor_t,
        outputGrad: *const ::core::ffi::c_void,
        inputGradDesc: miopenTensorDescriptor_t,
        inputGrad: *mut ::core::ffi::c_void,
        dim: u32,
    ) -> miopenStatus_t;
    pub fn miopenSoftmaxForward(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenSoftmaxBackward(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSoftmaxForward")]
    pub fn miopenSoftmaxForward_V2(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        algorithm: miopenSoftmaxAlgorithm_t,
        mode: miopenSoftmaxMode_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSoftmaxBackward")]
    pub fn miopenSoftmaxBackward_V2(
        handle: miopenHandle_t,
        alpha: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        algorithm: miopenSoftmaxAlgorithm_t,
        mode: miopenSoftmaxMode_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateFusionPlan(
        fusePlanDesc: *mut miopenFusionPlanDescriptor_t,
        fuseDirection: miopenFusionDirection_t,
        inputDesc: miopenTensorDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenDestroyFusionPlan(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenCompileFusionPlan(
        handle: miopenHandle_t,
        fusePlanDesc: miopenFusionPlanDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenFusionPlanGetOp(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        op_idx: ::core::ffi::c_int,
        op: *mut miopenFusionOpDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenFusionPlanGetWorkSpaceSize(
        handle: miopenHandle_t,
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        workSpaceSize: *mut usize,
        algo: miopenConvFwdAlgorithm_t,
    ) -> miopenStatus_t;
    pub fn miopenFusionPlanConvolutionGetAlgo(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        requestAlgoCount: ::core::ffi::c_int,
        returnedAlgoCount: *mut ::core::ffi::c_int,
        returnedAlgos: *mut miopenConvFwdAlgorithm_t,
    ) -> miopenStatus_t;
    pub fn miopenFusionPlanConvolutionSetAlgo(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        algo: miopenConvFwdAlgorithm_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateOpConvForward(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        convOp: *mut miopenFusionOpDescriptor_t,
        convDesc: miopenConvolutionDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateOpActivationForward(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        activFwdOp: *mut miopenFusionOpDescriptor_t,
        mode: miopenActivationMode_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateOpActivationBackward(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        activBwdOp: *mut miopenFusionOpDescriptor_t,
        mode: miopenActivationMode_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateOpBiasForward(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        biasOp: *mut miopenFusionOpDescriptor_t,
        bDesc: miopenTensorDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateOpBatchNormInference(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        bnOp: *mut miopenFusionOpDescriptor_t,
        bn_mode: miopenBatchNormMode_t,
        bnScaleBiasMeanVarDesc: miopenTensorDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateOpBatchNormForward(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        bnFwdOp: *mut miopenFusionOpDescriptor_t,
        bn_mode: miopenBatchNormMode_t,
        runningMeanVariance: bool,
    ) -> miopenStatus_t;
    pub fn miopenCreateOpBatchNormBackward(
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        bnBwdOp: *mut miopenFusionOpDescriptor_t,
        bn_mode: miopenBatchNormMode_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateOperatorArgs(args: *mut miopenOperatorArgs_t) -> miopenStatus_t;
    pub fn miopenDestroyOperatorArgs(args: miopenOperatorArgs_t) -> miopenStatus_t;
    pub fn miopenSetOpArgsConvForward(
        args: miopenOperatorArgs_t,
        convOp: miopenFusionOpDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        w: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenSetOpArgsActivForward(
        args: miopenOperatorArgs_t,
        activFwdOp: miopenFusionOpDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        activAlpha: f64,
        activBeta: f64,
        activGamma: f64,
    ) -> miopenStatus_t;
    pub fn miopenSetOpArgsActivBackward(
        args: miopenOperatorArgs_t,
        activBwdOp: miopenFusionOpDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        y: *const ::core::ffi::c_void,
        reserved: *const ::core::ffi::c_void,
        activAlpha: f64,
        activBeta: f64,
        activGamma: f64,
    ) -> miopenStatus_t;
    pub fn miopenSetOpArgsBatchNormInference(
        args: miopenOperatorArgs_t,
        bnOp: miopenFusionOpDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        bnScale: *const ::core::ffi::c_void,
        bnBias: *const ::core::ffi::c_void,
        estimatedMean: *const ::core::ffi::c_void,
        estimatedVariance: *const ::core::ffi::c_void,
        epsilon: f64,
    ) -> miopenStatus_t;
    pub fn miopenSetOpArgsBatchNormForward(
        args: miopenOperatorArgs_t,
        bnOp: miopenFusionOpDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        bnScale: *const ::core::ffi::c_void,
        bnBias: *const ::core::ffi::c_void,
        savedMean: *mut ::core::ffi::c_void,
        savedInvVariance: *mut ::core::ffi::c_void,
        runningMean: *mut ::core::ffi::c_void,
        runningVariance: *mut ::core::ffi::c_void,
        expAvgFactor: f64,
        epsilon: f64,
    ) -> miopenStatus_t;
    pub fn miopenSetOpArgsBatchNormBackward(
        args: miopenOperatorArgs_t,
        bnOp: miopenFusionOpDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        x: *const ::core::ffi::c_void,
        bnScale: *const ::core::ffi::c_void,
        bnBias: *const ::core::ffi::c_void,
        resultBnScaleDiff: *mut ::core::ffi::c_void,
        resultBnBiasDiff: *mut ::core::ffi::c_void,
        savedMean: *const ::core::ffi::c_void,
        savedInvVariance: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenSetOpArgsBiasForward(
        args: miopenOperatorArgs_t,
        biasOp: miopenFusionOpDescriptor_t,
        alpha: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        bias: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenExecuteFusionPlan(
        handle: miopenHandle_t,
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        outputDesc: miopenTensorDescriptor_t,
        output: *mut ::core::ffi::c_void,
        args: miopenOperatorArgs_t,
    ) -> miopenStatus_t;
    pub fn miopenExecuteFusionPlan_v2(
        handle: miopenHandle_t,
        fusePlanDesc: miopenFusionPlanDescriptor_t,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        outputDesc: miopenTensorDescriptor_t,
        output: *mut ::core::ffi::c_void,
        args: miopenOperatorArgs_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSize: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnConvolutionBiasActivationForward")]
    pub fn miopenConvolutionBiasActivationForward(
        handle: miopenHandle_t,
        alpha1: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        convDesc: miopenConvolutionDescriptor_t,
        algo: miopenConvFwdAlgorithm_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
        alpha2: *const ::core::ffi::c_void,
        zDesc: miopenTensorDescriptor_t,
        z: *const ::core::ffi::c_void,
        biasDesc: miopenTensorDescriptor_t,
        bias: *const ::core::ffi::c_void,
        activationDesc: miopenActivationDescriptor_t,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreateRNNDescriptor")]
    pub fn miopenCreateRNNDescriptor(
        rnnDesc: *mut miopenRNNDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNDescriptor(
        rnnDesc: miopenRNNDescriptor_t,
        rnnMode: *mut miopenRNNMode_t,
        algoMode: *mut miopenRNNAlgo_t,
        inputMode: *mut miopenRNNInputMode_t,
        dirMode: *mut miopenRNNDirectionMode_t,
        biasMode: *mut miopenRNNBiasMode_t,
        hiddenSize: *mut ::core::ffi::c_int,
        layer: *mut ::core::ffi::c_int,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetRNNDescriptor")]
    #[doc(alias = "cudnnGetRNNDescriptor_v6")]
    pub fn miopenGetRNNDescriptor_V2(
        rnnDesc: miopenRNNDescriptor_t,
        hiddenSize: *mut ::core::ffi::c_int,
        layer: *mut ::core::ffi::c_int,
        dropoutDesc: *mut miopenDropoutDescriptor_t,
        inputMode: *mut miopenRNNInputMode_t,
        dirMode: *mut miopenRNNDirectionMode_t,
        rnnMode: *mut miopenRNNMode_t,
        biasMode: *mut miopenRNNBiasMode_t,
        algoMode: *mut miopenRNNAlgo_t,
        dataType: *mut miopenDataType_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyRNNDescriptor")]
    pub fn miopenDestroyRNNDescriptor(rnnDesc: miopenRNNDescriptor_t) -> miopenStatus_t;
    pub fn miopenSetRNNDescriptor(
        rnnDesc: miopenRNNDescriptor_t,
        hsize: ::core::ffi::c_int,
        nlayers: ::core::ffi::c_int,
        inMode: miopenRNNInputMode_t,
        direction: miopenRNNDirectionMode_t,
        rnnMode: miopenRNNMode_t,
        biasMode: miopenRNNBiasMode_t,
        algo: miopenRNNAlgo_t,
        dataType: miopenDataType_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetRNNDescriptor_v6")]
    pub fn miopenSetRNNDescriptor_V2(
        rnnDesc: miopenRNNDescriptor_t,
        hsize: ::core::ffi::c_int,
        nlayers: ::core::ffi::c_int,
        dropoutDesc: miopenDropoutDescriptor_t,
        inMode: miopenRNNInputMode_t,
        direction: miopenRNNDirectionMode_t,
        rnnMode: miopenRNNMode_t,
        biasMode: miopenRNNBiasMode_t,
        algo: miopenRNNAlgo_t,
        dataType: miopenDataType_t,
    ) -> miopenStatus_t;
    pub fn miopenSetRNNDataSeqTensorDescriptor(
        seqTensorDesc: miopenSeqTensorDescriptor_t,
        dataType: miopenDataType_t,
        layout: miopenRNNBaseLayout_t,
        maxSequenceLen: ::core::ffi::c_int,
        batchSize: ::core::ffi::c_int,
        vectorSize: ::core::ffi::c_int,
        sequenceLenArray: *const ::core::ffi::c_int,
        paddingMarker: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNDataSeqTensorDescriptor(
        seqTensorDesc: miopenSeqTensorDescriptor_t,
        dataType: *mut miopenDataType_t,
        layout: *mut miopenRNNBaseLayout_t,
        maxSequenceLen: *mut ::core::ffi::c_int,
        batchSize: *mut ::core::ffi::c_int,
        vectorSize: *mut ::core::ffi::c_int,
        sequenceLenArrayLimit: ::core::ffi::c_int,
        sequenceLenArray: *mut ::core::ffi::c_int,
        paddingMarker: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetRNNWorkspaceSize")]
    pub fn miopenGetRNNWorkspaceSize(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        sequenceLen: ::core::ffi::c_int,
        xDesc: *const miopenTensorDescriptor_t,
        numBytes: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetRNNTrainingReserveSize")]
    pub fn miopenGetRNNTrainingReserveSize(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        sequenceLen: ::core::ffi::c_int,
        xDesc: *const miopenTensorDescriptor_t,
        numBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNTempSpaceSizes(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        xDesc: miopenSeqTensorDescriptor_t,
        fwdMode: miopenRNNFWDMode_t,
        workSpaceSize: *mut usize,
        reserveSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetRNNParamsSize")]
    pub fn miopenGetRNNParamsSize(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        numBytes: *mut usize,
        dtype: miopenDataType_t,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNParamsDescriptor(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        dtype: miopenDataType_t,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNInputTensorSize(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        seqLen: ::core::ffi::c_int,
        xDesc: *mut miopenTensorDescriptor_t,
        numBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNHiddenTensorSize(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        seqLen: ::core::ffi::c_int,
        xDesc: *mut miopenTensorDescriptor_t,
        numBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNLayerParamSize(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        layer: ::core::ffi::c_int,
        xDesc: miopenTensorDescriptor_t,
        paramID: ::core::ffi::c_int,
        numBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNLayerBiasSize(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        layer: ::core::ffi::c_int,
        biasID: ::core::ffi::c_int,
        numBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNLayerParam(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        layer: ::core::ffi::c_int,
        xDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        paramID: ::core::ffi::c_int,
        paramDesc: miopenTensorDescriptor_t,
        layerParam: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNLayerBias(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        layer: ::core::ffi::c_int,
        xDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        biasID: ::core::ffi::c_int,
        biasDesc: miopenTensorDescriptor_t,
        layerBias: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNLayerParamOffset(
        rnnDesc: miopenRNNDescriptor_t,
        layer: ::core::ffi::c_int,
        xDesc: miopenTensorDescriptor_t,
        paramID: ::core::ffi::c_int,
        paramDesc: miopenTensorDescriptor_t,
        layerParamOffset: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNLayerBiasOffset(
        rnnDesc: miopenRNNDescriptor_t,
        layer: ::core::ffi::c_int,
        xDesc: miopenTensorDescriptor_t,
        biasID: ::core::ffi::c_int,
        biasDesc: miopenTensorDescriptor_t,
        layerBiasOffset: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenSetRNNLayerParam(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        layer: ::core::ffi::c_int,
        xDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        w: *mut ::core::ffi::c_void,
        paramID: ::core::ffi::c_int,
        paramDesc: miopenTensorDescriptor_t,
        layerParam: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenSetRNNLayerBias(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        layer: ::core::ffi::c_int,
        xDesc: miopenTensorDescriptor_t,
        wDesc: miopenTensorDescriptor_t,
        w: *mut ::core::ffi::c_void,
        biasID: ::core::ffi::c_int,
        biasDesc: miopenTensorDescriptor_t,
        layerBias: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenSetRNNPaddingMode(
        rnnDesc: miopenRNNDescriptor_t,
        paddingMode: miopenRNNPaddingMode_t,
    ) -> miopenStatus_t;
    pub fn miopenGetRNNPaddingMode(
        rnnDesc: miopenRNNDescriptor_t,
        paddingMode: *mut miopenRNNPaddingMode_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnRNNForward")]
    pub fn miopenRNNForward(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        fwdMode: miopenRNNFWDMode_t,
        xDesc: miopenSeqTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        hDesc: miopenTensorDescriptor_t,
        hx: *const ::core::ffi::c_void,
        hy: *mut ::core::ffi::c_void,
        cDesc: miopenTensorDescriptor_t,
        cx: *const ::core::ffi::c_void,
        cy: *mut ::core::ffi::c_void,
        yDesc: miopenSeqTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        w: *const ::core::ffi::c_void,
        weightSpaceSize: usize,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceNumBytes: usize,
        reserveSpace: *mut ::core::ffi::c_void,
        reserveSpaceNumBytes: usize,
    ) -> miopenStatus_t;
    pub fn miopenRNNBackwardSeqData(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        yDesc: miopenSeqTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dy: *const ::core::ffi::c_void,
        hDesc: miopenTensorDescriptor_t,
        hx: *const ::core::ffi::c_void,
        dhy: *const ::core::ffi::c_void,
        dhx: *mut ::core::ffi::c_void,
        cDesc: miopenTensorDescriptor_t,
        cx: *const ::core::ffi::c_void,
        dcy: *const ::core::ffi::c_void,
        dcx: *mut ::core::ffi::c_void,
        xDesc: miopenSeqTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        w: *const ::core::ffi::c_void,
        weightSpaceSize: usize,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceNumBytes: usize,
        reserveSpace: *mut ::core::ffi::c_void,
        reserveSpaceNumBytes: usize,
    ) -> miopenStatus_t;
    pub fn miopenRNNBackwardWeightsSeqTensor(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        xDesc: miopenSeqTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        hDesc: miopenTensorDescriptor_t,
        hx: *const ::core::ffi::c_void,
        yDesc: miopenSeqTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dw: *mut ::core::ffi::c_void,
        weightSpaceSize: usize,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceNumBytes: usize,
        reserveSpace: *const ::core::ffi::c_void,
        reserveSpaceNumBytes: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnRNNForwardTraining")]
    pub fn miopenRNNForwardTraining(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        sequenceLen: ::core::ffi::c_int,
        xDesc: *const miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        hxDesc: miopenTensorDescriptor_t,
        hx: *const ::core::ffi::c_void,
        cxDesc: miopenTensorDescriptor_t,
        cx: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        yDesc: *const miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        hyDesc: miopenTensorDescriptor_t,
        hy: *mut ::core::ffi::c_void,
        cyDesc: miopenTensorDescriptor_t,
        cy: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceNumBytes: usize,
        reserveSpace: *mut ::core::ffi::c_void,
        reserveSpaceNumBytes: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnRNNBackwardData")]
    pub fn miopenRNNBackwardData(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        sequenceLen: ::core::ffi::c_int,
        yDesc: *const miopenTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dyDesc: *const miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        dhyDesc: miopenTensorDescriptor_t,
        dhy: *const ::core::ffi::c_void,
        dcyDesc: miopenTensorDescriptor_t,
        dcy: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        hxDesc: miopenTensorDescriptor_t,
        hx: *const ::core::ffi::c_void,
        cxDesc: miopenTensorDescriptor_t,
        cx: *const ::core::ffi::c_void,
        dxDesc: *const miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        dhxDesc: miopenTensorDescriptor_t,
        dhx: *mut ::core::ffi::c_void,
        dcxDesc: miopenTensorDescriptor_t,
        dcx: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceNumBytes: usize,
        reserveSpace: *mut ::core::ffi::c_void,
        reserveSpaceNumBytes: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnRNNBackwardWeights")]
    pub fn miopenRNNBackwardWeights(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        sequenceLen: ::core::ffi::c_int,
        xDesc: *const miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        hxDesc: miopenTensorDescriptor_t,
        hx: *const ::core::ffi::c_void,
        yDesc: *const miopenTensorDescriptor_t,
        y: *const ::core::ffi::c_void,
        dwDesc: miopenTensorDescriptor_t,
        dw: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceNumBytes: usize,
        reserveSpace: *const ::core::ffi::c_void,
        reserveSpaceNumBytes: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnRNNForwardInference")]
    pub fn miopenRNNForwardInference(
        handle: miopenHandle_t,
        rnnDesc: miopenRNNDescriptor_t,
        sequenceLen: ::core::ffi::c_int,
        xDesc: *const miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        hxDesc: miopenTensorDescriptor_t,
        hx: *const ::core::ffi::c_void,
        cxDesc: miopenTensorDescriptor_t,
        cx: *const ::core::ffi::c_void,
        wDesc: miopenTensorDescriptor_t,
        w: *const ::core::ffi::c_void,
        yDesc: *const miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        hyDesc: miopenTensorDescriptor_t,
        hy: *mut ::core::ffi::c_void,
        cyDesc: miopenTensorDescriptor_t,
        cy: *mut ::core::ffi::c_void,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceNumBytes: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreateCTCLossDescriptor")]
    pub fn miopenCreateCTCLossDescriptor(
        ctcLossDesc: *mut miopenCTCLossDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetCTCLossDescriptor")]
    pub fn miopenGetCTCLossDescriptor(
        ctcLossDesc: miopenCTCLossDescriptor_t,
        dataType: *mut miopenDataType_t,
        blank_label_id: *mut ::core::ffi::c_int,
        apply_softmax_layer: *mut bool,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyCTCLossDescriptor")]
    pub fn miopenDestroyCTCLossDescriptor(
        ctcLossDesc: miopenCTCLossDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetCTCLossDescriptor")]
    pub fn miopenSetCTCLossDescriptor(
        ctcLossDesc: miopenCTCLossDescriptor_t,
        dataType: miopenDataType_t,
        blank_label_id: ::core::ffi::c_int,
        apply_softmax_layer: bool,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetCTCLossWorkspaceSize")]
    pub fn miopenGetCTCLossWorkspaceSize(
        handle: miopenHandle_t,
        probsDesc: miopenTensorDescriptor_t,
        gradientsDesc: miopenTensorDescriptor_t,
        labels: *const ::core::ffi::c_int,
        labelLengths: *const ::core::ffi::c_int,
        inputLengths: *const ::core::ffi::c_int,
        algo: miopenCTCLossAlgo_t,
        ctcLossDesc: miopenCTCLossDescriptor_t,
        workSpaceSize: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCTCLoss")]
    pub fn miopenCTCLoss(
        handle: miopenHandle_t,
        probsDesc: miopenTensorDescriptor_t,
        probs: *const ::core::ffi::c_void,
        labels: *const ::core::ffi::c_int,
        labelLengths: *const ::core::ffi::c_int,
        inputLengths: *const ::core::ffi::c_int,
        losses: *mut ::core::ffi::c_void,
        gradientsDesc: miopenTensorDescriptor_t,
        gradients: *mut ::core::ffi::c_void,
        algo: miopenCTCLossAlgo_t,
        ctcLossDesc: miopenCTCLossDescriptor_t,
        workSpace: *mut ::core::ffi::c_void,
        workSpaceSize: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreateDropoutDescriptor")]
    pub fn miopenCreateDropoutDescriptor(
        dropoutDesc: *mut miopenDropoutDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyDropoutDescriptor")]
    pub fn miopenDestroyDropoutDescriptor(
        dropoutDesc: miopenDropoutDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDropoutGetReserveSpaceSize")]
    pub fn miopenDropoutGetReserveSpaceSize(
        xDesc: miopenTensorDescriptor_t,
        reserveSpaceSizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDropoutGetStatesSize")]
    pub fn miopenDropoutGetStatesSize(
        handle: miopenHandle_t,
        stateSizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetDropoutDescriptor")]
    pub fn miopenGetDropoutDescriptor(
        dropoutDesc: miopenDropoutDescriptor_t,
        handle: miopenHandle_t,
        dropout: *mut f32,
        states: *mut *mut ::core::ffi::c_void,
        seed: *mut ::core::ffi::c_ulonglong,
        use_mask: *mut bool,
        state_evo: *mut bool,
        rng_mode: *mut miopenRNGType_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnRestoreDropoutDescriptor")]
    pub fn miopenRestoreDropoutDescriptor(
        dropoutDesc: miopenDropoutDescriptor_t,
        handle: miopenHandle_t,
        dropout: f32,
        states: *mut ::core::ffi::c_void,
        stateSizeInBytes: usize,
        seed: ::core::ffi::c_ulonglong,
        use_mask: bool,
        state_evo: bool,
        rng_mode: miopenRNGType_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetDropoutDescriptor")]
    pub fn miopenSetDropoutDescriptor(
        dropoutDesc: miopenDropoutDescriptor_t,
        handle: miopenHandle_t,
        dropout: f32,
        states: *mut ::core::ffi::c_void,
        stateSizeInBytes: usize,
        seed: ::core::ffi::c_ulonglong,
        use_mask: bool,
        state_evo: bool,
        rng_mode: miopenRNGType_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDropoutForward")]
    pub fn miopenDropoutForward(
        handle: miopenHandle_t,
        dropoutDesc: miopenDropoutDescriptor_t,
        noise_shape: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        reserveSpace: *mut ::core::ffi::c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDropoutBackward")]
    pub fn miopenDropoutBackward(
        handle: miopenHandle_t,
        dropoutDesc: miopenDropoutDescriptor_t,
        noise_shape: miopenTensorDescriptor_t,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        reserveSpace: *mut ::core::ffi::c_void,
        reserveSpaceSizeInBytes: usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnCreateReduceTensorDescriptor")]
    pub fn miopenCreateReduceTensorDescriptor(
        reduceTensorDesc: *mut miopenReduceTensorDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnDestroyReduceTensorDescriptor")]
    pub fn miopenDestroyReduceTensorDescriptor(
        reduceTensorDesc: miopenReduceTensorDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnSetReduceTensorDescriptor")]
    pub fn miopenSetReduceTensorDescriptor(
        reduceTensorDesc: miopenReduceTensorDescriptor_t,
        reduceTensorOp: miopenReduceTensorOp_t,
        reduceTensorCompType: miopenDataType_t,
        reduceTensorNanOpt: miopenNanPropagation_t,
        reduceTensorIndices: miopenReduceTensorIndices_t,
        reduceTensorIndicesType: miopenIndicesType_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetReduceTensorDescriptor")]
    pub fn miopenGetReduceTensorDescriptor(
        reduceTensorDesc: miopenReduceTensorDescriptor_t,
        reduceTensorOp: *mut miopenReduceTensorOp_t,
        reduceTensorCompType: *mut miopenDataType_t,
        reduceTensorNanOpt: *mut miopenNanPropagation_t,
        reduceTensorIndices: *mut miopenReduceTensorIndices_t,
        reduceTensorIndicesType: *mut miopenIndicesType_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetReductionIndicesSize")]
    pub fn miopenGetReductionIndicesSize(
        handle: miopenHandle_t,
        reduceTensorDesc: miopenReduceTensorDescriptor_t,
        aDesc: miopenTensorDescriptor_t,
        cDesc: miopenTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnGetReductionWorkspaceSize")]
    pub fn miopenGetReductionWorkspaceSize(
        handle: miopenHandle_t,
        reduceTensorDesc: miopenReduceTensorDescriptor_t,
        aDesc: miopenTensorDescriptor_t,
        cDesc: miopenTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnReduceTensor")]
    pub fn miopenReduceTensor(
        handle: miopenHandle_t,
        reduceTensorDesc: miopenReduceTensorDescriptor_t,
        indices: *mut ::core::ffi::c_void,
        indicesSizeInBytes: usize,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
        alpha: *const ::core::ffi::c_void,
        aDesc: miopenTensorDescriptor_t,
        A: *const ::core::ffi::c_void,
        beta: *const ::core::ffi::c_void,
        cDesc: miopenTensorDescriptor_t,
        C: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenCreateConvProblem(
        problem: *mut miopenProblem_t,
        operatorDesc: miopenConvolutionDescriptor_t,
        direction: miopenProblemDirection_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateMhaProblem(
        problem: *mut miopenProblem_t,
        operatorDesc: miopenMhaDescriptor_t,
        direction: miopenProblemDirection_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateMhaDescriptor(
        mhaDesc: *mut miopenMhaDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenSetMhaDescriptor(
        mhaDesc: miopenMhaDescriptor_t,
        scale: f32,
    ) -> miopenStatus_t;
    pub fn miopenGetMhaDescriptor(
        mhaDesc: miopenMhaDescriptor_t,
        scale: *mut f32,
    ) -> miopenStatus_t;
    pub fn miopenCreateSoftmaxDescriptor(
        softmaxDesc: *mut miopenSoftmaxDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenSetSoftmaxDescriptor(
        softmaxDesc: miopenSoftmaxDescriptor_t,
        alpha: f32,
        beta: f32,
        algorithm: miopenSoftmaxAlgorithm_t,
        mode: miopenSoftmaxMode_t,
    ) -> miopenStatus_t;
    pub fn miopenGetSoftmaxDescriptor(
        softmaxDesc: miopenSoftmaxDescriptor_t,
        alpha: *mut f32,
        beta: *mut f32,
        algorithm: *mut miopenSoftmaxAlgorithm_t,
        mode: *mut miopenSoftmaxMode_t,
    ) -> miopenStatus_t;
    pub fn miopenDestroyProblem(problem: miopenProblem_t) -> miopenStatus_t;
    pub fn miopenSetProblemTensorDescriptor(
        problem: miopenProblem_t,
        id: miopenTensorArgumentId_t,
        descriptor: miopenTensorDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateFindOptions(options: *mut miopenFindOptions_t) -> miopenStatus_t;
    pub fn miopenDestroyFindOptions(options: miopenFindOptions_t) -> miopenStatus_t;
    pub fn miopenSetFindOptionTuning(
        options: miopenFindOptions_t,
        value: ::core::ffi::c_int,
    ) -> miopenStatus_t;
    pub fn miopenSetFindOptionResultsOrder(
        options: miopenFindOptions_t,
        value: miopenFindResultsOrder_t,
    ) -> miopenStatus_t;
    pub fn miopenSetFindOptionWorkspaceLimit(
        options: miopenFindOptions_t,
        value: usize,
    ) -> miopenStatus_t;
    pub fn miopenSetFindOptionPreallocatedWorkspace(
        options: miopenFindOptions_t,
        buffer: *mut ::core::ffi::c_void,
        size: usize,
    ) -> miopenStatus_t;
    pub fn miopenSetFindOptionPreallocatedTensor(
        options: miopenFindOptions_t,
        id: miopenTensorArgumentId_t,
        buffer: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenSetFindOptionAttachBinaries(
        options: miopenFindOptions_t,
        attach: ::core::ffi::c_uint,
    ) -> miopenStatus_t;
    pub fn miopenFindSolutions(
        handle: miopenHandle_t,
        problem: miopenProblem_t,
        options: miopenFindOptions_t,
        solutions: *mut miopenSolution_t,
        numSolutions: *mut usize,
        maxSolutions: usize,
    ) -> miopenStatus_t;
    pub fn miopenRunSolution(
        handle: miopenHandle_t,
        solution: miopenSolution_t,
        nInputs: usize,
        tensors: *const miopenTensorArgument_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSize: usize,
    ) -> miopenStatus_t;
    pub fn miopenDestroySolution(solution: miopenSolution_t) -> miopenStatus_t;
    pub fn miopenLoadSolution(
        solution: *mut miopenSolution_t,
        data: *const ::core::ffi::c_char,
        size: usize,
    ) -> miopenStatus_t;
    pub fn miopenSaveSolution(
        solution: miopenSolution_t,
        data: *mut ::core::ffi::c_char,
    ) -> miopenStatus_t;
    pub fn miopenGetSolutionSize(
        solution: miopenSolution_t,
        size: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetSolutionWorkspaceSize(
        solution: miopenSolution_t,
        workspaceSize: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetSolutionTime(
        solution: miopenSolution_t,
        time: *mut f32,
    ) -> miopenStatus_t;
    pub fn miopenGetSolutionSolverId(
        solution: miopenSolution_t,
        solverId: *mut u64,
    ) -> miopenStatus_t;
    pub fn miopenGetSolverIdConvAlgorithm(
        solverId: u64,
        result: *mut miopenConvAlgorithm_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateActivationProblem(
        problem: *mut miopenProblem_t,
        operatorDesc: miopenActivationDescriptor_t,
        direction: miopenProblemDirection_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateBatchnormProblem(
        problem: *mut miopenProblem_t,
        mode: miopenBatchNormMode_t,
        runningMeanVariance: bool,
        direction: miopenProblemDirection_t,
    ) -> miopenStatus_t;
    pub fn miopenFuseProblems(
        problem1: miopenProblem_t,
        problem2: miopenProblem_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateBiasProblem(
        problem: *mut miopenProblem_t,
        direction: miopenProblemDirection_t,
    ) -> miopenStatus_t;
    pub fn miopenCreateSoftmaxProblem(
        problem: *mut miopenProblem_t,
        operatorDesc: miopenSoftmaxDescriptor_t,
        direction: miopenProblemDirection_t,
    ) -> miopenStatus_t;
    pub fn miopenGetReduceCalculationWorkspaceSize(
        handle: miopenHandle_t,
        xDesc: miopenTensorDescriptor_t,
        dim: i32,
        reduceCalculationOp: miopenReduceCalculationOp_t,
        reduceDesc: miopenTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenReduceCalculationForward(
        handle: miopenHandle_t,
        nanPropagation: miopenReduceCalculationNanPropagation_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        dim: i32,
        reduceCalculationOp: miopenReduceCalculationOp_t,
        reduceDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenReduceExtremeForward(
        handle: miopenHandle_t,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        dim: i32,
        reduceExtremeOp: miopenReduceExtremeOp_t,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        indiceDesc: miopenTensorDescriptor_t,
        indice: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGroupNormForward(
        handle: miopenHandle_t,
        mode: miopenNormMode_t,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        weightDesc: miopenTensorDescriptor_t,
        weight: *const ::core::ffi::c_void,
        biasDesc: miopenTensorDescriptor_t,
        bias: *const ::core::ffi::c_void,
        num_groups: u64,
        epsilon: f32,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        meanDesc: miopenTensorDescriptor_t,
        mean: *mut ::core::ffi::c_void,
        rstdDesc: miopenTensorDescriptor_t,
        rstd: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenAddLayerNormForward(
        handle: miopenHandle_t,
        mode: miopenNormMode_t,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        x2Desc: miopenTensorDescriptor_t,
        x2: *const ::core::ffi::c_void,
        weightDesc: miopenTensorDescriptor_t,
        weight: *const ::core::ffi::c_void,
        biasDesc: miopenTensorDescriptor_t,
        bias: *const ::core::ffi::c_void,
        epsilon: f32,
        normalized_dim: i32,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        meanDesc: miopenTensorDescriptor_t,
        mean: *mut ::core::ffi::c_void,
        rstdDesc: miopenTensorDescriptor_t,
        rstd: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenT5LayerNormForward(
        handle: miopenHandle_t,
        mode: miopenNormMode_t,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        weightDesc: miopenTensorDescriptor_t,
        weight: *const ::core::ffi::c_void,
        epsilon: f32,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
        rstdDesc: miopenTensorDescriptor_t,
        rstd: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetT5LayerNormBackwardWorkspaceSize(
        handle: miopenHandle_t,
        mode: miopenNormMode_t,
        dyDesc: miopenTensorDescriptor_t,
        xDesc: miopenTensorDescriptor_t,
        weightDesc: miopenTensorDescriptor_t,
        rstdDesc: miopenTensorDescriptor_t,
        dxDesc: miopenTensorDescriptor_t,
        dwDesc: miopenTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenT5LayerNormBackward(
        handle: miopenHandle_t,
        mode: miopenNormMode_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        weightDesc: miopenTensorDescriptor_t,
        weight: *const ::core::ffi::c_void,
        rstdDesc: miopenTensorDescriptor_t,
        rstd: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        dwDesc: miopenTensorDescriptor_t,
        dw: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBackendCreateDescriptor")]
    pub fn miopenBackendCreateDescriptor(
        descriptorType: miopenBackendDescriptorType_t,
        descriptor: *mut miopenBackendDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBackendSetAttribute")]
    pub fn miopenBackendSetAttribute(
        descriptor: miopenBackendDescriptor_t,
        attributeName: miopenBackendAttributeName_t,
        attributeType: miopenBackendAttributeType_t,
        elementCount: i64,
        arrayOfElements: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBackendFinalize")]
    pub fn miopenBackendFinalize(
        descriptor: miopenBackendDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBackendGetAttribute")]
    pub fn miopenBackendGetAttribute(
        descriptor: miopenBackendDescriptor_t,
        attributeName: miopenBackendAttributeName_t,
        attributeType: miopenBackendAttributeType_t,
        requestedElementCount: i64,
        elementCount: *mut i64,
        arrayOfElements: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBackendExecute")]
    pub fn miopenBackendExecute(
        handle: miopenHandle_t,
        executionPlan: miopenBackendDescriptor_t,
        variantPack: miopenBackendDescriptor_t,
    ) -> miopenStatus_t;
    #[doc(alias = "cudnnBackendDestroyDescriptor")]
    pub fn miopenBackendDestroyDescriptor(
        descriptor: miopenBackendDescriptor_t,
    ) -> miopenStatus_t;
    pub fn miopenBackendInitialize(
        descriptor: miopenBackendDescriptor_t,
        descriptorType: miopenBackendDescriptorType_t,
        sizeInBytes: usize,
    ) -> miopenStatus_t;
    pub fn miopenFusedAdam(
        handle: miopenHandle_t,
        paramDesc: miopenTensorDescriptor_t,
        param: *mut ::core::ffi::c_void,
        gradDesc: miopenTensorDescriptor_t,
        grad: *const ::core::ffi::c_void,
        expAvgDesc: miopenTensorDescriptor_t,
        expAvg: *mut ::core::ffi::c_void,
        expAvgSqDesc: miopenTensorDescriptor_t,
        expAvgSq: *mut ::core::ffi::c_void,
        maxExpAvgSqDesc: miopenTensorDescriptor_t,
        maxExpAvgSq: *mut ::core::ffi::c_void,
        stateStepDesc: miopenTensorDescriptor_t,
        stateStep: *mut ::core::ffi::c_void,
        state_step: ::core::ffi::c_uint,
        lr: f32,
        beta1: f32,
        beta2: f32,
        weight_decay: f32,
        eps: f32,
        amsgrad: bool,
        maximize: bool,
        adamw: bool,
        gradScaleDesc: miopenTensorDescriptor_t,
        gradScale: *const ::core::ffi::c_void,
        foundInfDesc: miopenTensorDescriptor_t,
        foundInf: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenFusedAdamWithOutput(
        handle: miopenHandle_t,
        paramInDesc: miopenTensorDescriptor_t,
        paramIn: *mut ::core::ffi::c_void,
        paramOutDesc: miopenTensorDescriptor_t,
        paramOut: *mut ::core::ffi::c_void,
        paramOutFloat16Desc: miopenTensorDescriptor_t,
        paramOutFloat16: *mut ::core::ffi::c_void,
        gradInDesc: miopenTensorDescriptor_t,
        gradIn: *const ::core::ffi::c_void,
        expAvgInDesc: miopenTensorDescriptor_t,
        expAvgIn: *mut ::core::ffi::c_void,
        expAvgOutDesc: miopenTensorDescriptor_t,
        expAvgOut: *mut ::core::ffi::c_void,
        expAvgSqInDesc: miopenTensorDescriptor_t,
        expAvgSqIn: *mut ::core::ffi::c_void,
        expAvgSqOutDesc: miopenTensorDescriptor_t,
        expAvgSqOut: *mut ::core::ffi::c_void,
        maxExpAvgSqInDesc: miopenTensorDescriptor_t,
        maxExpAvgSqIn: *mut ::core::ffi::c_void,
        maxExpAvgSqOutDesc: miopenTensorDescriptor_t,
        maxExpAvgSqOut: *mut ::core::ffi::c_void,
        stateStepInDesc: miopenTensorDescriptor_t,
        stateStepIn: *mut ::core::ffi::c_void,
        stateStepOutDesc: miopenTensorDescriptor_t,
        stateStepOut: *mut ::core::ffi::c_void,
        state_step: ::core::ffi::c_uint,
        lr: f32,
        beta1: f32,
        beta2: f32,
        weight_decay: f32,
        eps: f32,
        amsgrad: bool,
        maximize: bool,
        adamw: bool,
        gradScaleDesc: miopenTensorDescriptor_t,
        gradScale: *const ::core::ffi::c_void,
        foundInfDesc: miopenTensorDescriptor_t,
        foundInf: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenTransformersAdamW(
        handle: miopenHandle_t,
        paramDesc: miopenTensorDescriptor_t,
        param: *mut ::core::ffi::c_void,
        gradDesc: miopenTensorDescriptor_t,
        grad: *const ::core::ffi::c_void,
        expAvgDesc: miopenTensorDescriptor_t,
        expAvg: *mut ::core::ffi::c_void,
        expAvgSqDesc: miopenTensorDescriptor_t,
        expAvgSq: *mut ::core::ffi::c_void,
        stateStepDesc: miopenTensorDescriptor_t,
        stateStep: *mut ::core::ffi::c_void,
        state_step: ::core::ffi::c_uint,
        lr: f32,
        beta1: f32,
        beta2: f32,
        weight_decay: f32,
        eps: f32,
        correct_bias: bool,
        gradScaleDesc: miopenTensorDescriptor_t,
        gradScale: *const ::core::ffi::c_void,
        foundInfDesc: miopenTensorDescriptor_t,
        foundInf: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenTransformersAdamWWithOutput(
        handle: miopenHandle_t,
        paramInDesc: miopenTensorDescriptor_t,
        paramIn: *mut ::core::ffi::c_void,
        paramOutDesc: miopenTensorDescriptor_t,
        paramOut: *mut ::core::ffi::c_void,
        paramOutFloat16Desc: miopenTensorDescriptor_t,
        paramOutFloat16: *mut ::core::ffi::c_void,
        gradInDesc: miopenTensorDescriptor_t,
        gradIn: *const ::core::ffi::c_void,
        expAvgInDesc: miopenTensorDescriptor_t,
        expAvgIn: *mut ::core::ffi::c_void,
        expAvgOutDesc: miopenTensorDescriptor_t,
        expAvgOut: *mut ::core::ffi::c_void,
        expAvgSqInDesc: miopenTensorDescriptor_t,
        expAvgSqIn: *mut ::core::ffi::c_void,
        expAvgSqOutDesc: miopenTensorDescriptor_t,
        expAvgSqOut: *mut ::core::ffi::c_void,
        stateStepInDesc: miopenTensorDescriptor_t,
        stateStepIn: *mut ::core::ffi::c_void,
        stateStepOutDesc: miopenTensorDescriptor_t,
        stateStepOut: *mut ::core::ffi::c_void,
        state_step: ::core::ffi::c_uint,
        lr: f32,
        beta1: f32,
        beta2: f32,
        weight_decay: f32,
        eps: f32,
        step_size: f32,
        correct_bias: bool,
        gradScaleDesc: miopenTensorDescriptor_t,
        gradScale: *const ::core::ffi::c_void,
        foundInfDesc: miopenTensorDescriptor_t,
        foundInf: *const ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetGetitemWorkspaceSize(
        handle: miopenHandle_t,
        indexCount: u32,
        indexDescs: *const miopenTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenGetitemBackward(
        handle: miopenHandle_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        indexCount: u32,
        indexDescs: *const miopenTensorDescriptor_t,
        indexs: *const *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
        errorDesc: miopenTensorDescriptor_t,
        error: *mut ::core::ffi::c_void,
        dimCount: u32,
        dims: *const i32,
        sliceCount: u32,
        slices: *const i32,
        offset: u32,
    ) -> miopenStatus_t;
    pub fn miopenRoPEForward(
        handle: miopenHandle_t,
        xDesc: miopenTensorDescriptor_t,
        x: *const ::core::ffi::c_void,
        cosDesc: miopenTensorDescriptor_t,
        cos: *const ::core::ffi::c_void,
        sinDesc: miopenTensorDescriptor_t,
        sin: *const ::core::ffi::c_void,
        yDesc: miopenTensorDescriptor_t,
        y: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenRoPEBackward(
        handle: miopenHandle_t,
        dyDesc: miopenTensorDescriptor_t,
        dy: *const ::core::ffi::c_void,
        cosDesc: miopenTensorDescriptor_t,
        cos: *const ::core::ffi::c_void,
        sinDesc: miopenTensorDescriptor_t,
        sin: *const ::core::ffi::c_void,
        dxDesc: miopenTensorDescriptor_t,
        dx: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenKthvalueForward(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        outputDesc: miopenTensorDescriptor_t,
        output: *mut ::core::ffi::c_void,
        indicesDesc: miopenTensorDescriptor_t,
        indices: *mut usize,
        k: usize,
        dim: i32,
        keepDim: bool,
    ) -> miopenStatus_t;
    pub fn miopenGetPReLUBackwardWorkspaceSize(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        weightDesc: miopenTensorDescriptor_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenPReLUBackward(
        handle: miopenHandle_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        weightDesc: miopenTensorDescriptor_t,
        weight: *const ::core::ffi::c_void,
        doutputDesc: miopenTensorDescriptor_t,
        doutput: *const ::core::ffi::c_void,
        dinputDesc: miopenTensorDescriptor_t,
        dinput: *mut ::core::ffi::c_void,
        dweightDesc: miopenTensorDescriptor_t,
        dweight: *mut ::core::ffi::c_void,
    ) -> miopenStatus_t;
    pub fn miopenGetSoftMarginLossForwardWorkspaceSize(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        targetDesc: miopenTensorDescriptor_t,
        outputDesc: miopenTensorDescriptor_t,
        reduction: miopenLossReductionMode_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenSoftMarginLossForward(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        targetDesc: miopenTensorDescriptor_t,
        target: *const ::core::ffi::c_void,
        outputDesc: miopenTensorDescriptor_t,
        output: *mut ::core::ffi::c_void,
        reduction: miopenLossReductionMode_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
    ) -> miopenStatus_t;
    pub fn miopenSoftMarginLossBackward(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        targetDesc: miopenTensorDescriptor_t,
        target: *const ::core::ffi::c_void,
        doutputDesc: miopenTensorDescriptor_t,
        doutput: *const ::core::ffi::c_void,
        dinputDesc: miopenTensorDescriptor_t,
        dinput: *mut ::core::ffi::c_void,
        reduction: miopenLossReductionMode_t,
    ) -> miopenStatus_t;
    pub fn miopenGetMultiMarginLossForwardWorkspaceSize(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        targetDesc: miopenTensorDescriptor_t,
        weightDesc: miopenTensorDescriptor_t,
        outputDesc: miopenTensorDescriptor_t,
        p: ::core::ffi::c_long,
        margin: f32,
        reduction: miopenLossReductionMode_t,
        sizeInBytes: *mut usize,
    ) -> miopenStatus_t;
    pub fn miopenMultiMarginLossForward(
        handle: miopenHandle_t,
        inputDesc: miopenTensorDescriptor_t,
        input: *const ::core::ffi::c_void,
        targetDesc: miopenTensorDescriptor_t,
        target: *const ::core::ffi::c_void,
        weightDesc: miopenTensorDescriptor_t,
        weight: *const ::core::ffi::c_void,
        outputDesc: miopenTensorDescriptor_t,
        output: *mut ::core::ffi::c_void,
        p: ::core::ffi::c_long,
        margin: f32,
        reduction: miopenLossReductionMode_t,
        workspace: *mut ::core::ffi::c_void,
        workspaceSizeInBytes: usize,
    ) -> miopenStatus_t;
    pub fn miopenSetTuningPolicy(
        handle: miopenHandle_t,
        newValue: miopenTuningPolicy_t,
    ) -> miopenStatus_t;
    pub fn miopenGetTuningPolicy(
        handle: miopenHandle_t,
        value: *mut miopenTuningPolicy_t,
    ) -> miopenStatus_t;
}

zeroed_defaults! {
    miopenConvAlgoPerf_t_fwd_algo()
    miopenConvAlgoPerf_t()
    miopenConvSolution_t()
    miopenTensorArgument_t()
}

layouts! {
    miopenHandle(size 1, align 1) {
    }
    miopenFusionOpDescriptor(size 1, align 1) {
    }
    miopenTensorDescriptor(size 1, align 1) {
    }
    miopenSeqTensorDescriptor(size 1, align 1) {
    }
    miopenConvolutionDescriptor(size 1, align 1) {
    }
    miopenPoolingDescriptor(size 1, align 1) {
    }
    miopenLRNDescriptor(size 1, align 1) {
    }
    miopenActivationDescriptor(size 1, align 1) {
    }
    miopenRNNDescriptor(size 1, align 1) {
    }
    miopenCTCLossDescriptor(size 1, align 1) {
    }
    miopenDropoutDescriptor(size 1, align 1) {
    }
    miopenReduceTensorDescriptor(size 1, align 1) {
    }
    miopenMhaDescriptor(size 1, align 1) {
    }
    miopenSoftmaxDescriptor(size 1, align 1) {
    }
    miopenConvAlgoPerf_t_fwd_algo(size 4, align 4) {
        fwd_algo: 0,
        bwd_weights_algo: 0,
        bwd_data_algo: 0,
    }
    miopenConvAlgoPerf_t(size 16, align 8) {
        time: 4,
        memory: 8,
    }
    miopenConvSolution_t(size 32, align 8) {
        time: 0,
        workspace_size: 8,
        solution_id: 16,
        algorithm: 24,
    }
    miopenFusionPlanDescriptor(size 1, align 1) {
    }
    miopenOperatorDescriptor(size 1, align 1) {
    }
    miopenOperatorArgs(size 1, align 1) {
    }
    miopenProblem(size 1, align 1) {
    }
    miopenFindOptions(size 1, align 1) {
    }
    miopenSolution(size 1, align 1) {
    }
    miopenTensorArgument_t(size 24, align 8) {
        id: 0,
        descriptor: 8,
        buffer: 16,
    }
    miopenBackendDescriptor(size 1, align 1) {
    }
}


pub const MIOPEN_API_VERSION_REDUCE_TENSOR: u32 = 1;
pub const MIOPEN_VERSION_MAJOR: u32 = 3;
pub const MIOPEN_VERSION_MINOR: u32 = 5;
pub const MIOPEN_VERSION_PATCH: u32 = 1;
pub type miopenAcceleratorQueue_t = hipStream_t;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenHandle {
    pub _address: u8,
}
pub type miopenHandle_t = *mut miopenHandle;
pub type miopenAllocatorFunction = ::core::option::Option<
    unsafe extern "C" fn(
        context: *mut ::core::ffi::c_void,
        sizeBytes: usize,
    ) -> *mut ::core::ffi::c_void,
>;
pub type miopenDeallocatorFunction = ::core::option::Option<
    unsafe extern "C" fn(
        context: *mut ::core::ffi::c_void,
        memory: *mut ::core::ffi::c_void,
    ),
>;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenFusionOpDescriptor {
    pub _address: u8,
}
pub type miopenFusionOpDescriptor_t = *mut miopenFusionOpDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenTensorDescriptor {
    pub _address: u8,
}
pub type miopenTensorDescriptor_t = *mut miopenTensorDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenSeqTensorDescriptor {
    pub _address: u8,
}
pub type miopenSeqTensorDescriptor_t = *mut miopenSeqTensorDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenConvolutionDescriptor {
    pub _address: u8,
}
pub type miopenConvolutionDescriptor_t = *mut miopenConvolutionDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenPoolingDescriptor {
    pub _address: u8,
}
pub type miopenPoolingDescriptor_t = *mut miopenPoolingDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenLRNDescriptor {
    pub _address: u8,
}
pub type miopenLRNDescriptor_t = *mut miopenLRNDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenActivationDescriptor {
    pub _address: u8,
}
pub type miopenActivationDescriptor_t = *mut miopenActivationDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenRNNDescriptor {
    pub _address: u8,
}
pub type miopenRNNDescriptor_t = *mut miopenRNNDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenCTCLossDescriptor {
    pub _address: u8,
}
pub type miopenCTCLossDescriptor_t = *mut miopenCTCLossDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenDropoutDescriptor {
    pub _address: u8,
}
pub type miopenDropoutDescriptor_t = *mut miopenDropoutDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenReduceTensorDescriptor {
    pub _address: u8,
}
pub type miopenReduceTensorDescriptor_t = *mut miopenReduceTensorDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenMhaDescriptor {
    pub _address: u8,
}
pub type miopenMhaDescriptor_t = *mut miopenMhaDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenSoftmaxDescriptor {
    pub _address: u8,
}
pub type miopenSoftmaxDescriptor_t = *mut miopenSoftmaxDescriptor;
#[repr(C)]
#[derive(Copy, Clone)]
pub struct miopenConvAlgoPerf_t {
    pub fwd_algo: miopenConvAlgoPerf_t_fwd_algo,
    pub time: f32,
    pub memory: usize,
}
#[repr(C)]
#[derive(Copy, Clone)]
pub union miopenConvAlgoPerf_t_fwd_algo {
    pub fwd_algo: miopenConvFwdAlgorithm_t,
    pub bwd_weights_algo: miopenConvBwdWeightsAlgorithm_t,
    pub bwd_data_algo: miopenConvBwdDataAlgorithm_t,
}
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct miopenConvSolution_t {
    pub time: f32,
    pub workspace_size: usize,
    pub solution_id: u64,
    pub algorithm: miopenConvAlgorithm_t,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenFusionPlanDescriptor {
    pub _address: u8,
}
pub type miopenFusionPlanDescriptor_t = *mut miopenFusionPlanDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenOperatorDescriptor {
    pub _address: u8,
}
pub type miopenOperatorDescriptor_t = *mut miopenOperatorDescriptor;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenOperatorArgs {
    pub _address: u8,
}
pub type miopenOperatorArgs_t = *mut miopenOperatorArgs;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenProblem {
    pub _address: u8,
}
pub type miopenProblem_t = *mut miopenProblem;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenFindOptions {
    pub _address: u8,
}
pub type miopenFindOptions_t = *mut miopenFindOptions;
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenSolution {
    pub _address: u8,
}
pub type miopenSolution_t = *mut miopenSolution;
#[repr(C)]
#[derive(Debug, Copy, Clone)]
pub struct miopenTensorArgument_t {
    pub id: miopenTensorArgumentId_t,
    pub descriptor: *mut miopenTensorDescriptor_t,
    pub buffer: *mut ::core::ffi::c_void,
}
#[repr(C)]
#[derive(Debug, Default, Copy, Clone)]
pub struct miopenBackendDescriptor {
    pub _address: u8,
}
pub type miopenBackendDescriptor_t = *mut miopenBackendDescriptor;
pub use crate::ihipStream_t;
pub use crate::hipStream_t;
