#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: test-symbols.sh LIBRARY HEADER...
# libquinline exports what quinline.symbols lists, and that is declared and documented.
set -eu
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"

api=$G_TEST_SRCDIR/../engines/api
library=$1
shift

# Names with a leading underscore are the toolchain's.
compare_exports() {
  nm -D --defined-only "$library" | awk '$3 !~ /^_/ { print $3 }' | LC_ALL=C sort |
    diff -u "$api/quinline.symbols" -
}

# A macro declares most types' functions, and the type's own comment stands for them.
list_functions() {
  grep -v '_get_type$\|_quark$' "$api/quinline.symbols"
}

# Usage: list_missing BEFORE AFTER FILE...
list_missing() {
  before=$1 after=$2
  shift 2
  list_functions | while read -r name; do
    grep -q "$before$name$after" "$@" || echo "$name"
  done
}

expect_silence exports-are-the-listed-ones compare_exports
expect_silence exports-are-in-installed-headers list_missing '\b' ' (' "$@"
expect_silence exports-have-a-comment list_missing '^ \* ' ':' "$api"/*.c
expect soname-is-the-api-version \
  "\[libquinline\.so\.$(sed -n 's/^#define QL_API_VERSION //p' "$api/ql-types.h")\]" readelf -d "$library"
finish
