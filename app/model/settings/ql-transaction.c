/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/settings/ql-transaction.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <errno.h>
#include <fcntl.h>
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "model/base/ql-labels.h"
#include "model/settings/ql-keyfile.h"

/* Of the keys that hold games. Its payload is an array of SGF texts. */
#define FORMAT_VERSION 1

/* The subjects of reports on the settings. That of a report on a file is its folder. */
#define SUBJECT_GAMES "games"
#define SUBJECT_PREFERENCES "preferences"

struct _QlTransaction
{
  GSettingsSchema *schema;
  char *folder;
  char *shown_folder; /* isolated, for messages */
  int lock;           /* a file descriptor, or -1 where the folder cannot be written */
  GMainContext *context;
  GSettingsBackend *backend; /* opened on first use */
  GArray *reports;
  gboolean failed;
};

static gboolean
backend_is (const char *type_name)
{
  g_autoptr (GSettingsBackend) backend = g_settings_backend_get_default ();

  return strcmp (G_OBJECT_TYPE_NAME (backend), type_name) == 0;
}

gboolean
ql_transaction_backend_is_keyfile (void)
{
  return backend_is ("GKeyfileSettingsBackend");
}

gboolean
ql_transaction_is_thread_safe (void)
{
  return ql_transaction_backend_is_keyfile () || backend_is ("DConfSettingsBackend");
}

/* A keyfile backend has no locks, and learns of changes to its file only some time later. A new one
 * is this thread's alone, and up to date. */
static GSettingsBackend *
get_backend (QlTransaction *self)
{
  if (self->backend == NULL)
    {
      g_autoptr (GSettingsBackend) shared = g_settings_backend_get_default ();

      self->backend = ql_transaction_backend_is_keyfile ()
                          ? g_object_new (G_OBJECT_TYPE (shared), NULL)
                          : g_object_ref (shared);
    }
  return self->backend;
}

static GSettings *
open_settings (QlTransaction *self, GSettingsSchema *schema, const char *path)
{
  return g_settings_new_full (schema, get_backend (self), path);
}

/* NULL under another backend. */
static char *
dup_keyfile_path (QlTransaction *self)
{
  return ql_transaction_backend_is_keyfile () ? ql_keyfile_dup_path (get_backend (self)) : NULL;
}

static void
clear_report (gpointer data)
{
  QlWriteReport *report = data;

  g_free (report->subject);
  g_free (report->message);
}

QlTransaction *
ql_transaction_begin (GSettingsSchema *schema, const char *folder, const char *lock_name)
{
  QlTransaction *self = g_new0 (QlTransaction, 1);
  g_autofree char *lock_path = g_build_filename (folder, lock_name, NULL);

  self->schema = schema;
  self->folder = g_strdup (folder);
  self->shown_folder = ql_isolate_text (folder);
  self->reports = g_array_new (FALSE, FALSE, sizeof (QlWriteReport));
  g_array_set_clear_func (self->reports, clear_report);

  /* Change signals of the objects made here must not reach the main thread. */
  self->context = g_main_context_new ();
  g_main_context_push_thread_default (self->context);

  g_mkdir_with_parents (folder, 0700);
  self->lock = g_open (lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  while (self->lock >= 0 && flock (self->lock, LOCK_EX) != 0 && errno == EINTR)
    continue;
  return self;
}

GArray *
ql_transaction_end (QlTransaction *self, gboolean *failed)
{
  GArray *reports = self->reports;

  *failed = self->failed;
  if (self->lock >= 0)
    g_close (self->lock, NULL);

  g_clear_object (&self->backend);
  while (g_main_context_iteration (self->context, FALSE))
    continue;
  g_main_context_pop_thread_default (self->context);

  g_main_context_unref (self->context);
  g_free (self->shown_folder);
  g_free (self->folder);
  g_free (self);
  return reports;
}

static void
add_report (QlTransaction *self, const char *subject, const char *message)
{
  const QlWriteReport report = { g_strdup (subject),
                                 message != NULL ? g_utf8_make_valid (message, -1) : NULL };

  g_array_append_val (self->reports, report);
}

/* @message is reported unless the write has worked. */
static gboolean
report_write (QlTransaction *self, const char *subject, gboolean has_worked, const char *message)
{
  self->failed |= !has_worked;
  add_report (self, subject, has_worked ? NULL : message);
  return has_worked;
}

G_GNUC_PRINTF (2, 0)
static void
add_notice (QlTransaction *self, const char *format, va_list args)
{
  g_autofree char *message = g_strdup_vprintf (format, args);

  add_report (self, message, message);
}

void
ql_transaction_notify (QlTransaction *self, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_notice (self, format, args);
  va_end (args);
}

void
ql_transaction_fail (QlTransaction *self, const char *format, ...)
{
  va_list args;

  self->failed = TRUE;
  va_start (args, format);
  add_notice (self, format, args);
  va_end (args);
}

/* GSettings hides a value of the wrong type behind the default. The backends do not: dconf ignores
 * the type asked for, and the keyfile gives any text as a string. */
static gboolean
holds_anything (QlTransaction *self, const char *key)
{
  g_autofree char *path = g_strconcat (g_settings_schema_get_path (self->schema), key, NULL);
  g_autoptr (GVariant) value = G_SETTINGS_BACKEND_GET_CLASS (self->backend)
                                   ->read (self->backend, path, G_VARIANT_TYPE_STRING, FALSE);

  return value != NULL;
}

gboolean
ql_transaction_is_damaged (QlTransaction *self, const char *key)
{
  g_autofree char *keyfile = dup_keyfile_path (self);
  g_autoptr (GSettings) settings = open_settings (self, self->schema, NULL);
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, key);

  return keyfile != NULL && value == NULL && ql_keyfile_is_garbled (keyfile, self->schema, key);
}

GStrv
ql_transaction_read_games (QlTransaction *self, const char *key)
{
  g_autoptr (GSettings) settings = open_settings (self, self->schema, NULL);
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, key);
  g_autoptr (GVariant) payload = NULL;
  guint32 version = 0;

  if (value == NULL && !ql_transaction_is_damaged (self, key) && !holds_anything (self, key))
    return g_new0 (char *, 1);
  if (value != NULL)
    g_variant_get (value, "(uv)", &version, &payload);
  if (version == FORMAT_VERSION && g_variant_is_of_type (payload, G_VARIANT_TYPE_STRING_ARRAY))
    return g_variant_dup_strv (payload, NULL);

  if (version > FORMAT_VERSION)
    ql_transaction_fail (self,
                         _ ("The setting “%s” was saved by a later version of Quinline and is left "
                            "untouched. Games are kept as files in %s"),
                         key, self->shown_folder);
  else if (ql_transaction_is_damaged (self, key))
    ql_transaction_fail (
        self,
        _ ("The setting “%s” cannot be read and is left untouched until you restore "
           "the games. They are kept as files in %s"),
        key, self->shown_folder);
  else
    ql_transaction_fail (self,
                         _ ("The setting “%s” cannot be read and is left untouched. Games are kept "
                            "as files in %s"),
                         key, self->shown_folder);
  return NULL;
}

static gboolean
holds (QlTransaction *self,
       GSettingsSchema *schema,
       const char *path,
       const char *key,
       GVariant *value)
{
  g_autoptr (GSettings) settings = open_settings (self, schema, path);
  g_autoptr (GVariant) stored = g_settings_get_user_value (settings, key);

  /* g_variant_equal() would print both, since a value from a file is not known to be in normal
   * form. */
  if (stored == NULL || value == NULL)
    return stored == value;
  return g_variant_get_size (stored) == g_variant_get_size (value) &&
         (g_variant_get_size (value) == 0 ||
          memcmp (g_variant_get_data (stored), g_variant_get_data (value),
                  g_variant_get_size (value)) == 0);
}

/* Backends report success for writes that they later drop, so the proof is to read it back. */
static gboolean
write_and_verify (QlTransaction *self,
                  GSettingsSchema *schema,
                  const char *path,
                  const char *key,
                  GVariant *value)
{
  g_autoptr (GSettings) settings = open_settings (self, schema, path);
  g_autofree char *keyfile = dup_keyfile_path (self);

  /* The library is large, and is written only when it has changed. */
  if (strcmp (key, QL_KEY_LIBRARY) != 0 && holds (self, schema, path, key, value))
    return TRUE;
  if (!g_settings_is_writable (settings, key) ||
      (keyfile != NULL && !ql_keyfile_has_room (keyfile, value)))
    return FALSE;

  if (value != NULL)
    g_settings_set_value (settings, key, value);
  else
    g_settings_reset (settings, key);
  g_settings_sync ();

  /* dconf's service skips a write of the value that it remembers, even if its file has lost it. */
  if (value != NULL && keyfile == NULL && holds (self, schema, path, key, NULL))
    {
      g_settings_reset (settings, key);
      g_settings_sync ();
      g_settings_set_value (settings, key, value);
      g_settings_sync ();
    }

  g_clear_object (&self->backend);
  return holds (self, schema, path, key, value);
}

gboolean
ql_transaction_write_games (QlTransaction *self, const char *key, GStrv texts)
{
  g_autoptr (GVariant) value = g_variant_ref_sink (
      g_variant_new ("(uv)", FORMAT_VERSION, g_variant_new_strv ((const char *const *) texts, -1)));
  const gboolean stuck = write_and_verify (self, self->schema, NULL, key, value);
  const gboolean fell_back_on_memory = backend_is ("GMemorySettingsBackend") &&
                                       g_strcmp0 (g_getenv ("GSETTINGS_BACKEND"), "memory") != 0;
  g_autofree char *message =
      g_strdup_printf (_ ("Games cannot be saved in the settings: the disk may be full, or the "
                          "settings read-only or out of reach. Their files are in %s"),
                       self->shown_folder);

  report_write (self, SUBJECT_GAMES, stuck && !fell_back_on_memory, message);
  return stuck;
}

void
ql_transaction_write_setting (QlTransaction *self,
                              GSettingsSchema *schema,
                              const char *path,
                              const char *key,
                              GVariant *value)
{
  report_write (self, SUBJECT_PREFERENCES, write_and_verify (self, schema, path, key, value),
                _ ("The preferences cannot be saved: the disk may be full"));
}

void
ql_transaction_clear_damage (QlTransaction *self)
{
  static const char *const keys[] = { QL_KEY_CURRENT_GAME, QL_KEY_LIBRARY };
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *name = g_date_time_format (now, "damaged-settings-%Y%m%dT%H%M%S.%f");
  g_autofree char *copy = g_build_filename (self->shown_folder, name, NULL);
  g_autofree char *keyfile = dup_keyfile_path (self);
  g_autofree char *text = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      if (!ql_transaction_is_damaged (self, keys[i]))
        continue;
      if (text == NULL)
        {
          if (!g_file_get_contents (keyfile, &text, NULL, NULL) ||
              !ql_transaction_write_file (self, name, text))
            return;
          ql_transaction_notify (self, _ ("A copy of the damaged settings is kept as %s"), copy);
        }
      ql_transaction_write_games (self, keys[i], (char *[]){ NULL });
    }
}

char *
ql_transaction_build_path (QlTransaction *self, const char *name)
{
  return g_build_filename (self->folder, name, NULL);
}

gboolean
ql_transaction_write_file (QlTransaction *self, const char *name, const char *text)
{
  return ql_transaction_write_file_full (self, name, text, QL_WRITE_SYNCED);
}

gboolean
ql_transaction_write_file_full (QlTransaction *self,
                                const char *name,
                                const char *text,
                                QlWriteMode mode)
{
  const GFileSetContentsFlags flags =
      G_FILE_SET_CONTENTS_CONSISTENT |
      (mode == QL_WRITE_SYNCED ? 0 : G_FILE_SET_CONTENTS_ONLY_EXISTING);
  g_autofree char *path = ql_transaction_build_path (self, name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *shown = ql_isolate_text (folder);
  g_autofree char *message = NULL;
  g_autoptr (GError) error = NULL;
  const char *cause = NULL;

  if (g_mkdir_with_parents (folder, 0700) != 0)
    cause = g_strerror (errno);
  else if (!g_file_set_contents_full (path, text, -1, flags, 0666, &error))
    {
      /* What precedes the cause names a temporary file, and would make each message a new one. */
      cause = g_strrstr (error->message, ": ");
      cause = cause != NULL ? cause + 2 : error->message;
    }

  if (mode == QL_WRITE_QUIET)
    return cause == NULL;
  if (cause != NULL)
    message = g_strdup_printf (_ ("Game files cannot be written to %s: %s"), shown, cause);
  return report_write (self, folder, cause == NULL, message);
}

void
ql_transaction_remove_file (QlTransaction *self, const char *name)
{
  g_autofree char *path = ql_transaction_build_path (self, name);
  g_autofree char *shown = ql_isolate_text (path);

  if (g_unlink (path) != 0 && errno != ENOENT && errno != ENOTDIR)
    ql_transaction_fail (self, _ ("%s cannot be deleted: %s"), shown, g_strerror (errno));
}

GStrv
ql_transaction_list_files (QlTransaction *self, const char *folder, const char *pattern)
{
  g_autofree char *path = ql_transaction_build_path (self, folder);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_regex_match (regex, name, 0, NULL))
      g_ptr_array_add (names, g_build_filename (folder, name, NULL));
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (g_steal_pointer (&names), FALSE);
}

void
ql_transaction_remove_leftovers (QlTransaction *self, const char *folder, const char *stem)
{
  /* As g_file_set_contents() names its temporary files. */
  g_autofree char *pattern = g_strdup_printf ("^%s\\.sgf\\.[0-9A-Z]{6}$", stem);
  g_auto (GStrv) names = ql_transaction_list_files (self, folder, pattern);

  for (int i = 0; names[i] != NULL; i++)
    {
      g_autofree char *path = ql_transaction_build_path (self, names[i]);

      g_unlink (path);
    }
}
