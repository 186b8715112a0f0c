/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/base/ql-marks.h"

/* Gives @widget the style class of @tone, in place of any other tone's. */
void ql_style_set_tone (gpointer widget, QlTone tone);

/* Adds or removes a style class. */
void ql_style_set (gpointer widget, const char *style, gboolean applies);
