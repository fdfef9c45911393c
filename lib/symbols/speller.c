#include "symbols/speller.h"

#include <setjmp.h>

/* Keeps libiberty.h from declaring basename() again. */
#define HAVE_DECL_BASENAME 1
#include <libiberty/demangle.h>

#include "layout/limits.h"

struct demangling {
	struct sink *out;
	jmp_buf too_long;
};

/* A short name can refer back to itself until it fills any memory. */
static void take_piece(const char *piece, size_t len, void *context)
{
	struct demangling *demangling = context;

	sink_bytes(demangling->out, piece, len);
	if (demangling->out->error ||
	    demangling->out->len > LIMIT_DEMANGLED_BYTES)
		longjmp(demangling->too_long, 1);
}

/* This is cplus_demangle(), in the form that can be stopped. */
static bool demangle(struct sink *out, const char *name, int options)
{
	struct demangling demangling = { .out = out };

	if (setjmp(demangling.too_long))
		return false;
	if (rust_demangle_callback(name, DMGL_NO_OPTS, take_piece, &demangling))
		return true;
	out->len = 0;
	return cplus_demangle_v3_callback(name, options, take_piece,
					  &demangling);
}

static const char *spell(struct speller *speller, const char *name,
			 const char *suffix)
{
	struct sink *out = &speller->scratch;
	const int options = speller->style == STYLE_BARE ? DMGL_NO_OPTS :
							   DMGL_PARAMS;
	const char *text;

	out->len = 0;
	if (speller->style == STYLE_MANGLED || !demangle(out, name, options)) {
		out->len = 0;
		sink_text(out, name);
	}
	sink_text(out, suffix);
	text = sink_string(out);
	return out->error ? NULL : text;
}

const char *speller_demangle(struct speller *speller, const char *name)
{
	return spell(speller, name, "");
}

const char *speller_keep(struct speller *speller, const char *text)
{
	const size_t position = names_find(&speller->positions, text);
	const size_t count = speller->texts.len / sizeof(text);
	const char *copy;

	if (position != NO_POSITION) {
		memcpy(&copy, speller->texts.data + position * sizeof(copy),
		       sizeof(copy));
		return copy;
	}
	copy = arena_strdup(&speller->arena, text);
	sink_bytes(&speller->texts, &copy, sizeof(copy));
	if (!copy || speller->texts.error ||
	    !names_add(&speller->positions, copy, count))
		return NULL;
	return copy;
}

const char *speller_show(struct speller *speller, const char *name,
			 const char *suffix)
{
	const char *text = spell(speller, name, suffix);

	return text ? speller_keep(speller, text) : NULL;
}

void speller_release(struct speller *speller)
{
	names_release(&speller->positions);
	sink_release(&speller->texts);
	sink_release(&speller->scratch);
	arena_release(&speller->arena);
}
