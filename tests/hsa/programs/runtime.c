/* An HSA runtime with a CPU and a GPU. A pool's handle is its index below. */

#include <stdbool.h>
#include <stdint.h>

enum { SUCCESS = 0, INVALID_ARGUMENT = 0x1001, NOT_INITIALIZED = 0x100b };

typedef struct { uint64_t handle; } object;
typedef int (*visit)(object, void *);

static const char *const AGENTS[] = {"Fake EPYC", "gfx942"};
static const struct { uint64_t agent; int segment; size_t size; bool can_allocate; } POOLS[] = {
    {0, 0, 8ull << 30, true}, {1, 0, 192ull << 30, true}, {1, 3, 64 << 10, false},
};

static _Atomic int users;

int hsa_init(void) {
    users++;
    return SUCCESS;
}

int hsa_shut_down(void) {
    record("shut down");
    return users-- > 0 ? SUCCESS : NOT_INITIALIZED;
}

int hsa_status_string(int status, const char **text) {
    if (!text) return INVALID_ARGUMENT;
    *text = "the runtime's text";
    return SUCCESS;
}

int64_t hsa_signal_load_relaxed(object signal) { return -(int64_t)signal.handle; }

int hsa_iterate_agents(visit callback, void *data) {
    int status = users ? SUCCESS : NOT_INITIALIZED;
    for (uint64_t i = 0; i < 2 && status == SUCCESS; i++) status = callback((object){i}, data);
    return status;
}

int hsa_agent_get_info(object agent, int attribute, void *value) {
    switch (attribute) {
    case 0: strncpy(value, AGENTS[agent.handle], 64); return SUCCESS;
    case 17: *(int *)value = agent.handle; return SUCCESS;
    default: return INVALID_ARGUMENT;
    }
}

int hsa_amd_agent_iterate_memory_pools(object agent, visit callback, void *data) {
    int status = SUCCESS;
    for (uint64_t i = 0; i < 3 && status == SUCCESS; i++)
        if (POOLS[i].agent == agent.handle) status = callback((object){i}, data);
    return status;
}

int hsa_amd_memory_pool_get_info(object pool, int attribute, void *value) {
    switch (attribute) {
    case 0: *(int *)value = POOLS[pool.handle].segment; return SUCCESS;
    case 2: *(size_t *)value = POOLS[pool.handle].size; return SUCCESS;
    case 5: *(bool *)value = POOLS[pool.handle].can_allocate; return SUCCESS;
    default: return INVALID_ARGUMENT;
    }
}
