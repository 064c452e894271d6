// For kernels that check themselves. The host reads the report.
#pragma once

struct Report {
    int failed_line;
    int checks;
};

#define TEST(name) extern "C" __global__ void name(Report *report)

#define CHECK(...)                                                                                 \
    do {                                                                                           \
        if (!(__VA_ARGS__))                                                                        \
            atomicCAS(&report->failed_line, 0, __LINE__);                                          \
        atomicAdd(&report->checks, 1);                                                             \
    } while (0)

#define CHECK_NEAR(value, expected) CHECK(fabs((value) - (expected)) <= 1e-5 * fabs(expected))
