#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: test-outside.sh PREFIX LIBDIR
# Builds engines with nothing but an installed Quinline: the example, and those in docs/developer/plugins.md.
set -eu
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"

source=$G_TEST_SRCDIR/..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
prefix=$scratch/root$1
libdir=$scratch/root$2
meson install -C "$G_TEST_BUILDDIR/.." --no-rebuild --quiet --destdir "$scratch/root"
glib-compile-schemas "$prefix/share/glib-2.0/schemas"
sed -i "s|=/|=$scratch/root/|" "$libdir/pkgconfig/quinline-1.pc"

forget_built_libraries "$scratch"
unset CC DESTDIR XDG_DATA_HOME
export HOME="$scratch/home" PATH="$prefix/bin:$PATH"
export PKG_CONFIG_PATH="$libdir/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
cd "$scratch"

compile_each_header() {
  for header in "$prefix"/include/quinline-1/*.h; do
    # shellcheck disable=SC2046 # the flags are words
    echo "#include <${header##*/}>" |
      cc -std=c99 -Wall -Wextra -fsyntax-only $(pkg-config --cflags quinline-1) -x c - || return
  done
}

install_example() {
  cp -r "$source/engines/example" example && meson setup example/_build example &&
    meson install -C example/_build
}

# Usage: quote_guide HEADING LANGUAGE
# Prints the blocks in that language under that heading.
quote_guide() {
  awk -v heading="$1" -v fence='```'"$2" '
    /^##/ { here = index($0, heading) } /^```$/ { quoting = 0 } quoting { print }
    here && $0 == fence { quoting = 1 }' "$source/docs/developer/plugins.md"
}

follow_guide() {
  mkdir shadow && cd shadow &&
    quote_guide 'Describe it' ini >shadow.plugin && quote_guide 'Write it' c >shadow.c &&
    quote_guide 'Build and install it' sh | sh -e
}

# The first block of commands builds the engine, and the test has its own for trying it.
follow_search_guide() {
  mkdir pruner && cd pruner &&
    quote_guide 'Name it' ini >pruner.plugin && quote_guide 'Write the search' c >pruner.c &&
    quote_guide 'Build it and try it' sh | sed -n 's/^cc /cc -Wall -Werror /p' | sh -e
}

follow_python_guide() {
  mkdir greedy && cd greedy &&
    quote_guide 'Describe your engine' ini >greedy.plugin &&
    quote_guide 'Write your engine' python >greedy.py &&
    quote_guide 'Install your engine' sh | sh -e
}

pruner() {
  QUINLINE_PLUGIN_PATH=$scratch/pruner G_DEBUG=fatal-criticals quinline-cli "$@" --json
}

expect_silence each-header-stands-alone compile_each_header
expect plugins-need-only-gio '^gio-2.0 >= [0-9.]+$' \
  sh -c 'pkg-config --print-requires --print-requires-private quinline-1 | xargs'
expect example-is-under-100-lines '^[0-9]{2}$' sh -c "cat '$source'/engines/example/* | wc -l"
expect example-installs-in-plugindir "libexample.so to $libdir/quinline/plugins/example" install_example
expect example-conforms '"passed":true\}$' quinline-cli check example --slack-ms 20000 --json
expect example-blocks-a-four '"move":"l8"' \
  quinline-cli move --engine example --json --moves 'h8 g8 i8 c1 j8 e1 k8'
expect example-prefers-its-own-five '"move":"a5"' \
  quinline-cli move --engine example --json --moves 'a1 o1 a2 o2 a3 o3 a4 o4'

expect_silence guide-builds follow_guide
expect guide-conforms '"passed":true\}$' quinline-cli check shadow --slack-ms 20000 --json
expect guide-has-an-option '"move":"(e8|k8|h5|h11)"' \
  quinline-cli move --engine shadow --moves h8 --set distance=3 --json

expect_silence search-guide-builds follow_search_guide
expect search-guide-is-under-80-lines '^[1-7][0-9]$' sh -c 'wc -l <pruner/pruner.c'
expect search-guide-conforms '"id":"fours"[^}]*"notes":\[\].*"passed":true\}$' \
  pruner check pruner --slack-ms 20000
expect search-guide-finds-a-double-three '"move":"h8".*"mate":5' \
  pruner move --engine pruner --depth 6 --moves 'f8 a1 g8 o1 h9 a15 h10 o15'
expect search-guide-sees-its-loss '"mate":-2' \
  pruner move --engine pruner --depth 4 --moves 'h8 a1 i8 c1 j8 e1 k8'
expect search-guide-prunes '"depth":4,.*"nodes":[0-9]{3,4}[,}]' \
  pruner move --engine pruner --depth 4 --moves 'h8 h9 i9 g7 i8'

expect_silence python-guide-installs follow_python_guide
if [ -d "$libdir/quinline/python" ]; then
  expect python-guide-blocks-a-four '"move":"l8"' \
    quinline-cli move --engine greedy --set caution=2 --json --moves 'h8 g8 i8 c1 j8 e1 k8'
  rm -r "$libdir/quinline/python"
fi
expect python-is-optional '"id":"greedy"[^}]*"available":false,"reason":"[^"]*built without support for Python' \
  quinline-cli engines --json
finish
