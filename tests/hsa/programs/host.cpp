// Loads the tool in HSA_TOOLS_LIB as AMD's runtime does, with tables built from AMD's header, and
// allocates three times through them. An argument names a way to spoil the tables first.

#define AMD_INTERNAL_BUILD
#include <hsa/hsa_api_trace.h>

#include <dlfcn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <string>

// A copy of a table that ends where a page without access begins, so touching more of it crashes.
template <class Table> Table *fenced(const Table &table) {
    size_t page = sysconf(_SC_PAGESIZE), size = table.version.minor_id;
    void *pages = mmap(nullptr, 2 * page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *fence = static_cast<char *>(pages) + page;
    if (pages == MAP_FAILED || mprotect(fence, page, PROT_NONE) != 0) abort();
    return static_cast<Table *>(memcpy(fence - size, &table, size));
}

hsa_status_t allocate(hsa_amd_memory_pool_t pool, size_t size, uint32_t flags, void **address) {
    *address = reinterpret_cast<void *>(pool.handle + size + flags);
    return size ? HSA_STATUS_SUCCESS : HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

int main(int argc, char **argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    const size_t slot = offsetof(AmdExtTable, hsa_amd_memory_pool_allocate_fn);
    static HsaApiTableContainer tables;
    tables.amd_ext.hsa_amd_memory_pool_allocate_fn = allocate;
    if (fault == "ends-with-the-slot") tables.amd_ext.version.minor_id = slot + sizeof(void *);
    if (fault == "ends-before-the-slot") tables.amd_ext.version.minor_id = slot;
    if (fault == "empty-slot") tables.amd_ext.hsa_amd_memory_pool_allocate_fn = nullptr;
    if (fault == "next-major") tables.amd_ext.version.major_id++;
    if (fault == "short-root") tables.root.version.minor_id = offsetof(HsaApiTable, amd_ext_);
    tables.root.amd_ext_ = fault == "no-table" ? nullptr : fenced(tables.amd_ext);
    HsaApiTable *root = fenced(tables.root);

    void *tool = dlopen(getenv("HSA_TOOLS_LIB"), RTLD_NOW);
    if (!tool) return fprintf(stderr, "%s\n", dlerror()), 1;
    using OnLoad = bool (*)(HsaApiTable *, uint64_t, uint64_t, const char *const *);
    if (!reinterpret_cast<OnLoad>(dlsym(tool, "OnLoad"))(root, root->version.major_id, 0, nullptr))
        return puts("declined"), 0;

    printf("table of %u bytes\n", root->amd_ext_->version.minor_id);
    for (size_t size : {0, 20, 30}) {
        void *address = nullptr;
        int status = root->amd_ext_->hsa_amd_memory_pool_allocate_fn({100}, size, 4, &address);
        printf("status %d, address %zu\n", status, reinterpret_cast<size_t>(address));
    }
    reinterpret_cast<void (*)()>(dlsym(tool, "OnUnload"))();
}
