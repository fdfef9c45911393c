#include "cases/views.h"

#include <ctype.h>

static bool is_label(const char *label)
{
	for (const char *letter = label; *letter; letter++) {
		if (!isalnum((unsigned char)*letter) && !strchr("-_.", *letter))
			return false;
	}
	return *label && strlen(label) < 24;
}

int list_views(const struct subject *subject, struct view views[MOST_VIEWS],
	       size_t *count, struct diag *diag)
{
	const struct node *goldens =
		scenario_get(&subject->source.scenario, "goldens");

	views[0] = (struct view){ .label = "",
				  .options = print_options_default() };
	/* A case that states its profile or its answers needs no golden. */
	*count = !subject->finding && !subject->has_profile &&
		 !subject->answers;
	if (node_expect_map(goldens, NULL, diag))
		return FAILURE;
	if (subject->finding)
		return 0;
	for (const struct node *node = node_first(goldens); node;
	     node = node->next) {
		struct view *view = &views[*count];

		if (*count == MOST_VIEWS)
			return fail_at(
				diag, &node->key_mark,
				"more than %d goldens, which is the limit",
				MOST_VIEWS - 1);
		if (!is_label(node->key))
			return fail_at(
				diag, &node->key_mark,
				"found '%.60s', expected a short name of letters, digits, '-', '_' and '.'",
				node->key);
		*view = (struct view){ .label = node->key,
				       .options = print_options_default() };
		if (print_options_read(&view->options, node, diag))
			return FAILURE;
		if (view->options.symfs || view->options.kallsyms ||
		    view->options.vmlinux)
			return fail_at(
				diag, &node->mark,
				"a golden cannot depend on the host's files; declare binaries instead");
		++*count;
	}
	return 0;
}

bool view_applies(const struct view *view, const struct subject *subject,
		  const struct encoding *encoding)
{
	const struct print_options *options = &view->options;
	const struct encoding *stated = &subject->stated;

	if (!encoding_same_world(encoding, stated))
		return false;
	if (options->format == FORMAT_YAML ||
	    options->format == FORMAT_SUMMARY || options->header ||
	    options->header_only)
		return encoding_equal(encoding, stated);
	return options->format != FORMAT_STATS ||
	       (encoding->pipe == stated->pipe &&
		encoding->compress == stated->compress);
}

size_t golden_class(const struct subject *subject,
		    const struct encoding *encoding)
{
	const size_t turn =
		(encoding->abi + ABI_COUNT - subject->stated.abi) % ABI_COUNT;

	return 2 * turn + (encoding->pipe != subject->stated.pipe);
}

size_t golden_fallback(size_t class)
{
	return golden_is_of_other_mode(class) ? class - 1 : 0;
}

int golden_path(const struct subject *subject, const struct view *view,
		size_t class, char path[PATH_MAX], struct diag *diag)
{
	const char *scenario = subject->test->path;
	const uint32_t turn = (uint32_t)(class / 2);
	const char *abi = "", *mode = "";

	if (turn)
		abi = abi_name((subject->stated.abi + turn) % ABI_COUNT);
	if (golden_is_of_other_mode(class))
		mode = subject->stated.pipe ? ".file" : ".pipe";
	return path_format(path, diag, "%.*s%s%s%s%s%s.txt",
			   (int)(strrchr(scenario, '.') - scenario), scenario,
			   *view->label ? "." : "", view->label,
			   *abi ? "." : "", abi, mode);
}
