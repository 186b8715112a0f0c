/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "api/host/ql-registry.h"
#include "model/roster/ql-player-spec.h"
#include "model/roster/ql-rating-history.h"
#include "model/roster/ql-transcript.h"
#include "model/settings/ql-store.h"

#define QL_TYPE_ROSTER (ql_roster_get_type ())

/* The installed engines, with the options that the user has given them.
 *
 * Signal: "options-changed" (const char *id), also when the engine is switched on or off, added or
 * removed */
G_DECLARE_FINAL_TYPE (QlRoster, ql_roster, QL, ROSTER, GObject)

/* With no @store, engines have their default options, none is switched off, and no crash is noted.
 */
QlRoster *ql_roster_new (QlRegistry *registry, QlStore *store);

QlRegistry *ql_roster_get_registry (QlRoster *self);

/* NULL for a person, and for an engine that is gone. */
QlEngineInfo *ql_roster_get_info (QlRoster *self, const QlPlayerSpec *player);

/* (transfer none): NULL without a store. */
GSettings *ql_roster_get_settings (QlRoster *self);

/* (transfer none): the player's rated games. The first call starts to read them. */
QlRatingHistory *ql_roster_get_history (QlRoster *self);

/* Whether the engine is switched on. The code of one that is off is not loaded. */
gboolean ql_roster_is_enabled (QlRoster *self, const char *id);
void ql_roster_set_enabled (QlRoster *self, const char *id, gboolean enabled);

/* Switches off the engines that have crashed the program, and gives a notice for each. */
GStrv ql_roster_disable_crashed (QlRoster *self);

/* Whether the engine belongs in a list of opponents: it is switched on, and has any option that it
 * cannot play without. This loads no code. */
gboolean ql_roster_offers (QlRoster *self, QlEngineInfo *info);

/* As ql_engine_info_load(), which the app calls only through this: it refuses an engine that is
 * switched off, and notes a crash. */
gboolean ql_roster_load (QlRoster *self, QlEngineInfo *info, GError **error);

/* Sets off the plugins that load in the background, so that they are ready when they are listed. */
void ql_roster_begin_loading (QlRoster *self);

/* Whether the engine is on offer, plays this game and can be loaded. */
gboolean ql_roster_can_play (QlRoster *self, QlEngineInfo *info, QlRule rule, int size);

/* The engine @id if it is on offer, available and plays this game; else another that does; else
 * NULL. */
QlEngineInfo *ql_roster_choose (QlRoster *self, const char *id, QlRule rule, int size);

/* A new instance with the user's options, then @player's. Fails if the engine is unavailable, does
 * not play this game, or lacks the player's level or one of its options. Where there is a store, it
 * is wrapped by ql_guarded_engine_new(), which notes a crash and has no properties. */
QlEngine *ql_roster_create_engine (
    QlRoster *self, const QlPlayerSpec *player, QlRule rule, int size, GError **error);

/* (transfer none): an instance for a preferences page to bind to, the same on each call. It never
 * searches. What is set on it is saved, and holds from the engine's next search. While the
 * plugin loads in the background, this fails with G_IO_ERROR_PENDING. */
QlEngine *ql_roster_get_editor (QlRoster *self, const char *id, GError **error);

/* Puts the engine's options, and so its editor's properties, back to their defaults. */
void ql_roster_reset_options (QlRoster *self, const char *id);

/* A program of the user's, which a plugin runs as an engine with an id and options of its own. */
typedef struct
{
  const char *id;
  const char *name;
  const char *description;
  const char *path;
} QlProgram;

/* The plugin that runs programs, or NULL. */
QlEngineInfo *ql_roster_find_runner (QlRoster *self);

/* These two need a store. A name that is taken gets a number. ql-program-probe.h tries a program
 * first.
 */
void ql_roster_add_program (QlRoster *self,
                            QlEngineInfo *runner,
                            const QlProgram *program,
                            QlTranscript *transcript);
void ql_roster_remove_program (QlRoster *self, const char *id);

/* (transfer none): what the program @id and Quinline have said; NULL for any other engine. */
QlTranscript *ql_roster_get_transcript (QlRoster *self, const char *id);
