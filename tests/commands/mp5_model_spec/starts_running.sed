# The game never stops for the editor.
s/^MAINSTOP:/BR MAINRUN\
MAINSTOP:/
