#include "cases/variants.h"

#include "cases/writers.h"

/* A change to the plainest encoding; a zero leaves the member as it is. */
struct variant {
	struct encoding change;
	bool for_others;
};

static const struct variant every_abi[] = {
	{ { 0 }, true },
	{ { .endian = ENDIAN_BIG }, true },
	{ { .bits = 32 } },
	{ { .endian = ENDIAN_BIG, .bits = 32 }, true },
	{ { .pipe = true }, true },
	{ { .endian = ENDIAN_BIG, .pipe = true }, true },
	{ { .bits = 32, .pipe = true } },
	{ { .endian = ENDIAN_BIG, .bits = 32, .pipe = true } },
};

/* These do not interact with the ABI, so the case's first one will do. */
static const struct variant first_abi[] = {
	{ { .compress = COMPRESS_ZSTD }, true },
	{ { .endian = ENDIAN_BIG, .compress = COMPRESS_ZSTD }, true },
	{ { .pipe = true, .compress = COMPRESS_ZSTD2 }, true },
	{ { .attr_size = ATTR_MIN_BYTES }, true },
	{ { .attr_size = ATTR_KNOWN_BYTES }, true },
	{ { .endian = ENDIAN_BIG, .attr_size = 160 } },
	/* The old magic went out of use with the first attr that was larger. */
	{ { .endian = ENDIAN_BIG,
	    .attr_size = ATTR_MIN_BYTES,
	    .magic = MAGIC_OLD },
	  true },
	{ { .endian = ENDIAN_BIG, .attr_size = 96, .magic = MAGIC_OLD } },
};

/* A malformed file, and legacy for others, comes in both byte orders only. */
#define BYTE_ORDERS 2

struct listing {
	const struct subject *subject;
	bool for_others;
	struct encoding *list;
	size_t count;
};

static struct encoding vary(struct encoding encoding,
			    const struct encoding *change)
{
	encoding.endian |= change->endian;
	encoding.pipe |= change->pipe;
	/* In a pipe, nothing after the old magic tells perf the byte order. */
	if (!encoding.pipe)
		encoding.magic |= change->magic;
	if (change->bits)
		encoding.bits = change->bits;
	if (change->compress)
		encoding.compress = change->compress;
	if (change->attr_size)
		encoding.attr_size = change->attr_size;
	return encoding;
}

static bool suits(const struct subject *subject,
		  const struct encoding *encoding)
{
	struct diag ignored = { 0 };

	if (encoding->abi == ABI_ALL_TIMED && subject->uses_bp_type)
		return false;
	return encoding->attr_size >= subject->attr_size_needed &&
	       scenario_allows(&subject->source.scenario, encoding) &&
	       !encoding_check(encoding, &ignored);
}

static void add(struct listing *listing, const struct encoding *encoding)
{
	for (size_t i = 0; i < listing->count; i++) {
		if (encoding_equal(&listing->list[i], encoding))
			return;
	}
	listing->list[listing->count++] = *encoding;
}

static void offer(struct listing *listing, const struct encoding *base,
		  const struct variant *variants, size_t count)
{
	const struct subject *subject = listing->subject;

	for (size_t i = 0; i < count; i++) {
		const struct encoding *change = &variants[i].change;
		const struct encoding encoding = vary(*base, change);

		if (listing->for_others && !variants[i].for_others)
			continue;
		/* A stack's byte order and word size are its machine's. */
		if (subject->has_profile && (change->endian || change->bits))
			continue;
		if (suits(subject, &encoding))
			add(listing, &encoding);
	}
}

static void offer_abi(struct listing *listing, uint32_t abi)
{
	const struct subject *subject = listing->subject;
	struct encoding base = subject->stated;

	base.abi = abi;
	if (listing->for_others && abi == ABI_ALL_TIMED)
		return;
	if (subject->finding || (listing->for_others && abi == ABI_LEGACY)) {
		offer(listing, &base, every_abi, BYTE_ORDERS);
		return;
	}
	offer(listing, &base, every_abi, ARRAY_SIZE(every_abi));
	if (abi == subject->stated.abi)
		offer(listing, &base, first_abi, ARRAY_SIZE(first_abi));
}

/* Unwinding is what depends on both the architecture and the layout. */
static bool is_worth_trying(const struct listing *listing,
			    const struct encoding *world)
{
	const struct encoding *stated = &listing->subject->stated;
	const bool other_arch = world->arch != stated->arch,
		   other_layout = world->layout != stated->layout;
	const bool is_aarch64 = encoding_arch(world) ==
				arch_of_machine_name("aarch64");

	/* Without an architecture, a world is the first one's. */
	if (other_arch && world->arch + stated->arch == 1)
		return false;
	if (other_arch && other_layout)
		return world->call_graph == CALL_GRAPH_DWARF && is_aarch64 &&
		       !listing->for_others;
	if (world->call_graph == stated->call_graph || !listing->for_others ||
	    (!other_arch && !other_layout))
		return true;
	return world->call_graph == CALL_GRAPH_DWARF &&
	       (other_layout || is_aarch64);
}

static void offer_world(struct listing *listing, const struct encoding *choice)
{
	const struct subject *subject = listing->subject;
	const struct encoding world = encoding_with(subject->stated, choice);

	if (is_worth_trying(listing, &world) && suits(subject, &world) &&
	    subject_can_be(subject, &world))
		add(listing, &world);
}

static void offer_worlds(struct listing *listing)
{
	struct encoding choice = encoding_unchosen();

	for (choice.call_graph = 0; choice.call_graph < CALL_GRAPHS;
	     choice.call_graph++) {
		for (choice.arch = 0; !choice.arch || encoding_arch(&choice);
		     choice.arch++) {
			for (choice.layout = 0; choice.layout < LINK_JITTED;
			     choice.layout++)
				offer_world(listing, &choice);
		}
	}
}

/* The other byte order and the other word size, each on a real machine. */
static void offer_machines(struct listing *listing)
{
	static const char *const names[] = { "s390x", "i386" };
	struct encoding choice = encoding_unchosen();

	add(listing, &listing->subject->stated);
	for (size_t i = 0; i < ARRAY_SIZE(names); i++) {
		struct encoding encoding;

		choice.arch = 1;
		while (strcmp(encoding_arch(&choice)->name, names[i]) != 0)
			choice.arch++;
		encoding = encoding_with(listing->subject->stated, &choice);
		if (suits(listing->subject, &encoding))
			add(listing, &encoding);
	}
}

size_t subject_encodings(const struct subject *subject, bool for_others,
			 struct encoding list[MOST_ENCODINGS])
{
	struct listing listing = { .subject = subject,
				   .for_others = for_others,
				   .list = list };

	/* Our other encodings are perf's, which those recorders do not have. */
	if (is_other_recorder(subject->written_by)) {
		add(&listing, &subject->stated);
		return listing.count;
	}
	if (subject->answers) {
		offer_machines(&listing);
		return listing.count;
	}
	for (uint32_t turn = 0; turn < (subject->finding ? 1 : ABI_COUNT);
	     turn++)
		offer_abi(&listing, (subject->stated.abi + turn) % ABI_COUNT);
	if (subject->has_profile && listing.count)
		offer_worlds(&listing);
	return listing.count;
}
