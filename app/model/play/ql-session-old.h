/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shorthands for callers that have yet to ask the runner, the game or the hint search directly. */

#pragma once

#include "model/play/ql-hint-search.h"

QlHintSearch *ql_session_get_hint_search (QlSession *self);
void ql_session_pause_clocks (QlSession *self);

#define ql_session_get_verdict(s) ql_game_state_get_verdict (ql_session_get_game (s))
#define ql_session_get_n_moves(s) ql_game_state_get_n_moves (ql_session_get_game (s))
#define ql_session_get_move(s, i) ql_game_state_get_move (ql_session_get_game (s), i)
#define ql_session_get_error(s) ql_game_runner_get_error (ql_session_get_runner (s))
#define ql_session_get_progress(s) ql_game_runner_get_progress (ql_session_get_runner (s))
#define ql_session_set_paused(s, p) ql_game_runner_set_paused (ql_session_get_runner (s), p)
#define ql_session_get_running_clock(s)                                                            \
  ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (s)))
#define ql_session_request_hint(s) ql_hint_search_start (ql_session_get_hint_search (s))
#define ql_session_is_hint_pending(s) ql_hint_search_is_pending (ql_session_get_hint_search (s))
#define ql_session_get_hint(s) ql_hint_search_get_point (ql_session_get_hint_search (s))
#define ql_session_get_hinted_act(s) ql_hint_search_get_action (ql_session_get_hint_search (s))
