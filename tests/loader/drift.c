/* The calls whose meaning differs between releases, each as the release in VERSION reads it. */

#if VERSION < 70000000
typedef struct { void *dst; size_t pitch; unsigned value, element; size_t width, height; } Memset;
typedef union { int priority; char bytes[32]; } AttributeValue;
#else
typedef struct { void *dst; unsigned element; size_t height, pitch; unsigned value; size_t width; } Memset;
typedef union { int priority; char bytes[64]; } AttributeValue;
#endif

static int record_memset(const Memset *set, void *context) {
    record("dst %p, pitch %zu, value %u, element %u, width %zu, height %zu, context %p", set->dst,
           set->pitch, set->value, set->element, set->width, set->height, context);
    return 0;
}

int hipDrvGraphAddMemsetNode(void *node, void *graph, void *dependencies, size_t count,
                             const Memset *set, void *context) {
    if (VERSION >= 70000000 && !set) return 1;
    record("add %p %p %p %zu", node, graph, dependencies, count);
    return record_memset(set, context);
}

int hipDrvGraphExecMemsetNodeSetParams(void *graph, void *node, const Memset *set, void *context) {
    record("set %p %p", graph, node);
    return record_memset(set, context);
}

int hipGraphKernelNodeGetAttribute(void *node, int attribute, AttributeValue *value) {
    memset(value, 0, sizeof *value);
    value->priority = -4;
    return 0;
}

int hipGraphKernelNodeSetAttribute(void *node, int attribute, const AttributeValue *value) {
    record("priority %d", value->priority);
    return 0;
}

enum {
    WALL_CLOCK_RATE = 10017,
#if VERSION >= 70100000
    VGPRS = 10019,
    CHIP_ID = 10020,
#elif VERSION >= 70000000
    VGPRS = -1,
    CHIP_ID = 10019,
#else
    VGPRS = -1,
    CHIP_ID = -2,
#endif
};

int hipDeviceGetAttribute(int *value, int attribute, int device) {
    switch (attribute) {
    case WALL_CLOCK_RATE: *value = 100000 + device; return 0;
    case VGPRS: *value = 512; return 0;
    case CHIP_ID: *value = 0x74a1; return 0;
    default: return 1;
    }
}

#if VERSION >= 70100000
#if VERSION < 70152802
typedef int *Option;
#define VALUE_OF(option) (*(option))
#else
typedef int Option;
#define VALUE_OF(option) (option)
#endif

#define LOADER(name)                                                                             \
    int name(void *library, const char *code, Option *jit, void **jit_values, unsigned jit_count, \
             Option *options, void **values, unsigned count) {                                   \
        record(#name " %s, jit %d, option %d", code, jit_count ? VALUE_OF(*jit) : -1,            \
               count ? VALUE_OF(*options) : -1);                                                 \
        return 0;                                                                                \
    }
LOADER(hipLibraryLoadData)
LOADER(hipLibraryLoadFromFile)
#endif
