/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Helpers that all tests share. Each aborts the test where its input is wrong. */

#pragma once

#include "api/host/ql-registry.h"

/* g_test_init() with a private home and data folder for each test. */
void ql_test_init (int *argc, char ***argv);

/* Lets a slow check run a part at a time. With QUINLINE_SLICE=I/N, the slice is every Nth case from
 * the Ith, where I may be any seed. Without the variable it is every case. */
gboolean ql_test_is_in_slice (int index);

QlPoint ql_test_point (const char *text);

/* Replaces *@position with the position after @move. */
void ql_test_play (QlPosition **position, QlPoint move);

/* The position after @moves, such as "h8 i9" or "h8i9". */
QlPosition *ql_test_position (QlRule rule, int size, const char *moves);

/* The rows of a file in tests/positions, each a GStrv of its tab-separated columns. */
GPtrArray *ql_test_read_table (const char *name);

/* The position of a row that starts with a rule and the moves. */
QlPosition *ql_test_position_of_row (char **row);

/* A registry of the bundled engines and, if asked, the mock in tests/mocks. */
QlRegistry *ql_test_registry (gboolean with_mock);

QlEngine *ql_test_engine (QlRegistry *registry, const char *id);

#define ql_assert_point(point, text)                                                               \
  g_assert_cmpstr (ql_point_format ((point), (char[QL_POINT_TEXT_SIZE]){ 0 }), ==, (text))

/* Plays a random empty point that is no foul and ends no game, within a few points of the stones so
 * that shapes arise. Returns the point, or QL_POINT_NONE if it finds none. */
QlPoint ql_test_play_at_random (QlPosition **position, GRand *rand);

/* Searches, and expects no error. Limits of 0 are unset. */
QlResult *ql_test_search (
    QlEngine *engine, QlPosition *position, int level, int depth, gint64 nodes, guint64 seed);
