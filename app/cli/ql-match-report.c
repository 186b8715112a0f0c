/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-match-report.h"

#include <glib/gi18n.h>
#include <math.h>
#include <unistd.h>

#include "cli/ql-output.h"
#include "records/text/ql-isolate.h"

#define BAR_WIDTH 16

void
ql_match_report_erase_progress (void)
{
  if (isatty (STDERR_FILENO))
    g_printerr ("\r\033[K");
}

void
ql_match_report_progress (QlMatch *match, gint64 elapsed_us)
{
  const QlMatchPlan *plan = ql_match_get_plan (match);
  const QlTally *tally = &ql_match_get_standing (match, 0)->tally;
  const QlRating rating = ql_tally_rate (tally);
  const int seconds = elapsed_us / G_USEC_PER_SEC;
  const double llr = plan->has_sprt ? ql_sprt_get_llr (&plan->sprt, tally) : 0;
  const double share = MAX ((double) ql_match_get_n_played (match) / ql_match_get_n_games (match),
                            fabs (llr) / QL_SPRT_BOUND);
  g_autoptr (GString) line = g_string_new ("[");

  if (!isatty (STDERR_FILENO))
    return;
  for (int i = 1; i <= BAR_WIDTH; i++)
    g_string_append_c (line, i <= share * BAR_WIDTH ? '#' : '-');
  g_string_append_printf (line, "] %d/%d %d:%02d  +%d -%d =%d", ql_match_get_n_played (match),
                          ql_match_get_n_games (match), seconds / 60, seconds % 60, tally->wins,
                          tally->losses, tally->draws);
  if (ql_tally_has_meaningful_elo (tally))
    g_string_append_printf (line, "  Elo %+.0f ± %.0f", rating.elo, (rating.high - rating.low) / 2);
  if (plan->has_sprt)
    g_string_append_printf (line, "  LLR %.2f", llr);
  g_printerr ("\r%s\033[K", line->str);
}

void
ql_match_report_fault (QlMatch *match, const QlMatchFault *fault)
{
  g_autofree char *name = ql_isolate_text (ql_match_get_standing (match, fault->player)->name);

  /* Translators: the game's number, a player, a kind of fault such as “timeout”, and its cause. */
  ql_printerr (_ ("Game %d: %s forfeits (%s). %s"), fault->game, name,
               ql_fault_to_string (fault->kind), fault->message);
}

static int
count_faults (QlMatch *match, int player)
{
  const GArray *faults = ql_match_get_faults (match);
  int count = 0;

  for (guint i = 0; i < faults->len; i++)
    count += g_array_index (faults, QlMatchFault, i).player == player;
  return count;
}

static double
per_move (const QlMoveStats *stats, gint64 total)
{
  return stats->moves > 0 ? (double) total / stats->moves : NAN;
}

static void
print_standing (QlMatch *match, int player)
{
  const QlStanding *standing = ql_match_get_standing (match, player);
  const QlMoveStats *stats = &standing->stats;
  const QlRating rating = ql_tally_rate (&standing->tally);

  ql_print ("%s", standing->name);
  if (!isnan (rating.score))
    ql_print (_ ("  Wins: %d. Losses: %d. Draws: %d. Faults: %d. Score: %.1f%%"),
              standing->tally.wins, standing->tally.losses, standing->tally.draws,
              count_faults (match, player), 100 * rating.score);
  if (ql_tally_has_meaningful_elo (&standing->tally))
    ql_print (_ ("  Elo: %+.0f (95%% interval: %+.0f to %+.0f)"), rating.elo, rating.low,
              rating.high);
  if (stats->moves > 0)
    ql_print (_ ("  Time for a move: %.1f ms on average, %d ms at most"),
              per_move (stats, stats->time_ms), (int) stats->longest_ms);
  if (stats->nodes > 0)
    ql_print (_ ("  Average depth: %.1f. Average nodes: %.0f"), per_move (stats, stats->depth),
              per_move (stats, stats->nodes));
}

void
ql_match_report_for_person (QlMatch *match)
{
  static const char *const verdicts[] = {
    [QL_SPRT_UNDECIDED] = N_ ("The test is undecided."),
    [QL_SPRT_H0] = N_ ("The first player has failed the test."),
    [QL_SPRT_H1] = N_ ("The first player has passed the test."),
  };
  const QlMatchPlan *plan = ql_match_get_plan (match);
  const QlTally *tally = &ql_match_get_standing (match, 0)->tally;

  ql_print (_ ("Games played: %d"), ql_match_get_n_played (match));
  for (int player = 0; player < ql_match_get_n_players (match); player++)
    print_standing (match, player);
  if (ql_match_get_n_played (match) > 0)
    ql_print (_ ("Score of the player who opened: %.1f%%"),
              100 * ql_tally_rate (ql_match_get_first_seat (match)).score);
  if (plan->has_sprt)
    ql_print ("SPRT [%g, %g]: LLR %.2f (±%.2f). %s", plan->sprt.elo0, plan->sprt.elo1,
              ql_sprt_get_llr (&plan->sprt, tally), QL_SPRT_BOUND,
              _ (verdicts[ql_sprt_decide (&plan->sprt, tally)]));
}

/* NAN gives null. */
static void
add_number (JsonBuilder *json, const char *name, double number)
{
  json_builder_set_member_name (json, name);
  if (isnan (number))
    json_builder_add_null_value (json);
  else
    json_builder_add_double_value (json, number);
}

static void
add_standing (JsonBuilder *json, const QlStanding *standing)
{
  const QlMoveStats *stats = &standing->stats;
  const QlRating rating = ql_tally_rate (&standing->tally);

  ql_json_add_text (json, "player", standing->name);
  ql_json_add_int (json, "wins", standing->tally.wins);
  ql_json_add_int (json, "losses", standing->tally.losses);
  ql_json_add_int (json, "draws", standing->tally.draws);
  json_builder_begin_array (json_builder_set_member_name (json, "pairs"));
  for (int i = 0; i < QL_N_PAIR_SCORES; i++)
    json_builder_add_int_value (json, standing->tally.pairs[i]);
  json_builder_end_array (json);

  add_number (json, "score", rating.score);
  add_number (json, "elo", rating.elo);
  add_number (json, "elo_error", (rating.high - rating.low) / 2);
  add_number (json, "elo_low", rating.low);
  add_number (json, "elo_high", rating.high);

  ql_json_add_int (json, "moves", stats->moves);
  add_number (json, "mean_time_ms", per_move (stats, stats->time_ms));
  ql_json_add_int (json, "max_time_ms", stats->longest_ms);
  add_number (json, "mean_depth", per_move (stats, stats->depth));
  add_number (json, "mean_nodes", per_move (stats, stats->nodes));
}

static void
add_faults (JsonBuilder *json, QlMatch *match)
{
  const GArray *faults = ql_match_get_faults (match);

  json_builder_begin_array (json_builder_set_member_name (json, "faults"));
  for (guint i = 0; i < faults->len; i++)
    {
      const QlMatchFault *fault = &g_array_index (faults, QlMatchFault, i);

      json_builder_begin_object (json);
      ql_json_add_text (json, "player", ql_match_get_standing (match, fault->player)->name);
      ql_json_add_int (json, "player_index", fault->player);
      ql_json_add_text (json, "kind", ql_fault_to_string (fault->kind));
      ql_json_add_int (json, "game", fault->game);
      ql_json_add_text (json, "message", fault->message);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
add_sprt (JsonBuilder *json, const QlSprt *sprt, const QlTally *tally)
{
  static const char *const verdicts[] = {
    [QL_SPRT_UNDECIDED] = "undecided",
    [QL_SPRT_H0] = "h0",
    [QL_SPRT_H1] = "h1",
  };

  json_builder_begin_object (json_builder_set_member_name (json, "sprt"));
  add_number (json, "elo0", sprt->elo0);
  add_number (json, "elo1", sprt->elo1);
  add_number (json, "llr", ql_sprt_get_llr (sprt, tally));
  add_number (json, "bound", QL_SPRT_BOUND);
  ql_json_add_text (json, "result", verdicts[ql_sprt_decide (sprt, tally)]);
  json_builder_end_object (json);
}

void
ql_match_report_json (QlMatch *match, gboolean interrupted)
{
  const QlMatchPlan *plan = ql_match_get_plan (match);
  const QlStanding *first = ql_match_get_standing (match, 0);
  g_autoptr (JsonBuilder) json = json_builder_new ();

  add_standing (json_builder_begin_object (json), first);
  ql_json_add_int (json, "games", ql_match_get_n_played (match));
  ql_json_add_boolean (json, "interrupted", interrupted);
  add_number (json, "first_seat_score", ql_tally_rate (ql_match_get_first_seat (match)).score);
  add_faults (json, match);
  if (plan->has_sprt)
    add_sprt (json, &plan->sprt, &first->tally);
  else
    ql_json_add_text (json, "sprt", NULL);

  json_builder_begin_array (json_builder_set_member_name (json, "players"));
  for (int player = 0; player < ql_match_get_n_players (match); player++)
    {
      add_standing (json_builder_begin_object (json), ql_match_get_standing (match, player));
      json_builder_end_object (json);
    }
  ql_print_json (json_builder_end_object (json_builder_end_array (json)));
}
