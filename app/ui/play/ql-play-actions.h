/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coach/ql-hint-search.h"

/* The actions on a session, each enabled when it can be done: undo, redo, hint, resign, pass,
 * offer-draw, stop-clocks, rematch, swap-rematch, next-opponent, pause, retry, play-from-here,
 * first, previous, next and last. */
GSimpleActionGroup *ql_play_actions_new (QlSession *session, QlHintSearch *hints);
