/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define QL_API __attribute__ ((visibility ("default")))

/* What a plugin states as X-Api-Version. It changes only when old plugins can no longer work. */
#define QL_API_VERSION 1

#define QL_MIN_SIZE 5
#define QL_MAX_SIZE 22

typedef enum
{
  QL_COLOR_NONE,
  QL_COLOR_BLACK,
  QL_COLOR_WHITE,
} QlColor;

/**
 * QlRule:
 * @QL_RULE_FREESTYLE: five or more in a row win
 * @QL_RULE_STANDARD: exactly five win
 * @QL_RULE_RENJU: Black needs exactly five and loses by a #QlFoul; White wins with five or more
 * @QL_RULE_CARO: a five wins unless the opponent holds both its ends; six or more always win
 * @QL_RULE_CARO_EXACT: as %QL_RULE_CARO, but six or more do not win
 */
typedef enum
{
  QL_RULE_FREESTYLE,
  QL_RULE_STANDARD,
  QL_RULE_RENJU,
  QL_RULE_CARO,
  QL_RULE_CARO_EXACT,
} QlRule;

#define QL_N_RULES 5

typedef enum
{
  QL_OUTCOME_NONE,
  QL_OUTCOME_BLACK,
  QL_OUTCOME_WHITE,
  QL_OUTCOME_DRAW,
} QlOutcome;

/* Why a point is forbidden to Black under Renju. */
typedef enum
{
  QL_FOUL_NONE,
  QL_FOUL_OVERLINE,
  QL_FOUL_DOUBLE_FOUR,
  QL_FOUL_DOUBLE_THREE,
} QlFoul;

/**
 * QlError:
 * @QL_ERROR_INVALID: text or a number that names no point, rule or board
 * @QL_ERROR_ILLEGAL_MOVE: a move off the board or onto a stone
 * @QL_ERROR_GAME_OVER: a move or a search in a finished game
 * @QL_ERROR_UNSUPPORTED: the engine does not play this rule, size or level
 * @QL_ERROR_UNAVAILABLE: the plugin is missing, broken or made for another API version
 * @QL_ERROR_FAILED: the engine gave no move
 * @QL_ERROR_CRASHED: the engine's process ended
 * @QL_ERROR_TIMED_OUT: the engine did not answer in time
 * @QL_ERROR_PROTOCOL: the engine's process refused a command, or its answer made no sense
 */
typedef enum
{
  QL_ERROR_INVALID,
  QL_ERROR_ILLEGAL_MOVE,
  QL_ERROR_GAME_OVER,
  QL_ERROR_UNSUPPORTED,
  QL_ERROR_UNAVAILABLE,
  QL_ERROR_FAILED,
  QL_ERROR_CRASHED,
  QL_ERROR_TIMED_OUT,
  QL_ERROR_PROTOCOL,
} QlError;

#define QL_ERROR (ql_error_quark ())

/**
 * QlPoint:
 *
 * A point of the board, the same number on boards of every size. Columns count from 0 at the left
 * and rows from 0 at the bottom, so `ql_point (7, 7)` is h8.
 */
typedef int QlPoint;

#define QL_POINT_NONE (-1)
#define QL_POINT_PASS (-2)

/* The bytes that ql_point_format() needs. */
#define QL_POINT_TEXT_SIZE 8

/* @column and @row are from 0 to 255. */
static inline QlPoint
ql_point (int column, int row)
{
  return row * 256 + column;
}

static inline int
ql_point_column (QlPoint point)
{
  return point % 256;
}

static inline int
ql_point_row (QlPoint point)
{
  return point / 256;
}

static inline QlColor
ql_color_opponent (QlColor color)
{
  return color == QL_COLOR_BLACK ? QL_COLOR_WHITE : QL_COLOR_BLACK;
}

QL_API GQuark ql_error_quark (void);
QL_API const char *ql_point_format (QlPoint point, char text[QL_POINT_TEXT_SIZE]);
QL_API QlPoint ql_point_parse (const char *text, const char **end);
QL_API const char *ql_rule_to_string (QlRule rule);
QL_API gboolean ql_rule_from_string (const char *text, QlRule *rule, GError **error);

G_END_DECLS
