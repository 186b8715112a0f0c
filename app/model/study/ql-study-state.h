/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A study as it is stored: its record, and what is known of it besides. */

#pragma once

#include "model/settings/ql-transaction.h"
#include "model/storage/ql-saved-game.h"

/* Each string may be NULL. */
typedef struct
{
  char *name;
  char *game_id; /* of the game that it is about */
  char *id;      /* under which the library has it */
  char *time;    /* of that state of it, as the record gives it */
  QlColor own_color;
  gboolean unsaved; /* whether it has edits that are in no file and no saved game */
} QlStudyFacts;

typedef struct
{
  QlRecord *record;
  QlNode node;
  QlStudyFacts facts;
} QlStudyState;

void ql_study_facts_clear (QlStudyFacts *self);

/* Takes @record, and drops what makes it a saved game. */
QlStudyState *ql_study_state_new (QlRecord *record);
QlStudyState *ql_study_state_new_for_game (QlSavedGame *game);
QlStudyState *ql_study_state_copy (const QlRecord *record, QlNode node, const QlStudyFacts *facts);
void ql_study_state_free (QlStudyState *self);

/* The study as a saved game, under its id or else a new one. Fails if its main line cannot be
 * played. */
QlSavedGame *ql_study_state_to_game (const QlStudyState *self, GError **error);

/* The open study's file. NULL if there is none; one that cannot be read is set aside. */
QlStudyState *ql_study_state_read (QlTransaction *transaction);

/* Each leaves @self fit only to be freed. The second writes a file of its own, and tells where. */
void ql_study_state_write (QlStudyState *self, QlTransaction *transaction);
void ql_study_state_archive (QlStudyState *self, QlTransaction *transaction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlStudyState, ql_study_state_free)
