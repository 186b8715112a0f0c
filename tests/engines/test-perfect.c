/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Master's top level, playing the proof that Black wins freestyle. */

#include "config.h"

#include "api/ql-symmetry.h"
#include "ql-engine-fixture.h"

#define SIZE 15
#define TOP_LEVEL 10
#define DEFENCE_NODES 1000

static QlResult *
search (QlEngine *engine, QlRule rule, int size, const char *moves, const QlLimits *limits)
{
  g_autoptr (QlPosition) position = ql_test_position (rule, size, moves);

  return ql_engine_search (engine, position, limits, NULL, NULL, NULL, NULL);
}

/* The same stones under @symmetry, placed in a random order. */
static QlPosition *
disguise (const QlPosition *position, int symmetry, GRand *rand)
{
  const int n_stones = ql_position_get_n_stones (position);
  QlPosition *image = ql_test_position (QL_RULE_FREESTYLE, SIZE, "");
  QlPoint stones[SIZE * SIZE];

  for (int i = 0; i < n_stones; i++)
    {
      const int other = i % 2 + 2 * g_rand_int_range (rand, 0, i / 2 + 1);

      stones[i] = other < i ? stones[other] : QL_POINT_NONE;
      stones[other] = ql_position_get_stone (position, i);
    }
  for (int i = 0; i < n_stones; i++)
    ql_test_play (&image, ql_symmetry_apply (stones[i], SIZE, symmetry));
  return image;
}

/* Returns the mate distance, once it has seen that the line ends in Black's five within it. */
static int
look_up (QlEngine *engine, QlPosition *position)
{
  g_autoptr (QlResult) result = ql_book_look_up_proof (QL_BOOK (engine), position);
  g_autoptr (QlPosition) end = ql_position_ref (position);
  const QlPoint *moves;
  int n_moves;

  g_assert_nonnull (result);
  moves = ql_result_get_moves (result, 0, &n_moves);
  for (int i = 0; i < n_moves; i++)
    ql_test_play (&end, moves[i]);
  g_assert_cmpint (ql_position_get_outcome (end), ==, QL_OUTCOME_BLACK);
  g_assert_cmpint (n_moves, <=, ABS (ql_result_get_mate (result, 0)));
  return ql_result_get_mate (result, 0);
}

static QlPoint
choose_at_random (const QlPosition *position, GRand *rand)
{
  const int reach = g_rand_int_range (rand, 0, 3) == 0 ? SIZE / 2 : 2;
  QlPoint point;

  do
    point = ql_point (SIZE / 2 + g_rand_int_range (rand, -reach, reach + 1),
                      SIZE / 2 + g_rand_int_range (rand, -reach, reach + 1));
  while (ql_position_get_color (position, point) != QL_COLOR_NONE);
  return point;
}

/* White starts with one to four random moves, and then searches. */
static void
play_game (QlEngine *black, QlEngine *white, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, SIZE, "");
  const int n_random_plies = 2 * g_rand_int_range (rand, 1, 5);
  int promised = G_MAXINT;

  for (int ply = 0; ql_position_get_outcome (position) == QL_OUTCOME_NONE; ply++)
    {
      g_autoptr (QlPosition) image = disguise (position, ply % QL_N_SYMMETRIES, rand);
      const int mate = look_up (white, image);
      g_autoptr (QlResult) result = NULL;

      g_assert_cmpint (ply % 2 == 0 ? mate : -mate, >, 0);
      g_assert_cmpint (ABS (mate), <, promised);
      promised = ABS (mate);
      if (ply % 2 == 0)
        {
          result = ql_test_search (black, position, TOP_LEVEL, 0, 1, seed);
          g_assert_cmpint (ql_result_get_mate (result, 0), ==, mate);
        }
      else if (ply >= n_random_plies)
        result = ql_test_search (white, position, TOP_LEVEL, 0, DEFENCE_NODES, seed);
      ql_test_play (&position, result != NULL ? ql_result_get_move (result)
                                              : choose_at_random (position, rand));
    }
  g_assert_cmpint (ql_position_get_outcome (position), ==, QL_OUTCOME_BLACK);
}

static void
test_games (Fixture *f, gconstpointer data)
{
  g_autoptr (QlEngine) white = ql_test_engine (f->registry, "pvs");

  for (int game = 0; game < (g_test_slow () ? 1000 : 6); game++)
    if (ql_test_is_in_slice (game))
      play_game (f->engine, white, game);
}

static void
test_crowded_boards (Fixture *f, gconstpointer data)
{
  static const char *const boards[] = {
    /* Trying White's stones in every order would never end here... */
    "e4 g4 e2 e5 d5 c6 f7 g8 c4 d3 e7 d7 e6 b3 f8 f6 g7 e9 f9 g9 h5 i4 j6 i5 i7 h7 k5 l4 k6 "
    "e3 f3 c3 a3 l6 d4 f4 j4 j7 k8 k7 j8 k9 l7 l8 h2 g2 h3 h4 i3 g1 g3 j3 j10 i10 g11 d2 h6 "
    "f10 e11 h11 g12 j11 k12 h10 g13 g14 h13 i11 i12 h9 h8 j12 k13 f11 g10 j9 i9 k11 l11 h14 "
    "l10 i13 g15 m10 g6 i6 k4 b4 e12 f12 e13 e14 f14 c11 n5 m5 n6 b5 b2 d13 c12 m9 n4 n7 l9 "
    "d9 d10 l12 a5 a4 e8 k3 b8 c9 b7 m8 m11 b9 a9 l3 n3 n2 l2 m13 i1 j14 k14 d8 m6 o4 c7 j15 "
    "j13 e15 h15 i14 o11 b12 n14 a11 b10 o10 d14 b13 b14 n13 c1 k1 o6 m14 n9 a15 m15 d1 m1 "
    "o15 o5 o9 n8 e10 a14 a7 d15 j2 o2 l5 j1 o1 b11 e1 h1 l1 a1 b15 n15 n10 f2 b1 o7 o8 i8 "
    "o12 o13 c10 i15 a12 f15 a2 f13 k15 o3 i2 j5 f1 g5 c2 f5 n1 d6 c5 m12 b6 d12 n12 m4 m7",
    /* ...and nor would trying White's many fours in every order here. */
    "m4 j1 h1 l2 k2 k5 j5 i6 i4 k6 k7 h5 j7 j8 h6 i7 i8 j4 l6 k10 j10 h9 g9 h11 l7 l8 h10 l4 "
    "h8 f8 k11 m3 j6 i9 j12 i13 i12 k13 f10 g12 e11 d12 f13 e10 f11 f12 e12 d11 d13 c14 g8 j9 "
    "e13 g13 l12 k12 j13 c12 b13 c13 c11 e4 f5 e6 e7 d8 c6 g10 j11 j14 e5 d7 f4 k3 f3 d9",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, SIZE, boards[i]);

      g_assert_null (ql_book_look_up_proof (QL_BOOK (f->engine), position));
    }
}

static void
assert_unproved (QlEngine *engine, QlRule rule, int size, const char *moves, const QlLimits *limits)
{
  g_autoptr (QlResult) result = search (engine, rule, size, moves, limits);

  g_assert_cmpint (ql_result_get_mate (result, 0), ==, 0);
}

static void
test_conditions (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position = ql_test_position (QL_RULE_FREESTYLE, SIZE, "h8 h9");
  g_autoptr (QlPosition) strayed = ql_test_position (QL_RULE_FREESTYLE, SIZE, "h8 h9 a1 i9");
  g_autoptr (QlResult) book = ql_book_consult (QL_BOOK (f->engine), position);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlResult) lines = NULL;

  g_assert_cmpint (ql_result_get_mate (book, 0), ==, 0);
  g_assert_null (ql_book_look_up_proof (QL_BOOK (f->engine), strayed));

  ql_limits_set_nodes (limits, DEFENCE_NODES);
  assert_unproved (f->engine, QL_RULE_STANDARD, SIZE, "h8 h9", limits);
  assert_unproved (f->engine, QL_RULE_FREESTYLE, SIZE + 1, "h8 h9", limits);
  assert_unproved (f->engine, QL_RULE_FREESTYLE, SIZE, "h8", limits);
  ql_limits_set_level (limits, TOP_LEVEL - 1);
  assert_unproved (f->engine, QL_RULE_FREESTYLE, SIZE, "h8 h9", limits);
  ql_limits_set_level (limits, TOP_LEVEL);
  ql_limits_set_book (limits, FALSE);
  assert_unproved (f->engine, QL_RULE_FREESTYLE, SIZE, "h8 h9", limits);
  ql_limits_set_book (limits, TRUE);

  ql_limits_set_lines (limits, 3);
  lines = search (f->engine, QL_RULE_FREESTYLE, SIZE, "h8 h9", limits);
  g_assert_cmpint (ql_result_get_n_lines (lines), ==, 3);
  g_assert_cmpint (ql_result_get_mate (lines, 0), ==, look_up (f->engine, position));
  ql_limits_set_lines (limits, 1);
  ql_limits_exclude_move (limits, ql_test_point ("h8"));
  assert_unproved (f->engine, QL_RULE_FREESTYLE, SIZE, "", limits);
  g_object_set (f->engine, "book", FALSE, NULL);
  assert_unproved (f->engine, QL_RULE_FREESTYLE, SIZE, "h8 h9", limits);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  add_engine_test ("pvs", "the-win-gets-nearer-with-each-move-in-any-disguise", test_games);
  add_engine_test ("pvs", "only-the-top-level-plays-the-proof-and-only-where-it-holds",
                   test_conditions);
  add_engine_test ("pvs", "a-crowded-board-is-not-held", test_crowded_boards);
  return g_test_run ();
}
