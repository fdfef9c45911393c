/* Mending the magic, the size of the header and a pipe's attrs. */
#include "describe/mend.h"

/* The ids end the record, and few attrs end in anything but zeros. */
static void mend_pipe_attr(struct mender *mender, uint64_t attr, uint64_t room)
{
	uint64_t size = get_attr_size(mender, attr);

	if (room < ATTR_MIN_BYTES ||
	    (is_attr_size(size) && size <= room && (room - size) % 8 == 0))
		return;
	size = room;
	while (size >= ATTR_MIN_BYTES + 8 &&
	       mender_get(mender, attr + size - 8, 8))
		size -= 8;
	mender_set(mender, attr_size_at(attr), 4, size);
}

static bool starts_with_attr(struct mender *mender, uint64_t record)
{
	const uint64_t size = mender_get(
		mender, attr_size_at(record + RECORD_HEADER_BYTES), 4);

	return is_attr_size(size) && size % 8 == 0 &&
	       size < mender_get(mender, record + RECORD_SIZE_AT, 2);
}

static void mend_pipe(struct mender *mender)
{
	uint64_t at = PIPE_HEADER_BYTES;

	if (starts_with_attr(mender, at))
		mender_set(mender, at, 4, RECORD_ATTR);
	while (mender_get(mender, at, 4) == RECORD_ATTR) {
		const uint64_t size =
			mender_get(mender, at + RECORD_SIZE_AT, 2);

		if (size < RECORD_HEADER_BYTES || size > mender->size - at ||
		    !records_start_at(mender, at, mender->size))
			return;
		mend_pipe_attr(mender, at + RECORD_HEADER_BYTES,
			       size - RECORD_HEADER_BYTES);
		at += size;
	}
}

static bool is_header_size(uint64_t size)
{
	return size == PIPE_HEADER_BYTES || size == SHORT_HEADER_BYTES ||
	       size == FILE_HEADER_BYTES;
}

/* Sets the byte order. False if neither the magic nor the size is perf's. */
static bool mend_magic(struct mender *mender)
{
	const uint64_t magic = mender_get(mender, header_at(FILE_MAGIC), 8);
	const uint64_t size = mender_get(mender, header_at(FILE_SIZE), 8);

	mender->big = __builtin_bswap64(size) < size;
	if (magic == MAGIC_PERFFILE)
		return true;
	if (is_header_size(size) || is_header_size(__builtin_bswap64(size))) {
		mender_set(mender, header_at(FILE_MAGIC), 8, MAGIC_PERFILE2);
		return true;
	}
	mender->big = magic != MAGIC_PERFILE2;
	return mender_get(mender, header_at(FILE_MAGIC), 8) == MAGIC_PERFILE2;
}

static uint64_t find_header_size(struct mender *mender)
{
	const uint64_t stated = mender_get(mender, header_at(FILE_SIZE), 8);
	const uint64_t attrs =
		mender_get(mender, header_at(FILE_ATTRS_OFFSET), 8);

	if (!is_attr_size(mender_get(mender, header_at(FILE_ATTR_SIZE), 8) -
			  SECTION_BYTES) &&
	    (stated == PIPE_HEADER_BYTES ||
	     starts_with_attr(mender, PIPE_HEADER_BYTES)))
		return PIPE_HEADER_BYTES;
	if (stated == SHORT_HEADER_BYTES ||
	    (stated != FILE_HEADER_BYTES && attrs < FILE_HEADER_BYTES))
		return SHORT_HEADER_BYTES;
	return FILE_HEADER_BYTES;
}

int mend_header(struct mender *mender)
{
	mender->size = file_size(mender->fd);
	if (mend_magic(mender)) {
		const uint64_t size = find_header_size(mender);

		mender_set(mender, header_at(FILE_SIZE), 8, size);
		if (size == PIPE_HEADER_BYTES)
			mend_pipe(mender);
		else
			mend_sections(mender, size);
	}
	return mender->failed ? FAILURE : 0;
}
