#!/bin/sh
# SPDX-License-Identifier: GPL-3.0-or-later
# Usage: test-check.sh QUINLINE-CLI
set -eu
# shellcheck source=tests/support/tap.sh
. "$G_TEST_SRCDIR/support/tap.sh"

cli=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_DATA_HOME="$scratch"
export QUINLINE_PLUGIN_PATH="$scratch:$G_TEST_BUILDDIR/sdk:$G_TEST_BUILDDIR/mocks"
printf '[Plugin]\nModule=future\nName=Future\nX-Api-Version=99\n' >"$scratch/future.plugin"

# No test depends on the machine's speed.
check() {
  "$cli" check --slack-ms 20000 "$@"
}

expect the-example-passes '^Passed: Searches in two instances at once$' check example
expect a-pass-in-json '^\{"engine":"example","checks":\[\{"id":.*"reason":null\}\],"skipped":\[\],"passed":true\}$' \
  check example --json
expect_status a-failure-says-why 1 '^  It played a move that the limits exclude$' check mock
expect_status a-failure-in-json 1 '"id":"exclusion"[^}]*"passed":false,"reason":"It played.*"passed":false\}$' \
  check mock --json
expect_status an-unknown-engine 1 'No engine .nobody. is installed' check nobody
expect_status an-unavailable-engine 1 'made for version 99' check future
expect_status no-engine 2 'needs ENGINE' check
expect_status bad-slack 2 'slack-ms' "$cli" check example --slack-ms -1
expect_status a-person 2 'Only an engine' check human
expect_status an-unknown-check 2 'one of these: rules-and-sizes, ' check example --only speed
expect one-check '"checks":\[\{"id":"time"[^{]*$' check example --only time --json

expect_status options-apply 1 'h8 is off the 5 × 5 board' check mock,move=h8
expect_status a-level-holds 1 '^  --level 2 .*: It played h8, which is forbidden' check mock,move=h8,level=2
expect_status an-unknown-option 1 'could not be started.*colour' check mock,colour=red
expect_status a-missing-level 1 'could not be started.*level' check mock,level=4

# A miss is a note, and no failure.
expect a-missed-five "^  Note: .*--moves 'c1 a2 c2 e2 c4 a4 c5 e5': It played a1 and missed its own five at c3$" \
  check mock --only fours
expect_status a-missed-block 1 '"id":"fours"[^}]*did not block the five at c3"\],"passed":true' \
  check mock --json
expect no-miss-no-note '"id":"fours"[^}]*"notes":\[\],' check example --json

# Usage: check_faulty FAULT FLAG...
# A sanitizer would turn the signals into an exit.
check_faulty() {
  fault=$1
  shift
  QL_MOCK_FAULT=$fault ASAN_OPTIONS="${ASAN_OPTIONS:-}:handle_segv=0:handle_abort=0" \
    prlimit --core=0 "$cli" check mock --slack-ms 20000 "$@"
}

for fault in crashes-searching crashes-in-helper overflows aborts exits; do
  expect_status "$fault" 1 \
    "\"id\":\"rules-and-sizes\"[^}]*--size 5 --moves '': It (crashed|ended the process).*\"id\":\"release\"" \
    check_faulty "$fault" --json
done
for fault in crashes-loading crashes-starting crashes-ending; do
  expect_status "$fault" 1 'could not be started for the checks: It crashed' check_faulty "$fault"
done
expect_status a-crash-names-the-check 1 '^FAILED: .*\(hard-positions\)$' check_faulty crashes-after-pass
expect_status a-crash-names-the-position 1 \
  "^  --level 1 .*--rule renju --size 15 --moves 'h8 h9 pass i9 pass': It crashed \(Segmentation fault\)$" \
  check_faulty crashes-after-pass

count_report_lines() {
  check_faulty prints --json 2>/dev/null | wc -l
}
expect printing-spares-the-json '^1$' count_report_lines

# The mock program ignores fouls, so it is checked where it has none.
brain="external,command=$G_TEST_BUILDDIR/mocks/mock-brain"
expect a-program-conforms \
  '"skipped":\["exclusion","cancellation","repetition","instances"\],"passed":true\}$' \
  check "$brain lacks-renju" --json
expect a-program-may-refuse-games 'Note: It refuses the rule .renju. on these sizes: 5, 6, .*, 15, .*, 22$' \
  check "$brain lacks-renju" --only rules-and-sizes
expect_status a-program-fails 1 "^  .*--moves '': .*off the board" check "$brain leaves-board"
expect_status a-missing-program 1 'could not be started.*nowhere' check external,command=./nowhere
expect_status no-program 1 'could not be started.*Set the option' check external
finish
