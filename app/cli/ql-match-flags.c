/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/ql-match-flags.h"

#include <glib/gi18n.h>

#include "cli/ql-output.h"
#include "model/analysis/ql-opening-balance.h"
#include "model/base/ql-parse.h"
#include "records/formats/ql-opening-list.h"

#define TEXT G_OPTION_ARG_FILENAME
#define MAX_PLAYERS 64
#define MAX_GAMES 1000000
#define MAX_PARALLEL 256
#define MAX_ELO 1000
#define DEFAULT_GAMES 100
#define DEFAULT_SPRT_GAMES 20000
#define DEFAULT_SLACK_MS 1000

static gboolean
parse (QlMatchFlags *self, GStrv args, GError **error)
{
  const GOptionEntry entries[] = {
    { "games", 0, 0, TEXT, &self->games,
      N_ ("Games for every two players (default: 100, or 20000 with --sprt)"), "N" },
    { "parallel", 0, 0, TEXT, &self->parallel, N_ ("Play N games at once (default: 1)"), "N" },
    { "clock-ms", 0, 0, TEXT, &self->clock_ms, N_ ("Give each side N milliseconds for a game"),
      "N" },
    { "increment-ms", 0, 0, TEXT, &self->increment_ms,
      N_ ("Add N milliseconds to the clock after each move"), "N" },
    { "slack-ms", 0, 0, TEXT, &self->slack_ms,
      N_ ("Allow N milliseconds over --time-ms (default: 1000)"), "N" },
    { "draw-after", 0, 0, TEXT, &self->draw_after, N_ ("Call a draw at N stones"), "N" },
    { "adjudicate", 0, 0, G_OPTION_ARG_NONE, &self->adjudicate,
      N_ ("End a game once the mover reports a proved win") },
    { "sprt", 0, 0, TEXT, &self->sprt,
      N_ ("Stop once it is clear whether the first player leads by ELO0 or by ELO1"), "ELO0,ELO1" },
    { "opening-rule", 0, 0, TEXT, &self->opening_rule,
      /* Translators: these are typed on the command line; translate only “default” and “or”. */
      N_ ("fair (default), free, pro, long-pro, swap, swap2, rif, soosyrv-8 or taraguchi-10"),
      "RULE" },
    { "openings", 0, 0, TEXT, &self->openings,
      N_ ("Openings, one on each line (default: new, balanced ones)"), N_ ("FILE") },
    { "judge", 0, 0, TEXT, &self->judge, N_ ("The engine that balances new openings"),
      N_ ("PLAYER") },
    { "save-openings", 0, 0, TEXT, &self->save_openings,
      N_ ("Write the new openings to a new file"), N_ ("FILE") },
    { "sgf", 0, 0, TEXT, &self->sgf, N_ ("Add each game to a file"), N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  const QlUsage usage = {
    .operands = N_ ("PLAYER PLAYER…"),
    .summary = N_ ("Play a match, or a round robin of more than two. A player is ID[,KEY=VALUE…].\n"
                   "Ctrl-C gives the results so far."),
    .min_operands = 2,
    .max_operands = MAX_PLAYERS,
    .groups = QL_FLAGS_BOARD | QL_FLAGS_LIMITS,
    .own_flags = entries,
  };
  QlExportFormat format;

  if (!ql_flags_parse (&self->shared, &usage, args, error) ||
      !ql_flags_check_output (self->sgf, error) ||
      !ql_flags_check_output (self->save_openings, error))
    return FALSE;
  if (self->sgf != NULL && ql_export_find_format (self->sgf, &format, NULL) &&
      format != QL_EXPORT_SGF)
    return ql_flags_refuse (error,
                            _ ("--sgf writes SGF, but the file’s name stands for another format"));
  if (self->openings != NULL && (self->judge != NULL || self->save_openings != NULL))
    return ql_flags_refuse (error, _ ("--judge and --save-openings do not go with --openings"));
  if (self->sprt != NULL && self->shared.n_operands > 2)
    return ql_flags_refuse (error, _ ("--sprt needs exactly two players"));
  return TRUE;
}

static gboolean
read_sprt (const char *text, QlSprt *sprt, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", -1);

  if (g_strv_length (parts) == 2 &&
      ql_parse_double ("sprt", parts[0], -MAX_ELO, MAX_ELO, &sprt->elo0, NULL) &&
      ql_parse_double ("sprt", parts[1], -MAX_ELO, MAX_ELO, &sprt->elo1, NULL) &&
      sprt->elo0 < sprt->elo1)
    return TRUE;
  return ql_flags_refuse (
      error, _ ("--sprt takes two Elo differences up to 1000, the smaller first, such as 0,10"));
}

/* A match deals its fair starts itself, one for each pair of games, and its bouts then have none.
 */
static gboolean
read_opening_rule (const QlMatchFlags *self, QlPosition *empty, QlOpeningRule *rule, GError **error)
{
  *rule = QL_OPENING_FAIR;
  if (self->opening_rule == NULL)
    return TRUE;
  if (!ql_opening_rule_from_string (self->opening_rule, rule, error) ||
      !ql_opening_rule_check (*rule, ql_position_get_rule (empty), ql_position_get_size (empty),
                              error))
    return ql_flags_blame_usage (error);
  if (*rule != QL_OPENING_FAIR &&
      (self->openings != NULL || self->judge != NULL || self->save_openings != NULL))
    return ql_flags_refuse (
        error, _ ("--openings, --judge and --save-openings go only with --opening-rule fair"));
  return TRUE;
}

static gboolean
read_plan (const QlMatchFlags *self, QlMatchPlan *plan, GError **error)
{
  *plan = (QlMatchPlan){
    .games = self->sprt != NULL ? DEFAULT_SPRT_GAMES : DEFAULT_GAMES,
    .parallel = 1,
    .rules = { .slack_ms = DEFAULT_SLACK_MS, .adjudicate = self->adjudicate },
    .has_sprt = self->sprt != NULL,
  };
  return ql_flags_read_number ("games", self->games, 1, MAX_GAMES, &plan->games, error) &&
         ql_flags_read_number ("parallel", self->parallel, 1, MAX_PARALLEL, &plan->parallel,
                               error) &&
         ql_flags_read_number ("slack-ms", self->slack_ms, 0, G_MAXINT, &plan->rules.slack_ms,
                               error) &&
         ql_flags_read_number ("draw-after", self->draw_after, 1, QL_MAX_SIZE * QL_MAX_SIZE,
                               &plan->rules.draw_after, error) &&
         (self->sprt == NULL || read_sprt (self->sprt, &plan->sprt, error));
}

static gboolean
set_limit (QlPlayerSpec *player, const char *key, const char *text, GError **error)
{
  return text == NULL || ql_player_spec_set_limit (player, key, text, error) ||
         ql_flags_blame_usage (error);
}

static QlPlayerSpec *
read_engine (const char *text, const QlPlayerSpec *base, GError **error)
{
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse (text, base, error);
  g_autoptr (QlLimits) limits = player != NULL ? ql_player_spec_dup_limits (player) : NULL;

  if (player == NULL)
    ql_flags_blame_usage (error);
  else if (ql_player_spec_is_human (player))
    ql_flags_refuse (error, _ ("Only engines can play in a match"));
  else if (ql_limits_get_increment_ms (limits) > 0 && ql_limits_get_clock_ms (limits) == 0)
    ql_flags_refuse (error, _ ("An increment needs a clock: give --clock-ms"));
  else
    return g_steal_pointer (&player);
  return NULL;
}

static gboolean
add_players (const QlMatchFlags *self, QlMatch *match, const QlPlayerSpec *base, GError **error)
{
  for (guint i = 0; i < self->shared.n_operands; i++)
    {
      const char *text = self->shared.operands[i];
      g_autoptr (QlPlayerSpec) player = read_engine (text, base, error);

      if (player == NULL || !ql_match_add_player (match, text, player, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
load_openings (const char *path, QlMatch *match, QlPosition *empty, GError **error)
{
  g_autoptr (GString) bytes = ql_flags_load_bytes (path, error);
  g_autoptr (GPtrArray) openings = NULL;

  if (bytes == NULL)
    return FALSE;
  openings = ql_opening_list_read (bytes->str, bytes->len, empty, error);
  if (openings == NULL)
    {
      g_prefix_error (error, "%s: ", path);
      return FALSE;
    }
  if (ql_match_get_plan (match)->games > 2 * (int) openings->len)
    ql_printerr (_ ("After game %u the openings repeat, which makes the result look surer than it "
                    "is."),
                 openings->len * ql_match_get_n_players (match) *
                     (ql_match_get_n_players (match) - 1));
  ql_match_set_openings (match, openings);
  return TRUE;
}

/* The judge takes nothing from the players' flags but the seed. */
static gboolean
appoint_judge (const char *text,
               QlMatch *match,
               const QlPlayerSpec *base,
               const char *fallback,
               GError **error)
{
  g_autoptr (QlLimits) limits = ql_player_spec_dup_limits (base);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, ql_limits_get_seed (limits));
  g_autoptr (QlPlayerSpec) defaults = ql_player_spec_new_engine (fallback, 0);
  g_autoptr (QlPlayerSpec) judge = NULL;

  ql_player_spec_set_limit (defaults, "seed", seed, NULL);
  ql_player_spec_set_limit (defaults, "nodes", G_STRINGIFY (QL_BALANCE_NODES), NULL);
  judge = read_engine (text != NULL ? text : fallback, defaults, error);
  return judge != NULL && ql_match_set_judge (match, judge, error);
}

static gboolean
add_openings (const QlMatchFlags *self,
              QlMatch *match,
              QlRoster *roster,
              QlPosition *empty,
              const QlPlayerSpec *base,
              GError **error)
{
  const char *id = ql_player_spec_get_engine_id (base);
  QlEngineInfo *best;

  if (self->openings != NULL)
    return load_openings (self->openings, match, empty, error);
  best = ql_roster_choose (roster, id, ql_position_get_rule (empty), ql_position_get_size (empty));
  return appoint_judge (self->judge, match, base, best != NULL ? ql_engine_info_get_id (best) : id,
                        error);
}

QlMatch *
ql_match_flags_parse (QlMatchFlags *self, GStrv args, GError **error)
{
  const QlOverrides *board = &self->shared.overrides;
  g_autoptr (QlPlayerSpec) base = NULL;
  g_autoptr (QlPosition) empty = NULL;
  g_autoptr (QlRoster) roster = NULL;
  g_autoptr (QlMatch) match = NULL;
  QlOpeningRule opening;
  QlMatchPlan plan;

  if (!parse (self, args, error) || !read_plan (self, &plan, error) ||
      (base = ql_flags_read_player (&self->shared, error)) == NULL ||
      !set_limit (base, "clock-ms", self->clock_ms, error) ||
      !set_limit (base, "increment-ms", self->increment_ms, error))
    return NULL;
  empty = ql_position_new (board->rule, board->size != 0 ? board->size : QL_DEFAULT_SIZE, error);
  if (empty == NULL || !read_opening_rule (self, empty, &opening, error))
    return NULL;
  plan.rules.opening = opening != QL_OPENING_FAIR ? opening : QL_OPENING_FREE;

  roster = ql_flags_create_roster ();
  match = ql_match_new (roster, empty, &plan);
  if (!add_players (self, match, base, error) ||
      (opening == QL_OPENING_FAIR && !add_openings (self, match, roster, empty, base, error)))
    return NULL;
  return g_steal_pointer (&match);
}

void
ql_match_flags_clear (QlMatchFlags *self)
{
  ql_flags_clear (&self->shared);
  g_free (self->games);
  g_free (self->parallel);
  g_free (self->clock_ms);
  g_free (self->increment_ms);
  g_free (self->slack_ms);
  g_free (self->draw_after);
  g_free (self->sprt);
  g_free (self->opening_rule);
  g_free (self->openings);
  g_free (self->judge);
  g_free (self->save_openings);
  g_free (self->sgf);
}
