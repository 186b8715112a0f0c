/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The beginner never looks ahead. Level 1 plays anywhere next to a stone; the others go by the
 * shapes that they happen to notice. */

#include "config.h"

#include "api/core/ql-budget.h"
#include "kit/evaluation/ql-novice-filter.h"
#include "kit/search/ql-report.h"

#define WIN_SCORE 1000

G_DECLARE_FINAL_TYPE (QlBeginner, ql_beginner, QL, BEGINNER, GObject)

struct _QlBeginner
{
  GObject parent_instance;
};

/* From level 2. */
static const QlOversights upper_levels[] = {
  { .four = 75,
    .three = 85,
    .broken = 90,
    .diagonal = 75,
    .fork = 100,
    .build_up = 95,
    .own = 93,
    .jitter = 400 },
  { .four = 45,
    .three = 70,
    .broken = 85,
    .diagonal = 55,
    .fork = 100,
    .build_up = 85,
    .own = 62,
    .jitter = 300 },
  { .four = 23,
    .three = 55,
    .broken = 75,
    .diagonal = 43,
    .fork = 100,
    .build_up = 75,
    .own = 30,
    .jitter = 220 },
  { .four = 10,
    .three = 36,
    .broken = 60,
    .diagonal = 30,
    .fork = 100,
    .build_up = 55,
    .own = 5,
    .jitter = 160 },
};

static void engine_init (QlEngineInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (QlBeginner,
                               ql_beginner,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init))

static QlCell
pick_at_random (QlBoard *board, const QlLimits *limits, QlRandom *random)
{
  QlCell moves[QL_MAX_MOVES];
  const int n_moves = ql_board_list_root_moves (board, limits, QL_RANGE_ADJACENT, moves);

  return moves[ql_random_below (random, n_moves)];
}

static QlCell
pick_as_a_novice (QlBoard *board,
                  const QlLimits *limits,
                  const QlOversights *chances,
                  QlRandom *random)
{
  QlCell moves[QL_MAX_MOVES];

  ql_novice_filter (board, limits, chances, random, 1, moves);
  return moves[0];
}

static QlResult *
search (QlEngine *engine,
        QlPosition *position,
        const QlLimits *limits,
        QlProgressFunc progress,
        gpointer progress_data,
        GCancellable *cancellable,
        GError **error)
{
  const int level = ql_level_index (limits, G_N_ELEMENTS (upper_levels) + 1);
  QlRandom random;
  QlBoard board;
  QlCell move;

  ql_board_init (&board, position);
  random.state = ql_limits_get_seed (limits) ^ board.key;
  move = level == 0 ? pick_at_random (&board, limits, &random)
                    : pick_as_a_novice (&board, limits, &upper_levels[level - 1], &random);
  return ql_report_guess (move, ql_board_makes_five (&board, move, board.turn), WIN_SCORE);
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->search = search;
}

static void
ql_beginner_class_init (QlBeginnerClass *klass)
{
}

static void
ql_beginner_init (QlBeginner *self)
{
}

QL_DEFINE_PLUGIN (ql_beginner_get_type ())
