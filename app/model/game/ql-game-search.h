/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What the user has typed to find games. A game matches if it has every word, in any case and with
 * or without accents, even within a longer one. The name or code of an opening means that opening
 * alone. After "black:" or "white:", a word has to be in that player's name. */
typedef struct _QlGameSearch QlGameSearch;

QlGameSearch *ql_game_search_new (const char *text);
void ql_game_search_free (QlGameSearch *self);

/* Whether it has no word, and so matches every game. */
gboolean ql_game_search_is_blank (const QlGameSearch *self);

/* The form in which a game's @facts are searched. The first two are the names of Black and White,
 * and any may be NULL. The database stores this form. */
char *ql_game_search_make_keywords (const char *const *facts, gsize n_facts);

/* @opening is as ql_opening_find() gives it. */
gboolean ql_game_search_matches (const QlGameSearch *self, const char *keywords, int opening);

/* Where @keywords have the first word, or NULL. */
const char *ql_game_search_locate (const QlGameSearch *self, const char *keywords);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (QlGameSearch, ql_game_search_free)
