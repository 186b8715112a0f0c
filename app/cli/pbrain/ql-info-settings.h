/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The values that INFO commands have set, and the rule and limits that follow from it. */

#pragma once

#include <quinline.h>

typedef enum
{
  QL_INFO_RULE,
  QL_INFO_TIMEOUT_TURN,
  QL_INFO_TIMEOUT_MATCH,
  QL_INFO_TIME_LEFT,
  QL_INFO_TIME_INCREMENT,
  QL_INFO_MAX_MEMORY,
  QL_INFO_HASH_SIZE,
  QL_INFO_MAX_DEPTH,
  QL_INFO_MAX_NODE,
  QL_INFO_THREAD_NUM,
  QL_INFO_SHOW_DETAIL,
  QL_INFO_N_KEYS,
} QlInfoKey;

/* All zero at first. The members are private. */
typedef struct
{
  gint64 values[QL_INFO_N_KEYS];
  gboolean given[QL_INFO_N_KEYS];
  gboolean malformed[QL_INFO_N_KEYS];
  gboolean is_yixin;
  gint64 spent_ms;    /* since time_left came, or else since the game began */
  gboolean has_moved; /* in the same span */
} QlInfoSettings;

/* Takes "KEY VALUE". INFO has no reply, so a bad value waits for ql_info_settings_check(). */
void ql_info_settings_parse (QlInfoSettings *self, const char *text);

/* Call it for a command of Yixin's dialect, in which rule 2 is Renju. */
void ql_info_settings_use_yixin (QlInfoSettings *self);

int ql_info_settings_get_show_detail (const QlInfoSettings *self);

/* Fails once for each bad value. */
gboolean ql_info_settings_check (QlInfoSettings *self, GError **error);

gboolean ql_info_settings_get_rule (const QlInfoSettings *self, QlRule *rule, GError **error);

void ql_info_settings_begin_game (QlInfoSettings *self);
void ql_info_settings_charge_move (QlInfoSettings *self, gint64 time_ms);

/* How long the next search may take, leaving room to answer; 0 for no limit. */
gint64 ql_info_settings_get_move_time_ms (const QlInfoSettings *self);

/* Narrows @limits to the depth, nodes, threads, memory and clock. */
void ql_info_settings_apply (const QlInfoSettings *self, QlLimits *limits);
