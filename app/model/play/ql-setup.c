/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-setup.h"

#include "model/game/ql-opening-state.h"
#include "model/roster/ql-ladder.h"
#include "records/tree/ql-format.h"

/* In place of a player, for Match My Level. No engine's id can have a colon. */
#define MATCHED ":matched"

gboolean
ql_setup_allows_any_size (QlRule rule)
{
  return rule != QL_RULE_RENJU;
}

QlPlayerSpec *
ql_setup_choose_engine (QlRoster *roster, const QlPlayerSpec *wanted, QlRule rule, int size)
{
  const char *id = wanted != NULL && !ql_player_spec_is_human (wanted)
                       ? ql_player_spec_get_engine_id (wanted)
                       : "";
  QlEngineInfo *info = ql_roster_choose (roster, id, rule, size);
  int level = 0;

  if (info == NULL)
    return NULL;
  if (g_str_equal (ql_engine_info_get_id (info), id))
    level = MIN (ql_player_spec_get_level (wanted), ql_engine_info_get_n_levels (info));
  return ql_player_spec_new_engine (ql_engine_info_get_id (info),
                                    level > 0 ? level : ql_engine_info_get_default_level (info));
}

static QlPlayerSpec *
load_player (const QlSetup *self, GSettings *settings, const char *key, QlRoster *roster)
{
  g_autofree char *text = g_settings_get_string (settings, key);
  g_autoptr (QlPlayerSpec) saved = ql_player_spec_parse (text, NULL, NULL);
  QlPlayerSpec *engine =
      g_str_equal (text, MATCHED) ? ql_ladder_pick (roster, self->rule, self->size) : NULL;

  if (engine == NULL && saved != NULL && !ql_player_spec_is_human (saved))
    engine = ql_setup_choose_engine (roster, saved, self->rule, self->size);
  return engine != NULL ? engine : ql_player_spec_new_human ();
}

void
ql_setup_load (QlSetup *self, GSettings *settings, QlRoster *roster)
{
  g_autofree char *rule = g_settings_get_string (settings, "new-game-rule");
  g_autofree char *opening = g_settings_get_string (settings, "new-game-opening");
  g_autofree char *clock = g_settings_get_string (settings, "new-game-clock");
  g_autoptr (QlPosition) board = NULL;

  ql_rule_from_string (rule, &self->rule, NULL);
  self->size = g_settings_get_int (settings, "new-game-size");
  board = ql_position_new (self->rule, self->size, NULL);
  if (board == NULL || !ql_setup_allows_any_size (self->rule))
    self->size = QL_DEFAULT_SIZE;
  if (!ql_opening_rule_from_string (opening, &self->opening, NULL) ||
      !ql_opening_rule_check (self->opening, self->rule, self->size, NULL))
    self->opening = QL_OPENING_FREE;
  self->clock = ql_time_control_parse (clock);

  self->black = load_player (self, settings, "new-game-black", roster);
  self->white = load_player (self, settings, "new-game-white", roster);
}

QlRecord *
ql_setup_create_record (const QlSetup *self, GError **error)
{
  g_autoptr (QlRecord) record = ql_record_new (self->rule, self->size, error);

  if (record == NULL || !ql_opening_rule_check (self->opening, self->rule, self->size, error))
    return NULL;
  ql_opening_state_stamp (record, self->opening);
  ql_time_control_write (self->clock, record);
  return g_steal_pointer (&record);
}

static void
save_player (GSettings *settings, const char *key, const QlPlayerSpec *player)
{
  g_autofree char *text = ql_player_spec_to_string (player);

  g_settings_set_string (settings, key, ql_player_spec_is_matched (player) ? MATCHED : text);
}

static gboolean
names_human (GSettings *settings, const char *key)
{
  g_autofree char *text = g_settings_get_string (settings, key);
  g_autoptr (QlPlayerSpec) player = ql_player_spec_parse (text, NULL, NULL);

  return player != NULL && ql_player_spec_is_human (player);
}

void
ql_setup_save_opponent (GSettings *settings, const QlPlayerSpec *opponent)
{
  const gboolean black_is_human = names_human (settings, "new-game-black");

  if (black_is_human != names_human (settings, "new-game-white"))
    save_player (settings, black_is_human ? "new-game-white" : "new-game-black", opponent);
}

void
ql_setup_save (const QlSetup *self, GSettings *settings)
{
  g_autofree char *clock = ql_time_control_to_string (self->clock);

  g_settings_set_string (settings, "new-game-rule", ql_rule_to_string (self->rule));
  g_settings_set_int (settings, "new-game-size", self->size);
  save_player (settings, "new-game-black", self->black);
  save_player (settings, "new-game-white", self->white);
  g_settings_set_string (settings, "new-game-opening", ql_opening_rule_to_string (self->opening));
  g_settings_set_string (settings, "new-game-clock", clock);
}

void
ql_setup_clear (QlSetup *self)
{
  g_clear_pointer (&self->black, ql_player_spec_free);
  g_clear_pointer (&self->white, ql_player_spec_free);
}
