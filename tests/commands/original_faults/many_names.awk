# Writes a source with 2,000 macros, each of which defines a long name.
BEGIN {
    for (i = 0; i < 2000; i++) {
        print "MACRO M" i
        print "A_RATHER_LONG_NAME_" i " = " i
        print "ENDMAC"
        print "M" i
    }
    print "W A_RATHER_LONG_NAME_1999"
}
