/* Prints the compiler's side of the proof, in the form that report.rs prints Rust's. */

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static inline void report_number(const char *key, __int128 value) {
    unsigned long long magnitude = value < 0 ? -value : value;
    fprintf(stderr, "%s\t%s%llu\n", key, value < 0 ? "-" : "", magnitude);
}

static inline void report_bytes(const char *key, const void *start, size_t size) {
    fprintf(stderr, "%s\t", key);
    for (size_t i = 0; i < size; i++) {
        fprintf(stderr, "%02x", ((const unsigned char *)start)[i]);
    }
    fprintf(stderr, "\n");
}

/* Makes up a value to return, unlike those before it, and reports it. A single byte is a bool. */
static inline void make_up(const char *key, void *start, size_t size) {
    static unsigned counter;
    for (size_t i = 0; i < size; i++) {
        ((unsigned char *)start)[i] = size == 1 ? counter++ % 2 : 0x80 + counter++ % 113;
    }
    report_bytes(key, start, size);
}

#define NUMBER(key, value) report_number(key, (__int128)(value))
#define STRING(key, value) report_bytes(key, value, strlen(value) + 1)
#define FIELD(record, path) ((record *)0)->path

/* Shows which bits belong to a bit field. */
#define BIT_FIELD(key, record, path)       \
    do {                                   \
        record value;                      \
        memset(&value, 0, sizeof value);   \
        value.path = ~value.path;          \
        report_bytes(key, &value, sizeof value);  \
        NUMBER(key, value.path);           \
    } while (0)
