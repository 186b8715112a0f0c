/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/match/ql-match.h"
#include "model/storage/ql-saved-game.h"

#define QL_ARENA_MAX_PLAYERS 8

typedef struct
{
  GPtrArray *players; /* two or more QlPlayerSpecs, all engines */
  QlRule rule;
  int size;
  QlOpeningRule opening;
  int games;   /* for every two players */
  int depth;   /* this and the next replace the limits of the levels, unless they are 0 */
  int time_ms; /* for a move */
} QlArenaPlan;

typedef enum
{
  QL_ARENA_EMPTY,
  QL_ARENA_RUNNING,
  QL_ARENA_PAUSED,
  QL_ARENA_OVER,
} QlArenaState;

/* The game in view: the one being played, or else the last. */
typedef struct
{
  QlPosition *position;
  QlVerdict verdict;
  /* By colour. Before the first game they have no names. */
  struct
  {
    const char *name;
    int depth;
    gint64 nodes;
    gboolean is_thinking;
  } sides[QL_COLOR_WHITE + 1];
} QlArenaScene;

#define QL_TYPE_ARENA (ql_arena_get_type ())

/* A match to watch, one game at a time, and the games that it has finished.
 *
 * Signal: "changed": anything that a getter gives may differ. At full speed it comes very often. */
G_DECLARE_FINAL_TYPE (QlArena, ql_arena, QL, ARENA, GObject)

/* @roster needs a store. */
QlArena *ql_arena_new (QlRoster *roster);

/* Replaces the last match, unless this one cannot be played. */
gboolean ql_arena_start (QlArena *self, const QlArenaPlan *plan, GError **error);

void ql_arena_set_paused (QlArena *self, gboolean paused);
void ql_arena_stop (QlArena *self);

/* Whether to leave out the pauses that the preference "pace-ms" asks for. */
void ql_arena_set_full_speed (QlArena *self, gboolean full_speed);

QlArenaState ql_arena_get_state (QlArena *self);

/* All (transfer none). The match is NULL, and the scene without a position, while it is empty. */
QlMatch *ql_arena_get_match (QlArena *self);
const QlArenaScene *ql_arena_get_scene (QlArena *self);

/* Of QlSavedGame, in the order of play. */
GListModel *ql_arena_get_games (QlArena *self);

/* Fills @order with the match's players, the best score first, and returns how many there are. */
int ql_arena_rank (QlArena *self, int order[QL_ARENA_MAX_PLAYERS]);
