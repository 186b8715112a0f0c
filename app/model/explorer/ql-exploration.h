/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the index of games knows of one position, by any move order and in any mirror image. */

#pragma once

#include "model/explorer/ql-sql.h"
#include "model/storage/ql-library.h"

typedef struct
{
  int n_games;
  int n_ended[QL_OUTCOME_DRAW + 1]; /* by QlOutcome */
} QlGameCount;

/* Moves that a symmetry of the position makes alike count as one, under the most played of them. */
typedef struct
{
  QlPoint move;
  QlGameCount count;
} QlExploredMove;

/* Its points are in the orientation of the position that was asked about. */
typedef struct
{
  char *saved_id;   /* of a game of the library */
  QlRecord *record; /* or else the reference game */
  QlOutcome outcome;
  QlPoint move; /* that came next, or QL_POINT_NONE */
} QlExploredGame;

typedef struct
{
  /* The question. */
  QlPosition *position;
  char *search; /* see ql-game-search.h */
  gboolean omits_library;
  guint max_games;

  /* The answer. */
  QlGameCount count;
  GArray *moves; /* QlExploredMove, the most played first */
  GArray *games; /* QlExploredGame, the latest first */
  int n_indexed; /* all games, wherever they went */
  gboolean has_references;

  /* Where no game was found, or the board is empty: the rule that has most games with these
   * stones, if that is another. */
  QlRule other_rule;
  int n_under_other_rule;
} QlExploration;

QlExploration *ql_exploration_new (QlPosition *position, const char *search, guint max_games);
void ql_exploration_free (QlExploration *self);

/* The QlDatabaseWork that finds the answer. @data is a QlExploration. */
void ql_exploration_run (QlSql *sql, gpointer data);

/* "12 games: Black won 7, White won 4, drawn 1" */
char *ql_game_count_describe (const QlGameCount *self);

/* "Ann – Bob", and in @details "Black wins · 2024-05-17 · Club Cup · RIF". Both are NULL for a game
 * that @library no longer has. */
char *ql_explored_game_describe (const QlExploredGame *self, QlLibrary *library, char **details);

/* After how many moves the main line of @record has @wanted, or QL_LINE_END if it never does.
 * @symmetry then turns the record so that it looks the same. */
int ql_exploration_find_ply (const QlRecord *record, const QlPosition *wanted, int *symmetry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlExploration, ql_exploration_free)
