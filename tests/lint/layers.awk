# Given all the C files of smal/ and emulator/, reports each #include that goes the wrong way:
#
#     front -> console -> language -> report -> debugger -> checks, profile -> history
#           -> program -> machine -> smal, base
#     front -> posix -> base
#
# A part is smal/, a folder of emulator/, or emulator/hawk.h.  The core is every part but posix and
# front.  Its public headers, the only ones that front may include, are those that hawk.h reaches.

BEGIN {
    may_use["smal"] = ""
    may_use["base"] = ""
    may_use["machine"] = "smal base"
    may_use["program"] = "machine " may_use["machine"]
    may_use["history"] = "program " may_use["program"]
    may_use["checks"] = "history " may_use["history"]
    may_use["profile"] = "history " may_use["history"]
    may_use["debugger"] = "checks profile history " may_use["history"]
    may_use["report"] = "debugger " may_use["debugger"]
    may_use["language"] = "report " may_use["report"]
    may_use["console"] = "language " may_use["language"]
    may_use["hawk.h"] = "console language report " may_use["report"]
    may_use["posix"] = "base"
    may_use["front"] = "posix hawk.h " may_use["hawk.h"]

    # ISO C's, without time.h, threads.h and signal.h; and two of POSIX's that only handle text.
    CORE_HEADERS = "assert.h ctype.h errno.h float.h inttypes.h limits.h locale.h math.h " \
        "setjmp.h stdalign.h stdarg.h stdbool.h stddef.h stdint.h stdio.h stdlib.h " \
        "stdnoreturn.h string.h wchar.h wctype.h " \
        "iconv.h strings.h"

    PUBLIC_ROOT = "emulator/hawk.h"
    for (i = 1; i < ARGC; i++)
        is_ours[ARGV[i]] = 1
}

function is_among(word, list) {
    return index(" " list " ", " " word " ") > 0
}

function part_of(path, names) {
    split(path, names, "/")
    if (names[1] == "smal")
        return "smal"
    return names[2]
}

function is_in_core(path) {
    return !is_among(part_of(path), "posix front")
}

function is_inside_smal(path) {
    return path ~ /^smal\/.*\//
}

# An include names a header from the top of the project for smal, and from emulator/ for the rest.
function path_of(header) {
    if (header ~ /^smal\//)
        return header
    return "emulator/" header
}

function report(place, message) {
    print place ": error: " message
    status = 1
}

FNR == 1 && !(part_of(FILENAME) in may_use) {
    report(FILENAME, "this is in none of the parts that tests/lint/layers.awk knows")
}

/^[ \t]*#[ \t]*include[ \t]*["<]/ && (part_of(FILENAME) in may_use) {
    split($0, pieces, /["<>]/)
    count++
    includer[count] = FILENAME
    line[count] = FNR
    included[count] = pieces[2]
    is_quoted[count] = $0 ~ /include[ \t]*"/
}

function find_public_headers(has_grown, i, path) {
    is_public[PUBLIC_ROOT] = 1
    do {
        has_grown = 0
        for (i = 1; i <= count; i++) {
            path = path_of(included[i])
            if ((includer[i] in is_public) && !(path in is_public)) {
                is_public[path] = 1
                has_grown = 1
            }
        }
    } while (has_grown)
}

# These two return what is wrong with an include, or "".

function fault_of_foreign_header(file, header, has_quotes) {
    if (has_quotes)
        return "\"" header "\" should be the path of a header from emulator/, or start with smal/"
    if (is_in_core(file) && !is_among(header, CORE_HEADERS))
        return "the core may not include <" header ">; ask the host, or leave it to a front end"
    return ""
}

function fault_of_our_header(file, path, user, used) {
    user = part_of(file)
    used = part_of(path)

    if (user != used && !is_among(used, may_use[user]))
        return user " may not use " used ", and so not " path
    if (is_inside_smal(path) && !is_inside_smal(file))
        return path " is private; only the headers at the top of smal/ are public"
    if (user == "front" && is_in_core(path) && (PUBLIC_ROOT in is_ours) && !(path in is_public))
        return path " is private to the core, as " PUBLIC_ROOT " does not include it"
    return ""
}

END {
    find_public_headers()

    for (i = 1; i <= count; i++) {
        path = path_of(included[i])
        if (path in is_ours)
            fault = fault_of_our_header(includer[i], path)
        else
            fault = fault_of_foreign_header(includer[i], included[i], is_quoted[i])

        if (fault != "")
            report(includer[i] ":" line[i], fault)
    }
    exit status
}
