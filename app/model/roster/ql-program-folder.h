/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Copies of programs' folders in the user's data folder. A Flatpak can read a folder that the user
 * has chosen, but runs a program, beside its data, only from its own. These functions block. */

#pragma once

#include <gio/gio.h>

/* Copies @folder for the engine @id, and gives the paths of the programs in the copy: those named
 * "pbrain-…", or else the only one. A failure leaves nothing behind. */
GStrv
ql_program_folder_import (GFile *folder, const char *id, GCancellable *cancellable, GError **error);

/* Deletes the copy, if there is one. */
void ql_program_folder_delete (const char *id);
