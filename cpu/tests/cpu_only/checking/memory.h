// What samples.rs gives each sample, besides `out`: 1,000 words of device memory, all zero.
struct Memory {
    // 1,000 words each. Nothing has written `fresh`. `copied` is a copy of memory in which only
    // the first ten words were written.
    unsigned *fresh, *copied, *freed, *host, *registered, *pinned, *managed;
    // 1,001 bytes, all zero.
    unsigned char *bytes;
    // Zero, which the compiler cannot know.
    size_t zero;
};

#define KERNEL(name) extern "C" __global__ void name(unsigned *out, Memory memory)
#define T threadIdx.x
#define B blockIdx.x
