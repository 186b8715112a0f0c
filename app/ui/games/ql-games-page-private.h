/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-query.h"
#include "ui/games/ql-games-page.h"

struct _QlGamesPage
{
  AdwBin parent_instance;

  AdwToastOverlay *toasts;
  GtkStack *views;
  GtkStack *matches;
  GtkEditable *search_entry;
  GtkToggleButton *starred_button;
  GtkMenuButton *more_button;
  GtkListView *list;

  QlWorkspace *workspace;
  QlLibrary *library;
  QlQuery *query;
  GtkFilterListModel *shown; /* the games that match it */
  GtkSliceListModel *listed; /* those that the list has been given so far */
  guint tick;
  gboolean is_query_stale;

  AdwToast *undo_toast;
  GPtrArray *deleted; /* the QlGames that the toast can bring back */
  GCancellable *transfers;
};

/* ql-games-actions.c: what is done to one game. */
void ql_games_page_install_actions (GtkWidgetClass *klass);

/* (transfer none) (nullable): the game that an action's parameter names. An empty id stands for the
 * row that has the focus. */
QlSavedGame *ql_games_page_find_game (QlGamesPage *self, GVariant *id);

/* ql-games-transfer.c: import and export. */
void ql_games_page_install_transfer (GtkWidgetClass *klass);
