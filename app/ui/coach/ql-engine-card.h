/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/ql-study-analysis.h"

#define QL_TYPE_ENGINE_CARD (ql_engine_card_get_type ())

/* The switch for the analysis, the choice of its engine, and what that finds. */
G_DECLARE_FINAL_TYPE (QlEngineCard, ql_engine_card, QL, ENGINE_CARD, GtkBox)

void ql_engine_card_bind (QlEngineCard *self,
                          QlStudyAnalysis *study_analysis,
                          QlRoster *roster,
                          GSettings *settings);
