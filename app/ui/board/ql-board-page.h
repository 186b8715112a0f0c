/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"
#include "ui/board/ql-board-layout.h"
#include "ui/board/ql-board-widget.h"

#define QL_TYPE_BOARD_PAGE (ql_board_page_get_type ())

/* The base of every page that has a board. It holds the board with its settings and its sound, a
 * heading, and a panel that goes beside or below the board as the window's size allows.
 *
 * In a subclass's template, a <child> goes in the panel, below the heading. A <child type="top">
 * goes above the board while the page is narrow, and a <child type="banner"> above everything.
 *
 * Signal: "retitled": the title or the subtitle may differ. */
G_DECLARE_DERIVABLE_TYPE (QlBoardPage, ql_board_page, QL, BOARD_PAGE, AdwBin)

struct _QlBoardPageClass
{
  AdwBinClass parent_class;

  /* In a window lower than this, the page is short rather than wide. May be left 0. */
  int min_wide_height;

  /* Connects the page to its model. Called once, and first. */
  void (*bind) (QlBoardPage *self, QlWorkspace *workspace);
  /* Fits the panel to a new @shape. */
  void (*set_shape) (QlBoardPage *self, QlLayoutShape shape);
  /* Answers a click, tap or key on @point. An @error tells the player why the move is refused. */
  gboolean (*activate_point) (QlBoardPage *self, QlPoint point, GError **error);
};

/* For the window. */

GtkWidget *ql_board_page_new (GType type, QlWorkspace *workspace);

/* Chooses the page's shape for a window of this size. */
void ql_board_page_fit (QlBoardPage *self, int width, int height);

/* A narrow page hides its heading, and leaves the window to show these. */
const char *ql_board_page_get_title (QlBoardPage *self);
const char *ql_board_page_get_subtitle (QlBoardPage *self);

/* For subclasses. Each takes any QlBoardPage as @page. */

QlWorkspace *ql_board_page_get_workspace (gpointer page);
QlBoardWidget *ql_board_page_get_board (gpointer page);
QlBoardLayout *ql_board_page_get_layout (gpointer page);
GtkWidget *ql_board_page_get_heading (gpointer page);
QlLayoutShape ql_board_page_get_shape (gpointer page);

/* Whether the window has little height to spare. set_shape() is also called when this changes. */
gboolean ql_board_page_is_low (gpointer page);

void ql_board_page_set_heading (gpointer page, const char *title, const char *subtitle);

/* Sounds a stone, if the page is on show. */
void ql_board_page_play_sound (gpointer page);

/* Calls @callback, with the page as its first argument, for as long as the page lives. */
void ql_board_page_follow (gpointer page, gpointer source, const char *signal, GCallback callback);
