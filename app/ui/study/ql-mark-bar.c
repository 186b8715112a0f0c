/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-mark-bar.h"

#include <glib/gi18n.h>

#include "model/study/ql-annotations.h"
#include "model/study/ql-game-details.h"
#include "ui/ql-lazy-menu.h"

struct _QlMarkBar
{
  GtkBox parent_instance;

  GtkWidget *offer_tool;
  GtkEditable *label_entry;
  GtkMenuButton *glyph_button;
  GMenu *glyph_menu;

  QlStudyDocument *document;
  QlStudyAnalysis *analysis;
  QlStudy *study;
  GActionMap *actions;
};

G_DEFINE_FINAL_TYPE (QlMarkBar, ql_mark_bar, GTK_TYPE_BOX)

static GSimpleAction *
get_action (QlMarkBar *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (self->actions, name));
}

static QlGlyph
get_glyph (QlMarkBar *self)
{
  return ql_glyph_read (ql_study_get_record (self->study), ql_study_get_node (self->study));
}

static void
choose_label_tool (QlMarkBar *self)
{
  g_simple_action_set_state (get_action (self, "mark-tool"), g_variant_new_string ("LB"));
}

static void
update (QlMarkBar *self)
{
  const gboolean shows_study = ql_study_document_get_set_up (self->document) == NULL &&
                               !ql_study_analysis_is_aside (self->analysis);
  const gboolean has_move = shows_study && ql_annotations_can_set_glyph (self->study);
  const gboolean is_renju = ql_record_get_rule (ql_study_get_record (self->study)) == QL_RULE_RENJU;

  if (!shows_study)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_simple_action_set_enabled (get_action (self, "marks"), shows_study);
  g_simple_action_set_enabled (get_action (self, "clear-marks"), shows_study);
  g_simple_action_set_enabled (get_action (self, "glyph"), has_move);
  g_simple_action_set_enabled (get_action (self, "next-glyph"), has_move);
  g_simple_action_set_state (get_action (self, "glyph"), g_variant_new_int32 (get_glyph (self)));
  gtk_widget_set_visible (self->offer_tool, is_renju);
  if (!is_renju && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->offer_tool)))
    choose_label_tool (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    gtk_entry_set_placeholder_text (
        GTK_ENTRY (self->label_entry),
        (const char[]){ ql_annotations_find_free_letter (self->study), '\0' });
}

static void
on_marks (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_widget_set_visible (self, !gtk_widget_get_visible (self));
  update (self);
  gtk_widget_activate_action (self, "page.focus", NULL);
}

static void
on_clear_marks (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ql_annotations_clear_marks (QL_MARK_BAR (self)->study);
}

static void
on_glyph (GSimpleAction *action, GVariant *glyph, gpointer self)
{
  ql_annotations_set_glyph (QL_MARK_BAR (self)->study,
                            CLAMP (g_variant_get_int32 (glyph), QL_GLYPH_NONE, QL_N_GLYPHS - 1));
}

/* Goes through the glyphs that begin with @sign, and then to none. */
static void
on_next_glyph (GSimpleAction *action, GVariant *sign, gpointer data)
{
  const char *prefix = g_variant_get_string (sign, NULL);
  const QlGlyph old = get_glyph (data);
  QlGlyph glyph = old != QL_GLYPH_NONE && g_str_has_prefix (ql_glyph_get_form (old)->text, prefix)
                      ? old + 1
                      : QL_GLYPH_GOOD;

  while (glyph < QL_N_GLYPHS && !g_str_has_prefix (ql_glyph_get_form (glyph)->text, prefix))
    glyph++;
  ql_annotations_set_glyph (QL_MARK_BAR (data)->study, glyph % QL_N_GLYPHS);
}

gboolean
ql_mark_bar_use_tool (QlMarkBar *self, QlPoint point, GError **error)
{
  g_autoptr (GVariant) tool = g_action_get_state (G_ACTION (get_action (self, "mark-tool")));
  const char *property = g_variant_get_string (tool, NULL);
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->label_entry)));
  const char *label =
      *typed != '\0' ? typed : gtk_entry_get_placeholder_text (GTK_ENTRY (self->label_entry));
  guint64 number;

  if (g_str_equal (property, "offer"))
    return ql_game_details_toggle_offer (self->study, point, error);
  if (ql_study_get_fault (self->study) == NULL &&
      ql_annotations_toggle_mark (self->study, point, property, label) &&
      g_str_equal (property, "LB") && g_ascii_string_to_unsigned (typed, 10, 0, 998, &number, NULL))
    {
      g_autofree char *next = g_strdup_printf ("%d", (int) number + 1);

      gtk_editable_set_text (self->label_entry, next);
    }
  return TRUE;
}

void
ql_mark_bar_list_glyphs (GMenu *menu)
{
  for (QlGlyph glyph = QL_GLYPH_NONE; glyph < QL_N_GLYPHS; glyph++)
    {
      g_autofree char *action = g_strdup_printf ("page.glyph(%d)", glyph);
      g_autofree char *label = glyph != QL_GLYPH_NONE
                                   ? g_strconcat (ql_annotations_name_glyph (glyph), "\u2002",
                                                  ql_glyph_get_form (glyph)->text, NULL)
                                   : g_strdup (_ ("No Sign"));

      g_menu_append (menu, label, action);
    }
}

static void
on_menu_closed (GtkWidget *self)
{
  gtk_widget_activate_action (self, "page.focus", NULL);
}

static void
ql_mark_bar_dispose (GObject *object)
{
  QlMarkBar *self = QL_MARK_BAR (object);

  if (self->actions != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->document, self);
      g_signal_handlers_disconnect_by_data (self->analysis, self);
    }
  g_clear_object (&self->actions);

  G_OBJECT_CLASS (ql_mark_bar_parent_class)->dispose (object);
}

static void
ql_mark_bar_class_init (QlMarkBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ql_mark_bar_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/quinline/Quinline/study/ql-mark-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, QlMarkBar, offer_tool);
  gtk_widget_class_bind_template_child (widget_class, QlMarkBar, label_entry);
  gtk_widget_class_bind_template_child (widget_class, QlMarkBar, glyph_button);
  gtk_widget_class_bind_template_child (widget_class, QlMarkBar, glyph_menu);
  gtk_widget_class_bind_template_callback (widget_class, choose_label_tool);
}

static void
ql_mark_bar_init (QlMarkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ql_mark_bar_list_glyphs (self->glyph_menu);
  ql_lazy_menu_attach (self->glyph_button, G_MENU_MODEL (self->glyph_menu),
                       G_CALLBACK (on_menu_closed), self);
}

void
ql_mark_bar_bind (QlMarkBar *self,
                  QlStudyDocument *document,
                  QlStudyAnalysis *analysis,
                  GActionMap *page_actions)
{
  static const GActionEntry entries[] = {
    { "clear-marks", on_clear_marks },    { "glyph", NULL, "i", "0", on_glyph },
    { "mark-tool", NULL, "s", "'LB'" },   { "marks", on_marks },
    { "next-glyph", on_next_glyph, "s" },
  };

  self->document = document;
  self->analysis = analysis;
  self->study = ql_study_document_get_study (document);
  self->actions = g_object_ref (page_actions);
  g_action_map_add_action_entries (page_actions, entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (analysis, "changed", G_CALLBACK (update), self);
  update (self);
}
