/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/game/ql-opening-rule.h"
#include "model/game/ql-time-control.h"

#define QL_TYPE_TERMS_GROUP (ql_terms_group_get_type ())

/* The rows of New Game for the opening rule and the clocks.
 *
 * Signal: "opening-changed": a person has chosen another opening rule */
G_DECLARE_FINAL_TYPE (QlTermsGroup, ql_terms_group, QL, TERMS_GROUP, AdwPreferencesGroup)

/* Lists the opening rules that go with @rule, and selects @opening if it is one of them. */
void ql_terms_group_set_opening (QlTermsGroup *self, QlRule rule, QlOpeningRule opening);
QlOpeningRule ql_terms_group_get_opening (QlTermsGroup *self);

void ql_terms_group_set_clock (QlTermsGroup *self, QlTimeControl clock);

/* Leaves only the opening rule, with no heading. */
void ql_terms_group_hide_clocks (QlTermsGroup *self);

/* It takes in a number that is still being typed. */
QlTimeControl ql_terms_group_get_clock (QlTermsGroup *self);
