/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define QL_TYPE_SOUND (ql_sound_get_type ())

/* The knock of a stone. It holds the media backend and the device only while it sounds, and is
 * silent where either is missing.
 *
 * Property: "enabled" (gboolean, write-only) */
G_DECLARE_FINAL_TYPE (QlSound, ql_sound, QL, SOUND, GObject)

void ql_sound_play (QlSound *self);
