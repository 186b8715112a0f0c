/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counts the time of a turn, and rings on the default main context when that is up. It wakes the
 * program for nothing else. */

#pragma once

#include <glib.h>

typedef struct _QlStopwatch QlStopwatch;

/* In microseconds, as g_get_monotonic_time(), which is the default. */
typedef gint64 (*QlTimeSource) (void);

QlStopwatch *ql_stopwatch_new (GSourceOnceFunc ring, gpointer user_data);
void ql_stopwatch_free (QlStopwatch *self);
void ql_stopwatch_set_time_source (QlStopwatch *self, QlTimeSource now);

/* Stops it, at @elapsed_ms. */
void ql_stopwatch_reset (QlStopwatch *self, gint64 elapsed_ms);

/* Lets it go on until it shows @limit_ms. There it stops and rings. */
void ql_stopwatch_run (QlStopwatch *self, gint64 limit_ms);
void ql_stopwatch_stop (QlStopwatch *self);

gboolean ql_stopwatch_is_running (const QlStopwatch *self);
gint64 ql_stopwatch_get_elapsed_ms (const QlStopwatch *self);
