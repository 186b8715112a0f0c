/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <quinline.h>

/* An engine's options are its readable and writable properties of these kinds. */
typedef enum
{
  QL_OPTION_NONE, /* the property is no option */
  QL_OPTION_BOOLEAN,
  QL_OPTION_INTEGER, /* of any width, signed or not */
  QL_OPTION_NUMBER,  /* float or double */
  QL_OPTION_STRING,
  QL_OPTION_ENUM,
} QlOptionKind;

/* The options' GParamSpecs, in the order of their declaration. */
GPtrArray *ql_options_list (QlEngine *engine);

/* Reads "KEY=VALUE" and sets that option. @engine must not be searching. */
gboolean ql_options_assign (QlEngine *engine, const char *assignment, GError **error);

/* All options together, as a floating "a{ss}". One option may change others, so a part of them
 * would not say the same. */
GVariant *ql_options_save (QlEngine *engine);

/* Sets options in the order of their declaration, skipping what @engine no longer accepts. */
void ql_options_load (QlEngine *engine, GVariant *saved);

QlOptionKind ql_option_get_kind (const GParamSpec *option);

/* The bounds of an integer or a number. */
void ql_option_get_range (GParamSpec *option, double *min, double *max);

/* The option's value, as ql_options_assign() reads it. */
char *ql_option_format (QlEngine *engine, GParamSpec *option);

/* The nicks that an enum takes. */
GStrv ql_option_list_choices (GParamSpec *option);
