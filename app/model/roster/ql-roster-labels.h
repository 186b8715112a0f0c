/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The translated words for levels and ratings. They are plain text, and none ends in a full stop.
 */

#pragma once

#include "model/roster/ql-roster.h"

/* "Level 4 of 10" or "Not installed"; empty for a person and for an engine with one level. */
char *ql_label_level (QlRoster *roster, const QlPlayerSpec *player);

/* "Rating 1200" or "Unrated"; empty for a person. */
char *ql_label_rating (QlRoster *roster, const QlPlayerSpec *player);

/* "Your rating is 1140, after 12 games", or what Match My Level does before there is one. */
char *ql_label_own_rating (QlRoster *roster);
