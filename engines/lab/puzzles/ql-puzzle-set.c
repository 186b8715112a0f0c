/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/puzzles/ql-puzzle-set.h"

#include "api/core/ql-random.h"

#define HEADER "quinline-puzzles\t2\n"
/* The side of the square that holds all the stones. */
#define MAX_SPREAD 10

static const struct
{
  QlPuzzleKind kind;
  int n_moves;
  int max_stones;
  int quota;
} quotas[] = {
  { QL_KIND_BLOCK_FOUR, 1, 20, 80 },    { QL_KIND_BLOCK_THREE, 2, 18, 140 },
  { QL_KIND_FIVE, 1, 26, 80 },          { QL_KIND_OPEN_FOUR, 2, 24, 140 },
  { QL_KIND_DOUBLE_THREE, 3, 24, 160 }, { QL_KIND_FOUR_THREE, 3, 26, 260 },
  { QL_KIND_VCF, 3, 28, 30 },           { QL_KIND_VCF, 4, 26, 200 },
  { QL_KIND_VCF, 5, 28, 140 },          { QL_KIND_VCF, 6, 30, 80 },
  { QL_KIND_VCF, 7, 32, 40 },           { QL_KIND_VCF, 8, 36, 20 },
  { QL_KIND_VCF, 9, 36, 10 },           { QL_KIND_VCT, 3, 26, 20 },
  { QL_KIND_VCT, 4, 24, 200 },          { QL_KIND_VCT, 5, 26, 160 },
  { QL_KIND_VCT, 6, 28, 90 },           { QL_KIND_VCT, 7, 28, 40 },
  { QL_KIND_DEFENCE, 3, 28, 40 },       { QL_KIND_DEFENCE, 4, 28, 70 },
  { QL_KIND_DEFENCE, 5, 28, 70 },       { QL_KIND_DEFENCE, 6, 28, 50 },
  { QL_KIND_DEFENCE, 7, 28, 30 },       { QL_KIND_TRAP, 1, 32, 30 },
  { QL_KIND_TRAP, 2, 34, 40 },          { QL_KIND_TRAP, 3, 36, 30 },
  { QL_KIND_TRAP, 4, 36, 15 },          { QL_KIND_DETOUR, 3, 34, 25 },
  { QL_KIND_DETOUR, 4, 36, 20 },
};

#define N_QUOTAS ((int) G_N_ELEMENTS (quotas))

typedef struct
{
  int difficulty;
  char *text;
} PuzzleRow;

struct _QlPuzzleSet
{
  int room[N_QUOTAS];
  GArray *rows;
  GHashTable *layouts;
};

static void
clear_row (gpointer row)
{
  g_free (((PuzzleRow *) row)->text);
}

QlPuzzleSet *
ql_puzzle_set_new (void)
{
  QlPuzzleSet *self = g_new (QlPuzzleSet, 1);

  for (int i = 0; i < N_QUOTAS; i++)
    self->room[i] = quotas[i].quota;
  self->rows = g_array_new (FALSE, FALSE, sizeof (PuzzleRow));
  g_array_set_clear_func (self->rows, clear_row);
  self->layouts = g_hash_table_new (NULL, NULL);
  return self;
}

void
ql_puzzle_set_free (QlPuzzleSet *self)
{
  g_array_unref (self->rows);
  g_hash_table_unref (self->layouts);
  g_free (self);
}

static gboolean
touches_the_edge (const QlPosition *position)
{
  const int last = ql_position_get_size (position) - 1;

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    {
      const QlPoint stone = ql_position_get_stone (position, i);

      if (ql_point_column (stone) % last == 0 || ql_point_row (stone) % last == 0)
        return TRUE;
    }
  return FALSE;
}

/* A hash of how far each two stones are apart, which no symmetry or shift changes; NULL if any two
 * are too far apart. */
static gpointer
hash_layout (const QlPosition *position)
{
  const QlColor turn = ql_position_get_turn (position);
  guint64 sum = 0;

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    for (int j = 0; j < i; j++)
      {
        const QlPoint a = ql_position_get_stone (position, i);
        const QlPoint b = ql_position_get_stone (position, j);
        const int across = ABS (ql_point_column (a) - ql_point_column (b));
        const int up = ABS (ql_point_row (a) - ql_point_row (b));
        const int n_own = (ql_position_get_color (position, a) == turn) +
                          (ql_position_get_color (position, b) == turn);

        if (MAX (across, up) >= MAX_SPREAD)
          return NULL;
        sum += ql_mix (n_own << 16 | MAX (across, up) << 8 | MIN (across, up));
      }
  return GUINT_TO_POINTER ((guint) sum | 1);
}

static int
find_quota (const QlPuzzleSet *self, QlPuzzleKind kind, int n_moves, const QlPosition *position)
{
  for (int i = 0; i < N_QUOTAS; i++)
    if (quotas[i].kind == kind && (n_moves == 0 || n_moves == quotas[i].n_moves) &&
        self->room[i] > 0 && ql_position_get_n_stones (position) <= quotas[i].max_stones)
      return i;
  return -1;
}

gboolean
ql_puzzle_set_wants (const QlPuzzleSet *self,
                     QlPuzzleKind kind,
                     int n_moves,
                     const QlPosition *position)
{
  gpointer layout = find_quota (self, kind, n_moves, position) >= 0 ? hash_layout (position) : NULL;

  return layout != NULL && !touches_the_edge (position) &&
         !g_hash_table_contains (self->layouts, layout);
}

static void
append_point (GString *text, QlPoint point)
{
  char name[QL_POINT_TEXT_SIZE];

  g_string_append (text, ql_point_format (point, name));
}

static PuzzleRow
make_row (const QlMinedPuzzle *puzzle)
{
  const QlPosition *position = puzzle->position;
  GString *text = g_string_new (NULL);
  const int difficulty = ql_puzzle_themes_describe (puzzle, text);

  g_string_append_printf (text, "\t%s\t%d\t%s\t",
                          ql_rule_to_string (ql_position_get_rule (position)),
                          ql_position_get_size (position),
                          ql_position_get_turn (position) == QL_COLOR_BLACK ? "black" : "white");
  for (QlColor color = QL_COLOR_BLACK; color <= QL_COLOR_WHITE; color++)
    {
      for (int i = 0; i < ql_position_get_n_stones (position); i++)
        if (ql_position_get_color (position, ql_position_get_stone (position, i)) == color)
          append_point (text, ql_position_get_stone (position, i));
      g_string_append_c (text, '\t');
    }
  for (int i = 0; i < puzzle->line.n_moves; i++)
    append_point (text, puzzle->line.moves[i]);
  g_string_append_printf (text, "\t%d\n", difficulty);
  return (PuzzleRow){ difficulty, g_string_free (text, FALSE) };
}

void
ql_puzzle_set_add (QlPuzzleSet *self, const QlMinedPuzzle *puzzle, gboolean is_extra)
{
  const PuzzleRow row = make_row (puzzle);

  if (!is_extra)
    self->room[find_quota (self, puzzle->kind, puzzle->n_moves, puzzle->position)]--;
  g_array_append_val (self->rows, row);
  g_hash_table_add (self->layouts, hash_layout (puzzle->position));
}

int
ql_puzzle_set_count (const QlPuzzleSet *self)
{
  return self->rows->len;
}

int
ql_puzzle_set_count_missing (const QlPuzzleSet *self)
{
  int n_missing = 0;

  for (int i = 0; i < N_QUOTAS; i++)
    n_missing += self->room[i];
  return n_missing;
}

static int
compare_difficulty (gconstpointer a, gconstpointer b)
{
  return ((const PuzzleRow *) a)->difficulty - ((const PuzzleRow *) b)->difficulty;
}

char *
ql_puzzle_set_to_text (QlPuzzleSet *self)
{
  GString *text = g_string_new (HEADER);

  g_array_sort (self->rows, compare_difficulty);
  for (guint i = 0; i < self->rows->len; i++)
    g_string_append (text, g_array_index (self->rows, PuzzleRow, i).text);
  return g_string_free (text, FALSE);
}
