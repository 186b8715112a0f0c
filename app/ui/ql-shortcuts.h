/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Where a shortcut works. */
typedef enum
{
  QL_SCOPE_BOARD,
  QL_SCOPE_GAME,
  QL_SCOPE_MOVES,
  QL_SCOPE_STUDY,
  QL_SCOPE_DRILL,
  QL_SCOPE_LESSON,
  QL_SCOPE_PUZZLES,
  QL_SCOPE_FILES,
  QL_SCOPE_GAMES_PAGE,
  QL_SCOPE_WINDOW,
} QlScope;

#define QL_N_SCOPES (QL_SCOPE_WINDOW + 1)

typedef struct
{
  QlScope scope;
  const char *title;  /* to be translated */
  const char *keys;   /* accelerators, with spaces between */
  const char *action; /* NULL where a widget handles the keys itself */
  const char *target; /* the action's parameter, if it has one */
} QlShortcut;

/* Every shortcut, then one without a title. It both binds the keys and documents them. */
extern const QlShortcut ql_shortcuts[];

/* Makes the shortcuts of @scope work while @widget is on show. Those of the study include plain
 * keys, so they work only while the focus is within it, as do those of the drill's dialog. */
void ql_shortcuts_attach (GtkWidget *widget, QlScope scope);

/* An adaptive dialog lies within @window, where every shortcut would still act on the page behind
 * it. This stops them, but for Quit. Call it after the window's own are attached. */
void ql_shortcuts_block_behind_dialogs (GtkWindow *window);
