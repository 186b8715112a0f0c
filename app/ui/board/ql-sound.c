/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/board/ql-sound.h"

struct _QlSound
{
  GObject parent_instance;

  gboolean enabled;
  guint start_source;
};

G_DEFINE_FINAL_TYPE (QlSound, ql_sound, G_TYPE_OBJECT)

static gboolean
start (gpointer self)
{
  /* Never freed: under Wayland, freeing one of GTK 4.24's streams can close the EGL display that
   * the window draws with. A stream that has ended lets the sound device sleep. */
  static GtkMediaStream *stream;

  QL_SOUND (self)->start_source = 0;
  if (stream == NULL)
    stream = gtk_media_file_new_for_resource ("/org/quinline/Quinline/stone.wav");
  gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
  return G_SOURCE_REMOVE;
}

static void
ql_sound_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  QL_SOUND (object)->enabled = g_value_get_boolean (value);
}

static void
ql_sound_dispose (GObject *object)
{
  QlSound *self = QL_SOUND (object);

  g_clear_handle_id (&self->start_source, g_source_remove);

  G_OBJECT_CLASS (ql_sound_parent_class)->dispose (object);
}

static void
ql_sound_class_init (QlSoundClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = ql_sound_set_property;
  object_class->dispose = ql_sound_dispose;
  g_object_class_install_property (
      object_class, 1,
      g_param_spec_boolean ("enabled", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
ql_sound_init (QlSound *self)
{
}

void
ql_sound_play (QlSound *self)
{
  g_return_if_fail (QL_IS_SOUND (self));

  /* Loading the backend takes a moment, so the stone is drawn first. */
  if (self->enabled && self->start_source == 0)
    self->start_source = g_idle_add (start, self);
}
