/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/game/ql-game-search.h"

#include "model/game/ql-opening-names.h"

#define SEPARATORS " \t\n,()"

typedef struct
{
  const char *text;
  gsize length;
  gsize rarest;     /* the index of its byte that fewest games are likely to have */
  QlColor side;     /* in whose name it has to be, if anyone's */
  guint32 openings; /* a bit for each that it finds */
  gboolean is_name; /* of an opening or an opening rule, so "rif" is not found in "Griffin" */
} Word;

struct _QlGameSearch
{
  GStrv typed;
  GArray *words;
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

static GStrv
split (const char *text)
{
  g_autofree char *folded = fold (text);

  return g_strsplit_set (folded, SEPARATORS, -1);
}

/* "Yusei" is not "Ryusei", nor D1 D10. But a name that is half typed finds all that start so. */
static void
find_openings (Word *word)
{
  guint32 named = 0;
  QlOpeningRule rule;

  for (int opening = 1; opening <= QL_N_OPENINGS; opening++)
    {
      g_autofree char *keywords = ql_opening_dup_keywords (opening);
      g_auto (GStrv) names = split (keywords);

      for (int i = 0; names[i] != NULL; i++)
        if (g_str_equal (names[i], word->text))
          named |= 1U << opening;
        else if (g_str_has_prefix (names[i], word->text))
          word->openings |= 1U << opening;
    }
  if (named != 0)
    word->openings = named;
  word->is_name = named != 0 || (ql_opening_rule_from_string (word->text, &rule, NULL) &&
                                 rule != QL_OPENING_FREE);
}

static void
measure (Word *word)
{
  static const char common_first[] = "-012aeinorstulmhcdk";

  word->length = strlen (word->text);
  for (gsize i = 0; i < word->length; i++)
    if (strchrnul (common_first, word->text[i]) >=
        strchrnul (common_first, word->text[word->rarest]))
      word->rarest = i;
}

QlGameSearch *
ql_game_search_new (const char *text)
{
  QlGameSearch *self = g_new (QlGameSearch, 1);
  Word word = { 0 };

  *self = (QlGameSearch){ split (text), g_array_new (FALSE, FALSE, sizeof (Word)) };
  for (int i = 0; (word.text = self->typed[i]) != NULL; i++)
    {
      if (g_str_has_prefix (word.text, "black:") || g_str_has_prefix (word.text, "white:"))
        {
          word.side = word.text[0] == 'b' ? QL_COLOR_BLACK : QL_COLOR_WHITE;
          word.text += strlen ("black:");
        }
      if (*word.text == '\0')
        continue;
      if (word.side == QL_COLOR_NONE)
        find_openings (&word);
      measure (&word);
      g_array_append_val (self->words, word);
      word = (Word){ 0 };
    }
  return self;
}

void
ql_game_search_free (QlGameSearch *self)
{
  g_strfreev (self->typed);
  g_array_unref (self->words);
  g_free (self);
}

gboolean
ql_game_search_is_blank (const QlGameSearch *self)
{
  return self->words->len == 0;
}

/* Each fact is a line. */
char *
ql_game_search_make_keywords (const char *const *facts, gsize n_facts)
{
  g_autoptr (GString) all = g_string_new (NULL);

  for (gsize i = 0; i < n_facts; i++)
    {
      const gsize start = all->len;

      g_string_append (all, facts[i] != NULL ? facts[i] : "");
      g_strdelimit (all->str + start, "\n", ' ');
      g_string_append_c (all, '\n');
    }
  return g_str_is_ascii (all->str) ? g_ascii_strdown (all->str, -1) : fold (all->str);
}

/* On texts this short, strstr() spends most of its time in getting ready. */
static gboolean
has_word (const char *keywords, const Word *word)
{
  const char *start = word->side == QL_COLOR_WHITE ? strchr (keywords, '\n') : NULL;

  start = start != NULL ? start + 1 : keywords;
  for (const char *at = start; (at = strchr (at, word->text[word->rarest])) != NULL; at++)
    {
      const char *found = at - MIN (word->rarest, (gsize) (at - start));

      if (*found == *word->text && strncmp (found, word->text, word->length) == 0 &&
          !(word->is_name && found > start && g_ascii_isalpha (found[-1])))
        return word->side == QL_COLOR_NONE || found < start + strcspn (start, "\n");
    }
  return FALSE;
}

gboolean
ql_game_search_matches (const QlGameSearch *self, const char *keywords, int opening)
{
  for (guint i = 0; i < self->words->len; i++)
    {
      const Word *word = &g_array_index (self->words, Word, i);

      if ((word->openings & 1U << opening) == 0 && !has_word (keywords, word))
        return FALSE;
    }
  return TRUE;
}

const char *
ql_game_search_locate (const QlGameSearch *self, const char *keywords)
{
  return self->words->len > 0 ? strstr (keywords, g_array_index (self->words, Word, 0).text) : NULL;
}
