/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-engine-fixture.h"

static QlSolution *
solve (Fixture *f, QlPosition *position, QlAttack attack, gint64 nodes)
{
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (GError) error = NULL;
  QlSolution *solution;

  ql_limits_set_nodes (limits, nodes);
  ql_limits_set_hash_bytes (limits, 1 << 20);
  solution = ql_solver_solve (QL_SOLVER (f->engine), position, attack, limits, NULL, &error);
  g_assert_no_error (error);
  return solution;
}

static QlFinding
find (Fixture *f, QlRule rule, const char *moves, QlAttack attack)
{
  g_autoptr (QlPosition) position = ql_test_position (rule, 15, moves);
  g_autoptr (QlSolution) solution = solve (f, position, attack, 200000);

  return ql_solution_get_finding (solution);
}

/* By the plain rules: whether @color could make five at once. */
static gboolean
has_five (const QlPosition *position, QlColor color)
{
  g_autoptr (QlPosition) turned = ql_position_with_turn (position, color);
  const int size = ql_position_get_size (position);
  QlPoint end;

  for (int i = 0; i < size * size; i++)
    {
      g_autoptr (QlPosition) next = ql_position_play (turned, ql_point (i % size, i / size), NULL);

      if (next != NULL && ql_position_get_winning_row (next, &end, &end))
        return TRUE;
    }
  return FALSE;
}

/* By the plain rules: whether continuous fours win within @plies. */
static gboolean
has_vcf (const QlPosition *position, int plies)
{
  const QlColor attacker = ql_position_get_turn (position);
  const int size = ql_position_get_size (position);
  gboolean wins = has_five (position, attacker);

  for (int a = 0; a < size * size && !wins && plies >= 3; a++)
    {
      g_autoptr (QlPosition) four =
          ql_position_play (position, ql_point (a % size, a / size), NULL);

      wins = four != NULL && ql_position_get_outcome (four) == QL_OUTCOME_NONE &&
             has_five (four, attacker) && !has_five (four, ql_color_opponent (attacker));
      for (int d = 0; d < size * size && wins; d++)
        {
          g_autoptr (QlPosition) reply =
              ql_position_play (four, ql_point (d % size, d / size), NULL);

          wins = reply == NULL || ql_position_get_losing_foul (reply) != QL_FOUL_NONE ||
                 has_vcf (reply, plies - 2);
        }
    }
  return wins;
}

/* Every attacking move is a four, and the defender never had a five or skipped a legal block. */
static void
assert_vcf_replays (QlPosition *start, const QlSolution *solution)
{
  const QlColor attacker = ql_position_get_turn (start);
  g_autoptr (QlPosition) position = ql_position_ref (start);
  int n_moves;
  const QlPoint *moves = ql_solution_get_moves (solution, &n_moves);

  g_assert_cmpint (n_moves % 2, ==, 1);
  for (int i = 0; i < n_moves - 1; i += 2)
    {
      if (i == n_moves - 3)
        g_assert_true (has_vcf (position, 3));
      ql_test_play (&position, moves[i]);
      g_assert_true (has_five (position, attacker));
      g_assert_false (has_five (position, ql_color_opponent (attacker)));
      ql_test_play (&position, moves[i + 1]);
      g_assert_cmpint (has_five (position, attacker), ==, i == n_moves - 3);
    }
  ql_test_play (&position, moves[n_moves - 1]);
  g_assert_cmpint (ql_position_get_outcome (position), ==,
                   attacker == QL_COLOR_BLACK ? QL_OUTCOME_BLACK : QL_OUTCOME_WHITE);
}

static void
test_labelled_vcfs (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("vcf.tsv");

  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (QlPosition) position = ql_test_position_of_row (rows->pdata[i]);
      g_autoptr (QlSolution) solution = solve (f, position, QL_ATTACK_VCF, 200000);

      g_assert_cmpint (ql_solution_get_finding (solution), ==, QL_FINDING_WIN);
      assert_vcf_replays (position, solution);
    }
}

static void
test_agrees_with_the_plain_rules (Fixture *f, gconstpointer data)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  int n_findings[3] = { 0 };

  for (int i = 0; i < 150; i++)
    {
      const QlRule rule = i % QL_N_RULES;
      g_autoptr (QlPosition) position = ql_test_position (rule, 8, "");
      g_autoptr (QlSolution) solution = NULL;
      int n_moves;

      for (int n = g_rand_int_range (rand, 16, 28); n > 0; n--)
        ql_test_play_at_random (&position, rand);
      solution = solve (f, position, QL_ATTACK_VCF, 200000);
      ql_solution_get_moves (solution, &n_moves);
      n_findings[ql_solution_get_finding (solution)]++;

      g_assert_cmpint (has_vcf (position, n_moves > 0 ? n_moves : 99), ==, n_moves > 0);
      if (n_moves > 1)
        g_assert_false (has_vcf (position, n_moves - 2));
    }
  g_assert_cmpint (n_findings[QL_FINDING_UNKNOWN], ==, 0);
  g_assert_cmpint (n_findings[QL_FINDING_NONE], >, 30);
  g_assert_cmpint (n_findings[QL_FINDING_WIN], >, 30);
}

/* After two threes, every further three wins too, but later. */
static void
test_line_keeps_to_the_depth (Fixture *f, gconstpointer data)
{
  g_autoptr (QlPosition) position =
      ql_test_position (QL_RULE_FREESTYLE, 15, "f8 a1 g8 c1 h9 o15 h10 o13");
  g_autoptr (QlLimits) limits = ql_limits_new ();

  for (int depth = 3; depth <= 5; depth += 2)
    {
      g_autoptr (QlSolution) solution = NULL;
      int n_moves;

      ql_limits_set_depth (limits, depth);
      solution =
          ql_solver_solve (QL_SOLVER (f->engine), position, QL_ATTACK_VCT, limits, NULL, NULL);
      ql_solution_get_moves (solution, &n_moves);
      g_assert_cmpint (n_moves, ==, depth == 5 ? 5 : 0);
    }
}

static void
test_threats_and_fouls (Fixture *f, gconstpointer data)
{
  /* A double three on h8. */
  const char *fork = "f8 a1 g8 c1 h9 o15 h10 o13";
  /* White's four on i9 has to be blocked on h8, which is that double three. */
  const char *trap = "f8 e5 g8 f6 h9 g7 h10 a1 d4";

  g_assert_cmpint (find (f, QL_RULE_FREESTYLE, fork, QL_ATTACK_VCF), ==, QL_FINDING_NONE);
  g_assert_cmpint (find (f, QL_RULE_FREESTYLE, fork, QL_ATTACK_VCT), ==, QL_FINDING_WIN);
  g_assert_cmpint (find (f, QL_RULE_RENJU, trap, QL_ATTACK_VCF), ==, QL_FINDING_WIN);
  g_assert_cmpint (find (f, QL_RULE_FREESTYLE, trap, QL_ATTACK_VCF), ==, QL_FINDING_NONE);
  g_assert_cmpint (find (f, QL_RULE_FREESTYLE, "h8 h9 i8 i9", QL_ATTACK_VCT), ==, QL_FINDING_NONE);
  /* The fork is too slow against White's open three. */
  g_assert_cmpint (find (f, QL_RULE_FREESTYLE, "f8 c3 g8 d3 h9 o15 h10 e3", QL_ATTACK_VCT), ==,
                   QL_FINDING_NONE);
}

static void
test_vcts_are_sound (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) rows = ql_test_read_table ("wins.tsv");
  int n_findings[3] = { 0 };

  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (QlPosition) position = ql_test_position_of_row (rows->pdata[i]);
      g_autoptr (QlSolution) winner = solve (f, position, QL_ATTACK_VCT, 20000);
      g_autoptr (QlSolution) loser = NULL;

      n_findings[ql_solution_get_finding (winner)]++;
      ql_test_play (&position, ql_test_point (((char **) rows->pdata[i])[2]));
      loser = solve (f, position, QL_ATTACK_VCT, 5000);
      g_assert_cmpint (ql_solution_get_finding (loser), !=, QL_FINDING_WIN);
    }
  g_assert_cmpint (n_findings[QL_FINDING_WIN], >, rows->len / 3);
  g_assert_cmpint (n_findings[QL_FINDING_UNKNOWN], >, 0);
}

int
main (int argc, char **argv)
{
  ql_test_init (&argc, &argv);
  g_test_add ("/solver/labelled-vcfs-replay", Fixture, NULL, set_up, test_labelled_vcfs, tear_down);
  g_test_add ("/solver/vcf-agrees-with-the-plain-rules", Fixture, NULL, set_up,
              test_agrees_with_the_plain_rules, tear_down);
  g_test_add ("/solver/line-keeps-to-the-depth", Fixture, NULL, set_up,
              test_line_keeps_to_the_depth, tear_down);
  g_test_add ("/solver/threats-and-fouls", Fixture, NULL, set_up, test_threats_and_fouls,
              tear_down);
  g_test_add ("/solver/never-proves-a-win-for-the-loser", Fixture, NULL, set_up,
              test_vcts_are_sound, tear_down);
  return g_test_run ();
}
