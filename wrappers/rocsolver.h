/* The rocSOLVER headers to bind. */

#include <rocsolver/rocsolver.h>
