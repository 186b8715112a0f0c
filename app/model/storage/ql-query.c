/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-query.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/storage/ql-saved-game-labels.h"

struct _QlQuery
{
  GStrv words;
  QlQueryFlags flags;
};

/* Only Latin letters lose their accents: in Cyrillic and kana, a mark makes another letter. */
static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *lower = g_utf8_casefold (valid, -1);
  g_autofree char *composed = g_utf8_normalize (lower, -1, G_NORMALIZE_ALL_COMPOSE);
  GString *folded = g_string_new (NULL);

  for (const char *next = composed; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar letter = g_utf8_get_char (next);
      gunichar base;

      g_unichar_fully_decompose (letter, FALSE, &base, 1);
      g_string_append_unichar (folded, base < 0x80 ? base : letter);
    }
  return g_string_free (folded, FALSE);
}

static char *
describe (QlSavedGame *game)
{
  const QlPosition *position = ql_saved_game_get_position (game);
  const int size = ql_position_get_size (position);
  g_autoptr (GDateTime) local = g_date_time_to_local (ql_saved_game_get_modified (game));
  g_autofree char *day = local != NULL && ql_saved_game_get_date (game) == NULL
                             ? g_date_time_format (local, "%F")
                             : NULL;
  g_autofree char *players = ql_label_players (game);
  g_autofree char *date = ql_label_date (game);
  g_autofree char *board = g_strdup_printf ("%dx%d %d×%d", size, size, size, size);
  const char *const facts[] = {
    ql_saved_game_get_name (game),
    ql_saved_game_get_event (game),
    players,
    day,
    date,
    board,
    ql_label_rule (ql_position_get_rule (position)),
    ql_label_outcome (ql_saved_game_get_verdict (game).outcome),
    ql_saved_game_is_archived (game) ? _ ("Archived") : NULL,
  };
  g_autoptr (GString) text = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (facts); i++)
    if (facts[i] != NULL)
      g_string_append_c (g_string_append (text, facts[i]), ' ');
  return fold (text->str);
}

/* A game never changes, so it keeps the text for the next keystroke. */
static const char *
get_description (QlSavedGame *game)
{
  if (g_object_get_data (G_OBJECT (game), "description") == NULL)
    g_object_set_data_full (G_OBJECT (game), "description", describe (game), g_free);
  return g_object_get_data (G_OBJECT (game), "description");
}

QlQuery *
ql_query_new (const char *text, QlQueryFlags flags)
{
  g_autofree char *folded = fold (text);
  QlQuery *self = g_new (QlQuery, 1);

  *self = (QlQuery){ g_strsplit_set (folded, " \t", -1), flags };
  return self;
}

void
ql_query_free (QlQuery *self)
{
  g_strfreev (self->words);
  g_free (self);
}

gboolean
ql_query_matches (const QlQuery *self, QlSavedGame *game)
{
  if (((self->flags & QL_QUERY_STARRED) && !ql_saved_game_get_starred (game)) ||
      ((self->flags & QL_QUERY_ARCHIVED) && !ql_saved_game_is_archived (game)))
    return FALSE;
  for (int i = 0; self->words[i] != NULL; i++)
    if (strstr (get_description (game), self->words[i]) == NULL)
      return FALSE;
  return TRUE;
}

gboolean
ql_query_matches_text (const QlQuery *self, const char *text)
{
  g_autofree char *folded = fold (text);

  for (int i = 0; self->words[i] != NULL; i++)
    if (strstr (folded, self->words[i]) == NULL)
      return FALSE;
  return TRUE;
}

glong
ql_query_locate (const QlQuery *self, const char *text)
{
  g_autofree char *folded = fold (text);
  const char *word = self->words[0] != NULL ? strstr (folded, self->words[0]) : NULL;

  return word != NULL ? g_utf8_pointer_to_offset (folded, word) : 0;
}
