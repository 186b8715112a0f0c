/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/puzzles/ql-puzzle-picker.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "model/base/ql-signals.h"
#include "model/learn/ql-puzzle-text.h"
#include "ui/ql-compat.h"

#define N_COLUMNS 5

struct _QlPuzzlePicker
{
  GtkBox parent_instance;

  AdwWindowTitle *heading;
  GtkProgressBar *progress;
  GtkScrolledWindow *scroller;
  GtkFlowBox *numbers;
  GtkWidget *empty_label;

  QlPuzzleBook *book;
  QlChapter chapter;
  const QlPuzzle *followed; /* the current puzzle, when the chapter last went to it */
  int frames_to_wait;
};

static guint picked_signal;

G_DEFINE_FINAL_TYPE (QlPuzzlePicker, ql_puzzle_picker, GTK_TYPE_BOX)

static void
show_number (QlPuzzlePicker *self, GtkFlowBoxChild *cell, const QlPuzzle *puzzle)
{
  static const char *const styles[] = { "open", "helped", "solved" };
  const char *const standings[] = { _ ("unsolved"), _ ("solved with help"), _ ("solved") };
  const QlPuzzleStanding standing = ql_puzzle_book_get_standing (self->book, puzzle);
  const gboolean is_current = puzzle == ql_puzzle_book_get_current (self->book);
  const int number = gtk_flow_box_child_get_index (cell) + 1;
  g_autofree char *text = g_strdup_printf ("%d", number);
  /* Translators: for a screen reader, as in "Puzzle 3, solved". */
  g_autofree char *label = g_strdup_printf (_ ("Puzzle %1$d, %2$s"), number, standings[standing]);
  GtkWidget *box = gtk_flow_box_child_get_child (cell);
  GtkWidget *icon = gtk_widget_get_last_child (box);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), text);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), standing == QL_STANDING_SOLVED
                                                      ? "starred-symbolic"
                                                      : "object-select-symbolic");
  gtk_widget_set_visible (icon, standing != QL_STANDING_OPEN);
  gtk_widget_set_css_classes (
      GTK_WIDGET (cell), (const char *[]){ styles[standing], is_current ? "current" : NULL, NULL });
  ql_compat_set_tooltip (GTK_WIDGET (cell), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_STATE_SELECTED, is_current,
                               -1);
}

static GtkWidget *
new_number (void)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "spacing", 2, NULL);

  gtk_box_append (box, gtk_label_new (NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "pixel-size", 12, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  return GTK_WIDGET (box);
}

static void
show_numbers (QlPuzzlePicker *self, const GPtrArray *puzzles)
{
  GtkFlowBoxChild *cell;

  while ((cell = gtk_flow_box_get_child_at_index (self->numbers, puzzles->len)) != NULL)
    gtk_flow_box_remove (self->numbers, GTK_WIDGET (cell));
  for (guint i = 0; i < puzzles->len; i++)
    {
      if (gtk_flow_box_get_child_at_index (self->numbers, i) == NULL)
        gtk_flow_box_append (self->numbers, new_number ());
      show_number (self, gtk_flow_box_get_child_at_index (self->numbers, i), puzzles->pdata[i]);
    }
}

/* This takes the height of the numbers as they have been laid out, so it waits for a frame. */
static gboolean
scroll_to_current (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  QlPuzzlePicker *self = QL_PUZZLE_PICKER (widget);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  const guint n_puzzles = ql_puzzle_book_get_chapter (self->book, self->chapter)->len;
  const guint n_rows = MAX ((n_puzzles + N_COLUMNS - 1) / N_COLUMNS, 1);
  const double height = gtk_adjustment_get_upper (scroll) / n_rows;
  guint row = 0;

  if (self->frames_to_wait-- > 0)
    return G_SOURCE_CONTINUE;
  if (self->followed != NULL && self->followed->chapter == self->chapter)
    row = (ql_puzzle_book_get_number (self->book, self->followed) - 1) / N_COLUMNS;
  gtk_adjustment_clamp_page (scroll, height * (row - 0.5), height * (row + 1.5));
  return G_SOURCE_REMOVE;
}

static void
show_chapter (QlPuzzlePicker *self)
{
  const GPtrArray *puzzles = ql_puzzle_book_get_chapter (self->book, self->chapter);
  const guint n_solved = ql_puzzle_book_count_solved (self->book, self->chapter);
  g_autofree char *count = g_strdup_printf (_ ("%1$u of %2$u solved"), n_solved, puzzles->len);

  adw_window_title_set_title (self->heading, ql_puzzle_text_name_chapter (self->chapter));
  adw_window_title_set_subtitle (self->heading, puzzles->len > 0 ? count : _ ("No puzzles yet"));
  gtk_progress_bar_set_fraction (self->progress, (double) n_solved / MAX (puzzles->len, 1));
  gtk_widget_set_visible (self->empty_label, puzzles->len == 0 && self->chapter == QL_CHAPTER_OWN);
  show_numbers (self, puzzles);
}

static void
turn_to (QlPuzzlePicker *self, QlChapter chapter)
{
  self->chapter = chapter;
  self->frames_to_wait = 1;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_current, NULL, NULL);
}

static void
update (QlPuzzlePicker *self)
{
  const QlPuzzle *current = ql_puzzle_book_get_current (self->book);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (current != self->followed)
    turn_to (self, current->chapter);
  self->followed = current;
  show_chapter (self);
}

static void
on_turn (GtkWidget *widget, const char *name, GVariant *parameter)
{
  QlPuzzlePicker *self = QL_PUZZLE_PICKER (widget);
  const int step = g_str_equal (name, "picker.next") ? 1 : QL_N_CHAPTERS - 1;

  turn_to (self, (self->chapter + step) % QL_N_CHAPTERS);
  show_chapter (self);
  ql_compat_announce (widget, ql_puzzle_text_name_chapter (self->chapter));
}

static void
on_number_activated (QlPuzzlePicker *self, GtkFlowBoxChild *cell)
{
  const GPtrArray *puzzles = ql_puzzle_book_get_chapter (self->book, self->chapter);

  ql_puzzle_book_set_current (self->book, puzzles->pdata[gtk_flow_box_child_get_index (cell)]);
  g_signal_emit (self, picked_signal, 0);
}

static void
ql_puzzle_picker_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ql_puzzle_picker_parent_class)->map (widget);

  QL_PUZZLE_PICKER (widget)->followed = NULL;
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
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlePicker, heading);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlePicker, progress);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlePicker, scroller);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlePicker, numbers);
  gtk_widget_class_bind_template_child (widget_class, QlPuzzlePicker, empty_label);
  gtk_widget_class_bind_template_callback (widget_class, on_number_activated);
  gtk_widget_class_install_action (widget_class, "picker.next", NULL, on_turn);
  gtk_widget_class_install_action (widget_class, "picker.previous", NULL, on_turn);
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
