/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which parts of the Study page's panel show. A wide page has room for all at once, and the others
 * have a tab for each. */

#include "config.h"

#include "records/tree/ql-tree.h"
#include "ui/ql-style.h"
#include "ui/study/ql-study-page-private.h"

static gboolean
holds_focus (gpointer widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

/* Sets *@loses_focus if the focus goes with @widget. */
static void
show (gpointer widget, gboolean visible, gboolean *loses_focus)
{
  *loses_focus |= !visible && gtk_widget_get_visible (widget) && holds_focus (widget);
  gtk_widget_set_visible (widget, visible);
}

static gboolean
has_moves (QlStudyPage *self)
{
  const QlRecord *record = ql_study_get_record (self->study);

  return ql_tree_get_next (record, ql_tree_find_ply (record, 0)) != QL_NODE_NONE;
}

void
ql_study_page_arrange (QlStudyPage *self)
{
  g_autoptr (GVariant) state =
      g_action_group_get_action_state (G_ACTION_GROUP (self->actions), "tab");
  const gboolean wide = ql_board_page_get_shape (self) == QL_LAYOUT_WIDE;
  const gboolean typing = gtk_toggle_button_get_active (self->comment_button);
  const char *tab = typing ? "comment" : g_variant_get_string (state, NULL);
  const gboolean has_review = ql_study_analysis_get_review (self->mentor) != NULL;
  const gboolean analyses = wide || g_str_equal (tab, "analysis");
  const gboolean reviews = wide ? has_review : g_str_equal (tab, "review");
  const gboolean lists = wide || g_str_equal (tab, "moves");
  gboolean loses_focus = FALSE;

  show (self->tabs, !wide && !typing, &loses_focus);
  show (self->engine_card, analyses, &loses_focus);
  show (self->review_card, reviews, &loses_focus);
  show (self->cards, analyses || reviews, &loses_focus);
  show (self->tree, lists, &loses_focus);
  show (self->set_up_button, !has_moves (self), &loses_focus);
  show (self->review_button, has_moves (self), &loses_focus);
  show (self->commands, wide && !has_review, &loses_focus);
  gtk_widget_set_vexpand (self->cards, !wide);
  gtk_widget_set_vexpand (self->moves_card, lists || typing);
  ql_style_set (self->moves_card, "card", lists || typing);
  if (loses_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}
