/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command line of `match`, and the match that it asks for. */

#pragma once

#include "cli/ql-flags.h"
#include "model/match/ql-match.h"

/* `g_auto (QlMatchFlags) flags = { 0 };` Texts are as typed, or NULL. */
typedef struct
{
  QlFlags shared;
  char *games;
  char *parallel;
  char *clock_ms;
  char *increment_ms;
  char *slack_ms;
  char *draw_after;
  gboolean adjudicate;
  char *sprt;
  char *opening_rule;
  char *openings;
  char *judge;
  char *save_openings;
  char *sgf;
} QlMatchFlags;

/* A match that is ready to start. */
QlMatch *ql_match_flags_parse (QlMatchFlags *self, GStrv args, GError **error);
void ql_match_flags_clear (QlMatchFlags *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlMatchFlags, ql_match_flags_clear)
