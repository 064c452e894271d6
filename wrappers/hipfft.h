/* The hipFFT headers to bind. */

#include <hipfft/hipfft.h>
#include <hipfft/hipfftXt.h>

#if __has_include(<hipfft/hipfftMp.h>)
#include <hipfft/hipfftMp.h>
#endif
