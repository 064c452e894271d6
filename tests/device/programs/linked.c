#include <stdio.h>

void take_step(const char *step);

int main(int count, char **steps) {
    dprintf(1, "main starts\n");
    for (int i = 1; i < count; i++) take_step(steps[i]);
}
