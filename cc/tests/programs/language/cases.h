// For programs that check their kernels against the same computation on the host.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <vector>

inline int failures;

struct Case {
    const char *name;
    void (*run)();
    Case(const char *name, void (*run)()) : name(name), run(run) { all().push_back(this); }
    static std::vector<Case *> &all() {
        static std::vector<Case *> cases;
        return cases;
    }
    static void run_all() {
        for (const Case *each : all())
            each->run();
        printf("%zu cases, %d failures\n", all().size(), failures);
        fflush(stdout);
    }
};

#define CASE(name)                                                                                 \
    static void name();                                                                            \
    static Case name##_entry(#name, name);                                                         \
    static void name()

// Waits for the kernels first.
#define EXPECT(...)                                                                                \
    do {                                                                                           \
        if (hipGetLastError() || hipDeviceSynchronize() || !(__VA_ARGS__))                         \
            failures++, printf("FAILED at %s:%d: %s\n", __FILE__, __LINE__, #__VA_ARGS__);         \
    } while (0)

template <class T> T *managed(const std::vector<T> &values) {
    T *copy = nullptr;
    EXPECT(!hipMallocManaged(&copy, values.size() * sizeof(T)));
    std::copy(values.begin(), values.end(), copy);
    return copy;
}

template <class T = int> T *zeros(size_t count) { return managed(std::vector<T>(count)); }

template <class T> bool holds(const T *values, const std::vector<T> &expected) {
    return std::equal(expected.begin(), expected.end(), values);
}
