/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/ql-study.h"

/* The commands on a study, each enabled while it can be run.
 */
GSimpleActionGroup *ql_study_actions_new (QlStudy *study);
