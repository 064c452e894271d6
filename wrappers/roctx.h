/* The ROCTx headers to bind. */

#include <roctracer/roctx.h>

/* The generator cannot read a macro with parameters, and these only pass theirs on. */
#undef roctxMark
#define roctxMark roctxMarkA
#undef roctxRangePush
#define roctxRangePush roctxRangePushA
#undef roctxRangeStart
#define roctxRangeStart roctxRangeStartA
