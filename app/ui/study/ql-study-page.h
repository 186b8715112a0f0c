/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/ql-workspace.h"
#include "ui/play/ql-play-layout.h"

#define QL_TYPE_STUDY_PAGE (ql_study_page_get_type ())

/* The board and the tree of the open study.
 *
 * Signal: "retitled": its title or subtitle may differ. */
G_DECLARE_FINAL_TYPE (QlStudyPage, ql_study_page, QL, STUDY_PAGE, AdwBin)

void ql_study_page_bind (QlStudyPage *self, QlWorkspace *workspace);

/* A narrow page has no heading, and leaves the window to show its title and subtitle. */
void ql_study_page_set_shape (QlStudyPage *self, QlShape shape);
const char *ql_study_page_get_title (QlStudyPage *self);
const char *ql_study_page_get_subtitle (QlStudyPage *self);

/* A change of this comes with "retitled". */
gboolean ql_study_page_is_setting_up (QlStudyPage *self);
