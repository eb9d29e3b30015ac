# Splits the guide's tables of idioms into files:
#
#     definitions.h, definitions.inc    the first table, in C and for the Hawk
#     statements.h                      the second in C, as the cases of a switch
#     N.txt, N.inc                      its Nth row, in C and for the Hawk

BEGIN { FS = "`" }

/^[|] C definition / { table = "definitions" }
/^[|] C statement / { table = "statements" }
/^$/ { table = "" }
table == "" || !/^[|] `/ { next }

{
    c = $2
    gsub(/\\[|]/, "|", c)

    hawk = ""
    for (field = 4; field < NF; field += 2)
        hawk = hawk $field "\n"
}

table == "definitions" {
    print c >"definitions.h"
    printf "%s", hawk >"definitions.inc"
}

table == "statements" {
    row++
    print "case " row ": " c " break;" >"statements.h"
    print c >(row ".txt")
    printf "%s", hawk >(row ".inc")
    close(row ".txt")
    close(row ".inc")
}

END { print row }
