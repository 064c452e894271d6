// Sets the 64 flags in a scattered order. After each, prints them as stored and as read back.

#include <cstdio>

int main() {
    uint64_t stored = 0;
    auto *flags = reinterpret_cast<uint8_t *>(&stored);
    for (uint32_t step = 0; step < 64; step++) {
        hsa_flag_set64(flags, step * 37 % 64);
        std::printf("%lx ", stored);
        for (uint32_t bit = 0; bit < 64; bit++) {
            std::printf("%d", hsa_flag_isset64(flags, bit));
        }
        std::printf("\n");
    }
}
