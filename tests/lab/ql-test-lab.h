/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ql-test.h"

/* Runs the lab in the test's own folder. Returns all that it printed. */
char *ql_test_run_lab (int expected_status, const char *arguments);
void ql_assert_lab_says (int expected_status, const char *arguments, const char *expected);

/* From that folder, and from tests/fixtures. */
GBytes *ql_test_read_file (const char *name);
GBytes *ql_test_read_fixture (const char *name);

/* That both held-out losses in the @output of `fit` or `train` have fallen. */
void ql_assert_losses_fall (const char *output);
