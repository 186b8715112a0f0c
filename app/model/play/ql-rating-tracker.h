/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ql-session.h"

/* From now on, the games of @session move the player's rating. Whether a game counts is kept in its
 * record, so call this before anything that saves the session's edits. */
void ql_rating_tracker_attach (QlSession *session);
