// HIP's headers beside the system's, and what else hipcc has but AMD's hipRTC lacks.
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdint>
#include <limits>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"

TEST(the_standard_library) {
    const float x = 4 + threadIdx.x / 160;
    static_assert(sizeof(sqrt(x)) == 4, "");
    CHECK(sqrt(x) == std::sqrt(x) && sqrt(4) == 2 && pow(x, 2) == 16 && abs(-x) == 4);
    CHECK(!isnan(x) && !isinf(1.0) && std::max(x, 5.0f) == 5 && __expf(0) == 1);
    CHECK(std::numeric_limits<uint64_t>::digits == 64 && M_PI == HIP_PI && fmax(x, 1.0) == 4);
}

TEST(bfloat16) {
    const __hip_bfloat16 third = __float2bfloat16(1.0f / 3), big = 3e38f;
    CHECK(__bfloat16_as_ushort(third) == 0x3eab && __hisinf(big + big));
    CHECK(__bfloat162float(__float2bfloat16(257)) == 256 && float(__hip_bfloat16(259)) == 260);
    const __hip_bfloat162 pair = __float22bfloat162_rn(make_float2(2, 3));
    CHECK(__bfloat1622float2(__hfma2(pair, pair, pair)) == make_float2(6, 12));
}

TEST(new_and_the_old_index_names) {
    const int *index = new int(hipThreadIdx_x);
    CHECK(*index == threadIdx.x && hipGridDim_x == 3);
    delete index;
}
