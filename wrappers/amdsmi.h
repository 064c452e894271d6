/* The AMD SMI headers to bind. */

/* Declares the functions for AMD's CPUs too. */
#define ENABLE_ESMI_LIB

#include <amd_smi/amdsmi.h>

/* The generator cannot evaluate this as a macro, nor a text in brackets. */
#undef AMDSMI_LIB_VERSION_CREATE_STRING
#define AMDSMI_LIB_VERSION_CREATE_STRING(major, minor, patch) #major "." #minor "." #patch
#undef AMDSMI_LIB_VERSION_STRING
static const char *const AMDSMI_LIB_VERSION_STRING = AMDSMI_LIB_VERSION_EXPAND_PARTS(
    AMDSMI_LIB_VERSION_MAJOR, AMDSMI_LIB_VERSION_MINOR, AMDSMI_LIB_VERSION_RELEASE);
