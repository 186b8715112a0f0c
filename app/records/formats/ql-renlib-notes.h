/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The comments, labels and marks of a RenLib file. They are gathered first, because the file does
 * not name its character set, and a guess needs all its text. */

#pragma once

#include "records/tree/ql-record.h"

typedef struct _QlRenlibNotes QlRenlibNotes;

QlRenlibNotes *ql_renlib_notes_new (void);
void ql_renlib_notes_free (QlRenlibNotes *self);

void
ql_renlib_notes_add_comment (QlRenlibNotes *self, QlNode node, const char *bytes, gboolean is_old);
void ql_renlib_notes_add_label (QlRenlibNotes *self, QlNode node, QlPoint point, const char *bytes);
void ql_renlib_notes_add_mark (QlRenlibNotes *self, QlNode node);

/* Gives the nodes their properties: C, LB and HO. */
void ql_renlib_notes_write (QlRenlibNotes *self, QlRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlRenlibNotes, ql_renlib_notes_free)
