// Runs one operation from each of two files of llama.cpp, and compares it with the host's numbers.
#include "ggml-cuda/out-prod.cuh"
#include "ggml-cuda/softmax.cuh"

#include "../language/cases.h"

// The two files need these few things from the rest of the project.
const ggml_cuda_device_info &ggml_cuda_info() {
    static ggml_cuda_device_info info;
    info.device_count = 1;
    info.devices[0].smpbo = 1 << 16;
    return info;
}
void ggml_cuda_set_device(int device) { EXPECT(!hipSetDevice(device)); }
int ggml_cuda_get_device() { return 0; }
void ggml_cuda_error(const char *call, const char *, const char *file, int line, const char *why) {
    ggml_abort(file, line, "%s: %s", call, why);
}
void ggml_abort(const char *file, int line, const char *format, ...) {
    fprintf(stderr, "%s:%d: %s\n", file, line, format);
    abort();
}
int64_t ggml_nrows(const ggml_tensor *it) { return it->ne[1] * it->ne[2] * it->ne[3]; }
bool ggml_is_transposed(const ggml_tensor *it) { return it->nb[0] > it->nb[1]; }
ggml_backend_cuda_context::~ggml_backend_cuda_context() {}

struct Pool : ggml_cuda_pool {
    void *alloc(size_t size, size_t *given) override {
        void *start;
        EXPECT(!hipMalloc(&start, *given = size));
        return start;
    }
    void free(void *start, size_t) override { EXPECT(!hipFree(start)); }
};
std::unique_ptr<ggml_cuda_pool> ggml_backend_cuda_context::new_pool_for_device(int, int) {
    return std::make_unique<Pool>();
}

struct Tensor : ggml_tensor {
    Tensor(int64_t width, int64_t height, int64_t depth) : ggml_tensor() {
        const int64_t sides[] = {width, height, depth, 1};
        size_t count = 1;
        for (int axis = 0; axis < 4; count *= sides[axis++])
            ne[axis] = sides[axis], nb[axis] = count * sizeof(float);
        type = GGML_TYPE_F32;
        data = zeros<float>(count);
        for (size_t index = 0; index < count; index++)
            static_cast<float *>(data)[index] = (index * 37 % 101) / 8.0f - 5;
    }
    float at(int x, int y, int z) const {
        return static_cast<float *>(data)[x + ne[0] * (y + ne[1] * z)];
    }
};

// Two layers share each of `a`'s, so a kernel makes the pointers for a batched GEMM.
CASE(outer_product) {
    ggml_backend_cuda_context context(0);
    Tensor a(5, 7, 2), b(3, 7, 4), product(5, 3, 4);
    product.src[0] = &a, product.src[1] = &b;
    ggml_cuda_out_prod(context, &product);
    for (int index = 0; index < 5 * 3 * 4; index++) {
        const int x = index % 5, y = index / 5 % 3, z = index / 15;
        float sum = 0;
        for (int k = 0; k < 7; k++)
            sum += a.at(x, k, z / 2) * b.at(y, k, z);
        EXPECT(product.at(x, y, z) == sum);
    }
}

CASE(softmax) {
    ggml_backend_cuda_context context(0);
    Tensor input(200, 3, 1), output(200, 3, 1);
    const float scale = 0.5f;
    memcpy(output.op_params, &scale, sizeof scale);
    output.src[0] = &input;
    ggml_cuda_op_soft_max(context, &output);
    for (int y = 0; y < 3; y++) {
        double total = 0;
        for (int x = 0; x < 200; x++)
            total += exp(scale * input.at(x, y, 0));
        for (int x = 0; x < 200; x++)
            EXPECT(fabs(output.at(x, y, 0) * total / exp(scale * input.at(x, y, 0)) - 1) < 1e-5);
    }
}

extern "C" void run_cases() { Case::run_all(); }
