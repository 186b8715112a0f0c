/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The real window on the real model, driven by real X events. The only engine is the mock. */

#pragma once

#include "ql-test.h"
#include "ui/board/ql-board-widget.h"
#include "ui/ql-dialog.h"
#include "ui/ql-window.h"

typedef struct
{
  QlWorkspace *workspace;
  QlSession *session;
  QlLibrary *library;
  GSettings *settings;
  GtkWindow *window;
  QlBoardWidget *board;
} QlUi;

typedef void (*QlUiTest) (QlUi *ui);

/* Gives this process and its children a temporary folder for their settings and data. */
void ql_ui_use_private_folder (void);
void ql_ui_clear_private_folder (void);

void ql_ui_test_init (int *argc, char ***argv);

/* The same on a settings @backend, and in the folders of the environment. */
void ql_ui_init (int *argc, char ***argv, const char *backend);

/* Gives each window from now on one bundled plugin beside the mock. */
void ql_ui_add_plugin (const char *id);

/* The same for the plugins in any folder. */
void ql_ui_add_plugin_folder (const char *folder);

/* Animations are off until this is called. */
void ql_ui_enable_animations (void);

/* Runs @test in a fresh window, then checks that the window and the model are finalised. */
void ql_ui_test_add (const char *path, QlUiTest test);

/* Together, these are a restart of the program. */
void ql_ui_close (QlUi *ui);
void ql_ui_open (QlUi *ui);

/* Handles the pending events, and lets the window lay itself out and draw. */
void ql_ui_settle (QlUi *ui);

/* Runs the main loop until @condition holds. The deadline is only against a hang. */
#define ql_ui_await(condition)                                                                     \
  do                                                                                               \
    {                                                                                              \
      const gint64 deadline = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND;                   \
                                                                                                   \
      while (!(condition))                                                                         \
        ql_ui_iterate (deadline, #condition);                                                      \
    }                                                                                              \
  while (0)

void ql_ui_iterate (gint64 deadline, const char *condition);

/* Players are as in the settings: "human" or "mock,level=2". */
void ql_ui_start (QlUi *ui, QlRule rule, int size, const char *black, const char *white);

/* The mock's options, as Preferences edits them. */
GObject *ql_ui_get_mock (QlUi *ui);

/* Each finds the first widget on show below @root, or NULL: by its id in a template, by its type,
 * or a label by a part of its text. */
gpointer ql_ui_find (gpointer root, const char *id);
gpointer ql_ui_find_type (gpointer root, GType type);
gpointer ql_ui_find_label (gpointer root, const char *text);

/* The widget of @type that holds the label with @text. */
gpointer ql_ui_find_around (gpointer root, const char *text, GType type);

/* The window's topmost dialog, or NULL. */
gpointer ql_ui_get_dialog (QlUi *ui);

/* Presses @keys, and returns the dialog that they open. */
gpointer ql_ui_open_dialog (QlUi *ui, const char *keys);

/* Closes the topmost dialog, if one is open, and gives the keyboard back to the window. */
void ql_ui_close_dialog (QlUi *ui);

void ql_ui_resize (QlUi *ui, int width, int height);

/* @keys are in xdotool's words: "Left ctrl+z". */
void ql_ui_press (QlUi *ui, const char *keys);

/* Moves the pointer to the middle of @widget, and @then runs more commands of xdotool. */
void ql_ui_point_at (QlUi *ui, gpointer widget, const char *then);
void ql_ui_click (QlUi *ui, gpointer widget);
void ql_ui_hover (QlUi *ui, const char *point);
void ql_ui_click_points (QlUi *ui, const char *points);

/* Clicks the item of the game's menu whose label holds @text. */
void ql_ui_choose_in_game_menu (QlUi *ui, const char *text);

/* Selects the item @title of a combo row, or else activates the row with that title. */
void ql_ui_choose (QlUi *ui, gpointer root, const char *title);

const QlBoardCues *ql_ui_get_cues (QlUi *ui);
GtkAccessible *ql_ui_get_cell (QlUi *ui, const char *point);

#define ql_assert_cell(ui, point, label)                                                           \
  gtk_test_accessible_assert_property (ql_ui_get_cell ((ui), (point)),                             \
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, (label))

#define ql_assert_shows(root, text) g_assert_nonnull (ql_ui_find_label ((root), (text)))

#define ql_assert_n_moves(ui, n)                                                                   \
  g_assert_cmpint (ql_game_state_get_n_moves (ql_session_get_game ((ui)->session)), ==, (n))
