/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A study as one side's repertoire: the positions in which that side has a move to remember. */

#pragma once

#include <gio/gio.h>

#include "model/study/ql-transpositions.h"

/* A library can have millions. Those nearest the start are taken. */
#define QL_MAX_DRILL_CARDS 2000

/* One such position, which stands for all its transpositions and mirror images. */
typedef struct
{
  QlPosition *position;
  gint64 hash;
  GArray *answers; /* the right moves, as canonical QlPoints */
} QlDrillCard;

/* As ql_replies_find(), but only the moves that the side to move is meant to play: none that is
 * forbidden, and none that is marked as bad. */
GArray *
ql_repertoire_list_answers (const QlRecord *record, const QlPosition *position, gboolean distinct);

/* The QlDrillCards that @color can come to from @start, the nearest first. The opponent plays every
 * reply, good or bad. This may block. */
GPtrArray *ql_repertoire_list_cards (const QlRecord *record,
                                     QlPosition *start,
                                     QlColor color,
                                     GCancellable *cancellable);
