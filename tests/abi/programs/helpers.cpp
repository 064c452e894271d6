// Prints what the headers' inline helpers and constructors give, as Rust's `Debug` would.

#include <hip/hip_runtime_api.h>

#include <cstdio>
#include <initializer_list>

int main() {
    hipExtent extent = make_hipExtent(1, 2, 3);
    std::printf("hipExtent { width: %zu, height: %zu, depth: %zu }\n", extent.width, extent.height,
                extent.depth);
    hipPitchedPtr pitched = make_hipPitchedPtr(reinterpret_cast<void *>(0x10), 2, 3, 4);
    std::printf("hipPitchedPtr { ptr: %p, pitch: %zu, xsize: %zu, ysize: %zu }\n", pitched.ptr,
                pitched.pitch, pitched.xsize, pitched.ysize);
    hipPos position = make_hipPos(1, 2, 3);
    std::printf("hipPos { x: %zu, y: %zu, z: %zu }\n", position.x, position.y, position.z);
    for (dim3 size : {dim3(), dim3(7), dim3(7, 8, 9)}) {
        std::printf("dim3 { x: %u, y: %u, z: %u }\n", size.x, size.y, size.z);
    }
}
