/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#define QL_TYPE_SOUND (ql_sound_get_type ())

/* The knock of a stone. It loads the media backend at the first stone, and is silent where that or
 * a sound device is missing.
 *
 * Property: "enabled" (gboolean, write-only) */
G_DECLARE_FINAL_TYPE (QlSound, ql_sound, QL, SOUND, GObject)

void ql_sound_play (QlSound *self);
