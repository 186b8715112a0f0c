/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The kinds of clock. Each has a text for settings and records, and a budget for QlClock. */

#pragma once

#include "records/tree/ql-record.h"

typedef enum
{
  QL_CLOCK_NONE,
  QL_CLOCK_PER_MOVE,
  QL_CLOCK_SUDDEN_DEATH,
  QL_CLOCK_FISCHER,
  QL_N_CLOCK_KINDS,
} QlClockKind;

#define QL_MAX_CLOCK_SECONDS 36000

/* How much time each player has. All zero for a game without clocks. */
typedef struct
{
  QlClockKind kind;
  int seconds;   /* for the game, or for each move */
  int increment; /* the seconds that a turn adds under Fischer */
} QlTimeControl;

/* The same in the terms that QlClock counts in, for one player. All zero is no limit. */
typedef struct
{
  gint64 start_ms;        /* on the clock at first, or 0 for no clock */
  gint64 increment_ms;    /* added after each turn */
  gboolean is_per_action; /* the clock goes back to @start_ms after each action */
  gint64 turn_cap_ms;     /* a referee's limit on any one turn, which the player is not told */
} QlTimeBudget;

QlTimeBudget ql_time_control_get_budget (QlTimeControl self);

/* "none", "30/move", "300" or "300+3", in seconds. Anything else, NULL too, reads as none. */
QlTimeControl ql_time_control_parse (const char *text);
char *ql_time_control_to_string (QlTimeControl self);

QlTimeControl ql_time_control_read (const QlRecord *record);
void ql_time_control_write (QlTimeControl self, QlRecord *record);
