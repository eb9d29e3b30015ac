#!/bin/sh
# Reads lines of an option's name and its shortest form.  Prints each form from that one up which
# means something else, and then how many were tried.  No option suits `hawk dap`, so its refusal
# names the option.
count=0
while read -r name shortest; do
    form=$name
    while [ ${#form} -ge ${#shortest} ]; do
        hawk dap "--$form" value 2>&1 </dev/null | grep -q -- "--$name is not an option" || echo "--$form"
        form=${form%?}
        count=$((count + 1))
    done
done
echo "$count tried"
