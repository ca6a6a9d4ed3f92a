#!/bin/sh
# Stands in for Chromium, and starts it in a host's namespace. It is driven over pipes, which it inherits.
exec nsenter -t "$HOST_PID" -n "$BROWSER_PATH" "$@"
