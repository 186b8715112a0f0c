/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ql-move-list.h"

#include <glib/gi18n.h>

#include "ql-verdict.h"

typedef struct
{
  const char *at; /* after a failure, where it lies */
  GArray *points; /* QlPoint */
  QlOutcome stated;

  gboolean is_numbered;
  gboolean counts_stones;
  gboolean counts_pairs;
  guint64 first_stone; /* the number that the first move has, or would have */
  guint64 first_pair;
} List;

static gboolean
is_word_character (const char *at)
{
  return g_unichar_isalnum (g_utf8_get_char (at));
}

static const char *
find_word_end (const char *at)
{
  while (is_word_character (at))
    at = g_utf8_next_char (at);
  return at;
}

/* Skips punctuation and "#" comments. Within a game, an opening bracket is not skipped: what it
 * encloses may be a variation. */
static const char *
skip_separators (const char *at, gboolean within_game)
{
  while (*at != '\0' && !is_word_character (at) && !(within_game && (*at == '(' || *at == '{')))
    at = *at == '#' ? at + strcspn (at, "\n") : g_utf8_next_char (at);
  return at;
}

static gboolean
refuse_word (const List *list, GError **error)
{
  const gsize length = find_word_end (g_utf8_next_char (list->at)) - list->at;
  g_autofree char *word = ql_format_excerpt (list->at, length);

  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               _ ("“%s” is not a move. A move is a letter and a number, such as h8"), word);
  return FALSE;
}

/* Reads a score, if the list ends with one here. */
static gboolean
read_score (List *list)
{
  static const struct
  {
    const char *text;
    QlOutcome outcome;
  } scores[] = {
    { "1-0", QL_OUTCOME_BLACK },    { "1:0", QL_OUTCOME_BLACK },    { "1–0", QL_OUTCOME_BLACK },
    { "0-1", QL_OUTCOME_WHITE },    { "0:1", QL_OUTCOME_WHITE },    { "0–1", QL_OUTCOME_WHITE },
    { "1/2-1/2", QL_OUTCOME_DRAW }, { "1⁄2-1⁄2", QL_OUTCOME_DRAW }, { "0.5-0.5", QL_OUTCOME_DRAW },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (scores); i++)
    if (strncmp (list->at, scores[i].text, strlen (scores[i].text)) == 0 &&
        *skip_separators (list->at + strlen (scores[i].text), TRUE) == '\0')
      {
        list->stated = scores[i].outcome;
        list->at = strchr (list->at, '\0');
        return TRUE;
      }
  return FALSE;
}

/* A first number without a full stop has to count the moves before it. Any other is more likely a
 * move that has lost its letter. */
static gboolean
is_move_number (const List *list, guint64 number, const char *end)
{
  const char *next = skip_separators (end, TRUE);
  const guint64 played = list->points->len;

  if (g_ascii_isdigit (*next))
    return FALSE;
  if (*end != '\0' && strchr (".):", *end) != NULL)
    return TRUE;
  return *next != '\0' && (list->is_numbered || number == played + 1 || number == played);
}

/* The numbers count either stones or pairs. Where they do neither a move is missing, and all that
 * follow would get the wrong colour. */
static gboolean
read_move_number (List *list, GError **error)
{
  const guint64 played = list->points->len;
  char *end;
  const guint64 number = g_ascii_strtoull (list->at, &end, 10);

  if (!is_move_number (list, number, end))
    return refuse_word (list, error);

  if (!list->is_numbered)
    {
      list->is_numbered = list->counts_stones = list->counts_pairs = TRUE;
      list->first_stone = number - played;
      list->first_pair = number - played / 2;
    }
  list->counts_stones &= number == list->first_stone + played;
  list->counts_pairs &= number == list->first_pair + played / 2;
  if (!list->counts_stones && !list->counts_pairs)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           _ ("This number does not fit the moves before it. One may be missing"));
      return FALSE;
    }
  list->at = end;
  return TRUE;
}

static gboolean
read_points (List *list, GError **error)
{
  int n_nodes = 1;

  while (*(list->at = skip_separators (list->at, list->points->len > 0)) != '\0')
    {
      QlPoint point;

      if (g_ascii_isdigit (*list->at))
        {
          if (!read_score (list) && !read_move_number (list, error))
            return FALSE;
          continue;
        }
      point = ql_point_parse (list->at, &list->at);
      if (point == QL_POINT_NONE)
        return refuse_word (list, error);
      if (!ql_format_count_node (&n_nodes, error))
        return FALSE;
      g_array_append_val (list->points, point);
    }
  return TRUE;
}

/* Something that no slip of the finger makes out of a move. */
static gboolean
is_real_word (const char *word)
{
  const gsize before_digits = strcspn (word, "0123456789");

  return before_digits >= 3 || (before_digits == strlen (word) && !g_str_is_ascii (word));
}

/* A title has a real word and no move, so that a mistyped move is never taken for one. */
static gboolean
is_title (const char *start, const char *end)
{
  gboolean has_word = FALSE;

  for (const char *at = start; at < end; at = g_utf8_next_char (at))
    if (is_word_character (at))
      {
        g_autofree char *word = g_strndup (at, find_word_end (at) - at);
        const char *rest = word;

        while (ql_point_parse (rest, &rest) != QL_POINT_NONE)
          if (*rest == '\0')
            return FALSE;
        has_word |= is_real_word (word);
        at = g_utf8_prev_char (at + strlen (word));
      }
  return has_word;
}

/* Skips lines of title, and a label such as "Moves:" before the first move. */
static const char *
skip_title (const char *at)
{
  for (;;)
    {
      const char *start = skip_separators (at, FALSE);
      const char *line_end = start + strcspn (start, "\n");
      const char *colon = memchr (start, ':', line_end - start);

      if (is_title (start, line_end))
        at = line_end;
      else
        return colon != NULL && is_title (start, colon) ? colon : at;
    }
}

/* Returns 0, with @error set, where the columns can be read in two ways. */
static int
infer_size (const GArray *points, GError **error)
{
  static const int usual[] = { QL_DEFAULT_SIZE, 19, 20 };
  gboolean has_i = FALSE;
  int columns = 0;
  int rows = 0;

  for (guint i = 0; i < points->len; i++)
    {
      const QlPoint point = g_array_index (points, QlPoint, i);

      if (point == QL_POINT_PASS)
        continue;
      has_i |= ql_point_column (point) == 'i' - 'a';
      columns = MAX (columns, ql_point_column (point) + 1);
      rows = MAX (rows, ql_point_row (point) + 1);
    }

  if (columns == QL_DEFAULT_SIZE + 1 && rows <= QL_DEFAULT_SIZE && !has_i)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           _ ("The moves use column p but never i, so they may skip i as in Go. If "
                              "they do not, give the board size"));
      return 0;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (MAX (columns, rows) <= usual[i])
      return usual[i];
  return QL_MAX_SIZE;
}

static QlRecord *
build_record (const List *list, QlRule rule, int size, GError **error)
{
  g_autoptr (QlRecord) record = ql_record_new (rule, size, error);
  QlNode node = QL_NODE_ROOT;

  if (record == NULL)
    return NULL;
  for (guint i = 0; i < list->points->len; i++)
    {
      const QlPoint point = g_array_index (list->points, QlPoint, i);
      char text[QL_POINT_TEXT_SIZE];

      if (point != QL_POINT_PASS && MAX (ql_point_column (point), ql_point_row (point)) >= size)
        {
          g_set_error (error, QL_ERROR, QL_ERROR_ILLEGAL_MOVE,
                       _ ("Move %u: %s is off the %d × %d board"), i + 1,
                       ql_point_format (point, text), size, size);
          return NULL;
        }
      node = ql_record_append (record, node,
                               (QlMove){ point, i % 2 == 0 ? QL_COLOR_BLACK : QL_COLOR_WHITE });
    }
  ql_verdict_write ((QlVerdict){ list->stated, QL_ENDING_STATED }, record);
  return g_steal_pointer (&record);
}

static QlRecord *
read_list (const char *typed, const QlOverrides *overrides, gboolean is_file, GError **error)
{
  /* This turns full-width letters, digits and punctuation into ASCII. */
  g_autofree char *normalized =
      g_str_is_ascii (typed) ? NULL : g_utf8_normalize (typed, -1, G_NORMALIZE_NFKC);
  const char *text = normalized != NULL ? normalized : typed;
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (QlPoint));
  List list = { is_file ? skip_title (text) : text, points };
  const QlRule rule = overrides->has_rule ? overrides->rule : QL_RULE_FREESTYLE;
  int size = overrides->size;

  if (!read_points (&list, error))
    {
      ql_format_locate_error (error, text, list.at);
      return NULL;
    }
  if (is_file && points->len == 0)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID, _ ("There is no game here"));
      return NULL;
    }

  if (size == 0)
    size = is_file && rule != QL_RULE_RENJU ? infer_size (points, error) : QL_DEFAULT_SIZE;
  return size != 0 ? build_record (&list, rule, size, error) : NULL;
}

QlRecord *
ql_move_list_parse (const char *text, const QlOverrides *overrides, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  return read_list (valid, overrides, FALSE, error);
}

GPtrArray *
ql_move_list_read (const char *text, const QlOverrides *overrides, GError **error)
{
  QlRecord *record = read_list (text, overrides, TRUE, error);
  GPtrArray *records;

  if (record == NULL)
    return NULL;
  records = g_ptr_array_new_with_free_func ((GDestroyNotify) ql_record_free);
  g_ptr_array_add (records, record);
  return records;
}
