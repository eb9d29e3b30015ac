# mp5/main.a: after the first stop, space leads back to the editor.
s/BR  *MAINSTOP.*/STUCK: CALL EDIT\
BR STUCK/
