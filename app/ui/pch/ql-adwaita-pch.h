/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Precompiled, since parsing these is most of the work of compiling a file. */

#include "config.h"

#include <adwaita.h>
