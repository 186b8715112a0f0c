/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/board/ql-board-page.h"

#define QL_TYPE_LESSON_PAGE (ql_lesson_page_get_type ())

/* One lesson, played on the board. */
G_DECLARE_FINAL_TYPE (QlLessonPage, ql_lesson_page, QL, LESSON_PAGE, QlBoardPage)

/* @topic is as for ql_course_find(). */
void ql_lesson_page_start (QlLessonPage *self, const char *topic);
