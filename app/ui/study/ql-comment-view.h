/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/study/ql-study.h"

#define QL_TYPE_COMMENT_VIEW (ql_comment_view_get_type ())

/* Edits the comment on the study's position. */
G_DECLARE_FINAL_TYPE (QlCommentView, ql_comment_view, QL, COMMENT_VIEW, GtkTextView)

void ql_comment_view_bind (QlCommentView *self, QlStudy *study);
