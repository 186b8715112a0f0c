/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "api/ql-replay.h"
#include "api/ql-symmetry.h"
#include "lab/base/ql-lab.h"
#include "lab/games/ql-selfplay-game.h"
#include "lab/puzzles/ql-puzzle-set.h"

#define BOARD_SIZE 15
#define MIN_STONES 7
#define MAX_STONES 36
/* The table is emptied for each proof. */
#define HASH_BYTES (64 * 1024)
#define MAX_BLOCKS_OF_A_THREE 3

/* The games are played by the network's policy alone, which is quick and errs as people do. */
#define OPENING_STONES 6
#define OPENING_TEMPERATURE 2.0
#define TEMPERATURE 1.4
#define CARELESS_PERCENT 3
#define RENJU_EVERY 3
#define GAMES_PER_SAVE 500

typedef struct
{
  QlPuzzleVerifier verifier;
  QlPuzzleSet *set;
  gboolean keeps; /* the position has been a puzzle, and stays one if it is sound */
} Miner;

static gboolean
wants (const Miner *self, QlPuzzleKind kind, int n_moves, const QlPosition *position)
{
  return self->keeps || ql_puzzle_set_wants (self->set, kind, n_moves, position);
}

static QlMinedPuzzle
make_win (QlPosition *position, QlPuzzleLine win)
{
  QlPuzzleKind kind = ql_puzzle_themes_classify (position, &win);

  /* If Black may not block the last four, the line ends with that block. */
  if (ql_position_get_rule (position) == QL_RULE_RENJU)
    kind = win.n_moves % 2 == 0 ? QL_KIND_TRAP : QL_KIND_DETOUR;
  return (QlMinedPuzzle){ kind, position, win, (win.n_moves + 1) / 2 };
}

static gboolean
wants_win (const Miner *self, QlPosition *position, QlPuzzleLine win)
{
  const QlMinedPuzzle puzzle = make_win (position, win);

  return wants (self, puzzle.kind, puzzle.n_moves, position) &&
         (puzzle.kind != QL_KIND_DETOUR || ql_position_get_turn (position) == QL_COLOR_BLACK);
}

/* Each function whose name starts with take_ returns whether it has added a puzzle. */
static gboolean
take_win (const Miner *self, QlPosition *position, QlPuzzleLine win, QlPuzzleLine threat)
{
  const gboolean needs_one_start = !self->keeps && win.n_moves > 3;
  QlPuzzleLine quickest;
  QlMinedPuzzle puzzle;

  /* Where a four has to be blocked, there is nothing to find. */
  if ((threat.n_moves == 1 && win.n_moves > 1) || !wants_win (self, position, win) ||
      (needs_one_start && !ql_puzzle_verifier_is_unique (&self->verifier, position, win)))
    return FALSE;
  quickest = ql_puzzle_verifier_shorten (&self->verifier, position, win);
  if ((needs_one_start && quickest.moves[0] != win.moves[0]) ||
      !wants_win (self, position, quickest))
    return FALSE;
  puzzle = make_win (position, quickest);
  puzzle.is_race = threat.n_moves == 1 || threat.n_moves == 3;
  ql_puzzle_set_add (self->set, &puzzle, self->keeps);
  return TRUE;
}

/* Every move that is not proved to lose has to hold, so that a sound block is never called wrong.
 */
static gboolean
take_defence (const Miner *self, QlPuzzleKind kind, QlPosition *position, QlPuzzleLine threat)
{
  const int most = kind == QL_KIND_BLOCK_THREE ? MAX_BLOCKS_OF_A_THREE : 1;
  QlMinedPuzzle puzzle = { kind, position, .line.n_moves = threat.n_moves + 1 };
  QlPuzzleLine defences;
  int longest;

  if (!wants (self, kind, 0, position))
    return FALSE;
  defences = ql_puzzle_verifier_list_defences (&self->verifier, position, threat, most, &longest);
  puzzle.n_moves = (longest + 1) / 2;
  if (defences.n_moves == 0 || defences.n_moves > most ||
      !wants (self, kind, puzzle.n_moves, position))
    return FALSE;
  for (int i = 0; i < defences.n_moves; i++)
    if ((!self->keeps &&
         !ql_puzzle_verifier_saves (&self->verifier, position, defences.moves[i])) ||
        !ql_puzzle_verifier_holds (&self->verifier, position, defences.moves[i]))
      return FALSE;
  puzzle.line.moves[0] = defences.moves[0];
  memcpy (puzzle.line.moves + 1, threat.moves, threat.n_moves * sizeof (QlPoint));
  ql_puzzle_set_add (self->set, &puzzle, self->keeps);
  return TRUE;
}

/* The policy seldom allows a win by fours. A person who blocks at the wrong point does. */
static gboolean
take_wrong_block (const Miner *self, QlPosition *position, QlPuzzleLine threat)
{
  for (int i = 0; i < threat.n_moves; i++)
    {
      g_autoptr (QlPosition) after = ql_position_play (position, threat.moves[i], NULL);
      const QlPuzzleLine win = ql_puzzle_verifier_find_win (&self->verifier, after, QL_ATTACK_VCF);

      if (win.n_moves > 3 &&
          take_win (self, after, win, ql_puzzle_verifier_find_threat (&self->verifier, after)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
take_position (const Miner *self, QlPosition *position)
{
  const QlPuzzleLine threat = ql_puzzle_verifier_find_threat (&self->verifier, position);
  QlPuzzleLine win = ql_puzzle_verifier_find_win (&self->verifier, position, QL_ATTACK_VCF);

  if (threat.n_moves == 1 && win.n_moves != 1)
    return take_defence (self, QL_KIND_BLOCK_FOUR, position, threat);
  if (win.n_moves == 0 && !self->keeps && take_wrong_block (self, position, threat))
    return TRUE;
  if (win.n_moves == 0 &&
      (wants (self, QL_KIND_VCT, 0, position) || wants (self, QL_KIND_DOUBLE_THREE, 0, position)))
    win = ql_puzzle_verifier_find_win (&self->verifier, position, QL_ATTACK_VCT);
  if (win.n_moves > 0)
    return take_win (self, position, win, threat);
  if (!self->keeps && threat.n_moves == 3 &&
      ql_puzzle_themes_count_points (position, QL_SHAPE_FOUR) == 0 &&
      take_defence (self, QL_KIND_BLOCK_THREE, position, threat))
    return TRUE;
  return threat.n_moves > 0 && take_defence (self, QL_KIND_DEFENCE, position, threat);
}

static QlPosition *
convert_to_freestyle (const QlPosition *position)
{
  g_autoptr (QlPosition) empty = ql_position_new (QL_RULE_FREESTYLE, BOARD_SIZE, NULL);
  QlPoint stones[MAX_STONES] = { 0 };

  for (int i = 0; i < ql_position_get_n_stones (position); i++)
    stones[i] = ql_position_get_stone (position, i);
  return ql_replay (empty, stones, ql_position_get_n_stones (position));
}

/* The fouls have to matter: without them, White must have no win by fours, and Black a quicker one
 * or one that starts with a foul. */
static gboolean
take_renju (const Miner *self, QlPosition *position)
{
  const QlPuzzleLine win = ql_puzzle_verifier_find_win (&self->verifier, position, QL_ATTACK_VCF);
  g_autoptr (QlPosition) freestyle = NULL;
  QlPuzzleLine plain;
  QlPuzzleLine threat;

  if (win.n_moves < 2 || !wants_win (self, position, win))
    return FALSE;
  freestyle = convert_to_freestyle (position);
  plain = ql_puzzle_verifier_find_win (&self->verifier, freestyle, QL_ATTACK_VCF);
  threat = ql_puzzle_verifier_find_threat (&self->verifier, position);
  if (ql_position_get_turn (position) == QL_COLOR_WHITE
          ? plain.n_moves > 0
          : plain.n_moves == 0 ||
                (plain.n_moves >= win.n_moves &&
                 ql_position_get_foul_at (position, plain.moves[0]) == QL_FOUL_NONE))
    return FALSE;
  return take_win (self, position, win, threat);
}

/* Left to itself, the policy often puts the second stone far from the first. */
static QlPosition *
play_opening (QlRule rule, QlRandom *random)
{
  g_autoptr (QlPosition) empty = ql_position_new (rule, BOARD_SIZE, NULL);
  const int middle = BOARD_SIZE / 2;
  const QlPoint second = ql_point (middle + ql_random_below (random, 2), middle + 1);
  const QlPoint moves[] = {
    ql_point (middle, middle),
    ql_symmetry_apply (second, BOARD_SIZE, ql_random_below (random, QL_N_SYMMETRIES)),
  };

  return ql_replay (empty, moves, G_N_ELEMENTS (moves));
}

/* A careless player goes on as if the opponent had passed. @earlier is from before that move. */
static QlPosition *
play_move (const QlNetwork *network, QlPosition *earlier, QlPosition *position, QlRandom *random)
{
  const gboolean opens = ql_position_get_n_stones (position) < OPENING_STONES;
  g_autoptr (QlPosition) seen = !opens && ql_random_chance (random, CARELESS_PERCENT)
                                    ? ql_position_play (earlier, QL_POINT_PASS, NULL)
                                    : ql_position_ref (position);
  const QlPoint move =
      ql_selfplay_draw_move (network, seen, opens ? OPENING_TEMPERATURE : TEMPERATURE, random);

  return move != QL_POINT_NONE ? ql_position_play (position, move, NULL) : NULL;
}

/* Plays a game until it is decided or has given a puzzle. */
static void
mine_game (const Miner *self, QlRule rule, const QlNetwork *network, QlRandom *random)
{
  g_autoptr (QlPosition) position = play_opening (rule, random);
  g_autoptr (QlPosition) earlier = ql_position_ref (position);

  while (position != NULL && ql_position_get_outcome (position) == QL_OUTCOME_NONE &&
         ql_position_get_n_stones (position) <= MAX_STONES)
    {
      g_autoptr (QlPosition) earliest = NULL;

      if (ql_position_get_n_stones (position) >= MIN_STONES &&
          (rule == QL_RULE_RENJU ? take_renju (self, position) : take_position (self, position)))
        return;
      earliest = earlier;
      earlier = position;
      position = play_move (network, earliest, earlier, random);
    }
}

static gboolean
save (const Miner *self, int n_games, const char *path, GError **error)
{
  g_autofree char *text = ql_puzzle_set_to_text (self->set);

  g_printerr ("%d games: %d puzzles, %d to find\n", n_games, ql_puzzle_set_count (self->set),
              ql_puzzle_set_count_missing (self->set));
  return g_file_set_contents (path, text, -1, error);
}

/* Saves now and then, so that it can be stopped at any time. */
static gboolean
mine_games (const Miner *self, int n_games, const char *path, GError **error)
{
  g_autoptr (QlNetwork) freestyle = ql_lab_load_network (NULL, QL_RULE_FREESTYLE, error);
  g_autoptr (QlNetwork) renju =
      freestyle != NULL ? ql_lab_load_network (NULL, QL_RULE_RENJU, error) : NULL;

  for (int i = 1; renju != NULL && i <= n_games; i++)
    {
      QlRandom random = { ql_mix (i) };

      if (i % RENJU_EVERY == 0)
        mine_game (self, QL_RULE_RENJU, renju, &random);
      else
        mine_game (self, QL_RULE_FREESTYLE, freestyle, &random);
      if ((i % GAMES_PER_SAVE == 0 || i == n_games) && !save (self, i, path, error))
        return FALSE;
    }
  return renju != NULL;
}

/* A rule and the moves of a game that goes on, or else NULL. */
static QlPosition *
parse_game (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 2);
  g_autoptr (QlPosition) position = NULL;
  const char *moves = words[1];
  QlRule rule;

  if (moves != NULL && ql_rule_from_string (words[0], &rule, NULL))
    position = ql_position_new (rule, BOARD_SIZE, NULL);
  while (position != NULL && *moves != '\0')
    {
      g_autoptr (QlPosition) before = position;
      const QlPoint move = ql_point_parse (moves, &moves);

      position = ql_position_contains (before, move) ? ql_position_play (before, move, NULL) : NULL;
    }
  return position != NULL && ql_position_get_outcome (position) == QL_OUTCOME_NONE
             ? g_steal_pointer (&position)
             : NULL;
}

static gboolean
keep_positions (const Miner *self, const char *path, GError **error)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;
  lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    {
      g_autoptr (QlPosition) position = NULL;

      if (*g_strstrip (lines[i]) == '\0' || lines[i][0] == '#')
        continue;
      position = parse_game (lines[i]);
      if (position == NULL)
        {
          g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
                       "%s: line %d is not a rule and the moves of an unfinished game", path,
                       i + 1);
          return FALSE;
        }
      if (!take_position (self, position))
        g_printerr ("%s: line %d is no sound puzzle, and is left out\n", path, i + 1);
    }
  return TRUE;
}

gboolean
ql_lab_puzzles (int argc, char **argv, GError **error)
{
  g_autoptr (QlRegistry) registry = ql_registry_new (NULL);
  g_autoptr (QlLimits) limits = ql_limits_new ();
  g_autoptr (QlPuzzleSet) set = ql_puzzle_set_new ();
  g_autoptr (QlEngine) engine = NULL;
  g_autofree char *kept = NULL;
  int n_games = 11000;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "How many games to play (11000)", "N" },
    { "keep", 0, 0, G_OPTION_ARG_FILENAME, &kept, "Positions that stay puzzles if they are sound",
      "FILE" },
    G_OPTION_ENTRY_NULL,
  };

  if (!ql_lab_parse ("OUT", "Plays games, and writes the puzzles that they give to OUT.", entries,
                     &argc, &argv, error) ||
      !ql_lab_require (argc == 2, "Name the file to write", error) ||
      !ql_lab_check_output (argv[1], error) ||
      !ql_lab_require (!g_file_test (argv[1], G_FILE_TEST_EXISTS),
                       "The file to write exists already", error) ||
      !ql_lab_require (n_games > 0, "--games must be above 0", error) ||
      (engine = ql_lab_create_engine (registry, "pvs", error)) == NULL)
    return FALSE;

  ql_limits_set_hash_bytes (limits, HASH_BYTES);
  ql_limits_set_book (limits, FALSE);
  return (kept == NULL ||
          keep_positions (&(Miner){ { engine, limits, TRUE }, set, TRUE }, kept, error)) &&
         mine_games (&(Miner){ { engine, limits }, set, FALSE }, n_games, argv[1], error);
}
