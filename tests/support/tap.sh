# shellcheck shell=sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Reporting for tests that are shell scripts. Source it, and end with `finish`.

n_tests=0
n_failed=0

# Usage: report NAME STATUS EXPLANATION
report() {
  n_tests=$((n_tests + 1))
  if [ "$2" -eq 0 ]; then
    echo "ok $n_tests - $1"
  else
    n_failed=$((n_failed + 1))
    echo "not ok $n_tests - $1"
    printf '%s\n' "$3" | sed 's/^/# /'
  fi
}

# Usage: expect_status NAME STATUS PATTERN COMMAND...
# The command has to exit with that status, and a line of its output has to match.
expect_status() {
  tap_name=$1 tap_wanted=$2 tap_pattern=$3 tap_status=0 tap_verdict=0
  shift 3
  tap_output=$("$@" 2>&1) || tap_status=$?
  [ "$tap_status" -eq "$tap_wanted" ] && printf '%s\n' "$tap_output" | grep -Eq -e "$tap_pattern" ||
    tap_verdict=1
  report "$tap_name" "$tap_verdict" "$tap_output
Wanted status $tap_wanted and /$tap_pattern/, and got status $tap_status."
}

# Usage: expect NAME PATTERN COMMAND...
expect() {
  tap_name=$1
  shift
  expect_status "$tap_name" 0 "$@"
}

# Usage: expect_silence NAME COMMAND...
expect_silence() {
  tap_name=$1 tap_verdict=0
  shift
  tap_output=$("$@" 2>&1) && [ -z "$tap_output" ] || tap_verdict=1
  report "$tap_name" "$tap_verdict" "$tap_output"
}

# Usage: forget_built_libraries SCRATCH
# Takes libquinline off the libraries' path. A Flatpak's /app/lib has it beside others that are needed.
forget_built_libraries() {
  mkdir "$1/libraries"
  echo "${LD_LIBRARY_PATH:-}" | tr : '\n' | grep -vF "${G_TEST_BUILDDIR%/*}/" | while read -r tap_folder; do
    [ ! -d "$tap_folder" ] ||
      find "$tap_folder/" -maxdepth 1 -name '*.so*' ! -name 'libquinline*' -exec ln -sf -t "$1/libraries" {} +
  done
  LD_LIBRARY_PATH=$1/libraries
}

finish() {
  echo "1..$n_tests"
  [ "$n_failed" -eq 0 ]
}
