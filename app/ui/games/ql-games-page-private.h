/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/storage/ql-query.h"
#include "ui/games/ql-games-page.h"

struct _QlGamesPage
{
  AdwBin parent_instance;

  GtkStack *views;
  GtkStack *matches;
  GtkEditable *search_entry;
  GtkToggleButton *starred_button;
  GtkToggleButton *archived_button;
  GtkMenuButton *more_button;
  GtkListView *list;

  QlWorkspace *workspace;
  QlLibrary *library;
  QlQuery *query;
  GtkFilterListModel *shown; /* the games that match it */
  GtkSliceListModel *listed; /* those that the list has been given so far */
  guint tick;
  gboolean is_query_stale;

  GPtrArray *deleted; /* the games that the toast can bring back */
};

/* In ql-games-actions.c: the actions that open, change, import and export games. */
void ql_games_page_install_actions (GtkWidgetClass *klass);
