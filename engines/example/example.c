/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A whole engine: it makes or blocks the longest row. See docs/developer/plugins.md. */

#include <quinline.h>

G_DECLARE_FINAL_TYPE (Example, example, EXAMPLE, ENGINE, GObject)

struct _Example
{
  GObject parent_instance;
};

/* How many stones of @color a new one on @point would join, along the best of the four lines. */
static int
count_joined (const QlPosition *position, QlPoint point, QlColor color)
{
  const int steps[] = { ql_point (1, 0), ql_point (0, 1), ql_point (1, 1), ql_point (0, 1) - 1 };
  int most = 0;

  for (int i = 0; i < 4; i++)
    {
      int joined = 0;

      for (int way = -1; way <= 1; way += 2)
        for (int n = 1; ql_position_get_color (position, point + way * n * steps[i]) == color; n++)
          joined++;
      most = MAX (most, joined);
    }
  return most;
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
  g_autoptr (GRand) random = g_rand_new_with_seed (ql_limits_get_seed (limits));
  const QlColor turn = ql_position_get_turn (position);
  const int size = ql_position_get_size (position);
  QlResult *result = ql_result_new (1, (gint64) size * size);
  QlPoint best = QL_POINT_PASS;
  double best_worth = -1;

  for (int i = 0; i < size * size; i++)
    {
      const QlPoint point = ql_point (i % size, i / size);
      const int attack = 2 * count_joined (position, point, turn) + 1;
      const int defence = 2 * count_joined (position, point, ql_color_opponent (turn));
      const gboolean wanted = !ql_limits_excludes_move (limits, point);
      const double worth = wanted ? MAX (attack, defence) + g_rand_double (random) : 0;

      if (worth > best_worth && ql_position_get_color (position, point) == QL_COLOR_NONE &&
          ql_position_get_foul_at (position, point) == QL_FOUL_NONE)
        {
          best = point;
          best_worth = worth;
        }
    }
  ql_result_add_line (result, &best, 1, 0, 0.5, 0);
  return result;
}

static void
engine_init (QlEngineInterface *iface)
{
  iface->search = search;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (Example,
                               example,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_ENGINE, engine_init))

static void
example_class_init (ExampleClass *klass)
{
}

static void
example_init (Example *self)
{
}

QL_DEFINE_PLUGIN (example_get_type ())
