/* gen's record flags, as one more layer of a scenario. */
#include "scenario/scenario.h"
#include "yaml/parse.h"

/* Adds "- key: value" to the layer's records. */
static struct node *new_item(struct scenario *scenario, const char *key,
			     struct node *value)
{
	struct node *item = node_new(&scenario->arena, NODE_MAP, "");

	if (!node_add(item, key, value))
		return NULL;
	item->mark = value->key_mark = value->mark;
	return item;
}

static struct node *flag_records(struct scenario *scenario)
{
	struct node **layer = &scenario->layers[LAYER_FLAGS];

	if (!*layer) {
		*layer = node_new(&scenario->arena, NODE_MAP, "");
		node_add(*layer, "records",
			 node_new(&scenario->arena, NODE_LIST, ""));
	}
	return *layer ? (*layer)->first : NULL;
}

static int append(struct scenario *scenario, const char *key,
		  struct node *value, struct diag *diag)
{
	const struct node *item = node_add(flag_records(scenario), NULL,
					   new_item(scenario, key, value));

	if (!item)
		return fail_memory(diag);
	return survey_item(&scenario->survey, item, diag);
}

/* A mapping is YAML. Anything else is taken as it stands, '#' and all. */
static int parse_argument(struct scenario *scenario, const char *flag,
			  const char *argument, struct node **node,
			  struct diag *diag)
{
	const char *source = arena_printf(&scenario->arena, "--%s", flag);

	if (source && *argument == '{')
		return parse_yaml_text(argument, source, &scenario->arena, node,
				       diag);
	*node = node_new(&scenario->arena, NODE_STRING, argument);
	if (!source || !*node)
		return fail_memory(diag);
	(*node)->mark.source = source;
	return 0;
}

int scenario_add_record(struct scenario *scenario, const char *type,
			const char *argument, struct diag *diag)
{
	struct node *defaults = scenario->pending_defaults, *value;

	scenario->pending_defaults = NULL;
	if ((defaults && append(scenario, "defaults", defaults, diag)) ||
	    parse_argument(scenario, type, argument, &value, diag))
		return FAILURE;
	return append(scenario, type, value, diag);
}

int scenario_add_default(struct scenario *scenario, const char *key,
			 const char *argument, struct diag *diag)
{
	struct node **pending = &scenario->pending_defaults, *value;

	if (parse_argument(scenario, key, argument, &value, diag))
		return FAILURE;
	if (node_get(*pending, key)) {
		if (append(scenario, "defaults", *pending, diag))
			return FAILURE;
		*pending = NULL;
	}
	if (!*pending)
		*pending = node_new(&scenario->arena, NODE_MAP, "");
	return node_add(*pending, key, value) ? 0 : fail_memory(diag);
}

/* With time 0, as perf writes it for a running task, it is delivered first. */
static int name_first_thread(struct scenario *scenario, struct node *records,
			     struct diag *diag)
{
	struct node **link = &records->first, *comm, *item;

	while (node_get(*link, "defaults"))
		link = &(*link)->next;
	if (parse_yaml_text("{time: 0}", "--comm", &scenario->arena, &comm,
			    diag))
		return FAILURE;
	for (const struct node *entry = (*link)->first->first;
	     entry && !node_get(*link, "fork"); entry = entry->next) {
		if (entry->key &&
		    (!strcmp(entry->key, "pid") ||
		     !strcmp(entry->key, "tid")) &&
		    !node_add(comm, entry->key,
			      arena_copy(&scenario->arena, entry,
					 sizeof(*entry))))
			return fail_memory(diag);
	}
	item = new_item(scenario, "comm", comm);
	if (!item)
		return fail_memory(diag);
	item->next = *link;
	*link = item;
	return 0;
}

int scenario_end_flags(struct scenario *scenario, struct diag *diag)
{
	struct node *records =
		scenario->layers[LAYER_FLAGS] ? flag_records(scenario) : NULL;

	if (scenario->pending_defaults)
		return fail(
			diag,
			"--%s applies to the records after it, and none follows",
			scenario->pending_defaults->first->key);
	if (!records || scenario->layers[LAYER_FILE] ||
	    scenario->survey.uses[RECORD_COMM])
		return 0;
	return name_first_thread(scenario, records, diag);
}
