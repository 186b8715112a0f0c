/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A plugin that loads, but whose type is no QlEngine. */

#include <quinline.h>

QL_DEFINE_PLUGIN (G_TYPE_CANCELLABLE)
