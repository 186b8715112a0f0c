/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-hint-search.h"
#include "model/ql-workspace.h"
#include "ql-test-records.h"

/* A session over the bundled engines and the mock, with no storage. */
QlSession *ql_test_session (void);

/* Players are written as ql_player_spec_parse() reads them. */
void
ql_test_start (QlSession *session, QlRule rule, int size, const char *black, const char *white);
/* The same on 15 × 15, under Renju or else the standard rule, with an opening rule and clocks as
 * the settings write them. */
void ql_test_start_club (QlSession *session,
                         const char *opening,
                         const char *clock,
                         const char *first,
                         const char *second);

/* A new session with the game of @sgf, as after a restart; and one with the game of @session. */
QlSession *ql_test_open (const char *sgf);
QlSession *ql_test_reopen (QlSession *session);

/* (transfer none): made at the first call, and freed with @session. */
QlHintSearch *ql_test_hints (QlSession *session);

/* Asks for a hint, and for each further step of it up to the move, or until it fails. */
QlPoint ql_test_take_hint (QlSession *session);

void ql_test_set_player (QlSession *session, QlColor color, const char *player);

/* Runs the main loop until no engine is thinking. */
void ql_test_wait (QlSession *session);

/* A point, "pass", or one of the decisions "black", "white", "more" and a digit. */
QlGameAction ql_test_parse_action (const char *word);

/* Plays such words for the people. It waits for the engines between them but not after the last. */
void ql_test_type (QlSession *session, const char *moves);

/* Asserts that a person may not do that, with @cause in the reason. */
void ql_assert_refused (QlSession *session, const char *move, const char *cause);

void ql_assert_moves (QlSession *session, const char *moves);

/* Empties the in-memory settings, which outlive a test. */
void ql_test_reset_settings (void);

/* Whether a file is in Quinline's data folder. */
gboolean ql_test_has_file (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* A handler for a signal with a message, which appends it to the GString given as data. */
void ql_test_collect (GObject *source, const char *message, GString *messages);
