/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the tests of the Study page share. Their file chooser accepts the name and folder that are
 * suggested, or else "<cup>.sgf" and the folder "elsewhere". Files lie in the user's data folder.
 */

#pragma once

#include "ql-ui-test.h"

QlStudy *ql_ui_get_study (QlUi *ui);

/* Waits for the Study page, and makes its board the one that is clicked. */
void ql_ui_await_study (QlUi *ui);
void ql_ui_restart_in_study (QlUi *ui);

void ql_ui_await_label (QlUi *ui, const char *text);

/* Opens a file that holds @text; with NULL, one that is not there. */
void ql_ui_open_file (QlUi *ui, const char *name, const char *text);

gboolean ql_ui_file_holds (const char *name, const char *part);
