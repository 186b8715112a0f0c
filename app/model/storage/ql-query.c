/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/storage/ql-query.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/game/ql-game-search.h"
#include "model/game/ql-opening-names.h"
#include "model/storage/ql-saved-game-labels.h"

struct _QlQuery
{
  QlGameSearch *search;
  QlQueryFlags flags;
};

char *
ql_query_dup_day (QlSavedGame *game)
{
  GDateTime *modified = ql_saved_game_get_modified (game);
  g_autoptr (GDateTime) local = g_date_time_to_local (modified);

  if (ql_saved_game_get_date (game) != NULL)
    return g_strdup (ql_saved_game_get_date (game));
  return g_date_time_format (local != NULL ? local : modified, "%F");
}

char *
ql_query_make_keywords (QlSavedGame *game)
{
  const QlPosition *position = ql_saved_game_get_position (game);
  const int size = ql_position_get_size (position);
  g_autofree char *day = ql_query_dup_day (game);
  g_autofree char *date = ql_label_date (game);
  g_autofree char *board = g_strdup_printf ("%dx%d %d×%d", size, size, size, size);
  const char *const facts[] = {
    ql_label_side (game, QL_COLOR_BLACK),
    ql_label_side (game, QL_COLOR_WHITE),
    "–", /* as in a title that has been copied */
    ql_saved_game_get_name (game),
    ql_saved_game_get_event (game),
    day,
    date,
    board,
    ql_saved_game_get_opening_rule (game),
    ql_label_rule (ql_position_get_rule (position)),
    ql_label_outcome (ql_saved_game_get_verdict (game).outcome),
    ql_saved_game_is_archived (game) ? _ ("Archived") : NULL,
  };

  return ql_game_search_make_keywords (facts, G_N_ELEMENTS (facts));
}

/* A game never changes, so it keeps the text for the next keystroke. */
static const char *
get_description (QlSavedGame *game)
{
  if (g_object_get_data (G_OBJECT (game), "description") == NULL)
    g_object_set_data_full (G_OBJECT (game), "description", ql_query_make_keywords (game), g_free);
  return g_object_get_data (G_OBJECT (game), "description");
}

QlQuery *
ql_query_new (const char *text, QlQueryFlags flags)
{
  QlQuery *self = g_new (QlQuery, 1);

  *self = (QlQuery){ ql_game_search_new (text), flags };
  return self;
}

void
ql_query_free (QlQuery *self)
{
  ql_game_search_free (self->search);
  g_free (self);
}

gboolean
ql_query_matches (const QlQuery *self, QlSavedGame *game)
{
  if (((self->flags & QL_QUERY_STARRED) && !ql_saved_game_get_starred (game)) ||
      ((self->flags & QL_QUERY_ARCHIVED) && !ql_saved_game_is_archived (game)))
    return FALSE;
  return ql_game_search_is_blank (self->search) ||
         ql_game_search_matches (self->search, get_description (game),
                                 ql_opening_find (ql_saved_game_get_position (game)));
}
