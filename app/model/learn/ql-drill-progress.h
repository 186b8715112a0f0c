/* SPDX-License-Identifier: GPL-3.0-or-later */

/* When each position of a repertoire is to be asked again. It goes by the position and its answer,
 * so it outlasts any edit that keeps both, and is shared by the studies that have them. Days are
 * those of g_date_get_julian(). */

#pragma once

#include "model/learn/ql-repertoire.h"
#include "model/settings/ql-progress-file.h"

#define QL_DRILL_NEW 0

QlProgressFile *ql_drill_progress_read (QlTransaction *transaction);

/* The day on which @card is due, or QL_DRILL_NEW. */
guint32 ql_drill_progress_get_due (QlProgressFile *self, const QlDrillCard *card);

/* A miss makes the card due at once. A right answer puts off a card that is new or due, by longer
 * each time. The caller saves the file. */
void ql_drill_progress_note (QlProgressFile *self,
                             const QlDrillCard *card,
                             gboolean is_right,
                             guint32 today);

/* The colour that was last drilled. */
QlColor ql_drill_progress_get_color (QlProgressFile *self);
void ql_drill_progress_set_color (QlProgressFile *self, QlColor color);
