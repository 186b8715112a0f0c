/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-study-actions.h"

#include "ql-tree.h"

static const char *const steps[] = {
  [QL_STEP_FIRST] = "first",
  [QL_STEP_PREVIOUS] = "previous",
  [QL_STEP_NEXT] = "next",
  [QL_STEP_LAST] = "last",
  [QL_STEP_PREVIOUS_VARIATION] = "previous-variation",
  [QL_STEP_NEXT_VARIATION] = "next-variation",
  [QL_STEP_MAIN_LINE] = "main-line",
};

static gboolean
is_in_variation (QlStudy *study)
{
  return ql_tree_get_variation (ql_study_get_record (study), ql_study_get_node (study)) != QL_NODE_NONE;
}

static void
promote (QlStudy *study)
{
  ql_study_promote (study, FALSE);
}

static void
make_main_line (QlStudy *study)
{
  ql_study_promote (study, TRUE);
}

static void
pass (QlStudy *study)
{
  ql_study_play (study, QL_POINT_PASS, NULL);
}

static const struct
{
  const char *name;
  gboolean (*is_possible) (QlStudy *study);
  void (*run) (QlStudy *study);
} commands[] = {
  { "undo", ql_study_can_undo, ql_study_undo },
  { "redo", ql_study_can_redo, ql_study_redo },
  { "promote", is_in_variation, promote },
  { "make-main-line", is_in_variation, make_main_line },
  { "pass", ql_study_can_play, pass },
};

static void
on_activate (GAction *action, GVariant *parameter, QlStudy *study)
{
  for (QlStep step = 0; step < G_N_ELEMENTS (steps); step++)
    if (g_str_equal (steps[step], g_action_get_name (action)))
      ql_study_go_to (study, ql_study_peek (study, step));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)))
      commands[i].run (study);
}

static GSimpleAction *
look_up (GActionMap *actions, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name));
}

static void
update (QlStudy *study, GActionMap *actions)
{
  for (QlStep step = 0; step < G_N_ELEMENTS (steps); step++)
    g_simple_action_set_enabled (look_up (actions, steps[step]), ql_study_peek (study, step) != QL_NODE_NONE);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_simple_action_set_enabled (look_up (actions, commands[i].name), commands[i].is_possible (study));
}

static void
add (GActionMap *actions, const char *name, QlStudy *study)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", G_CALLBACK (on_activate), study, G_CONNECT_DEFAULT);
  g_action_map_add_action (actions, G_ACTION (action));
}

GSimpleActionGroup *
ql_study_actions_new (QlStudy *study)
{
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());

  for (QlStep step = 0; step < G_N_ELEMENTS (steps); step++)
    add (actions, steps[step], study);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    add (actions, commands[i].name, study);
  g_signal_connect_object (study, "changed", G_CALLBACK (update), actions, G_CONNECT_DEFAULT);
  update (study, actions);
  return G_SIMPLE_ACTION_GROUP (actions);
}
