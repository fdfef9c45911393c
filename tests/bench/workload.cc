// workload SECONDS: optimised C++ with deep, inlined and recursive calls, for perf to record.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <map>
#include <regex>
#include <sstream>
#include <thread>
#include <unistd.h>
#include <vector>

namespace shop
{
struct Item {
	std::string name;
	double price;
	bool operator<(const Item &other) const { return price < other.price; }
};

template <class T> T fib(T n)
{
	return n < 2 ? n : fib(n - 1) + fib(n - 2);
}

static double cheapest(int count)
{
	std::vector<Item> items;

	for (int i = 0; i < count; i++)
		items.push_back({ std::to_string(i) + " is a long enough name", std::sin(i) });
	std::sort(items.begin(), items.end());
	return items[0].price;
}

size_t distinct(int count)
{
	std::map<std::string, int> seen;

	for (int i = 0; i < count; i++) {
		std::ostringstream text;

		text << i * 31 % 5003;
		seen[text.str()]++;
	}
	return seen.size();
}

static int matches(int count)
{
	const std::regex pattern("([a-z]+)([0-9]*)x");
	int found = 0;

	for (int i = 0; i < count; i++)
		found += std::regex_search("hello" + std::to_string(i) + "x", pattern);
	return found;
}
}

static void run(double seconds)
{
	using clock = std::chrono::steady_clock;
	const auto end = clock::now() + std::chrono::duration<double>(seconds);
	volatile double result = 0;

	while (clock::now() < end) {
		result = shop::cheapest(20000) + shop::distinct(5000) + shop::matches(3000) +
			 shop::fib(27 + (result < 0));
		// These are in the vdso and in the kernel.
		for (int i = 0; i < 3000; i++)
			result = clock::now().time_since_epoch().count() + getppid();
	}
}

int main(int argc, char **argv)
{
	const double seconds = argc > 1 ? atof(argv[1]) : 1;
	std::thread other(run, seconds);

	run(seconds);
	other.join();
}
