// The HSA headers to bind. The dispatch tables are declared with decltype, so this is C++.

// Without this, hsa_api_trace.h includes paths that exist only in AMD's source tree.
#define AMD_INTERNAL_BUILD

// Includes the core API, AMD's extensions, images, the finalizer, PC sampling and the tool events.
#include <hsa/hsa_api_trace.h>

#include <hsa/hsa_ven_amd_loader.h>
