#pragma once

#include <hip/hip_runtime.h>

__AMDHIP_NARROW(hip_bfloat16, unsigned short)
