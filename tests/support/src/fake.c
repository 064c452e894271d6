/* The start of every fake library: a record of what happens to it, in the file $FAKE_LOG. */

#define _GNU_SOURCE
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void record(const char *format, ...) {
    const char *name = getenv("FAKE_LOG");
    FILE *log = name ? fopen(name, "a") : NULL;
    if (!log) return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(log, format, arguments);
    va_end(arguments);
    fputc('\n', log);
    fclose(log);
}

#ifndef _WIN32
#include <dlfcn.h>
#include <unistd.h>

static const char *own_file(void) {
    Dl_info info;
    dladdr((void *)own_file, &info);
    return info.dli_fname;
}

__attribute__((constructor(101))) static void opened(void) { record("opened %s", own_file()); }
__attribute__((destructor)) static void closed(void) { record("closed %s", own_file()); }
#endif
