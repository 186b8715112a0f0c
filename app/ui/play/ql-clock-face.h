/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/play/ql-session.h"

#define QL_TYPE_CLOCK_FACE (ql_clock_face_get_type ())

/* One player's time. It wakes only while that clock runs, and only when a digit changes. */
G_DECLARE_FINAL_TYPE (QlClockFace, ql_clock_face, QL, CLOCK_FACE, AdwBin)

/* To be called again whenever the session changes. */
void ql_clock_face_show (QlClockFace *self, QlSession *session, QlColor color);
