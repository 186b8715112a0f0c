/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "kit/learned/ql-learned-data.h"

#include <glib/gi18n-lib.h>

#include "kit/book/ql-book-play.h"
#include "kit/learned/ql-built-in.h"

#define OPTION_FLAGS (G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS)

typedef enum
{
  OPTION_BOOK = 1,
  OPTION_NETWORK,
  OPTION_WEIGHTS,
} LearnedOption;

G_STATIC_ASSERT (OPTION_WEIGHTS == QL_N_LEARNED_DATA_OPTIONS);

void
ql_learned_data_install_options (GObjectClass *klass)
{
  g_object_class_install_property (
      klass, OPTION_BOOK,
      g_param_spec_boolean ("book", _ ("Opening Book"),
                            _ ("The strong levels play known openings and proved wins at once"),
                            TRUE, OPTION_FLAGS));
  g_object_class_install_property (
      klass, OPTION_NETWORK,
      g_param_spec_boolean ("network", _ ("Neural Network"),
                            _ ("Judges positions better, but searches fewer of them"), TRUE,
                            OPTION_FLAGS));
  g_object_class_install_property (
      klass, OPTION_WEIGHTS,
      g_param_spec_string ("weights", _ ("Weights File"),
                           _ ("Weights of your own training; leave empty for the built-in ones"),
                           "", OPTION_FLAGS));
}

void
ql_learned_data_get_option (const QlLearnedData *self, guint id, GValue *value)
{
  if (id == OPTION_WEIGHTS)
    g_value_set_string (value, self->path);
  else
    g_value_set_boolean (value, id == OPTION_BOOK ? self->use_book : self->use_network);
}

void
ql_learned_data_set_option (QlLearnedData *self, guint id, const GValue *value)
{
  if (id == OPTION_BOOK)
    self->use_book = g_value_get_boolean (value);
  else if (id == OPTION_NETWORK)
    self->use_network = g_value_get_boolean (value);
  else
    {
      const char *path = g_value_get_string (value);

      ql_learned_data_clear (self);
      self->path = g_strdup (path != NULL ? path : "");
    }
}

void
ql_learned_data_clear (QlLearnedData *self)
{
  g_free (self->path);
  ql_network_free (self->loaded);
  g_free (self->warning);
  *self = (QlLearnedData){ .use_network = self->use_network, .use_book = self->use_book };
}

gboolean
ql_learned_data_get_weights (QlLearnedData *self,
                             QlRule rule,
                             gboolean may_use_network,
                             QlEvaluatorWeights *evaluation,
                             GError **error)
{
  const gboolean wants_network = self->use_network && may_use_network;
  g_autoptr (GError) damage = NULL;
  const QlNetwork *network = self->loaded;

  if (*self->path != '\0' && !self->path_was_read)
    network = self->loaded = ql_network_load (self->path, &damage);
  else if (*self->path == '\0' && wants_network)
    network = ql_built_in_network (rule, &damage);

  if (damage != NULL && damage->domain != QL_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&damage));
      return FALSE;
    }
  if (damage != NULL && !self->has_warned)
    /* Translators: a file's name and a sentence that says what is wrong with it. */
    self->warning =
        g_strdup_printf (_ ("%s. Playing with the simple evaluation instead."), damage->message);
  self->has_warned |= damage != NULL;
  self->path_was_read = TRUE;

  evaluation->network = wants_network && network != NULL && network->n_sets > 0 ? network : NULL;
  evaluation->weights = network != NULL ? &network->base : ql_built_in_weights (rule, error);
  return evaluation->weights != NULL;
}

QlResult *
ql_learned_data_probe_book (const QlLearnedData *self,
                            const QlPosition *position,
                            const QlLimits *limits)
{
  if (!self->use_book || ql_position_get_n_stones (position) > QL_BOOK_MAX_STONES)
    return NULL;
  return ql_book_play_choose (ql_built_in_book (ql_position_get_rule (position)), position, limits);
}

QlResult *
ql_learned_data_attach_warning (QlLearnedData *self, QlResult *result)
{
  ql_result_set_warning (result, self->warning);
  g_clear_pointer (&self->warning, g_free);
  return result;
}

static QlResult *
consult (QlBook *book, QlPosition *position)
{
  return ql_book_play_consult (ql_built_in_book (ql_position_get_rule (position)), position);
}

static QlPosition *
draw_start (QlBook *book, QlPosition *empty, guint64 seed)
{
  return ql_book_play_draw_start (ql_built_in_book (ql_position_get_rule (empty)), empty, seed);
}

void
ql_learned_data_book_init (QlBookInterface *iface)
{
  iface->consult = consult;
  iface->draw_start = draw_start;
}
