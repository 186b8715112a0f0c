/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Runs the real programs, in the test's private home. */

#pragma once

#include <json-glib/json-glib.h>

#include "ql-test-records.h"

typedef struct
{
  int status;
  char *out;
  char *err;
} QlRun;

/* Its programs find the mock engine and use the keyfile backend. */
GSubprocessLauncher *ql_test_launcher (void);

/* Starts quinline-cli, or the program beside it, with @args, which are split as a shell would. */
GSubprocess *ql_test_spawn (GSubprocessLauncher *launcher, const char *args);
GSubprocess *
ql_test_spawn_program (GSubprocessLauncher *launcher, const char *name, const char *args);

/* Takes @process, gives it @input and waits for it to exit. */
QlRun ql_test_finish (GSubprocess *process, const char *input);

/* Runs a command that must succeed in silence, and returns what it prints with --json. */
JsonNode *ql_test_json (GSubprocessLauncher *launcher, const char *args);

/* Asserts the exit status, and that standard error holds @message. */
void
ql_assert_exit (GSubprocessLauncher *launcher, const char *args, int status, const char *message);

/* Asserts that @object has each member of @expected, which is JSON with ' for ". */
void ql_assert_members (JsonNode *object, const char *expected);

/* Writes a file in the home folder, where the programs run. */
void ql_test_write (const char *name, const char *text);

void ql_run_clear (QlRun *run);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlRun, ql_run_clear)
