/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"

#define QL_TYPE_LEARN_PAGE (ql_learn_page_get_type ())

/* The course, the puzzles and the player's progress, under a switcher. Each of these views is made
 * when it is first shown.
 *
 * Signal: "retitled": another view is on show, or its title may differ. */
G_DECLARE_FINAL_TYPE (QlLearnPage, ql_learn_page, QL, LEARN_PAGE, AdwBin)

GtkWidget *ql_learn_page_new (QlWorkspace *workspace);

/* Fits the views to a window of this size. */
void ql_learn_page_fit (QlLearnPage *self, int width, int height);

/* @name is that of a page of the stack in the template. */
void ql_learn_page_show_view (QlLearnPage *self, const char *name);

/* @topic is as for ql_course_find(). */
void ql_learn_page_open_lesson (QlLearnPage *self, const char *topic);

/* The view on show, or NULL if it has not been made yet. */
GtkWidget *ql_learn_page_get_view (QlLearnPage *self);
