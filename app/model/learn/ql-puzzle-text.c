/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-text.h"

#include <glib/gi18n.h>

#include "model/analysis/ql-threats.h"
#include "model/base/ql-labels.h"

static const struct
{
  const char *title;
  const char *introduction;
} themes[QL_N_THEMES] = {
  [QL_THEME_MIX] = { N_ ("For You"), N_ ("Puzzles of every kind, chosen to fit your rating.") },
  [QL_THEME_DAILY] = { N_ ("Puzzle of the Day"),
                       N_ ("A new puzzle each day, the same for everyone.") },
  [QL_THEME_AGAIN] = { N_ ("Second Chances"),
                       N_ ("A puzzle that you fail comes back after 1, 3, 7 and 21 days.") },
  [QL_THEME_OWN_WIN] = { N_ ("Wins You Missed"),
                         N_ ("You had a forced win here, and played another move.") },
  [QL_THEME_OWN_DEFENCE] = { N_ ("Defences You Missed"),
                             N_ ("Your move in the game lost by force. Another would have held.") },
  [QL_THEME_BLOCK_FOUR] = { N_ ("Block a Four"), N_ ("Your opponent is one stone short of five. "
                                                     "Find the point, and take it first.") },
  [QL_THEME_BLOCK_THREE] = { N_ ("Block a Three"), N_ ("Your opponent has three stones on a line, "
                                                       "with room at both ends. Block them now.") },
  [QL_THEME_FIVE] = { N_ ("Making Five"),
                      N_ ("One stone makes five. Find four of yours on one line.") },
  [QL_THEME_FOUR] = { N_ ("Unstoppable Fours"),
                      N_ ("Make a four that is open at both ends, or two fours at once.") },
  [QL_THEME_DOUBLE_THREE] = { N_ ("Double Three"), N_ ("Make two open threes with one stone. Only "
                                                       "one can be blocked.") },
  [QL_THEME_FOUR_THREE] = { N_ ("Four-Three"), N_ ("Make a four that has to be blocked, and with "
                                                   "the same stone a threat on another line.") },
  [QL_THEME_VCF] = { N_ ("Chains of Fours"), N_ ("Make a four with every move, so that each reply "
                                                 "is forced. Players call this VCF.") },
  [QL_THEME_DEFENCE] = { N_ ("The Only Defence"), N_ ("Your opponent threatens to win by force. "
                                                      "Every move but one loses.") },
  [QL_THEME_VCT] = { N_ ("Chains of Threats"), N_ ("Make a threat with every move, and not only "
                                                   "with fours. Players call this VCT.") },
  [QL_THEME_RENJU] = { N_ ("Renju Traps"), N_ ("Black may not make a double three, a double four "
                                               "or an overline, not even to block.") },
  [QL_THEME_GAP] = { N_ ("Mind the Gap"), N_ ("The point that matters lies between the stones.") },
  [QL_THEME_RACE] = { N_ ("Strike First"),
                      N_ ("Your opponent has a threat, but yours comes first.") },
  [QL_THEME_DOUBLE_FOUR] = { N_ ("Double Four"), N_ ("The win ends with two fours at once.") },
  [QL_THEME_COUNTER_FOUR] = { N_ ("Defend with a Four"),
                              N_ ("Only a four of your own saves the game.") },
  [QL_THEME_QUIET] = { N_ ("Quiet Move"),
                       N_ ("The win needs a move that is neither a four nor an open three.") },
};

const char *
ql_puzzle_text_name_theme (QlPuzzleTheme theme)
{
  return _ (themes[theme].title);
}

const char *
ql_puzzle_text_describe_theme (QlPuzzleTheme theme)
{
  return _ (themes[theme].introduction);
}

static gboolean
is_defence (const QlExerciseView *view)
{
  return view->problem.threat.n_moves > 0;
}

static QlColor
get_own_color (const QlExerciseView *view)
{
  return ql_position_get_turn (view->problem.position);
}

char *
ql_puzzle_text_dup_title (const QlExerciseView *view, gboolean briefly)
{
  const gboolean black = get_own_color (view) == QL_COLOR_BLACK;
  /* A line that ends in Black's foul is a move short of the five. */
  const int n = view->problem.solution.n_moves / 2 + 1;

  if (view->state == QL_EXERCISE_SOLVED)
    return g_strdup (_ ("Solved"));
  if (view->state == QL_EXERCISE_WRONG)
    return g_strdup (_ ("Not this way"));
  if (briefly)
    return is_defence (view) ? g_strdup (_ ("Defend"))
                             : g_strdup_printf (ngettext ("Win in %d", "Win in %d", n), n);
  if (is_defence (view))
    return g_strdup (black ? _ ("Black to defend") : _ ("White to defend"));
  /* Translators: a puzzle's task. The number counts that side's moves. */
  return g_strdup_printf (black ? ngettext ("Black to win in %d", "Black to win in %d", n)
                                : ngettext ("White to win in %d", "White to win in %d", n),
                          n);
}

static char *
remark_on_success (const QlExerciseView *view)
{
  const QlPoint block = view->judgement.reply;
  g_autofree char *foul = NULL;

  if (is_defence (view))
    return g_strdup (_ ("That holds. The threat is gone."));
  if (block == QL_POINT_NONE)
    return g_strdup (_ ("Five in a row. Well done!"));
  foul = ql_label_foul_at (ql_position_get_foul_at (view->position, block), block);
  /* Translators: %s is "H8 is forbidden: it would make a double three". */
  return g_strdup_printf (_ ("Black cannot block your four. %s."), foul);
}

static char *
remark_on_mistake (const QlExerciseView *view)
{
  const QlScoredLine *win = &view->judgement.line;
  g_autofree char *reply = ql_label_point (
      is_defence (view) && win->n_moves > 0 ? win->moves[0] : view->judgement.reply);

  if (is_defence (view) && win->n_moves == 0)
    return g_strdup_printf (_ ("Your opponent blocks at %s, and no defence is left."), reply);
  if (is_defence (view) && win->n_moves > 1)
    return g_strdup (_ ("Your opponent still wins, as the numbered stones show."));
  if (ql_position_get_outcome (view->position) == QL_OUTCOME_DRAW)
    return g_strdup (_ ("The board is full."));
  if (is_defence (view) || ql_position_get_outcome (view->position) != QL_OUTCOME_NONE)
    return g_strdup_printf (_ ("Your opponent makes five at %s."), reply);
  return g_strdup_printf (_ ("Your opponent answers at %s, and no forced win is in sight."), reply);
}

/* Lights the opponent's fours and threes in a defence, and otherwise the stones that the next move
 * of the solution builds on. Returns whether there are any. @marks may be NULL. */
static gboolean
light_clue (const QlExerciseView *view, QlMarks *marks)
{
  const gboolean defends = is_defence (view);
  const QlPoint move = view->solution.moves[0];
  g_autoptr (QlPosition) next = ql_position_play (view->position, move, NULL);
  /* A five is seen in the four that it completes. */
  const gboolean looks_ahead =
      !defends && next != NULL && ql_position_get_outcome (next) == QL_OUTCOME_NONE;
  g_autoptr (GArray) threats =
      ql_threats_find (looks_ahead ? next : view->position,
                       defends ? ql_color_opponent (get_own_color (view)) : get_own_color (view));
  gboolean is_lit = FALSE;

  for (guint i = 0; i < threats->len; i++)
    {
      const QlThreat *threat = &g_array_index (threats, QlThreat, i);

      if (looks_ahead ? !ql_threat_has_stone (threat, move)
                      : !defends && !ql_threat_is_four (threat))
        continue;
      is_lit = TRUE;
      for (int j = 0; j < threat->n_stones && marks != NULL; j++)
        if (threat->stones[j] != move)
          ql_marks_add (marks, &(QlMark){ QL_MARK_RING, threat->stones[j],
                                          .tone = defends ? QL_TONE_DANGER : QL_TONE_ACCENT,
                                          .spoken = _ ("hint") });
    }
  return is_lit;
}

static const char *
word_clue (const QlExerciseView *view)
{
  if (light_clue (view, NULL))
    return is_defence (view) ? _ ("The ringed stones are the threat.")
                             : _ ("Build on the ringed stones.");
  if (!is_defence (view))
    return _ ("The next move is neither a four nor an open three.");
  return view->moves->len == 0 ? _ ("The numbered stones show what your opponent threatens.")
                               : _ ("Your opponent still threatens to win by fours.");
}

static char *
remark_on_aid (const QlExerciseView *view)
{
  g_autofree char *move = ql_label_point (view->solution.moves[0]);

  if (view->solution.n_moves == 0)
    return g_strdup (_ ("There is no hint this far from the solution. Start again for one."));
  if (view->aid == QL_AID_THREAT)
    return g_strdup (word_clue (view));
  if (view->aid == QL_AID_MOVE || view->solution.n_moves == 1)
    return g_strdup_printf (_ ("Play at %s."), move);
  return g_strdup_printf (_ ("Play at %s, and go on along the numbered stones."), move);
}

char *
ql_puzzle_text_dup_remark (const QlExerciseView *view, QlPuzzleTheme task)
{
  g_autofree char *reply = ql_label_point (ql_position_get_last_move (view->position));

  if (view->state == QL_EXERCISE_SOLVED)
    return remark_on_success (view);
  if (view->state == QL_EXERCISE_WRONG)
    return remark_on_mistake (view);
  if (view->state == QL_EXERCISE_JUDGING)
    return g_strdup (_ ("Looking for an answer…"));
  if (view->aid != QL_AID_NONE)
    return remark_on_aid (view);
  if (view->moves->len == 0)
    return g_strdup (ql_puzzle_text_describe_theme (task));
  if (is_defence (view))
    return g_strdup_printf (_ ("Your opponent blocks at %s, and still threatens to win. Go on."),
                            reply);
  return g_strdup_printf (view->is_detour
                              ? _ ("That wins too, though there is a quicker way. Your opponent "
                                   "answers at %s.")
                              : _ ("Good. Your opponent answers at %s. Go on."),
                          reply);
}

char *
ql_puzzle_text_dup_subtitle (const QlPuzzle *puzzle, gboolean briefly)
{
  const QlRule rule = ql_position_get_rule (puzzle->position);
  g_autofree char *difficulty = g_strdup_printf (_ ("Difficulty %d"), puzzle->difficulty);

  if (puzzle->difficulty == 0)
    return ql_label_board (puzzle->position);
  if (briefly)
    return g_strdup (rule == QL_RULE_FREESTYLE ? difficulty : ql_label_rule (rule));
  return g_strjoin (" · ", ql_label_rule (rule), difficulty, NULL);
}

char *
ql_puzzle_text_dup_themes (const QlPuzzle *puzzle)
{
  GString *names = g_string_new (ql_puzzle_text_name_theme (puzzle->task));

  for (QlPuzzleTheme theme = 0; theme < QL_N_THEMES; theme++)
    if (theme != puzzle->task && ql_puzzle_has_theme (puzzle, theme))
      g_string_append_printf (names, " · %s", ql_puzzle_text_name_theme (theme));
  return g_string_free (names, FALSE);
}

char *
ql_puzzle_text_dup_note (const QlExerciseView *view, const QlPuzzle *puzzle, int n_days)
{
  g_autofree char *names = ql_puzzle_text_dup_themes (puzzle);
  g_autofree char *wait = NULL;

  if (view->state != QL_EXERCISE_SOLVED)
    return g_strdup (n_days == 0 ? _ ("A second chance") : "");
  if (n_days > 0)
    wait = g_strdup_printf (ngettext ("Comes back in %d day", "Comes back in %d days", n_days),
                            n_days);
  return g_strjoin ("\n", names, wait, NULL);
}

QlMarks *
ql_puzzle_text_dup_marks (const QlExerciseView *view)
{
  const QlColor opponent = ql_color_opponent (get_own_color (view));
  QlMarks *marks = ql_marks_new ();

  if (view->state == QL_EXERCISE_WRONG)
    {
      const guint index = view->moves->len - 1 - (view->judgement.reply != QL_POINT_NONE);

      ql_marks_add (marks,
                    &(QlMark){ QL_MARK_BADGE, g_array_index (view->moves, QlMove, index).point,
                               .tone = QL_TONE_DANGER, .text = "?", .spoken = _ ("mistake") });
      if (is_defence (view))
        ql_marks_add_moves (marks, view->judgement.line.moves, view->judgement.line.n_moves,
                            opponent);
    }
  else if (view->state == QL_EXERCISE_SOLVED && view->judgement.reply != QL_POINT_NONE)
    ql_marks_add (marks,
                  &(QlMark){ QL_MARK_CANDIDATE, view->judgement.reply, .tone = QL_TONE_DANGER,
                             .text = "×", .spoken = _ ("forbidden") });
  else if (view->state == QL_EXERCISE_TO_MOVE && view->aid == QL_AID_THREAT)
    {
      if (view->solution.n_moves > 0 && !light_clue (view, marks) && view->moves->len == 0)
        ql_marks_add_moves (marks, view->problem.threat.moves, view->problem.threat.n_moves,
                            opponent);
    }
  else if (view->state == QL_EXERCISE_TO_MOVE && view->aid == QL_AID_SOLUTION &&
           view->solution.n_moves > 1)
    ql_marks_add_moves (marks, view->solution.moves, view->solution.n_moves, get_own_color (view));
  return marks;
}

QlPoint
ql_puzzle_text_get_hint (const QlExerciseView *view)
{
  const gboolean is_given =
      view->aid == QL_AID_MOVE || (view->aid == QL_AID_SOLUTION && view->solution.n_moves == 1);

  return is_given && view->state == QL_EXERCISE_TO_MOVE && view->solution.n_moves > 0
             ? view->solution.moves[0]
             : QL_POINT_NONE;
}
