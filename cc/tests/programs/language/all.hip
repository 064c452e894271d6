// All cases are in one unit, since most of a small file's time goes on the standard headers.
#include "forms.hip"
#include "meaning.hip"
#include "sparse.hip"

extern "C" __host__ __device__ float cube(float x) { return x * x * x; }

extern "C" void run_cases() { Case::run_all(); }
