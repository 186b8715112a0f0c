/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/host/ql-tally.h"
#include "model/match/ql-match-game.h"
#include "model/roster/ql-roster.h"

#define QL_TYPE_MATCH (ql_match_get_type ())

/* A round robin of two or more engines, on the default main context. Every two play each opening
 * twice, with the seats exchanged. A fault loses that game, and the match goes on.
 *
 * Signals:
 *   "opening-drawn" (QlPosition *opening)
 *   "game-changed" (const QlMatchGame *game): a turn has begun, or its search has got further
 *   "game-finished" (const QlMatchGame *game): the standings include it
 *   "warning" (const char *message): an engine's, with its name. Handlers only show it
 *   "finished": no game is left, the test has decided, it was stopped, or an error has ended it */
G_DECLARE_FINAL_TYPE (QlMatch, ql_match, QL, MATCH, GObject)

typedef struct
{
  int games;    /* for every two players */
  int parallel; /* games at once */
  QlMatchGameRules rules;
  gboolean has_sprt;
  QlSprt sprt; /* of the first player's lead */
} QlMatchPlan;

typedef struct
{
  char *name;
  QlTally tally; /* against all the others */
  QlMoveStats stats;
} QlStanding;

typedef struct
{
  int game;   /* from 1, in the order in which they began: RO in the record */
  int player; /* from 0 */
  QlFault kind;
  char *message;
} QlMatchFault;

/* @empty gives the rule and the size. */
QlMatch *ql_match_new (QlRoster *roster, QlPosition *empty, const QlMatchPlan *plan);

/* Fails as ql_roster_create_engine() does. */
gboolean
ql_match_add_player (QlMatch *self, const char *name, const QlPlayerSpec *player, GError **error);

/* Call at most one of these two; else games begin on the empty board, as an opening rule needs. The
 * QlPositions of @openings are played in turn, over again if need be. Openings that @judge finds
 * even are drawn as they are needed, and follow from its seed. */
void ql_match_set_openings (QlMatch *self, GPtrArray *openings);
gboolean ql_match_set_judge (QlMatch *self, const QlPlayerSpec *judge, GError **error);

void ql_match_start (QlMatch *self);

/* As ql_match_game_set_tempo(), for all games. With a pace, a finished game also stays a while. */
void ql_match_set_tempo (QlMatch *self, gboolean paused, int pace_ms);

/* Abandons the games in progress, and keeps the results so far. */
void ql_match_stop (QlMatch *self);

gboolean ql_match_is_running (QlMatch *self);

/* Why a player or the judge could not play at all, or NULL. */
const GError *ql_match_get_error (QlMatch *self);

const QlMatchPlan *ql_match_get_plan (QlMatch *self);
int ql_match_get_n_players (QlMatch *self);
const QlStanding *ql_match_get_standing (QlMatch *self, int player);

/* The results of whoever began as Black, whichever player that was. It has no pairs. */
const QlTally *ql_match_get_first_seat (QlMatch *self);

/* How many games have a result, and how many are planned. */
int ql_match_get_n_played (QlMatch *self);
int ql_match_get_n_games (QlMatch *self);

/* (transfer none): of QlMatchFault. */
GArray *ql_match_get_faults (QlMatch *self);
