/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The translated words that the window and the command line share. All are plain text, not markup,
 * and none ends in a full stop. */

#pragma once

#include "records/text/ql-isolate.h"
#include "records/tree/ql-verdict.h"

/* "Black" */
const char *ql_label_color (QlColor color);

/* "black" or "white", untranslated, as files and JSON have it. */
const char *ql_color_to_id (QlColor color);

/* "Freestyle", and "Five or more in a row win" */
const char *ql_label_rule (QlRule rule);
const char *ql_label_rule_summary (QlRule rule);

/* "Freestyle · 15 × 15" */
char *ql_label_board (const QlPosition *position);

/* "H8" or "Pass" */
char *ql_label_point (QlPoint point);

/* "H8 I9", with a @separator of " " */
char *ql_label_points (const QlPoint *points, int n_points, const char *separator);

/* "Move 3, Black, H8" */
char *ql_label_move (int number, QlMove move);

/* "Black to move", "White wins" or "Draw" */
const char *ql_label_position (const QlPosition *position);

/* "H8 is forbidden: it would make a double three" */
char *ql_label_foul_at (QlFoul foul, QlPoint point);

/* Fails with that, as QL_ERROR_ILLEGAL_MOVE, if @point is forbidden to the side to move. */
gboolean ql_label_refuse_foul (const QlPosition *position, QlPoint point, GError **error);

/* "Black wins", "Draw" or "Unfinished" */
const char *ql_label_outcome (QlOutcome outcome);

/* "Five in a row", "White resigned"; empty if there is nothing to say. @last is the final position.
 */
const char *ql_label_ending (QlVerdict verdict, const QlPosition *last);

/* "+120", "−35" or "0" */
char *ql_label_signed (gint64 number);

/* "#3" for a five that the side to move makes within @plies, and "#−3" for negative @plies. */
char *ql_label_mate (int plies);

/* "950 nodes" or "1.2 M nodes" */
char *ql_label_nodes (gint64 nodes);

/* Replaces *@text, which may be NULL, with it and @sentence, unless that is NULL or empty. The
 * second frees @sentence. */
void ql_label_add_sentence (char **text, const char *sentence);
void ql_label_take_sentence (char **text, char *sentence);

/* A message may go on after an empty line with details, such as a traceback. These give what comes
 * before that line, and what comes after it or NULL. */
char *ql_label_summarize (const char *message);
const char *ql_label_get_details (const char *message);
