/* `hawk dap`: the debugger behind the Debug Adapter Protocol.  docs/debug-adapter.md says what a
 * client sees.  An adapter never waits by itself, so a test can drive it in process:
 *
 *     Adapter *adapter = adapter_create(&host, sink);
 *     while (!adapter_is_over(adapter)) {
 *         int milliseconds = adapter_work(adapter);
 *         if (a message comes within that time)
 *             adapter_take(adapter, received);
 *     }
 *     adapter_destroy(adapter); */
#ifndef FRONT_DAP_ADAPTER_H
#define FRONT_DAP_ADAPTER_H

#include "front/protocol/connection.h"
#include "hawk.h"

typedef struct Adapter Adapter;

/* The host is copied. */
Adapter *adapter_create(const Host *host, MessageSink sink);
void adapter_destroy(Adapter *adapter);

/* The caller still owns the message.  A request may be answered only after more work. */
void adapter_take(Adapter *adapter, Received received);

/* Runs the program for at most one slice.  Returns how long there is nothing to do for, unless a
 * message comes; that may be WAIT_WITHOUT_LIMIT. */
int adapter_work(Adapter *adapter);

/* Whether the client has disconnected. */
bool adapter_is_over(const Adapter *adapter);

/* That loop, on standard input and output. */
void serve_debug_adapter(const Host *host);

#endif
