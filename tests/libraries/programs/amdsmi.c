/* An AMD SMI of version MAJOR.MINOR with GPUS GPUs. It fills as many bytes as that version does. */

#include <stdint.h>
#include <string.h>

#define IS_FROM(major, minor) (MAJOR * 100 + MINOR >= major * 100 + minor)

static int fill(void *place, size_t size) {
    if (!place) return 1;
    memset(place, 7, size);
    return 0;
}

static int list(uint32_t *count, uintptr_t *handles, uint32_t length) {
    for (uint32_t index = 0; handles && index < length; index++) handles[index] = index + 1;
    *count = length;
    return 0;
}

int amdsmi_init(uint64_t flags) { return 0; }
int amdsmi_shut_down(void) { return 0; }
int amdsmi_get_socket_handles(uint32_t *count, uintptr_t *handles) { return list(count, handles, 1); }
int amdsmi_get_processor_handles(void *socket, uint32_t *count, uintptr_t *handles) { return list(count, handles, GPUS); }
int amdsmi_get_power_info(void *gpu, void *info) { return fill(info, IS_FROM(26, 4) ? 48 : 44); }
int amdsmi_get_gpu_metrics_info(void *gpu, void *info) { return fill(info, IS_FROM(27, 0) ? 4736 : 4544); }

int amdsmi_get_lib_version(uint32_t *version) {
    version[0] = MAJOR;
    version[1] = MINOR;
    return 0;
}

int amdsmi_get_gpu_asic_info(void *gpu, char *info) {
    if (fill(info, MAJOR == 26 && MINOR == 3 ? 904 : 896)) return 1;
    strcpy(info, "Radeon");
    return 0;
}

int amdsmi_get_gpu_enumeration_info(void *gpu, void *info) {
    return fill(info, IS_FROM(27, 1) ? 280 : IS_FROM(26, 5) ? 276 : 272);
}

int amdsmi_get_gpu_vram_usage(uintptr_t gpu, uint32_t *megabytes) {
    megabytes[0] = 16384;
    megabytes[1] = 100 * gpu;
    return 0;
}

/* The first GPU has only a sensor at the hot spot, and the second has none. */
int amdsmi_get_temp_metric(uintptr_t gpu, int sensor, int metric, int64_t *degrees) {
    *degrees = 41;
    return gpu == 1 && sensor == 1 ? 0 : 2;
}
