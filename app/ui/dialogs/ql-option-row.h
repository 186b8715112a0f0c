/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>
#include <quinline.h>

/* A row that edits one of ql_options_list()'s options, and follows it when it changes. */
GtkWidget *ql_option_row_new (QlEngine *engine, GParamSpec *option);
