// What every hipRTC source sees before its first line.
//
// As on AMD's hipRTC, no system header comes in: sources declare their own uint64_t or
// std::enable_if, and compile faster. A source may still include any system header itself, so a
// name that the C library also declares is `extern "C"` and `noexcept` here, or a template.
#pragma once
#pragma GCC system_header

// First, because the compiler adds calls of what it declares to any function.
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
#include "vector_types.h"
#include "warp.h"

// These double the time that the prelude takes, so hipRTC asks for them only if a source needs them.
#if defined(__AMDHIP_BUILTINS) || !defined(__HIPCC_RTC__)
#include "amdgcn.h"
#include "amdgcn_lanes.h"
#include "device_libraries.h"
#include "float8.h"
#endif

// A link adds it to relocatable and to checked code.
#if !defined(__AMDHIP_RELOCATABLE) && !defined(__AMDHIP_CHECK) && !defined(__AMDHIP_HOST_PASS)
#include "support.h"
#endif
