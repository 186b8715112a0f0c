/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#define ql_session_get_verdict(s) ql_game_state_get_verdict (ql_session_get_game (s))
#define ql_session_get_n_moves(s) ql_game_state_get_n_moves (ql_session_get_game (s))
#define ql_session_get_move(s, i) ql_game_state_get_move (ql_session_get_game (s), i)
#define ql_session_get_error(s) ql_game_runner_get_error (ql_session_get_runner (s))
#define ql_session_get_progress(s) ql_game_runner_get_progress (ql_session_get_runner (s))
#define ql_session_set_paused(s, p) ql_game_runner_set_paused (ql_session_get_runner (s), p)
#define ql_session_get_running_clock(s)                                                            \
  ql_clock_get_running (ql_game_runner_get_clock (ql_session_get_runner (s)))
#define ql_session_pause_clocks(s) ql_game_runner_pause_clocks (ql_session_get_runner (s))
