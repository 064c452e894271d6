// Preloaded in front of AMD's HSA, this shows AMD's HIP one GPU of the architecture in
// $ARCHITECTURE. HIP can allocate on it and load code objects for it. It has no queues, so nothing
// runs and nothing is copied. A function that is not defined here goes to AMD's HSA, which answers
// that it has not been initialised.

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

namespace {

constexpr hsa_status_t SUCCESS = HSA_STATUS_SUCCESS;
constexpr hsa_agent_t CPU{1}, GPU{2};

struct Pool {
    hsa_agent_t owner;
    hsa_amd_segment_t segment;
    uint32_t flags;
    size_t size;
};

constexpr uint32_t FINE = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
constexpr uint32_t COARSE = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;
constexpr uint32_t ARGUMENTS = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT;
constexpr size_t PAGE = 4096, MEMORY = size_t{4} << 30;

// A pool's handle is the address of its row.
constexpr Pool POOLS[] = {
    {CPU, HSA_AMD_SEGMENT_GLOBAL, FINE, MEMORY},
    {CPU, HSA_AMD_SEGMENT_GLOBAL, FINE | ARGUMENTS, MEMORY},
    {CPU, HSA_AMD_SEGMENT_GLOBAL, COARSE, MEMORY},
    {GPU, HSA_AMD_SEGMENT_GLOBAL, COARSE, MEMORY},
    {GPU, HSA_AMD_SEGMENT_GLOBAL, FINE, MEMORY},
    {GPU, HSA_AMD_SEGMENT_GROUP, 0, 64 << 10},
};

template <typename T, typename... Values> hsa_status_t answer(void *place, Values... values) {
    const T all[] = {static_cast<T>(values)...};
    memcpy(place, all, sizeof all);
    return SUCCESS;
}

hsa_status_t answer_text(void *place, const char *text) {
    strcpy(static_cast<char *>(place), text);
    return SUCCESS;
}

// Answers an attribute that the tests do not depend on. Its size is unknown, and may be one byte.
hsa_status_t answer_no(void *place) { return answer<bool>(place, false); }

// This stands for every symbol of every code object, whether it is a kernel or an `int`.
alignas(PAGE) char symbol_storage[PAGE];

}  // namespace

// The system

hsa_status_t hsa_init() {
    dprintf(1, "the driver starts\n");
    return SUCCESS;
}

hsa_status_t hsa_shut_down() { return SUCCESS; }

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void *place) {
    return attribute == HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY ? answer<uint64_t>(place, 1'000'000'000)
                                                            : answer_no(place);
}

hsa_status_t hsa_system_get_major_extension_table(uint16_t, uint16_t, size_t size, void *table) {
    memset(table, 0, size);
    return SUCCESS;
}

hsa_status_t hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t, void *) {
    return SUCCESS;
}

hsa_status_t hsa_signal_create(hsa_signal_value_t, uint32_t, const hsa_agent_t *, hsa_signal_t *signal) {
    return answer<void *>(signal, calloc(1, 64));
}

hsa_status_t hsa_signal_destroy(hsa_signal_t) { return SUCCESS; }

// Agents

hsa_status_t hsa_iterate_agents(hsa_status_t (*visit)(hsa_agent_t, void *), void *data) {
    const hsa_status_t status = visit(CPU, data);
    return status == SUCCESS ? visit(GPU, data) : status;
}

hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute, void *place) {
    const bool is_gpu = agent.handle == GPU.handle;
    switch (static_cast<int>(attribute)) {
    case HSA_AGENT_INFO_DEVICE:
        return answer<hsa_device_type_t>(place, is_gpu ? HSA_DEVICE_TYPE_GPU : HSA_DEVICE_TYPE_CPU);
    case HSA_AGENT_INFO_NAME: return answer_text(place, getenv("ARCHITECTURE"));
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME: return answer_text(place, "stand-in");
    case HSA_AMD_AGENT_INFO_UUID: return answer_text(place, "GPU-5eed5eed5eed5eed");
    case HSA_AMD_AGENT_INFO_CHIP_ID: return answer<uint32_t>(place, 0x74a1);
    case HSA_AGENT_INFO_PROFILE: return answer<hsa_profile_t>(place, HSA_PROFILE_BASE);
    case HSA_AGENT_INFO_VERSION_MAJOR: return answer<uint16_t>(place, 1);
    case HSA_AGENT_INFO_VERSION_MINOR: return answer<uint16_t>(place, 1);
    case HSA_AGENT_INFO_EXTENSIONS: return answer<uint64_t>(place, 0, 0, 0, 0);
    case HSA_AGENT_INFO_WAVEFRONT_SIZE: return answer<uint32_t>(place, 64);
    case HSA_AGENT_INFO_WORKGROUP_MAX_SIZE: return answer<uint32_t>(place, 1024);
    case HSA_AGENT_INFO_WORKGROUP_MAX_DIM: return answer<uint16_t>(place, 1024, 1024, 1024);
    case HSA_AGENT_INFO_QUEUE_MAX_SIZE: return answer<uint32_t>(place, 4096);
    case HSA_AGENT_INFO_CACHE_SIZE: return answer<uint32_t>(place, 32 << 10, 4 << 20, 0, 0);
    case HSA_AMD_AGENT_INFO_CACHELINE_SIZE: return answer<uint32_t>(place, 64);
    case HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT: return answer<uint32_t>(place, 8);
    case HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT: return answer<uint32_t>(place, 8);
    case HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU: return answer<uint32_t>(place, 4);
    case HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU: return answer<uint32_t>(place, 32);
    case HSA_AMD_AGENT_INFO_NUM_XCC: return answer<uint32_t>(place, 1);
    case HSA_AMD_AGENT_INFO_NUM_SDMA_ENG: return answer<uint32_t>(place, 1);
    case HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY: return answer<uint32_t>(place, 2000);
    case HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY: return answer<uint64_t>(place, 100'000'000);
    case HSA_AMD_AGENT_INFO_NEAREST_CPU: return answer<hsa_agent_t>(place, CPU);
    case HSA_AMD_AGENT_INFO_HDP_FLUSH: return answer<hsa_amd_hdp_flush_t>(place, hsa_amd_hdp_flush_t{});
    default: return answer_no(place);
    }
}

hsa_status_t hsa_agent_iterate_isas(hsa_agent_t, hsa_status_t (*visit)(hsa_isa_t, void *), void *data) {
    return visit(hsa_isa_t{1}, data);
}

hsa_status_t hsa_isa_get_info_alt(hsa_isa_t, hsa_isa_info_t attribute, void *place) {
    char name[64];
    const int length = snprintf(name, sizeof name, "amdgcn-amd-amdhsa--%s", getenv("ARCHITECTURE"));
    switch (attribute) {
    case HSA_ISA_INFO_NAME_LENGTH: return answer<uint32_t>(place, length);
    case HSA_ISA_INFO_NAME: return answer_text(place, name);
    default: return answer_no(place);
    }
}

hsa_status_t hsa_amd_coherency_set_type(hsa_agent_t, hsa_amd_coherency_type_t) { return SUCCESS; }

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t, hsa_agent_t, uint32_t *engines) {
    return answer<uint32_t>(engines, 1);
}

// Memory

hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t agent, hsa_status_t (*visit)(hsa_amd_memory_pool_t, void *), void *data) {
    for (const Pool &pool : POOLS) {
        if (pool.owner.handle != agent.handle) continue;
        const hsa_status_t status = visit({reinterpret_cast<uint64_t>(&pool)}, data);
        if (status != SUCCESS) return status;
    }
    return SUCCESS;
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t handle,
                                          hsa_amd_memory_pool_info_t attribute, void *place) {
    const Pool &pool = *reinterpret_cast<const Pool *>(handle.handle);
    switch (attribute) {
    case HSA_AMD_MEMORY_POOL_INFO_SEGMENT: return answer<hsa_amd_segment_t>(place, pool.segment);
    case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS: return answer<uint32_t>(place, pool.flags);
    case HSA_AMD_MEMORY_POOL_INFO_SIZE: return answer<size_t>(place, pool.size);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT:
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_REC_GRANULE: return answer<size_t>(place, PAGE);
    default: return answer_no(place);
    }
}

hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t, hsa_amd_memory_pool_t,
                                                hsa_amd_agent_memory_pool_info_t attribute, void *place) {
    using Link = hsa_amd_memory_pool_link_info_t;
    return attribute == HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO ? answer<Link>(place, Link{})
                                                                 : answer<uint32_t>(place, 0);
}

hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t, size_t size, uint32_t, void **memory) {
    return posix_memalign(memory, PAGE, size) ? HSA_STATUS_ERROR_OUT_OF_RESOURCES : SUCCESS;
}

hsa_status_t hsa_amd_memory_pool_free(void *memory) {
    free(memory);
    return SUCCESS;
}

hsa_status_t hsa_amd_agents_allow_access(uint32_t, const hsa_agent_t *, const uint32_t *, const void *) {
    return SUCCESS;
}

// Code objects. HIP reads a kernel's properties from the file itself.

hsa_status_t hsa_code_object_reader_create_from_memory(const void *, size_t, hsa_code_object_reader_t *reader) {
    return answer<uint64_t>(reader, 1);
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t) { return SUCCESS; }

hsa_status_t hsa_executable_create_alt(hsa_profile_t, hsa_default_float_rounding_mode_t, const char *,
                                       hsa_executable_t *executable) {
    return answer<uint64_t>(executable, 1);
}

hsa_status_t hsa_executable_load_agent_code_object(hsa_executable_t, hsa_agent_t, hsa_code_object_reader_t,
                                                   const char *, hsa_loaded_code_object_t *) {
    return SUCCESS;
}

hsa_status_t hsa_executable_freeze(hsa_executable_t, const char *) { return SUCCESS; }

hsa_status_t hsa_executable_destroy(hsa_executable_t) { return SUCCESS; }

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t, const char *, const hsa_agent_t *,
                                               hsa_executable_symbol_t *symbol) {
    return answer<uint64_t>(symbol, 1);
}

hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t, hsa_executable_symbol_info_t attribute,
                                            void *place) {
    switch (attribute) {
    case HSA_EXECUTABLE_SYMBOL_INFO_TYPE: return answer<hsa_symbol_kind_t>(place, HSA_SYMBOL_KIND_VARIABLE);
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE: return answer<uint32_t>(place, sizeof(int));
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS:
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT: return answer<void *>(place, symbol_storage);
    default: return answer_no(place);
    }
}
