/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tries a program before it becomes an engine: asks for its name, and for a move. */

#pragma once

#include "model/roster/ql-roster.h"

typedef struct
{
  char *id; /* of the engine that it has become */
  QlPoint move;
  gint64 time_ms;
} QlProgramProbe;

/* Adds the program in @file to @roster if it passes. For a folder, it is the first to pass of those
 * in a copy of it. What is said goes to @transcript, which then becomes the engine's. */
void ql_program_probe_add_async (QlRoster *roster,
                                 GFile *file,
                                 QlTranscript *transcript,
                                 GCancellable *cancellable,
                                 GAsyncReadyCallback callback,
                                 gpointer user_data);

/* Tries the engine @id again, with the options that it has now. */
void ql_program_probe_repeat_async (QlRoster *roster,
                                    const char *id,
                                    GCancellable *cancellable,
                                    GAsyncReadyCallback callback,
                                    gpointer user_data);

/* (transfer none): valid as long as @result. */
const QlProgramProbe *ql_program_probe_finish (GAsyncResult *result, GError **error);
