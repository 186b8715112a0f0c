/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* In the order in which they are offered. */
typedef enum
{
  /* These choose among the puzzles, and no puzzle has them. */
  QL_THEME_MIX,
  QL_THEME_DAILY,
  QL_THEME_AGAIN,

  /* Each puzzle has one of these as its task. */
  QL_THEME_OWN_WIN,
  QL_THEME_OWN_DEFENCE,
  QL_THEME_BLOCK_FOUR,
  QL_THEME_BLOCK_THREE,
  QL_THEME_FIVE,
  QL_THEME_FOUR,
  QL_THEME_DOUBLE_THREE,
  QL_THEME_FOUR_THREE,
  QL_THEME_VCF,
  QL_THEME_DEFENCE,
  QL_THEME_VCT,
  QL_THEME_RENJU,

  QL_THEME_GAP,
  QL_THEME_RACE,
  QL_THEME_DOUBLE_FOUR,
  QL_THEME_COUNTER_FOUR,
  QL_THEME_QUIET,
} QlPuzzleTheme;

#define QL_N_THEMES (QL_THEME_QUIET + 1)

/* A position in which the side to move wins, or has to stop a win. It never changes, so threads
 * share it. */
typedef struct
{
  QlPuzzleTheme task;
  guint themes;   /* a bit for each, the task included */
  int difficulty; /* on the scale of the puzzle rating; 0 for one from the player's games */
  char *id;       /* the same under every symmetry */
  QlPosition *position;
  int n_plies;
  /* A win, with the defence that lasts longest. For a defence: that move, then the threat. */
  QlPoint plies[];
} QlPuzzle;

/* With no other theme, and no difficulty. */
QlPuzzle *
ql_puzzle_new (QlPuzzleTheme task, QlPosition *position, const QlPoint *plies, int n_plies);
QlPuzzle *ql_puzzle_ref (QlPuzzle *self);
void ql_puzzle_unref (QlPuzzle *self);

gboolean ql_puzzle_is_defence (const QlPuzzle *self);

/* One line of the format in docs/developer/puzzles.md. Reading replays the solution. Only the
 * player's own puzzles are written, so the text has no difficulty and one theme. */
QlPuzzle *ql_puzzle_parse (const char *text, GError **error);
char *ql_puzzle_to_text (const QlPuzzle *self);

/* Arrays of QlPuzzle: those of a whole file, and those that come with the program. The second is
 * (transfer none), and blocks the first time. */
GPtrArray *ql_puzzles_parse (const char *text, GError **error);
const GPtrArray *ql_puzzles_get_bundled (void);

static inline gboolean
ql_puzzle_has_theme (const QlPuzzle *self, QlPuzzleTheme theme)
{
  return (self->themes & 1U << theme) != 0;
}

static inline gboolean
ql_theme_is_own (QlPuzzleTheme theme)
{
  return theme == QL_THEME_OWN_WIN || theme == QL_THEME_OWN_DEFENCE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPuzzle, ql_puzzle_unref)
