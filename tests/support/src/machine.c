/* Shows the program $MACHINE_PROGRAM the folders under $MACHINE_ROOT in place of the system's, so
 * that a test neither sees a real ROCm nor writes to /opt or /usr.
 * It is given both as LD_PRELOAD, for Rust's file functions, and as LD_AUDIT, for the loader. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const SYSTEM_FOLDERS[] = {
    "/opt/rocm", "/lib", "/usr/lib", "/usr/include", "/usr/local/lib", "/usr/local/include",
};

enum { PATH_SIZE = 8192 };

static int is_system_path(const char *path) {
    for (size_t i = 0; i < sizeof SYSTEM_FOLDERS / sizeof *SYSTEM_FOLDERS; i++)
        if (strncmp(path, SYSTEM_FOLDERS[i], strlen(SYSTEM_FOLDERS[i])) == 0) return 1;
    return strcmp(path, "/opt") == 0;
}

static const char *moved(const char *path, char *buffer) {
    if (!path || !is_system_path(path)) return path;
    snprintf(buffer, PATH_SIZE, "%s%s", getenv("MACHINE_ROOT"), path);
    return buffer;
}

unsigned la_version(unsigned version) { return version; }

char *la_objsearch(const char *name, uintptr_t *cookie, unsigned flag) {
    static char buffer[PATH_SIZE];
    int is_rocm = strstr(name, "libamdhip64") || strstr(name, "libhiprtc") ||
                  strstr(name, "libhsa-runtime64");
    return (char *)(is_rocm ? moved(name, buffer) : name);
}

extern char *program_invocation_short_name;

static const char *as_seen(const char *path, char *buffer) {
    int is_meant = strcmp(program_invocation_short_name, getenv("MACHINE_PROGRAM")) == 0;
    return is_meant ? moved(path, buffer) : path;
}

#define INTERPOSE(type, name, parameters, arguments)   \
    type name parameters {                             \
        static type(*real) parameters;                 \
        char buffer[PATH_SIZE];                        \
        if (!real) real = dlsym(RTLD_NEXT, #name);     \
        path = as_seen(path, buffer);                  \
        return real arguments;                         \
    }

INTERPOSE(void *, opendir, (const char *path), (path))
INTERPOSE(char *, realpath, (const char *path, char *result), (path, result))
INTERPOSE(int, open64, (const char *path, int flags, unsigned mode), (path, flags, mode))
INTERPOSE(int, statx, (int folder, const char *path, int flags, unsigned mask, void *result),
          (folder, path, flags, mask, result))
