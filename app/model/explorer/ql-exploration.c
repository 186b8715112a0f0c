/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/explorer/ql-exploration.h"

#include <glib/gi18n.h>

#include "model/base/ql-labels.h"
#include "model/explorer/ql-game-batch.h"
#include "model/explorer/ql-references.h"
#include "model/game/ql-game-search.h"
#include "model/game/ql-opening-names.h"
#include "model/storage/ql-query.h"
#include "model/storage/ql-saved-game-labels.h"
#include "records/formats/ql-sgf.h"
#include "records/tree/ql-line.h"
#include "records/tree/ql-position-key.h"

/* A game that has the position. */
typedef struct
{
  guint32 facts;
  QlPoint move;
  gint64 id;
} Hit;

typedef struct
{
  QlExploration *answer;
  QlSql *sql;
  QlPositionKey key;
  QlGameSearch *search;
  GArray *latest; /* Hit: among them are the games to list */
  Hit earliest;   /* that may still be listed */
  /* By row and column, as the games were played. The last row has the pass. */
  QlGameCount counts[QL_MAX_SIZE + 1][QL_MAX_SIZE];
} Lookup;

/* A place in the keywords of a batch, which last until those of another are loaded. */
typedef struct
{
  gboolean is_loaded;
  const char *all;
  gsize length;
  gsize at;
  guint game;
} Keywords;

static void
clear_game (gpointer data)
{
  QlExploredGame *game = data;

  g_free (game->saved_id);
  g_clear_pointer (&game->record, ql_record_free);
}

QlExploration *
ql_exploration_new (QlPosition *position, const char *search, guint max_games)
{
  QlExploration *self = g_new0 (QlExploration, 1);

  self->position = ql_position_ref (position);
  self->search = g_strdup (search != NULL ? search : "");
  self->max_games = max_games;
  self->moves = g_array_new (FALSE, FALSE, sizeof (QlExploredMove));
  self->games = g_array_new (FALSE, FALSE, sizeof (QlExploredGame));
  g_array_set_clear_func (self->games, clear_game);
  return self;
}

void
ql_exploration_free (QlExploration *self)
{
  ql_position_unref (self->position);
  g_free (self->search);
  g_array_unref (self->moves);
  g_array_unref (self->games);
  g_free (self);
}

static void
count_game (QlGameCount *count, QlOutcome outcome)
{
  count->n_games++;
  count->n_ended[outcome]++;
}

static gboolean
is_later (const Hit *a, const Hit *b)
{
  const guint32 same_day = QL_FACTS (1, 0, 0) - 1;

  return (a->facts | same_day) != (b->facts | same_day) ? a->facts > b->facts : a->id > b->id;
}

static int
compare_hits (gconstpointer a, gconstpointer b)
{
  return is_later (b, a) - is_later (a, b);
}

static void
trim_latest (Lookup *self)
{
  g_array_sort (self->latest, compare_hits);
  g_array_set_size (self->latest, MIN (self->latest->len, self->answer->max_games));
  if (self->latest->len > 0)
    self->earliest = g_array_index (self->latest, Hit, self->latest->len - 1);
}

static void
take_hit (Lookup *self, Hit hit)
{
  const QlOutcome outcome = QL_FACTS_OUTCOME (hit.facts);

  count_game (&self->answer->count, outcome);
  if (hit.move == QL_POINT_PASS)
    count_game (&self->counts[QL_MAX_SIZE][0], outcome);
  else if (hit.move != QL_POINT_NONE)
    count_game (&self->counts[ql_point_row (hit.move)][ql_point_column (hit.move)], outcome);

  if (self->answer->max_games > 0 && is_later (&hit, &self->earliest))
    g_array_append_val (self->latest, hit);
  if (self->latest->len > 2 * self->answer->max_games)
    trim_latest (self);
}

static Keywords
load_keywords (QlSql *sql, gint64 batch)
{
  sqlite3_stmt *rows = ql_sql_query (sql, "SELECT keywords FROM batches WHERE id = ?", "l", batch);
  const char *all = ql_sql_next (sql, rows) ? sqlite3_column_blob (rows, 0) : NULL;
  const int length = all != NULL ? sqlite3_column_bytes (rows, 0) : 0;

  return (Keywords){ TRUE, all, length > 0 && all[length - 1] == '\0' ? length : 0 };
}

/* A bucket has its games in order. */
static gboolean
passes_search (Lookup *self, gint64 batch, guint game, guint32 facts, Keywords *keywords)
{
  if (ql_game_search_is_blank (self->search))
    return TRUE;
  if (!keywords->is_loaded)
    *keywords = load_keywords (self->sql, batch);
  for (; keywords->game < game && keywords->at < keywords->length; keywords->game++)
    keywords->at += strlen (keywords->all + keywords->at) + 1;
  return keywords->at < keywords->length &&
         ql_game_search_matches (self->search, keywords->all + keywords->at,
                                 QL_FACTS_OPENING (facts));
}

/* Marks the reference games of @batch that the library has too, and that count as its. */
static void
find_twins (QlSql *sql, gint64 batch, guint8 is_twin[QL_BATCH_GAMES])
{
  sqlite3_stmt *rows = ql_sql_query (
      sql, "SELECT reference FROM twins WHERE reference >= ?1 * ?2 AND reference < (?1 + 1) * ?2",
      "li", batch, QL_BATCH_GAMES);

  while (ql_sql_next (sql, rows))
    is_twin[(guint64) sqlite3_column_int64 (rows, 0) % QL_BATCH_GAMES] = TRUE;
}

/* @rows has a batch's id, its facts and a bucket. Nothing in them is trusted, or aligned. */
static void
read_bucket (Lookup *self, sqlite3_stmt *rows, guint64 hash)
{
  const gint64 batch = sqlite3_column_int64 (rows, 0);
  const char *all_facts = sqlite3_column_blob (rows, 1);
  const guint n_games = MIN (sqlite3_column_bytes (rows, 1) / sizeof (guint32), QL_BATCH_GAMES);
  const char *postings = sqlite3_column_blob (rows, 2);
  const gsize n_postings = sqlite3_column_bytes (rows, 2) / sizeof (QlPosting);
  const int back = ql_symmetry_invert (ql_position_key_get_symmetry (&self->key));
  const int size = self->key.size;
  Keywords keywords = { 0 };
  guint8 is_twin[QL_BATCH_GAMES] = { 0 };
  guint last_game = G_MAXUINT;

  if (!self->answer->omits_library)
    find_twins (self->sql, batch, is_twin);
  for (gsize i = 0; i < n_postings; i++)
    {
      QlPosting posting;
      guint32 facts;
      guint game;
      QlPoint move;

      memcpy (&posting, postings + i * sizeof posting, sizeof posting);
      game = GUINT16_FROM_LE (posting.game);
      move = GINT16_FROM_LE (posting.move);
      /* After two passes a game has the same position again. */
      if (GUINT32_FROM_LE (posting.hash[0]) != (guint32) hash ||
          GUINT32_FROM_LE (posting.hash[1]) != hash >> 32 || game == last_game || game >= n_games ||
          move < QL_POINT_PASS || ql_point_column (move) >= size || ql_point_row (move) >= size)
        continue;
      last_game = game;
      memcpy (&facts, all_facts + game * sizeof facts, sizeof facts);
      facts = GUINT32_FROM_LE (facts);
      if (!is_twin[game] && passes_search (self, batch, game, facts, &keywords))
        take_hit (self, (Hit){ facts, move < 0 ? move : ql_symmetry_apply (move, size, back),
                               batch % G_MAXINT * QL_BATCH_GAMES + game });
    }
}

static int
compare_moves (gconstpointer a, gconstpointer b)
{
  return ((const QlExploredMove *) b)->count.n_games - ((const QlExploredMove *) a)->count.n_games;
}

static void
merge_move (Lookup *self, const QlExploredMove *move)
{
  const QlPoint canonical = ql_position_key_to_canonical (&self->key, move->move);
  GArray *moves = self->answer->moves;

  for (guint i = 0; i < moves->len; i++)
    {
      QlExploredMove *known = &g_array_index (moves, QlExploredMove, i);

      if (ql_position_key_to_canonical (&self->key, known->move) != canonical)
        continue;
      known->count.n_games += move->count.n_games;
      for (QlOutcome outcome = 0; outcome <= QL_OUTCOME_DRAW; outcome++)
        known->count.n_ended[outcome] += move->count.n_ended[outcome];
      return;
    }
  g_array_append_vals (moves, move, 1);
}

static void
list_moves (Lookup *self)
{
  g_autoptr (GArray) played = g_array_new (FALSE, FALSE, sizeof (QlExploredMove));

  /* From the top right, where openings are usually drawn, since the first of equals is named. */
  for (int row = QL_MAX_SIZE; row >= 0; row--)
    for (int column = QL_MAX_SIZE - 1; column >= 0; column--)
      {
        const QlExploredMove move = { row == QL_MAX_SIZE ? QL_POINT_PASS : ql_point (column, row),
                                      self->counts[row][column] };

        if (move.count.n_games > 0)
          g_array_append_val (played, move);
      }
  g_array_sort (played, compare_moves);
  for (guint i = 0; i < played->len; i++)
    merge_move (self, &g_array_index (played, QlExploredMove, i));
  g_array_sort (self->answer->moves, compare_moves);
}

static void
load_game (Lookup *self, const Hit *hit)
{
  sqlite3_stmt *rows =
      ql_sql_query (self->sql, "SELECT saved_id, sgf FROM games WHERE id = ?", "l", hit->id);
  QlExploredGame game = { .outcome = QL_FACTS_OUTCOME (hit->facts), .move = hit->move };

  if (!ql_sql_next (self->sql, rows))
    return;
  game.saved_id = g_strdup ((const char *) sqlite3_column_text (rows, 0));
  if (game.saved_id == NULL && sqlite3_column_text (rows, 1) != NULL)
    game.record = ql_sgf_read_stored ((const char *) sqlite3_column_text (rows, 1), NULL);
  if (game.saved_id != NULL || game.record != NULL)
    g_array_append_val (self->answer->games, game);
}

static void
look_up (QlSql *sql, QlExploration *answer, QlGameSearch *search, QlRule rule)
{
  g_autoptr (GArray) latest = g_array_new (FALSE, FALSE, sizeof (Hit));
  Lookup self = { answer, sql,    ql_position_key_from_position (answer->position),
                  search, latest, .earliest.id = -1 };
  sqlite3_stmt *rows;
  guint64 hash;

  self.key.rule = rule;
  hash = ql_position_key_get_hash (&self.key, ql_position_get_turn (answer->position));
  rows = ql_sql_query (sql,
                       "SELECT batches.id, facts, postings FROM batches CROSS JOIN buckets "
                       "ON buckets.id = batches.id * ? + ? WHERE collection NOT NULL OR NOT ? "
                       "ORDER BY batches.id DESC",
                       "iii", QL_BATCH_BUCKETS, (int) (hash % QL_BATCH_BUCKETS),
                       answer->omits_library);
  while (ql_sql_next (sql, rows))
    read_bucket (&self, rows, hash);
  list_moves (&self);
  trim_latest (&self);
  for (guint i = 0; i < latest->len; i++)
    load_game (&self, &g_array_index (latest, Hit, i));
}

void
ql_exploration_run (QlSql *sql, gpointer data)
{
  QlExploration *self = data;
  const QlRule own_rule = ql_position_get_rule (self->position);
  g_autoptr (QlGameSearch) search = ql_game_search_new (self->search);

  self->n_indexed = (int) ql_sql_get_number (
      sql,
      "SELECT sum (n_games) - (SELECT count (*) FROM twins) * (NOT ?1) FROM batches"
      " WHERE collection NOT NULL OR NOT ?1",
      "i", self->omits_library);
  self->has_references =
      ql_sql_get_number (sql, "SELECT 1 FROM batches WHERE collection NOT NULL", "") != 0;
  look_up (sql, self, search, own_rule);
  if (self->count.n_games > 0 && ql_position_get_n_stones (self->position) > 0)
    return;

  for (QlRule rule = 0; rule < QL_N_RULES; rule++)
    {
      g_autoptr (QlExploration) other = ql_exploration_new (self->position, self->search, 0);

      other->omits_library = self->omits_library;
      if (rule != own_rule)
        look_up (sql, other, search, rule);
      if (other->count.n_games > MAX (self->count.n_games, self->n_under_other_rule))
        {
          self->other_rule = rule;
          self->n_under_other_rule = other->count.n_games;
        }
    }
}

char *
ql_game_count_describe (const QlGameCount *self)
{
  g_autofree char *games = ql_label_n_games (self->n_games);

  /* Translators: the first is "12 games", and the others are numbers of games. */
  return g_strdup_printf (_ ("%1$s: Black won %2$'d, White won %3$'d, drawn %4$'d"), games,
                          self->n_ended[QL_OUTCOME_BLACK], self->n_ended[QL_OUTCOME_WHITE],
                          self->n_ended[QL_OUTCOME_DRAW]);
}

static char *
join_details (QlOutcome outcome, const char *date, const char *event, const char *rule)
{
  const char *const details[] = { date, event, rule };
  GString *text = g_string_new (ql_label_outcome (outcome));

  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i] != NULL && *details[i] != '\0')
      {
        g_autofree char *detail = ql_isolate_text (details[i]);

        g_string_append_printf (text, " · %s", detail);
      }
  return g_string_free (text, FALSE);
}

static char *
name_player (const QlRecord *record, QlColor color)
{
  const char *name =
      ql_record_get_property (record, QL_NODE_ROOT, color == QL_COLOR_BLACK ? "PB" : "PW");

  return ql_isolate_text (name != NULL && *name != '\0' ? name : ql_label_color (color));
}

char *
ql_explored_game_describe (const QlExploredGame *self, QlLibrary *library, char **details)
{
  QlSavedGame *saved = self->saved_id != NULL ? ql_library_lookup (library, self->saved_id) : NULL;

  *details = NULL;
  if (saved != NULL)
    {
      g_autofree char *day = ql_query_dup_day (saved);

      *details = join_details (self->outcome, day, ql_saved_game_get_event (saved),
                               ql_saved_game_get_opening_rule (saved));
      return ql_label_game (saved);
    }
  if (self->record != NULL)
    {
      g_autofree char *black = name_player (self->record, QL_COLOR_BLACK);
      g_autofree char *white = name_player (self->record, QL_COLOR_WHITE);

      *details =
          join_details (self->outcome, ql_record_get_property (self->record, QL_NODE_ROOT, "DT"),
                        ql_record_get_property (self->record, QL_NODE_ROOT, "EV"),
                        ql_opening_get_stated_rule (self->record));
      return g_strdup_printf (_ ("%s – %s"), black, white);
    }
  return NULL;
}

int
ql_exploration_find_ply (const QlRecord *record, const QlPosition *wanted, int *symmetry)
{
  g_autoptr (QlPosition) position =
      ql_position_new (ql_record_get_rule (record), ql_record_get_size (record), NULL);
  int ply = 0;

  for (QlNode node = QL_NODE_ROOT;
       node != QL_NODE_NONE && ql_line_step (&position, record, node, NULL);
       node = ql_record_get_first_child (record, node))
    {
      ply += ql_record_get_move (record, node).point != QL_POINT_NONE;
      if (ql_position_get_n_stones (position) == ql_position_get_n_stones (wanted))
        for (*symmetry = 0; *symmetry < QL_N_SYMMETRIES; ++*symmetry)
          if (ql_symmetry_maps (*symmetry, position, wanted))
            return ply;
    }
  *symmetry = 0;
  return QL_LINE_END;
}
