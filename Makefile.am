AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE -DPKGDATADIR='"$(pkgdatadir)"'
AM_CFLAGS = -std=c11 $(WARNINGS)
ARFLAGS = cr

# The program. Everything but the screens is a library, which links without curses.

noinst_LIBRARIES = libparity.a
libparity_a_SOURCES = \
	src/base/clock.c src/base/clock.h src/base/files.c src/base/files.h src/base/memory.c \
	src/base/memory.h src/base/number.c src/base/number.h src/base/quads.c src/base/quads.h \
	src/base/random.c src/base/random.h src/base/reader.c src/base/reader.h \
	src/base/signals.c src/base/signals.h src/base/source.c src/base/source.h \
	src/base/text.c src/base/text.h src/base/unicode.c src/base/unicode.h \
	src/engine/coloring/alice.c src/engine/coloring/alice.h src/engine/coloring/analysis.c \
	src/engine/coloring/analysis.h src/engine/coloring/board.c src/engine/coloring/board.h \
	src/engine/coloring/bob.c src/engine/coloring/bob.h src/engine/coloring/border.h \
	src/engine/coloring/hindsight.c src/engine/coloring/hindsight.h \
	src/engine/kings/ending.c src/engine/kings/ending.h src/engine/kings/kings.c \
	src/engine/kings/kings.h src/engine/kings/strategy.c src/engine/kings/strategy.h \
	src/session/action.c src/session/action.h src/session/app.c src/session/app.h \
	src/session/autosave.c src/session/autosave.h src/session/contest.c \
	src/session/contest.h src/session/control.c src/session/control.h src/session/explain.c \
	src/session/explain.h src/session/game.c src/session/game.h src/session/help.c \
	src/session/help.h src/session/import.c src/session/import.h src/session/ladder.c \
	src/session/ladder.h src/session/menu.c src/session/menu.h src/session/notation.c \
	src/session/notation.h src/session/play.c src/session/play.h src/session/progress.c \
	src/session/progress.h src/session/puzzle.c src/session/puzzle.h src/session/record.h \
	src/session/record_read.c src/session/record_write.c src/session/review.c \
	src/session/review.h src/session/store.c src/session/store.h src/session/story.c \
	src/session/story.h src/session/task.c src/session/task.h src/session/typed.c \
	src/session/typed.h src/session/words.c src/session/words.h src/cli/batch.c \
	src/cli/batch.h src/cli/judge/activity.c src/cli/judge/activity.h src/cli/judge/judge.c \
	src/cli/judge/judge.h src/cli/judge/program.c src/cli/judge/program.h \
	src/cli/judge/report.c src/cli/judge/report.h src/cli/judge/suite.c \
	src/cli/judge/suite.h src/cli/judge/trial.c src/cli/judge/trial.h src/cli/options.c \
	src/cli/options.h src/cli/output.c src/cli/output.h src/cli/plain.c src/cli/plain.h \
	src/cli/print.c src/cli/print.h src/cli/usage.c src/cli/usage.h

bin_PROGRAMS = parity
parity_SOURCES = \
	src/main.c src/ui/board.c src/ui/board.h src/ui/canvas.c src/ui/canvas.h src/ui/event.c \
	src/ui/event.h src/ui/frame.c src/ui/frame.h src/ui/menu_screen.c src/ui/menu_screen.h \
	src/ui/pager.c src/ui/pager.h src/ui/play_screen.c src/ui/play_screen.h src/ui/screen.c \
	src/ui/screen.h src/ui/terminal.c src/ui/terminal.h src/ui/theme.c src/ui/theme.h \
	src/ui/tiles.c src/ui/tiles.h src/ui/viewport.c src/ui/viewport.h
parity_CPPFLAGS = $(AM_CPPFLAGS) $(CURSES_CFLAGS)
parity_LDADD = libparity.a $(CURSES_LIBS)

# An uninstalled parity finds its data through this link beside it.
all-local: parity-data
parity-data:
	$(AM_V_GEN)rm -f $@ && $(LN_S) '$(srcdir)/data' $@
CLEANFILES = parity-data

gamesdir = $(pkgdatadir)/games
dist_games_DATA =

lessonsdir = $(pkgdatadir)/lessons
dist_lessons_DATA =

uninstall-hook:
	-rmdir '$(DESTDIR)$(gamesdir)' '$(DESTDIR)$(lessonsdir)' '$(DESTDIR)$(pkgdatadir)'

EXTRA_DIST = bootstrap
