/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "records/formats/ql-rows.h"

#include <glib/gi18n.h>

#define DELIMITERS ",;\t|"
/* What chat programs and forums put round pasted text. */
#define FENCE "```"
#define PADDING " \"'"

static int
read_numbers (QlRow *self)
{
  const char *end = self->start + self->length;
  int count = 0;

  for (const char *at = self->start; at < end; count++)
    {
      char *after;
      gint64 number;

      if (!g_ascii_isdigit (at[*at == '-' || *at == '+']))
        return 0;
      number = g_ascii_strtoll (at, &after, 10);
      if (after < end && strchr (DELIMITERS PADDING, *after) == NULL)
        return 0;
      if (count < QL_ROW_NUMBERS)
        self->numbers[count] = CLAMP (number, -G_MAXINT, G_MAXINT);

      /* Only one delimiter, since to skip an empty cell would shift the numbers after it. */
      at = after + strspn (after, PADDING);
      at += at < end && strchr (DELIMITERS, *at) != NULL;
      at += strspn (at, PADDING);
    }
  return count;
}

gboolean
ql_row_next (QlRow *self)
{
  do
    {
      self->start = self->rest + strspn (self->rest, PADDING "\t\n");
      self->length = strcspn (self->start, "\n");
      self->rest = self->start + self->length;
      while (self->length > 0 && strchr (DELIMITERS PADDING, self->start[self->length - 1]) != NULL)
        self->length--;
      if ((self->start[0] == '#' && (self->start[1] == ' ' || self->length == 1)) ||
          strncmp (self->start, FENCE, strlen (FENCE)) == 0)
        self->length = 0;
    }
  while (self->length == 0 && *self->rest != '\0');

  self->n_numbers = read_numbers (self);
  return self->length > 0;
}

void
ql_row_skip_text (QlRow *self)
{
  while (ql_row_next (self) && self->n_numbers == 0)
    continue;
}

gboolean
ql_row_resembles_numbers (const QlRow *self)
{
  gboolean has_delimiter = FALSE;
  gboolean has_digit = FALSE;
  gboolean has_letter = FALSE;

  for (gsize i = 0; i < self->length; i++)
    {
      has_delimiter |= strchr (DELIMITERS, self->start[i]) != NULL;
      has_digit |= g_ascii_isdigit (self->start[i]);
      has_letter |= g_ascii_isalpha (self->start[i]) || (guchar) self->start[i] >= 0x80;
    }
  return has_digit && (has_delimiter || !has_letter);
}

gboolean
ql_row_refuse (const QlRow *self, const char *example, GError **error)
{
  g_autofree char *excerpt = ql_format_excerpt (self->start, self->length);

  g_set_error (error, QL_ERROR, QL_ERROR_INVALID, _ ("“%s” is not a move such as %s"), excerpt,
               example);
  return FALSE;
}
