/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a score sheet says of a game besides its moves, as the user edits it. */

#pragma once

#include "model/game/ql-opening-rule.h"
#include "model/study/ql-study.h"

typedef enum
{
  QL_DETAIL_BLACK,
  QL_DETAIL_WHITE,
  QL_DETAIL_EVENT,
  QL_DETAIL_DATE,
  QL_DETAIL_OFFERS, /* of the line in view, as "G7 I7" */
  QL_N_DETAILS,
} QlDetail;

/* `g_auto (QlGameDetails) details = ql_game_details_read (study);` */
typedef struct
{
  char *texts[QL_N_DETAILS]; /* never NULL */
  QlOutcome outcome;
  QlOpeningRule opening;

  /* These cannot be edited. */
  gboolean is_decided; /* the stones give the outcome */
  gboolean has_offers; /* the game is Renju, and the line has a fourth move */
} QlGameDetails;

QlGameDetails ql_game_details_read (QlStudy *study);
void ql_game_details_clear (QlGameDetails *self);

/* Writes what differs from the study's, as one edit. A bad date or offer changes nothing, and is
 * named in *@faulty. */
gboolean
ql_game_details_write (const QlGameDetails *self, QlStudy *study, QlDetail *faulty, GError **error);

/* Adds @point to the offers of the line in view, or takes it out. */
gboolean ql_game_details_toggle_offer (QlStudy *study, QlPoint point, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlGameDetails, ql_game_details_clear)
