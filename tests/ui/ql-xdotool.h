/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Runs xdotool with arguments split as a shell would, and waits until the X server has its events.
 */
void ql_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);
