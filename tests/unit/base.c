/* Arenas, sinks, tables and messages. */
#include <errno.h>
#include <stdio.h>

#include "helpers.h"

#include "base/names.h"
#include "base/zstd_stream.h"

START_TEST(objects_in_an_arena_are_zeroed_aligned_and_apart)
{
	struct arena arena = { 0 };
	uint8_t *objects[200];

	for (int round = 0; round < 2; round++) {
		for (size_t i = 0; i < ARRAY_SIZE(objects); i++) {
			objects[i] = arena_alloc(&arena, i, i);
			ck_assert(all_zero(objects[i], i * i) &&
				  (uintptr_t)objects[i] % 8 == 0);
			memset(objects[i], (int)i, i * i);
		}
		for (size_t i = 1; i < ARRAY_SIZE(objects); i++)
			ck_assert(objects[i][0] == i &&
				  objects[i][i * i - 1] == i);
		arena_reset(&arena);
	}
	arena_release(&arena);
}
END_TEST

START_TEST(a_reset_arena_uses_its_block_again)
{
	struct arena arena = { 0 };
	const char *first = arena_strdup(&arena, "12345678");

	ck_assert_ptr_eq(arena_strdup(&arena, "x"), first + 16);
	arena_reset(&arena);
	ck_assert_ptr_eq(arena_copy(&arena, "abc", 2), first);
	ck_assert_str_eq(first, "ab");
	ck_assert_ptr_null(arena_alloc(&arena, SIZE_MAX / 2 + 1, 2));
	ck_assert_ptr_null(arena_alloc(&arena, 1, SIZE_MAX));
	arena_release(&arena);
	arena_release(&arena);
}
END_TEST

START_TEST(an_array_moves_only_when_it_doubles)
{
	struct arena arena = { 0 };
	size_t *array = NULL, moves = 0;

	for (size_t count = 0; count < 1024; count++) {
		size_t *grown =
			arena_grow(&arena, array, count, sizeof(*array));

		moves += grown != array;
		ck_assert_ptr_nonnull(grown);
		array = grown;
		array[count] = count;
	}
	ck_assert_uint_eq(moves, 11);
	for (size_t i = 0; i < 1024; i++)
		ck_assert_uint_eq(array[i], i);
	arena_release(&arena);
}
END_TEST

START_TEST(a_table_agrees_with_an_array)
{
	static uint64_t model[6000];
	struct table table = { 0 };
	struct rng rng = { 1 };
	size_t count = 0;

	table_remove(&table, 1);
	for (int step = 0; step < 60000; step++) {
		const size_t index = rng_below(&rng, ARRAY_SIZE(model));
		const uint64_t key = mix64(index);

		if (table_find(&table, key) !=
		    (model[index] ? &model[index] : NULL))
			ck_abort_msg("step %d", step);
		count -= model[index];
		model[index] = rng_below(&rng, 3) != 0;
		count += model[index];
		if (model[index])
			table_put(&table, key, &model[index]);
		else
			table_remove(&table, key);
	}
	ck_assert_uint_eq(table.count, count);
	ck_assert(table.capacity >= 2 * count && table.capacity <= 8 * count);
	table_release(&table);
	ck_assert_ptr_null(table_find(&table, 1));
}
END_TEST

START_TEST(a_name_keeps_its_first_position_unless_replaced)
{
	struct names names = { 0 };

	ck_assert(names_add(&names, "a", 1) && names_add(&names, "a", 2) &&
		  names_add(&names, "b", 3));
	ck_assert_uint_eq(names_find(&names, "a"), 1);
	ck_assert(names_replace(&names, "a", 4));
	ck_assert_uint_eq(names_find(&names, "a"), 4);
	ck_assert_uint_eq(names_find(&names, "c"), NO_POSITION);
	/* As if the two names had one hash. */
	ck_assert(table_put(&names.table, hash_text("c"),
			    table_find(&names.table, hash_text("b"))));
	ck_assert(names_add(&names, "c", 5));
	ck_assert_uint_eq(names_find(&names, "c"), 5);
	names_release(&names);
}
END_TEST

START_TEST(a_sink_takes_text_of_any_length)
{
	struct sink out = { 0 };
	char expected[1024];

	for (int width = 1; width < 300; width++) {
		snprintf(expected, sizeof(expected), "%*s%*s", width, "a",
			 width, "b");
		sink_printf(&out, "%*s", width, "a");
		sink_name(&out, "b", (size_t)width);
		ck_assert_str_eq(sink_string(&out), expected);
		sink_consume(&out, out.len - 1);
		ck_assert_str_eq(sink_string(&out), "b");
		sink_consume(&out, 1);
	}
	sink_release(&out);
	ck_assert(!out.data && !out.len && !out.capacity);
}
END_TEST

START_TEST(a_sink_to_a_file_holds_little)
{
	struct diag diag = { 0 };
	int fd = memory_file("", 0, &diag);
	struct sink out = sink_to_fd(fd, "out"), back;

	sink_fill(&out, 7, 4 * MIB + 1);
	ck_assert_uint_eq(sink_offset(&out), 4 * MIB + 1);
	ck_assert_uint_le(out.capacity, 256 * KIB);
	ck_assert_int_eq(sink_close(&out, 0, &diag), 0);
	back = bytes_of(fd);
	ck_assert(back.len == 4 * MIB + 1 && back.data[0] == 7 &&
		  !memcmp(back.data, back.data + 1, 4 * MIB));
	sink_release(&back);
	file_close(&fd);
}
END_TEST

START_TEST(the_first_error_of_a_sink_sticks)
{
	struct diag diag = { 0 };
	struct sink out = sink_to_fd(-1, "out"), memory = { 0 };

	sink_fill(&out, 0, UINT64_MAX);
	ck_assert_int_eq(sink_close(&out, 0, &diag), FAILURE);
	ck_assert_str_eq(diag.error, "out: Bad file descriptor");
	ck_assert_int_eq(diag.cause, EBADF);
	sink_text(&memory, "a");
	ck_assert_ptr_null(sink_extend(&memory, SIZE_MAX / 2));
	ck_assert_str_eq(sink_string(&memory), "");
	ck_assert_int_eq(sink_close(&memory, 0, &diag), FAILURE);
	ck_assert_str_eq(diag.error, "out of memory");
	ck_assert_int_eq(diag.cause, ENOMEM);
	diag_set_error(&diag, "other");
	ck_assert_int_eq(diag.cause, 0);
}
END_TEST

static void note_finding(void *out, const struct finding *finding)
{
	sink_printf(out, "%s\n", finding->message);
}

START_TEST(findings_are_worded_and_counted)
{
	const struct place bare = { .file = "f",
				    .offset = 16,
				    .subject = "attrs" };
	const struct place full = { .file = "f",
				    .offset = 255,
				    .subject = "COMM",
				    .field = "pid",
				    .category = "record",
				    .compressed = true };
	struct sink heard = { 0 };
	struct diag diag = { .listen = note_finding, .listener = &heard },
		    parent = { 0 };

	diag_report(&diag, SEVERITY_NOTE, "new", &bare, "a\n");
	diag_report(&diag, SEVERITY_WARNING, "odd", &full, "b");
	diag_report(&diag, SEVERITY_FAULT, "first", &bare, "c");
	diag_report(&diag, SEVERITY_FAULT, "second", &bare, "d");
	diag_remark(&diag, "\033%d", 5);
	ck_assert_str_eq(
		keep_text(&heard),
		"f: note: new: offset 16 (0x10), attrs: a\\x0a\n"
		"f: warning: odd: offset 255 (0xff) in compressed data, record COMM, field pid: b\n"
		"f: error: first: offset 16 (0x10), attrs: c\n"
		"f: error: second: offset 16 (0x10), attrs: d\n"
		"\\x1b5\n");
	ck_assert(diag.warnings == 1 && diag.faults == 2);
	ck_assert_int_eq(diag_adopt(&parent, &diag, 0), FAILURE);
	ck_assert_str_eq(parent.error,
			 "f: error: first: offset 16 (0x10), attrs: c");
	errno = ENOENT;
	ck_assert_int_eq(diag_adopt(&parent, &diag, fail_errno(&diag, "g")),
			 FAILURE);
	ck_assert_int_eq(parent.cause, ENOENT);
}
END_TEST

START_TEST(a_cursor_stays_within_its_bytes)
{
	struct cursor cursor = { .bytes = (const uint8_t *)"\1\2a\0bc",
				 .end = 6,
				 .big = true };
	uint64_t value = 0;

	ck_assert(!cursor_uint(&cursor, 8, &value));
	ck_assert(cursor_uint(&cursor, 2, &value) && value == 0x102);
	ck_assert_pstr_eq(cursor_string(&cursor), "a");
	ck_assert_ptr_null(cursor_string(&cursor));
	ck_assert_ptr_null(cursor_bytes(&cursor, 3));
	ck_assert_mem_eq(cursor_bytes(&cursor, 2), "bc", 2);
}
END_TEST

/* Both noise and zeros take several steps, in one direction or the other. */
START_TEST(a_large_block_comes_back_whole)
{
	struct sink plain = { 0 }, packed = { 0 };
	struct deflater deflater = { .level = 1 };
	struct inflater inflater = { 0 };
	struct diag diag = { 0 };
	struct rng rng = { 1 };

	while (plain.len < 500 * KIB)
		sink_uint(&plain, 8, false, _i ? rng_next(&rng) : 0);
	ck_assert(!deflater_block(&deflater, plain.data, plain.len, &packed,
				  &diag));
	inflater_feed(&inflater, packed.data, packed.len);
	while (inflater.busy)
		ck_assert_int_eq(inflater_step(&inflater, &diag), 0);
	ck_assert(sinks_equal(&inflater.plain, &plain));
	deflater_release(&deflater);
	inflater_release(&inflater);
	sink_release(&plain);
	sink_release(&packed);
}
END_TEST

SUITE(base)
{
	tcase_add_test(tests, objects_in_an_arena_are_zeroed_aligned_and_apart);
	tcase_add_test(tests, a_reset_arena_uses_its_block_again);
	tcase_add_test(tests, an_array_moves_only_when_it_doubles);
	tcase_add_test(tests, a_table_agrees_with_an_array);
	tcase_add_test(tests, a_name_keeps_its_first_position_unless_replaced);
	tcase_add_test(tests, a_sink_takes_text_of_any_length);
	tcase_add_test(tests, a_sink_to_a_file_holds_little);
	tcase_add_test(tests, the_first_error_of_a_sink_sticks);
	tcase_add_test(tests, findings_are_worded_and_counted);
	tcase_add_test(tests, a_cursor_stays_within_its_bytes);
	tcase_add_loop_test(tests, a_large_block_comes_back_whole, 0, 2);
}
