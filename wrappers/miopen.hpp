// The MIOpen headers to bind. Some functions have default arguments, so this is C++.

#define MIOPEN_BETA_API

#include <miopen/miopen.h>
#include <miopen/version.h>
