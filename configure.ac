AC_INIT([parity], [3.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects serial-tests -Wall -Wno-extra-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AC_PROG_RANLIB
AC_PROG_LN_S
AC_SYS_LARGEFILE
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing; ./bootstrap installs it])])
PKG_PROG_PKG_CONFIG

# What systems differ in. CI turns each off by its cache variable, to run what stands in for it.
AS_IF([test "$parity_cv_ncursesw_pc" != no],
  [PKG_CHECK_MODULES([CURSES], [ncursesw], [], [parity_cv_ncursesw_pc=no])])
AS_IF([test "$parity_cv_ncursesw_pc" = no], [
  other_libs=$LIBS
  AC_SEARCH_LIBS([wadd_wch], [ncursesw ncurses], [],
    [AC_MSG_ERROR([ncurses with wide characters is missing])])
  AC_SEARCH_LIBS([setupterm], [tinfow tinfo])
  CURSES_CFLAGS="$CURSES_CFLAGS -D_XOPEN_SOURCE_EXTENDED"
  CURSES_LIBS=$LIBS
  LIBS=$other_libs])
AC_SEARCH_LIBS([iconv_open], [iconv])

AC_ARG_ENABLE([nls], [AS_HELP_STRING([--disable-nls], [build without the translations])])
AS_IF([test "$enable_nls" != no], [
  without='./bootstrap installs gettext, or build with --disable-nls'
  AC_CHECK_PROG([MSGFMT], [msgfmt], [msgfmt])
  AS_IF([test -z "$MSGFMT"], [AC_MSG_ERROR([msgfmt is missing; $without])])
  # With the header, since GNU's renames the calls, and then the C library's own will not do.
  m4_define([PARITY_GETTEXT_PROGRAM],
    [AC_LANG_PROGRAM([#include <libintl.h>], [return !ngettext("", "", 1);])])
  AC_MSG_CHECKING([for the library with gettext])
  AC_LINK_IFELSE([PARITY_GETTEXT_PROGRAM], [AC_MSG_RESULT([none required])], [
    LIBS="-lintl $LIBS"
    AC_LINK_IFELSE([PARITY_GETTEXT_PROGRAM], [AC_MSG_RESULT([-lintl])],
      [AC_MSG_ERROR([libintl is missing; $without])])])
  AC_DEFINE([ENABLE_NLS])])
AM_CONDITIONAL([TRANSLATED], [test "$enable_nls" != no])

AC_CHECK_MEMBERS([struct stat.st_mtim, struct stat.st_mtimespec])
AC_CHECK_HEADERS([sys/prctl.h])
# Asks the compiler, since /proc need not be mounted where a package is built.
AC_CACHE_CHECK([for Linux's /proc], [parity_cv_linux_proc],
  [AC_COMPILE_IFELSE([AC_LANG_PROGRAM([], [return __linux__;])],
    [parity_cv_linux_proc=yes], [parity_cv_linux_proc=no])])
AS_IF([test "$parity_cv_linux_proc" = yes], [AC_DEFINE([HAVE_LINUX_PROC])])

# Only the tests need these.
PKG_CHECK_MODULES([CHECK], [check >= 0.13 vterm], [can_test=yes], [can_test=no])
other_libs=$LIBS
AC_SEARCH_LIBS([dlsym], [dl])
AC_SUBST([DLSYM_LIBS], [$LIBS])
LIBS=$other_libs
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])

# PARITY_COMPLETION_DIR(SHELL, FOLDER)
AC_DEFUN([PARITY_COMPLETION_DIR], [
  AC_ARG_WITH([$1-completion-dir],
    [AS_HELP_STRING([--with-$1-completion-dir=DIR], [where $1 looks for completions])])
  AS_CASE([$with_$1_completion_dir],
    [''], [with_$1_completion_dir='${datarootdir}'/$2],
    [yes|no], [AC_MSG_ERROR([--with-$1-completion-dir needs a directory])])
  AC_SUBST([$1completiondir], [$with_$1_completion_dir])])
# Debian's zsh searches site-functions only under /usr/local.
zsh_folder=site-functions
AS_IF([test "${prefix%/}" = /usr && test -f /etc/debian_version], [zsh_folder=vendor-completions])
PARITY_COMPLETION_DIR([bash], [bash-completion/completions])
PARITY_COMPLETION_DIR([zsh], [zsh/$zsh_folder])
PARITY_COMPLETION_DIR([fish], [fish/vendor_completions.d])

AC_ARG_ENABLE([strict],
  [AS_HELP_STRING([--enable-strict], [turn compiler warnings into errors, as CI does])])
WARNINGS="-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wcast-qual -Wundef"
WARNINGS="$WARNINGS -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla"
AS_IF([test "$enable_strict" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
