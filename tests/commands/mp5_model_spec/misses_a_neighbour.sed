# One of the eight neighbours is not counted.
/north-west/d
