/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/study/ql-study-page-actions.h"

#include <glib/gi18n.h>

#include "ui/ql-toasts.h"
#include "ui/study/ql-details-dialog.h"
#include "ui/study/ql-drill-dialog.h"
#include "ui/study/ql-play-on-dialog.h"
#include "ui/study/ql-repertoire-actions.h"

static QlStudyDocument *
get_document (gpointer page)
{
  return ql_workspace_get_study_document (ql_board_page_get_workspace (page));
}

static QlStudy *
get_study (gpointer page)
{
  return ql_study_document_get_study (get_document (page));
}

static void
on_new (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const QlRecord *old = ql_study_get_record (get_study (page));

  ql_study_document_open (get_document (page),
                          ql_record_new (ql_record_get_rule (old), ql_record_get_size (old), NULL),
                          NULL, FALSE);
}

static void
on_set_up (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const QlPosition *position = ql_study_get_position (get_study (page));

  /* This keeps the stones, and forgets the moves that placed them. */
  ql_study_document_take_set_up (get_document (page),
                                 ql_position_with_turn (position, ql_position_get_turn (position)));
}

static void
on_details (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ql_dialog_present (ql_details_dialog_new (get_study (page)), page);
}

static void
on_drill (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ql_dialog_present (ql_drill_dialog_new (ql_board_page_get_workspace (page)), page);
}

static void
on_play_on (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ql_dialog_present (ql_play_on_dialog_new (ql_board_page_get_workspace (page)), page);
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  ql_study_delete (get_study (page));
  ql_toasts_show (page, _ ("Line deleted"), _ ("_Undo"), "win.undo-study-edit");
}

static void
on_rule (GSimpleAction *action, GVariant *name, gpointer page)
{
  g_autoptr (GError) error = NULL;
  QlRule rule;

  if (ql_rule_from_string (g_variant_get_string (name, NULL), &rule, &error))
    ql_study_set_rule (get_study (page), rule);
  else
    ql_toasts_show (page, error->message, NULL, NULL);
}

static void
on_focus (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gtk_widget_grab_focus (page);
}

static GSimpleAction *
look_up (GActionMap *actions, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name));
}

static void
update (GActionMap *actions)
{
  static const char *const of_tree[] = { "merge-clipboard", "merge-file", "merge-game", "rename",
                                         "search-comments" };
  QlStudyDocument *document = g_object_get_data (G_OBJECT (actions), "document");
  QlStudy *study = ql_study_document_get_study (document);
  const gboolean studying = ql_study_document_get_set_up (document) == NULL;
  const QlRule rule = ql_record_get_rule (ql_study_get_record (study));

  g_simple_action_set_enabled (look_up (actions, "delete"),
                               studying && ql_study_can_delete (study));
  g_simple_action_set_enabled (look_up (actions, "details"), studying);
  g_simple_action_set_enabled (look_up (actions, "drill"), studying);
  g_simple_action_set_enabled (look_up (actions, "play-on"), studying && ql_study_can_play (study));
  g_simple_action_set_enabled (look_up (actions, "set-up"), studying);
  for (gsize i = 0; i < G_N_ELEMENTS (of_tree); i++)
    g_simple_action_set_enabled (look_up (actions, of_tree[i]), studying);
  g_simple_action_set_state (look_up (actions, "rule"),
                             g_variant_new_string (ql_rule_to_string (rule)));
}

GSimpleActionGroup *
ql_study_page_actions_new (QlBoardPage *page)
{
  static const GActionEntry entries[] = {
    { "delete", on_delete },
    { "details", on_details },
    { "drill", on_drill },
    { "focus", on_focus },
    { "new", on_new },
    { "play-on", on_play_on },
    { "rule", NULL, "s", "''", on_rule },
    { "set-up", on_set_up },
  };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_autoptr (GPropertyAction) analysing = g_property_action_new (
      "analysing", ql_workspace_get_study_analysis (ql_board_page_get_workspace (page)),
      "analysing");

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  ql_repertoire_actions_add (actions, page);
  g_action_map_add_action (actions, G_ACTION (analysing));
  g_object_set_data (G_OBJECT (actions), "document", get_document (page));
  g_signal_connect_object (get_document (page), "changed", G_CALLBACK (update), actions,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_study (page), "changed", G_CALLBACK (update), actions,
                           G_CONNECT_SWAPPED);
  update (actions);
  return G_SIMPLE_ACTION_GROUP (actions);
}
