/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The engine's side of the Gomocup protocol: ql-pbrain-commands.c reads the commands, and
 * ql-pbrain-thinking.c answers those that need a search. */

#pragma once

#include "cli/pbrain/ql-stones.h"
#include "cli/pbrain/ql-terms.h"
#include "model/roster/ql-roster.h"

typedef struct _QlPbrainCommand QlPbrainCommand;
typedef struct _QlThought QlThought;

/* The owner fills in the first four members, and leaves the rest zero. */
typedef struct
{
  QlRoster *roster;
  QlPlayerSpec *player;
  QlEngineInfo *info;
  QlEngine *engine; /* may be NULL until a move is asked for */

  QlTerms terms;
  QlStones board;
  gboolean blocked[QL_MAX_SIZE][QL_MAX_SIZE]; /* by X and Y */

  /* A command of several lines, until its DONE. */
  const QlPbrainCommand *block;
  QlStones draft;
  GError *block_error;

  QlThought *thought; /* while a reply is owed */
  gboolean has_ended;
} QlPbrain;

typedef enum
{
  QL_QUESTION_MOVE,
  QL_QUESTION_SWAP2, /* on a board of 0, 3 or 5 stones */
} QlQuestion;

/* Carries out a line. Not while there is a thought. */
void ql_pbrain_obey (QlPbrain *self, const char *line);

/* Whether @line asks for the search in progress to stop, and does what cannot wait for that. */
gboolean ql_pbrain_overhear (QlPbrain *self, const char *line);

/* Starts a thought, which replies from the main loop. @board becomes the board unless this fails.
 * @n_lines is 0 for the usual number. */
gboolean ql_pbrain_think (
    QlPbrain *self, const QlStones *board, QlQuestion question, int n_lines, GError **error);

/* Makes a thought, if there is one, reply with the best that it has. */
void ql_pbrain_hurry (QlPbrain *self);
