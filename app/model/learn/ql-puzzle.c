/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle.h"

#include <glib/gi18n.h>

#include "api/ql-replay.h"
#include "api/ql-symmetry.h"
#include "model/base/ql-labels.h"
#include "model/base/ql-parse.h"
#include "ql-puzzle-resources.h"

#define HEADER "quinline-puzzles\t2"
#define MAX_DIFFICULTY 9999
#define ID_LENGTH 12

typedef enum
{
  COLUMN_THEMES,
  COLUMN_RULE,
  COLUMN_SIZE,
  COLUMN_TURN,
  COLUMN_BLACK,
  COLUMN_WHITE,
  COLUMN_SOLUTION,
  COLUMN_DIFFICULTY, /* the player's own puzzles lack it */
  N_COLUMNS,
} Column;

static const char *const theme_names[QL_N_THEMES] = {
  [QL_THEME_OWN_WIN] = "own",
  [QL_THEME_OWN_DEFENCE] = "own-defence",
  [QL_THEME_BLOCK_FOUR] = "block-four",
  [QL_THEME_BLOCK_THREE] = "block-three",
  [QL_THEME_FIVE] = "five",
  [QL_THEME_FOUR] = "four",
  [QL_THEME_DOUBLE_THREE] = "double-three",
  [QL_THEME_FOUR_THREE] = "four-three",
  [QL_THEME_VCF] = "vcf",
  [QL_THEME_DEFENCE] = "defence",
  [QL_THEME_VCT] = "vct",
  [QL_THEME_RENJU] = "renju",
  [QL_THEME_GAP] = "gap",
  [QL_THEME_RACE] = "race",
  [QL_THEME_DOUBLE_FOUR] = "double-four",
  [QL_THEME_COUNTER_FOUR] = "counter-four",
  [QL_THEME_QUIET] = "quiet",
};

/* Progress is stored by id, so this can never change. */
static char *
make_id (const QlPosition *position)
{
  const QlBoardImage image = ql_symmetry_get_canonical (position);
  g_autofree char *text =
      g_strjoin (" ", ql_rule_to_string (ql_position_get_rule (position)),
                 ql_color_to_id (ql_position_get_turn (position)), image.text, NULL);
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (sum, ID_LENGTH);
}

QlPuzzle *
ql_puzzle_new (QlPuzzleTheme task, QlPosition *position, const QlPoint *plies, int n_plies)
{
  QlPuzzle *self = g_atomic_rc_box_alloc (sizeof *self + n_plies * sizeof *plies);

  *self =
      (QlPuzzle){ task, 1U << task, 0, make_id (position), ql_position_ref (position), n_plies };
  memcpy (self->plies, plies, n_plies * sizeof *plies);
  return self;
}

QlPuzzle *
ql_puzzle_ref (QlPuzzle *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_puzzle (gpointer data)
{
  QlPuzzle *self = data;

  g_free (self->id);
  ql_position_unref (self->position);
}

void
ql_puzzle_unref (QlPuzzle *self)
{
  g_atomic_rc_box_release_full (self, clear_puzzle);
}

gboolean
ql_puzzle_is_defence (const QlPuzzle *self)
{
  return self->task == QL_THEME_BLOCK_FOUR || self->task == QL_THEME_BLOCK_THREE ||
         self->task == QL_THEME_DEFENCE || self->task == QL_THEME_OWN_DEFENCE;
}

/* Takes the old position. */
static void
replace (QlPosition **position, QlPosition *next)
{
  ql_position_unref (*position);
  *position = next;
}

/* NULL unless all of @text is points of the board. */
static GArray *
parse_points (const char *text, const QlPosition *board)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (QlPoint));

  while (*text != '\0')
    {
      const QlPoint point = ql_point_parse (text, &text);

      if (!ql_position_contains (board, point))
        return NULL;
      g_array_append_val (points, point);
    }
  return g_steal_pointer (&points);
}

/* With @ends_with_move, the last stone is played and not set up, so that the board marks it. */
static gboolean
add_stones (QlPosition **position, const char *text, QlColor color, gboolean ends_with_move)
{
  g_autoptr (GArray) points = parse_points (text, *position);

  for (guint i = 0; points != NULL && i < points->len; i++)
    {
      const QlPoint point = g_array_index (points, QlPoint, i);
      const gboolean is_move = ends_with_move && i + 1 == points->len;

      if (ql_position_get_color (*position, point) != QL_COLOR_NONE)
        return FALSE;
      if (is_move)
        replace (position, ql_position_with_turn (*position, color));
      replace (position, is_move ? ql_position_play (*position, point, NULL)
                                 : ql_position_with_stone (*position, point, color));
      if (*position == NULL)
        return FALSE;
    }
  return points != NULL && points->len > 0;
}

static QlPosition *
parse_position (char **columns)
{
  const gboolean black = strcmp (columns[COLUMN_TURN], "black") == 0;
  const QlColor turn = black ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  g_autoptr (QlPosition) position = NULL;
  QlRule rule;
  gint64 size;

  if (strcmp (columns[COLUMN_TURN], ql_color_to_id (turn)) == 0 &&
      ql_rule_from_string (columns[COLUMN_RULE], &rule, NULL) &&
      ql_parse_signed ("size", columns[COLUMN_SIZE], QL_MIN_SIZE, QL_MAX_SIZE, &size, NULL) &&
      (position = ql_position_new (rule, size, NULL)) != NULL &&
      add_stones (&position, columns[black ? COLUMN_BLACK : COLUMN_WHITE], turn, FALSE) &&
      add_stones (&position, columns[black ? COLUMN_WHITE : COLUMN_BLACK], ql_color_opponent (turn),
                  TRUE))
    return g_steal_pointer (&position);
  return NULL;
}

/* Whether the solution wins or, for a defence, the threat does after a pass. */
static gboolean
is_sound (const QlPuzzle *self)
{
  const gboolean defends = ql_puzzle_is_defence (self);
  const gboolean black_wins = (ql_position_get_turn (self->position) == QL_COLOR_BLACK) != defends;
  g_autoptr (QlPosition) first =
      ql_position_play (self->position, defends ? QL_POINT_PASS : self->plies[0], NULL);
  g_autoptr (QlPosition) position =
      first != NULL ? ql_replay (first, self->plies + 1, self->n_plies - 1) : NULL;

  return position != NULL &&
         ql_position_get_color (self->position, self->plies[0]) == QL_COLOR_NONE &&
         ql_position_get_outcome (position) == (black_wins ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
}

/* The bits of the themes, or 0 if one is unknown. The first is the task. */
static guint
parse_themes (const char *text, QlPuzzleTheme *task)
{
  g_auto (GStrv) names = g_strsplit (text, ",", -1);
  guint themes = 0;

  for (int i = g_strv_length (names) - 1; i >= 0; i--)
    {
      for (*task = QL_THEME_OWN_WIN; strcmp (names[i], theme_names[*task]) != 0; (*task)++)
        if (*task == QL_N_THEMES - 1)
          return 0;
      themes |= 1U << *task;
    }
  return *task <= QL_THEME_RENJU ? themes : 0;
}

static QlPuzzle *
parse_columns (char **columns)
{
  const char *figure = columns[COLUMN_DIFFICULTY];
  QlPuzzleTheme task = QL_THEME_MIX;
  const guint themes = parse_themes (columns[COLUMN_THEMES], &task);
  g_autoptr (QlPosition) position = parse_position (columns);
  g_autoptr (GArray) plies =
      position != NULL ? parse_points (columns[COLUMN_SOLUTION], position) : NULL;
  gint64 difficulty = 0;
  QlPuzzle *self;

  if (themes == 0 || plies == NULL || plies->len == 0 ||
      (figure == NULL) != ql_theme_is_own (task) ||
      (figure != NULL && !ql_parse_signed ("", figure, 1, MAX_DIFFICULTY, &difficulty, NULL)))
    return NULL;
  self = ql_puzzle_new (task, position, (QlPoint *) plies->data, plies->len);
  self->themes = themes;
  self->difficulty = difficulty;
  return self;
}

QlPuzzle *
ql_puzzle_parse (const char *text, GError **error)
{
  g_auto (GStrv) columns = g_strsplit (text, "\t", N_COLUMNS);
  g_autoptr (QlPuzzle) self =
      g_strv_length (columns) > COLUMN_SOLUTION ? parse_columns (columns) : NULL;

  if (self != NULL && is_sound (self))
    return g_steal_pointer (&self);
  g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                       self == NULL ? _ ("The puzzle cannot be read")
                                    : _ ("The puzzle’s solution does not work"));
  return NULL;
}

char *
ql_puzzle_to_text (const QlPuzzle *self)
{
  const QlPosition *position = self->position;
  GString *text = g_string_new (NULL);
  char name[QL_POINT_TEXT_SIZE];

  g_string_printf (text, "%s\t%s\t%d\t%s\t", theme_names[self->task],
                   ql_rule_to_string (ql_position_get_rule (position)),
                   ql_position_get_size (position),
                   ql_color_to_id (ql_position_get_turn (position)));
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      for (int i = 0; i < ql_position_get_n_stones (position); i++)
        if (ql_position_get_color (position, ql_position_get_stone (position, i)) == color)
          g_string_append (text, ql_point_format (ql_position_get_stone (position, i), name));
      g_string_append_c (text, '\t');
    }
  for (int i = 0; i < self->n_plies; i++)
    g_string_append (text, ql_point_format (self->plies[i], name));
  return g_string_free (text, FALSE);
}

GPtrArray *
ql_puzzles_parse (const char *text, GError **error)
{
  g_autoptr (GPtrArray) puzzles = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_puzzle_unref);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  if (g_strcmp0 (lines[0], HEADER) != 0)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           _ ("The puzzles are in an unknown format"));
      return NULL;
    }
  for (int i = 1; lines[i] != NULL && (*lines[i] != '\0' || lines[i + 1] != NULL); i++)
    {
      QlPuzzle *puzzle = ql_puzzle_parse (lines[i], error);

      if (puzzle == NULL)
        {
          g_prefix_error (error, _ ("Line %d: "), i + 1);
          return NULL;
        }
      g_ptr_array_add (puzzles, puzzle);
    }
  return g_steal_pointer (&puzzles);
}

static gpointer
load_bundled (gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (ql_puzzle_get_resource (),
                                                     "/org/quinline/Quinline/puzzles.tsv", 0, NULL);
  GPtrArray *puzzles = ql_puzzles_parse (g_bytes_get_data (bytes, NULL), &error);

  if (error != NULL)
    g_error ("The program was built with a damaged puzzles.tsv: %s", error->message);
  return puzzles;
}

const GPtrArray *
ql_puzzles_get_bundled (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, load_bundled, NULL);
}
