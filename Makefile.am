AM_CPPFLAGS = -I$(srcdir)/src -DPKGDATADIR='"$(pkgdatadir)"' -DLOCALEDIR='"$(localedir)"'
AM_CFLAGS = -std=c11 $(WARNINGS)
ARFLAGS = cr

# The program. Everything but the terminal is a library, which links without curses.

noinst_LIBRARIES = libparity.a
libparity_a_SOURCES = $(SOURCES_FOR_THE_START) $(SOURCES_FOR_LATER)

# The kernel maps a program in runs of pages, so what the first frame of the menu or a contest game
# needs is linked side by side. A file in the wrong list costs a little memory, and nothing else.
SOURCES_FOR_THE_START = \
	src/app/app.c src/app/app.h src/app/control.c src/app/control.h src/app/page.c \
	src/app/page.h src/app/pages/campaign.c src/app/pages/campaign.h src/app/pages/first.c \
	src/app/pages/first.h src/app/pages/library.c src/app/pages/library.h \
	src/app/pages/match.c src/app/pages/match.h src/app/pages/opponents.c \
	src/app/pages/opponents.h src/app/pages/parts.c src/app/pages/parts.h \
	src/app/pages/progress.c src/app/pages/progress.h src/app/pages/puzzles.c \
	src/app/pages/puzzles.h src/app/pages/settings.c src/app/pages/settings.h \
	src/app/pages/setup.c src/app/pages/setup.h src/app/pages/training.c \
	src/app/pages/training.h src/app/pages/workshop.c src/app/pages/workshop.h \
	src/app/play/describe.c src/app/play/describe.h src/app/play/game_screen.c \
	src/app/play/game_screen.h src/app/play/input.c src/app/play/input.h src/app/play/pencil.c \
	src/app/play/pencil.h src/app/play/play.c src/app/play/play.h src/app/play/playback.c \
	src/app/play/playback.h src/app/play/way_on.c src/app/play/way_on.h src/app/screen.h \
	src/app/setting_names.c src/app/setting_names.h src/app/settings.c src/app/settings.h \
	src/app/view.c src/app/view.h src/base/characters.h src/base/clock.c src/base/clock.h \
	src/base/colors.h src/base/faults.h src/base/files.c src/base/files.h src/base/geometry.c \
	src/base/geometry.h src/base/grade.c src/base/grade.h src/base/language.c \
	src/base/language.h src/base/lines.c src/base/lines.h src/base/lock.c src/base/lock.h \
	src/base/memory.c src/base/memory.h src/base/number.c src/base/number.h src/base/output.c \
	src/base/output.h src/base/random.c src/base/random.h src/base/reader.c src/base/reader.h \
	src/base/run_memory.c src/base/run_memory.h src/base/signals.c src/base/signals.h \
	src/base/source.c src/base/source.h src/base/text.c src/base/text.h src/base/unicode.c \
	src/base/unicode.h src/base/whole_file.c src/base/whole_file.h src/base/work.c \
	src/base/work.h src/cli/command_table.c src/cli/command_table.h src/cli/options.c \
	src/cli/options.h src/engine/coloring/alice.c src/engine/coloring/alice.h \
	src/engine/coloring/analysis.c src/engine/coloring/analysis.h src/engine/coloring/board.c \
	src/engine/coloring/board.h src/engine/coloring/bob.c src/engine/coloring/bob.h \
	src/engine/coloring/border.h src/engine/coloring/checkerboard.c \
	src/engine/coloring/checkerboard.h src/engine/coloring/habit.c src/engine/coloring/habit.h \
	src/engine/coloring/trap.c src/engine/coloring/trap.h src/engine/kings/ending.c \
	src/engine/kings/ending.h src/engine/kings/kings.c src/engine/kings/kings.h \
	src/engine/kings/strategy.c src/engine/kings/strategy.h src/games/coloring/coach.c \
	src/games/coloring/coach.h src/games/coloring/coloring.c src/games/coloring/coloring.h \
	src/games/coloring/explain.c src/games/coloring/explain.h src/games/coloring/habits.c \
	src/games/coloring/habits.h src/games/coloring/opponents.c src/games/coloring/opponents.h \
	src/games/coloring/position.c src/games/coloring/position.h src/games/coloring/secret.c \
	src/games/coloring/secret.h src/games/coloring/start.c src/games/coloring/start.h \
	src/games/coloring/tiles.c src/games/coloring/tiles.h src/games/common/alice_bob.c \
	src/games/common/alice_bob.h src/games/common/king_steps.c src/games/common/king_steps.h \
	src/games/kings/explain.c src/games/kings/explain.h src/games/kings/kings.c \
	src/games/kings/kings.h src/games/kings/position.h src/games/kings/start.c \
	src/games/kings/start.h src/games/kings/tiles.c src/games/kings/tiles.h src/games/list.c \
	src/games/list.h src/levels/campaign.c src/levels/campaign.h src/levels/catalog.c \
	src/levels/catalog.h src/levels/graded_name.c src/levels/graded_name.h \
	src/levels/kinds/free_game.c src/levels/kinds/free_game.h src/levels/kinds/opponent.c \
	src/levels/kinds/opponent.h src/levels/level_kind.h src/levels/played_out.c \
	src/levels/played_out.h src/levels/profile.c src/levels/profile.h src/levels/round.c \
	src/levels/round.h src/levels/sources/campaign.c src/levels/sources/campaign.h \
	src/levels/sources/training.c src/levels/sources/training.h src/levels/sources/twin.c \
	src/levels/sources/twin.h src/levels/stars.c src/levels/stars.h src/model/action.c \
	src/model/action.h src/model/attempt.h src/model/controls.h src/model/dealing.h \
	src/model/editable_board.h src/model/explanation.c src/model/explanation.h \
	src/model/frozen.h src/model/game.c src/model/game.h src/model/game_type.h \
	src/model/grading.h src/model/key_names.c src/model/key_names.h src/model/keyboards.c \
	src/model/keyboards.h src/model/keymap.c src/model/keymap.h src/model/match.c \
	src/model/match.h src/model/notation.c src/model/notation.h src/model/pencil.c \
	src/model/pencil.h src/model/place.c src/model/place.h src/model/record.c \
	src/model/record.h src/model/review.c src/model/review.h src/model/scene.h \
	src/model/start.c src/model/start.h src/model/story.c src/model/story.h src/model/style.h \
	src/model/tile.h src/model/words.c src/model/words.h src/store/achievements.c \
	src/store/achievements.h src/store/autosave.c src/store/autosave.h src/store/listing.c \
	src/store/listing.h src/store/progress.c src/store/progress.h src/store/progress_lines.c \
	src/store/progress_lines.h src/store/rating.c src/store/rating.h src/store/settings_file.c \
	src/store/settings_file.h src/store/store.c src/store/store.h src/store/tries.c \
	src/store/tries.h src/ui/bitmaps.c src/ui/bitmaps.h src/ui/board.c src/ui/board.h \
	src/ui/borders.c src/ui/borders.h src/ui/canvas.c src/ui/canvas.h src/ui/display.c \
	src/ui/display.h src/ui/event.c src/ui/event.h src/ui/frame.c src/ui/frame.h \
	src/ui/game_layout.c src/ui/game_layout.h src/ui/history.c src/ui/history.h \
	src/ui/list_layout.c src/ui/list_layout.h src/ui/motion.c src/ui/motion.h src/ui/reading.c \
	src/ui/reading.h src/ui/rulers.c src/ui/rulers.h src/ui/sprite.c src/ui/sprite.h \
	src/ui/squares.c src/ui/squares.h src/ui/theme.c src/ui/theme.h src/ui/tile.c \
	src/ui/tile.h src/ui/viewport.c src/ui/viewport.h
SOURCES_FOR_LATER = \
	src/app/editor/commands.c src/app/editor/commands.h src/app/editor/details.c \
	src/app/editor/details.h src/app/editor/editor.c src/app/editor/editor.h \
	src/app/editor/findings.c src/app/editor/findings.h src/app/editor/keys.c \
	src/app/editor/keys.h src/app/editor/opening.c src/app/editor/opening.h \
	src/app/editor/saving.c src/app/editor/saving.h src/app/editor/showing.c \
	src/app/editor/showing.h src/app/editor/strokes.c src/app/editor/strokes.h src/app/help.c \
	src/app/help.h src/app/look.c src/app/look.h src/app/match/changing.c \
	src/app/match/changing.h src/app/match/choosing.c src/app/match/choosing.h \
	src/app/match/screen.c src/app/match/screen.h src/app/match/state.h src/app/pages/ideas.c \
	src/app/pages/ideas.h src/app/pages/own_level.c src/app/pages/own_level.h \
	src/app/pages/pack.c src/app/pages/pack.h src/app/pages/placing.c src/app/pages/placing.h \
	src/app/pages/replays.c src/app/pages/replays.h src/app/pages/rush.c src/app/pages/rush.h \
	src/app/play/review.c src/app/play/review.h src/app/play/typed.c src/app/play/typed.h \
	src/app/play/what_if.c src/app/play/what_if.h src/app/play/why.c src/app/play/why.h \
	src/base/digest.c src/base/digest.h src/base/quads.c src/base/quads.h src/base/rectangle.c \
	src/base/rectangle.h src/base/sheet.c src/base/sheet.h src/cli/analyze.c src/cli/analyze.h \
	src/cli/batch.c src/cli/batch.h src/cli/plain.c src/cli/plain.h src/cli/print.c \
	src/cli/print.h src/engine/chase/boards.c src/engine/chase/boards.h \
	src/engine/chase/deal.c src/engine/chase/deal.h src/engine/chase/difficulty.c \
	src/engine/chase/difficulty.h src/engine/chase/frozen.c src/engine/chase/frozen.h \
	src/engine/chase/graded.c src/engine/chase/graded.h src/engine/chase/ideas.c \
	src/engine/chase/ideas.h src/engine/chase/memo.c src/engine/chase/memo.h \
	src/engine/chase/proof.c src/engine/chase/proof.h src/engine/chase/reasoning.c \
	src/engine/chase/reasoning.h src/engine/chase/rules.c src/engine/chase/rules.h \
	src/engine/chase/solver.c src/engine/chase/solver.h src/engine/coloring/frozen.c \
	src/engine/coloring/frozen.h src/engine/coloring/hindsight.c \
	src/engine/coloring/hindsight.h src/engine/maze/answers.c src/engine/maze/answers.h \
	src/engine/maze/choice.c src/engine/maze/choice.h src/engine/maze/clear_run.c \
	src/engine/maze/clear_run.h src/engine/maze/deal.c src/engine/maze/deal.h \
	src/engine/maze/decision.c src/engine/maze/decision.h src/engine/maze/difficulty.c \
	src/engine/maze/difficulty.h src/engine/maze/frozen.c src/engine/maze/frozen.h \
	src/engine/maze/graded.c src/engine/maze/graded.h src/engine/maze/history.c \
	src/engine/maze/history.h src/engine/maze/ideas.c src/engine/maze/ideas.h \
	src/engine/maze/line.c src/engine/maze/line.h src/engine/maze/masonry.c \
	src/engine/maze/masonry.h src/engine/maze/outlook.c src/engine/maze/outlook.h \
	src/engine/maze/pawns.c src/engine/maze/pawns.h src/engine/maze/placings.c \
	src/engine/maze/placings.h src/engine/maze/proof.c src/engine/maze/proof.h \
	src/engine/maze/race_graded.c src/engine/maze/race_graded.h src/engine/maze/race_ideas.c \
	src/engine/maze/race_ideas.h src/engine/maze/race_lookahead.c \
	src/engine/maze/race_lookahead.h src/engine/maze/reasoning.c src/engine/maze/reasoning.h \
	src/engine/maze/rooms.c src/engine/maze/rooms.h src/engine/maze/rules.c \
	src/engine/maze/rules.h src/engine/maze/solver.c src/engine/maze/solver.h \
	src/engine/maze/walks.c src/engine/maze/walks.h src/games/chase/appraise.c \
	src/games/chase/appraise.h src/games/chase/chase.c src/games/chase/chase.h \
	src/games/chase/dealing.c src/games/chase/dealing.h src/games/chase/editable.c \
	src/games/chase/editable.h src/games/chase/explain.c src/games/chase/explain.h \
	src/games/chase/frozen.c src/games/chase/frozen.h src/games/chase/grading.c \
	src/games/chase/grading.h src/games/chase/look.c src/games/chase/look.h \
	src/games/chase/position.c src/games/chase/position.h src/games/chase/reasons.c \
	src/games/chase/reasons.h src/games/chase/start.c src/games/chase/start.h \
	src/games/chase/tiles.c src/games/chase/tiles.h src/games/chase/why.c \
	src/games/chase/why.h src/games/chase/why_steps.c src/games/chase/why_steps.h \
	src/games/coloring/frozen.c src/games/coloring/frozen.h src/games/coloring/grid.c \
	src/games/coloring/grid.h src/games/coloring/look.c src/games/coloring/look.h \
	src/games/common/cell_words.c src/games/common/cell_words.h src/games/import.c \
	src/games/import.h src/games/kings/cases.c src/games/kings/cases.h \
	src/games/kings/dealing.c src/games/kings/dealing.h src/games/kings/frozen.c \
	src/games/kings/frozen.h src/games/maze/appraise.c src/games/maze/appraise.h \
	src/games/maze/chess_file.c src/games/maze/chess_file.h src/games/maze/dealing.c \
	src/games/maze/dealing.h src/games/maze/editable.c src/games/maze/editable.h \
	src/games/maze/explain.c src/games/maze/explain.h src/games/maze/fen.c \
	src/games/maze/fen.h src/games/maze/frozen.c src/games/maze/frozen.h \
	src/games/maze/grading.c src/games/maze/grading.h src/games/maze/hint.c \
	src/games/maze/hint.h src/games/maze/look.c src/games/maze/look.h src/games/maze/maze.c \
	src/games/maze/maze.h src/games/maze/migration.c src/games/maze/migration.h \
	src/games/maze/position.c src/games/maze/position.h src/games/maze/race_words.c \
	src/games/maze/race_words.h src/games/maze/reasons.c src/games/maze/reasons.h \
	src/games/maze/start.c src/games/maze/start.h src/games/maze/tiles.c \
	src/games/maze/tiles.h src/games/maze/variants.c src/games/maze/variants.h \
	src/games/maze/why.c src/games/maze/why.h src/games/maze/why_steps.c \
	src/games/maze/why_steps.h src/judge/activity.c src/judge/activity.h \
	src/judge/coloring_problem.c src/judge/coloring_problem.h src/judge/coloring_suite.c \
	src/judge/coloring_suite.h src/judge/failure.c src/judge/failure.h src/judge/judge.c \
	src/judge/judge.h src/judge/kings_problem.c src/judge/kings_problem.h \
	src/judge/kings_suite.c src/judge/kings_suite.h src/judge/problem.h src/judge/process.c \
	src/judge/process.h src/judge/program.c src/judge/program.h src/judge/report.c \
	src/judge/report.h src/judge/shell.c src/judge/shell.h src/judge/transcript.c \
	src/judge/transcript.h src/judge/trial.c src/judge/trial.h src/judge/workers.c \
	src/judge/workers.h src/levels/answer.c src/levels/answer.h src/levels/coached.c \
	src/levels/coached.h src/levels/comeback.c src/levels/comeback.h src/levels/deals.c \
	src/levels/deals.h src/levels/fair_seed.c src/levels/fair_seed.h src/levels/half_done.c \
	src/levels/half_done.h src/levels/ideas.c src/levels/ideas.h src/levels/kinds/match.c \
	src/levels/kinds/match.h src/levels/kinds/puzzle.c src/levels/kinds/puzzle.h \
	src/levels/kinds/rung.c src/levels/kinds/rung.h src/levels/kinds/rush.c \
	src/levels/kinds/rush.h src/levels/kinds/tryout.c src/levels/kinds/tryout.h \
	src/levels/kinds/what_if.c src/levels/kinds/what_if.h src/levels/match_outcome.c \
	src/levels/match_outcome.h src/levels/match_words.c src/levels/match_words.h \
	src/levels/puzzle_search.c src/levels/puzzle_search.h src/levels/sources/custom.c \
	src/levels/sources/custom.h src/levels/sources/daily.c src/levels/sources/daily.h \
	src/levels/sources/frozen.c src/levels/sources/frozen.h src/levels/sources/graded.c \
	src/levels/sources/graded.h src/levels/sources/replay.c src/levels/sources/replay.h \
	src/model/code.c src/model/code.h src/model/code_search.c src/model/code_search.h \
	src/model/design.c src/model/design.h src/model/drawing.c src/model/drawing.h \
	src/model/level_amend.c src/model/level_amend.h src/model/level_file.c \
	src/model/level_file.h src/model/look.c src/model/look.h src/model/marks.c \
	src/model/marks.h src/model/record_write.c src/model/record_write.h \
	src/model/suggestions.c src/model/suggestions.h src/store/level_draft.c \
	src/store/level_draft.h src/store/own_levels.c src/store/own_levels.h src/store/pack.c \
	src/store/pack.h src/ui/overview.c src/ui/overview.h src/ui/pager.c src/ui/pager.h \
	src/ui/palette_layout.c src/ui/palette_layout.h

bin_PROGRAMS = parity
parity_SOURCES = \
	src/main.c \
	src/ui/keyboard.c src/ui/keyboard.h src/ui/loop.c src/ui/loop.h src/ui/terminal.c \
	src/ui/terminal.h
parity_CPPFLAGS = $(AM_CPPFLAGS) $(CURSES_CFLAGS)
parity_LDADD = $(libparity_a_OBJECTS) $(CURSES_LIBS)

# The version and the options of configure reach the code as flags, which make does not watch.
$(parity_OBJECTS) $(libparity_a_OBJECTS): config.status

# An uninstalled parity finds its data through this link beside it.
all-local: parity-data
parity-data:
	$(AM_V_GEN)rm -f $@ && $(LN_S) '$(srcdir)/data' $@
CLEANFILES = parity-data

gamesdir = $(pkgdatadir)/games
dist_games_DATA = \
	data/games/01-opposition.parity data/games/02-odd-gap.parity \
	data/games/03-diagonal-run.parity data/games/04-cone-refuted.parity \
	data/games/05-opposition-lost.parity data/games/06-billion.parity \
	data/games/07-kings-sample-1.parity data/games/08-kings-sample-2.parity \
	data/games/09-kings-sample-3.parity data/games/10-coloring-sample.parity \
	data/games/11-checkerboard-endgame.parity data/games/12-mistake-one-color.parity \
	data/games/13-mistake-banned-color.parity data/games/14-mistake-ran-out.parity \
	data/games/15-greedy-trapped.parity data/games/21-maze-run.parity \
	data/games/22-maze-opposition.parity data/games/23-maze-distant.parity \
	data/games/24-maze-outflanking.parity data/games/25-maze-corresponding.parity \
	data/games/26-maze-mined-square.parity data/games/27-maze-triangulation.parity \
	data/games/28-maze-two-flags.parity data/games/29-race.parity \
	data/games/30-study-1901.parity

lessonsdir = $(pkgdatadir)/lessons
dist_lessons_DATA = \
	data/lessons/chapters \
	data/lessons/011-conflicts.parity data/lessons/012-trap-a-cell.parity \
	data/lessons/014-checkerboard.parity data/lessons/016-catch-a-slip.parity \
	data/lessons/023-rung-3.parity data/lessons/024-rung-4.parity \
	data/lessons/031-one-color-left.parity data/lessons/035-poison-tile.parity \
	data/lessons/041-twin-tiles.parity data/lessons/043-pinwheel.parity \
	data/lessons/051-short-fuse.parity data/lessons/053-horseshoe.parity \
	data/lessons/055-color-wheel.parity data/lessons/056-long-fuse.parity \
	data/lessons/061-king-rules.parity data/lessons/063-opposition.parity \
	data/lessons/064-odd-gap.parity data/lessons/066-cone.parity \
	data/lessons/071-first-flag.parity data/lessons/075-private-door.parity \
	data/lessons/081-face-to-face.parity data/lessons/083-staircase.parity \
	data/lessons/084-gatekeeper.parity data/lessons/091-from-afar.parity \
	data/lessons/092-pyramid.parity data/lessons/094-pillars.parity \
	data/lessons/095-far-bank.parity data/lessons/101-side-step.parity \
	data/lessons/103-hedges.parity data/lessons/104-islands.parity \
	data/lessons/105-toll-house.parity data/lessons/121-cat-flap.parity \
	data/lessons/122-side-pocket.parity data/lessons/123-keyhole.parity \
	data/lessons/124-tile-gate.parity data/lessons/125-mousetrap.parity \
	data/lessons/131-ace-in-hand.parity data/lessons/132-spare-color.parity \
	data/lessons/133-mitten.parity data/lessons/134-teacup.parity \
	data/lessons/135-hourglass-trap.parity data/lessons/136-color-crown.parity \
	data/lessons/141-tight-corner.parity data/lessons/142-nutcracker.parity \
	data/lessons/143-tile-wedge.parity data/lessons/144-funnel-trap.parity \
	data/lessons/145-accordion.parity data/lessons/146-tile-press.parity \
	data/lessons/151-sidestep.parity data/lessons/152-tightrope.parity \
	data/lessons/153-free-hand.parity data/lessons/154-doughnut.parity \
	data/lessons/155-tile-butterfly.parity data/lessons/156-last-tile.parity \
	data/lessons/161-knights-move.parity data/lessons/162-snail-shell.parity \
	data/lessons/164-rampart.parity data/lessons/171-tripwire.parity \
	data/lessons/172-nave.parity data/lessons/174-courtyard.parity \
	data/lessons/175-border.parity data/lessons/181-three-steps.parity \
	data/lessons/182-crypt.parity data/lessons/184-ford.parity data/lessons/185-ruins.parity \
	data/lessons/191-double-duty.parity data/lessons/192-twin-altars.parity \
	data/lessons/194-orchard.parity data/lessons/195-market.parity \
	data/lessons/201-rung-9.parity data/lessons/204-rung-12.parity \
	data/lessons/211-color-diamond.parity data/lessons/212-tile-heart.parity \
	data/lessons/213-figure-eight.parity data/lessons/214-color-anvil.parity \
	data/lessons/215-tile-octagon.parity data/lessons/216-grand-mosaic.parity \
	data/lessons/221-photo-finish.parity data/lessons/222-inside-lane.parity \
	data/lessons/223-elbow-room.parity data/lessons/224-crab-walk.parity \
	data/lessons/225-escort.parity data/lessons/226-hold-the-door.parity \
	data/lessons/227-after-you.parity data/lessons/228-the-seesaw.parity \
	data/lessons/229-two-hares.parity data/lessons/230-step-back.parity \
	data/lessons/241-two-pawns.parity data/lessons/242-mined-field.parity \
	data/lessons/243-both-wings.parity data/lessons/244-lasker-reichhelm.parity

extrasdir = $(pkgdatadir)/extras
dist_extras_DATA = \
	data/extras/013-regions.parity data/extras/015-endgame.parity \
	data/extras/021-rung-1.parity data/extras/022-rung-2.parity \
	data/extras/032-two-traps.parity data/extras/033-not-twice.parity \
	data/extras/034-loose-ends.parity data/extras/036-crossroads.parity \
	data/extras/042-two-prongs.parity data/extras/044-tuning-fork.parity \
	data/extras/045-trident.parity data/extras/046-kite-trap.parity \
	data/extras/052-dominoes.parity data/extras/054-tile-stairs.parity \
	data/extras/062-diagonal-run.parity data/extras/065-distant-opposition.parity \
	data/extras/072-narrow-gate.parity data/extras/073-cloister.parity \
	data/extras/074-hourglass.parity data/extras/082-chapel.parity \
	data/extras/085-arena.parity data/extras/093-funnel.parity \
	data/extras/102-colonnade.parity data/extras/111-rung-5.parity \
	data/extras/112-rung-6.parity data/extras/113-rung-7.parity data/extras/114-rung-8.parity \
	data/extras/163-mask.parity data/extras/165-harbor.parity data/extras/173-quay.parity \
	data/extras/183-tower.parity data/extras/193-twin-gates.parity \
	data/extras/202-rung-10.parity data/extras/203-rung-11.parity

packsdir = $(pkgdatadir)/packs
hardnutsdir = $(packsdir)/hard-nuts
dist_hardnuts_DATA = \
	data/packs/hard-nuts/01-sundial.parity data/packs/hard-nuts/02-hairpin.parity \
	data/packs/hard-nuts/03-stepping-stones.parity data/packs/hard-nuts/04-spinning-top.parity \
	data/packs/hard-nuts/05-three-wells.parity data/packs/hard-nuts/06-goggles.parity \
	data/packs/hard-nuts/07-night-watch.parity data/packs/hard-nuts/08-whirlpool.parity \
	data/packs/hard-nuts/09-rose-garden.parity data/packs/hard-nuts/10-hand-mirror.parity \
	data/packs/hard-nuts/11-long-way-home.parity data/packs/hard-nuts/12-no-slack.parity

# Translations. An uninstalled parity finds them in parity-locale beside it.
CATALOGS = data/po/ru.po data/po/zh_CN.po
CATALOG_TOOL = $(srcdir)/build-aux/catalogs
if TRANSLATED
noinst_DATA = parity-locale/built
check_DATA = pseudo
endif

parity-locale/built: $(CATALOGS)
	$(AM_V_GEN)for po in $(CATALOGS); do \
	  folder=parity-locale/$$(basename $$po .po)/LC_MESSAGES; \
	  $(MKDIR_P) $$folder && $(MSGFMT) --check -o $$folder/parity.mo $(srcdir)/$$po || exit 1; \
	done; touch $@

pseudo:
	$(AM_V_GEN)$(CATALOG_TOOL) pseudo parity-locale

if TRANSLATED
install-data-local: parity-locale/built
	for po in $(CATALOGS); do \
	  folder=$$(basename $$po .po)/LC_MESSAGES; \
	  $(MKDIR_P) '$(DESTDIR)$(localedir)'/$$folder && \
	  $(INSTALL_DATA) parity-locale/$$folder/parity.mo '$(DESTDIR)$(localedir)'/$$folder || exit 1; \
	done
endif

uninstall-local:
	for po in $(CATALOGS); do \
	  rm -f '$(DESTDIR)$(localedir)'/$$(basename $$po .po)/LC_MESSAGES/parity.mo; \
	done

dist_man5_MANS = man/parity-settings.5
dist_man6_MANS = man/parity.6 man/parity-edit.6 man/parity-judge.6 man/parity-puzzle.6
nobase_dist_doc_DATA = \
	ChangeLog README.md docs/architecture.md docs/formats.md docs/performance.md docs/play.gif \
	docs/playing.md docs/solutions.md docs/translating.md

dist_bashcompletion_DATA = data/completions/parity.bash
dist_zshcompletion_DATA = data/completions/_parity
dist_fishcompletion_DATA = data/completions/parity.fish

desktopdir = $(datarootdir)/applications
dist_desktop_DATA = data/desktop/parity.desktop
icondir = $(datarootdir)/icons/hicolor/scalable/apps
dist_icon_DATA = data/desktop/parity.svg

installcheck-local:
	cd '$(srcdir)' && for page in docs/*; do cmp $$page '$(DESTDIR)$(docdir)'/$$page || exit 1; done
	'$(DESTDIR)$(bindir)/parity' replay --print odd-gap | grep 'White wins'
	XDG_STATE_HOME='$(abs_builddir)/none' '$(DESTDIR)$(bindir)/parity' puzzle cone </dev/null | grep 'Prove it'
	XDG_STATE_HOME='$(abs_builddir)/none' '$(DESTDIR)$(bindir)/parity' puzzle </dev/null | grep 'Hard nuts'

uninstall-hook:
	-rmdir '$(DESTDIR)$(gamesdir)' '$(DESTDIR)$(lessonsdir)' '$(DESTDIR)$(extrasdir)' \
	  '$(DESTDIR)$(hardnutsdir)' '$(DESTDIR)$(packsdir)' '$(DESTDIR)$(pkgdatadir)' \
	  '$(DESTDIR)$(docdir)/docs' '$(DESTDIR)$(docdir)'

EXTRA_DIST = $(CATALOGS) bootstrap build-aux/catalogs \
	build-aux/check-layers build-aux/check-phrases build-aux/pictures \
	tests/samples tests/fuzz tests/musl_language.c \
	tests/cli/solution.py tests/ui/pictures

# Tests.

TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS) \
	-DSOURCE_DIR='"$(abs_top_srcdir)"' -DBUILD_DIR='"$(abs_top_builddir)"'
TEST_LIBS = tests/libsupport.a libparity.a $(CHECK_LIBS) -lm

if CAN_TEST
TESTS = tests/bin/unit tests/bin/program
check_PROGRAMS = $(TESTS) tests/bin/solution
check_LIBRARIES = tests/libsupport.a
else
check-local:
	@echo 'The tests need Check and libvterm; ./bootstrap check installs them.' >&2; exit 1
endif

tests_libsupport_a_SOURCES = \
	tests/support/chase_oracle.c tests/support/chase_oracle.h tests/support/games.c \
	tests/support/games.h tests/support/drawings.c tests/support/drawings.h \
	tests/support/habit_oracle.c tests/support/habit_oracle.h tests/support/light.c \
	tests/support/light.h tests/support/maze_oracle.c tests/support/maze_oracle.h \
	tests/support/oracle.c tests/support/oracle.h tests/support/players.c \
	tests/support/players.h tests/support/pty.c tests/support/pty.h \
	tests/support/race_oracle.c tests/support/race_oracle.h tests/support/sandbox.c \
	tests/support/sandbox.h tests/support/testing.c tests/support/testing.h \
	tests/support/waiting_oracle.c tests/support/waiting_oracle.h
tests_libsupport_a_CPPFLAGS = $(TEST_CPPFLAGS)

tests_bin_unit_SOURCES = \
	tests/app/driver.c tests/app/driver.h tests/app/editor_driver.c tests/app/editor_driver.h \
	tests/app/match_driver.c tests/app/match_driver.h tests/app/stored_kinds.c \
	tests/app/stored_kinds.h tests/app/test_additions.c tests/app/test_coach.c \
	tests/app/test_clocks.c tests/app/test_resigning.c tests/app/test_earlier_pawns.c \
	tests/app/test_editor.c tests/app/test_editor_files.c tests/app/test_editor_findings.c \
	tests/app/test_editor_games.c tests/app/test_games_play.c tests/app/test_input.c \
	tests/app/test_keyboards.c tests/app/test_king_claims.c tests/app/test_levels_play.c \
	tests/app/test_library.c tests/app/test_match.c tests/app/test_match_for_two.c \
	tests/app/test_monkey.c tests/app/test_offers.c tests/app/test_own_levels.c \
	tests/app/test_packs.c tests/app/test_pages.c tests/app/test_plans.c \
	tests/app/test_playing_alice.c tests/app/test_progress_pages.c tests/app/test_proofs.c \
	tests/app/test_pseudo_language.c tests/app/test_races.c tests/app/test_rush_play.c \
	tests/app/test_saves.c tests/app/test_screens.c tests/app/test_settings.c \
	tests/app/test_shown_answers.c tests/app/test_stars.c tests/app/test_stopping.c \
	tests/app/test_stored_files.c tests/app/test_tiny.c tests/app/test_training.c \
	tests/app/test_two_windows.c tests/app/test_typing.c tests/app/test_watching.c \
	tests/app/test_why.c tests/app/tiny.c tests/app/tiny.h tests/base/test_digest.c \
	tests/base/test_lock.c tests/base/test_reader.c tests/base/test_text.c \
	tests/engine/test_analysis.c tests/engine/test_chase.c tests/engine/test_grades.c \
	tests/engine/test_habits.c tests/engine/test_kings.c tests/engine/test_maze.c \
	tests/engine/test_maze_ideas.c tests/engine/test_opponents.c tests/engine/test_race.c \
	tests/engine/test_race_grades.c tests/engine/test_trap.c tests/engine/test_waiting.c \
	tests/games/test_appraisal.c tests/games/test_chase_board.c tests/games/test_chase_words.c \
	tests/games/test_king_board.c tests/games/test_marks.c tests/games/test_maze_map.c \
	tests/games/test_maze_words.c tests/judge/test_parts.c tests/levels/test_chase_levels.c \
	tests/levels/test_deals.c tests/levels/test_levels.c tests/levels/test_maze_levels.c \
	tests/levels/test_puzzles.c tests/levels/test_rush.c tests/main.c \
	tests/store/test_progress.c tests/model/test_amending.c tests/model/test_codes.c \
	tests/model/test_records.c tests/model/test_review.c tests/ui/test_board.c \
	tests/ui/test_canvas.c tests/ui/test_events.c tests/ui/test_looks.c \
	tests/ui/test_menu_layout.c tests/ui/test_motion.c tests/ui/test_pictures.c \
	tests/ui/test_seeing.c tests/ui/test_theme.c tests/ui/test_viewport.c
tests_bin_unit_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bin_unit_LDADD = $(TEST_LIBS) $(DLSYM_LIBS)

tests_bin_program_SOURCES = \
	tests/cli/test_match.c tests/main.c tests/cli/chase_claims.c tests/cli/chase_claims.h \
	tests/cli/chase_positions.c tests/cli/chase_positions.h tests/cli/claims.c \
	tests/cli/claims.h tests/cli/maze_claims.c tests/cli/maze_claims.h \
	tests/cli/maze_why_claims.c tests/cli/maze_why_claims.h tests/cli/test_batch.c \
	tests/cli/test_boards.c tests/cli/test_bob_sentences.c tests/cli/test_chase_why.c \
	tests/cli/test_coloring_sentences.c tests/cli/test_completions.c tests/cli/test_explain.c \
	tests/cli/test_forward.c tests/cli/test_king_sentences.c tests/cli/test_level_files.c \
	tests/cli/test_line_mode.c tests/cli/test_look.c tests/cli/test_manual.c \
	tests/cli/test_maze_why.c tests/cli/test_plain.c tests/cli/test_race_sentences.c \
	tests/cli/test_remarks.c tests/cli/test_seeds.c tests/cli/test_train.c tests/cli/turns.c \
	tests/cli/turns.h tests/cli/verdicts.c tests/cli/verdicts.h tests/judge/test_advice.c \
	tests/judge/test_coloring.c tests/judge/test_kings.c tests/judge/test_limits.c \
	tests/judge/test_python.c tests/judge/test_report.c tests/pty/steps.c tests/pty/steps.h \
	tests/pty/test_access.c tests/pty/test_chase.c tests/pty/test_editor.c \
	tests/pty/test_languages.c tests/pty/test_learning.c tests/pty/test_maze.c \
	tests/pty/test_play.c tests/pty/test_replay.c tests/pty/test_saving.c \
	tests/pty/test_settings.c tests/pty/test_terminals.c
tests_bin_program_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bin_program_LDADD = $(TEST_LIBS)

tests_bin_solution_SOURCES = tests/cli/solution.c
tests_bin_solution_LDFLAGS = -pthread

# Checks that are too slow or too noisy for CI.

EXTRA_PROGRAMS = tests/bin/bench tests/bin/baseline tests/bin/exhaustive
CLEANFILES += $(EXTRA_PROGRAMS)

tests_bin_bench_SOURCES = \
	tests/bench/batch.c tests/bench/bench.h tests/bench/chase.c tests/bench/main.c \
	tests/bench/match.c tests/bench/maze.c tests/bench/records.c tests/bench/screen.c \
	tests/bench/training.c tests/bench/why.c tests/bench/words.c tests/bench/workshop.c
tests_bin_bench_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bin_bench_LDADD = $(TEST_LIBS)

tests_bin_baseline_SOURCES = tests/bench/baseline.c

tests_bin_exhaustive_SOURCES = tests/exhaustive.c
tests_bin_exhaustive_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bin_exhaustive_LDADD = $(TEST_LIBS)

# PART may be batch, chase, maze, screen, records, ladder, training, match, why, workshop or words.
bench: all tests/bin/bench tests/bin/baseline tests/bin/solution
	tests/bin/bench $(PART)

exhaustive: tests/bin/exhaustive
	tests/bin/exhaustive

FUZZ_SECONDS = 60
fuzz:
	for target in reader record code; do \
	  $(MKDIR_P) fuzz/$$target && \
	  clang -std=c11 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
	    $(DEFS) $(AM_CPPFLAGS) -o fuzz/fuzz-$$target $(srcdir)/tests/fuzz/$$target.c \
	    $$(find $(srcdir)/src/base $(srcdir)/src/engine $(srcdir)/src/model \
	      $(srcdir)/src/games -name '*.c') && \
	  fuzz/fuzz-$$target -max_total_time=$(FUZZ_SECONDS) -artifact_prefix=fuzz/ \
	    fuzz/$$target $(srcdir)/tests/samples $(srcdir)/data/games $(srcdir)/data/lessons \
	    $(srcdir)/data/extras \
	  || exit 1; \
	done

pictures: all
	$(srcdir)/build-aux/pictures ./parity $(srcdir)/docs

clean-local:
	rm -rf fuzz parity-locale

.PHONY: bench exhaustive fuzz pictures pseudo
