AC_INIT([parity], [1.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign subdir-objects serial-tests -Wall -Wno-extra-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_RANLIB
AC_PROG_LN_S
AC_SYS_LARGEFILE
m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing; ./bootstrap installs it])])
PKG_PROG_PKG_CONFIG

PKG_CHECK_MODULES([CURSES], [ncursesw])

# Only the tests need these.
PKG_CHECK_MODULES([CHECK], [check >= 0.13 vterm], [can_test=yes], [can_test=no])
AM_CONDITIONAL([CAN_TEST], [test "$can_test" = yes])
AC_CHECK_LIB([util], [forkpty], [AC_SUBST([PTY_LIBS], [-lutil])])

AC_ARG_ENABLE([strict],
  [AS_HELP_STRING([--enable-strict], [turn compiler warnings into errors, as CI does])])
WARNINGS="-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wformat=2 -Wcast-qual -Wundef"
WARNINGS="$WARNINGS -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla"
AS_IF([test "$enable_strict" = yes], [WARNINGS="$WARNINGS -Werror"])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
