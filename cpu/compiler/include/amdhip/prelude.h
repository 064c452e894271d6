// What every hipRTC source sees before its first line.
//
// As on AMD's hipRTC, no system header is included. Sources can then declare their own uint64_t or
// std::enable_if, and they compile faster. A source may still include any system header itself, so
// a name that the C library also declares is either a template here, or `extern "C"` and
// `noexcept`.
#pragma once
#pragma GCC system_header

// This comes first, because our compiler may add calls of its functions to any function.
#include "thread.h"

#include "atomics.h"
#include "bfloat16.h"
#include "c_library.h"
#include "complex.h"
#include "constants.h"
#include "conversions.h"
#include "cooperative_groups.h"
#include "entry.h"
#include "ext_vector.h"
#include "half.h"
#include "integer.h"
#include "listing.h"
#include "maths.h"
#include "qualifiers.h"
#include "unsupported.h"
#include "vector_types.h"
#include "warp.h"

// These double the time that the prelude takes, so hipRTC asks for them only if a source needs them.
#if defined(__AMDHIP_BUILTINS) || !defined(__HIPCC_RTC__)
#include "amdgcn.h"
#include "amdgcn_lanes.h"
#include "assembly.h"
#include "device_libraries.h"
#include "float8.h"
#include "matrix.h"
#endif

#ifndef __AMDHIP_HOST_PASS
#define __atomic_thread_fence(order) ::__threadfence()
#define __scoped_atomic_thread_fence(order, scope) ::__threadfence()
#endif

// For relocatable and checked code, the link step adds this header instead.
#if !defined(__AMDHIP_RELOCATABLE) && !defined(__AMDHIP_CHECK) && !defined(__AMDHIP_HOST_PASS)
#include "support.h"
#endif
