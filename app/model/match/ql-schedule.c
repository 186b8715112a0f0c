/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/match/ql-schedule.h"

#include <glib.h>

int
ql_schedule_count (int n_players, int games)
{
  return games * (n_players * (n_players - 1) / 2);
}

QlPairing
ql_schedule_look_up (int n_players, int games, int index)
{
  const int n_pairings = ql_schedule_count (n_players, 1);
  const int round = index / (2 * n_pairings);
  const int in_round = index % (2 * n_pairings);
  const int games_each = MIN (games - 2 * round, 2);
  const int pair_in_round = in_round / games_each;
  const int swapped = in_round % games_each;
  QlPairing pairing = { .number = index + 1,
                        .round = round,
                        .pair = round * n_pairings + pair_in_round };
  int first = pair_in_round;
  int second = 1;

  while (first >= second)
    first -= second++;
  pairing.players[swapped] = first;
  pairing.players[!swapped] = second;
  return pairing;
}
