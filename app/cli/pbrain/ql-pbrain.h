/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The engine's side of the Gomocup protocol. It takes the manager's lines and sends the replies. */

#pragma once

#include "cli/pbrain/ql-pbrain-engine.h"

typedef struct _QlPbrain QlPbrain;

/* @engine must outlive it. */
QlPbrain *ql_pbrain_new (QlPbrainEngine *engine);
void ql_pbrain_free (QlPbrain *self);

/* Whether a search owes a reply, which it sends from the main loop. */
gboolean ql_pbrain_is_searching (const QlPbrain *self);

/* Whether END has come. */
gboolean ql_pbrain_has_ended (const QlPbrain *self);

/* Carries out a line. Not during a search. */
void ql_pbrain_handle_line (QlPbrain *self, const char *line);

/* For a line that waits during a search: stops the search if the line asks for that. */
void ql_pbrain_peek_line (QlPbrain *self, const char *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlPbrain, ql_pbrain_free)
