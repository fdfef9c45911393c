/* Functions' names as they are shown: demangled, and each text stored once. */
#ifndef PERFSYNTH_SYMBOLS_SPELLER_H
#define PERFSYNTH_SYMBOLS_SPELLER_H

#include "base/names.h"
#include "base/sink.h"

enum name_style {
	/* Such as "shop::sell(int)". */
	STYLE_WITH_PARAMETERS,
	/* Such as "shop::sell". */
	STYLE_BARE,
	STYLE_MANGLED,
};

/* All zeros is empty. */
struct speller {
	/* The caller may set this. */
	enum name_style style;

	struct names positions;
	/* An array of the texts, which are in @arena. */
	struct sink texts;
	struct arena arena;
	struct sink scratch;
};

/*
 * Returns a C++ or Rust name in the speller's style, and any other as it is.
 * The text is valid until the next call. NULL means that memory ran out.
 */
const char *speller_demangle(struct speller *speller, const char *name);
/* Returns the one lasting copy of @text, or NULL when memory runs out. */
const char *speller_keep(struct speller *speller, const char *text);
/* Demangles @name, appends @suffix and keeps the result. */
const char *speller_show(struct speller *speller, const char *name,
			 const char *suffix);
/* Frees every text. */
void speller_release(struct speller *speller);

#endif
