/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/learn/ql-puzzle-text.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"

static const struct
{
  const char *title;
  const char *introduction;
} chapters[QL_N_CHAPTERS] = {
  [QL_CHAPTER_FIVE] = { N_ ("Making Five"),
                        N_ ("One stone makes five. Look along the diagonals, and into gaps.") },
  [QL_CHAPTER_FOUR] = { N_ ("Unstoppable Fours"),
                        N_ ("Make a four that is open at both ends, or two fours at once.") },
  [QL_CHAPTER_FOUR_THREE] = { N_ ("Four-Three"),
                              N_ ("Make a four that has to be blocked, and with the same stone a "
                                  "threat on another line.") },
  [QL_CHAPTER_VCF] = { N_ ("Chains of Fours"), N_ ("Make a four with every move, so that each "
                                                   "reply is forced. Players call "
                                                   "this VCF.") },
  [QL_CHAPTER_VCT] = { N_ ("Chains of Threats"),
                       N_ ("Fours alone will not do. Use open threes as well, and leave no free "
                           "move. Players call this VCT.") },
  [QL_CHAPTER_DEFENCE] = { N_ ("The Only Defence"), N_ ("Your opponent threatens to win by force. "
                                                        "Every move but one loses.") },
  [QL_CHAPTER_RENJU] = { N_ ("Renju Traps"),
                         N_ ("Black may not make a double three, a double four or an overline, "
                             "not even to block.") },
  [QL_CHAPTER_OWN] = { N_ ("From Your Games"),
                       N_ ("You had a forced win here, and played another move.") },
};

const char *
ql_puzzle_text_name_chapter (QlChapter chapter)
{
  return _ (chapters[chapter].title);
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
    return g_strdup (_ ("That holds. After any other move, your opponent wins by force."));
  if (block == QL_POINT_NONE)
    return g_strdup (_ ("Five in a row. Well done!"));
  foul = ql_label_foul_at (ql_position_get_foul_at (view->position, block), block);
  /* Translators: %s is "H8 is forbidden: it would make a double three". */
  return g_strdup_printf (_ ("Black cannot block your four. %s."), foul);
}

static char *
remark_on_mistake (const QlExerciseView *view)
{
  g_autofree char *reply = ql_label_point (view->judgement.reply);

  if (is_defence (view))
    return g_strdup (_ ("Your opponent still wins, as the numbered stones show."));
  if (ql_position_get_outcome (view->position) == QL_OUTCOME_DRAW)
    return g_strdup (_ ("The board is full."));
  if (ql_position_get_outcome (view->position) != QL_OUTCOME_NONE)
    return g_strdup_printf (_ ("Your opponent makes five at %s."), reply);
  return g_strdup_printf (_ ("Your opponent answers at %s, and no forced win is in sight."), reply);
}

static char *
remark_on_aid (const QlExerciseView *view)
{
  g_autofree char *move = ql_label_point (view->solution.moves[0]);

  if (view->aid == QL_AID_THREAT)
    return g_strdup (_ ("The numbered stones show what your opponent threatens."));
  if (view->solution.n_moves == 0)
    return g_strdup (_ ("There is no hint this far from the solution. Start again for one."));
  if (view->aid == QL_AID_MOVE || view->solution.n_moves == 1)
    return g_strdup_printf (_ ("Play at %s."), move);
  return g_strdup_printf (_ ("Play at %s, and go on along the numbered stones."), move);
}

char *
ql_puzzle_text_dup_remark (const QlExerciseView *view, QlChapter chapter)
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
    return g_strdup (_ (chapters[chapter].introduction));
  return g_strdup_printf (view->is_detour
                              ? _ ("That wins too, though there is a quicker way. Your opponent "
                                   "answers at %s.")
                              : _ ("Good. Your opponent answers at %s. Go on."),
                          reply);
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
    ql_marks_add_moves (marks, view->problem.threat.moves, view->problem.threat.n_moves, opponent);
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
