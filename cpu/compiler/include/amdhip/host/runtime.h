// What <hip/hip_runtime.h> gives a file that has host code.
#pragma once
#pragma GCC system_header

// AMD's header brings these in, and sources count on that.
#include <algorithm>
#include <array>
#include <assert.h>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <math.h>
#include <new>
#include <stdlib.h>
#include <tuple>
#include <type_traits>
#include <utility>

#include "declarations.h"
#include "launch.h"
#include "overloads.h"
