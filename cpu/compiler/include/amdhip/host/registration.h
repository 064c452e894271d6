// Registers a file's code object, kernels and variables before its own constructors run.
// src/files/registration.rs writes the table.
#pragma once
#pragma GCC system_header

#include "launch.h"

// The macro for device code would stop the running launch, but host code runs outside any launch.
#undef __builtin_trap

extern "C" int __amdhip_dprintf(int, const char *, ...) asm("dprintf");

namespace __amdhip {

struct Symbol {
    enum Kind : size_t { end, kernel, variable, managed } kind;
    void *host;
    char *name;
    size_t size;
};

extern "C" __attribute__((visibility("hidden"))) const Symbol __amdhip_symbols[];

struct Binary {
    struct {
        unsigned magic, version;
        const void *image, *unused;
    } wrapper;
    void **handle;

    explicit Binary(const void *image)
        : wrapper{0x48495046, 1, image, nullptr}, handle(__hipRegisterFatBinary(&wrapper)) {}
    ~Binary() {
        if (handle)
            __hipUnregisterFatBinary(handle);
    }

    void add(const Symbol &symbol) {
        void *host = symbol.host;
        if (!handle || !host)
            return;
        if (symbol.kind == Symbol::kernel)
            __hipRegisterFunction(handle, host, symbol.name, symbol.name, -1, 0, 0, 0, 0, 0);
        else if (symbol.kind == Symbol::variable)
            __hipRegisterVar(handle, host, symbol.name, symbol.name, 0, symbol.size, 0, 0);
        else
            __hipRegisterManagedVar(handle, (void **)host, *(void **)host, symbol.name, symbol.size,
                                    256);
    }
};

template <class Id> Binary &binary(const void *image) {
    static Binary only(image);
    return only;
}

// Each file has its own copy of this, since each has its own table.
namespace {
template <class Id> struct Registration {
    explicit Registration(const void *image) {
        for (const Symbol *symbol = __amdhip_symbols; symbol->kind != Symbol::end; symbol++)
            binary<Id>(image).add(*symbol);
    }
};
} // namespace

[[noreturn]] inline void called_on_the_host(const char *function) {
    __amdhip_dprintf(2, "host code called the __device__ function %s\n", function);
    abort();
}

} // namespace __amdhip
