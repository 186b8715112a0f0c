/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/checks/ql-conformance.h"

#include <glib/gi18n.h>

/* Fits the smallest board. */
#define OPENING "c3 d4 d2 b4 c4 c2"
#define CANCEL_WITHIN_MS 50
#define THINK_MS 60
/* Long enough to show an engine that does not stop, and short enough to wait for. */
#define LONG_THINK_MS 2000

static gboolean
fail (GError **error, const char *message)
{
  g_set_error_literal (error, QL_ERROR, QL_ERROR_FAILED, message);
  return FALSE;
}

static QlConformanceRun *
begin_run (const QlCandidate *candidate, GError **error)
{
  QlConformanceRun *run = ql_conformance_run_new (candidate, error);

  if (run != NULL)
    ql_conformance_run_advance (run, OPENING);
  return run;
}

static gboolean
check_sizes (QlConformanceRun *run, QlRule rule, GError **error)
{
  g_autoptr (GString) refused = g_string_new (NULL);

  for (int size = QL_MIN_SIZE; size <= QL_MAX_SIZE; size++)
    {
      /* The empty board, and then stones in its two far corners. */
      g_autofree char *corners = g_strdup_printf ("%c%d a1", 'a' + size - 1, size);
      g_autoptr (QlPosition) game = ql_position_new (rule, size, NULL);

      ql_engine_reset (run->engine);
      if (ql_conformance_run_set_game (run, rule, size, ""))
        {
          if (!ql_conformance_run_search (run, error))
            return FALSE;
          ql_conformance_run_advance (run, corners);
          if (!ql_conformance_run_search (run, error))
            return FALSE;
        }
      else if (game != NULL && ql_engine_info_runs_programs (run->info))
        g_string_append_printf (refused, "%s%d", refused->len > 0 ? ", " : "", size);
    }
  if (refused->len > 0)
    /* Translators: a rule's name such as "caro", and a list of numbers. */
    ql_conformance_run_note (run, _ ("It refuses the rule “%s” on these sizes: %s"),
                             ql_rule_to_string (rule), refused->str);
  return TRUE;
}

static gboolean
check_rules_and_sizes (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) run = ql_conformance_run_new (candidate, error);

  for (QlRule rule = 0; rule < QL_N_RULES && run != NULL; rule++)
    if (!check_sizes (run, rule, error))
      return FALSE;
  return run != NULL;
}

static gboolean
check_whole_games (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) run = ql_conformance_run_new (candidate, error);

  for (QlRule rule = 0; rule < QL_N_RULES && run != NULL; rule++)
    {
      int size = QL_MIN_SIZE;

      /* The smallest board is the likeliest to fill up. */
      while (size <= QL_MAX_SIZE && !ql_conformance_run_set_game (run, rule, size, ""))
        size++;
      ql_engine_reset (run->engine);
      for (int ply = 0;
           size <= QL_MAX_SIZE && ql_position_get_outcome (run->position) == QL_OUTCOME_NONE; ply++)
        {
          ql_conformance_run_choose_level (run, ply);
          ql_limits_set_lines (run->limits, 1 + ply % 3);
          if (!ql_conformance_run_play (run, error))
            return FALSE;
        }
    }
  return run != NULL;
}

static gboolean
check_hard_positions (const QlCandidate *candidate, GError **error)
{
  static const struct
  {
    QlRule rule;
    int size;
    const char *moves;
  } cases[] = {
    /* Black's only block is forbidden; its most tempting point is; White moves after a pass. */
    { QL_RULE_RENJU, 15, "f8 e5 g8 f6 h9 g7 h10 a1 d4 i9" },
    { QL_RULE_RENJU, 15, "e8 d8 f8 h12 g8 a1 h9 c1 h10 e1 h11 g1" },
    { QL_RULE_RENJU, 15, "h8 h9 pass i9 pass" },
    /* The game is lost; one point is left. */
    { QL_RULE_FREESTYLE, 15, "h8 a1 i8 c1 j8 e1 k8" },
    { QL_RULE_FREESTYLE, 5, "a5c5b5d5e5a4c4b4d4e4a3c3b3d3e3a2c2b2d2e2a1c1b1d1" },
  };
  g_autoptr (QlConformanceRun) run = ql_conformance_run_new (candidate, error);

  for (gsize i = 0; i < G_N_ELEMENTS (cases) && run != NULL; i++)
    for (int turn = 0; turn < ql_engine_info_get_n_levels (run->info); turn++)
      {
        /* The Gomocup protocol has no pass. */
        if (ql_engine_info_runs_programs (run->info) && strstr (cases[i].moves, "pass") != NULL)
          continue;
        ql_conformance_run_choose_level (run, turn);
        if (ql_conformance_run_set_game (run, cases[i].rule, cases[i].size, cases[i].moves) &&
            !ql_conformance_run_search (run, error))
          return FALSE;
      }
  return run != NULL;
}

/* Notes the first position in which the engine fails to make a five or, with @blocks, to stop one.
 */
static gboolean
look_for_miss (QlConformanceRun *run, gboolean blocks, GError **error)
{
  /* One for each colour, on any board. Before the last move, the other side has to block there. */
  static const struct
  {
    const char *moves;
    const char *last_move;
    const char *five;
  } cases[] = {
    { "c1 a2 c2 e2 c4 a4 c5", "e5", "c3" },
    { "a1 a5 a2 b4 e4 c3 c1 d2", "e5", "e1" },
  };
  const int size = ql_position_get_size (run->position);

  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
      {
        g_autofree char *flags = NULL;
        char played[QL_POINT_TEXT_SIZE];

        if (!ql_conformance_run_set_game (run, rule, size, cases[i].moves))
          continue;
        ql_conformance_run_advance (run, blocks ? "" : cases[i].last_move);
        if (!ql_conformance_run_search (run, error))
          return FALSE;
        if (g_str_equal (ql_point_format (ql_result_get_move (run->result), played), cases[i].five))
          continue;

        flags = ql_conformance_run_dup_flags (run);
        ql_conformance_run_note (run,
                                 /* Translators: flags of the command line, and two points. */
                                 blocks ? _ ("%s: It played %s and did not block the five at %s")
                                        /* Translators: likewise. */
                                        : _ ("%s: It played %s and missed its own five at %s"),
                                 flags, played, cases[i].five);
        return TRUE;
      }
  return TRUE;
}

/* Playing badly is within the interface, so a miss is only noted. */
static gboolean
check_fours (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) run = ql_conformance_run_new (candidate, error);

  return run != NULL && look_for_miss (run, FALSE, error) && look_for_miss (run, TRUE, error);
}

static gboolean
check_exclusion (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) run = begin_run (candidate, error);

  for (int i = 0; i < 12 && run != NULL; i++)
    {
      ql_conformance_run_choose_level (run, i);
      if (!ql_conformance_run_search (run, error))
        return FALSE;
      if (ql_limits_excludes_move (run->limits, ql_result_get_move (run->result)))
        return fail (error, _ ("It played a move that the limits exclude"));
      if (ql_result_get_move (run->result) != QL_POINT_PASS)
        ql_limits_exclude_move (run->limits, ql_result_get_move (run->result));
    }
  return run != NULL;
}

static gboolean
search_within (QlConformanceRun *run, int allowed_ms, GError **error)
{
  if (!ql_conformance_run_search (run, error))
    return FALSE;
  if (ql_result_get_time_ms (run->result) <= allowed_ms + run->candidate->slack_ms)
    return TRUE;
  g_set_error (error, QL_ERROR, QL_ERROR_FAILED, _ ("It took %d ms where it had %d ms"),
               (int) ql_result_get_time_ms (run->result), allowed_ms);
  return FALSE;
}

static gboolean
check_time (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) run = begin_run (candidate, error);

  if (run == NULL)
    return FALSE;
  ql_limits_set_nodes (run->limits, 0);
  ql_limits_set_move_time_ms (run->limits, 200);
  if (!search_within (run, 200, error))
    return FALSE;

  ql_limits_set_move_time_ms (run->limits, 300 + LONG_THINK_MS + candidate->slack_ms);
  ql_limits_set_clock_ms (run->limits, 300);
  return search_within (run, 300, error);
}

static gpointer
cancel_soon (gpointer cancellable)
{
  g_usleep (THINK_MS * G_TIME_SPAN_MILLISECOND);
  g_cancellable_cancel (cancellable);
  return NULL;
}

static gboolean
check_cancellation (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) run = begin_run (candidate, error);
  GThread *canceller;
  gboolean stopped;

  /* The first search may pay for loading. */
  if (run == NULL || !ql_conformance_run_search (run, error))
    return FALSE;
  ql_limits_set_nodes (run->limits, 0);
  ql_limits_set_move_time_ms (run->limits, LONG_THINK_MS + candidate->slack_ms);
  ql_limits_set_threads (run->limits, 2);

  canceller = g_thread_new ("canceller", cancel_soon, run->cancellable);
  stopped = search_within (run, THINK_MS + CANCEL_WITHIN_MS, error);
  g_thread_join (canceller);
  return stopped && search_within (run, CANCEL_WITHIN_MS, error);
}

static QlConformanceRun *
begin_repeatable_run (const QlCandidate *candidate, GError **error)
{
  QlConformanceRun *run = begin_run (candidate, error);

  if (run != NULL)
    {
      ql_limits_set_move_time_ms (run->limits, 0);
      ql_limits_set_clock_ms (run->limits, 0);
      ql_limits_set_threads (run->limits, 1);
      ql_limits_set_nodes (run->limits, 20000);
      ql_limits_set_depth (run->limits, 8);
      ql_limits_set_seed (run->limits, 7);
    }
  return run;
}

static gboolean
results_agree (const QlResult *a, const QlResult *b)
{
  return a != NULL && b != NULL && ql_result_get_move (a) == ql_result_get_move (b) &&
         ql_result_get_score (a, 0) == ql_result_get_score (b, 0) &&
         ql_result_get_nodes (a) == ql_result_get_nodes (b);
}

static gboolean
check_repetition (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) fresh = begin_repeatable_run (candidate, error);
  g_autoptr (QlConformanceRun) used =
      fresh != NULL ? begin_repeatable_run (candidate, error) : NULL;

  if (used == NULL || !ql_conformance_run_search (fresh, error))
    return FALSE;

  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    if (ql_conformance_run_set_game (used, rule, 15, OPENING) &&
        !ql_conformance_run_search (used, error))
      return FALSE;
  ql_conformance_run_set_game (used, ql_position_get_rule (fresh->position),
                               ql_position_get_size (fresh->position), OPENING);
  ql_engine_reset (used->engine);
  return ql_conformance_run_search (used, error) &&
         (results_agree (fresh->result, used->result) ||
          fail (error,
                _ ("After a reset, the same search gave another result than on a new instance")));
}

static gpointer
search_in_thread (gpointer run)
{
  ql_conformance_run_search (run, NULL);
  return NULL;
}

static gboolean
check_instances (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) first = begin_repeatable_run (candidate, error);
  g_autoptr (QlConformanceRun) second =
      first != NULL ? begin_repeatable_run (candidate, error) : NULL;
  g_autoptr (QlResult) alone = NULL;
  GThread *thread;

  if (second == NULL || !ql_conformance_run_search (first, error))
    return FALSE;
  alone = g_steal_pointer (&first->result);
  ql_engine_reset (first->engine);

  thread = g_thread_new ("second", search_in_thread, second);
  search_in_thread (first);
  g_thread_join (thread);
  return (results_agree (alone, first->result) && results_agree (alone, second->result)) ||
         fail (error, _ ("Two instances that searched at once disturbed each other"));
}

static gboolean
check_release (const QlCandidate *candidate, GError **error)
{
  g_autoptr (QlConformanceRun) run = begin_run (candidate, error);
  g_autoptr (GObject) survivor = NULL;
  GWeakRef watch;

  if (run == NULL || !ql_conformance_run_search (run, error))
    return FALSE;
  g_weak_ref_init (&watch, run->engine);
  g_clear_object (&run->engine);
  survivor = g_weak_ref_get (&watch);
  g_weak_ref_clear (&watch);
  return survivor == NULL || fail (error, _ ("It holds a reference to itself after a search"));
}

const QlConformanceCheck *
ql_conformance_list_checks (gsize *n_checks)
{
  static const QlConformanceCheck checks[] = {
    { "rules-and-sizes", N_ ("Moves under every rule and size that it declares"),
      check_rules_and_sizes },
    { "whole-games", N_ ("Plays games to their end, at every level"), check_whole_games },
    { "hard-positions", N_ ("Answers legally when lost, tempted by a foul or short of room"),
      check_hard_positions },
    { "fours", N_ ("Answers legally when either side has a four"), check_fours },
    { "exclusion", N_ ("Avoids the moves that its host excludes"), check_exclusion, TRUE },
    { "time", N_ ("Keeps to the time for a move and to the clock"), check_time },
    { "cancellation", N_ ("Gives a move within 50 ms of being cancelled"), check_cancellation,
      TRUE },
    { "repetition", N_ ("Repeats a search exactly, given a seed and a node limit"),
      check_repetition, TRUE },
    { "instances", N_ ("Searches in two instances at once"), check_instances, TRUE },
    { "release", N_ ("Is freed when its host lets go"), check_release },
  };

  *n_checks = G_N_ELEMENTS (checks);
  return checks;
}
