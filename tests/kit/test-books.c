/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The built-in opening books. */

#include "config.h"

#include "kit/base/ql-data-file.h"
#include "kit/book/ql-book-play.h"
#include "kit/learned/ql-built-in.h"
#include "ql-test.h"

#define SIZE 15
#define PROOF_NODES 20000000

static QlPosition *
play_turned (const QlOpeningBook *book, const QlBookEntry *entry, int symmetry)
{
  QlBookPath path = entry->path;

  for (int i = 0; i < path.n_stones; i++)
    path.stones[i] = ql_symmetry_apply (path.stones[i], SIZE, symmetry);
  return ql_opening_book_play (book, &path);
}

static void
test_named_openings (gconstpointer book)
{
  g_autoptr (GHashTable) entries = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < 9 * 25; i++)
    {
      const QlBookPath path = { 3,
                                { ql_point (7, 7), ql_point (6 + i % 3, 6 + i / 3 % 3),
                                  ql_point (5 + i / 9 % 5, 5 + i / 45) } };
      g_autoptr (QlPosition) position = ql_opening_book_play (book, &path);

      if (position == NULL)
        continue;
      g_assert_nonnull (ql_opening_book_find (book, &path));
      g_hash_table_add (entries, ql_opening_book_find (book, &path));
    }
  g_assert_cmpuint (g_hash_table_size (entries), ==, 26);
}

/* Under every symmetry, the answer is one that leads where the stored one does. */
static void
test_moves_turn_with_the_board (gconstpointer data)
{
  const QlOpeningBook *book = data;

  for (guint e = 0; e < book->entries->len; e++)
    {
      const QlBookEntry *entry = book->entries->pdata[e];
      g_autoptr (QlOpeningBook) single = ql_opening_book_new (book->rule, SIZE);
      QlBookPath path = entry->path;

      if (entry->n_moves == 0 || path.n_stones == QL_BOOK_MAX_STONES)
        continue;
      path.stones[path.n_stones++] = entry->moves[0].point;
      ql_opening_book_add (single, &path);

      for (int symmetry = 0; symmetry < QL_N_SYMMETRIES; symmetry++)
        {
          g_autoptr (QlPosition) position = play_turned (book, entry, symmetry);
          g_autoptr (QlResult) result = ql_book_play_consult (book, position);

          g_assert_cmpint (ql_result_get_n_lines (result), ==, entry->n_moves);
          g_assert_cmpint (ql_position_get_foul_at (position, ql_result_get_move (result)), ==,
                           QL_FOUL_NONE);
          ql_test_play (&position, ql_result_get_move (result));
          g_assert_true (ql_opening_book_look_up (single, position, 0, &(QlBookEntry){ 0 }, NULL));
        }
    }
}

/* Every stored proof is replayed by the plain rules. The solver also proves every hundredth win
 * again, or with `-m slow`, all of them. */
static void
test_solved_positions (gconstpointer data)
{
  const QlOpeningBook *book = data;
  g_autoptr (QlRegistry) registry = ql_test_registry (FALSE);
  g_autoptr (QlEngine) engine = ql_test_engine (registry, "pvs");
  g_autoptr (QlLimits) limits = ql_limits_new ();
  int n_solved = 0;

  ql_limits_set_nodes (limits, PROOF_NODES);
  for (guint e = 0; e < book->entries->len; e++)
    {
      const QlBookEntry *entry = book->entries->pdata[e];
      g_autoptr (QlPosition) position = play_turned (book, entry, e % QL_N_SYMMETRIES);
      g_autoptr (QlResult) result = ql_book_play_choose (book, position, limits);
      const QlPoint *line;
      int length;

      if (entry->n_proof == 0)
        continue;
      if (g_test_slow () ? ql_test_is_in_slice (n_solved) : n_solved % 100 == 0)
        {
          g_autoptr (QlSolution) solution =
              ql_solver_solve (QL_SOLVER (engine), position, QL_ATTACK_VCT, limits, NULL, NULL);

          g_assert_cmpint (ql_solution_get_finding (solution), ==, QL_FINDING_WIN);
        }
      n_solved++;

      line = ql_result_get_moves (result, 0, &length);
      g_assert_cmpint (ql_result_get_mate (result, 0), >=, length);
      for (int i = 0; i < length; i++)
        ql_test_play (&position, line[i]);
      g_assert_cmpint (ql_position_get_outcome (position), ==,
                       entry->path.n_stones % 2 == 0 ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
    }
  g_assert_cmpint (n_solved, >, 300);
}

/* A position that is not decided, in which three moves score about the same. */
static QlPosition *
find_open_choice (const QlOpeningBook *book)
{
  for (guint e = 0; e < book->entries->len; e++)
    {
      const QlBookEntry *entry = book->entries->pdata[e];

      if (entry->n_moves >= 3 && ABS (entry->moves[0].score) < 400 &&
          entry->moves[0].score - entry->moves[2].score < QL_BOOK_NEAR_EQUAL / 2)
        return ql_opening_book_play (book, &entry->path);
    }
  g_assert_not_reached ();
}

static void
test_choice (gconstpointer book)
{
  const QlRule rule = ((const QlOpeningBook *) book)->rule;
  g_autoptr (QlPosition) position = find_open_choice (book);
  g_autoptr (QlPosition) passed = ql_test_position (rule, SIZE, "pass h8");
  g_autoptr (QlPosition) larger = ql_test_position (QL_RULE_FREESTYLE, 20, "h8");
  g_autoptr (QlResult) known = ql_book_play_consult (book, position);
  g_autoptr (GHashTable) moves = g_hash_table_new (NULL, NULL);
  g_autoptr (QlLimits) limits = ql_limits_new ();

  ql_limits_exclude_move (limits, ql_result_get_move (known));
  for (guint64 seed = 0; seed < 50; seed++)
    {
      g_autoptr (QlResult) result = NULL;

      ql_limits_set_seed (limits, seed);
      result = ql_book_play_choose (book, position, limits);
      if (result == NULL)
        continue;
      g_assert_cmpint (ql_result_get_score (result, 0), >=,
                       ql_result_get_score (known, 0) - QL_BOOK_NEAR_EQUAL);
      g_assert_false (ql_limits_excludes_move (limits, ql_result_get_move (result)));
      g_hash_table_add (moves, GINT_TO_POINTER (ql_result_get_move (result)));
    }
  g_assert_cmpuint (g_hash_table_size (moves), >=, 2);
  g_assert_null (ql_book_play_consult (book, passed));
  g_assert_null (ql_book_play_consult (book, larger));
}

static void
test_starts (gconstpointer book)
{
  g_autoptr (QlPosition) empty = ql_opening_book_play (book, &(QlBookPath){ 0 });
  g_autoptr (GHashTable) last_moves = g_hash_table_new (NULL, NULL);

  for (guint64 seed = 0; seed < 50; seed++)
    {
      g_autoptr (QlPosition) start = ql_book_play_draw_start (book, empty, seed);
      g_autoptr (QlResult) result = ql_book_play_consult (book, start);

      g_assert_cmpfloat_with_epsilon (ql_result_get_chance (result, 0), 0.5, 0.04);
      g_hash_table_add (last_moves, GINT_TO_POINTER (ql_position_get_last_move (start)));
    }
  g_assert_cmpuint (g_hash_table_size (last_moves), >, 25);
}

/* Black's score after three stones, if White keeps the worst of @n_offers fifth moves. */
static int
score_opening (const char *moves, int n_offers)
{
  const QlOpeningBook *book = ql_built_in_book (QL_RULE_RENJU);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_RENJU, SIZE, moves);
  g_autoptr (QlResult) fourths = ql_book_play_consult (book, position);
  int least = G_MAXINT;

  if (n_offers == 1)
    return -ql_result_get_score (fourths, 0);
  for (int i = 0; i < ql_result_get_n_lines (fourths); i++)
    {
      int length;
      g_autoptr (QlPosition) after =
          ql_position_play (position, ql_result_get_moves (fourths, i, &length)[0], NULL);
      g_autoptr (QlResult) fifths = ql_book_play_consult (book, after);

      if (fifths != NULL && ql_result_get_n_lines (fifths) >= n_offers)
        least = MIN (least, ql_result_get_score (fifths, n_offers - 1));
    }
  g_assert_cmpint (least, <, G_MAXINT);
  return least;
}

static void
assert_order (const char *tiers[3][5], int n_offers)
{
  for (int tier = 1; tier < 3; tier++)
    for (const char *const *better = tiers[tier - 1]; *better != NULL; better++)
      for (const char *const *worse = tiers[tier]; *worse != NULL; worse++)
        g_assert_cmpint (score_opening (*better, n_offers), >, score_opening (*worse, n_offers));
}

/* Theory's verdicts are for two offers. Zuisei has one very strong fifth move, so in free play it
 * is not even. */
static void
test_order_of_theory (void)
{
  const char *tiers[3][5] = {
    { "h8 h9 i9", "h8 i9 i7", "h8 h9 i8", "h8 i9 i8" }, /* Kagetsu, Hogetsu, Ugetsu, Ungetsu */
    { "h8 h9 j10", "h8 h9 h6" },                        /* Sosei, Zuisei */
    { "h8 h9 j6", "h8 i9 f6" },                         /* Yusei, Suisei */
  };

  assert_order (tiers, 2);
  tiers[1][1] = NULL;
  assert_order (tiers, 1);
}

static void
test_nonsense_is_refused (void)
{
  static const gint16 files[][7] = {
    { 9, 15, 0, 1, 0, 0, 0 },   { 2, 23, 0, 1, 0, 0, 0 }, { 0, 15, 99, 1, 0, 0, 0 },
    { 0, 15, 0, 1, 999, 0, 0 }, { 0, 15, 0, 1, 0, 0, 5 }, { 0, 15, 2, 0, 1, 0, 0 },
    { 0, 15, 2, 1, 1, 0, 1 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GBytes) bytes = ql_data_file_encode ((QlDataFormat){ 0x4b424c51, 1 }, files[i], 7);
      g_autoptr (GError) error = NULL;

      g_assert_null (ql_opening_book_decode (bytes, &error));
      g_assert_nonnull (strstr (error->message, "do not fit"));
    }
}

static void
add_for_each_rule (const char *name, GTestDataFunc func)
{
  for (QlRule rule = QL_RULE_FREESTYLE; rule <= QL_RULE_RENJU; rule++)
    {
      g_autofree char *path = g_strdup_printf ("/books/%s/%s", name, ql_rule_to_string (rule));

      g_test_add_data_func (path, ql_built_in_book (rule), func);
    }
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  add_for_each_rule ("cover-the-26-openings", test_named_openings);
  add_for_each_rule ("moves-turn-with-the-board", test_moves_turn_with_the_board);
  add_for_each_rule ("every-solved-position-wins", test_solved_positions);
  add_for_each_rule ("choice-varies-among-near-equal-moves", test_choice);
  add_for_each_rule ("starts-are-balanced-and-varied", test_starts);
  g_test_add_func ("/books/renju-openings-are-in-the-order-of-theory", test_order_of_theory);
  g_test_add_func ("/books/nonsense-is-refused", test_nonsense_is_refused);
  return g_test_run ();
}
