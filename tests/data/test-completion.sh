#!/usr/bin/env bash
# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: test-completion.sh QUINLINE-CLI
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"
# shellcheck source=data/quinline-cli.bash
. "$G_TEST_SRCDIR/../data/quinline-cli.bash"

cli=$1
export XDG_DATA_HOME=$G_TEST_BUILDDIR/no-such-folder

# The real one works only during a completion.
compopt() {
  printf '(%s)' "$2"
}

# Prints what Tab offers after these words, the last of which is unfinished.
offer() {
  COMP_WORDS=("$cli" "$@") COMP_CWORD=$# COMP_LINE="$cli $*"
  _quinline_cli "$cli" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
  echo "${COMPREPLY[*]}"
}

expect commands '^engines$' offer en
expect subcommands '^rename restore results$' offer games re
expect top-level-flags '^--help --version$' offer --
expect flags '^--seed --set$' offer move --se
expect flags-of-a-subcommand '^--force$' offer games export 1 --f
expect rules '^caro caro-exact freestyle renju standard$' offer show --rule ''
expect a-value-after-an-equals-sign '^renju$' offer show --rule = r
expect choices '^vcf vct$' offer solve --kind ''
expect engines '^alphabeta beginner ' offer move --engine ''
expect an-engine-as-operand '^pvs$' offer check p
expect players '^human$' offer play --white h
expect players-of-a-match '^minimax$' offer match pvs mi
expect options '^\(nospace\)ordering=$' offer move --engine alphabeta --set ord
expect no-options-of-other-engines '^$' offer move --engine beginner --set ord
expect nothing-for-a-number '^$' offer move --depth ''
expect files '^\(default\)$' offer show --json ''
finish
