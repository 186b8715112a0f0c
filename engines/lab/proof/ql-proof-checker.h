/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks a proof that Black wins freestyle on 15 x 15. It uses GLib and no other code of
 * Quinline's, so this one file is all that a reader has to trust. */

#pragma once

#include <gio/gio.h>

typedef struct
{
  const char *replies; /* White's first moves, such as "h9 j10", to check no others; or NULL */
  guint part;          /* which of n_parts to check, from 0; together they are the whole */
  guint n_parts;
} QlCheckScope;

typedef struct
{
  int plies;         /* the most that Black needs for five */
  guint64 n_replies; /* the moves of White's that were tried */
} QlCheckReport;

/* If the proof in @file does not hold, @error gives the game in which it fails. */
gboolean
ql_check_proof (GBytes *file, const QlCheckScope *scope, QlCheckReport *report, GError **error);
