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
expect a-pass-in-json '^\{"engine":"example","checks":\[\{"id":.*"reason":null\}\],"passed":true\}$' \
  check example --json
expect_status a-failure-says-why 1 '^  It played a move that the limits exclude$' check mock
expect_status a-failure-in-json 1 '"id":"exclusion"[^}]*"passed":false,"reason":"It played.*"passed":false\}$' \
  check mock --json
expect_status an-unknown-engine 1 'No engine .nobody. is installed' check nobody
expect_status an-unavailable-engine 1 'made for version 99' check future
expect_status no-engine 2 'needs ENGINE' check
expect_status bad-slack 2 'slack-ms' "$cli" check example --slack-ms -1
finish
