/* The baseline for Collatz records: every start, one step at a time, all the way to 1. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  /* No orbit of a start up to 10^10 outgrows 64 bits. */
  uint64_t last = strtoull(argv[1], NULL, 10);
  int most = -1;
  for (uint64_t start = 1; start <= last; start++) {
    int steps = 0;
    for (uint64_t value = start; value != 1; steps++) value = value & 1 ? 3 * value + 1 : value / 2;
    if (steps > most) {
      most = steps;
      printf("%" PRIu64 "\n", start);
    }
  }
  return 0;
}
