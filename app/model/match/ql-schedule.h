/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Who plays whom in a round robin. A round has one opening, and two games for each two players, who
 * exchange seats; or one game, if the round is the last and the games are odd. */

#pragma once

typedef struct
{
  int number;     /* from 1 */
  int round;      /* this and the rest count from 0 */
  int pair;       /* the same for the two games of two players in a round */
  int players[2]; /* by seat */
} QlPairing;

/* @games is for every two players. */
int ql_schedule_count (int n_players, int games);
QlPairing ql_schedule_look_up (int n_players, int games, int index);
