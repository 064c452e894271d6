// Vector types and complex numbers.
#include "check.h"

static_assert(sizeof(float4) == 16 && alignof(float4) == 16, "");
static_assert(sizeof(float3) == 12 && alignof(float3) == 4, "");
static_assert(sizeof(uchar2) == 2 && alignof(uchar2) == 2, "");
static_assert(sizeof(double4) == 32 && alignof(double4) == 32, "");
static_assert(sizeof(longlong1) == 8 && sizeof(dim3) == 12, "");

TEST(operators) {
    const int t = threadIdx.x;
    float4 v = make_float4(t, 2, 3, 4) + float4{1, 1, 1, 1} * 2.0f;
    v -= make_float4(2, 0, 0, 0);
    v /= 2;
    CHECK(v == make_float4(t / 2.0f, 2, 2.5f, 3) && v != float4(2.0f));
    CHECK((1 - -v).w == 4 && (12.0f / v).y == 6);

    int2 pair = {t, 5};
    CHECK((pair++).y == 5 && (--pair).x == t);
    CHECK(pair % 2 == make_int2(t % 2, 1) && (pair << 1).y == 10 && (~pair & 7).y == 2);
    CHECK((make_uchar4(250, 1, 2, 3) + make_uchar4(10, 0, 0, 0)).x == 4);
    CHECK(make_short1(3).x == 3 && uint3{}.z == 0);
}

TEST(index_variables_convert) {
    const dim3 size = blockDim;
    CHECK(size.x == 160 && size.y == 1 && gridDim.x == 3 && dim3(4).z == 1);
}

TEST(complex_numbers) {
    const hipFloatComplex a = make_hipFloatComplex(3, 4), b = make_hipComplex(1, -2);
    CHECK(hipCabsf(a) == 5 && hipCmulf(a, b) == make_float2(11, -2));
    CHECK(hipCdivf(hipCmulf(a, b), b) == a);
    CHECK(hipCimag(hipConj(hipComplexFloatToDouble(a))) == -4);
}

// Matrix code keeps its fragments in plain arrays, and casts them.
TEST(a_native_vector_in_an_array) {
    typedef float Fragment __attribute__((ext_vector_type(8)));
    struct alignas(32) {
        float before[2], values[8];
    } tile = {{}, {1, 2, 3, 4, 5, 6, 7, 8}};
    Fragment &fragment = reinterpret_cast<Fragment &>(tile.values[0]);
    fragment = fragment * float(__shfl(2, 0));
    CHECK(tile.values[7] == 16);
}
