# make builds build/gen and build/verify. It installs no package: ci/setup does.

VERSION := 0.1.0
SONAME := libperfsynth.so.0

BUILD ?= build
PREFIX ?= /usr/local
PKG_CONFIG ?= pkg-config
OBJCOPY ?= objcopy
CFLAGS ?= -O2 -g

# Each pkg-config module, and the Debian package that has it.
MODULES := yaml-0.1:libyaml-dev libzstd:libzstd-dev libelf:libelf-dev \
	libdw:libdw-dev zlib:zlib1g-dev libtraceevent:libtraceevent-dev \
	jansson:libjansson-dev
module = $(word 1,$(subst :, ,$1))
package = $(word 2,$(subst :, ,$1))
missing = $(strip $(foreach m,$1,$(shell $(PKG_CONFIG) --exists \
	$(call module,$m) 2>/dev/null || echo $(call package,$m))))
MODULE_NAMES := $(foreach m,$(MODULES),$(call module,$m))

ifneq ($(filter-out clean dist uninstall,$(or $(MAKECMDGOALS),all)),)
MISSING := $(if $(shell command -v $(PKG_CONFIG)),$(call missing,$(MODULES)),pkg-config)
MISSING += $(shell $(CC) $(CPPFLAGS) -E -include libiberty/demangle.h -x c /dev/null \
	>/dev/null 2>&1 || echo libiberty-dev)
ifneq ($(strip $(MISSING)),)
$(error missing packages: $(strip $(MISSING)); install them, or run ci/setup)
endif
MODULE_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(MODULE_NAMES)))
# libiberty is static and has no module. Its names are not ours to export.
MODULE_LIBS := $(shell $(PKG_CONFIG) --libs $(MODULE_NAMES)) \
	-liberty -Wl,--exclude-libs,libiberty.a
endif

# Table rows leave their last members out, and callbacks ignore arguments.
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wundef \
	-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wvla \
	-Wno-missing-field-initializers -Wno-unused-parameter -Wno-overlength-strings
BASE_FLAGS := -std=c11 -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64 -Ilib \
	-DPERFSYNTH_VERSION='"$(VERSION)"' $(MODULE_CFLAGS)
COMPILE = $(CC) $(BASE_FLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$1)
LIB_OBJECTS := $(call objects,$(wildcard lib/*.c lib/*/*.c))
TOOLS := $(BUILD)/gen $(BUILD)/verify

.PHONY: all clean
.DELETE_ON_ERROR:

all: $(TOOLS)

$(BUILD)/obj/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(COMPILE) $(WARNINGS) $(WERROR) -fPIC -fvisibility=hidden -c $< -o $@

$(BUILD)/gen: $(call objects,$(wildcard gen/*.c)) $(LIB_OBJECTS)
$(BUILD)/verify: $(call objects,$(wildcard verify/*.c)) $(LIB_OBJECTS)
$(TOOLS):
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(MODULE_LIBS) -o $@

clean:
	rm -rf $(BUILD)

-include tests/tests.mk
-include ci/install.mk
-include $(wildcard $(BUILD)/obj/*/*.d $(BUILD)/obj/*/*/*.d)
