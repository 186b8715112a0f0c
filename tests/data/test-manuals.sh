#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: test-manuals.sh PROGRAM...
# Each program's manual page is valid, and agrees with its --help on the commands and flags.
set -eu
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: read_help PROGRAM [COMMAND...]
# Prints each command as "COMMAND" and each of its flags as "COMMAND:FLAG".
read_help() (
  program=$1
  shift
  help=$("$program" "$@" --help)
  echo "$help" | sed -n "s/^  \(-., \)\?\(--[a-z0-9-]*\).*/$*:\2/p"
  commands=$(echo "$help" | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z-]*\) .*/\1/p')
  [ -n "$commands" ] || [ $# -eq 0 ] || echo "$*"
  for command in $commands; do
    read_help "$program" "$@" "$command"
  done
)

# The same for a page. A flag that is not under a command's heading serves every command.
read_page() {
  sed 's/\\-/-/g' "$1" | awk '
    /^\.SH/ { in_commands = $2 == "COMMANDS"; command = "" }
    /^\.SS/ && in_commands { command = substr($0, 5); sub(/ *\\.*/, "", command); print command }
    after_tp { while (match($0, /--[a-z0-9-]+/)) {
      print command ":" substr($0, RSTART, RLENGTH); $0 = substr($0, RSTART + RLENGTH) } }
    { after_tp = $0 == ".TP" }'
}

# Usage: list_disagreements PROGRAM PAGE
list_disagreements() {
  read_help "$1" >"$scratch/help"
  read_page "$2" >"$scratch/page"
  grep -q -e --version "$scratch/help" || echo "The help was not understood."
  while read -r entry; do
    grep -qxF -e "$entry" -e ":${entry#*:}" "$scratch/page" || echo "${2##*/} lacks $entry"
  done <"$scratch/help"
  while read -r entry; do
    case $entry in :--help*) continue ;; esac
    grep -q -e "$entry\$" "$scratch/help" || echo "The program lacks $entry"
  done <"$scratch/page"
}

for program; do
  name=${program##*/}
  page=$G_TEST_SRCDIR/../data/man/$name.6
  expect_silence "$name-page-is-valid" groff -man -Tutf8 -ww -z "$page"
  expect_silence "$name-page-agrees-with-help" list_disagreements "$program" "$page"
done
finish
