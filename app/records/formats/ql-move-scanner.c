/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-move-scanner.h"

#include <glib/gi18n.h>

#include "records/tree/ql-format.h"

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
refuse_word (const QlMoveScanner *self, GError **error)
{
  const gsize length = find_word_end (g_utf8_next_char (self->at)) - self->at;
  g_autofree char *word = ql_format_excerpt (self->at, length);

  g_set_error (error, QL_ERROR, QL_ERROR_INVALID,
               _ ("“%s” is not a move. A move is a letter and a number, such as h8"), word);
  return FALSE;
}

/* Reads a score, if the list ends with one here. */
static gboolean
read_score (QlMoveScanner *self)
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
    if (strncmp (self->at, scores[i].text, strlen (scores[i].text)) == 0 &&
        *skip_separators (self->at + strlen (scores[i].text), TRUE) == '\0')
      {
        self->stated = scores[i].outcome;
        self->at = strchr (self->at, '\0');
        return TRUE;
      }
  return FALSE;
}

/* A first number without a full stop has to count the moves before it. Any other is more likely a
 * move that has lost its letter. */
static gboolean
is_move_number (const QlMoveScanner *self, guint64 number, const char *end)
{
  const char *next = skip_separators (end, TRUE);
  const guint64 played = self->points->len + self->n_choices;

  if (self->allows_choices && *end == '.')
    return TRUE;
  if (g_ascii_isdigit (*next))
    return FALSE;
  if (*end != '\0' && strchr (".):", *end) != NULL)
    return TRUE;
  return *next != '\0' && (self->is_numbered || number == played + 1 || number == played);
}

/* The numbers count either stones or pairs. Where they do neither a move is missing, and all that
 * follow would get the wrong colour. */
static gboolean
read_move_number (QlMoveScanner *self, GError **error)
{
  const guint64 played = self->points->len + self->n_choices;
  char *end;
  const guint64 number = g_ascii_strtoull (self->at, &end, 10);

  if (!is_move_number (self, number, end))
    return refuse_word (self, error);

  if (!self->is_numbered)
    {
      /* A higher first number means that the start of the game is missing. */
      self->is_numbered = TRUE;
      self->counts_stones = number <= played + 1;
      self->counts_pairs = number <= played / 2 + 1;
      self->first_stone = number - played;
      self->first_pair = number - played / 2;
    }
  self->counts_stones &= number == self->first_stone + played;
  self->counts_pairs &= number == self->first_pair + played / 2;
  /* "3..." announces a move of White. */
  if ((!self->counts_stones && !self->counts_pairs) ||
      (played % 2 == 0 && strncmp (end, "...", 3) == 0))
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           _ ("This number does not fit the moves before it. One may be missing"));
      return FALSE;
    }
  self->at = end;
  self->n_counted = self->points->len;
  return TRUE;
}

/* Reads a Swap2 choice or an empty turn, if one comes next. */
static gboolean
read_choice (QlMoveScanner *self)
{
  static const char *const choices[] = { "--", "black", "white" };
  const char *at = self->at + strspn (self->at, " \t\n.,;");

  for (gsize i = 0; self->allows_choices && i < G_N_ELEMENTS (choices); i++)
    if (g_ascii_strncasecmp (at, choices[i], strlen (choices[i])) == 0 &&
        at[strlen (choices[i])] != '-' && !is_word_character (at + strlen (choices[i])))
      {
        self->at = at + strlen (choices[i]);
        self->n_choices++;
        return TRUE;
      }
  return FALSE;
}

static gboolean
is_bracketed (const QlMoveScanner *self, const char *move)
{
  return move > self->text && move[-1] == '[';
}

static gboolean
read_point (QlMoveScanner *self, GError **error)
{
  QlStretch place = { self->at };
  const QlPoint point = ql_point_parse (self->at, &place.end);

  if (point == QL_POINT_NONE)
    return refuse_word (self, error);
  /* Square brackets may enclose a variation too, unless the list starts with one. */
  if (self->points->len > 0 && is_bracketed (self, self->at) &&
      !is_bracketed (self, g_array_index (self->places, QlStretch, 0).start))
    {
      self->at--;
      return refuse_word (self, error);
    }
  g_array_append_val (self->points, point);
  g_array_append_val (self->places, place);
  self->at = place.end;
  return TRUE;
}

gboolean
ql_move_scanner_read (QlMoveScanner *self, GError **error)
{
  /* One move past the limit is enough for the record to refuse. */
  while (self->points->len <= QL_MAX_NODES)
    {
      if (read_choice (self))
        continue;
      self->at = skip_separators (self->at, self->points->len > 0);
      if (*self->at == '\0')
        break;
      if (!(g_ascii_isdigit (*self->at) ? read_score (self) || read_move_number (self, error)
                                        : read_point (self, error)))
        return FALSE;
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

/* As in "开局h8i9", where the script needs no space after a word. */
static gboolean
ends_in_moves (const char *word)
{
  const char *at = strchr (word, '\0');

  for (int n_moves = 0; n_moves < 2; n_moves++)
    {
      const char *end = at;

      while (at > word && g_ascii_isdigit (at[-1]))
        at--;
      if (at == end || end - at > 2 || at == word || !g_ascii_isalpha (*--at))
        return FALSE;
    }
  return TRUE;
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
        if (ends_in_moves (word))
          return FALSE;
        has_word |= is_real_word (word);
        at = g_utf8_prev_char (at + strlen (word));
      }
  return has_word;
}

void
ql_move_scanner_skip_title (QlMoveScanner *self)
{
  for (;;)
    {
      const char *start = skip_separators (self->at, FALSE);
      const char *line_end = start + strcspn (start, "\n");
      const char *colon = memchr (start, ':', line_end - start);

      if (!is_title (start, line_end))
        {
          if (colon != NULL && is_title (start, colon))
            self->at = colon;
          return;
        }
      self->at = line_end;
    }
}

QlMoveScanner
ql_move_scanner_start (const char *text)
{
  return (QlMoveScanner){ text, g_array_new (FALSE, FALSE, sizeof (QlPoint)),
                          g_array_new (FALSE, FALSE, sizeof (QlStretch)), text };
}

void
ql_move_scanner_clear (QlMoveScanner *self)
{
  g_array_unref (self->points);
  g_array_unref (self->places);
}
