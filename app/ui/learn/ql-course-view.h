/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/ql-course.h"

#define QL_TYPE_COURSE_VIEW (ql_course_view_get_type ())

/* The lessons by unit, with their stars, under the one to do next. */
G_DECLARE_FINAL_TYPE (QlCourseView, ql_course_view, QL, COURSE_VIEW, AdwBin)

GtkWidget *ql_course_view_new (QlCourse *course);
