/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-sgf-scanner.h"

#include <glib/gi18n.h>

#include "records/formats/ql-sgf.h"
#include "records/tree/ql-properties.h"
#include "records/tree/ql-sgf-values.h"

#define NO_BREAK_SPACE 0xa0
#define LOOK_AHEAD 400

static const char *
skip_space (const char *at)
{
  while (g_ascii_isspace (*at) || ((guchar) at[0] == 0xc2 && (guchar) at[1] == NO_BREAK_SPACE))
    at += g_ascii_isspace (*at) ? 1 : 2;
  return at;
}

/* The end of the identifier at @at, or NULL unless a value follows it. Digits occur in the wild. */
static const char *
find_name_end (const char *at)
{
  const char *end = at;

  while (g_ascii_isalnum (*end))
    end++;
  return end > at && *skip_space (end) == '[' ? end : NULL;
}

const char *
ql_sgf_find_tree (const char *text)
{
  for (; *text != '\0'; text++)
    if (*text == '(' &&
        (*skip_space (text + 1) == ';' || find_name_end (skip_space (text + 1)) != NULL))
      return text;
  return NULL;
}

gboolean
ql_sgf_starts_game (const char *text)
{
  static const char *const only_in_root[] = { "AP[", "CA[", "FF[", "GM[", "SZ[" };
  gboolean is_in_value = FALSE;

  if (*text != '(' || *(text = skip_space (text + 1)) != ';')
    return FALSE;
  for (int i = 1; i < LOOK_AHEAD && text[i] != '\0'; i++)
    if (is_in_value || text[i] == '[')
      is_in_value = text[i] != ']' || text[i - 1] == '\\';
    else if (strchr (";()", text[i]) != NULL)
      return FALSE;
    else
      for (gsize j = 0; j < G_N_ELEMENTS (only_in_root); j++)
        if (!g_ascii_isalnum (text[i - 1]) && strncmp (text + i, only_in_root[j], 3) == 0)
          return TRUE;
  return FALSE;
}

const char *
ql_sgf_find_move (const char *start, const char *end)
{
  for (const char *at = start; at < end; at++)
    if (*at == ';')
      {
        const char *name = skip_space (at + 1);

        if ((*name == 'B' || *name == 'W') && find_name_end (name) == name + 1)
          return at;
      }
  return NULL;
}

gboolean
ql_sgf_can_follow_value (const char *text)
{
  text = skip_space (text);
  if (*text == '(' || *text == ';')
    text = skip_space (text + 1);
  return *text == '\0' || strchr ("[;()", *text) != NULL || find_name_end (text) != NULL;
}

const char *
ql_sgf_find_open_move (const char *start, const char *end)
{
  const char *bracket = end - start >= 5 && end[-3] == '[' ? end - 3 : end - 1;

  return bracket - start >= 2 && bracket[0] == '[' && (bracket[-1] == 'B' || bracket[-1] == 'W') &&
                 bracket[-2] == ';'
             ? bracket
             : NULL;
}

char
ql_sgf_scanner_peek (QlSgfScanner *self)
{
  self->token = self->at = skip_space (self->at);
  return *self->at;
}

gboolean
ql_sgf_scanner_read_name (QlSgfScanner *self)
{
  const char *end;

  ql_sgf_scanner_peek (self);
  end = find_name_end (self->at);
  if (end == NULL)
    return FALSE;

  /* Old files write AddBlack for AB. A name with no capital at all was typed in the wrong case. */
  g_string_truncate (self->name, 0);
  for (const char *at = self->at; at < end; at++)
    if (!g_ascii_islower (*at))
      g_string_append_c (self->name, *at);
  if (self->name->len == 0)
    g_string_ascii_up (g_string_append_len (self->name, self->at, end - self->at));
  self->at = end;
  return TRUE;
}

/* The "]" that closes the value at @start, or NULL. Some writers leave a "]" in text unescaped, so
 * one that nothing could follow is taken as text, unless that would swallow a move. */
static const char *
find_value_end (const char *start)
{
  const char *first = NULL;

  for (const char *at = start; *at != '\0'; at++)
    if (*at == '\\' && at[1] != '\0')
      at++;
    else if (*at == ']')
      {
        if (first == NULL)
          first = at;
        if (ql_sgf_can_follow_value (at + 1))
          return ql_sgf_find_move (first, at) == NULL ? at : first;
      }
  return first;
}

gboolean
ql_sgf_scanner_read_value (QlSgfScanner *self, GError **error)
{
  const char *end = find_value_end (self->at + 1);
  const gboolean one_line = self->name->len == 2 && ql_sgf_is_game_info (self->name->str);
  const gboolean one_part = one_line || strcmp (self->name->str, "C") == 0;

  if (end == NULL)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           _ ("This “[” is never closed, so the file may be cut short"));
      return FALSE;
    }
  if (ql_sgf_find_open_move (self->at + 1, end) != NULL)
    {
      g_set_error_literal (error, QL_ERROR, QL_ERROR_INVALID,
                           _ ("This “[” has lost its “]”, and takes in the next move"));
      return FALSE;
    }

  g_string_truncate (self->value, 0);
  for (const char *at = self->at + 1; at < end; at++)
    {
      const gboolean escaped = *at == '\\';

      if (escaped && *++at == '\n')
        continue;
      if (escaped && *at == ':' && !one_part)
        g_string_append_c (self->value, QL_LITERAL_COLON);
      else if (g_ascii_iscntrl (*at) && (*at != '\n' || one_line))
        g_string_append_c (self->value, ' ');
      else
        g_string_append_c (self->value, *at);
    }
  self->at = end + 1;
  return TRUE;
}
