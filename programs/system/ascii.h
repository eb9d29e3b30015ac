; ascii.h -- names for the ASCII control characters
