/* The hipRAND headers to bind: the host API. The rest is C++ for kernels. */

#include <hiprand/hiprand.h>
