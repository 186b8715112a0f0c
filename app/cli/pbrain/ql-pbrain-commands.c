/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/pbrain/ql-pbrain.h"
#include "cli/pbrain/ql-wire.h"

#define MAX_HASH_LOG2_KIB 24

typedef gboolean Handler (QlPbrain *self, const char *text, GError **error);

struct _QlPbrainCommand
{
  const char *name;
  enum
  {
    NEEDS_BOARD = 1 << 0,
    HAS_ARGUMENTS = 1 << 1,
  } traits;
  Handler *run;      /* for a command of several lines, at its DONE */
  Handler *add_line; /* NULL for a command of one line */
};

static gboolean
read_numbers (const char *text, int count, gint64 *numbers, GError **error)
{
  return ql_wire_parse_numbers (text, count, numbers) ||
         ql_wire_refuse (error, "expected %s", count == 2 ? "X,Y" : "X,Y,F");
}

static gboolean
read_point (const QlPbrain *self, const char *text, QlPoint *point, GError **error)
{
  gint64 xy[2];

  return read_numbers (text, 2, xy, error) && ql_wire_to_point (xy, self->board.size, point, error);
}

/* A point, or -1,-1 for a pass. */
static gboolean
read_move (const QlPbrain *self, const char *text, QlPoint *move, GError **error)
{
  gint64 xy[2];

  *move = QL_POINT_PASS;
  return (ql_wire_parse_numbers (text, 2, xy) && xy[0] == -1 && xy[1] == -1) ||
         read_point (self, text, move, error);
}

static gboolean
do_nothing (QlPbrain *self, const char *text, GError **error)
{
  return TRUE;
}

static gboolean
clear_hash (QlPbrain *self, const char *text, GError **error)
{
  if (self->engine != NULL)
    ql_engine_reset (self->engine);
  return TRUE;
}

static gboolean
restart (QlPbrain *self, const char *text, GError **error)
{
  ql_stones_reset (&self->board, self->board.size);
  ql_terms_begin_game (&self->terms);
  ql_wire_say ("OK");
  return clear_hash (self, text, error);
}

/* The rule may be still to come. */
static gboolean
plays_size (const QlPbrain *self, gint64 size)
{
  for (QlRule rule = 0; rule < QL_N_RULES && size >= QL_MIN_SIZE && size <= QL_MAX_SIZE; rule++)
    if (ql_engine_info_supports (self->info, rule, size, NULL))
      return TRUE;
  return FALSE;
}

static gboolean
start (QlPbrain *self, const char *text, GError **error)
{
  gint64 sides[2];

  if (ql_wire_parse_numbers (text, 1, sides))
    sides[1] = sides[0];
  else if (!ql_wire_parse_numbers (text, 2, sides))
    return ql_wire_refuse (error, "expected the size of the board");
  if (sides[0] != sides[1] || !plays_size (self, sides[0]))
    return ql_wire_refuse (error, "unsupported size; boards are square, from %d to at most %d",
                           QL_MIN_SIZE, QL_MAX_SIZE);
  self->board.size = sides[0];
  return restart (self, text, error);
}

static gboolean
begin (QlPbrain *self, const char *text, GError **error)
{
  QlStones board;

  if (self->board.count > 0)
    return ql_wire_refuse (error, "BEGIN needs an empty board");
  ql_stones_reset (&board, self->board.size);
  return ql_pbrain_think (self, &board, QL_QUESTION_MOVE, 0, error);
}

static gboolean
turn (QlPbrain *self, const char *text, GError **error)
{
  QlStones board = self->board;
  QlPoint point;

  return read_move (self, text, &point, error) && ql_stones_play (&board, point, error) &&
         ql_pbrain_think (self, &board, QL_QUESTION_MOVE, 0, error);
}

static gboolean
play (QlPbrain *self, const char *text, GError **error)
{
  g_autofree char *echo = NULL;
  QlPoint point;

  if (!read_move (self, text, &point, error) || !ql_stones_play (&self->board, point, error))
    return FALSE;
  echo = ql_wire_format_point (point, self->board.size);
  ql_wire_say ("%s", echo);
  return TRUE;
}

static gboolean
take_back (QlPbrain *self, const char *text, GError **error)
{
  QlPoint point;

  if (!read_point (self, text, &point, error) || !ql_stones_take_back (&self->board, point, error))
    return FALSE;
  ql_wire_say ("OK");
  return TRUE;
}

/* The engine's own stones are black until the whole position shows which colour it has. */
static gboolean
add_owned_stone (QlPbrain *self, const char *text, GError **error)
{
  gint64 xyf[3];
  QlPoint point;

  if (!read_numbers (text, 3, xyf, error) ||
      !ql_wire_to_point (xyf, self->board.size, &point, error))
    return FALSE;
  if (xyf[2] != 1 && xyf[2] != 2)
    return ql_wire_refuse (error, "F must be 1 or 2; the continuous game is unsupported");
  self->draft.turn = xyf[2] == 1 ? QL_COLOR_BLACK : QL_COLOR_WHITE;
  return ql_stones_play (&self->draft, point, error);
}

/* Under Renju the stones come in playing order. If they alternate from the opponent's first to the
 * engine's last, the opponent is Black and has passed. */
static gboolean
follows_a_pass (const QlPbrain *self)
{
  QlRule rule;

  for (int i = 0; i < self->draft.count; i++)
    if (self->draft.stones[i].color != (i % 2 == 0 ? QL_COLOR_WHITE : QL_COLOR_BLACK))
      return FALSE;
  return self->draft.count > 0 && ql_terms_get_rule (&self->terms, &rule, NULL) &&
         rule == QL_RULE_RENJU;
}

static gboolean
answer_board (QlPbrain *self, const char *text, GError **error)
{
  QlStones *draft = &self->draft;
  const gboolean is_white =
      2 * ql_stones_count (draft, QL_COLOR_BLACK) < draft->count || follows_a_pass (self);

  if (is_white)
    ql_stones_invert (draft);
  draft->turn = is_white ? QL_COLOR_WHITE : QL_COLOR_BLACK;
  return ql_pbrain_think (self, draft, QL_QUESTION_MOVE, 0, error);
}

/* Either side may be to move here, but the stones come in playing order. */
static gboolean
set_board (QlPbrain *self, const char *text, GError **error)
{
  QlStones *draft = &self->draft;

  if (draft->count > 0 && draft->stones[0].color != QL_COLOR_BLACK)
    ql_stones_invert (draft);
  if (draft->count > 0)
    draft->turn = ql_color_opponent (draft->stones[draft->count - 1].color);
  self->board = *draft;
  return TRUE;
}

static gboolean
add_next_stone (QlPbrain *self, const char *text, GError **error)
{
  QlPoint point;

  return read_point (self, text, &point, error) && ql_stones_play (&self->draft, point, error);
}

static gboolean
answer_swap2 (QlPbrain *self, const char *text, GError **error)
{
  const int count = self->draft.count;

  if (count != 0 && count != 3 && count != 5)
    return ql_wire_refuse (error, "SWAP2BOARD needs 0, 3 or 5 stones");
  return ql_pbrain_think (self, &self->draft, QL_QUESTION_SWAP2, 0, error);
}

/* A point may be listed twice. */
static gboolean
add_point (QlPbrain *self, const char *text, GError **error)
{
  QlPoint point;

  if (!read_point (self, text, &point, error))
    return FALSE;
  ql_stones_play (&self->draft, point, NULL);
  return TRUE;
}

static void
mark_draft (QlPbrain *self, gboolean blocked)
{
  for (int i = 0; i < self->draft.count; i++)
    {
      const QlPoint point = self->draft.stones[i].point;

      self->blocked[ql_point_column (point)][self->draft.size - 1 - ql_point_row (point)] = blocked;
    }
}

static gboolean
block (QlPbrain *self, const char *text, GError **error)
{
  mark_draft (self, TRUE);
  return TRUE;
}

static gboolean
unblock (QlPbrain *self, const char *text, GError **error)
{
  mark_draft (self, FALSE);
  return TRUE;
}

static gboolean
unblock_all (QlPbrain *self, const char *text, GError **error)
{
  memset (self->blocked, 0, sizeof self->blocked);
  return TRUE;
}

static gboolean
find_best (QlPbrain *self, const char *text, GError **error)
{
  const QlStones board = self->board;
  const int n_points = board.size * board.size;
  gint64 count;

  if (!ql_wire_parse_numbers (text, 1, &count) || count < 1)
    return ql_wire_refuse (error, "expected how many moves to find");
  return ql_pbrain_think (self, &board, QL_QUESTION_MOVE, MIN (count, n_points), error);
}

static gboolean
show_forbidden (QlPbrain *self, const char *text, GError **error)
{
  g_autoptr (GString) points = g_string_new (NULL);
  g_autoptr (QlPosition) position = NULL;
  const int size = self->board.size;
  QlRule rule;

  if (!ql_terms_get_rule (&self->terms, &rule, error) ||
      (position = ql_stones_to_position (&self->board, rule, error)) == NULL)
    return FALSE;
  for (int x = 0; x < size && self->board.turn == QL_COLOR_BLACK; x++)
    for (int y = 0; y < size; y++)
      if (ql_position_get_foul_at (position, ql_point (x, size - 1 - y)) != QL_FOUL_NONE)
        g_string_append_printf (points, "%02d%02d", x, y);
  ql_wire_say ("FORBID %s.", points->str);
  return TRUE;
}

static gboolean
show_info (QlPbrain *self, const char *text, GError **error)
{
  ql_wire_say ("MESSAGE INFO MAX_THREAD_NUM %d", QL_MAX_THREADS);
  ql_wire_say ("MESSAGE INFO MAX_HASH_SIZE %d", MAX_HASH_LOG2_KIB);
  return TRUE;
}

static gboolean
take_info (QlPbrain *self, const char *text, GError **error)
{
  ql_terms_take (&self->terms, text);
  return TRUE;
}

static gboolean
about (QlPbrain *self, const char *text, GError **error)
{
  ql_wire_say ("name=\"Quinline\", version=\"%s\", engine=\"%s\"", QL_VERSION,
               ql_engine_info_get_id (self->info));
  return TRUE;
}

static gboolean
refuse_done (QlPbrain *self, const char *text, GError **error)
{
  return ql_wire_refuse (error, "DONE has nothing to end");
}

static const QlPbrainCommand commands[] = {
  { "ABOUT", 0, about },
  { "BEGIN", NEEDS_BOARD, begin },
  { "BOARD", NEEDS_BOARD, answer_board, add_owned_stone },
  { "DONE", 0, refuse_done },
  { "INFO", HAS_ARGUMENTS, take_info },
  { "PLAY", NEEDS_BOARD | HAS_ARGUMENTS, play },
  { "RECTSTART", HAS_ARGUMENTS, start },
  { "RESTART", NEEDS_BOARD, restart },
  { "START", HAS_ARGUMENTS, start },
  { "STOP", 0, do_nothing },
  { "SWAP2BOARD", NEEDS_BOARD, answer_swap2, add_next_stone },
  { "TAKEBACK", NEEDS_BOARD | HAS_ARGUMENTS, take_back },
  { "TURN", NEEDS_BOARD | HAS_ARGUMENTS, turn },
  { "YXBLOCK", NEEDS_BOARD, block, add_point },
  { "YXBLOCKRESET", 0, unblock_all },
  { "YXBLOCKUNDO", NEEDS_BOARD, unblock, add_point },
  { "YXBOARD", NEEDS_BOARD, set_board, add_owned_stone },
  { "YXHASHCLEAR", 0, clear_hash },
  { "YXNBEST", NEEDS_BOARD | HAS_ARGUMENTS, find_best },
  { "YXSHOWFORBID", NEEDS_BOARD, show_forbidden },
  { "YXSHOWINFO", 0, show_info },
  { "YXSTOP", 0, do_nothing },
};

static const QlPbrainCommand *
find_command (const char *line, const char **text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if ((*text = ql_wire_skip_word (line, commands[i].name)) != NULL)
      return &commands[i];
  return NULL;
}

static gboolean
check_line (const char *line, GError **error)
{
  return strcmp (line, QL_WIRE_BAD_LINE) != 0 ||
         ql_wire_refuse (error, "a line may hold %d KiB, and no NUL", QL_WIRE_MAX_LINE_KIB);
}

static void
run_command (QlPbrain *self, const QlPbrainCommand *command, const char *text, GError **error)
{
  /* A command of several lines has one reply, so its error waits for DONE. */
  GError **fault = command->add_line != NULL ? &self->block_error : error;

  if (command->add_line != NULL)
    {
      self->block = command;
      ql_stones_reset (&self->draft, self->board.size);
    }
  if ((command->traits & NEEDS_BOARD) && self->board.size == 0)
    ql_wire_refuse (fault, "%s needs START first", command->name);
  else if (!(command->traits & HAS_ARGUMENTS) && *text != '\0')
    ql_wire_refuse (fault, "%s takes no argument", command->name);
  else if (command->add_line == NULL)
    command->run (self, text, error);
}

static void
end_block (QlPbrain *self, GError **error)
{
  const QlPbrainCommand *command = g_steal_pointer (&self->block);

  if (self->block_error != NULL)
    g_propagate_error (error, g_steal_pointer (&self->block_error));
  else
    command->run (self, "", error);
}

void
ql_pbrain_obey (QlPbrain *self, const char *line)
{
  const char *text;
  const QlPbrainCommand *command = find_command (line, &text);
  g_autoptr (GError) error = NULL;

  self->terms.is_yixin |= g_ascii_strncasecmp (line, "YX", 2) == 0;
  if (self->block != NULL && command != NULL && command->run != refuse_done &&
      command->run != take_info)
    {
      ql_wire_say ("ERROR %s lacks its DONE", self->block->name);
      self->block = NULL;
      g_clear_error (&self->block_error);
    }

  if (ql_wire_skip_word (line, "END") != NULL)
    self->has_ended = TRUE;
  else if (self->block != NULL && command == NULL)
    {
      if (self->block_error == NULL && check_line (line, &self->block_error))
        self->block->add_line (self, line, &self->block_error);
    }
  else if (self->block != NULL && command->run == refuse_done)
    end_block (self, &error);
  else if (command != NULL)
    run_command (self, command, text, &error);
  else if (check_line (line, &error))
    ql_wire_say ("UNKNOWN command");

  if (error != NULL)
    ql_wire_say ("ERROR %s", error->message);
}

gboolean
ql_pbrain_overhear (QlPbrain *self, const char *line)
{
  const char *info = ql_wire_skip_word (line, "INFO");
  const char *turn_ms = info != NULL ? ql_wire_skip_word (info, "timeout_turn") : NULL;

  self->has_ended |= ql_wire_skip_word (line, "END") != NULL;
  return self->has_ended || g_strcmp0 (turn_ms, "0") == 0 ||
         ql_wire_skip_word (line, "STOP") != NULL || ql_wire_skip_word (line, "YXSTOP") != NULL;
}
