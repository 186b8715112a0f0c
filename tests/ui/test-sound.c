/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A media backend of this test's own stands in for the sound device. */

#include "config.h"

#include "ql-ui-test.h"

#define QL_TYPE_SPEAKER (ql_speaker_get_type ())
G_DECLARE_FINAL_TYPE (QlSpeaker, ql_speaker, QL, SPEAKER, GtkMediaFile)

struct _QlSpeaker
{
  GtkMediaFile parent_instance;
};

G_DEFINE_FINAL_TYPE (QlSpeaker, ql_speaker, GTK_TYPE_MEDIA_FILE)

static int n_open;
static int n_played;
static gboolean broken;

static gboolean
ql_speaker_play (GtkMediaStream *stream)
{
  g_autoptr (GBytes) sound =
      g_file_load_bytes (gtk_media_file_get_file (GTK_MEDIA_FILE (stream)), NULL, NULL, NULL);

  g_assert_cmpuint (g_bytes_get_size (sound), >, 1000);
  g_assert_cmpmem (g_bytes_get_data (sound, NULL), 4, "RIFF", 4);
  n_played++;
  if (broken)
    gtk_media_stream_error (stream, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "No device");
  /* The sound is over at once. */
  return FALSE;
}

static void
ql_speaker_open (GtkMediaFile *file)
{
}

/* Freeing a real stream can take the window's EGL display with it. */
static void
ql_speaker_finalize (GObject *object)
{
  g_assert_not_reached ();
}

static void
ql_speaker_class_init (QlSpeakerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ql_speaker_finalize;
  GTK_MEDIA_FILE_CLASS (klass)->open = ql_speaker_open;
  GTK_MEDIA_STREAM_CLASS (klass)->play = ql_speaker_play;
}

static void
ql_speaker_init (QlSpeaker *self)
{
  n_open++;
}

static void
test_knock (QlUi *ui)
{
  n_played = 0;
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  g_assert_cmpint (n_open, ==, 0);
  ql_ui_click_points (ui, "h8 i9");
  ql_ui_press (ui, "alt+Left alt+Right");
  g_assert_cmpint (n_played, ==, 2);
  g_assert_cmpint (n_open, ==, 1);

  gtk_switch_set_active (ql_ui_find (ql_ui_open_dialog (ui, "ctrl+comma"), "sound"), FALSE);
  ql_ui_close_dialog (ui);
  ql_ui_click_points (ui, "j10");
  ql_assert_n_moves (ui, 3);
  g_assert_cmpint (n_played, ==, 2);
}

static void
test_no_device (QlUi *ui)
{
  n_played = 0;
  broken = TRUE;
  ql_ui_start (ui, QL_RULE_FREESTYLE, 15, "human", "human");
  ql_ui_click_points (ui, "h8 i9");
  ql_assert_n_moves (ui, 2);
  g_assert_cmpint (n_played, ==, 1);
  g_assert_null (ql_ui_find_label (ui->window, "No device"));
  broken = FALSE;
}

int
main (int argc, char **argv)
{
  /* GTK may choose its backend as it starts. */
  g_io_extension_point_register (GTK_MEDIA_FILE_EXTENSION_POINT_NAME);
  g_io_extension_point_implement (GTK_MEDIA_FILE_EXTENSION_POINT_NAME, QL_TYPE_SPEAKER, "speaker",
                                  0);
  g_setenv ("GTK_MEDIA", "speaker", TRUE);
  ql_ui_test_init (&argc, &argv);
  ql_ui_test_add ("/sound/stones-knock-until-switched-off", test_knock);
  ql_ui_test_add ("/sound/no-device-is-no-error", test_no_device);
  return g_test_run ();
}
