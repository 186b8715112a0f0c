/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define QL_TYPE_BANNER (ql_banner_get_type ())

/* A message across the top of a page, with a button. It starts hidden. */
G_DECLARE_FINAL_TYPE (QlBanner, ql_banner, QL, BANNER, AdwBin)

/* Adds a close button, which runs @action. */
void ql_banner_set_dismiss_action (QlBanner *self, const char *action);

/* Adds a second button, which stays. Where there is little width, the two can be stacked. */
void ql_banner_add_button (QlBanner *self, const char *button, const char *action);
void ql_banner_stack_buttons (QlBanner *self, gboolean stacked);

/* @message is plain text, and its details are shown on request.
 * @button has a mnemonic and runs @action; both may be NULL. */
void ql_banner_show (QlBanner *self, const char *message, const char *button, const char *action);
void ql_banner_hide (QlBanner *self);

/* Whether the button of the last message runs @action. */
gboolean ql_banner_is_offering (QlBanner *self, const char *action);
