/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "lab/puzzles/ql-puzzle-set.h"

#include "api/core/ql-random.h"

#define HEADER "quinline-puzzles\t1\n"
/* The side of the square that holds all the stones. */
#define MAX_SPREAD 10

/* For a defence, the moves are those of the longest win that follows a wrong one. */
static const struct
{
  const char *chapter;
  QlPuzzleTheme theme;
  int n_moves;
  int max_stones;
  int quota;
} quotas[] = {
  { "five", QL_PUZZLE_THEME_FIVE, 1, 20, 8 },
  { "five", QL_PUZZLE_THEME_BROKEN_FIVE, 1, 26, 12 },
  { "four", QL_PUZZLE_THEME_OPEN_FOUR, 2, 22, 30 },
  { "four-three", QL_PUZZLE_THEME_FOUR_THREE, 3, 22, 50 },
  { "vcf", QL_PUZZLE_THEME_VCF, 4, 22, 25 },
  { "vcf", QL_PUZZLE_THEME_VCF, 5, 24, 20 },
  { "vcf", QL_PUZZLE_THEME_VCF, 6, 26, 15 },
  { "vcf", QL_PUZZLE_THEME_VCF, 7, 28, 10 },
  { "vcf", QL_PUZZLE_THEME_VCF, 8, 32, 6 },
  { "vcf", QL_PUZZLE_THEME_VCF, 9, 34, 4 },
  { "vct", QL_PUZZLE_THEME_VCT, 3, 20, 15 },
  { "vct", QL_PUZZLE_THEME_VCT, 4, 20, 25 },
  { "vct", QL_PUZZLE_THEME_VCT, 5, 22, 20 },
  { "vct", QL_PUZZLE_THEME_VCT, 6, 24, 12 },
  { "vct", QL_PUZZLE_THEME_VCT, 7, 24, 8 },
  { "defence", QL_PUZZLE_THEME_BLOCK, 3, 24, 8 },
  { "defence", QL_PUZZLE_THEME_BLOCK, 4, 24, 12 },
  { "defence", QL_PUZZLE_THEME_BLOCK, 5, 24, 10 },
  { "defence", QL_PUZZLE_THEME_DEFENCE, 4, 30, 6 },
  { "defence", QL_PUZZLE_THEME_BLOCK, 6, 24, 8 },
  { "defence", QL_PUZZLE_THEME_DEFENCE, 5, 30, 6 },
  { "defence", QL_PUZZLE_THEME_DEFENCE, 6, 30, 6 },
  { "defence", QL_PUZZLE_THEME_DEFENCE, 7, 30, 4 },
  { "renju", QL_PUZZLE_THEME_TRAP, 1, 30, 10 },
  { "renju", QL_PUZZLE_THEME_TRAP, 2, 32, 14 },
  { "renju", QL_PUZZLE_THEME_DETOUR, 3, 32, 5 },
  { "renju", QL_PUZZLE_THEME_TRAP, 3, 34, 12 },
  { "renju", QL_PUZZLE_THEME_DETOUR, 4, 34, 5 },
  { "renju", QL_PUZZLE_THEME_TRAP, 4, 36, 4 },
};

#define N_QUOTAS ((int) G_N_ELEMENTS (quotas))

typedef struct
{
  int quota;
  QlPosition *position;
  QlPuzzleLine line;
} MinedPuzzle;

struct _QlPuzzleSet
{
  int room[N_QUOTAS];
  GArray *puzzles;
  GHashTable *layouts;
};

static void
clear_puzzle (gpointer puzzle)
{
  ql_position_unref (((MinedPuzzle *) puzzle)->position);
}

QlPuzzleSet *
ql_puzzle_set_new (int percent, const char *const *chapters)
{
  QlPuzzleSet *self = g_new (QlPuzzleSet, 1);

  for (int i = 0; i < N_QUOTAS; i++)
    self->room[i] = chapters == NULL || g_strv_contains (chapters, quotas[i].chapter)
                        ? (quotas[i].quota * percent + 99) / 100
                        : 0;
  self->puzzles = g_array_new (FALSE, FALSE, sizeof (MinedPuzzle));
  g_array_set_clear_func (self->puzzles, clear_puzzle);
  self->layouts = g_hash_table_new (NULL, NULL);
  return self;
}

void
ql_puzzle_set_free (QlPuzzleSet *self)
{
  g_array_unref (self->puzzles);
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
find_quota (const QlPuzzleSet *self, QlPuzzleTheme theme, int n_moves, const QlPosition *position)
{
  for (int i = 0; i < N_QUOTAS; i++)
    if (quotas[i].theme == theme && (n_moves == 0 || n_moves == quotas[i].n_moves) &&
        self->room[i] > 0 && ql_position_get_n_stones (position) <= quotas[i].max_stones)
      return i;
  return -1;
}

gboolean
ql_puzzle_set_wants (const QlPuzzleSet *self,
                     QlPuzzleTheme theme,
                     int n_moves,
                     const QlPosition *position)
{
  gpointer layout =
      find_quota (self, theme, n_moves, position) >= 0 ? hash_layout (position) : NULL;

  return layout != NULL && !touches_the_edge (position) &&
         !g_hash_table_contains (self->layouts, layout);
}

void
ql_puzzle_set_add (
    QlPuzzleSet *self, QlPuzzleTheme theme, int n_moves, QlPosition *position, QlPuzzleLine line)
{
  const MinedPuzzle puzzle = { find_quota (self, theme, n_moves, position),
                               ql_position_ref (position), line };

  self->room[puzzle.quota]--;
  g_array_append_val (self->puzzles, puzzle);
  g_hash_table_add (self->layouts, hash_layout (position));
}

int
ql_puzzle_set_count (const QlPuzzleSet *self)
{
  return self->puzzles->len;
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
compare_easiest_first (gconstpointer a, gconstpointer b)
{
  const MinedPuzzle *first = a;
  const MinedPuzzle *second = b;

  if (first->quota != second->quota)
    return first->quota - second->quota;
  return ql_position_get_n_stones (first->position) - ql_position_get_n_stones (second->position);
}

static void
append_point (GString *text, QlPoint point)
{
  char name[QL_POINT_TEXT_SIZE];

  g_string_append (text, ql_point_format (point, name));
}

static void
append_puzzle (GString *text, const MinedPuzzle *puzzle)
{
  const QlPosition *position = puzzle->position;

  g_string_append_printf (text, "%s\t%s\t%d\t%s\t", quotas[puzzle->quota].chapter,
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
  g_string_append_c (text, '\n');
}

char *
ql_puzzle_set_to_text (QlPuzzleSet *self)
{
  GString *text = g_string_new (HEADER);

  g_array_sort (self->puzzles, compare_easiest_first);
  for (guint i = 0; i < self->puzzles->len; i++)
    append_puzzle (text, &g_array_index (self->puzzles, MinedPuzzle, i));
  return g_string_free (text, FALSE);
}
