/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ql-marks.h"

/* Gives @widget the style class of @tone, in place of any other tone's. */
void ql_tones_apply (gpointer widget, QlTone tone);

void ql_tones_set_style (gpointer widget, const char *style, gboolean applies);
