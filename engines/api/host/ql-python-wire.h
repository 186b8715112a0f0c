/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a host and the process of a Python engine say to each other, over a socket that keeps
 * messages apart. A message is a byte for its kind, and then a text or a serialised GVariant. */

#pragma once

#include <quinline.h>

/* The socket's number in the engine's process. quinline_bridge.py has it too. */
#define QL_WIRE_FD 3

/* For each option: its name, label, description and default, and the bounds of a number. */
#define QL_WIRE_OPTIONS "a(ssmsvdd)"

typedef enum
{
  QL_WIRE_CLOSED = 0, /* no message: the other side has gone */

  QL_WIRE_SEARCH = 'S', /* from the host: a QlWireSearch */
  QL_WIRE_CANCEL = 'C',

  QL_WIRE_READY = 'O',    /* from the engine: QL_WIRE_OPTIONS */
  QL_WIRE_PROGRESS = 'P', /* a result */
  QL_WIRE_RESULT = 'R',

  /* The process ends after each of these, which hold a text. */
  QL_WIRE_NO_PYTHON = 'Y',
  QL_WIRE_NO_ENGINE = 'N',
  QL_WIRE_EXCEPTION = 'X', /* quinline_bridge.py sends it */
  QL_WIRE_FAILED = 'F',
} QlWireKind;

typedef struct
{
  QlPosition *position;
  QlLimits *limits;
  GVariant *options; /* a{ss}, as the settings keep them */
  gboolean resets;
} QlWireSearch;

/* These do nothing if the other side has gone. @value is floating. */
void ql_wire_send (int fd, QlWireKind kind, GVariant *value);
void ql_wire_send_text (int fd, QlWireKind kind, const char *text);
void ql_wire_send_search (int fd, const QlWireSearch *search);
void ql_wire_send_result (int fd, QlWireKind kind, const QlResult *result);

/* Blocks. It sets @body in any case. */
QlWireKind ql_wire_receive (int fd, GBytes **body);

GVariant *ql_wire_read (GBytes *body, const char *type);
QlResult *ql_wire_read_result (GBytes *body);
QlWireSearch ql_wire_read_search (GBytes *body);
void ql_wire_search_clear (QlWireSearch *search);

/* Sets @value, which has the type of @option, from @text. FALSE if that is no value of @option. */
gboolean ql_wire_parse_option (GParamSpec *option, const char *text, GValue *value);

/* (transfer full): NULL unless @value is a boolean, an int, a double or a string. */
GVariant *ql_wire_pack_option (const GValue *value);
