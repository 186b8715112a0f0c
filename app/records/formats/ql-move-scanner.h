/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words of a move list: moves, their numbers, a score, and a title above them. */

#pragma once

#include <quinline.h>

typedef struct
{
  const char *start;
  const char *end;
} QlStretch;

/* `g_auto (QlMoveScanner) scanner = ql_move_scanner_start (text);` */
typedef struct
{
  const char *at; /* after a failure, where it lies */
  GArray *points; /* QlPoint */
  GArray *places; /* QlStretch, of each point */
  const char *text;
  QlOutcome stated;

  /* PlayOK's "white", "black" and "--" take a turn but are no stones. */
  gboolean allows_choices;
  guint n_choices;

  gboolean is_numbered;
  gboolean counts_stones;
  gboolean counts_pairs;
  guint64 first_stone; /* the number that the first move has, or would have */
  guint64 first_pair;
  guint n_counted; /* the moves before the last number, which that has vouched for */
} QlMoveScanner;

QlMoveScanner ql_move_scanner_start (const char *text);
void ql_move_scanner_clear (QlMoveScanner *self);

/* Skips lines of title, and a label such as "Moves:" before the first move. */
void ql_move_scanner_skip_title (QlMoveScanner *self);

/* Reads to the end of the text. After a failure, @points holds the moves that can be trusted. */
gboolean ql_move_scanner_read (QlMoveScanner *self, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (QlMoveScanner, ql_move_scanner_clear)
