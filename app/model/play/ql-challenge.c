/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/play/ql-challenge.h"

#define GROUP "Challenge"

static int
read_number (QlEngineInfo *info, const char *key, int max)
{
  gint64 number = 0;

  g_ascii_string_to_signed (ql_engine_info_get_group_text (info, GROUP, key), 10, 1, max, &number,
                            NULL);
  return number;
}

static QlChallenge
read_challenge (QlEngineInfo *info)
{
  QlChallenge self = {
    .level = read_number (info, "Level", ql_engine_info_get_n_levels (info)),
    .size = read_number (info, "Size", QL_MAX_SIZE),
    .name = ql_engine_info_get_group_text (info, GROUP, "Name"),
    .description = ql_engine_info_get_group_text (info, GROUP, "Description"),
  };

  if (self.level > 0 && *self.name != '\0' &&
      ql_rule_from_string (ql_engine_info_get_group_text (info, GROUP, "Rule"), &self.rule, NULL) &&
      ql_engine_info_supports (info, self.rule, self.size, NULL))
    self.engine_id = ql_engine_info_get_id (info);
  return self;
}

QlChallenge
ql_challenge_find (QlRoster *roster)
{
  GListModel *engines = G_LIST_MODEL (ql_roster_get_registry (roster));

  for (guint i = 0; i < g_list_model_get_n_items (engines); i++)
    {
      g_autoptr (QlEngineInfo) info = g_list_model_get_item (engines, i);
      const QlChallenge self = read_challenge (info);

      if (self.engine_id != NULL && ql_roster_offers (roster, info))
        return self;
    }
  return (QlChallenge){ 0 };
}

void
ql_challenge_start (QlSession *session)
{
  const QlChallenge self = ql_challenge_find (ql_session_get_roster (session));
  g_auto (QlSetup) setup = { self.rule, self.size };

  if (self.engine_id == NULL)
    return;
  setup.black = ql_player_spec_new_engine (self.engine_id, self.level);
  setup.white = ql_player_spec_new_human ();
  ql_session_start (session, &setup, NULL);
}

/* That of the level which has Black, if it has one. */
static QlChallenge
find_of_black (QlSession *session)
{
  const QlPlayerSpec *black = ql_session_get_player (session, QL_COLOR_BLACK);
  QlEngineInfo *info = ql_roster_get_info (ql_session_get_roster (session), black);
  const QlChallenge self = info != NULL ? read_challenge (info) : (QlChallenge){ 0 };

  return self.engine_id != NULL && self.level == ql_player_spec_get_level (black)
             ? self
             : (QlChallenge){ 0 };
}

static QlRecord *
get_record (QlSession *session)
{
  return ql_game_state_get_record (ql_session_get_game (session));
}

QlChallenge
ql_challenge_find_on_board (QlSession *session)
{
  return ql_record_get_property (get_record (session), QL_NODE_ROOT, QL_PROPERTY_CHALLENGE) != NULL
             ? find_of_black (session)
             : (QlChallenge){ 0 };
}

static void
on_created (QlSession *session)
{
  const QlChallenge self = find_of_black (session);
  const QlPosition *start = ql_session_get_position (session);

  if (self.engine_id == NULL || ql_session_get_lone_human (session) != QL_COLOR_WHITE ||
      ql_position_get_rule (start) != self.rule || ql_position_get_size (start) != self.size ||
      ql_position_get_n_stones (start) > 0 ||
      ql_session_get_opening_state (session)->rule != QL_OPENING_FREE)
    return;
  ql_record_set_property (get_record (session), QL_NODE_ROOT, QL_PROPERTY_CHALLENGE, "1");
  ql_record_set_property (get_record (session), QL_NODE_ROOT, "PB", self.name);
}

static void
on_player_changed (QlSession *session)
{
  ql_record_set_property (get_record (session), QL_NODE_ROOT, QL_PROPERTY_CHALLENGE, NULL);
}

void
ql_challenge_attach (QlSession *session)
{
  g_signal_connect (session, "created", G_CALLBACK (on_created), NULL);
  g_signal_connect (session, "player-changed", G_CALLBACK (on_player_changed), NULL);
}
