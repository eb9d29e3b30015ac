#!/bin/sh
# Both headers must find fault with lines.inc, in the same words and at the same places.
sh messages.sh hawk.h >hawk && sh messages.sh sparrowhawk.h | diff hawk -
