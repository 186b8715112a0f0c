/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/play/ql-session.h"

/* A few translated sentences on what has just been decided and what is to be done now, in an
 * opening or after an offer of a draw. NULL in ordinary play. */
char *ql_guidance_describe (QlSession *session);

/* For a person who is to move with threats shown: what the band that matters most means, or before
 * a newcomer's first move what help costs. Translated; NULL if there is nothing to say. */
const char *ql_guidance_get_caption (QlSession *session);
