// The rocSPARSE headers to bind. Those of ROCm 6.4 do not compile as C, so this is C++.

#include <rocsparse/rocsparse.h>
