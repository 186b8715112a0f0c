/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each command of the protocol does. Private to ql-pbrain.c, which reads the lines. */

#pragma once

#include "cli/pbrain/ql-opening-query.h"
#include "cli/pbrain/ql-pbrain-engine.h"

typedef struct _QlPbrainCommand QlPbrainCommand;

/* The game that the commands act on. */
typedef struct
{
  QlPbrainEngine *engine;
  QlInfoSettings settings;
  QlStones board;
  gboolean blocked[QL_MAX_SIZE * QL_MAX_SIZE];
  gboolean is_transposed; /* the manager is Yixin-Board, whose points are row,column */
  gboolean has_ended;

  const QlPbrainCommand *command; /* the one being carried out */
  QlStones listed;                /* by a command of several lines */

  /* The search in progress. */
  gboolean is_searching;
  gint64 start_us;
  QlStones searched;    /* becomes the board if the search succeeds */
  QlOpeningQuery query; /* with QL_OPENING_FREE for an ordinary move */
} QlPbrainGame;

/* @text is what follows the command's name, or a whole line before DONE. */
typedef gboolean QlPbrainHandler (QlPbrainGame *game, const char *text, GError **error);

typedef enum
{
  QL_PBRAIN_NEEDS_BOARD = 1 << 0,
  QL_PBRAIN_HAS_ARGUMENTS = 1 << 1,
} QlPbrainCommandFlags;

struct _QlPbrainCommand
{
  const char *name;
  QlPbrainCommandFlags flags;
  QlPbrainHandler *run;      /* for a command of several lines, at its DONE */
  QlPbrainHandler *add_line; /* NULL for a command of one line */
  QlOpeningQuery query;      /* for a step of Yixin-Board's openings */
};

/* The command that @line starts with, and in @text what follows it; or NULL. */
const QlPbrainCommand *ql_pbrain_command_find (const char *line, const char **text);
