# mp5/rules.a: one of the eight neighbours is not counted.
/north-west/d
