#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: test-installed.sh PREFIX
# Installs the build somewhere else than it was configured for, and uses it from there.
set -eu
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch$1
meson install -C "$G_TEST_BUILDDIR/.." --no-rebuild --quiet --destdir "$scratch"
# A package manager's job, so meson leaves it out of a staged installation.
glib-compile-schemas "$prefix/share/glib-2.0/schemas"

forget_built_libraries "$scratch"
unset GSETTINGS_SCHEMA_DIR
export HOME="$scratch/home" XDG_DATA_HOME="$scratch/home/data"
cd /

cli=$prefix/bin/quinline-cli
expect window-finds-its-library "libquinline.* => $prefix" ldd "$prefix/bin/quinline"
expect schema-is-found '^null' "$cli" games current --json
for engine in beginner minimax alphabeta pvs mcts; do
  expect "$engine-plays" '"move" *: *"l8"' "$cli" move --engine $engine --depth 2 --json \
    --moves 'h8 g8 i8 c1 j8 e1 k8 g1'
done
rm -r "$(dirname "$(find "$prefix" -name minimax.plugin)")"
expect_status a-removed-plugin-is-gone 1 'No engine .minimax. is installed' "$cli" move --engine minimax --moves ''
finish
