/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/study/ql-study-keeper.h"

#define QL_TYPE_OPENER (ql_opener_get_type ())

/* Brings files and text into the study, and is the banner that tells when it cannot. It gives its
 * window the actions "open.choose", "open.paste" and "open.other-game", and takes what is dropped
 * there. */
G_DECLARE_FINAL_TYPE (QlOpener, ql_opener, QL, OPENER, AdwBin)

void ql_opener_bind (QlOpener *self, QlStudyKeeper *keeper);

/* Opens the first file. */
void ql_opener_open_files (QlOpener *self, GFile *const *files, int n_files);
