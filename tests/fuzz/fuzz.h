/* The entry points that libFuzzer, AFL++ and OSS-Fuzz call. */
#ifndef PERFSYNTH_TESTS_FUZZ_FUZZ_H
#define PERFSYNTH_TESTS_FUZZ_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size,
			       unsigned int seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

#endif
