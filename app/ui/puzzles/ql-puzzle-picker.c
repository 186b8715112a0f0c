/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/puzzles/ql-puzzle-picker.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/base/ql-signals.h"
#include "model/learn/ql-puzzle-text.h"
#include "ui/ql-compat.h"
#include "ui/ql-style.h"

struct _QlPuzzlePicker
{
  GtkBox parent_instance;

  GtkLabel *rating;
  GtkLabel *change;
  GtkListBox *themes;

  QlPuzzleBook *book;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (QlPuzzlePicker, ql_puzzle_picker, GTK_TYPE_BOX)

static char *
describe_count (QlPuzzleTheme theme, QlThemeCount count)
{
  if (theme == QL_THEME_MIX)
    return g_strdup_printf (ngettext ("%u solved", "%u solved", count.n_solved), count.n_solved);
  if (theme == QL_THEME_DAILY)
    return g_strdup (count.n_solved > 0 ? _ ("Solved") : "");
  if (theme == QL_THEME_AGAIN)
    return g_strdup_printf (ngettext ("%u due", "%u due", count.n_puzzles), count.n_puzzles);
  return g_strdup_printf ("%u / %u", count.n_solved, count.n_puzzles);
}

static GtkWidget *
new_row (QlPuzzleTheme theme)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", ql_puzzle_text_name_theme (theme),
                                     "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE, "xalign",
                                     0.0F, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "css-classes",
                                     (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  ql_compat_set_tooltip (row, ql_puzzle_text_describe_theme (theme));
  ql_style_set (row, "first-of-group", theme == QL_THEME_BLOCK_FOUR || theme == QL_THEME_GAP);
  return row;
}

static void
show_theme (QlPuzzlePicker *self, QlPuzzleTheme theme, QlThemeCount count)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->themes, theme);
  const gboolean is_current = theme == ql_puzzle_book_get_theme (self->book);
  g_autofree char *figure = describe_count (theme, count);
  g_autofree char *label = g_strjoin (" ", ql_puzzle_text_name_theme (theme), figure, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (gtk_list_box_row_get_child (row))),
                      figure);
  gtk_widget_set_sensitive (GTK_WIDGET (row), count.n_puzzles > 0 || is_current);
  ql_style_set (GTK_WIDGET (row), "current", is_current);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_STATE_SELECTED, is_current, -1);
}

static void
update (QlPuzzlePicker *self)
{
  QlThemeCount counts[QL_N_THEMES];
  g_autofree char *rating = NULL;
  g_autofree char *change = NULL;
  int difference;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || ql_puzzle_book_get_current (self->book) == NULL)
    return;
  difference = ql_puzzle_book_get_rating_change (self->book);
  rating = g_strdup_printf ("%d", ql_puzzle_book_get_rating (self->book));
  change = difference != 0 ? ql_label_signed (difference) : g_strdup ("");
  gtk_label_set_text (self->rating, rating);
  g_object_set (self->change, "label", change, "css-classes",
                (const char *[]){ difference > 0 ? "success" : "error", "numeric", NULL }, NULL);

  ql_puzzle_book_count (self->book, counts);
  for (QlPuzzleTheme theme = 0; theme < QL_N_THEMES; theme++)
    {
      if (gtk_list_box_get_row_at_index (self->themes, theme) == NULL)
        gtk_list_box_append (self->themes, new_row (theme));
      show_theme (self, theme, counts[theme]);
    }
}

static void
on_theme_activated (QlPuzzlePicker *self, GtkListBoxRow *row)
{
  const QlPuzzleTheme theme = gtk_list_box_row_get_index (row);

  g_signal_emit (self, picked_signal, 0);
  ql_puzzle_book_set_theme (self->book, theme);
}

static void
ql_puzzle_picker_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ql_puzzle_picker_parent_class)->map (widget);

  update (QL_PUZZLE_PICKER (widget));
}

static void
ql_puzzle_picker_finalize (GObject *object)
{
  g_clear_object (&QL_PUZZLE_PICKER (object)->book);

  G_OBJECT_CLASS (ql_puzzle_picker_parent_class)->finalize (object);
}

static void
ql_puzzle_picker_class_init (QlPuzzlePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ql_puzzle_picker_finalize;
  widget_class->map = ql_puzzle_picker_map;
  picked_signal = ql_signal_new ("picked", QL_TYPE_PUZZLE_PICKER, G_TYPE_NONE);

  gtk_widget_class_set_css_name (widget_class, "puzzlepicker");
  gtk_widget_class_set_template_from_resource (
      widget_class, "/org/quinline/Quinline/puzzles/ql-puzzle-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlePicker, rating);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlePicker, change);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlePicker, themes);
  gtk_widget_class_bind_template_callback (widget_class, on_theme_activated);
}

static void
ql_puzzle_picker_init (QlPuzzlePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ql_puzzle_picker_bind (QlPuzzlePicker *self, QlPuzzleBook *book)
{
  self->book = g_object_ref (book);
  g_signal_connect_object (book, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
