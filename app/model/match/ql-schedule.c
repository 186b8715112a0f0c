/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/match/ql-schedule.h"

#include <glib.h>

int
ql_schedule_count (int n_players, int games)
{
  return games * (n_players * (n_players - 1) / 2);
}

QlFixture
ql_schedule_look_up (int n_players, int games, int index)
{
  const int n_pairings = ql_schedule_count (n_players, 1);
  const int round = index / (2 * n_pairings);
  const int in_round = index % (2 * n_pairings);
  const int games_each = MIN (games - 2 * round, 2);
  const int pairing = in_round / games_each;
  const int swapped = in_round % games_each;
  QlFixture fixture = { .number = index + 1, .round = round, .pair = round * n_pairings + pairing };
  int first = pairing;
  int second = 1;

  while (first >= second)
    first -= second++;
  fixture.players[swapped] = first;
  fixture.players[!swapped] = second;
  return fixture;
}
