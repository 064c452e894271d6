/* Compiles and runs a kernel through the shared library. It declares what it calls, because the
 * test has no HIP headers. */

#include <stdio.h>
#include <stdlib.h>

int hiprtcCreateProgram(void **, const char *, const char *, int, const char **, const char **);
int hiprtcCompileProgram(void *, int, const char **);
int hiprtcGetCodeSize(void *, size_t *);
int hiprtcGetCode(void *, char *);
int hipModuleLoadData(void **, const void *);
int hipModuleGetFunction(void **, void *, const char *);
int hipModuleLaunchKernel(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                          unsigned, void *, void **, void **);
int hipMalloc(void **, size_t);
int hipMemcpyDtoH(void *, void *, size_t);
int hipFreeArray(void *);
const char *hipGetErrorName(int);

static void check(int status) {
    if (status != 0) {
        fprintf(stderr, "a call gave %d\n", status);
        exit(1);
    }
}

int main(void) {
    const char *source = "extern \"C\" __global__ void squares(int *out) {"
                         "    out[threadIdx.x] = threadIdx.x * threadIdx.x;"
                         "}";
    void *program, *module, *function, *device;
    size_t size;
    check(hiprtcCreateProgram(&program, source, "squares.hip", 0, NULL, NULL));
    check(hiprtcCompileProgram(program, 0, NULL));
    check(hiprtcGetCodeSize(program, &size));
    char *code = malloc(size);
    check(hiprtcGetCode(program, code));
    check(hipModuleLoadData(&module, code));
    check(hipModuleGetFunction(&function, module, "squares"));

    int host[4];
    void *params[] = {&device};
    check(hipMalloc(&device, sizeof host));
    check(hipModuleLaunchKernel(function, 1, 1, 1, 4, 1, 1, 0, NULL, params, NULL));
    check(hipMemcpyDtoH(host, device, sizeof host));
    printf("%d %d %d %d %s\n", host[0], host[1], host[2], host[3],
           hipGetErrorName(hipFreeArray(NULL)));
    return 0;
}
