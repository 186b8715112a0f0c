/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/progress/ql-progress-view.h"

#include <glib/gi18n.h>

#include "model/coach/ql-kept-review.h"
#include "model/roster/ql-ladder.h"
#include "model/roster/ql-roster-labels.h"
#include "ui/progress/ql-rating-graph.h"

#define MAX_CAUSES 4

struct _QlProgressView
{
  AdwBin parent_instance;

  GtkWidget *strength_card;
  GtkLabel *strength;
  GtkLabel *n_games;
  QlRatingGraph *graph;
  GtkWidget *first_game;
  AdwActionRow *lessons_row;
  AdwActionRow *puzzles_row;
  AdwPreferencesGroup *errors_group;
  GtkListBox *errors;
  AdwPreferencesGroup *opponents_group;
  GtkListBox *opponents;

  QlWorkspace *workspace;
  GArray *ladder; /* a QlOpponent for each row of the opponents */
  GCancellable *counting;
};

G_DEFINE_FINAL_TYPE (QlProgressView, ql_progress_view, ADW_TYPE_BIN)

static void
clear_rows (GtkListBox *list)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (list, 0)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (row));
}

static GtkWidget *
new_icon (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static AdwActionRow *
add_row (GtkListBox *list, const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  g_object_set (row, "title", title, "subtitle", subtitle, "activatable", TRUE, NULL);
  adw_action_row_add_suffix (row, new_icon ("go-next-symbolic"));
  gtk_list_box_append (list, GTK_WIDGET (row));
  return row;
}

static void
update_strength (QlProgressView *self, QlRoster *roster)
{
  const guint n_games = ql_ladder_count_games (roster);
  g_autofree char *strength = ql_label_strength (ql_ladder_get_own_rating (roster));
  g_autofree char *count =
      g_strdup_printf (ngettext ("After %u rated game", "After %u rated games", n_games), n_games);

  gtk_label_set_text (self->strength, strength);
  gtk_label_set_text (self->n_games, count);
  gtk_widget_set_visible (self->strength_card, n_games > 0);
  gtk_widget_set_visible (self->first_game, n_games == 0);
}

static void
update_ladder (QlProgressView *self)
{
  QlRoster *roster = ql_workspace_get_roster (self->workspace);
  g_autofree char *count = NULL;
  guint n_beaten = 0;

  update_strength (self, roster);
  clear_rows (self->opponents);
  g_clear_pointer (&self->ladder, g_array_unref);
  self->ladder = ql_ladder_list (roster);
  for (guint i = 0; i < self->ladder->len; i++)
    {
      const QlOpponent *opponent = &g_array_index (self->ladder, QlOpponent, i);
      const gboolean is_beaten =
          ql_rating_history_has_beaten (ql_roster_get_history (roster), opponent->player);
      g_autofree char *strength = ql_label_strength (opponent->rating);
      /* Translators: an opponent whom the player has beaten. %s is its strength. */
      g_autofree char *beaten = g_strdup_printf (_ ("%s · Beaten"), strength);
      GtkWidget *star = new_icon (is_beaten ? "starred-symbolic" : "non-starred-symbolic");

      gtk_widget_add_css_class (star, is_beaten ? "accent" : "dim-label");
      adw_action_row_add_prefix (
          add_row (self->opponents, opponent->name, is_beaten ? beaten : strength), star);
      n_beaten += is_beaten;
    }
  count = g_strdup_printf (_ ("%1$u of %2$u beaten without help. Choose one to start a game."),
                           n_beaten, self->ladder->len);
  g_object_set (self->opponents_group, "description", count, "visible", self->ladder->len > 0,
                NULL);
}

static void
on_opponent_activated (QlProgressView *self, GtkListBoxRow *row)
{
  const QlOpponent *opponent =
      &g_array_index (self->ladder, QlOpponent, gtk_list_box_row_get_index (row));

  ql_session_challenge (ql_workspace_get_session (self->workspace), opponent->player);
}

static void
update_lessons (QlProgressView *self)
{
  QlCourse *course = ql_workspace_get_course (self->workspace);
  const guint n_done = ql_course_count_done (course);
  const guint n_lessons = ql_course_count_lessons (course);
  g_autofree char *text = n_done < n_lessons
                              /* Translators: lessons. %3$s is the title of one. */
                              ? g_strdup_printf (_ ("%1$u of %2$u done. Next: %3$s"), n_done,
                                                 n_lessons, ql_course_find (course, "")->title)
                              : g_strdup (_ ("You have done them all"));

  adw_action_row_set_subtitle (self->lessons_row, text);
}

static void
update_puzzles (QlProgressView *self)
{
  QlPuzzleBook *book = ql_workspace_get_puzzle_book (self->workspace);
  QlThemeCount counts[QL_N_THEMES];
  g_autofree char *text = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || ql_puzzle_book_get_current (book) == NULL)
    return;
  ql_puzzle_book_count (book, counts);
  text = counts[QL_THEME_MIX].n_solved + counts[QL_THEME_AGAIN].n_puzzles == 0
             ? g_strdup (_ ("None solved yet. The first ones take a single move"))
             : g_strdup_printf (_ ("Solved: %1$u · Rating: %2$d · Due again: %3$u"),
                                counts[QL_THEME_MIX].n_solved, ql_puzzle_book_get_rating (book),
                                counts[QL_THEME_AGAIN].n_puzzles);
  adw_action_row_set_subtitle (self->puzzles_row, text);
}

static void
add_cause (QlProgressView *self, QlCause cause, int count, int shortest_miss)
{
  const char *id = ql_cause_get_topic (cause, shortest_miss);
  /* Translators: how often the player made an error, and the title of the lesson about it. */
  g_autofree char *subtitle = g_strdup_printf (
      ngettext ("%1$d time. Lesson: %2$s", "%1$d times. Lesson: %2$s", count), count,
      ql_course_find (ql_workspace_get_course (self->workspace), id)->title);
  GtkActionable *row = GTK_ACTIONABLE (add_row (self->errors, ql_cause_get_name (cause), subtitle));

  gtk_actionable_set_action_target (row, "s", id);
  gtk_actionable_set_action_name (row, "win.open-lesson");
}

/* A slow move is left out, since it is no one kind of error. */
static void
show_errors (QlProgressView *self, QlCauseCounts errors)
{
  g_autofree char *source = g_strdup_printf (
      ngettext ("In %d reviewed game", "In %d reviewed games", errors.n_games), errors.n_games);

  clear_rows (self->errors);
  adw_preferences_group_set_description (self->errors_group, errors.n_games > 0 ? source : NULL);
  for (int i = 0; i < MAX_CAUSES; i++)
    {
      QlCause commonest = QL_CAUSE_IGNORED_FOUR;

      for (QlCause cause = commonest; cause < QL_CAUSE_SLOW; cause++)
        if (errors.counts[cause] > errors.counts[commonest])
          commonest = cause;
      if (errors.counts[commonest] > 0)
        add_cause (self, commonest, errors.counts[commonest], errors.shortest_miss);
      errors.counts[commonest] = 0;
    }
  if (gtk_list_box_get_row_at_index (self->errors, 0) == NULL)
    gtk_actionable_set_action_name (
        GTK_ACTIONABLE (add_row (self->errors, _ ("Review a Game"),
                                 _ ("The errors that reviews find are counted here, each with the "
                                    "lesson that helps"))),
        "win.show-games");
}

static void
on_counted (GObject *source, GAsyncResult *result, gpointer self)
{
  QlCauseCounts errors;

  if (ql_kept_review_count_finish (result, &errors, NULL))
    show_errors (self, errors);
}

static void
ql_progress_view_map (GtkWidget *widget)
{
  QlProgressView *self = QL_PROGRESS_VIEW (widget);

  GTK_WIDGET_CLASS (ql_progress_view_parent_class)->map (widget);

  ql_course_refresh (ql_workspace_get_course (self->workspace));
  ql_puzzle_book_refresh (ql_workspace_get_puzzle_book (self->workspace));
  ql_cancel_and_clear (&self->counting);
  self->counting = g_cancellable_new ();
  ql_kept_review_count_async (ql_workspace_get_store (self->workspace),
                              G_LIST_MODEL (ql_workspace_get_library (self->workspace)),
                              self->counting, on_counted, self);
  update_ladder (self);
  update_lessons (self);
  update_puzzles (self);
}

static void
ql_progress_view_dispose (GObject *object)
{
  QlProgressView *self = QL_PROGRESS_VIEW (object);

  ql_cancel_and_clear (&self->counting);
  g_clear_pointer (&self->ladder, g_array_unref);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (ql_progress_view_parent_class)->dispose (object);
}

static void
ql_progress_view_class_init (QlProgressViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_progress_view_dispose;
  widget_class->map = ql_progress_view_map;

  g_type_ensure (QL_TYPE_RATING_GRAPH);
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/progress/ql-progress-view.ui");
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, strength_card);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, strength);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, n_games);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, graph);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, first_game);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, lessons_row);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, puzzles_row);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, errors_group);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, errors);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, opponents_group);
  gtk_widget_class_bind_template_child (widget_class, QlProgressView, opponents);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_activated);
}

static void
ql_progress_view_init (QlProgressView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ql_progress_view_new (QlWorkspace *workspace)
{
  QlProgressView *self = g_object_new (QL_TYPE_PROGRESS_VIEW, NULL);
  QlRatingHistory *history = ql_roster_get_history (ql_workspace_get_roster (workspace));

  self->workspace = g_object_ref (workspace);
  ql_rating_graph_bind (self->graph, history);
  g_signal_connect_object (history, "changed", G_CALLBACK (update_ladder), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ql_workspace_get_course (workspace), "changed",
                           G_CALLBACK (update_lessons), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (ql_workspace_get_puzzle_book (workspace), "changed",
                           G_CALLBACK (update_puzzles), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
