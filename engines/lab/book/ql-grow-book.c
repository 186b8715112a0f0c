/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Grows an opening book by drop-out expansion. The 26 openings take turns, and in each the next
 * position to search is the one that good play is likeliest to reach, where each ply and each point
 * given away counts against a line. What the leaves find is backed up, so a move's score rests on
 * much more than one search. */

#include "config.h"

#include "kit/base/ql-data-file.h"
#include "kit/book/ql-book-play.h"
#include "kit/evaluation/ql-linear-evaluation.h"
#include "lab/base/ql-lab.h"
#include "lab/book/ql-book-builder.h"
#include "lab/games/ql-random-openings.h"

#define SIZE 15
#define NAMED_STONES 3
/* A ply is cheap, because only a long line tells a lead that wins from one that fades. */
#define COST_PER_PLY 3
/* In a decided position all scores are far apart, and the lines to the proofs still matter. */
#define MAX_COST_PER_MOVE 150
#define FIRST_SEARCH_NODES 300

typedef struct
{
  QlBookEntry *entry;
  QlBookPath path; /* the entry's, and then a move that has no entry */
  int cost;
} Frontier;

static QlBookEntry *
find_child (const QlOpeningBook *book, const QlBookEntry *entry, int move)
{
  QlBookPath path;

  if (entry->path.n_stones == QL_BOOK_MAX_STONES)
    return NULL;
  path = ql_book_path_extend (&entry->path, entry->moves[move].point);
  return ql_opening_book_find (book, &path);
}

static int
compare_stones (gconstpointer a, gconstpointer b)
{
  return (*(QlBookEntry *const *) a)->path.n_stones - (*(QlBookEntry *const *) b)->path.n_stones;
}

/* Leaves the entries in the order of their stones, so each comes after those that lead to it. */
static void
back_up (QlOpeningBook *book)
{
  g_ptr_array_sort (book->entries, compare_stones);
  for (guint e = book->entries->len; e-- > 0;)
    {
      QlBookEntry *entry = book->entries->pdata[e];

      for (int i = 0; i < entry->n_moves; i++)
        {
          const QlBookEntry *child = find_child (book, entry, i);

          if (child != NULL)
            entry->moves[i].score =
                child->n_proof > 0 ? -QL_MAX_EVALUATION : -child->moves[0].score;
        }
      for (int i = 1; i < entry->n_moves; i++)
        for (int j = i; j > 0 && entry->moves[j].score > entry->moves[j - 1].score; j--)
          {
            const QlBookMove move = entry->moves[j];

            entry->moves[j] = entry->moves[j - 1];
            entry->moves[j - 1] = move;
          }
    }
}

static int
get_move_cost (const QlBookEntry *entry, int move)
{
  return COST_PER_PLY + MIN (entry->moves[0].score - entry->moves[move].score, MAX_COST_PER_MOVE);
}

static Frontier
find_frontier (const QlOpeningBook *book, QlBookEntry *opening)
{
  g_autoptr (GHashTable) costs =
      g_hash_table_new (NULL, NULL); /* each plus 1, so that 0 means unreached */
  Frontier best = { .cost = G_MAXINT };

  g_hash_table_insert (costs, opening, GINT_TO_POINTER (1));
  for (guint e = 0; e < book->entries->len; e++)
    {
      QlBookEntry *entry = book->entries->pdata[e];
      const int so_far = GPOINTER_TO_INT (g_hash_table_lookup (costs, entry));

      for (int i = 0; i < entry->n_moves && so_far > 0 && entry->path.n_stones < QL_BOOK_MAX_STONES;
           i++)
        {
          QlBookEntry *child = find_child (book, entry, i);
          const int known = GPOINTER_TO_INT (g_hash_table_lookup (costs, child));
          const int cost = so_far + get_move_cost (entry, i);

          if (child == NULL && cost < best.cost)
            best = (Frontier){ entry, ql_book_path_extend (&entry->path, entry->moves[i].point),
                               cost };
          else if (child != NULL && (known == 0 || cost < known))
            g_hash_table_insert (costs, child, GINT_TO_POINTER (cost));
        }
    }
  return best;
}

/* Searches the frontier's position. If all the moves of its parent then have entries, the parent
 * gets one more move, whose score stands for the moves that are not listed. */
static gboolean
expand (QlBookBuilder *builder, const Frontier *frontier, GError **error)
{
  if (ql_book_builder_enter (builder, &frontier->path, error) == NULL)
    return FALSE;
  for (int i = 0; i < frontier->entry->n_moves; i++)
    if (find_child (builder->book, frontier->entry, i) == NULL)
      return TRUE;
  return ql_book_builder_widen (builder, frontier->entry, error);
}

/* Enters @path, and every line from it in which stone n + 1 is at most n from the centre. */
static gboolean
enter_named_openings (QlBookBuilder *builder, const QlBookPath *path, GError **error)
{
  const int reach = path->n_stones;
  const int width = 2 * reach + 1;
  g_autoptr (QlPosition) position = ql_opening_book_play (builder->book, path);
  QlBookEntry *entry;

  if (path->n_stones == NAMED_STONES)
    return ql_book_builder_enter (builder, path, error) != NULL;

  entry = ql_opening_book_add (builder->book, path);
  for (int i = 0; i < width * width; i++)
    {
      const QlPoint move = ql_point (SIZE / 2 - reach + i % width, SIZE / 2 - reach + i / width);
      const QlBookPath longer = ql_book_path_extend (path, move);

      if (ql_position_get_color (position, move) != QL_COLOR_NONE ||
          ql_opening_book_find (builder->book, &longer) != NULL)
        continue;
      entry->moves[entry->n_moves++].point = move;
      if (!enter_named_openings (builder, &longer, error))
        return FALSE;
    }
  return TRUE;
}

static int
count_entries (const QlOpeningBook *book, gboolean (*counts) (const QlBookEntry *entry))
{
  int count = 0;

  for (guint i = 0; i < book->entries->len; i++)
    count += counts (book->entries->pdata[i]);
  return count;
}

static gboolean
has_moves (const QlBookEntry *entry)
{
  return entry->n_moves > 0;
}

/* Enters a random start, if searches of growing depth all find it even. */
static gboolean
try_start (QlBookBuilder *builder, QlRandom *random, GError **error)
{
  g_autoptr (QlPosition) empty = ql_opening_book_play (builder->book, &(QlBookPath){ 0 });
  g_autoptr (QlPosition) position = ql_scatter_stones (empty, random);
  QlBookPath path = { ql_position_get_n_stones (position) };

  if (path.n_stones < QL_BOOK_MIN_START || path.n_stones > QL_BOOK_MAX_START)
    return TRUE;
  for (gint64 nodes = FIRST_SEARCH_NODES, slack = 3 * QL_BOOK_BALANCED; nodes < builder->nodes / 2;
       nodes *= 5, slack /= 2)
    {
      g_autoptr (QlResult) result = ql_book_builder_search (builder, position, nodes, error);

      if (result == NULL || ABS (ql_result_get_score (result, 0)) > QL_BOOK_BALANCED + slack)
        return result != NULL;
    }
  for (int i = 0; i < path.n_stones; i++)
    path.stones[i] = ql_position_get_stone (position, i);
  return ql_book_builder_enter (builder, &path, error) != NULL;
}

static gboolean
save (const QlOpeningBook *book, const char *path, GError **error)
{
  const int n_searched = count_entries (book, has_moves);

  g_printerr ("%d positions, %d of them balanced starts, and %u solved ones\n", n_searched,
              count_entries (book, ql_book_entry_is_start), book->entries->len - n_searched);
  return ql_lab_save (ql_opening_book_encode (book), path, error);
}

/* Adds a position to each opening that follows @entry, however good or bad it is, since opening
 * rules lead to any of them. */
static gboolean
deepen_openings (QlBookBuilder *builder, QlBookEntry *entry, int n_positions, GError **error)
{
  Frontier frontier;

  if (entry == NULL || count_entries (builder->book, has_moves) >= n_positions)
    return TRUE;
  if (entry->path.n_stones < NAMED_STONES)
    {
      for (int i = 0; i < entry->n_moves; i++)
        if (!deepen_openings (builder, find_child (builder->book, entry, i), n_positions, error))
          return FALSE;
      return TRUE;
    }
  frontier = find_frontier (builder->book, entry);
  return frontier.entry == NULL || expand (builder, &frontier, error);
}

/* The entry after the moves of @line, such as "h8h9i9". */
static QlBookEntry *
find_line (const QlOpeningBook *book, const char *line, GError **error)
{
  QlBookPath path = { 0 };
  QlBookEntry *entry;
  QlPoint move;

  while (path.n_stones < QL_BOOK_MAX_STONES && (move = ql_point_parse (line, &line)) >= 0)
    path.stones[path.n_stones++] = move;
  entry = *line == '\0' ? ql_opening_book_find (book, &path) : NULL;
  ql_lab_require (entry != NULL, "--line needs moves that lead to a position of the book", error);
  return entry;
}

static gboolean
grow (QlBookBuilder *builder,
      const char *path,
      char **lines,
      int n_positions,
      int n_starts,
      GError **error)
{
  QlOpeningBook *book = builder->book;
  QlRandom random = { book->entries->len };
  guint n_entries = 0;

  if (book->entries->len == 0 && !enter_named_openings (builder, &(QlBookPath){ 0 }, error))
    return FALSE;
  while (book->entries->len > n_entries)
    {
      n_entries = book->entries->len;
      back_up (book);
      if (!save (book, path, error))
        return FALSE;
      while (count_entries (book, has_moves) < n_positions &&
             count_entries (book, ql_book_entry_is_start) < n_starts)
        if (!try_start (builder, &random, error))
          return FALSE;
      for (int i = 0; lines[i] != NULL; i++)
        {
          QlBookEntry *entry = find_line (book, lines[i], error);

          if (entry == NULL || !deepen_openings (builder, entry, n_positions, error))
            return FALSE;
        }
    }
  return TRUE;
}

static QlOpeningBook *
open_book (const char *path, QlRule rule, GError **error)
{
  g_autoptr (QlOpeningBook) book = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return ql_opening_book_new (rule, SIZE);
  if ((bytes = ql_data_file_read (path, error)) == NULL)
    return NULL;
  book = ql_opening_book_decode (bytes, error);
  if (book == NULL)
    g_prefix_error (error, "%s: ", path);
  else if (!ql_lab_require (book->rule == rule, "That book is for another --rule", error))
    return NULL;
  return g_steal_pointer (&book);
}

gboolean
ql_lab_book (int argc, char **argv, GError **error)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);
  g_autoptr (QlPosition) empty_board = NULL;
  g_autoptr (QlOpeningBook) book = NULL;
  g_autoptr (QlEngine) engine = NULL;
  g_autofree char *rule = NULL;
  g_auto (GStrv) lines = NULL;
  int n_positions = 1000;
  int n_starts = 50;
  int nodes = 1000000;
  const GOptionEntry entries[] = {
    { "rule", 0, 0, G_OPTION_ARG_STRING, &rule, "The rule (freestyle)", "RULE" },
    { "positions", 0, 0, G_OPTION_ARG_INT, &n_positions, "With scored moves, in all (1000)", "N" },
    { "starts", 0, 0, G_OPTION_ARG_INT, &n_starts, "How many of them are balanced (50)", "N" },
    { "nodes", 0, 0, G_OPTION_ARG_INT, &nodes, "Nodes a position (1000000)", "N" },
    { "line", 0, 0, G_OPTION_ARG_STRING_ARRAY, &lines, "Grow only after these; may be repeated",
      "MOVES" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("FILE", "Makes an opening book for 15 x 15, or grows the one in FILE.",
                     entries, &argc, &argv, error) ||
      !ql_lab_require (argc == 2, "Name one file", error) ||
      !ql_lab_require (nodes >= 1000, "--nodes must be at least 1000", error) ||
      (empty_board = ql_lab_empty_board (rule, SIZE, error)) == NULL ||
      (engine = ql_lab_create_engine (registry, "pvs", error)) == NULL ||
      (book = open_book (argv[1], ql_position_get_rule (empty_board), error)) == NULL)
    return FALSE;
  return grow (&(QlBookBuilder){ book, engine, nodes }, argv[1],
               lines != NULL ? lines : (char *[]){ (char *) "", NULL }, n_positions, n_starts,
               error);
}
