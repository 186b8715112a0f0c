/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ql-session.h"

/* What comes after the ladder: a level that its plugin declares unbeatable as Black, from the empty
 * board, under one rule and size. The texts belong to the plugin. */
typedef struct
{
  const char *engine_id; /* NULL if there is no challenge */
  int level;
  QlRule rule;
  int size;
  const char *name;
  const char *description;
} QlChallenge;

/* That of the first engine on offer that declares a playable one. This loads no code. */
QlChallenge ql_challenge_find (QlRoster *roster);

/* Starts a game against it, in which the person has White. */
void ql_challenge_start (QlSession *session);

/* From now on, any new game of @session that meets the conditions is marked as a challenge. */
void ql_challenge_attach (QlSession *session);

/* That of the game on the board, if it is so marked and its players have not changed. */
QlChallenge ql_challenge_find_on_board (QlSession *session);
