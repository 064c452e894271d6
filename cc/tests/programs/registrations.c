// Stands in for the runtime, and prints what the files that it is linked with register.
#include <stddef.h>
#include <stdio.h>
#include <unistd.h>

void **__hipRegisterFatBinary(const void *wrapper) { return (void **)wrapper; }

void __hipRegisterFunction(void **binary, void *host, char *device, const char *name) {
    printf("kernel %s 0\n", name);
}

void __hipRegisterVar(void **binary, void *host, char *device, char *name, int is_extern, size_t size) {
    printf("variable %s %zu\n", name, size);
}

void __hipRegisterManagedVar(void **binary, void **pointer, void *first, char *name, size_t size) {
    printf("managed %s %zu\n", name, size);
}

// A constructor in one of the samples calls this.
int constructions(void) { return 1; }

// The files' destructors would call functions that nothing here defines.
int main(void) {
    fflush(stdout);
    _exit(0);
}
