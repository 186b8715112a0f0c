/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ql-study-snapshot.h"
#include "model/study/ql-study.h"

/* Remembers the line that was in view in each saved study or file, for when it is opened again. A
 * study is known by its @info. */
typedef GHashTable QlStudyPlaces;

QlStudyPlaces *ql_study_places_new (void);
void ql_study_places_remember (QlStudyPlaces *self, const QlStudyInfo *info, QlStudy *study);

/* Says whether there was a place to go to. */
gboolean ql_study_places_restore (QlStudyPlaces *self, const QlStudyInfo *info, QlStudy *study);
