# Installing and packaging; included by the Makefile.

LIBDIR ?= $(PREFIX)/lib
DIST := perfsynth-$(VERSION)
SHARED := libperfsynth.so.$(VERSION)
COMMANDS := gen verify
MAN_PAGES := $(COMMANDS:%=$(BUILD)/perf-%.1)
LIBRARIES := $(BUILD)/libperfsynth.a $(BUILD)/$(SHARED)
# Where they go. The tools find the corpus from bin/, so only LIBDIR may move.
to_bin = $(DESTDIR)$(PREFIX)/bin
to_lib = $(DESTDIR)$(LIBDIR)
to_include = $(DESTDIR)$(PREFIX)/include
to_data = $(DESTDIR)$(PREFIX)/share/perfsynth
to_man = $(DESTDIR)$(PREFIX)/share/man/man1
to_completions = $(DESTDIR)$(PREFIX)/share/bash-completion/completions

.PHONY: libraries install uninstall dist deb

libraries: $(LIBRARIES)

# One object with only the API global, so that no name clashes with a user's.
# Section groups go, or a user's copy of one would displace our localized one.
$(BUILD)/libperfsynth.a: $(LIB_OBJECTS)
	$(CC) -r -nostdlib -Wl,--force-group-allocation $^ -o $(@:.a=.o)
	$(OBJCOPY) --localize-hidden $(@:.a=.o)
	rm -f $@
	$(AR) rcs $@ $(@:.a=.o)

$(BUILD)/$(SHARED): $(LIB_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) $^ $(MODULE_LIBS) -o $@

$(BUILD)/perf-%.1: $(BUILD)/% ci/man-page
	$(if $(shell command -v help2man),,$(error missing package: help2man; install it, or run ci/setup))
	ci/man-page $< >$@

install: $(TOOLS) $(LIBRARIES) $(MAN_PAGES)
	install -D $(BUILD)/gen '$(to_bin)/perf-gen'
	install -D $(BUILD)/verify '$(to_bin)/perf-verify'
	install -D -m 644 -t '$(to_lib)' $(LIBRARIES)
	ln -sf $(SHARED) '$(to_lib)/$(SONAME)'
	ln -sf $(SONAME) '$(to_lib)/libperfsynth.so'
	install -D -m 644 -t '$(to_include)' lib/perfsynth.h
	sed -e 's|@PREFIX@|$(PREFIX)|' -e 's|@LIBDIR@|$(LIBDIR)|' \
		-e 's|@VERSION@|$(VERSION)|' -e 's|@MODULES@|$(MODULE_NAMES)|' \
		ci/perfsynth.pc.in >$(BUILD)/perfsynth.pc
	install -D -m 644 -t '$(to_lib)/pkgconfig' $(BUILD)/perfsynth.pc
	install -D -m 644 -t '$(to_man)' $(MAN_PAGES)
	install -D -m 644 ci/completion.bash '$(to_completions)/perf-gen'
	ln -sf perf-gen '$(to_completions)/perf-verify'
	@# An older version's cases would run with the new ones.
	rm -rf '$(to_data)/corpus'
	install -d '$(to_data)'
	cp -R corpus '$(to_data)'
	chmod -R u=rwX,go=rX '$(to_data)/corpus'

uninstall:
	rm -f $(foreach c,$(COMMANDS),'$(to_bin)/perf-$c' '$(to_man)/perf-$c.1' \
		'$(to_completions)/perf-$c')
	rm -f $(foreach f,libperfsynth.a libperfsynth.so $(SONAME) $(SHARED) \
		pkgconfig/perfsynth.pc,'$(to_lib)/$f') '$(to_include)/perfsynth.h'
	rm -rf '$(to_data)'

DIST_DIRECTORY ?= .

# Of the last commit, so that no stray file gets in.
dist:
	$(if $(wildcard .git),,$(error make dist needs a git checkout))
	git archive --prefix=$(DIST)/ -o '$(DIST_DIRECTORY)/$(DIST).tar.gz' HEAD

DEB_DIRECTORY ?= .

deb: $(TOOLS) $(LIBRARIES) $(MAN_PAGES)
	$(if $(shell command -v dpkg-shlibdeps),,$(error missing package: dpkg-dev; install it, or run ci/setup))
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb/debian/perfsynth PREFIX=/usr \
		LIBDIR=/usr/lib/$$(dpkg-architecture -qDEB_HOST_MULTIARCH)
	ci/make-deb $(BUILD)/deb $(VERSION) '$(DEB_DIRECTORY)' \
$(foreach m,$(MODULES),$(call package,$m)) libiberty-dev
