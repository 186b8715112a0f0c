/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ql-session.h"

/* What there is to say when a game has ended. Each text is translated, plain, without a full stop,
 * and NULL where it does not apply. */
typedef struct
{
  char *decision; /* "H9 decided it, with two threes at once" */
  QlPoint point;  /* the one that the decision names, or QL_POINT_NONE */
  char *feat;     /* "You have beaten Sentry for the first time" */
  char *change;   /* "Your strength rises from 17.0 to 18.2 (Novice)", or the score of two people */
} QlGameSummary;

/* Empty unless the end of a finished game is in view. */
QlGameSummary ql_game_summary_describe (QlSession *session);
void ql_game_summary_clear (QlGameSummary *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlGameSummary, ql_game_summary_clear)
