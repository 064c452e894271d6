// The hipBLASLt headers to bind. A struct of its C API has default values, so this is C++.

#include <hipblaslt/hipblaslt.h>

#if __has_include(<hipblaslt/hipblaslt-ext-op.h>)
#include <hipblaslt/hipblaslt-ext-op.h>
#endif
