/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The options that minimax and alphabeta share, as GObject properties.
 *
 * They cannot come from a common base class: each plugin has its own copy of this code, and a
 * process can register a type's name only once. */

#pragma once

#include "kit/textbook/ql-pattern-count.h"

typedef struct
{
  int weights[QL_N_PATTERNS];
  int caution;         /* what the opponent's patterns weigh, in percent of the engine's own */
  int range;           /* how many points from a stone a move may lie */
  int initiative;      /* what the patterns of the side to move weigh extra, in percent */
  gboolean quiescence; /* a threat is answered before a position is scored */
} QlTextbookOptions;

/* The property ids from 1 that are taken; a plugin's own come after them. */
#define QL_N_TEXTBOOK_OPTIONS (QL_N_PATTERNS + 5)

void ql_textbook_options_install (GObjectClass *klass);
void ql_textbook_options_init (QlTextbookOptions *self);
void ql_textbook_options_get (const QlTextbookOptions *self, guint id, GValue *value);
void
ql_textbook_options_set (QlTextbookOptions *self, GObject *owner, guint id, const GValue *value);

/* The property that holds the weight of @pattern. */
const char *ql_textbook_options_get_weight_name (QlPattern pattern);

/* The name of @pattern, in the user's language. */
const char *ql_textbook_options_get_weight_label (QlPattern pattern);
