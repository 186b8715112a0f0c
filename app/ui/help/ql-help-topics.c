/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/help/ql-help-topics.h"

#include <glib/gi18n.h>

#define BOARD_SIZE 15

const QlHelpTopic ql_help_topics[] = {
  {
      .chapter = N_ ("The Aim"),
      .title = N_ ("Five in a Row"),
      .text = N_ ("Black and White take turns to place a stone where two lines cross, and Black "
                  "begins. The first to make an unbroken row of five wins: across, down or "
                  "diagonally. A full board is a draw. The course on the Learn page teaches the "
                  "rest."),
      .picture = N_ ("Five black stones in a diagonal row"),
      .black = "f6 g7 h8 i9",
      .white = "g8 h7 i8 g9",
      .move = "j10",
  },
  {
      .chapter = N_ ("The Rules"),
      .text = N_ ("Five or more in a row win, and no move is forbidden. This is the rule to start "
                  "with."),
      .picture = N_ ("A winning row of six black stones"),
      .black = "e8 f8 g8 i8 j8",
      .white = "",
      .move = "h8",
  },
  {
      .text = N_ ("Only a row of exactly five wins. Six or more, called an overline, is allowed "
                  "but does not win."),
      .picture = N_ ("A row of six black stones that does not win"),
      .rule = QL_RULE_STANDARD,
      .black = "e8 f8 g8 i8 j8",
      .white = "",
      .move = "h8",
  },
  {
      .text = N_ ("To make up for moving first, Black may not make two open threes or two fours "
                  "with one stone, nor an overline, unless that stone also makes exactly five. A "
                  "cross marks each forbidden point. White may play anywhere, and also wins with "
                  "an overline."),
      .picture = N_ ("Two pairs of black stones, and a cross where their lines meet"),
      .rule = QL_RULE_RENJU,
      .black = "g7 h7 i8 i9",
      .white = "g8 h9",
  },
  {
      .text = N_ ("Five do not win when the opponent has a stone at both ends, as here. The edge "
                  "of the board does not block, and six or more always win."),
      .picture = N_ ("Five black stones in a row, between two white stones"),
      .rule = QL_RULE_CARO,
      .black = "f8 g8 i8 j8",
      .white = "e8 k8",
      .move = "h8",
  },
  {
      .text = N_ ("As Caro, but six or more do not win. These five do, since one end is free."),
      .picture = N_ ("A winning row of five black stones, with a white stone at one end"),
      .rule = QL_RULE_CARO_EXACT,
      .black = "f8 g8 i8 j8",
      .white = "e8",
      .move = "h8",
  },
  { 0 },
};

static QlPoint
parse_point (const char *text)
{
  return ql_point_parse (text, NULL);
}

/* Takes @position. */
static QlPosition *
add_stones (QlPosition *position, const char *points, QlColor color)
{
  g_auto (GStrv) names = g_strsplit (points, " ", -1);

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autoptr (QlPosition) before = position;

      position = ql_position_with_stone (before, parse_point (names[i]), color);
    }
  return position;
}

QlPosition *
ql_help_topic_dup_position (const QlHelpTopic *self)
{
  g_autoptr (QlPosition) position = ql_position_new (self->rule, BOARD_SIZE, NULL);

  position = add_stones (position, self->black, QL_COLOR_BLACK);
  position = add_stones (position, self->white, QL_COLOR_WHITE);
  return self->move != NULL ? ql_position_play (position, parse_point (self->move), NULL)
                            : g_steal_pointer (&position);
}
