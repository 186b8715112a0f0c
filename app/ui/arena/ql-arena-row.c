/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/arena/ql-arena-row.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-results.h"
#include "model/storage/ql-saved-game-labels.h"
#include "ui/ql-compat.h"

struct _QlArenaRow
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *figure;
  GtkLabel *detail;
  GtkLabel *aside;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (QlArenaRow, ql_arena_row, GTK_TYPE_BOX)

/* NULL hides @label. */
static void
set_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void
ql_arena_row_fill (QlArenaRow *self,
                   const char *title,
                   const char *figure,
                   const char *detail,
                   const char *aside,
                   const char *note)
{
  set_text (self->title, title);
  set_text (self->figure, figure);
  set_text (self->detail, detail);
  set_text (self->aside, aside);
  set_text (self->note, note);
}

void
ql_arena_row_show_side (QlArenaRow *self, const QlArenaScene *scene, QlColor color)
{
  const char *name = scene->sides[color].name;
  g_autofree char *nodes = ql_label_nodes (scene->sides[color].nodes);
  /* Translators: how many moves ahead an engine has looked, and at how many positions. */
  g_autofree char *effort = g_strdup_printf (_ ("Depth %d · %s"), scene->sides[color].depth, nodes);

  ql_arena_row_fill (self, name != NULL ? name : ql_label_color (color), NULL,
                     scene->sides[color].nodes > 0 ? effort : "", NULL, NULL);
}

static char *
describe_elo (QlRating rating)
{
  g_autofree char *elo = NULL;

  if (isnan (rating.low))
    return NULL;
  elo = ql_label_signed (lround (rating.elo));
  return g_strdup_printf (_ ("Elo %s ± %.0f"), elo, (rating.high - rating.low) / 2);
}

/* An external program tells neither depth nor nodes. */
static char *
describe_stats (const QlMoveStats *stats)
{
  const double moves = MAX (stats->moves, 1);
  g_autofree char *nodes = ql_label_nodes (llround (stats->nodes / moves));

  if (stats->nodes == 0)
    /* Translators: the average time for a move. */
    return stats->moves > 0 ? g_strdup_printf (_ ("%.0f ms a move"), stats->time_ms / moves)
                            : g_strdup ("");
  /* Translators: averages for a move: the depth, "12 k nodes" and the time. */
  return g_strdup_printf (_ ("Depth %.1f · %s · %.0f ms a move"), stats->depth / moves, nodes,
                          stats->time_ms / moves);
}

void
ql_arena_row_show_standing (QlArenaRow *self, const QlStanding *standing)
{
  const QlRating rating = ql_tally_rate (&standing->tally);
  g_autofree char *score =
      isnan (rating.score) ? NULL : g_strdup_printf (_ ("%.0f%%"), 100 * rating.score);
  g_autofree char *counts =
      score != NULL ? ql_results_describe (&standing->tally) : g_strdup (_ ("No games yet"));
  g_autofree char *elo = describe_elo (rating);
  g_autofree char *stats = describe_stats (&standing->stats);

  ql_arena_row_fill (self, standing->name, elo, counts, score, stats);
}

void
ql_arena_row_show_game (QlArenaRow *self, QlSavedGame *game)
{
  g_autoptr (QlRecord) record = ql_saved_game_dup_record (game);
  const QlVerdict verdict = ql_saved_game_get_verdict (game);
  const char *fault = ql_record_get_property (record, QL_NODE_ROOT, "GC");
  const int n_moves = ql_saved_game_get_n_moves (game);
  g_autofree char *title = ql_label_game (game);
  /* Translators: a game's number, "Black wins", and the length of the game. */
  g_autofree char *detail =
      g_strdup_printf (ngettext ("Game %s · %s · %d move", "Game %s · %s · %d moves", n_moves),
                       ql_record_get_property (record, QL_NODE_ROOT, "RO"),
                       ql_label_outcome (verdict.outcome), n_moves);

  ql_arena_row_fill (self, title, NULL, detail, NULL, fault);
  ql_compat_set_tooltip (GTK_WIDGET (self), fault);
}

static void
ql_arena_row_class_init (QlArenaRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/arena/ql-arena-row.ui");
  gtk_widget_class_bind_template_child (widget_class, QlArenaRow, title);
  gtk_widget_class_bind_template_child (widget_class, QlArenaRow, figure);
  gtk_widget_class_bind_template_child (widget_class, QlArenaRow, detail);
  gtk_widget_class_bind_template_child (widget_class, QlArenaRow, aside);
  gtk_widget_class_bind_template_child (widget_class, QlArenaRow, note);
}

static void
ql_arena_row_init (QlArenaRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
