/* Our mutator in turns with libFuzzer's, which knows the compared values. */
#include "fuzz.h"
#include "perfsynth.h"

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size,
			       unsigned int seed)
{
	if (seed % 2)
		return LLVMFuzzerMutate(data, size, max_size);
	return perfsynth_mutate(data, size, max_size, seed);
}
