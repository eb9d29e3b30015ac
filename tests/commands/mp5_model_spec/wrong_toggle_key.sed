# The key that toggles a cell is J.
s/^TOGGLEKEY =.*/TOGGLEKEY = 74/
