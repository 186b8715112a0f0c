/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/ql-replay.h"
#include "lab/base/ql-lab.h"
#include "lab/games/ql-shard.h"
#include "lab/puzzles/ql-puzzle-set.h"

#define MIN_STONES 8
#define MAX_STONES 36
/* The table is emptied for each proof. */
#define HASH_BYTES (256 * 1024)
/* In a win by three fours or more, no other move may win within this many plies more. */
#define SLACK_PLIES 2

typedef struct
{
  QlPuzzleVerifier verifier;
  QlPuzzleSet *set;
} Miner;

static QlPuzzleLine
find_threat (const Miner *self, QlPosition *position)
{
  g_autoptr (QlPosition) passed = ql_position_play (position, QL_POINT_PASS, NULL);

  return ql_puzzle_verifier_find_win (&self->verifier, passed, QL_ATTACK_VCF);
}

/* Where a four has to be blocked, there is nothing to find. */
static gboolean
is_forced (const Miner *self, QlPosition *position)
{
  return find_threat (self, position).n_moves == 1;
}

/* Each function whose name starts with take_ returns whether it has added a puzzle. */
static gboolean
take_win (const Miner *self, QlPuzzleTheme theme, QlPosition *position, QlPuzzleLine win)
{
  const int n_moves = (win.n_moves + 1) / 2;

  if (n_moves == 0 || !ql_puzzle_set_wants (self->set, theme, n_moves, position) ||
      (n_moves > 1 && is_forced (self, position)) ||
      !ql_puzzle_verifier_is_quickest (&self->verifier, position, win,
                                       n_moves > 2 && theme != QL_PUZZLE_THEME_VCT ? SLACK_PLIES
                                                                                   : 0))
    return FALSE;
  ql_puzzle_set_add (self->set, theme, n_moves, position, win);
  return TRUE;
}

static gboolean
fills_a_gap (QlPosition *position, const QlPuzzleLine *five)
{
  g_autoptr (QlPosition) end = ql_replay (position, five->moves, 1);
  QlPoint from, to;

  return ql_position_get_winning_row (end, &from, &to) && five->moves[0] != from &&
         five->moves[0] != to;
}

static gboolean
take_fours (const Miner *self, QlPosition *position, QlPuzzleLine win)
{
  static const QlPuzzleTheme themes[] = { QL_PUZZLE_THEME_FIVE, QL_PUZZLE_THEME_OPEN_FOUR,
                                          QL_PUZZLE_THEME_FOUR_THREE, QL_PUZZLE_THEME_VCF };

  if (win.n_moves == 1 && fills_a_gap (position, &win))
    return take_win (self, QL_PUZZLE_THEME_BROKEN_FIVE, position, win);
  return take_win (self, themes[MIN (win.n_moves / 2, 3)], position, win);
}

/* The short puzzles also come from the last moves of a longer win. */
static gboolean
take_fours_or_their_end (const Miner *self, QlPosition *position, QlPuzzleLine win)
{
  for (int played = 0; played < win.n_moves; played += 2)
    {
      g_autoptr (QlPosition) later = ql_replay (position, win.moves, played);
      QlPuzzleLine rest = { win.n_moves - played };

      memcpy (rest.moves, win.moves + played, rest.n_moves * sizeof (QlPoint));
      if ((played == 0 || rest.n_moves <= 3) && take_fours (self, later, rest))
        return TRUE;
    }
  return FALSE;
}

static gboolean
take_defence (const Miner *self, QlPosition *position, QlPuzzleLine threat)
{
  const QlPuzzleTheme theme = threat.n_moves == 3 ? QL_PUZZLE_THEME_BLOCK : QL_PUZZLE_THEME_DEFENCE;
  QlPuzzleLine line;
  int longest;

  if (!ql_puzzle_set_wants (self->set, theme, 0, position))
    return FALSE;
  line = ql_puzzle_verifier_find_only_defence (&self->verifier, position, threat, &longest);
  if (line.n_moves == 0 || !ql_puzzle_set_wants (self->set, theme, (longest + 1) / 2, position))
    return FALSE;
  ql_puzzle_set_add (self->set, theme, (longest + 1) / 2, position, line);
  return TRUE;
}

/* An engine seldom allows a win by fours. A person who blocks at the wrong point does. */
static gboolean
take_wrong_block (const Miner *self, QlPosition *position, QlPuzzleLine threat)
{
  for (int i = 0; i < threat.n_moves; i++)
    {
      g_autoptr (QlPosition) after = ql_position_play (position, threat.moves[i], NULL);
      QlPuzzleLine win = { 0 };

      if (ql_puzzle_set_wants (self->set, QL_PUZZLE_THEME_FOUR_THREE, 0, after) ||
          ql_puzzle_set_wants (self->set, QL_PUZZLE_THEME_VCF, 0, after))
        win = ql_puzzle_verifier_find_win (&self->verifier, after, QL_ATTACK_VCF);
      if (win.n_moves > 3 && take_fours (self, after, win))
        return TRUE;
    }
  return FALSE;
}

static gboolean
take_answer (const Miner *self, QlPosition *position, gboolean is_lost)
{
  const QlPuzzleLine threat = find_threat (self, position);

  return threat.n_moves > 1 && (take_wrong_block (self, position, threat) ||
                                (!is_lost && take_defence (self, position, threat)));
}

/* Whether the set still needs a puzzle of a theme from @first on, other than the Renju themes. */
static gboolean
wants_any (const Miner *self, const QlPosition *position, QlPuzzleTheme first)
{
  for (QlPuzzleTheme theme = first; theme < QL_PUZZLE_THEME_TRAP; theme++)
    if (ql_puzzle_set_wants (self->set, theme, 0, position))
      return TRUE;
  return FALSE;
}

/* @score is what the game's own search made of @position. */
static gboolean
take_plain (const Miner *self, QlPosition *position, int score)
{
  const QlPuzzleVerifier *verifier = &self->verifier;
  QlPuzzleLine win;

  if (!wants_any (self, position,
                  score == QL_LINE_PROVED ? QL_PUZZLE_THEME_FIVE : QL_PUZZLE_THEME_FOUR_THREE))
    return FALSE;
  if (score != QL_LINE_PROVED)
    return take_answer (self, position, score == -QL_LINE_PROVED);

  win = ql_puzzle_verifier_find_win (verifier, position, QL_ATTACK_VCF);
  if (win.n_moves > 0)
    return take_fours_or_their_end (self, position, win);
  return ql_puzzle_set_wants (self->set, QL_PUZZLE_THEME_VCT, 0, position) &&
         !is_forced (self, position) &&
         take_win (self, QL_PUZZLE_THEME_VCT, position,
                   ql_puzzle_verifier_find_win (verifier, position, QL_ATTACK_VCT));
}

/* @freestyle has the same stones as @renju: there White must have no such win. */
static gboolean
take_trap (const Miner *self, QlPosition *renju, QlPosition *freestyle, QlPuzzleLine win)
{
  g_autoptr (QlPosition) last_four = ql_replay (renju, win.moves, win.n_moves - 2);
  const QlPoint five = win.moves[win.n_moves - 1];

  if (ql_position_get_foul_at (last_four, five) == QL_FOUL_NONE ||
      ql_puzzle_verifier_find_win (&self->verifier, freestyle, QL_ATTACK_VCF).n_moves > 0)
    return FALSE;
  /* The solution ends with the block that Black may not play. */
  win.n_moves--;
  win.moves[win.n_moves - 1] = five;
  return take_win (self, QL_PUZZLE_THEME_TRAP, renju, win);
}

static gboolean
has_forbidden_point (const QlPosition *position)
{
  g_autoptr (QlPosition) black = ql_position_with_turn (position, QL_COLOR_BLACK);
  const int size = ql_position_get_size (position);

  for (int i = 0; i < size * size; i++)
    if (ql_position_get_foul_at (black, ql_point (i % size, i / size)) != QL_FOUL_NONE)
      return TRUE;
  return FALSE;
}

static gboolean
take_renju (const Miner *self, QlPosition *renju, QlPosition *freestyle)
{
  const gboolean white = ql_position_get_turn (renju) == QL_COLOR_WHITE;
  QlPuzzleLine win = { 0 };

  if (ql_puzzle_set_wants (self->set, white ? QL_PUZZLE_THEME_TRAP : QL_PUZZLE_THEME_DETOUR, 0,
                           renju) &&
      has_forbidden_point (renju))
    win = ql_puzzle_verifier_find_win (&self->verifier, renju, QL_ATTACK_VCF);
  if (win.n_moves < 3)
    return FALSE;
  return white ? take_trap (self, renju, freestyle, win)
               : take_win (self, QL_PUZZLE_THEME_DETOUR, renju, win);
}

/* Sets *@position to NULL once the game has ended under its rule. */
static void
advance (QlPosition **position, QlPoint move)
{
  g_autoptr (QlPosition) before = *position;

  *position = before != NULL ? ql_position_play (before, move, NULL) : NULL;
  if (*position != NULL && ql_position_get_outcome (*position) != QL_OUTCOME_NONE)
    g_clear_pointer (position, ql_position_unref);
}

/* Takes one puzzle at most. A game of any rule also serves as Renju for as long as it is legal. */
static void
mine_game (const Miner *self, QlPosition *empty_board, const QlGameLine *line)
{
  const int size = ql_position_get_size (empty_board);
  g_autoptr (QlPosition) renju = ql_position_new (QL_RULE_RENJU, size, NULL);
  g_autoptr (QlPosition) freestyle = ql_position_new (QL_RULE_FREESTYLE, size, NULL);
  g_autoptr (QlPosition) own =
      ql_position_get_rule (empty_board) != QL_RULE_RENJU ? ql_position_ref (empty_board) : NULL;

  for (guint i = 0; i < MIN (line->moves->len, MAX_STONES + 1); i++)
    {
      const QlLineMove *move = ql_game_line_get_move (line, i);

      if (i >= MIN_STONES && move->best != QL_POINT_NONE &&
          ((renju != NULL && freestyle != NULL && take_renju (self, renju, freestyle)) ||
           (own != NULL && take_plain (self, own, move->score))))
        return;
      advance (&renju, move->played);
      advance (&freestyle, move->played);
      advance (&own, move->played);
    }
}

/* Writes after each shard, so that it can be stopped at any time. */
static gboolean
mine (const Miner *self, const char *out, char **paths, int n_paths, GError **error)
{
  for (int i = 0; i < n_paths && ql_puzzle_set_count_missing (self->set) > 0; i++)
    {
      g_autoptr (QlShard) shard = ql_shard_load (paths[i], error);
      g_autofree char *text = NULL;

      if (shard == NULL)
        return FALSE;
      for (guint j = 0; j < shard->lines->len; j++)
        mine_game (self, shard->empty_board, shard->lines->pdata[j]);
      text = ql_puzzle_set_to_text (self->set);
      if (!g_file_set_contents (out, text, -1, error))
        return FALSE;
      g_printerr ("%s: %d puzzles, %d to find\n", paths[i], ql_puzzle_set_count (self->set),
                  ql_puzzle_set_count_missing (self->set));
    }
  return TRUE;
}

gboolean
ql_lab_puzzles (int argc, char **argv, GError **error)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlPuzzleSet) set = NULL;
  g_autoptr (QlEngine) engine = NULL;
  g_auto (GStrv) chapters = NULL;
  int percent = 100;
  const GOptionEntry entries[] = {
    { "percent", 0, 0, G_OPTION_ARG_INT, &percent, "Scale the number of puzzles (100)", "N" },
    { "chapter", 0, 0, G_OPTION_ARG_STRING_ARRAY, &chapters, "Fill only this one; repeatable",
      "NAME" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("OUT SHARD…", "Mines self-play games for puzzles, until it has enough.",
                     entries, &argc, &argv, error) ||
      !ql_lab_require (argc >= 3, "Name the file to write and at least one shard", error) ||
      !ql_lab_check_output (argv[1], error) ||
      !ql_lab_require (!g_file_test (argv[1], G_FILE_TEST_EXISTS),
                       "The file to write exists already", error) ||
      !ql_lab_require (percent >= 1 && percent <= 10000, "--percent is from 1 to 10000", error) ||
      (engine = ql_lab_create_engine (registry, "pvs", error)) == NULL)
    return FALSE;

  set = ql_puzzle_set_new (percent, (const char *const *) chapters);
  ql_limits_set_hash_bytes (limits, HASH_BYTES);
  ql_limits_set_book (limits, FALSE);
  return ql_lab_require (ql_puzzle_set_count_missing (set) > 0, "There is no such chapter",
                         error) &&
         mine (&(Miner){ { engine, limits }, set }, argv[1], argv + 2, argc - 2, error);
}
