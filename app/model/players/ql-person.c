/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/players/ql-person.h"

struct _QlPerson
{
  GObject parent_instance;

  QlPlayerSpec *spec;
};

static const QlPlayerSpec *
get_spec (QlPlayer *player)
{
  return QL_PERSON (player)->spec;
}

/* A person sees on the board what is being asked, and so needs no telling. */
static gboolean
start_turn (QlPlayer *player, const QlTurn *turn, GError **error)
{
  return TRUE;
}

static gboolean
consider_draw (QlPlayer *player, const QlGameState *game)
{
  return TRUE;
}

static void
cancel (QlPlayer *player)
{
}

static void
player_init (QlPlayerInterface *iface)
{
  iface->get_spec = get_spec;
  iface->start_turn = start_turn;
  iface->consider_draw = consider_draw;
  iface->cancel = cancel;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (QlPerson,
                               ql_person,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (QL_TYPE_PLAYER, player_init))

static void
ql_person_finalize (GObject *object)
{
  ql_player_spec_free (QL_PERSON (object)->spec);

  G_OBJECT_CLASS (ql_person_parent_class)->finalize (object);
}

static void
ql_person_class_init (QlPersonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_person_finalize;
}

static void
ql_person_init (QlPerson *self)
{
  self->spec = ql_player_spec_new_human ();
}

QlPlayer *
ql_person_new (void)
{
  return g_object_new (QL_TYPE_PERSON, NULL);
}
