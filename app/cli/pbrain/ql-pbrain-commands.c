/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-pbrain-commands.h"

#include "cli/pbrain/ql-protocol.h"

#define MAX_HASH_LOG2_KIB 24

#define NEEDS_BOARD QL_PBRAIN_NEEDS_BOARD
#define HAS_ARGUMENTS QL_PBRAIN_HAS_ARGUMENTS
#define SOOSYRV QL_OPENING_SOOSYRV_8

static gboolean
read_numbers (const char *text, int count, gint64 *numbers, GError **error)
{
  return ql_protocol_parse_numbers (text, count, numbers) ||
         ql_protocol_refuse (error, "expected %s", count == 2 ? "X,Y" : "X,Y,F");
}

static gboolean
read_point (const QlPbrainGame *self, const char *text, QlPoint *point, GError **error)
{
  gint64 xy[2];

  return read_numbers (text, 2, xy, error) &&
         ql_protocol_to_point (xy, self->board.size, point, error);
}

/* @xy is a point, or -1,-1 for a pass. */
static gboolean
to_move (const QlPbrainGame *self, const gint64 *xy, QlPoint *move, GError **error)
{
  *move = QL_POINT_PASS;
  return (xy[0] == -1 && xy[1] == -1) || ql_protocol_to_point (xy, self->board.size, move, error);
}

static gboolean
read_move (const QlPbrainGame *self, const char *text, QlPoint *move, GError **error)
{
  gint64 xy[2];

  return read_numbers (text, 2, xy, error) && to_move (self, xy, move, error);
}

static gboolean
play_and_send (QlPbrainGame *self, QlPoint move, GError **error)
{
  g_autofree char *text = ql_protocol_format_point (move, self->board.size);

  if (!ql_stones_play (&self->board, move, error))
    return FALSE;
  ql_protocol_send ("%s", text);
  return TRUE;
}

static void
send_answer (const QlChoice *choice, const GError *search_error, gpointer user_data)
{
  QlPbrainGame *self = user_data;
  g_autoptr (GError) error = NULL;

  self->is_searching = FALSE;
  ql_info_settings_charge_move (&self->settings,
                                (g_get_monotonic_time () - self->start_us + 999) / 1000);
  if (self->has_ended)
    return;
  if (choice == NULL)
    {
      ql_protocol_send ("ERROR %s", search_error->message);
      return;
    }

  self->board = self->searched;
  if (self->query.rule != QL_OPENING_FREE)
    ql_opening_query_answer (&self->query, choice, &self->board);
  else if (!play_and_send (self, choice->actions[0].value, &error))
    ql_protocol_send ("ERROR %s", error->message);
}

static gboolean
start_search (
    QlPbrainGame *self, const QlStones *stones, QlOpeningQuery query, int n_lines, GError **error)
{
  const gboolean is_opening = query.rule != QL_OPENING_FREE;
  g_autoptr (QlPosition) position = NULL;
  QlOpeningState opening;
  QlRule rule;

  self->start_us = g_get_monotonic_time ();
  self->searched = *stones;
  self->query = query;
  if (!ql_info_settings_check (&self->settings, error) ||
      !ql_info_settings_get_rule (&self->settings, &rule, error))
    return FALSE;
  position = is_opening ? ql_opening_query_replay (&query, &self->searched, rule, &opening, error)
                        : ql_stones_to_position (stones, rule, error);
  if (position == NULL)
    return FALSE;

  self->is_searching = ql_pbrain_engine_start (
      self->engine,
      &(QlPbrainRequest){ position, is_opening ? &opening : NULL, &self->settings, self->blocked,
                          n_lines, self->is_transposed },
      send_answer, self, error);
  return self->is_searching;
}

static gboolean
search_move (QlPbrainGame *self, const QlStones *stones, int n_lines, GError **error)
{
  return start_search (self, stones, (QlOpeningQuery){ QL_OPENING_FREE }, n_lines, error);
}

static gboolean
do_nothing (QlPbrainGame *self, const char *text, GError **error)
{
  return TRUE;
}

static gboolean
clear_hash (QlPbrainGame *self, const char *text, GError **error)
{
  ql_pbrain_engine_reset (self->engine);
  return TRUE;
}

static gboolean
restart (QlPbrainGame *self, const char *text, GError **error)
{
  ql_stones_reset (&self->board, self->board.size);
  ql_info_settings_begin_game (&self->settings);
  ql_protocol_send ("OK");
  return clear_hash (self, text, error);
}

/* The rule may be still to come. */
static gboolean
plays_size (const QlPbrainGame *self, gint64 size)
{
  for (QlRule rule = 0; rule < QL_N_RULES && size >= QL_MIN_SIZE && size <= QL_MAX_SIZE; rule++)
    if (ql_engine_info_supports (ql_pbrain_engine_get_info (self->engine), rule, size, NULL))
      return TRUE;
  return FALSE;
}

static gboolean
start (QlPbrainGame *self, const char *text, GError **error)
{
  gint64 sides[2];

  if (ql_protocol_parse_numbers (text, 1, sides))
    sides[1] = sides[0];
  else if (!ql_protocol_parse_numbers (text, 2, sides))
    return ql_protocol_refuse (error, "expected the size of the board");
  if (sides[0] != sides[1] || !plays_size (self, sides[0]))
    return ql_protocol_refuse (error, "unsupported size; boards are square, from %d to at most %d",
                               QL_MIN_SIZE, QL_MAX_SIZE);
  /* Only Yixin-Board gives two numbers with no comma. */
  self->is_transposed |= strchr (text, ' ') != NULL && strchr (text, ',') == NULL;
  self->board.size = sides[0];
  return restart (self, text, error);
}

static gboolean
begin (QlPbrainGame *self, const char *text, GError **error)
{
  QlStones board;

  if (self->board.count > 0)
    return ql_protocol_refuse (error, "BEGIN needs an empty board");
  ql_stones_reset (&board, self->board.size);
  return search_move (self, &board, 0, error);
}

static gboolean
turn (QlPbrainGame *self, const char *text, GError **error)
{
  QlStones board = self->board;
  QlPoint point;

  return read_move (self, text, &point, error) && ql_stones_play (&board, point, error) &&
         search_move (self, &board, 0, error);
}

static gboolean
play (QlPbrainGame *self, const char *text, GError **error)
{
  QlPoint move;

  return read_move (self, text, &move, error) && play_and_send (self, move, error);
}

static gboolean
take_back (QlPbrainGame *self, const char *text, GError **error)
{
  QlPoint point;

  if (!read_point (self, text, &point, error) || !ql_stones_take_back (&self->board, point, error))
    return FALSE;
  ql_protocol_send ("OK");
  return TRUE;
}

/* The engine's own stones are black until the whole position shows which colour it has. */
static gboolean
add_owned_stone (QlPbrainGame *self, const char *text, GError **error)
{
  gint64 xyf[3];
  QlPoint point;

  if (!read_numbers (text, 3, xyf, error) || !to_move (self, xyf, &point, error))
    return FALSE;
  if (xyf[2] != 1 && xyf[2] != 2)
    return ql_protocol_refuse (error, "F must be 1 or 2; the continuous game is unsupported");
  self->listed.turn = xyf[2] == 1 ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  return ql_stones_play (&self->listed, point, error);
}

/* Under Renju the stones come in playing order. If they alternate from the opponent's first to the
 * engine's last, the opponent is Black and has made a pass that is not listed. */
static gboolean
follows_a_pass (const QlPbrainGame *self)
{
  QlRule rule;

  for (int i = 0; i < self->listed.count; i++)
    if (self->listed.moves[i].color != (i % 2 == 0 ? QL_COLOR_WHITE : QL_COLOR_BLACK))
      return FALSE;
  return self->listed.count > 0 && ql_info_settings_get_rule (&self->settings, &rule, NULL) &&
         rule == QL_RULE_RENJU;
}

static gboolean
answer_board (QlPbrainGame *self, const char *text, GError **error)
{
  QlStones *listed = &self->listed;
  const gboolean is_white =
      2 * ql_stones_count (listed, QL_COLOR_BLACK) < listed->count || follows_a_pass (self);

  if (is_white)
    ql_stones_invert (listed);
  listed->turn = is_white ? QL_COLOR_WHITE : QL_COLOR_BLACK;
  return search_move (self, listed, 0, error);
}

/* Either side may be to move here, but the stones come in playing order. */
static gboolean
set_board (QlPbrainGame *self, const char *text, GError **error)
{
  QlStones *listed = &self->listed;

  if (listed->count > 0 && listed->moves[0].color != QL_COLOR_BLACK)
    ql_stones_invert (listed);
  self->board = *listed;
  return TRUE;
}

static gboolean
add_next_stone (QlPbrainGame *self, const char *text, GError **error)
{
  QlPoint point;

  return read_point (self, text, &point, error) && ql_stones_play (&self->listed, point, error);
}

static gboolean
answer_swap2 (QlPbrainGame *self, const char *text, GError **error)
{
  const int count = self->listed.count;

  if (count != 0 && count != 3 && count != 5)
    return ql_protocol_refuse (error, "SWAP2BOARD needs 0, 3 or 5 stones");
  return start_search (
      self, &self->listed,
      (QlOpeningQuery){ QL_OPENING_SWAP2, count, count == 0 ? QL_STEP_PLACE : QL_STEP_CHOOSE }, 0,
      error);
}

/* The first step of an opening starts from an empty board. The later steps of Swap2 follow YXBOARD,
 * and those of Soosyrv list their stones. */
static gboolean
yixin_step (QlPbrainGame *self, const char *text, GError **error)
{
  QlOpeningQuery query = self->command->query;
  QlStones stones = self->command->add_line != NULL ? self->listed : self->board;
  gint64 n_offers = 0;

  if ((self->command->flags & HAS_ARGUMENTS) && (!ql_protocol_parse_numbers (text, 1, &n_offers) ||
                                                 n_offers < 1 || n_offers > QL_MAX_DECLARED))
    return ql_protocol_refuse (error, "expected a number of offers from 1 to %d", QL_MAX_DECLARED);
  if (query.n_stones == 0)
    ql_stones_reset (&stones, self->board.size);
  query.is_yixin = TRUE;
  query.n_offers = n_offers;
  return start_search (self, &stones, query, 0, error);
}

/* A point may be listed twice. */
static gboolean
add_point (QlPbrainGame *self, const char *text, GError **error)
{
  QlPoint point;

  if (!read_point (self, text, &point, error))
    return FALSE;
  ql_stones_play (&self->listed, point, NULL);
  return TRUE;
}

static void
mark_listed (QlPbrainGame *self, gboolean blocked)
{
  for (int i = 0; i < self->listed.count; i++)
    {
      const QlPoint point = self->listed.moves[i].point;

      self->blocked[(self->listed.size - 1 - ql_point_row (point)) * QL_MAX_SIZE +
                    ql_point_column (point)] = blocked;
    }
}

static gboolean
block (QlPbrainGame *self, const char *text, GError **error)
{
  mark_listed (self, TRUE);
  return TRUE;
}

static gboolean
unblock (QlPbrainGame *self, const char *text, GError **error)
{
  mark_listed (self, FALSE);
  return TRUE;
}

static gboolean
unblock_all (QlPbrainGame *self, const char *text, GError **error)
{
  memset (self->blocked, 0, sizeof self->blocked);
  return TRUE;
}

static gboolean
find_best (QlPbrainGame *self, const char *text, GError **error)
{
  const QlStones board = self->board;
  const int n_points = board.size * board.size;
  gint64 count;

  if (!ql_protocol_parse_numbers (text, 1, &count) || count < 1)
    return ql_protocol_refuse (error, "expected how many moves to find");
  return search_move (self, &board, MIN (count, n_points), error);
}

static gboolean
show_forbidden (QlPbrainGame *self, const char *text, GError **error)
{
  g_autoptr (GString) points = g_string_new (NULL);
  g_autoptr (QlPosition) position = NULL;
  const int size = self->board.size;
  QlRule rule;

  if (!ql_info_settings_get_rule (&self->settings, &rule, error) ||
      (position = ql_stones_to_position (&self->board, rule, error)) == NULL)
    return FALSE;
  for (int x = 0; x < size && self->board.turn == QL_COLOR_BLACK; x++)
    for (int y = 0; y < size; y++)
      if (ql_position_get_foul_at (position, ql_point (x, size - 1 - y)) != QL_FOUL_NONE)
        g_string_append_printf (points, "%02d%02d", x, y);
  ql_protocol_send ("FORBID %s.", points->str);
  return TRUE;
}

static gboolean
show_info (QlPbrainGame *self, const char *text, GError **error)
{
  /* Yixin-Board and its forks ask this before START. */
  self->is_transposed |= self->board.size == 0;
  ql_protocol_send ("MESSAGE INFO MAX_THREAD_NUM %d", QL_MAX_THREADS);
  ql_protocol_send ("MESSAGE INFO MAX_HASH_SIZE %d", MAX_HASH_LOG2_KIB);
  return TRUE;
}

static gboolean
set_info (QlPbrainGame *self, const char *text, GError **error)
{
  ql_info_settings_parse (&self->settings, text);
  return TRUE;
}

static gboolean
about (QlPbrainGame *self, const char *text, GError **error)
{
  ql_protocol_send ("name=\"Quinline\", version=\"%s\", engine=\"%s\"", QL_VERSION,
                    ql_engine_info_get_id (ql_pbrain_engine_get_info (self->engine)));
  return TRUE;
}

static const QlPbrainCommand commands[] = {
  { "ABOUT", 0, about },
  { "BEGIN", NEEDS_BOARD, begin },
  { "BOARD", NEEDS_BOARD, answer_board, add_owned_stone },
  { "INFO", HAS_ARGUMENTS, set_info },
  { "PLAY", NEEDS_BOARD | HAS_ARGUMENTS, play },
  { "RECTSTART", HAS_ARGUMENTS, start },
  { "RESTART", NEEDS_BOARD, restart },
  { "START", HAS_ARGUMENTS, start },
  { "STOP", 0, do_nothing },
  { "SWAP2BOARD", NEEDS_BOARD, answer_swap2, add_next_stone },
  { "TAKEBACK", NEEDS_BOARD | HAS_ARGUMENTS, take_back },
  { "TURN", NEEDS_BOARD | HAS_ARGUMENTS, turn },
  { "YXBLOCK", NEEDS_BOARD, block, add_point },
  { "YXBLOCKPATHRESET", 0, do_nothing },
  { "YXBLOCKRESET", 0, unblock_all },
  { "YXBLOCKUNDO", NEEDS_BOARD, unblock, add_point },
  { "YXBOARD", NEEDS_BOARD, set_board, add_owned_stone },
  { "YXHASHCLEAR", 0, clear_hash },
  { "YXNBEST", NEEDS_BOARD | HAS_ARGUMENTS, find_best },
  { "YXSHOWFORBID", NEEDS_BOARD, show_forbidden },
  { "YXSHOWINFO", 0, show_info },
  { "YXSOOSORVSTEP1", NEEDS_BOARD, yixin_step, NULL, { SOOSYRV, 0, QL_STEP_PLACE } },
  { "YXSOOSORVSTEP2", NEEDS_BOARD, yixin_step, add_next_stone, { SOOSYRV, 3, QL_STEP_CHOOSE } },
  { "YXSOOSORVSTEP3", NEEDS_BOARD, yixin_step, add_next_stone, { SOOSYRV, 3, QL_STEP_PLACE } },
  { "YXSOOSORVSTEP4",
    NEEDS_BOARD | HAS_ARGUMENTS,
    yixin_step,
    add_next_stone,
    { SOOSYRV, 4, QL_STEP_CHOOSE } },
  { "YXSOOSORVSTEP5",
    NEEDS_BOARD | HAS_ARGUMENTS,
    yixin_step,
    add_next_stone,
    { SOOSYRV, 4, QL_STEP_OFFER } },
  { "YXSOOSORVSTEP6", NEEDS_BOARD, yixin_step, add_next_stone, { SOOSYRV, 4, QL_STEP_KEEP } },
  { "YXSTOP", 0, do_nothing },
  { "YXSWAP2STEP1", NEEDS_BOARD, yixin_step, NULL, { QL_OPENING_SWAP2, 0, QL_STEP_PLACE } },
  { "YXSWAP2STEP2", NEEDS_BOARD, yixin_step, NULL, { QL_OPENING_SWAP2, 3, QL_STEP_CHOOSE } },
  { "YXSWAP2STEP3", NEEDS_BOARD, yixin_step, NULL, { QL_OPENING_SWAP2, 5, QL_STEP_CHOOSE } },
};

const QlPbrainCommand *
ql_pbrain_command_find (const char *line, const char **text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if ((*text = ql_protocol_skip_word (line, commands[i].name)) != NULL)
      return &commands[i];
  return NULL;
}
